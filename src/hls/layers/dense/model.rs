//! A Dense layer of a model.

use std::sync::Arc;

use super::Dense;
use crate::error::Result;
use crate::hls::configuration::Heeds;
use crate::hls::float::Formula;
use crate::hls::layer::Operation;
use crate::hls::model::{Converting, FloatMatrix, Inference, ModelLayer, Types};

/// It multiplies along the last axis.
pub(crate) struct FloatDense(pub FloatMatrix);

impl ModelLayer for FloatDense {
    fn class(&self) -> &'static str {
        "Dense"
    }

    fn float(&self) -> Result<Formula> {
        Ok(self.0.float(None, self.0.outputs))
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        self.0.start(types, converting, true)
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        self.0.infer(types, inference)
    }

    fn lower(&self, types: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(Dense(self.0.lower(types, converting)?)))
    }

    fn heeds(&self) -> Heeds {
        Heeds::StrategyAndAttribute
    }

    fn matrix(&self) -> Option<&FloatMatrix> {
        Some(&self.0)
    }
}
