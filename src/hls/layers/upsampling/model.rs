//! UpSampling2D in a Keras model.

use std::sync::Arc;

use serde_json::json;

use super::{Stretch, Upsampling};
use crate::error::{Error, Result};
use crate::hls::configuration::Heeds;
use crate::hls::float::Formula;
use crate::hls::layer::Operation;
use crate::hls::model::{Converting, Inference, ModelLayer, Types, settle};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::register;

register!(KerasClass::new("UpSampling2D", read));

fn read(layer: &mut KerasLayer) -> Result<()> {
    layer.options.require("interpolation", &[json!("nearest")])?;
    let factors = layer.options.sizes("size", 2, 1)?;
    let &[rows, columns, channels] = &layer.shape()[..] else {
        return Err(Error::new(format_args!("it cannot read samples of the shape {:?}", layer.shape())));
    };
    let upsampling = Upsampling {
        rows: Stretch { from: rows, to: rows * factors[0] },
        columns: Stretch { from: columns, to: columns * factors[1] },
        channels,
    };
    layer.push(upsampling, upsampling.image(|axis| axis.to)).map(drop)
}

impl ModelLayer for Upsampling {
    fn class(&self) -> &'static str {
        Operation::class(self)
    }

    fn float(&self) -> Result<Formula> {
        Ok(self.formula())
    }

    fn streams(&self, _: &Converting) -> bool {
        false
    }

    /// hls4ml ignores the precision that a configuration gives it.
    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        types.result = converting.input();
        Ok(())
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        settle(&mut types.result, || Ok(inference.inputs[0]))
    }

    fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(*self))
    }

    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
