//! The designs that run for the nodes of a program's graph, and their cycles.
//!
//! Fusion changes no value, so it shows only here. Each node's result is still written, which serves a program that reads
//! one in between.

use std::collections::HashMap;

use super::node::{HostNode, HostTensor};
use super::shape::Npu;
use crate::aie::device::WORD;
use crate::aie::execute::{DesignRun, Designs, Outcome, chains};
use crate::aie::graph::{Node, Placement};
use crate::aie::lower::{CycleOverrides, Pass, lower, shape_of};
use crate::aie::view::{Arena, View};
use crate::error::{Error, Result};

/// The design of each shape of pass, as it ran.
pub(crate) type Timed = HashMap<String, DesignRun>;

/// The tensor that owns its memory. GGML's allocator gives an address to one tensor after another.
fn root_of(tensor: &HostTensor) -> usize {
    tensor.owner.as_ref().map_or(tensor.id, |owner| owner.id)
}

/// Gives each operand addresses of its own, so that passes of one shape have one design.
fn relocated(mut pass: Pass) -> Result<Pass> {
    let mut arena = Arena::new();
    for view in &mut pass.geometry.operands {
        let skew = view.start % WORD;
        view.owner = arena
            .reserve(skew + view.span())
            .ok_or_else(|| Error::new("operands of more than 4 GiB are not supported"))?;
        view.start = view.owner.start + skew;
    }
    Ok(pass)
}

impl Npu {
    /// The node at the program's own addresses, where it shows what overlaps what.
    fn in_place(&self, node: &HostNode) -> Result<Node> {
        let (operator, entry) = node.translate()?;
        let mut sources = node.operands().map(HostTensor::view).collect::<Result<Vec<View>>>()?;
        let placement = Placement { target: sources.pop(), sources, arena: &mut Arena::new() };
        Ok(Node::new(operator, &entry, placement, self.formats, self.options.limits)?.0)
    }

    fn time(&self, pass: &Pass, timed: &mut Timed) -> Result<DesignRun> {
        let shape = shape_of(pass, &CycleOverrides::new());
        if !timed.contains_key(&shape) {
            let lowered = lower(pass, &self.search, self.options.modes, CycleOverrides::new())?;
            timed.insert(shape.clone(), Outcome::time(&lowered, self.options.mode)?.sound()?);
        }
        Ok(timed[&shape].clone())
    }

    /// The designs of each node. One that is fused into the node before it has none.
    pub fn designs(&self, nodes: &[&HostNode], timed: &mut Timed) -> Result<Vec<Vec<DesignRun>>> {
        let sources = |node: usize| nodes[node].sources.iter().flatten().map(root_of);
        let last_reader: HashMap<_, _> =
            (0..nodes.len()).flat_map(|node| sources(node).map(move |root| (root, node))).collect();
        let is_last_use =
            |node: usize, source: usize| sources(node).nth(source).is_some_and(|root| last_reader[&root] == node);
        let in_place = nodes.iter().map(|node| self.in_place(node)).collect::<Result<Vec<_>>>()?;

        let mut all = Vec::new();
        for (node, Designs { mut passes, fused_into, .. }) in
            nodes.iter().zip(chains(&in_place, &self.options, &self.search, is_last_use))
        {
            let mut own = if fused_into.is_some() { Vec::new() } else { self.build(node)?.node.passes };
            if let Some(fused) = passes.pop().filter(|last| !last.tails.is_empty()) {
                own.pop();
                own.push(relocated(fused)?);
            }
            all.push(own.iter().map(|pass| self.time(pass, timed)).collect::<Result<_>>()?);
        }
        Ok(all)
    }
}
