//! Holding a run to what was expected and claimed.

mod comparison;
mod tensors;
mod verdict;
mod witness;

pub(crate) use comparison::{Comparer, Comparison, Tolerance};
pub(crate) use tensors::{TensorComparison, compare_tensor, read_expected};
pub(crate) use verdict::{judge_claim, judge_timing, judge_values};
pub(crate) use witness::{judge_count, judge_paced, judge_tally};
