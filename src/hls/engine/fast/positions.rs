//! The loop over the positions of a window. Its body is compiled once, so a convolution's program does not grow
//! with its image.

use super::compiler::{Compiler, Value};
use super::contraction;
use super::instruction::Transfer;
use crate::hls::kernel::{Contraction, Gather};

/// The most products of a layer that is unrolled. The loop copies each patch, which can take as long as its sums.
const MOST_UNROLLED: usize = if cfg!(test) { 1 << 5 } else { 1 << 15 };

/// The totals of `sums` over the patches that `window` takes from `inputs`, unless one is too wide for 64-bit lanes.
pub(super) fn compile(
    compiler: &mut Compiler,
    window: &Gather,
    sums: &Contraction,
    inputs: &[Value],
) -> Option<Vec<Value>> {
    let padding = Value::constant(window.padding);
    // A turn uses each row of the weights once.
    let patch_len = sums.n_in * sums.biases.len() / sums.outputs_of_a_patch;
    let turns = window.len() / patch_len;
    if turns == 1 || turns * sums.multiplier.factors.len() <= MOST_UNROLLED {
        return contraction::compile(compiler, sums, &window.apply(inputs, &padding));
    }

    let mut sources: Vec<_> = inputs.iter().cloned().chain([padding]).collect();
    let picks = || window.picks().map(|pick| pick.unwrap_or(inputs.len()));
    let mut bounds: Vec<_> = picks().take(patch_len).map(|pick| sources[pick].bounds).collect();
    for (element, pick) in (0..patch_len).cycle().zip(picks()) {
        bounds[element] = bounds[element].union(sources[pick].bounds);
    }
    let mut patch: Vec<_> = bounds.into_iter().map(|bounds| compiler.unwritten(bounds)).collect();
    let in_body = compiler.slots(&mut patch);
    let in_sample = in_body
        .iter()
        .cycle()
        .zip(picks())
        .map(|(slot, pick)| compiler.slot_in(slot.width, &mut sources[pick]))
        .collect();

    compiler.repeat(Transfer { in_body, in_sample }, |compiler| contraction::compile(compiler, sums, &patch))
}
