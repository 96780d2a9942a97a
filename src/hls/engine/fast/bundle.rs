//! Neighbouring sums that are computed together. Loading a row costs as much as multiplying it, so they share the loads.

use super::analysis::Analysis;

/// The most sums in a bundle.
pub(super) const MOST: usize = 4;

const ENDS_A_GROUP: i32 = i32::MIN;

/// A row, and then its factor in each sum. Where a sum has no such term, that is zero.
pub(super) trait Shared {
    /// In a bundle that has no groups.
    fn row(&self) -> usize;
    fn row_in_group(&self) -> usize;
    fn ends_a_group(&self) -> bool;
    fn factor(&self, sum: usize) -> i32;
}

impl<const N: usize> Shared for [i32; N] {
    #[inline(always)]
    fn row(&self) -> usize {
        self[0] as u32 as usize
    }

    #[inline(always)]
    fn row_in_group(&self) -> usize {
        (self[0] & !ENDS_A_GROUP) as usize
    }

    #[inline(always)]
    fn ends_a_group(&self) -> bool {
        self[0] < 0
    }

    #[inline(always)]
    fn factor(&self, sum: usize) -> i32 {
        self[1 + sum]
    }
}

pub(super) struct Bundle {
    /// The [`Shared`] terms, one after another.
    words: Vec<i32>,
    /// Those of a term. It has one factor if there is one sum, and else [`MOST`].
    width: usize,
    /// The row of each total.
    pub targets: Vec<usize>,
}

impl Bundle {
    pub fn new(sums: usize) -> Self {
        Self { words: Vec::new(), width: 1 + if sums == 1 { 1 } else { MOST }, targets: Vec::new() }
    }

    /// Whether the sums have so many inputs in common that the zeros cost less than sharing saves.
    pub fn pays(analyses: &[Analysis]) -> bool {
        let mut is_read = vec![false; analyses[0].inputs.len()];
        let mut terms = 0;
        for term in analyses.iter().flat_map(Analysis::terms) {
            is_read[term.row as usize] = true;
            terms += 1;
        }
        2 * MOST * is_read.iter().filter(|&&is_read| is_read).count() <= 3 * terms
    }

    pub fn len(&self) -> usize {
        self.words.len() / self.width
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn push(&mut self, row: usize, factors: [i32; MOST]) {
        self.words.extend([row as i32].into_iter().chain(factors).take(self.width));
    }

    /// After the last term.
    pub fn end_group(&mut self) {
        self.words.rchunks_mut(self.width).take(1).for_each(|last| last[0] |= ENDS_A_GROUP);
    }

    pub fn map_rows(&mut self, mut new: impl FnMut(usize) -> usize) {
        self.words.iter_mut().step_by(self.width).for_each(|row| *row = new(*row as usize) as i32);
    }

    /// `N` is their width.
    #[inline(always)]
    pub fn terms<const N: usize>(&self) -> &[[i32; N]] {
        self.words.as_chunks().0
    }
}

/// Calls `$method` for as many sums of the bundle at a time as the registers hold. It gets the width of
/// a term as a constant `N`, and the number of the first sum.
macro_rules! in_parts {
    ($sums:ident.$method:ident$(::<$($constant:tt),*>)?($($argument:expr),*)) => {
        if $sums.bundle.targets.len() == 1 {
            $sums.$method::<I, 2, $($($constant),*)?>($($argument,)* 0)
        } else {
            for part in 0..$sums.bundle.targets.len().div_ceil(I::SUMS) {
                $sums.$method::<I, { 1 + MOST }, $($($constant),*)?>($($argument,)* part * I::SUMS % MOST);
            }
        }
    };
}
pub(super) use in_parts;

/// Repeats `$work` for each sum of such a part. Unlike a loop, it keeps the sums in registers at any level of optimisation.
macro_rules! for_each_sum {
    (|$sum:ident| $work:expr) => {
        for_each_sum!(|$sum| $work, 0 1 2 3)
    };
    (|$sum:ident| $work:expr, $($index:literal)*) => {
        $(if const { N > 1 + $index && I::SUMS > $index } {
            let $sum = $index;
            $work;
        })*
    };
}
pub(super) use for_each_sum;
