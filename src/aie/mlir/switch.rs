//! The ports of the tiles' switches, and the wires between them.

use std::collections::BTreeMap;

use super::cursor::Head;
use crate::aie::device::Tile;

/// An end of a flow.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SwitchPort<'a> {
    pub tile: Tile,
    /// Such as `DMA` or `Trace`.
    pub bundle: &'a str,
    pub number: usize,
}

/// A port of a tile's switch, or of the multiplexer between a shim's switch and its DMA engine.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pin<'a> {
    pub port: SwitchPort<'a>,
    pub is_on_the_mux: bool,
}

/// For each output that is in use, its input and the `aie.connect` that says so.
#[derive(Default)]
pub(super) struct Connections<'a>(pub BTreeMap<Pin<'a>, (Pin<'a>, Head<'a>)>);

impl Pin<'_> {
    /// The output that is wired to this input. A circuit starts at an input that has none.
    pub fn wired_from(self) -> Option<Self> {
        let Tile { column, row } = self.port.tile;
        let (column, row, bundle, is_on_the_mux) = match (self.port.bundle, self.is_on_the_mux) {
            ("North", true) => (column, row, "South", false),
            ("South", false) if row == 0 => (column, row, "North", true),
            ("South", false) => (column, row - 1, "North", false),
            ("North", false) => (column, row + 1, "South", false),
            ("West", false) => (column.wrapping_sub(1), row, "East", false),
            ("East", false) => (column + 1, row, "West", false),
            _ => return None,
        };
        Some(Self { port: SwitchPort { tile: Tile { column, row }, bundle, number: self.port.number }, is_on_the_mux })
    }
}
