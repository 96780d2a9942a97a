//! Which nodes are fused into the one before them.

use std::collections::HashMap;

use super::options::Options;
use crate::aie::graph::{Graph, Node};
use crate::aie::lower::{CycleOverrides, Lowered, Pass, Search};
use crate::error::Result;

/// What runs for a node.
pub(crate) struct Designs {
    pub passes: Vec<Pass>,
    pub overrides: CycleOverrides,
    /// The number of the node whose last pass does this one's work too.
    pub fused_into: Option<usize>,
}

impl Designs {
    /// Takes the pass of `next` into its last, if that gains. Cycles that were given for one must not pass for the other's.
    fn take(&mut self, next: &Self, search: &Search) -> Option<()> {
        let (last, [tail]) = (self.passes.last()?, &next.passes[..]) else { return None };
        let name = tail.compute.name();
        let has_namesake = last.stages().iter().any(|stage| stage.compute.name() == name);
        if has_namesake && self.overrides.get(&name) != next.overrides.get(&name) {
            return None;
        }
        *self.passes.last_mut()? = search.fused(last, tail)?;
        self.overrides.remove(&name);
        self.overrides.extend(next.overrides.get(&name).map(|&cycles| (name, cycles)));
        Some(())
    }
}

/// `is_last_use` says of a node's number, and of that of a source, whether nothing needs that source's memory afterwards.
pub(crate) fn chains(
    nodes: &[Node],
    options: &Options,
    search: &Search,
    is_last_use: impl Fn(usize, usize) -> bool,
) -> Vec<Designs> {
    let mut all: Vec<Designs> = Vec::new();
    let mut head = None;
    for (index, node) in nodes.iter().enumerate() {
        let mut designs = Designs { passes: node.passes.clone(), overrides: options.overrides(node), fused_into: None };
        if let Some(before) = head.map(|head: usize| &mut all[head]).filter(|_| options.fuses) {
            // The result before it need not reach the host if this node overwrites it, or is the last to read it.
            let is_spent = |(number, source)| {
                before.passes.last().is_some_and(|last| last.gives(source))
                    && (node.result.has_the_layout_of(source) || is_last_use(index, number))
            };
            if node.sources.iter().enumerate().any(is_spent) && before.take(&designs, search).is_some() {
                designs.passes.clear();
                designs.fused_into = head;
            }
        }
        if !designs.passes.is_empty() {
            head = Some(index);
        }
        all.push(designs);
    }
    all
}

pub(super) fn of_graph(graph: &Graph, options: &Options, search: &Search) -> Vec<Designs> {
    let reads =
        graph.nodes.iter().enumerate().flat_map(|(index, node)| node.sources.iter().map(move |source| (source, index)));
    let outputs = graph.outputs.iter().map(|(_, view)| (view, usize::MAX));
    let last_reader: HashMap<_, _> = reads.chain(outputs).map(|(view, node)| (view.owner.start, node)).collect();
    chains(&graph.nodes, options, search, |node, source| {
        last_reader[&graph.nodes[node].sources[source].owner.start] == node
    })
}

/// The designs of each node. One that is fused into the node before it has none.
pub(crate) fn lower_all(graph: &Graph, options: &Options) -> Result<Vec<Vec<Lowered>>> {
    let search = options.search(graph.device);
    let of_node = |(node, Designs { passes, overrides, .. }): (&Node, Designs)| {
        passes.iter().map(|pass| options.lower_pass(&search, node, pass, &overrides)).collect()
    };
    let lowered =
        graph.nodes.iter().zip(of_graph(graph, options, &search)).map(of_node).collect::<Result<Vec<Vec<_>>>>()?;
    options.check_names(graph, lowered.iter().flatten())?;
    Ok(lowered)
}
