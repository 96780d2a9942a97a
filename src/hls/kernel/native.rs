//! A layer that a program of its own computes. It runs as another process, so that its crash is not bitbeat's.
//!
//! The two exchange 128-bit integers over pipes. `serve.h`, beside the reader of projects, is the other end.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::OnceLock;

use crate::error::{Error, Place, Result};
use crate::io::describe;
use crate::io::leftovers::Listed;
use crate::io::tools::{first_error, start};
use crate::num::Format;

/// How to start the program of one layer.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Launch {
    pub layer: String,
    /// Its call in the top function.
    pub place: Place,
    pub program: PathBuf,
    /// The folder in which it finds its weights.
    pub firmware: PathBuf,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct NativeKernel {
    launch: Launch,
    /// The values of each input, and of the output.
    lens: Vec<usize>,
    pub result: Format,
    /// The engines go on with zeros, and their caller looks here before it uses any value.
    failure: OnceLock<Error>,
}

struct Process {
    child: Child,
    /// What it has printed as errors.
    log: File,
    _listed: Listed,
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Process {
    fn send(&mut self, values: &[i128]) -> io::Result<()> {
        let bytes: Vec<_> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        self.child.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(&bytes)
    }

    fn receive(&mut self, count: usize) -> io::Result<Vec<i128>> {
        let mut bytes = vec![0; count * size_of::<i128>()];
        self.child.stdout.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.read_exact(&mut bytes)?;
        Ok(bytes.as_chunks().0.iter().map(|&value| i128::from_le_bytes(value)).collect())
    }

    fn why_it_stopped(&mut self) -> io::Result<String> {
        let status = self.child.wait()?;
        let mut log = Vec::new();
        self.log.rewind()?;
        Read::by_ref(&mut self.log).take(1 << 16).read_to_end(&mut log)?;
        let last_words = first_error(&String::from_utf8_lossy(&log)).escape_debug().to_string();
        Ok(if log.is_empty() { ending(status) } else { format!("{}: {last_words}", ending(status)) })
    }
}

fn ending(status: ExitStatus) -> String {
    if status.code().is_some() { format!("stopped with {status}") } else { format!("crashed with {status}") }
}

impl Launch {
    fn error(&self, cause: impl std::fmt::Display) -> Error {
        self.place.error(format_args!("layer `{}`: its C++ {cause}", self.layer))
    }

    /// Its arguments are the lengths of its variables. With none, it measures them.
    fn start(&self, lens: &[usize]) -> Result<Process> {
        let spawn = || {
            let log = tempfile::tempfile()?;
            let mut command = Command::new(&self.program);
            command.args(lens.iter().map(usize::to_string)).current_dir(&self.firmware);
            let (child, _listed) =
                start(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log.try_clone()?))?;
            Ok(Process { child, log, _listed })
        };
        let mut process = spawn().map_err(|error| self.error(format_args!("cannot be run: {}", describe(&error))))?;
        // It greets once it has loaded its weights.
        self.ask(&mut process, &[], 1).map(|_| process)
    }

    fn ask(&self, process: &mut Process, question: &[i128], answer_len: usize) -> Result<Vec<i128>> {
        let answer = process.send(question).and_then(|()| process.receive(answer_len));
        answer.map_err(|_| self.error(process.why_it_stopped().unwrap_or_else(|error| describe(&error))))
    }

    /// The values that one call reads or writes in each of its `variables`. The type of a stream does not tell.
    pub fn measure(&self, variables: usize) -> Result<Vec<usize>> {
        let lens = self.ask(&mut self.start(&[])?, &[], variables)?;
        Ok(lens.into_iter().map(|len| len as usize).collect())
    }
}

impl NativeKernel {
    pub fn new(launch: Launch, lens: Vec<usize>, result: Format) -> Self {
        Self { launch, lens, result, failure: OnceLock::new() }
    }

    pub fn input_len(&self) -> usize {
        self.lens.iter().sum::<usize>() - self.output_len()
    }

    pub fn output_len(&self) -> usize {
        self.lens[self.lens.len() - 1]
    }

    /// Fails if any of its sessions has.
    pub fn check(&self) -> Result<()> {
        self.failure.get().map_or(Ok(()), |error| Err(error.clone()))
    }
}

/// One run of the program, which starts with the first values. What it keeps in `static` variables lasts as long.
pub(crate) struct Session<'a> {
    kernel: &'a NativeKernel,
    process: Option<Process>,
}

impl<'a> Session<'a> {
    pub fn new(kernel: &'a NativeKernel) -> Self {
        Self { kernel, process: None }
    }

    /// The raw outputs of one call for each sample in `inputs`.
    pub fn apply(&mut self, inputs: &[i128]) -> Vec<i128> {
        let kernel = self.kernel;
        let samples = inputs.len() / kernel.input_len();
        self.exchange(inputs, samples).unwrap_or_else(|error| {
            kernel.failure.get_or_init(|| error);
            vec![0; samples * kernel.output_len()]
        })
    }

    fn exchange(&mut self, inputs: &[i128], samples: usize) -> Result<Vec<i128>> {
        let NativeKernel { launch, lens, result, .. } = self.kernel;
        self.kernel.check()?;
        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(launch.start(lens)?),
        };
        let bits = launch.ask(process, &[&[samples as i128], inputs].concat(), samples * self.kernel.output_len())?;
        Ok(bits.into_iter().map(|bits| result.wrap(bits)).collect())
    }
}
