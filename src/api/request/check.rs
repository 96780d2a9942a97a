//! The request to hold a design to values and cycles.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::flag_values::data_file;
use super::ranges::{finite_from, requires, within};
use super::run::RunRequest;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::io::Data;
use crate::verify::fit::Limits;
use crate::verify::measures::Floors;
use crate::verify::{Tolerance, judge_claim};

/// The request of [`check`](crate::api::check).
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct CheckRequest {
    /// The expected outputs, as one file or one for each output, or the label of each sample; with no tolerance,
    /// every bit of a fixed-point design must be equal. Without it, a design is held to its floating-point self
    #[arg(long, value_name = "FILE", value_parser = data_file(), value_hint = ValueHint::FilePath)]
    pub expect: Vec<Data>,
    /// Compare only this output, and not all; may be repeated
    #[arg(long, value_name = "OUTPUT")]
    pub compare: Vec<String>,
    /// How far the values may be off.
    #[command(flatten)]
    pub tolerance: ToleranceOptions,
    /// The classes of the samples, and what the design must reach on them.
    #[command(flatten)]
    pub labels: LabelOptions,
    /// Only compare, and do not look for causes
    #[arg(long)]
    pub no_diagnosis: bool,
    /// Write the verdict as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// The most cycles.
    #[command(flatten)]
    pub claims: Claims,
    /// The most area.
    #[command(flatten)]
    pub area: AreaClaims,
    /// The run that is checked.
    #[command(flatten)]
    pub run: RunRequest,
}

/// How far a design's values may be from the expected ones.
#[derive(Args, Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ToleranceOptions {
    /// Let each value differ by A + R * |expected|
    #[arg(long, value_name = "A")]
    pub atol: Option<f64>,
    /// See --atol
    #[arg(long, value_name = "R")]
    pub rtol: Option<f64>,
    /// Limit the sum of squared errors over the sum of squared expected values
    #[arg(long, value_name = "E")]
    pub nmse: Option<f64>,
    /// The least share of samples, from 0 to 1, that must have the expected top class
    #[arg(long, value_name = "F")]
    pub min_agreement: Option<f64>,
}

/// The classes of the samples, and the least that a network's scores must reach on them.
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct LabelOptions {
    /// The class of each sample of --input, as its number or as a row with one 1; gives accuracy, AUC and efficiency
    #[arg(long = "labels", value_name = "FILE", value_parser = data_file(), value_hint = ValueHint::FilePath)]
    pub file: Option<Data>,
    /// The least share of samples, from 0 to 1, whose top class must be their label
    #[arg(long, value_name = "F")]
    pub min_accuracy: Option<f64>,
    /// The least area under the ROC curve, as a mean over the classes
    #[arg(long, value_name = "F")]
    pub min_auc: Option<f64>,
    /// The least share of a class that must pass a threshold at the rate --fpr, as a mean over the classes
    #[arg(long, value_name = "F")]
    pub min_efficiency: Option<f64>,
    /// The false-positive rate at which efficiency is measured (default: 0.01)
    #[arg(long, value_name = "F")]
    pub fpr: Option<f64>,
}

impl LabelOptions {
    pub(crate) fn floors(&self) -> Floors {
        Floors([self.min_accuracy, self.min_auc, self.min_efficiency])
    }

    pub(super) fn validate(&self, has_input: bool) -> Result<()> {
        requires(("--labels", self.file.is_some()), ("--input", has_input))?;
        let flags = ["--min-accuracy", "--min-auc", "--min-efficiency"].into_iter().zip(self.floors().0);
        for (flag, value) in flags.chain([("--fpr", self.fpr)]) {
            requires((flag, value.is_some()), ("--labels", self.file.is_some()))?;
            within(flag, value, 0.0..=1.0)?;
        }
        Ok(())
    }
}

