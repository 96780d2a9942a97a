//! The host's part of a lowered design: its buffers, and the order of its transfers.

use std::ops::Range;

use super::Pass;
use super::descriptors::{Descriptor, Merger};
use super::schedule::{Bundle, Schedule};
use super::window::Window;
use crate::aie::array::{Carrier, HostStep, Storage, Task, Transfer};
use crate::aie::device::{Device, Release, WORD};
use crate::aie::view::{Arena, View};

/// The shim end of a FIFO, and what it carries.
pub(super) struct ShimEnd<'a> {
    pub fifo: usize,
    pub column: usize,
    pub bundle: &'a Bundle,
    pub is_output: bool,
}

/// A step of the host's sequence that moves a picked row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PickedTransfer {
    pub step: usize,
    /// The address of its index.
    pub index_at: usize,
    /// Where in its buffer it starts if that index is 0.
    pub first_byte: usize,
}

pub(super) struct HostProgram {
    /// In words. The scratch area is last, if it is used.
    pub buffers: Vec<Range<usize>>,
    pub sequence: Vec<HostStep>,
    /// Whether several tensors had to share one buffer argument.
    pub packs: bool,
    pub picked: Vec<PickedTransfer>,
}

/// A buffer argument for each tensor, or if there are too many, one for all that are only read.
pub(super) fn buffers(pass: &Pass) -> (Vec<Range<usize>>, bool) {
    let mut owners: Vec<_> = pass.geometry.operands.iter().map(|view| Arena::reserved(&view.owner)).collect();
    let output = owners[pass.geometry.output()].clone();
    owners.retain(|owner| *owner != output);
    owners.sort_by_key(|owner| owner.start);
    owners.dedup();
    let packs = owners.len() + 2 > Release::V1_3.host_buffers();
    if packs {
        owners = Vec::from_iter(Some(owners[0].start..owners[owners.len() - 1].end));
    }
    (
        owners.into_iter().chain([output, Arena::SCRATCH]).map(|bytes| bytes.start / WORD..bytes.end / WORD).collect(),
        packs,
    )
}

/// The buffer that holds an operand.
pub(super) fn buffer_of(view: &View, buffers: &[Range<usize>]) -> usize {
    buffers.iter().rposition(|buffer| buffer.contains(&(view.start / WORD))).unwrap_or(0)
}

fn descriptors(pass: &Pass, schedule: &Schedule, buffers: &[Range<usize>], end: &ShimEnd) -> Vec<Descriptor> {
    let bundle = end.bundle;
    let steps = schedule.steps();
    let steps_per_object = steps / bundle.objects;
    let steps_per_output = steps / schedule.output.objects;
    let (column, rows) = match bundle {
        Bundle { shared: true, .. } => (end.column, 0..1),
        Bundle { feeds_rows: true, .. } => (0, end.column..end.column + 1),
        _ => (end.column, 0..schedule.rows.count),
    };
    let mut merger = Merger::default();
    let mut descriptors = Vec::new();
    for first in (0..steps).step_by(steps_per_object) {
        if schedule.tiling.merges && first.is_multiple_of(steps_per_output) {
            descriptors.extend(merger.flush());
        }
        let indices = schedule.indices(first);
        if bundle.kept.is_some_and(|kept| !indices[kept.level].is_multiple_of(kept.replays)) {
            continue;
        }
        let step = match bundle.kept {
            // A memory tile sends none of what it keeps until it has all of it.
            Some(kept) => first - first % (kept.objects * steps_per_object),
            None if end.is_output => first + steps_per_object - 1,
            None => first,
        };
        for row in rows.clone() {
            let (origin, extents) = schedule.tile(&pass.geometry, column, row, &indices);
            for &operand in &bundle.operands {
                let mut filler = schedule.tiling.words[operand];
                if pass
                    .geometry
                    .axes
                    .iter()
                    .zip(&extents)
                    .all(|(axis, &extent)| extent > 0 || axis.strides[operand].is_none())
                {
                    let window = Window::new(&pass.geometry, operand, &origin, &extents);
                    let buffer = buffer_of(&pass.geometry.operands[operand], buffers);
                    let pitch = window.pitch(WORD);
                    let push = |merger: &mut Merger, runs: &[usize]| {
                        runs.iter()
                            .for_each(|run| merger.push(step, buffer, run / WORD - buffers[buffer].start, pitch));
                    };
                    if pass.geometry.picked_stride(operand).is_none() {
                        push(&mut merger, &window.runs());
                    } else {
                        // The host moves these descriptors to the picked row, so they hold nothing else.
                        descriptors.extend(merger.flush());
                        let index = pass.geometry.address(pass.geometry.indices(), &origin);
                        let together = if window.shifts_with_its_row() { 1 } else { window.run_count() };
                        for runs in window.runs().chunks(together) {
                            push(&mut merger, runs);
                            let picked = Some((index, runs[0] % WORD));
                            descriptors.extend(merger.flush().into_iter().map(|first| Descriptor { picked, ..first }));
                        }
                    }
                    filler -= window.run_count() * pitch;
                }
                if filler > 0 {
                    // All objects fit one core, so what is written at the far end never meets what is read.
                    let far_end = (Arena::SCRATCH.len() / WORD).saturating_sub(schedule.tiling.words[operand]);
                    merger.push(step, buffers.len() - 1, if end.is_output { far_end } else { 0 }, filler);
                }
            }
        }
    }
    descriptors.extend(merger.flush());
    descriptors
}

