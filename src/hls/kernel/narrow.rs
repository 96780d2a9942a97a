//! A kernel in `i64`, for the `cycle` engine. It is used only where the widths prove that it equals
//! the definition, which computes the rest.

use super::gather::Gather;
use super::scan::Scan;
use super::step::Step;
use super::{Contraction, Datapath, Op};
use crate::num::simd::{SimdLevel, dispatch};
use crate::num::{Cast, Format};

/// The most bits of magnitude that a value may have, so that two can be added and rounded.
const MOST_BITS: i32 = 60;

fn bits_of(values: &[i128]) -> i32 {
    values.iter().map(|raw| 128 - raw.unsigned_abs().leading_zeros() as i32).max().unwrap_or(0)
}

#[derive(Clone, Copy)]
struct Conversion {
    gained: u32,
    dropped: u32,
    /// What rounding adds: always, to a negative value, and to one whose floor is odd.
    increments: [i64; 3],
    least: i64,
    /// From the least value to the largest.
    range: u64,
    to: Format,
}

impl Conversion {
    fn new(bits: i32, fraction: i32, Cast { target: to, negative_is_minus_one }: Cast) -> Option<Self> {
        let dropped = (fraction - to.fraction()).max(0);
        let gained = (to.fraction() - fraction).max(0);
        if negative_is_minus_one || (bits + gained).max(dropped).max(to.width() as i32) > MOST_BITS {
            return None;
        }
        let increments = to.rounding().increments(dropped as u32).map(|increment| increment as i64);
        let least = to.min_raw() as i64;
        let range = (to.max_raw() - to.min_raw()) as u64;
        Some(Self { gained: gained as u32, dropped: dropped as u32, increments, least, range, to })
    }

    /// Whether it only adds a constant and shifts, and so rounds a sum as it does the sum's fraction.
    fn is_plain(&self) -> bool {
        self.gained == 0 && self.increments[1..] == [0, 0]
    }

    #[inline(always)]
    fn holds(&self, value: i64) -> bool {
        value.wrapping_sub(self.least) as u64 <= self.range
    }

    #[inline(always)]
    fn round(&self, value: i64) -> (i64, i64) {
        let [always, if_negative, if_odd] = self.increments;
        let value = value << self.gained;
        let floor = value >> self.dropped;
        ((value + always + (value >> 63 & if_negative) + (floor & if_odd)) >> self.dropped, floor)
    }

    #[inline(always)]
    fn apply(&self, value: i64) -> i64 {
        let (rounded, floor) = self.round(value);
        if self.holds(rounded) { rounded } else { self.to.overflowed(rounded.into(), floor.into()) as i64 }
    }

    /// Overflow is rare, and without it the loop runs in SIMD.
    #[inline(always)]
    fn apply_to_all(self, values: &[i64], results: &mut [i64]) {
        let mut all_hold = true;
        for (result, &value) in results.iter_mut().zip(values) {
            *result = if self.gained + self.dropped == 0 { value } else { self.round(value).0 };
            all_hold &= self.holds(*result);
        }
        if !all_hold {
            results.iter_mut().zip(values).for_each(|(result, &value)| *result = self.apply(value));
        }
    }
}

struct Sums<'a> {
    sums: &'a Contraction,
    factors: Vec<i64>,
    /// The same by input, if the products and the sum of their terms fit 32 bits, and all outputs read the same inputs.
    small_factors: Option<Vec<i32>>,
    /// From a product to the accumulator.
    term: Conversion,
    /// From two values of the accumulator's.
    sum: Conversion,
    /// From the accumulator's value and a product, once they are shifted left by so much.
    unconverted: (Conversion, [u32; 2]),
}

