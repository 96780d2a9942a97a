//! The buffers of tiles, and the constants that the host can write to them.

use std::ops::Range;
use std::rc::Rc;

use super::cursor::Head;
use super::lexer::Class;
use super::reader::{MOST_DECLARED_BYTES, Reader};
use super::types::Memref;
use super::value::Value;
use crate::aie::array::{Fault, Local, Memory};
use crate::aie::device::{Device, Tile, TileKind, WORD};
use crate::error::Result;

impl<'a> Reader<'a> {
    /// The type of something in a tile's memory.
    pub fn small(&mut self, head: &Head, of: Memref) -> Result<Memref> {
        const MOST_BYTES: usize = 16 << 20;
        self.declared_bytes = self.declared_bytes.saturating_add(of.bytes());
        if of.bytes() > MOST_BYTES {
            return Err(self.error(head, format_args!("{of} has over 16 MiB, far more than any tile")));
        }
        if self.declared_bytes > MOST_DECLARED_BYTES {
            return Err(self.error(head, "the buffers have over 64 MiB, counted anew for each load of a device"));
        }
        if of.has_blocks() && self.design.target.device == Device::Npu1 {
            self.add_fault(Fault::limit(head.line, "npu1 has no BFP16"));
        }
        Ok(of)
    }

    fn small_type(&mut self, head: &Head) -> Result<Memref> {
        self.cursor.expect(":").and_then(|()| self.cursor.memref_type()).and_then(|of| self.small(head, of))
    }

    pub fn declare_buffer(&mut self, head: &Head) -> Result<()> {
        let tile = self.tile_in_brackets()?;
        let mut attributes = self.cursor.attributes()?;
        let symbol = attributes.text(&mut self.cursor, "sym_name")?;
        if let (Some(symbol), None) = (symbol, &self.core) {
            self.declare_symbol(head, symbol);
        }
        let name = symbol.or(head.results.first().map(|name| &name[1..])).unwrap_or("a buffer");
        let address = attributes.count(&mut self.cursor, "address")?;
        let bank = attributes.count(&mut self.cursor, "mem_bank")?;
        let of = self.small_type(head)?;
        let listed = attributes.read(&mut self.cursor, "initial_value", |cursor| cursor.dense(&of))?;
        attributes.finish(&self.cursor, head.name, "aligned")?;
        let bytes = if self.cursor.eat("=") { Some(self.cursor.dense(&of)?) } else { listed };
        let initial = bytes.map_or_else(|| Memory::unwritten(of.bytes()), Memory::known);
        let local = self.add_local(Local { name: name.into(), tile, initial });
        self.spend_on_a_search(self.places.addressed.len());
        if let Some(rule) = self.misplacement(tile, address, bank, &of) {
            self.add_fault(Fault::limit(head.line, format!("`{name}` {rule}")).cure("leave its place to the compiler"));
        }
        self.places.addressed.extend(address.map(|start| (local, start..start + of.bytes())));
        self.define(head, vec![Value::Local(local, of)])
    }

    fn misplacement(&self, tile: Tile, address: Option<usize>, bank: Option<usize>, of: &Memref) -> Option<String> {
        let memory_bytes = tile.kind().limits().memory_bytes;
        let banks = match tile.kind() {
            TileKind::Shim => return Some(format!("is on {tile}, which has no memory")),
            TileKind::Memory => 8,
            TileKind::Core => 4,
        };
        let start = address?;
        let bytes = start..start + of.bytes();
        if bytes.end > memory_bytes
            || self.addressed_on(tile).any(|(_, taken)| taken.start < bytes.end && bytes.start < taken.end)
        {
            return Some(format!("at address {start} leaves the memory of {tile} or overlaps another buffer"));
        }
        bank.filter(|&bank| bank != start * banks / memory_bytes)
            .map(|bank| format!("at address {start} is not in bank {bank}"))
    }

    fn addressed_on(&self, tile: Tile) -> impl Iterator<Item = &(usize, Range<usize>)> {
        self.places.addressed.iter().filter(move |(local, _)| self.design.locals[*local].tile == tile)
    }

    /// Memory of the host that the sequence does not pass, so that nothing can fill it.
    pub fn declare_external_buffer(&mut self, head: &Head) -> Result<()> {
        self.cursor.attributes()?.finish(&self.cursor, head.name, "sym_name address")?;
        let of = self.small_type(head)?;
        let name = head.results.first().map_or("an external buffer", |name| &name[1..]);
        let local =
            self.add_local(Local { name: name.into(), tile: Tile::shim(0), initial: Memory::unwritten(of.bytes()) });
        self.define(head, vec![Value::Local(local, of)])
    }

