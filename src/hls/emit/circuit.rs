//! Arithmetic for a printer: the operations of a datapath, each with just the bits that hold its value.

use crate::hls::kernel::{Contraction, Datapath, Kernel, Node, Op, Step};
use crate::num::{Cast, Fixed, Format, Shape};

/// A node of a circuit.
pub(super) type Wire = usize;

#[derive(Default)]
pub(super) struct Circuit {
    pub nodes: Vec<Node>,
    /// The nodes that are inputs, in order.
    pub inputs: Vec<Wire>,
    /// The products that are to stay multipliers even if their factor is a power of two.
    pub multipliers: Vec<Wire>,
    /// The nodes that synthesis will remove, in order. Their products are written as shifts, whatever the factor.
    pub pruned: Vec<Wire>,
}

fn narrowest(values: &[i128], fraction: i32) -> Shape {
    let signed = values.iter().any(|&raw| raw < 0);
    let bits = |&raw: &i128| 128 - (if raw < 0 { !raw } else { raw }).leading_zeros() as i32 + i32::from(signed);
    Shape { signed, integer: values.iter().map(bits).max().unwrap_or(0).max(1) - fraction, fraction }
}

impl Circuit {
    fn push(&mut self, op: Op, shape: Shape) -> Wire {
        self.nodes.push(Node { op, shape });
        self.nodes.len() - 1
    }

    pub fn shape(&self, wire: Wire) -> Shape {
        self.nodes[wire].shape
    }

    /// The raw value of a wire that never changes.
    pub fn literal(&self, wire: Wire) -> Option<i128> {
        if let Op::Constant(each) = &self.nodes[wire].op
            && let [only] = each[..]
        {
            Some(only)
        } else {
            None
        }
    }

    pub fn input(&mut self, shape: impl Into<Shape>) -> Wire {
        self.inputs.push(self.nodes.len());
        self.push(Op::Input(self.inputs.len() - 1), shape.into())
    }

    pub fn inputs(&mut self, shape: impl Into<Shape> + Copy, count: usize) -> Vec<Wire> {
        (0..count).map(|_| self.input(shape)).collect()
    }

    pub fn constant(&mut self, raw: i128, format: Format) -> Wire {
        self.push(Op::Constant(vec![raw]), format.into())
    }

    pub fn cast(&mut self, wire: Wire, cast: Cast) -> Wire {
        let from = self.shape(wire);
        let to = cast.target;
        match self.literal(wire) {
            Some(raw) => self.constant(cast.apply(&Fixed::new(raw, from.fraction)), to),
            None if from == to.into() && to.min_raw() % 2 == 0 && !cast.negative_is_minus_one => wire,
            None => self.push(Op::Cast(wire, cast), to.into()),
        }
    }

    /// `sum += term`
    pub fn add(&mut self, sum: Wire, term: Wire, accumulator: Format) -> Wire {
        let exact = self.push(Op::Add(sum, term), self.shape(sum).sum(self.shape(term)));
        self.cast(exact, Cast { target: accumulator, negative_is_minus_one: false })
    }

    /// Adds the values in turn, or as a tree where that is the same.
    pub fn sum(&mut self, values: &[Wire], sums: &Contraction) -> Wire {
        if let [_, _, _, ..] = values
            && sums.is_associative()
        {
            let (left, right) = values.split_at(values.len() / 2);
            let left = self.sum(left, sums);
            let right = self.sum(right, sums);
            return self.add(left, right, sums.accumulator);
        }
        values[1..].iter().fold(values[0], |sum, &term| self.add(sum, term, sums.accumulator))
    }

