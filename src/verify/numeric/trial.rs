//! Running a network with other types.

use super::samples::{Accuracy, Samples, Table};
use crate::error::Result;
use crate::hls::build::settings::Settings;
use crate::hls::build::{Build, Builds};
use crate::hls::layer::Signal;
use crate::hls::load::Loaded;
use crate::hls::network::retype::Setting;
use crate::hls::network::{Layer, Network, Source};
use crate::hls::plan::Plan;
use crate::verify::Tolerance;

#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub network: &'a Network,
    pub builds: &'a Builds,
    settings: &'a Settings,
    pub samples: &'a Samples,
    pub tolerance: Tolerance,
}

impl<'a> Trial<'a> {
    pub fn new(
        Loaded { network, builds, settings, .. }: &'a Loaded,
        samples: &'a Samples,
        tolerance: Tolerance,
    ) -> Self {
        Self { network, builds, settings, samples, tolerance }
    }

    /// The same on another network.
    pub fn on(self, network: &'a Network) -> Self {
        Self { network, ..self }
    }

    pub fn plan<'s>(&self, changes: impl IntoIterator<Item = &'s Setting>) -> Result<Plan> {
        Plan::new(&self.network.with(changes)?, self.builds, self.settings, Vec::new())
    }

    pub fn outputs<'s>(&self, changes: impl IntoIterator<Item = &'s Setting>) -> Result<Table> {
        self.plan(changes)?.predict(&self.samples.inputs)
    }

    pub fn accuracy<'s>(&self, changes: impl IntoIterator<Item = &'s Setting>) -> Result<Accuracy> {
        Ok(self.samples.accuracy(&self.outputs(changes)?, self.tolerance))
    }

    /// One layer alone on `inputs`, with nothing folded into it.
    pub fn layer(&self, index: usize, build: Build, changes: &[Setting], inputs: &Table) -> Result<Vec<f64>> {
        let whole = self.network;
        let layer = &self.network.layers[index];
        let alone = Network {
            name: String::new(),
            io: whole.io,
            wrapper: Default::default(),
            inputs: whole
                .inputs_of(index)
                .into_iter()
                .map(|signal| Signal { name: String::new(), ..signal.clone() })
                .collect(),
            layers: vec![Layer { sources: (0..layer.sources.len()).map(Source::Input).collect(), ..layer.clone() }],
            outputs: vec![0],
        };
        let builds = Builds { layers: vec![build], top_interval: None, ..*self.builds };
        Ok(Plan::new(&alone.with(changes)?, &builds, self.settings, Vec::new())?.predict(inputs)?.remove(0))
    }
}
