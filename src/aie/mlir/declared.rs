//! What the reader remembers of functions, FIFOs, tiles and the host's sequence while it reads on.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::rc::Rc;

use super::cursor::Head;
use super::register_map::DescriptorWords;
use super::switch::Connections;
use super::types::{Memref, Type};
use super::value::Value;
use crate::aie::array::{Dimension, DmaPort, Fault, Line, Memory, Packet, Task};
use crate::aie::device::{Tile, TileKind};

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
    pub states_repeats: bool,
    /// The tile that `aie.objectfifo.allocate` gives its buffers, and the line of that.
    pub delegate: Option<(Tile, Line)>,
    /// Those of all its ends, in elements.
    pub dimensions: Vec<Dimension>,
}

#[derive(Default)]
pub(super) struct Places {
    /// The input and the output channels that each tile has been given.
    pub channels: BTreeMap<Tile, [usize; 2]>,
    /// Those that stand for an `aie.logical_tile`, by their names.
    pub logical: HashMap<String, Tile>,
    /// The tokens of the device's body.
    pub tokens: Range<usize>,
    /// The buffers that have an `address`, each with its bytes.
    pub addressed: Vec<(usize, Range<usize>)>,
    /// How many descriptors the DMA program of each tile has.
    pub descriptors: BTreeMap<Tile, usize>,
    /// Those of the program that is being read, in the order of the text.
    pub programmed: BTreeMap<usize, Programmed>,
    /// The ids that a program needs for as long as it runs, each with its line.
    pub ids_in_loops: BTreeMap<(Tile, usize), Line>,
    /// The dimensions of the programs and of the FIFOs, in elements, each with its line and the kind of its tile.
    pub dimensions: Vec<(Line, TileKind, Dimension)>,
    /// For each release, the lines that it refuses. The release is known only once all is read.
    pub refusals: [BTreeMap<Line, Fault>; 2],
    /// Whether the body that is being read is that of a `func.func`.
    pub is_in_a_function: bool,
    /// The cascades that `aie.configure_cascade` has set up one end of, each with whether that is the sender's.
    pub cascade_ends: BTreeSet<([Tile; 2], bool)>,
    /// The cores that ask for `dynamic_objfifo_lowering`.
    pub dynamically_lowered: Vec<Tile>,
}

/// An `aie.device`, and the tokens at which its body starts and has ended.
pub(super) struct Found<'a> {
    pub head: Head<'a>,
    pub name: &'a str,
    /// Such as `npu2_1col`.
    pub kind: &'a str,
    pub body: usize,
    pub end: usize,
}

impl Found<'_> {
    pub fn has_operations(&self) -> bool {
        self.end > self.body + 2
    }
}

#[derive(Clone)]
pub(super) struct RuntimeSequence<'a> {
    pub head: Head<'a>,
    pub name: &'a str,
    pub function: Function<'a>,
}

/// What the whole text of a device says of its tiles, by their names.
#[derive(Default)]
pub(super) struct Survey<'a> {
    /// Those that have a place.
    pub fixed: HashMap<&'a str, Tile>,
    pub taken: BTreeSet<Tile>,
    /// How many FIFOs end on each, and how many start there.
    pub ends: HashMap<&'a str, [usize; 2]>,
    /// The next tile on a cascade, downstream and upstream.
    pub cascades: [HashMap<&'a str, &'a str>; 2],
}

/// What the names of a device stand for, beyond its FIFOs and functions.
#[derive(Default)]
pub(super) struct Symbols<'a> {
    /// Those that start with `%`.
    pub values: HashMap<String, Value>,
    /// Those of buffers, FIFOs and shim allocations.
    pub names: BTreeSet<&'a str>,
    /// The channel of each `aie.shim_dma_allocation`, and its packet.
    pub allocations: BTreeMap<&'a str, (usize, Option<Packet>)>,
    /// It is made for the first tile that has no place.
    pub survey: Option<Rc<Survey<'a>>>,
    pub connections: Connections<'a>,
    pub chains: HashMap<&'a str, Function<'a>>,
    pub globals: HashMap<&'a str, (Memref, Memory)>,
    pub sequences: Vec<RuntimeSequence<'a>>,
}

/// A task that the sequence may start later, and more than once.
pub(super) struct Configured {
    /// It has the transfers of one run, with their iterations.
    pub task: Task,
    pub tile: Tile,
    /// Those of each start.
    pub runs: usize,
    /// A descriptor counts its iteration on from one start to the next.
    pub runs_so_far: usize,
}

/// The last writing of a descriptor.
#[derive(Clone, Copy)]
pub(super) struct Writer {
    pub line: Line,
    /// Its number among the configured tasks, if it is one of those.
    pub task: Option<usize>,
    /// The steps of the sequence that come before it.
    pub steps_before: usize,
}

/// A descriptor of a DMA program.
pub(super) struct Programmed {
    pub line: Line,
    pub port: DmaPort,
    pub id: Option<usize>,
    pub is_in_a_loop: bool,
}

/// What the sequence has done since the last load.
#[derive(Default)]
pub(super) struct Sequence {
    /// Whether the last device to be loaded was an empty one.
    pub is_reset: bool,
    /// Whether an `rtp_write` has changed the initial value of a buffer.
    pub has_parameters: bool,
    pub tasks: Vec<Configured>,
    /// For each descriptor of each tile.
    pub writers: BTreeMap<(Tile, usize), Writer>,
    /// The descriptors that tasks hold.
    pub taken: BTreeSet<(Tile, usize)>,
    /// Those that were written as registers.
    pub registers: BTreeMap<(Tile, usize), DescriptorWords>,
}
