//! The engine that moves every byte through the array.

use std::cell::RefCell;

use super::design_run::Outcome;
use super::runner::{Execution, Observer, Runner, Witnessed, run_nodes};
use crate::aie::array::{Memory, Mode};
use crate::aie::graph::Graph;
use crate::aie::lower::Lowered;
use crate::aie::view::HostMemory;
use crate::error::Result;
use crate::finding::Finding;
use crate::num::tensor::zeros;

struct OnTheArray<'a> {
    graph: &'a Graph<'a>,
    lowered: &'a [Vec<Lowered>],
    mode: Mode,
    memory: RefCell<Memory>,
}

impl Runner for OnTheArray<'_> {
    fn design_count(&self, node: usize) -> usize {
        self.lowered[node].len()
    }

    fn run(&mut self, node: usize, pass: usize, observer: &mut dyn Observer) -> Result<(Outcome, Vec<Finding>)> {
        let lowered = &self.lowered[node][pass];
        let design = lowered.following_indices(&self.memory.get_mut().bytes);
        let design = &design.map_err(|error| self.graph.nodes[node].error(error))?;
        let before = observer.wants_designs().then(|| self.memory.get_mut().clone());
        let (outcome, ref hardware) = Outcome::simulate(lowered, design, &self.memory, self.mode)?;
        let observed = match before.as_ref().zip(outcome.design.as_ref()) {
            Some((before, ran)) if !outcome.has_faults() => observer.design_done(
                node,
                pass,
                Witnessed { design, hardware, run: &ran.run, before, after: self.memory.get_mut() },
            )?,
            _ => Vec::new(),
        };
        Ok((outcome, observed))
    }

    fn memory(&mut self) -> &dyn HostMemory {
        &self.memory.get_mut().bytes
    }
}

pub(crate) fn run_lowered(
    graph: &Graph,
    lowered: &[Vec<Lowered>],
    mode: Mode,
    observer: &mut dyn Observer,
) -> Result<Execution> {
    let mut memory = zeros(graph.arena.bytes)?;
    graph.inputs.iter().for_each(|(tensor, view)| memory[view.owner.clone()].copy_from_slice(tensor.bytes()));
    run_nodes(
        graph,
        mode,
        &mut OnTheArray { graph, lowered, mode, memory: RefCell::new(Memory::known(memory)) },
        observer,
    )
}
