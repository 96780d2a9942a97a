//! The programs that DMA engines run from the start: `aie.mem`, `aie.memtile_dma` and `aie.shim_dma`.

use std::collections::HashMap;

use super::descriptor::{Chain, Descriptor};
use super::transfer::Site;
use crate::aie::array::{Carrier, DmaPort, Fault, Line, Task};
use crate::aie::device::{Device, Release, Tile, TileKind, WORD};
use crate::aie::mlir::cursor::{Cursor, Head};
use crate::aie::mlir::declared::Programmed;
use crate::aie::mlir::reader::Reader;
use crate::aie::mlir::value::Value;
use crate::error::Result;
use crate::finding::Code;

/// What one channel is to run. Each descriptor comes with a number that no other of the tile has.
struct Program {
    line: Line,
    port: DmaPort,
    descriptors: Vec<(usize, Descriptor)>,
    loops_to: Option<usize>,
    runs: usize,
}

impl Descriptor {
    /// The elements that its dimensions visit, with the padding.
    pub(super) fn covered(&self, most_dimensions: usize) -> usize {
        let padding = self.padding.iter().rev().chain(std::iter::repeat(&(0, 0)));
        let sizes = self
            .dimensions
            .iter()
            .rev()
            .zip(padding)
            .map(|(dimension, (before, after))| before + dimension.size + after);
        sizes.take(most_dimensions).reduce(usize::saturating_mul).unwrap_or(self.len)
    }

    /// What `DMABDOp::verify` asks of the dimensions.
    fn broken_rule(&self) -> Option<String> {
        let len = self.of.len();
        let last = self
            .dimensions
            .iter()
            .map(|it| it.size.saturating_sub(1).saturating_mul(it.stride))
            .fold(0, usize::saturating_add);
        if last >= len {
            return Some(format!("its dimensions reach element {last} of {}", self.of));
        }
        let stride =
            self.dimensions.iter().map(|dimension| dimension.stride).find(|stride| !(1..=len).contains(stride))?;
        Some(format!("it has a stride of {stride}, which must be from 1 to the length of {}", self.of))
    }

    /// The length decides where the channel stops, so it may cut the outermost dimension short.
    fn cut_to_its_length(&mut self) -> Result<(), Fault> {
        let covered = self.covered(usize::MAX);
        let step = self.covered(self.dimensions.len().saturating_sub(1));
        let message = format!("the length is {}, but the dimensions make {covered}", self.len);
        match self.dimensions.first_mut() {
            _ if covered == self.len => {}
            _ if covered > self.len && !self.padding.is_empty() => return Err(Fault::limit(self.line, message)),
            Some(outermost) if covered > self.len && self.len.is_multiple_of(step) => outermost.size = self.len / step,
            _ => {
                return Err(Fault::new(Code::Pattern, self.line, message).cure("make the sizes multiply to the length"));
            }
        }
        Ok(())
    }
}

