//! What a layer asks of the hardware, as far as its cycles depend on it.

use serde::{Deserialize, Serialize};

use super::schedule::{Fabric, Operator, Span};
use crate::hls::kernel::{Contraction, Datapath, Op, Step};
use crate::hls::layer::Schedule;
use crate::hls::plan::Stage;
use crate::num::{Format, Rounding, ceil_log2};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sums {
    pub n_in: usize,
    /// The most products that one output adds up.
    pub terms: usize,
    /// The products that synthesis cannot make of shifts and one adder, or share with another.
    pub products: usize,
    /// From an input to a term.
    pub product: Vec<Operator>,
    /// The operators that add one term to a sum.
    pub addition: Vec<Operator>,
    /// Whether the terms can be added as a tree.
    pub is_associative: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Work {
    /// Whether it is built with Resource.
    pub is_resource: bool,
    /// The cycles over which it may share its multipliers.
    pub reuse: usize,
    /// In a convolution, these are the multipliers of one position.
    pub multipliers: usize,
    pub sums: Option<Sums>,
    /// The longest path through its scans and datapaths.
    pub path: Vec<Operator>,
}

/// The fewest signed powers of two that add up to `factor`, each as whether it is negative and its exponent.
pub(crate) fn signed_digits(factor: i128) -> impl Iterator<Item = (bool, u32)> {
    let size = factor.unsigned_abs();
    let thrice = size + (size >> 1);
    let mut digits = thrice ^ (size >> 1);
    std::iter::from_fn(move || {
        let exponent = digits.checked_ilog2()?;
        digits ^= 1 << exponent;
        Some(((thrice >> exponent & 1 == 0) != (factor < 0), exponent))
    })
}

/// Whether one adder can stand in for a multiplier.
pub(crate) fn is_shifts(factor: i128) -> bool {
    signed_digits(factor).nth(2).is_none()
}

fn conversion(to: Format, drops_bits: bool, can_overflow: bool) -> impl Iterator<Item = Operator> {
    let steps = [
        (drops_bits && to.rounding() != Rounding::Trn, Operator::Add(to.width() as i32)),
        (can_overflow && !to.is_modular(), Operator::Choose),
    ];
    steps.into_iter().filter_map(|(is_needed, step)| is_needed.then_some(step))
}

fn operators(datapath: &Datapath, node: usize) -> Vec<Operator> {
    let shape = |node: usize| datapath.nodes[node].shape;
    let bits = |node: usize| match &datapath.nodes[node].op {
        Op::Constant(each) => each.iter().map(|raw| 129 - raw.unsigned_abs().leading_zeros() as i32).max().unwrap_or(1),
        _ => shape(node).width(),
    };
    match datapath.nodes[node].op {
        Op::Mul(a, b) if datapath.needs_multiplier(node) => vec![Operator::Multiply(bits(a), bits(b))],
        Op::Input(_) | Op::Constant(_) | Op::Mul(..) => Vec::new(),
        Op::Add(a, b) | Op::Sub(a, b) => vec![Operator::Add(bits(a).max(bits(b)))],
        Op::Min(..) | Op::Max(..) | Op::Greater { .. } => vec![Operator::Choose],
        Op::Cast(from, cast) => conversion(
            cast.target,
            cast.target.fraction() < shape(from).fraction,
            cast.target.integer() < shape(from).integer,
        )
        .collect(),
        Op::Lookup(..) => vec![Operator::Lookup],
    }
}

pub(super) fn longest_path(datapath: &Datapath) -> Vec<Operator> {
    let weight = |step: &Operator| if matches!(step, Operator::Multiply(..) | Operator::Lookup) { 4 } else { 1 };
    // For each node, the length of the longest path to it, and the node before it there.
    let mut paths: Vec<(usize, Option<usize>)> = Vec::new();
    for (index, node) in datapath.nodes.iter().enumerate() {
        let before = node.op.operands().into_iter().max_by_key(|&operand| paths[operand].0);
        paths.push((
            before.map_or(0, |before| paths[before].0) + operators(datapath, index).iter().map(weight).sum::<usize>(),
            before,
        ));
    }
    let last = datapath.outputs.iter().copied().max_by_key(|&output| paths[output].0);
    let nodes: Vec<_> = std::iter::successors(last, |&node| paths[node].1).collect();
    nodes.into_iter().rev().flat_map(|node| operators(datapath, node)).collect()
}

impl Sums {
    fn of(sums: &Contraction) -> Self {
        let factors = &sums.multiplier.factors;
        let accumulator = sums.accumulator;
        let terms = (0..sums.biases.len()).map(|row| {
            (row * sums.n_in..(row + 1) * sums.n_in).filter(|&weight| !sums.multiplier.is_zero(weight)).count()
        });
        let mut products: Vec<_> = factors
            .iter()
            .enumerate()
            .filter(|&(_, &factor)| !is_shifts(factor))
            .map(|(weight, &factor)| (weight % sums.n_in, factor))
            .collect();
        products.sort_unstable();
        products.dedup();
        Self {
            n_in: sums.n_in,
            terms: terms.max().unwrap_or(0),
            products: products.len(),
            product: longest_path(&sums.term_path()),
            addition: [Operator::Add(accumulator.width() as i32)]
                .into_iter()
                .chain(conversion(accumulator, false, true))
                .collect(),
            is_associative: sums.is_associative(),
        }
    }
}

impl Work {
    pub fn of(stage: &Stage) -> Self {
        let reuse = match stage.operation.schedule() {
            // A depthwise kernel may be given more cycles than it has weights.
            Schedule::MatrixAtPositions(_)
                if let (true, Some(sums)) = (stage.build.strategy().is_resource(), stage.kernel.contraction()) =>
            {
                stage.build.reuse().min(sums.multiplier.factors.len())
            }
            Schedule::Matrix | Schedule::MatrixAtPositions(_) | Schedule::Recurrent => stage.build.reuse(),
            // The streaming kernels of pooling do not heed their reuse factor.
            Schedule::SharedByValues if stage.script.is_some() && stage.kernel.window().is_some() => 1,
            Schedule::SharedByValues if stage.script.is_some() => stage.build.reuse().min(stage.output.word_len()),
            Schedule::SharedByValues => stage.build.reuse().min(stage.n_in),
            Schedule::Alias | Schedule::Unrolled | Schedule::UnrolledAtPositions(_) | Schedule::SharedInStreams => 1,
        };
        let path_through = |step: &Step| match step {
            Step::Datapath(datapath) => longest_path(datapath),
            // A stream brings the items of a scan one by one.
            Step::Scan(scan) if stage.script.is_some() => longest_path(&scan.body),
            Step::Scan(scan) => longest_path(&scan.body).repeat(scan.len),
            Step::Window(_) | Step::Contraction(_) | Step::Recurrence(_) | Step::Native(_) => Vec::new(),
        };
        Self {
            is_resource: stage.build.strategy().is_resource(),
            reuse,
            multipliers: stage.multipliers / stage.positions_at_once().unwrap_or(1),
            sums: stage.kernel.contraction().map(Sums::of),
            path: stage.kernel.steps.iter().flat_map(path_through).collect(),
        }
    }

    /// The cycles in which it starts its multiplications. Latency may use the reuse factor, but need not.
    pub fn turns(&self) -> usize {
        match &self.sums {
            Some(sums) if !self.is_resource => sums.products.div_ceil(self.multipliers.max(1)).clamp(1, self.reuse),
            _ => self.reuse,
        }
    }

    /// From its input to its output.
    pub fn span(&self, fabric: &Fabric) -> Span {
        let mut steps = Vec::new();
        if let Some(sums) = &self.sums {
            // Resource reads its weights from a ROM. Under Latency they are constants.
            if self.is_resource && self.reuse > 1 {
                steps.push(Operator::Lookup);
            }
            let multiplies = self.is_resource || sums.products > 0;
            steps.extend(sums.product.iter().filter(|step| multiplies || !matches!(step, Operator::Multiply(..))));
            if !multiplies {
                steps.push(sums.addition[0]);
            }
            let terms = if self.is_resource { sums.n_in.div_ceil(self.reuse) } else { sums.terms };
            steps.extend(sums.addition.repeat(if sums.is_associative { ceil_log2(terms + 1) as usize } else { terms }));
        }
        let span = fabric.schedule(steps.into_iter().chain(self.path.iter().copied()));
        Span { cycles: span.cycles + self.turns() - 1, ..span }
    }
}

#[test]
fn two_signed_digits_need_no_multiplier() {
    assert!([0, 1, -4, 3, 7, -24, 1023, 1025].into_iter().all(is_shifts));
    for factor in -300..300 {
        assert_eq!(
            signed_digits(factor)
                .map(|(negative, exponent)| if negative { -1 << exponent } else { 1 << exponent })
                .sum::<i128>(),
            factor
        );
    }
    assert!(![11, -13, 21, 1021].into_iter().any(is_shifts));
}
