//! Zero padding in one and two dimensions.

mod channels_first;

use std::sync::Arc;

use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::configuration::Heeds;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Axis, Datapath, Step, Window};
use crate::hls::layer::{LayerContext, Operation, ResultType, WordLoop};
use crate::hls::model::{Converting, Inference, ModelLayer, Types, settle};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::project::{Fingerprints, FirmwareFunction, LayerCall, Part, Signature, WindowSize};
use crate::hls::read::register;

register!(
    KerasClass::new("ZeroPadding1D", read_keras::<1>).with_channels_first(),
    KerasClass::new("ZeroPadding2D", read_keras::<2>).with_channels_first(),
    FirmwareFunction::new("zeropad1d_cl", Signature::Arrays(0), read_call::<1>).streaming_images(),
    FirmwareFunction::new("zeropad2d_cl", Signature::Arrays(0), read_call::<2>).streaming_images(),
    Fingerprints(include_str!("fingerprints.txt")),
);

/// Its window is one pixel large.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Padding(pub Window);

fn read_keras<const RANK: usize>(layer: &mut KerasLayer) -> Result<()> {
    let ends = layer.options.sizes("padding", 2 * RANK, 0)?;
    let padded =
        |axis: usize, len| Ok(Axis { before: ends[2 * axis], after: ends[2 * axis + 1], ..Axis::pixel_by_pixel(len) });
    if layer.has_channels_first() {
        return channels_first::push(layer, RANK, padded);
    }
    let window = layer.window(RANK, padded)?;
    layer.push(Padding(window), window.output_shape(window.channels)).map(drop)
}

fn read_call<const RANK: usize>(call: &LayerCall) -> Result<Vec<Part>> {
    call.only_part(Padding(call.window(RANK, WindowSize::OnePixel, ["n_chan", "n_chan"])?))
}

impl Operation for Padding {
    fn kind(&self) -> &'static str {
        self.0.named("zeropad1d", "zeropad2d")
    }

    fn class(&self) -> &'static str {
        self.0.named("ZeroPadding1D", "ZeroPadding2D")
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(self.0.output_shape(self.0.channels))
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        Some(self.0.input_shape())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let conversion = Datapath::conversion(context.input(), context.result())?;
        Ok(vec![Step::Window(self.0.patches()), Step::Datapath(conversion)])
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

impl ModelLayer for Padding {
    fn class(&self) -> &'static str {
        Operation::class(self)
    }

    fn float(&self) -> Result<Formula> {
        Ok(float::gathered(&self.0.patches()))
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        types.result = converting.input();
        Ok(())
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        settle(&mut types.result, || Ok(inference.inputs[0]))
    }

    fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(self.clone()))
    }

    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
