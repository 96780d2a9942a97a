//! The loop over the positions of a window. Its body is compiled once, so a convolution's program does not grow
//! with its image.

use super::compiler::{Compiler, Value};
use super::interval::Interval;
use super::{contraction, datapath};
use crate::hls::kernel::{Contraction, Datapath, Gather, Op, Step};

/// The most products of a layer that is unrolled. The loop copies each patch, which can take as long as its sums.
const MOST_UNROLLED: usize = if cfg!(test) { 1 << 5 } else { 1 << 15 };

/// The datapaths of `steps`, if each treats the values of every position of `sums` alike, and one by one.
pub(super) fn for_each_position<'a>(steps: &'a [Step], sums: &Contraction) -> Option<Vec<&'a Datapath>> {
    let repeats = |op: &Op| !matches!(op, Op::Constant(each) if !sums.biases.len().is_multiple_of(each.len()));
    let is_alike = |path: &Datapath| {
        path.inputs == 1 && path.outputs.len() == 1 && path.nodes.iter().all(|node| repeats(&node.op))
    };
    let alike = |step: &'a Step| match step {
        Step::Datapath(path) if is_alike(path) => Some(path),
        _ => None,
    };
    steps.iter().map(alike).collect()
}

/// The totals of `sums` over the patches that `window` takes from `inputs`, after they have passed through `tail`.
/// `None` if a value is too wide for any lane.
pub(super) fn compile(
    compiler: &mut Compiler,
    window: &Gather,
    sums: &Contraction,
    tail: &[&Datapath],
    inputs: &[Value],
) -> Option<Vec<Value>> {
    let results = |compiler: &mut Compiler, patches: &[Value]| {
        let totals = contraction::compile(compiler, sums, patches)?;
        tail.iter().try_fold(totals, |values, path| datapath::compile(compiler, path, &values))
    };
    let padding = Value::constant(window.padding);
    // A turn uses each row of the weights once.
    let patch_len = sums.n_in * sums.biases.len() / sums.outputs_of_a_patch;
    let turns = window.len() / patch_len;
    if turns == 1 || turns * sums.multiplier.factors.len() <= MOST_UNROLLED {
        return results(compiler, &window.apply(inputs, &padding));
    }

    let mut sources: Vec<_> = inputs.iter().cloned().chain([padding]).collect();
    let picks: Vec<_> = window.picks().map(|pick| pick.unwrap_or(inputs.len())).collect();
    let patches: Vec<_> = picks.chunks(patch_len).collect();
    let element = |element: usize| {
        let each_turn = patches.iter().map(|patch| sources[patch[element]].bounds);
        Some(Value::of_patch(element, each_turn.reduce(Interval::union)?))
    };
    let patch: Vec<_> = (0..patch_len).map(element).collect::<Option<_>>()?;
    compiler.repeat(&mut sources, &patches, |compiler| results(compiler, &patch))
}
