//! A core's calls of kernels.

use std::cell::RefCell;
use std::rc::Rc;

use super::processor::{Halt, Processor};
use super::{Call, Callee, Compiled, Fault, Kernel, Line, Memory};
use crate::aie::compiled::{Argument, CoreModes, Event, Failure, Label, Remark, Returned};
use crate::aie::cost;
use crate::finding::Code;

/// A call of a compiled kernel counts for so many steps, since it takes the simulation that much longer.
const COMPILED_STEPS: u64 = 1000;

/// A buffer of a call.
pub(super) struct Passed {
    memory: Rc<RefCell<Memory>>,
    shared: Option<usize>,
    label: Label,
}

fn labels(buffers: &[Passed]) -> Vec<Label> {
    buffers.iter().map(|passed| passed.label.clone()).collect()
}

impl Processor<'_> {
    pub(super) fn call(&mut self, call: &Call, line: Line) -> Result<(), Halt> {
        let start = self.now;
        let own_cycles = match &call.callee {
            Callee::Opaque { results } => {
                self.memories_of(call, line)?.iter().for_each(|memory| memory.borrow_mut().set_all_known(false));
                results.iter().for_each(|&result| self.registers[result] = None);
                self.has_run_opaque = true;
                cost::CALL_CYCLES
            }
            Callee::Inline(body) => {
                self.memories_of(call, line)?;
                self.spend(body.len() as u64, line)?;
                self.run(body)?;
                self.now - start
            }
            Callee::Native(kernel) => self.call_native(call, &**kernel, &self.memories_of(call, line)?, line)?,
            Callee::Compiled(compiled) => self.call_compiled(call, compiled, line)?,
        };
        self.now = start.saturating_add(call.cycles.unwrap_or(own_cycles));
        Ok(())
    }

    /// It is a fault if the core does not hold them all.
    fn memories_of(&self, call: &Call, line: Line) -> Result<Vec<Rc<RefCell<Memory>>>, Halt> {
        call.memories.iter().map(|&operand| Ok(self.memory(operand, line)?.memory.clone())).collect()
    }

    fn call_native(
        &self,
        call: &Call,
        kernel: &dyn Kernel,
        memories: &[Rc<RefCell<Memory>>],
        line: Line,
    ) -> Result<u64, Halt> {
        let numbers = call.numbers.iter().map(|&number| Ok(self.decisive(number, line)? as usize));
        let numbers = numbers.collect::<Result<Vec<_>, Halt>>()?;
        let are_apart =
            (0..memories.len()).all(|index| !memories[..index].iter().any(|other| Rc::ptr_eq(other, &memories[index])));
        let cycles = if are_apart { kernel.cycles(&numbers) } else { None };
        let cycles = cycles.ok_or_else(|| {
            let what = format!("calls `{}` with arguments that it was not made for", call.name);
            self.fault(Code::Bounds, line, what, "emit the design again")
        })?;
        if self.computes {
            let is_known = memories[..kernel.inputs()]
                .iter()
                .chain(if kernel.reads_its_state(&numbers) { memories.last() } else { None })
                .map(|memory| memory.borrow())
                .all(|memory| memory.is_known(0..memory.bytes.len()));
            let mut bytes: Vec<_> =
                memories.iter().map(|memory| std::mem::take(&mut memory.borrow_mut().bytes)).collect();
            kernel.run(&numbers, &mut bytes, &mut self.watch.losses.borrow_mut());
            memories.iter().zip(bytes).for_each(|(memory, bytes)| memory.borrow_mut().bytes = bytes);
            memories[kernel.inputs()..].iter().for_each(|memory| memory.borrow_mut().set_all_known(is_known));
        }
        Ok(cycles)
    }

    fn arguments(&self, call: &Call, compiled: &Compiled, line: Line) -> Result<(Vec<Passed>, Vec<Argument>), Halt> {
        let mut buffers = Vec::<Passed>::new();
        let mut arguments = Vec::new();
        let mut memories = call.memories.iter();
        let mut numbers = call.numbers.iter();
        for &is_memref in &compiled.memrefs {
            if !is_memref {
                arguments.push(Argument::Number(self.decisive(*numbers.next().ok_or(None)?, line)?));
                continue;
            }
            let reached = self.memory(*memories.next().ok_or(None)?, line)?;
            let earlier = buffers.iter().position(|passed| Rc::ptr_eq(&passed.memory, &reached.memory));
            arguments.push(Argument::Buffer(earlier.unwrap_or(buffers.len())));
            if earlier.is_none() {
                let bytes = reached.memory.borrow().bytes.len();
                let label = Label { position: arguments.len(), name: reached.name.clone(), bytes };
                buffers.push(Passed { memory: reached.memory.clone(), shared: reached.shared, label });
            }
        }
        Ok((buffers, arguments))
    }

    /// It runs even where values are not wanted, since its cycles come of what it does.
    fn call_compiled(&mut self, call: &Call, compiled: &Compiled, line: Line) -> Result<u64, Halt> {
        let buffers = self.begin_compiled(call, compiled, line)?;
        match self.next_event(call, compiled, &buffers, line)? {
            Event::Returned(returned) => Ok(self.finish_compiled(call, compiled, &returned, &buffers, line)),
            Event::Puts(..) | Event::Gets(_) => {
                let what = format!("calls `{}`, which uses the cascade and waits there for good", call.name);
                Err(self.fault(Code::Deadlock, line, what, "join the core to its neighbour with aie.cascade_flow"))
            }
        }
    }

    pub(super) fn begin_compiled(&mut self, call: &Call, compiled: &Compiled, line: Line) -> Result<Vec<Passed>, Halt> {
        self.spend(COMPILED_STEPS, line)?;
        let (buffers, arguments) = self.arguments(call, compiled, line)?;
        let memories: Vec<_> = buffers.iter().map(|passed| &*passed.memory).collect();
        let modes = CoreModes { rounding: self.rounding, saturation: self.saturation };
        let outcome = self.sessions.begin(&compiled.kernel, modes, &memories, &arguments);
        outcome.map_err(|failure| self.failure(call, failure, &buffers, line))?;
        Ok(buffers)
    }

    pub(super) fn next_event(
        &mut self,
        call: &Call,
        compiled: &Compiled,
        buffers: &[Passed],
        line: Line,
    ) -> Result<Event, Halt> {
        let memories: Vec<_> = buffers.iter().map(|passed| &*passed.memory).collect();
        self.sessions.next(&compiled.kernel, &memories).map_err(|failure| self.failure(call, failure, buffers, line))
    }

    /// Returns the cycles that were counted.
    pub(super) fn finish_compiled(
        &mut self,
        call: &Call,
        compiled: &Compiled,
        returned: &Returned,
        buffers: &[Passed],
        line: Line,
    ) -> u64 {
        for (passed, [read, written]) in buffers.iter().zip(&returned.touched) {
            self.touch(passed.shared, read.clone(), false, line);
            self.touch(passed.shared, written.clone(), true, line);
        }
        CoreModes { rounding: self.rounding, saturation: self.saturation } = returned.modes;
        if returned.has_rounded_down {
            let cure =
                "call aie::set_rounding(aie::rounding_mode::conv_even) first; or accept it with --rounding floor";
            self.report_default_rounding(line, &format!(" in `{}`", call.name), cure);
        }
        if let Some((register, of)) = compiled.result {
            self.registers[register] = returned.result.map(|bits| of.wrap(bits));
        }
        self.remark_on(call, returned, buffers, line);
        let cycles = returned.occupancy.cycles();
        self.watch.compiled_steps.update(|steps| steps + COMPILED_STEPS + cycles);
        let mut longest = self.watch.longest_calls.borrow_mut();
        let longest = longest.entry(call.name.clone()).or_default();
        *longest = cycles.max(*longest);
        cycles
    }

    fn failure(&self, call: &Call, failure: Failure, buffers: &[Passed], line: Line) -> Halt {
        const FIT_THE_MEMREF: &str =
            "make its sizes and types those of the memref, in the arguments of the call or with --define";
        let (code, what, cure) = failure.explain(&labels(buffers), FIT_THE_MEMREF);
        self.fault(code, line, format!("calls `{}`, which {what}", call.name), cure)
    }

    fn remark_on(&self, call: &Call, returned: &Returned, buffers: &[Passed], line: Line) {
        let mut remarks = self.watch.remarks.borrow_mut();
        for Remark { code, topic, message } in returned.remarks(&call.name, &labels(buffers), call.cycles.is_none()) {
            remarks.entry(format!("{code:?} {topic}")).or_insert_with(|| Fault::new(code, line, message).warning());
        }
    }
}
