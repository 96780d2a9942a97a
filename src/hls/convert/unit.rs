//! A layer while it is converted: its types may still be open, and its weights are floats.

use std::sync::Arc;

use crate::hls::configuration::Selector;
use crate::hls::layer::precision::Precision;
use crate::hls::layers::activation::Function;
use crate::hls::layers::batch_norm::FloatScale;
use crate::hls::layers::convolution::FloatConvolution;
use crate::hls::model::shapes::product;
use crate::hls::model::{ModelLayer, Quantizer, TimeAxis, Types, Variable};

#[derive(Clone)]
pub(super) struct Unit {
    pub name: String,
    pub layer: Arc<dyn ModelLayer>,
    pub sources: Vec<usize>,
    pub shape: Vec<usize>,
    pub types: Types,
    /// Whether the scale of its kernel's quantiser has become a layer of its own.
    pub is_factorised: bool,
}

impl Unit {
    /// An `ApplyAlpha` that a pass makes. It reads nothing until it is inserted.
    pub fn apply_alpha(name: String, shape: Vec<usize>, result: Precision, scale: Variable, bias: Variable) -> Self {
        let layer = FloatScale::Affine { scale: scale.values.clone(), bias: bias.values.clone(), multiplies: true };
        let types = Types { variables: vec![scale, bias], ..Types::of_result(result) };
        Self { name, layer: Arc::new(layer), sources: Vec::new(), shape, types, is_factorised: false }
    }

    pub fn selector(&self) -> Selector<'_> {
        Selector { name: &self.name, class: self.layer.class() }
    }

    pub fn len(&self) -> usize {
        product(&self.shape)
    }

    pub fn is<T: ModelLayer>(&self) -> bool {
        self.layer.get::<T>().is_some()
    }

    /// Whether it becomes a layer of the network.
    pub fn is_layer(&self) -> bool {
        !self.sources.is_empty() && !self.is::<TimeAxis>()
    }

    pub fn is_linear(&self) -> bool {
        self.layer.get().is_some_and(Function::is_linear)
    }

    pub fn is_apply_alpha(&self) -> bool {
        matches!(self.layer.get(), Some(FloatScale::Affine { .. }))
    }

    pub fn is_depthwise(&self) -> bool {
        self.layer.get().is_some_and(FloatConvolution::is_depthwise)
    }

    /// The quantiser of a QKeras activation.
    pub fn quantizer(&self) -> Option<Quantizer> {
        if let Some(&Function::Quantized(quantizer)) = self.layer.get() { Some(quantizer) } else { None }
    }

    /// The scale and the bias of a batch normalisation or an `ApplyAlpha`.
    pub fn scale(&self) -> Option<(&Variable, &Variable)> {
        self.is::<FloatScale>().then(|| (&self.types.variables[0], &self.types.variables[1]))
    }

    /// The kernel and the bias of a layer that multiplies by a matrix.
    pub fn kernel(&self) -> Option<(&Variable, &Variable)> {
        self.layer.matrix().is_some().then(|| (&self.types.variables[0], &self.types.variables[1]))
    }
}
