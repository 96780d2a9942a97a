//! The text of buffer descriptors, and of the blocks that chain them.

use crate::aie::array::{Dimension, Fault, Line, LockUse, Packet, Scalar, Storage};
use crate::aie::device::Tile;
use crate::aie::mlir::attributes::Attributes;
use crate::aie::mlir::cursor::{Cursor, Head};
use crate::aie::mlir::lexer::Class;
use crate::aie::mlir::reader::Reader;
use crate::aie::mlir::types::Memref;
use crate::aie::mlir::value::Value;
use crate::error::Result;

/// An `aie.dma_bd` with the locks of its block, or what `dma_memcpy_nd` says in place of one. It counts elements.
#[derive(Clone)]
pub(super) struct Descriptor {
    pub line: Line,
    pub storage: Storage,
    /// Where its memref starts in that storage.
    pub first_byte: usize,
    pub of: Memref,
    pub offset: usize,
    pub len: usize,
    pub dimensions: Vec<Dimension>,
    pub padding: Vec<(usize, usize)>,
    pub id: Option<usize>,
    pub next_id: Option<usize>,
    pub burst_length: usize,
    pub packet: Option<Packet>,
    pub acquire: Option<LockUse>,
    pub release: Option<LockUse>,
}

/// An `aie.dma_start`.
pub(super) struct Start<'a> {
    pub line: Line,
    pub sends: bool,
    pub number: usize,
    pub first: &'a str,
    /// The block that has the next start, or the end.
    pub then: &'a str,
    pub runs: usize,
}

#[derive(Default)]
pub(super) struct Block<'a> {
    /// The first block of a region need not have one.
    pub label: &'a str,
    pub line: Line,
    pub descriptor: Option<Descriptor>,
    pub start: Option<Start<'a>>,
    /// Where its `aie.next_bd` leads.
    pub next: Option<&'a str>,
    /// One for each `aie.use_lock`, which is `None` if that is turned off.
    pub locks: Vec<Option<LockUse>>,
    packet: Option<Packet>,
}

/// The indices of blocks in the order of their running, and the position among those that follows the last.
pub(super) struct Chain {
    pub blocks: Vec<usize>,
    pub loops_to: Option<usize>,
}

impl Chain {
    /// It ends before a block that has no descriptor. `None` if it leads out of these blocks.
    pub fn from(first: usize, blocks: &[Block]) -> Option<Self> {
        let mut chain = Self { blocks: Vec::new(), loops_to: None };
        let mut index = first;
        while let Some(descriptor) = &blocks[index].descriptor {
            chain.loops_to = chain.blocks.iter().position(|&earlier| earlier == index);
            if chain.loops_to.is_some() {
                break;
            }
            chain.blocks.push(index);
            let id_of = |block: &Block| block.descriptor.as_ref().and_then(|descriptor| descriptor.id);
            index = match (blocks[index].next, descriptor.next_id) {
                (Some(label), _) => blocks.iter().position(|block| block.label == label)?,
                (None, Some(id)) => blocks.iter().position(|block| id_of(block) == Some(id))?,
                (None, None) => break,
            };
        }
        Some(chain)
    }
}

impl<'a> Cursor<'a> {
    /// Whether it is the direction that sends.
    pub(super) fn direction(&mut self) -> Result<bool> {
        match self.case("`MM2S` or `S2MM`")? {
            "MM2S" => Ok(true),
            "S2MM" => Ok(false),
            _ => Err(self.error_at(self.at - 1, "expected `MM2S` or `S2MM`")),
        }
    }

    pub(super) fn packet(&mut self) -> Result<Packet> {
        self.eat("#aie.packet_info");
        let mut packet = Packet { id: 0, kind: 0 };
        self.list("<>", |cursor| {
            let field = if cursor.eat("pkt_id") {
                &mut packet.id
            } else {
                cursor.expect("pkt_type").map(|()| &mut packet.kind)?
            };
            *field = cursor.expect("=").and_then(|()| cursor.count())? as u32;
            Ok(())
        })?;
        Ok(packet)
    }
}

impl<'a> Reader<'a> {
    /// A buffer that a DMA can use, with the byte at which it starts.
    pub(super) fn storage(&mut self) -> Result<(Storage, usize, Memref)> {
        match self.value()? {
            Value::Argument { buffer, first_byte, of } => Ok((Storage::Host(buffer), first_byte, of)),
            Value::Local(local, of) => Ok((Storage::Local(local), 0, of)),
            _ => Err(self.wrong_value("not a buffer of the host or of a tile")),
        }
    }

