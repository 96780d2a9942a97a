//! A convolution of a model.

use std::sync::Arc;

use super::{Convolution, Feed, check_rows_of_a_stream, class, encoded, patches};
use crate::error::{Error, Result};
use crate::hls::configuration::Heeds;
use crate::hls::float::Formula;
use crate::hls::kernel::{Dialect, Window, check_size};
use crate::hls::layer::precision::Precision;
use crate::hls::layer::{IoType, Operation};
use crate::hls::model::{Array, Converting, FloatMatrix, Inference, ModelLayer, Types, Variable};
use crate::num::Format;

#[derive(Clone)]
pub(crate) enum Variant {
    Plain,
    Depthwise,
    /// QKeras' `QConv2DBatchnorm`, with the bias that it had before its batch normalisation was folded in.
    WithBatchNorm {
        unfolded_bias: Option<Array>,
    },
}

#[derive(Clone)]
pub(crate) struct FloatConvolution {
    pub window: Window,
    pub variant: Variant,
    pub matrix: FloatMatrix,
}

impl FloatConvolution {
    pub fn is_depthwise(&self) -> bool {
        matches!(self.variant, Variant::Depthwise)
    }

    pub fn has_batch_norm(&self) -> bool {
        matches!(self.variant, Variant::WithBatchNorm { .. })
    }

    /// hls4ml passes the folded bias on only through a quantiser, and keeps the type of the unfolded one.
    fn follow_folding(&self, bias: &mut Variable, unfolded: Option<&Array>, converting: &Converting) -> Result<()> {
        if bias.quantizer.is_none() {
            bias.values = unfolded.cloned().unwrap_or_else(|| Array::full(0.0, self.matrix.outputs));
        }
        if unfolded.is_none() {
            bias.precision = Precision::Number(Format::uint(1)?);
            bias.quantizer = None;
        }
        if bias.quantizer.is_none() {
            converting
                .departs("hls4ml loses the bias of its batch normalisation; give it use_bias and a bias_quantizer");
        }
        Ok(())
    }
}

impl ModelLayer for FloatConvolution {
    fn class(&self) -> &'static str {
        if self.has_batch_norm() { "Conv2DBatchnorm" } else { class(self.window, self.is_depthwise()) }
    }

    fn float(&self) -> Result<Formula> {
        let (patches, outputs_of_a_patch) =
            patches(self.window, self.is_depthwise(), self.matrix.outputs, Dialect::default());
        check_size(patches.len(), 1)?;
        Ok(self.matrix.float(Some(&patches), outputs_of_a_patch))
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        self.matrix.start(types, converting, !self.is_depthwise())?;
        if let Variant::WithBatchNorm { unfolded_bias } = &self.variant {
            self.follow_folding(&mut types.variables[1], unfolded_bias.as_ref(), converting)?;
        }
        Ok(())
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        self.matrix.infer(types, inference)
    }

    fn lower(&self, types: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        let streams = converting.io == IoType::Stream;
        let is_pointwise = self.window.area() == 1 && matches!(self.variant, Variant::Plain);
        if streams && (is_pointwise || !converting.is_encoded()) {
            check_rows_of_a_stream(self.window, is_pointwise)?;
        } else if streams && !encoded::generated_table_is_right(self.window) {
            return Err(Error::new(encoded::GARBLED));
        }
        Ok(Arc::new(Convolution {
            feed: if streams { Feed::Stream } else { Feed::Array },
            window: self.window,
            depthwise: self.is_depthwise(),
            matrix: self.matrix.lower(types, converting)?,
            declared_inputs: self.window.area() * self.window.channels,
        }))
    }

    fn heeds(&self) -> Heeds {
        if self.is_depthwise() { Heeds::Strategy } else { Heeds::StrategyAndAttribute }
    }

    fn matrix(&self) -> Option<&FloatMatrix> {
        Some(&self.matrix)
    }
}
