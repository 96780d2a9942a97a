//! Tables that Vitis cannot compute while it synthesises. It builds their set-up as a loop, which runs for each sample.

use super::Pace;
use crate::hls::plan::{Plan, Stage};

/// From an index to its entry, through floating point. Vitis 2024.2 took so many at 5 ns.
const LOOP_DEPTH: usize = 21;

/// The cycles in which `stage` fills its table.
pub(crate) fn cycles(plan: &Plan, stage: &Stage) -> Option<usize> {
    if !plan.backend.is_vitis() {
        return None;
    }
    let entries = stage.operation.entries_set_up_in_hardware(plan.signal(stage.sources[0]).format)?;
    Some(entries + LOOP_DEPTH)
}

pub(super) fn add(plan: &mut Plan) {
    for index in 0..plan.stages.len() {
        let Some(setup) = cycles(plan, &plan.stages[index]) else { continue };
        match &mut plan.stages[index].pace {
            // A function with a rolled loop is not pipelined.
            Pace::Pipelined { interval, latency, .. } => {
                *latency += setup;
                *interval = *latency + 1;
            }
            Pace::Streamed(pace) => pace.last += setup,
            Pace::Fused { .. } => {}
        }
    }
}
