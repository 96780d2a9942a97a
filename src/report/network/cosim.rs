//! The part of a report that tells of a co-simulation.

use std::fmt;

use serde::Serialize;

use super::{Figures, NetworkReport};
use crate::cosim::{Built, Counted, Difference, Tally};
use crate::error::counted;
use crate::hls::Timing;
use crate::hls::plan::Plan;

#[derive(Debug, Serialize)]
struct Estimate {
    timing: &'static str,
    latency: u64,
    interval: u64,
}

#[derive(Debug, Serialize)]
pub(super) struct CosimReport {
    /// `rtl`, `vendor_rtl` or `csim`.
    witness: &'static str,
    values: u64,
    mismatches: u64,
    equal_bits: bool,
    /// Null for the C simulation.
    equal_cycles: Option<bool>,
    first_difference: Option<Difference>,
    /// The latency to `ap_done`.
    done_latency: Option<u64>,
    /// What the simulation gave.
    estimate: Estimate,
    cached: bool,
    build_seconds: f64,
    run_seconds: f64,
}

impl NetworkReport {
    pub fn add_cosim(
        &mut self,
        plan: &Plan,
        witness: &'static str,
        tally: &Tally,
        count: Option<Counted>,
        (built, run_seconds): (&Built, f64),
    ) {
        let estimate = Estimate { timing: self.timing, latency: self.figures.latency, interval: self.figures.interval };
        (self.samples, self.cycles) = (tally.samples, tally.cycles);
        if let Some(Counted { latency, interval, .. }) = count {
            (self.timing, self.figures) =
                ("rtl", Figures::new(plan, &Timing { latency, interval, stage_cycles: Vec::new() }));
        }
        self.cosim = Some(CosimReport {
            witness,
            values: tally.values,
            mismatches: tally.mismatches,
            equal_bits: !tally.bits_differ && tally.hang.is_none(),
            equal_cycles: (witness != "csim").then_some(!tally.cycles_differ && tally.hang.is_none()),
            first_difference: tally.first.clone(),
            done_latency: count.and_then(|count| count.done),
            estimate,
            cached: built.seconds.is_none(),
            build_seconds: built.seconds.unwrap_or_default(),
            run_seconds,
        });
    }

    pub(super) fn write_cosim(&self, f: &mut fmt::Formatter<'_>, cosim: &CosimReport) -> fmt::Result {
        let samples = counted(self.samples, "sample");
        let run = if cosim.witness == "csim" {
            format!("{samples} in the C simulation")
        } else {
            format!("{samples} in {} in Verilator", counted(self.cycles, "cycle"))
        };
        let build =
            if cosim.cached { "the build was cached".into() } else { format!("built in {:.1} s", cosim.build_seconds) };
        writeln!(f, "cosim     {run}, {:.2} s; {build}", cosim.run_seconds)?;
        match cosim.mismatches {
            0 if cosim.first_difference.is_none() && !cosim.equal_bits => {
                writeln!(f, "values    the {} outputs that came are equal in bits", cosim.values)?
            }
            0 => writeln!(f, "values    all {} outputs are equal in bits", cosim.values)?,
            mismatches => writeln!(f, "values    {mismatches} of {} outputs differ", cosim.values)?,
        }
        match cosim.equal_cycles {
            Some(true) => writeln!(f, "cycles    every one is that of the simulation"),
            Some(false) => writeln!(f, "cycles    not those of the simulation"),
            None => Ok(()),
        }
    }
}
