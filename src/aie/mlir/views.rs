//! Memrefs of a core and parts of them, and the elements that those have. Also parts of the host's buffers.

use super::cursor::Head;
use super::lexer::Class;
use super::reader::Reader;
use super::types::{Memref, Type};
use super::value::{Layout, Value, View, dense_strides, is_dense};
use crate::aie::array::{Action, Count, Kind, Local, Memory, Operand, Operation, Place, Scalar};
use crate::error::Result;

/// The lists of `memref.subview`.
struct Slice {
    offsets: Vec<Operand>,
    sizes: Vec<usize>,
    steps: Vec<usize>,
}

impl Reader<'_> {
    pub fn view(&mut self) -> Result<View> {
        match self.value()? {
            Value::Of(Type::Memref(of), memory) => Ok(View { of, memory, layout: None }),
            Value::View(view) => Ok(view),
            _ => Err(self.wrong_value("not a memref of a core")),
        }
    }

    pub fn add_indices(&mut self, head: &Head, a: Operand, b: Operand) -> Result<Operand> {
        match (a, b) {
            (Operand::Constant(0), other) | (other, Operand::Constant(0)) => Ok(other),
            _ => self.compute(head, Operation::on(Kind::AddI, Scalar::INDEX), [a, b, Operand::Constant(0)]),
        }
    }

    fn offset_of(&mut self, head: &Head, layout: &Layout, indices: &[Operand]) -> Result<Operand> {
        let mut offset = layout.offset;
        for (&index, &stride) in indices.iter().zip(&layout.strides) {
            let factors = [index, Operand::Constant(stride as i64), Operand::Constant(0)];
            let distance = if stride == 1 {
                index
            } else {
                self.compute(head, Operation::on(Kind::MulI, Scalar::INDEX), factors)?
            };
            offset = self.add_indices(head, offset, distance)?;
        }
        Ok(offset)
    }

    pub fn element(&mut self, head: &Head, view: &View, indices: &[Operand]) -> Result<Place> {
        if view.of.has_blocks() {
            return Err(self.not_supported(head, " on blocks of BFP16"));
        }
        if indices.len() != view.of.shape.len() {
            return Err(self.error(head, format_args!("it has {} indices for {}", indices.len(), view.of)));
        }
        let indices = match &view.layout {
            None => indices.iter().copied().zip(view.of.shape.iter().copied()).collect(),
            Some(layout) => vec![(self.offset_of(head, layout, indices)?, layout.buffer_len)],
        };
        Ok(Place { memory: view.memory, indices, bytes: view.of.element.bytes() })
    }

    pub fn stated_type(&mut self, head: &Head, view: &View) -> Result<()> {
        let stated = self.cursor.view_type()?;
        self.agree(head, &view.of, &stated)
    }

    pub fn load_or_store(&mut self, head: &Head) -> Result<()> {
        let stored = head
            .name
            .ends_with(".store")
            .then(|| self.scalar().and_then(|value| self.cursor.expect(",").map(|()| value)))
            .transpose()?;
        let view = self.view()?;
        let indices = self.list("[]", Self::index)?;
        self.cursor.attributes()?.finish(&self.cursor, head.name, "alignment nontemporal")?;
        self.cursor.expect(":").and_then(|()| self.stated_type(head, &view))?;
        let place = self.element(head, &view, &indices)?;
        if let Some((of_value, value)) = stored {
            self.emit(head, Action::Store { value, place });
            return self.agree(head, &of_value, &view.of.element);
        }
        let to = self.registers(head, 1)?;
        self.emit(head, Action::Load { to, place });
        self.define(head, vec![Value::Of(Type::Scalar(view.of.element), Operand::Register(to))])
    }

    /// A literal, or the name of an integer.
    pub fn index(&mut self) -> Result<Operand> {
        if self.cursor.is(Class::Value) { self.integer() } else { self.cursor.integer().map(Operand::Constant) }
    }

    /// It counts as a buffer of the tile.
    pub fn allocate(&mut self, head: &Head) -> Result<()> {
        self.cursor.expect("( )")?;
        self.cursor.attributes()?.finish(&self.cursor, head.name, "alignment")?;
        let of =
            self.cursor.expect(":").and_then(|()| self.cursor.memref_type()).and_then(|of| self.small(head, of))?;
        let local = self.design.locals.len();
        let name = format!("the {} of line {}", head.name, head.line);
        let Some(core) = &mut self.core else { return Ok(()) };
        let tile = core.tile;
        let memory = Operand::Constant(core.locals.len() as i64);
        core.locals.push(local);
        self.add_local(Local { name, tile, initial: Memory::unwritten(of.bytes()) });
        self.define(head, vec![Value::Of(Type::Memref(of), memory)])
    }

    pub fn reshape(&mut self, head: &Head) -> Result<()> {
        let view = self.view()?;
        while self.cursor.peek() == "[" || self.cursor.eat("output_shape") {
            self.cursor.skip("[]")?;
        }
        self.cursor.expect(":").and_then(|()| self.stated_type(head, &view))?;
        self.cursor.expect(if head.name == "memref.cast" { "to" } else { "into" })?;
        let of = self.cursor.view_type()?;
        if (of.element, of.len()) != (view.of.element, view.of.len()) {
            return Err(self.error(head, format_args!("{of} does not have the elements of {}", view.of)));
        }
        let mut layout = view.layout();
        if of.shape != view.of.shape {
            if !is_dense(&view.of.shape, &layout.strides) {
                return Err(self.not_supported(head, " on a view with gaps"));
            }
            layout.strides = dense_strides(&of.shape);
        }
        self.define(head, vec![View { of, memory: view.memory, layout: Some(layout) }.into_value()])
    }

    pub fn assume_alignment(&mut self, head: &Head) -> Result<()> {
        let view = self.view()?;
        self.cursor.expect(",").and_then(|()| self.cursor.count())?;
        self.cursor.expect(":").and_then(|()| self.stated_type(head, &view))?;
        self.define(head, vec![view.into_value()])
    }

    /// From the lists of `memref.subview` or `memref.reinterpret_cast` on, with the type of the result.
    fn slice(&mut self, head: &Head, source: &Memref) -> Result<(Slice, Memref)> {
        let is_a_cast = head.name == "memref.reinterpret_cast";
        let keywords = |reader: &mut Self, words| if is_a_cast { reader.cursor.expect(words) } else { Ok(()) };
        let offsets = keywords(self, "to offset :").and_then(|()| self.list("[]", Self::index))?;
        let sizes = keywords(self, ", sizes :").and_then(|()| self.list("[]", Self::count))?;
        let steps = keywords(self, ", strides :").and_then(|()| self.list("[]", Self::count))?;
        let stated = self.cursor.expect(":").and_then(|()| self.cursor.view_type())?;
        self.agree(head, source, &stated)?;
        let of = self.cursor.expect("to").and_then(|()| self.cursor.view_type())?;
        let ranks = if is_a_cast { [1, of.shape.len()] } else { [source.shape.len(); 2] };
        let without_ones = |sizes: &[usize]| Vec::from_iter(sizes.iter().copied().filter(|&size| size != 1));
        if [offsets.len(), sizes.len(), steps.len()] != [ranks[0], ranks[1], ranks[1]]
            || without_ones(&sizes) != without_ones(&of.shape)
            || of.element != source.element
        {
            return Err(self.error(head, format_args!("its lists do not lead from {source} to {of}")));
        }
        Ok((Slice { offsets, sizes, steps }, of))
    }

    /// `memref.subview` or `memref.reinterpret_cast` in a core.
    pub fn part(&mut self, head: &Head) -> Result<()> {
        let view = self.view()?;
        let (Slice { offsets, sizes, steps }, of) = self.slice(head, &view.of)?;
        let mut layout = view.layout();
        if head.name == "memref.reinterpret_cast" {
            layout = Layout { offset: offsets[0], strides: steps, ..layout };
        } else {
            layout.offset = self.offset_of(head, &layout, &offsets)?;
            // The result may lack dimensions of size 1, whose strides do not matter.
            let strides = layout.strides.iter().zip(steps).map(|(stride, step)| stride.saturating_mul(step));
            let mut strides = strides.zip(sizes).filter(|&(_, size)| size != 1).map(|(stride, _)| stride);
            layout.strides =
                of.shape.iter().map(|&size| if size == 1 { 1 } else { strides.next().unwrap_or(1) }).collect();
        }
        self.define(head, vec![View { of, memory: view.memory, layout: Some(layout) }.into_value()])
    }

    /// The same in the sequence. As in mlir-aie, a cast keeps the start of the view that it is given.
    pub fn view_of_an_argument(&mut self, head: &Head) -> Result<()> {
        let Value::Argument { buffer, first_byte, of: source } = self.value()? else {
            return Err(self.wrong_value("not a buffer of the host"));
        };
        let (Slice { offsets, sizes, steps }, of) = self.slice(head, &source)?;
        let mut layout = View { of: source, memory: Operand::Constant(0), layout: None }.layout();
        let start = self.offset_of(head, &layout, &offsets)?;
        let is_a_cast = head.name == "memref.reinterpret_cast";
        layout.strides = if is_a_cast {
            steps
        } else {
            layout.strides.iter().zip(steps).map(|(stride, step)| stride.saturating_mul(step)).collect()
        };
        match start {
            Operand::Constant(start @ 0..) if is_dense(&sizes, &layout.strides) && (start == 0 || !is_a_cast) => {
                let first_byte = first_byte.saturating_add((start as usize).saturating_mul(of.element.bytes()));
                self.define(head, vec![Value::Argument { buffer, first_byte, of }])
            }
            _ => Err(self.not_supported(head, " with gaps, or as a cast with an offset")),
        }
    }

    /// Element by element, in loops.
    pub fn copy_memref(&mut self, head: &Head) -> Result<()> {
        let from = self.view()?;
        let to = self.cursor.expect(",").and_then(|()| self.view())?;
        self.cursor.expect(":").and_then(|()| self.stated_type(head, &from))?;
        self.cursor.expect("to").and_then(|()| self.stated_type(head, &to))?;
        self.agree(head, &from.of, &to.of)?;
        let axes = from.of.shape.len();
        if axes > Self::MOST_NESTING {
            return Err(self.not_supported(head, " on so many dimensions"));
        }
        let first = self.registers(head, axes + 1)?;
        let indices: Vec<_> = (first..first + axes).map(Operand::Register).collect();
        let outer = std::mem::take(&mut self.block);
        let place = self.element(head, &from, &indices)?;
        self.emit(head, Action::Load { to: first + axes, place });
        let place = self.element(head, &to, &indices)?;
        self.emit(head, Action::Store { value: Operand::Register(first + axes), place });
        for (axis, &size) in from.of.shape.iter().enumerate().rev() {
            let body = std::mem::take(&mut self.block);
            self.emit(head, Action::For(Count::up_to(first + axis, size as i64), body));
        }
        let loops = std::mem::replace(&mut self.block, outer);
        self.block.extend(loops);
        Ok(())
    }
}
