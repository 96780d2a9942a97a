//! The four operations, and the elementwise operators that have parameters.

use super::elementwise::Effort::{Add, Divide, Function as Transcendental, Multiply, Select};
use super::elementwise::{Function, build, operator};
use super::functions::{exp, exp_m1, literal, ln};
use super::{NodeBuilder, Operator, Strides};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::Result;

fn whole(parameter: f32) -> Option<i128> {
    (parameter.fract() == 0.0).then_some(parameter as i128)
}

fn scale(scale: f32, bias: f32) -> Function {
    let [cpp_scale, cpp_bias] = [scale, bias].map(literal);
    // Adding a zero would turn -0 into +0.
    let function = if bias == 0.0 {
        Function::new(&[Multiply], move |x| x[0] * scale, format!("x[0] * {cpp_scale}"))
    } else {
        Function::new(&[Multiply, Add], move |x| x[0] * scale + bias, format!("x[0] * {cpp_scale} + {cpp_bias}"))
    };
    match whole(scale).zip(whole(bias)) {
        Some((scale, bias)) => function.or_integers(
            move |x| x[0].saturating_mul(scale).saturating_add(bias),
            format!("add_capped(multiply(x[0], widen({cpp_scale})), widen({cpp_bias}))"),
        ),
        None => function,
    }
}

fn clamp(min: f32, max: f32) -> Function {
    let clamp = move |x: &[f32]| {
        let capped = if x[0] < max { x[0] } else { max };
        if capped > min { capped } else { min }
    };
    let [cpp_min, cpp_max] = [min, max].map(literal);
    let [least, most] = [min.ceil(), max.floor()].map(|bound| literal(bound.clamp(f32::MIN, f32::MAX)));
    Function::new(&[Select, Select], clamp, format!("larger(smaller(x[0], {cpp_max}), {cpp_min})")).or_integers(
        move |x| x[0].min(max.floor() as i128).max(min.ceil() as i128),
        format!("larger(smaller(x[0], widen({most})), widen({least}))"),
    )
}

/// `ggml_clamp` always works in place. A result of another type cannot, nor can one whose elements overlap.
fn build_clamp(node: &mut NodeBuilder) -> Result<View> {
    let bounds = vec![node.bound("min")?, node.bound("max")?];
    let source_type = node.sources[0].element.name();
    let is_retyped = node.parameters.get("type").and_then(|name| name.as_str());
    let is_retyped = is_retyped.is_some_and(|name| !name.trim().eq_ignore_ascii_case(source_type));
    let in_place = !is_retyped && node.sources[0].is_nested();
    node.parameters.entry("inplace").or_insert(in_place.into());
    build(node, Function { parameters: bounds.clone(), ..clamp(bounds[0], bounds[1]) })
}

fn xielu(alpha_n: f32, alpha_p: f32, beta: f32, eps: f32) -> Function {
    let softplus = |x: f32| if x > 20.0 { x } else { ln(1.0 + exp(x)) };
    let (below, above) = ((beta + softplus(alpha_n)).min(f32::MAX), softplus(alpha_p));
    let xielu = move |x: f32| beta * x + if x > 0.0 { above * x * x } else { (exp_m1(x.min(eps)) - x) * below };
    let cpp = format!("xielu(x[0], {})", [below, above, beta, eps].map(literal).join(", "));
    Function::new(&[Transcendental, Multiply, Multiply], move |x| xielu(x[0]), cpp)
}

pub(super) fn function(op: &str, parameters: &[f32]) -> Option<Function> {
    let binary = |effort, of_floats: fn(&[f32]) -> f32, of_integers: fn(&[i128]) -> i128, cpp: &str| {
        Function::new(&[effort], of_floats, cpp).or_integers(of_integers, cpp)
    };
    Some(match (op, parameters) {
        ("ADD", []) => binary(Add, |x| x[0] + x[1], |x| x[0] + x[1], "x[0] + x[1]"),
        ("SUB", []) => binary(Add, |x| x[0] - x[1], |x| x[0] - x[1], "x[0] - x[1]"),
        ("MUL", []) => binary(Multiply, |x| x[0] * x[1], |x| x[0] * x[1], "multiply(x[0], x[1])"),
        // A division by zero gives what no integer type holds, and so is counted as an overflow.
        ("DIV", []) => binary(
            Divide,
            |x| x[0] / x[1],
            |x| x[0].checked_div(x[1]).unwrap_or(if x[0] < 0 { -1 << 64 } else { 1 << 64 }),
            "divide(x[0], x[1])",
        ),
        ("SCALE", &[factor, bias]) => scale(factor, bias),
        ("CLAMP", &[min, max]) => clamp(min, max),
        ("XIELU", &[alpha_n, alpha_p, beta, eps]) => xielu(alpha_n, alpha_p, beta, eps),
        _ => return None,
    })
}

pub(super) fn operators() -> Vec<Operator<'static>> {
    let with_parameters = [
        operator("SCALE", 1, &[("scale", None), ("bias", Some(0.0))]).needing(&[Strides::Contiguous]),
        Operator::new("CLAMP", 1, build_clamp).needing(&[Strides::DenseRows]),
        operator("XIELU", 1, &[("alpha_n", None), ("alpha_p", None), ("beta", None), ("eps", None)])
            .needing(&[Strides::EvenRows]),
    ];
    ["ADD", "SUB", "MUL", "DIV"].map(|name| operator(name, 2, &[])).into_iter().chain(with_parameters).collect()
}
