//! A datapath in `i64`.

use super::conversion::{Conversion, MOST_BITS, bits_of};
use crate::hls::kernel::datapath::{Datapath, Op};

pub(super) struct Path<'a> {
    datapath: &'a Datapath,
    /// The conversion of each node that is a cast.
    conversions: Vec<Option<Conversion>>,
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
