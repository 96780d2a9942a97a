//! A user's C++ takes the same number of values in every call, so a tile is cut into calls.

#[derive(Clone)]
pub(crate) struct UserCalls {
    /// The values that a call takes of each input.
    pub len: usize,
    /// Those of one call.
    pub cycles: u64,
    /// Where that figure comes from.
    pub source: String,
}

impl UserCalls {
    pub fn count(&self, extents: &[usize]) -> usize {
        extents.iter().product::<usize>().div_ceil(self.len)
    }

    /// Rounds the extents to try along an axis of `size` up to whole calls. The small ones stay, in case no other fits.
    pub(super) fn fit_ladder(&self, ladder: &mut Vec<usize>, size: usize) {
        for extent in ladder.iter_mut().filter(|extent| **extent > self.len / 2) {
            *extent = extent.next_multiple_of(self.len).min(size);
        }
        ladder.dedup();
    }
}
