//! Places for the tiles that a design leaves open, as IRON's do. They need not be those of mlir-aie's placer.

use std::collections::BTreeSet;

use super::cursor::{Head, integer};
use super::reader::Reader;
use crate::aie::array::Fault;
use crate::aie::device::{Tile, TileKind};
use crate::error::Result;
use crate::finding::Code;

impl Reader<'_> {
    /// The FIFOs that end on the tile with this name, and those that start there.
    fn ends_on(&self, name: &str) -> [usize; 2] {
        let mut ends = [0; 2];
        for start in self.places.tokens.clone().filter(|&at| self.cursor.text_at(at) == "aie.objectfifo") {
            let operands = (start + 3..self.places.tokens.end).take_while(|&at| self.cursor.text_at(at) != ")");
            operands
                .filter(|&at| self.cursor.text_at(at) == name)
                .for_each(|at| ends[usize::from(at == start + 3)] += 1);
        }
        ends
    }

    /// The tiles that the text gives a place.
    fn fixed(&self) -> BTreeSet<Tile> {
        let number = |at| integer(self.cursor.text_at(at)).and_then(|number| usize::try_from(number).ok());
        let tile = |at: usize| {
            let start = at
                + [("aie.tile", 2), ("aie.logical_tile", 5)]
                    .into_iter()
                    .find(|&(name, _)| name == self.cursor.text_at(at))?
                    .1;
            Some(Tile { column: number(start)?, row: number(start + 2)? })
        };
        self.places.tokens.clone().filter_map(tile).collect()
    }

    /// A core takes the first free tile, and any other the tile with the most free channels.
    pub fn place(&mut self, head: &Head, kind: TileKind, column: Option<usize>, row: Option<usize>) -> Result<Tile> {
        if let (Some(column), Some(row)) = (column, row) {
            return Ok(Tile { column, row });
        }
        let target = self.design.target;
        let fixed = self.fixed();
        let needs = head.results.first().map_or([0; 2], |name| self.ends_on(name));
        let all = (0..target.columns.min(64))
            .flat_map(|column| (0..2 + target.core_rows).map(move |row| Tile { column, row }));
        let allowed = all.filter(|tile| {
            tile.kind() == kind
                && column.is_none_or(|given| given == tile.column)
                && row.is_none_or(|given| given == tile.row)
        });
        let is_free =
            |tile: &Tile| kind != TileKind::Core || !(fixed.contains(tile) || self.places.channels.contains_key(tile));
        let load = |tile: &Tile| {
            let [inputs, outputs] = self.places.channels.get(tile).copied().unwrap_or_default();
            (fixed.contains(tile), (inputs + needs[0]).max(outputs + needs[1]))
        };
        let tile = allowed
            .filter(is_free)
            .min_by_key(load)
            .ok_or_else(|| self.error(head, "the device has no tile left for it"))?;
        let channels = self.places.channels.entry(tile).or_default();
        *channels = [channels[0] + needs[0], channels[1] + needs[1]];
        if self.faults.iter().all(|fault| fault.code != Code::Placement) {
            let fault = Fault::new(
                Code::Placement,
                head.line,
                "bitbeat has placed the tiles that have no place, and mlir-aie may choose otherwise",
            );
            self.add_fault(fault.cure("run `aie-opt --aie-place-tiles` first").warning());
        }
        Ok(tile)
    }
}
