//! Holding a run to what was expected and claimed.

mod comparison;
mod verdict;

pub(crate) use comparison::{Comparer, Comparison, Tolerance};
pub(crate) use verdict::{judge_timing, judge_values};
