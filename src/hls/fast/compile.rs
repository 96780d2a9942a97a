//! From a plan to a program: rows, and the choice between SIMD and scalar code.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::instruction::{Instruction, Part, Stepped};
use super::interval::Interval;
use super::lane::{Lane, Slot, Width};
use super::quantizer::Quantizer;
use super::step::{Operand, Step};
use super::{datapath, layer};
use crate::hls::network::Source;
use crate::hls::plan::Plan;
use crate::num::Format;

pub(crate) struct Program<'a> {
    pub(super) plan: &'a Plan,
    /// The rows of each input.
    pub(super) inputs: Vec<(Vec<Slot>, Quantizer)>,
    pub(super) instructions: Vec<Instruction>,
    /// The rows and the type of each stage that is kept.
    pub(super) outputs: Vec<(Vec<Slot>, Format)>,
    /// The number of rows of each `Width`.
    pub(super) rows: [usize; 4],
    /// For each stage, whether all of it runs in SIMD.
    pub tuned: Vec<bool>,
}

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
    fn external(&mut self, format: Format) -> Value {
        let bounds = Interval::of(format);
        let width =
            [(16, Width::I16), (32, Width::I32), (64, Width::I64)].into_iter().find(|&(bits, _)| bounds.fits(bits));
        Value { bounds, rows: vec![self.lease(width.map_or(Width::I128, |(_, width)| width))] }
    }

    pub fn emit<T: Stepped>(&mut self, step: Step<T>, bounds: Interval) -> Value {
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
        if let Some(lease) = value.rows.iter().find(|lease| lease.slot.width == T::WIDTH) {
            return lease.slot.row;
        }
        let from = self.slot(value);
        let to = self.lease(T::WIDTH);
        self.instructions.push(Instruction::Copy { from, to: to.slot });
        value.rows.push(to);
        value.rows[value.rows.len() - 1].slot.row
    }

    /// A row that holds all of `value`.
    fn slot(&mut self, value: &mut Value) -> Slot {
        if value.rows.is_empty() {
            let lease = self.lease(Width::I128);
            self.instructions.push(Instruction::Fill { raw: value.bounds.low, to: lease.slot });
            value.rows.push(lease);
        }
        value.rows[0].slot
    }

    fn slots(&mut self, values: &mut [Value]) -> Vec<Slot> {
        values.iter_mut().map(|value| self.slot(value)).collect()
    }

    /// `value << shift`, which must fit a lane of `T`.
    pub fn operand<T: Lane>(&mut self, value: &mut Value, shift: u32) -> Operand<T> {
        match value.as_constant() {
            Some(_) => Operand::Constant(T::wrapping(value.bounds.shifted_left(shift).low)),
            None => Operand::Row { row: self.row::<T>(value), shift },
        }
    }

    /// The outputs of a stage, and whether all of it runs in SIMD.
    fn stage(&mut self, plan: &Plan, stage: usize, mut values: Vec<Value>) -> (Vec<Value>, bool) {
        let (kernel, len) = (&plan.stages[stage].kernel, plan.stages[stage].output.len);
        let gathered = |values: Vec<Value>| match &kernel.gather {
            Some(gather) => gather.apply(&values, &Value::constant(gather.padding)),
            None => values,
        };
        let mut tuned = true;
        let mut scalar = |compiler: &mut Self, part, mut inputs: Vec<Value>, format| {
            tuned = false;
            let slots = compiler.slots(&mut inputs);
            let mut results: Vec<_> = (0..len).map(|_| compiler.external(format)).collect();
            let outputs = compiler.slots(&mut results);
            compiler.instructions.push(Instruction::Scalar { stage, part, inputs: slots, outputs });
            results
        };
        values = match &kernel.sums {
            Some(sums) => (self
                .attempt(|compiler| layer::compile(compiler, sums, kernel.gather.as_ref(), &values, len)))
            .unwrap_or_else(|| scalar(self, Part::Sums, gathered(values), sums.accumulator)),
            None => gathered(values),
        };
        for (index, datapath) in kernel.datapaths.iter().enumerate() {
            values = (self.attempt(|compiler| datapath::compile(compiler, datapath, &values)))
                .unwrap_or_else(|| scalar(self, Part::Datapath(index), values, datapath.result));
        }
        (values, tuned)
    }

    /// Leaves no instruction behind if `compile` fails.
    fn attempt(&mut self, compile: impl FnOnce(&mut Self) -> Option<Vec<Value>>) -> Option<Vec<Value>> {
        let before = self.instructions.len();
        let outputs = compile(self);
        if outputs.is_none() {
            self.instructions.truncate(before);
        }
        outputs
    }
}

impl<'a> Program<'a> {
    /// The sums in 16-bit lanes, and the runs of pairs: first those that are alone, then those in bundles.
    #[cfg(test)]
    pub fn special_sums(&self) -> [[usize; 2]; 2] {
        let mut counts = [[0; 2]; 2];
        for instruction in &self.instructions {
            let (kind, sums) = match instruction {
                Instruction::ShortSums(sums) => (0, sums.bundle.targets.len()),
                Instruction::PairSums(sums) => (1, sums.bundle.targets.len()),
                _ => continue,
            };
            counts[kind][usize::from(sums > 1)] += sums;
        }
        counts
    }

    /// `kept` lists the stages whose outputs are wanted.
    pub fn new(plan: &'a Plan, kept: &[usize]) -> Self {
        let mut compiler = Compiler::default();
        let (mut live, mut inputs, mut tuned) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (index, input) in plan.inputs.iter().enumerate() {
            let mut values: Vec<_> = (0..input.len).map(|_| compiler.external(input.format)).collect();
            inputs.push((compiler.slots(&mut values), Quantizer::new(input.format)));
            live.insert(Source::Input(index), values);
        }
        let readers = plan
            .stages
            .iter()
            .enumerate()
            .flat_map(|(index, stage)| stage.sources.iter().map(move |&source| (source, index)));
        let last_reader: BTreeMap<_, _> =
            readers.chain(kept.iter().map(|&stage| (Source::Layer(stage), usize::MAX))).collect();
        for (index, stage) in plan.stages.iter().enumerate() {
            let values = stage.sources.iter().flat_map(|source| &live[source]).cloned().collect();
            stage
                .sources
                .iter()
                .filter(|source| last_reader[source] == index)
                .for_each(|source| drop(live.remove(source)));
            let (values, all_simd) = compiler.stage(plan, index, values);
            live.insert(Source::Layer(index), values);
            tuned.push(all_simd);
        }
        let mut output = |&stage: &usize| {
            (compiler.slots(live.entry(Source::Layer(stage)).or_default()), plan.stages[stage].output.format)
        };
        let outputs = kept.iter().map(&mut output).collect();
        let rows = compiler.pool.borrow().rows;
        Self { plan, inputs, instructions: compiler.instructions, outputs, rows, tuned }
    }
}
