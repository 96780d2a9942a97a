//! Starting the program, and reporting on it.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use super::backend::DEVICE_NAME;
use super::journal::{Settings, VARIABLE};
use super::tally::Tally;
use crate::aie::array::Modes;
use crate::aie::device::Device;
use crate::api::files::{Complete, commit_all};
use crate::api::guard::Guard;
use crate::api::request::{Engine, GgmlRequest, Npu};
use crate::control::check_cancelled;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::io::leftovers::{NewFolders, Scratch};
use crate::io::{PendingFile, failed};
use crate::num::modes::Formats;
use crate::report::documents::html;
use crate::report::program::ProgramReport;
use crate::report::{Detail, Draft};

/// It names the backend's library, where that is not beside the command.
const LIBRARY_VARIABLE: &str = "BITBEAT_GGML_BACKEND";
/// The exit status where no graph has reached the device.
const NO_GRAPH: u8 = 3;

/// What a GGML program did on the simulated NPU. Its text is the summary.
#[derive(Debug)]
pub struct GgmlReport {
    draft: Draft<ProgramReport>,
    exit_status: u8,
}

impl GgmlReport {
    /// That of the program, or 3 if no graph reached the device. A signal gives 128 plus its number.
    pub fn exit_status(&self) -> u8 {
        self.exit_status
    }

    /// What went wrong, and what a reader of the figures should know.
    pub fn findings(&self) -> &[Finding] {
        &self.draft.findings
    }

    /// The object that `--report` writes.
    pub fn to_json(&self) -> Result<String> {
        self.draft.to_json()
    }

    /// The summary with every operator, shape and node.
    pub fn to_verbose_text(&self) -> String {
        self.draft.text(None, Detail::Verbose)
    }
}

impl fmt::Display for GgmlReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draft.text(None, Detail::Brief))
    }
}

fn library() -> Result<PathBuf> {
    let beside =
        || std::env::current_exe().unwrap_or_default().with_file_name(format!("{DLL_PREFIX}bitbeat_ggml{DLL_SUFFIX}"));
    let path = std::env::var_os(LIBRARY_VARIABLE).map_or_else(beside, PathBuf::from);
    path.canonicalize().ok().filter(|path| path.is_file()).ok_or_else(|| {
        Error::of_tool(format_args!(
            "the backend {} is missing. It comes with `pip install` and with `cargo build --release`, but not with `cargo \
             install`; {LIBRARY_VARIABLE} can name it",
            path.display()
        ))
    })
}

/// The graphs of an earlier run must be neither lost nor taken for this run's.
fn capture_folder(path: &Path, made: &mut NewFolders) -> Result<PathBuf> {
    made.create(path)?;
    if std::fs::read_dir(path).map_err(failed(path))?.next().is_some() {
        return Err(Error::in_file(path, "--capture needs a folder that is empty or new"));
    }
    path.canonicalize().map_err(failed(path))
}

fn status_of(status: ExitStatus) -> u8 {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return 128 + signal as u8;
    }
    status.code().map_or(1, |code| code as u8)
}

/// The program shares the terminal, so that it can be interactive. Cancelling the call stops it.
fn run_program(command: &mut Command) -> Result<u8> {
    let program = PathBuf::from(command.get_program());
    let failure = |error| Error::of_tool(format_args!("cannot run {}: {error}", program.display()));
    let mut child = command.spawn().map_err(failure)?;
    loop {
        if let Some(status) = child.try_wait().map_err(failure)? {
            return Ok(status_of(status));
        }
        if let Err(cancelled) = check_cancelled() {
            child.kill().and_then(|()| child.wait()).map_err(failure)?;
            return Err(cancelled);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn findings(tally: &Tally, program: &str, status: u8) -> Vec<Finding> {
    let mut causes = tally.failures.clone();
    causes.dedup();
    let device = DEVICE_NAME.to_string_lossy();
    if !tally.has_graphs() {
        let cause = match (tally.was_loaded, causes.is_empty()) {
            (false, _) => {
                "the program did not load the backend; it needs a GGML that reads GGML_BACKEND_PATH and is a shared library"
            }
            (true, true) => {
                "the program loaded the backend, and gave it no work; see its own messages, and its flags for devices and layers"
            }
            (true, false) => "the backend has failed",
        };
        causes.push(format!("no graph reached {device}: {cause}"));
    }
    if status != 0 {
        causes.push(format!("it ended with the status {status}"));
    }
    causes.into_iter().map(|cause| Finding::error(Code::Tool, program, cause)).collect()
}

pub(in crate::api) fn run(request: &GgmlRequest) -> Result<GgmlReport> {
    let [program, arguments @ ..] = &request.command[..] else { return Err(Error::new("name a program after `--`")) };
    // Any word of the command may be a file that the program reads, also as `--model=FILE`.
    let words = request.command.iter().map(|word| word.to_string_lossy());
    let named = words.flat_map(|word| [PathBuf::from(&*word), word.split_once('=').unwrap_or_default().1.into()]);
    Guard::of(&named.filter(|path| path.is_file()).collect::<Vec<_>>(), [&request.report, &request.html])?;
    let device = if request.npu == Npu::Npu1 { Device::Npu1 } else { Device::Npu2 };
    let formats = Formats { f16: request.f16.unwrap_or_default(), bfp16: request.bfp16 };
    device.check_formats(formats)?;
    let library = library()?;
    let mut made = NewFolders::default();
    let capture = request.capture.as_deref().map(|path| capture_folder(path, &mut made)).transpose()?;
    let json_file = request.report.as_deref().map(PendingFile::create).transpose()?;
    let html_file = request.html.as_deref().map(PendingFile::create).transpose()?;

    let journals = Scratch::new()?;
    let settings = Settings {
        journals: Some(journals.path().into()),
        device,
        modes: Modes { rounding: request.rounding.unwrap_or_default(), ..Modes::default() },
        formats,
        fuses: !request.no_fusion,
        moves_every_byte: request.engine == Engine::Cycle,
        finds_errors: request.errors,
        capture,
    };
    let mut command = Command::new(program);
    command.args(arguments).env(VARIABLE, serde_json::to_string(&settings).map_err(Error::new)?);
    // Most of llama.cpp's tools load a backend only if its device is named.
    command.env("GGML_BACKEND_PATH", library).env("LLAMA_ARG_DEVICE", &*DEVICE_NAME.to_string_lossy());
    let status = run_program(&mut command)?;

    let tally = Tally::of(journals.path())?;
    let title = Path::new(program).file_name().unwrap_or(program).to_string_lossy();
    let findings = findings(&tally, &title, status);
    let has_graphs = tally.has_graphs();
    let exit_status = if has_graphs { status } else { NO_GRAPH };
    let mut draft = Draft::new(tally.report(device, status), findings);
    let mut files = Vec::new();
    if let Some(file) = json_file {
        files.push(Complete::filled(file, draft.to_json()?)?);
    }
    if let Some(file) = html_file {
        files.push(Complete::filled(file, html(&title, (!draft.ok).then_some("FAILED"), &draft, None)?)?);
    }
    draft.remarks = commit_all(files)?;
    if has_graphs && let Some(folder) = &request.capture {
        draft.remarks.push(format!("captured  each distinct graph in a folder of {}", folder.display()));
    }
    Ok(GgmlReport { draft, exit_status })
}
