//! Functions of one value. Signed zeros and NaN go as on GGML's CPU backend.

use std::f32::consts::FRAC_1_SQRT_2;

use super::Operator;
use super::elementwise::Effort::{self, Add, Divide, Function as Transcendental, Multiply, Select};
use super::elementwise::{Function, operator};
use super::functions::{cos, erf, exp, exp_m1, ln, sin, sqrt, tanh};

fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + exp(-x))
}

#[allow(clippy::manual_clamp, reason = "NaN must give 0")]
fn hard_sigmoid(x: f32) -> f32 {
    ((x + 3.0) / 6.0).max(0.0).min(1.0)
}

fn gelu(x: f32) -> f32 {
    const SQRT_2_OVER_PI: f32 = 0.797_884_6;
    if x <= -10.0 { 0.0 } else { 0.5 * x * (1.0 + tanh(SQRT_2_OVER_PI * x * (1.0 + 0.044715 * x * x))) }
}

fn functions() -> [(&'static str, Function); 24] {
    let real =
        |effort: &[Effort], function: fn(f32) -> f32, cpp: &str| Function::new(effort, move |x| function(x[0]), cpp);
    let exact = |effort, function, of_integers: fn(&[i128]) -> i128, cpp| {
        real(&[effort], function, cpp).or_integers(of_integers, cpp)
    };
    [
        ("ABS", exact(Select, f32::abs, |x| x[0].abs(), "magnitude(x[0])")),
        ("NEG", exact(Add, |x| -x, |x| -x[0], "-x[0]")),
        (
            "SGN",
            exact(
                Select,
                |x| (i8::from(x > 0.0) - i8::from(x < 0.0)).into(),
                |x| x[0].signum(),
                "(x[0] > 0) - (x[0] < 0)",
            ),
        ),
        ("STEP", exact(Select, |x| (x > 0.0).into(), |x| (x[0] > 0).into(), "x[0] > 0")),
        ("RELU", exact(Select, |x| if x > 0.0 { x } else { 0.0 }, |x| x[0].max(0), "x[0] > 0 ? x[0] : 0")),
        ("SQR", exact(Multiply, |x| x * x, |x| x[0] * x[0], "multiply(x[0], x[0])")),
        ("FLOOR", exact(Select, f32::floor, |x| x[0], "to_whole(x[0], Rounding::Floor)")),
        ("CEIL", exact(Select, f32::ceil, |x| x[0], "to_whole(x[0], Rounding::Ceil)")),
        ("ROUND", exact(Select, f32::round, |x| x[0], "to_whole(x[0], Rounding::TiesAway)")),
        ("TRUNC", exact(Select, f32::trunc, |x| x[0], "to_whole(x[0], Rounding::TowardZero)")),
        ("SQRT", real(&[Divide], sqrt, "f32::sqrt(x[0])")),
        ("HARDSIGMOID", real(&[Add, Multiply, Select, Select], hard_sigmoid, "hard_sigmoid(x[0])")),
        (
            "HARDSWISH",
            real(&[Add, Multiply, Select, Select, Multiply], |x| x * hard_sigmoid(x), "x[0] * hard_sigmoid(x[0])"),
        ),
        ("LOG", real(&[Transcendental], ln, "f32::ln(x[0])")),
        ("EXP", real(&[Transcendental], exp, "f32::exp(x[0])")),
        ("SIN", real(&[Transcendental], sin, "f32::sin(x[0])")),
        ("COS", real(&[Transcendental], cos, "f32::cos(x[0])")),
        ("TANH", real(&[Transcendental], tanh, "f32::tanh(x[0])")),
        (
            "ELU",
            real(&[Transcendental], |x| if x > 0.0 { x } else { exp_m1(x) }, "x[0] > 0 ? x[0] : f32::exp_m1(x[0])"),
        ),
        ("SIGMOID", real(&[Transcendental], sigmoid, "sigmoid(x[0])")),
        ("SILU", real(&[Transcendental], |x| x / (1.0 + exp(-x)), "x[0] / (1 + f32::exp(-x[0]))")),
        ("GELU", real(&[Transcendental], gelu, "gelu(x[0])")),
        ("GELU_QUICK", real(&[Transcendental], |x| x * sigmoid(1.702 * x), "x[0] * sigmoid(1.702f * x[0])")),
        ("GELU_ERF", real(&[Transcendental], |x| 0.5 * x * (1.0 + erf(x * FRAC_1_SQRT_2)), "gelu_erf(x[0])")),
    ]
}

pub(super) fn function(op: &str) -> Option<Function> {
    functions().into_iter().find(|&(name, _)| name == op).map(|(_, function)| function)
}

pub(super) fn operators() -> Vec<Operator<'static>> {
    functions().map(|(name, _)| operator(name, 1, &[])).into()
}
