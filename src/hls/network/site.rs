//! The places at which a network converts values, and so can lose something.

use super::retype::Setting;
use super::{Network, Source};
use crate::hls::kernel::Constants;
use crate::hls::layer::{Indexing, Operation, ResultType, Role, Tables};
use crate::num::Format;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    pub source: Source,
    /// The name of the layer or the input.
    pub name: String,
    pub role: Role,
    /// For a table, this is the type of its entries.
    pub format: Format,
    key: &'static str,
}

impl Site {
    /// The setting that gives the site this type. A table has no single such setting.
    pub fn given(&self, format: Format) -> Setting {
        Setting::new(&self.name, self.key, format)
    }

    pub fn is_given_by(&self, setting: &Setting) -> bool {
        (&setting.layer, setting.key) == (&self.name, self.key)
    }

    pub fn operation<'a>(&self, network: &'a Network) -> Option<&'a dyn Operation> {
        if let Source::Layer(layer) = self.source { Some(&*network.layers[layer].operation) } else { None }
    }

    /// The weights or the biases that have this type.
    pub fn constants<'a>(&self, network: &'a Network) -> Option<&'a Constants> {
        self.operation(network)?.inner_types().into_iter().find(|inner| inner.key == self.key)?.constants
    }

    /// An accumulator's values are those of its layer, times this.
    pub fn accumulator_scale(&self, network: &Network) -> f64 {
        self.operation(network).map_or(1.0, Operation::accumulator_scale)
    }

    /// What it holds in float64 for the layer's `inputs`, if the layer's outputs do not show that.
    pub fn inner_values<'a>(&self, network: &Network, inputs: impl Fn(Source) -> &'a [f64]) -> Option<Vec<f64>> {
        let Source::Layer(index) = self.source else { return None };
        let layer = &network.layers[index];
        let formula = layer.operation.inner_values(self.role, &network.context(index)).ok()??;
        let samples = inputs(layer.sources[0]).len() / network.signal(layer.sources[0]).len;
        let of_sample = |sample: usize| {
            let len_of = |source| network.signal(source).len;
            let operands =
                layer.sources.iter().map(|&source| &inputs(source)[sample * len_of(source)..][..len_of(source)]);
            formula(&operands.collect::<Vec<_>>())
        };
        Some((0..samples).flat_map(of_sample).collect())
    }

    pub fn indexing(&self, network: &Network) -> Option<Indexing> {
        self.tables(network).map(|(tables, _)| tables.indexing())
    }

    /// If it stands for a layer's tables, those and the type of the layer's input.
    pub fn tables<'a>(&self, network: &'a Network) -> Option<(Box<dyn Tables + 'a>, Format)> {
        let (Role::Table, Source::Layer(layer)) = (self.role, self.source) else { return None };
        Some((network.layers[layer].operation.tables()?, network.context(layer).input()))
    }
}

impl Network {
    /// In the order in which values pass them. A type that stands for a sign is none.
    pub fn sites(&self) -> Vec<Site> {
        let mut sites = Vec::new();
        for source in self.sources() {
            let site = |role, key, format| Site { source, name: self.name_of(source).into(), role, format, key };
            let result = |role| site(role, "Precision.result", self.signal(source).format);
            let Source::Layer(layer) = source else {
                sites.push(result(Role::Input));
                continue;
            };
            let operation = &self.layers[layer].operation;
            sites.extend(operation.inner_types().into_iter().map(|inner| site(inner.role, inner.key, inner.format)));
            if operation.result_type() == ResultType::Own {
                sites.push(result(Role::Result));
            }
        }
        sites.retain(|site| !site.format.is_binary());
        sites
    }
}
