//! The DRAM, which serves the bursts of all shims one at a time. `emit/templates/array.sv` restates it.

use std::cell::Cell;

use super::{ArrayDesign, DmaSpec, Hardware, Pattern};
use crate::aie::device::{DramPace, Pace};
use crate::sim::Clock;

pub(crate) struct Dram {
    /// `None` if the design's shims together cannot ask for more than it gives.
    pace: Option<DramPace>,
    /// When it will have served all bursts so far, in parts of a cycle.
    free_at: Cell<u64>,
}

impl Dram {
    pub fn of(design: &ArrayDesign, hardware: &Hardware) -> Self {
        let Pace { word_parts, dram } = design.target.pace;
        let dearest_word = |shim: &DmaSpec| {
            let transfers = design.tasks_of(shim.carrier).flat_map(|(_, task)| &task.transfers);
            transfers.map(|transfer| dram.word_parts(shim.sends, transfer.pattern.run_words())).max()
        };
        let demand: u64 = hardware.dmas.iter().filter(|dma| dma.is_on_a_shim()).filter_map(dearest_word).sum();
        Self { pace: (demand > word_parts).then_some(dram), free_at: Cell::new(0) }
    }

    /// What a word of a channel's descriptor takes, or 0 if that cannot matter.
    pub fn word_parts(&self, dma: &DmaSpec, pattern: &Pattern) -> u64 {
        let pace = self.pace.filter(|_| dma.is_on_a_shim());
        pace.map_or(0, |pace| pace.word_parts(dma.sends, pattern.run_words()))
    }

    /// Returns the cycles until a burst of so many `parts` is served. Of those that come together, lower ranks go first.
    pub(super) async fn serve(&self, clock: &Clock, rank: usize, parts: u64) -> u64 {
        clock.take_turn(rank).await;
        let now = clock.now();
        let start = self.free_at.get().max(now.saturating_mul(Pace::PARTS));
        self.free_at.set(start.saturating_add(parts));
        (self.free_at.get() / Pace::PARTS).saturating_sub(now)
    }
}
