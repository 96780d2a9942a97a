//! COUNT_EQUAL of two tensors of integers.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::NodeBuilder;
use super::Operator;
use super::rows::{add_pass, counts, per_row, total};
use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cut, TileMemory};
use crate::aie::view::View;
use crate::error::Result;
use crate::num::Element;

#[derive(Deserialize, Serialize)]
pub(super) struct CountEqual;

impl Compute for CountEqual {
    fn name(&self) -> String {
        "count_equal_i32".into()
    }

    fn is_vector(&self) -> bool {
        true
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        counts(extents).0 * size_of::<i64>()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let (rows, values) = counts(extents);
        vec![(cost::I32_REDUCE, 2 * values), (cost::INTEGER, rows)]
    }

    fn run(&self, tile: &mut TileMemory) {
        let (a, b, len) = (tile.integers(0), tile.integers(1), tile.extents[0]);
        let mut equal = tile.load_state(counts(tile.extents).0, 0i64);
        for (count, (a, b)) in equal.iter_mut().zip(a.chunks(len).zip(b.chunks(len))) {
            *count += a.iter().zip(b).filter(|(a, b)| a == b).count() as i64;
        }
        if tile.is_last() { tile.put_integers(equal.into_iter().map(i128::from)) } else { tile.store_state(&equal) }
    }

    fn recipe(&self) -> Value {
        json!({"count_equal": self})
    }

    fn cpp(&self) -> Option<String> {
        Some("count_equal(tile)".into())
    }
}

fn build(node: &mut NodeBuilder) -> Result<View> {
    node.require("integers", Element::is_integer)?;
    let (a, b) = (node.sources[0].clone(), node.sources[1].clone());
    if a.ne != b.ne {
        return Err(node.misfit("they must be equal"));
    }
    let is_one_row = a.len() == a.ne[0];
    let by_row = if is_one_row { node.new_result(Element::I64, [1; 4])? } else { per_row(node, Element::I64, &a)? };
    add_pass(node, vec![a, b, by_row.clone()], Cut::Free, CountEqual)?;
    if is_one_row { Ok(by_row) } else { total(node, &by_row, 1, Element::I64) }
}

pub(super) fn operators() -> Vec<Operator<'static>> {
    vec![Operator::new("COUNT_EQUAL", 2, build)]
}
