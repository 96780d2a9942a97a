//! The steps of a datapath, each on a whole row.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::lane::{BLOCK, Lane, Row};
use super::strip::Strip;
use crate::num::simd::Isa;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Operand<T> {
    /// A row, shifted left to line up its binary point.
    Row {
        row: usize,
        shift: u32,
    },
    Constant(T),
}

#[derive(PartialEq)]
pub(super) enum RowOp<T> {
    Add([Operand<T>; 2]),
    Sub([Operand<T>; 2]),
    Mul([Operand<T>; 2]),
    Min([Operand<T>; 2]),
    Max([Operand<T>; 2]),
    /// A row, but at least the first constant and then at most the second.
    Clamp(usize, T, T),
    /// The low halves of two rows, that of the first below.
    Pair([usize; 2]),
    /// The third if the first exceeds the second, else the fourth.
    Greater(Box<[Operand<T>; 4]>),
    Lookup(usize, Arc<[T]>),
}

impl<T: Lane> Operand<T> {
    /// Any row as it is. A loop over this operand has no branch.
    const UNSHIFTED: Self = Self::Row { row: 0, shift: 0 };

    fn take_row(&mut self) -> usize {
        if let Self::Row { row, .. } = self { std::mem::take(row) } else { 0 }
    }

    /// From `row`, whichever it names itself.
    #[inline(always)]
    fn load<I: Isa>(self, isa: I, rows: &[Row<T>], row: u32, strip: usize) -> Strip<T, I> {
        match self {
            Self::Row { shift: 0, .. } => Strip::load(isa, &rows[row as usize].0, strip),
            Self::Row { shift, .. } => Strip::load(isa, &rows[row as usize].0, strip) << shift,
            Self::Constant(value) => Strip::splat(isa, value),
        }
    }
}

impl<T: Lane> RowOp<T> {
    /// The row of each operand. It leaves 0 in their place.
    fn take_rows(&mut self) -> [usize; 4] {
        match self {
            Self::Add([a, b]) | Self::Sub([a, b]) | Self::Mul([a, b]) | Self::Min([a, b]) | Self::Max([a, b]) => {
                [a.take_row(), b.take_row(), 0, 0]
            }
            Self::Pair([low, high]) => [std::mem::take(low), std::mem::take(high), 0, 0],
            Self::Greater(all) => all.each_mut().map(Operand::take_row),
            Self::Clamp(only, ..) | Self::Lookup(only, _) => [std::mem::take(only), 0, 0, 0],
        }
    }
}

/// The rows of one step.
#[derive(Clone, Copy)]
struct StepRows {
    operands: [u32; 4],
    target: u32,
}

/// Steps that follow each other and differ only in their rows, as those of an activation do. Finding out what a step is
/// takes longer than the step, so they share that.
pub(super) struct RowOps<T> {
    /// All its rows are 0.
    op: RowOp<T>,
    steps: SmallVec<[StepRows; 1]>,
}

impl<T: Lane> RowOps<T> {
    pub fn new(mut op: RowOp<T>, target: usize) -> Self {
        let operands = op.take_rows().map(|row| row as u32);
        Self { op, steps: smallvec![StepRows { operands, target: target as u32 }] }
    }

    /// Takes on the steps of `next` if they are like its own, and tells whether they are.
    pub fn absorb(&mut self, next: &Self) -> bool {
        let is_alike = self.op == next.op;
        if is_alike {
            self.steps.extend_from_slice(&next.steps);
        }
        is_alike
    }

    #[inline(always)]
    pub fn run<I: Isa>(&self, isa: I, rows: &mut [Row<T>]) {
        macro_rules! each_step {
            ($($value:ident = $operand:expr),* => $result:expr) => {
                for step in self.steps.as_slice() {
                    for strip in 0..Strip::<T, I>::COUNT {
                        let [$($value,)* ..] = step.operands;
                        $(let $value = $operand.load(isa, rows, $value, strip);)*
                        $result.store(&mut rows[step.target as usize].0, strip);
                    }
                }
            };
        }
        let half = T::SIZE / 2;
        let row = Operand::<T>::UNSHIFTED;
        match self.op {
            RowOp::Add([Operand::Row { shift: 0, .. }, Operand::Row { shift: 0, .. }]) => {
                each_step!(a = row, b = row => a + b)
            }
            RowOp::Mul([Operand::Row { shift: 0, .. }, Operand::Row { shift: 0, .. }]) => {
                each_step!(a = row, b = row => a * b)
            }
            RowOp::Max([Operand::Row { shift: 0, .. }, Operand::Constant(least)]) => {
                each_step!(a = row => a.max(a.filled(least)))
            }
            RowOp::Add([x, y]) => each_step!(a = x, b = y => a + b),
            RowOp::Sub([x, y]) => each_step!(a = x, b = y => a - b),
            RowOp::Mul([x, y]) => each_step!(a = x, b = y => a * b),
            RowOp::Min([x, y]) => each_step!(a = x, b = y => a.min(b)),
            RowOp::Max([x, y]) => each_step!(a = x, b = y => a.max(b)),
            RowOp::Clamp(_, least, most) => each_step!(a = row => a.max(a.filled(least)).min(a.filled(most))),
            RowOp::Pair(_) => each_step!(a = row, b = row => (a & T::wrapping((1 << half) - 1)) | (b << half)),
            RowOp::Greater(ref all) => {
                each_step!(a = all[0], b = all[1], c = all[2], d = all[3] => a.if_greater(b, c, d))
            }
            RowOp::Lookup(_, ref table) => {
                for step in self.steps.as_slice() {
                    look_up(rows, step.operands[0] as usize, table, step.target as usize);
                }
            }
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
