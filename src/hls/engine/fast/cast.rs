//! Conversions of whole rows to another type.

use super::lane::{Lane, Row};
use super::narrowing::{Narrowing, with_kind};
use super::strip::Strip;
use crate::num::simd::Isa;

#[derive(Clone, Copy)]
pub(super) struct RowCast<T> {
    pub source: u32,
    pub target: u32,
    /// A value is first raised to this, so that a ReLU takes no step of its own.
    pub least: T,
    pub narrowing: Narrowing<T>,
}

/// Casts of one kind that follow each other. Their types may differ, as those of HGQ do from element to element.
pub(super) struct RowCasts<T>(Vec<RowCast<T>>);

impl<T: Lane> RowCasts<T> {
    pub fn new(cast: RowCast<T>) -> Self {
        Self(vec![cast])
    }

    /// Takes on the casts of `next` if they are of its kind, and tells whether they are.
    pub fn absorb(&mut self, next: &Self) -> bool {
        let is_alike = self.0[0].narrowing.kind() == next.0[0].narrowing.kind();
        if is_alike {
            self.0.extend_from_slice(&next.0);
        }
        is_alike
    }

    #[inline(always)]
    pub fn run<I: Isa>(&self, isa: I, rows: &mut [Row<T>]) {
        with_kind!(self.0[0].narrowing, |KIND| for &RowCast { source, target, least, narrowing } in &self.0 {
            for strip in 0..Strip::<T, I>::COUNT {
                let values = Strip::load(isa, &rows[source as usize].0, strip).max(Strip::splat(isa, least));
                narrowing.apply::<I, KIND>(values).store(&mut rows[target as usize].0, strip);
            }
        })
    }
}
