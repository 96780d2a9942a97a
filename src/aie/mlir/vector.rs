//! The `vector` dialect and the cascade. A vector is a register for each lane, and an operation is a statement for each.

use super::cursor::{Cursor, Head};
use super::reader::Reader;
use super::types::{Memref, Type};
use super::value::Value;
use crate::aie::array::{Action, Call, Callee, Fault, Kind, Operand, Operation, Relation, Scalar};
use crate::aie::device::{Device, WORD};
use crate::error::Result;

const ZERO: Operand = Operand::Constant(0);

impl Reader<'_> {
    pub fn vector_operation(&mut self, head: &Head) -> Result<()> {
        match head.name {
            "vector.transfer_read" | "vector.load" => self.read_vector(head),
            "vector.transfer_write" | "vector.store" => self.write_vector(head),
            "vector.broadcast" | "vector.splat" => self.broadcast(head),
            "vector.shape_cast" => self.cast_shape(head),
            "vector.extract" => self.extract(head),
            "vector.insert" => self.insert(head),
            "vector.reduction" => self.reduce(head),
            _ => Err(self.not_supported(head, "")),
        }
    }

    /// Makes one instruction of so many `cycles` of all that `lanes` emits.
    pub fn instruction(&mut self, head: &Head, cycles: u64, lanes: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let outer = std::mem::take(&mut self.block);
        lanes(self)?;
        let body = std::mem::replace(&mut self.block, outer);
        self.spend_operations(body.len())?;
        let call = Call {
            name: head.name.into(),
            memories: Vec::new(),
            numbers: Vec::new(),
            cycles: Some(cycles),
            callee: Callee::Inline(body),
        };
        self.emit(head, Action::Call(call));
        Ok(())
    }

    /// Defines the result, whose lanes `lane` gives.
    pub fn define_vector(
        &mut self,
        head: &Head,
        of: Type,
        cycles: u64,
        mut lane: impl FnMut(&mut Self, usize) -> Result<Operand>,
    ) -> Result<()> {
        let first = self.registers(head, of.registers())?;
        self.instruction(head, cycles, |reader| {
            for index in 0..of.registers() {
                let value = lane(reader, index)?;
                reader.emit(head, Action::copy(first + index, value));
            }
            Ok(())
        })?;
        self.define(head, vec![Value::Of(of, Operand::Register(first))])
    }

    /// Its type, and its first register.
    fn vector(&mut self) -> Result<(Memref, usize)> {
        let Value::Of(Type::Vector(of), Operand::Register(first)) = self.value()? else {
            return Err(self.wrong_value("not a vector"));
        };
        Ok((of, first))
    }

    fn stated_vector(&mut self, head: &Head, of: &Memref) -> Result<()> {
        let stated = self.cursor.vector_type()?;
        self.agree(head, &Type::Vector(of.clone()), &Type::Vector(stated))
    }

    pub fn vector_constant(&mut self, head: &Head) -> Result<()> {
        let values = self.cursor.at;
        self.cursor.expect("dense").and_then(|()| self.cursor.skip("<>"))?;
        let of = self.cursor.expect(":").and_then(|()| self.cursor.vector_type())?;
        let end = std::mem::replace(&mut self.cursor.at, values);
        let bytes = self.cursor.dense(&of)?;
        self.cursor.at = end;
        let element = of.element;
        let lanes = bytes
            .chunks(element.bytes())
            .map(|bytes| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | i64::from(byte)));
        let lanes: Vec<_> = lanes.map(|bits| Operand::Constant(element.wrap(bits))).collect();
        self.define_vector(head, Type::Vector(of), 0, |_, lane| Ok(lanes[lane]))
    }

    /// For each of a vector's dimensions, whether the text promises that it stays in the memref.
    fn promised_bounds(&mut self, head: &Head) -> Result<Vec<bool>> {
        let mut attributes = self.cursor.attributes()?;
        let promised = attributes.read(&mut self.cursor, "in_bounds", |cursor| cursor.list("[]", Cursor::boolean))?;
        attributes.finish(&self.cursor, head.name, "alignment nontemporal").map(|()| promised.unwrap_or_default())
    }

    /// The indices of a lane, which lies along the last dimensions of `memref`, and whether they are in it.
    fn lane_indices(
        &mut self,
        head: &Head,
        [memref, vector]: [&Memref; 2],
        start: &[Operand],
        promised: &[bool],
        lane: usize,
    ) -> Result<(Vec<Operand>, Operand)> {
        let outer = memref
            .shape
            .len()
            .checked_sub(vector.shape.len())
            .filter(|_| start.len() == memref.shape.len() && memref.element == vector.element);
        let outer =
            outer.ok_or_else(|| self.error(head, format_args!("its indices or its vector do not fit {memref}")))?;
        let mut indices = start.to_vec();
        let mut is_inside = Operand::Constant(-1);
        let mut rest = lane;
        for (axis, &size) in vector.shape.iter().enumerate().rev() {
            let index = self.add_indices(head, start[outer + axis], Operand::Constant((rest % size) as i64))?;
            indices[outer + axis] = index;
            rest /= size;
            if head.name.contains("transfer") && promised.get(axis) != Some(&true) {
                let below = Operation {
                    kind: Kind::CompareU(Relation(Relation::LESS)),
                    from: Scalar::INDEX,
                    to: Scalar::Int(1),
                };
                let is_below =
                    self.compute(head, below, [index, Operand::Constant(memref.shape[outer + axis] as i64), ZERO])?;
                is_inside =
                    self.compute(head, Operation::on(Kind::And, Scalar::Int(1)), [is_inside, is_below, ZERO])?;
            }
        }
        Ok((indices, is_inside))
    }

    fn emit_if(&mut self, head: &Head, condition: Operand, action: Action) {
        let outer = std::mem::take(&mut self.block);
        self.emit(head, action);
        let then = std::mem::replace(&mut self.block, outer);
        match condition {
            Operand::Constant(0) => {}
            Operand::Constant(_) => self.block.extend(then),
            Operand::Register(_) => self.emit(head, Action::If { condition, then, otherwise: Vec::new() }),
        }
    }

    /// A core moves 32 bytes in a cycle on npu1, and 64 on npu2.
    fn access_cycles(&self, vector: &Memref) -> u64 {
        vector.bytes().div_ceil(8 * WORD * self.design.target.device.stream_words()) as u64
    }

    fn read_vector(&mut self, head: &Head) -> Result<()> {
        let view = self.view()?;
        let start = self.list("[]", Self::integer)?;
        let padding = if self.cursor.eat(",") { self.scalar()?.1 } else { ZERO };
        let promised = self.promised_bounds(head)?;
        self.cursor.expect(":").and_then(|()| self.stated_type(head, &view))?;
        let of = self.cursor.expect(",").and_then(|()| self.cursor.vector_type())?;
        self.define_vector(head, Type::Vector(of.clone()), self.access_cycles(&of), |reader, lane| {
            let (indices, is_inside) = reader.lane_indices(head, [&view.of, &of], &start, &promised, lane)?;
            let place = reader.element(head, &view, &indices)?;
            let to = reader.registers(head, 1)?;
            reader.emit(head, Action::copy(to, padding));
            reader.emit_if(head, is_inside, Action::Load { to, place });
            Ok(Operand::Register(to))
        })
    }

    fn write_vector(&mut self, head: &Head) -> Result<()> {
        let (of, first) = self.vector()?;
        let view = self.cursor.expect(",").and_then(|()| self.view())?;
        let start = self.list("[]", Self::integer)?;
        let promised = self.promised_bounds(head)?;
        self.cursor.expect(":")?;
        if head.name == "vector.store" {
            self.stated_type(head, &view)
                .and_then(|()| self.cursor.expect(","))
                .and_then(|()| self.stated_vector(head, &of))?;
        } else {
            self.stated_vector(head, &of)
                .and_then(|()| self.cursor.expect(","))
                .and_then(|()| self.stated_type(head, &view))?;
        }
        self.instruction(head, self.access_cycles(&of), |reader| {
            for lane in 0..of.len() {
                let (indices, is_inside) = reader.lane_indices(head, [&view.of, &of], &start, &promised, lane)?;
                let place = reader.element(head, &view, &indices)?;
                reader.emit_if(head, is_inside, Action::Store { value: Operand::Register(first + lane), place });
            }
            Ok(())
        })
    }

    fn broadcast(&mut self, head: &Head) -> Result<()> {
        let (element, value) = self.scalar()?;
        self.cursor.expect(":")?;
        if head.name == "vector.broadcast" {
            self.cursor.scalar_type().and_then(|_| self.cursor.expect("to"))?;
        }
        let of = self.cursor.vector_type()?;
        self.agree(head, &element, &of.element)?;
        self.define_vector(head, Type::Vector(of), 1, |_, _| Ok(value))
    }

    fn cast_shape(&mut self, head: &Head) -> Result<()> {
        let (source, first) = self.vector()?;
        self.cursor.expect(":").and_then(|()| self.stated_vector(head, &source))?;
        let of = self.cursor.expect("to").and_then(|()| self.cursor.vector_type())?;
        self.agree(head, &source.element, &of.element).and_then(|()| self.agree(head, &source.len(), &of.len()))?;
        self.define(head, vec![Value::Of(Type::Vector(of), Operand::Register(first))])
    }

    /// The lane at a constant position in brackets.
    fn position(&mut self, head: &Head, of: &Memref) -> Result<usize> {
        let indices = self.list("[]", Self::count)?;
        if indices.len() != of.shape.len() || indices.iter().zip(&of.shape).any(|(index, size)| index >= size) {
            return Err(self.not_supported(head, " for anything but one lane of the vector"));
        }
        Ok(indices.iter().zip(&of.shape).fold(0, |lane, (index, size)| lane * size + index))
    }

    fn extract(&mut self, head: &Head) -> Result<()> {
        let (of, first) = self.vector()?;
        let lane = self.position(head, &of)?;
        self.cursor.expect(":").and_then(|()| self.cursor.scalar_type())?;
        self.cursor.expect("from").and_then(|()| self.stated_vector(head, &of))?;
        self.define_vector(head, Type::Scalar(of.element), 1, |_, _| Ok(Operand::Register(first + lane)))
    }

    fn insert(&mut self, head: &Head) -> Result<()> {
        let (element, value) = self.scalar()?;
        let (of, first) = self.cursor.expect(",").and_then(|()| self.vector())?;
        let replaced = self.position(head, &of)?;
        self.cursor.expect(":").and_then(|()| self.cursor.scalar_type())?;
        self.cursor.expect("into").and_then(|()| self.stated_vector(head, &of))?;
        self.agree(head, &element, &of.element)?;
        self.define_vector(head, Type::Vector(of), 1, |_, lane| {
            Ok(if lane == replaced { value } else { Operand::Register(first + lane) })
        })
    }

    /// It halves the vector again and again, as mlir-aie's lowering does. bf16 is added up in f32.
    fn reduce(&mut self, head: &Head) -> Result<()> {
        let name = self.cursor.expect("<").and_then(|()| self.cursor.case("a kind of reduction"))?;
        let (of, first) = self.cursor.expect("> ,").and_then(|()| self.vector())?;
        let start = self.cursor.eat(",").then(|| self.scalar()).transpose()?;
        self.skip_flags()?;
        self.cursor.expect(":").and_then(|()| self.stated_vector(head, &of))?;
        self.cursor.expect("into").and_then(|()| self.cursor.scalar_type())?;
        let element = of.element;
        let class = if element.is_integer() { "i" } else { "f" };
        let spelt =
            if ["add", "mul", "and", "or", "xor"].contains(&name) { format!("{name}{class}") } else { name.into() };
        let kind = super::arith::meaning(&spelt)
            .filter(|&(_, operands, [is_integer, _])| operands == 2 && is_integer == Some(element.is_integer()));
        let (kind, ..) = kind.ok_or_else(|| self.not_supported(head, &format!(" as `{name}` of {element}")))?;
        let wide = if element == Scalar::Bf16 { Scalar::F32 } else { element };
        let convert = |reader: &mut Self, from, to, value| {
            if from == to {
                Ok(value)
            } else {
                reader.compute(head, Operation { kind: Kind::FToF, from, to }, [value, ZERO, ZERO])
            }
        };
        let halvings = u64::from(of.len().next_power_of_two().ilog2());
        self.define_vector(head, Type::Scalar(element), 1 + 2 * halvings, |reader, _| {
            let mut lanes = (first..first + of.len())
                .map(|lane| convert(reader, element, wide, Operand::Register(lane)))
                .collect::<Result<Vec<_>>>()?;
            while lanes.len() > 1 {
                for (low, high) in lanes.split_off(lanes.len().div_ceil(2)).into_iter().enumerate() {
                    lanes[low] = reader.compute(head, Operation::on(kind, wide), [lanes[low], high, ZERO])?;
                }
            }
            if let Some((stated, start)) = start {
                reader.agree(head, &stated, &element)?;
                let start = convert(reader, element, wide, start)?;
                lanes[0] = reader.compute(head, Operation::on(kind, wide), [lanes[0], start, ZERO])?;
            }
            convert(reader, wide, element, lanes[0])
        })
    }

    pub fn cascade(&mut self, head: &Head) -> Result<()> {
        let puts = head.name == "aie.put_cascade";
        self.cursor.expect("(")?;
        let (of, first) = if puts {
            let (of, first) = self.vector()?;
            self.cursor
                .expect(":")
                .and_then(|()| self.stated_vector(head, &of))
                .and_then(|()| self.cursor.expect(")"))?;
            (of, first)
        } else {
            let of = self.cursor.expect(") :").and_then(|()| self.cursor.vector_type())?;
            let first = self.registers(head, of.len())?;
            self.define(head, vec![Value::Of(Type::Vector(of.clone()), Operand::Register(first))])?;
            (of, first)
        };
        if of.len() * of.element.bits() as usize != 8 * Device::CASCADE_BYTES {
            self.add_fault(Fault::limit(
                head.line,
                format!("a cascade carries 512 bits, and not {}", Type::Vector(of)),
            ));
            return Ok(());
        }
        self.emit(head, Action::Cascade { puts, first, lane_bytes: of.element.bytes() });
        Ok(())
    }
}
