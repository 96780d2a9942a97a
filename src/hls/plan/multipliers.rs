//! How many multipliers a layer is built with.

use crate::hls::build::Build;
use crate::hls::build::settings::Strategy;
use crate::hls::kernel::{Cell, Contraction, Kernel};
use crate::hls::layer::Schedule;
use crate::hls::network::Layer;

/// Those of one kernel. `declared_zeros` are the weights that hls4ml counts as zero.
pub(super) fn of_sums(sums: &Contraction, build: Build, declared_zeros: usize) -> usize {
    let weights = sums.multiplier.factors.len();
    let reuse = build.reuse();
    let spared = match build.strategy() {
        // hls4ml also counts a binary weight of -1 as a zero.
        Strategy::Latency => declared_zeros.min(sums.zeros()) / reuse,
        Strategy::ResourceUnrolled => {
            let is_idle = |first: &usize| (*first..weights.min(first + reuse)).all(|at| sums.multiplier.is_zero(at));
            (0..weights).step_by(reuse).filter(is_idle).count()
        }
        Strategy::Resource | Strategy::Fused => 0,
    };
    weights.div_ceil(reuse).saturating_sub(spared)
}

fn of_cell(cell: &Cell, strategy: Strategy) -> usize {
    let of_matrix = |(sums, reuse)| of_sums(sums, Build::of_matrix(strategy, reuse), usize::MAX);
    cell.sums.iter().zip(cell.reuse).map(of_matrix).sum::<usize>() + cell.units() * cell.update.multiplications()
}

/// `input_len` counts the values of all its sources, which come in so many `words`. In a loop over time steps, these
/// are the multipliers of one time step.
pub(super) fn count(layer: &Layer, build: Build, kernel: &Kernel, input_len: usize, words: usize) -> usize {
    if let Build::Fused { multipliers, .. } = build {
        return multipliers;
    }
    if let Some(recurrence) = kernel.recurrence() {
        return recurrence.cells.iter().map(|cell| of_cell(cell, build.strategy())).sum();
    }
    let time_steps = layer.operation.time_loop().map_or(1, |time_loop| time_loop.time_steps);
    let (Some(matrix), Some(sums)) = (layer.operation.matrix(), kernel.contraction()) else {
        let turns = if layer.operation.schedule() == Schedule::SharedByValues { build.reuse() } else { 1 };
        return kernel.multiplications(input_len).div_ceil(turns * words * time_steps);
    };
    let positions_at_once = layer.output.len / time_steps / sums.biases.len() / build.partitions();
    of_sums(sums, build, matrix.zeros) * positions_at_once
}
