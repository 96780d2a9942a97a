//! The hardware of a datapath.

use std::collections::HashMap;
use std::sync::Arc;

use super::cores::bits_of;
use super::inventory::Inventory;
use crate::hls::kernel::{Datapath, Op};
use crate::hls::plan::pace::schedule::Fabric;
use crate::num::{Format, Rounding, Shape};

/// Rounding takes an adder, and saturation a test and a selection.
pub(super) fn conversion(from: Shape, to: Format) -> Inventory {
    let bits = f64::from(to.width());
    let rounds = to.fraction() < from.fraction && to.rounding() != Rounding::Trn;
    let saturates = to.integer() < from.integer && !to.is_modular();
    Inventory::adder(if rounds { bits } else { 0.0 }) + Inventory::choice(if saturates { 2.0 * bits } else { 0.0 })
}

/// `copies` of it side by side. Each of their multipliers serves so many `turns`.
pub(super) fn of_datapath(fabric: &Fabric, datapath: &Datapath, copies: usize, turns: usize) -> Inventory {
    let bits = |node: usize| datapath.nodes[node].shape.width().max(1) as usize;
    let constants = |node: usize| if let Op::Constant(each) = &datapath.nodes[node].op { Some(each) } else { None };
    let mut one = Inventory::default();
    let mut tables = HashMap::new();
    for (index, node) in datapath.nodes.iter().enumerate() {
        one += match node.op {
            Op::Input(_) | Op::Constant(_) => continue,
            Op::Add(a, b) | Op::Sub(a, b) => Inventory::adder(bits(a).max(bits(b)).min(bits(index)) as f64),
            Op::Mul(a, b) => {
                let product = match (constants(a), constants(b)) {
                    (Some(each), _) => times_each(fabric, bits(b), each),
                    (_, Some(each)) => times_each(fabric, bits(a), each),
                    _ => fabric.product(bits(a), bits(b)),
                };
                let operands = if turns > 1 { bits(a) + bits(b) } else { 0 };
                product * (turns as f64).recip() + Inventory::multiplexed(operands as f64)
            }
            Op::Min(a, _) | Op::Max(a, _) | Op::Greater { left: a, .. } => {
                Inventory::choice((bits(a) + bits(index)) as f64)
            }
            Op::Cast(from, cast) => conversion(datapath.nodes[from].shape, cast.target),
            Op::Lookup(_, ref table) => {
                tables.entry(Arc::as_ptr(table).cast::<i128>()).or_insert((table, 0)).1 += copies;
                continue;
            }
        };
    }
    let of_table = |(table, readers): (&Arc<[i128]>, usize)| {
        let is_signed = table.iter().any(|&entry| entry < 0);
        let widest = table.iter().map(|&entry| bits_of(entry)).max().unwrap_or(1);
        fabric.rom(table.len(), widest - usize::from(!is_signed), readers)
    };
    one * copies as f64 + tables.into_values().map(of_table).sum()
}

/// The mean over the groups, each of which has a constant of its own.
fn times_each(fabric: &Fabric, bits: usize, factors: &[i128]) -> Inventory {
    factors.iter().map(|&factor| fabric.times_constant(bits, factor)).sum::<Inventory>()
        * (factors.len() as f64).recip()
}
