//! What all elementwise operators share: broadcasting, the choice of arithmetic, and the cost.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::NodeBuilder;
use super::{Operator, Strides, arithmetic, copy, unary};
use crate::aie::cost::{self, Rate, Work};
use crate::aie::lower::{Axis, Compute, Factors, Pass, TileMemory, refine};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;
use crate::num::modes::F16Mode;

/// What one element takes.
#[derive(Clone, Copy)]
pub(super) enum Effort {
    Select,
    Add,
    Multiply,
    Divide,
    /// A transcendental function.
    Function,
    /// Whatever the type.
    Given(Rate),
}

/// A function of one value from each input.
pub(super) type OfFloats = Rc<dyn Fn(&[f32]) -> f32>;

type OfIntegers = Box<dyn Fn(&[i128]) -> i128>;

/// Each form comes with its C++, an expression in the array `x`. A user's own function has none.
pub(super) struct Function {
    pub effort: Vec<Effort>,
    pub of_floats: (OfFloats, Option<String>),
    /// Used where the inputs and the result are integers. Without it, integers go through f32.
    pub of_integers: Option<(OfIntegers, String)>,
    /// What it was made from, beside the operator's name.
    pub parameters: Vec<f32>,
}

impl Function {
    pub fn new(effort: &[Effort], of_floats: impl Fn(&[f32]) -> f32 + 'static, cpp: impl ToString) -> Self {
        let of_floats = (Rc::new(of_floats) as OfFloats, Some(cpp.to_string()));
        Self { effort: effort.to_vec(), of_floats, of_integers: None, parameters: Vec::new() }
    }

    pub fn or_integers(self, of_integers: impl Fn(&[i128]) -> i128 + 'static, cpp: impl ToString) -> Self {
        Self { of_integers: Some((Box::new(of_integers), cpp.to_string())), ..self }
    }

