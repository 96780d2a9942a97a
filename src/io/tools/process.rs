//! Running an outside program, for no longer than the time-out.

use std::cell::Cell;
use std::io::{self, Read, Seek};
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::time::{Duration, Instant};

use crate::control::check_cancelled;
use crate::error::{Error, Result};
use crate::io::describe;
use crate::io::leftovers::{Leftover, Listed, list};

/// The default of `--timeout`. Verilator needs minutes for the largest designs.
pub(crate) const USUAL_SECONDS: u32 = 3600;
/// For a program that is only asked for its version or for a path.
const QUESTION_TIME: Duration = Duration::from_secs(60);

thread_local! {
    static LIMIT: Cell<Duration> = const { Cell::new(Duration::from_secs(USUAL_SECONDS as u64)) };
}

/// While it lives, it limits each program that this thread starts.
pub(crate) struct Timeout {
    before: Duration,
}

impl Timeout {
    pub fn set(limit: Duration) -> Self {
        Self { before: LIMIT.replace(limit) }
    }
}

impl Drop for Timeout {
    fn drop(&mut self) {
        LIMIT.set(self.before);
    }
}

/// `None` if it had to be stopped.
fn wait(child: &mut Child, limit: Duration) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    while start.elapsed() < limit && check_cancelled().is_ok() {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        // Reports give the time of a run, so the end is noticed within a hundredth of it.
        std::thread::sleep((start.elapsed() / 100).clamp(Duration::from_micros(200), Duration::from_millis(50)));
    }
    #[cfg(unix)]
    crate::io::leftovers::kill_group(child.id())?;
    child.kill()?;
    child.wait().map(|_| None)
}

/// Starts a program that a signal stops too, together with all that it has started.
pub(crate) fn start(command: &mut Command) -> io::Result<(Child, Listed)> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    list(|| command.spawn(), |child| Leftover::ProcessGroup(child.id()))
}

fn run(command: &mut Command, limit: Duration) -> io::Result<Option<Output>> {
    // Unlike a pipe, a file never fills up, and never waits for a process that was left behind.
    let mut files = [tempfile::tempfile()?, tempfile::tempfile()?];
    command.stdin(Stdio::null()).stdout(files[0].try_clone()?).stderr(files[1].try_clone()?);
    let (mut child, _listed) = start(command)?;
    let Some(status) = wait(&mut child, limit)? else { return Ok(None) };
    let mut output = Output { status, stdout: Vec::new(), stderr: Vec::new() };
    for (file, bytes) in files.iter_mut().zip([&mut output.stdout, &mut output.stderr]) {
        file.rewind()?;
        file.read_to_end(bytes)?;
    }
    Ok(Some(output))
}

fn output_within(command: &mut Command, limit: Duration, advice: &str) -> Result<Option<Output>> {
    let program = command.get_program().display().to_string();
    match run(command, limit) {
        Ok(Some(output)) => Ok(Some(output)),
        Ok(None) => Err(Error::of_tool(format_args!("{program} timed out after {} s{advice}", limit.as_secs()))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::of_tool(format_args!("{program} cannot be run: {}", describe(&error)))),
    }
}

pub(crate) fn output_of(command: &mut Command) -> Result<Output> {
    output_within(command, LIMIT.get(), "; --timeout gives it longer")?
        .ok_or_else(|| Error::of_tool(format_args!("{} cannot be found", command.get_program().display())))
}

/// The output of a program that has next to nothing to do. `None` if there is no such program.
pub(crate) fn answer_of(command: &mut Command) -> Result<Option<Output>> {
    output_within(command, LIMIT.get().min(QUESTION_TIME), "")
}

pub(crate) fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}
