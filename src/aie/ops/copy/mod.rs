//! DUP, CONT, CAST and CPY, which move values and may change their type.

use std::ops::RangeInclusive;

use crate::aie::op::{GgmlNode, NodeBuilder, Op, register};
use crate::aie::view::View;
use crate::error::{Error, Result};
use crate::num::Element;

register!(
    Copying { name: "DUP", sources: 1, target: dup },
    Copying { name: "CONT", sources: 1, target: cont },
    Copying { name: "CAST", sources: 1, target: cast },
    Copying { name: "CPY", sources: 2, target: cpy },
);

struct Copying {
    name: &'static str,
    sources: usize,
    /// Where the first source is copied to.
    target: fn(&mut NodeBuilder) -> Result<View>,
}

impl Op for Copying {
    fn name(&self) -> &str {
        self.name
    }

    fn sources(&self) -> RangeInclusive<usize> {
        self.sources..=self.sources
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.hsa.objection = Some("ggml-hsa does copies on the host, or with kernels of its own");
        let target = (self.target)(node)?;
        node.copy(&node.sources[0].clone(), &target)?;
        Ok(target)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        match self.name {
            "CPY" => node.writes_a_source(),
            "CONT" => node.set("ne", node.ne),
            _ => {}
        }
    }
}

/// A new tensor, with the source's type and shape unless others are given.
fn like_the_source(node: &mut NodeBuilder, element: Option<Element>, ne: Option<[usize; 4]>) -> Result<View> {
    let source = &node.sources[0];
    node.placed(element.unwrap_or(source.element), ne.unwrap_or(source.ne))
}

fn dup(node: &mut NodeBuilder) -> Result<View> {
    let element = node.element()?;
    like_the_source(node, element, None)
}

fn cont(node: &mut NodeBuilder) -> Result<View> {
    let ne = node.shape()?;
    let element = node.element()?;
    like_the_source(node, element, ne)
}

fn cast(node: &mut NodeBuilder) -> Result<View> {
    let element = node.element()?.ok_or_else(|| Error::new("CAST needs `type`"))?;
    like_the_source(node, Some(element), None)
}

fn cpy(node: &mut NodeBuilder) -> Result<View> {
    let target = node.sources[1].clone();
    node.write_to(&target, 1)?;
    Ok(target)
}
