//! Some layers of a network, as a network of their own.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Layer, Network, Source};
use crate::hls::layer::Signal;

pub(crate) struct Part {
    pub network: Network,
    /// Where the whole network has the values of each input of the part.
    pub inputs: Vec<Source>,
    /// The layer of the whole network that each output is.
    pub outputs: Vec<usize>,
}

impl Network {
    /// The part's outputs are those of `layers` that a later layer or a port reads, and the last. Its inputs have no
    /// names, so that no setting reaches them.
    pub fn part(&self, layers: Range<usize>) -> Part {
        let inside = |source: &Source| match *source {
            Source::Layer(layer) if layers.contains(&layer) => Some(layer),
            _ => None,
        };
        let read = self.layers[layers.clone()].iter().flat_map(|layer| &layer.sources);
        let inputs: BTreeSet<_> = read.filter(|source| inside(source).is_none()).copied().collect();
        let inputs = Vec::from_iter(inputs);

        let read_later = self.layers[layers.end..].iter().flat_map(|layer| &layer.sources).filter_map(inside);
        let ports = self.outputs.iter().copied().filter(|layer| layers.contains(layer));
        let outputs: BTreeSet<_> = read_later.chain(ports).chain([layers.end - 1]).collect();

        let in_part = |source: &Source| match inside(source) {
            Some(layer) => Source::Layer(layer - layers.start),
            None => Source::Input(inputs.partition_point(|input| input < source)),
        };
        let rewired = |layer: &Layer| Layer { sources: layer.sources.iter().map(in_part).collect(), ..layer.clone() };
        let network = Self {
            name: self.name.clone(),
            io: self.io,
            wrapper: Default::default(),
            inputs: inputs
                .iter()
                .map(|&source| Signal { name: String::new(), ..self.signal(source).clone() })
                .collect(),
            layers: self.layers[layers.clone()].iter().map(rewired).collect(),
            outputs: outputs.iter().map(|layer| layer - layers.start).collect(),
        };
        Part { network, inputs, outputs: outputs.into_iter().collect() }
    }
}
