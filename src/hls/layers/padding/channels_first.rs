//! Zero padding of an image whose channels come first.

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::configuration::Heeds;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Axis, Datapath, Gather, Step, Window};
use crate::hls::layer::{LayerContext, Operation, ResultType};
use crate::hls::model::{Converting, Inference, ModelLayer, Types, settle};
use crate::hls::read::keras::KerasLayer;
use crate::hls::read::project::{FirmwareFunction, LayerCall, Part, Signature, WindowSize};
use crate::hls::read::register;

register!(
    FirmwareFunction::new("zeropad1d_cf", Signature::Arrays(0), read_call::<1>),
    FirmwareFunction::new("zeropad2d_cf", Signature::Arrays(0), read_call::<2>),
);

/// Its window is one pixel large.
#[derive(Clone, Debug, PartialEq)]
struct PlanePadding(Window);

/// `padded` makes each axis from its number and its length.
pub(super) fn push(layer: &mut KerasLayer, rank: usize, padded: impl Fn(usize, usize) -> Result<Axis>) -> Result<()> {
    let padding = PlanePadding(match (&layer.shape()[..], rank) {
        (&[channels, columns], 1) => Window { rows: None, columns: padded(0, columns)?, channels },
        (&[channels, rows, columns], 2) => {
            Window { rows: Some(padded(0, rows)?), columns: padded(1, columns)?, channels }
        }
        (shape, _) => return Err(Error::new(format_args!("it cannot read samples of the shape {shape:?}"))),
    });
    let shape = padding.with_channels(Axis::positions);
    layer.push(padding, shape).map(drop)
}

fn read_call<const RANK: usize>(call: &LayerCall) -> Result<Vec<Part>> {
    call.only_part(PlanePadding(call.window(RANK, WindowSize::OnePixel, ["n_chan", "n_chan"])?))
}

impl PlanePadding {
    fn with_channels(&self, len_of: fn(Axis) -> usize) -> Vec<usize> {
        [self.0.channels].into_iter().chain(self.0.each_axis().map(len_of)).collect()
    }

    fn window(&self) -> Gather {
        let plane = Window { channels: 1, ..self.0 };
        let padded = plane.patches();
        Gather::new(padded.len() * self.0.channels, move |output| {
            Some(output / padded.len() * plane.input_len() + padded.pick(output % padded.len())?)
        })
    }
}

impl Operation for PlanePadding {
    fn kind(&self) -> &'static str {
        self.0.named("zeropad1d", "zeropad2d")
    }

    fn class(&self) -> &'static str {
        self.0.named("ZeroPadding1D", "ZeroPadding2D")
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(self.with_channels(Axis::positions))
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        Some(self.with_channels(|axis| axis.len))
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        Ok(vec![Step::Window(self.window()), Step::Datapath(Datapath::conversion(context.input(), context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        ModelLayer::float(self)
    }

    fn result_type(&self) -> ResultType {
        ResultType::OfInput
    }
}

impl ModelLayer for PlanePadding {
    fn class(&self) -> &'static str {
        Operation::class(self)
    }

    fn float(&self) -> Result<Formula> {
        Ok(float::gathered(&self.window()))
    }

    fn streams(&self, _: &Converting) -> bool {
        false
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
