//! The operations of `scf`, and `affine.for`. In a core they become statements; in the sequence they are carried out.

use super::cursor::Head;
use super::lexer::Class;
use super::reader::Reader;
use super::types::Type;
use super::value::{Value, lane_of};
use crate::aie::array::{Action, Count, Fault, Kind, Operand, Operation, Relation, Scalar, Statement};
use crate::aie::device::Release;
use crate::error::{Result, counted};

/// Registers that regions hand values on in, from the first on.
struct Carried {
    first: usize,
    types: Vec<Type>,
}

impl Carried {
    fn values(&self) -> Vec<Value> {
        let mut next = self.first;
        let value = |of: &Type| {
            next += of.registers();
            Value::Of(of.clone(), Operand::Register(next - of.registers()))
        };
        self.types.iter().map(value).collect()
    }
}

impl<'a> Reader<'a> {
    /// Refuses values that are not of these types.
    pub fn operands(&self, head: &Head, values: Vec<Value>, types: &[Type]) -> Result<Vec<Operand>> {
        if values.len() != types.len() {
            return Err(
                self.error(head, format_args!("it needs {}, but has {}", counted(types.len(), "value"), values.len()))
            );
        }
        let operand = |(value, stated)| match value {
            Value::Of(of, operand) => self.agree(head, &of, stated).map(|()| operand),
            Value::View(_) => Err(self.not_supported(head, " with a part of a buffer")),
            _ => Err(self.error(head, format_args!("it needs {stated}, but has something else"))),
        };
        values.into_iter().zip(types).map(operand).collect()
    }

    fn carried(&mut self, head: &Head, types: Vec<Type>) -> Result<Carried> {
        Ok(Carried { first: self.registers(head, types.iter().map(Type::registers).sum())?, types })
    }

    /// By way of other registers, since the values may be those that they replace.
    fn carry(&mut self, head: &Head, values: Vec<Value>, into: &Carried) -> Result<Vec<Statement>> {
        let operands = self.operands(head, values, &into.types)?;
        let lanes = operands.into_iter().zip(&into.types);
        let operands: Vec<_> =
            lanes.flat_map(|(first, of)| (0..of.registers()).map(move |lane| lane_of(of, first, lane))).collect();
        self.spend_operations(operands.len())?;
        let spare = self.registers(head, operands.len())?;
        let back = (0..operands.len()).map(|index| (into.first + index, Operand::Register(spare + index)));
        let copy = |(to, from)| Action::copy(to, from);
        Ok((spare..).zip(operands).chain(back).map(|pair| Statement { line: head.line, action: copy(pair) }).collect())
    }

    fn yielding(&mut self, head: &Head, arguments: Vec<(&str, Value)>, into: &Carried) -> Result<Vec<Statement>> {
        let (mut body, values) = self.region(arguments, "scf.yield")?;
        body.extend(self.carry(head, values, into)?);
        Ok(body)
    }

    /// `(%name = %value, ...)`, if it is there.
    fn starting_values(&mut self) -> Result<(Vec<&'a str>, Vec<Value>)> {
        let one = |reader: &mut Self| {
            let name = reader.cursor.take(Class::Value, "a name with `%`")?;
            Ok((name, reader.cursor.expect("=").and_then(|()| reader.value())?))
        };
        Ok(if self.cursor.peek() == "(" { self.list("()", one)?.into_iter().unzip() } else { Default::default() })
    }

    fn end_of_loop(&mut self, head: &Head, results: Vec<Value>) -> Result<()> {
        self.cursor.attributes()?.finish(&self.cursor, head.name, "loop_annotation")?;
        self.define(head, results)
    }

