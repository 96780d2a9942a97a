//! The report on a GGML program that ran with the simulated NPU as its device.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::ops::AddAssign;

use serde::{Serialize, Serializer};

use super::array::Totals;
use super::table::table;
use super::units::{count, grouped, of_roofline};
use super::{Detail, Text};
use crate::aie::device::Device;
use crate::aie::dispatch::Dispatches;
use crate::choice::Choice;
use crate::words::number;

/// The rows of a table of nodes in the brief text.
const BRIEF_ROWS: usize = 8;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Spent {
    /// The nodes that ran.
    pub calls: u64,
    pub cycles: u64,
    pub roofline_cycles: u64,
    #[serde(serialize_with = "count_designs")]
    pub dispatches: Dispatches,
}

fn count_designs<S: Serializer>(dispatches: &Dispatches, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(dispatches.designs)
}

/// All batches of several tokens, or all of one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Batches {
    pub spent: Spent,
    pub tokens: u64,
    pub graphs: u64,
}

impl AddAssign for Spent {
    fn add_assign(&mut self, more: Self) {
        self.calls += more.calls;
        self.cycles += more.cycles;
        self.roofline_cycles += more.roofline_cycles;
        self.dispatches += more.dispatches;
    }
}

impl Spent {
    pub fn repeated(self, count: u64) -> Self {
        let Self { calls, cycles, roofline_cycles, dispatches } = self;
        Self {
            calls: count * calls,
            cycles: count * cycles,
            roofline_cycles: count * roofline_cycles,
            dispatches: dispatches.times(count),
        }
    }

    /// The microseconds on the array, and those of dispatch.
    fn times(self, device: Device) -> [f64; 2] {
        [self.cycles as f64 / device.clock_mhz(), self.dispatches.one_by_one_us(device)]
    }
}

/// Where a part's time goes.
#[derive(Debug, Default, Serialize)]
struct Times {
    array_us: f64,
    dispatch_us: f64,
    /// Of the whole run's time.
    share: f64,
}

#[derive(Debug, Serialize)]
struct Phase {
    tokens: u64,
    /// With a submission for each design, and with one for each graph.
    tokens_per_second: f64,
    whole_graph_tokens_per_second: f64,
    #[serde(flatten)]
    spent: Spent,
    #[serde(flatten)]
    times: Times,
}

#[derive(Debug, Serialize)]
struct OperatorRow {
    op: String,
    /// That of the shapes which take most of its time.
    bound: String,
    #[serde(flatten)]
    spent: Spent,
    #[serde(flatten)]
    times: Times,
}

#[derive(Debug, Serialize)]
pub(crate) struct ShapeRow {
    op: String,
    shape: String,
    /// `compute`, `data movement` or `dispatch`, or `fused` where the node before it does its work.
    bound: String,
    cores: usize,
    kernels: Vec<String>,
    #[serde(flatten)]
    pub spent: Spent,
    #[serde(flatten)]
    times: Times,
}

