//! The file, and what a device declares.

use std::ops::Range;

use super::cursor::{Cursor, Head};
use super::lexer::Class;
use super::reader::MOST_DECLARED_BYTES;
use super::reader::{Reader, Value};
use super::types::Memref;
use crate::aie::array::{Core, Fault, Local, Memory};
use crate::aie::device::{Device, Release, Target, Tile, TileKind};
use crate::error::{Result, suggestion};

/// A device, and the tokens at which its body starts and has ended.
struct Found<'a> {
    head: Head<'a>,
    name: &'a str,
    body: usize,
    end: usize,
}

impl Found<'_> {
    fn has_operations(&self) -> bool {
        self.end > self.body + 2
    }
}

fn target(name: &str) -> Option<Target> {
    let whole = Target::whole;
    match name {
        // mlir-aie's tests have a placeholder, and a Versal part with the limits of npu1.
        "NPUDEVICE" => Some(whole(Device::Npu2)),
        "xcve2302" => Some(Target { columns: 17, core_rows: 2, ..whole(Device::Npu1) }),
        _ => {
            let (device, columns) =
                name.split_once('_').map_or((name, None), |(device, columns)| (device, Some(columns)));
            let whole = [("npu1", Device::Npu1), ("npu2", Device::Npu2)]
                .into_iter()
                .find(|&(known, _)| known == device)
                .map(|(_, device)| whole(device))?;
            let columns = columns.map_or(Some(whole.columns), |text| text.strip_suffix("col")?.parse().ok());
            Some(Target { columns: columns.filter(|columns| (1..=whole.columns).contains(columns))?, ..whole })
        }
    }
}

impl<'a> Reader<'a> {
    pub fn file(&mut self) -> Result<()> {
        let mut devices = Vec::new();
        let mut open_modules = 0;
        while !self.cursor.is(Class::End) {
            if open_modules > 0 && self.cursor.eat("}") {
                open_modules -= 1;
            } else if self.cursor.peek().starts_with("#loc") {
                self.cursor.at += 1;
                self.cursor.expect("=")?;
            } else {
                let head = self.cursor.head()?;
                match head.name {
                    "module" | "builtin.module" => {
                        self.cursor.optional_symbol()?;
                        self.cursor.keyword_attributes()?;
                        self.cursor.expect("{")?;
                        open_modules += 1;
                    }
                    "aie.device" => {
                        self.cursor.skip("()")?;
                        let name = self.cursor.optional_symbol()?.unwrap_or("main");
                        let body = self.cursor.skip("{}")?;
                        devices.push(Found { head, name, body, end: self.cursor.at });
                    }
                    "aiex.scratchpad_parameter" => self.scratchpad_parameter(&head)?,
                    _ => return Err(self.not_supported(&head, " outside `aie.device`")),
                }
            }
            self.cursor.skip_location()?;
        }
        if open_modules > 0 {
            return Err(self.cursor.unexpected("`}`"));
        }
        let names: Vec<_> = devices.iter().map(|found| found.name).collect();
        self.sequence.devices.extend(devices.iter().filter(|found| !found.has_operations()).map(|found| found.name));
        devices
            .retain(|found| self.options.device.as_ref().map_or(found.has_operations(), |wanted| wanted == found.name));
        match (&devices[..], &self.options.device) {
            ([only], _) => self.device(only),
            ([], Some(wanted)) => Err(self
                .cursor
                .error_at(0, format_args!("--device: there is no device `{wanted}`{}", suggestion(wanted, names)))),
            ([], None) => Err(self.cursor.error_at(0, "there is no `aie.device` with anything in it")),
            ([first, second, ..], _) if first.name == second.name => {
                Err(self.error(&second.head, "the file has several designs; give each a file of its own"))
            }
            ([_, second, ..], _) => Err(self.error(
                &second.head,
                format_args!("the file has the devices {}; choose one with --device", names.join(", ")),
            )),
        }
    }

