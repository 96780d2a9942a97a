//! The report on a GGML graph.

use std::fmt;

use serde::Serialize;

use super::array::{KernelReport, SHOWN, Totals, preview, write_outputs};
use super::table::Table;
use crate::aie::array::Modes;
use crate::aie::emit::Entry;
use crate::aie::execute::{DesignRun, Execution};
use crate::aie::graph::{Graph, Node};
use crate::aie::op::Kind;
use crate::choice::Choice;
use crate::error::counted;
use crate::num::tensor::{Tensor, trimmed};
use crate::verify::TensorComparison;

#[derive(Debug, Serialize)]
pub(crate) struct GraphReport {
    device: &'static str,
    rounding: &'static str,
    saturation: &'static str,
    samples: u64,
    cycles: u64,
    /// Nodes run one after another, so both equal `cycles`.
    latency: u64,
    interval: u64,
    #[serde(flatten)]
    pub totals: Totals,
    nodes: Vec<NodeReport>,
    /// Lowering leaves none.
    host_work: [String; 0],
    outputs: Vec<OutputReport>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub comparisons: Vec<TensorComparison>,
    /// From `emit`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub designs: Vec<Entry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<String>,
}

#[derive(Debug, Serialize)]
struct NodeReport {
    name: String,
    op: String,
    #[serde(rename = "type")]
    element: &'static str,
    ne: [usize; 4],
    cycles: u64,
    /// `None` for a view.
    bound: Option<&'static str>,
    /// Each of these is the most of any design.
    cores: usize,
    columns: usize,
    core_bytes: usize,
    memory_tile_bytes: usize,
    lost_precision: u64,
    lost_range: u64,
    overflows: u64,
    /// Against a run in f32.
    #[serde(skip_serializing_if = "Option::is_none")]
    nmse: Option<f64>,
    designs: Vec<DesignReport>,
}

#[derive(Debug, Serialize)]
struct DesignReport {
    cycles: u64,
    compute_cycles: u64,
    movement_cycles: u64,
    cores: usize,
    tile: Vec<usize>,
    descriptors: usize,
    kernels: Vec<KernelReport>,
}

#[derive(Debug, Serialize)]
struct OutputReport {
    name: String,
    #[serde(rename = "type")]
    element: &'static str,
    ne: [usize; 4],
    /// Of an output that has just one.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
    #[serde(skip)]
    preview: String,
}

impl NodeReport {
    fn new(node: &Node, designs: &[DesignRun]) -> Self {
        let most = |of: fn(&DesignRun) -> usize| designs.iter().map(of).max().unwrap_or(0);
        let longest = designs.iter().map(|design| &design.run).max_by_key(|run| run.cycles);
        let losses = DesignRun::losses(designs);
        let design = |design: &DesignRun| DesignReport {
            cycles: design.run.cycles,
            compute_cycles: design.run.compute_cycles,
            movement_cycles: design.run.movement_cycles,
            cores: design.cores,
            tile: design.extents.clone(),
            descriptors: design.descriptors,
            kernels: design.kernels.iter().map(KernelReport::from).collect(),
        };
        Self {
            name: node.name.clone(),
            op: node.op.clone(),
            element: node.result.element.name(),
            ne: node.result.ne,
            cycles: designs.iter().map(|design| design.run.cycles).sum(),
            bound: longest
                .map(|run| if run.compute_cycles >= run.movement_cycles { "compute" } else { "data movement" }),
            cores: most(|design| design.cores),
            columns: most(|design| design.columns),
            core_bytes: most(|design| design.usage.core_bytes),
            memory_tile_bytes: most(|design| design.usage.memory_tile_bytes),
            lost_precision: losses.precision,
            lost_range: losses.range,
            overflows: losses.overflow,
            nmse: None,
            designs: designs.iter().map(design).collect(),
        }
    }

