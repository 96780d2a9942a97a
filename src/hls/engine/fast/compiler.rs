//! The rows of a program, the values in them, and its instructions so far.

use std::cell::RefCell;
use std::rc::Rc;

use super::instruction::{Instruction, Stepped, Transfer};
use super::interval::Interval;
use super::lane::{Lane, Slot, Width};
use super::row_op::{Operand, RowOp};
use crate::num::Format;

/// Rows are reused as soon as the compiler drops the last value in them, which keeps a block in
/// the first-level cache.
#[derive(Default)]
struct Pool {
    free: [Vec<usize>; 4],
    rows: [usize; 4],
}

pub(super) struct Lease {
    slot: Slot,
    pool: Rc<RefCell<Pool>>,
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.pool.borrow_mut().free[self.slot.width as usize].push(self.slot.row);
    }
}

/// A raw value of the program. One whose bounds meet is a constant and needs no row.
#[derive(Clone)]
pub(super) struct Value {
    pub bounds: Interval,
    /// Copies of it, at most one of each width.
    rows: Vec<Rc<Lease>>,
}

impl Value {
    pub fn constant(raw: i128) -> Self {
        Self { bounds: Interval::point(raw), rows: Vec::new() }
    }

    /// Whether 16-bit lanes have it without a copy.
    pub fn is_short(&self) -> bool {
        self.rows.is_empty() || self.rows.iter().any(|lease| lease.slot.width == Width::I16)
    }

    pub fn as_constant(&self) -> Option<i128> {
        (self.bounds.low == self.bounds.high).then_some(self.bounds.low)
    }
}

#[derive(Default)]
pub(super) struct Compiler {
    pool: Rc<RefCell<Pool>>,
    instructions: Vec<Instruction>,
}

impl Compiler {
    fn lease(&mut self, width: Width) -> Rc<Lease> {
        let pool = &mut *self.pool.borrow_mut();
        let row = pool.free[width as usize].pop().unwrap_or_else(|| {
            pool.rows[width as usize] += 1;
            pool.rows[width as usize] - 1
        });
        Rc::new(Lease { slot: Slot { width, row }, pool: self.pool.clone() })
    }

    /// A value that something other than a step writes, in the narrowest row that holds it.
    pub fn unwritten(&mut self, bounds: Interval) -> Value {
        let widths = [(16, Width::I16), (32, Width::I32), (64, Width::I64)];
        let width = widths.into_iter().find(|&(bits, _)| bounds.fits(bits)).map_or(Width::I128, |(_, width)| width);
        Value { bounds, rows: vec![self.lease(width)] }
    }

    pub fn emit<T: Stepped>(&mut self, step: RowOp<T>, bounds: Interval) -> Value {
        self.computed(T::WIDTH, bounds, |row| T::INSTRUCTION(row, step))
    }

    pub fn computed(
        &mut self,
        width: Width,
        bounds: Interval,
        instruction: impl FnOnce(usize) -> Instruction,
    ) -> Value {
        let lease = self.lease(width);
        self.instructions.push(instruction(lease.slot.row));
        Value { bounds, rows: vec![lease] }
    }

    /// The values of one instruction, which is given their rows.
    pub fn computed_together(
        &mut self,
        width: Width,
        bounds: impl Iterator<Item = Interval>,
        instruction: impl FnOnce(Vec<usize>) -> Instruction,
    ) -> Vec<Value> {
        let values: Vec<_> = bounds.map(|bounds| Value { bounds, rows: vec![self.lease(width)] }).collect();
        self.instructions.push(instruction(values.iter().map(|value| value.rows[0].slot.row).collect()));
        values
    }

    /// The row of `T` that holds the low bits of `value`, made now if there is none.
    pub fn row<T: Lane>(&mut self, value: &mut Value) -> usize {
        self.slot_in(T::WIDTH, value).row
    }

