//! The request to try many variants of a design.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::check::{AreaClaims, Claims, LabelOptions, ToleranceOptions};
use super::design::DesignOptions;
use super::flag_values::data_file;
use super::ranges::{THREADS, requires, within};
use crate::error::Result;
use crate::io::Data;

/// The request of [`sweep`](crate::api::sweep).
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct SweepRequest {
    /// What the types are held to, for the samples of --input (default: the design in floating point)
    #[arg(long, value_name = "FILE", value_parser = data_file(), value_hint = ValueHint::FilePath)]
    pub expect: Vec<Data>,
    /// How far narrower types may take the values.
    #[command(flatten)]
    pub tolerance: ToleranceOptions,
    /// The classes of the samples, and what narrower types must still reach on them.
    #[command(flatten)]
    pub labels: LabelOptions,
    /// The most cycles of the chosen point.
    #[command(flatten)]
    pub claims: Claims,
    /// The most area of the chosen point.
    #[command(flatten)]
    pub area: AreaClaims,
    /// The most multipliers of a network, in all its layers
    #[arg(long, value_name = "N")]
    pub max_multipliers: Option<u64>,
    /// The most cores of a graph
    #[arg(long, value_name = "N")]
    pub max_cores: Option<u64>,
    /// Write the chosen point as an hls4ml configuration: JSON if the name ends in .json, else YAML
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// The most builds of a network to try, about (default: 1000, and fewer for a large network)
    #[arg(long, value_name = "N")]
    pub points: Option<usize>,
    /// Threads (default: one for each core)
    #[arg(long, value_name = "N")]
    pub threads: Option<usize>,
    /// The design, and any samples for a search of its types.
    #[command(flatten)]
    pub design: DesignOptions,
}

impl SweepRequest {
    /// A sweep of the design at `path`, with no flags.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { design: DesignOptions::new(path), ..Self::default() }
    }

    pub(super) fn validate(&self) -> Result<()> {
        requires(("--expect", !self.expect.is_empty()), ("--input", !self.design.input.is_empty()))?;
        self.tolerance.validate()?;
        self.labels.validate(!self.design.input.is_empty())?;
        within("--points", self.points, 1..=100_000)?;
        within("--threads", self.threads, THREADS)
    }
}
