//! The `bitbeat` command. This is the only code that prints.

mod arguments;
mod graph;
mod inputs;
mod network;
mod outputs;
mod print;
mod progress;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;

use crate::error::{Error, Result};
use crate::io::has_extension;

const DESIGN_FAILS: u8 = 1;
const UNUSABLE: u8 = 2;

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
            UNUSABLE.into()
        }
    }
}

/// Runs the command, prints its report, and tells whether the design passed.
fn holds(arguments: &Arguments) -> Result<bool> {
    let (design, run, check) = match &arguments.command {
        Command::Plan(design) => (design, None, None),
        Command::Run(run) => (&run.design, Some(run), None),
        Command::Check(check) => (&check.run.design, Some(&check.run), Some(check)),
    };
    let is_graph = has_extension(&design.design, "json") && !design.design.is_dir();
    arguments::refuse_foreign_flags(design, run, is_graph)?;
    if check.is_some_and(|check| check.expect.is_none() && check.max_latency.is_none() && check.max_interval.is_none())
    {
        return Err(Error::new("there is nothing to check; give --expect, --max-latency or --max-interval"));
    }
    match is_graph {
        true => print::report(&graph::command(design, run, check)?, arguments.json, check.is_some()),
        false => print::report(&network::command(design, run, check)?, arguments.json, check.is_some()),
    }
}