/// The most cycles that a design may take.
#[derive(Args, Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Claims {
    /// The most cycles of latency
    #[arg(long, value_name = "N")]
    pub max_latency: Option<u64>,
    /// The most cycles between outputs
    #[arg(long, value_name = "N")]
    pub max_interval: Option<u64>,
}

/// The most of an FPGA that a network may take, as its HLS report would count it.
#[derive(Args, Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct AreaClaims {
    /// It must fit its part
    #[arg(long)]
    pub fit: bool,
    /// The most DSPs
    #[arg(long, value_name = "N")]
    pub max_dsp: Option<u64>,
    /// The most LUTs
    #[arg(long, value_name = "N")]
    pub max_lut: Option<u64>,
    /// The most flip-flops
    #[arg(long, value_name = "N")]
    pub max_ff: Option<u64>,
    /// The most block RAMs of 18 Kib
    #[arg(long, value_name = "N")]
    pub max_bram: Option<u64>,
}

impl AreaClaims {
    pub(crate) fn limits(&self) -> Limits {
        [self.max_dsp, self.max_lut, self.max_ff, self.max_bram, None]
    }

    pub(crate) fn are_made(&self) -> bool {
        self.fit || self.limits().iter().any(Option::is_some)
    }
}

impl ToleranceOptions {
    pub(crate) fn limits(&self) -> Tolerance {
        let Self { atol, rtol, nmse, min_agreement } = *self;
        Tolerance { absolute: atol, relative: rtol, nmse, min_agreement, floors: Floors::default() }
    }

    pub(crate) fn is_given(&self) -> bool {
        !self.limits().demands_equal_bits()
    }

    pub(super) fn validate(&self) -> Result<()> {
        finite_from("--atol", self.atol, 0.0)?;
        finite_from("--rtol", self.rtol, 0.0)?;
        finite_from("--nmse", self.nmse, 0.0)?;
        within("--min-agreement", self.min_agreement, 0.0..=1.0)
    }
}

impl Claims {
    pub(crate) fn are_made(&self) -> bool {
        self.max_latency.is_some() || self.max_interval.is_some()
    }

    /// A finding for each claim that these figures miss.
    pub(crate) fn judge(&self, design: &str, latency: u64, interval: u64) -> Vec<Finding> {
        let latency = judge_claim(Code::Latency, design, latency, self.max_latency);
        let interval = judge_claim(Code::Interval, design, interval, self.max_interval);
        latency.into_iter().chain(interval).collect()
    }
}

impl CheckRequest {
    /// A check of the design at `path`, with no flags.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { run: RunRequest::new(path), ..Self::default() }
    }

    /// False if the only claims are on cycles or on area.
    pub(crate) fn checks_values(&self) -> bool {
        let names_values = !self.expect.is_empty() || !self.compare.is_empty() || self.tolerance.is_given();
        names_values || self.labels.floors().are_set() || !(self.claims.are_made() || self.area.are_made())
    }

    /// For a design with no floating-point self: refuses a check with nothing to compare, and a tolerance with
    /// nothing to apply it to. The `reference` is the flag that would give it something.
    pub(crate) fn require_a_claim(&self, reference: &str) -> Result<()> {
        if !self.expect.is_empty() {
            return Ok(());
        }
        if self.tolerance.is_given() {
            return Err(Error::new(format_args!("a tolerance needs {reference} here")));
        }
        if !self.compare.is_empty() {
            return Err(Error::new(format_args!("--compare needs {reference} here")));
        }
        if !self.claims.are_made() && !self.area.are_made() {
            return Err(Error::new(format_args!(
                "there is nothing to check; give {reference}, --max-latency or --max-interval"
            )));
        }
        Ok(())
    }

    pub(super) fn validate(&self) -> Result<()> {
        requires(("--expect", !self.expect.is_empty()), ("--input", !self.run.design.input.is_empty()))?;
        self.tolerance.validate()?;
        self.labels.validate(!self.run.design.input.is_empty())?;
        self.run.validate()
    }
}
