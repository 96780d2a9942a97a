//! The report on a GGML graph.

use std::fmt::{self, Write};

use serde::Serialize;

use super::array::{KernelReport, SHOWN, Totals, output_table, preview};
use super::table::{row, table};
use super::units::{count, grouped, of_roofline};
use super::{Detail, Text};
use crate::aie::array::Modes;
use crate::aie::emit::Entry;
use crate::aie::execute::{DesignRun, Execution};
use crate::aie::graph::{Graph, Node};
use crate::aie::op::Kind;
use crate::choice::Choice;
use crate::num::Element;
use crate::num::tensor::{Tensor, trimmed};
use crate::verify::TensorComparison;

#[derive(Debug, Serialize)]
pub(crate) struct GraphReport {
    device: &'static str,
    rounding: &'static str,
    saturation: &'static str,
    samples: u64,
    pub cycles: u64,
    /// Nodes run one after another, so both equal `cycles`.
    latency: u64,
    interval: u64,
    #[serde(flatten)]
    pub totals: Totals,
    /// With a submission for each design, and with one for the graph. Both are null if it has only views.
    runs_per_second: Option<f64>,
    whole_graph_runs_per_second: Option<f64>,
    pub nodes: Vec<NodeReport>,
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

/// One node of a graph, as it ran.
#[derive(Debug, Serialize)]
pub struct NodeReport {
    /// Its name in the graph.
    pub name: String,
    /// Its operator, as GGML names it.
    pub op: String,
    /// The type of its result.
    #[serde(rename = "type", with = "crate::choice::by_name")]
    pub element: Element,
    /// The shape of its result.
    pub ne: [usize; 4],
    /// Its cycles on the array.
    pub cycles: u64,
    /// The least that the device allows, for the bytes that the node must move and the work of its kernels.
    pub roofline_cycles: u64,
    /// The node whose design does its work too. It then has no cycles of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fused_into: Option<String>,
    /// What takes longer: `compute` or `data movement`. A view and a fused node have neither.
    pub bound: Option<&'static str>,
    /// The most cores that any of its designs uses.
    pub cores: usize,
    /// The most columns.
    pub columns: usize,
    /// The most bytes of a core's memory.
    pub core_bytes: usize,
    /// The most bytes of a memory tile.
    pub memory_tile_bytes: usize,
    /// The f16 values that lost bits on their way to bf16.
    pub lost_precision: u64,
    /// The values that left the range of f16 on their way back.
    pub lost_range: u64,
    /// The integers that did not fit their type.
    pub overflows: u64,
    /// After a diagnosis, the error of its result against a run in f32.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nmse: Option<f64>,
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
    /// The value of an output that has just one.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
    #[serde(skip)]
    preview: String,
}

impl NodeReport {
    fn new(node: &Node, designs: &[DesignRun], fused_into: Option<&Node>) -> Self {
        let most = |of: fn(&DesignRun) -> usize| designs.iter().map(of).max().unwrap_or(0);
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
            element: node.result.element,
            ne: node.result.ne,
            cycles: designs.iter().map(|design| design.run.cycles).sum(),
            roofline_cycles: designs.iter().map(|design| design.roofline_cycles).sum(),
            fused_into: fused_into.map(|head| head.name.clone()),
            bound: DesignRun::bound(designs),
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
        let result = format!("{} {:?}", self.element.name(), trimmed(&self.ne));
        let kernels = self.fused_into.as_ref().map_or_else(|| kernels.join(" "), |head| format!("fused into {head}"));
        let text = [self.name.clone(), self.op.clone(), result, kernels, self.bound.unwrap_or_default().into()];
        let numbers = [
            self.columns.to_string(),
            self.cores.to_string(),
            kib(self.core_bytes),
            kib(self.memory_tile_bytes),
            grouped(self.cycles),
            of_roofline(self.roofline_cycles, self.cycles),
        ];
        // A view uses nothing.
        if self.bound.is_some() { [&text[..], &numbers].concat() } else { text.into() }
    }
}

impl OutputReport {
    fn new(tensor: &Tensor, graph: &Graph) -> Self {
        let element = tensor.element();
        let ne = tensor.shape();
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
        let mut totals =
            Totals::new(graph.device, clock_mhz, DesignRun::dispatches(execution.nodes.iter().flatten()), 1);
        totals.set_cycles(execution.cycles);
        Self {
            device: graph.device.name(),
            rounding: modes.rounding.name(),
            saturation: modes.saturation.name(),
            samples: 1,
            cycles: execution.cycles,
            latency: execution.cycles,
            interval: execution.cycles,
            runs_per_second: totals.rates().map(|[one_by_one, _]| one_by_one),
            whole_graph_runs_per_second: totals.rates().map(|[_, together]| together),
            totals,
            nodes: graph
                .nodes
                .iter()
                .zip(&execution.nodes)
                .zip(&execution.fused_into)
                .map(|((node, designs), head)| NodeReport::new(node, designs, head.map(|head| &graph.nodes[head])))
                .collect(),
            host_work: [],
            outputs: execution.outputs.iter().map(|tensor| OutputReport::new(tensor, graph)).collect(),
            comparisons: Vec::new(),
            designs: Vec::new(),
            files: Vec::new(),
        }
    }
}

impl Text for GraphReport {
    fn write_figures(&self, text: &mut String) -> fmt::Result {
        writeln!(text, "design    {}: rounding {}, saturation {}", self.device, self.rounding, self.saturation)?;
        writeln!(text, "cycles    {} on the array, over {}", grouped(self.cycles), count(self.nodes.len(), "node"))?;
        if let Some([one_by_one, together]) = self.totals.rates() {
            let [one_by_one, together] = [one_by_one, together].map(|rate| format!("{rate:.1}"));
            let or = if together == one_by_one {
                String::new()
            } else {
                format!(", or {together} with one submission for the graph")
            };
            writeln!(text, "rate      {one_by_one} runs a second{or}")?;
        }
        write!(text, "{}", self.totals)
    }

    fn tables(&self, detail: Detail) -> Vec<String> {
        let outputs = self.outputs.iter().map(|output| {
            [output.name.clone(), format!("{} {:?}", output.element, trimmed(&output.ne)), output.preview.clone()]
        });
        let designs = self.designs.iter().map(|entry| row(&[&entry.node, &entry.name], [entry.cycles]));
        let mut tables =
            vec![output_table(outputs, &self.comparisons), table(&["node", "design", "cycles"], 2, designs)];
        if detail >= Detail::Structure {
            let texts = ["node", "op", "result", "kernels", "bound by"];
            let numbers = ["columns", "cores", "core KiB", "memory tile KiB", "cycles", "of roofline"];
            tables.push(table(&[&texts[..], &numbers].concat(), texts.len(), self.nodes.iter().map(NodeReport::row)));
        }
        tables
    }
}
