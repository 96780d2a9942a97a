//! The layer that hls4ml puts before a merge of streams, to repeat one pixel over an image or one channel over several.

use std::sync::Arc;

use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::configuration::Heeds;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Datapath, Gather, Quirk, Step};
use crate::hls::layer::{IoType, LayerContext, Operation, WordLoop};
use crate::hls::model::shapes::product;
use crate::hls::model::{Converting, ModelLayer, Types};
use crate::hls::read::project::{Fingerprints, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;

register!(
    FirmwareFunction::new("broadcast_stream", Signature::Arrays(0), read_call)
        .streaming_len(|config, inputs| Ok(config
            .size(&["out_height", "out_width", "out_chan", "n_dupl"])
            .saturating_mul(if config.has("n_dupl") { inputs[0].len } else { 1 })))
        .reading_len(|config, _| Some(config.size(&["in_height", "in_width", "in_chan", "n_chan"]))),
    Fingerprints(include_str!("fingerprints.txt")),
);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Broadcast {
    from: [usize; 3],
    to: [usize; 3],
}

fn read_call(call: &LayerCall) -> Result<Vec<Part>> {
    let config = &call.config;
    let shape = |members: [&str; 3]| members.iter().map(|member| config.count(member)).collect::<Result<Vec<_>>>();
    let (from, to) = if call.entry_quirks()?.has(Quirk::BroadcastRepeatsWords) {
        (shape(["in_height", "in_width", "n_chan"])?, shape(["in_height", "n_dupl", "n_chan"])?)
    } else {
        (shape(["in_height", "in_width", "in_chan"])?, shape(["out_height", "out_width", "out_chan"])?)
    };
    let Some(broadcast) = Broadcast::new(&from, &to).filter(|_| call.io == IoType::Stream) else {
        return Err(config.error(format_args!("a broadcast from {from:?} to {to:?} is not supported, as in hls4ml")));
    };
    call.require_sizes(product(&from), product(&to))?;
    call.require_words(&from[2..], to[2])?;
    call.only_part(broadcast)
}

impl Broadcast {
    /// `None` unless it is from a single pixel or from a single channel.
    pub fn new(from: &[usize], to: &[usize]) -> Option<Self> {
        let from: [usize; 3] = from.try_into().ok()?;
        let to @ [rows, columns, channels]: [usize; 3] = to.try_into().ok()?;
        (from == [1, 1, channels] || from == [rows, columns, 1]).then_some(Self { from, to })
    }

    fn window(&self) -> Gather {
        let channels = self.to[2];
        let repeats_a_pixel = self.from == [1, 1, channels];
        Gather::new(product(&self.to), move |output| {
            Some(if repeats_a_pixel { output % channels } else { output / channels })
        })
    }
}

impl Operation for Broadcast {
    fn kind(&self) -> &'static str {
        "broadcast_stream"
    }

    fn class(&self) -> &'static str {
        "Broadcast"
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(self.to.into())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        Ok(vec![Step::Window(self.window()), Step::Datapath(Datapath::conversion(context.input(), context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        ModelLayer::float(self)
    }

    fn word_loop(&self) -> WordLoop {
        WordLoop::Moves { words_at_once: 1 }
    }
}

impl ModelLayer for Broadcast {
    fn class(&self) -> &'static str {
        Operation::class(self)
    }

    fn float(&self) -> Result<Formula> {
        Ok(float::gathered(&self.window()))
    }

    fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(self.clone()))
    }

    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
