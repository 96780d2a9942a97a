//! Operators that move values, and perhaps change their type. No arithmetic is done, so f16 does
//! not pass through bf16.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::NodeBuilder;
use super::Operator;
use super::views::SIZES;
use crate::aie::cost::{self, Work};
use crate::aie::lower::{Compute, Factors, Pass, TileMemory, refine};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;
use crate::num::tensor::four_dimensions;

#[derive(Deserialize, Serialize)]
pub(super) struct Copy {
    #[serde(with = "crate::choice::by_name")]
    from: Element,
    #[serde(with = "crate::choice::by_name")]
    to: Element,
}

impl Compute for Copy {
    fn name(&self) -> String {
        let (from, to) = (self.from.name(), self.to.name());
        if from == to { format!("copy_{from}") } else { format!("cast_{from}_{to}") }
    }

    fn is_arithmetic(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        true
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let len: usize = extents.iter().product();
        vec![match self.from == self.to {
            true => (cost::COPY_BYTE, (len / self.from.unit_len()).saturating_mul(self.from.unit_bytes())),
            false if self.from.is_quantised() || self.to.is_quantised() => (cost::F32_MULTIPLY, len),
            false => (cost::CONVERT, len),
        }]
    }

    fn run(&self, tile: &mut TileMemory) {
        if self.from == self.to {
            tile.put_bytes(&tile.bytes(0));
        } else if self.from.is_integer() {
            tile.put_integers(tile.integers(0).into_iter().map(i128::from));
        } else {
            let values = tile.floats(0);
            tile.put_floats(&values);
        }
    }

    fn recipe(&self) -> Value {
        json!({"copy": self})
    }

    fn cpp(&self) -> Option<String> {
        Some("copy(tile)".into())
    }
}

/// Copies element `n` of `from` to element `n` of `to`, each counted with its first dimension fastest.
pub(crate) fn copy(node: &mut NodeBuilder, from: &View, to: &View) -> Result<()> {
    if from.len() != to.len() {
        return Err(node.misfit(&format!("the result {to} has another number of elements")));
    }
    let Some(axes) = refine(&[from, to].map(|view| Factors::of(view, 0..4))) else {
        // The two shapes have no tiles in common, but each has with a flat tensor.
        let element = if from.element.is_quantised() { to.element } else { from.element };
        let flat = node.temporary(element, [from.len(), 1, 1, 1])?;
        return copy(node, from, &flat).and_then(|()| copy(node, &flat, to));
    };
    node.passes.push(Pass::new(
        Vec::new(),
        axes,
        vec![from.clone(), to.clone()],
        Copy { from: from.element, to: to.element },
    ));
    Ok(())
}

fn copy_to_new(node: &mut NodeBuilder, element: Option<Element>, ne: Option<[usize; 4]>) -> Result<View> {
    let source = node.sources[0].clone();
    let result = node.temporary(element.unwrap_or(source.element), ne.unwrap_or(source.ne))?;
    copy(node, &source, &result).map(|()| result)
}

fn cont(node: &mut NodeBuilder) -> Result<View> {
    let ne = node.optional::<Vec<usize>>("ne", SIZES)?.map(|ne| four_dimensions(&ne)).transpose()?;
    let element = node.element()?;
    copy_to_new(node, element, ne)
}

fn cast(node: &mut NodeBuilder) -> Result<View> {
    let element = node.element()?.ok_or_else(|| Error::new("CAST needs `type`"))?;
    copy_to_new(node, Some(element), None)
}

fn cpy(node: &mut NodeBuilder) -> Result<View> {
    let target = node.sources[1].clone();
    node.write_to(&target, 1)?;
    copy(node, &node.sources[0].clone(), &target).map(|()| target)
}

pub(super) fn operators() -> Vec<Operator<'static>> {
    vec![
        Operator::new("DUP", 1, |node| node.element().and_then(|element| copy_to_new(node, element, None))),
        Operator::new("CONT", 1, cont),
        Operator::new("CAST", 1, cast),
        Operator::new("CPY", 2, cpy),
    ]
}
