//! A network that is read once, and then computes outputs into the caller's own memory.

use crate::control::Control;
use crate::error::{Error, Result};
use crate::finding::{Finding, Severity};
use crate::hls::engine::Wanted;
use crate::hls::load::Loaded;
use crate::hls::plan::Plan;
use crate::io::Encoding;
use crate::verify::numeric::lint;
use crate::verify::wrapping::Wrapping;

/// The name of an input or of a layer, and the shape of one sample of it.
pub type PortShape = (String, Vec<usize>);

/// A network from [`load`](crate::api::load), for callers that run it again and again.
#[derive(Debug)]
pub struct Predictor {
    plan: Plan,
    inputs: Vec<PortShape>,
    layers: Vec<PortShape>,
    warnings: Vec<String>,
}

impl Predictor {
    pub(crate) fn new(loaded: &Loaded) -> Result<Self> {
        let plan = loaded.plan()?;
        let inputs = plan.inputs.iter().map(|input| (input.name.clone(), input.shape.clone())).collect();
        let layers = plan.stages.iter().map(|stage| (stage.name.clone(), stage.output.shape.clone())).collect();
        let mut warnings = Finding::lines(&[lint(&loaded.network), plan.findings.clone()].concat(), Severity::Warning);
        for stage in plan.outputs.iter().map(|&stage| &plan.stages[stage]) {
            let format = stage.output.format;
            if !format.fits_f64() {
                let name = &stage.name;
                warnings.push(format!("{name}: {format} has more bits than a float64, so its values may be rounded"));
            }
        }
        Ok(Self { plan, inputs, layers, warnings })
    }

    /// Its inputs.
    pub fn inputs(&self) -> &[PortShape] {
        &self.inputs
    }

    /// Its layers. A fused layer includes its folded activation.
    pub fn layers(&self) -> &[PortShape] {
        &self.layers
    }

    /// The indices of the layers that are its outputs.
    pub fn outputs(&self) -> &[usize] {
        &self.plan.outputs
    }

    /// What the command line would warn of.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Computes the samples in `inputs`, which has a slice for each input. `results` has a slice for each output, or
    /// with `every_layer` for each layer. Messages number the samples from `first`.
    pub fn predict(
        &self,
        inputs: &[&[f64]],
        results: &mut [&mut [f64]],
        every_layer: bool,
        first: usize,
        threads: Option<usize>,
        control: &Control,
    ) -> Result<()> {
        let wanted = Wanted { every_stage: every_layer, encoding: Encoding::Reals };
        let samples = inputs.first().map_or(0, |values| values.len()) / self.plan.inputs[0].len;
        let input_lens = self.plan.inputs.iter().map(|input| samples * input.len);
        let result_lens =
            wanted.stages(&self.plan).into_iter().map(|stage| samples * self.plan.stages[stage].output.len);
        if !input_lens.eq(inputs.iter().map(|values| values.len()))
            || !result_lens.eq(results.iter().map(|values| values.len()))
        {
            return Err(Error::new(format_args!("the slices do not hold {samples} samples of each input and result")));
        }
        let threads = crate::parallel::threads(threads).max(1);
        control.govern(|| self.plan.predict_into(inputs, results, wanted, first, threads))
    }
}

/// Counts the input values that wrap in their types, over any number of calls of [`Predictor::predict`].
pub struct InputWatch(Wrapping);

impl InputWatch {
    /// A count at 0 for the inputs of `network`.
    pub fn new(network: &Predictor) -> Self {
        Self(Wrapping::new(network.plan.input_ports()))
    }

    /// Adds the samples that a prediction has accepted.
    pub fn observe(&mut self, inputs: &[&[f64]]) {
        for (input, reals) in inputs.iter().enumerate() {
            self.0.observe_input(input, reals);
        }
    }

    /// A line for each input that has wrapped.
    pub fn warnings(&self) -> Vec<String> {
        Finding::lines(&Vec::from_iter(self.0.findings()), Severity::Warning)
    }
}
