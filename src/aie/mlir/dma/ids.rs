//! Which of a tile's descriptors each transfer gets, and who has written each.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::aie::array::{DmaPort, Fault, Line, Task};
use crate::aie::device::{Tile, TileKind};
use crate::aie::mlir::declared::{Programmed, Writer};
use crate::aie::mlir::reader::Reader;
use crate::finding::Code;

/// A memory tile's even and odd channels each have half of its descriptors.
fn usable_ids(port: DmaPort) -> Range<usize> {
    let all = port.tile.kind().limits().descriptors;
    if port.tile.kind() != TileKind::Memory {
        return 0..all;
    }
    let first = port.number % 2 * all / 2;
    first..first + all / 2
}

impl Reader<'_> {
    /// mlir-aie reserves the ids that a program states, and gives each other descriptor the first that is free.
    pub(super) fn assign_programmed_ids(&mut self) {
        let mut descriptors: Vec<_> = std::mem::take(&mut self.places.programmed).into_values().collect();
        descriptors.sort_by_key(|descriptor| descriptor.id.is_none());
        let mut taken = BTreeSet::new();
        for Programmed { line, port, id, is_in_a_loop } in descriptors {
            let Some(id) = id.or_else(|| usable_ids(port).find(|id| !taken.contains(id))) else { continue };
            if !taken.insert(id) {
                let fault = Fault::new(Code::DescriptorReuse, line, format!("{} has descriptor {id} twice", port.tile));
                self.add_fault(fault.cure("give another `bd_id`, or none"));
            }
            if is_in_a_loop {
                self.places.ids_in_loops.insert((port.tile, id), line);
            }
        }
    }

    /// The same for the chain of a task, whose descriptors have these `wanted` ids.
    pub(super) fn take_ids(&mut self, port: DmaPort, wanted: &[Option<usize>], line: Line) -> Vec<usize> {
        wanted.iter().flatten().for_each(|&id| self.take_stated_id(port, id, line));
        wanted.iter().map(|id| id.unwrap_or_else(|| self.take_free_id(port, line))).collect()
    }

    fn take_stated_id(&mut self, port: DmaPort, id: usize, line: Line) {
        let usable = usable_ids(port);
        if !self.sequence.taken.insert((port.tile, id)) {
            let fault =
                Fault::limit(line, format!("descriptor {id} belongs to a task that is not yet awaited or freed"));
            self.add_fault(fault.cure("give another `bd_id`, or none"));
        } else if id < port.tile.kind().limits().descriptors && !usable.contains(&id) {
            let message =
                format!("{port} can use only the descriptors {} to {}, and not {id}", usable.start, usable.end - 1);
            self.add_fault(Fault::new(Code::DescriptorReuse, line, message));
        }
    }

    fn take_free_id(&mut self, port: DmaPort, line: Line) -> usize {
        let usable = usable_ids(port);
        if let Some(id) = usable.clone().find(|&id| !self.sequence.taken.contains(&(port.tile, id))) {
            self.sequence.taken.insert((port.tile, id));
            return id;
        }
        let message = format!(
            "{port} needs descriptor {}, but tasks that are not yet awaited or freed hold all before it",
            usable.end
        );
        let cure = "wait for earlier transfers and use their descriptors again, or merge transfers into one pattern";
        self.add_fault(Fault::limit(line, message).cure(cure));
        usable.start
    }

    /// `task` is the number of the configured task that writes it, if one does. Returns the writing before.
    pub(super) fn note_writing(&mut self, tile: Tile, id: usize, line: Line, task: Option<usize>) -> Option<Writer> {
        self.sequence.writers.insert((tile, id), Writer { line, task, steps_before: self.design.sequence.len() })
    }

    /// For a descriptor that is written whole, and not as registers.
    pub(super) fn write_descriptor(&mut self, tile: Tile, id: usize, line: Line, task: Option<usize>) {
        self.note_writing(tile, id, line, task);
        self.sequence.registers.remove(&(tile, id));
        if let Some(owner) = self.places.ids_in_loops.get(&(tile, id)) {
            let message = format!("it writes descriptor {id} of {tile}, which the DMA program of line {owner} runs");
            self.add_fault(Fault::new(Code::DescriptorReuse, line, message).cure("give it another `bd_id`"));
        }
    }

    /// The steps of the sequence since the last of a task's descriptors was written.
    pub(super) fn steps_since_written(&self, tile: Tile, task: &Task) -> usize {
        let writers = task.ids.iter().filter_map(|&id| self.sequence.writers.get(&(tile, id)));
        writers.map(|writer| self.design.sequence.len() - writer.steps_before).min().unwrap_or(0)
    }
}
