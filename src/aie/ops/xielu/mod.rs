//! XIELU, an activation that is quadratic above zero and exponential below.

use std::rc::Rc;

use serde_json::Value;

use crate::aie::lower::Compute;
use crate::aie::op::elementwise::Effort::{Multiply, Transcendental};
use crate::aie::op::elementwise::{self, Function};
use crate::aie::op::functions::{exp, exp_m1, literal, ln};
use crate::aie::op::{NodeBuilder, Op, Strides, register};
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
        let mut number = |key| node.number(key, None);
        let parameters = [number("alpha_n")?, number("alpha_p")?, number("beta")?, number("eps")?];
        node.hsa.flattens = true;
        node.hsa.objection = Some("ggml-hsa's name leaves out the parameters of XIELU");
        elementwise::build(node, function(parameters))
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        elementwise::revive(recipe, self.name(), function)
    }
}

fn softplus(x: f32) -> f32 {
    if x > 20.0 { x } else { ln(1.0 + exp(x)) }
}

fn function([alpha_n, alpha_p, beta, eps]: [f32; 4]) -> Function {
    let below = (beta + softplus(alpha_n)).min(f32::MAX);
    let above = softplus(alpha_p);
    let xielu = move |x: f32| beta * x + if x > 0.0 { above * x * x } else { (exp_m1(x.min(eps)) - x) * below };
    let cpp = format!("xielu(x[0], {})", [below, above, beta, eps].map(literal).join(", "));
    Function::new(&[Transcendental, Multiply, Multiply], move |x| xielu(x[0]), cpp)
        .with_definitions(include_str!("kernel.h"))
        .with_parameters(&[alpha_n, alpha_p, beta, eps])
}
