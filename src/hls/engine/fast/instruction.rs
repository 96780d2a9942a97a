//! The instructions of a program.

use super::cast::RowCasts;
use super::lane::{Lane, Slot};
use super::pair_sum::PairSums;
use super::row_op::RowOps;
use super::short_sum::ShortSums;
use super::sum::Sum;

pub(super) enum Instruction {
    I16(RowOps<i16>),
    I32(RowOps<i32>),
    I64(RowOps<i64>),
    I128(Box<RowOps<i128>>),
    Cast16(RowCasts<i16>),
    Cast32(RowCasts<i32>),
    Cast64(RowCasts<i64>),
    Cast128(RowCasts<i128>),
    /// Computes the row with that number.
    Sum32(usize, Box<Sum<i32>>),
    Sum64(usize, Box<Sum<i64>>),
    Sum128(usize, Box<Sum<i128>>),
    /// Those that follow each other share a call, which takes as long as a sum of few terms.
    ShortSums(Vec<ShortSums>),
    PairSums(Box<PairSums>),
    Copy {
        from: Slot,
        to: Slot,
    },
    /// Makes two 16-bit rows the halves of a 32-bit row.
    Pair {
        halves: [usize; 2],
        to: usize,
    },
    Fill {
        raw: i128,
        to: Slot,
    },
    /// Starts a turn of a loop, and copies its inputs to the body. Loops do not nest.
    StartTurn(Box<Patches>),
    /// Copies the results of a turn from the body, and goes back to its start if there is another.
    EndTurn(Box<Transfer>),
    /// Runs a step of a stage's kernel as scalar code, on each sample.
    Scalar {
        stage: usize,
        step: usize,
        inputs: Vec<Slot>,
        outputs: Vec<Slot>,
    },
}

impl Instruction {
    /// Takes on the work of `next` if it can, and tells whether it has.
    pub fn absorb(&mut self, next: &mut Self) -> bool {
        match (self, next) {
            (Self::I16(steps), Self::I16(next)) => steps.absorb(next),
            (Self::I32(steps), Self::I32(next)) => steps.absorb(next),
            (Self::I64(steps), Self::I64(next)) => steps.absorb(next),
            (Self::Cast16(casts), Self::Cast16(next)) => casts.absorb(next),
            (Self::Cast32(casts), Self::Cast32(next)) => casts.absorb(next),
            (Self::Cast64(casts), Self::Cast64(next)) => casts.absorb(next),
            (Self::ShortSums(sums), Self::ShortSums(next)) => {
                sums.append(next);
                true
            }
            _ => false,
        }
    }
}

/// What a loop brings to its body.
pub(super) struct Patches {
    pub elements: Transfer,
    /// From 16-bit rows to the low halves of 32-bit rows, and to the high halves of the same rows.
    pub halves: [Transfer; 2],
}

/// Copies that a loop makes in each turn, between the rows of its body and a part of the rows of a whole sample.
pub(super) struct Transfer {
    pub in_body: Vec<Slot>,
    /// As many for each turn as there are in the body.
    pub in_sample: Vec<Slot>,
}

impl Transfer {
    pub fn turns(&self) -> usize {
        self.in_sample.len() / self.in_body.len()
    }

    /// The sample's rows for that turn.
    #[inline(always)]
    pub fn of_turn(&self, turn: usize) -> &[Slot] {
        &self.in_sample[turn * self.in_body.len()..][..self.in_body.len()]
    }
}

/// A lane in which steps run.
pub(super) trait Stepped: Lane {
    const STEPS: fn(RowOps<Self>) -> Instruction;
    const CASTS: fn(RowCasts<Self>) -> Instruction;
}

impl Stepped for i16 {
    const STEPS: fn(RowOps<Self>) -> Instruction = Instruction::I16;
    const CASTS: fn(RowCasts<Self>) -> Instruction = Instruction::Cast16;
}

impl Stepped for i32 {
    const STEPS: fn(RowOps<Self>) -> Instruction = Instruction::I32;
    const CASTS: fn(RowCasts<Self>) -> Instruction = Instruction::Cast32;
}

impl Stepped for i64 {
    const STEPS: fn(RowOps<Self>) -> Instruction = Instruction::I64;
    const CASTS: fn(RowCasts<Self>) -> Instruction = Instruction::Cast64;
}

impl Stepped for i128 {
    const STEPS: fn(RowOps<Self>) -> Instruction = |steps| Instruction::I128(Box::new(steps));
    const CASTS: fn(RowCasts<Self>) -> Instruction = Instruction::Cast128;
}
