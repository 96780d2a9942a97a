//! Pooling in a Keras model.

use std::sync::Arc;

use super::{Pool, Pooling, check_streamed, class, formula, output_shape};
use crate::error::Result;
use crate::hls::float::Formula;
use crate::hls::kernel::{Axis, Window};
use crate::hls::layer::{IoType, Operation};
use crate::hls::model::{Converting, Inference, ModelLayer, Types, exactly, settle};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::register;
use crate::num::{Shape, ceil_log2};

const AVERAGE: Pool = Pool::Average { counts_padding: false };

register!(
    KerasClass::new("MaxPooling1D", |layer| read_sliding(layer, 1, Pool::Max)),
    KerasClass::new("MaxPooling2D", |layer| read_sliding(layer, 2, Pool::Max)),
    KerasClass::new("AveragePooling1D", |layer| read_sliding(layer, 1, AVERAGE)),
    KerasClass::new("AveragePooling2D", |layer| read_sliding(layer, 2, AVERAGE)),
    KerasClass::new("GlobalMaxPooling1D", |layer| read_global(layer, 1, Pool::Max)),
    KerasClass::new("GlobalMaxPooling2D", |layer| read_global(layer, 2, Pool::Max)),
    KerasClass::new("GlobalAveragePooling1D", |layer| read_global(layer, 1, AVERAGE)),
    KerasClass::new("GlobalAveragePooling2D", |layer| read_global(layer, 2, AVERAGE)),
);

fn read_sliding(layer: &mut KerasLayer, rank: usize, pool: Pool) -> Result<()> {
    let window = layer.sliding_window(rank, "pool_size")?;
    layer.push(FloatPooling { window, pool, global: false }, output_shape(window, false)).map(drop)
}

fn read_global(layer: &mut KerasLayer, rank: usize, pool: Pool) -> Result<()> {
    let window = layer.window(rank, |_, len| Ok(Axis::whole(len)))?;
    layer.push(FloatPooling { window, pool, global: true }, output_shape(window, true)).map(drop)
}

pub(crate) struct FloatPooling {
    window: Window,
    pub pool: Pool,
    global: bool,
}

impl ModelLayer for FloatPooling {
    fn class(&self) -> &'static str {
        class(self.window, self.global)
    }

    fn float(&self) -> Result<Formula> {
        Ok(formula(self.window, self.pool))
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        types.accumulator = Some(converting.accumulator()?);
        Ok(())
    }

    /// hls4ml has no rule for a global pooling.
    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        if self.global {
            return Ok(());
        }
        let input = inference.inputs[0];
        let extra = ceil_log2(self.window.area()) as i32;
        let widened =
            |[x]: [Shape; 1]| exactly(Shape { integer: x.integer + extra, fraction: x.fraction + extra, ..x });
        if let Some(accumulator) = &mut types.accumulator {
            settle(accumulator, || if self.pool == Pool::Max { Ok(input) } else { inference.apply([input], widened) })?;
        }
        settle(&mut types.result, || Ok(input))
    }

    fn lower(&self, types: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        let Self { window, pool, global } = *self;
        if converting.io == IoType::Stream && !global {
            check_streamed(window, converting.is_encoded())?;
        }
        Ok(Arc::new(Pooling { window, pool, global, accumulator: types.accumulator_format()? }))
    }
}
