//! The host as a process, and the faults of its timing. `emit/templates/host.sv` restates it.

use std::collections::BTreeMap;

use super::record::{Record, TaskTimes};
use super::sharing::{Sharer, Touch};
use super::watch::Wait;
use super::{ArrayDesign, Carrier, Fault, Hardware, HostStep, Line, Task, Write};
use crate::aie::device::{Device, WORD};
use crate::finding::Code;
use crate::sim::{Clock, Receiver, Sender};

/// The host's ends of the channels to and from each DMA channel that runs tasks.
pub(super) type Queues = BTreeMap<Carrier, (Sender<usize>, Receiver<()>)>;

impl Task {
    /// For the host to write its descriptors and queue it.
    pub fn issue_cycles(&self) -> u64 {
        Device::ISSUE_CYCLES * self.ids.len().max(1) as u64
    }
}

fn write_words(write: &Write, line: Line, now: u64, record: &Record) {
    let first = write.first_word * WORD;
    let bytes = first..first + write.words.len() * WORD;
    record.locals.touch(
        Touch { by: Sharer::Host, line, local: write.local, bytes: bytes.clone(), writes: true },
        now,
        &record.watch,
    );
    let memory = &mut *record.locals.memories[write.local].borrow_mut();
    for (start, word) in bytes.step_by(WORD).zip(&write.words) {
        let mut old = [0; WORD];
        let unknown = memory.read(start, &mut old);
        let new = u32::from_le_bytes(old) & !write.mask | word & write.mask;
        let replaced =
            write.mask.to_le_bytes().iter().rev().fold(0, |bits, &mask| bits << 1 | u128::from(mask == u8::MAX));
        memory.write(start, &new.to_le_bytes(), unknown & !replaced);
    }
}

pub(super) async fn run_sequence(design: &ArrayDesign, queues: &Queues, clock: &Clock, record: &Record<'_>) {
    let Record { watch, times, .. } = record;
    let wait = &record.waits[0];
    for (index, step) in design.sequence.iter().enumerate() {
        wait.set(Wait::Step(index));
        match step {
            HostStep::Start(task) => {
                clock.work(task.issue_cycles() - 1);
                times.borrow_mut()[index].issued = Some(clock.now());
                watch.open.update(|open| open + usize::from(task.ends_a_run()));
                queues[&task.carrier].0.write(index).await;
                times.borrow_mut()[index].queued = Some(clock.now());
            }
            HostStep::Await(_, carrier) => queues[carrier].1.read().await,
            &HostStep::SetLock(line, used) => {
                clock.work(Device::WRITE_CYCLES - 1);
                record.locks.apply(used, line, clock, 0, wait, watch).await;
            }
            HostStep::Write(line, write) => {
                clock.work(Device::WRITE_CYCLES - 1);
                clock.take_turn(0).await;
                write_words(write, *line, clock.now(), record);
            }
        }
        if !matches!(step, HostStep::Start(_)) {
            times.borrow_mut()[index].completed = Some(clock.now());
        }
        clock.work(1);
    }
}

/// A real queue drops what finds it full, and a descriptor that is written again loses its task.
pub(super) fn hazard(design: &ArrayDesign, hardware: &Hardware, times: &[TaskTimes]) -> Option<Fault> {
    // For each descriptor of each tile: its latest step and task, and the cycle until which that needs it, if it comes.
    let mut holders = BTreeMap::<_, (usize, &Task, Option<u64>)>::new();
    let mut idle_from = BTreeMap::new();
    for (index, task) in design.tasks() {
        let issued = times[index].issued?;
        let tile = hardware.runner_of(task.carrier)?.1.tile;
        let name = design.name_of(task.carrier);
        // A channel reads a descriptor when the task before has ended, and anew for each repeat.
        let is_read_once = task.loops_to.is_none()
            && matches!(&task.transfers[..], [only] if only.pattern.dimensions.get(3).is_none_or(|iteration| iteration.size == 1));
        let read = idle_from.insert(task.carrier, times[index].completed).unwrap_or(Some(0));
        let steps_before_writing = index - task.steps_since_written;
        let step_before = steps_before_writing.checked_sub(1).map(|step| times[step]);
        let written =
            step_before.and_then(|before| before.queued.or(before.completed)).unwrap_or(0) + task.issue_cycles();
        for &id in &task.ids {
            let holder = (index, task, if is_read_once { read } else { times[index].completed });
            let Some((earlier_step, earlier, needed_until)) = holders.insert((tile, id), holder) else { continue };
            let is_changed = steps_before_writing > earlier_step && earlier.transfers != task.transfers;
            if is_changed && needed_until.is_none_or(|cycle| cycle > written) {
                let message = format!(
                    "{tile}: descriptor {id} is written on cycle {written}, while the transfer of line {} still needs it",
                    earlier.line
                );
                return Some(
                    Fault::new(Code::DescriptorReuse, task.line, message)
                        .cure("wait for that transfer first, or use another id"),
                );
            }
        }
        if times[index].queued != Some(issued) {
            let message = format!(
                "{tile}: on cycle {issued} the queue of `{name}` already has {} tasks, so this one would be dropped",
                Device::TASK_QUEUE
            );
            let cure = "give the tasks `issue_token = true` and wait for one before each further start, or merge them into one pattern";
            return Some(Fault::new(Code::QueueOverflow, task.line, message).cure(cure));
        }
    }
    None
}

/// A result that arrives after the sequence has ended may come too late for the program that reads it.
pub(super) fn unawaited(design: &ArrayDesign, hardware: &Hardware, times: &[TaskTimes], end: u64) -> Option<Fault> {
    let is_output =
        |task: &Task| task.ends_a_run() && hardware.runner_of(task.carrier).is_some_and(|(_, dma)| !dma.sends);
    let (_, task) = design.tasks().find(|&(index, task)| is_output(task) && times[index].completed > Some(end))?;
    let message = format!("the sequence ends before this transfer of `{}` does", design.name_of(task.carrier));
    Some(Fault::new(Code::Unawaited, task.line, message).cure("wait for it").warning())
}
