//! objectFIFOs and their links, with the depths and the places that mlir-aie gives them.

use super::attributes::Attributes;
use super::cursor::{Cursor, Head};
use super::declared::Declared;
use super::reader::{MOST_DECLARED_BYTES, Reader};
use super::{Access, Memref};
use crate::aie::array::{Action, End, Fault, Fifo, Link, statements};
use crate::aie::device::{TileKind, WORD};
use crate::error::{Result, counted, suggestion};

/// The FIFOs of each side with their places in the text, and the offsets of a join and of a split.
pub(super) type LinkText<'a> = ([Vec<(&'a str, usize)>; 2], [Vec<usize>; 2]);

impl<'a> Reader<'a> {
    fn find_fifo(&self, name: &str, at: usize) -> Result<usize> {
        let names = || self.design.fifos.iter().map(|fifo| fifo.name.as_str());
        names().position(|declared| declared == name).ok_or_else(|| {
            self.cursor.error_at(at, format_args!("there is no objectFIFO `{name}`{}", suggestion(name, names())))
        })
    }

    pub fn fifo(&mut self) -> Result<usize> {
        let name = self.cursor.symbol()?;
        self.find_fifo(name, self.cursor.at - 1)
    }

    fn depths(&mut self) -> Result<Vec<usize>> {
        let depth = |cursor: &mut Cursor| {
            cursor.count().and_then(|depth| cursor.eat(":").then(|| cursor.scalar_type()).transpose().map(|_| depth))
        };
        if self.cursor.peek() == "[" { self.cursor.list("[]", depth) } else { Ok(vec![depth(&mut self.cursor)?]) }
    }

    pub fn declare_fifo(&mut self, head: &Head) -> Result<()> {
        let end = |reader: &mut Self, keywords: [&str; 2]| {
            let tile = reader.tile()?;
            let has_dimensions = keywords.iter().any(|keyword| reader.cursor.eat(keyword));
            Ok((tile, if has_dimensions { reader.cursor.dimensions()? } else { Vec::new() }))
        };
        let name = self.cursor.symbol()?;
        if self.design.fifos.iter().any(|fifo| fifo.name == name) {
            return Err(self.error(head, format_args!("`{name}` is declared twice")));
        }
        self.declare_symbol(head, name);
        self.cursor.expect("(")?;
        let mut ends = vec![end(self, ["dimensionsToStream", "toStream"])?];
        self.cursor.expect(",")?;
        ends.extend(self.list("{}", |reader| end(reader, ["dimensionsFromStream", "fromStream"]))?);
        self.cursor.expect(",")?;
        let has_one_depth = self.cursor.peek() != "[";
        let depths = self.depths()?;
        self.cursor.expect(")")?;
        let mut attributes = self.cursor.attributes()?;
        self.cursor.expect(":")?;
        let of = self.cursor.memref_in("!aie.objectfifo").and_then(|of| self.small(head, of))?;
        if self.cursor.peek() == "->" {
            return Err(self.error(head, "another type at the consumer's end is not supported"));
        }
        if !has_one_depth && depths.len() != ends.len() {
            let message = format!("`{name}` has {} for {} ends", counted(depths.len(), "depth"), ends.len());
            self.add_fault(
                Fault::limit(head.line, message).cure("list one for the producer and one for each consumer"),
            );
        }

        let mut padding = attributes.read(&mut self.cursor, "padDimensions", Cursor::padding)?.unwrap_or_default();
        let filler = attributes.read(&mut self.cursor, "padValue", Cursor::integer)?.unwrap_or(0) as u32;
        if filler != 0 && of.element.bytes() != WORD {
            return Err(self.error(head, "a `padValue` is supported only for elements of 4 bytes"));
        }
        if filler != 0 && padding.is_empty() {
            self.add_fault(Fault::limit(head.line, format!("`{name}` has a `padValue`, but no `padDimensions`")));
        }
        let states_repeats = attributes.has("repeat_count");
        let dimensions = ends.iter().flat_map(|(_, dimensions)| dimensions).copied().collect();
        let mut placed = Vec::new();
        for (position, (tile, dimensions)) in ends.into_iter().enumerate() {
            let mut end = End::new(tile, depths.get(position).or(depths.first()).copied().unwrap_or(0));
            if !dimensions.is_empty() || !padding.is_empty() {
                let deed = format!("{tile} {} each object of `{name}`", if position == 0 { "reads" } else { "writes" });
                // A single dimension is only a length.
                if dimensions.len() > 1 {
                    self.places
                        .dimensions
                        .extend(dimensions.iter().map(|&dimension| (head.line, tile.kind(), dimension)));
                }
                let access = Access {
                    line: head.line,
                    deed,
                    of: of.clone(),
                    offset: 0,
                    dimensions,
                    padding: std::mem::take(&mut padding),
                };
                end.pattern = access.in_words().map_err(|fault| self.add_fault(fault)).ok();
                end.pattern.iter_mut().for_each(|pattern| pattern.filler = filler);
                if tile.kind() == TileKind::Shim {
                    self.add_fault(
                        Fault::limit(head.line, format!("`{name}` has dimensions on {tile}"))
                            .cure("give them in the sequence"),
                    );
                }
                self.accesses.push(access);
            }
            placed.push(end);
        }
        let mut fifo =
            Fifo { line: head.line, ..Fifo::new(name.into(), of.bytes().div_ceil(WORD), placed.remove(0), placed) };
        let needs_dma =
            self.fifo_options(head, &mut fifo, attributes, &of)? || fifo.ends().any(|(end, _)| end.pattern.is_some());
        self.design.fifos.push(fifo);
        self.fifos.push(Declared { of, has_one_depth, needs_dma, states_repeats, delegate: None, dimensions });
        Ok(())
    }

