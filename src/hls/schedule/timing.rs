//! Latency, interval and stalls, as observed from the processes without payloads.

use super::process::{Bench, wire};
use crate::error::{Error, Result};
use crate::hls::plan::Plan;
use crate::sim::{Deadlock, Outcome, ProcessStats};

/// The cycles of a design, whatever its input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// The cycles from the first sample's start to its valid output.
    pub latency: u64,
    /// The cycles between outputs in the steady state, rounded up if they vary.
    pub interval: u64,
    /// The cycles that each stage spends on a sample when nothing stalls it.
    pub(crate) stage_cycles: Vec<u64>,
}

/// The cycle on which the last output was valid.
pub(crate) fn last_output(plan: &Plan, outcome: &Outcome) -> u64 {
    let sinks = plan.outputs.len() / plan.ports_together(plan.outputs.len());
    outcome.processes.iter().rev().take(sinks).map(ProcessStats::cycles).max().unwrap_or(0)
}

/// The processes of the stages, without the sources and the sinks.
pub(crate) fn stage_stats<'a>(plan: &Plan, outcome: &'a Outcome) -> &'a [ProcessStats] {
    &outcome.processes[1..=plan.stages.len()]
}

impl Plan {
    /// How many samples a search for the steady state may take, if it would like `most`. Long streams get there
    /// within a few, since their FIFOs seldom hold more than one.
    pub(crate) fn samples_to_settle(&self, most: u64) -> u64 {
        const WORDS: usize = 1 << 12;
        const LEAST: u64 = 4;
        if !self.has_long_streams() {
            return most;
        }
        let longest =
            self.inputs.iter().chain(self.stages.iter().map(|stage| &stage.output)).map(|signal| signal.words).max();
        let samples = WORDS / longest.unwrap_or(1);
        (samples as u64).max(LEAST).min(most)
    }
}

impl Timing {
    /// Fails if the design deadlocks.
    pub(crate) fn of(plan: &Plan) -> Result<Self> {
        Self::unless_deadlocked(plan)?.map_err(|deadlock| Error::new(format_args!("the design deadlocks:\n{deadlock}")))
    }

    pub(crate) fn unless_deadlocked(plan: &Plan) -> Result<Result<Self, Deadlock>> {
        /// Only a very deep FIFO that is still filling keeps the state from repeating this long,
        /// and the outputs have long been steady by then.
        const SEARCH: u64 = 1 << 14;
        const MEASURE: u64 = 1 << 9;

        let bench = Bench::default();
        let mut sim = wire(plan, &bench)?;
        let first = sim.run(1)?;
        if let Some(deadlock) = first.deadlock {
            return Ok(Err(deadlock));
        }
        let stage_cycles: Vec<_> = stage_stats(plan, &first).iter().map(|stats| stats.busy + stats.waiting).collect();
        // No design is faster than its slowest stage. A faster input would only fill the channels before that stage, one
        // after another, and the state would not repeat until it has.
        bench.pace.set(stage_cycles.iter().copied().max().unwrap_or(1));
        let interval = match sim.skip(plan.samples_to_settle(SEARCH))? {
            Some(period) => period.cycles.div_ceil(period.rounds),
            None => {
                let samples = plan.samples_to_settle(MEASURE) / 2;
                let before = last_output(plan, &sim.outcome());
                let between_outputs = (last_output(plan, &sim.run(samples)?) - before).div_ceil(samples);
                stage_cycles.iter().copied().fold(between_outputs, u64::max)
            }
        };
        Ok(Ok(Self { latency: last_output(plan, &first), interval, stage_cycles }))
    }

    /// The first of the stages that take longest.
    pub(crate) fn slowest_stage(&self) -> usize {
        let longest = self.stage_cycles.iter().max();
        self.stage_cycles.iter().position(|cycles| Some(cycles) == longest).unwrap_or(0)
    }
}

/// What a run of `samples` would show, with whole periods skipped.
pub(crate) fn outcome_of(plan: &Plan, samples: u64) -> Result<Outcome> {
    let bench = Bench::default();
    let mut sim = wire(plan, &bench)?;
    sim.skip(samples)?;
    Ok(sim.outcome())
}
