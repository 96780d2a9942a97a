//! Holding a run to what was expected and claimed.

mod comparison;
pub(crate) mod depths;
pub(crate) mod fit;
pub(crate) mod flow;
pub(crate) mod growth;
pub(crate) mod measures;
pub(crate) mod numeric;
pub(crate) mod rivals;
mod second_run;
pub(crate) mod sizing;
pub(crate) mod sweep;
mod tensors;
mod verdict;
mod witness;
pub(crate) mod wrapping;

pub use comparison::{Against, Comparison, Mismatch};
pub(crate) use comparison::{Comparer, Tolerance};
pub(crate) use second_run::second_run;
pub use tensors::TensorComparison;
pub(crate) use tensors::{
    OPERATOR_NMSE, compare_tensor, compared_outputs, ggml_limits, lacks_output, read_expected, tolerance_against_f32,
};
pub(crate) use verdict::{
    judge_claim, judge_measures, judge_timing, judge_values, judge_variety, score_layers, usual_tolerance,
};
pub(crate) use witness::{judge_count, judge_paced, judge_tally};

use crate::error::Result;

/// The least number from `least` to `most` for which `holds` does. It must for `most`, and for all between.
fn least_that_holds(mut least: usize, mut most: usize, mut holds: impl FnMut(usize) -> Result<bool>) -> Result<usize> {
    while least < most {
        let middle = least.midpoint(most);
        if holds(middle)? { most = middle } else { least = middle + 1 }
    }
    Ok(most)
}
