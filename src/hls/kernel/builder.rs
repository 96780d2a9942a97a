//! Writing a datapath as one would write the C++ expression.

use std::cell::{Cell, RefCell};
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::Arc;

use super::weights::Constants;
use super::{Datapath, Node, Op};
use crate::error::{Error, Result};
use crate::num::{Cast, Format, Overflow, Rounding, Shape};

#[derive(Default)]
pub(crate) struct Builder {
    nodes: RefCell<Vec<Node>>,
    compares_unsigned: Cell<bool>,
}

/// An expression of a datapath under construction.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    builder: &'a Builder,
    node: usize,
    pub shape: Shape,
}

/// The entries of a lookup table.
pub(crate) struct Rom {
    pub format: Format,
    pub entries: Arc<[i128]>,
}

impl Builder {
    fn push(&self, op: Op, shape: Shape) -> Value<'_> {
        let mut nodes = self.nodes.borrow_mut();
        nodes.push(Node { op, shape });
        Value { builder: self, node: nodes.len() - 1, shape }
    }

    pub fn input(&self, element: usize, format: Format) -> Value<'_> {
        self.push(Op::Input(element), format.into())
    }

    /// One raw value for each group.
    pub fn raw(&self, each: Vec<i128>, shape: Shape) -> Value<'_> {
        self.push(Op::Constant(each), shape)
    }

    pub fn constants(&self, constants: &Constants) -> Value<'_> {
        self.raw(constants.raw.clone(), constants.format.into())
    }

    pub fn int(&self, value: i64) -> Value<'_> {
        self.raw(vec![value.into()], Shape::INT)
    }

    /// `real` assigned to a variable of the given type.
    pub fn assigned(&self, real: f64, format: Format) -> Value<'_> {
        self.raw(vec![format.quantize_f64(real).unwrap_or_default()], format.into())
    }

    /// Ends the datapath. Each output must already have the type `result`.
    pub fn finish(&self, outputs: &[Value], result: Format) -> Result<Datapath> {
        if self.compares_unsigned.get() {
            return Err(Error::new(
                "a signed value is compared with an unsigned one of 32 bits or more, which is not supported: \
                 the C simulation would take negative values for large ones",
            ));
        }
        debug_assert!(outputs.iter().all(|output| output.shape.fraction == result.fraction()));
        Ok(self.finish_exact(outputs, result))
    }

    /// The same for outputs that are yet to be converted to `result`.
    pub fn finish_exact(&self, outputs: &[Value], result: Format) -> Datapath {
        let nodes = self.nodes.take();
        let inputs = nodes.iter().filter(|node| matches!(node.op, Op::Input(_))).count();
        Datapath { nodes, inputs, outputs: outputs.iter().map(|value| value.node).collect(), result }
    }
}

impl<'a> Value<'a> {
    /// Assigns it to a variable of the given type.
    pub fn to(self, format: Format) -> Self {
        self.builder.push(Op::Cast(self.node, Cast::new(self.shape, format)), format.into())
    }

    /// `self += term` on a variable of the type `accumulator`. An `ap_int` truncates the term first.
    pub fn plus(self, term: Self, accumulator: Format) -> Self {
        let term = if accumulator.is_ap_int() { term.to(accumulator) } else { term };
        (self + term).to(accumulator)
    }

    /// The same value, where C++ gives the expression another type than its parts suggest.
    pub fn typed(self, shape: Shape) -> Self {
        Self { shape: Shape { fraction: self.shape.fraction, ..shape }, ..self }
    }

    /// The same bits, with the binary point so many places further right.
    pub fn shifted(self, bits: i32) -> Self {
        self * self.builder.raw(vec![1], Shape { signed: false, integer: bits + 1, fraction: -bits })
    }

    pub fn min(self, other: Self) -> Self {
        self.builder.push(Op::Min(self.node, other.node), self.shape.union(other.shape))
    }

    pub fn max(self, other: Self) -> Self {
        self.builder.push(Op::Max(self.node, other.node), self.shape.union(other.shape))
    }

    /// `self > other ? then : otherwise`
    pub fn if_above(self, other: Self, then: Self, otherwise: Self) -> Self {
        if self.shape.compares_unsigned(other.shape) && (self.may_be_negative() || other.may_be_negative()) {
            self.builder.compares_unsigned.set(true);
        }
        let op = Op::Greater { left: self.node, right: other.node, then: then.node, otherwise: otherwise.node };
        self.builder.push(op, then.shape.union(otherwise.shape))
    }

