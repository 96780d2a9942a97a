//! MUL_MAT: `result[m, n] = sum over k of a[k, m] * b[k, n]`, for each plane of `b`. In MUL_MAT_ID, an index picks the
//! plane of `a`, an *expert*, for each row of the result.
#![allow(clippy::needless_range_loop, reason = "without link-time optimisation, adapters of iterators are not inlined")]

mod bfp16;
mod blocks;
pub(super) mod floats;
mod kernel;
mod lanes;
mod scalar;
mod work;

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_json::Value;

use crate::aie::device::WORD;
use crate::aie::lower::{Axis, Compute, Cut, Pass, Pick};
use crate::aie::op::{GgmlNode, Kind, NodeBuilder, Op, Strides, Unit, register, revive_as};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;
use kernel::{Kernel, RECIPE};

register!(MulMat, MulMatId);

struct MulMat;

impl Op for MulMat {
    fn name(&self) -> &str {
        "MUL_MAT"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn kind(&self) -> Kind {
        Kind::Product
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::DenseRows; 2]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.hsa.pads = true;
        let a = node.sources[0].clone();
        let b = node.sources[1].clone();
        if a.ne[0] != b.ne[0] || (2..4).any(|plane| !b.ne[plane].is_multiple_of(a.ne[plane])) {
            return Err(node.misfit(
                "their first sizes must be equal, and the last two of the first must divide those of the second",
            ));
        }
        product(node, [a.ne[1], b.ne[1], b.ne[2], b.ne[3]], |result, kernel| {
            let mut matrix = rows_of_a(&a, &b, result, &kernel);
            matrix.push(Axis::new(b.ne[1], [None, Some(b.nb[1]), Some(result.nb[1])], Cut::Free));
            // Neighbouring planes of `b` share one of `a`.
            let planes = (2..4).flat_map(|plane| {
                let sharing = b.ne[plane] / a.ne[plane].max(1);
                let strides = [&b, result].map(|view| view.nb[plane]);
                let [of_b, of_result] = strides.map(Some);
                let [next_of_b, next_of_result] = strides.map(|stride| Some(stride.saturating_mul(sharing)));
                [
                    Axis::new(sharing, [None, of_b, of_result], Cut::Single),
                    Axis::new(a.ne[plane], [Some(a.nb[plane]), next_of_b, next_of_result], Cut::Single),
                ]
            });
            Pass::new(matrix, planes.collect(), vec![a.clone(), b.clone(), result.clone()], kernel)
        })
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        take_hints(node);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        revive_as::<Kernel>(recipe, RECIPE)
    }
}

struct MulMatId;

impl Op for MulMatId {
    fn name(&self) -> &str {
        "MUL_MAT_ID"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        3..=3
    }

    fn kind(&self) -> Kind {
        Kind::Product
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.require_indices(2)?;
        node.hsa.objection = Some("ggml-hsa cannot move a transfer to the expert that an index picks");
        let [experts, b, ids] = [0, 1, 2].map(|source| node.sources[source].clone());
        let [used, tokens, ..] = ids.ne;
        let fits = b.ne[0] == experts.ne[0] && used.is_multiple_of(b.ne[1]) && b.ne[2] == tokens;
        if !fits || [experts.ne[3], b.ne[3], ids.ne[2], ids.ne[3]] != [1; 4] {
            return Err(node.misfit("they must be [k, m, experts], [k, a divisor of used, tokens] and [used, tokens]"));
        }
        product(node, [experts.ne[1], used, tokens, 1], |result, kernel| {
            let mut axes = rows_of_a(&experts, &b, result, &kernel);
            axes.iter_mut().for_each(|axis| axis.strides.insert(2, None));
            let by_index = |size: usize, of_b: Option<usize>, [of_ids, of_result]: [usize; 2]| {
                Axis::new(size, [Some(0), of_b, Some(of_ids), Some(of_result)], Cut::Single)
            };
            // The rows of `b` repeat over the experts that a token uses.
            let period = b.ne[1].max(1);
            let along_used = [ids.nb[0], result.nb[1]];
            axes.push(by_index(period, Some(b.nb[1]), along_used));
            let others = vec![
                by_index(used / period, None, along_used.map(|stride| stride.saturating_mul(period))),
                by_index(tokens, Some(b.nb[2]), [ids.nb[1], result.nb[2]]),
            ];
            let pick = Pick { operand: 0, stride: experts.nb[2], rows: experts.ne[2], may_skip: true };
            Pass::new(axes, others, vec![experts.clone(), b.clone(), ids.clone(), result.clone()], kernel).picking(pick)
        })
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        take_hints(node);
    }
}

