//! The einsum of a signal and weights. Its results come with their rows first, and a `Reorder` puts them in place.

use std::sync::Arc;

use super::recipe::Recipe;
use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::build::settings::Strategy;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Builder, Constants, Datapath, Dialect, Gather, Matrix, Order, Step, Weights, check_size};
use crate::hls::layer::precision::parse_type;
use crate::hls::layer::{InnerType, LayerContext, Operation, ResultType, Role, Schedule, set_accumulator};
use crate::hls::layers::adder_graph::Graph;
use crate::num::Format;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct EinsumDense {
    recipe: Recipe,
    /// A row for each batch and column. Where the biases differ from row to row of the input, these repeat for each.
    matrix: Matrix,
}

/// The shape of the results, which is the output's unless they are yet to be reordered.
pub(super) fn shape(recipe: &Recipe) -> Vec<usize> {
    match Reorder::after(recipe) {
        Some(_) => vec![recipe.rows, recipe.batches * recipe.columns],
        None => recipe.of_output.output_shape(),
    }
}

/// The same constants with their rows first.
pub(super) fn with_rows_first(recipe: &Recipe, Constants { format, raw, written }: &Constants) -> Constants {
    Constants { format: *format, raw: recipe.in_order_of_rows(raw), written: recipe.in_order_of_rows(written) }
}

impl EinsumDense {
    /// `weights` lie batch by batch, and then term by term. There is a bias for each element of `out`.
    pub fn new(recipe: Recipe, weights: &Weights, bias: &Constants, accumulator: Format) -> Result<Self> {
        let Recipe { batches, rows, columns, terms, .. } = recipe;
        check_size(recipe.of_output.len(), terms)?;
        let mut bias = with_rows_first(&recipe, bias);
        let of_a_row = batches * columns;
        if bias.written.chunks(of_a_row).all(|row| row == &bias.written[..of_a_row]) {
            bias.raw.truncate(of_a_row);
            bias.written.truncate(of_a_row);
        }
        let copies = if bias.raw.len() == of_a_row { 1 } else { rows };
        let of_output =
            |output: usize| (0..terms).map(move |term| (output / columns * terms + term) * columns + output % columns);
        let weights = weights.reordered(&Vec::from_iter((0..of_a_row).flat_map(of_output)).repeat(copies));
        let zeros =
            if weights.negative.is_empty() { weights.values.raw.iter().filter(|&&raw| raw == 0).count() } else { 0 };
        Ok(Self { recipe, matrix: Matrix { weights, bias, accumulator, zeros } })
    }
}

impl Operation for EinsumDense {
    fn kind(&self) -> &'static str {
        "einsum_dense"
    }

    fn class(&self) -> &'static str {
        "EinsumDense"
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(shape(&self.recipe))
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        self.recipe.of_left.input_shape()
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let [sums, conversion] =
            self.matrix.steps(context, self.recipe.columns, Order::Ascending, self.recipe.terms)?;
        Ok(vec![Step::Window(self.recipe.rows_first()), sums, conversion])
    }

    fn float(&self, context: &LayerContext) -> Result<Formula> {
        float::matrix(
            Some(&self.recipe.rows_first()),
            self.recipe.columns,
            &self.matrix,
            context.input(),
            context.dialect,
        )
    }

    fn schedule(&self) -> Schedule {
        Schedule::MatrixAtPositions(self.recipe.of_output.len() / self.matrix.size().1)
    }

    fn matrix(&self) -> Option<&Matrix> {
        Some(&self.matrix)
    }

    fn check_build(&self, build: Build, _: Dialect) -> Result<()> {
        match build.strategy() {
            Strategy::Latency => Ok(()),
            _ => Err(Error::new("hls4ml builds an EinsumDense only with Latency or distributed arithmetic")),
        }
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        self.matrix.inner_types()
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        self.matrix.set(key, value)
    }
}

/// An EinsumDense under distributed arithmetic.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct EinsumOfGraphs {
    pub recipe: Recipe,
    /// One for each batch.
    pub graphs: Vec<Graph>,
    /// One for each result.
    pub bias: Constants,
    pub accumulator: Format,
}

impl Operation for EinsumOfGraphs {
    fn kind(&self) -> &'static str {
        "einsum_dense_da"
    }

    fn class(&self) -> &'static str {
        "EinsumDense"
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(shape(&self.recipe))
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        self.recipe.of_left.input_shape()
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let Recipe { batches, columns, terms, .. } = self.recipe;
        let b = Builder::default();
        let inputs: Vec<_> = (0..batches * terms).map(|element| b.input(element, context.input())).collect();
        let mut outputs = Vec::new();
        for (graph, inputs) in self.graphs.iter().zip(inputs.chunks(terms)) {
            for total in graph.build(&b, inputs, context.input())? {
                let of_each_row = self.bias.raw[outputs.len()..].iter().step_by(batches * columns).copied().collect();
                let biased = total.to(self.accumulator) + b.raw(of_each_row, self.bias.format.into());
                outputs.push(biased.to(self.accumulator).to(context.result()));
            }
        }
        Ok(vec![Step::Window(self.recipe.rows_first()), Step::Datapath(b.finish(&outputs, context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        let patches = float::gathered(&self.recipe.rows_first());
        let graphs = self.graphs.clone();
        let biases = self.bias.reals();
        Ok(Box::new(move |inputs| {
            let patches = patches(inputs);
            let totals = patches
                .chunks(graphs[0].inputs)
                .zip(graphs.iter().cycle())
                .flat_map(|(patch, graph)| graph.evaluate(patch));
            totals.zip(&biases).map(|(total, bias)| total + bias).collect()
        }))
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        vec![
            InnerType::of_constants(Role::Bias, "Precision.bias", &self.bias),
            InnerType::accumulator(self.accumulator),
        ]
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        if key == "Precision.bias" {
            self.bias.retype(parse_type(value)?);
            return Ok(true);
        }
        set_accumulator(&mut self.accumulator, key, value)
    }
}

/// Puts the results of an EinsumDense in the order of its output. In hardware it is only wires.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reorder {
    picks: Arc<[usize]>,
    shape: Vec<usize>,
}

impl Reorder {
    /// `None` if the results are in that order already.
    pub fn after(recipe: &Recipe) -> Option<Self> {
        let picks = recipe.output_order();
        (!picks.is_sorted()).then(|| Self { picks: picks.into(), shape: recipe.of_output.output_shape() })
    }

    pub fn window(&self) -> Gather {
        let picks = self.picks.clone();
        Gather::new(picks.len(), move |output| Some(picks[output]))
    }
}

impl Operation for Reorder {
    fn kind(&self) -> &'static str {
        "reorder"
    }

    fn class(&self) -> &'static str {
        "Transpose"
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(self.shape.clone())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        Ok(vec![Step::Window(self.window()), Step::Datapath(Datapath::conversion(context.input(), context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        Ok(float::gathered(&self.window()))
    }

    fn result_type(&self) -> ResultType {
        ResultType::OfInput
    }
}
