//! The `bitbeat` command. It reads the flags, calls [`api`](crate::api), and is the only code that prints.

mod print;
mod progress;
mod setup;
mod signals;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::api::{self, Control, GgmlRequest, Request, Verdict};
use crate::error::{Error, Result};

const DESIGN_FAILS: u8 = 1;
const UNUSABLE: u8 = 2;
const TOOL_FAILS: u8 = 3;
/// The exit status that a shell gives for Ctrl-C.
const INTERRUPTED: u8 = 130;

const EXIT_STATUS: &str = "Exit status: 0 all holds; 1 the design fails; 2 the input or the call cannot be used; 3 an outside program is missing or failed.";

/// Tells which bits an hls4ml design, a GGML graph or an MLIR-AIE design puts out, and on which cycle.
#[derive(Parser)]
#[command(name = "bitbeat", version, after_help = EXIT_STATUS, mut_subcommands(|verb| verb.after_help(EXIT_STATUS)))]
struct Arguments {
    #[command(subcommand)]
    verb: Verb,
    /// Print one JSON object in place of text
    #[arg(long, global = true, help_heading = "Output")]
    json: bool,
    /// Also print the tables of layers, stalls, conversions and buffers
    #[arg(short, long, global = true, help_heading = "Output")]
    verbose: bool,
}

#[derive(Subcommand)]
enum Verb {
    #[command(flatten)]
    OnDesign(Box<Request>),
    /// Run a GGML program, such as one of llama.cpp, with the simulated NPU as its device
    #[command(after_long_help = "Exit status: that of the program, or 3 if no graph reached the device.")]
    Ggml(GgmlRequest),
    /// Write small designs to start from
    Example {
        #[arg(default_value = "bitbeat-example")]
        folder: PathBuf,
    },
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    main_with(std::env::args_os().skip(1).collect()).into()
}

/// For the Python package, so that hls4ml is sought in the interpreter that has loaded it.
pub fn use_python(interpreter: std::path::PathBuf) {
    crate::hls::read::installed::OWN_PYTHON.get_or_init(|| interpreter);
}

/// `words` follow the program's name. Returns the exit status.
pub fn main_with(words: Vec<OsString>) -> u8 {
    let arguments = match Arguments::try_parse_from(["bitbeat".into()].iter().chain(&words)) {
        Ok(arguments) => arguments,
        Err(error) => {
            print::usage(&error, words.iter().any(|word| word == "--json"));
            return if error.use_stderr() { UNUSABLE } else { 0 };
        }
    };
    arguments.execute().unwrap_or_else(|error| {
        print::refusal(&error, arguments.json);
        if error.is_of_tool() { TOOL_FAILS } else { UNUSABLE }
    })
}

impl Arguments {
    fn execute(&self) -> Result<u8> {
        let control = Control::new().on_progress(progress::display());
        let is_sweep = matches!(&self.verb, Verb::OnDesign(request) if matches!(**request, Request::Sweep(_)));
        if let Verb::Ggml(_) = self.verb {
            signals::leave_to_the_program(&control);
        } else {
            signals::listen(is_sweep.then(|| control.clone()));
        }
        match &self.verb {
            Verb::OnDesign(request) => {
                let report = request.execute(&control)?;
                print::report(&report, self.json, self.verbose)?;
                Ok(match report.verdict() {
                    Verdict::Done | Verdict::Passed | Verdict::PassedOnCycles => 0,
                    Verdict::Failed => DESIGN_FAILS,
                    Verdict::Interrupted => INTERRUPTED,
                })
            }
            Verb::Ggml(_) if self.json => {
                Err(Error::new("standard output is the program's; use --report FILE for JSON"))
            }
            Verb::Ggml(request) => {
                let report = api::ggml(request, &control)?;
                let text = if self.verbose { report.to_verbose_text() } else { report.to_string() };
                print::err(&format!("\n{}", text.trim_end()));
                Ok(report.exit_status())
            }
            Verb::Example { .. } | Verb::Completions { .. } if self.json => Err(Error::new("this command has no JSON")),
            Verb::Example { folder } => print::out(&setup::example(folder)?).map(|()| 0),
            Verb::Completions { shell } => print::out(&setup::completions(*shell, Self::command())).map(|()| 0),
        }
    }
}
