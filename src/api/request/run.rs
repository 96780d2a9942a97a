//! The request to run samples through a design.

use std::ops::Range;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::design::DesignOptions;
use super::flag_values::window;
use super::ranges::{THREADS, check_window, excludes, positive, within};
use crate::aie::execute;
use crate::error::Result;
use crate::io::Encoding;

/// The request of [`run`](crate::api::run).
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct RunRequest {
    /// Write the outputs: .npy, .npz, .csv, or text with spaces; for a graph, GGUF; for MLIR, any of these
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Keep the outputs in the report, as its [`arrays`](crate::api::Report::arrays) or its
    /// [`tensors`](crate::api::Report::tensors).
    #[arg(skip)]
    pub keep_outputs: bool,
    /// Write each layer's outputs to an .npz archive
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Write a waveform: FST if the name ends in .fst, else VCD
    #[arg(long, value_name = "FILE")]
    pub vcd: Option<PathBuf>,
    /// The samples in the waveform: the first N, or A..B from A up to but not including B (default: 16)
    #[arg(long, value_name = "N|A..B", value_parser = window)]
    pub window: Option<Range<u64>>,
    /// How to compute; both give the same bits and cycles
    #[arg(long, value_enum, default_value = "fast")]
    pub engine: Engine,
    /// Threads of the fast engine (default: one for each core)
    #[arg(long, value_name = "N")]
    pub threads: Option<usize>,
    /// The encoding of the samples, and any stimulus.
    #[command(flatten)]
    pub samples: SampleOptions,
    /// The design and its inputs.
    #[command(flatten)]
    pub design: DesignOptions,
}

/// How the values of a network or a graph are computed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Engine {
    /// SIMD and threads, with the cycles simulated apart
    #[default]
    Fast,
    /// Every value through the channels
    Cycle,
}

/// The encoding of a network's samples, and the stimulus that stands in where there is no input.
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct SampleOptions {
    /// Read and write the fixed-point integers in place of real values
    #[arg(long)]
    pub raw: bool,
    /// Use this many samples of seeded stimulus (default: 1000, and 32 for `emit`)
    #[arg(long = "samples", value_name = "N")]
    pub count: Option<u64>,
    /// The seed of the stimulus (default: 0)
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Engine {
    pub(crate) fn for_graphs(self, threads: usize) -> execute::Engine {
        match self {
            Self::Fast => execute::Engine::Fast { threads },
            Self::Cycle => execute::Engine::Cycle,
        }
    }
}

impl SampleOptions {
    pub(crate) fn encoding(&self) -> Encoding {
        if self.raw { Encoding::Raw } else { Encoding::Reals }
    }

    pub(crate) fn ask_for_stimulus(&self) -> bool {
        self.count.is_some() || self.seed.is_some()
    }

    pub(super) fn validate(&self, design: &DesignOptions) -> Result<()> {
        positive("--samples", self.count)?;
        let stimulus = [("--samples", self.count.is_some()), ("--seed", self.seed.is_some())];
        excludes(("--input", !design.input.is_empty()), &stimulus)
    }
}

impl RunRequest {
    /// A run of the design at `path`, with no flags.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { design: DesignOptions::new(path), ..Self::default() }
    }

    pub(super) fn validate(&self) -> Result<()> {
        check_window(&self.window, self.vcd.is_some())?;
        within("--threads", self.threads, THREADS)?;
        self.samples.validate(&self.design)
    }
}
