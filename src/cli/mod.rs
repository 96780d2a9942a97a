//! The `bitbeat` command. This is the only code that prints.

mod arguments;
mod array_witness;
mod documents;
mod graph;
mod inputs;
mod kind;
mod mlir;
mod network;
mod outputs;
mod print;
mod progress;
mod sweep;
mod truth;
mod witness;

use std::fmt::Display;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;
use documents::Documents;
use kind::Kind;
use serde::Serialize;

use crate::error::Result;
use crate::report::Report;

const DESIGN_FAILS: u8 = 1;
const UNUSABLE: u8 = 2;
const TOOL_FAILS: u8 = 3;
/// As a shell gives it for Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => {
            print::usage(&error, std::env::args_os().any(|argument| argument == "--json"));
            return if error.use_stderr() { UNUSABLE.into() } else { ExitCode::SUCCESS };
        }
    };
    let mut documents = None;
    let status = Documents::create(&arguments.command).and_then(|created| run(&arguments, documents.insert(created)));
    status
        .unwrap_or_else(|error| {
            print::refusal(&error, arguments.json);
            // The error that counts is printed.
            let _ = documents.map(|documents| documents.refuse(&print::as_finding(&error)));
            if error.is_of_tool() { TOOL_FAILS } else { UNUSABLE }
        })
        .into()
}

/// Writes and prints a report, and gives the exit status.
fn finish(
    report: Result<Report<impl Serialize + Display>>,
    arguments: &Arguments,
    documents: &mut Documents,
) -> Result<u8> {
    let (mut report, gives_a_verdict) = (report?, matches!(arguments.command, Command::Check(_) | Command::Cosim(_)));
    documents.write(&mut report, gives_a_verdict)?;
    print::report(&report, arguments.json, gives_a_verdict)?;
    let is_interrupted = report.findings.iter().any(|finding| finding.code == "interrupted");
    Ok(if is_interrupted {
        INTERRUPTED
    } else if report.ok {
        0
    } else {
        DESIGN_FAILS
    })
}

fn run(arguments: &Arguments, documents: &mut Documents) -> Result<u8> {
    let (command, design) = (&arguments.command, arguments.command.design());
    let kind = Kind::of(&design.design);
    command.refuse_foreign_flags(kind)?;
    let (run, check) = match command {
        Command::Run(run) => (Some(run), None),
        Command::Check(check) => (Some(&check.run), Some(check)),
        _ => (None, None),
    };
    let has_reference = kind != Kind::Mlir && (design.design.is_file() || !design.input.is_empty());
    check.map_or(Ok(()), |check| check.require_a_claim(has_reference))?;
    match (kind, command) {
        (Kind::Network, Command::Emit(emit)) => finish(witness::emit(emit), arguments, documents),
        (Kind::Network, Command::Cosim(cosim)) => finish(witness::cosim(cosim), arguments, documents),
        (Kind::Network, Command::Sweep(sweep)) => finish(sweep::network(sweep), arguments, documents),
        (Kind::Network, _) => finish(network::command(design, run, check), arguments, documents),
        (Kind::Graph, Command::Emit(emit)) => finish(graph::emit(emit), arguments, documents),
        (Kind::Graph, Command::Cosim(cosim)) => finish(graph::cosim(cosim), arguments, documents),
        (Kind::Graph, Command::Sweep(sweep)) => finish(graph::sweep(sweep), arguments, documents),
        (Kind::Graph, _) => finish(graph::command(design, run, check), arguments, documents),
        (Kind::Mlir, Command::Emit(emit)) => finish(mlir::emit(emit), arguments, documents),
        (Kind::Mlir, Command::Cosim(cosim)) => finish(mlir::cosim(cosim), arguments, documents),
        (Kind::Mlir, Command::Sweep(sweep)) => finish(mlir::sweep(sweep), arguments, documents),
        (Kind::Mlir, _) => finish(mlir::command(design, run, check), arguments, documents),
    }
}
