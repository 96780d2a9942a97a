//! The functions of hls4ml's library that the layers have registered.

use super::call::{LayerCall, Part};
use super::config::Config;
use super::signature::Signature;
use crate::error::Result;
use crate::hls::layer::Signal;

/// Makes a call into a layer. A fused kernel can hold two.
type Read = fn(&LayerCall) -> Result<Vec<Part>>;

/// The values that a call writes to a stream for one sample. Unlike an array, a stream does not tell.
type StreamLen = fn(&Config, &[&Signal]) -> Result<usize>;

/// The values that a call reads from its input at a position. The type of a port gives only the length of a word.
type InputLen = fn(&Config, usize) -> Option<usize>;

pub(crate) struct FirmwareFunction {
    /// Without `nnet::`.
    name: &'static str,
    pub(super) signature: Signature,
    pub(super) read: Read,
    /// Whether bitbeat has its version for `io_stream`.
    pub(super) streams: bool,
    pub(super) stream_len: StreamLen,
    pub(super) input_len: InputLen,
    /// Whether its input, or its output, is a stream of single values within `io_parallel`.
    pub(super) reads_single_values: bool,
    pub(super) writes_single_values: bool,
}

inventory::collect!(FirmwareFunction);

impl FirmwareFunction {
    /// A function for `io_parallel` alone.
    pub const fn new(name: &'static str, signature: Signature, read: Read) -> Self {
        Self {
            name,
            signature,
            read,
            streams: false,
            stream_len: |_, inputs| Ok(inputs[0].len),
            input_len: |config, _| config.count("n_in").or_else(|_| config.count("n_elem")).ok(),
            reads_single_values: false,
            writes_single_values: false,
        }
    }

    /// Also for `io_stream`, where it writes as many values as its first input has.
    pub const fn streaming(self) -> Self {
        Self { streams: true, ..self }
    }

    /// Also for `io_stream`, where it writes `stream_len` values.
    pub const fn streaming_len(self, stream_len: StreamLen) -> Self {
        Self { stream_len, ..self.streaming() }
    }

    /// Also for `io_stream`, where it changes the size of an image and keeps its `n_chan` channels.
    pub const fn streaming_images(self) -> Self {
        self.streaming_len(|config, _| Ok(config.size(&["out_height", "out_width", "n_chan"])))
            .reading_len(|config, _| Some(config.size(&["in_height", "in_width", "n_chan"])))
    }

    /// For a function whose `n_in` or `n_elem` is not the length of its input stream.
    pub const fn reading_len(self, input_len: InputLen) -> Self {
        Self { input_len, ..self }
    }

    pub const fn reading_single_values(self) -> Self {
        Self { reads_single_values: true, ..self }
    }

    pub const fn writing_single_values(self) -> Self {
        Self { writes_single_values: true, ..self }
    }

    pub(super) fn named(name: &str) -> Option<&'static Self> {
        inventory::iter::<Self>().find(|function| function.name == name)
    }
}
