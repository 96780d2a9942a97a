//! The operations of `arith`. On constants they are done at once.

use super::cursor::Head;
use super::reader::Reader;
use super::types::{Type, constant};
use super::value::{Value, lane_of};
use crate::aie::array::{Action, Kind, Operand, Operation, Relation, Scalar};
use crate::error::Result;
use crate::num::modes::CoreRounding;

/// The kind, its operands, and whether those and its result are integers. `None` is either.
pub(super) fn meaning(name: &str) -> Option<(Kind, usize, [Option<bool>; 2])> {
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

/// What the vector unit has takes a cycle for each register. The rest is done lane by lane.
fn vector_cycles(operation: Operation, lanes: usize) -> u64 {
    use Kind::*;
    const REGISTER_BYTES: usize = 64;
    let is_scalar = match operation.kind {
        DivS | DivU | CeilDivS | FloorDivS | RemS | RemU | DivF => true,
        MulF => operation.from != Scalar::Bf16,
        _ => false,
    };
    let bytes = lanes * operation.from.bytes().max(operation.to.bytes());
    if is_scalar { operation.cycles() * lanes as u64 } else { bytes.div_ceil(REGISTER_BYTES) as u64 }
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
                let predicate = self.cursor.case("a predicate")?;
                let kind = comparison(name == "cmpf", predicate).ok_or_else(|| self.wrong_value("no predicate"))?;
                self.cursor.expect(",")?;
                (kind, 2, [Some(name == "cmpi"), None])
            }
            _ => meaning(name).ok_or_else(|| self.not_supported(head, ""))?,
        };
        let mut values = vec![self.value()?];
        if count == 2 {
            values.push(self.cursor.expect(",").and_then(|()| self.value())?);
        }
        self.skip_flags()?;
        let source = self.cursor.expect(":").and_then(|()| self.cursor.any_type())?;
        let result = match kind {
            Kind::CompareS(_) | Kind::CompareU(_) | Kind::CompareF(_) => source.with_lane(Scalar::Int(1)),
            _ if count == 1 && kind != Kind::NegF => self.cursor.expect("to").and_then(|()| self.cursor.any_type())?,
            _ => source.clone(),
        };
        let operands = self.operands(head, values, &vec![source.clone(); count])?;
        let fits = |&(from, to): &(Scalar, Scalar)| {
            let has_the_classes = [from, to]
                .iter()
                .zip(classes)
                .all(|(of, is_integer)| is_integer.is_none_or(|wanted| wanted == of.is_integer()));
            has_the_classes && (kind != Kind::Copy || from.bits() == to.bits()) && source.with_lane(to) == result
        };
        let (from, to) = (source.lane().zip(result.lane()).filter(fits))
            .ok_or_else(|| self.error(head, format_args!("it cannot go from {source} to {result}")))?;
        let operands: Vec<_> = operands.into_iter().map(|operand| (source.clone(), operand)).collect();
        self.define_result(head, Operation { kind, from, to }, &operands, result)
    }

    /// Lane by lane, if the result is a vector.
    fn define_result(
        &mut self,
        head: &Head,
        operation: Operation,
        operands: &[(Type, Operand)],
        result: Type,
    ) -> Result<()> {
        let lane = |reader: &mut Self, lane| {
            let operand = |index: usize| {
                operands.get(index).map_or(Operand::Constant(0), |(of, first)| lane_of(of, *first, lane))
            };
            reader.compute(head, operation, std::array::from_fn(operand))
        };
        if let Type::Vector(vector) = &result {
            let cycles = vector_cycles(operation, vector.len());
            return self.define_vector(head, result, cycles, lane);
        }
        let value = lane(self, 0)?;
        self.define(head, vec![Value::Of(result, value)])
    }

    /// They only allow a compiler more.
    pub fn skip_flags(&mut self) -> Result<()> {
        while self.cursor.eat("overflow") || self.cursor.eat("fastmath") {
            self.cursor.skip("<>")?;
        }
        Ok(())
    }

    pub fn compute(&mut self, head: &Head, operation: Operation, operands: [Operand; 3]) -> Result<Operand> {
        use Kind::*;
        if let [Operand::Constant(a), Operand::Constant(b), Operand::Constant(c)] = operands
            && let Some(result) = operation.apply([a, b, c], CoreRounding::TiesEven)
        {
            return Ok(Operand::Constant(result));
        }
        // Peano computes a bf16 as an f32, and has the vector unit narrow that in the core's rounding mode.
        if operation.to == Scalar::Bf16 && matches!(operation.kind, AddF | SubF | MulF | DivF | SToF | UToF | FToF) {
            let is_wide = (operation.kind, operation.from) == (FToF, Scalar::F32);
            let wide = if is_wide {
                operands[0]
            } else {
                self.compute(head, Operation { to: Scalar::F32, ..operation }, operands)?
            };
            let narrow = Operation { kind: CoreRound, from: Scalar::F32, to: Scalar::Bf16 };
            return self.compute(head, narrow, [wide, Operand::Constant(0), Operand::Constant(0)]);
        }
        let to = self.registers(head, 1)?;
        self.emit(head, Action::Compute { to, operation, operands });
        Ok(Operand::Register(to))
    }

    fn literal(&mut self, head: &Head) -> Result<()> {
        let at = self.cursor.at;
        let text = self.cursor.peek();
        if text == "dense" {
            return self.vector_constant(head);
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
        let Value::Of(of_condition, condition) = self.value()? else { return Err(self.wrong_value("not a condition")) };
        let mut choice = || self.cursor.expect(",").and_then(|()| self.value());
        let choices = vec![choice()?, choice()?];
        let stated =
            self.cursor.expect(":").and_then(|()| self.cursor.types())?.pop().unwrap_or(Type::Scalar(Scalar::INDEX));
        if of_condition != Type::Scalar(Scalar::Int(1)) {
            self.agree(head, &of_condition, &stated.with_lane(Scalar::Int(1)))?;
        }
        let choices = self.operands(head, choices, &[stated.clone(), stated.clone()])?;
        let operands = [(of_condition, condition), (stated.clone(), choices[0]), (stated.clone(), choices[1])];
        let lane = if let Type::Vector(vector) = &stated { vector.element } else { Scalar::INDEX };
        self.define_result(head, Operation::on(Kind::Select, lane), &operands, stated)
    }
}