impl<'a> Sums<'a> {
    fn new(sums: &'a Contraction) -> Option<Self> {
        let multiplier = &sums.multiplier;
        let to = sums.accumulator;
        let bits = sums.input.width() as i32 + bits_of(&multiplier.factors);
        let fraction = sums.input.fraction() + multiplier.fraction;
        let cast = Cast { target: to, negative_is_minus_one: false };
        let finest = fraction.max(to.fraction());
        let shifts = [finest - to.fraction(), finest - fraction];
        let widest = (to.width() as i32 + shifts[0]).max(bits + shifts[1]);
        // The terms of an output are added up before it is known whether they overflow.
        let fits = widest + crate::num::ceil_log2(sums.n_in + 1) as i32 <= MOST_BITS;
        if !fits || multiplier.lossy.is_some() || !multiplier.offsets.is_empty() {
            return None;
        }
        let term = Conversion::new(bits, fraction, sums.term)?;
        let summed = (bits - term.dropped as i32).max(0) + 1 + crate::num::ceil_log2(sums.n_in) as i32;
        let n_in = sums.n_in;
        let rows = sums.biases.len();
        let is_small = bits.max(term.dropped as i32) < 31 && summed <= 31 && sums.outputs_of_a_patch == rows;
        let by_input = (0..n_in * rows).map(|at| multiplier.factors[at % rows * n_in + at / rows] as i32);
        Some(Self {
            sums,
            small_factors: is_small.then(|| by_input.collect()),
            factors: multiplier.factors.iter().map(|&factor| factor as i64).collect(),
            term,
            sum: Conversion::new(to.width() as i32, to.fraction(), cast)?,
            unconverted: (Conversion::new(widest, finest, cast)?, shifts.map(|shift| shift as u32)),
        })
    }

    /// The sum of the terms of `row`, and that of the negative ones. The compiler turns it into SIMD.
    #[inline(always)]
    fn terms(&self, row: usize, x: &[i64]) -> (i64, i64) {
        let Conversion { dropped, increments: [increment, ..], .. } = self.term;
        let terms = x.iter().zip(&self.factors[row * x.len()..]).map(|(x, factor)| (x * factor + increment) >> dropped);
        terms.fold((0, 0), |(all, negative), term| (all + term, negative + term.min(0)))
    }

    /// The same for all rows at once. An input of zero, as half are after a relu, adds nothing.
    #[inline(always)]
    fn small_terms(&self, factors: &[i32], x: &[i64], all: &mut [i32], negative: &mut [i32]) {
        let dropped = self.term.dropped;
        let increment = self.term.increments[0] as i32;
        all.fill(0);
        negative.fill(0);
        for (&x, factors) in x.iter().zip(factors.chunks_exact(all.len())).filter(|&(&x, _)| x != 0) {
            for ((all, negative), factor) in all.iter_mut().zip(&mut *negative).zip(factors) {
                let term = (x as i32 * factor + increment) >> dropped;
                *all += term;
                *negative += term.min(0);
            }
        }
    }

    /// If all only wraps, or nothing overflows in any order, the order does not matter.
    #[inline(always)]
    fn in_any_order(&self, row: usize, (all, negative): (i64, i64)) -> Option<i64> {
        let bias = self.sums.biases[row] as i64;
        let to = self.sum.to;
        let total = all + bias;
        let least = negative + bias.min(0);
        if self.sum.holds(least) && self.sum.holds(total - least) {
            Some(total)
        } else {
            to.is_modular().then(|| to.wrap(total.into()) as i64)
        }
    }

    #[inline(always)]
    fn totals(&self, x: &[i64]) -> Vec<i64> {
        let n_in = self.sums.n_in;
        let each = self.sums.outputs_of_a_patch;
        let is_plain = self.term.is_plain();
        let mut totals = Vec::with_capacity(x.len() / n_in * each);
        let mut small = vec![0; 2 * each];
        let mut row = 0;
        let (all, negative) = small.split_at_mut(each);
        for x in x.chunks(n_in) {
            if let Some(factors) = self.small_factors.as_ref()
                && is_plain
            {
                self.small_terms(factors, x, all, negative);
            }
            for _ in 0..each {
                let total = match self.small_factors {
                    _ if !is_plain => None,
                    Some(_) => self.in_any_order(row, (all[row].into(), negative[row].into())),
                    None => self.in_any_order(row, self.terms(row, x)),
                };
                totals.push(total.unwrap_or_else(|| self.in_order(row, x)));
                row = if row + 1 == self.sums.biases.len() { 0 } else { row + 1 };
            }
        }
        totals
    }

