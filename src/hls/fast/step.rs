//! The instructions of a program, and the SIMD code of those that work on whole rows.

use std::sync::Arc;

use fearless_simd::{Select, Simd, SimdBase};

use super::lane::{Lane, Quad, Row, Slot, quad, quads};
use super::narrowing::Narrowing;
use super::pair_sum::PairSum;
use super::short_sum::{ShortSum, Twins};
use super::sum::Sum;

pub(super) enum Instruction {
    /// Computes the row with that number.
    I16(usize, Step<i16>),
    I32(usize, Step<i32>),
    I64(usize, Step<i64>),
    Sum16(usize, Box<ShortSum>),
    Twins([usize; 2], Box<Twins>),
    PairSum(usize, Box<PairSum>),
    Sum32(usize, Box<Sum<i32>>),
    Sum64(usize, Box<Sum<i64>>),
    Copy {
        from: Slot,
        to: Slot,
    },
    Fill {
        raw: i128,
        to: Slot,
    },
    /// Runs a part of a stage's scalar kernel on each sample.
    Scalar {
        stage: usize,
        part: Part,
        inputs: Vec<Slot>,
        outputs: Vec<Slot>,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Part {
    Sums,
    Datapath(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Operand<T> {
    /// A row, shifted left to line up its binary point.
    Row {
        row: usize,
        shift: u32,
    },
    Constant(T),
}

pub(super) enum Step<T> {
    Add([Operand<T>; 2]),
    Sub([Operand<T>; 2]),
    Mul([Operand<T>; 2]),
    Min([Operand<T>; 2]),
    Max([Operand<T>; 2]),
    /// The low halves of both, that of the first below.
    Pair([Operand<T>; 2]),
    /// The third if the first exceeds the second, else the fourth.
    Greater(Box<[Operand<T>; 4]>),
    Cast(Operand<T>, Box<Narrowing<T>>),
    Lookup(usize, Arc<[i128]>),
}

impl<T: Lane> Operand<T> {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, rows: &[Row<T>], first: usize) -> Quad<T, S> {
        match *self {
            Self::Row { row, shift } => {
                let values = rows[row].load(simd, first);
                if shift == 0 { values } else { quad!(|k| values[k] << shift) }
            }
            Self::Constant(value) => [T::Vector::<S>::splat(simd, value); 4],
        }
    }
}

impl<T: Lane> Step<T> {
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, rows: &mut [Row<T>], target: usize) {
        if let Self::Lookup(index, table) = self {
            rows[target].0 = rows[*index].0.map(|index| T::wrapping(table[index.index()]));
            return;
        }
        for first in quads::<T, S>() {
            macro_rules! binary {
                ($operands:expr, |$a:ident, $b:ident| $result:expr) => {{
                    let (left, right) = ($operands[0].load(simd, rows, first), $operands[1].load(simd, rows, first));
                    quad!(|k| {
                        let ($a, $b) = (left[k], right[k]);
                        $result
                    })
                }};
            }
            let result = match self {
                Self::Add(operands) => binary!(operands, |a, b| a + b),
                Self::Sub(operands) => binary!(operands, |a, b| a - b),
                Self::Mul(operands) => binary!(operands, |a, b| a * b),
                Self::Min(operands) => binary!(operands, |a, b| a.min(b)),
                Self::Max(operands) => binary!(operands, |a, b| a.max(b)),
                Self::Pair(operands) => {
                    binary!(operands, |a, b| (a & T::wrapping((1 << (T::SIZE / 2)) - 1)) | (b << (T::SIZE / 2)))
                }
                Self::Greater(operands) => {
                    let greater = binary!(operands, |a, b| a.simd_gt(b));
                    let (then, otherwise) = (operands[2].load(simd, rows, first), operands[3].load(simd, rows, first));
                    quad!(|k| greater[k].select(then[k], otherwise[k]))
                }
                Self::Cast(operand, narrowing) => {
                    let values = operand.load(simd, rows, first);
                    quad!(|k| narrowing.apply(simd, values[k]))
                }

                Self::Lookup(..) => return,
            };
            rows[target].store::<S>(first, result);
        }
    }
}
