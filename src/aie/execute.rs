//! Running a graph: one design after another on the same host memory.

use std::cell::RefCell;

use super::array::{self, ArrayDesign, Hardware, Losses, Memory, Mode, Modes, Usage};
use super::graph::{Graph, Node};
use super::lower::{CycleOverrides, KernelUse, Limits, LowerOptions, Lowered, lower};
use crate::error::{Error, Result, counted, suggestion};
use crate::finding::{Code, Finding, Severity};
use crate::num::tensor::Tensor;

#[derive(Clone, Debug)]
pub(crate) struct Options {
    pub modes: Modes,
    pub mode: Mode,
    /// The cycles of one call, by the name of a kernel, or of a node or an operator whose kernel it is.
    pub kernel_cycles: Vec<(String, u64)>,
    pub limits: Limits,
}

/// One design, as it ran.
pub(crate) struct DesignRun {
    /// The cycle of the whole run on which it started.
    pub start: u64,
    pub cores: usize,
    pub columns: usize,
    pub extents: Vec<usize>,
    pub kernels: Vec<KernelUse>,
    pub descriptors: usize,
    pub usage: Usage,
    pub run: array::Run,
}

impl DesignRun {
    /// The losses of one node, whose designs all convert the same inputs.
    pub fn losses(designs: &[Self]) -> Losses {
        designs.iter().map(|design| design.run.losses).fold(Losses::default(), |all, more| Losses {
            precision: all.precision.max(more.precision),
            range: all.range + more.range,
            overflow: all.overflow + more.overflow,
        })
    }
}

pub(crate) struct Execution {
    /// The designs of each node that was reached.
    pub nodes: Vec<Vec<DesignRun>>,
    pub cycles: u64,
    /// Empty if the graph failed, or was only timed.
    pub outputs: Vec<Tensor>,
    pub findings: Vec<Finding>,
}

impl Options {
    pub(super) fn lower(&self, graph: &Graph, node: &Node, is_even: bool) -> Result<Vec<Lowered>> {
        // Before and after the operator's own kernel, a node may copy, cast and sum.
        let last_first = || node.passes.iter().rev().map(|pass| &pass.compute);
        let main_kernel = last_first().find(|kernel| !kernel.is_helper()).or(last_first().next());
        let main_kernel = main_kernel.map(|kernel| kernel.name()).unwrap_or_default();
        let target =
            |name: &String| if *name == node.name || *name == node.op { main_kernel.clone() } else { name.clone() };
        let overrides: CycleOverrides =
            self.kernel_cycles.iter().map(|(name, cycles)| (target(name), *cycles)).collect();
        let options = || LowerOptions { modes: self.modes, overrides: overrides.clone(), is_even, limits: self.limits };
        let designs = node.passes.iter().map(|pass| lower(pass, graph.device, options()));
        designs.collect::<Result<Vec<_>>>().map_err(|error| Error::new(format_args!("node `{}`: {error}", node.name)))
    }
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
    /// Called after each node, with the host's memory.
    fn node_done(&mut self, _: &[u8]) {}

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
    fn node_done(&mut self, memory: &[u8]) {
        self.0.node_done(memory);
        self.1.iter_mut().for_each(|second| second.node_done(memory));
    }
}

/// The designs of each node.
pub(crate) fn lower_all(graph: &Graph, options: &Options) -> Result<Vec<Vec<Lowered>>> {
    let lowered = graph.nodes.iter().map(|node| options.lower(graph, node, false)).collect::<Result<Vec<_>>>()?;
    let used: Vec<_> = lowered.iter().flatten().flat_map(Lowered::kernels).collect();
    let mut kernels: Vec<_> = used.iter().map(|kernel| kernel.name.as_str()).collect();
    kernels.sort_unstable();
    kernels.dedup();
    let names_a_node =
        |name: &str| graph.nodes.iter().any(|node| !node.passes.is_empty() && (node.name == name || node.op == name));
    match options.kernel_cycles.iter().find(|(name, _)| !kernels.contains(&name.as_str()) && !names_a_node(name)) {
        Some((name, _)) => Err(Error::new(format_args!(
            "--kernel-cycles: the graph calls no kernel `{name}`{}",
            suggestion(name, kernels)
        ))),
        None => Ok(lowered),
    }
}

