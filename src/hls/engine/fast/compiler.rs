//! The rows of a program, the values in them, and its instructions so far.

use std::cell::RefCell;
use std::rc::Rc;

use super::cast::{RowCast, RowCasts};
use super::instruction::{Instruction, Patches, Stepped, Transfer};
use super::interval::Interval;
use super::lane::{Lane, Slot, Width};
use super::narrowing::Narrowing;
use super::row_op::{Operand, RowOp, RowOps};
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
    /// Its place in the patch of a loop, which brings it to the body in just the forms that the body asks for.
    element: Option<usize>,
}

impl Value {
    pub fn constant(raw: i128) -> Self {
        Self { bounds: Interval::point(raw), rows: Vec::new(), element: None }
    }

    pub fn of_patch(element: usize, bounds: Interval) -> Self {
        Self { bounds, rows: Vec::new(), element: Some(element) }
    }

    fn in_row(bounds: Interval, lease: Rc<Lease>) -> Self {
        Self { bounds, rows: vec![lease], element: None }
    }

    /// Whether 16-bit lanes have it without a copy.
    pub fn is_short(&self) -> bool {
        self.rows.is_empty() || self.rows.iter().any(|lease| lease.slot.width == Width::I16)
    }

    pub fn as_constant(&self) -> Option<i128> {
        (self.bounds.low == self.bounds.high).then_some(self.bounds.low)
    }
}

/// The elements of its patch that a loop's body reads, each with the row that takes it.
#[derive(Default)]
struct Reads {
    elements: Vec<(Rc<Lease>, usize)>,
    /// The low halves of the rows that hold pairs, and their high halves.
    halves: [Vec<(Rc<Lease>, usize)>; 2],
}

/// The body of a loop that is not yet in the program.
struct Body {
    instructions: Vec<Instruction>,
    reads: Reads,
    results: Vec<Value>,
    result_slots: Vec<Slot>,
    /// The rows of each width that it has used and given back.
    used_rows: [Vec<usize>; 4],
}

#[derive(Default)]
pub(super) struct Compiler {
    pool: Rc<RefCell<Pool>>,
    instructions: Vec<Instruction>,
    reads: Reads,
}

impl Compiler {
    fn lease(&mut self, width: Width) -> Rc<Lease> {
        let free = self.pool.borrow_mut().free[width as usize].pop();
        match free {
            Some(row) => Rc::new(Lease { slot: Slot { width, row }, pool: self.pool.clone() }),
            None => self.lease_new(width),
        }
    }

    /// A row that no instruction so far has written.
    fn lease_new(&mut self, width: Width) -> Rc<Lease> {
        let rows = &mut self.pool.borrow_mut().rows[width as usize];
        let row = std::mem::replace(rows, *rows + 1);
        Rc::new(Lease { slot: Slot { width, row }, pool: self.pool.clone() })
    }

    /// A value that something other than a step writes, in the narrowest row that holds it.
    pub fn unwritten(&mut self, bounds: Interval) -> Value {
        let widths = [(16, Width::I16), (32, Width::I32), (64, Width::I64)];
        let width = widths.into_iter().find(|&(bits, _)| bounds.fits(bits)).map_or(Width::I128, |(_, width)| width);
        Value::in_row(bounds, self.lease(width))
    }

    pub fn emit<T: Stepped>(&mut self, step: RowOp<T>, bounds: Interval) -> Value {
        self.computed(T::WIDTH, bounds, |row| T::STEPS(RowOps::new(step, row)))
    }

    /// `value`, raised to `least` and then narrowed. The results have these `bounds`.
    pub fn cast<T: Stepped>(
        &mut self,
        value: &mut Value,
        least: T,
        narrowing: Narrowing<T>,
        bounds: Interval,
    ) -> Value {
        let source = self.row::<T>(value) as u32;
        let casts = |target: usize| RowCasts::new(RowCast { source, target: target as u32, least, narrowing });
        self.computed(T::WIDTH, bounds, |target| T::CASTS(casts(target)))
    }

    pub fn computed(
        &mut self,
        width: Width,
        bounds: Interval,
        instruction: impl FnOnce(usize) -> Instruction,
    ) -> Value {
        let lease = self.lease(width);
        self.instructions.push(instruction(lease.slot.row));
        Value::in_row(bounds, lease)
    }