    /// Bodies are read last, since they may use what is declared after them.
    fn device(&mut self, found: &Found<'a>) -> Result<()> {
        let kind = self.cursor.text_at(found.head.at + 2);
        self.design.target = target(kind).unwrap_or_else(|| {
            let cause = format_args!(
                "the device `{kind}` is not supported; the choices are npu1, npu2, their `_Ncol` parts, and xcve2302"
            );
            self.unsupported = Some(self.cursor.error_at(found.head.at + 2, cause));
            Target { columns: usize::MAX, core_rows: 64, ..Target::whole(Device::Npu1) }
        });
        self.cursor.at = found.body + 1;
        self.places.tokens = found.body..found.end;
        self.sequence.devices.push(found.name);
        let mut cores = Vec::new();
        let mut links = Vec::new();
        let mut sequences = Vec::new();
        while !self.cursor.eat("}") {
            let head = self.cursor.head()?;
            match head.name {
                "aie.tile" | "aie.logical_tile" => self.declare_tile(&head)?,
                "aie.buffer" => self.declare_buffer(&head)?,
                "aie.objectfifo" => self.declare_fifo(&head)?,
                "aie.objectfifo.link" => links.push((self.read_link()?, head)),
                "aie.core" => cores.push(self.declare_core(&head, &cores)?),
                "func.func" => sequences.extend(self.declare_function(&head)?.map(|function| (head, function))),
                "aie.runtime_sequence" | "aiex.runtime_sequence" => {
                    self.cursor.optional_symbol()?;
                    sequences.push((head, self.function()?));
                }
                "arith.constant" => self.arith(&head)?,
                "aie.end" => {}
                _ => self.foreign(&head)?,
            }
            self.cursor.skip_location()?;
        }
        links.into_iter().try_for_each(|(link, head)| self.add_link(&head, link))?;
        self.compile_kernels()?;
        for (core, body) in cores {
            self.core = Some(core);
            self.cursor.at = body;
            self.has_acquired = false;
            let (body, _) = self.region(Vec::new(), "aie.end")?;
            self.design.cores.extend(self.core.take().map(|core| Core { body, ..core }));
        }
        self.settle_fifos();
        match &sequences[..] {
            [] => {}
            [(head, function)] => self.read_sequence(head, function)?,
            [_, (second, _), ..] => return Err(self.error(second, "a device with several sequences is not supported")),
        }
        self.design.target.release = self.options.release.unwrap_or(self.design.target.release);
        self.apply_rules();
        Ok(())
    }

    pub fn sees_new_syntax(&mut self) {
        self.design.target.release = Release::V1_4;
    }

    fn declare_tile(&mut self, head: &Head) -> Result<()> {
        let kind = if self.cursor.peek() != "<" {
            None
        } else {
            match self.cursor.list("<>", |cursor| cursor.take(Class::Word, "a kind of tile"))?[..] {
                ["CoreTile"] => Some(TileKind::Core),
                ["MemTile"] => Some(TileKind::Memory),
                ["ShimNOCTile"] => Some(TileKind::Shim),
                _ => return Err(self.error(head, "this kind of tile is not supported")),
            }
        };
        let number =
            |cursor: &mut Cursor| if kind.is_some() && cursor.eat("?") { Ok(None) } else { cursor.count().map(Some) };
        let [column, row] = self.cursor.list("()", number)?[..] else {
            return Err(self.error(head, "it needs a column and a row"));
        };
        self.cursor.attributes()?.finish(&self.cursor, head.name, "allocation_scheme controller_id")?;
        let tile = self.place(head, kind.unwrap_or(TileKind::Core), column, row)?;
        let Target { columns, core_rows, .. } = self.design.target;
        if !self.design.target.has(tile) {
            self.add_fault(Fault::limit(
                head.line,
                format!(
                    "{tile} is not on the device, whose last column is {} and last row {}",
                    columns - 1,
                    core_rows + 1
                ),
            ));
        }
        self.define(head, vec![Value::Tile(tile)])
    }

    fn tile_in_brackets(&mut self) -> Result<Tile> {
        self.cursor.expect("(")?;
        let tile = self.tile()?;
        self.cursor.expect(")").map(|()| tile)
    }

    /// The type of something in a tile's memory.
    pub fn small(&mut self, head: &Head, of: Memref) -> Result<Memref> {
        const MOST_BYTES: usize = 16 << 20;
        self.declared_bytes = self.declared_bytes.saturating_add(of.bytes());
        if of.bytes() > MOST_BYTES {
            return Err(self.error(head, format_args!("{of} has over 16 MiB, far more than any tile")));
        }
        if self.declared_bytes > MOST_DECLARED_BYTES {
            return Err(self.error(head, "the buffers have over 64 MiB, far more than any array"));
        }
        Ok(of)
    }