    /// The elements that a scratchpad parameter adds to a transfer's offset.
    pub(super) fn offset_parameter(&mut self, head: &Head, attributes: &mut Attributes<'a>) -> Result<usize> {
        let Some(name) = attributes.read(&mut self.cursor, "offset_parameter", Cursor::symbol)? else { return Ok(0) };
        self.setting(head, name, Scalar::Int(32)).and_then(|offset| self.cursor.as_count(offset, head.at))
    }

    /// Before 1.4.3 its parts have commas between them, and since then names.
    fn descriptor(&mut self, head: &Head) -> Result<Descriptor> {
        let (storage, first_byte, of) = self.cursor.expect("(").and_then(|()| self.storage())?;
        let stated = self.cursor.expect(":").and_then(|()| self.cursor.view_type())?;
        self.agree(head, &of, &stated)?;
        let has_commas = self.cursor.peek() == ",";
        if ["offset", "len", "sizes"].contains(&self.cursor.peek()) {
            self.sees_new_syntax();
        }
        let clause = |reader: &mut Self, key| match has_commas {
            true => reader.cursor.eat(","),
            false => reader.cursor.eat(key) && (reader.cursor.eat("=") || key == "pad"),
        };
        let mut offset = clause(self, "offset").then(|| self.count()).transpose()?;
        let mut len = clause(self, "len").then(|| self.count()).transpose()?;
        let mut dimensions = match clause(self, "sizes") {
            false => Vec::new(),
            true if has_commas => self.cursor.dimensions()?,
            true => {
                let sizes = self.list("[]", Self::count)?;
                let strides = self.cursor.expect("strides =").and_then(|()| self.list("[]", Self::count))?;
                self.agree(head, &strides.len(), &sizes.len())?;
                sizes.into_iter().zip(strides).map(|(size, stride)| Dimension { size, stride }).collect()
            }
        };
        let padding = if clause(self, "pad") { self.cursor.pad_pairs()? } else { Vec::new() };
        if (self.cursor.eat(",") || self.cursor.peek() == "pad_value")
            && self.cursor.expect("pad_value =").and_then(|()| self.count())? != 0
        {
            return Err(self.not_supported(head, " with a `pad_value` other than 0"));
        }
        self.cursor.expect(")")?;

        let id = self.cursor.eat("bd_id_val").then(|| self.count()).transpose()?;
        if id.is_some() {
            self.cursor.expect(": i32")?;
        }

        let mut attributes = self.cursor.attributes()?;
        offset = offset.or(attributes.count(&mut self.cursor, "offset")?);
        len = len.or(attributes.count(&mut self.cursor, "len")?);
        let listed =
            |cursor: &mut Cursor| cursor.expect("#aie < bd_dim_layout_array").and_then(|()| cursor.dimensions());
        dimensions.extend(attributes.read(&mut self.cursor, "dimensions", listed)?.into_iter().flatten());
        let offset = offset.unwrap_or(0) + self.offset_parameter(head, &mut attributes)?;
        if attributes.has("axcache") && !matches!(storage, Storage::Host(_)) {
            self.add_fault(Fault::limit(head.line, "only a transfer of the host's memory has an `axcache`"));
        }
        let descriptor = Descriptor {
            line: head.line,
            storage,
            first_byte,
            offset,
            len: len.unwrap_or(of.len()),
            of,
            dimensions,
            padding,
            id: id.or(attributes.count(&mut self.cursor, "bd_id")?),
            next_id: attributes.count(&mut self.cursor, "next_bd_id")?,
            burst_length: attributes.count(&mut self.cursor, "burst_length")?.unwrap_or(0),
            packet: attributes.read(&mut self.cursor, "packet", Cursor::packet)?,
            acquire: None,
            release: None,
        };
        attributes.finish(&self.cursor, head.name, "axcache").map(|()| descriptor)
    }

