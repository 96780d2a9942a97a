//! Runs on the array, as a timeline.

use std::collections::BTreeMap;

use super::array::{Run, Watched};
use super::execute::Execution;
use super::graph::Graph;
use crate::io::series::Series;
use crate::io::timeline::{Lane, LaneKind, Timeline};

/// Each run has the cycle on which it starts. What has one name on one tile shares a lane.
fn lanes<'a>(runs: impl Iterator<Item = (u64, &'a Run)>) -> Vec<Lane> {
    let mut all = BTreeMap::<_, (usize, Series)>::new();
    for (start, run) in runs {
        for activity in &run.activities {
            let (most, steps) =
                all.entry((activity.of != Watched::Core, activity.tile, &activity.name, activity.of)).or_default();
            let mut within_run = activity.clone();
            within_run.end_on(run.cycles);
            steps.extend(within_run.steps.iter().map(|(cycle, step)| (start + cycle, step)));
            *most = activity.most.max(*most);
        }
    }
    let lane = |((_, tile, name, of), (most, steps)): (_, (_, Series))| {
        let kind = if matches!(of, Watched::Pool | Watched::Lock) { LaneKind::Fifo } else { LaneKind::Work };
        Lane::counting(&format!("{tile} {name}"), kind, most, steps.iter())
    };
    all.into_iter().map(lane).collect()
}

pub(crate) fn of_design(run: &Run) -> Timeline {
    Timeline::new("The whole run".into(), lanes([(0, run)].into_iter()))
}

pub(crate) fn of_graph(graph: &Graph, execution: &Execution) -> Timeline {
    let nodes =
        graph.nodes.iter().zip(&execution.nodes).filter(|(_, designs)| !designs.is_empty()).map(|(node, designs)| {
            let steps = designs.iter().flat_map(|design| [(design.start, 1), (design.start + design.run.cycles, -1)]);
            Lane::counting(&node.name, LaneKind::Work, 1, steps)
        });
    let tiles = lanes(execution.nodes.iter().flatten().map(|design| (design.start, &*design.run)));
    Timeline::new("The whole run".into(), nodes.chain(tiles).collect())
}
