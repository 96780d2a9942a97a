//! What a design programs itself, below the level of objectFIFOs: locks, DMA channels, and the flows between those.

use std::fmt;

use super::Line;
use crate::aie::device::Tile;

#[derive(Clone, Debug)]
pub(crate) struct Lock {
    pub name: String,
    pub line: Line,
    pub tile: Tile,
    /// Its number on the tile, if the design gives one.
    pub id: Option<usize>,
    pub initial: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LockAction {
    /// Waits until the lock has at least the value, and subtracts that.
    AcquireAtLeast,
    /// Waits until the lock has exactly the value, and leaves it so.
    AcquireEqual,
    /// Adds the value.
    Release,
    /// Replaces the value. Only the host can.
    Set,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LockUse {
    pub lock: usize,
    pub action: LockAction,
    pub value: i32,
}

impl LockUse {
    pub fn acquires(self) -> bool {
        matches!(self.action, LockAction::AcquireAtLeast | LockAction::AcquireEqual)
    }
}

/// Where a DMA channel is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DmaPort {
    pub tile: Tile,
    /// From memory to the stream (MM2S), or else the other way (S2MM).
    pub sends: bool,
    pub number: usize,
}

impl DmaPort {
    pub fn direction(self) -> &'static str {
        if self.sends { "MM2S" } else { "S2MM" }
    }
}

impl fmt::Display for DmaPort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.tile, self.direction(), self.number)
    }
}

/// The way from one channel to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    pub from: usize,
    pub to: usize,
    /// The id of the packets that take it. A circuit has none, and takes every word.
    pub packet: Option<u32>,
    pub keeps_header: bool,
}

/// What a descriptor puts into the header that it sends first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Packet {
    pub id: u32,
    pub kind: u32,
}

impl Packet {
    pub const IDS: u32 = 32;

    /// The highest bit gives the word an odd number of ones.
    pub fn header(self, from: Tile) -> u32 {
        let fields = (from.column as u32) << 21 | (from.row as u32) << 16 | self.kind << 12 | self.id;
        fields | u32::from(fields.count_ones().is_multiple_of(2)) << 31
    }
}
