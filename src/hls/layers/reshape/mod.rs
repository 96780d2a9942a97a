//! Flatten and Reshape in a model. In firmware they are only another name for an array, or repack a stream.

use std::sync::Arc;

use crate::error::Result;
use crate::hls::configuration::Heeds;
use crate::hls::float::{self, Formula};
use crate::hls::layer::{CloneStream, Operation, Repack, Reshape};
use crate::hls::model::shapes::{product, reshaped};
use crate::hls::model::{Converting, Inference, ModelLayer, Types, settle};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::onnx::{OnnxNode, OnnxOperator, Operands, Values};
use crate::hls::read::register;

register!(
    KerasClass::new("Flatten", |layer| push_keras(layer, &[-1])),
    KerasClass::new("Reshape", |layer| push_keras(layer, &layer.options.integers("target_shape")?)),
    OnnxOperator::unary("Flatten", read_flatten),
    OnnxOperator::new("Reshape", Operands::One(1..=1), read_reshape),
);

fn push_keras(layer: &mut KerasLayer, target: &[i64]) -> Result<()> {
    let shape = reshaped(target, product(&layer.shape()))?;
    layer.push(Reshape, shape).map(drop)
}

fn read_flatten(node: &mut OnnxNode) -> Result<Values> {
    if node.proto.integer("axis").unwrap_or(1) != 1 {
        return Err(node.unsupported("axis"));
    }
    node.push(Reshape, vec![product(&node.shape())])
}

fn read_reshape(node: &mut OnnxNode) -> Result<Values> {
    let with_batch = node.constants[0].integers();
    let shape = reshaped(with_batch.get(1..).unwrap_or_default(), product(&node.shape()))?;
    node.push(Reshape, shape)
}

impl ModelLayer for Reshape {
    fn class(&self) -> &'static str {
        Operation::class(self)
    }

    fn float(&self) -> Result<Formula> {
        Ok(float::copy())
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        settle(&mut types.result, || Ok(inference.inputs[0]))
    }

    fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(Self))
    }

    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}

/// Only a pass makes these, once their types are settled.
macro_rules! made_by_a_pass {
    ($layer:ident) => {
        impl ModelLayer for $layer {
            fn class(&self) -> &'static str {
                Operation::class(self)
            }

            fn float(&self) -> Result<Formula> {
                Ok(float::copy())
            }

            fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
                Ok(Arc::new(self.clone()))
            }

            fn heeds(&self) -> Heeds {
                Heeds::Nothing
            }
        }
    };
}

made_by_a_pass!(CloneStream);
made_by_a_pass!(Repack);
