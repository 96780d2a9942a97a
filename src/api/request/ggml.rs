//! The request to run a GGML program with the simulated NPU as its device.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::run::Engine;
use crate::choice::Choice;
use crate::num::modes::{CoreRounding, F16Mode};

/// The request of [`ggml`](crate::api::ggml).
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct GgmlRequest {
    /// The device to simulate
    #[arg(long, value_enum, default_value = "npu2")]
    pub npu: Npu,
    /// Write the report as JSON
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
    /// Write the report as a page
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Write each distinct graph and its tensors to this folder, which must be empty or new
    #[arg(long, value_name = "DIR")]
    pub capture: Option<PathBuf>,
    /// Also compute each node in f32, and report its error
    #[arg(long)]
    pub errors: bool,
    /// How to compute; both give the same bits and cycles
    #[arg(long, value_enum, default_value = "fast")]
    pub engine: Engine,
    /// How the cores round: even (the default), floor (the hardware's default) or another mode
    #[arg(long, value_name = "MODE", value_parser = CoreRounding::parse)]
    pub rounding: Option<CoreRounding>,
    /// How the cores compute f16: exact (the default), as GGML does, or bf16, as ggml-hsa does
    #[arg(long, value_name = "MODE", value_parser = F16Mode::parse)]
    pub f16: Option<F16Mode>,
    /// Multiply matrices of bf16 and f16 through BFP16, which is faster and less precise (npu2 only)
    #[arg(long)]
    pub bfp16: bool,
    /// Give each node designs of its own, as ggml-hsa does, and fuse no elementwise node into the one before it
    #[arg(long)]
    pub no_fusion: bool,
    /// The program and its arguments
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

/// One of AMD's NPUs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Npu {
    /// Phoenix and Hawk Point
    Npu1,
    /// Strix and Krackan
    #[default]
    Npu2,
}

impl GgmlRequest {
    /// A run of a program with its arguments, and no flags.
    pub fn new(command: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self { command: command.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}
