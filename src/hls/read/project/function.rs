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

pub(crate) struct FirmwareFunction {
    /// Without `nnet::`.
    name: &'static str,
    pub(super) signature: Signature,
    pub(super) read: Read,
    /// Whether bitbeat has its version for `io_stream`.
    pub(super) streams: bool,
    pub(super) stream_len: StreamLen,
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