    /// Copies a datapath. With `group`, it has that group's constants; without, those that vary stay lists.
    pub fn inline(&mut self, datapath: &Datapath, inputs: &[Wire], group: Option<usize>) -> Vec<Wire> {
        let mut copies: Vec<Wire> = Vec::with_capacity(datapath.nodes.len());
        for Node { op, shape } in &datapath.nodes {
            let both = |a: usize, b: usize, combine: fn(Shape, Shape) -> Shape| {
                combine(self.shape(copies[a]), self.shape(copies[b]))
            };
            let wire = match *op {
                Op::Input(element) => inputs[element],
                Op::Constant(ref each) => {
                    let each = group.map_or_else(|| each.clone(), |group| vec![each[group % each.len()]]);
                    let shape = narrowest(&each, shape.fraction);
                    self.push(Op::Constant(each), shape)
                }
                Op::Add(a, b) => self.push(Op::Add(copies[a], copies[b]), both(a, b, Shape::sum)),
                Op::Sub(a, b) => self.push(Op::Sub(copies[a], copies[b]), both(a, b, Shape::difference)),
                Op::Mul(a, b) => self.push(Op::Mul(copies[a], copies[b]), both(a, b, Shape::product)),
                Op::Min(a, b) => self.push(Op::Min(copies[a], copies[b]), both(a, b, Shape::union)),
                Op::Max(a, b) => self.push(Op::Max(copies[a], copies[b]), both(a, b, Shape::union)),
                Op::Greater { left, right, then, otherwise } => {
                    let op = Op::Greater {
                        left: copies[left],
                        right: copies[right],
                        then: copies[then],
                        otherwise: copies[otherwise],
                    };
                    self.push(op, both(then, otherwise, Shape::union))
                }
                Op::Cast(a, cast) => self.cast(copies[a], cast),
                Op::Lookup(a, ref table) => self.push(Op::Lookup(copies[a], table.clone()), *shape),
            };
            copies.push(wire);
        }
        datapath.outputs.iter().map(|&node| copies[node]).collect()
    }

    /// Copies steps that take `inputs` as one group, and unrolls their scans.
    pub fn through(&mut self, tail: &[Step], inputs: &[Wire]) -> Vec<Wire> {
        let mut wires = inputs.to_vec();
        for step in tail {
            assert_eq!(step.group_len(), Some(wires.len()), "each step of a tail takes what the one before gives");
            match step {
                Step::Datapath(datapath) => wires = self.inline(datapath, &wires, None),
                Step::Scan(scan) => {
                    let initial = scan.initial.iter().map(|&raw| self.constant(raw, scan.body.result)).collect();
                    let next =
                        |state: Vec<Wire>, item: &[Wire]| self.inline(&scan.body, &[&state[..], item].concat(), None);
                    wires = wires.chunks(scan.item_len()).fold(initial, next);
                }
                Step::Window(_) | Step::Contraction(_) | Step::Recurrence(_) | Step::Native(_) => {
                    unreachable!("a tail has only scans and datapaths")
                }
            }
        }
        wires
    }

    /// From the total of a contraction to an output of its kernel.
    pub fn finish(&mut self, kernel: &Kernel, total: Wire) -> Wire {
        self.through(kernel.tail(), &[total])[0]
    }

    /// What `x` adds to a sum. `path` is from [`Contraction::term_path`]; `weight` is as a group of [`Self::inline`].
    pub fn term(&mut self, path: &Datapath, x: Wire, weight: Option<usize>) -> Wire {
        let first = self.nodes.len();
        let term = self.inline(path, &[x], weight)[0];
        for wire in first..self.nodes.len() {
            if let Op::Mul(_, factor) = self.nodes[wire].op {
                self.multipliers.push(wire);
                // The weight of a layer with just one is a list too.
                if let (Op::Constant(each), None) = (&mut self.nodes[factor].op, weight)
                    && each.len() == 1
                {
                    each.push(each[0]);
                }
            }
        }
        term
    }

    /// Whether each node leads to one of `outputs`.
    pub fn live(&self, outputs: &[Wire]) -> Vec<bool> {
        let mut live = vec![false; self.nodes.len()];
        outputs.iter().for_each(|&output| live[output] = true);
        for wire in (0..live.len()).rev() {
            if live[wire] {
                self.nodes[wire].op.operands().into_iter().for_each(|operand| live[operand] = true);
            }
        }
        live
    }

    /// The name of a wire in emitted code.
    pub fn name(&self, wire: Wire) -> String {
        let word = match self.nodes[wire].op {
            Op::Input(input) => return format!("input{input}"),
            Op::Constant(_) => "constant",
            Op::Add(..) => "sum",
            Op::Sub(..) => "difference",
            Op::Mul(..) => "product",
            Op::Min(..) => "least",
            Op::Max(..) => "most",
            Op::Greater { .. } => "choice",
            Op::Cast(..) => "value",
            Op::Lookup(..) => "entry",
        };
        format!("{word}{wire}")
    }
}
