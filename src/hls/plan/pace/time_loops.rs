//! The cycles of the layers inside a TimeDistributed one, from those of one time step.

use std::collections::HashMap;

use super::Pace;
use crate::hls::build::settings::Style;
use crate::hls::layer::Parallelism;
use crate::hls::plan::Plan;

/// What the layers of one loop take together for a time step.
#[derive(Clone, Copy, Default)]
struct Turn {
    /// If it passes all of them before the next one starts.
    in_sequence: usize,
    /// If the loop is pipelined.
    interval: usize,
    last_stage: usize,
}

pub(super) fn repeat(plan: &mut Plan) {
    let mut turns = HashMap::<String, Turn>::new();
    for (index, stage) in plan.stages.iter().enumerate() {
        let Some(time_loop) = stage.operation.time_loop() else { continue };
        let (interval, latency) = stage.bounds();
        let turn = turns.entry(time_loop.name.clone()).or_default();
        turn.in_sequence += latency + 1;
        turn.interval = turn.interval.max(interval);
        turn.last_stage = index;
    }
    for (index, stage) in plan.stages.iter_mut().enumerate() {
        let (Some(time_loop), Pace::Pipelined { interval, latency, .. }) =
            (stage.operation.time_loop(), &mut stage.pace)
        else {
            continue;
        };
        let turn = turns[&time_loop.name];
        let time_steps = time_loop.time_steps;
        // A pipelined top function unrolls every loop in it.
        match if plan.style == Style::Pipeline { Parallelism::Unroll } else { time_loop.parallelism } {
            Parallelism::Unroll => stage.multipliers *= time_steps,
            Parallelism::Pipeline => {
                *interval = time_steps * turn.interval;
                *latency += if index == turn.last_stage { (time_steps - 1) * turn.interval } else { 0 };
            }
            Parallelism::Off => {
                *interval = time_steps * turn.in_sequence;
                *latency = time_steps * (*latency + 1) - 1;
            }
        }
    }
}
