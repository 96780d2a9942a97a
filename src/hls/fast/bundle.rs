//! Neighbouring sums that are computed together. Loading a row costs as much as multiplying it, so they share the loads.

use super::analysis::Analysis;

/// The most sums in a bundle.
pub(super) const MOST: usize = 4;

/// A factor of each sum for each of some rows. Where a sum has no term, it is zero.
#[derive(Default)]
pub(super) struct Bundle {
    pub rows: Vec<u32>,
    /// For each row, one if there is one sum, and else [`MOST`].
    pub factors: Vec<i32>,
    /// The row of each total.
    pub targets: Vec<usize>,
}

impl Bundle {
    /// Whether the sums have so many inputs in common that the zeros cost less than sharing saves.
    pub fn pays(analyses: &[Analysis]) -> bool {
        let (mut is_read, mut terms) = (vec![false; analyses[0].inputs.len()], 0);
        for term in analyses.iter().flat_map(Analysis::terms) {
            is_read[term.row as usize] = true;
            terms += 1;
        }
        2 * MOST * is_read.iter().filter(|&&is_read| is_read).count() <= 3 * terms
    }

    /// Adds a row to a bundle of so many `sums`.
    pub fn push(&mut self, row: usize, factors: [i32; MOST], sums: usize) {
        self.rows.push(row as u32);
        self.factors.extend(&factors[..if sums == 1 { 1 } else { MOST }]);
    }
}

/// Calls `$method` for as many sums of the bundle at a time as the registers hold. It gets the factors of
/// a row as a constant, and the number of the first sum.
macro_rules! in_parts {
    ($own:ident.$method:ident($($argument:expr),*)) => {
        if $own.bundle.targets.len() == 1 {
            $own.$method::<I, 1>($($argument,)* 0);
        } else {
            for part in 0..$own.bundle.targets.len().div_ceil(I::SUMS) {
                $own.$method::<I, { MOST }>($($argument,)* part * I::SUMS % MOST);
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
        $(if const { N > $index && I::SUMS > $index } {
            let $sum = $index;
            $work;
        })*
    };
}
pub(super) use for_each_sum;
