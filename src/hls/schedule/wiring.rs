//! The channels of a plan: one from each signal to each of its readers.

use std::collections::BTreeMap;

use crate::hls::build::Form;
use crate::hls::layer::IoType;
use crate::hls::network::Source;
use crate::hls::plan::pace::Pace;
use crate::hls::plan::{Plan, Stage};
use crate::sim::Channel;

/// Arrays between processes are double-buffered, and a stream with no pragma is as deep.
const DEFAULT_DEPTH: usize = 2;
/// What hls4ml gives the stream from a dot kernel to its axpy.
const FUSED_DEPTH: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Edge {
    /// That of the signal, followed by that of the reader where there are several.
    pub name: String,
    pub from: Source,
    /// A stage, or `None` for a port of the design.
    pub to: Option<usize>,
    /// Its place among the reader's sources.
    pub operand: usize,
    /// Its place among the edges that leave its signal.
    pub copy: usize,
    pub channel: Channel,
}

/// In the order of their signals: the inputs, and then each stage's output.
pub(crate) fn edges(plan: &Plan) -> Vec<Edge> {
    let bounds: Vec<_> = plan.stages.iter().map(Stage::bounds).collect();
    let pace = bounds.iter().map(|&(interval, _)| interval).max().unwrap_or(1);
    let ports: Vec<_> = plan.outputs.iter().map(|&stage| Source::Layer(stage)).collect();
    let readers = plan.stages.iter().enumerate().map(|(index, stage)| (Some(index), &stage.sources));

    // The cycle on which each stage's first output can be read.
    let mut ready: Vec<usize> = Vec::new();
    let mut edges = Vec::new();
    let mut readers_so_far = BTreeMap::<Source, usize>::new();
    let has_long_streams = plan.has_long_streams();
    for (to, sources) in readers.chain([(None, &ports)]) {
        let arrival = |source| if let Source::Layer(stage) = source { ready[stage] } else { 0 };
        let start = sources.iter().map(|&source| arrival(source)).max().unwrap_or(0);
        for (operand, &from) in sources.iter().enumerate() {
            // The tools delay values that bypass other layers, so that they stall nothing. The
            // depth of a stream between layers is the designer's.
            let is_delayed = plan.io == IoType::Parallel || (to.is_none() && !has_long_streams);
            let early = start - arrival(from);
            let extra = if is_delayed && early > 0 { early.div_ceil(pace) + 1 } else { 0 };
            let name = plan.signal(from).name.clone();
            let copy = *readers_so_far.entry(from).and_modify(|copy| *copy += 1).or_insert(0);
            edges.push(Edge { name, from, to, operand, copy, channel: channel(plan, from, to, copy, extra) });
        }
        ready.extend(to.map(|stage| start + bounds[stage].1 + plan.stages[stage].hand_over.max(1) as usize));
    }
    edges.sort_by_key(|edge| edge.from);
    for edge in edges.chunk_by_mut(|a, b| a.from == b.from).filter(|edges| edges.len() > 1).flatten() {
        edge.name = match plan.signal(edge.from).copies.get(edge.copy) {
            Some(copy) => copy.name.clone(),
            None => format!("{} to {}", edge.name, edge.reader(plan)),
        };
    }
    edges
}

impl Plan {
    /// Whether a stage writes through FIFOs whose depths are the designer's.
    pub(super) fn streams(&self, stage: usize) -> bool {
        self.io == IoType::Stream || self.stages[stage].build.form() == Some(Form::Dot)
    }

    /// The depth that hls4ml gives to the streams of a stage.
    pub fn default_depth(&self, stage: usize) -> usize {
        let stage = &self.stages[stage];
        if stage.build.form() == Some(Form::Dot) { FUSED_DEPTH } else { stage.output.words }
    }

    /// The entries of a channel that a stage writes.
    pub(super) fn depth(&self, stage: usize, copy: usize) -> usize {
        let output = &self.stages[stage].output;
        let usual = if self.stages[stage].build.form() == Some(Form::Dot) { FUSED_DEPTH } else { DEFAULT_DEPTH };
        match output.copies.get(copy).map_or(output.depth, |copy| copy.depth) {
            Some(words) if self.streams(stage) => words,
            _ => usual,
        }
    }
}

impl Edge {
    pub fn reader(&self, plan: &Plan) -> String {
        let Some(stage) = self.to.map(|stage| &plan.stages[stage]) else { return "port".into() };
        let is_repeated = stage.sources[..self.operand].contains(&self.from);
        if is_repeated { format!("{}_{}", stage.name, self.operand) } else { stage.name.clone() }
    }
}

fn channel(plan: &Plan, from: Source, to: Option<usize>, copy: usize, extra: usize) -> Channel {
    let port = Channel::new(1 + extra).latency(0);
    let Source::Layer(index) = from else { return port };
    let stage = &plan.stages[index];
    let depth = plan.depth(index, copy);
    let channel = match to.map(|reader| plan.stages[reader].hand_over) {
        // The registers of a long hand-over hold values too.
        Some(cycles) => Channel::new(depth + extra + cycles.saturating_sub(1) as usize).latency(cycles),
        None => port,
    };
    let stages = |cycles: usize| u32::try_from(cycles).unwrap_or(u32::MAX);
    match stage.pace {
        Pace::Pipelined { interval, latency, .. } => channel.pipeline(stages(latency), latency.div_ceil(interval)),
        Pace::Streamed(pace) => channel.pipeline(stages(pace.latency), pace.latency.div_ceil(pace.full)),
        Pace::Fused { form: Form::Dot, trips, depth, .. } => channel.pipeline(stages(depth), depth.div_ceil(trips) + 1),
        Pace::Fused { .. } => channel,
    }
}
