//! One call of a compiled kernel. `templates/serve.cpp` is the other end: change the two together.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{CompiledKernel, Occupancy};
use crate::aie::memory::Memory;
use crate::io::describe;
use crate::io::tools::Server;
use crate::num::modes::CoreRounding;

const NONE: u64 = u64::MAX;
const RETURNED: u64 = 0;
const READS_OUTSIDE: u64 = 1;
const WRITES_OUTSIDE: u64 = 2;
const MISALIGNED: u64 = 3;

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

pub(crate) struct Returned {
    /// `None` is unknown.
    pub result: Option<i64>,
    pub modes: CoreModes,
    /// Whether a bf16 differs from the nearest one because nothing had set the mode.
    pub has_rounded_down: bool,
    pub unknown_read: Option<Access>,
    /// A read beside a buffer that made no difference to the results.
    pub idle_read_outside: Option<Access>,
    /// The calls of the API whose results need not have the silicon's bits.
    pub approximations: Vec<String>,
    pub occupancy: Occupancy,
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

/// Also returns the greeting, which has a flag for each of the program's entries.
fn start(program: &Path) -> Result<(Server, Vec<u8>), String> {
    let server = Server::start(&mut Command::new(program));
    let mut server = server.map_err(|error| format!("cannot be run: {}", describe(&error)))?;
    let greeting = match numbers(&mut server) {
        Ok([RETURNED, entries]) => server.receive(entries as usize),
        Ok(_) => return Err("does not finish the constructors of its variables".into()),
        Err(error) => Err(error),
    };
    match greeting {
        Ok(flags) => Ok((server, flags)),
        Err(_) => Err(server.why_it_stopped()),
    }
}

/// Whether each function that the design declares is there, and takes the design's arguments.
pub(super) fn callable_entries(program: &Path) -> Result<Vec<bool>, String> {
    start(program).map(|(_, flags)| flags.into_iter().map(|flag| flag != 0).collect())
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

fn answer(server: &mut Server, buffers: &[&RefCell<Memory>]) -> io::Result<Result<Returned, Failure>> {
    let [status] = numbers(server)?;
    let outside = access(server, buffers.len())?;
    match (status, outside) {
        (RETURNED, _) => {}
        (READS_OUTSIDE, Some(read)) => return Ok(Err(Failure::ReadsOutside(read))),
        (WRITES_OUTSIDE, Some(write)) => return Ok(Err(Failure::WritesOutside(write))),
        (MISALIGNED, Some(access)) => return Ok(Err(Failure::Misaligned(access))),
        _ => return Ok(Err(Failure::Endless)),
    }
    let unknown_read = access(server, buffers.len())?;
    let [result, is_unknown, rounding, saturation, has_rounded_down] = numbers(server)?;
    let is_known = is_unknown == 0;
    let [loads, stores, arithmetic, moves, scalar_accesses, text_len] = numbers(server)?;
    let approximations =
        String::from_utf8_lossy(&server.receive(text_len as usize)?).lines().map(String::from).collect();
    for mut buffer in buffers.iter().map(|buffer| buffer.borrow_mut()) {
        if numbers(server)? == [0] {
            continue;
        }
        buffer.bytes = server.receive(buffer.bytes.len())?;
        let unknown = server.receive(buffer.unknown_flags().len())?;
        if is_known {
            buffer.set_unknown_flags(unknown.into_iter().map(|flag| flag != 0).collect());
        } else {
            buffer.set_all_known(false);
        }
    }
    Ok(Ok(Returned {
        result: is_known.then_some(result as i64),
        modes: CoreModes { rounding: CoreRounding::of_code(rounding as i64), saturation },
        has_rounded_down: has_rounded_down != 0,
        unknown_read,
        idle_read_outside: outside,
        approximations,
        occupancy: Occupancy { loads, stores, arithmetic, moves, scalar_accesses },
    }))
}

impl Sessions {
    /// No buffer may come twice, though two arguments may name the same.
    pub fn call(
        &mut self,
        kernel: &CompiledKernel,
        modes: CoreModes,
        buffers: &[&RefCell<Memory>],
        arguments: &[Argument],
    ) -> Result<Returned, Failure> {
        let server = match self.0.entry(kernel.program.clone()) {
            Entry::Occupied(running) => running.into_mut(),
            Entry::Vacant(none) => none.insert(start(&kernel.program).map_err(Failure::Crash)?.0),
        };
        let sent = server.send(&question(kernel.entry, modes, buffers, arguments));
        sent.and_then(|()| answer(server, buffers)).unwrap_or_else(|_| Err(Failure::Crash(server.why_it_stopped())))
    }
}
