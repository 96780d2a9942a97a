//! FLASH_ATTN_EXT: the values, weighted by the softmax of each query's products with the keys. The keys pass through a
//! core a tile at a time, so the scores never reach the host's memory.

mod kernel;
mod scalar;
mod vector;

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_json::Value;

use crate::aie::lower::{Axis, Compute, Cut, Pass};
use crate::aie::op::alibi::Alibi;
use crate::aie::op::{GgmlNode, Kind, NodeBuilder, Op, Strides, Unit, register, revive_as};
use crate::aie::view::View;
use crate::error::Result;
use crate::num::Element;
use kernel::{Kernel, RECIPE};

register!(FlashAttention);

/// Its sources are the queries, the keys, the values, and then any mask and any sinks.
struct FlashAttention;

fn check_shapes(node: &NodeBuilder, has_mask: bool) -> Result<()> {
    let [queries, keys, values] = [0, 1, 2].map(|source| node.sources[source].ne);
    let divides = |part: [usize; 4]| (2..4).all(|plane| queries[plane].is_multiple_of(part[plane]));
    if queries[0] != keys[0] || keys[1..] != values[1..] || !divides(keys) {
        return Err(node.misfit(
            "queries and keys need rows as long, and keys and values the same other sizes, whose last two divide those of the queries",
        ));
    }
    let covers = |mask: [usize; 4]| mask[0] >= keys[1] && mask[1] >= queries[1] && divides(mask);
    if has_mask && !covers(node.sources[3].ne) {
        return Err(
            node.misfit("the mask needs a value for each key and query, and planes that divide those of the queries")
        );
    }
    Ok(())
}

/// The axes of the kernel, with the strides of the queries, keys, values, mask, sinks and result.
fn axes([queries, keys, values]: [&View; 3], mask: Option<&View>, sinks: Option<&View>, result: &View) -> Vec<Axis> {
    let axis = |size: usize, [q, k, v, of_mask, of_sinks, out]: [Option<usize>; 6], cut: Cut| {
        let optional = [mask.and(Some(of_mask)), sinks.and(Some(of_sinks))].into_iter().flatten();
        Axis::new(size, [q, k, v].into_iter().chain(optional).chain([out]).collect::<Vec<_>>(), cut)
    };
    let stride = |view: &View, dimension: usize, steps: usize| Some(view.nb[dimension].saturating_mul(steps));
    let of_mask = |dimension: usize, steps: usize| {
        mask.filter(|mask| mask.ne[dimension] > 1).and_then(|mask| stride(mask, dimension, steps))
    };
    let of_sinks = |steps: usize| sinks.and_then(|sinks| stride(sinks, 0, steps));
    let [key_block, value_block] = [keys, values].map(|view| view.element.unit_len());
    // Neighbouring planes of the queries share one of the keys.
    let [heads, batches] = [2, 3].map(|plane| queries.ne[plane] / keys.ne[plane].max(1));
    vec![
        axis(key_block, [stride(queries, 0, 1), Some(0), None, None, None, None], Cut::Whole),
        axis(keys.units(0), [stride(queries, 0, key_block), stride(keys, 0, 1), None, None, None, None], Cut::Whole),
        axis(value_block, [None, None, Some(0), None, None, stride(result, 0, 1)], Cut::Whole),
        axis(
            values.units(0),
            [None, None, stride(values, 0, 1), None, None, stride(result, 0, value_block)],
            Cut::Whole,
        ),
        axis(keys.ne[1], [None, stride(keys, 1, 1), stride(values, 1, 1), of_mask(0, 1), None, None], Cut::Free),
        axis(queries.ne[1], [stride(queries, 1, 1), None, None, of_mask(1, 1), None, stride(result, 2, 1)], Cut::Free),
        axis(heads, [stride(queries, 2, 1), None, None, of_mask(2, 1), of_sinks(1), stride(result, 1, 1)], Cut::Free),
        axis(
            keys.ne[2],
            [
                stride(queries, 2, heads),
                stride(keys, 2, 1),
                stride(values, 2, 1),
                of_mask(2, heads),
                of_sinks(heads),
                stride(result, 1, heads),
            ],
            Cut::Single,
        ),
        axis(batches, [stride(queries, 3, 1), None, None, of_mask(3, 1), None, stride(result, 3, 1)], Cut::Single),
        axis(
            keys.ne[3],
            [
                stride(queries, 3, batches),
                stride(keys, 3, 1),
                stride(values, 3, 1),
                of_mask(3, batches),
                None,
                stride(result, 3, batches),
            ],
            Cut::Single,
        ),
    ]
}

impl Op for FlashAttention {
    fn name(&self) -> &str {
        "FLASH_ATTN_EXT"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        3..=5
    }

    fn kind(&self) -> Kind {
        Kind::Product
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::DenseRows; 3]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.hsa.objection = Some("ggml-hsa's name for it depends on the precision that the model asks for");
        let scale = node.number("scale", Some(1.0))?;
        let max_bias = node.number("max_bias", Some(0.0))?;
        let softcap = node.number("logit_softcap", Some(0.0))?;
        let (has_mask, has_sinks) = node.has_mask_and_sinks(3)?;
        node.require("floats or blocks", |element| !element.is_integer())?;
        for source in [0].into_iter().chain(has_mask.then_some(3)) {
            node.require_of(source, "queries and a mask that are floats", Element::is_float)?;
        }
        check_shapes(node, has_mask)?;

        let [queries, keys, values] = [0, 1, 2].map(|source| node.sources[source].clone());
        let [_, tokens, heads, batches] = queries.ne;
        let result = node.new_result(Element::F32, [values.ne[0], heads, tokens, batches])?;
        node.refuse_blocks(&result)?;
        let sinks = has_sinks.then(|| node.sinks(heads)).transpose()?;
        let mask = has_mask.then(|| node.sources[3].clone());
        let mask = mask.map(|mask| node.mask_for([heads, batches], &mask)).transpose()?;
        let kernel = Kernel {
            scale,
            softcap,
            has_mask,
            has_sinks,
            alibi: Alibi::new(max_bias, heads, has_mask)?,
            sharing: heads / keys.ne[2].max(1),
            keys: keys.element,
            values: values.element,
            // As in a matrix product, keys of f32 are multiplied in f32.
            unit: if keys.element == Element::F32 { Unit::Scalar } else { Unit::Vector },
        };
        let axes = axes([&queries, &keys, &values], mask.as_ref(), sinks.as_ref(), &result);
        let operands = [queries, keys, values].into_iter().chain(mask).chain(sinks).chain([result.clone()]);
        node.passes.push(Pass::new(axes, Vec::new(), operands.collect(), kernel));
        Ok(result)
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.reals(0, &["scale", "max_bias", "logit_softcap"]);
        node.set("sinks", node.has_source[4]);
        // These ask for a precision, and bound the keys that the mask leaves. Neither changes what is computed.
        node.take(3);
        node.take(4);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}
