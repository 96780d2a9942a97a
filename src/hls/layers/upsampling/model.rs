//! UpSampling1D and UpSampling2D in a Keras model.

use std::sync::Arc;

use serde_json::json;

use super::{Stretch, Upsampling};
use crate::error::Result;
use crate::hls::configuration::Heeds;
use crate::hls::float::Formula;
use crate::hls::kernel::Axis;
use crate::hls::layer::Operation;
use crate::hls::model::{Converting, Inference, ModelLayer, Types, settle};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::register;

register!(KerasClass::new("UpSampling1D", read::<1>), KerasClass::new("UpSampling2D", read::<2>));

fn read<const RANK: usize>(layer: &mut KerasLayer) -> Result<()> {
    layer.options.require("interpolation", &[json!("nearest")])?;
    let factors = layer.options.sizes("size", RANK, 1)?;
    let image = layer.window(RANK, |_, len| Ok(Axis::pixel_by_pixel(len)))?;
    let upsampled = layer.window(RANK, |axis, len| Ok(Axis::pixel_by_pixel(len * factors[axis])))?;
    let [rows, columns] = [0, 1].map(|axis| Stretch { from: image.axes()[axis].len, to: upsampled.axes()[axis].len });
    layer.push(Upsampling { rows, columns, channels: image.channels }, upsampled.input_shape()).map(drop)
}

impl ModelLayer for Upsampling {
    fn class(&self) -> &'static str {
        Operation::class(self)
    }

    fn float(&self) -> Result<Formula> {
        Ok(self.formula())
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
