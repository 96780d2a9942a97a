//! What a caller can ask for. The fields are the command line's flags, and their comments are its help.
//!
//! The flags are a promise: add to them, and change none.

mod check;
mod cosim;
mod design;
mod emit;
mod flag_values;
mod ggml;
mod ranges;
mod run;
mod sweep;

use std::ffi::OsString;

pub use check::{AreaClaims, CheckRequest, Claims, LabelOptions, ToleranceOptions};
use clap::{FromArgMatches, Subcommand};
pub use cosim::CosimRequest;
pub use design::{ArrayOptions, DesignOptions, PlanRequest, Replanning, TextTables};
pub use emit::{EmitRequest, Language};
pub use ggml::{GgmlRequest, Npu};
pub use run::{Engine, RunRequest, SampleOptions};
pub use sweep::SweepRequest;

use crate::error::{Error, Result};

/// Any of the commands that take a design.
#[derive(Clone, Debug, Subcommand)]
#[non_exhaustive]
pub enum Request {
    /// Show what is built, with its latency and interval
    Plan(PlanRequest),
    /// Run samples through the design
    Run(RunRequest),
    /// Compare the design with expected outputs and with claimed cycles
    Check(CheckRequest),
    /// Write the design as a Vitis HLS project, as Verilog, or as MLIR-AIE or IRON designs
    Emit(EmitRequest),
    /// Run the design's Verilog in Verilator, and compare every bit and cycle with the simulation
    Cosim(CosimRequest),
    /// Try many builds and types, show the best, and pick one by constraints
    Sweep(SweepRequest),
}

/// A mistake in the flags, in one line and without the usage.
pub(crate) fn mistake(error: &clap::Error) -> Error {
    let text = error.to_string();
    let paragraphs = text.split("\n\n").take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    let line = paragraphs.collect::<Vec<_>>().join("; ");
    Error::new(line.trim_start_matches("error: ").split_whitespace().collect::<Vec<_>>().join(" "))
}

impl Request {
    /// Reads a request as the command line spells it, such as `["plan", "models/digits", "--reuse=4"]`.
    pub fn from_flags(words: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self> {
        let command = Self::augment_subcommands(clap::Command::new("bitbeat").no_binary_name(true));
        let matches = command.try_get_matches_from(words.into_iter().map(Into::into));
        matches.and_then(|matches| Self::from_arg_matches(&matches)).map_err(|error| mistake(&error))
    }

    /// The design that it is about.
    pub fn design(&self) -> &DesignOptions {
        match self {
            Self::Plan(plan) => &plan.design,
            Self::Run(run) => &run.design,
            Self::Check(check) => &check.run.design,
            Self::Emit(emit) => &emit.design,
            Self::Cosim(cosim) => &cosim.design,
            Self::Sweep(sweep) => &sweep.design,
        }
    }

    /// The same, to change it.
    pub fn design_mut(&mut self) -> &mut DesignOptions {
        match self {
            Self::Plan(plan) => &mut plan.design,
            Self::Run(run) => &mut run.design,
            Self::Check(check) => &mut check.run.design,
            Self::Emit(emit) => &mut emit.design,
            Self::Cosim(cosim) => &mut cosim.design,
            Self::Sweep(sweep) => &mut sweep.design,
        }
    }

    /// Refuses values that are out of range, and flags that exclude each other.
    pub(super) fn validate(&self) -> Result<()> {
        self.design().validate()?;
        match self {
            Self::Plan(_) => Ok(()),
            Self::Run(run) => run.validate(),
            Self::Check(check) => check.validate(),
            Self::Emit(emit) => emit.samples.validate(&emit.design),
            Self::Cosim(cosim) => cosim.validate(),
            Self::Sweep(sweep) => sweep.validate(),
        }
    }
}
