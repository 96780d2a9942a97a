//! What a core runs.
//!
//! Values live in numbered registers. A memref is the number of a memory: first those of
//! `Core::locals`, and then each buffer of each pool that the core uses.

use std::any::Any;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Line, LockUse, Operation, Scalar};
use crate::aie::compiled::CompiledKernel;
use crate::aie::device::{Device, Tile};
use crate::num::modes::{CoreRounding, Saturation};

#[derive(Clone)]
pub(crate) struct Core {
    pub tile: Tile,
    pub line: Line,
    pub stack_bytes: usize,
    /// The design's buffers that it uses.
    pub locals: Vec<usize>,
    pub registers: usize,
    pub body: Vec<Statement>,
    /// `None` leaves the hardware's floor, and makes it a fault if that changes a value.
    pub rounding: Option<CoreRounding>,
}

impl Core {
    pub fn new(tile: Tile) -> Self {
        let (locals, body) = Default::default();
        Self { tile, line: 0, stack_bytes: Device::STACK_BYTES, locals, registers: 0, body, rounding: None }
    }

    /// The first of so many new ones.
    pub fn new_registers(&mut self, count: usize) -> usize {
        self.registers += count;
        self.registers - count
    }
}

/// One side of a FIFO.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Port {
    pub fifo: usize,
    pub produces: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operand {
    Register(usize),
    Constant(i64),
}

/// An element of a memref.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub memory: Operand,
    /// Each with the size of its dimension, slowest first.
    pub indices: Vec<(Operand, usize)>,
    pub bytes: usize,
}

#[derive(Clone)]
pub(crate) struct Statement {
    pub line: Line,
    pub action: Action,
}

/// From `from` up to but not including `to`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Count {
    pub index: usize,
    pub from: Operand,
    pub to: Operand,
    pub step: Operand,
}

impl Count {
    pub const ENDLESS: i64 = i64::MAX;

    pub fn up_to(index: usize, trips: i64) -> Self {
        Self { index, from: Operand::Constant(0), to: Operand::Constant(trips), step: Operand::Constant(1) }
    }
}

#[derive(Clone)]
pub(crate) enum Action {
    /// Waits until the core holds `count` objects in all. They go to the registers from `to` on, oldest first.
    Acquire {
        port: Port,
        count: usize,
        to: usize,
    },
    /// Gives up the oldest `count`.
    Release {
        port: Port,
        count: usize,
    },
    UseLock(LockUse),
    /// Puts a word on the cascade, or gets one. Its lanes are in the registers from `first` on.
    Cascade {
        puts: bool,
        first: usize,
        lane_bytes: usize,
    },
    For(Count, Vec<Statement>),
    If {
        condition: Operand,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    /// Runs `before`, and for as long as `condition` then holds, `after` and `before` again.
    While {
        before: Vec<Statement>,
        condition: Operand,
        after: Vec<Statement>,
    },
    Compute {
        to: usize,
        operation: Operation,
        operands: [Operand; 3],
    },
    Load {
        to: usize,
        place: Place,
    },
    Store {
        value: Operand,
        place: Place,
    },
    SetRounding(CoreRounding),
    Call(Call),
}

impl Action {
    pub fn copy(to: usize, from: Operand) -> Self {
        Self::Compute { to, operation: Operation::COPY, operands: [from, Operand::Constant(0), Operand::Constant(0)] }
    }
}

#[derive(Clone)]
pub(crate) struct Call {
    pub name: String,
    pub memories: Vec<Operand>,
    pub numbers: Vec<Operand>,
    /// Cycles that replace those of the callee.
    pub cycles: Option<u64>,
    pub callee: Callee,
}

#[derive(Clone)]
pub(crate) enum Callee {
    /// It may write anything to its memrefs, and to the registers of its results.
    Opaque {
        results: Vec<usize>,
    },
    /// Statements that do what it does.
    Inline(Vec<Statement>),
    Native(Rc<dyn Kernel>),
    Compiled(Compiled),
}

/// A call of a user's own C++.
#[derive(Clone)]
pub(crate) struct Compiled {
    pub kernel: Rc<CompiledKernel>,
    /// For each argument, whether it is the call's next memory or its next number.
    pub memrefs: Vec<bool>,
    /// The register of its result, and the type.
    pub result: Option<(usize, Scalar)>,
    /// Whether its core is on a cascade, so that it may have to wait.
    pub has_cascade: bool,
}

/// Code that a core calls. It sees its arguments and nothing else.
pub(crate) trait Kernel: Any {
    /// How many of its memrefs, from the first, it only reads.
    fn inputs(&self) -> usize;
    /// `None` if it was not made for these numbers.
    fn cycles(&self, numbers: &[usize]) -> Option<u64>;
    /// Whether it also reads its last memref, as an earlier call left it.
    fn reads_its_state(&self, _numbers: &[usize]) -> bool {
        false
    }
    fn run(&self, numbers: &[usize], memories: &mut [Vec<u8>], losses: &mut Losses);
}

impl Statement {
    pub fn bodies(&self) -> [&[Self]; 2] {
        match &self.action {
            Action::For(_, body) | Action::Call(Call { callee: Callee::Inline(body), .. }) => [body, &[]],
            Action::If { then: first, otherwise: second, .. } | Action::While { before: first, after: second, .. } => {
                [first, second]
            }
            _ => [&[], &[]],
        }
    }
}

/// Each statement of `body` and of the bodies in it, in the order of their writing.
pub(crate) fn statements(body: &[Statement]) -> impl Iterator<Item = &Statement> {
    let mut left: Vec<_> = body.iter().rev().collect();
    std::iter::from_fn(move || {
        let next = left.pop()?;
        left.extend(next.bodies().into_iter().flatten().rev());
        Some(next)
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Modes {
    #[serde(with = "crate::choice::by_name")]
    pub rounding: CoreRounding,
    #[serde(with = "crate::choice::by_name")]
    pub saturation: Saturation,
}

/// The values that conversions changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Losses {
    /// f16 inputs that no bf16 equals.
    pub precision: u64,
    /// Results that are too large or too small for an f16.
    pub range: u64,
    /// Results that their integer type does not hold.
    pub overflow: u64,
}

impl std::ops::AddAssign for Losses {
    fn add_assign(&mut self, more: Self) {
        self.precision += more.precision;
        self.range += more.range;
        self.overflow += more.overflow;
    }
}