/// Takes the words that ask for nothing that the kernels do not give. Any other has its node declined.
fn take_hints(node: &mut GgmlNode) {
    const GGML_PREC_Q8: i32 = 30;
    // These give the least precision of the sums, which are f32 anyway, and say that `a` is a Hadamard matrix.
    node.take(0);
    node.take(1);
    // This gives the least precision of `b`. Larger numbers allow less.
    if node.words[3] >= GGML_PREC_Q8 {
        node.take(3);
    }
}

/// The axes k within a block, k and m, with the strides of `a`, `b` and the result.
fn rows_of_a(a: &View, b: &View, result: &View, kernel: &Kernel) -> Vec<Axis> {
    let shares_exponents = kernel.bfp16 && a.ne[0].is_multiple_of(bfp16::BLOCK);
    let block = if shares_exponents { bfp16::BLOCK } else { a.element.unit_len() };
    let [within_a, along_a] = if shares_exponents { [a.nb[0], block * a.nb[0]] } else { [0, a.nb[0]] };
    vec![
        Axis::new(block, [Some(within_a), Some(b.nb[0]), None], Cut::Whole),
        Axis::new(a.ne[0] / block, [Some(along_a), Some(block * b.nb[0]), None], Cut::Free),
        Axis::new(a.ne[1], [Some(a.nb[1]), None, Some(result.nb[0])], Cut::Free),
    ]
}

/// A result of the shape `ne`, by the pass that `pass` makes for it.
fn product(node: &mut NodeBuilder, ne: [usize; 4], pass: impl FnOnce(&View, Kernel) -> Pass) -> Result<View> {
    let arithmetic = arithmetic(node.sources[0].element, node.sources[1].element)?;
    let default = match arithmetic {
        Element::I64 => Element::I64,
        _ if arithmetic.is_integer() => Element::I32,
        _ => Element::F32,
    };
    let wanted = node.new_result(default, ne)?;
    // Rows that end within a word would leave all the work to one core, and tiles could cut blocks.
    let is_awkward = wanted.element.is_quantised()
        || (!wanted.nb[1].is_multiple_of(WORD) && wanted.element.is_integer() == arithmetic.is_integer());
    let k = node.sources[0].ne[0];
    let wide = match arithmetic {
        Element::I8 if k <= MOST_I8_TERMS => Element::I32,
        _ if arithmetic.is_integer() => Element::I64,
        _ => Element::F32,
    };
    let written = if is_awkward { node.temporary(wide, ne)? } else { wanted.clone() };
    let unit = unit_for(arithmetic, k, written.element);
    let kernel = Kernel { arithmetic, unit, bfp16: node.bfp16 && arithmetic == Element::Bf16, by_groups: false };
    node.passes.push(pass(&written, kernel));
    if is_awkward {
        node.copy(&written, &wanted)?;
    }
    Ok(wanted)
}

/// The vector unit adds products of i8 in 32 bits.
const MOST_I8_TERMS: usize = (1 << 17) - 1;

/// The vector unit has no f32 and no wide integers to multiply, and its accumulators give at most an i32.
fn unit_for(arithmetic: Element, k: usize, result: Element) -> Unit {
    let gives_result = result.is_integer() && result != Element::I64;
    let is_vector = match arithmetic {
        Element::F32 | Element::I32 | Element::I64 => false,
        Element::I8 => gives_result && k <= MOST_I8_TERMS,
        Element::I16 => gives_result,
        _ => true,
    };
    if is_vector { Unit::Vector } else { Unit::Scalar }
}

/// The type in which weights of type `a` are multiplied by values of type `b`.
fn arithmetic(a: Element, b: Element) -> Result<Element> {
    if a.is_integer() && b.is_integer() {
        return Ok(if a.unit_bytes() < b.unit_bytes() { b } else { a });
    }
    if a.is_integer() || !b.is_float() {
        let [a, b] = [a, b].map(Element::name);
        return Err(Error::new(format_args!("MUL_MAT of {a} and {b} is not supported; CAST one of them")));
    }
    Ok(if a == Element::F16 { Element::Bf16 } else { a })
}
