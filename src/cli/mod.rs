//! The `bitbeat` command. This is the only code that prints.

mod arguments;
mod graph;
mod inputs;
mod network;
mod outputs;
mod print;
mod progress;
mod witness;

use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command, DesignArguments};
use clap::Parser;

use crate::error::{Error, Result};
use crate::io::{has_extension, read_text};

const DESIGN_FAILS: u8 = 1;
const UNUSABLE: u8 = 2;
const TOOL_FAILS: u8 = 3;

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => {
            print::usage(&error, std::env::args_os().any(|argument| argument == "--json"));
            return if error.use_stderr() { UNUSABLE.into() } else { ExitCode::SUCCESS };
        }
    };
    match holds(&arguments) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => DESIGN_FAILS.into(),
        Err(error) => {
            print::refusal(&error, arguments.json);
            if error.is_of_tool() { TOOL_FAILS } else { UNUSABLE }.into()
        }
    }
}

/// A Keras model and an hls4ml configuration can be JSON too. The text tells them apart even where it is damaged.
fn is_graph(path: &Path) -> bool {
    let is_network = |text: String| {
        !text.contains("\"nodes\"") && ["\"class_name\"", "\"HLSConfig\""].iter().any(|key| text.contains(key))
    };
    has_extension(path, "json") && !path.is_dir() && !read_text(path).is_ok_and(is_network)
}

fn require_a_network(design: &DesignArguments, command: &str) -> Result<()> {
    match is_graph(&design.design) {
        true => Err(Error::in_file(&design.design, format_args!("`{command}` is not supported for a GGML graph"))),
        false => arguments::refuse_foreign_flags(design, None, None, false),
    }
}

/// Runs the command, prints its report, and tells whether the design passed.
fn holds(arguments: &Arguments) -> Result<bool> {
    let (design, run, check) = match &arguments.command {
        Command::Plan(design) => (design, None, None),
        Command::Run(run) => (&run.design, Some(run), None),
        Command::Check(check) => (&check.run.design, Some(&check.run), Some(check)),
        Command::Emit(emit) => {
            return require_a_network(&emit.design, "emit")
                .and_then(|()| print::report(&witness::emit(emit)?, arguments.json, false));
        }
        Command::Cosim(cosim) => {
            return require_a_network(&cosim.design, "cosim")
                .and_then(|()| print::report(&witness::cosim(cosim)?, arguments.json, true));
        }
    };
    let is_graph = is_graph(&design.design);
    if !is_graph && run.is_none() && !design.input.is_empty() {
        return Err(Error::new("--input on `plan` is for GGML graphs only"));
    }
    arguments::refuse_foreign_flags(design, run, check, is_graph)?;
    check.map_or(Ok(()), |check| check.require_a_claim(!is_graph && design.design.is_file()))?;
    match is_graph {
        true => print::report(&graph::command(design, run, check)?, arguments.json, check.is_some()),
        false => print::report(&network::command(design, run, check)?, arguments.json, check.is_some()),
    }
}
