//! Operations that write a tile's registers. They are carried out while the sequence is read, and a push onto a queue becomes a task.

use std::rc::Rc;

use crate::aie::array::{
    Dimension, DmaPort, Fault, HostStep, Line, LockAction, LockUse, Packet, Pattern, Storage, Task, Transfer, Write,
};
use crate::aie::device::{Device, Tile, TileKind, WORD};
use crate::aie::mlir::attributes::Attributes;
use crate::aie::mlir::cursor::{Cursor, Head};
use crate::aie::mlir::reader::Reader;
use crate::aie::mlir::register_map::{DescriptorWords, FIELDS, Register};
use crate::aie::mlir::value::Value;
use crate::error::Result;
use crate::finding::Code;

/// An address of the whole array has the tile's column and row above those within the tile.
const COLUMN_SHIFT: usize = 25;
const ROW_SHIFT: usize = 20;

fn locate(address: usize) -> (Tile, usize) {
    let tile = Tile { column: address >> COLUMN_SHIFT, row: (address % (1 << COLUMN_SHIFT)) >> ROW_SHIFT };
    (tile, address % (1 << ROW_SHIFT))
}

impl DescriptorWords {
    /// From word 0, without the iteration. A size of 0 means that the dimension goes on to the end.
    fn pattern(&self) -> Option<Pattern> {
        let mut pattern = Pattern::new(0, Vec::new());
        let mut rest = self.get("buffer_length");
        for axis in 0..4 {
            let field = |name: &str| self.get(&format!("d{axis}_{name}"));
            let padding = (field("zero_before"), field("zero_after"));
            let padded = padding.0 + field("size") + padding.1;
            let is_last = field("size") == 0 || padded >= rest;
            let size = if is_last { rest.checked_sub(padding.0 + padding.1)? } else { field("size") };
            pattern.dimensions.push(Dimension { size, stride: field("stride") + 1 });
            pattern.padding.push(padding);
            if is_last {
                break;
            }
            rest = rest.is_multiple_of(padded).then_some(rest / padded)?;
        }
        pattern.trim_padding();
        Some(pattern)
    }
}

impl<'a> Reader<'a> {
    fn required(&mut self, head: &Head, attributes: &mut Attributes<'a>, key: &str) -> Result<usize> {
        let value = attributes.read(&mut self.cursor, key, Cursor::integer)?;
        value.map(|value| value as u32 as usize).ok_or_else(|| self.error(head, format_args!("it needs `{key}`")))
    }

    fn block_of_words(&mut self) -> Result<Rc<[u32]>> {
        let Value::Constants(words) = self.cursor.expect("(").and_then(|()| self.value())? else {
            return Err(self.wrong_value("not the constant words of a `memref.global`"));
        };
        self.cursor.expect(")").map(|()| words)
    }

    /// Since 1.4.3 the numbers of these operations are operands. They were attributes before.
    fn number_operands(&mut self) -> Result<impl Iterator<Item = usize> + use<>> {
        let operand = |reader: &mut Self| {
            let number = reader.constant()?;
            reader.sees_new_syntax();
            reader.cursor.eat(":").then(|| reader.cursor.scalar_type()).transpose().map(|_| number as u32 as usize)
        };
        Ok(if self.cursor.peek() == "(" { self.list("()", operand)? } else { Vec::new() }.into_iter())
    }

    /// `write32`, `maskwrite32` and `blockwrite`.
    pub fn write_registers(&mut self, head: &Head) -> Result<()> {
        let block = if head.name.ends_with("blockwrite") { Some(self.block_of_words()?) } else { None };
        let mut operands = self.number_operands()?;
        let mut attributes = self.cursor.attributes()?;
        let mut field =
            |reader: &mut Self, key| operands.next().map_or_else(|| reader.required(head, &mut attributes, key), Ok);
        let address = field(self, "address")?;
        let words = match &block {
            Some(words) => words.to_vec(),
            None => vec![field(self, "value")? as u32],
        };
        let mask = if head.name.ends_with("maskwrite32") { field(self, "mask")? as u32 } else { u32::MAX };
        let buffer = attributes.read(&mut self.cursor, "buffer", Cursor::symbol)?;
        let column = attributes.count(&mut self.cursor, "column")?;
        let row = attributes.count(&mut self.cursor, "row")?;
        attributes.finish(&self.cursor, head.name, "value")?;
        if self.cursor.eat(":") {
            self.cursor.types()?;
        }
        self.spend_operations(words.len())?;

        if let Some(name) = buffer {
            let local = self.local_named(head, name)?;
            return self.write_memory(head, Write { local, first_word: address, words, mask });
        }
        let (tile, address) = locate(address);
        let tile = column.zip(row).map_or(tile, |(column, row)| Tile { column, row });
        if let Some(Register::Memory(start)) =
            Register::at(tile.kind(), address).filter(|_| self.design.target.has(tile))
        {
            let (local, first_word) = self.local_at(head, tile, start..start + words.len() * WORD)?;
            return self.write_memory(head, Write { local, first_word, words, mask });
        }
        (address..)
            .step_by(WORD)
            .zip(words)
            .try_for_each(|(address, word)| self.write_register(head, tile, address, word, mask))
    }

