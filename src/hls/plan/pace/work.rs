//! What a layer asks of the hardware, as far as its cycles depend on it.

use serde::{Deserialize, Serialize};

use super::paths::longest_path;
use super::schedule::{Fabric, Operator, Span};
use crate::hls::kernel::{Contraction, Step};
use crate::hls::layer::Schedule;
use crate::hls::plan::Stage;
use crate::hls::plan::pruning::{InUse, Term};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sums {
    pub n_in: usize,
    pub n_out: usize,
    /// The most products that one output adds up.
    pub terms: usize,
    /// The most of them that need a multiplier.
    pub multiplied_terms: usize,
    /// The products that synthesis cannot make of shifts and one adder, or share with another.
    pub products: usize,
    /// The most adders in a row that stand in for any other product.
    pub shift_adders: usize,
    /// From an input to a term.
    pub product: Vec<Operator>,
    /// The width of a sum.
    pub bits: i32,
    /// Whether the terms can be added as a tree. Otherwise each addition saturates.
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
    /// What it takes to read its input.
    pub entry: Option<Operator>,
    pub sums: Option<Sums>,
    /// The longest path through its scans and datapaths.
    pub path: Vec<Operator>,
}

/// From an input of a matrix to one of its sums.
pub(crate) struct Way {
    /// Up to a term.
    pub term: Vec<Operator>,
    pub additions: Vec<Operator>,
    /// The cycle in which it starts, counted from 1.
    turn: usize,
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

/// For a `factor` that [`is_shifts`]. Where no digit is positive, the first takes an adder to negate.
fn adders_of_shifts(factor: i128) -> usize {
    let digits = signed_digits(factor).count();
    digits - usize::from(signed_digits(factor).any(|(is_negative, _)| !is_negative))
}

impl Sums {
    fn of(sums: &Contraction, in_use: &InUse) -> Self {
        let mut terms = vec![0; sums.biases.len()];
        let mut multiplied_terms = terms.clone();
        let mut factors_of_each_input = vec![Vec::new(); sums.n_in];
        let mut shift_adders = 0;
        in_use.terms(sums).for_each(|Term { output, input, factor }| {
            terms[output] += 1;
            if is_shifts(factor) {
                shift_adders = shift_adders.max(adders_of_shifts(factor));
            } else {
                multiplied_terms[output] += 1;
                factors_of_each_input[input].push(factor);
            }
        });
        let count_distinct = |mut factors: Vec<i128>| {
            factors.sort_unstable();
            factors.dedup();
            factors.len()
        };
        Self {
            n_in: sums.n_in,
            n_out: sums.biases.len(),
            terms: terms.into_iter().max().unwrap_or(0),
            multiplied_terms: multiplied_terms.into_iter().max().unwrap_or(0),
            products: factors_of_each_input.into_iter().map(count_distinct).sum(),
            shift_adders,
            product: longest_path(&sums.term_path()),
            bits: sums.accumulator.width() as i32,
            is_associative: sums.is_associative(),
        }
    }

    /// The path from one of so many `terms` to their sum.
    fn additions(&self, fabric: &Fabric, terms: usize) -> Vec<Operator> {
        if self.is_associative {
            fabric.tree(terms, self.bits)
        } else {
            [Operator::Add(self.bits), Operator::Saturate].repeat(terms - 1)
        }
    }

    /// The path to a term, with the operators of `product` in the place of the product with a constant.
    fn term(&self, product: impl Fn(i32, i32) -> Vec<Operator>) -> Vec<Operator> {
        let replaced = |&operator: &Operator| match operator {
            Operator::Scale(a, b) => product(a, b),
            other => vec![other],
        };
        self.product.iter().flat_map(replaced).collect()
    }

    /// The way of the terms that are made of shifts.
    fn through_shifts(&self, fabric: &Fabric) -> Way {
        let bits = self.bits;
        let terms = self.terms + 1;
        if self.products > 0 || !self.is_associative {
            return Way {
                term: self.term(|bits, _| vec![Operator::Add(bits)]),
                additions: self.additions(fabric, terms),
                turn: 1,
            };
        }
        // With no product among them, the terms differ so much in width that one more level stays unmerged.
        let term = [vec![Operator::Add(bits); self.shift_adders], self.term(|_, _| Vec::new())].concat();
        Way { term, additions: fabric.tree(terms.next_power_of_two(), bits), turn: 1 }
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
            // A scale by powers of two has nothing to share.
            Schedule::SharedByValues if stage.multipliers == 0 && stage.kernel.window().is_none() => 1,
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
            entry: None,
            sums: stage.kernel.contraction().map(|sums| Sums::of(sums, &stage.in_use)),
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

    /// The ways through its sums that may be the longest.
    fn ways(&self, sums: &Sums, fabric: &Fabric) -> Vec<Way> {
        /// However the tools order the turns, the last products are so many terms of their sums.
        const LAST_TERMS: usize = 4;
        let way = |term, terms, turn| Way { term, additions: sums.additions(fabric, terms), turn };
        let turns = self.turns();
        if self.is_resource && self.reuse > 1 {
            let term = [vec![Operator::Lookup], sums.term(|a, b| vec![Operator::Multiply(a, b)])].concat();
            return vec![way(term, sums.n_in.div_ceil(self.reuse) + 1, turns)];
        }
        // The weights are constants. Products are the widest terms, so they enter a tree after those made of shifts.
        let all_terms = sums.terms + 1;
        let mut ways = vec![sums.through_shifts(fabric)];
        if sums.products > 0 {
            let terms = if sums.is_associative { all_terms.min(2 * sums.multiplied_terms) } else { all_terms };
            let last_terms = (sums.multiplied_terms / turns).max(LAST_TERMS).min(terms);
            ways.push(way(sums.product.clone(), terms, 1));
            ways.push(way(sums.product.clone(), last_terms, turns));
        }
        ways
    }

    fn span_of(&self, way: &Way, fabric: &Fabric) -> Span {
        let span = fabric.schedule(self.entry.iter().chain(&way.term).chain(&way.additions).chain(&self.path).copied());
        Span { cycles: span.cycles + way.turn - 1, ..span }
    }

    pub fn longest_way(&self, fabric: &Fabric) -> Way {
        let without_sums = || Way { term: Vec::new(), additions: Vec::new(), turn: self.turns() };
        let ways = self.sums.iter().flat_map(|sums| self.ways(sums, fabric));
        ways.reduce(|a, b| if self.span_of(&b, fabric) > self.span_of(&a, fabric) { b } else { a })
            .unwrap_or_else(without_sums)
    }

    /// From its input to its output.
    pub fn span(&self, fabric: &Fabric) -> Span {
        let span = self.span_of(&self.longest_way(fabric), fabric);
        // Inputs take fewer registers than many more sums do, so the tools put off what they can to the last cycle.
        let fans_out = self.sums.as_ref().is_some_and(|sums| sums.n_out >= 2 * sums.n_in);
        if fans_out && span.cycles > 0 { Span { tail_ns: fabric.usable_ns, ..span } } else { span }
    }

    /// The same as a function of a pipelined top. One that takes a sample on every cycle, and has three stages and no
    /// table, gets a register for its results.
    pub fn span_in_a_pipeline(&self, fabric: &Fabric) -> Span {
        let span = self.span(fabric);
        let is_registered = self.reuse == 1 && span.cycles >= 2 && !self.path.contains(&Operator::Lookup);
        Span { cycles: span.cycles + usize::from(is_registered), ..span }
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
