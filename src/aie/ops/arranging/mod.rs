//! CONCAT, REPEAT and PAD, which copy their sources to parts of a larger tensor.

use std::ops::RangeInclusive;

use crate::aie::op::{GgmlNode, NodeBuilder, Op, register};
use crate::aie::view::View;
use crate::error::{Error, Result};

register!(Concat, Repeat, Pad);

struct Concat;

impl Op for Concat {
    fn name(&self) -> &str {
        "CONCAT"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let along = node.count("dim", None)?;
        if along > 3 {
            return Err(Error::new("`dim` must be 0, 1, 2 or 3"));
        }
        node.hsa.set_whole_op_params([along]);
        let [first, second] = [0, 1].map(|source| node.sources[source].clone());
        if (0..4).any(|dimension| dimension != along && first.ne[dimension] != second.ne[dimension]) {
            return Err(node.misfit("they may differ only along `dim`"));
        }
        let mut ne = first.ne;
        ne[along] += second.ne[along];
        let result = node.new_result(first.element, ne)?;
        node.copy(&first, &result.part(along, 0..first.ne[along]))?;
        node.copy(&second, &result.part(along, first.ne[along]..ne[along]))?;
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.integers(0, &["dim"]);
    }
}

struct Repeat;

impl Op for Repeat {
    fn name(&self) -> &str {
        "REPEAT"
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let ne = node.shape()?.ok_or_else(|| Error::new("REPEAT needs `ne`, a list of up to four sizes"))?;
        let source = node.sources[0].clone();
        let result = node.new_result(source.element, ne)?;
        node.repeat(&source, &result)?;
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.set("ne", node.ne);
    }
}

/// It pads with zeros, or if it is `circular` with the values from the far side.
struct Pad;

impl Op for Pad {
    fn name(&self) -> &str {
        "PAD"
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let before = margins(node, "before")?;
        let after = margins(node, "after")?;
        let is_circular = node.flag("circular")?;
        node.hsa.set_whole_op_params((0..4).flat_map(|at| [before[at], after[at]]).chain([is_circular.into()]));
        let source = node.sources[0].clone();
        let result =
            node.new_result(source.element, std::array::from_fn(|at| before[at] + source.ne[at] + after[at]))?;
        if !is_circular {
            return node.pad(&source, &result, before, 0.0).map(|()| result);
        }
        node.refuse_blocks(&result)?;
        if (0..4).any(|at| before[at].max(after[at]) > source.ne[at]) {
            return Err(Error::new("circular padding that is longer than its source is not supported"));
        }
        // What is filled grows by one dimension at a time, which brings the corners along.
        let mut filled = node.copy_into(&source, &result, before)?;
        for (dimension, len) in source.ne.into_iter().enumerate() {
            filled.start -= before[dimension] * filled.nb[dimension];
            filled.ne[dimension] = result.ne[dimension];
            let part = |start: usize, count: usize| filled.part(dimension, start..start + count);
            node.copy(&part(len, before[dimension]), &part(0, before[dimension]))?;
            node.copy(&part(before[dimension], after[dimension]), &part(before[dimension] + len, after[dimension]))?;
        }
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.list("before", [0, 2, 4, 6]);
        node.list("after", [1, 3, 5, 7]);
        node.flag(8, "circular");
    }
}

/// Those that are left out are 0.
fn margins(node: &mut NodeBuilder, key: &str) -> Result<[usize; 4]> {
    const KIND: &str = "a list of up to four counts";
    let given: Vec<u32> = node.optional(key, KIND)?.unwrap_or_default();
    if given.len() > 4 {
        return Err(Error::new(format_args!("`{key}` must be {KIND}")));
    }
    Ok(std::array::from_fn(|dimension| given.get(dimension).map_or(0, |&count| count as usize)))
}
