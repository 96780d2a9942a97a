//! What the reports on a graph and on an MLIR design share.

use std::fmt;

use serde::Serialize;

use super::table::table;
use super::units::{count, grouped, time};
use crate::aie::device::Device;
use crate::aie::dispatch::Dispatches;
use crate::aie::lower::KernelUse;
use crate::cosim::array::Outcome;
use crate::sim::TimingSource;
use crate::verify::TensorComparison;

#[derive(Debug, Serialize)]
pub(crate) struct Totals {
    pub timing: TimingSource,
    pub clock_mhz: f64,
    /// The array's cycles at that clock.
    array_us: Option<f64>,
    /// What the driver adds if it submits each design on its own, and if it submits whole graphs.
    dispatch_us: f64,
    whole_graph_dispatch_us: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    cosim: Option<ArrayCosimReport>,
}

impl Totals {
    pub(super) fn new(device: Device, clock_mhz: Option<f64>, dispatches: Dispatches, graphs: u64) -> Self {
        let clock_mhz = clock_mhz.unwrap_or(device.clock_mhz());
        let dispatch_us = dispatches.one_by_one_us(device);
        let whole_graph_dispatch_us = dispatches.together_us(device, graphs);
        Self {
            timing: TimingSource::Model,
            clock_mhz,
            array_us: None,
            dispatch_us,
            whole_graph_dispatch_us,
            cosim: None,
        }
    }

    /// A sequence loads all its devices within one submission.
    pub(super) fn in_one_submission(self) -> Self {
        Self { dispatch_us: self.whole_graph_dispatch_us, ..self }
    }

    pub(super) fn set_cycles(&mut self, cycles: u64) {
        self.array_us = Some(cycles as f64 / self.clock_mhz);
    }

    /// How often a second all of it can run, with a submission for each design and with one for each graph.
    pub(super) fn rates(&self) -> Option<[f64; 2]> {
        let array_us = self.array_us.filter(|&array_us| array_us > 0.0)?;
        Some([self.dispatch_us, self.whole_graph_dispatch_us].map(|dispatch_us| 1e6 / (array_us + dispatch_us)))
    }

    /// The cycles are those of the Verilog only if all are equal.
    pub fn add_cosim(&mut self, mut cosim: ArrayCosimReport) {
        if self.array_us.is_none() {
            cosim.cycles = None;
        } else if cosim.equal_cycles && cosim.designs > 0 {
            self.timing = TimingSource::Rtl;
        }
        self.cosim = Some(cosim);
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { timing, clock_mhz, array_us, dispatch_us, whole_graph_dispatch_us, cosim } = self;
        let Some(array_us) = array_us else { return cosim.iter().try_for_each(|cosim| cosim.fmt(f)) };
        let [array, dispatch, together] =
            [array_us, dispatch_us, whole_graph_dispatch_us].map(|microseconds| time(microseconds * 1e3));
        writeln!(f, "time      {array} on the array at {clock_mhz} MHz, and about {dispatch} of dispatch")?;
        if together != dispatch {
            writeln!(
                f,
                "dispatch  that is with a submission for each design; one for each graph takes about {together}"
            )?;
        }
        let meaning = match timing {
            TimingSource::Model => "an estimate of the silicon",
            TimingSource::Report => "an estimate of the silicon, with the kernels' cycles as given",
            TimingSource::Rtl => "counted in Verilator; still an estimate of the silicon",
        };
        writeln!(f, "timing    {timing}: {meaning}")?;
        cosim.iter().try_for_each(|cosim| cosim.fmt(f))
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct ArrayCosimReport {
    witness: &'static str,
    designs: usize,
    /// The acquires, releases and steps of the host, and the bytes of the host's buffers, that were compared.
    events: usize,
    bytes: usize,
    equal_bits: bool,
    equal_cycles: bool,
    /// As counted in Verilator. Null if a design did not end there.
    cycles: Option<u64>,
    cached: bool,
    build_seconds: f64,
    run_seconds: f64,
}

impl Default for ArrayCosimReport {
    fn default() -> Self {
        Self {
            witness: "rtl",
            designs: 0,
            events: 0,
            bytes: 0,
            equal_bits: true,
            equal_cycles: true,
            cycles: Some(0),
            cached: true,
            build_seconds: 0.0,
            run_seconds: 0.0,
        }
    }
}

impl ArrayCosimReport {
    pub fn add(&mut self, outcome: &Outcome) {
        self.designs += 1;
        self.events += outcome.events;
        self.bytes += outcome.bytes;
        self.equal_bits &= outcome.other_byte.is_none();
        self.equal_cycles &= outcome.other_cycle.is_none();
        self.cycles = self.cycles.zip(outcome.cycles).map(|(before, added)| before + added);
        self.cached &= outcome.build_seconds.is_none();
        self.build_seconds += outcome.build_seconds.unwrap_or(0.0);
        self.run_seconds += outcome.run_seconds;
    }
}

impl fmt::Display for ArrayCosimReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let build =
            if self.cached { "the build was cached".into() } else { format!("built in {:.1} s", self.build_seconds) };
        let [bits, cycles] =
            [self.equal_bits, self.equal_cycles].map(|are_equal| if are_equal { "all" } else { "not all" });
        writeln!(f, "cosim     {} in Verilator, {:.2} s; {build}", count(self.designs, "design"), self.run_seconds)?;
        writeln!(
            f,
            "values    of {} bytes in the host's buffers, {bits} that are known are equal",
            grouped(self.bytes)
        )?;
        writeln!(
            f,
            "events    of {} acquires, releases and steps of the host, {cycles} are on the simulation's cycle",
            grouped(self.events)
        )
    }
}

#[derive(Debug, Serialize)]
pub(super) struct KernelReport {
    pub name: String,
    /// Null for an opaque kernel that was given none.
    pub cycles: Option<u64>,
    pub source: String,
}

impl From<&KernelUse> for KernelReport {
    fn from(KernelUse { name, cycles, source }: &KernelUse) -> Self {
        Self { name: name.clone(), cycles: Some(*cycles), source: source.to_string() }
    }
}

pub(super) const SHOWN: usize = 6;

/// The first of `len` values.
pub(super) fn preview(values: &[f64], len: usize, are_integers: bool) -> String {
    let show = |&value: &f64| if are_integers { value.to_string() } else { format!("{:?}", value as f32) };
    values.iter().take(SHOWN).map(show).chain((len > SHOWN).then(|| "...".into())).collect::<Vec<_>>().join(" ")
}

/// Each output has its name, its type and its preview.
pub(super) fn output_table(outputs: impl Iterator<Item = [String; 3]>, comparisons: &[TensorComparison]) -> String {
    let against = |name: &str| match comparisons.iter().find(|comparison| comparison.name == name) {
        Some(comparison) if comparison.equal_bits => "equal in bits".into(),
        Some(comparison) => format!("NMSE {:.1e}", comparison.nmse.unwrap_or(f64::INFINITY)),
        None => "not compared".into(),
    };
    let row = |[name, element, preview]: [String; 3]| {
        let against = (!comparisons.is_empty()).then(|| against(&name));
        [name, element].into_iter().chain(against).chain([preview]).collect()
    };
    let headings = if comparisons.is_empty() {
        &["output", "type", "values"][..]
    } else {
        &["output", "type", "against expected", "values"]
    };
    table(headings, 4, outputs.map(row))
}