    fn write_register(&mut self, head: &Head, tile: Tile, address: usize, word: u32, mask: u32) -> Result<()> {
        const CONTROLLER_ID: u32 = 0xff00;
        match Register::at(tile.kind(), address).filter(|_| self.design.target.has(tile)) {
            Some(Register::Tracing) => self.accept_tracing(head.line),
            Some(Register::ChannelControl) if word & mask & !CONTROLLER_ID == 0 => {}
            Some(Register::Descriptor { id, word: index }) => {
                let descriptor = self.descriptor_words(head, tile, id, index == 0 && mask == u32::MAX)?;
                descriptor.words[index] = descriptor.words[index] & !mask | word & mask;
                descriptor.patch.take_if(|_| index == 1);
            }
            Some(Register::Queue { sends, number }) if mask == u32::MAX => {
                let id = word as usize % tile.kind().limits().descriptors.next_power_of_two();
                let runs = (word as usize >> 16) % Device::MAX_RUNS + 1;
                self.push(head, DmaPort { tile, sends, number }, id, runs, word >> 31 == 1)?;
            }
            Some(Register::Lock(id)) if mask == u32::MAX => {
                let lock = self.lock_at(head, tile, id)?;
                self.set_lock_to(head.line, lock, word as usize % (Device::MAX_LOCK_VALUE + 1));
            }
            _ => self.refuse_later(head, &format!(" on the register {address:#x} of {tile}")),
        }
        Ok(())
    }

    /// Those that a task has written are known only as that task, so they can be written anew but not changed.
    fn descriptor_words(&mut self, head: &Head, tile: Tile, id: usize, is_anew: bool) -> Result<&mut DescriptorWords> {
        let is_a_tasks = self.note_writing(tile, id, head.line, None).is_some()
            && !self.sequence.registers.contains_key(&(tile, id));
        if is_a_tasks && !is_anew {
            return Err(self.not_supported(head, " on a descriptor that a task has written"));
        }
        if self.places.descriptors.contains_key(&tile) {
            self.refuse_later(head, &format!(" on the descriptors of {tile}, which has a DMA program of its own"));
        }
        Ok(self.sequence.registers.entry((tile, id)).or_insert(DescriptorWords::new(tile.kind())))
    }

    pub fn write_bd(&mut self, head: &Head) -> Result<()> {
        let mut attributes = self.cursor.attributes()?;
        let tile = Tile {
            column: self.required(head, &mut attributes, "column")?,
            row: self.required(head, &mut attributes, "row")?,
        };
        let id = self.required(head, &mut attributes, "bd_id")?;
        let mut words = DescriptorWords::new(tile.kind());
        let mut broken = (id >= tile.kind().limits().descriptors).then(|| format!("{tile} has no descriptor {id}"));
        let mut first_size = 0;
        for &(field, _) in FIELDS {
            let mut value = attributes.read(&mut self.cursor, field, Cursor::integer)?.unwrap_or(0);
            if (field, tile.kind()) == ("buffer_offset", TileKind::Core) {
                value /= WORD as i64;
            }
            let most = words.set(field, value as u32);
            if field == "d0_size" {
                first_size = value;
            } else if !field.ends_with("_val") && !(0..=i64::from(most)).contains(&value) {
                broken.get_or_insert(format!("`{field}` is {value}, but on {tile} it runs from 0 to {most}"));
            }
        }
        // A run without jumps may state its whole length as the first size.
        let is_one_run = words.get("d1_size") == 1 && words.get("iteration_size") == 0;
        if first_size < 0 || (first_size > 1023 && !is_one_run) {
            broken.get_or_insert(format!("`d0_size` is {first_size}, but it runs from 0 to 1023"));
        }
        let burst_length = attributes.count(&mut self.cursor, "burst_length")?.unwrap_or(0);
        if burst_length != 0
            && (tile.kind() != TileKind::Shim || !self.design.target.device.burst_lengths().contains(&burst_length))
        {
            broken = Some(format!("{tile} cannot have a burst length of {burst_length}"));
        }
        attributes.finish(&self.cursor, head.name, "ddr_id")?;
        broken.into_iter().for_each(|rule| self.add_fault(Fault::limit(head.line, rule)));
        *self.descriptor_words(head, tile, id, true)? = words;
        Ok(())
    }