    pub fn declare_buffer(&mut self, head: &Head) -> Result<()> {
        let tile = self.tile_in_brackets()?;
        let mut attributes = self.cursor.attributes()?;
        let name = attributes
            .text(&mut self.cursor, "sym_name")?
            .or(head.results.first().map(|name| &name[1..]))
            .unwrap_or("a buffer");
        let address = attributes.count(&mut self.cursor, "address")?;
        attributes.finish(&self.cursor, head.name, "mem_bank aligned")?;
        self.cursor.expect(":")?;
        let of = self.cursor.memref_type().and_then(|of| self.small(head, of))?;
        if let Some(bytes) = address.map(|start| start..start + of.bytes()) {
            let overlaps = |(home, taken): &(Tile, Range<usize>)| {
                *home == tile && taken.start < bytes.end && bytes.start < taken.end
            };
            if bytes.end > tile.kind().limits().memory_bytes || self.places.addressed.iter().any(overlaps) {
                let message = format!(
                    "at address {}, `{name}` leaves the memory of {tile} or overlaps another buffer",
                    bytes.start
                );
                self.add_fault(Fault::limit(head.line, message).cure("leave the address to the compiler"));
            }
            self.places.addressed.push((tile, bytes));
        }
        let initial =
            if self.cursor.eat("=") { Memory::known(self.cursor.dense(&of)?) } else { Memory::unwritten(of.bytes()) };
        let local = self.add_local(Local { name: name.into(), tile, initial }, &of);
        self.define(head, vec![Value::Local(local, of)])
    }

    pub fn add_local(&mut self, local: Local, of: &Memref) -> usize {
        self.design.locals.push(local);
        self.locals.push((of.clone(), None));
        self.locals.len() - 1
    }

    fn declare_core(&mut self, head: &Head, others: &[(Core, usize)]) -> Result<(Core, usize)> {
        let tile = self.tile_in_brackets()?;
        let body = self.cursor.skip("{}")?;
        let mut attributes = self.cursor.attributes()?;
        let stack_bytes = attributes.count(&mut self.cursor, "stack_size")?.unwrap_or(Device::STACK_BYTES);
        if attributes.flag(&self.cursor, "dynamic_objfifo_lowering")? {
            self.places.dynamically_lowered.push(tile);
        }
        attributes.finish(&self.cursor, head.name, "link_with link_files")?;
        if tile.kind() != TileKind::Core || others.iter().any(|(other, _)| other.tile == tile) {
            self.add_fault(Fault::limit(head.line, format!("{tile} has no core, or already has a program")));
        }
        self.define(head, vec![Value::Other])?;
        Ok((Core { line: head.line, stack_bytes, rounding: self.options.rounding, ..Core::new(tile) }, body))
    }

    /// What lies below objectFIFOs. Some of it is read for the limits that it may break.
    fn foreign(&mut self, head: &Head<'a>) -> Result<()> {
        let refusal = |reader: &mut Self| {
            let first = reader.unsupported.take();
            first.unwrap_or_else(|| reader.not_supported(head, "; bitbeat reads designs at the level of objectFIFOs"))
        };
        match head.name {
            // Older releases declare one for each FIFO. Nothing can use it without `memref.get_global`.
            "memref.global" if self.cursor.text_at(self.cursor.at + 2) == ":" => {
                self.cursor.at += 3;
                return self.cursor.memref_type().map(drop);
            }
            "aie.shim_dma_allocation" => drop((self.cursor.symbol()?, self.cursor.skip("()")?)),
            "aie.mem" | "aie.memtile_dma" | "aie.shim_dma" => {
                let tile = self.tile_in_brackets()?;
                let body = self.cursor.skip("{}")?;
                let starts = (body..self.cursor.at).filter(|&at| self.cursor.text_at(at) == "aie.dma_start");
                self.sequence
                    .own_channels
                    .extend(starts.map(|at| (tile, self.cursor.text_at(at + 2) == "MM2S", head.line)));
            }
            _ => return Err(refusal(self)),
        }
        self.unsupported = Some(refusal(self));
        self.define(head, vec![Value::Other; head.results.len()])
    }
}
