//! ADD, SUB, MUL and DIV. Either source may repeat along any dimension.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_json::Value;

use crate::aie::lower::Compute;
use crate::aie::op::elementwise::Effort::{self, Add, Divide, Multiply};
use crate::aie::op::elementwise::{self, Function};
use crate::aie::op::{NodeBuilder, Op, Strides, register};
use crate::aie::view::View;
use crate::error::Result;

register!(
    Binary { name: "ADD", function: add },
    Binary { name: "SUB", function: sub },
    Binary { name: "MUL", function: mul },
    Binary { name: "DIV", function: div },
);

struct Binary {
    name: &'static str,
    function: fn() -> Function,
}

impl Op for Binary {
    fn name(&self) -> &str {
        self.name
    }

    fn sources(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::DenseRows]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.hsa.flattens = true;
        elementwise::build(node, (self.function)())
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        elementwise::revive(recipe, self.name, |[]| (self.function)())
    }
}

/// One expression of C++ serves floats and integers.
fn binary(effort: Effort, of_floats: fn(&[f32]) -> f32, of_integers: fn(&[i128]) -> i128, cpp: &str) -> Function {
    Function::new(&[effort], of_floats, cpp).or_integers(of_integers, cpp)
}

pub(super) fn add() -> Function {
    binary(Add, |x| x[0] + x[1], |x| x[0] + x[1], "x[0] + x[1]").exact_in_vectors().with_integer_vectors()
}

fn sub() -> Function {
    binary(Add, |x| x[0] - x[1], |x| x[0] - x[1], "x[0] - x[1]").exact_in_vectors().with_integer_vectors()
}

fn mul() -> Function {
    binary(Multiply, |x| x[0] * x[1], |x| x[0] * x[1], "multiply(x[0], x[1])").exact_in_vectors().with_integer_vectors()
}

fn div() -> Function {
    // A division by zero gives what no integer type holds, and so is counted as an overflow.
    let of_integers = |x: &[i128]| x[0].checked_div(x[1]).unwrap_or(if x[0] < 0 { -1 << 64 } else { 1 << 64 });
    binary(Divide, |x| x[0] / x[1], of_integers, "divide(x[0], x[1])")
}