    pub fn patch_address(&mut self, head: &Head) -> Result<()> {
        let byte = self.number_operands()?.next();
        let mut attributes = self.cursor.attributes()?;
        let (tile, address) = locate(self.required(head, &mut attributes, "addr")?);
        let byte = byte.map_or_else(|| self.required(head, &mut attributes, "arg_plus"), Ok)?;
        let patch = (self.required(head, &mut attributes, "arg_idx")?, byte);
        attributes.finish(&self.cursor, head.name, "")?;
        if !byte.is_multiple_of(WORD) {
            self.add_fault(Fault::limit(head.line, format!("it points to byte {byte}, and a DMA moves whole words")));
        }
        match (Register::at(tile.kind(), address), tile.kind()) {
            (Some(Register::Descriptor { id, word: 1 }), TileKind::Shim) => {
                self.descriptor_words(head, tile, id, false)?.patch = Some(patch)
            }
            _ => self.refuse_later(head, " on anything but the address of a shim's descriptor"),
        }
        Ok(())
    }

    pub fn push_queue(&mut self, head: &Head) -> Result<()> {
        let column = self.cursor.expect("(").and_then(|()| self.cursor.count())?;
        let row = self.cursor.expect(",").and_then(|()| self.cursor.count())?;
        let sends = self.cursor.expect(",").and_then(|()| self.cursor.direction())?;
        let number = self.cursor.expect(":").and_then(|()| self.cursor.count())?;
        self.cursor.expect(")")?;
        let id = self.cursor.eat("bd_id").then(|| self.count()).transpose()?;
        let repeats = self.cursor.eat("repeat").then(|| self.count()).transpose()?;
        let mut attributes = self.cursor.attributes()?;
        let id = id.map_or_else(|| self.required(head, &mut attributes, "bd_id"), Ok)?;
        let runs = repeats.map_or_else(|| self.required(head, &mut attributes, "repeat_count"), Ok)? + 1;
        let issues_token = attributes.flag(&self.cursor, "issue_token")?;
        attributes.finish(&self.cursor, head.name, "")?;
        if self.cursor.eat(":") {
            self.sees_new_syntax();
            self.cursor.types()?;
        }
        let tile = Tile { column, row };
        if id >= tile.kind().limits().descriptors || runs > Device::MAX_RUNS {
            self.add_fault(Fault::limit(head.line, format!("{tile} cannot run descriptor {id} {runs} times")));
        }
        self.push(head, DmaPort { tile, sends, number }, id, runs.min(Device::MAX_RUNS), issues_token)
    }

    fn push(&mut self, head: &Head, port: DmaPort, first: usize, runs: usize, issues_token: bool) -> Result<()> {
        let carrier = self.site_at(port, head.line).carrier;
        if self.takes_traces(carrier) {
            return Ok(());
        }
        let mut task = Task { line: head.line, ..Task::new(carrier, Vec::new(), Vec::new(), issues_token) };
        let mut chain = Vec::new();
        let mut next = Some(first);
        while let Some(id) = next.filter(|_| task.loops_to.is_none()) {
            let words = self.sequence.registers.get(&(port.tile, id)).copied();
            if words.is_none()
                && (self.sequence.writers.contains_key(&(port.tile, id))
                    || self.places.descriptors.contains_key(&port.tile))
            {
                return Err(self.not_supported(head, " for a descriptor of a task or of a DMA program"));
            }
            let Some(words) = words.filter(|words| words.get("valid_bd") == 1) else {
                self.add_fault(
                    Fault::new(Code::Pattern, head.line, format!("descriptor {id} of {} is not valid", port.tile))
                        .cure("write it first"),
                );
                return Ok(());
            };
            chain.push(words);
            task.ids.push(id);
            next = (words.get("use_next_bd") == 1).then(|| words.get("next_bd"));
            task.loops_to = task.ids.iter().position(|&earlier| Some(earlier) == next);
        }
        if task.loops_to.is_some() && chain.iter().any(|words| words.get("iteration_size") > 0) {
            return Err(self.not_supported(head, " with an iteration in a chain that loops"));
        }
        for _ in 0..if task.loops_to.is_some() { 1 } else { runs } {
            self.spend_operations(chain.len())?;
            for words in &mut chain {
                let Some(transfer) = self.transfer_in(head, port.tile, words)? else { return Ok(()) };
                task.transfers.push(transfer);
                words.set(
                    "iteration_current",
                    ((words.get("iteration_current") + 1) % (words.get("iteration_size") + 1)) as u32,
                );
            }
        }
        self.sequence.registers.extend(task.ids.iter().map(|&id| (port.tile, id)).zip(chain));
        self.start(Task { steps_since_written: self.steps_since_written(port.tile, &task), ..task });
        Ok(())
    }

