//! The depths that the streams of a network need. Each figure comes from simulation.

mod search;

use serde::Serialize;

use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::Timing;
use crate::hls::network::Source;
use crate::hls::plan::Plan;
use crate::hls::schedule::streams::Stream;
use crate::hls::schedule::timing::outcome_of;
use crate::sim::Deadlock;

/// Depths count words, as the `STREAM` pragma does. The depths of one field work together.
#[derive(Debug, Serialize)]
pub(crate) struct StreamDepths {
    pub name: String,
    pub variable: String,
    pub writer: String,
    pub reader: String,
    pub operand: usize,
    /// The bits of one word.
    pub bits: usize,
    pub depth: usize,
    /// What hls4ml gives it.
    pub default: usize,
    /// The most words in it, once the design is steady.
    pub peak: usize,
    /// The least with which the design does not deadlock.
    pub deadlock_free: usize,
    /// The least that keeps the interval.
    pub least: usize,
    /// The least that gives the best interval.
    pub fastest: usize,
    /// `fastest` with a margin for the vendor's pipelines.
    pub suggested: usize,
}

/// The bits of all FIFOs under each set of depths.
#[derive(Debug, Serialize)]
pub(crate) struct Memory {
    pub depth: usize,
    pub default: usize,
    pub deadlock_free: usize,
    pub least: usize,
    pub suggested: usize,
}

/// Some depths, and what they cost and give.
#[derive(Debug, Serialize)]
pub(crate) struct FrontPoint {
    pub bits: usize,
    pub latency: u64,
    pub interval: u64,
    depths: Vec<usize>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Sizing {
    pub streams: Vec<StreamDepths>,
    pub best_interval: u64,
    pub fifo_memory: Memory,
    /// In the order of their memory. Each is faster than those before it.
    pub fifo_front: Vec<FrontPoint>,
}

fn bits(streams: &[Stream], depths: &[usize]) -> usize {
    streams.iter().zip(depths).map(|(stream, depth)| stream.bits * depth).sum()
}

fn depth_flags<'a>(depths: impl Iterator<Item = (&'a String, usize)>) -> String {
    depths.map(|(name, depth)| format!("--fifo-depth {name}={depth}")).collect::<Vec<_>>().join(" ")
}

/// The vendor's pipelines hold other numbers of words than the model's, and a FIFO of one word halves the rate.
fn with_margin(least: usize, deadlock_free: usize, default: usize) -> usize {
    const SPARE_WORDS: usize = 16;
    let wanted = if least > 2 || deadlock_free > 1 { least + least / 2 + SPARE_WORDS } else { 2 };
    wanted.min(default).max(least)
}

/// Starts from the depths that end deadlocks, and then lets those that keep the interval double up to `most`.
fn front(plan: &mut Plan, streams: &[Stream], starts: [&[usize]; 2], most: &[usize]) -> Result<Vec<FrontPoint>> {
    let doubled = |depths: &Vec<usize>| {
        let next: Vec<_> = depths.iter().zip(most).map(|(&depth, &most)| (2 * depth).min(most).max(depth)).collect();
        (next != *depths).then_some(next)
    };
    let mut front: Vec<FrontPoint> = Vec::new();
    for depths in [starts[0].to_vec()].into_iter().chain(std::iter::successors(Some(starts[1].to_vec()), doubled)) {
        plan.set_depths(streams, &depths);
        let Timing { latency, interval, .. } = Timing::of(plan)?;
        if front.iter().all(|point| latency < point.latency || interval < point.interval) {
            front.push(FrontPoint { bits: bits(streams, &depths), latency, interval, depths });
        }
    }
    Ok(front)
}

