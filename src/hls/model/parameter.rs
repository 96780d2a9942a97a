//! The trained weights of a layer, with their quantisers.

use super::array::Array;
use super::converting::Converting;
use super::inference::{Inference, settle, summed};
use super::quantizer::Quantizer;
use super::types::{Typed, Types, Variable};
use crate::error::Result;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Gather, Matrix, by_output};
use crate::num::Format;

#[derive(Clone)]
pub(crate) struct Parameter {
    pub array: Array,
    /// The length of its last axis, if it has several.
    pub columns: Option<usize>,
    pub quantizer: Option<Quantizer>,
}

impl Parameter {
    pub fn plain(array: Array) -> Self {
        Self { array, columns: None, quantizer: None }
    }

    /// The values that the model computes with, after any quantiser.
    pub fn quantized(&self) -> Array {
        self.quantizer.map_or_else(|| self.array.clone(), |quantizer| quantizer.apply(&self.array, self.columns).0)
    }
}

/// What a Dense layer and a convolution have in common. Its methods are the parts of theirs as a `ModelLayer`.
#[derive(Clone)]
pub(crate) struct FloatMatrix {
    pub outputs: usize,
    /// Input by input.
    pub kernel: Parameter,
    pub bias: Option<Parameter>,
}

impl FloatMatrix {
    pub fn float(&self, window: Option<&Gather>, outputs_of_a_patch: usize) -> Formula {
        let biases = self.bias.as_ref().map_or_else(|| Array::full(0.0, self.outputs), Parameter::quantized);
        let factors = by_output(&self.kernel.quantized().values, self.outputs);
        float::contraction(window, outputs_of_a_patch, factors, biases.values)
    }

    /// Binary weights take a single bit only with `packs_binary`.
    pub fn start(&self, types: &mut Types, converting: &Converting, packs_binary: bool) -> Result<()> {
        let variable = |role, parameter: &Parameter, packs_binary| {
            let typed = parameter.quantizer.map(|quantizer| Typed::new(quantizer, parameter.columns, packs_binary));
            converting.configuration.variable(converting.layer, role, parameter.array.clone(), typed.transpose()?)
        };
        let kernel = variable("weight", &self.kernel, packs_binary)?;
        let bias = match &self.bias {
            Some(bias) => variable("bias", bias, false)?,
            None => Variable::of_type(Array::full(0.0, self.outputs), Format::uint(1)?),
        };
        types.variables = vec![kernel, bias];
        types.accumulator = Some(converting.accumulator()?);
        Ok(())
    }

    pub fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        let terms = types.variables[0].values.len() / self.outputs;
        let operands = [inference.inputs[0], types.variables[0].precision, types.variables[1].precision];
        let total = || inference.apply(operands, |[x, w, b]| inference.limited(summed(x.product(w), terms).sum(b)));
        types.accumulator.iter_mut().try_for_each(|accumulator| settle(accumulator, total))?;
        settle(&mut types.result, total)
    }

    pub fn lower(&self, types: &Types, converting: &Converting) -> Result<Matrix> {
        let kernel = &types.variables[0];
        let mut weights = kernel.to_weights(converting.input())?;
        weights.order_by_output(self.outputs);
        Ok(Matrix {
            weights,
            bias: types.variables[1].to_biases()?,
            accumulator: types.accumulator_format()?,
            zeros: kernel.values.values.iter().filter(|&&value| value == 0.0).count(),
        })
    }
}
