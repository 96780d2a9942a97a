//! Straight-line arithmetic on a group of values: one element for an activation, a window
//! for pooling, a whole axis for a softmax. Every operation but `Cast` is exact.

use std::sync::Arc;

use crate::num::{Cast, Fixed, Format, Shape};

/// Operands are the indices of earlier nodes.
#[derive(Clone, Debug)]
pub(crate) enum Op {
    /// An element of the group.
    Input(usize),
    /// A raw value for each group. A shorter list repeats.
    Constant(Vec<i128>),
    Add(usize, usize),
    Sub(usize, usize),
    Mul(usize, usize),
    Min(usize, usize),
    Max(usize, usize),
    /// `if left > right { then } else { otherwise }`
    Greater {
        left: usize,
        right: usize,
        then: usize,
        otherwise: usize,
    },
    Cast(usize, Cast),
    /// The raw entry that the operand's raw value indexes.
    Lookup(usize, Arc<[i128]>),
}

impl Op {
    pub fn operands(&self) -> Vec<usize> {
        match *self {
            Self::Input(_) | Self::Constant(_) => vec![],
            Self::Cast(a, _) | Self::Lookup(a, _) => vec![a],
            Self::Add(a, b) | Self::Sub(a, b) | Self::Mul(a, b) | Self::Min(a, b) | Self::Max(a, b) => vec![a, b],
            Self::Greater { left, right, then, otherwise } => vec![left, right, then, otherwise],
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub op: Op,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub(crate) struct Datapath {
    pub nodes: Vec<Node>,
    /// The elements of a group.
    pub inputs: usize,
    /// The node for each result of a group.
    pub outputs: Vec<usize>,
    pub result: Format,
}

impl Datapath {
    /// Maps raw inputs to raw outputs.
    pub fn apply(&self, input: &[i128]) -> Vec<i128> {
        self.apply_to_part(input, 0)
    }

    /// The same for one of the equal parts of a sample. The constants depend on which it is.
    pub fn apply_to_part(&self, input: &[i128], part: usize) -> Vec<i128> {
        let first_group = part * input.len() / self.inputs;
        let mut output = Vec::with_capacity(input.len());
        let mut values: Vec<Fixed> = Vec::with_capacity(self.nodes.len());
        for (group, elements) in (first_group..).zip(input.chunks(self.inputs)) {
            values.clear();
            for Node { op, shape } in &self.nodes {
                let raw = |raw| Fixed::new(raw, shape.fraction);
                values.push(match *op {
                    Op::Input(element) => raw(elements[element]),
                    Op::Constant(ref each) => raw(each[group % each.len()]),
                    Op::Add(a, b) => &values[a] + &values[b],
                    Op::Sub(a, b) => &values[a] - &values[b],
                    Op::Mul(a, b) => &values[a] * &values[b],
                    Op::Min(a, b) => (&values[a]).min(&values[b]).clone(),
                    Op::Max(a, b) => (&values[a]).max(&values[b]).clone(),
                    Op::Greater { left, right, then, otherwise } => {
                        values[if values[left] > values[right] { then } else { otherwise }].clone()
                    }
                    Op::Cast(a, cast) => raw(cast.apply(&values[a])),
                    Op::Lookup(a, ref table) => raw(table[self.raw(&values, a) as usize]),
                });
            }
            output.extend(self.outputs.iter().map(|&node| self.raw(&values, node)));
        }
        output
    }

    /// Whether `node` is a product that no shift or change of sign can stand in for.
    pub fn needs_multiplier(&self, node: usize) -> bool {
        let is_shift = |operand: usize| match &self.nodes[operand].op {
            Op::Constant(each) => each.iter().all(|raw| raw.unsigned_abs().count_ones() <= 1),
            _ => false,
        };
        matches!(self.nodes[node].op, Op::Mul(a, b) if !is_shift(a) && !is_shift(b))
    }

    /// The multipliers that one group needs.
    pub fn multiplications(&self) -> usize {
        (0..self.nodes.len()).filter(|&node| self.needs_multiplier(node)).count()
    }

    fn raw(&self, values: &[Fixed], node: usize) -> i128 {
        values[node].floor_at(self.nodes[node].shape.fraction)
    }
}