impl Reader<'_> {
    pub fn dma_engine(&mut self, head: &Head) -> Result<()> {
        let tile = self.tile_in_brackets()?;
        let kind = match head.name {
            "aie.mem" => TileKind::Core,
            "aie.memtile_dma" => TileKind::Memory,
            _ => TileKind::Shim,
        };
        if tile.kind() != kind {
            self.add_fault(Fault::limit(head.line, format!("`{}` cannot stand on {tile}", head.name)));
        }
        self.scopes.push(HashMap::new());
        let blocks = self.blocks(Some(tile))?;
        self.scopes.pop();
        self.cursor.attributes()?.finish(&self.cursor, head.name, "")?;

        let numbers: Vec<_> = blocks
            .iter()
            .map(|block| block.descriptor.as_ref().map(|_| self.number_descriptor(tile, block.line)))
            .collect();
        for start in blocks.iter().filter_map(|block| block.start.as_ref()) {
            let block_at = |label| blocks.iter().position(|block| block.label == label);
            let chain = block_at(start.then).and(block_at(start.first)).and_then(|first| Chain::from(first, &blocks));
            let chain = chain.ok_or_else(|| {
                self.error(head, format_args!("line {} leads to a block that is not there", start.line))
            })?;
            let descriptors =
                chain.blocks.iter().filter_map(|&block| numbers[block].zip(blocks[block].descriptor.clone()));
            self.add_program(Program {
                line: start.line,
                port: DmaPort { tile, sends: start.sends, number: start.number },
                descriptors: descriptors.collect(),
                loops_to: chain.loops_to,
                runs: start.runs,
            })?;
        }
        self.assign_programmed_ids();
        self.define(head, vec![Value::Other])
    }

    /// `aie.dma`, which lists its descriptors.
    pub(super) fn dma_operation(&mut self, head: &Head, tile: Tile) -> Result<()> {
        let sends = self.cursor.expect("(").and_then(|()| self.cursor.direction())?;
        let number = self.cursor.expect(",").and_then(|()| self.cursor.count())?;
        self.cursor.expect(")")?;
        let mut attributes = self.cursor.attributes()?;
        let loops = attributes.read(&mut self.cursor, "loop", Cursor::boolean)?.unwrap_or(true);
        let repeats = attributes.count(&mut self.cursor, "repeat_count")?.unwrap_or(0);
        attributes.finish(&self.cursor, head.name, "sym_name")?;
        let mut descriptors = Vec::new();
        for mut region in self.list("[]", |reader| reader.blocks(None))? {
            let block = region.pop().filter(|block| region.is_empty() && block.locks.len() == 2);
            match block.and_then(|block| block.descriptor) {
                Some(descriptor) => descriptors.push((self.number_descriptor(tile, head.line), descriptor)),
                _ => self.add_fault(Fault::limit(
                    head.line,
                    "each region of `aie.dma` needs one `aie.dma_bd` between two `aie.use_lock`",
                )),
            }
        }
        let port = DmaPort { tile, sends, number };
        self.add_program(Program {
            line: head.line,
            port,
            descriptors,
            loops_to: loops.then_some(0),
            runs: repeats + 1,
        })?;
        self.define(head, vec![Value::Other])
    }

    fn number_descriptor(&mut self, tile: Tile, line: Line) -> usize {
        let count = self.places.descriptors.entry(tile).or_default();
        let number = std::mem::replace(count, *count + 1);
        let most = tile.kind().limits().descriptors;
        if number == most {
            self.add_fault(Fault::limit(line, format!("{tile} has only {most} descriptors")));
        }
        number
    }

    fn add_program(&mut self, Program { line, port, descriptors, loops_to, runs }: Program) -> Result<()> {
        let channel = self.channel(port, line);
        let site = Site { carrier: Carrier::Channel(channel), port };
        if runs > Device::MAX_RUNS {
            self.add_rule_of(
                Release::V1_4,
                Fault::limit(line, format!("`repeat_count` must be under {}", Device::MAX_RUNS)),
            );
        }
        let mut chain = Vec::new();
        let mut ids = Vec::new();
        self.spend_operations(descriptors.len())?;
        for (number, mut descriptor) in descriptors {
            let is_in_a_loop = loops_to.is_some_and(|first| first <= ids.len());
            let programmed = Programmed { line: descriptor.line, port, id: descriptor.id, is_in_a_loop };
            self.places.programmed.insert(number, programmed);
            let rule = descriptor.broken_rule().map(|rule| Fault::limit(descriptor.line, rule));
            rule.into_iter().chain(descriptor.cut_to_its_length().err()).for_each(|fault| self.add_fault(fault));
            let kind = port.tile.kind();
            self.places.dimensions.extend(descriptor.dimensions.iter().map(|&it| (descriptor.line, kind, it)));
            if kind == TileKind::Shim && descriptor.dimensions.len() > 3 {
                self.add_fault(Fault::limit(
                    descriptor.line,
                    "a descriptor of `aie.shim_dma` has at most 3 dimensions",
                ));
            }
            // An outer dimension of size 1 takes no step, so its stride need not be whole words.
            let outer = descriptor.dimensions.iter_mut().rev().skip(1);
            outer.filter(|dimension| dimension.size == 1).for_each(|dimension| dimension.stride = WORD);
            chain.extend(self.transfer(&descriptor, site, false));
            ids.push(number);
        }
        if chain.len() == ids.len() && !chain.is_empty() {
            let runs = if loops_to.is_some() { 1 } else { self.limited_runs(line, runs) };
            self.spend_operations(runs * chain.len())?;
            let transfers = std::iter::repeat_n(chain, runs).flatten().collect();
            self.design.channels[channel].tasks.push(Task {
                line,
                loops_to,
                ..Task::new(site.carrier, transfers, ids, false)
            });
        }
        Ok(())
    }
}
