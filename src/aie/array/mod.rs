//! An explicit design for the array: objectFIFOs, locks and DMA channels, the programs of cores, and the host's sequence.
//! It knows nothing of tensors. Sizes and addresses are in words.

mod call;
mod cascade;
mod check;
mod control;
mod core;
mod dma;
mod dram;
mod fault;
mod hang;
mod hardware;
mod host;
mod leftover;
mod locks;
mod pattern;
mod pool;
mod processor;
mod program;
mod programmed;
mod race;
mod record;
mod scalar;
mod sequence;
mod sharing;
mod simulate;
mod stream;
#[cfg(test)]
mod tests;
mod watch;
mod wiring;

use std::ops::Range;

pub(crate) use check::{Checked, TileUse, Usage, check};
pub(crate) use control::{Step, flatten};
pub(crate) use dma::start_cycles;
pub(crate) use dram::Dram;
pub(crate) use fault::Fault;
pub(crate) use hardware::{DmaSpec, Hardware, User};
pub(crate) use pattern::{Dimension, Pattern, broken_rule};
pub(crate) use pool::{Activity, Ledger, Watched};
pub(crate) use program::*;
pub(crate) use programmed::{DmaPort, Lock, LockAction, LockUse, Packet, Route};
pub(crate) use record::Mode;
pub(crate) use scalar::{Kind, Operation, Relation, Scalar};
pub(crate) use sequence::{Carrier, Channel, HostStep, Storage, Task, Transfer, Write};
pub(crate) use simulate::{Run, simulate};
pub(crate) use stream::{burst_words, stream_between};

use super::device::{Target, Tile};
pub(crate) use super::memory::Memory;

/// The line of the design's file that something comes from. A lowered design has none, and gives 0.
pub(crate) type Line = usize;

#[derive(Clone)]
pub(crate) struct ArrayDesign {
    pub target: Target,
    pub fifos: Vec<Fifo>,
    pub links: Vec<Link>,
    pub cores: Vec<Core>,
    /// Buffers of tiles, apart from those of FIFOs.
    pub locals: Vec<Local>,
    pub locks: Vec<Lock>,
    pub channels: Vec<Channel>,
    pub routes: Vec<Route>,
    /// The tile that sends on each cascade, and the one that receives.
    pub cascades: Vec<[Tile; 2]>,
    /// The host's buffer arguments, as words of its memory.
    pub buffers: Vec<Range<usize>>,
    pub sequence: Vec<HostStep>,
    pub sequence_line: Line,
}

impl ArrayDesign {
    pub fn new(target: Target) -> Self {
        Self {
            target,
            fifos: Vec::new(),
            links: Vec::new(),
            cores: Vec::new(),
            locals: Vec::new(),
            locks: Vec::new(),
            channels: Vec::new(),
            routes: Vec::new(),
            cascades: Vec::new(),
            buffers: Vec::new(),
            sequence: Vec::new(),
            sequence_line: 0,
        }
    }

    /// Each with its place in the sequence.
    pub fn tasks(&self) -> impl Iterator<Item = (usize, &Task)> {
        let steps = self.sequence.iter().enumerate();
        steps.filter_map(|(index, step)| if let HostStep::Start(task) = step { Some((index, task)) } else { None })
    }

    pub fn tasks_of(&self, carrier: Carrier) -> impl Iterator<Item = (usize, &Task)> {
        self.tasks().filter(move |(_, task)| task.carrier == carrier)
    }

    /// Those that channels run from the start, and then the host's.
    pub fn all_tasks(&self) -> impl Iterator<Item = &Task> {
        self.channels.iter().flat_map(|channel| &channel.tasks).chain(self.tasks().map(|(_, task)| task))
    }

    pub fn name_of(&self, carrier: Carrier) -> &str {
        match carrier {
            Carrier::Fifo(fifo) => &self.fifos[fifo].name,
            Carrier::Channel(channel) => &self.channels[channel].name,
        }
    }

    pub fn line_of(&self, carrier: Carrier) -> Line {
        match carrier {
            Carrier::Fifo(fifo) => self.fifos[fifo].line,
            Carrier::Channel(channel) => self.channels[channel].line,
        }
    }

    /// The words of an object. A channel knows no objects, and counts single words.
    pub fn object_words(&self, carrier: Carrier) -> usize {
        if let Carrier::Fifo(fifo) = carrier { self.fifos[fifo].words } else { 1 }
    }

    /// The numbers that are left for the FIFOs on one side of a tile. They take them in the order of their declaring.
    pub fn free_channels(&self, tile: Tile, sends: bool) -> impl Iterator<Item = usize> {
        (0..).filter(move |&number| self.channels.iter().all(|taken| taken.port != DmaPort { tile, sends, number }))
    }
}

/// An objectFIFO. With several consumers, each gets every object.
#[derive(Clone, Debug)]
pub(crate) struct Fifo {
    pub name: String,
    pub line: Line,
    /// The size of an object on the stream.
    pub words: usize,
    pub producer: End,
    pub consumers: Vec<End>,
    /// The tile that holds the one pool of a FIFO between neighbours, which then needs no DMA.
    pub shared_on: Option<Tile>,
    /// How often the producer's DMA sends each object.
    pub repeats: usize,
    /// The rounds of its buffers after which a memory tile's DMA stops, or a core's if it has no end on a memory tile.
    pub rounds: Option<usize>,
    /// The objects that the producer's pool holds at the start.
    pub initial: Vec<Vec<u8>>,
}

impl Fifo {
    pub fn new(name: String, words: usize, producer: End, consumers: Vec<End>) -> Self {
        Self {
            name,
            line: 0,
            words,
            producer,
            consumers,
            shared_on: None,
            repeats: 1,
            rounds: None,
            initial: Vec::new(),
        }
    }

    /// Counted as `ends` gives them.
    pub fn end_mut(&mut self, end: usize) -> &mut End {
        if end == 0 { &mut self.producer } else { &mut self.consumers[end - 1] }
    }

    /// Each with whether it produces.
    pub fn ends(&self) -> impl Iterator<Item = (&End, bool)> {
        [(&self.producer, true)].into_iter().chain(self.consumers.iter().map(|end| (end, false)))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct End {
    pub tile: Tile,
    /// Its buffers. A shim has none, whatever this says.
    pub depth: usize,
    /// The order in which its DMA visits a buffer, if not from start to end.
    pub pattern: Option<Pattern>,
}

impl End {
    pub fn new(tile: Tile, depth: usize) -> Self {
        Self { tile, depth, pattern: None }
    }
}

/// FIFOs that share buffers on a tile: one to one (forward), one to many (split), or many to one (join).
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub line: Line,
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
    /// The words of the one's objects that each of the many has, in order. Empty for a forward.
    pub parts: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Local {
    pub name: String,
    pub tile: Tile,
    pub initial: Memory,
}
