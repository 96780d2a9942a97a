//! Running a list of passes until none of them applies.
//!
//! After each rewrite hls4ml starts again with the first pass and the first layer, and the bits depend on that. The
//! same rewrites happen here in the same order, but a pass tries a unit again only if something near it has changed.

use std::collections::BTreeMap;

use super::graph::Graph;
use super::topology::Rank;
use crate::error::Result;

/// Tries to rewrite the graph at a unit, and tells whether hls4ml then starts again.
///
/// Whether it applies may depend only on the unit, on its sources, and on who reads those. It must call
/// [`Graph::mark_changed`] if it changes the unit and returns false.
pub(super) type Pass = fn(&mut Graph, usize) -> Result<bool>;

/// The units that a pass has yet to try, in their order.
type Worklist = BTreeMap<Rank, usize>;

pub(super) fn run(graph: &mut Graph, passes: &[Pass]) -> Result<()> {
    let all: Worklist = graph.topology.in_order().map(|unit| (graph.topology.rank(unit).clone(), unit)).collect();
    let mut worklists = vec![all; passes.len()];
    let mut pass = 0;
    while pass < passes.len() {
        let Some((_, unit)) = worklists[pass].pop_first() else {
            pass += 1;
            continue;
        };
        if graph.topology.contains(unit) && passes[pass](graph, unit)? {
            graph.mark_changed(unit);
            pass = 0;
        }
        add_changed(graph, &mut worklists);
    }
    Ok(())
}

/// Gives each pass the units that have changed, and their readers.
fn add_changed(graph: &mut Graph, worklists: &mut [Worklist]) {
    for changed in std::mem::take(&mut graph.changed) {
        for &unit in graph.topology.readers(changed).iter().chain([&changed]) {
            for worklist in &mut *worklists {
                worklist.insert(graph.topology.rank(unit).clone(), unit);
            }
        }
    }
}