impl Sizing {
    pub fn of(plan: &Plan, timing: &Timing) -> Result<Self> {
        const SETTLE: u64 = 256;
        let streams = plan.fifos();
        let mut trial = plan.clone();
        let as_given: Vec<_> = streams.iter().map(|stream| stream.depth).collect();
        let deadlock_free = search::deadlock_free(&mut trial, &streams, &vec![1; streams.len()])?;
        let least = search::least(&mut trial, &streams, &deadlock_free, &as_given, timing.interval)?;

        let slowest = timing.stage_cycles.iter().max().map_or(1, |&cycles| cycles.max(1));
        // Room for two samples beyond those that the whole pipeline holds.
        let samples = (timing.latency / slowest).min(1000) as usize + 2;
        let ample =
            |stream: &Stream| stream.depth.max(samples * plan.entries_of_a_sample(Source::Layer(stream.writer)));
        let deep: Vec<_> = streams.iter().map(ample).collect();
        trial.set_depths(&streams, &deep);
        let can_gain = !streams.is_empty() && timing.interval > slowest;
        let best_interval = if can_gain { Timing::of(&trial)?.interval.min(timing.interval) } else { timing.interval };
        let fastest = if best_interval < timing.interval {
            search::least(&mut trial, &streams, &deadlock_free, &deep, best_interval)?
        } else {
            least.clone()
        };

        let default: Vec<_> = streams.iter().map(|stream| plan.default_depth(stream.writer)).collect();
        let suggested: Vec<_> =
            (0..streams.len()).map(|at| with_margin(fastest[at], deadlock_free[at], default[at])).collect();
        let steady = outcome_of(plan, plan.samples_to_settle(SETTLE))?;
        let row = |(at, stream): (usize, &Stream)| StreamDepths {
            name: stream.name.clone(),
            variable: stream.variable.clone(),
            writer: plan.stages[stream.writer].name.clone(),
            reader: plan.stages[stream.reader].name.clone(),
            operand: stream.operand,
            bits: stream.bits,
            depth: stream.depth,
            default: default[at],
            peak: steady.channels[stream.edge].peak_occupancy,
            deadlock_free: deadlock_free[at],
            least: least[at],
            fastest: fastest[at],
            suggested: suggested[at],
        };
        let fifo_memory = Memory {
            depth: bits(&streams, &as_given),
            default: bits(&streams, &default),
            deadlock_free: bits(&streams, &deadlock_free),
            least: bits(&streams, &least),
            suggested: bits(&streams, &suggested),
        };
        let fifo_front = if streams.is_empty() {
            Vec::new()
        } else {
            front(&mut trial, &streams, [&deadlock_free, &fastest], &default)?
        };
        Ok(Self { streams: streams.iter().enumerate().map(row).collect(), best_interval, fifo_memory, fifo_front })
    }

    /// A note if deeper streams would shorten the interval.
    pub fn finding(&self, interval: u64) -> Option<Finding> {
        let shallow = || self.streams.iter().filter(|stream| stream.fastest > stream.depth);
        let message = format!(
            "its stream is too shallow. Tried: {} takes the interval from {interval} to {}",
            depth_flags(shallow().map(|stream| (&stream.name, stream.fastest))),
            self.best_interval
        );
        Some(Finding::note(Code::FifoDepth, &shallow().next()?.name, message))
    }
}

/// Deepens the streams of `plan` until its `deadlock` ends, and returns the error that tells of both.
fn end_deadlock(plan: &mut Plan, mut deadlock: Deadlock) -> Result<Finding> {
    let streams = plan.fifos();
    let as_given: Vec<_> = streams.iter().map(|stream| stream.depth).collect();
    let cured = search::deadlock_free(plan, &streams, &as_given)?;
    plan.set_depths(&streams, &cured);
    let deepened = streams.iter().zip(cured).filter(|(stream, depth)| *depth > stream.depth);
    let flags = depth_flags(deepened.map(|(stream, depth)| (&stream.name, depth)));
    // The layers after the loop wait too, but tell nothing.
    deadlock.stuck.retain(|stuck| deadlock.waiting_loop.contains(&stuck.process));
    let message = format!(
        "it deadlocks.\n{deadlock}\nTried: {flags} ends the deadlock. The cycles in this report are with those depths"
    );
    Ok(Finding::error(Code::Deadlock, &plan.name, message))
}

/// If `plan` deadlocks, it gets the depths that end that, and the error says so.
pub(crate) fn timing_without_deadlock(plan: &mut Plan) -> Result<(Timing, Option<Finding>)> {
    match Timing::unless_deadlocked(plan)? {
        Ok(timing) => Ok((timing, None)),
        Err(deadlock) => {
            let finding = end_deadlock(plan, deadlock)?;
            Ok((Timing::of(plan)?, Some(finding)))
        }
    }
}
