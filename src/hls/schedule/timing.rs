//! Latency, interval and stalls, as observed from the processes without payloads.

use super::process::{Bench, wire};
use crate::error::Result;
use crate::hls::plan::Plan;
use crate::sim::{Outcome, ProcessStats};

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
pub(crate) fn last_output(outcome: &Outcome) -> u64 {
    outcome.processes.last().map_or(0, ProcessStats::cycles)
}

/// The processes of the stages, without the source and the sink.
pub(crate) fn stage_stats(outcome: &Outcome) -> &[ProcessStats] {
    &outcome.processes[1..outcome.processes.len() - 1]
}

impl Timing {
    pub(crate) fn of(plan: &Plan) -> Result<Self> {
        /// Only a very deep FIFO that is still filling keeps the state from repeating this long,
        /// and the outputs have long been steady by then.
        const SEARCH: u64 = 1 << 14;
        const MEASURE: u64 = 1 << 8;

        let bench = Bench::default();
        let mut sim = wire(plan, &bench)?;
        let first = sim.run(1)?;
        let interval = match sim.skip(SEARCH)? {
            Some(period) => period.cycles.div_ceil(period.rounds),
            None => {
                let before = last_output(&sim.outcome());
                (last_output(&sim.run(MEASURE)?) - before).div_ceil(MEASURE)
            }
        };
        let stage_cycles = stage_stats(&first).iter().map(|stats| stats.busy + stats.waiting).collect();
        Ok(Self { latency: last_output(&first), interval, stage_cycles })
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