    fn dma_start(&mut self, head: &Head) -> Result<Start<'a>> {
        let sends = self.cursor.expect("(").and_then(|()| self.cursor.direction())?;
        let number = self.cursor.expect(",").and_then(|()| self.cursor.count())?;
        let first = self.cursor.expect(",").and_then(|()| self.cursor.take(Class::Word, "a block"))?;
        let then = self.cursor.expect(",").and_then(|()| self.cursor.take(Class::Word, "a block"))?;
        let repeats = if self.cursor.eat(",") {
            self.cursor.expect("repeat_count =").and_then(|()| self.cursor.count())?
        } else {
            0
        };
        self.cursor.expect(")")?;
        self.cursor.attributes()?.finish(&self.cursor, head.name, "")?;
        self.define(head, vec![Value::Other])?;
        Ok(Start { line: head.line, sends, number, first, then, runs: repeats + 1 })
    }

    /// From `{` to `}`. `engine` is the tile if the region is the program of its DMA engine.
    pub(super) fn blocks(&mut self, engine: Option<Tile>) -> Result<Vec<Block<'a>>> {
        /// Far more than any tile has descriptors.
        const MOST_BLOCKS: usize = 1024;
        self.cursor.expect("{")?;
        let mut blocks = Vec::new();
        let mut listing = None;
        let mut block = Block { line: self.cursor.line_at(self.cursor.at), ..Block::default() };
        if self.cursor.peek().starts_with('^') {
            block.label = self.cursor.label()?;
        }
        while !self.cursor.eat("}") {
            self.spend_operations(1)?;
            if self.cursor.peek().starts_with('^') {
                if blocks.len() == MOST_BLOCKS {
                    return Err(self
                        .cursor
                        .error_at(self.cursor.at, format_args!("there are over {MOST_BLOCKS} blocks")));
                }
                let next = Block {
                    line: self.cursor.line_at(self.cursor.at),
                    label: self.cursor.label()?,
                    ..Block::default()
                };
                blocks.push(self.close_block(std::mem::replace(&mut block, next)));
                continue;
            }
            let head = self.cursor.head()?;
            match (head.name, engine) {
                ("aie.dma_bd", _) => {
                    if block.descriptor.replace(self.descriptor(&head)?).is_some() {
                        let fault = Fault::limit(head.line, "a block has more than one `aie.dma_bd`");
                        self.add_fault(fault.cure("give each a block of its own, and chain them with `aie.next_bd`"));
                    }
                }
                ("aie.dma_bd_packet", _) => match self.cursor.list("()", Cursor::count)?[..] {
                    [kind, id] => block.packet = Some(Packet { id: id as u32, kind: kind as u32 }),
                    _ => return Err(self.error(&head, "it needs a type and an id")),
                },
                ("aie.use_lock", _) => block.locks.push(self.lock_use(&head)?),
                ("aie.next_bd", _) => block.next = Some(self.cursor.take(Class::Word, "a block")?),
                ("aie.end", _) => {}
                ("arith.constant", _) => self.arith(&head)?,
                ("aie.dma_start", Some(_)) => block.start = Some(self.dma_start(&head)?),
                ("aie.dma", Some(tile)) => {
                    self.dma_operation(&head, tile)?;
                    listing = Some(head.line);
                }
                ("aie.buffer", Some(_)) => self.declare_buffer(&head)?,
                ("aie.external_buffer", Some(_)) => self.declare_external_buffer(&head)?,
                ("aie.lock", Some(_)) => self.declare_lock(&head)?,
                _ => return Err(self.not_supported(&head, " among descriptors")),
            }
            self.cursor.skip_location()?;
        }
        if let Some(line) = listing.filter(|_| !blocks.is_empty()) {
            self.add_fault(Fault::limit(line, "`aie.dma` cannot stand in a region of several blocks"));
        }
        blocks.push(self.close_block(block));
        Ok(blocks)
    }

    fn close_block(&mut self, mut block: Block<'a>) -> Block<'a> {
        let (acquires, releases): (Vec<LockUse>, Vec<_>) =
            block.locks.iter().flatten().partition(|used| used.acquires());
        if acquires.len() > 1 || releases.len() > 1 {
            self.add_fault(Fault::limit(block.line, "a descriptor can acquire only one lock, and release only one"));
        }
        if let Some(descriptor) = &mut block.descriptor {
            descriptor.acquire = acquires.first().copied();
            descriptor.release = releases.first().copied();
            descriptor.packet = descriptor.packet.or(block.packet);
        }
        block
    }
}