    pub fn slot_in(&mut self, width: Width, value: &mut Value) -> Slot {
        if let Some(lease) = value.rows.iter().find(|lease| lease.slot.width == width) {
            return lease.slot;
        }
        if value.rows.is_empty() && value.bounds.fits(16) {
            return self.fill(value, width);
        }
        let from = self.slot(value);
        let to = value.rows.push_mut(self.lease(width)).slot;
        self.instructions.push(Instruction::Copy { from, to });
        to
    }

    /// A row that holds all of `value`.
    fn slot(&mut self, value: &mut Value) -> Slot {
        if value.rows.is_empty() {
            self.fill(value, if value.bounds.fits(16) { Width::I16 } else { Width::I128 });
        }
        value.rows[0].slot
    }

    /// Gives a constant its first row.
    fn fill(&mut self, value: &mut Value, width: Width) -> Slot {
        let to = value.rows.push_mut(self.lease(width)).slot;
        self.instructions.push(Instruction::Fill { raw: value.bounds.low, to });
        to
    }

    pub fn slots(&mut self, values: &mut [Value]) -> Vec<Slot> {
        values.iter_mut().map(|value| self.slot(value)).collect()
    }

    /// `value << shift`, which must fit a lane of `T`.
    pub fn operand<T: Lane>(&mut self, value: &mut Value, shift: u32) -> Operand<T> {
        match value.as_constant() {
            Some(_) => Operand::Constant(T::wrapping(value.bounds.shifted_left(shift).low)),
            None => Operand::Row { row: self.row::<T>(value), shift },
        }
    }

    /// Runs a step of a stage as scalar code. It has `len` results of `format`.
    pub fn scalar(
        &mut self,
        stage: usize,
        step: usize,
        mut inputs: Vec<Value>,
        len: usize,
        format: Format,
    ) -> Vec<Value> {
        let slots = self.slots(&mut inputs);
        let mut results: Vec<_> = (0..len).map(|_| self.unwritten(Interval::of(format))).collect();
        let outputs = self.slots(&mut results);
        self.instructions.push(Instruction::Scalar { stage, step, inputs: slots, outputs });
        results
    }

    /// A loop that takes its `inputs` and runs `body` in each turn. Returns the results of all turns.
    pub fn repeat(
        &mut self,
        inputs: Transfer,
        body: impl FnOnce(&mut Self) -> Option<Vec<Value>>,
    ) -> Option<Vec<Value>> {
        let turns = inputs.turns();
        let start = self.instructions.len();
        self.instructions.push(Instruction::StartTurn(Box::new(inputs)));

        // Each turn writes the body's rows anew, so none of them may hold the result of an earlier turn.
        let unused_by_body = std::mem::take(&mut self.pool.borrow_mut().free);
        let mut results = body(self)?;
        let in_body = self.slots(&mut results);
        let used_by_body = std::mem::replace(&mut self.pool.borrow_mut().free, unused_by_body);
        let all_turns = results.iter().cycle().take(turns * results.len());
        let mut outputs: Vec<_> = all_turns.map(|result| self.unwritten(result.bounds)).collect();
        for (free, rows) in self.pool.borrow_mut().free.iter_mut().zip(used_by_body) {
            free.extend(rows);
        }

        let in_sample = self.slots(&mut outputs);
        self.instructions.push(Instruction::EndTurn { results: Box::new(Transfer { in_body, in_sample }), start });
        Some(outputs)
    }

    /// The instructions, and the number of rows of each `Width`.
    pub fn finish(self) -> (Vec<Instruction>, [usize; 4]) {
        (self.instructions, self.pool.borrow().rows)
    }

    /// Leaves no instruction behind if `compile` fails.
    pub fn attempt(&mut self, compile: impl FnOnce(&mut Self) -> Option<Vec<Value>>) -> Option<Vec<Value>> {
        let before = self.instructions.len();
        let outputs = compile(self);
        if outputs.is_none() {
            self.instructions.truncate(before);
        }
        outputs
    }
}