    /// Returns whether they call for a DMA.
    fn fifo_options(
        &mut self,
        head: &Head,
        fifo: &mut Fifo,
        mut attributes: Attributes<'a>,
        of: &Memref,
    ) -> Result<bool> {
        const MOST_REPEATS: usize = 256;
        let repeats = attributes.count(&mut self.cursor, "repeat_count")?;
        let via_dma = attributes.flag(&self.cursor, "via_DMA")?;
        fifo.repeats = repeats.unwrap_or(1);
        fifo.rounds = attributes.count(&mut self.cursor, "iter_count")?;
        attributes.finish(&self.cursor, head.name, "")?;
        if self.cursor.eat("=") {
            fifo.initial = self.cursor.list("[]", |cursor| {
                // One value stands for a whole buffer.
                self.declared_bytes = self.declared_bytes.saturating_add(of.bytes());
                if self.declared_bytes > MOST_DECLARED_BYTES {
                    return Err(cursor
                        .error_at(head.at, "the buffers have over 64 MiB, counted anew for each load of a device"));
                }
                let mut bytes = cursor.dense(of)?;
                bytes.resize(of.bytes().next_multiple_of(WORD), 0);
                cursor.expect(":").and_then(|()| cursor.memref_type()).map(|_| bytes)
            })?;
        }
        let from_host = fifo.producer.tile.kind() == TileKind::Shim;
        let rules = [
            (
                [Some(fifo.repeats), fifo.rounds].iter().flatten().any(|count| !(1..=MOST_REPEATS).contains(count)),
                "repeat_count and iter_count run from 1 to 256",
            ),
            (
                from_host && (repeats.is_some() || !fifo.initial.is_empty()),
                "a shim has no buffers to repeat or to fill",
            ),
            (
                !fifo.initial.is_empty() && fifo.initial.len() != fifo.producer.depth,
                "there must be an initial value for each buffer",
            ),
        ];
        rules
            .iter()
            .filter(|rule| rule.0)
            .for_each(|(_, rule)| self.add_fault(Fault::limit(head.line, format!("`{}`: {rule}", fifo.name))));
        Ok(via_dma || repeats.is_some())
    }

    pub fn delegate_fifo(&mut self, head: &Head) -> Result<()> {
        let fifo = self.fifo()?;
        let tile = self.tile_in_brackets()?;
        if self.fifos[fifo].delegate.replace((tile, head.line)).is_some() {
            self.add_fault(Fault::limit(head.line, format!("`{}` is allocated twice", self.design.fifos[fifo].name)));
        }
        Ok(())
    }

