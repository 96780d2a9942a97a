//! Exact sums of multiples of rows. An adder graph is a matrix again in this form, which takes far fewer steps.

use std::collections::BTreeMap;

use super::compiler::{Compiler, Value};
use super::contraction;
use super::interval::Interval;
use crate::hls::kernel::{Contraction, Datapath, Op};

/// Factors and sums stay within so many bits, so that no arithmetic on them overflows.
const MOST_BITS: u32 = 60;

/// Whether it only adds, multiplies and converts, and adds enough for a matrix to pay.
pub(super) fn pays_for(datapath: &Datapath) -> bool {
    const LEAST_ADDERS: usize = 6;
    let operations = || datapath.nodes.iter().map(|node| &node.op);
    let chooses = operations().any(|op| matches!(op, Op::Min(..) | Op::Max(..) | Op::Greater { .. } | Op::Lookup(..)));
    !chooses && operations().filter(|op| matches!(op, Op::Add(..) | Op::Sub(..))).count() >= LEAST_ADDERS
}

/// A raw value that is not yet computed.
#[derive(Clone, Default)]
pub(super) struct Form {
    /// The factor of each term.
    factors: BTreeMap<usize, i128>,
    constant: i128,
}

impl Form {
    /// `self + other * factor`. `None` if that is too large.
    pub fn plus(mut self, other: &Self, factor: i128) -> Option<Self> {
        let add = |sum: &mut i128, addend: i128| {
            *sum = addend.checked_mul(factor)?.checked_add(*sum)?;
            Interval::point(*sum).fits(MOST_BITS).then_some(())
        };
        add(&mut self.constant, other.constant)?;
        other.factors.iter().try_for_each(|(&term, &addend)| add(self.factors.entry(term).or_default(), addend))?;
        Some(self)
    }
}

/// The values that forms are made of.
#[derive(Default)]
pub(super) struct Terms {
    values: Vec<Value>,
    of_node: BTreeMap<usize, usize>,
}

impl Terms {
    /// The form of a node that is computed already.
    pub fn form_of(&mut self, node: usize, value: &Value) -> Form {
        if let Some(constant) = value.as_constant() {
            return Form { constant, ..Form::default() };
        }
        let term = *self.of_node.entry(node).or_insert_with(|| {
            self.values.push(value.clone());
            self.values.len() - 1
        });
        Form { factors: [(term, 1)].into(), constant: 0 }
    }

    /// `None` if they are too wide.
    pub fn bounds(&self, form: &Form) -> Option<Interval> {
        let add = |sum: Interval, (&term, &factor): (&usize, &i128)| {
            Some(sum.plus(self.values[term].bounds.times(Interval::point(factor)))).filter(|sum| sum.fits(MOST_BITS))
        };
        form.factors.iter().try_fold(Interval::point(form.constant), add)
    }

    pub fn compute(&self, compiler: &mut Compiler, forms: &[&Form]) -> Option<Vec<Value>> {
        if self.values.is_empty() || forms.is_empty() {
            return Some(forms.iter().map(|form| Value::constant(form.constant)).collect());
        }
        let terms = 0..self.values.len();
        let factors =
            forms.iter().flat_map(|form| terms.clone().map(|term| form.factors.get(&term).copied().unwrap_or(0)));
        let sums =
            Contraction::of_integers(factors.collect(), forms.iter().map(|form| form.constant).collect()).ok()?;
        contraction::compile(compiler, &sums, &self.values)
    }
}