    pub fn for_loop(&mut self, head: &Head) -> Result<()> {
        let name = self.cursor.take(Class::Value, "the name of the index")?;
        let from = self.cursor.expect("=").and_then(|()| self.index())?;
        let to = self.cursor.expect("to").and_then(|()| self.index())?;
        let step = if self.cursor.eat("step") { self.index()? } else { Operand::Constant(1) };
        self.cursor.eat("iter_args");
        let (names, mut values) = self.starting_values()?;
        let types = self.cursor.result_types()?;
        let of = Type::Scalar(if self.cursor.eat(":") { self.cursor.scalar_type()? } else { Scalar::INDEX });
        let arguments = |index, values| {
            [(name, Value::Of(of.clone(), index))].into_iter().chain(names.iter().copied().zip(values)).collect()
        };
        if let (None, Operand::Constant(from), Operand::Constant(to), Operand::Constant(step)) =
            (&self.core, from, to, step)
        {
            let step = usize::try_from(step)
                .ok()
                .filter(|&step| step > 0)
                .ok_or_else(|| self.error(head, "its step must be positive"))?;
            let body = self.cursor.skip("{}")?;
            let tasks_before = self.sequence.tasks.len();
            for index in (from..to).step_by(step) {
                self.cursor.at = body;
                values = self.region(arguments(Operand::Constant(index), values), "scf.yield")?.1;
            }
            if self.sequence.tasks.len() > tasks_before {
                let fault = Fault::limit(head.line, "mlir-aie 1.3.1 allows no task inside a loop");
                self.add_rule_of(Release::V1_3, fault.cure("unroll the loop"));
            }
            return self.end_of_loop(head, values);
        }
        let index = self.registers(head, 1)?;
        let carried = self.carried(head, types)?;
        let start = self.carry(head, values, &carried)?;
        let body = self.yielding(head, arguments(Operand::Register(index), carried.values()), &carried)?;
        self.block.extend(start);
        self.emit(head, Action::For(Count { index, from, to, step }, body));
        self.end_of_loop(head, carried.values())
    }

    pub fn branch(&mut self, head: &Head) -> Result<()> {
        let condition = self.integer()?;
        let types = self.cursor.result_types()?;
        if self.core.is_none() {
            let mut results = Vec::new();
            for is_then in [true, false] {
                match is_then || self.cursor.eat("else") {
                    true if is_then == (condition != Operand::Constant(0)) => {
                        results = self.region(Vec::new(), "scf.yield")?.1
                    }
                    true => drop(self.cursor.skip("{}")?),
                    false => {}
                }
            }
            return self.define(head, results);
        }
        let carried = self.carried(head, types)?;
        let then = self.yielding(head, Vec::new(), &carried)?;
        let otherwise = if self.cursor.eat("else") {
            self.yielding(head, Vec::new(), &carried)?
        } else {
            self.carry(head, Vec::new(), &carried)?
        };
        self.emit(head, Action::If { condition, then, otherwise });
        self.define(head, carried.values())
    }

    /// The cases become branches one after another, so that many of them do not nest deeply.
    pub fn switch(&mut self, head: &Head) -> Result<()> {
        let index = self.integer()?;
        let types = self.cursor.result_types()?;
        let carried = self.carried(head, types)?;
        let mut is_taken = Operand::Constant(0);
        let zero = Operand::Constant(0);
        let equals =
            Operation { kind: Kind::CompareS(Relation(Relation::EQUAL)), from: Scalar::INDEX, to: Scalar::Int(1) };
        while self.cursor.eat("case") {
            let case = Operand::Constant(self.cursor.integer()?);
            let condition = self.compute(head, equals, [index, case, zero])?;
            let then = self.yielding(head, Vec::new(), &carried)?;
            self.emit(head, Action::If { condition, then, otherwise: Vec::new() });
            is_taken = self.compute(head, Operation::on(Kind::Or, Scalar::Int(1)), [is_taken, condition, zero])?;
        }
        let otherwise = self.cursor.expect("default").and_then(|()| self.yielding(head, Vec::new(), &carried))?;
        self.emit(head, Action::If { condition: is_taken, then: Vec::new(), otherwise });
        self.define(head, carried.values())
    }

    pub fn while_loop(&mut self, head: &Head) -> Result<()> {
        let (names, values) = self.starting_values()?;
        self.cursor.expect(":")?;
        let types = self.cursor.list("()", |cursor| cursor.any_type())?;
        let result_types = self.cursor.result_types()?;
        let carried = self.carried(head, types)?;
        let results = self.carried(head, result_types)?;
        let tested = self.carried(head, vec![Type::Scalar(Scalar::Int(1))])?;
        let start = self.carry(head, values, &carried)?;
        let (mut before, mut values) =
            self.region(names.into_iter().zip(carried.values()).collect(), "scf.condition")?;
        let handed_on = values.split_off(values.len().min(1));
        before.extend(self.carry(head, values, &tested)?.into_iter().chain(self.carry(head, handed_on, &results)?));
        self.cursor.expect("do")?;
        let after = self.yielding(head, results.values().into_iter().map(|value| ("", value)).collect(), &carried)?;
        self.block.extend(start);
        self.emit(head, Action::While { before, condition: Operand::Register(tested.first), after });
        self.end_of_loop(head, results.values())
    }
}
