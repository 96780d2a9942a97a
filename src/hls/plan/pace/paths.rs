//! The longest path through a datapath, as the operators that the vendor's tools make of it.

use super::schedule::Operator;
use crate::hls::kernel::{Datapath, Op};
use crate::num::{Format, Rounding, Shape};

fn conversion(from: Shape, to: Format) -> Vec<Operator> {
    let dropped_bits = from.fraction - to.fraction();
    let rounds = dropped_bits > 0 && to.rounding() != Rounding::Trn;
    // Rounding half up reads one of the dropped bits, and every other mode tests them all.
    let tests_dropped_bits = rounds && to.rounding() != Rounding::Rnd;
    let saturates = to.integer() < from.integer && !to.is_modular();
    let operators = [
        (tests_dropped_bits, Operator::Compare(dropped_bits - 1)),
        (rounds, Operator::Add(to.width() as i32)),
        (saturates, Operator::Saturate),
    ];
    operators.into_iter().filter_map(|(is_needed, operator)| is_needed.then_some(operator)).collect()
}

/// The bits that each node really needs. The tools drop those that a C++ type such as `int` has beyond them.
fn widths(datapath: &Datapath) -> Vec<i32> {
    let mut widths: Vec<i32> = Vec::new();
    for node in &datapath.nodes {
        let needed = match node.op {
            Op::Constant(ref each) => each.iter().map(|raw| 129 - raw.unsigned_abs().leading_zeros() as i32).max(),
            Op::Mul(a, b) => Some(widths[a] + widths[b]),
            Op::Add(a, b) | Op::Sub(a, b) => Some(widths[a].max(widths[b]) + 1),
            Op::Min(a, b) | Op::Max(a, b) => Some(widths[a].max(widths[b])),
            Op::Cast(from, _) => Some(widths[from] + node.shape.fraction - datapath.nodes[from].shape.fraction),
            Op::Input(_) | Op::Greater { .. } | Op::Lookup(..) => None,
        };
        widths.push(needed.unwrap_or(i32::MAX).min(node.shape.width()).max(1));
    }
    widths
}

fn operators(datapath: &Datapath, widths: &[i32], node: usize) -> Vec<Operator> {
    let is_constant = |node: usize| matches!(datapath.nodes[node].op, Op::Constant(_));
    match datapath.nodes[node].op {
        Op::Mul(..) if !datapath.needs_multiplier(node) => Vec::new(),
        Op::Mul(a, b) if is_constant(a) || is_constant(b) => vec![Operator::Scale(widths[a], widths[b])],
        Op::Mul(a, b) => vec![Operator::Multiply(widths[a], widths[b])],
        Op::Input(_) | Op::Constant(_) => Vec::new(),
        Op::Add(a, b) | Op::Sub(a, b) => vec![Operator::Add(widths[a].max(widths[b]))],
        Op::Min(a, b) | Op::Max(a, b) | Op::Greater { left: a, right: b, .. } => {
            vec![Operator::Compare(widths[a].max(widths[b])), Operator::Select]
        }
        Op::Cast(from, cast) => conversion(datapath.nodes[from].shape, cast.target),
        Op::Lookup(..) => vec![Operator::Lookup],
    }
}

/// Merges what the tools do side by side, or in one operator.
fn merged(path: &[Operator]) -> Vec<Operator> {
    use Operator::{Add, Compare, Lookup, Saturate, Select, Ternary};
    let mut rest = path;
    let mut merged = Vec::new();
    loop {
        rest = match rest {
            [] => return merged,
            // A ReLU compares its input while it rounds and saturates it.
            [Compare(_), Select, conversion @ ..]
                if matches!(conversion, [Add(_), Saturate] | [Compare(_), Add(_), Saturate]) =>
            {
                conversion
            }
            // Holding an index within its table takes only its sign and its top bits.
            [Compare(_), Select, Compare(_), Select, after @ ..] if after.first() == Some(&Lookup) => {
                merged.extend([Select, Compare(2), Select]);
                after
            }
            [Add(_), Add(bits), after @ ..] => {
                // Each further level of the tree merges with an adder beside this path.
                let further = after.iter().take_while(|operator| matches!(operator, Add(_))).count();
                merged.extend(vec![Ternary(*bits); 1 + further]);
                &after[further..]
            }
            [operator, after @ ..] => {
                merged.push(*operator);
                after
            }
        };
    }
}

pub(super) fn longest_path(datapath: &Datapath) -> Vec<Operator> {
    let widths = widths(datapath);
    let weight = |operator: &Operator| match operator {
        Operator::Multiply(..) | Operator::Scale(..) | Operator::Lookup => 8,
        Operator::Select | Operator::Saturate => 1,
        _ => 2,
    };
    // For each node, the length of the longest path to it, and the node before it there.
    let mut paths: Vec<(usize, Option<usize>)> = Vec::new();
    for (index, node) in datapath.nodes.iter().enumerate() {
        let before = node.op.operands().into_iter().max_by_key(|&operand| paths[operand].0);
        let length: usize = operators(datapath, &widths, index).iter().map(weight).sum();
        paths.push((before.map_or(0, |before| paths[before].0) + length, before));
    }
    let last = datapath.outputs.iter().copied().max_by_key(|&output| paths[output].0);
    let nodes: Vec<_> = std::iter::successors(last, |&node| paths[node].1).collect();
    merged(&nodes.into_iter().rev().flat_map(|node| operators(datapath, &widths, node)).collect::<Vec<_>>())
}
