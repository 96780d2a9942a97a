//! A core's registers and memories, and the statements that wait for nothing.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use super::record::Record;
use super::sharing::{Sharer, Touch};
use super::watch::{Spinner, StepBudget, Watch};
use super::{Action, Core, Count, Fault, Kind, Line, Memory, Operand, Operation, Place, Statement, statements};
use crate::aie::compiled::Sessions;
use crate::aie::cost;
use crate::finding::Code;
use crate::num::modes::CoreRounding;

/// Why a core stops early. It has no fault if it used up its step budget.
pub(super) type Halt = Option<Box<Fault>>;

/// A buffer that the core can name.
pub(super) struct Reachable {
    pub name: Rc<str>,
    pub memory: Rc<RefCell<Memory>>,
    /// False for an object that it does not hold.
    pub is_held: bool,
    /// The local that it is, if other processes use that too.
    pub shared: Option<usize>,
}

pub(super) struct Processor<'a> {
    pub core: &'a Core,
    /// Its number among the design's cores.
    pub index: usize,
    /// `None` is unknown.
    pub registers: Vec<Option<i64>>,
    pub memories: Vec<Reachable>,
    /// The cycle that it has reached.
    pub now: u64,
    /// The cycle on which it last took its turn at shared memory.
    pub turn: u64,
    pub rounding: Option<CoreRounding>,
    /// The code of the mode. Only compiled kernels set it and heed it.
    pub saturation: u64,
    pub sessions: Sessions,
    /// Whether it has called a kernel that may have set the rounding mode.
    pub has_run_opaque: bool,
    /// Without this, native kernels only take their cycles.
    pub computes: bool,
    budget: StepBudget,
    pub watch: &'a Watch,
    pub record: &'a Record<'a>,
}

impl<'a> Processor<'a> {
    pub fn new(core: &'a Core, index: usize, memories: Vec<Reachable>, computes: bool, record: &'a Record<'a>) -> Self {
        let registers = vec![None; core.registers];
        let rounding = core.rounding;
        Self {
            core,
            index,
            registers,
            memories,
            now: 0,
            turn: 0,
            rounding,
            saturation: 0,
            sessions: Sessions::default(),
            has_run_opaque: false,
            computes,
            budget: StepBudget::default(),
            watch: &record.watch,
            record,
        }
    }

    #[cold]
    pub fn fault(&self, code: Code, line: Line, what: String, cure: &str) -> Halt {
        Some(Box::new(Fault::new(code, line, format!("{} {what}", self.core.tile)).cure(cure)))
    }

    #[inline]
    pub fn spend(&mut self, steps: u64, line: Line) -> Result<(), Halt> {
        let core = self.core;
        let fifo_of = |statement: &Statement| {
            if let Action::Acquire { port, .. } = statement.action { Some(port.fifo) } else { None }
        };
        let who = || Spinner {
            line,
            name: core.tile.to_string(),
            fifos: statements(&core.body).filter_map(fifo_of).collect(),
        };
        if self.budget.spend(self.watch, steps, self.now, who) { Ok(()) } else { Err(None) }
    }

    #[inline]
    fn value(&self, operand: Operand) -> Option<i64> {
        match operand {
            Operand::Register(register) => self.registers[register],
            Operand::Constant(value) => Some(value),
        }
    }

    /// A value on which it depends what the core does next.
    #[inline]
    pub fn decisive(&self, operand: Operand, line: Line) -> Result<i64, Halt> {
        self.value(operand).ok_or_else(|| {
            let what = "branches, counts or addresses by a value that is unknown".into();
            self.fault(
                Code::Unknown,
                line,
                what,
                "write that memory first, and keep it from kernels that bitbeat does not know",
            )
        })
    }

    /// Sets the index of a loop to its first value or its next, and tells whether the body runs.
    #[inline]
    pub fn count(&mut self, count: &Count, is_first: bool, line: Line) -> Result<bool, Halt> {
        let step = self.decisive(count.step, line)?;
        if step <= 0 {
            return Err(self.fault(
                Code::NoProgress,
                line,
                format!("has a loop whose step is {step}"),
                "count upwards",
            ));
        }
        let index = if is_first {
            self.decisive(count.from, line)?
        } else {
            self.decisive(Operand::Register(count.index), line)?.saturating_add(step)
        };
        self.registers[count.index] = Some(index);
        Ok(index < self.decisive(count.to, line)?)
    }

    #[inline]
    pub fn memory(&self, operand: Operand, line: Line) -> Result<&Reachable, Halt> {
        let memory = &self.memories[self.decisive(operand, line)? as usize];
        if !memory.is_held {
            let what = format!("uses an object of `{}` after releasing it", memory.name);
            return Err(self.fault(Code::NotHeld, line, what, "release it after its last use"));
        }
        Ok(memory)
    }

