//! The streams of the clones in a network that has no firmware yet.

use super::{Network, Source};
use crate::hls::layer::StreamCopy;

impl Network {
    /// Gives each clone a stream for each reader, as deep as the clone's signal says.
    pub fn name_copies(&mut self) {
        let readers = self.layers.iter().filter(|layer| !layer.is_alias());
        for mut source in readers.flat_map(|layer| layer.sources.clone()).collect::<Vec<_>>() {
            while let Source::Layer(layer) = source
                && self.layers[layer].is_alias()
            {
                source = self.layers[layer].sources[0];
            }
            if let Source::Layer(layer) = source
                && self.layers[layer].is_clone()
            {
                let layer = &mut self.layers[layer];
                let name = format!("{}_cpy{}", layer.name, layer.output.copies.len() + 1);
                layer.output.copies.push(StreamCopy { name, depth: layer.output.depth });
            }
        }
    }
}
