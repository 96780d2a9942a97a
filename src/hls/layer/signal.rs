//! The values between two layers.

use crate::choice::Choice;
use crate::num::Format;

/// The most values in a signal. It bounds the memory that a wrong size in a file can claim.
pub(crate) const MAX_LEN: usize = 1 << 20;
/// A stream's sample may be so many times as large, since the `cycle` engine holds only its words and its line buffers.
pub(crate) const STREAMED_ALLOWANCE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IoType {
    Parallel,
    Stream,
}

impl Choice for IoType {
    const KIND: &str = "IOType";
    const ALL: &[(&str, Self)] = &[("io_parallel", Self::Parallel), ("io_stream", Self::Stream)];
}

/// The values of one sample between two layers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Signal {
    pub name: String,
    pub format: Format,
    pub len: usize,
    /// The axes of those values, with the channels last. It is flat where nothing tells more.
    pub shape: Vec<usize>,
    /// The entries of a stream that a sample takes. 1 for an array.
    pub words: usize,
    /// The depth in its `STREAM` pragma.
    pub depth: Option<usize>,
    /// The streams of a clone, in the order of their readers. Any other signal has none.
    pub copies: Vec<StreamCopy>,
}

/// One of the streams that a clone writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StreamCopy {
    pub name: String,
    pub depth: Option<usize>,
}

impl Signal {
    pub fn new(name: impl Into<String>, format: Format, len: usize) -> Self {
        Self { name: name.into(), format, len, shape: vec![len], words: 1, depth: None, copies: Vec::new() }
    }

    pub fn of_one_time_step(&self, time_steps: usize) -> Self {
        let len = self.len / time_steps;
        let shape = self.shape.strip_prefix(&[time_steps]).filter(|rest| !rest.is_empty()).map_or(vec![len], Vec::from);
        Self { len, shape, ..self.clone() }
    }

    pub fn of_all_time_steps(self, time_steps: usize) -> Self {
        Self { len: self.len * time_steps, shape: [&[time_steps], &self.shape[..]].concat(), ..self }
    }

    /// The values in one word.
    pub fn word_len(&self) -> usize {
        self.len / self.words
    }
}