    #[inline]
    pub fn touch(&self, shared: Option<usize>, bytes: Range<usize>, writes: bool, line: Line) {
        if let Some(local) = shared {
            let touch = Touch { by: Sharer::Core(self.index), line, local, bytes, writes };
            self.record.locals.touch(touch, self.turn, self.watch);
        }
    }

    #[inline]
    fn locate(&self, place: &Place, writes: bool, line: Line) -> Result<(&RefCell<Memory>, usize), Halt> {
        let memory = self.memory(place.memory, line)?;
        let mut element = 0;
        for &(index, size) in &place.indices {
            let index = self.decisive(index, line)?;
            if index as usize >= size {
                let what = format!("uses index {index} of `{}`, in a dimension of {size}", memory.name);
                return Err(self.fault(Code::Bounds, line, what, "shorten the loop, or enlarge the memref"));
            }
            element = element * size + index as usize;
        }
        let start = element * place.bytes;
        self.touch(memory.shared, start..start + place.bytes, writes, line);
        Ok((&memory.memory, start))
    }

    pub fn run(&mut self, body: &[Statement]) -> Result<(), Halt> {
        for &Statement { line, ref action } in body {
            match action {
                Action::Compute { to, operation, operands } => {
                    self.registers[*to] = self.compute(*operation, *operands, line)
                }
                Action::Load { to, place } => {
                    let (memory, start) = self.locate(place, false, line)?;
                    let mut bytes = [0; 8];
                    let unused = 64 - 8 * place.bytes;
                    let is_known = memory.borrow().read(start, &mut bytes[..place.bytes]) == 0;
                    self.registers[*to] = is_known.then(|| i64::from_le_bytes(bytes) << unused >> unused);
                    self.now += cost::LOAD_CYCLES;
                }
                Action::Store { value, place } => {
                    let (memory, start) = self.locate(place, true, line)?;
                    let value = self.value(*value);
                    let bytes = &value.unwrap_or(0).to_le_bytes()[..place.bytes];
                    memory.borrow_mut().write(start, bytes, if value.is_some() { 0 } else { u128::MAX });
                    self.now += 1;
                }
                Action::For(count, body) => {
                    let mut is_first = true;
                    while self.count(count, std::mem::take(&mut is_first), line)? {
                        self.trip(body, line)?;
                    }
                }
                Action::If { condition, then, otherwise } => {
                    self.trip(if self.decisive(*condition, line)? != 0 { then } else { otherwise }, line)?;
                }
                Action::While { before, condition, after } => {
                    self.run(before)?;
                    while self.decisive(*condition, line)? != 0 {
                        self.trip(after, line)?;
                        self.run(before)?;
                    }
                }
                Action::SetRounding(rounding) => self.rounding = Some(*rounding),
                Action::Call(call) => self.call(call, line)?,
                Action::Acquire { .. } | Action::Release { .. } | Action::UseLock(_) | Action::Cascade { .. } => {
                    debug_assert!(false, "these are steps of their own")
                }
            }
        }
        Ok(())
    }

    fn trip(&mut self, body: &[Statement], line: Line) -> Result<(), Halt> {
        self.now += cost::BRANCH_CYCLES;
        self.spend(1 + body.len() as u64, line)?;
        self.run(body)
    }

    #[inline]
    fn compute(&mut self, operation: Operation, [a, b, c]: [Operand; 3], line: Line) -> Option<i64> {
        self.now += operation.cycles();
        if operation.kind == Kind::Select {
            return self.value(if self.value(a)? != 0 { b } else { c });
        }
        let values = [self.value(a)?, self.value(b)?, 0];
        let result = operation.apply(values, self.rounding.unwrap_or(CoreRounding::Floor));
        if operation.kind == Kind::CoreRound
            && self.rounding.is_none()
            && result != operation.apply(values, CoreRounding::TiesEven)
        {
            let cure = "call set_rounding(12) first, for ties to even; or say with --rounding what your kernels do";
            self.report_default_rounding(line, "", cure);
        }
        result
    }

    /// Once for each core. `place` follows the words "rounds down to bf16".
    pub fn report_default_rounding(&mut self, line: Line, place: &str, cure: &str) {
        self.rounding.get_or_insert(CoreRounding::Floor);
        let what =
            format!("rounds down to bf16{place}, since nothing has set its rounding mode, and so differs from a CPU");
        let fault = self.fault(Code::Rounding, line, what, cure);
        let fault = fault.map(|fault| if self.has_run_opaque { fault.warning() } else { *fault });
        self.watch.faults.borrow_mut().extend(fault);
    }
}
