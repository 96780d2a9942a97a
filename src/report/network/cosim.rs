//! The part of a report that tells of a co-simulation.

use std::fmt::{self, Write};

use serde::Serialize;

use super::{Figures, NetworkReport};
use crate::cosim::{Counted, Difference, FifoPeak, Tally};
use crate::hls::Timing;
use crate::hls::plan::Plan;
use crate::io::tools::Built;
use crate::report::table::table;
use crate::report::units::{count, grouped};
use crate::sim::TimingSource;

/// What the simulation was compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Witness {
    Rtl,
    VendorRtl,
    Csim,
}

#[derive(Debug, Serialize)]
struct Estimate {
    timing: TimingSource,
    latency: u64,
    interval: u64,
}

#[derive(Debug, Serialize)]
pub(super) struct CosimReport {
    witness: Witness,
    values: u64,
    mismatches: u64,
    equal_bits: bool,
    /// Null for the C simulation.
    equal_cycles: Option<bool>,
    first_difference: Option<Difference>,
    /// The latency to `ap_done`.
    done_latency: Option<u64>,
    /// Empty unless the witness is a vendor's streaming Verilog.
    fifos: Vec<FifoPeak>,
    /// What the simulation gave.
    estimate: Option<Estimate>,
    cached: bool,
    build_seconds: f64,
    run_seconds: f64,
}

impl CosimReport {
    pub fn peak_table(&self) -> Option<String> {
        let row = |fifo: &FifoPeak| {
            let simulated = fifo.simulation.map_or("-".into(), grouped);
            vec![fifo.name.clone(), grouped(fifo.depth), simulated, grouped(fifo.witness)]
        };
        let headings = ["stream", "depth", "simulated peak", "peak in the Verilog"];
        (!self.fifos.is_empty()).then(|| table(&headings, 1, self.fifos.iter().map(row)))
    }
}

impl NetworkReport {
    pub fn add_cosim(
        &mut self,
        plan: &Plan,
        witness: Witness,
        tally: &Tally,
        counted: Option<&Counted>,
        built: &Built,
        run_seconds: f64,
    ) {
        let estimate = self.figures.as_ref().map(|&Figures { latency, interval, .. }| Estimate {
            timing: self.timing,
            latency,
            interval,
        });
        self.samples = tally.samples;
        self.cycles = Some(tally.cycles);
        if let Some(&Counted { latency, interval, .. }) = counted {
            self.timing = TimingSource::Rtl;
            self.figures = Some(Figures::new(plan, &Timing { latency, interval, stage_cycles: Vec::new() }));
        }
        self.cosim = Some(CosimReport {
            witness,
            values: tally.values,
            mismatches: tally.mismatches,
            equal_bits: !tally.bits_differ && tally.hang.is_none(),
            equal_cycles: (witness != Witness::Csim).then_some(!tally.cycles_differ && tally.hang.is_none()),
            first_difference: tally.first.clone(),
            done_latency: counted.and_then(|counted| counted.done),
            fifos: counted.map_or(Vec::new(), |counted| counted.fifos.clone()),
            estimate,
            cached: built.seconds.is_none(),
            build_seconds: built.seconds.unwrap_or_default(),
            run_seconds,
        });
    }

    pub(super) fn write_cosim(&self, text: &mut String, cosim: &CosimReport) -> fmt::Result {
        let samples = count(self.samples, "sample");
        let run = if cosim.witness == Witness::Csim {
            format!("{samples} in the C simulation")
        } else {
            format!("{samples} in {} in Verilator", count(self.cycles.unwrap_or(0), "cycle"))
        };
        let build =
            if cosim.cached { "the build was cached".into() } else { format!("built in {:.1} s", cosim.build_seconds) };
        writeln!(text, "cosim     {run}, {:.2} s; {build}", cosim.run_seconds)?;
        match cosim.mismatches {
            0 if cosim.first_difference.is_none() && !cosim.equal_bits => {
                writeln!(text, "values    the {} outputs that came are equal in bits", grouped(cosim.values))?
            }
            0 => writeln!(text, "values    all {} outputs are equal in bits", grouped(cosim.values))?,
            mismatches => {
                writeln!(text, "values    {} of {} outputs differ", grouped(mismatches), grouped(cosim.values))?
            }
        }
        match cosim.equal_cycles {
            Some(true) => writeln!(text, "cycles    every one is that of the simulation"),
            Some(false) => writeln!(text, "cycles    not those of the simulation"),
            None => Ok(()),
        }
    }
}
