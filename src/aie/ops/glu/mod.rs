//! Gated linear units: an activation of one source, times another. A lone source gives both, as the halves of its rows.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_json::Value;

use crate::aie::lower::Compute;
use crate::aie::op::elementwise::{self, Effort, Function};
use crate::aie::op::functions::{exp, literal};
use crate::aie::op::lanes::instructions::{CHOOSE, GELU, GELU_ERF, GELU_QUICK, SCALE, SILU, TIMES};
use crate::aie::op::lanes::{self, times};
use crate::aie::op::{GgmlNode, NodeBuilder, Op, activations, register};
use crate::aie::view::View;
use crate::error::{Error, Result};
use crate::num::Element;

/// A unit whose activation has this name in `activations`, in `lanes` and in C++.
macro_rules! smooth {
    ($activation:ident, $instructions:expr) => {
        || {
            let cpp = concat!("times(", stringify!($activation), "(x[0]), x[1])");
            gated(Effort::Transcendental, |x, gate| activations::$activation(x) * gate, cpp).in_vectors(
                $instructions + TIMES,
                #[inline(always)]
                |x, gate| times(lanes::$activation(x), gate),
            )
        }
    };
}

register!(
    Glu("REGLU", reglu),
    Glu("SWIGLU", smooth!(silu, SILU)),
    Glu("GEGLU", smooth!(gelu, GELU)),
    Glu("GEGLU_ERF", smooth!(gelu_erf, GELU_ERF)),
    Glu("GEGLU_QUICK", smooth!(gelu_quick, GELU_QUICK)),
    SwigluOai,
);

/// GGML's name, and the function.
struct Glu(&'static str, fn() -> Function);

impl Op for Glu {
    fn name(&self) -> &str {
        self.0
    }

    fn sources(&self) -> RangeInclusive<usize> {
        1..=2
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        build(node, self.1())
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        read_halves(node);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        elementwise::revive(recipe, self.name(), |[]| self.1())
    }
}

/// The SWIGLU of gpt-oss, which first holds both values within `limit`.
struct SwigluOai;

impl Op for SwigluOai {
    fn name(&self) -> &str {
        "SWIGLU_OAI"
    }

    fn sources(&self) -> RangeInclusive<usize> {
        1..=2
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let parameters = [node.number("alpha", None)?, node.bound("limit")?];
        build(node, limited(parameters))
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        read_halves(node);
        node.reals(2, &["alpha", "limit"]);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        elementwise::revive(recipe, self.name(), limited)
    }
}

fn gated(effort: Effort, function: impl Fn(f32, f32) -> f32 + 'static, cpp: impl ToString) -> Function {
    Function::new(&[effort, Effort::Multiply], move |x| function(x[0], x[1]), cpp)
        .with_definitions(include_str!("kernel.h"))
}

fn reglu() -> Function {
    gated(Effort::Select, |x, gate| if x > 0.0 { x * gate } else { 0.0 }, "reglu(x[0], x[1])").exact_in_vectors()
}

fn limited([alpha, limit]: [f32; 2]) -> Function {
    let capped = move |x: f32| if limit < x { limit } else { x };
    let function = move |x: f32, gate: f32| capped(x) / (1.0 + exp(alpha * -capped(x))) * (1.0 - capped(-capped(gate)));
    let cpp = format!("swiglu_oai(x[0], x[1], {}, {})", literal(alpha), literal(limit));
    gated(Effort::Transcendental, function, cpp).with_parameters(&[alpha, limit]).in_vectors(
        3 * CHOOSE + SCALE + SILU + 2 + TIMES,
        #[inline(always)]
        move |x, gate| times(times(capped(x), lanes::sigmoid(times(capped(x), alpha))), 1.0 - capped(-capped(gate))),
    )
}

fn read_halves(node: &mut GgmlNode) {
    // GGML's own number for the function.
    node.take(0);
    node.flag(1, "swapped");
}

fn build(node: &mut NodeBuilder, function: Function) -> Result<View> {
    node.require("floats", Element::is_float)?;
    node.hsa.objection = Some("ggml-hsa's name for a gated unit depends on the version of GGML");
    let is_swapped = node.flag("swapped")?;
    match &node.sources[..] {
        [_] if node.parameters.get("inplace").is_some_and(|inplace| *inplace != false) => {
            return Err(Error::new("the result has half the values of its source, so it cannot replace it"));
        }
        [both] => {
            let half = both.ne[0] / 2;
            let starts = if is_swapped { [half, 0] } else { [0, half] };
            node.sources = starts.map(|start| both.part(0, start..start + half)).into();
        }
        two if two[0].ne != two[1].ne => return Err(node.misfit("they must be equal")),
        _ => {}
    }
    elementwise::build(node, function)
}
