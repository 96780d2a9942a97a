//! Cropping in one and two dimensions.

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::configuration::Heeds;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Axis, Datapath, Gather, Step, Window};
use crate::hls::layer::{LayerContext, Operation, ResultType, WordLoop};
use crate::hls::model::{Converting, ModelLayer, Types};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::project::{Fingerprints, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;

register!(
    KerasClass::new("Cropping1D", read_keras::<1>),
    KerasClass::new("Cropping2D", read_keras::<2>),
    FirmwareFunction::new("cropping1d_cl", Signature::Arrays(0), read_call::<1>).streaming_images(),
    FirmwareFunction::new("cropping2d_cl", Signature::Arrays(0), read_call::<2>).streaming_images(),
    Fingerprints(include_str!("fingerprints.txt")),
);

/// It undoes a padding. This is that padding's window, over the cropped image.
#[derive(Clone, Debug, PartialEq)]
struct Cropping(Window);

fn cropped(len: usize, before: usize, after: usize) -> Result<Axis> {
    match len.saturating_sub(before + after) {
        0 => Err(Error::new(format_args!("it crops away all {len} pixels of an axis"))),
        kept => Ok(Axis { before, after, ..Axis::pixel_by_pixel(kept) }),
    }
}

fn read_keras<const RANK: usize>(layer: &mut KerasLayer) -> Result<()> {
    let ends = layer.options.sizes("cropping", 2 * RANK, 0)?;
    let window = layer.window(RANK, |axis, len| cropped(len, ends[2 * axis], ends[2 * axis + 1]))?;
    layer.push(Cropping(window), window.input_shape()).map(drop)
}

fn read_call<const RANK: usize>(call: &LayerCall) -> Result<Vec<Part>> {
    let config = &call.config;
    let axis = |[len, before, after, kept]: [&str; 4]| {
        let axis = cropped(config.count(len)?, config.unsigned(before, 0, None)?, config.unsigned(after, 0, None)?);
        let axis = axis.map_err(|error| config.error(error))?;
        config.require(kept, axis.len, "the cropped axis").map(|()| axis)
    };
    let window = Window {
        rows: (RANK == 2).then(|| axis(["in_height", "crop_top", "crop_bottom", "out_height"])).transpose()?,
        columns: axis(["in_width", "crop_left", "crop_right", "out_width"])?,
        channels: config.count("n_chan")?,
    };
    call.require_sizes(window.positions().saturating_mul(window.channels), window.input_len())?;
    call.require_words(&[window.channels], window.channels)?;
    call.only_part(Cropping(window))
}

impl Cropping {
    fn kept_values(&self) -> Gather {
        let [rows, columns] = self.0.axes();
        let channels = self.0.channels;
        Gather::new(self.0.input_len(), move |output| {
            let pixel = output / channels;
            let row = rows.before + pixel / columns.len;
            let column = columns.before + pixel % columns.len;
            Some((row * columns.positions() + column) * channels + output % channels)
        })
    }
}

impl Operation for Cropping {
    fn kind(&self) -> &'static str {
        self.0.named("cropping1d", "cropping2d")
    }

    fn class(&self) -> &'static str {
        self.0.named("Cropping1D", "Cropping2D")
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(self.0.input_shape())
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        Some(self.0.output_shape(self.0.channels))
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let conversion = Datapath::conversion(context.input(), context.result())?;
        Ok(vec![Step::Window(self.kept_values()), Step::Datapath(conversion)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        ModelLayer::float(self)
    }

    fn word_loop(&self) -> WordLoop {
        WordLoop::Padding
    }

    fn result_type(&self) -> ResultType {
        ResultType::OfInput
    }
}

impl ModelLayer for Cropping {
    fn class(&self) -> &'static str {
        Operation::class(self)
    }

    fn float(&self) -> Result<Formula> {
        Ok(float::gathered(&self.kept_values()))
    }

    /// hls4ml infers nothing for it, so after a layer whose type is still `auto` it gets the model's default.
    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        types.result = converting.input();
        Ok(())
    }

    fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(self.clone()))
    }

    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
