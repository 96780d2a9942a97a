//! The limits on the host's sequence and on tasks.

use crate::aie::array::{ArrayDesign, Carrier, Fault, Hardware, Storage, Task};
use crate::aie::device::{Release, Tile, TileKind, WORD};
use crate::choice::Choice;
use crate::finding::Code;

pub(super) fn faults(design: &ArrayDesign, hardware: &Hardware) -> Vec<Fault> {
    let mut faults = Vec::from_iter(too_many_buffers(design));
    for step in &design.sequence {
        if let Some(carrier) = step.carrier().filter(|&carrier| hardware.runner_of(carrier).is_none()) {
            let message = format!("the host uses `{}`, which has no end on a shim", design.name_of(carrier));
            faults.push(Fault::limit(step.line(), message));
        }
    }
    let mut moved = vec![(0usize, 0); design.fifos.len()];
    for task in design.all_tasks() {
        faults.extend(hardware.runner_of(task.carrier).and_then(|(_, dma)| task_fault(design, dma.tile, task)));
        if let Carrier::Fifo(fifo) = task.carrier {
            moved[fifo] = (moved[fifo].0.saturating_add(task.words()), task.line);
        }
    }
    for (fifo, (words, line)) in
        design.fifos.iter().zip(moved).filter(|(fifo, (words, _))| !words.is_multiple_of(fifo.words))
    {
        let message = format!(
            "the host moves {words} words of `{}`, which are not whole objects of {}, so the last is never complete",
            fifo.name, fifo.words
        );
        let cure =
            format!("move {} words, or use an object whose size divides {words}", words.next_multiple_of(fifo.words));
        faults.push(Fault::new(Code::PartialObject, line, message).cure(cure));
    }
    faults
}

fn too_many_buffers(design: &ArrayDesign) -> Option<Fault> {
    let release = design.target.release;
    let passed = design.buffers.len();
    let most = release.host_buffers();
    if passed <= most {
        return None;
    }
    let newer = Release::V1_4;
    let message = format!("the host passes {passed} buffers, but can pass {most} with mlir-aie {}", release.name());
    let upgrade = if passed <= newer.host_buffers() {
        format!(", or use a later version and say --mlir-aie {}", newer.name())
    } else {
        String::new()
    };
    Some(Fault::limit(design.sequence_line, message).cure(format!("put several tensors in one buffer{upgrade}")))
}

fn task_fault(design: &ArrayDesign, tile: Tile, task: &Task) -> Option<Fault> {
    let about = |what: String| format!("{tile}: a transfer of `{}` {what}", design.name_of(task.carrier));
    let descriptors = tile.kind().limits().descriptors;
    if let Some(id) = task.ids.iter().find(|&&id| id >= descriptors) {
        let holder = if tile.kind() == TileKind::Shim { "a shim" } else { "the tile" };
        let fault =
            Fault::limit(task.line, about(format!("needs descriptor {id}, but {holder} has {descriptors}, from 0")));
        let cure = "wait for earlier transfers and use their descriptors again, or merge transfers into one pattern";
        return Some(fault.cure(cure));
    }
    task.transfers.iter().find_map(|transfer| {
        let pattern = &transfer.pattern;
        let len = match transfer.storage {
            Storage::Host(buffer) => design.buffers[buffer].len(),
            Storage::Local(local) => design.locals[local].initial.bytes.len() / WORD,
        };
        if let Some(rule) = pattern.violation(tile.kind()) {
            return Some(Fault::limit(task.line, about(format!("is illegal: {rule}"))));
        }
        let last = pattern.end() - 1;
        (last >= len)
            .then(|| Fault::new(Code::Bounds, task.line, about(format!("reaches word {last} of a buffer of {len}"))))
    })
}
