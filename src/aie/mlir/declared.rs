//! What the reader remembers of functions, FIFOs, tiles and the host's sequence while it reads on.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::types::{Memref, Type};
use crate::aie::array::{Dimension, Line, Task};
use crate::aie::device::Tile;

#[derive(Clone)]
pub(super) struct Function<'a> {
    /// A declaration need not name them.
    pub parameters: Vec<(&'a str, Type)>,
    pub results: Vec<Type>,
    pub body: Option<usize>,
    /// What a design that bitbeat emitted says of its kernel.
    pub description: Option<&'a str>,
}

/// What the text says of a FIFO, beyond its place in the design.
pub(super) struct Declared {
    pub of: Memref,
    /// One depth for all ends is only a wish.
    pub has_one_depth: bool,
    pub needs_dma: bool,
    /// Those of all its ends, in elements.
    pub dimensions: Vec<Dimension>,
}

#[derive(Default)]
pub(super) struct Places {
    /// The input and the output channels that each tile has been given.
    pub channels: BTreeMap<Tile, [usize; 2]>,
    /// The tokens of the device's body.
    pub tokens: Range<usize>,
    /// The bytes of the buffers that have an `address`.
    pub addressed: Vec<(Tile, Range<usize>)>,
    /// The cores that ask for `dynamic_objfifo_lowering`.
    pub dynamically_lowered: Vec<Tile>,
}

#[derive(Default)]
pub(super) struct Sequence<'a> {
    /// The devices with nothing in them, which are loaded to reset the array, and last this one.
    pub devices: Vec<&'a str>,
    /// The DMA channels that the design programs itself: each tile, whether it sends, and the line.
    pub own_channels: Vec<(Tile, bool, Line)>,
    /// Whether the last device to be loaded was an empty one.
    pub is_reset: bool,
    /// Whether it loads any device.
    pub has_load: bool,
    /// Those that were configured, each with the steps that came before.
    pub tasks: Vec<(Task, usize)>,
    /// For each descriptor of each shim: the line that last wrote it, and the task if it was one of those.
    pub writers: BTreeMap<(Option<Tile>, usize), (Line, Option<usize>)>,
    /// The descriptors of each shim that tasks hold.
    pub taken: BTreeSet<(Option<Tile>, usize)>,
}
