//! What all elementwise operators share: broadcasting, the choice of arithmetic, and the cost.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::builder::NodeBuilder;
use super::lanes::instructions::SCALE;
use super::unit::{Unit, zip_lanes};
use crate::aie::cost::{self, Rate, Work};
use crate::aie::lower::{Axis, Compute, Cpp, Factors, Pass, TileMemory, refine};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::Result;
use crate::num::Element;
use crate::num::modes::F16Mode;

/// What one element takes.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    Select,
    Add,
    Multiply,
    /// A multiplication by a parameter.
    Scale,
    Divide,
    Transcendental,
    /// Whatever the type.
    Given(Rate),
}

/// A function of one value from each input.
pub(crate) type OfFloats = Rc<dyn Fn(&[f32]) -> f32>;

type OfIntegers = Box<dyn Fn(&[i128]) -> i128>;

/// It replaces the values of the first input, and also gets those of the last.
type OfLanes = Box<dyn Fn(&mut [f32], &[f32])>;

/// What the vector unit does for floats.
enum VectorForm {
    /// It gives the scalar function's bits.
    Exact,
    /// It gives others, with so many instructions.
    Near(OfLanes, u32),
}

/// What an elementwise operator computes. Each form comes with its C++, an expression in the array `x`.
pub(crate) struct Function {
    effort: Vec<Effort>,
    of_floats: OfFloats,
    /// `None` for a user's own function.
    floats_cpp: Option<String>,
    /// Used where the inputs and the result are integers. Without it, integers go through f32.
    of_integers: Option<(OfIntegers, String)>,
    /// The includes and the functions that the C++ needs.
    definitions: &'static str,
    /// If it has one, the C++ for floats serves `Floats` too.
    vector_form: Option<VectorForm>,
    /// Whether the C++ for integers serves `Integers` too.
    has_integer_vectors: bool,
    /// What it was made from, beside the operator's name.
    parameters: Vec<f32>,
}

impl Function {
    pub fn new(effort: &[Effort], of_floats: impl Fn(&[f32]) -> f32 + 'static, cpp: impl ToString) -> Self {
        Self { floats_cpp: Some(cpp.to_string()), ..Self::without_cpp(effort, Rc::new(of_floats)) }
    }

    pub fn without_cpp(effort: &[Effort], of_floats: OfFloats) -> Self {
        Self {
            effort: effort.to_vec(),
            of_floats,
            floats_cpp: None,
            of_integers: None,
            definitions: "#include \"elementwise.h\"\n",
            vector_form: None,
            has_integer_vectors: false,
            parameters: Vec::new(),
        }
    }

    pub fn or_integers(self, of_integers: impl Fn(&[i128]) -> i128 + 'static, cpp: impl ToString) -> Self {
        Self { of_integers: Some((Box::new(of_integers), cpp.to_string())), ..self }
    }

    pub fn with_definitions(self, definitions: &'static str) -> Self {
        Self { definitions, ..self }
    }

    pub fn exact_in_vectors(self) -> Self {
        Self { vector_form: Some(VectorForm::Exact), ..self }
    }

    pub fn with_integer_vectors(self) -> Self {
        Self { has_integer_vectors: true, ..self }
    }

    /// `of_lanes` gets a value of the first input and one of the last.
    pub fn in_vectors(self, instructions: u32, of_lanes: impl Fn(f32, f32) -> f32 + Copy + 'static) -> Self {
        let of_lanes: OfLanes = Box::new(move |first, last| zip_lanes(first, last, of_lanes));
        Self { vector_form: Some(VectorForm::Near(of_lanes, instructions)), ..self }
    }

    fn unit_for(&self, operands: &[View]) -> Unit {
        let all_are = |is_wanted: fn(Element) -> bool| operands.iter().all(|operand| is_wanted(operand.element));
        let has_floats = self.vector_form.is_some() && all_are(Element::is_float);
        let has_integers =
            self.has_integer_vectors && all_are(|element| element.is_integer() && element != Element::I64);
        if has_floats || has_integers { Unit::Vector } else { Unit::Scalar }
    }

    pub fn with_parameters(self, parameters: &[f32]) -> Self {
        Self { parameters: parameters.to_vec(), ..self }
    }
}

const RECIPE: &str = "elementwise";

