//! Which layers read each signal of a network.

use std::collections::BTreeMap;

use super::{Network, Source};

/// It holds for as long as the network's wiring does, whatever its types become.
pub(crate) struct Readers(BTreeMap<Source, Vec<usize>>);

impl Readers {
    pub fn new(network: &Network) -> Self {
        let mut readers = BTreeMap::<_, Vec<_>>::new();
        for (reader, layer) in network.layers.iter().enumerate() {
            layer.sources.iter().for_each(|&source| readers.entry(source).or_default().push(reader));
        }
        Self(readers)
    }

    /// The layers that read `source`, in their order, and each as often as it does.
    pub fn of(&self, source: Source) -> &[usize] {
        self.0.get(&source).map_or(&[], Vec::as_slice)
    }

    /// How often the values of `layer` are read. An output of the design counts.
    pub fn reads_of(&self, network: &Network, layer: usize) -> usize {
        self.of(Source::Layer(layer)).len() + usize::from(network.outputs.contains(&layer))
    }

    /// The layer that reads `layer`, if nothing else does.
    pub fn sole_reader(&self, network: &Network, layer: usize) -> Option<usize> {
        if self.reads_of(network, layer) == 1 { self.of(Source::Layer(layer)).first().copied() } else { None }
    }

    /// The sole reader, if it is an activation that a fused kernel can compute.
    pub fn foldable_after(&self, network: &Network, layer: usize) -> Option<usize> {
        self.sole_reader(network, layer).filter(|&next| network.layers[next].operation.folds())
    }
}
