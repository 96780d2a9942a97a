//! A queue of cycles. The simulation spends most of its time here, and without link-time optimisation the methods of
//! `VecDeque` are not inlined.

use std::ops::{Deref, DerefMut};

/// As a slice, it has the oldest cycle first.
#[derive(Debug, Default)]
pub(super) struct Cycles {
    all: Vec<u64>,
    /// How many at the start of `all` have left.
    gone: usize,
}

impl Cycles {
    #[inline(always)]
    pub fn push_back(&mut self, cycle: u64) {
        if self.all.len() == self.all.capacity() {
            self.make_room();
        }
        self.all.push(cycle);
    }

    #[cold]
    fn make_room(&mut self) {
        self.all.drain(..std::mem::take(&mut self.gone));
        self.all.reserve(self.all.len().max(64));
    }

    #[inline(always)]
    pub fn pop_front(&mut self) -> Option<u64> {
        let oldest = *self.all.get(self.gone)?;
        self.gone += 1;
        Some(oldest)
    }
}

impl Deref for Cycles {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        &self.all[self.gone..]
    }
}

impl DerefMut for Cycles {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.all[self.gone..]
    }
}
