//! The steps of a datapath, each on a whole row.

use std::sync::Arc;

use super::lane::{BLOCK, Lane, Row};
use super::narrowing::Narrowing;
use super::strip::Strip;
use crate::num::simd::Isa;

#[derive(Clone, Copy)]
pub(super) enum Operand<T> {
    /// A row, shifted left to line up its binary point.
    Row {
        row: usize,
        shift: u32,
    },
    Constant(T),
}

pub(super) enum RowOp<T> {
    Add([Operand<T>; 2]),
    Sub([Operand<T>; 2]),
    Mul([Operand<T>; 2]),
    Min([Operand<T>; 2]),
    Max([Operand<T>; 2]),
    /// The first, but at least the second and then at most the third.
    Clamp(Operand<T>, T, T),
    /// The low halves of both, that of the first below.
    Pair([Operand<T>; 2]),
    /// The third if the first exceeds the second, else the fourth.
    Greater(Box<[Operand<T>; 4]>),
    /// Casts the larger of the two, so that a ReLU takes one step.
    Cast(Operand<T>, T, Box<Narrowing<T>>),
    Lookup(usize, Arc<[T]>),
}

impl<T: Lane> Operand<T> {
    #[inline(always)]
    fn load<I: Isa>(&self, isa: I, rows: &[Row<T>], strip: usize) -> Strip<T, I> {
        match *self {
            Self::Row { row, shift: 0 } => Strip::load(isa, &rows[row].0, strip),
            Self::Row { row, shift } => Strip::load(isa, &rows[row].0, strip) << shift,
            Self::Constant(value) => Strip::splat(isa, value),
        }
    }
}

impl<T: Lane> RowOp<T> {
    #[inline(always)]
    pub fn run<I: Isa>(&self, isa: I, rows: &mut [Row<T>], target: usize) {
        for strip in 0..Strip::<T, I>::COUNT {
            macro_rules! value {
                ($operand:expr) => {
                    $operand.load(isa, rows, strip)
                };
            }
            let half = T::SIZE / 2;
            let result = match self {
                Self::Add([a, b]) => value!(a) + value!(b),
                Self::Sub([a, b]) => value!(a) - value!(b),
                Self::Mul([a, b]) => value!(a) * value!(b),
                Self::Min([a, b]) => value!(a).min(value!(b)),
                Self::Max([a, b]) => value!(a).max(value!(b)),
                Self::Clamp(a, least, most) => value!(a).max(Strip::splat(isa, *least)).min(Strip::splat(isa, *most)),
                Self::Pair([a, b]) => (value!(a) & T::wrapping((1 << half) - 1)) | (value!(b) << half),
                Self::Greater(all) => value!(all[0]).if_greater(value!(all[1]), value!(all[2]), value!(all[3])),
                Self::Cast(operand, least, narrowing) => {
                    narrowing.apply(value!(operand).max(Strip::splat(isa, *least)))
                }
                Self::Lookup(positions, table) => return look_up(rows, *positions, table, target),
            };
            result.store(&mut rows[target].0, strip);
        }
    }
}

/// One lane at a time: a processor's own gathers are no quicker.
#[inline(never)]
fn look_up<T: Lane>(rows: &mut [Row<T>], positions: usize, table: &[T], target: usize) {
    let [positions, target] = rows.get_disjoint_mut([positions, target]).expect("a step's row is a new one");
    for lane in 0..BLOCK {
        target.0[lane] = table[positions.0[lane].index()];
    }
}
