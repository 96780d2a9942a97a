//! Places for the tiles that a design leaves open, as IRON's do. They need not be those of mlir-aie's placer.

use std::collections::{BTreeMap, HashMap};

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

    /// The tiles that the text gives a place, each with its name.
    fn fixed(&self) -> BTreeMap<Tile, &str> {
        let number = |at| integer(self.cursor.text_at(at)).and_then(|number| usize::try_from(number).ok());
        let tile = |at: usize| {
            let start = at
                + [("aie.tile", 2), ("aie.logical_tile", 5)]
                    .into_iter()
                    .find(|&(name, _)| name == self.cursor.text_at(at))?
                    .1;
            Some((Tile { column: number(start)?, row: number(start + 2)? }, self.cursor.text_at(at.saturating_sub(2))))
        };
        self.places.tokens.clone().filter_map(tile).collect()
    }

    /// The tiles on the cascade through this one, with how far downstream each is. One upstream has a negative distance.
    fn cascade_through<'name>(&'name self, name: &'name str) -> HashMap<&'name str, isize> {
        let flows = self.places.tokens.clone().filter(|&at| self.cursor.text_at(at) == "aie.cascade_flow");
        let flows: Vec<_> = flows.map(|at| [at + 2, at + 4].map(|at| self.cursor.text_at(at))).collect();
        let mut distances = HashMap::from([(name, 0)]);
        for (near, far, step) in [(0, 1, 1), (1, 0, -1)] {
            let mut last = name;
            while let Some(flow) = flows.iter().find(|flow| flow[near] == last && !distances.contains_key(flow[far])) {
                distances.insert(flow[far], distances[last] + step);
                last = flow[far];
            }
        }
        distances
    }

    /// Whether a cascade, which goes south or east, can join a core on `tile` to those that have their places.
    fn suits_the_cascade(&self, tile: Tile, cascade: &HashMap<&str, isize>, fixed: &BTreeMap<Tile, &str>) -> bool {
        let target = self.design.target;
        let south_and_east =
            |from: Tile, to: Tile| Some(from.row.checked_sub(to.row)? + to.column.checked_sub(from.column)?);
        let room_before = tile.column + target.core_rows + 1 - tile.row;
        let room_after = target.columns.min(64) - 1 - tile.column + tile.row - 2;
        cascade.iter().all(|(&name, &distance)| {
            let fixed = fixed.iter().find(|&(_, &known)| known == name).map(|(tile, _)| tile);
            match fixed.or(self.places.logical.get(name)) {
                Some(&other) if distance < 0 => south_and_east(other, tile) == Some(distance.unsigned_abs()),
                Some(&other) => south_and_east(tile, other) == Some(distance.unsigned_abs()),
                None => distance.unsigned_abs() <= if distance < 0 { room_before } else { room_after },
            }
        })
    }

    /// Cores on a cascade go down a column or along a row. Any other core takes the first free tile, and any other tile that with the most free channels.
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
        let is_free = |tile: &Tile| {
            kind != TileKind::Core || !(fixed.contains_key(tile) || self.places.channels.contains_key(tile))
        };
        let load = |tile: &Tile| {
            let [inputs, outputs] = self.places.channels.get(tile).copied().unwrap_or_default();
            (fixed.contains_key(tile), (inputs + needs[0]).max(outputs + needs[1]))
        };
        let cascade = head.results.first().map(|name| self.cascade_through(name)).unwrap_or_default();
        let breaks_a_cascade = |tile: &Tile| kind == TileKind::Core && !self.suits_the_cascade(*tile, &cascade, &fixed);
        let tile = allowed
            .filter(is_free)
            .min_by_key(|tile| (breaks_a_cascade(tile), load(tile)))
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