    fn row(&self) -> Vec<String> {
        let kernels: Vec<_> =
            self.designs.iter().flat_map(|design| &design.kernels).map(|kernel| kernel.name.as_str()).collect();
        let kib = |bytes: usize| format!("{:.1}", bytes as f64 / 1024.0);
        let result = format!("{} {:?}", self.element, trimmed(&self.ne));
        let text =
            [self.name.clone(), self.op.clone(), result, kernels.join(" "), self.bound.unwrap_or_default().into()];
        let numbers = [
            self.columns.to_string(),
            self.cores.to_string(),
            kib(self.core_bytes),
            kib(self.memory_tile_bytes),
            self.cycles.to_string(),
        ];
        text.into_iter().chain(numbers.into_iter().filter(|_| self.bound.is_some())).collect()
    }
}

impl OutputReport {
    fn new(tensor: &Tensor, graph: &Graph) -> Self {
        let (element, ne) = (tensor.element(), tensor.shape());
        let values = element.decode_all(&tensor.bytes()[..tensor.bytes().len().min(SHOWN * element.unit_bytes())]);
        let mut preview = preview(&values, ne.iter().product(), element.is_integer());
        if let Some(node) = graph.nodes.iter().find(|node| node.name == tensor.name() && node.kind == Kind::Count) {
            let compared = node.sources[0].len();
            preview += &format!(" of {compared} ({:.2}%)", 100.0 * values[0] / compared as f64);
        }
        Self {
            name: tensor.name().into(),
            element: element.name(),
            ne,
            value: (ne == [1; 4]).then(|| values[0]),
            preview,
        }
    }
}

impl GraphReport {
    pub fn add_errors(&mut self, errors: &[f64]) {
        self.nodes.iter_mut().zip(errors).for_each(|(node, &error)| node.nmse = Some(error));
    }

    pub fn new(graph: &Graph, modes: Modes, execution: &Execution, clock_mhz: Option<f64>) -> Self {
        let mut totals = Totals::new(graph.device, clock_mhz, execution.nodes.iter().map(Vec::len).sum());
        totals.set_cycles(execution.cycles);
        Self {
            device: graph.device.name(),
            rounding: modes.rounding.name(),
            saturation: modes.saturation.name(),
            samples: 1,
            cycles: execution.cycles,
            latency: execution.cycles,
            interval: execution.cycles,
            totals,
            nodes: graph
                .nodes
                .iter()
                .zip(&execution.nodes)
                .map(|(node, designs)| NodeReport::new(node, designs))
                .collect(),
            host_work: [],
            outputs: execution.outputs.iter().map(|tensor| OutputReport::new(tensor, graph)).collect(),
            comparisons: Vec::new(),
            designs: Vec::new(),
            files: Vec::new(),
        }
    }
}

impl fmt::Display for GraphReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: rounding {}, saturation {}\n", self.device, self.rounding, self.saturation)?;
        let headings = [
            "node",
            "op",
            "result",
            "kernels",
            "bound by",
            "columns",
            "cores",
            "core KiB",
            "memory tile KiB",
            "cycles",
        ];
        writeln!(f, "{}", Table::new(&headings, 5, self.nodes.iter().map(NodeReport::row)))?;
        let output =
            |it: &OutputReport| [it.name.clone(), format!("{} {:?}", it.element, trimmed(&it.ne)), it.preview.clone()];
        write_outputs(f, self.outputs.iter().map(output).collect(), &self.comparisons)?;
        if !self.designs.is_empty() {
            let row = |entry: &Entry| vec![entry.node.clone(), entry.name.clone(), entry.cycles.to_string()];
            writeln!(f, "{}", Table::new(&["node", "design", "cycles"], 2, self.designs.iter().map(row)))?;
        }
        writeln!(
            f,
            "cycles    {} on the array, over {}; no work is left to the host",
            self.cycles,
            counted(self.nodes.len(), "node")
        )?;
        self.totals.fmt(f)
    }
}