impl ShapeRow {
    pub fn new(op: &str, shape: &str, bound: &str, cores: usize, kernels: &[String]) -> Self {
        let (spent, times) = Default::default();
        Self { op: op.into(), shape: shape.into(), bound: bound.into(), cores, kernels: kernels.into(), spent, times }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct NodeRow {
    name: String,
    op: String,
    #[serde(flatten)]
    spent: Spent,
    /// Against the same node in f32, over all its runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    nmse: Option<f64>,
    #[serde(skip)]
    squared_sums: [f64; 2],
}

impl NodeRow {
    pub fn new(name: &str, op: &str) -> Self {
        Self { name: name.into(), op: op.into(), spent: Spent::default(), nmse: None, squared_sums: [0.0; 2] }
    }

    /// `squared_sums` are those of the errors and of the values in f32.
    pub fn add(&mut self, spent: Spent, squared_sums: Option<[f64; 2]>) {
        self.spent += spent;
        if let Some([errors, values]) = squared_sums {
            self.squared_sums = [self.squared_sums[0] + errors, self.squared_sums[1] + values];
            self.nmse = Some(self.squared_sums[0] / self.squared_sums[1].max(f32::MIN_POSITIVE.into()));
        }
    }
}

/// Nodes that the program offered, and the array could not take.
#[derive(Debug, Serialize)]
pub(crate) struct Declined {
    pub op: String,
    pub reason: String,
    pub example: String,
    /// The distinct shapes that were declined for this reason.
    pub shapes: u64,
}

#[derive(Debug, Serialize)]
pub(crate) struct ProgramReport {
    device: &'static str,
    exit_status: u8,
    graphs: u64,
    #[serde(flatten)]
    spent: Spent,
    #[serde(flatten)]
    totals: Totals,
    dispatch_share: f64,
    /// Batches of several tokens, and of one. Each is null if there was none.
    prefill: Option<Phase>,
    decoding: Option<Phase>,
    /// These two start with the slowest.
    operators: Vec<OperatorRow>,
    shapes: Vec<ShapeRow>,
    nodes: Vec<NodeRow>,
    declined: Vec<Declined>,
}

fn slowest_first(times: &Times) -> Reverse<u64> {
    // The bits of a float from 0 up rise with its value.
    Reverse(times.share.to_bits())
}

fn operators(shapes: &[ShapeRow], times: impl Fn(Spent) -> Times) -> Vec<OperatorRow> {
    let mut by_operator = BTreeMap::<_, (Spent, BTreeMap<_, f64>)>::new();
    for shape in shapes {
        let (spent, shares) = by_operator.entry(&shape.op).or_default();
        *spent += shape.spent;
        *shares.entry(&shape.bound).or_default() += shape.times.share;
    }
    let mut rows = Vec::new();
    for (op, (spent, shares)) in by_operator {
        let largest = shares.into_iter().max_by(|one, other| one.1.total_cmp(&other.1));
        let bound = largest.map(|(bound, _)| bound.clone()).unwrap_or_default();
        rows.push(OperatorRow { op: op.clone(), bound, spent, times: times(spent) });
    }
    rows.sort_by_key(|row| slowest_first(&row.times));
    rows
}

impl ProgramReport {
    pub fn new(
        device: Device,
        (exit_status, graphs): (u8, u64),
        phases: [Batches; 2],
        mut shapes: Vec<ShapeRow>,
        nodes: Vec<NodeRow>,
        declined: Vec<Declined>,
    ) -> Self {
        let mut spent = Spent::default();
        shapes.iter().for_each(|shape| spent += shape.spent);
        let whole_us = spent.times(device).iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let times = |spent: Spent| {
            let [array_us, dispatch_us] = spent.times(device);
            Times { array_us, dispatch_us, share: (array_us + dispatch_us) / whole_us }
        };
        for shape in &mut shapes {
            shape.times = times(shape.spent);
            if shape.times.dispatch_us > shape.times.array_us {
                shape.bound = "dispatch".into();
            }
        }
        shapes.sort_by_key(|shape| slowest_first(&shape.times));
        let [prefill, decoding] = phases.map(|Batches { spent, tokens, graphs }| {
            let [array_us, dispatch_us] = spent.times(device);
            let rate = |dispatch_us: f64| tokens as f64 * 1e6 / (array_us + dispatch_us);
            (tokens > 0).then(|| Phase {
                tokens,
                tokens_per_second: rate(dispatch_us),
                whole_graph_tokens_per_second: rate(spent.dispatches.together_us(device, graphs)),
                spent,
                times: times(spent),
            })
        });
        let mut totals = Totals::new(device, None, spent.dispatches, graphs);
        totals.set_cycles(spent.cycles);
        let dispatch_share = times(spent).dispatch_us / whole_us;
        let operators = operators(&shapes, times);
        let device = device.name();
        Self {
            device,
            exit_status,
            graphs,
            spent,
            totals,
            dispatch_share,
            prefill,
            decoding,
            operators,
            shapes,
            nodes,
            declined,
        }
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

impl Text for ProgramReport {
    fn write_figures(&self, text: &mut String) -> fmt::Result {
        if self.graphs == 0 {
            return Ok(());
        }
        writeln!(
            text,
            "device    {}: {} in {}",
            self.device,
            count(self.spent.calls, "node"),
            count(self.graphs, "graph")
        )?;
        writeln!(
            text,
            "cycles    {} on the array; dispatch takes {} of the time",
            grouped(self.spent.cycles),
            percent(self.dispatch_share)
        )?;
        for (label, phase) in [("prefill", &self.prefill), ("decoding", &self.decoding)] {
            if let Some(Phase { tokens, tokens_per_second, whole_graph_tokens_per_second: together, .. }) = phase {
                let rates =
                    format!("{tokens_per_second:.1} a second, or {together:.1} with a submission for each graph");
                writeln!(text, "{label:<10}{}, at {rates}", count(tokens, "token"))?;
            }
        }
        if self.prefill.is_some() || self.decoding.is_some() {
            writeln!(text, "          these rates count no time for what the program keeps on the CPU")?;
        }
        write!(text, "{}", self.totals)?;
        if self.declined.is_empty() {
            writeln!(text, "declined  nothing: the array took every node that the program offered")?;
        }
        Ok(())
    }

    fn tables(&self, detail: Detail) -> Vec<String> {
        let most = if detail == Detail::Verbose { usize::MAX } else { BRIEF_ROWS };
        let figures = |spent: Spent, times: &Times| {
            [
                grouped(spent.calls),
                grouped(spent.cycles),
                of_roofline(spent.roofline_cycles, spent.cycles),
                percent(times.share),
            ]
        };
        let operators = self
            .operators
            .iter()
            .map(|row| [&[row.op.clone(), row.bound.clone()][..], &figures(row.spent, &row.times)].concat());
        let shapes = self.shapes.iter().map(|row| {
            [&[row.op.clone(), row.shape.clone(), row.bound.clone()][..], &figures(row.spent, &row.times)].concat()
        });
        let mut errors: Vec<_> = self.nodes.iter().filter_map(|node| Some((node, node.nmse?))).collect();
        errors.sort_by(|one, other| other.1.total_cmp(&one.1));
        let errors = errors.into_iter().map(|(node, nmse)| vec![node.name.clone(), node.op.clone(), number(nmse)]);
        let declined = self.declined.iter().map(|row| vec![row.op.clone(), row.reason.clone(), grouped(row.shapes)]);
        vec![
            table(&["operator", "bound by", "nodes", "cycles", "of roofline", "time"], 2, operators),
            table(
                &["operator", "shape", "bound by", "nodes", "cycles", "of roofline", "time"],
                3,
                shapes.take(if detail == Detail::Verbose { most } else { 0 }),
            ),
            table(&["node", "operator", "NMSE against f32"], 2, errors.take(most)),
            table(&["left to the CPU", "because", "shapes"], 2, declined.take(most)),
        ]
    }
}
