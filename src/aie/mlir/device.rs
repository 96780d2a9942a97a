//! The file, and what a device declares.

use std::collections::HashMap;

use super::cursor::{Cursor, Head};
use super::declared::{Found, Places, RuntimeSequence, Sequence, Symbols};
use super::lexer::Class;
use super::reader::Reader;
use super::value::Value;
use crate::aie::array::{ArrayDesign, Core, Fault};
use crate::aie::device::{Device, Release, Target, Tile, TileKind};
use crate::error::{Result, suggestion};

fn target(name: &str) -> Option<Target> {
    let whole = Target::whole;
    match name {
        // mlir-aie's tests have a placeholder, and a Versal part with the limits of npu1.
        "NPUDEVICE" => Some(whole(Device::Npu2)),
        // The name of npu1 until there was a second.
        "npu" => Some(whole(Device::Npu1)),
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
                        let kind = self.cursor.skip("()").map(|at| self.cursor.text_at(at + 1))?;
                        let name = self.cursor.optional_symbol()?;
                        let body = self.cursor.skip("{}")?;
                        let end = self.cursor.at;
                        let mut attributes = self.cursor.attributes()?;
                        let name = name.or(attributes.text(&mut self.cursor, "sym_name")?).unwrap_or("main");
                        attributes.finish(&self.cursor, head.name, "dlti.dl_spec")?;
                        self.devices.push(Found { head, name, kind, body, end });
                    }
                    "aiex.scratchpad_parameter" => self.scratchpad_parameter(&head)?,
                    // A device has a table of symbols of its own, so nothing can use this.
                    "memref.global" => self.declare_global(&head)?,
                    _ => return Err(self.not_supported(&head, " outside `aie.device`")),
                }
            }
            self.cursor.skip_location()?;
        }
        if open_modules > 0 {
            return Err(self.cursor.unexpected("`}`"));
        }
        // As in the name of a kernel of XRT, a sequence may follow the device.
        let wanted = self.options.device.as_deref().map(|name| name.split_once(':').unwrap_or((name, "")));
        self.running = self.choose_device(wanted.map(|(device, _)| device))?;
        self.read_device(self.running)?;
        self.scopes[0] = self.symbols.values.clone();
        let sequence = self.choose_sequence(wanted.map_or("", |(_, sequence)| sequence))?;
        if let Some(sequence) = &sequence {
            self.read_sequence(&sequence.head, &sequence.function)?;
        }
        self.finish_load();
        // A device that the host does nothing with, such as one that only loads others, takes no time.
        if self.loads.iter().any(|load| !load.array.sequence.is_empty()) {
            self.loads.retain(|load| !load.array.sequence.is_empty());
        } else {
            self.loads.drain(..self.loads.len() - 1);
        }
        sequence.map_or(Ok(()), |sequence| self.lay_out_buffers(&sequence.head))
    }

    /// Of several, that is the one that loads the others.
    fn choose_device(&self, wanted: Option<&str>) -> Result<usize> {
        let devices = &self.devices;
        let names: Vec<_> = devices.iter().map(|found| found.name).collect();
        let mut choices: Vec<_> = (0..devices.len())
            .filter(|&index| wanted.map_or(devices[index].has_operations(), |wanted| wanted == names[index]))
            .collect();
        let is_loaded_by = |loader: usize, index: usize| {
            let follows_a_load = |at: usize| {
                self.cursor.text_at(at - 1) == "aiex.configure" || self.cursor.text_at(at - 2) == "device_ref"
            };
            let mut tokens = devices[loader].body..devices[loader].end;
            loader != index
                && tokens
                    .any(|at| self.cursor.text_at(at).strip_prefix('@') == Some(names[index]) && follows_a_load(at))
        };
        if let Some(&main) = choices.iter().find(|&&index| names[index] == "main")
            && choices.iter().any(|&other| is_loaded_by(main, other))
        {
            choices = vec![main];
        }
        match (&choices[..], wanted) {
            (&[only], _) => Ok(only),
            ([], Some(wanted)) => Err(self
                .cursor
                .error_at(0, format_args!("--device: there is no device `{wanted}`{}", suggestion(wanted, names)))),
            ([], None) if !devices.is_empty() => Ok(0),
            ([], None) => Err(self.cursor.error_at(0, "there is no `aie.device`")),
            (&[first, second, ..], _) if names[first] == names[second] => {
                Err(self.error(&devices[second].head, "the file has several designs; give each a file of its own"))
            }
            (&[_, second, ..], _) => {
                let cause = format_args!("the file has the devices {}; choose one with --device", names.join(", "));
                Err(self.error(&devices[second].head, cause))
            }
        }
    }

    fn choose_sequence(&self, wanted: &str) -> Result<Option<RuntimeSequence<'a>>> {
        let sequences = &self.symbols.sequences;
        let device = &self.devices[self.running];
        let names: Vec<_> = sequences.iter().map(|sequence| format!("{}:{}", device.name, sequence.name)).collect();
        match sequences.iter().find(|sequence| sequence.name == wanted) {
            Some(sequence) => Ok(Some(sequence.clone())),
            None if wanted.is_empty() && sequences.len() < 2 => Ok(sequences.first().cloned()),
            None => Err(self.error(
                &device.head,
                format_args!("it has the sequences {}; choose one with --device", names.join(", ")),
            )),
        }
    }

    /// Makes it the loaded device. Bodies are read last, since they may use what is declared after them.
    pub fn read_device(&mut self, index: usize) -> Result<()> {
        let Found { kind, body, end, .. } = self.devices[index];
        self.spend_operations((end - body) / 8)?;
        let target = target(kind).unwrap_or_else(|| {
            let cause = format_args!(
                "the device `{kind}` is not supported; the choices are npu1, npu2, their `_Ncol` parts, and xcve2302"
            );
            self.unsupported = Some(self.cursor.error_at(self.devices[index].head.at + 2, cause));
            Target { columns: usize::MAX, core_rows: 64, ..Target::whole(Device::Npu1) }
        });
        self.design = ArrayDesign::new(Target { release: self.design.target.release, ..target });
        self.loaded = index;
        self.functions.clear();
        self.fifos.clear();
        self.early_reads.clear();
        self.symbols = Symbols::default();
        self.sequence = Sequence::default();
        self.places = Places { tokens: body..end, ..Places::default() };
        let outer = std::mem::replace(&mut self.scopes, vec![HashMap::new()]);

        self.cursor.at = body + 1;
        let mut cores = Vec::new();
        let mut links = Vec::new();
        let mut declarations = 0..Self::MOST_DECLARATIONS;
        while !self.cursor.eat("}") {
            let head = self.cursor.head()?;
            if declarations.next().is_none() {
                return Err(
                    self.error(&head, format_args!("the device has over {} declarations", Self::MOST_DECLARATIONS))
                );
            }
            match head.name {
                "aie.objectfifo.link" => links.push((self.read_link()?, head)),
                "aie.core" => cores.push(self.declare_core(&head, &cores)?),
                _ => self.declaration(head)?,
            }
            self.cursor.skip_location()?;
        }
        links.into_iter().try_for_each(|(link, head)| self.add_link(&head, link))?;
        self.follow_circuits();
        self.compile_kernels()?;
        for (core, body) in cores {
            self.core = Some(core);
            self.cursor.at = body;
            self.has_acquired = false;
            let (body, _) = self.region(Vec::new(), "aie.end")?;
            self.design.cores.extend(self.core.take().map(|core| Core { body, ..core }));
        }
        self.settle_fifos();
        self.symbols.values = std::mem::replace(&mut self.scopes, outer).swap_remove(0);
        Ok(())
    }

    fn declaration(&mut self, head: Head<'a>) -> Result<()> {
        match head.name {
            "aie.tile" | "aie.logical_tile" => self.declare_tile(&head),
            "aie.buffer" => self.declare_buffer(&head),
            "aie.external_buffer" => self.declare_external_buffer(&head),
            "aie.lock" => self.declare_lock(&head),
            "aie.objectfifo" => self.declare_fifo(&head),
            "aie.objectfifo.allocate" => self.delegate_fifo(&head),
            "aie.flow" => self.flow(&head),
            "aie.packet_flow" => self.packet_flow(&head),
            "aie.switchbox" | "aie.shim_mux" => self.switchbox(&head),
            // Neighbouring switches are always wired alike.
            "aie.wire" => self.cursor.skip("()").map(drop),
            "aie.cascade_flow" => self.cascade_flow(&head),
            "aie.configure_cascade" => self.configure_cascade(&head),
            "aie.mem" | "aie.memtile_dma" | "aie.shim_dma" => self.dma_engine(&head),
            "aie.shim_dma_allocation" => self.shim_allocation(&head),
            "aie.bd_chain" => self.declare_chain(&head),
            "memref.global" => self.declare_global(&head),
            "arith.constant" => self.arith(&head),
            "aie.trace" | "aie.trace.config" => self.trace(&head),
            "func.func" => self.declare_function(head),
            "aie.runtime_sequence" | "aiex.runtime_sequence" => {
                let name = self.cursor.optional_symbol()?.unwrap_or("sequence");
                let function = self.function()?;
                self.symbols.sequences.push(RuntimeSequence { head, name, function });
                Ok(())
            }
            "aie.end" => Ok(()),
            _ => Err(self.unsupported.take().unwrap_or_else(|| self.not_supported(&head, ""))),
        }
    }

    /// Buffers, FIFOs and shim allocations share one table of symbols.
    pub fn declare_symbol(&mut self, head: &Head, name: &'a str) {
        if !self.symbols.names.insert(name) {
            self.add_fault(Fault::limit(head.line, format!("`{name}` is declared twice")));
        }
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
        let mut attributes = self.cursor.attributes()?;
        let has_a_scheme = attributes.text(&mut self.cursor, "allocation_scheme")?.is_some();
        attributes.finish(&self.cursor, head.name, "controller_id")?;
        let tile = self.place(head, kind.unwrap_or(TileKind::Core), column, row)?;
        if kind.is_some_and(|kind| kind != tile.kind()) {
            self.add_fault(Fault::limit(head.line, format!("{tile} is not of the kind that is stated")));
        }
        if has_a_scheme && tile.kind() == TileKind::Shim {
            self.add_fault(Fault::limit(head.line, format!("{tile} has no memory, and so no `allocation_scheme`")));
        }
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
        if kind.is_some() {
            self.places.logical.extend(head.results.first().map(|name| (name.clone(), tile)));
        }
        self.define(head, vec![Value::Tile(tile)])
    }

    /// For an operation that mlir-aie allows only after it has placed the tiles. The cursor is on its bracket.
    pub fn require_a_placed_tile(&mut self, head: &Head) {
        if self.places.logical.contains_key(self.cursor.text_at(self.cursor.at + 1)) {
            self.add_fault(Fault::limit(head.line, format!("`{}` needs an `aie.tile`, not a logical one", head.name)));
        }
    }

    pub fn tile_in_brackets(&mut self) -> Result<Tile> {
        self.cursor.expect("(")?;
        let tile = self.tile()?;
        self.cursor.expect(")").map(|()| tile)
    }

    fn declare_core(&mut self, head: &Head, others: &[(Core, usize)]) -> Result<(Core, usize)> {
        let tile = self.tile_in_brackets()?;
        let body = self.cursor.skip("{}")?;
        let mut attributes = self.cursor.attributes()?;
        let stack_bytes = attributes.count(&mut self.cursor, "stack_size")?.unwrap_or(Device::STACK_BYTES);
        if attributes.flag(&self.cursor, "dynamic_objfifo_lowering")? {
            self.places.dynamically_lowered.push(tile);
        }
        if ["link_with", "link_files"].map(|key| attributes.has(key)) == [true; 2] {
            self.add_fault(Fault::limit(head.line, "a core cannot have both `link_with` and `link_files`"));
        }
        attributes.finish(&self.cursor, head.name, "link_with link_files link_merge_files")?;
        if stack_bytes >= TileKind::Core.limits().memory_bytes {
            self.add_rule_of(Release::V1_4, Fault::limit(head.line, "the stack takes all of the core's memory"));
        }
        if tile.kind() != TileKind::Core || others.iter().any(|(other, _)| other.tile == tile) {
            self.add_fault(Fault::limit(head.line, format!("{tile} has no core, or already has a program")));
        }
        self.define(head, vec![Value::Other])?;
        Ok((Core { line: head.line, stack_bytes, rounding: self.options.rounding, ..Core::new(tile) }, body))
    }
}
