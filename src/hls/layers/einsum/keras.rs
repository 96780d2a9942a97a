//! EinsumDense in a model. Its variables are the kernel and a bias for each output.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;

use super::dense::{EinsumDense, Reorder, shape};
use super::recipe::Recipe;
use crate::error::{Error, Result};
use crate::hls::configuration::Heeds;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{by_output, check_size};
use crate::hls::layer::Operation;
use crate::hls::layers::activation::push_inner_activation;
use crate::hls::layers::transpose::Transpose;
use crate::hls::model::shapes::product;
use crate::hls::model::{Array, Converting, Inference, ModelLayer, Types, settle};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::register;

register!(KerasClass::new("EinsumDense", read));

struct FloatEinsumDense {
    recipe: Recipe,
    /// Batch by batch, and then term by term.
    kernel: Array,
    /// In the order of the recipe's `out`.
    bias: Array,
}

/// An equation without the axis of the samples, and the length of each of its letters.
struct Equation {
    input: Vec<char>,
    kernel: Vec<char>,
    output: Vec<char>,
    lens: HashMap<char, usize>,
}

impl Equation {
    /// `output_shape` has the axes that the equation spells out.
    fn parse(text: &str, input_shape: &[usize], output_shape: &[Value]) -> Option<Self> {
        let (operands, output) = text.split_once("->")?;
        let (input, kernel) = operands.split_once(',')?;
        // No equation has digits, so those can stand for the axes of an ellipsis.
        let elided = (input_shape.len() + 1).checked_sub(input.replace("...", "").len())?;
        let digits = "0123456789".get(..elided)?;
        let [input, kernel, output] =
            [input, kernel, output].map(|spec| Vec::from_iter(spec.replace("...", digits).chars()));
        let ([samples, input @ ..], [same, output @ ..]) = (&input[..], &output[..]) else { return None };
        let mut lens: HashMap<_, _> = input.iter().copied().zip(input_shape.iter().copied()).collect();
        if samples != same || kernel.contains(samples) || lens.len() != input.len() || input.len() != input_shape.len()
        {
            return None;
        }
        for (&letter, len) in output.iter().filter(|letter| !letter.is_ascii_digit()).zip(output_shape) {
            if !input.contains(&letter) {
                lens.insert(letter, len.as_u64().filter(|&len| len > 0)? as usize);
            }
        }
        let is_known = kernel.iter().chain(output).all(|letter| lens.contains_key(letter));
        is_known.then(|| Self { input: input.into(), kernel, output: output.into(), lens })
    }

    fn shape(&self, letters: &[char]) -> Vec<usize> {
        letters.iter().map(|letter| self.lens[letter]).collect()
    }

    fn transpose(&self, from: &[char], to: &[char]) -> Option<Transpose> {
        let order = to.iter().map(|letter| from.iter().position(|other| other == letter));
        Transpose::new(self.shape(from), order.collect::<Option<_>>()?)
    }

    /// The recipe, and the transpose that lays the kernel out for it. `None` if an axis of one operand is summed alone.
    fn recipe(&self) -> Option<(Recipe, Transpose)> {
        let of_kernel = |in_input: bool, in_output: bool| {
            let has_that_place =
                |letter: &char| self.input.contains(letter) == in_input && self.output.contains(letter) == in_output;
            Vec::from_iter(self.kernel.iter().copied().filter(has_that_place))
        };
        let [batches, terms, columns] = [of_kernel(true, true), of_kernel(true, false), of_kernel(false, true)];
        let rows = Vec::from_iter(self.input.iter().copied().filter(|letter| !self.kernel.contains(letter)));
        let count = |letters: &[char]| product(&self.shape(letters));
        let recipe = Recipe {
            batches: count(&batches),
            rows: count(&rows),
            columns: count(&columns),
            terms: count(&terms),
            of_left: self.transpose(&self.input, &[&batches[..], &rows, &terms].concat())?,
            of_output: self.transpose(&[&batches[..], &rows, &columns].concat(), &self.output)?,
        };
        Some((recipe, self.transpose(&self.kernel, &[batches, terms, columns].concat())?))
    }
}

