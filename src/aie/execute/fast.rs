//! The engine that lowers and times each shape once, and computes the values in the host's memory.

use std::borrow::Cow;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::chains::{self, Designs};
use super::design_run::Outcome;
use super::options::Options;
use super::runner::{Execution, Observer, Runner, run_nodes};
use crate::aie::array::Losses;
use crate::aie::graph::{Graph, Node};
use crate::aie::lower::{Lowered, Workers, shape_of};
use crate::aie::view::{HostMemory, View};
use crate::error::Result;
use crate::finding::Finding;
use crate::num::tensor::zeros;

/// The tensors that are still needed, by their first address. An input is copied only if a node writes to it.
struct Tensors<'a>(BTreeMap<usize, Cow<'a, [u8]>>);

impl HostMemory for Tensors<'_> {
    fn bytes(&self, addresses: Range<usize>) -> &[u8] {
        let (start, tensor) = self.0.range(..=addresses.start).next_back().expect("only live tensors are read");
        &tensor[addresses.start - start..addresses.end - start]
    }

    fn bytes_mut(&mut self, addresses: Range<usize>) -> &mut [u8] {
        let (start, tensor) = self.0.range_mut(..=addresses.start).next_back().expect("a result is allocated first");
        &mut tensor.to_mut()[addresses.start - start..addresses.end - start]
    }
}

/// All that a node reads and writes.
fn operands(node: &Node) -> impl Iterator<Item = &View> {
    let of_passes = node.passes.iter().flat_map(|pass| &pass.geometry.operands);
    node.sources.iter().chain([&node.result]).chain(of_passes)
}

struct InTheHost<'a> {
    graph: &'a Graph<'a>,
    options: &'a Options,
    /// The design of each shape, and its timing once that is known.
    shapes: Vec<(Lowered, Option<Outcome>)>,
    /// The shape of each pass of each node.
    shape_of: Vec<Vec<usize>>,
    tensors: Tensors<'a>,
    /// The last node that needs each tensor.
    last_use: HashMap<usize, usize>,
    workers: Workers,
}

impl InTheHost<'_> {
    /// Each node computes its values on its own, since fusion changes none.
    fn compute(&mut self, node: usize, pass: usize, extents: &[usize]) -> Result<Losses> {
        let node = &self.graph.nodes[node];
        let pass = &node.passes[pass];
        let written = &pass.geometry.operands[pass.geometry.output()].owner;
        if let Entry::Vacant(vacant) = self.tensors.0.entry(written.start) {
            vacant.insert(zeros(written.len())?.into());
        }
        pass.compute_in(&mut self.tensors, extents, self.options.modes, &self.workers)
            .map_err(|error| node.error(error))
    }
}

impl Runner for InTheHost<'_> {
    fn design_count(&self, node: usize) -> usize {
        self.shape_of[node].len()
    }

    fn run_fused(&mut self, node: usize) -> Result<()> {
        if self.options.mode.computes {
            // An elementwise kernel takes tiles of any size.
            self.compute(node, 0, &vec![1; self.graph.nodes[node].passes[0].geometry.axes.len()])?;
        }
        Ok(())
    }

    fn run(&mut self, node: usize, pass: usize, _: &mut dyn Observer) -> Result<(Outcome, Vec<Finding>)> {
        let (lowered, timed) = &mut self.shapes[self.shape_of[node][pass]];
        let mut outcome = match timed {
            Some(outcome) => outcome.clone(),
            None => timed.insert(Outcome::time(lowered, self.options.mode)?).clone(),
        };
        if let Some(design) = &mut outcome.design
            && self.options.mode.computes
        {
            design.losses = self.compute(node, pass, &design.extents)?;
        }
        Ok((outcome, Vec::new()))
    }

    fn memory(&mut self) -> &dyn HostMemory {
        &self.tensors
    }

    fn leave(&mut self, node: usize) {
        for view in operands(&self.graph.nodes[node]).filter(|view| self.last_use[&view.owner.start] == node) {
            self.tensors.0.remove(&view.owner.start);
        }
    }
}

pub(super) fn execute(
    graph: &Graph,
    options: &Options,
    threads: usize,
    observer: &mut dyn Observer,
) -> Result<Execution> {
    let inputs = graph.inputs.iter().map(|(tensor, view)| (view.start, tensor.bytes().into()));
    let uses = graph.nodes.iter().enumerate().flat_map(|(index, node)| operands(node).map(move |view| (view, index)));
    let kept = graph.outputs.iter().map(|(_, view)| (view, usize::MAX));
    let mut runner = InTheHost {
        graph,
        options,
        shapes: Vec::new(),
        shape_of: Vec::new(),
        tensors: Tensors(inputs.collect()),
        last_use: uses.chain(kept).map(|(view, node)| (view.owner.start, node)).collect(),
        workers: Workers::new(threads),
    };
    let mut known = HashMap::new();
    let search = options.search(graph.device);
    for (node, Designs { passes, overrides, .. }) in graph.nodes.iter().zip(chains::of_graph(graph, options, &search)) {
        let shapes = runner.shape_of.push_mut(Vec::new());
        for pass in &passes {
            let shape = *known.entry(shape_of(pass, &overrides)).or_insert(runner.shapes.len());
            if shape == runner.shapes.len() {
                runner.shapes.push((options.lower_pass(&search, node, pass, &overrides)?, None));
            }
            shapes.push(shape);
        }
    }
    options.check_names(graph, runner.shapes.iter().map(|(lowered, _)| lowered))?;
    run_nodes(graph, options.mode, &mut runner, observer)
}
