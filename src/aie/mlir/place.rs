//! Places for the tiles that a design leaves open, as IRON's do. They need not be those of mlir-aie's placer.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::cursor::{Cursor, Head, integer};
use super::declared::Survey;
use super::reader::Reader;
use crate::aie::array::Fault;
use crate::aie::device::{Tile, TileKind};
use crate::error::Result;
use crate::finding::Code;

impl<'a> Survey<'a> {
    fn of(cursor: &Cursor<'a>, tokens: Range<usize>) -> Self {
        let mut survey = Self::default();
        let number = |at| integer(cursor.text_at(at)).and_then(|number| usize::try_from(number).ok());
        for at in tokens.clone() {
            match cursor.text_at(at) {
                name @ ("aie.tile" | "aie.logical_tile") => {
                    let column = at + if name == "aie.tile" { 2 } else { 5 };
                    if let Some((column, row)) = number(column).zip(number(column + 2)) {
                        survey.fixed.insert(cursor.text_at(at.saturating_sub(2)), Tile { column, row });
                        survey.taken.insert(Tile { column, row });
                    }
                }
                "aie.objectfifo" => {
                    let producer = at + 3;
                    let is_an_operand = |&at: &usize| ![")", "aie.objectfifo"].contains(&cursor.text_at(at));
                    for operand in (producer..tokens.end).take_while(is_an_operand) {
                        survey.ends.entry(cursor.text_at(operand)).or_default()[usize::from(operand == producer)] += 1;
                    }
                }
                "aie.cascade_flow" => {
                    let [from, to] = [at + 2, at + 4].map(|at| cursor.text_at(at));
                    survey.cascades[0].insert(from, to);
                    survey.cascades[1].insert(to, from);
                }
                _ => {}
            }
        }
        survey
    }

    /// The other tiles on the cascade through this one, with how far downstream each is. One upstream has a negative distance.
    fn cascade_through(&self, name: &str) -> Vec<(&'a str, isize)> {
        /// More than any path across the array.
        const LONGEST: isize = 32;
        let along = |next: &HashMap<&'a str, &'a str>, step: isize| {
            let names = std::iter::successors(next.get(name), |last| next.get(*last));
            Vec::from_iter(names.copied().zip((1..LONGEST).map(|distance| distance * step)))
        };
        [along(&self.cascades[0], 1), along(&self.cascades[1], -1)].concat()
    }
}

impl Reader<'_> {
    /// Whether a cascade, which goes south or east, can join a core on `tile` to those that have their places.
    fn suits_the_cascade(&self, tile: Tile, cascade: &[(&str, isize)], survey: &Survey) -> bool {
        let target = self.design.target;
        let south_and_east =
            |from: Tile, to: Tile| Some(from.row.checked_sub(to.row)? + to.column.checked_sub(from.column)?);
        let room_before = tile.column + target.core_rows + 1 - tile.row;
        let room_after = target.columns.min(64) - 1 - tile.column + tile.row - 2;
        cascade.iter().all(|&(name, distance)| match survey.fixed.get(name).or(self.places.logical.get(name)) {
            Some(&other) if distance < 0 => south_and_east(other, tile) == Some(distance.unsigned_abs()),
            Some(&other) => south_and_east(tile, other) == Some(distance.unsigned_abs()),
            None => distance.unsigned_abs() <= if distance < 0 { room_before } else { room_after },
        })
    }

    /// Cores on a cascade go down a column or along a row. Any other core takes the first free tile, and any other tile that with the most free channels.
    pub fn place(&mut self, head: &Head, kind: TileKind, column: Option<usize>, row: Option<usize>) -> Result<Tile> {
        if let (Some(column), Some(row)) = (column, row) {
            return Ok(Tile { column, row });
        }
        let target = self.design.target;
        let new_survey = || Rc::new(Survey::of(&self.cursor, self.places.tokens.clone()));
        let survey = self.symbols.survey.get_or_insert_with(new_survey).clone();
        let name = head.results.first().map_or("", String::as_str);
        let needs = survey.ends.get(name).copied().unwrap_or_default();
        let all = (0..target.columns.min(64))
            .flat_map(|column| (0..2 + target.core_rows).map(move |row| Tile { column, row }));
        let allowed = all.filter(|tile| {
            tile.kind() == kind
                && column.is_none_or(|given| given == tile.column)
                && row.is_none_or(|given| given == tile.row)
        });
        let is_free = |tile: &Tile| {
            kind != TileKind::Core || !(survey.taken.contains(tile) || self.places.channels.contains_key(tile))
        };
        let load = |tile: &Tile| {
            let [inputs, outputs] = self.places.channels.get(tile).copied().unwrap_or_default();
            (survey.taken.contains(tile), (inputs + needs[0]).max(outputs + needs[1]))
        };
        let cascade = survey.cascade_through(name);
        let breaks_a_cascade =
            |tile: &Tile| kind == TileKind::Core && !self.suits_the_cascade(*tile, &cascade, &survey);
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
