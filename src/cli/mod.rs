//! The `bitbeat` command. This is the only code that prints.

mod arguments;
mod array_witness;
mod graph;
mod inputs;
mod kind;
mod mlir;
mod network;
mod outputs;
mod print;
mod progress;
mod witness;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;
use kind::Kind;

use crate::error::Result;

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

/// Runs the command, prints its report, and tells whether the design passed.
fn holds(Arguments { command, json }: &Arguments) -> Result<bool> {
    let (design, json) = (command.design(), *json);
    let (kind, gives_a_verdict) = (Kind::of(&design.design), matches!(command, Command::Check(_) | Command::Cosim(_)));
    command.refuse_foreign_flags(kind)?;
    let (run, check) = match command {
        Command::Run(run) => (Some(run), None),
        Command::Check(check) => (Some(&check.run), Some(check)),
        _ => (None, None),
    };
    check.map_or(Ok(()), |check| check.require_a_claim(kind == Kind::Network && design.design.is_file()))?;
    match kind {
        Kind::Network => {
            let report = match command {
                Command::Emit(emit) => witness::emit(emit),
                Command::Cosim(cosim) => witness::cosim(cosim),
                _ => network::command(design, run, check),
            };
            print::report(&report?, json, gives_a_verdict)
        }
        Kind::Graph => {
            let report = match command {
                Command::Emit(emit) => graph::emit(emit),
                Command::Cosim(cosim) => graph::cosim(cosim),
                _ => graph::command(design, run, check),
            };
            print::report(&report?, json, gives_a_verdict)
        }
        Kind::Mlir => {
            let report = match command {
                Command::Emit(emit) => mlir::emit(emit),
                Command::Cosim(cosim) => mlir::cosim(cosim),
                _ => mlir::command(design, run, check),
            };
            print::report(&report?, json, gives_a_verdict)
        }
    }
}
