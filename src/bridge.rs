//! What the Python package is built on. It is no part of the library's interface, and may change.
#![allow(missing_docs, reason = "it is hidden")]

use std::ffi::OsString;
use std::path::Path;

use crate::aie::Tensor;
use crate::choice::Choice;
use crate::cli;
use crate::error::Result;
use crate::finding::{Finding, Severity};
use crate::hls::engine::Wanted;
use crate::hls::load::Loaded;
use crate::hls::plan::Plan;
use crate::io::gguf::{self, GgufFile};
use crate::io::{Encoding, PendingFile};
use crate::num::Element;
use crate::verify::numeric::lint;
use crate::verify::wrapping::Wrapping;

/// A name, and the shape of one sample.
pub type Port = (String, Vec<usize>);

pub struct Network {
    plan: Plan,
    pub inputs: Vec<Port>,
    pub stages: Vec<Port>,
    /// Among the stages.
    pub outputs: Vec<usize>,
    pub warnings: Vec<String>,
}

impl Network {
    /// `arguments` are those of `bitbeat plan`. `None` for a design on the array.
    pub fn load(arguments: Vec<OsString>) -> Result<Option<Self>> {
        cli::load(arguments)?.map(|loaded| Self::of(&loaded)).transpose()
    }

    fn of(loaded: &Loaded) -> Result<Self> {
        let (plan, shapes) = (loaded.plan()?, loaded.network.shapes());
        let (of_inputs, of_layers) = shapes.split_at(plan.inputs.len());
        let inputs =
            plan.inputs.iter().zip(of_inputs).map(|(input, shape)| (input.name.clone(), shape.clone())).collect();
        let stages =
            plan.stages.iter().map(|stage| (stage.name.clone(), of_layers[stage.last_layer].clone())).collect();
        let mut warnings = Finding::lines(&[lint(&loaded.network), plan.findings.clone()].concat(), Severity::Warning);
        let rounded =
            plan.outputs.iter().map(|&stage| &plan.stages[stage]).filter(|stage| !stage.output.format.fits_f64());
        warnings.extend(rounded.map(|stage| {
            format!(
                "{}: {} has more bits than a float64, so its values may be rounded",
                stage.name, stage.output.format
            )
        }));
        Ok(Self { inputs, stages, outputs: plan.outputs.clone(), warnings, plan })
    }

    /// Fills `outputs`, which are those of the design or else of every stage. `first` is the number of the first sample, for messages.
    pub fn predict(
        &self,
        inputs: &[&[f64]],
        outputs: &mut [&mut [f64]],
        (every_stage, first, threads): (bool, usize, Option<u16>),
        goes_on: impl FnMut() -> bool,
    ) -> Result<()> {
        let wanted = Wanted { every_stage, encoding: Encoding::Reals };
        self.plan.predict_into(inputs, outputs, (wanted, first, crate::parallel::threads(threads)), goes_on)
    }
}

/// Counts the inputs that wrap, over all blocks of one prediction.
pub struct InputWatch(Wrapping);

impl InputWatch {
    pub fn new(network: &Network) -> Self {
        Self(Wrapping::new(network.plan.input_ports()))
    }

    pub fn observe(&mut self, inputs: &[&[f64]]) {
        for (input, reals) in inputs.iter().enumerate() {
            self.0.observe_input(input, reals);
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        Finding::lines(&Vec::from_iter(self.0.findings()), Severity::Warning)
    }
}

pub fn tensor(name: &str, element: &str, shape: &[usize], bytes: Vec<u8>) -> Result<Tensor> {
    Tensor::new(name, Element::parse(element)?, shape, bytes)
}

pub fn element_name(tensor: &Tensor) -> &'static str {
    tensor.element().name()
}

pub fn write_gguf(path: &Path, tensors: &[Tensor]) -> Result<()> {
    let mut file = PendingFile::create(path)?;
    gguf::write(&mut file, tensors).and_then(|()| file.commit())
}

pub fn read_gguf(path: &Path) -> Result<Vec<Tensor>> {
    let mut file = GgufFile::open(path)?;
    let names: Vec<String> = file.names().into_iter().map(String::from).collect();
    names.iter().filter_map(|name| file.read(name).transpose()).collect()
}
