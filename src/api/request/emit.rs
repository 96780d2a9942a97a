//! The request to write a design as source code.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::design::DesignOptions;
use super::run::SampleOptions;

/// The request of [`emit`](crate::api::emit).
#[derive(Args, Clone, Debug)]
#[non_exhaustive]
pub struct EmitRequest {
    /// What to write
    #[arg(long, value_enum)]
    pub to: Language,
    /// The folder. Files in it that bitbeat did not write are never replaced
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// The samples of the test bench.
    #[command(flatten)]
    pub samples: SampleOptions,
    /// The design.
    #[command(flatten)]
    pub design: DesignOptions,
}

/// What a design can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Language {
    /// A Vitis HLS project, with a test bench of the samples
    Hls,
    /// Verilog: of a network, or of the data movement on the array
    Rtl,
    /// For each node of a graph: an MLIR-AIE design, its kernel and a build script
    Mlir,
    /// The same, with the design in IRON's Python
    Iron,
}

impl EmitRequest {
    /// Writes the design at `path` into the folder `out`, with no other flags.
    pub fn new(path: impl Into<PathBuf>, to: Language, out: impl Into<PathBuf>) -> Self {
        Self { to, out: out.into(), samples: SampleOptions::default(), design: DesignOptions::new(path) }
    }
}
