//! The trait of a layer in a model.

use std::any::Any;
use std::sync::Arc;

use super::converting::Converting;
use super::inference::Inference;
use super::parameter::FloatMatrix;
use super::types::Types;
use crate::error::{Error, Result};
use crate::hls::configuration::Heeds;
use crate::hls::float::{self, Formula};
use crate::hls::layer::Operation;

/// A layer as its framework has it, with hls4ml's rules for making an [`Operation`] of it.
///
/// hls4ml converts in three steps: `start` gives the layer the types of the configuration, the passes rewrite the
/// graph and `infer` the types that are `auto`, and `lower` writes the firmware. A layer that bitbeat reads only from
/// firmware does not need this trait.
pub(crate) trait ModelLayer: Any + Send + Sync {
    /// Its name under `LayerType` in a configuration.
    fn class(&self) -> &'static str;

    /// What its framework computes, but in float64.
    fn float(&self) -> Result<Formula>;

    /// Whether bitbeat has its kernel for `io_stream`.
    fn streams(&self, _: &Converting) -> bool {
        true
    }

    /// All its `types` are settled by now.
    fn lower(&self, types: &Types, converting: &Converting) -> Result<Arc<dyn Operation>>;

    /// Adds its weights and further types to `types`, which has the result that the configuration gives.
    fn start(&self, _types: &mut Types, _: &Converting) -> Result<()> {
        Ok(())
    }

    /// Settles the types for which hls4ml has a rule. Any other becomes the model's default.
    fn infer(&self, _types: &mut Types, _: &Inference) -> Result<()> {
        Ok(())
    }

    fn heeds(&self) -> Heeds {
        Heeds::ReuseFactor
    }

    /// The weights of a layer that multiplies by a matrix. Its variables are then the kernel and the bias.
    fn matrix(&self) -> Option<&FloatMatrix> {
        None
    }
}

impl dyn ModelLayer {
    /// For a pass that is about one kind of layer.
    pub fn get<T: ModelLayer>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

/// An input of the model. It has a type, and becomes no layer.
pub(crate) struct Input;

impl ModelLayer for Input {
    fn class(&self) -> &'static str {
        "Input"
    }

    fn float(&self) -> Result<Formula> {
        Ok(float::copy())
    }

    fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Err(Error::new("this input is not among those of the model"))
    }
}

/// An end of a TimeDistributed layer. It has a type, and becomes no layer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TimeAxis {
    /// The nodes after it take one time step at a time.
    Split,
    Join,
}

impl ModelLayer for TimeAxis {
    fn class(&self) -> &'static str {
        "TimeDistributed"
    }

    fn float(&self) -> Result<Formula> {
        Ok(float::copy())
    }

    fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Err(Error::new("an end of a TimeDistributed layer is no operation"))
    }

    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
