//! One Keras layer while it is read.

use super::options::Options;
use super::qkeras;
use super::weights::Weights;
use crate::error::{Error, Result};
use crate::hls::kernel::{Axis, Window};
use crate::hls::model::{Model, ModelLayer, Node, Parameter};

pub(crate) struct KerasLayer<'a> {
    pub model: &'a mut Model,
    pub name: &'a str,
    pub class: &'a str,
    pub options: Options<'a>,
    /// What its next node reads.
    pub sources: Vec<usize>,
    pub weights: Weights<'a>,
    pub is_keras_3: bool,
    /// Whether a TimeDistributed layer wraps just this one.
    pub is_time_distributed: bool,
}

impl KerasLayer<'_> {
    /// The shape of its first input.
    pub fn shape(&self) -> Vec<usize> {
        self.shape_of(0)
    }

    pub fn shape_of(&self, input: usize) -> Vec<usize> {
        self.model.nodes[self.sources[input]].shape.clone()
    }

    pub fn has_channels_first(&self) -> bool {
        self.options.get("data_format") == "channels_first"
    }

    /// Adds a node with an output of this shape, and returns it. Any further node reads this one.
    pub fn push(&mut self, layer: impl ModelLayer, shape: Vec<usize>) -> Result<&mut Node> {
        let node = self.model.push(Node::new(self.name, self.class, layer, self.sources.clone(), shape))?;
        self.sources = vec![node];
        Ok(&mut self.model.nodes[node])
    }

    /// An array, with the quantiser that is `{quantizer}_quantizer` in QKeras.
    pub fn parameter(&mut self, role: &str, quantizer: &str, shape: &[usize]) -> Result<Parameter> {
        let key = format!("{quantizer}_quantizer");
        let quantizer =
            qkeras::quantizer(self.options.get(&key)).map_err(|error| Error::new(format_args!("{key}: {error}")))?;
        Ok(Parameter { quantizer, ..self.weights.take(role, shape)? })
    }

    /// A parameter of one axis that the option `flag` can turn off.
    pub fn optional(&mut self, flag: &str, role: &str, len: usize) -> Result<Option<Parameter>> {
        self.options.flag(flag, true)?.then(|| self.parameter(role, role, &[len])).transpose()
    }

    /// A window over an image of `rank` axes. `axis` makes each from its number and its length.
    pub fn window(&self, rank: usize, axis: impl Fn(usize, usize) -> Result<Axis>) -> Result<Window> {
        let window = match (&self.shape()[..], rank) {
            (&[columns, channels], 1) => Window { rows: None, columns: axis(0, columns)?, channels },
            (&[rows, columns, channels], 2) => {
                Window { rows: Some(axis(0, rows)?), columns: axis(1, columns)?, channels }
            }
            (shape, _) => return Err(Error::new(format_args!("it cannot read samples of the shape {shape:?}"))),
        };
        Ok(window)
    }

    /// A window whose sizes are the option `size`.
    pub fn sliding_window(&self, rank: usize, size: &str) -> Result<Window> {
        let options = self.options;
        let sizes = options.sizes(size, rank, 1)?;
        let strides = if options.has("strides") { options.sizes("strides", rank, 1)? } else { sizes.clone() };
        self.window(rank, |axis, len| {
            let size = sizes[axis];
            let stride = strides[axis];
            let needed = ((len.div_ceil(stride) - 1) * stride + size).saturating_sub(len);
            let (before, after) = match options.get("padding").as_str() {
                Some("valid") => (0, 0),
                Some("same") => (needed / 2, needed - needed / 2),
                // For Keras 2, hls4ml pads by what is needed, which with a stride can be too little.
                Some("causal") if self.is_keras_3 || needed == size - 1 => (size - 1, 0),
                _ => return Err(options.unsupported("padding")),
            };
            Ok(Axis { len, size, stride, before, after })
        })
    }
}