/// Transfers start in the order of the calls that first need them, inputs before outputs. The host
/// therefore only ever waits for one whose every precondition it has already started.
pub(super) fn program(pass: &Pass, schedule: &Schedule, ends: &[ShimEnd]) -> HostProgram {
    let (mut buffers, packs) = buffers(pass);
    let of_end = |(index, end)| {
        descriptors(pass, schedule, &buffers, end).into_iter().map(move |descriptor| (index, descriptor))
    };
    let mut transfers: Vec<_> = ends.iter().enumerate().flat_map(of_end).collect();
    transfers.sort_by_key(|(end, descriptor)| (descriptor.step, ends[*end].is_output));
    if transfers.iter().all(|(_, descriptor)| descriptor.buffer + 1 < buffers.len()) {
        buffers.pop();
    }

    let mut sequence = Vec::new();
    let mut in_flight = vec![0; ends.len()];
    let mut started = vec![0; ends.len()];
    let mut drain = |sequence: &mut Vec<HostStep>, end: usize, to: usize, starts: bool| {
        sequence.extend((to..in_flight[end]).map(|_| HostStep::Await(0, Carrier::Fifo(ends[end].fifo))));
        in_flight[end] = usize::min(in_flight[end], to) + usize::from(starts);
    };
    let mut all_picked = Vec::new();
    for (end, Descriptor { buffer, pattern, picked, .. }) in transfers {
        if schedule.tiling.merges && !ends[end].is_output {
            // The words to merge with must include all that is written so far.
            (0..ends.len())
                .filter(|&other| ends[other].is_output)
                .for_each(|output| drain(&mut sequence, output, 0, false));
        }
        drain(&mut sequence, end, Device::TASK_QUEUE - 1, true);
        // Each channel of a shim goes round as many descriptors of its own as its queue holds.
        let channel = ends[..end].iter().filter(|other| other.column == ends[end].column).count();
        let ids = vec![channel * Device::TASK_QUEUE + started[end] % Device::TASK_QUEUE];
        if let Some((index_at, skew)) = picked {
            all_picked.push(PickedTransfer {
                step: sequence.len(),
                index_at,
                first_byte: pattern.offset * WORD + skew,
            });
        }
        let transfers = vec![Transfer::new(Storage::Host(buffer), pattern)];
        started[end] += 1;
        sequence.push(HostStep::Start(Task::new(Carrier::Fifo(ends[end].fifo), transfers, ids, true)));
    }
    (0..ends.len()).for_each(|end| drain(&mut sequence, end, 0, false));
    HostProgram { buffers, sequence, packs, picked: all_picked }
}
