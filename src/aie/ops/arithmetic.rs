//! The four operations, and the elementwise operators that have parameters.

use super::Operator;
use super::elementwise::Effort::{Add, Divide, Function as Transcendental, Multiply, Select};
use super::elementwise::{Function, build};
use crate::aie::graph::NodeBuilder;
use crate::aie::view::View;
use crate::error::Result;

fn whole(parameter: f32) -> Option<i128> {
    (parameter.fract() == 0.0).then_some(parameter as i128)
}

fn scale(node: &mut NodeBuilder) -> Result<View> {
    let (scale, bias) = (node.number("scale", None)?, node.number("bias", Some(0.0))?);
    // Adding a zero would turn -0 into +0.
    let function = if bias == 0.0 {
        Function::new(&[Multiply], move |x| x[0] * scale)
    } else {
        Function::new(&[Multiply, Add], move |x| x[0] * scale + bias)
    };
    build(
        node,
        match whole(scale).zip(whole(bias)) {
            Some((scale, bias)) => function.or_integers(move |x| x[0].saturating_mul(scale).saturating_add(bias)),
            None => function,
        },
    )
}

fn clamp(node: &mut NodeBuilder) -> Result<View> {
    let (min, max) = (node.number("min", None)?, node.number("max", None)?);
    let clamp = move |x: &[f32]| {
        let capped = if x[0] < max { x[0] } else { max };
        if capped > min { capped } else { min }
    };
    build(
        node,
        Function::new(&[Select, Select], clamp)
            .or_integers(move |x| x[0].min(max.floor() as i128).max(min.ceil() as i128)),
    )
}

fn xielu(node: &mut NodeBuilder) -> Result<View> {
    let softplus = |x: f32| if x > 20.0 { x } else { (1.0 + x.exp()).ln() };
    let (beta, eps) = (node.number("beta", None)?, node.number("eps", None)?);
    let (below, above) = (beta + softplus(node.number("alpha_n", None)?), softplus(node.number("alpha_p", None)?));
    let xielu = move |x: f32| beta * x + if x > 0.0 { above * x * x } else { (x.min(eps).exp_m1() - x) * below };
    build(node, Function::new(&[Transcendental, Multiply, Multiply], move |x| xielu(x[0])))
}

pub(super) fn operators() -> Vec<Operator<'static>> {
    let binary = |name, effort, of_floats: fn(&[f32]) -> f32, of_integers: fn(&[i128]) -> i128| {
        Operator::new(name, 2, move |node| build(node, Function::new(&[effort], of_floats).or_integers(of_integers)))
    };
    vec![
        binary("ADD", Add, |x| x[0] + x[1], |x| x[0] + x[1]),
        binary("SUB", Add, |x| x[0] - x[1], |x| x[0] - x[1]),
        binary("MUL", Multiply, |x| x[0] * x[1], |x| x[0] * x[1]),
        // A division by zero gives what no integer type holds, and so is counted as an overflow.
        binary(
            "DIV",
            Divide,
            |x| x[0] / x[1],
            |x| x[0].checked_div(x[1]).unwrap_or(if x[0] < 0 { -1 << 64 } else { 1 << 64 }),
        ),
        Operator::new("SCALE", 1, scale),
        Operator::new("CLAMP", 1, clamp),
        Operator::new("XIELU", 1, xielu),
    ]
}
