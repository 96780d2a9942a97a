//! XIELU, an activation that is quadratic above zero and exponential below.

use std::rc::Rc;

use serde_json::Value;

use crate::aie::lower::Compute;
use crate::aie::op::activations::softplus;
use crate::aie::op::elementwise::Effort::{Multiply, Transcendental};
use crate::aie::op::elementwise::{self, Function};
use crate::aie::op::functions::{exp_m1, literal};
use crate::aie::op::{GgmlNode, NodeBuilder, Op, Strides, register};
use crate::aie::view::View;
use crate::error::Result;

register!(Xielu);

struct Xielu;

impl Op for Xielu {
    fn name(&self) -> &str {
        "XIELU"
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::EvenRows]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let is_folded = node.flag("folded")?;
        let mut number = |key| node.number(key, None);
        let parameters = [number("alpha_n")?, number("alpha_p")?, number("beta")?, number("eps")?];
        node.hsa.flattens = true;
        node.hsa.objection = Some("ggml-hsa's name leaves out the parameters of XIELU");
        elementwise::build(node, if is_folded { folded(parameters) } else { function(parameters) })
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.take(0);
        node.reals(1, &["alpha_n", "alpha_p", "beta", "eps"]);
        node.set("folded", true);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        let of_folded = |[below, above, beta, eps, _]: [f32; 5]| folded([below, above, beta, eps]);
        elementwise::revive(recipe, self.name(), function)
            .or_else(|| elementwise::revive(recipe, self.name(), of_folded))
    }
}

fn function(parameters @ [alpha_n, alpha_p, beta, eps]: [f32; 4]) -> Function {
    folded([(beta + softplus(alpha_n)).min(f32::MAX), softplus(alpha_p), beta, eps]).with_parameters(&parameters)
}

/// With the two factors as a node of GGML holds them. A fifth parameter marks its recipe.
fn folded([below, above, beta, eps]: [f32; 4]) -> Function {
    let xielu = move |x: f32| beta * x + if x > 0.0 { above * x * x } else { (exp_m1(x.min(eps)) - x) * below };
    let cpp = format!("xielu(x[0], {})", [below, above, beta, eps].map(literal).join(", "));
    Function::new(&[Transcendental, Multiply, Multiply], move |x| xielu(x[0]), cpp)
        .with_definitions(include_str!("kernel.h"))
        .with_parameters(&[below, above, beta, eps, 1.0])
}
