//! The parts of an `Operation` that all layers with a matrix of weights share.

use super::operation::LayerContext;
use super::precision::parse_type;
use super::types::InnerType;
use crate::error::Result;
use crate::hls::kernel::{Contraction, Matrix, Order, Product, Step};

impl Matrix {
    /// As `Operation::inner_types`.
    pub fn inner_types(&self) -> Vec<InnerType<'_>> {
        let mut types = InnerType::of_weights("Precision.weight", &self.weights, &self.bias);
        types.push(InnerType::accumulator(self.accumulator));
        types
    }

    /// As `Operation::set`.
    pub fn set(&mut self, key: &str, value: &str) -> Result<bool> {
        match key {
            "Precision.weight" if self.weights.product == Product::Mult => {
                self.weights.values.retype(parse_type(value)?)
            }
            "Precision.bias" => self.bias.retype(parse_type(value)?),
            "Precision.accum" => self.accumulator = parse_type(value)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The sums, and their conversion to the result. Binary products are counted against `counted_terms`.
    pub fn steps(
        &self,
        context: &LayerContext,
        outputs_of_a_patch: usize,
        order: Order,
        counted_terms: usize,
    ) -> Result<[Step; 2]> {
        let sums = Contraction::new(self, context.input(), outputs_of_a_patch, order, context.dialect)?;
        let conversion = self.total_to_result(context.input(), counted_terms, context.result(), context.dialect)?;
        Ok([Step::Contraction(sums), Step::Datapath(conversion)])
    }
}
