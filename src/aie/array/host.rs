//! The host as a process, and the faults of its timing. `emit/templates/host.sv` restates it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::watch::{Wait, Watch};
use super::{ArrayDesign, Fault, Hardware, HostStep, Task};
use crate::aie::device::Device;
use crate::finding::Code;
use crate::sim::{Clock, Receiver, Sender};

/// The cycles of a step of the sequence. A wait has only `completed`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TaskTimes {
    pub issued: Option<u64>,
    /// Later than `issued` if the queue was full.
    pub queued: Option<u64>,
    pub completed: Option<u64>,
}

/// The host's ends of the channels to and from each shim's DMA channel, by FIFO.
pub(super) type Queues = BTreeMap<usize, (Sender<usize>, Receiver<()>)>;

impl Task {
    /// For the host to write its descriptors and queue it.
    pub fn issue_cycles(&self) -> u64 {
        Device::ISSUE_CYCLES * self.ids.len().max(1) as u64
    }
}

pub(super) async fn run_sequence(
    design: &ArrayDesign,
    queues: &Queues,
    clock: &Clock,
    (wait, watch): (&Cell<Wait>, &Watch),
    times: &RefCell<Vec<TaskTimes>>,
) {
    for (index, step) in design.sequence.iter().enumerate() {
        wait.set(Wait::Step(index));
        match step {
            HostStep::Start(task) => {
                clock.work(task.issue_cycles() - 1);
                times.borrow_mut()[index].issued = Some(clock.now());
                watch.open.set(watch.open.get() + 1);
                queues[&task.fifo].0.write(index).await;
                times.borrow_mut()[index].queued = Some(clock.now());
            }
            HostStep::Await { fifo, .. } => {
                queues[fifo].1.read().await;
                times.borrow_mut()[index].completed = Some(clock.now());
            }
        }
        clock.work(1);
    }
}

/// A real queue drops what finds it full, and a descriptor that is written again loses its task.
pub(super) fn hazard(design: &ArrayDesign, hardware: &Hardware, times: &[TaskTimes]) -> Option<Fault> {
    // For each descriptor of each shim: its latest task, and the cycle until which that needs it, if it comes.
    let mut holders = BTreeMap::<_, (&Task, Option<u64>)>::new();
    let mut idle_from = BTreeMap::new();
    for (index, task) in design.tasks() {
        let issued = times[index].issued?;
        let shim = hardware.shim_of(task.fifo)?.1.tile;
        let name = &design.fifos[task.fifo].name;
        // A channel reads a descriptor when the task before has ended, and anew for each repeat.
        let is_read_once = matches!(&task.transfers[..], [only] if only.pattern.dimensions.get(3).is_none_or(|iteration| iteration.size == 1));
        let read = idle_from.insert(task.fifo, times[index].completed).unwrap_or(Some(0));
        let step_before = (index - task.steps_since_written).checked_sub(1).map(|step| times[step]);
        let written =
            step_before.and_then(|before| before.queued.or(before.completed)).unwrap_or(0) + task.issue_cycles();
        for &id in &task.ids {
            let holder = (task, if is_read_once { read } else { times[index].completed });
            let Some((earlier, needed_until)) = holders.insert((shim, id), holder) else { continue };
            if earlier.transfers != task.transfers && needed_until.is_none_or(|cycle| cycle > written) {
                let message = format!(
                    "{shim}: descriptor {id} is written on cycle {written}, while the transfer of line {} still needs it",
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
                "{shim}: on cycle {issued} the queue of `{name}` already has {} tasks, so this one would be dropped",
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
    let is_output = |task: &Task| hardware.shim_of(task.fifo).is_some_and(|(_, dma)| !dma.sends);
    let (_, task) = design.tasks().find(|&(index, task)| is_output(task) && times[index].completed > Some(end))?;
    let message = format!("the sequence ends before this transfer of `{}` does", design.fifos[task.fifo].name);
    Some(Fault::new(Code::Unawaited, task.line, message).cure("wait for it").warning())
}
