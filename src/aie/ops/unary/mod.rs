//! Functions of one value that have no parameters. Signed zeros and NaN go as on GGML's CPU backend.

use std::rc::Rc;

use serde_json::Value;

use crate::aie::lower::Compute;
use crate::aie::op::activations::{gelu, gelu_erf, gelu_quick, sigmoid, silu, softplus};
use crate::aie::op::elementwise::Effort::{self, Add, Divide, Multiply, Select, Transcendental};
use crate::aie::op::elementwise::{self, Function};
use crate::aie::op::functions::{cos, exp, exp_m1, ln, sin, sqrt, tanh};
use crate::aie::op::lanes;
use crate::aie::op::lanes::instructions::{EXP, GELU, GELU_ERF, GELU_QUICK, SIGMOID, SILU, TANH};
use crate::aie::op::{GgmlNode, NodeBuilder, Op, Strides, register};
use crate::aie::view::View;
use crate::error::Result;

/// A function of one value, in the form that `Function::in_vectors` takes. A pointer to it would not be inlined.
macro_rules! of_first {
    ($function:path) => {
        #[inline(always)]
        |x, _| $function(x)
    };
}

register!(
    Unary("ABS", || exact(Select, f32::abs, i128::abs, "magnitude(x[0])").exact_in_vectors()),
    Unary("NEG", || exact(Add, |x| -x, |x| -x, "-x[0]").exact_in_vectors()),
    Unary("SGN", || exact(Select, sign, i128::signum, "sign(x[0])").exact_in_vectors()),
    Unary("STEP", || exact(Select, |x| (x > 0.0).into(), |x| (x > 0).into(), "step(x[0])").exact_in_vectors()),
    Unary("RELU", || exact(Select, relu, |x| x.max(0), "relu(x[0])").exact_in_vectors().with_integer_vectors()),
    Unary("SQR", || exact(Multiply, |x| x * x, |x| x * x, "multiply(x[0], x[0])").exact_in_vectors()),
    Unary("FLOOR", || exact(Select, f32::floor, |x| x, "to_whole(x[0], Rounding::Floor)")),
    Unary("CEIL", || exact(Select, f32::ceil, |x| x, "to_whole(x[0], Rounding::Ceil)")),
    Unary("ROUND", || exact(Select, f32::round, |x| x, "to_whole(x[0], Rounding::TiesAway)")),
    Unary("TRUNC", || exact(Select, f32::trunc, |x| x, "to_whole(x[0], Rounding::TowardZero)")),
    Unary("SQRT", || real(&[Divide], sqrt, "f32::sqrt(x[0])")),
    Unary("HARDSIGMOID", || real(&[Add, Multiply, Select, Select], hard_sigmoid, "hard_sigmoid(x[0])")),
    Unary("HARDSWISH", || real(&[Add, Multiply, Select, Select, Multiply], hard_swish, "x[0] * hard_sigmoid(x[0])")),
    Unary("LOG", || transcendental(ln, "f32::ln(x[0])")),
    Unary("EXP", || transcendental(exp, "f32::exp(x[0])").in_vectors(EXP, of_first!(lanes::exp))),
    Unary("EXPM1", || transcendental(exp_m1, "f32::exp_m1(x[0])")),
    Unary("SOFTPLUS", || real(&[Transcendental, Transcendental], softplus, "softplus(x[0])")),
    Unary("SIN", || transcendental(sin, "f32::sin(x[0])")),
    Unary("COS", || transcendental(cos, "f32::cos(x[0])")),
    Unary("TANH", || transcendental(tanh, "f32::tanh(x[0])").in_vectors(TANH, of_first!(lanes::tanh))),
    Unary("ELU", || transcendental(elu, "x[0] > 0 ? x[0] : f32::exp_m1(x[0])")),
    Unary("SIGMOID", || transcendental(sigmoid, "sigmoid(x[0])").in_vectors(SIGMOID, of_first!(lanes::sigmoid))),
    Unary("SILU", || transcendental(silu, "silu(x[0])").in_vectors(SILU, of_first!(lanes::silu))),
    Unary("GELU", || transcendental(gelu, "gelu(x[0])").in_vectors(GELU, of_first!(lanes::gelu))),
    Unary("GELU_QUICK", || transcendental(gelu_quick, "gelu_quick(x[0])")
        .in_vectors(GELU_QUICK, of_first!(lanes::gelu_quick))),
    Unary("GELU_ERF", || transcendental(gelu_erf, "gelu_erf(x[0])").in_vectors(GELU_ERF, of_first!(lanes::gelu_erf))),
);

/// GGML's name, and the function.
struct Unary(&'static str, fn() -> Function);

impl Op for Unary {
    fn name(&self) -> &str {
        self.0
    }

    fn ggml_needs(&self) -> &'static [Strides] {
        &[Strides::DenseRows]
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        node.hsa.flattens = true;
        elementwise::build(node, self.1())
    }

    fn read_ggml(&self, node: &mut GgmlNode) {
        // GGML's own number for the function.
        node.take(0);
    }

    fn revive(&self, recipe: &Value) -> Option<Rc<dyn Compute>> {
        elementwise::revive(recipe, self.name(), |[]| self.1())
    }
}

/// A function that takes integers through f32.
fn real(effort: &[Effort], function: fn(f32) -> f32, cpp: &str) -> Function {
    Function::new(effort, move |x| function(x[0]), cpp).with_definitions(include_str!("kernel.h"))
}

/// A function that is exact on integers. One expression of C++ serves both kinds of number.
fn exact(effort: Effort, of_floats: fn(f32) -> f32, of_integers: fn(i128) -> i128, cpp: &str) -> Function {
    real(&[effort], of_floats, cpp).or_integers(move |x| of_integers(x[0]), cpp)
}

fn transcendental(function: fn(f32) -> f32, cpp: &str) -> Function {
    real(&[Transcendental], function, cpp)
}

fn sign(x: f32) -> f32 {
    (i8::from(x > 0.0) - i8::from(x < 0.0)).into()
}

fn relu(x: f32) -> f32 {
    if x > 0.0 { x } else { 0.0 }
}

fn elu(x: f32) -> f32 {
    if x > 0.0 { x } else { exp_m1(x) }
}

#[allow(clippy::manual_clamp, reason = "NaN must give 0")]
fn hard_sigmoid(x: f32) -> f32 {
    ((x + 3.0) / 6.0).max(0.0).min(1.0)
}

fn hard_swish(x: f32) -> f32 {
    x * hard_sigmoid(x)
}
