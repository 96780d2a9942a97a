//! Running a graph: one design after another on the same host memory.

use super::design_run::{DesignRun, Outcome};
use crate::aie::array::{self, ArrayDesign, Hardware, Losses, Memory, Mode};
use crate::aie::graph::{Graph, Node};
use crate::aie::lower::{CostSource, KernelUse};
use crate::aie::view::HostMemory;
use crate::error::{Result, counted};
use crate::finding::{Code, Finding, Severity};
use crate::num::tensor::Tensor;

pub(crate) struct Execution {
    /// The designs of each node that was reached.
    pub nodes: Vec<Vec<DesignRun>>,
    /// For each of those nodes, the number of any node that it is fused into.
    pub fused_into: Vec<Option<usize>>,
    pub cycles: u64,
    /// Empty if the graph failed, or was only timed.
    pub outputs: Vec<Tensor>,
    pub findings: Vec<Finding>,
}

/// A design that has just run.
pub(crate) struct Witnessed<'a> {
    pub design: &'a ArrayDesign,
    pub hardware: &'a Hardware,
    pub run: &'a array::Run,
    /// The host's memory before and after.
    pub before: &'a Memory,
    pub after: &'a Memory,
}

/// What follows a graph's run.
pub(crate) trait Observer {
    /// Called after each node, with the host's memory. Only the node's own operands are sure to be in it, and in the
    /// cycle engine not those that fusion keeps within the cores.
    fn node_done(&mut self, _: &dyn HostMemory) {}

    /// Whether to call `design_done`, which costs a copy of the host's memory.
    fn wants_designs(&self) -> bool {
        false
    }

    /// `pass` counts within the node with that number.
    fn design_done(&mut self, _node: usize, _pass: usize, _: Witnessed) -> Result<Vec<Finding>> {
        Ok(Vec::new())
    }
}

impl Observer for () {}

impl<A: Observer, B: Observer> Observer for (A, Option<B>) {
    fn node_done(&mut self, memory: &dyn HostMemory) {
        self.0.node_done(memory);
        self.1.iter_mut().for_each(|second| second.node_done(memory));
    }
}

/// What an engine does for a graph.
pub(super) trait Runner {
    fn design_count(&self, node: usize) -> usize;

    /// Called in the turn of a node that is fused into an earlier one.
    fn run_fused(&mut self, _node: usize) -> Result<()> {
        Ok(())
    }

    /// `pass` counts within the node with that number.
    fn run(&mut self, node: usize, pass: usize, observer: &mut dyn Observer) -> Result<(Outcome, Vec<Finding>)>;

    fn memory(&mut self) -> &dyn HostMemory;

    /// Called when nothing more will be asked of the node with that number.
    fn leave(&mut self, _node: usize) {}
}

pub(super) fn run_nodes(
    graph: &Graph,
    mode: Mode,
    runner: &mut dyn Runner,
    observer: &mut dyn Observer,
) -> Result<Execution> {
    let mut execution = Execution {
        nodes: Vec::new(),
        fused_into: Vec::new(),
        cycles: 0,
        outputs: Vec::new(),
        findings: graph.findings.clone(),
    };
    let mut head = None;
    for (index, node) in graph.nodes.iter().enumerate() {
        let count = runner.design_count(index);
        let is_fused = count < node.passes.len();
        execution.fused_into.push(if is_fused { head } else { None });
        if is_fused {
            runner.run_fused(index)?;
        } else if count > 0 {
            head = Some(index);
        }
        let designs = execution.nodes.push_mut(Vec::new());
        for pass in 0..count {
            let (outcome, observed) = runner.run(index, pass, observer)?;
            let findings = [observed, kernel_findings(node, pass, &outcome), outcome.findings(&node.name)].concat();
            let has_failed = findings.iter().any(|finding| finding.severity == Severity::Error);
            execution.findings.extend(findings);
            if let Some(design) = outcome.design {
                let start = execution.cycles;
                execution.cycles = start.saturating_add(design.run.cycles);
                designs.push(DesignRun { start, ..design });
            }
            if has_failed {
                return Ok(execution);
            }
        }
        execution.findings.extend(conversion_findings(node, designs, mode));
        observer.node_done(runner.memory());
        runner.leave(index);
    }
    if mode.computes {
        for (name, view) in &graph.outputs {
            execution.outputs.push(Tensor::new(name, view.element, &view.ne, view.gather(runner.memory())?)?);
        }
    }
    Ok(execution)
}

/// Those of a user's C++. Its pass is never fused, and so is the node's own.
fn kernel_findings(node: &Node, pass: usize, outcome: &Outcome) -> Vec<Finding> {
    let own_kernel = outcome.design.as_ref().and_then(|design| design.kernels.first());
    let are_cycles_given = own_kernel.is_some_and(|kernel| kernel.source == CostSource::Given);
    let faults = node.passes[pass].compute.take_faults(are_cycles_given);
    faults.iter().map(|fault| fault.finding(&node.name)).collect()
}

fn conversion_findings(node: &Node, designs: &[DesignRun], mode: Mode) -> Vec<Finding> {
    let Losses { precision, range, overflow } = DesignRun::losses(designs);
    let mut findings = Vec::new();
    let converts = |kernel: &KernelUse| matches!(&*kernel.name, "convert_f16_bf16" | "convert_bf16_f16");
    if designs.iter().flat_map(|design| &design.kernels).any(converts) {
        let lost = if mode.computes {
            format!("; {} lost precision", counted(precision, "input value"))
        } else {
            String::new()
        };
        findings.push(Finding::note(
            Code::F16,
            &node.name,
            format!("the cores have no f16 arithmetic, so a conversion kernel turns f16 into bf16{lost}"),
        ));
    }
    if range > 0 {
        findings.push(Finding::warning(
            Code::F16Range,
            &node.name,
            format!("{} fell outside the normal range of f16", counted(range, "result")),
        ));
    }
    if overflow > 0 {
        findings.push(Finding::warning(
            Code::Overflow,
            &node.name,
            format!("{} did not fit the integer type of {}", counted(overflow, "result"), node.result),
        ));
    }
    findings
}
