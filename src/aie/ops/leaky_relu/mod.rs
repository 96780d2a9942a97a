//! LEAKY_RELU, which scales negative values by `negative_slope`.

use std::rc::Rc;

use serde_json::Value;

use crate::aie::lower::Compute;
use crate::aie::op::elementwise::{self, Effort, Function};
use crate::aie::op::functions::literal;
use crate::aie::op::{GgmlNode, NodeBuilder, Op, register};
use crate::aie::view::View;
use crate::error::Result;

register!(LeakyRelu);

struct LeakyRelu;

impl Op for LeakyRelu {
    fn name(&self) -> &str {
        "LEAKY_RELU"
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let parameters = [node.number("negative_slope", None)?];
        node.hsa.flattens = true;
        node.hsa.objection = Some("ggml-hsa's name leaves out the slope of LEAKY_RELU");
        elementwise::build(node, function(parameters))
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.reals(0, &["negative_slope"]);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        elementwise::revive(recipe, self.name(), function)
    }
}

fn function([slope]: [f32; 1]) -> Function {
    let leaky = move |x: f32| (if x > 0.0 { x } else { 0.0 }) + slope * if x < 0.0 { x } else { 0.0 };
    let cpp = format!("larger(x[0], 0.0f) + {} * smaller(x[0], 0.0f)", literal(slope));
    Function::new(&[Effort::Scale, Effort::Select, Effort::Select, Effort::Add], move |x| leaky(x[0]), cpp)
        .exact_in_vectors()
        .with_parameters(&[slope])
}
