//! What the host does, and the tasks that DMA channels run.

use super::{DmaPort, Line, LockUse, Packet, Pattern};

/// What a DMA channel works for: an objectFIFO, or one of the design's own channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Carrier {
    Fifo(usize),
    Channel(usize),
}

/// A buffer of the host, or one of the design's locals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    Host(usize),
    Local(usize),
}

/// A buffer descriptor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transfer {
    pub storage: Storage,
    pub pattern: Pattern,
    pub acquire: Option<LockUse>,
    pub release: Option<LockUse>,
    pub packet: Option<Packet>,
}

impl Transfer {
    pub fn new(storage: Storage, pattern: Pattern) -> Self {
        Self { storage, pattern, acquire: None, release: None, packet: None }
    }

    pub fn host_buffer(&self) -> Option<usize> {
        if let Storage::Host(buffer) = self.storage { Some(buffer) } else { None }
    }
}

/// What one push onto a channel's queue moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub line: Line,
    pub carrier: Carrier,
    /// In turn, with every repeat spelt out. There is at least one.
    pub transfers: Vec<Transfer>,
    /// The transfer that follows the last, if the chain has no end.
    pub loops_to: Option<usize>,
    /// The numbers of the tile's descriptors that hold them.
    pub ids: Vec<usize>,
    pub issues_token: bool,
    /// The steps of the sequence between the writing of its descriptors and its start.
    pub steps_since_written: usize,
}

impl Task {
    pub fn new(carrier: Carrier, transfers: Vec<Transfer>, ids: Vec<usize>, issues_token: bool) -> Self {
        Self { line: 0, carrier, transfers, loops_to: None, ids, issues_token, steps_since_written: 0 }
    }

    pub fn words(&self) -> usize {
        self.transfers.iter().map(|transfer| transfer.pattern.words()).fold(0, usize::saturating_add)
    }

    /// Whether a run waits for it: it comes to an end, and moves words of the host.
    pub fn ends_a_run(&self) -> bool {
        self.loops_to.is_none() && self.transfers.iter().any(|transfer| transfer.host_buffer().is_some())
    }
}

/// Words that the host writes into a buffer of a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Write {
    pub local: usize,
    pub first_word: usize,
    pub words: Vec<u32>,
    /// The bits of each word that change.
    pub mask: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HostStep {
    Start(Task),
    /// Waits for the next token from the carrier's channel.
    Await(Line, Carrier),
    SetLock(Line, LockUse),
    Write(Line, Write),
}

impl HostStep {
    pub fn line(&self) -> Line {
        let (&Self::Start(Task { line, .. }) | &Self::Await(line, _) | &Self::SetLock(line, _) | &Self::Write(line, _)) =
            self;
        line
    }

    pub fn carrier(&self) -> Option<Carrier> {
        match *self {
            Self::Start(Task { carrier, .. }) | Self::Await(_, carrier) => Some(carrier),
            Self::SetLock(..) | Self::Write(..) => None,
        }
    }
}

/// A DMA channel that belongs to no objectFIFO.
#[derive(Clone, Debug)]
pub(crate) struct Channel {
    pub port: DmaPort,
    /// That of its `aie.shim_dma_allocation`, or else its port.
    pub name: String,
    pub line: Line,
    /// What it runs from the start, before any task of the host.
    pub tasks: Vec<Task>,
    /// Whether trace units send to it. It is then left idle.
    pub takes_traces: bool,
}