    pub fn of(op: &str, parameters: &[f32]) -> Option<Self> {
        let function = arithmetic::function(op, parameters).or_else(|| unary::function(op))?;
        Some(Self { parameters: parameters.to_vec(), ..function })
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct Recipe {
    op: String,
    /// JSON has no infinity, so the largest f64 stands for it, which becomes infinite as an f32.
    parameters: Vec<f64>,
    #[serde(with = "crate::choice::by_name")]
    arithmetic: Element,
}

impl Recipe {
    pub fn revive(self) -> Option<impl Compute> {
        let parameters: Vec<_> = self.parameters.iter().map(|&parameter| parameter as f32).collect();
        Some(Elementwise { function: Function::of(&self.op, &parameters)?, op: self.op, arithmetic: self.arithmetic })
    }
}

/// The type in which floats are worked on: bf16, in vectors, if no input has more bits and no f16 must stay exact.
pub(super) fn float_arithmetic(inputs: &[View], others: &[View], f16: F16Mode) -> Element {
    let are_narrow = inputs.iter().all(|input| matches!(input.element, Element::F16 | Element::Bf16));
    let has_f16 = inputs.iter().chain(others).any(|operand| operand.element == Element::F16);
    if are_narrow && !(has_f16 && f16 == F16Mode::Exact) { Element::Bf16 } else { Element::F32 }
}

/// The axes over `dimensions`, along which smaller operands repeat.
pub(super) fn broadcast_axes(operands: &[View], dimensions: std::ops::Range<usize>) -> Option<Vec<Axis>> {
    let along = |dimension| {
        refine(&operands.iter().map(|view| Factors::of(view, dimension..dimension + 1)).collect::<Vec<_>>())
    };
    Some(dimensions.map(along).collect::<Option<Vec<_>>>()?.concat())
}

struct Elementwise {
    op: String,
    function: Function,
    arithmetic: Element,
}

impl Compute for Elementwise {
    fn name(&self) -> String {
        format!("{}_{}", self.op.to_lowercase(), self.arithmetic.name())
    }

    fn is_vector(&self) -> bool {
        !matches!(self.arithmetic, Element::F32 | Element::I64)
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let rate = |effort: &Effort| match (self.arithmetic, *effort) {
            (_, Effort::Given(rate)) => rate,
            (Element::F32, Effort::Select) => cost::F32_SELECT,
            (Element::F32, Effort::Add) => cost::F32_ADD,
            (Element::F32, Effort::Multiply) => cost::F32_MULTIPLY,
            (Element::F32, Effort::Divide) => cost::F32_DIVIDE,
            (Element::F32, Effort::Function) => cost::F32_FUNCTION,
            (Element::Bf16, Effort::Select) => cost::BF16_SELECT,
            (Element::Bf16, Effort::Add) => cost::BF16_ADD,
            (Element::Bf16, Effort::Multiply) => cost::BF16_MULTIPLY,
            (Element::Bf16, _) => cost::BF16_FUNCTION,
            (Element::I64, _) | (_, Effort::Divide) => cost::INTEGER,
            (Element::I32, _) => cost::I32_ARITHMETIC,
            _ => cost::I16_ARITHMETIC,
        };
        self.function.effort.iter().map(|effort| (rate(effort), extents.iter().product())).collect()
    }

    fn run(&self, tile: &mut TileMemory) {
        let inputs = 0..tile.input_count();
        match self.function.of_integers.as_ref().filter(|_| self.arithmetic.is_integer()) {
            Some((function, _)) => {
                let columns = inputs
                    .map(|input| tile.broadcast(input, tile.integers(input).into_iter().map(i128::from).collect()));
                tile.put_integers(across(&columns.collect::<Vec<_>>(), function));
            }
            None => {
                let column = |input| {
                    let values = tile.floats(input);
                    tile.broadcast(input, values)
                };
                let columns: Vec<_> = inputs.map(column).collect();
                tile.put_floats(&across(&columns, &*self.function.of_floats.0));
            }
        }
    }

    fn recipe(&self) -> Value {
        let finite = |&parameter: &f32| f64::from(parameter).clamp(f64::MIN, f64::MAX);
        let parameters = self.function.parameters.iter().map(finite).collect();
        let recipe = Recipe { op: self.op.clone(), parameters, arithmetic: self.arithmetic };
        json!({"elementwise": recipe})
    }

    fn cpp(&self) -> Option<String> {
        let (of, expression) = match self.function.of_integers.as_ref().filter(|_| self.arithmetic.is_integer()) {
            Some((_, expression)) => ("Wide", expression),
            None => ("float", self.function.of_floats.1.as_ref()?),
        };
        let scalar = format!("elementwise<{of}>(tile, [](const {of} *x) -> {of} {{ return {expression}; }})");
        let has_vector_code = self.arithmetic == Element::Bf16 && ["ADD", "SUB", "MUL", "RELU"].contains(&&*self.op);
        Some(if has_vector_code {
            format!("if (!in_vectors<Vector::{}>(tile)) {scalar}", self.op.to_lowercase())
        } else {
            scalar
        })
    }
}

/// `function` of the first value of each column, then of the second, and so on.
fn across<T: Copy>(columns: &[Vec<T>], function: impl Fn(&[T]) -> T) -> Vec<T> {
    let mut row: Vec<_> = columns.iter().map(|column| column[0]).collect();
    let at = |index: usize| {
        row.iter_mut().zip(columns).for_each(|(value, column)| *value = column[index]);
        function(&row)
    };
    (0..columns[0].len()).map(at).collect()
}

/// An operator whose function takes these parameters, each with its default if it has one.
pub(super) fn operator(name: &'static str, sources: usize, keys: &'static [(&str, Option<f32>)]) -> Operator<'static> {
    Operator::new(name, sources, move |node| {
        let parameters = keys.iter().map(|&(key, default)| node.number(key, default)).collect::<Result<Vec<_>>>()?;
        build(node, Function::of(name, &parameters).ok_or_else(|| Error::new(format_args!("{name} has no function")))?)
    })
    .needing(&[Strides::DenseRows])
}

/// Builds a node that applies `function` to its sources, any of which may repeat along any dimension.
pub(super) fn build(node: &mut NodeBuilder, function: Function) -> Result<View> {
    let rule = "each size must divide the largest along its dimension, and with three or more sizes, each the next";
    let ne: [usize; 4] =
        std::array::from_fn(|dimension| node.sources.iter().map(|source| source.ne[dimension]).max().unwrap_or(1));
    let shapes: Vec<_> = node.sources.iter().map(|source| View { element: Element::F32, ..source.clone() }).collect();
    broadcast_axes(&shapes, 0..4).ok_or_else(|| node.misfit(rule))?;
    let result = node.result(node.sources[0].element, ne)?;
    let mut operands = [&node.sources[..], std::slice::from_ref(&result)].concat();
    if broadcast_axes(&operands, 0..4).is_none() {
        // A repeat cuts across the blocks of a quantised operand, so f32 copies stand in for those.
        for (index, operand) in operands.iter_mut().enumerate().filter(|(_, operand)| operand.element.is_quantised()) {
            let blocks = std::mem::replace(operand, node.temporary(Element::F32, operand.ne)?);
            if index < node.sources.len() {
                copy(node, &blocks, operand)?;
            }
        }
    }
    let axes = broadcast_axes(&operands, 0..4).ok_or_else(|| node.misfit(rule))?;

    let is_exact = function.of_integers.is_some() && operands.iter().all(|operand| operand.element.is_integer());
    let widest = node.sources.iter().map(|source| source.element).max_by_key(|element| element.unit_bytes());
    let arithmetic = widest.filter(|_| is_exact).unwrap_or(float_arithmetic(&node.sources, &operands, node.f16));
    let written = operands[operands.len() - 1].clone();
    node.passes.push(Pass::new(Vec::new(), axes, operands, Elementwise { op: node.op.into(), function, arithmetic }));
    if written != result {
        copy(node, &written, &result)?;
    }
    Ok(result)
}
