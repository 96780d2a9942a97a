//! The cycles of a recurrent layer. No time step can start before the last one has its state.

use super::paths::longest_path;
use super::schedule::{Fabric, Operator};
use super::work::Work;
use crate::hls::build::settings::Style;
use crate::hls::kernel::{Cell, Recurrence};
use crate::hls::plan::{Plan, Stage};

/// A loop that stays rolled takes a cycle to test its counter, and one to call the cell.
const LOOP_CYCLES: usize = 2;

/// From one time step to the next.
pub(super) fn time_step_cycles(plan: &Plan, stage: &Stage, recurrence: &Recurrence, fabric: &Fabric) -> usize {
    let of_cell = |cell: &Cell| {
        // The two Dense kernels run side by side, and their results come a cycle after their last.
        let of_sums = |which| Work::of(&stage.of_sums(cell, which)).span(fabric).cycles.max(cell.reuse[which]);
        // Each activation is a function of its own, so what follows its table starts a new cycle.
        let path = longest_path(&cell.update);
        let parts = path.split_inclusive(|&operator| operator == Operator::Lookup);
        let update: usize = parts.map(|part| fabric.schedule(part.iter().copied()).cycles + 1).sum();
        of_sums(0).max(of_sums(1)) + 1 + update
    };
    let cell_cycles = recurrence.cells.iter().map(of_cell).max().unwrap_or(1);
    cell_cycles + if plan.style == Style::Dataflow { LOOP_CYCLES } else { 0 }
}

/// Whether each time step has a cell of its own, so that the sequences of several samples overlap.
fn is_unrolled(style: Style, recurrence: &Recurrence) -> bool {
    style == Style::Pipeline && !recurrence.is_static
}

/// The interval and the latency in `io_parallel`.
pub(super) fn bounds(plan: &Plan, stage: &Stage, recurrence: &Recurrence, fabric: &Fabric) -> (usize, usize) {
    let cycles = recurrence.sequence.time_steps * time_step_cycles(plan, stage, recurrence, fabric);
    if is_unrolled(plan.style, recurrence) {
        (recurrence.cells.iter().flat_map(|cell| cell.reuse).max().unwrap_or(1), cycles - 1)
    } else {
        (cycles + 1, cycles)
    }
}

/// Gives each layer that is unrolled in time its cells.
pub(super) fn unroll(plan: &mut Plan) {
    for stage in &mut plan.stages {
        if let Some(recurrence) = stage.kernel.recurrence()
            && is_unrolled(plan.style, recurrence)
        {
            stage.multipliers *= recurrence.sequence.time_steps;
            stage.is_unrolled_in_time = true;
        }
    }
}