#[derive(Deserialize, Serialize)]
struct Recipe {
    op: String,
    /// JSON has no infinity, so the largest f64 stands for it, which becomes infinite as an f32.
    parameters: Vec<f64>,
    #[serde(with = "crate::choice::by_name")]
    arithmetic: Element,
    #[serde(default)]
    unit: Unit,
}

/// The kernel with this recipe, if it is one of the operator `op`, whose `function` takes `N` parameters.
pub(crate) fn revive<const N: usize>(
    recipe: &Value,
    op: &str,
    function: impl FnOnce([f32; N]) -> Function,
) -> Option<Rc<dyn Compute>> {
    let recipe = Recipe::deserialize(recipe.get(RECIPE)?).ok().filter(|recipe| recipe.op == op)?;
    let parameters: [f64; N] = recipe.parameters.try_into().ok()?;
    let function = function(parameters.map(|parameter| parameter as f32));
    // ADD, SUB, MUL and RELU of bf16 are vector code in a stored design that names no unit, too.
    let unit =
        if function.has_integer_vectors && recipe.arithmetic == Element::Bf16 { Unit::Vector } else { recipe.unit };
    Some(Rc::new(Elementwise { op: recipe.op, function, arithmetic: recipe.arithmetic, unit }))
}

/// The type in which floats are worked on: bf16 if no input has more bits and no f16 must stay exact.
pub(crate) fn float_arithmetic(inputs: &[View], others: &[View], f16: F16Mode) -> Element {
    let are_narrow = inputs.iter().all(|input| matches!(input.element, Element::F16 | Element::Bf16));
    let has_f16 = inputs.iter().chain(others).any(|operand| operand.element == Element::F16);
    if are_narrow && !(has_f16 && f16 == F16Mode::Exact) { Element::Bf16 } else { Element::F32 }
}

/// The axes over `dimensions`, along which smaller operands repeat.
pub(crate) fn broadcast_axes(operands: &[View], dimensions: std::ops::Range<usize>) -> Option<Vec<Axis>> {
    let along = |dimension| {
        refine(&operands.iter().map(|view| Factors::of(view, dimension..dimension + 1)).collect::<Vec<_>>())
    };
    Some(dimensions.map(along).collect::<Option<Vec<_>>>()?.concat())
}

struct Elementwise {
    op: String,
    function: Function,
    arithmetic: Element,
    unit: Unit,
}

impl Elementwise {
    fn near_form(&self) -> Option<(&OfLanes, u32)> {
        match &self.function.vector_form {
            Some(VectorForm::Near(of_lanes, instructions)) if self.is_vector() => Some((of_lanes, *instructions)),
            _ => None,
        }
    }

    fn rate(&self, effort: Effort) -> Rate {
        let is_narrow = self.arithmetic == Element::Bf16;
        match (self.unit, effort) {
            (_, Effort::Given(rate)) => rate,
            (Unit::Vector, _) if self.arithmetic.is_integer() => cost::I32_ARITHMETIC,
            (Unit::Vector, Effort::Select) if is_narrow => cost::BF16_SELECT,
            (Unit::Vector, Effort::Add) if is_narrow => cost::BF16_ADD,
            (Unit::Vector, Effort::Multiply) if is_narrow => cost::BF16_MULTIPLY,
            (Unit::Vector, Effort::Scale) if is_narrow => cost::per_vector(SCALE),
            (Unit::Vector, Effort::Select) => cost::F32_VECTOR_SELECT,
            (Unit::Vector, Effort::Add) => cost::F32_VECTOR_ADD,
            (Unit::Vector, _) => cost::F32_VECTOR_MULTIPLY,
            (Unit::Scalar, _) if self.arithmetic.is_integer() => cost::INTEGER,
            (Unit::Scalar, Effort::Select) => cost::F32_SELECT,
            (Unit::Scalar, Effort::Add) => cost::F32_ADD,
            (Unit::Scalar, Effort::Multiply | Effort::Scale) => cost::F32_MULTIPLY,
            (Unit::Scalar, Effort::Divide) => cost::F32_DIVIDE,
            (Unit::Scalar, Effort::Transcendental) => cost::F32_FUNCTION,
        }
    }

    fn of_integers(&self) -> Option<&(OfIntegers, String)> {
        if self.arithmetic.is_integer() { self.function.of_integers.as_ref() } else { None }
    }
}

impl Compute for Elementwise {
    fn name(&self) -> String {
        format!("{}_{}", self.op.to_lowercase(), self.arithmetic.name())
    }

