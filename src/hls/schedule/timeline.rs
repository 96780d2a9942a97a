//! The first samples of a plan, as a timeline.

use super::process::{Bench, wire};
use super::wiring::edges;
use crate::error::Result;
use crate::hls::plan::Plan;
use crate::io::timeline::{Lane, LaneKind, Timeline};
use crate::sim::trace::Activity;

pub(crate) fn of(plan: &Plan, samples: u64) -> Result<Timeline> {
    let bench = Bench::default();
    let mut sim = wire(plan, &bench)?;
    sim.record();
    sim.run(samples)?;
    let trace = sim.take_trace();
    let edges = edges(plan);
    let mut lanes = Vec::new();
    let add_channels = |lanes: &mut Vec<Lane>, reader| {
        for (edge, entries) in edges.iter().zip(&trace.channels).filter(|(edge, _)| edge.to == reader) {
            let steps = entries.iter().flat_map(|entry| [(entry.written, 1), (entry.released.saturating_add(1), -1)]);
            lanes.push(Lane::counting(&edge.name, LaneKind::Fifo, edge.channel.depth(), steps));
        }
    };
    for (index, stage) in plan.stages.iter().enumerate() {
        add_channels(&mut lanes, Some(index));
        let code = |activity| {
            [Activity::Busy, Activity::Starved, Activity::Blocked, Activity::Waiting]
                .iter()
                .position(|&known| known == activity)
        };
        let spans = &trace.processes[index + 1];
        let levels = spans.iter().map(|span| (span.start, code(span.activity).map_or(0, |code| code as i128 + 1)));
        lanes.push(Lane {
            name: stage.name.clone(),
            kind: LaneKind::Process,
            most: 4,
            levels: levels.chain(spans.last().map(|span| (span.end, 0))).collect(),
        });
    }
    add_channels(&mut lanes, None);
    Ok(Timeline::new(format!("The first {samples} samples"), lanes))
}