    #[inline(never)]
    fn in_order(&self, row: usize, x: &[i64]) -> i64 {
        let n_in = self.sums.n_in;
        let bias = self.sums.biases[row] as i64;
        let x = &x[..n_in];
        let factors = &self.factors[row * n_in..][..n_in];

        let add = |sum, term| self.sum.apply(sum + term);
        let (exact, [sum_shift, product_shift]) = self.unconverted;
        let add_input = |sum: i64, input: usize| match x[input] * factors[input] {
            product if self.sums.adds_unconverted() => exact.apply((sum << sum_shift) + (product << product_shift)),
            product => add(sum, self.term.apply(product)),
        };
        self.sums.in_order(row, bias, add_input, add)
    }
}

struct Path<'a> {
    datapath: &'a Datapath,
    /// The conversion of each node that is a cast.
    conversions: Vec<Option<Conversion>>,
}

impl<'a> Path<'a> {
    fn new(datapath: &'a Datapath) -> Option<Self> {
        let mut bits = Vec::<i32>::new();
        let mut conversions = Vec::new();
        for node in &datapath.nodes {
            let fraction = |operand: usize| datapath.nodes[operand].shape.fraction;
            let aligned =
                |a: usize, b: usize| (bits[a] - fraction(a)).max(bits[b] - fraction(b)) + fraction(a).max(fraction(b));
            let needed = match node.op {
                Op::Input(_) | Op::Cast(..) | Op::Lookup(..) => node.shape.width(),
                Op::Constant(ref each) => bits_of(each),
                Op::Add(a, b) | Op::Sub(a, b) => aligned(a, b) + 1,
                Op::Mul(a, b) => bits[a] + bits[b],
                Op::Min(a, b) | Op::Max(a, b) => aligned(a, b),
                Op::Greater { left, right, then, otherwise } => aligned(left, right).max(aligned(then, otherwise)),
            };
            conversions.push(if let Op::Cast(a, cast) = node.op {
                Some(Conversion::new(bits[a], fraction(a), cast)?)
            } else {
                None
            });
            bits.push(Some(needed).filter(|&bits| bits <= MOST_BITS)?);
        }
        Some(Self { datapath, conversions })
    }

    /// Node by node, with a value for each group.
    #[inline(always)]
    fn apply(&self, input: &[i64], part: usize, values: &mut Vec<i64>) -> Vec<i64> {
        let Datapath { nodes, inputs, outputs, .. } = self.datapath;
        let groups = input.len() / inputs;
        values.resize(nodes.len() * groups, 0);
        for (index, node) in nodes.iter().enumerate() {
            let (earlier, results) = values.split_at_mut(index * groups);
            let results = results[..groups].iter_mut();
            let of = |operand: usize| &earlier[operand * groups..][..groups];
            let pairs = |a: usize, b: usize| {
                let [a_shift, b_shift] = [(a, b), (b, a)]
                    .map(|(shifted, other)| (nodes[other].shape.fraction - nodes[shifted].shape.fraction).max(0));
                of(a).iter().zip(of(b)).map(move |(a, b)| (a << a_shift, b << b_shift))
            };
            match node.op {
                Op::Input(_) if *inputs == 1 => results.into_slice().copy_from_slice(input),
                Op::Constant(ref each) if each.len() == 1 => results.into_slice().fill(each[0] as i64),
                Op::Input(element) => {
                    results.zip(input.chunks(*inputs)).for_each(|(result, group)| *result = group[element])
                }
                Op::Constant(ref each) => {
                    let from_its_first_group = each[part * groups % each.len()..].iter().chain(each.iter().cycle());
                    results.zip(from_its_first_group).for_each(|(result, &raw)| *result = raw as i64)
                }
                Op::Add(a, b) => results.zip(pairs(a, b)).for_each(|(result, (a, b))| *result = a + b),
                Op::Sub(a, b) => results.zip(pairs(a, b)).for_each(|(result, (a, b))| *result = a - b),
                Op::Mul(a, b) => results.zip(of(a).iter().zip(of(b))).for_each(|(result, (a, b))| *result = a * b),
                Op::Min(a, b) => results.zip(pairs(a, b)).for_each(|(result, (a, b))| *result = a.min(b)),
                Op::Max(a, b) => results.zip(pairs(a, b)).for_each(|(result, (a, b))| *result = a.max(b)),
                Op::Greater { left, right, then, otherwise } => {
                    let both = pairs(left, right).zip(pairs(then, otherwise));
                    results.zip(both).for_each(|(result, ((left, right), (then, otherwise)))| {
                        *result = if left > right { then } else { otherwise }
                    });
                }
                Op::Cast(a, _) => {
                    if let Some(conversion) = &self.conversions[index] {
                        conversion.apply_to_all(of(a), results.into_slice());
                    }
                }
                Op::Lookup(a, ref table) => {
                    results.zip(of(a)).for_each(|(result, &a)| *result = table[a as usize] as i64)
                }
            }
        }
        if let [node] = outputs[..] {
            return values[node * groups..][..groups].to_vec();
        }
        let mut results = vec![0; groups * outputs.len()];
        for (element, &node) in outputs.iter().enumerate() {
            results
                .chunks_mut(outputs.len())
                .zip(&values[node * groups..])
                .for_each(|(group, &value)| group[element] = value);
        }
        results
    }
}

