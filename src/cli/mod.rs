//! The `bitbeat` command. This is the only code that prints.

mod arguments;
mod array_witness;
mod buffers;
mod comparing;
mod diagnosis;
mod documents;
mod flag_values;
mod graph;
mod guard;
mod idle_flags;
mod inputs;
mod kind;
mod mlir;
mod network;
mod outputs;
mod print;
mod progress;
mod saving;
mod setup;
mod signals;
mod sweep;
mod truth;
mod witness;

use std::ffi::OsString;
use std::fmt::Display;
use std::process::ExitCode;
use std::time::Duration;

use arguments::{Arguments, Command, Verb};
use clap::Parser;
use documents::Documents;
use guard::Guard;
use kind::Kind;
use serde::Serialize;

use crate::aie::graph::GraphFile;
use crate::cosim::Timeout;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding, Severity};
use crate::hls::load::{Loaded, Origin};
use crate::io::{Limit, read_text};
use crate::report::Report;

const DESIGN_FAILS: u8 = 1;
const UNUSABLE: u8 = 2;
const TOOL_FAILS: u8 = 3;
/// As a shell gives it for Ctrl-C.
const INTERRUPTED: u8 = 130;

/// A report in each form that is printed.
pub(crate) struct Finished {
    pub json: String,
    pub text: String,
    pub warnings: Vec<String>,
    status: u8,
}

fn parse(words: impl IntoIterator<Item = OsString>) -> Result<Arguments, clap::Error> {
    Arguments::try_parse_from(["bitbeat".into()].into_iter().chain(words))
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    main_with(std::env::args_os().skip(1).collect()).into()
}

/// `words` follow the program's name. Returns the exit status.
pub fn main_with(words: Vec<OsString>) -> u8 {
    let Arguments { verb, json } = match parse(words.clone()) {
        Ok(arguments) => arguments,
        Err(error) => {
            print::usage(&error, words.iter().any(|word| word == "--json"));
            return if error.use_stderr() { UNUSABLE } else { 0 };
        }
    };
    signals::listen();
    let status = match verb {
        Verb::OnDesign(command) => {
            execute(&command).and_then(|finished| print::report(&finished, json).map(|()| finished.status))
        }
        Verb::Example { .. } | Verb::Completions { .. } if json => Err(Error::new("this command has no JSON")),
        Verb::Example { folder } => setup::example(&folder).and_then(|text| print::out(&text)).map(|()| 0),
        Verb::Completions { shell } => print::out(&setup::completions(shell)).map(|()| 0),
    };
    status.unwrap_or_else(|error| {
        print::refusal(&error, json);
        if error.is_of_tool() { TOOL_FAILS } else { UNUSABLE }
    })
}

fn on_design(words: impl IntoIterator<Item = OsString>) -> Result<Box<Command>> {
    match parse(words).map_err(|error| Error::new(print::mistake(&error)))?.verb {
        Verb::OnDesign(command) => Ok(command),
        _ => Err(Error::new("this command takes no design")),
    }
}

/// Runs a command, and prints nothing but progress.
pub(crate) fn call(words: impl IntoIterator<Item = OsString>) -> Result<Finished> {
    execute(&*on_design(words)?)
}

/// Reads a design as `plan` does with these arguments. One for the array is only parsed.
pub(crate) fn load(words: Vec<OsString>) -> Result<Option<Loaded>> {
    let command = on_design(["plan".into()].into_iter().chain(words))?;
    let (design, kind) = (command.design(), Kind::of(&command.design().design));
    command.refuse_foreign_flags(kind)?;
    match kind {
        Kind::Network => Loaded::open(design.location(), &design.changes()).map(Some),
        Kind::Graph => GraphFile::parse(&read_text(&design.design, Limit::GRAPH)?, &design.design).map(|_| None),
        Kind::Mlir => mlir::parse(design).map(|_| None),
    }
}

fn execute(command: &Command) -> Result<Finished> {
    let mut guard = Guard::new(command)?;
    let mut documents = Documents::create(command)?;
    run(command, &mut guard, &mut documents).inspect_err(|error| {
        // The error that counts is the first.
        let _ = documents.refuse(&print::as_finding(error), &guard);
    })
}

fn finish(
    report: Result<Report<impl Serialize + Display>>,
    command: &Command,
    documents: &mut Documents,
) -> Result<Finished> {
    let mut report = report?;
    let passed = match command {
        Command::Check(check) if !check.checks_values() => Some("PASSED on cycles alone; the values were not checked"),
        Command::Check(_) | Command::Cosim(_) => Some("PASSED"),
        _ => None,
    };
    if let Command::Check(check) = command {
        report.values_checked = Some(check.checks_values());
    }
    documents.write(&mut report, passed)?;
    let verdict = passed.filter(|_| report.ok).map_or(String::new(), |passed| format!("\n{passed}\n"));
    let is_interrupted = report.findings.iter().any(|finding| finding.code == Code::Interrupted);
    Ok(Finished {
        json: print::as_json(&report)?,
        text: report.to_string() + &verdict,
        warnings: Finding::lines(&report.findings, Severity::Warning),
        status: if is_interrupted { INTERRUPTED } else { DESIGN_FAILS * u8::from(!report.ok) },
    })
}

fn run(command: &Command, guard: &mut Guard, documents: &mut Documents) -> Result<Finished> {
    let design = command.design();
    let kind = Kind::of(&design.design);
    command.refuse_foreign_flags(kind)?;
    let (run, check) = match command {
        Command::Run(run) => (Some(run), None),
        Command::Check(check) => (Some(&check.run), Some(check)),
        _ => (None, None),
    };
    let has_reference = kind != Kind::Mlir && (design.design.is_file() || !design.input.is_empty());
    check.map_or(Ok(()), |check| check.require_a_claim(has_reference))?;
    let _timeout = match command {
        Command::Cosim(cosim) => Some(Timeout::set(Duration::from_secs(cosim.timeout.into()))),
        _ => None,
    };
    match kind {
        Kind::Network => {
            let origin = Origin::open(design.location())?;
            guard.protect(&origin.files())?;
            match command {
                Command::Emit(emit) => finish(witness::emit(&origin, emit, guard), command, documents),
                Command::Cosim(cosim) => finish(witness::cosim(&origin, cosim), command, documents),
                Command::Sweep(sweep) => finish(sweep::network(&origin, sweep), command, documents),
                _ => finish(network::command(&origin, design, run, check), command, documents),
            }
        }
        Kind::Graph => match command {
            Command::Emit(emit) => finish(graph::emit(emit, guard), command, documents),
            Command::Cosim(cosim) => finish(graph::cosim(cosim), command, documents),
            Command::Sweep(sweep) => finish(graph::sweep(sweep), command, documents),
            _ => finish(graph::command(design, run, check), command, documents),
        },
        Kind::Mlir => match command {
            Command::Emit(emit) => finish(mlir::emit(emit, guard), command, documents),
            Command::Cosim(cosim) => finish(mlir::cosim(cosim), command, documents),
            Command::Sweep(sweep) => finish(mlir::sweep(sweep), command, documents),
            _ => finish(mlir::command(design, run, check), command, documents),
        },
    }
}
