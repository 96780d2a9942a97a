//! The channels of a plan: one from each signal to each of its readers.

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
    for (to, sources) in readers.chain([(None, &ports)]) {
        let arrival = |source| if let Source::Layer(stage) = source { ready[stage] } else { 0 };
        let start = sources.iter().map(|&source| arrival(source)).max().unwrap_or(0);
        for (operand, &from) in sources.iter().enumerate() {
            // The tools delay values that bypass other layers, so that they stall nothing. The
            // depth of a stream between layers is the designer's.
            let is_delayed = plan.io == IoType::Parallel || to.is_none();
            let early = start - arrival(from);
            let extra = if is_delayed && early > 0 { early.div_ceil(pace) + 1 } else { 0 };
            let name = plan.signal(from).name.clone();
            edges.push(Edge { name, from, to, operand, channel: channel(plan, from, to, extra) });
        }
        ready.extend(to.map(|stage| start + bounds[stage].1 + plan.stages[stage].hand_over.max(1) as usize));
    }
    edges.sort_by_key(|edge| edge.from);
    for edge in edges.chunk_by_mut(|a, b| a.from == b.from).filter(|edges| edges.len() > 1).flatten() {
        edge.name = format!("{} to {}", edge.name, edge.reader(plan));
    }
    edges
}

impl Plan {
    fn streams(&self, stage: usize) -> bool {
        self.io == IoType::Stream || self.stages[stage].build.form() == Some(Form::Dot)
    }

    /// Whether a stage writes to another through a FIFO whose depth is the designer's.
    pub fn has_stream(&self, stage: usize) -> bool {
        self.streams(stage) && self.stages.iter().any(|reader| reader.sources.contains(&Source::Layer(stage)))
    }

    /// The depth of what a stage writes. An entry is a whole sample however many words it has, or one value of a dot kernel.
    pub fn entries(&self, stage: usize) -> usize {
        let output = &self.stages[stage].output;
        let usual = if self.stages[stage].build.form() == Some(Form::Dot) { FUSED_DEPTH } else { DEFAULT_DEPTH };
        match output.depth {
            Some(words) if self.streams(stage) => words.div_ceil(output.words),
            _ => usual,
        }
    }

    pub fn set_entries(&mut self, stage: usize, entries: usize) {
        let output = &mut self.stages[stage].output;
        output.depth = Some(entries * output.words);
    }
}

impl Edge {
    pub fn reader(&self, plan: &Plan) -> String {
        let Some(stage) = self.to.map(|stage| &plan.stages[stage]) else { return "port".into() };
        let is_repeated = stage.sources[..self.operand].contains(&self.from);
        if is_repeated { format!("{}_{}", stage.name, self.operand) } else { stage.name.clone() }
    }
}

fn channel(plan: &Plan, from: Source, to: Option<usize>, extra: usize) -> Channel {
    let port = Channel::new(1 + extra).latency(0);
    let Source::Layer(index) = from else { return port };
    let stage = &plan.stages[index];
    let depth = plan.entries(index);
    let channel = match to.map(|reader| plan.stages[reader].hand_over) {
        // The registers of a long hand-over hold values too.
        Some(cycles) => Channel::new(depth + extra + cycles.saturating_sub(1) as usize).latency(cycles),
        None => port,
    };
    let stages = |cycles: usize| u32::try_from(cycles).unwrap_or(u32::MAX);
    match stage.pace {
        Pace::Pipelined { interval, latency, .. } => channel.pipeline(stages(latency), latency.div_ceil(interval)),
        Pace::Fused { form: Form::Dot, trips, depth, .. } => channel.pipeline(stages(depth), depth.div_ceil(trips) + 1),
        Pace::Fused { .. } => channel,
    }
}
