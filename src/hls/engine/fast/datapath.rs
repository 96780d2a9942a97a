//! Compiling a datapath, one group after another.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use super::compiler::{Compiler, Value};
use super::instruction::Stepped;
use super::interval::Interval;
use super::lane::Lane;
use super::narrowing::Narrowing;
use super::row_op::{Operand, RowOp};
use crate::hls::kernel::{Datapath, Op};
use crate::num::Fixed;

/// The outputs, unless some step is too wide for 64-bit lanes.
pub(super) fn compile(compiler: &mut Compiler, datapath: &Datapath, inputs: &[Value]) -> Option<Vec<Value>> {
    let nodes = &datapath.nodes;
    let mut last_use = vec![0; nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        node.op.operands().into_iter().for_each(|operand| last_use[operand] = index);
    }
    datapath.outputs.iter().for_each(|&output| last_use[output] = usize::MAX);
    let mut tables = Tables::default();

    let mut outputs = Vec::new();
    for (group, elements) in inputs.chunks(datapath.inputs).enumerate() {
        let mut scope = Scope { compiler, datapath, tables: &mut tables, values: Vec::new(), unraised: None };
        for (index, node) in nodes.iter().enumerate() {
            let value = match &node.op {
                Op::Input(element) => elements[*element].clone(),
                Op::Constant(each) => Value::constant(each[group % each.len()]),
                _ => (scope.without_a_step(index))
                    .or_else(|| (last_use[index] == index + 1).then(|| scope.left_to_the_cast(index)).flatten())
                    .or_else(|| scope.has_short_operands(index).then(|| scope.step::<i16>(index)).flatten())
                    .or_else(|| scope.step::<i32>(index))
                    .or_else(|| scope.step::<i64>(index))?,
            };
            scope.values.push(value);
            for operand in node.op.operands().into_iter().filter(|&operand| last_use[operand] == index) {
                scope.values[operand] = Value::constant(0);
            }
        }
        outputs.extend(datapath.outputs.iter().map(|&node| scope.values[node].clone()));
    }
    Some(outputs)
}

/// Lookup tables by their address and a lane's size, so that the steps which read one share it.
#[derive(Default)]
struct Tables(HashMap<(*const i128, u32), Box<dyn Any>>);

impl Tables {
    /// With the bounds of its entries, if they fit.
    fn in_lanes<T: Lane>(&mut self, table: &[i128]) -> Option<(Arc<[T]>, Interval)> {
        let converted = self.0.entry((table.as_ptr(), T::SIZE)).or_insert_with(|| {
            let bounds = Interval::spanning(table.iter().copied());
            let lanes = || table.iter().map(|&entry| T::wrapping(entry)).collect::<Arc<[T]>>();
            Box::new(bounds.fits(T::SIZE).then(|| (lanes(), bounds)))
        });
        converted.downcast_ref::<Option<_>>()?.clone()
    }
}

struct Scope<'a> {
    compiler: &'a mut Compiler,
    datapath: &'a Datapath,
    tables: &'a mut Tables,
    values: Vec<Value>,
    /// The last maximum that was left to a cast, and its constant. Its value is still that of its other operand.
    unraised: Option<(usize, i128)>,
}

/// A node, and how far left it is shifted.
type Aligned = (usize, u32);

