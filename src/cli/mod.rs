//! The `bitbeat` command. This is the only code that prints.

mod arguments;
mod inputs;
mod outputs;
mod print;
mod progress;
mod simulate;

use std::process::ExitCode;

use arguments::{Arguments, CheckArguments, Command, DesignArguments};
use clap::Parser;

use crate::error::{Error, Result};
use crate::hls::plan::Plan;
use crate::hls::{Timing, project};
use crate::report::Report;
use crate::verify::{Tolerance, judge_timing};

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
    let report = match &arguments.command {
        Command::Plan(design) => plan(design),
        Command::Run(run) => load(&run.design).and_then(|(plan, _, report)| simulate::run(&plan, run, None, report)),
        Command::Check(arguments) => check(arguments),
    };
    let is_check = matches!(arguments.command, Command::Check(_));
    match report.and_then(|report| print::report(&report, arguments.json, is_check).map(|()| report.ok)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => DESIGN_FAILS.into(),
        Err(error) => {
            print::refusal(&error, arguments.json);
            UNUSABLE.into()
        }
    }
}

fn timed(plan: Plan) -> Result<(Plan, Timing, Report)> {
    let timing = Timing::of(&plan)?;
    let report = Report::new(&plan, &timing);
    Ok((plan, timing, report))
}

fn load(arguments: &DesignArguments) -> Result<(Plan, Timing, Report)> {
    timed(project::read(&arguments.design)?.plan(&arguments.changes())?)
}

fn plan(arguments: &DesignArguments) -> Result<Report> {
    let (project, changes) = (project::read(&arguments.design)?, arguments.changes());
    let (_, _, mut report) = timed(project.plan(&changes)?)?;
    project.resource_rivals(&changes)?.map_or(Ok(()), |rivals| report.add_rivals(&rivals))?;
    Ok(report)
}

fn check(arguments: &CheckArguments) -> Result<Report> {
    let CheckArguments { ref expect, atol, rtol, nmse, min_agreement, max_latency, max_interval, ref run } = *arguments;
    let (plan, timing, report) = load(&run.design)?;
    if expect.is_none() && max_latency.is_none() && max_interval.is_none() {
        return Err(Error::new("there is nothing to check; give --expect, --max-latency or --max-interval"));
    }
    let tolerance = Tolerance { absolute: atol, relative: rtol, nmse, min_agreement };
    let mut report = simulate::run(&plan, run, expect.as_deref().map(|path| (path, tolerance)), report)?;
    report.add_findings(judge_timing(&plan, &timing, max_latency, max_interval));
    Ok(report)
}