enum NarrowStep<'a> {
    Window(Gather),
    Contraction(Box<Sums<'a>>),
    Scan(&'a Scan, Path<'a>),
    Datapath(Path<'a>),
}

pub(crate) struct Narrow<'a> {
    definition: &'a [Step],
    /// `None` if any step is too wide.
    steps: Option<Vec<NarrowStep<'a>>>,
    scratch: Vec<i64>,
    level: SimdLevel,
}

impl<'a> Narrow<'a> {
    pub fn new(definition: &'a [Step]) -> Self {
        let narrow = |step: &'a Step| match step {
            Step::Window(gather) => Some(NarrowStep::Window(gather.tabulated())),
            Step::Contraction(sums) => Sums::new(sums).map(Box::new).map(NarrowStep::Contraction),
            Step::Scan(scan) => Path::new(&scan.body).map(|body| NarrowStep::Scan(scan, body)),
            Step::Datapath(datapath) => Path::new(datapath).map(NarrowStep::Datapath),
        };
        // Nothing bounds the width of values that are only moved.
        let only_moves = definition.iter().all(|step| matches!(step, Step::Window(_)));
        let steps = if only_moves { None } else { definition.iter().map(narrow).collect() };
        Self { definition, steps, scratch: Vec::new(), level: SimdLevel::widest() }
    }

    #[cfg(test)]
    pub fn is_used(&self) -> bool {
        self.steps.is_some()
    }

    /// The raw outputs for one of the equal parts of a sample. A whole sample is part 0.
    pub fn apply(&mut self, input: &[i128], part: usize) -> Vec<i128> {
        let Some(steps) = &self.steps else {
            return self.definition.iter().fold(input.to_vec(), |values, step| match step {
                Step::Datapath(datapath) => datapath.apply_to_part(&values, part),
                _ => step.apply(&values),
            });
        };
        let level = self.level;
        let mut follow =
            |path: &Path, values: &[i64]| dispatch!(level, _ => path.apply(values, part, &mut self.scratch));
        let mut values: Vec<_> = input.iter().map(|&raw| raw as i64).collect();
        for step in steps {
            values = match step {
                NarrowStep::Window(gather) => gather.apply(&values, &(gather.padding as i64)),
                NarrowStep::Contraction(sums) => dispatch!(level, _ => sums.totals(&values)),
                NarrowStep::Scan(scan, body) => scan.run(&values, |raw| raw as i64, |values| follow(body, values)),
                NarrowStep::Datapath(path) => follow(path, &values),
            };
        }
        values.into_iter().map(i128::from).collect()
    }
}
