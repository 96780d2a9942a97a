//! A layer that a program of its own computes. It runs as another process, so that its crash is not bitbeat's.
//!
//! The two exchange 128-bit integers over pipes. `serve.h`, beside the reader of projects, is the other end.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use crate::error::{Error, Place, Result};
use crate::io::describe;
use crate::io::tools::Server;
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

impl Launch {
    fn error(&self, cause: impl std::fmt::Display) -> Error {
        self.place.error(format_args!("layer `{}`: its C++ {cause}", self.layer))
    }

    /// Its arguments are the lengths of its variables. With none, it measures them.
    fn start(&self, lens: &[usize]) -> Result<Server> {
        let mut command = Command::new(&self.program);
        command.args(lens.iter().map(usize::to_string)).current_dir(&self.firmware);
        let server = Server::start(&mut command);
        let mut server = server.map_err(|error| self.error(format_args!("cannot be run: {}", describe(&error))))?;
        // It greets once it has loaded its weights.
        self.ask(&mut server, &[], 1).map(|_| server)
    }

    fn ask(&self, server: &mut Server, question: &[i128], answer_len: usize) -> Result<Vec<i128>> {
        let question: Vec<_> = question.iter().flat_map(|value| value.to_le_bytes()).collect();
        let answer = server.send(&question).and_then(|()| server.receive(answer_len * size_of::<i128>()));
        let answer = answer.map_err(|_| self.error(server.why_it_stopped()))?;
        Ok(answer.as_chunks().0.iter().map(|&value| i128::from_le_bytes(value)).collect())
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
    process: Option<Server>,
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
