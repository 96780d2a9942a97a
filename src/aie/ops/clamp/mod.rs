//! CLAMP between `min` and `max`. Like `ggml_clamp`, it writes over its source.

use std::rc::Rc;

use serde_json::Value;

use crate::aie::lower::Compute;
use crate::aie::op::elementwise::Effort::Select;
use crate::aie::op::elementwise::{self, Function};
use crate::aie::op::functions::literal;
use crate::aie::op::{GgmlNode, NodeBuilder, Op, Strides, register};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::Result;

register!(Clamp);

struct Clamp;

impl Op for Clamp {
    fn name(&self) -> &str {
        "CLAMP"
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::DenseRows]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let bounds = [node.bound("min")?, node.bound("max")?];
        node.hsa.is_in_place = true;
        node.hsa.set_op_params(&bounds);
        if !node.parameters.contains_key("inplace") {
            // No result can replace a source of another type, or one whose elements overlap.
            node.spares_its_source = !node.sources[0].is_nested();
            let is_in_place = !node.spares_its_source && !is_retyped(node);
            node.parameters.insert("inplace".into(), is_in_place.into());
        }
        elementwise::build(node, function(bounds))
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        node.reals(0, &["min", "max"]);
        node.parameters.entry("inplace").or_insert(false.into());
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        elementwise::revive(recipe, self.name(), function)
    }
}

fn is_retyped(node: &NodeBuilder) -> bool {
    let given = node.parameters.get("type").and_then(Value::as_str);
    given.is_some_and(|name| !name.trim().eq_ignore_ascii_case(node.sources[0].element.name()))
}

fn function([min, max]: [f32; 2]) -> Function {
    let of_floats = move |x: &[f32]| {
        let capped = if x[0] < max { x[0] } else { max };
        if capped > min { capped } else { min }
    };
    let of_integers = move |x: &[i128]| x[0].min(max.floor() as i128).max(min.ceil() as i128);
    let [cpp_min, cpp_max] = [min, max].map(literal);
    let [least, most] = [min.ceil(), max.floor()].map(|bound| literal(bound.clamp(f32::MIN, f32::MAX)));
    Function::new(&[Select, Select], of_floats, format!("larger(smaller(x[0], {cpp_max}), {cpp_min})"))
        .or_integers(of_integers, format!("larger(smaller(x[0], widen({most})), widen({least}))"))
        .exact_in_vectors()
        .with_parameters(&[min, max])
}
