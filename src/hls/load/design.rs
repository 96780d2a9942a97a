//! The library's view of an hls4ml design.

use std::path::Path;

use super::{Loaded, Location};
use crate::error::{Error, Result};
use crate::finding::{Finding, Severity};
use crate::hls::Timing;
use crate::hls::changes::Changes;
use crate::hls::engine::{Engine, Wanted, check_finite};
use crate::hls::plan::Plan;
use crate::io::{Encoding, Values};
use crate::num::SimdLevel;

/// A network as it is built in hardware.
#[derive(Clone, Debug)]
pub struct Design {
    plan: Plan,
}

impl Design {
    /// Reads a project folder, a model, or a configuration that names its model. Each of `settings`
    /// is as for `--set`, such as `Model.Strategy=Fused`.
    pub fn load(project: impl AsRef<Path>, settings: &[&str]) -> Result<Self> {
        Self::open(Location::of(project.as_ref()), settings)
    }

    /// Reads a Keras or ONNX model and its hls4ml configuration.
    pub fn load_model(model: impl AsRef<Path>, configuration: impl AsRef<Path>, settings: &[&str]) -> Result<Self> {
        Self::open(Location { configuration: Some(configuration.as_ref()), ..Location::of(model.as_ref()) }, settings)
    }

    fn open(location: Location, settings: &[&str]) -> Result<Self> {
        let changes =
            Changes { assignments: settings.iter().map(|&setting| setting.into()).collect(), ..Changes::default() };
        Ok(Self { plan: Loaded::open(location, &changes)?.plan()? })
    }

    /// What the command line would warn of.
    pub fn warnings(&self) -> Vec<String> {
        Finding::lines(&self.plan.findings, Severity::Warning)
    }

    /// The number of values in one sample. Several inputs lie one after another, and so do several outputs.
    pub fn input_len(&self) -> usize {
        self.plan.input_ports().columns()
    }

    /// The number of outputs for one sample.
    pub fn output_len(&self) -> usize {
        self.plan.output_ports().columns()
    }

    /// Simulates the design until it is steady.
    pub fn timing(&self) -> Result<Timing> {
        Timing::of(&self.plan)
    }

    /// The outputs for samples that lie one after another, computed on the calling thread. They
    /// are exact where the output type has at most 53 bits.
    pub fn predict(&self, samples: &[f64]) -> Result<Vec<f64>> {
        let len = self.input_len();
        if !samples.len().is_multiple_of(len) {
            return Err(Error::new(format_args!("{} values are not whole samples of {len}", samples.len())));
        }
        check_finite(samples, len, 0)?;
        let mut rest = samples;
        let mut outputs = Vec::with_capacity(samples.len() / len * self.output_len());
        let inputs = self.plan.input_ports();
        let ports = self.plan.output_ports();
        let source = |most: usize| {
            let chunk = rest.split_off(..rest.len().min(most * len)).filter(|chunk| !chunk.is_empty());
            Ok(chunk.map(|chunk| inputs.split(Values::Reals(chunk.to_vec()))))
        };
        let sink = |chunk: Vec<Values>| {
            if let Values::Reals(reals) = ports.join(chunk) {
                outputs.extend(reals);
            }
            Ok(())
        };
        let wanted = Wanted { every_stage: false, encoding: Encoding::Reals };
        Engine::Fast { simd: SimdLevel::chosen()?, threads: 1 }.run(&self.plan, wanted, source, sink)?;
        Ok(outputs)
    }
}
