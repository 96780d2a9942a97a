//! Witnesses from outside: Verilog in Verilator, and the C simulation of emitted C++.

pub(crate) mod array;
mod bench;
mod comparison;
pub(crate) mod csim;
mod interface;
mod session;
#[cfg(test)]
mod tests;
mod verilator;
mod verilog;
mod waveform;

use std::ops::Range;

pub(crate) use comparison::{Difference, EventKind, Tally};
pub(crate) use session::{Counted, FifoPeak, Traffic};
pub(crate) use verilog::Verilog;

use crate::error::Result;
use crate::hls::Timing;
use crate::hls::plan::Plan;
use crate::io::tools::Built;
use crate::io::{PendingFile, Values};

/// Verilog that is built, and ready to run beside the simulation of a plan.
pub(crate) struct Rig<'a> {
    plan: &'a Plan,
    verilog: &'a Verilog,
    bench: bench::Bench,
    pub built: Built,
    /// The cycles that the plan's own simulation gives.
    timing: &'a Timing,
    /// `--max-cycles`.
    limit: Option<u64>,
}

/// What the Verilog did with some samples.
pub(crate) struct Session<'a> {
    rig: &'a Rig<'a>,
    /// In chunks, with the values of each port.
    inputs: &'a [Vec<Values>],
    traffic: Traffic,
    events: std::path::PathBuf,
    _scratch: crate::io::leftovers::Scratch,
    /// The most words that each of the bench's FIFOs held.
    peaks: Vec<usize>,
    pub seconds: f64,
}

impl<'a> Rig<'a> {
    /// `announce` is called before a build that is not in the cache.
    pub fn build(
        plan: &'a Plan,
        timing: &'a Timing,
        verilog: &'a Verilog,
        traffic: Traffic,
        limit: Option<u64>,
        announce: impl FnOnce(),
    ) -> Result<Self> {
        let bench = bench::Bench::new(plan, verilog, traffic.stall > 0)?;
        let built = verilator::build(verilog, &bench.text, announce)?;
        Ok(Self { plan, verilog, bench, built, timing, limit })
    }
}

impl Session<'_> {
    /// Writes both sides of some samples, and returns those that it shows.
    pub fn write_waveform(&self, window: Range<u64>, file: &mut PendingFile) -> Result<Range<u64>> {
        waveform::write(self, window, file)
    }
}
