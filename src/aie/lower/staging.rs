//! The buffers of the calls of a user's C++, which always get the same number of values.

use super::pass::Pass;
use crate::aie::cost::{self, Work};

/// The copying that gives each call full buffers.
#[derive(Default)]
pub(super) struct Staging {
    /// The memory of a core that it takes.
    pub bytes: usize,
    pub work: Vec<Work>,
}

impl Pass {
    /// An input that repeats within a call is spread out for each call. A short last call is padded.
    pub(super) fn staging(&self, extents: &[usize]) -> Staging {
        let mut staging = Staging::default();
        let Some(calls) = self.compute.user_calls() else { return staging };
        let axes = &self.geometry.axes;
        let fills_calls = |values: usize| values.is_multiple_of(calls.len);
        let is_padded = !fills_calls(extents.iter().product());
        let pads_any_tile = is_padded || !fills_calls(axes.iter().map(|axis| axis.size).product());
        // No call crosses an axis if those before it hold whole calls.
        let crossed = (0..axes.len()).take_while(|&axis| !fills_calls(extents[..axis].iter().product())).count();
        for (operand, view) in self.geometry.operands.iter().enumerate() {
            let repeats_along = |axis: usize| extents[axis] > 1 && axes[axis].strides[operand].is_none();
            let repeats = operand < self.geometry.output() && (0..crossed).any(repeats_along);
            let bytes = calls.len * view.element.unit_bytes();
            if repeats || pads_any_tile {
                staging.bytes += bytes;
            }
            if repeats {
                staging.work.push((cost::COPY_BYTE, bytes.saturating_mul(calls.count(extents))));
            } else if is_padded {
                staging.work.push((cost::COPY_BYTE, bytes));
            }
        }
        staging
    }
}
