//! Why a network is as slow as it is: the path of its latency, its stalls, and the depths that its streams need.

use std::collections::BTreeMap;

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
use crate::sim::trace::{Trace, Transfer};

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
    // For each reader, the cycle and the source of the input that came last.
    let mut last_inputs = BTreeMap::new();
    for (edge, entries) in edges.iter().zip(&trace.channels) {
        let last = last_inputs.entry(edge.to).or_insert(None);
        *last = entries.last().map(|entry| (entry.visible, edge.from)).max(*last);
    }
    let last_into = |reader| last_inputs.get(&reader).copied().flatten().unwrap_or((0, Source::Input(0)));
    let mut path = Vec::new();
    let mut end = latency;
    let mut from = last_into(None).1;
    while let Source::Layer(stage) = from {
        let arrival;
        (arrival, from) = last_into(Some(stage));
        // The first layer also answers for the time that its input takes to come in.
        let start = if let Source::Input(_) = from { 0 } else { arrival };
        path.push(Leg { layer: plan.stages[stage].name.clone(), cycles: end.saturating_sub(start) });
        end = start.min(end);
    }
    path.reverse();
    Ok(path)
}

/// The stages at the two ends of `edge`: first the one that would stall on it, then the one that it would wait for.
fn ends(edge: &Edge, is_starved: bool) -> [Option<usize>; 2] {
    let writer = if let Source::Layer(writer) = edge.from { Some(writer) } else { None };
    if is_starved { [edge.to, writer] } else { [writer, edge.to] }
}

/// For each stage, the input that it waited for longest, or the output whose slots were held longest.
fn slowest_edges<'a>(edges: &'a [Edge], trace: &Trace, is_starved: bool) -> BTreeMap<usize, &'a Edge> {
    let weight = |&(edge, entries): &(&Edge, &Vec<Transfer>)| {
        let total = |span: fn(&Transfer) -> u64| entries.iter().map(span).fold(0, u64::saturating_add);
        if is_starved {
            total(|transfer| transfer.taken.saturating_sub(transfer.asked))
        } else {
            total(|transfer| transfer.released.saturating_sub(transfer.written)) / edge.channel.depth() as u64
        }
    };
    let mut channels: Vec<_> = edges.iter().zip(&trace.channels).collect();
    channels.sort_by_cached_key(weight);
    // A later entry replaces an earlier one.
    let mut slowest = BTreeMap::new();
    slowest.extend(channels.into_iter().filter_map(|(edge, _)| Some((ends(edge, is_starved)[0]?, edge))));
    slowest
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
        let slowest = slowest_edges(edges, &trace, is_starved);
        // Each stall has its cause in the first stage along those edges that does not stall itself.
        let mut causes = vec![None; plan.stages.len()];
        for position in 0..causes.len() {
            let stage = if is_starved { position } else { causes.len() - 1 - position };
            let next = slowest.get(&stage).and_then(|edge| ends(edge, is_starved)[1]);
            causes[stage] = next.and_then(|next| if cycles(next) == 0 { Some(next) } else { causes[next] });
        }
        for (&stage, edge) in slowest.iter().filter(|&(&stage, _)| cycles(stage) > 0) {
            let port = if is_starved { "the input" } else { "the output" };
            stalls.push(Stall {
                layer: plan.stages[stage].name.clone(),
                kind: if is_starved { StallKind::Starved } else { StallKind::Blocked },
                cycles: cycles(stage),
                channel: edge.name.clone(),
                cause: causes[stage].map_or(port, |cause: usize| &plan.stages[cause].name).into(),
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