    fn is_vector(&self) -> bool {
        self.unit == Unit::Vector
    }

    fn is_elementwise(&self) -> bool {
        self.function.floats_cpp.is_some()
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let values: usize = extents.iter().product();
        let rates: Vec<_> = match self.near_form() {
            Some((_, instructions)) => vec![cost::per_vector(instructions)],
            None => self.function.effort.iter().map(|&effort| self.rate(effort)).collect(),
        };
        if !self.is_vector() {
            return rates.into_iter().map(|rate| (rate, values)).collect();
        }
        let len = extents.iter().copied().find(|&extent| extent > 1).unwrap_or(1);
        cost::over_rows(&rates, len, values / len)
    }

    fn run(&self, tile: &mut TileMemory) {
        let inputs = 0..tile.input_count();
        match self.of_integers() {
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
                let Some((of_lanes, _)) = self.near_form() else {
                    return tile.put_floats(&across(&columns, &*self.function.of_floats));
                };
                let mut values = columns[0].clone();
                of_lanes(&mut values, &columns[columns.len() - 1]);
                tile.put_floats(&values);
            }
        }
    }

    fn recipe(&self) -> Value {
        let finite = |&parameter: &f32| f64::from(parameter).clamp(f64::MIN, f64::MAX);
        let parameters = self.function.parameters.iter().map(finite).collect();
        let recipe = Recipe { op: self.op.clone(), parameters, arithmetic: self.arithmetic, unit: self.unit };
        json!({RECIPE: recipe})
    }

    fn cpp(&self) -> Option<Cpp> {
        let (of, expression) = match self.of_integers() {
            Some((_, expression)) => (if self.is_vector() { "Integers" } else { "Wide" }, expression),
            None => (self.unit.cpp(), self.function.floats_cpp.as_ref()?),
        };
        let statement = format!("elementwise<{of}>(tile, [](const {of} *x) -> {of} {{ return {expression}; }})");
        Some(Cpp::new(self.function.definitions, statement))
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

pub(crate) const BROADCAST_RULE: &str =
    "each size must divide the largest along its dimension, and with three or more sizes, each the next";

/// The shape that the sources of a node repeat to.
pub(crate) fn broadcast_shape(node: &NodeBuilder) -> Result<[usize; 4]> {
    let ne: [usize; 4] = std::array::from_fn(|dimension| {
        let sizes = node.sources.iter().map(|source| source.ne[dimension]);
        if sizes.clone().any(|size| size == 0) { 0 } else { sizes.max().unwrap_or(1) }
    });
    let shapes: Vec<_> = node.sources.iter().map(|source| View { element: Element::F32, ..source.clone() }).collect();
    broadcast_axes(&shapes, 0..4).ok_or_else(|| node.misfit(BROADCAST_RULE))?;
    Ok(ne)
}

/// Builds a node that applies `function` to its sources, any of which may repeat along any dimension.
pub(crate) fn build(node: &mut NodeBuilder, function: Function) -> Result<View> {
    let ne = broadcast_shape(node)?;
    let result = node.result(node.sources[0].element, ne)?;
    let mut operands = [&node.sources[..], std::slice::from_ref(&result)].concat();
    if broadcast_axes(&operands, 0..4).is_none() {
        // A repeat cuts across the blocks of a quantised operand, so f32 copies stand in for those.
        for (index, operand) in operands.iter_mut().enumerate().filter(|(_, operand)| operand.element.is_quantised()) {
            let blocks = std::mem::replace(operand, node.temporary(Element::F32, operand.ne)?);
            if index < node.sources.len() {
                node.copy(&blocks, operand)?;
            }
        }
    }
    let axes = broadcast_axes(&operands, 0..4).ok_or_else(|| node.misfit(BROADCAST_RULE))?;

    let is_exact = function.of_integers.is_some() && operands.iter().all(|operand| operand.element.is_integer());
    let widest = node.sources.iter().map(|source| source.element).max_by_key(|element| element.unit_bytes());
    let arithmetic = match widest {
        Some(integer) if is_exact => integer,
        _ => float_arithmetic(&node.sources, &operands, node.f16),
    };
    let written = operands[operands.len() - 1].clone();
    let kernel = Elementwise { op: node.op.into(), unit: function.unit_for(&operands), function, arithmetic };
    node.passes.push(Pass::new(Vec::new(), axes, operands, kernel));
    if written != result {
        node.copy(&written, &result)?;
    }
    Ok(result)
}