    pub fn add_local(&mut self, local: Local) -> usize {
        self.design.locals.push(local);
        self.early_reads.push(None);
        self.design.locals.len() - 1
    }

    pub fn local_named(&mut self, head: &Head, name: &str) -> Result<usize> {
        self.spend_on_a_search(self.design.locals.len());
        let found = self.design.locals.iter().position(|local| local.name == name);
        found.ok_or_else(|| self.error(head, format_args!("there is no buffer `{name}`")))
    }

    pub fn has_a_fifo_on(&self, tile: Tile) -> bool {
        self.design.fifos.iter().any(|fifo| fifo.ends().any(|(end, _)| end.tile == tile))
    }

    /// The buffer that has these bytes of a tile, and the word of it at which they start.
    /// Where no buffer can be, they become one.
    pub fn local_at(&mut self, head: &Head, tile: Tile, bytes: Range<usize>) -> Result<(usize, usize)> {
        self.spend_on_a_search(self.design.locals.len());
        let overlapping = self.addressed_on(tile).find(|(_, taken)| taken.start < bytes.end && bytes.start < taken.end);
        let buffers = self.design.locals.iter().filter(|local| local.tile == tile).count();
        let cause = match overlapping {
            Some((local, taken)) if taken.start <= bytes.start && bytes.end <= taken.end => {
                return Ok((*local, (bytes.start - taken.start) / WORD));
            }
            Some(_) => "which lie only partly in a buffer",
            None if bytes.end > tile.kind().limits().memory_bytes => "which leave its memory",
            None if self.has_a_fifo_on(tile) || buffers > self.addressed_on(tile).count() => {
                "where the compiler places the buffers; name the buffer, or give it an `address`"
            }
            None => {
                let name = format!("address {} of {tile}", bytes.start);
                let local = self.add_local(Local { name, tile, initial: Memory::unwritten(bytes.len()) });
                self.places.addressed.push((local, bytes));
                return Ok((local, 0));
            }
        };
        Err(self.not_supported(head, &format!(" on bytes {} to {} of {tile}, {cause}", bytes.start, bytes.end - 1)))
    }

    /// Older releases declare one without values for each FIFO.
    pub fn declare_global(&mut self, head: &Head) -> Result<()> {
        if self.cursor.is(Class::Text) {
            self.cursor.at += 1;
        }
        self.cursor.eat("constant");
        let name = self.cursor.symbol()?;
        let of = self.cursor.expect(":").and_then(|()| self.cursor.memref_type())?;
        if self.cursor.eat("=") {
            let of = self.small(head, of)?;
            let is_unwritten = self.cursor.eat("uninitialized");
            let initial =
                if is_unwritten { Memory::unwritten(of.bytes()) } else { Memory::known(self.cursor.dense(&of)?) };
            self.symbols.globals.insert(name, (of, initial));
        }
        self.cursor.attributes()?.finish(&self.cursor, head.name, "alignment")
    }

    fn global(&self, name: &str) -> Result<&(Memref, Memory)> {
        self.symbols.globals.get(name).ok_or_else(|| self.wrong_value("no `memref.global` with values"))
    }

    /// Each core is linked on its own, and so has a copy of its own.
    pub fn global_of_a_core(&mut self, head: &Head) -> Result<()> {
        let name = self.cursor.symbol()?;
        let of = self.global(name)?.0.clone();
        let Some(tile) = self.core.as_ref().map(|core| core.tile) else { return Ok(()) };
        let label = format!("@{name}");
        self.spend_on_a_search(self.design.locals.len());
        let local = match self.design.locals.iter().position(|local| local.tile == tile && local.name == label) {
            Some(copy) => copy,
            None => {
                let initial = self.global(name)?.1.clone();
                self.small(head, of.clone())?;
                self.add_local(Local { name: label, tile, initial })
            }
        };
        let stated = self.cursor.expect(":").and_then(|()| self.cursor.memref_type())?;
        self.agree(head, &of, &stated)?;
        self.define(head, vec![Value::Local(local, of)])
    }

    pub fn global_of_the_host(&mut self, head: &Head) -> Result<()> {
        let name = self.cursor.symbol()?;
        let (_, memory) = self.global(name)?;
        let ((words, []), true) = (memory.bytes.as_chunks::<WORD>(), memory.is_known(0..memory.bytes.len())) else {
            return Err(self.wrong_value("not made of whole words with values"));
        };
        let words: Rc<[u32]> = words.iter().map(|&word| u32::from_le_bytes(word)).collect();
        self.spend_operations(words.len())?;
        self.cursor.expect(":").and_then(|()| self.cursor.memref_type())?;
        self.define(head, vec![Value::Constants(words)])
    }
}
