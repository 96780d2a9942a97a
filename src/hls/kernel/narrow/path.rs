//! A datapath in `i64`.

use super::conversion::{Conversion, MOST_BITS, bits_of};
use crate::hls::kernel::datapath::{Datapath, Op};

pub(super) struct Path<'a> {
    datapath: &'a Datapath,
    /// The conversion of each node that is a cast.
    conversions: Vec<Option<Conversion>>,
}

/// With indices, since the compiler does not always inline `zip`, and a node may have just one value.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "see above")]
fn fill(results: &mut [i64], of_group: impl Fn(usize) -> i64) {
    for group in 0..results.len() {
        results[group] = of_group(group);
    }
}

/// The values of two nodes, and the shifts that line up their binary points.
struct Aligned<'a> {
    values: [&'a [i64]; 2],
    shifts: [i32; 2],
}

impl Aligned<'_> {
    #[inline(always)]
    fn of_group(&self, group: usize) -> [i64; 2] {
        [self.values[0][group] << self.shifts[0], self.values[1][group] << self.shifts[1]]
    }

    #[inline(always)]
    fn combine(&self, results: &mut [i64], operation: impl Fn(i64, i64) -> i64) {
        fill(results, |group| {
            let [a, b] = self.of_group(group);
            operation(a, b)
        });
    }
}

impl<'a> Path<'a> {
    pub fn new(datapath: &'a Datapath) -> Option<Self> {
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
    pub fn apply(&self, input: &[i64], part: usize, values: &mut Vec<i64>) -> Vec<i64> {
        let Datapath { nodes, inputs, outputs, .. } = self.datapath;
        let groups = input.len() / inputs;
        values.resize(nodes.len() * groups, 0);
        for (index, node) in nodes.iter().enumerate() {
            let (earlier, results) = values.split_at_mut(index * groups);
            let results = &mut results[..groups];
            let of = |operand: usize| &earlier[operand * groups..][..groups];
            let aligned = |a: usize, b: usize| {
                let excess = nodes[a].shape.fraction - nodes[b].shape.fraction;
                Aligned { values: [of(a), of(b)], shifts: [(-excess).max(0), excess.max(0)] }
            };
            match node.op {
                Op::Input(_) if *inputs == 1 => results.copy_from_slice(input),
                Op::Constant(ref each) if each.len() == 1 => results.fill(each[0] as i64),
                Op::Input(element) => fill(results, |group| input[group * inputs + element]),
                Op::Constant(ref each) => fill(results, |group| each[(part * groups + group) % each.len()] as i64),
                Op::Add(a, b) => aligned(a, b).combine(results, |a, b| a + b),
                Op::Sub(a, b) => aligned(a, b).combine(results, |a, b| a - b),
                Op::Mul(a, b) => Aligned { values: [of(a), of(b)], shifts: [0; 2] }.combine(results, |a, b| a * b),
                Op::Min(a, b) => aligned(a, b).combine(results, i64::min),
                Op::Max(a, b) => aligned(a, b).combine(results, i64::max),
                Op::Greater { left, right, then, otherwise } => {
                    let compared = aligned(left, right);
                    let choices = aligned(then, otherwise);
                    fill(results, |group| {
                        let [left, right] = compared.of_group(group);
                        let [then, otherwise] = choices.of_group(group);
                        if left > right { then } else { otherwise }
                    });
                }
                Op::Cast(a, _) => {
                    if let Some(conversion) = &self.conversions[index] {
                        conversion.apply_to_all(of(a), results);
                    }
                }
                Op::Lookup(a, ref table) => fill(results, |group| table[of(a)[group] as usize] as i64),
            }
        }
        if let [node] = outputs[..] {
            return values[node * groups..][..groups].to_vec();
        }
        let mut results = vec![0; groups * outputs.len()];
        for (element, &node) in outputs.iter().enumerate() {
            for group in 0..groups {
                results[group * outputs.len() + element] = values[node * groups + group];
            }
        }
        results
    }
}
