//! The einsum of two signals.

use super::recipe::Recipe;
use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Builder, Gather, Step, check_size, sum};
use crate::hls::layer::{InnerType, LayerContext, Operation, Schedule, set_accumulator};
use crate::hls::layers::transpose::Transpose;
use crate::num::Format;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Einsum {
    pub recipe: Recipe,
    pub of_right: Transpose,
    pub accumulator: Format,
}

impl Einsum {
    /// For each output, the two factors of each of its terms.
    fn pairs(&self) -> Result<Gather> {
        let Recipe { rows, columns, terms, .. } = self.recipe;
        let [left, right, out] = [&self.recipe.of_left, &self.of_right, &self.recipe.of_output].map(Transpose::window);
        check_size(out.len(), terms)?;
        Ok(Gather::new(out.len() * terms * 2, move |factor| {
            let element = out.pick(factor / 2 / terms)?;
            let term = factor / 2 % terms;
            if factor % 2 == 0 {
                return left.pick(element / columns * terms + term);
            }
            let batch = element / columns / rows;
            Some(left.len() + right.pick((batch * columns + element % columns) * terms + term)?)
        }))
    }
}

impl Operation for Einsum {
    fn kind(&self) -> &'static str {
        "einsum"
    }

    fn class(&self) -> &'static str {
        "Einsum"
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(self.recipe.of_output.output_shape())
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        self.recipe.of_left.input_shape()
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let pairs = self.pairs()?;
        let b = Builder::default();
        let product =
            |term| b.input(2 * term, context.inputs[0].format) * b.input(2 * term + 1, context.inputs[1].format);
        let products: Vec<_> = (0..self.recipe.terms).map(product).collect();
        let total = sum(&products, self.accumulator).to(context.result());
        Ok(vec![Step::Window(pairs), Step::Datapath(b.finish(&[total], context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        let pairs = float::gathered(&self.pairs()?);
        let terms = self.recipe.terms;
        let total = |factors: &[f64]| factors.chunks(2).map(|pair| pair[0] * pair[1]).sum();
        Ok(Box::new(move |inputs| pairs(inputs).chunks(2 * terms).map(total).collect()))
    }

    fn schedule(&self) -> Schedule {
        Schedule::SharedByValues
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        vec![InnerType::accumulator(self.accumulator)]
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        set_accumulator(&mut self.accumulator, key, value)
    }
}
