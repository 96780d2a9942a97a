//! The hardware that multiplies by a matrix, at one position.

use std::collections::HashSet;

use super::cores::{Tool, bits_of, selector};
use super::datapaths::conversion;
use super::inventory::Inventory;
use crate::hls::build::{Build, Form};
use crate::hls::kernel::Contraction;
use crate::hls::plan::Stage;
use crate::hls::plan::pace::work::{Work, is_shifts};

/// One term's conversion, and its adder of so many `bits`.
fn accumulation(sums: &Contraction, bits: usize) -> Inventory {
    let saturation = if sums.is_associative() { 0.0 } else { 2.0 * f64::from(sums.accumulator.width()) };
    conversion(sums.multiplier.shape, sums.accumulator) + Inventory::adder(bits as f64) + Inventory::choice(saturation)
}

/// How often the bits of all terms stand in one of so many `registers`. Each level of adders halves what is left.
fn registered_terms(tool: &Tool, product_ns: f64, sum_bits: usize, registers: usize) -> f64 {
    let usable_ns = tool.usable_ns.max(0.5);
    let adder_ns = tool.delays.add + tool.delays.add_per_bit * sum_bits as f64;
    let left_after = |nanoseconds: f64| 0.5f64.powf((nanoseconds / adder_ns).floor());
    // A multiplier that takes longer than a cycle has registers for its factors and its whole product.
    let (first, within_multiplier) =
        if product_ns > usable_ns { (1.0, 2.0) } else { (left_after(usable_ns - product_ns), 0.0) };
    let shares = std::iter::successors(Some(first), |share| Some(share * left_after(usable_ns).min(0.5)));
    shares.take(registers.min(8)).sum::<f64>() + if registers > 0 { within_multiplier } else { 0.0 }
}

/// The weights are constants, so each product costs what its own weight needs. Where there are more of those than
/// `work` has multipliers, they share them.
fn with_constants(tool: &Tool, sums: &Contraction, work: &Work, registers: usize) -> Inventory {
    let input_bits = sums.input.width() as usize;
    let sum_bits = sums.accumulator.width() as usize;
    let dropped_bits = (sums.multiplier.shape.fraction - sums.accumulator.fraction()).max(0) as usize;
    let mut all = Inventory::default();
    let mut products = HashSet::new();
    let mut term_bits = 0;
    let all_products = work.sums.as_ref().map_or(0, |sums| sums.products);
    let share = (work.multipliers as f64 / all_products as f64).max((work.reuse as f64).recip()).min(1.0);
    for (weight, &factor) in
        sums.multiplier.factors.iter().enumerate().filter(|&(weight, _)| !sums.multiplier.is_zero(weight))
    {
        // A tree of adders grows a bit or two beyond its terms.
        let bits = (input_bits + bits_of(factor) + 1).saturating_sub(dropped_bits).clamp(1, sum_bits);
        all += accumulation(sums, bits);
        term_bits += bits;
        let patch = weight / sums.n_in / sums.outputs_of_a_patch;
        if !products.insert((patch, weight % sums.n_in, factor)) {
            continue;
        }
        all += match tool.times_constant(input_bits, factor) {
            product if share == 1.0 || is_shifts(factor) => product,
            product => product * share + Inventory::multiplexed((input_bits + bits_of(factor)) as f64),
        };
    }
    let has_many_dsps = 4.0 * all.dsps > products.len() as f64;
    let product_ns = if has_many_dsps { tool.delays.multiply } else { tool.delays.add };
    // Products that take turns wait for the last of them.
    let share_of_terms = if share < 1.0 { 1.0 } else { registered_terms(tool, product_ns, sum_bits, registers) };
    all + Inventory::pipeline(share_of_terms * term_bits as f64 + (registers * sums.biases.len() * sum_bits) as f64)
}

/// So many `lanes` take the weights from a ROM, and keep the sums in registers.
fn with_a_rom(tool: &Tool, sums: &Contraction, lanes: usize, weight_bits: usize, kept_sums: usize) -> Inventory {
    let input_bits = sums.input.width() as usize;
    let sum_bits = sums.accumulator.width() as usize;
    let of_lane = tool.accumulating_multiplier(input_bits, weight_bits)
        + accumulation(sums, sum_bits)
        + Inventory::pipeline(sum_bits as f64);
    let kept_bits = (sums.n_in * input_bits + 2 * kept_sums * sum_bits) as f64;
    let words = sums.multiplier.factors.len().div_ceil(lanes.max(1));
    of_lane * lanes as f64
        + tool.rom(words, lanes * weight_bits, 1)
        + Inventory::held(kept_bits)
        + Inventory::multiplexed(kept_bits)
}

/// `registers` lie on its longest path.
pub(super) fn of_sums(tool: &Tool, stage: &Stage, sums: &Contraction, registers: usize) -> Inventory {
    let work = Work::of(stage);
    let declared = stage.operation.matrix().map(|matrix| matrix.weights.values.format.width() as usize);
    let weight_bits = declared.or(sums.multiplier.factors.iter().map(|&factor| bits_of(factor)).max()).unwrap_or(1);
    let time_steps = stage.operation.time_loop().map_or(1, |time_loop| time_loop.time_steps);
    let lanes =
        work.multipliers.min(sums.multiplier.factors.len().div_ceil(work.reuse)).max(work.multipliers / time_steps);
    match stage.build {
        Build::Fused { form: Form::Dot, multipliers, .. } => {
            with_a_rom(tool, sums, multipliers, weight_bits, multipliers)
        }
        Build::Fused { multipliers, .. } => with_a_rom(tool, sums, multipliers, weight_bits, sums.biases.len()),
        _ if work.is_resource && work.reuse > 1 => {
            // Once a lane serves more than two sums, the tool no longer sees which they are.
            let selecting_lanes = if work.reuse > 2 * sums.n_in { lanes } else { 0 };
            with_a_rom(tool, sums, lanes, weight_bits, sums.biases.len())
                + selector(sums.biases.len(), sums.accumulator.width() as usize) * selecting_lanes as f64
        }
        _ => with_constants(tool, sums, &work, registers.saturating_sub(work.turns() - 1)),
    }
}
