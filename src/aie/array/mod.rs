//! An explicit design for the array: objectFIFOs, the programs of cores, and the host's sequence.
//! It knows nothing of tensors. Sizes and addresses are in words.

mod check;
mod core;
mod dma;
mod hardware;
mod pattern;
mod pool;
mod simulate;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::rc::Rc;

pub(crate) use check::{Usage, check};
pub(crate) use hardware::Hardware;
pub(crate) use pattern::{Dimension, Pattern, broken_rule};
pub(crate) use pool::Activity;
pub(crate) use simulate::{Mode, Run, simulate};

use super::device::{Device, Tile};
use crate::num::modes::{CoreRounding, Saturation};

#[derive(Clone)]
pub(crate) struct ArrayDesign {
    pub device: Device,
    pub fifos: Vec<Fifo>,
    pub links: Vec<Link>,
    pub cores: Vec<Core>,
    /// The host's buffer arguments, as words of its memory.
    pub buffers: Vec<Range<usize>>,
    pub sequence: Vec<HostStep>,
}

/// An objectFIFO. With several consumers, each gets every object.
#[derive(Clone, Debug)]
pub(crate) struct Fifo {
    pub name: String,
    /// The size of an object on the stream.
    pub words: usize,
    pub producer: End,
    pub consumers: Vec<End>,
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

/// FIFOs that share buffers on a memory tile: one to one (forward), one to many (split), or many
/// to one (join). The many take the parts of the one's objects in order.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
}

#[derive(Clone)]
pub(crate) struct Core {
    pub tile: Tile,
    pub modes: Modes,
    /// The sizes of its own buffers.
    pub buffers: Vec<usize>,
    pub body: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modes {
    pub rounding: CoreRounding,
    pub saturation: Saturation,
}

#[derive(Clone)]
pub(crate) enum Statement {
    Repeat(usize, Vec<Statement>),
    /// Waits until the core holds `count` objects in all.
    Acquire {
        fifo: usize,
        count: usize,
    },
    /// Gives up the oldest `count`.
    Release {
        fifo: usize,
        count: usize,
    },
    Call(Rc<dyn Kernel>, Vec<Argument>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// One of the objects that the core holds, oldest first.
    Object {
        fifo: usize,
        index: usize,
    },
    Buffer(usize),
}

/// Code that a core calls. It sees the tile's memory and nothing else.
pub(crate) trait Kernel {
    /// `loops` has the index of each enclosing loop, outermost first.
    fn cycles(&self, loops: &[usize]) -> u64;
    fn run(&self, loops: &[usize], arguments: &mut [Vec<u8>], modes: Modes, losses: &mut Losses);
}

/// The values that conversions changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Losses {
    /// f16 inputs that no bf16 equals.
    pub precision: u64,
    /// Results that are too large or too small for an f16.
    pub range: u64,
    /// Results that their integer type does not hold.
    pub overflow: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HostStep {
    /// Queues a transfer between a buffer and the shim end of a FIFO.
    Start { fifo: usize, buffer: usize, pattern: Pattern },
    /// Waits for the oldest transfer of the FIFO that was not yet waited for.
    Await { fifo: usize },
}
