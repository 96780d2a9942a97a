//! From a plan to a program: rows, and the choice between SIMD and scalar code.

use std::cell::RefCell;
use std::rc::Rc;

use super::datapath;
use super::interval::Interval;
use super::lane::{Lane, Slot, Width};
use super::step::{Instruction, Operand, Part, Step};
use super::sum::Analysis;
use super::transpose::Quantizer;
use crate::hls::kernel::Accumulation;
use crate::hls::plan::Plan;
use crate::num::Format;

pub(crate) struct Program<'a> {
    pub(super) plan: &'a Plan,
    pub(super) quantizer: Quantizer,
    pub(super) inputs: Vec<Slot>,
    pub(super) instructions: Vec<Instruction>,
    /// The rows and the type of each stage that is kept, the last stage last.
    pub(super) outputs: Vec<(Vec<Slot>, Format)>,
    /// The number of rows of each `Width`.
    pub(super) rows: [usize; 3],
    /// For each stage, whether all of it runs in SIMD.
    pub tuned: Vec<bool>,
}

/// Rows are reused as soon as the compiler drops the last value in them, which keeps a block in
/// the first-level cache.
#[derive(Default)]
struct Pool {
    free: [Vec<usize>; 3],
    rows: [usize; 3],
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
        let width = [(32, Width::I32), (64, Width::I64)].into_iter().find(|&(bits, _)| bounds.fits(bits));
        Value { bounds, rows: vec![self.lease(width.map_or(Width::I128, |(_, width)| width))] }
    }

    pub fn emit<T: Lane>(&mut self, step: Step<T>, bounds: Interval) -> Value {
        let lease = self.lease(T::WIDTH);
        self.instructions.push(T::instruction(lease.slot.row, step));
        Value { bounds, rows: vec![lease] }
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

    fn sums(&mut self, sums: &Accumulation, inputs: &mut [Value]) -> Option<Vec<Value>> {
        fn with<T: Lane>(compiler: &mut Compiler, analysis: &Analysis, inputs: &mut [Value]) -> Option<Value> {
            let (sum, bounds) = analysis.compile::<T>(|input| compiler.row::<T>(&mut inputs[input]))?;
            Some(compiler.emit(Step::Sum(Box::new(sum)), bounds))
        }
        let bounds: Vec<_> = inputs.iter().map(|input| input.bounds).collect();
        let total = |output| {
            let analysis = Analysis::new(sums, output, &bounds)?;
            with::<i32>(self, &analysis, inputs).or_else(|| with::<i64>(self, &analysis, inputs))
        };
        (0..sums.biases.len()).map(total).collect()
    }

    /// The outputs of one part of a stage, and whether it runs in SIMD.
    fn part(&mut self, plan: &Plan, stage: usize, part: Part, mut inputs: Vec<Value>) -> (Vec<Value>, bool) {
        let kernel = &plan.stages[stage].kernel;
        let before = self.instructions.len();
        // The attempt gets copies, so that the rows that it makes are forgotten if it fails.
        let (attempt, format) = match (part, &kernel.sums) {
            (Part::Datapath(index), _) => {
                (datapath::compile(self, &kernel.datapaths[index], &inputs), kernel.datapaths[index].result)
            }
            (Part::Sums, Some(sums)) => (self.sums(sums, &mut inputs.clone()), sums.accumulator),
            (Part::Sums, None) => return (inputs, true),
        };
        if let Some(outputs) = attempt {
            return (outputs, true);
        }
        self.instructions.truncate(before);
        let input_slots = self.slots(&mut inputs);
        let mut outputs: Vec<_> = (0..plan.stages[stage].output.len).map(|_| self.external(format)).collect();
        let output_slots = self.slots(&mut outputs);
        self.instructions.push(Instruction::Scalar { stage, part, inputs: input_slots, outputs: output_slots });
        (outputs, false)
    }
}

impl<'a> Program<'a> {
    /// With `every_stage`, the outputs of all stages are kept, and not only those of the last.
    pub fn new(plan: &'a Plan, every_stage: bool) -> Self {
        let mut compiler = Compiler::default();
        let mut values: Vec<_> = (0..plan.input.len).map(|_| compiler.external(plan.input.format)).collect();
        let inputs = compiler.slots(&mut values);
        let (mut outputs, mut kept, mut tuned) = (Vec::new(), Vec::new(), Vec::new());
        for (index, stage) in plan.stages.iter().enumerate() {
            let mut all_simd = true;
            for part in [Part::Sums].into_iter().chain((0..stage.kernel.datapaths.len()).map(Part::Datapath)) {
                let simd;
                (values, simd) = compiler.part(plan, index, part, values);
                all_simd &= simd;
            }
            tuned.push(all_simd);
            if every_stage || index + 1 == plan.stages.len() {
                outputs.push((compiler.slots(&mut values), stage.output.format));
                kept.push(values.clone());
            }
        }
        let rows = compiler.pool.borrow().rows;
        let quantizer = Quantizer::new(plan.input.format);
        Self { plan, quantizer, inputs, instructions: compiler.instructions, outputs, rows, tuned }
    }
}