    /// `self >= other ? then : otherwise`
    pub fn if_at_least(self, other: Self, then: Self, otherwise: Self) -> Self {
        other.if_above(self, otherwise, then)
    }

    fn may_be_negative(self) -> bool {
        match &self.builder.nodes.borrow()[self.node].op {
            Op::Constant(each) => each.iter().any(|&raw| raw < 0),
            _ => self.shape.signed,
        }
    }

    /// `self / divisor` as the headers have it, with one raw divisor of so many fraction bits for each
    /// group. It is a product with a reciprocal that is rounded up, and so precise that truncating
    /// toward zero gives the quotient of every value.
    pub fn divided(self, divisors: &[i128], fraction: i32) -> Result<Self> {
        let largest = divisors.iter().map(|divisor| divisor.unsigned_abs()).max().unwrap_or(1);
        let bits = self.shape.width() + fraction.max(0) + (u128::BITS - largest.leading_zeros()) as i32;
        if divisors.contains(&0) || bits > 126 {
            return Err(Error::new("it divides by zero, or in types too wide to be supported"));
        }
        let reciprocal = |divisor: &i128| divisor.signum() * (1u128 << bits).div_ceil(divisor.unsigned_abs()) as i128;
        let spare = divisors.iter().map(|divisor| reciprocal(divisor).trailing_zeros()).min().unwrap_or(0);
        let shape = Shape { fraction: bits - spare as i32 - fraction, ..Shape::INT };
        let product =
            self * self.builder.raw(divisors.iter().map(|divisor| reciprocal(divisor) >> spare).collect(), shape);
        let integer = self.shape.integer + fraction + 1;
        let quotient = Format::fixed((integer + self.shape.fraction + (-fraction).max(0)) as u32, integer)?;
        Ok(product.to(quotient.with_modes(Rounding::TrnZero, Overflow::Wrap, 0)?))
    }

    /// The entry that its raw value indexes.
    pub fn look_up(self, rom: &Rom) -> Self {
        self.builder.push(Op::Lookup(self.node, rom.entries.clone()), rom.format.into())
    }

    pub fn builder(self) -> &'a Builder {
        self.builder
    }
}

/// Combines values as hls4ml's `reduce` does: the left part is the largest power of two below all.
pub(crate) fn tree<'a>(values: &[Value<'a>], combine: &impl Fn(Value<'a>, Value<'a>) -> Value<'a>) -> Value<'a> {
    if let [only] = values {
        return *only;
    }
    let (left, right) = values.split_at(1 << (values.len() - 1).ilog2());
    combine(tree(left, combine), tree(right, combine))
}

/// Whether terms of this shape give the same sum in any order. Synthesis then balances the sum.
pub(crate) fn is_order_free(term: Shape, accumulator: Format) -> bool {
    accumulator.is_modular() && term.fraction <= accumulator.fraction()
}

/// `sum += value` for each value, from zero.
pub(crate) fn sum<'a>(values: &[Value<'a>], accumulator: Format) -> Value<'a> {
    if is_order_free(values[0].shape, accumulator) {
        let terms: Vec<_> = values.iter().map(|value| value.to(accumulator)).collect();
        return tree(&terms, &|left, right| (left + right).to(accumulator));
    }
    let zero = values[0].builder.assigned(0.0, accumulator);
    values.iter().fold(zero, |sum, &term| sum.plus(term, accumulator))
}

impl Datapath {
    /// Assigns each value to a variable of the type `result`.
    pub fn conversion(input: Format, result: Format) -> Result<Self> {
        let b = Builder::default();
        b.finish(&[b.input(0, input).to(result)], result)
    }
}

impl Neg for Value<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        (self.builder.raw(vec![0], self.shape) - self).typed(self.shape.negation())
    }
}

macro_rules! exact_operator {
    ($trait:ident, $method:ident, $shape:ident) => {
        impl $trait for Value<'_> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                self.builder.push(Op::$trait(self.node, other.node), self.shape.$shape(other.shape))
            }
        }
    };
}

exact_operator!(Add, add, sum);
exact_operator!(Sub, sub, difference);
exact_operator!(Mul, mul, product);
