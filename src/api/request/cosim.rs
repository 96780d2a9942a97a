//! The request to co-simulate a design.

use std::ops::Range;
use std::path::PathBuf;

use clap::Args;

use super::check::Claims;
use super::design::DesignOptions;
use super::flag_values::window;
use super::ranges::{check_window, excludes, positive, requires};
use super::run::SampleOptions;
use crate::error::Result;

/// The request of [`cosim`](crate::api::cosim).
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct CosimRequest {
    /// Run this Verilog, from `emit` or from Vitis or Vivado HLS, in place of freshly emitted RTL
    #[arg(long, value_name = "DIR")]
    pub rtl: Option<PathBuf>,
    /// Run the C simulation of the emitted HLS project in place of Verilog; it has bits but no cycles
    #[arg(long)]
    pub csim: bool,
    /// The folder of ap_fixed.h (default: the project's, else that of an installed hls4ml)
    #[arg(long, value_name = "DIR")]
    pub ap_types: Option<PathBuf>,
    /// Offer each input up to N cycles late
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub input_gaps: u32,
    /// Offer an input at most every N cycles
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub input_interval: u32,
    /// Keep each output waiting for up to N cycles
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub back_pressure: u32,
    /// The seed of the gaps and the back-pressure
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub stall_seed: u64,
    /// End the run at this cycle (default: long after the last output)
    #[arg(long, value_name = "N")]
    pub max_cycles: Option<u64>,
    /// Stop Verilator, a compiler or a built model that takes longer than this (default: 3600)
    #[arg(long, value_name = "SECONDS")]
    pub timeout: Option<u32>,
    /// Write both sides as a waveform: FST if the name ends in .fst, else VCD
    #[arg(long, value_name = "FILE")]
    pub vcd: Option<PathBuf>,
    /// The samples in the waveform, as for `run` (default: 16, around the first difference)
    #[arg(long, value_name = "N|A..B", value_parser = window)]
    pub window: Option<Range<u64>>,
    /// The most cycles, as Verilator counts them.
    #[command(flatten)]
    pub claims: Claims,
    /// The encoding of the samples, and any stimulus.
    #[command(flatten)]
    pub samples: SampleOptions,
    /// The design and its inputs.
    #[command(flatten)]
    pub design: DesignOptions,
}

impl CosimRequest {
    /// A co-simulation of the design at `path`, with no flags.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { design: DesignOptions::new(path), ..Self::default() }
    }

    /// The flags on how a network's Verilog is driven, each with whether it is given.
    pub(crate) fn driving_flags(&self) -> [(&'static str, bool); 5] {
        [
            ("--input-gaps", self.input_gaps > 0),
            ("--input-interval", self.input_interval > 0),
            ("--back-pressure", self.back_pressure > 0),
            ("--stall-seed", self.stall_seed > 0),
            ("--max-cycles", self.max_cycles.is_some()),
        ]
    }

    pub(super) fn validate(&self) -> Result<()> {
        let csim = ("--csim", self.csim);
        let need_verilog = [
            ("--rtl", self.rtl.is_some()),
            ("--max-latency", self.claims.max_latency.is_some()),
            ("--max-interval", self.claims.max_interval.is_some()),
            ("--vcd", self.vcd.is_some()),
        ];
        excludes(csim, &need_verilog)?;
        excludes(csim, &self.driving_flags())?;
        requires(("--ap-types", self.ap_types.is_some()), csim)?;
        positive("--max-cycles", self.max_cycles)?;
        positive("--timeout", self.timeout.map(u64::from))?;
        check_window(&self.window, self.vcd.is_some())?;
        self.samples.validate(&self.design)
    }
}
