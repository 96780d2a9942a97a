//! The shapes of a project's signals. Its arrays are flat, so only its layers tell their axes.

use std::collections::BTreeMap;

use super::{Network, Source};

impl Network {
    /// Gives each signal the shape that its writer tells, or else that in which it is first read. Any other stays flat.
    pub fn infer_shapes(&mut self) {
        let mut as_read = BTreeMap::new();
        for layer in &self.layers {
            if let Some(shape) = layer.operation.input_shape() {
                as_read.entry(layer.sources[0]).or_insert(shape);
            }
        }
        for source in self.sources() {
            let as_written = if let Source::Layer(layer) = source {
                let inputs: Vec<_> = self.inputs_of(layer).into_iter().map(|input| &input.shape[..]).collect();
                self.layers[layer].operation.shape(&inputs)
            } else {
                None
            };
            let signal = self.signal_mut(source);
            let in_words = (signal.words > 1).then(|| vec![signal.words, signal.len / signal.words]);
            let mut candidates = [as_written, as_read.remove(&source), in_words].into_iter().flatten();
            let fitting = candidates.find(|shape| shape.iter().product::<usize>() == signal.len);
            signal.shape = fitting.unwrap_or(vec![signal.len]);
        }
    }
}
