//! COUNT_EQUAL of two tensors of integers.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Cpp, Cut, TileMemory};
use crate::aie::op::rows::{add_pass, per_row, row_count, total, value_count};
use crate::aie::op::{Kind, NodeBuilder, Op, register, revive_as};
use crate::aie::view::View;
use crate::error::Result;
use crate::num::Element;

register!(CountEqual);

const RECIPE: &str = "count_equal";

struct CountEqual;

impl Op for CountEqual {
    fn name(&self) -> &str {
        "COUNT_EQUAL"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn kind(&self) -> Kind {
        Kind::Count
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require("integers", Element::is_integer)?;
        let a = node.sources[0].clone();
        let b = node.sources[1].clone();
        if a.ne != b.ne {
            return Err(node.misfit("they must be equal"));
        }
        let is_one_row = a.len() == a.ne[0];
        let by_row = if is_one_row { node.new_result(Element::I64, [1; 4])? } else { per_row(node, Element::I64, &a)? };
        add_pass(node, vec![a, b, by_row.clone()], Cut::Free, Kernel)?;
        if is_one_row { Ok(by_row) } else { total(node, &by_row, 1, Element::I64) }
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}

#[derive(Deserialize, Serialize)]
struct Kernel;

impl Compute for Kernel {
    fn name(&self) -> String {
        "count_equal_i32".into()
    }

    fn is_vector(&self) -> bool {
        false
    }

    fn state_bytes(&self, extents: &[usize]) -> usize {
        row_count(extents) * size_of::<i64>()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        vec![(cost::INTEGER, value_count(extents))]
    }

    fn run(&self, tile: &mut TileMemory) {
        let [a, b] = [0, 1].map(|input| tile.integers(input));
        let len = tile.extents[0];
        let mut equal = tile.load_state(row_count(tile.extents), 0i64);
        for (count, (a, b)) in equal.iter_mut().zip(a.chunks(len).zip(b.chunks(len))) {
            *count += a.iter().zip(b).filter(|(a, b)| a == b).count() as i64;
        }
        if tile.is_last() { tile.put_integers(equal.into_iter().map(i128::from)) } else { tile.store_state(&equal) }
    }

    fn recipe(&self) -> Value {
        json!({RECIPE: self})
    }

    fn cpp(&self) -> Option<Cpp> {
        Some(Cpp::new(include_str!("kernel.h"), "count_equal(tile)"))
    }
}