/// A bias for each output, in the output's order. Keras keeps the axes from the first of `axes` on.
fn read_bias(layer: &mut KerasLayer, equation: &Equation) -> Result<Array> {
    let output = equation.shape(&equation.output);
    let axes = layer.options.get("bias_axes").as_str().unwrap_or_default();
    let Some(first) = equation.output.iter().position(|&letter| axes.contains(letter)) else {
        return Ok(Array::full(0.0, product(&output)));
    };
    let kept =
        equation.output[first..].iter().map(|&letter| if axes.contains(letter) { equation.lens[&letter] } else { 1 });
    let kept: Vec<_> = kept.collect();
    let stored = layer.weights.take("bias", &kept)?.array;
    let of_output = |mut element: usize| {
        let mut position = 0;
        let mut stride = 1;
        for (len, kept) in output.iter().rev().zip(kept.iter().rev()) {
            position += element % len % kept * stride;
            element /= len;
            stride *= kept;
        }
        stored.values[position]
    };
    Ok(Array { values: (0..product(&output)).map(of_output).collect(), float: stored.float })
}

fn read(layer: &mut KerasLayer) -> Result<()> {
    let options = layer.options;
    let given = options.get("output_shape");
    let output_shape = given.as_array().map_or(std::slice::from_ref(given), Vec::as_slice);
    let equation =
        options.get("equation").as_str().and_then(|text| Equation::parse(text, &layer.shape(), output_shape));
    let equation = equation.ok_or_else(|| options.unsupported("equation"))?;
    let (recipe, of_kernel) =
        equation.recipe().ok_or_else(|| Error::new("hls4ml sums only axes that both operands have"))?;
    check_size(recipe.of_output.len(), recipe.terms)?;

    let stored = layer.weights.take("kernel", &equation.shape(&equation.kernel))?.array;
    let kernel = Array { values: of_kernel.window().apply(&stored.values, &0.0), float: stored.float };
    let by_output = read_bias(layer, &equation)?;
    let mut bias = by_output.clone();
    for (element, value) in recipe.of_output.window().picks().flatten().zip(by_output.values) {
        bias.values[element] = value;
    }
    layer.push(FloatEinsumDense { recipe: recipe.clone(), kernel, bias }, shape(&recipe))?;
    if let Some(reorder) = Reorder::after(&recipe) {
        layer.push(reorder, recipe.of_output.output_shape())?.name += "_reorder";
    }
    push_inner_activation(layer)
}

impl ModelLayer for FloatEinsumDense {
    fn class(&self) -> &'static str {
        "EinsumDense"
    }

    fn float(&self) -> Result<Formula> {
        let Recipe { rows, columns, terms, .. } = self.recipe;
        let of_a_row: Vec<_> =
            self.kernel.values.chunks(terms * columns).flat_map(|batch| by_output(batch, columns)).collect();
        let biases = self.recipe.in_order_of_rows(&self.bias.values);
        Ok(float::contraction(Some(&self.recipe.rows_first()), columns, of_a_row.repeat(rows), biases))
    }

    fn streams(&self, _: &Converting) -> bool {
        false
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        types.variables =
            vec![converting.variable("weight", self.kernel.clone())?, converting.variable("bias", self.bias.clone())?];
        types.accumulator = Some(converting.accumulator()?);
        Ok(())
    }

    fn lower(&self, types: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        let weights = types.variables[0].to_weights(converting.input())?;
        let bias = types.variables[1].to_biases()?;
        Ok(Arc::new(EinsumDense::new(self.recipe.clone(), &weights, &bias, types.accumulator_format()?)?))
    }

    fn heeds(&self) -> Heeds {
        Heeds::StrategyAtAllPositions
    }
}

impl ModelLayer for Reorder {
    fn class(&self) -> &'static str {
        Operation::class(self)
    }

    fn float(&self) -> Result<Formula> {
        Ok(float::gathered(&self.window()))
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        types.result = converting.input();
        Ok(())
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        settle(&mut types.result, || Ok(inference.inputs[0]))
    }

    fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(self.clone()))
    }

    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
