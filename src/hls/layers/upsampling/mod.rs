//! Upsampling by the nearest neighbour, which hls4ml calls Resize.

mod model;
#[cfg(test)]
mod tests;

use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Gather, Quirk, Step};
use crate::hls::layer::{IoType, LayerContext, Operation, ResultType, WordLoop};
use crate::hls::model::shapes::product;
use crate::hls::read::project::{Fingerprints, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;

register!(
    FirmwareFunction::new("resize_nearest", Signature::ArraysAndNoResultType(0), read_call)
        .streaming_len(|config, _| Ok(config.size(&["new_height", "new_width", "n_chan"])))
        .reading_len(|config, _| Some(config.size(&["height", "width", "n_chan"]))),
    Fingerprints(include_str!("fingerprints.txt")),
);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Upsampling {
    rows: Stretch,
    columns: Stretch,
    channels: usize,
}

/// The lengths of one axis in the input and in the output.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stretch {
    from: usize,
    to: usize,
}

impl Stretch {
    /// The input pixel that hls4ml copies. Its ratio has 16 fraction bits, and is rounded up.
    fn source(self, pixel: usize) -> usize {
        let ratio = (self.from << 16) / self.to + 1;
        (pixel * ratio) >> 16
    }

    /// The error of the ratio grows along the axis, and hls4ml computes in an `int`.
    fn stays_within_input(self) -> bool {
        self.from < 1 << 15 && self.source(self.to - 1) < self.from
    }
}

fn read_call(call: &LayerCall) -> Result<Vec<Part>> {
    let config = &call.config;
    let upsampling = Upsampling {
        rows: Stretch { from: config.count("height")?, to: config.count("new_height")? },
        columns: Stretch { from: config.count("width")?, to: config.count("new_width")? },
        channels: config.count("n_chan")?,
    };
    call.require_sizes(product(&upsampling.image(|axis| axis.from)), product(&upsampling.image(|axis| axis.to)))?;
    call.require_words(&[upsampling.channels], upsampling.channels)?;
    call.only_part(upsampling)
}

impl Upsampling {
    fn image(self, len: fn(Stretch) -> usize) -> Vec<usize> {
        // hls4ml gives an image of one axis a single row.
        let rows = (self.rows.to > 1).then(|| len(self.rows));
        rows.into_iter().chain([len(self.columns), self.channels]).collect()
    }

    /// `source` gives the input pixel for an output pixel, along one axis.
    fn window(self, source: fn(Stretch, usize) -> usize) -> Gather {
        let Self { rows, columns, channels } = self;
        Gather::new(rows.to * columns.to * channels, move |output| {
            let pixel = output / channels;
            let row = source(rows, pixel / columns.to);
            let column = source(columns, pixel % columns.to);
            Some((row * columns.from + column) * channels + output % channels)
        })
    }

    /// The frameworks and the streaming kernel use the exact ratio.
    fn exact_window(self) -> Gather {
        self.window(|axis, pixel| pixel * axis.from / axis.to)
    }

    fn formula(self) -> Formula {
        float::gathered(&self.exact_window())
    }

    fn streamed_window(self, context: &LayerContext) -> Result<Gather> {
        if [self.rows, self.columns].iter().any(|axis| !axis.to.is_multiple_of(axis.from)) {
            return Err(Error::new("in io_stream, only upsampling by whole factors is supported, as in hls4ml"));
        }
        if context.dialect.has(Quirk::ResizeRepeatsPixels) && self.rows.to > self.rows.from {
            return Err(Error::new("upsampling rows is not supported: the project's headers garble it"));
        }
        Ok(self.exact_window())
    }
}

impl Operation for Upsampling {
    fn kind(&self) -> &'static str {
        "resize_nearest"
    }

    fn class(&self) -> &'static str {
        "Resize"
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(self.image(|axis| axis.to))
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        Some(self.image(|axis| axis.from))
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        if context.result() != context.input() {
            return Err(Error::new("hls4ml's resize_nearest needs a result of the same type as its input"));
        }
        if context.io == IoType::Stream {
            return Ok(vec![Step::Window(self.streamed_window(context)?)]);
        }
        if let Some(Stretch { from, to }) =
            [self.rows, self.columns].into_iter().find(|axis| !axis.stays_within_input())
        {
            let cause =
                format_args!("upsampling {from} pixels to {to} is not supported: hls4ml would read past its input");
            return Err(Error::new(cause));
        }
        Ok(vec![Step::Window(self.window(Stretch::source))])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        Ok(self.formula())
    }

    fn word_loop(&self) -> WordLoop {
        WordLoop::Moves { words_at_once: self.columns.from }
    }

    fn result_type(&self) -> ResultType {
        ResultType::OfInput
    }
}
