//! SCALE: `x * scale + bias`.

use std::rc::Rc;

use serde_json::Value;

use crate::aie::lower::Compute;
use crate::aie::op::elementwise::{self, Effort, Function};
use crate::aie::op::functions::literal;
use crate::aie::op::{GgmlNode, NodeBuilder, Op, Strides, register};
use crate::aie::view::View;
use crate::error::Result;

register!(Scale);

struct Scale;

impl Op for Scale {
    fn name(&self) -> &str {
        "SCALE"
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::Contiguous]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let parameters = [node.number("scale", None)?, node.number("bias", Some(0.0))?];
        node.hsa.flattens = true;
        node.hsa.set_op_params(&parameters);
        elementwise::build(node, function(parameters))
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.reals(0, &["scale", "bias"]);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        elementwise::revive(recipe, self.name(), function)
    }
}

fn function([scale, bias]: [f32; 2]) -> Function {
    let [cpp_scale, cpp_bias] = [scale, bias].map(literal);
    // Adding a zero would turn -0 into +0.
    let of_floats = if bias == 0.0 {
        Function::new(&[Effort::Scale], move |x| x[0] * scale, format!("x[0] * {cpp_scale}"))
    } else {
        Function::new(
            &[Effort::Scale, Effort::Add],
            move |x| x[0] * scale + bias,
            format!("x[0] * {cpp_scale} + {cpp_bias}"),
        )
    };
    let of_floats = of_floats.exact_in_vectors().with_parameters(&[scale, bias]);
    if scale.fract() != 0.0 || bias.fract() != 0.0 {
        return of_floats;
    }
    of_floats.or_integers(
        move |x| x[0].saturating_mul(scale as i128).saturating_add(bias as i128),
        format!("add_capped(multiply(x[0], widen({cpp_scale})), widen({cpp_bias}))"),
    )
}
