//! The instructions of a program.

use super::lane::{Lane, Slot};
use super::pair_sum::PairSums;
use super::row_op::RowOp;
use super::short_sum::ShortSums;
use super::sum::Sum;

pub(super) enum Instruction {
    /// Computes the row with that number.
    I16(usize, RowOp<i16>),
    I32(usize, RowOp<i32>),
    I64(usize, RowOp<i64>),
    Sum32(usize, Box<Sum<i32>>),
    Sum64(usize, Box<Sum<i64>>),
    ShortSums(Box<ShortSums>),
    PairSums(Box<PairSums>),
    Copy {
        from: Slot,
        to: Slot,
    },
    Fill {
        raw: i128,
        to: Slot,
    },
    /// Starts a turn of a loop, and copies its inputs to the body. Loops do not nest.
    StartTurn(Box<Patches>),
    /// Copies the results of a turn from the body, and goes back to the instruction `start` if there is another.
    EndTurn {
        results: Box<Transfer>,
        start: usize,
    },
    /// Runs a step of a stage's kernel as scalar code, on each sample.
    Scalar {
        stage: usize,
        step: usize,
        inputs: Vec<Slot>,
        outputs: Vec<Slot>,
    },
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

    /// Each row of the body, with the sample's row for that turn.
    #[inline(always)]
    pub fn pairs(&self, turn: usize) -> impl Iterator<Item = (Slot, Slot)> {
        let in_sample = &self.in_sample[turn * self.in_body.len()..];
        (0..self.in_body.len()).map(|row| (self.in_body[row], in_sample[row]))
    }
}

/// A lane in which steps run.
pub(super) trait Stepped: Lane {
    const INSTRUCTION: fn(usize, RowOp<Self>) -> Instruction;
}

impl Stepped for i16 {
    const INSTRUCTION: fn(usize, RowOp<Self>) -> Instruction = Instruction::I16;
}

impl Stepped for i32 {
    const INSTRUCTION: fn(usize, RowOp<Self>) -> Instruction = Instruction::I32;
}

impl Stepped for i64 {
    const INSTRUCTION: fn(usize, RowOp<Self>) -> Instruction = Instruction::I64;
}