    /// The values of one instruction, which is given their rows.
    pub fn computed_together(
        &mut self,
        width: Width,
        bounds: impl Iterator<Item = Interval>,
        instruction: impl FnOnce(Vec<usize>) -> Instruction,
    ) -> Vec<Value> {
        let values: Vec<_> = bounds.map(|bounds| Value::in_row(bounds, self.lease(width))).collect();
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
        if let Some(element) = value.element {
            let lease = value.rows.push_mut(self.lease_new(width));
            self.reads.elements.push((lease.clone(), element));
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

    /// A 32-bit row with the low 16 bits of both values, those of the first below.
    pub fn pair(&mut self, [low, high]: [&mut Value; 2]) -> Value {
        let bounds = Interval::of_bits(32);
        if let Some(elements) = low.element.zip(high.element) {
            let lease = self.lease_new(Width::I32);
            self.reads.halves[0].push((lease.clone(), elements.0));
            self.reads.halves[1].push((lease.clone(), elements.1));
            return Value::in_row(bounds, lease);
        }
        if low.is_short() && high.is_short() {
            let halves = [low, high].map(|value| self.row::<i16>(value));
            return self.computed(Width::I32, bounds, |to| Instruction::Pair { halves, to });
        }
        let halves = [low, high].map(|value| self.row::<i32>(value));
        self.emit(RowOp::<i32>::Pair(halves), bounds)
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

    /// Compiles the body of a loop. Its rows stay its own until the loop is closed.
    fn open_loop(&mut self, body: impl FnOnce(&mut Self) -> Option<Vec<Value>>) -> Option<Body> {
        // Each turn writes the body's rows anew, so none of them may hold a source or the result of an earlier turn.
        let unused_by_body = std::mem::take(&mut self.pool.borrow_mut().free);
        let before_body = self.instructions.len();
        let results = body(self);
        let reads = std::mem::take(&mut self.reads);
        let mut results = results?;
        let result_slots = self.slots(&mut results);
        let instructions = self.instructions.split_off(before_body);
        let used_rows = std::mem::replace(&mut self.pool.borrow_mut().free, unused_by_body);
        Some(Body { instructions, reads, results, result_slots, used_rows })
    }

    /// What a loop brings to its body on each turn. `slot_of` finds the row of a patch's element, at best of that width.
    fn patches(
        &mut self,
        reads: &Reads,
        patches: &[&[usize]],
        mut slot_of: impl FnMut(&mut Self, usize, Width) -> Slot,
    ) -> Patches {
        let mut transfer = |reads: &[(Rc<Lease>, usize)], width: Option<Width>| {
            let each_turn = patches.iter().flat_map(|patch| reads.iter().map(|(to, element)| (to, patch[*element])));
            let in_sample = each_turn.map(|(to, pick)| slot_of(self, pick, width.unwrap_or(to.slot.width)));
            Transfer { in_sample: in_sample.collect(), in_body: reads.iter().map(|(to, _)| to.slot).collect() }
        };
        let elements = transfer(&reads.elements, None);
        Patches { elements, halves: reads.halves.each_ref().map(|reads| transfer(reads, Some(Width::I16))) }
    }

    /// `targets` are the rows that take the results of all turns.
    fn close_loop(&mut self, body: Body, patches: Patches, targets: Vec<Slot>) {
        for (free, rows) in self.pool.borrow_mut().free.iter_mut().zip(body.used_rows) {
            free.extend(rows);
        }
        let results = Box::new(Transfer { in_body: body.result_slots, in_sample: targets });
        self.instructions.push(Instruction::StartTurn(Box::new(patches)));
        self.instructions.extend(body.instructions);
        self.instructions.push(Instruction::EndTurn(results));
    }

    /// A loop that runs `body` on each of the `patches`, whose elements are indices into `sources`. Returns the
    /// results of all turns.
    pub fn repeat(
        &mut self,
        sources: &mut [Value],
        patches: &[&[usize]],
        body: impl FnOnce(&mut Self) -> Option<Vec<Value>>,
    ) -> Option<Vec<Value>> {
        let body = self.open_loop(body)?;
        let all_turns = body.results.iter().cycle().take(patches.len() * body.results.len());
        let patches =
            self.patches(&body.reads, patches, |compiler, pick, width| compiler.slot_in(width, &mut sources[pick]));
        let mut outputs: Vec<_> = all_turns.map(|result| self.unwritten(result.bounds)).collect();
        let targets = self.slots(&mut outputs);
        self.close_loop(body, patches, targets);
        Some(outputs)
    }

    /// A loop whose turns read what earlier ones wrote. The indices of `patches` and of `targets` count the `sources`,
    /// and then the `carried` values, which must be `unwritten`.
    pub fn carry(
        &mut self,
        sources: &mut [Value],
        carried: &mut [Value],
        patches: &[&[usize]],
        targets: &[usize],
        body: impl FnOnce(&mut Self) -> Option<Vec<Value>>,
    ) -> Option<()> {
        let body = self.open_loop(body)?;
        let carried = self.slots(carried);
        let first_carried = sources.len();
        // A copy in another width would be made before the loop, and so be stale.
        let patches = self.patches(&body.reads, patches, |compiler, pick, width| match sources.get_mut(pick) {
            Some(source) => compiler.slot_in(width, source),
            None => carried[pick - first_carried],
        });
        self.close_loop(body, patches, targets.iter().map(|target| carried[target - first_carried]).collect());
        Some(())
    }

    /// The instructions, and the number of rows of each `Width`.
    pub fn finish(mut self) -> (Vec<Instruction>, [usize; 4]) {
        self.instructions.dedup_by(|next, earlier| earlier.absorb(next));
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
