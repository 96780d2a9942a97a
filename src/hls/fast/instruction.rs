//! The instructions of a program.

use super::lane::{Lane, Slot};
use super::pair_sum::PairSums;
use super::short_sum::ShortSums;
use super::step::Step;
use super::sum::Sum;

pub(super) enum Instruction {
    /// Computes the row with that number.
    I16(usize, Step<i16>),
    I32(usize, Step<i32>),
    I64(usize, Step<i64>),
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

/// A lane in which steps run.
pub(super) trait Stepped: Lane {
    const INSTRUCTION: fn(usize, Step<Self>) -> Instruction;
}

impl Stepped for i16 {
    const INSTRUCTION: fn(usize, Step<Self>) -> Instruction = Instruction::I16;
}

impl Stepped for i32 {
    const INSTRUCTION: fn(usize, Step<Self>) -> Instruction = Instruction::I32;
}

impl Stepped for i64 {
    const INSTRUCTION: fn(usize, Step<Self>) -> Instruction = Instruction::I64;
}