impl Scope<'_> {
    fn fraction(&self, node: usize) -> i32 {
        self.datapath.nodes[node].shape.fraction
    }

    fn align(&self, a: usize, b: usize) -> [Aligned; 2] {
        let fraction = self.fraction(a).max(self.fraction(b));
        [a, b].map(|node| (node, (fraction - self.fraction(node)) as u32))
    }

    fn bounds(&self, (node, shift): Aligned) -> Interval {
        self.values[node].bounds.shifted_left(shift)
    }

    /// Narrowing a row would cost more than a step in 16-bit lanes saves.
    fn has_short_operands(&self, index: usize) -> bool {
        self.datapath.nodes[index].op.operands().into_iter().all(|operand| self.values[operand].is_short())
    }

    /// The value of a node that needs no work at run time.
    fn without_a_step(&self, index: usize) -> Option<Value> {
        let unchanged = |(node, shift): Aligned| (shift == 0).then(|| self.values[node].clone());
        match self.datapath.nodes[index].op {
            Op::Cast(from, cast) => match self.values[from].as_constant() {
                Some(raw) => Some(Value::constant(cast.apply(&Fixed::new(raw, self.fraction(from))))),
                None => {
                    let fits = self.values[from].bounds.within(Interval::of(cast.target));
                    (fits && self.fraction(from) == cast.target.fraction()).then(|| self.values[from].clone())
                }
            },
            // It only moves the binary point.
            Op::Mul(a, b) if self.values[b].as_constant() == Some(1) => unchanged((a, 0)),
            ref op @ (Op::Min(a, b) | Op::Max(a, b)) => {
                let [a, b] = self.align(a, b);
                let (smaller, larger) = if self.bounds(a).high <= self.bounds(b).low { (a, b) } else { (b, a) };
                let apart = self.bounds(smaller).high <= self.bounds(larger).low;
                let chosen = if matches!(op, Op::Min(..)) { smaller } else { larger };
                if apart { unchanged(chosen) } else { None }
            }
            _ => None,
        }
    }

    /// The maximum with a constant that only the next node reads, if that is a cast which takes a step anyway.
    fn left_to_the_cast(&mut self, index: usize) -> Option<Value> {
        let (&Op::Max(a, b), &Op::Cast(_, cast)) = (&self.datapath.nodes[index].op, &self.datapath.nodes[index + 1].op)
        else {
            return None;
        };
        let [(a, 0), b] = self.align(a, b) else { return None };
        let is_with_a_constant = self.values[a].as_constant().is_none() && self.values[b.0].as_constant().is_some();
        if !is_with_a_constant || self.fraction(index) == cast.target.fraction() {
            return None;
        }
        self.unraised = Some((index, self.bounds(b).low));
        Some(self.values[a].clone())
    }

    fn operands<T: Lane, const N: usize>(&mut self, nodes: [Aligned; N]) -> Option<[Operand<T>; N]> {
        if !nodes.iter().all(|&node| self.bounds(node).fits(T::SIZE)) {
            return None;
        }
        Some(nodes.map(|(node, shift)| self.compiler.operand(&mut self.values[node], shift)))
    }

    fn binary<T: Lane>(
        &mut self,
        [a, b]: [Aligned; 2],
        bounds: impl Fn(Interval, Interval) -> Interval,
        step: fn([Operand<T>; 2]) -> RowOp<T>,
    ) -> Option<(RowOp<T>, Interval)> {
        let bounds = Some(bounds(self.bounds(a), self.bounds(b))).filter(|bounds| bounds.fits(T::SIZE))?;
        Some((step(self.operands([a, b])?), bounds))
    }

    fn step<T: Stepped>(&mut self, index: usize) -> Option<Value> {
        let (step, bounds) = match self.datapath.nodes[index].op {
            Op::Input(_) | Op::Constant(_) => return None,
            Op::Add(a, b) => self.binary::<T>(self.align(a, b), Interval::plus, RowOp::Add)?,
            Op::Sub(a, b) => self.binary(self.align(a, b), Interval::minus, RowOp::Sub)?,
            Op::Mul(a, b) => self.binary([(a, 0), (b, 0)], Interval::times, RowOp::Mul)?,
            Op::Min(a, b) => self.binary(self.align(a, b), |a, b| a.rising(b, i128::min), RowOp::Min)?,
            Op::Max(a, b) => self.binary(self.align(a, b), |a, b| a.rising(b, i128::max), RowOp::Max)?,
            Op::Greater { left, right, then, otherwise } => {
                let [left, right] = self.align(left, right);
                let [then, otherwise] = self.align(then, otherwise);
                let bounds = self.bounds(then).union(self.bounds(otherwise));
                (RowOp::Greater(Box::new(self.operands([left, right, then, otherwise])?)), bounds)
            }
            Op::Cast(from, cast) => {
                if cast.negative_is_minus_one {
                    return None;
                }
                let excess = self.fraction(from) - cast.target.fraction();
                let from = (from, (-excess).max(0) as u32);
                let least = self
                    .unraised
                    .filter(|&(node, _)| node == from.0)
                    .map(|(_, raw)| Interval::point(raw).shifted_left(from.1));
                let values = least.map_or(self.bounds(from), |least| self.bounds(from).rising(least, i128::max));
                let (narrowing, bounds) = Narrowing::new(values, excess.max(0) as u32, cast.target)?;
                let [operand] = self.operands([from])?;
                (RowOp::Cast(operand, T::wrapping(values.low), Box::new(narrowing)), bounds)
            }
            Op::Lookup(position, ref table) => {
                if !self.values[position].bounds.fits(T::SIZE) {
                    return None;
                }
                let (table, bounds) = self.tables.in_lanes(table)?;
                (RowOp::Lookup(self.compiler.row::<T>(&mut self.values[position]), table), bounds)
            }
        };
        Some(self.compiler.emit(step, bounds))
    }
}
