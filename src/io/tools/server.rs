//! An outside program that answers questions over two pipes. Its crash is not bitbeat's.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use super::{first_error, start};
use crate::io::describe;
use crate::io::leftovers::Listed;

pub(crate) struct Server {
    child: Child,
    questions: ChildStdin,
    answers: BufReader<ChildStdout>,
    /// What it has printed as errors.
    log: File,
    _listed: Listed,
}

impl Drop for Server {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Server {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let log = tempfile::tempfile()?;
        let (mut child, _listed) =
            start(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log.try_clone()?))?;
        let (questions, answers) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self { child, questions, answers: BufReader::new(answers), log, _listed })
    }

    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.questions.write_all(bytes)
    }

    pub fn receive(&mut self, len: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.answers.by_ref().take(len as u64).read_to_end(&mut bytes)?;
        if bytes.len() == len { Ok(bytes) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    }

    /// For use once a pipe has broken. The words follow the program's name: "crashed with ...".
    pub fn why_it_stopped(&mut self) -> String {
        self.ending().unwrap_or_else(|error| describe(&error))
    }

    fn ending(&mut self) -> io::Result<String> {
        let status = self.child.wait()?;
        let ending = format!("{} with {status}", if status.code().is_some() { "stopped" } else { "crashed" });
        let mut log = Vec::new();
        self.log.rewind()?;
        Read::by_ref(&mut self.log).take(1 << 16).read_to_end(&mut log)?;
        let last_words = first_error(&String::from_utf8_lossy(&log)).escape_debug().to_string();
        Ok(if log.is_empty() { ending } else { format!("{ending}: {last_words}") })
    }
}
