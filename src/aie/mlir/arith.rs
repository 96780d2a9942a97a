//! The operations of `arith`. On constants they are done at once.

use super::cursor::Head;
use super::lexer::Class;
use super::reader::{Reader, Value};
use super::types::{Type, constant};
use crate::aie::array::{Action, Kind, Operand, Operation, Relation, Scalar};
use crate::error::Result;
use crate::num::modes::CoreRounding;

/// The kind, its operands, and whether those and its result are integers. `None` is either.
fn meaning(name: &str) -> Option<(Kind, usize, [Option<bool>; 2])> {
    use Kind::*;
    let [integers, floats] =
        [true, false].map(|is_integer| move |kind, operands| (kind, operands, [Some(is_integer); 2]));
    Some(match name {
        "addi" => integers(AddI, 2),
        "subi" => integers(SubI, 2),
        "muli" => integers(MulI, 2),
        "divsi" => integers(DivS, 2),
        "divui" => integers(DivU, 2),
        "ceildivsi" => integers(CeilDivS, 2),
        "floordivsi" => integers(FloorDivS, 2),
        "remsi" => integers(RemS, 2),
        "remui" => integers(RemU, 2),
        "andi" => integers(And, 2),
        "ori" => integers(Or, 2),
        "xori" => integers(Xor, 2),
        "shli" => integers(Shl, 2),
        "shrsi" => integers(ShrS, 2),
        "shrui" => integers(ShrU, 2),
        "minsi" => integers(MinS, 2),
        "minui" => integers(MinU, 2),
        "maxsi" => integers(MaxS, 2),
        "maxui" => integers(MaxU, 2),
        "addf" => floats(AddF, 2),
        "subf" => floats(SubF, 2),
        "mulf" => floats(MulF, 2),
        "divf" => floats(DivF, 2),
        "negf" => floats(NegF, 1),
        "minimumf" => floats(MinimumF, 2),
        "maximumf" => floats(MaximumF, 2),
        "minnumf" => floats(MinF, 2),
        "maxnumf" => floats(MaxF, 2),
        "extsi" | "trunci" | "index_cast" | "casts" => integers(ResizeS, 1),
        "extui" | "index_castui" | "castu" => integers(ResizeU, 1),
        "extf" | "truncf" => floats(FToF, 1),
        "sitofp" => (SToF, 1, [Some(true), Some(false)]),
        "uitofp" => (UToF, 1, [Some(true), Some(false)]),
        "fptosi" => (FToS, 1, [Some(false), Some(true)]),
        "fptoui" => (FToU, 1, [Some(false), Some(true)]),
        "bitcast" => (Copy, 1, [None; 2]),
        _ => return None,
    })
}

fn comparison(of_floats: bool, predicate: &str) -> Option<Kind> {
    let less = Relation::LESS;
    let equal = Relation::EQUAL;
    let greater = Relation::GREATER;
    let unordered = Relation::UNORDERED;
    let orders = [
        ("eq", equal),
        ("ne", less | greater),
        ("lt", less),
        ("le", less | equal),
        ("gt", greater),
        ("ge", greater | equal),
    ];
    let (prefix, order) = orders
        .into_iter()
        .find_map(|(name, order)| Some((predicate.strip_suffix(name)?, order)))
        .unwrap_or((predicate, 0));
    Some(match (of_floats, prefix, order) {
        (false, "" | "s", 1..) => Kind::CompareS(Relation(order)),
        (false, "u", 1..) => Kind::CompareU(Relation(order)),
        (true, "o", 1..) | (true, "false", 0) => Kind::CompareF(Relation(order)),
        (true, "u", 1..) | (true, "uno", 0) => Kind::CompareF(Relation(order | unordered)),
        (true, "ord", 0) => Kind::CompareF(Relation(less | equal | greater)),
        _ => return None,
    })
}