pub(crate) fn execute(graph: &Graph, options: &Options, observer: &mut dyn Observer) -> Result<Execution> {
    run_lowered(graph, &lower_all(graph, options)?, options.mode, observer)
}

pub(crate) fn run_lowered(
    graph: &Graph,
    lowered: &[Vec<Lowered>],
    mode: Mode,
    observer: &mut dyn Observer,
) -> Result<Execution> {
    let too_large =
        |()| Error::new(format_args!("there is no memory for the {} bytes of the graph's tensors", graph.arena.bytes));
    let mut memory = bytemuck::allocation::try_zeroed_vec(graph.arena.bytes).map_err(too_large)?;
    graph.inputs.iter().for_each(|(tensor, view)| memory[view.owner.clone()].copy_from_slice(tensor.bytes()));
    let memory = RefCell::new(Memory::known(memory));
    let mut execution =
        Execution { nodes: Vec::new(), cycles: 0, outputs: Vec::new(), findings: graph.findings.clone() };
    for (node, designs) in graph.nodes.iter().zip(lowered) {
        execution.nodes.push(Vec::new());
        for lowered in designs {
            let before = execution.findings.len();
            execution.run_design(node, lowered, &memory, mode, observer)?;
            if execution.findings[before..].iter().any(|finding| finding.severity == Severity::Error) {
                return Ok(execution);
            }
        }
        execution.findings.extend(conversion_findings(node, &execution.nodes[execution.nodes.len() - 1], mode));
        observer.node_done(&memory.borrow().bytes);
    }
    if mode.computes {
        for (name, view) in graph.outputs.iter() {
            execution.outputs.push(Tensor::new(name, view.element, &view.ne, view.gather(&memory.borrow().bytes)?)?);
        }
    }
    Ok(execution)
}

impl Execution {
    fn run_design(
        &mut self,
        node: &Node,
        lowered: &Lowered,
        memory: &RefCell<Memory>,
        mode: Mode,
        observer: &mut dyn Observer,
    ) -> Result<()> {
        let &Lowered { ref design, ref kernel, merges, packs } = lowered;
        let checked = array::check(design);
        self.findings.extend(checked.faults.iter().map(|fault| fault.finding(&node.name)));
        if !checked.faults.is_empty() {
            return Ok(());
        }
        let hardware = &checked.hardware;
        let before = observer.wants_designs().then(|| memory.borrow().clone());
        let run = array::simulate(design, hardware, memory, mode)?;
        self.findings.extend(run.faults.iter().map(|fault| fault.finding(&node.name)));
        if let Some(before) = before.as_ref()
            && run.faults.is_empty()
        {
            let index = self.nodes.len() - 1;
            let witnessed = Witnessed { design, hardware, run: &run, before, after: &memory.borrow() };
            self.findings.extend(observer.design_done(index, self.nodes[index].len(), witnessed)?);
        }
        let notes = [
            (
                merges,
                Code::Merge,
                "its result shares words with other bytes, so one core reads, merges and writes a tile at a time",
            ),
            (packs, Code::Packed, "it has more inputs than a core has channels, so several travel in one object"),
        ];
        self.findings.extend(
            notes.into_iter().filter(|note| note.0).map(|(_, code, message)| Finding::note(code, &node.name, message)),
        );

        let cores = &design.cores;
        let descriptors = design.tasks().count();
        let usage = checked.usage();
        let columns = cores.iter().map(|core| core.tile.column + 1).max().unwrap_or(0);
        let extents = kernel.schedule.tiling.extents.clone();
        let kernels = lowered.kernels();
        let start = self.cycles;
        self.cycles = start.saturating_add(run.cycles);
        if let Some(designs) = self.nodes.last_mut() {
            designs.push(DesignRun { start, cores: cores.len(), columns, extents, kernels, descriptors, usage, run });
        }
        Ok(())
    }
}

fn conversion_findings(node: &Node, designs: &[DesignRun], mode: Mode) -> Vec<Finding> {
    let Losses { precision, range, overflow } = DesignRun::losses(designs);
    let mut findings = Vec::new();
    if designs.iter().flat_map(|design| &design.kernels).any(|kernel| kernel.name.starts_with("convert_")) {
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
