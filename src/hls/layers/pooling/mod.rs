//! Max and average pooling, over a window or over the whole image.

mod firmware;
mod kernel;
mod model;

use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::float::Formula;
use crate::hls::kernel::{Step, Window};
use crate::hls::layer::{InnerType, IoType, LayerContext, Operation, Schedule, WordLoop, set_accumulator};
use crate::hls::read::project::Fingerprints;
use crate::hls::read::register;
use crate::num::Format;

pub(crate) use model::FloatPooling;

register!(Fingerprints(include_str!("fingerprints.txt")));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pool {
    Max,
    Average { counts_padding: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pooling {
    pub window: Window,
    pub pool: Pool,
    pub global: bool,
    pub accumulator: Format,
}

fn class(window: Window, global: bool) -> &'static str {
    if global { window.named("GlobalPooling1D", "GlobalPooling2D") } else { window.named("Pooling1D", "Pooling2D") }
}

/// hls4ml drops the axes of a global pooling, even those that `keepdims` keeps.
fn output_shape(window: Window, global: bool) -> Vec<usize> {
    if global { vec![window.channels] } else { window.output_shape(window.channels) }
}

/// Refuses a window on which hls4ml's streaming kernels assert.
fn check_streamed(window: Window, is_encoded: bool) -> Result<()> {
    if window.is_padded() {
        return Err(Error::new("pooling with padding is not supported in io_stream, as in hls4ml's kernels"));
    }
    if (is_encoded || window.rows.is_some()) && window.each_axis().any(|axis| axis.size != axis.stride) {
        return Err(Error::new(
            "in io_stream, pooling with a stride other than its size is not supported, as in hls4ml's kernels",
        ));
    }
    Ok(())
}

fn formula(window: Window, pool: Pool) -> Formula {
    let channels = window.channels;
    let pooled = move |image: &[f64], output: usize| {
        let pixels = || window.pixels(output / channels);
        let values = pixels().map(|pixel| image[pixel * channels + output % channels]);
        match pool {
            Pool::Max => values.fold(f64::MIN, f64::max),
            Pool::Average { counts_padding: true } => values.sum::<f64>() / window.area() as f64,
            Pool::Average { counts_padding: false } => values.sum::<f64>() / pixels().count() as f64,
        }
    };
    Box::new(move |inputs| (0..window.positions() * channels).map(|output| pooled(inputs[0], output)).collect())
}

impl Operation for Pooling {
    fn kind(&self) -> &'static str {
        if self.global {
            self.window.named("global_pooling1d", "global_pooling2d")
        } else {
            self.window.named("pooling1d", "pooling2d")
        }
    }

    fn class(&self) -> &'static str {
        class(self.window, self.global)
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(output_shape(self.window, self.global))
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        Some(self.window.input_shape())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        context.check_streamable_size(context.output.len, self.window.area().saturating_mul(16))?;
        match self.pool {
            _ if context.io == IoType::Stream && self.global => self.global_of_a_stream(context),
            _ if context.io == IoType::Stream => self.window_of_a_stream(context),
            Pool::Max => self.maximum(context),
            Pool::Average { counts_padding } => self.average(context, counts_padding),
        }
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        Ok(formula(self.window, self.pool))
    }

    fn schedule(&self) -> Schedule {
        Schedule::SharedByValues
    }

    fn word_loop(&self) -> WordLoop {
        if self.global { WordLoop::WholeSample } else { WordLoop::Pooling }
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        vec![InnerType::accumulator(self.accumulator)]
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        set_accumulator(&mut self.accumulator, key, value)
    }

    fn accumulator_scale(&self) -> f64 {
        if self.pool == Pool::Max { 1.0 } else { self.window.area() as f64 }
    }
}