impl Reader<'_> {
    pub fn arith(&mut self, head: &Head) -> Result<()> {
        let name = head.name.split_once('.').map_or("", |(_, name)| name);
        let (kind, count, classes) = match name {
            "constant" => return self.literal(head),
            "select" => return self.select(head),
            "cmpi" | "cmpf" => {
                let predicate = self
                    .cursor
                    .take(if self.cursor.is(Class::Text) { Class::Text } else { Class::Word }, "a predicate")?;
                let kind = comparison(name == "cmpf", predicate.trim_matches('"'))
                    .ok_or_else(|| self.wrong_value("no predicate"))?;
                self.cursor.expect(",")?;
                (kind, 2, [Some(name == "cmpi"), None])
            }
            _ => meaning(name).ok_or_else(|| self.not_supported(head, ""))?,
        };
        let mut operands = vec![self.scalar()?];
        if count == 2 {
            operands.push(self.cursor.expect(",").and_then(|()| self.scalar())?);
        }
        // These flags only allow a compiler more.
        while self.cursor.eat("overflow") || self.cursor.eat("fastmath") {
            self.cursor.skip("<>")?;
        }
        let from = self.cursor.expect(":").and_then(|()| self.cursor.scalar_type())?;
        let to = match kind {
            Kind::CompareS(_) | Kind::CompareU(_) | Kind::CompareF(_) => Scalar::Int(1),
            _ if count == 1 && kind != Kind::NegF => {
                self.cursor.expect("to").and_then(|()| self.cursor.scalar_type())?
            }
            _ => from,
        };
        operands.iter().try_for_each(|(of, _)| self.agree(head, of, &from))?;
        let is_misused = [from, to]
            .iter()
            .zip(classes)
            .any(|(of, is_integer)| is_integer.is_some_and(|wanted| wanted != of.is_integer()));
        if is_misused || (kind == Kind::Copy && from.bits() != to.bits()) {
            return Err(self.error(head, format_args!("it cannot go from {from} to {to}")));
        }
        let operands =
            std::array::from_fn(|index| operands.get(index).map_or(Operand::Constant(0), |&(_, operand)| operand));
        let result = self.compute(head, Operation { kind, from, to }, operands)?;
        self.define(head, vec![Value::Of(Type::Scalar(to), result)])
    }

    pub fn compute(&mut self, head: &Head, operation: Operation, operands: [Operand; 3]) -> Result<Operand> {
        if let [Operand::Constant(a), Operand::Constant(b), Operand::Constant(c)] = operands
            && let Some(result) = operation.apply([a, b, c], CoreRounding::TiesEven)
        {
            return Ok(Operand::Constant(result));
        }
        let to = self.registers(head, 1)?;
        self.emit(head, Action::Compute { to, operation, operands });
        Ok(Operand::Register(to))
    }

    fn literal(&mut self, head: &Head) -> Result<()> {
        let at = self.cursor.at;
        let text = self.cursor.peek();
        if text == "dense" {
            return Err(self.not_supported(head, " for a vector"));
        }
        self.cursor.at += 1;
        let implied = if head.name == "index.constant" {
            Some(Scalar::INDEX)
        } else {
            ["true", "false"].contains(&text).then_some(Scalar::Int(1))
        };
        let of = match implied {
            Some(of) if self.cursor.peek() != ":" => of,
            _ => self.cursor.expect(":").and_then(|()| self.cursor.scalar_type())?,
        };
        let value =
            constant(text, of).ok_or_else(|| self.cursor.error_at(at, format_args!("this is no value of {of}")))?;
        self.define(head, vec![Value::Of(Type::Scalar(of), Operand::Constant(value))])
    }

    fn select(&mut self, head: &Head) -> Result<()> {
        let condition = self.integer()?;
        let mut choice = || self.cursor.expect(",").and_then(|()| self.value());
        let choices = vec![choice()?, choice()?];
        let stated = self.cursor.expect(":").and_then(|()| self.cursor.any_type())?;
        let choices = self.operands(head, choices, &[stated.clone(), stated.clone()])?;
        let result =
            self.compute(head, Operation::on(Kind::Select, Scalar::INDEX), [condition, choices[0], choices[1]])?;
        self.define(head, vec![Value::Of(stated, result)])
    }
}
