//! One call of a compiled kernel. `templates/serve.cpp` is the other end: change the two together.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{CompiledKernel, Occupancy, Parameter};
use crate::aie::device::Device;
use crate::aie::memory::Memory;
use crate::io::describe;
use crate::io::tools::Server;
use crate::num::modes::{CoreRounding, Saturation};

const NONE: u64 = u64::MAX;
const RETURNED: u64 = 0;
const READS_OUTSIDE: u64 = 1;
const WRITES_OUTSIDE: u64 = 2;
const MISALIGNED: u64 = 3;
const PUTS: u64 = 5;
const GETS: u64 = 6;

#[derive(Clone, Copy)]
pub(crate) enum Argument {
    /// An index into the buffers of the call.
    Buffer(usize),
    Number(i64),
}

/// The registers that last from one kernel to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CoreModes {
    /// `None` until something sets it.
    pub rounding: Option<CoreRounding>,
    /// The register's own code.
    pub saturation: u64,
}

impl CoreModes {
    pub fn new(rounding: Option<CoreRounding>, saturation: Saturation) -> Self {
        let saturation = match saturation {
            Saturation::None => 0,
            Saturation::Saturate => 1,
            Saturation::Symmetric => 3,
        };
        Self { rounding, saturation }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct CascadeWord {
    pub bytes: [u8; Device::CASCADE_BYTES],
    pub is_known: bool,
}

/// What a running call does next. One that uses the cascade tells how busy it has been so far.
pub(crate) enum Event {
    Returned(Returned),
    Puts(CascadeWord, Occupancy),
    /// It waits for [`Sessions::give`].
    Gets(Occupancy),
}

pub(crate) struct Returned {
    /// `None` is unknown.
    pub result: Option<i64>,
    pub modes: CoreModes,
    /// Whether a bf16 differs from the nearest one because nothing had set the mode.
    pub has_rounded_down: bool,
    /// Whether the calls so far have read a variable that they also write, other than as scratch.
    pub keeps_state: bool,
    pub unknown_read: Option<Access>,
    /// A read beside a buffer that made no difference to the results.
    pub idle_read_outside: Option<Access>,
    /// The calls of the API whose results need not have the silicon's bits.
    pub approximations: Vec<String>,
    pub occupancy: Occupancy,
    /// For each buffer, from the first byte that it has read to the last, and the same of those that it has written.
    pub touched: Vec<[Range<usize>; 2]>,
}

#[derive(Clone, Copy)]
pub(crate) struct Access {
    /// An index into the buffers of the call.
    pub buffer: usize,
    /// In bytes, from the beginning of that buffer.
    pub start: i64,
    pub len: u64,
}

pub(crate) enum Failure {
    ReadsOutside(Access),
    WritesOutside(Access),
    /// Its `len` is the alignment that it needs.
    Misaligned(Access),
    Endless,
    /// How its process ended.
    Crash(String),
}

/// The processes of one core. What a kernel keeps in `static` variables lasts as long as they do.
#[derive(Default)]
pub(crate) struct Sessions(HashMap<PathBuf, Server>);

fn numbers<const N: usize>(server: &mut Server) -> io::Result<[u64; N]> {
    let bytes = server.receive(N * size_of::<u64>())?;
    Ok(std::array::from_fn(|index| u64::from_ne_bytes(bytes.as_chunks().0[index])))
}

fn access(server: &mut Server, buffers: usize) -> io::Result<Option<Access>> {
    let [buffer, start, len] = numbers(server)?;
    Ok((buffer < buffers as u64).then_some(Access { buffer: buffer as usize, start: start as i64, len }))
}

/// The parameters of each function that was declared. `None` if it is not there, or takes other arguments.
pub(super) type Entries = Vec<Option<Vec<Parameter>>>;

fn entry(server: &mut Server) -> io::Result<Option<Vec<Parameter>>> {
    let [is_callable, count] = numbers(server)?;
    let parameters = server.receive(count as usize)?.into_iter().map(Parameter);
    Ok((is_callable != 0).then(|| parameters.collect()))
}

/// Also returns what the program greets with.
pub(super) fn start(program: &Path) -> Result<(Server, Entries), String> {
    let server = Server::start(&mut Command::new(program));
    let mut server = server.map_err(|error| format!("cannot be run: {}", describe(&error)))?;
    let greeting = match numbers(&mut server) {
        Ok([RETURNED, count]) => (0..count).map(|_| entry(&mut server)).collect(),
        Ok(_) => return Err("does not finish the constructors of its variables".into()),
        Err(error) => Err(error),
    };
    match greeting {
        Ok(entries) => Ok((server, entries)),
        Err(_) => Err(server.why_it_stopped()),
    }
}

fn question(entry: usize, modes: CoreModes, buffers: &[&RefCell<Memory>], arguments: &[Argument]) -> Vec<u8> {
    fn add(question: &mut Vec<u8>, numbers: &[u64]) {
        question.extend(numbers.iter().flat_map(|number| number.to_ne_bytes()));
    }
    let mut question = Vec::new();
    let rounding = modes.rounding.map_or(NONE, |mode| mode.code() as u64);
    add(&mut question, &[entry as u64, rounding, modes.saturation, buffers.len() as u64]);
    for buffer in buffers.iter().map(|buffer| buffer.borrow()) {
        let unknown = buffer.unknown_flags();
        add(&mut question, &[buffer.bytes.len() as u64, unknown.len() as u64]);
        question.extend(&buffer.bytes);
        question.extend(unknown.iter().map(|&is_unknown| u8::from(is_unknown)));
    }
    add(&mut question, &[arguments.len() as u64]);
    for argument in arguments {
        match *argument {
            Argument::Buffer(buffer) => add(&mut question, &[1, buffer as u64]),
            Argument::Number(bits) => add(&mut question, &[0, bits as u64]),
        }
    }
    question
}

fn occupancy(server: &mut Server) -> io::Result<Occupancy> {
    let [loads, stores, arithmetic, moves, scalar_accesses] = numbers(server)?;
    Ok(Occupancy { loads, stores, arithmetic, moves, scalar_accesses })
}

/// Takes what a call has written to a buffer, and tells what it has touched.
fn take_back(server: &mut Server, buffer: &mut Memory, is_known: bool) -> io::Result<[Range<usize>; 2]> {
    let [first_read, past_read, first_written, past_written] =
        numbers(server)?.map(|byte| (byte as usize).min(buffer.bytes.len()));
    let read = first_read.min(past_read)..past_read;
    let written = first_written.min(past_written)..past_written;
    buffer.bytes[written.clone()].copy_from_slice(&server.receive(written.len())?);
    let [flags] = numbers(server)?;
    let unknown = server.receive((flags as usize).min(written.len()))?;
    buffer.set_known(written.clone(), true);
    for (byte, _) in written.clone().zip(unknown).filter(|&(_, flag)| flag != 0) {
        buffer.set_known(byte..byte + 1, false);
    }
    if !is_known && !written.is_empty() {
        buffer.set_all_known(false);
    }
    Ok([read, written])
}

fn answer(server: &mut Server, buffers: &[&RefCell<Memory>]) -> io::Result<Result<Event, Failure>> {
    let [status] = numbers(server)?;
    if status == GETS {
        return Ok(Ok(Event::Gets(occupancy(server)?)));
    }
    if status == PUTS {
        let mut word = CascadeWord { bytes: [0; _], is_known: numbers(server)? == [0] };
        word.bytes.copy_from_slice(&server.receive(Device::CASCADE_BYTES)?);
        return Ok(Ok(Event::Puts(word, occupancy(server)?)));
    }
    let outside = access(server, buffers.len())?;
    match (status, outside) {
        (RETURNED, _) => {}
        (READS_OUTSIDE, Some(read)) => return Ok(Err(Failure::ReadsOutside(read))),
        (WRITES_OUTSIDE, Some(write)) => return Ok(Err(Failure::WritesOutside(write))),
        (MISALIGNED, Some(access)) => return Ok(Err(Failure::Misaligned(access))),
        _ => return Ok(Err(Failure::Endless)),
    }
    let unknown_read = access(server, buffers.len())?;
    let [result, is_unknown, rounding, saturation, has_rounded_down, keeps_state] = numbers(server)?;
    let is_known = is_unknown == 0;
    let occupancy = occupancy(server)?;
    let [text_len] = numbers(server)?;
    let approximations =
        String::from_utf8_lossy(&server.receive(text_len as usize)?).lines().map(String::from).collect();
    let touched = buffers.iter().map(|buffer| take_back(server, &mut buffer.borrow_mut(), is_known));
    Ok(Ok(Event::Returned(Returned {
        result: is_known.then_some(result as i64),
        modes: CoreModes { rounding: CoreRounding::of_code(rounding as i64), saturation },
        has_rounded_down: has_rounded_down != 0,
        keeps_state: keeps_state != 0,
        unknown_read,
        idle_read_outside: outside,
        approximations,
        occupancy,
        touched: touched.collect::<io::Result<_>>()?,
    })))
}

impl Sessions {
    /// No buffer may come twice, though two arguments may name the same.
    pub fn begin(
        &mut self,
        kernel: &CompiledKernel,
        modes: CoreModes,
        buffers: &[&RefCell<Memory>],
        arguments: &[Argument],
    ) -> Result<(), Failure> {
        let server = match self.0.entry(kernel.program.clone()) {
            Entry::Occupied(running) => running.into_mut(),
            Entry::Vacant(none) => none.insert(start(&kernel.program).map_err(Failure::Crash)?.0),
        };
        server
            .send(&question(kernel.entry, modes, buffers, arguments))
            .map_err(|_| Failure::Crash(server.why_it_stopped()))
    }

    /// Of the call that has begun.
    pub fn next(&mut self, kernel: &CompiledKernel, buffers: &[&RefCell<Memory>]) -> Result<Event, Failure> {
        let server = self.0.get_mut(&kernel.program).ok_or(Failure::Endless)?;
        answer(server, buffers).unwrap_or_else(|_| Err(Failure::Crash(server.why_it_stopped())))
    }

    pub fn give(&mut self, kernel: &CompiledKernel, word: CascadeWord) {
        let message = [&u64::from(!word.is_known).to_ne_bytes()[..], &word.bytes].concat();
        if let Some(server) = self.0.get_mut(&kernel.program) {
            // If the process has ended, its next event says why.
            let _ = server.send(&message);
        }
    }
}