    /// A memory tile counts the words and the locks of its western neighbour first, then its own, and then the eastern one's.
    fn within_three_tiles(&mut self, line: Line, tile: Tile, index: usize, each: usize) -> (Tile, usize) {
        if tile.kind() != TileKind::Memory {
            return (tile, index);
        }
        let neighbour = Tile::memory((tile.column + index / each).wrapping_sub(1));
        if self.design.target.has(neighbour) {
            return (neighbour, index % each);
        }
        let message =
            format!("{tile} addresses a neighbour that is outside the device, and bitbeat uses its own memory instead");
        self.add_fault(Fault::new(Code::Assumed, line, message).warning());
        (tile, index % each)
    }

    /// What a descriptor does in its current iteration. `None` if that is a fault.
    fn transfer_in(&mut self, head: &Head, tile: Tile, words: &DescriptorWords) -> Result<Option<Transfer>> {
        let limits = tile.kind().limits();
        let pattern = words
            .pattern()
            .ok_or_else(|| self.not_supported(head, " for a descriptor whose length ends within a dimension"))?;
        let step = words.get("iteration_stride") + 1;
        let (storage, first_word) = match (tile.kind(), words.patch) {
            (TileKind::Shim, Some((buffer, byte))) if buffer < self.arguments.len() => {
                (Storage::Host(buffer), byte / WORD)
            }
            (TileKind::Shim, _) => {
                let fault = Fault::new(
                    Code::Bounds,
                    head.line,
                    format!("a descriptor of {tile} has the address of no argument"),
                );
                self.add_fault(fault.cure("give it one with aiex.npu.address_patch"));
                return Ok(None);
            }
            _ => {
                let (home, start) =
                    self.within_three_tiles(head.line, tile, words.get("buffer_offset"), limits.memory_bytes / WORD);
                let end = (start + words.get("iteration_size") * step).saturating_add(pattern.end());
                let (local, first_word) = self.local_at(head, home, start * WORD..end.saturating_mul(WORD))?;
                (Storage::Local(local), first_word)
            }
        };
        let mut lock_use = |field: &str, action, value| {
            let (home, id) = self.within_three_tiles(head.line, tile, words.get(field), limits.locks);
            self.lock_at(head, home, id).map(|lock| Some(LockUse { lock, action, value }))
        };
        let acquire = match words.signed("lock_acq_val") {
            _ if words.get("lock_acq_enable") == 0 => None,
            value @ ..0 => lock_use("lock_acq_id", LockAction::AcquireAtLeast, -value)?,
            value => lock_use("lock_acq_id", LockAction::AcquireEqual, value)?,
        };
        let release = match words.signed("lock_rel_val") {
            0 => None,
            value => lock_use("lock_rel_id", LockAction::Release, value)?,
        };
        let packet = Packet { id: words.get("packet_id") as u32, kind: words.get("packet_type") as u32 };
        let pattern = Pattern { offset: first_word + words.get("iteration_current") * step, ..pattern };
        Ok(Some(Transfer {
            storage,
            pattern,
            acquire,
            release,
            packet: (words.get("enable_packet") == 1).then_some(packet),
        }))
    }

    pub fn write_memory(&mut self, head: &Head, write: Write) -> Result<()> {
        let local = &self.design.locals[write.local];
        if (write.first_word + write.words.len()) * WORD > local.initial.bytes.len() {
            return Err(self.error(head, format_args!("it writes past the end of `{}`", local.name)));
        }
        self.add_step(HostStep::Write(head.line, write));
        Ok(())
    }
}
