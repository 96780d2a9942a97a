//! Functions of one value. Signed zeros and NaN go as on GGML's CPU backend.

use std::f32::consts::FRAC_1_SQRT_2;

use super::Operator;
use super::elementwise::Effort::{self, Add, Divide, Function as Transcendental, Multiply, Select};
use super::elementwise::{Function, build};

fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

#[allow(clippy::manual_clamp, reason = "NaN must give 0")]
fn hard_sigmoid(x: f32) -> f32 {
    ((x + 3.0) / 6.0).max(0.0).min(1.0)
}

fn gelu(x: f32) -> f32 {
    const SQRT_2_OVER_PI: f32 = 0.797_884_6;
    if x <= -10.0 { 0.0 } else { 0.5 * x * (1.0 + (SQRT_2_OVER_PI * x * (1.0 + 0.044715 * x * x)).tanh()) }
}

pub(super) fn operators() -> Vec<Operator<'static>> {
    let real = |name, effort: &'static [Effort], function: fn(f32) -> f32| {
        Operator::new(name, 1, move |node| build(node, Function::new(effort, move |x| function(x[0]))))
    };
    let exact = |name, effort, function: fn(f32) -> f32, of_integers: fn(&[i128]) -> i128| {
        Operator::new(name, 1, move |node| {
            build(node, Function::new(&[effort], move |x| function(x[0])).or_integers(of_integers))
        })
    };
    vec![
        exact("ABS", Select, f32::abs, |x| x[0].abs()),
        exact("NEG", Add, |x| -x, |x| -x[0]),
        exact("SGN", Select, |x| (i8::from(x > 0.0) - i8::from(x < 0.0)).into(), |x| x[0].signum()),
        exact("STEP", Select, |x| (x > 0.0).into(), |x| (x[0] > 0).into()),
        exact("RELU", Select, |x| if x > 0.0 { x } else { 0.0 }, |x| x[0].max(0)),
        exact("SQR", Multiply, |x| x * x, |x| x[0] * x[0]),
        exact("FLOOR", Select, f32::floor, |x| x[0]),
        exact("CEIL", Select, f32::ceil, |x| x[0]),
        exact("ROUND", Select, f32::round, |x| x[0]),
        exact("TRUNC", Select, f32::trunc, |x| x[0]),
        real("SQRT", &[Divide], f32::sqrt),
        real("HARDSIGMOID", &[Add, Multiply, Select, Select], hard_sigmoid),
        real("HARDSWISH", &[Add, Multiply, Select, Select, Multiply], |x| x * hard_sigmoid(x)),
        real("LOG", &[Transcendental], f32::ln),
        real("EXP", &[Transcendental], f32::exp),
        real("SIN", &[Transcendental], f32::sin),
        real("COS", &[Transcendental], f32::cos),
        real("TANH", &[Transcendental], f32::tanh),
        real("ELU", &[Transcendental], |x| if x > 0.0 { x } else { x.exp_m1() }),
        real("SIGMOID", &[Transcendental], sigmoid),
        real("SILU", &[Transcendental], |x| x / (1.0 + (-x).exp())),
        real("GELU", &[Transcendental], gelu),
        real("GELU_QUICK", &[Transcendental], |x| x * sigmoid(1.702 * x)),
        real("GELU_ERF", &[Transcendental], |x| 0.5 * x * (1.0 + libm::erff(x * FRAC_1_SQRT_2))),
    ]
}
