//! Compiling a datapath, one group after another.

use std::any::Any;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::compiler::{Compiler, Value};
use super::instruction::Stepped;
use super::interval::Interval;
use super::lane::Lane;
use super::linear::{self, Form, Terms};
use super::narrowing::Narrowing;
use super::row_op::{Operand, RowOp};
use crate::hls::kernel::{Datapath, Op};
use crate::num::{Cast, Fixed};

/// The outputs, unless some step is too wide for any lane.
pub(super) fn compile(compiler: &mut Compiler, datapath: &Datapath, inputs: &[Value]) -> Option<Vec<Value>> {
    let nodes = &datapath.nodes;
    let mut readers = vec![0; nodes.len()];
    let operands = nodes.iter().flat_map(|node| node.op.operands());
    operands.chain(datapath.outputs.iter().copied()).for_each(|operand| readers[operand] += 1);
    let is_linear = linear::pays_for(datapath);
    let mut tables = Tables::default();

    let mut outputs = Vec::new();
    for (group, elements) in inputs.chunks(datapath.inputs).enumerate() {
        let mut scope = Scope {
            compiler,
            datapath,
            group,
            elements,
            tables: &mut tables,
            values: vec![Value::constant(0); nodes.len()],
            fractions: vec![0; nodes.len()],
            readers: readers.clone(),
            unraised: None,
        };
        let rest = if is_linear { scope.sum_up()? } else { (0..nodes.len()).collect() };
        rest.into_iter().try_for_each(|index| scope.compute(index))?;
        for &output in &datapath.outputs {
            outputs.push(scope.as_declared(output)?);
        }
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
    group: usize,
    elements: &'a [Value],
    tables: &'a mut Tables,
    values: Vec<Value>,
    /// The fraction bits of each value. They leave out low bits that are always zero, so that a shift takes no step.
    fractions: Vec<i32>,
    /// For each node, the nodes and outputs that have yet to read it.
    readers: Vec<usize>,
    /// The last maximum that was left to its reader, and its constant. Its value is still that of its other operand.
    unraised: Option<(usize, i128)>,
}

/// A node, and how far left it is shifted.
type Aligned = (usize, u32);

impl Scope<'_> {
    fn fraction(&self, node: usize) -> i32 {
        self.fractions[node]
    }

    /// Those of a node's value if a step computes it.
    fn fraction_of_step(&self, index: usize) -> i32 {
        let node = &self.datapath.nodes[index];
        match node.op {
            Op::Add(a, b)
            | Op::Sub(a, b)
            | Op::Min(a, b)
            | Op::Max(a, b)
            | Op::Greater { then: a, otherwise: b, .. } => self.fraction(a).max(self.fraction(b)),
            Op::Mul(a, b) => self.fraction(a) + self.fraction(b),
            Op::Input(_) | Op::Constant(_) | Op::Cast(..) | Op::Lookup(..) => node.shape.fraction,
        }
    }

    /// Frees the rows of the operands that nothing else reads.
    fn release_operands(&mut self, index: usize) {
        for operand in self.datapath.nodes[index].op.operands() {
            self.readers[operand] -= 1;
            if self.readers[operand] == 0 {
                self.values[operand] = Value::constant(0);
            }
        }
    }

    fn compute(&mut self, index: usize) -> Option<()> {
        self.fractions[index] = self.fraction_of_step(index);
        let (value, fraction) = match self.without_a_step(index) {
            Some(known) => known,
            None => {
                let value = (self.left_to_its_reader(index))
                    .or_else(|| self.wrapped_by_the_lane(index))
                    .or_else(|| self.has_short_operands(index).then(|| self.step::<i16>(index)).flatten())
                    .or_else(|| self.step::<i32>(index))
                    .or_else(|| self.step::<i64>(index))
                    .or_else(|| self.step::<i128>(index))?;
                (value, self.fraction(index))
            }
        };
        self.values[index] = value;
        self.fractions[index] = fraction;
        self.release_operands(index);
        Some(())
    }

    /// A node's value with all the fraction bits of its shape.
    fn as_declared(&mut self, node: usize) -> Option<Value> {
        let aligned = (node, (self.datapath.nodes[node].shape.fraction - self.fraction(node)) as u32);
        if aligned.1 == 0 {
            return Some(self.values[node].clone());
        }
        (self.values[node].is_short().then(|| self.shifted::<i16>(aligned)).flatten())
            .or_else(|| self.shifted::<i32>(aligned))
            .or_else(|| self.shifted::<i64>(aligned))
            .or_else(|| self.shifted::<i128>(aligned))
    }

    fn shifted<T: Stepped>(&mut self, node: Aligned) -> Option<Value> {
        let bounds = self.bounds(node);
        match self.operands::<T, 1>([node])? {
            [Operand::Constant(_)] => Some(Value::constant(bounds.low)),
            [row] => Some(self.compiler.emit(RowOp::Add([row, Operand::Constant(T::wrapping(0))]), bounds)),
        }
    }

    /// A node as a sum of computed ones, with its fraction bits. `forms` has those of the nodes that are such sums.
    fn form(&self, index: usize, forms: &[Option<Form>], terms: &mut Terms) -> Option<(Form, i32)> {
        let mut form_of = |node: usize| forms[node].clone().unwrap_or_else(|| terms.form_of(node, &self.values[node]));
        let constant = |node: usize| self.values[node].as_constant().filter(|_| forms[node].is_none());
        let zero = Form::default();
        let (form, fraction) = match self.datapath.nodes[index].op {
            ref op @ (Op::Add(a, b) | Op::Sub(a, b)) => {
                let sign = if matches!(op, Op::Sub(..)) { -1 } else { 1 };
                let [first, second] = self.align(a, b).map(|(_, shift)| 2i128.checked_pow(shift));
                (zero.plus(&form_of(a), first?)?.plus(&form_of(b), sign * second?)?, self.fraction_of_step(index))
            }
            Op::Mul(a, b) => (zero.plus(forms[a].as_ref()?, constant(b)?)?, self.fraction_of_step(index)),
            Op::Cast(from, cast) => {
                let form = forms[from].clone()?;
                self.keeps(cast, from, terms.bounds(&form)?).then_some((form, self.fraction(from)))?
            }
            _ => return None,
        };
        terms.bounds(&form).map(|_| (form, fraction))
    }

    /// Computes the nodes up to the end of its exact sums, which take one matrix. Returns those that come after.
    fn sum_up(&mut self) -> Option<Vec<usize>> {
        let datapath = self.datapath;
        let mut terms = Terms::default();
        let mut forms = vec![None; datapath.nodes.len()];
        let mut later = BTreeSet::new();
        for (index, node) in datapath.nodes.iter().enumerate() {
            let operands = node.op.operands();
            if operands.iter().any(|operand| later.contains(operand)) {
                later.insert(index);
            } else if let Some((form, fraction)) = self.form(index, &forms, &mut terms) {
                forms[index] = Some(form);
                self.fractions[index] = fraction;
                self.release_operands(index);
                operands
                    .iter()
                    .filter(|&&operand| self.readers[operand] == 0)
                    .for_each(|&operand| forms[operand] = None);
            } else if operands.iter().any(|&operand| forms[operand].is_some()) {
                later.insert(index);
            } else {
                self.compute(index)?;
            }
        }
        let still_read = forms.iter().enumerate().filter(|&(node, _)| self.readers[node] > 0);
        let (nodes, wanted): (Vec<_>, Vec<_>) =
            still_read.filter_map(|(node, form)| Some((node, form.as_ref()?))).unzip();
        for (node, value) in nodes.into_iter().zip(terms.compute(self.compiler, &wanted)?) {
            self.values[node] = value;
        }
        Some(later.into_iter().collect())
    }

    /// Whether a cast leaves every value of `from` as it is. They have these `bounds`.
    fn keeps(&self, cast: Cast, from: usize, bounds: Interval) -> bool {
        let added_bits = u32::try_from(cast.target.fraction() - self.fraction(from));
        !cast.negative_is_minus_one
            && added_bits.is_ok_and(|bits| bounds.shifted_left(bits).within(Interval::of(cast.target)))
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

    /// The value of a node that needs no work at run time, and its fraction bits.
    fn without_a_step(&self, index: usize) -> Option<(Value, i32)> {
        let unchanged = |node: usize| (self.values[node].clone(), self.fraction(node));
        let constant = |raw: i128| {
            let zeros = if raw == 0 { 0 } else { raw.trailing_zeros() };
            (Value::constant(raw >> zeros), self.fraction(index) - zeros as i32)
        };
        match self.datapath.nodes[index].op {
            Op::Input(element) => Some((self.elements[element].clone(), self.fraction(index))),
            Op::Constant(ref each) => Some(constant(each[self.group % each.len()])),
            Op::Cast(from, cast) => match self.values[from].as_constant() {
                Some(raw) => Some(constant(cast.apply(&Fixed::new(raw, self.fraction(from))))),
                None => self.keeps(cast, from, self.values[from].bounds).then(|| unchanged(from)),
            },
            // It only moves the binary point.
            Op::Mul(a, b) if self.values[b].as_constant() == Some(1) => {
                Some((self.values[a].clone(), self.fraction(index)))
            }
            Op::Min(a, _) if self.least_of(a).is_some() => None,
            ref op @ (Op::Min(a, b) | Op::Max(a, b)) => {
                let [a, b] = self.align(a, b);
                let (smaller, larger) = if self.bounds(a).high <= self.bounds(b).low { (a, b) } else { (b, a) };
                let apart = self.bounds(smaller).high <= self.bounds(larger).low;
                let (chosen, _) = if matches!(op, Op::Min(..)) { smaller } else { larger };
                apart.then(|| unchanged(chosen))
            }
            _ => None,
        }
    }

    /// The maximum with a constant, if its only reader comes next and can take that in its own step.
    fn left_to_its_reader(&mut self, index: usize) -> Option<Value> {
        let nodes = &self.datapath.nodes;
        let &Op::Max(a, b) = &nodes[index].op else { return None };
        let [(a, 0), b] = self.align(a, b) else { return None };
        let takes_it = match (&nodes.get(index + 1)?.op, nodes.get(index + 2).map(|node| &node.op)) {
            (&Op::Cast(from, cast), _) => from == index && self.fraction(index) > cast.target.fraction(),
            (Op::Constant(_), Some(&Op::Min(of, most))) => {
                [of, most] == [index, index + 1] && nodes[most].shape.fraction <= self.fraction(index)
            }
            _ => false,
        };
        let is_with_a_constant = self.values[a].as_constant().is_none() && self.values[b.0].as_constant().is_some();
        if !takes_it || !is_with_a_constant || self.readers[index] > 1 {
            return None;
        }
        self.unraised = Some((index, self.bounds(b).low));
        Some(self.values[a].clone())
    }

    /// The constant that `node` has yet to be raised to.
    fn least_of(&self, node: usize) -> Option<i128> {
        self.unraised.filter(|&(unraised, _)| unraised == node).map(|(_, least)| least)
    }

    /// A sum that is only wrapped to 16 bits, which the lanes do by themselves.
    fn wrapped_by_the_lane(&mut self, index: usize) -> Option<Value> {
        let nodes = &self.datapath.nodes;
        let (&Op::Add(a, b), &Op::Cast(from, cast)) = (&nodes[index].op, &nodes.get(index + 1)?.op) else {
            return None;
        };
        let aligned = self.align(a, b);
        let lane = Interval::of_bits(16);
        let is_only_wrapped = from == index
            && self.readers[index] == 1
            && cast.target.is_modular()
            && !cast.negative_is_minus_one
            && (Interval::of(cast.target), cast.target.fraction()) == (lane, self.fraction(index));
        if !is_only_wrapped
            || !self.has_short_operands(index)
            || self.bounds(aligned[0]).plus(self.bounds(aligned[1])).within(lane)
        {
            return None;
        }
        let step = RowOp::Add(self.operands::<i16, 2>(aligned)?);
        Some(self.compiler.emit(step, lane))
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

    fn cast<T: Stepped>(&mut self, from: usize, cast: Cast) -> Option<Value> {
        let excess = self.fraction(from) - cast.target.fraction();
        let aligned = (from, (-excess).max(0) as u32);
        if cast.negative_is_minus_one || !self.bounds(aligned).fits(T::SIZE) {
            return None;
        }
        let least = self.least_of(from).map(|raw| Interval::point(raw).shifted_left(aligned.1));
        let values = least.map_or(self.bounds(aligned), |least| self.bounds(aligned).rising(least, i128::max));
        let (narrowing, bounds) = Narrowing::new(values, excess.max(0) as u32, cast.target)?;
        let mut shifted = if excess < 0 { Some(self.shifted::<T>(aligned)?) } else { None };
        let source = shifted.as_mut().unwrap_or(&mut self.values[from]);
        Some(self.compiler.cast(source, T::wrapping(values.low), narrowing, bounds))
    }

    fn step<T: Stepped>(&mut self, index: usize) -> Option<Value> {
        let (step, bounds) = match self.datapath.nodes[index].op {
            Op::Input(_) | Op::Constant(_) => return None,
            Op::Add(a, b) => self.binary::<T>(self.align(a, b), Interval::plus, RowOp::Add)?,
            Op::Sub(a, b) => self.binary(self.align(a, b), Interval::minus, RowOp::Sub)?,
            Op::Mul(a, b) => self.binary([(a, 0), (b, 0)], Interval::times, RowOp::Mul)?,
            Op::Min(a, b) if let Some(least) = self.least_of(a) => {
                // The bound has no more fraction bits, so the row needs no shift.
                let [a, most] = self.align(a, b);
                let [least, most] = [Interval::point(least), self.bounds(most)];
                let bounds = self.bounds(a).rising(least, i128::max).rising(most, i128::min);
                if !self.bounds(a).union(least).union(most).fits(T::SIZE) {
                    return None;
                }
                let row = self.compiler.row::<T>(&mut self.values[a.0]);
                (RowOp::Clamp(row, T::wrapping(least.low), T::wrapping(most.low)), bounds)
            }
            Op::Min(a, b) => self.binary(self.align(a, b), |a, b| a.rising(b, i128::min), RowOp::Min)?,
            Op::Max(a, b) => self.binary(self.align(a, b), |a, b| a.rising(b, i128::max), RowOp::Max)?,
            Op::Greater { left, right, then, otherwise } => {
                let [left, right] = self.align(left, right);
                let [then, otherwise] = self.align(then, otherwise);
                let bounds = self.bounds(then).union(self.bounds(otherwise));
                (RowOp::Greater(Box::new(self.operands([left, right, then, otherwise])?)), bounds)
            }
            Op::Cast(from, cast) => return self.cast::<T>(from, cast),
            Op::Lookup(position, ref table) => {
                self.values[position] = self.as_declared(position)?;
                self.fractions[position] = self.datapath.nodes[position].shape.fraction;
                if !self.values[position].bounds.fits(T::SIZE) {
                    return None;
                }
                let (table, bounds) = self.tables.in_lanes(table)?;
                let row = self.compiler.row::<T>(&mut self.values[position]);
                (RowOp::Lookup(row, table), bounds)
            }
        };
        Some(self.compiler.emit(step, bounds))
    }
}