    pub fn read_link(&mut self) -> Result<LinkText<'a>> {
        let side = |cursor: &mut Cursor<'a>| cursor.list("[]", |cursor| Ok((cursor.symbol()?, cursor.at - 1)));
        let inputs = side(&mut self.cursor)?;
        self.cursor.expect("->")?;
        let outputs = side(&mut self.cursor)?;
        let mut offsets = [Vec::new(), Vec::new()];
        self.cursor.expect("(")?;
        for list in &mut offsets {
            if self.cursor.peek() == "[" {
                *list = self.cursor.list("[]", Cursor::count)?;
            }
        }
        self.cursor.expect(")")?;
        Ok(([inputs, outputs], offsets))
    }

    pub fn add_link(&mut self, head: &Head, (sides, [of_a_join, of_a_split]): LinkText) -> Result<()> {
        let [inputs, outputs] =
            sides.map(|side| side.into_iter().map(|(name, at)| self.find_fifo(name, at)).collect::<Result<Vec<_>>>());
        let mut link = Link { line: head.line, inputs: inputs?, outputs: outputs?, parts: Vec::new() };
        let joins = link.inputs.len() > 1;
        let splits = link.outputs.len() > 1;
        let (offsets, others) = if joins { (of_a_join, of_a_split) } else { (of_a_split, of_a_join) };
        if !others.is_empty() && (joins || splits || !offsets.is_empty()) {
            self.add_fault(Fault::limit(
                head.line,
                "a join has offsets only in its first list, and a split only in its second",
            ));
        } else if offsets.is_empty() && (joins || splits) {
            self.sees_oldest_syntax(head.line, "a join or a split needs an offset for each of its parts");
        }
        if link.inputs.iter().chain(&link.outputs).any(|&fifo| self.fifos[fifo].delegate.is_some()) {
            return Err(self.not_supported(head, " for a FIFO that has an `aie.objectfifo.allocate`"));
        }
        if let (&[wide], many @ [_, _, ..]) | (many @ [_, _, ..], &[wide]) = (&link.inputs[..], &link.outputs[..]) {
            // The oldest syntax has no offsets, and lays the parts one after another.
            let Memref { element, .. } = self.fifos[wide].of;
            let ends =
                offsets.iter().skip(1).map(|offset| offset * element.bytes()).chain([self.fifos[wide].of.bytes()]);
            let bytes: Vec<_> = if offsets.is_empty() {
                many.iter().map(|&part| self.fifos[part].of.bytes()).collect()
            } else {
                offsets.iter().zip(ends).map(|(offset, end)| end.saturating_sub(offset * element.bytes())).collect()
            };
            if bytes.iter().any(|bytes| !bytes.is_multiple_of(WORD)) {
                self.add_fault(Fault::limit(
                    head.line,
                    format!("the link's parts have {bytes:?} bytes, and a DMA moves whole words of {WORD}"),
                ));
            }
            link.parts = bytes.iter().map(|bytes| bytes / WORD).collect();
            if link.inputs.len() == 1 && many.iter().any(|&part| !self.design.fifos[part].initial.is_empty()) {
                return Err(self.not_supported(head, " as a split whose outputs have initial values"));
            }
        }
        link.inputs.iter().chain(&link.outputs).for_each(|&fifo| self.fifos[fifo].needs_dma = true);
        self.design.links.push(link);
        Ok(())
    }

    /// Once the cores are read: shared memory or DMA, and the real depths.
    pub fn settle_fifos(&mut self) {
        let mut faults = Vec::new();
        for (index, (fifo, declared)) in self.design.fifos.iter_mut().zip(&self.fifos).enumerate() {
            let from = fifo.producer.tile;
            if let [End { tile: to, .. }] = fifo.consumers[..]
                && !declared.needs_dma
            {
                fifo.shared_on = to.reaches(from).then_some(from).or(from.reaches(to).then_some(to));
            }
            if let Some((tile, line)) = declared.delegate {
                if declared.needs_dma
                    || fifo.consumers.len() != 1
                    || !fifo.ends().all(|(end, _)| end.tile.reaches(tile))
                {
                    let message = format!(
                        "`{}` cannot lie on {tile}: it needs a DMA, or has an end that does not reach there",
                        fifo.name
                    );
                    faults.push(Fault::limit(line, message));
                }
                fifo.shared_on = Some(tile);
            }
            if fifo.shared_on.is_some() {
                continue;
            }
            let pads = fifo.producer.pattern.as_ref().is_some_and(|pattern| !pattern.padding.is_empty());
            if !declared.of.bytes().is_multiple_of(WORD) && !pads {
                let message = format!(
                    "an object of `{}` has {} bytes, and a DMA moves whole words of {WORD}",
                    fifo.name,
                    declared.of.bytes()
                );
                let elements = declared.of.bytes().next_multiple_of(WORD) / declared.of.element.bytes();
                faults.push(Fault::limit(fifo.line, message).cure(format!("pad it to {elements} elements")));
            }
            let producer = fifo.initial.is_empty().then_some(&mut fifo.producer);
            for end in
                producer.into_iter().chain(&mut fifo.consumers).filter(|end| declared.has_one_depth && end.depth > 0)
            {
                let body = self
                    .design
                    .cores
                    .iter()
                    .filter(|core| core.tile == end.tile)
                    .flat_map(|core| statements(&core.body));
                let acquires = body.filter_map(|statement| match statement.action {
                    Action::Acquire { port, count, .. } if port.fifo == index => Some(count),
                    _ => None,
                });
                end.depth = acquires
                    .max()
                    .filter(|&most| most > 0 && (most, end.depth) != (1, 1))
                    .map_or(end.depth, |most| most + 1);
            }
        }
        faults.into_iter().for_each(|fault| self.add_fault(fault));
    }
}
