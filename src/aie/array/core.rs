//! A core as a process. `emit/templates/core.sv` restates its timing: change the two together.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::pool::{PoolEnd, Probe};
use super::processor::{Halt, Processor};
use super::watch::{StepBudget, Wait};
use super::{Line, Port, Step, flatten};
use crate::aie::compiled::CascadeWord;
use crate::aie::device::Device;
use crate::finding::Code;
use crate::sim::{Clock, Receiver, Sender};

#[derive(Default)]
pub(super) struct CascadeEnds {
    pub input: Option<Receiver<CascadeWord>>,
    pub output: Option<Sender<CascadeWord>>,
}

pub(super) struct Controller<'a> {
    pub processor: Processor<'a>,
    /// Each with the number of its first buffer among the core's memories. The device's checks
    /// make sure of every one that the program names.
    pub pools: BTreeMap<Port, (PoolEnd<'a>, usize)>,
    pub cascade: CascadeEnds,
    /// Whether another process uses one of its buffers.
    pub shares_memory: bool,
    pub probe: Probe,
    pub wait: &'a Cell<Wait>,
}

impl Controller<'_> {
    pub async fn run(&mut self, clock: &Clock) -> Result<(), Halt> {
        let steps = flatten(&self.processor.core.body);
        let mut next = 0;
        while let Some(&(line, ref step)) = steps.get(next) {
            next += 1;
            self.processor.now = clock.now();
            self.processor.spend(StepBudget::LOCK_STEPS, line)?;
            let jump = match *step {
                Step::Acquire { port, count, to } => {
                    self.acquire(clock, port, count, to, line).await?;
                    continue;
                }
                Step::Release { port, count } => {
                    self.release(clock, port, count, line).await?;
                    continue;
                }
                Step::UseLock(used) => {
                    let record = self.processor.record;
                    record.locks.apply(used, line, clock, self.rank(), self.wait, &record.watch).await;
                    clock.wait(1 + Device::LOCK_CYCLES);
                    continue;
                }
                Step::Cascade { puts, first, lane_bytes } => {
                    self.pass_lanes(clock, puts, first, lane_bytes, line).await;
                    continue;
                }
                Step::Call(call, compiled) => {
                    let locals = &self.processor.record.locals;
                    self.begin_stretch(clock).await;
                    locals.begin_cascade_call(self.processor.index);
                    self.call_on_a_cascade(clock, call, compiled, line).await?;
                    locals.end_cascade_call(self.processor.index);
                    locals.end_stretch(self.processor.index, clock.now());
                    continue;
                }
                Step::Run(body) => {
                    self.begin_stretch(clock).await;
                    self.processor.run(body)?;
                    self.work(clock, (self.processor.now - clock.now()).max(1));
                    self.processor.record.locals.end_stretch(self.processor.index, clock.now());
                    continue;
                }
                Step::Enter { count, exit, .. } => (!self.processor.count(&count, true, line)?).then_some(exit),
                Step::Again { count, body, .. } => self.processor.count(&count, false, line)?.then_some(body),
                Step::Unless { condition, target } => {
                    (self.processor.decisive(condition, line)? == 0).then_some(target)
                }
                Step::Jump(target) => Some(target),
            };
            next = jump.unwrap_or(next);
            clock.wait(1);
        }
        Ok(())
    }

    fn rank(&self) -> usize {
        1 + self.processor.index
    }

    #[inline]
    async fn begin_stretch(&mut self, clock: &Clock) {
        if self.shares_memory {
            clock.take_turn(self.rank()).await;
            self.processor.turn = clock.now();
            self.processor.record.locals.begin_stretch(self.processor.index);
        }
    }

    #[inline]
    pub fn work(&self, clock: &Clock, cycles: u64) {
        self.probe.step(clock, true);
        clock.work(cycles);
        self.probe.step(clock, false);
    }

    async fn acquire(&mut self, clock: &Clock, port: Port, count: usize, to: usize, line: Line) -> Result<(), Halt> {
        let (pool, first) = self.pools.get_mut(&port).ok_or(None)?;
        while pool.held < count {
            pool.acquire(clock, self.wait, line).await;
            clock.wait(1);
        }
        for index in 0..count {
            let memory = *first + pool.slot(index);
            self.processor.memories[memory].is_held = true;
            self.processor.registers[to + index] = Some(memory as i64);
        }
        clock.wait(Device::LOCK_CYCLES);
        Ok(())
    }

    async fn release(&mut self, clock: &Clock, port: Port, count: usize, line: Line) -> Result<(), Halt> {
        let (pool, first) = self.pools.get_mut(&port).ok_or(None)?;
        if pool.held < count {
            let what =
                format!("releases {count} of `{}`, but holds {}", self.processor.memories[*first].name, pool.held);
            return Err(self.processor.fault(
                Code::NotHeld,
                line,
                what,
                "acquire as many first; an acquire counts all that are held",
            ));
        }
        for _ in 0..count {
            self.processor.memories[*first + pool.slot(0)].is_held = false;
            pool.release(clock).await;
            clock.wait(1);
        }
        clock.wait(Device::LOCK_CYCLES);
        Ok(())
    }
}
