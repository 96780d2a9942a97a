//! The hardware that multiplies by a matrix, at one position.

use std::collections::HashSet;

use super::cores::{bits_of, selector};
use super::datapaths::conversion;
use super::inventory::Inventory;
use crate::hls::build::{Build, Form};
use crate::hls::kernel::Contraction;
use crate::hls::plan::Stage;
use crate::hls::plan::pace::schedule::Fabric;
use crate::hls::plan::pace::work::{Way, Work, is_shifts};
use crate::hls::plan::pruning::{InUse, Term};

/// One term's conversion, and its adder of so many `bits`.
fn accumulation(sums: &Contraction, bits: usize) -> Inventory {
    let saturation = if sums.is_associative() { 0.0 } else { 2.0 * f64::from(sums.accumulator.width()) };
    conversion(sums.multiplier.shape, sums.accumulator) + Inventory::adder(bits as f64) + Inventory::choice(saturation)
}

/// The bits that stand in registers on the way from the terms to the sums. `term_bits` are those of all terms, and
/// `product_bits` those that are more than wires.
fn between_cycles(fabric: &Fabric, sums: &Contraction, work: &Work, term_bits: f64, product_bits: f64) -> f64 {
    /// Of the bits before a level of adders, which halves the terms and widens them.
    const LEFT_BY_A_LEVEL: f64 = 0.55;
    /// Longer waits go into shift registers.
    const LONGEST_WAIT: f64 = 4.0;
    let input_bits = sums.n_in as f64 * f64::from(sums.input.width());
    let sum_bits = sums.biases.len() as f64 * f64::from(sums.accumulator.width());
    let Way { term, additions, .. } = work.longest_way(fabric);
    let cycles_after = |levels: usize| fabric.schedule(term.iter().chain(&additions[..levels]).copied()).cycles;
    let cycles = cycles_after(additions.len());
    if work.turns() > 1 {
        // Products that take turns wait for the last of them.
        return term_bits + sum_bits;
    }
    if !sums.is_associative() {
        // Each term waits for its place in the chain.
        return (cycles as f64 / 2.0).min(LONGEST_WAIT) * term_bits + cycles as f64 * sum_bits;
    }
    let after = |levels: usize| match levels {
        0 => product_bits + input_bits,
        _ => (term_bits * LEFT_BY_A_LEVEL.powi(levels as i32)).max(sum_bits),
    };
    let cuts = (0..additions.len()).filter(|&levels| cycles_after(levels + 1) > cycles_after(levels)).map(after);
    if work.reuse > 1 {
        // With two cycles between samples, a register serves two stages.
        return cuts.step_by(2).sum();
    }
    // Inputs that a later cycle reads are handed on from stage to stage.
    cuts.sum::<f64>() + if cycles > 1 { cycles as f64 * input_bits + sum_bits } else { 0.0 }
}

/// The weights are constants, so each product costs what its own weight needs. Where there are more of those than
/// `work` has multipliers, they share them.
fn with_constants(fabric: &Fabric, sums: &Contraction, work: &Work, in_use: &InUse) -> Inventory {
    let input_bits = sums.input.width() as usize;
    let sum_bits = sums.accumulator.width() as usize;
    let dropped_bits = (sums.multiplier.shape.fraction - sums.accumulator.fraction()).max(0) as usize;
    let all_products = work.sums.as_ref().map_or(0, |sums| sums.products);
    let share = (work.multipliers as f64 / all_products as f64).max((work.reuse as f64).recip()).min(1.0);
    let mut all = Inventory::default();
    let mut products = HashSet::with_capacity(sums.multiplier.factors.len());
    let mut term_bits = 0;
    let mut product_bits = 0;
    for Term { output, input, factor } in in_use.terms(sums) {
        // A tree of adders grows a bit or two beyond its terms.
        let bits = (input_bits + bits_of(factor) + 1).saturating_sub(dropped_bits).clamp(1, sum_bits);
        all += accumulation(sums, bits);
        term_bits += bits;
        if !products.insert((output / sums.outputs_of_a_patch * sums.n_in + input, factor)) {
            continue;
        }
        let is_wires = factor > 0 && factor.count_ones() == 1;
        product_bits += if is_wires { 0 } else { bits };
        all += match fabric.times_constant(input_bits, factor) {
            product if share == 1.0 || is_shifts(factor) => product,
            product => product * share + Inventory::multiplexed((input_bits + bits_of(factor)) as f64),
        };
    }
    all + Inventory::pipeline(between_cycles(fabric, sums, work, term_bits as f64, product_bits as f64))
}

/// So many `lanes` take the weights from a ROM, and keep the sums in registers.
fn with_a_rom(fabric: &Fabric, sums: &Contraction, lanes: usize, weight_bits: usize, kept_sums: usize) -> Inventory {
    let input_bits = sums.input.width() as usize;
    let sum_bits = sums.accumulator.width() as usize;
    let of_lane = fabric.accumulated_product(input_bits, weight_bits)
        + accumulation(sums, sum_bits)
        + Inventory::pipeline(sum_bits as f64);
    let all_input_bits = (sums.n_in * input_bits) as f64;
    let kept_bits = (kept_sums * sum_bits) as f64;
    let words = sums.multiplier.factors.len().div_ceil(lanes.max(1));
    of_lane * lanes as f64
        + fabric.rom(words, lanes * weight_bits, 1)
        + Inventory::held(kept_bits)
        + Inventory::multiplexed(all_input_bits + 2.0 * kept_bits)
}

pub(super) fn of_sums(fabric: &Fabric, stage: &Stage, sums: &Contraction) -> Inventory {
    let work = Work::of(stage);
    let declared = stage.operation.matrix().map(|matrix| matrix.weights.values.format.width() as usize);
    let weight_bits = declared.or(sums.multiplier.factors.iter().map(|&factor| bits_of(factor)).max()).unwrap_or(1);
    let time_steps = stage.operation.time_loop().map_or(1, |time_loop| time_loop.time_steps);
    let lanes =
        work.multipliers.min(sums.multiplier.factors.len().div_ceil(work.reuse)).max(work.multipliers / time_steps);
    match stage.build {
        Build::Fused { form: Form::Dot, multipliers, .. } => {
            with_a_rom(fabric, sums, multipliers, weight_bits, multipliers)
        }
        Build::Fused { multipliers, .. } => with_a_rom(fabric, sums, multipliers, weight_bits, sums.biases.len()),
        _ if work.is_resource && work.reuse > 1 => {
            // Once a lane serves more than two sums, the tool no longer sees which they are.
            let selecting_lanes = if work.reuse > 2 * sums.n_in { lanes } else { 0 };
            with_a_rom(fabric, sums, lanes, weight_bits, sums.biases.len())
                + selector(sums.biases.len(), sums.accumulator.width() as usize) * selecting_lanes as f64
        }
        _ => with_constants(fabric, sums, &work, &stage.in_use),
    }
}
