//! Why a network is as slow as it is: the path of its latency, its stalls, and the depths that its streams need.

use serde::Serialize;

use super::sizing::Sizing;
use crate::error::Result;
use crate::hls::Timing;
use crate::hls::network::Source;
use crate::hls::plan::Plan;
use crate::hls::schedule::process::{Bench, wire};
use crate::hls::schedule::timing::stage_stats;
use crate::hls::schedule::wiring::{Edge, edges};
use crate::sim::ProcessStats;
use crate::sim::trace::Transfer;

#[derive(Debug, Serialize)]
pub(crate) struct Leg {
    pub layer: String,
    pub cycles: u64,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StallKind {
    /// The layer waits for its input.
    Starved,
    /// The layer waits for room for its output.
    Blocked,
}

#[derive(Debug, Serialize)]
pub(crate) struct Stall {
    pub layer: String,
    pub kind: StallKind,
    /// For each sample, in the steady state.
    pub cycles: u64,
    pub channel: String,
    /// The first layer in that direction that does not stall so itself.
    pub cause: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct Flow {
    pub latency_path: Vec<Leg>,
    pub stalls: Vec<Stall>,
    #[serde(flatten)]
    pub sizing: Sizing,
}

/// From the output back, along the input that came last.
fn latency_path(plan: &Plan, edges: &[Edge], latency: u64) -> Result<Vec<Leg>> {
    let bench = Bench::default();
    let mut sim = wire(plan, &bench)?;
    sim.record();
    sim.run(1)?;
    let trace = sim.take_trace();
    let last_into = |reader| {
        let inputs = edges.iter().zip(&trace.channels).filter(|(edge, _)| edge.to == reader);
        inputs
            .filter_map(|(edge, entries)| Some((entries.last()?.visible, edge.from)))
            .max()
            .unwrap_or((0, Source::Input(0)))
    };
    let mut path = Vec::new();
    let mut end = latency;
    let mut from = last_into(None).1;
    while let Source::Layer(stage) = from {
        let arrival;
        (arrival, from) = last_into(Some(stage));
        // The first layer also answers for the time that its input takes to come in.
        let start = if let Source::Input(_) = from { 0 } else { arrival };
        path.insert(0, Leg { layer: plan.stages[stage].name.clone(), cycles: end.saturating_sub(start) });
        end = start.min(end);
    }
    Ok(path)
}

fn stalls(plan: &Plan, edges: &[Edge]) -> Result<Vec<Stall>> {
    const SETTLE: u64 = 256;
    const WATCH: u64 = 4;
    let bench = Bench::default();
    let mut sim = wire(plan, &bench)?;
    sim.skip(plan.samples_to_settle(SETTLE))?;
    let before = sim.run(0)?;
    sim.record();
    let after = sim.run(WATCH)?;
    let trace = sim.take_trace();
    let mut stalls = Vec::new();
    for is_starved in [true, false] {
        let spent = |stats: &ProcessStats| if is_starved { stats.starved } else { stats.blocked };
        let cycles = |stage: usize| {
            (spent(&stage_stats(plan, &after)[stage]) - spent(&stage_stats(plan, &before)[stage])) / WATCH
        };
        // The input that it waited for longest, or the output whose slots were held longest.
        let edge_of = |stage: usize| {
            let is_own =
                |edge: &Edge| if is_starved { edge.to == Some(stage) } else { edge.from == Source::Layer(stage) };
            let span = |transfer: &Transfer| {
                if is_starved {
                    transfer.taken.saturating_sub(transfer.asked)
                } else {
                    transfer.released.saturating_sub(transfer.written)
                }
            };
            let weight = |edge: &Edge, entries: &[Transfer]| {
                entries.iter().map(span).fold(0, u64::saturating_add)
                    / if is_starved { 1 } else { edge.channel.depth() as u64 }
            };
            edges
                .iter()
                .zip(&trace.channels)
                .filter(|(edge, _)| is_own(edge))
                .max_by_key(|(edge, entries)| weight(edge, entries))
                .map(|(edge, _)| edge)
        };
        let other_end = |edge: &Edge| match edge.from {
            Source::Layer(writer) if is_starved => Some(writer),
            _ if is_starved => None,
            _ => edge.to,
        };
        for stage in (0..plan.stages.len()).filter(|&stage| cycles(stage) > 0) {
            let Some(edge) = edge_of(stage) else { continue };
            let mut onward = std::iter::successors(other_end(edge), |&next| edge_of(next).and_then(other_end));
            let port = if is_starved { "the input" } else { "the output" };
            stalls.push(Stall {
                layer: plan.stages[stage].name.clone(),
                kind: if is_starved { StallKind::Starved } else { StallKind::Blocked },
                cycles: cycles(stage),
                channel: edge.name.clone(),
                cause: onward.find(|&next| cycles(next) == 0).map_or(port, |cause| &plan.stages[cause].name).into(),
            });
        }
    }
    Ok(stalls)
}

impl Flow {
    pub fn of(plan: &Plan, timing: &Timing) -> Result<Self> {
        let edges = edges(plan);
        Ok(Self {
            latency_path: latency_path(plan, &edges, timing.latency)?,
            stalls: stalls(plan, &edges)?,
            sizing: Sizing::of(plan, timing)?,
        })
    }
}
