//! The cascade, on which a core hands words of 512 bits to its neighbour.

use super::core::Controller;
use super::processor::Halt;
use super::watch::{StepBudget, Wait};
use super::{Call, Compiled, Line};
use crate::aie::compiled::{CascadeWord, Event};
use crate::aie::device::Device;
use crate::sim::{Bell, Clock};

impl Controller<'_> {
    async fn put(&self, clock: &Clock, word: CascadeWord, line: Line) {
        self.wait.set(Wait::Cascade { puts: true, line });
        match &self.cascade.output {
            Some(sender) => sender.write(word).await,
            None => Bell::default().sleep(clock).await,
        }
    }

    async fn get(&self, clock: &Clock, line: Line) -> CascadeWord {
        self.wait.set(Wait::Cascade { puts: false, line });
        loop {
            match &self.cascade.input {
                Some(receiver) => return receiver.read().await,
                None => Bell::default().sleep(clock).await,
            }
        }
    }

    /// `aie.put_cascade` or `aie.get_cascade`.
    pub async fn pass_lanes(&mut self, clock: &Clock, puts: bool, first: usize, lane_bytes: usize, line: Line) {
        let lanes = first..first + Device::CASCADE_BYTES / lane_bytes;
        if puts {
            let lanes = &self.processor.registers[lanes];
            let mut word = CascadeWord { bytes: [0; _], is_known: lanes.iter().all(Option::is_some) };
            for (bytes, lane) in word.bytes.chunks_mut(lane_bytes).zip(lanes) {
                bytes.copy_from_slice(&lane.unwrap_or(0).to_le_bytes()[..lane_bytes]);
            }
            self.put(clock, word, line).await;
        } else {
            let word = self.get(clock, line).await;
            for (bytes, lane) in word.bytes.chunks(lane_bytes).zip(&mut self.processor.registers[lanes]) {
                let (&top, lower) = bytes.split_last().unwrap_or((&0, &[]));
                let value = lower.iter().rev().fold(i64::from(top as i8), |value, &byte| value << 8 | i64::from(byte));
                *lane = word.is_known.then_some(value);
            }
        }
        self.work(clock, 1);
    }

    /// The kernel's counted cycles pass as it goes. If it is given more than those, they pass at its end.
    pub async fn call_on_a_cascade(
        &mut self,
        clock: &Clock,
        call: &Call,
        compiled: &Compiled,
        line: Line,
    ) -> Result<(), Halt> {
        let buffers = self.processor.begin_compiled(call, compiled, line)?;
        let mut spent = 0;
        let mut work_until = |controller: &Self, cycles: u64| {
            let cycles = cycles.min(call.cycles.unwrap_or(u64::MAX));
            controller.work(clock, cycles.saturating_sub(spent));
            spent = spent.max(cycles);
        };
        loop {
            self.processor.spend(StepBudget::LOCK_STEPS, line)?;
            match self.processor.next_event(call, compiled, &buffers, line)? {
                Event::Puts(word, occupancy) => {
                    work_until(self, occupancy.cycles());
                    self.put(clock, word, line).await;
                }
                Event::Gets(occupancy) => {
                    work_until(self, occupancy.cycles());
                    let word = self.get(clock, line).await;
                    self.processor.sessions.give(&compiled.kernel, word);
                }
                Event::Returned(returned) => {
                    let counted = self.processor.finish_compiled(call, compiled, &returned, &buffers, line);
                    work_until(self, call.cycles.unwrap_or(counted));
                    return Ok(());
                }
            }
        }
    }
}
