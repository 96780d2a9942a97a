//! What the processes of a run are asked to keep, and where they keep it.

use std::cell::{Cell, RefCell};

use super::locks::LockTable;
use super::sharing::Locals;
use super::watch::{Wait, Watch};
use super::{Dram, Ledger};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mode {
    /// Without this, the kernels of operators only take their cycles.
    pub computes: bool,
    /// Without this, the DMA channels only take their cycles, and the host needs no memory.
    pub moves_data: bool,
    /// Whether to keep the cycle of everything, for a waveform or a co-simulation.
    pub records: bool,
    /// What a process may take while no word moves to or from the host.
    pub most_steps: u64,
}

impl Mode {
    pub const RUN: Self = Self { computes: true, moves_data: true, records: false, most_steps: 200_000_000 };
}

/// What a channel has done.
#[derive(Clone, Debug, Default)]
pub(super) struct Traffic {
    pub words: usize,
    /// The words of its current descriptor that it has moved, and the words of that descriptor in all.
    pub unfinished: Option<(usize, usize)>,
    /// On a shim, the cycle on which each object had passed. Without a FIFO, an object is a descriptor of the sender.
    pub objects: Vec<u64>,
}

/// The cycles of a step of the sequence. All but a task have only `completed`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TaskTimes {
    pub issued: Option<u64>,
    /// Later than `issued` if the queue was full.
    pub queued: Option<u64>,
    pub completed: Option<u64>,
}

/// What the processes share, and leave behind.
pub(super) struct Record<'a> {
    pub watch: Watch,
    /// What the host, each core and each DMA channel wait for.
    pub waits: Vec<Cell<Wait>>,
    pub ledgers: Vec<[RefCell<Ledger>; 2]>,
    pub traffic: Vec<RefCell<Traffic>>,
    pub times: RefCell<Vec<TaskTimes>>,
    pub dram: Dram,
    pub locks: LockTable<'a>,
    pub locals: Locals<'a>,
}
