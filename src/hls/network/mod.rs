//! What a network computes, whatever it was read from and however it is built.
//!
//! A Dense layer and its activation are always two layers here. Folding is the planner's work.

mod copies;
pub(crate) mod ideal;
mod part;
pub(crate) mod readers;
pub(crate) mod retype;
mod shape;
pub(crate) mod site;
pub(crate) mod wrapper;

use std::sync::Arc;

use wrapper::Wrapper;

use crate::error::{Error, Place, Result};
use crate::hls::build::Build;
use crate::hls::configuration::Selector;
use crate::hls::kernel::{Dialect, Step};
use crate::hls::layer::{CloneStream, IoType, LayerContext, Operation, Schedule, Signal};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    pub name: String,
    pub io: IoType,
    pub wrapper: Wrapper,
    pub inputs: Vec<Signal>,
    /// Each comes after those that it reads.
    pub layers: Vec<Layer>,
    /// The layers whose values leave the design, in the order of its ports.
    pub outputs: Vec<usize>,
}

/// Where values come from. In a plan, the layers are its stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    Input(usize),
    Layer(usize),
}

impl Network {
    pub fn signal(&self, source: Source) -> &Signal {
        match source {
            Source::Input(input) => &self.inputs[input],
            Source::Layer(layer) => &self.layers[layer].output,
        }
    }

    fn signal_mut(&mut self, source: Source) -> &mut Signal {
        match source {
            Source::Input(input) => &mut self.inputs[input],
            Source::Layer(layer) => &mut self.layers[layer].output,
        }
    }

    pub fn inputs_of(&self, layer: usize) -> Vec<&Signal> {
        self.layers[layer].sources.iter().map(|&source| self.signal(source)).collect()
    }

    pub fn context(&self, layer: usize) -> LayerContext<'_> {
        let Layer { output, dialect, .. } = &self.layers[layer];
        LayerContext { inputs: self.inputs_of(layer), output, io: self.io, dialect: *dialect }
    }

    /// The arithmetic of a layer under `build`.
    pub fn steps(&self, index: usize, build: Build) -> Result<Vec<Step>> {
        let layer = &self.layers[index];
        layer.operation.steps(&self.context(index), build).map_err(|error| layer.error(error.cause()))
    }

    /// The products with weights for one sample.
    pub fn products(&self) -> usize {
        self.layers.iter().map(Layer::products).sum()
    }

    /// The inputs, and then the layers.
    pub fn sources(&self) -> impl Iterator<Item = Source> + use<> {
        (0..self.inputs.len()).map(Source::Input).chain((0..self.layers.len()).map(Source::Layer))
    }

    pub fn name_of(&self, source: Source) -> &str {
        if let Source::Layer(layer) = source { &self.layers[layer].name } else { &self.signal(source).name }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub name: String,
    /// Copies of a network share it until one of them changes it.
    pub operation: Arc<dyn Operation>,
    pub dialect: Dialect,
    pub sources: Vec<Source>,
    pub output: Signal,
    /// Where it was declared.
    pub place: Place,
}

impl PartialEq for Layer {
    fn eq(&self, other: &Self) -> bool {
        let Self { name, operation, dialect, sources, output, place } = self;
        (name, dialect, sources, output, place)
            == (&other.name, &other.dialect, &other.sources, &other.output, &other.place)
            && **operation == *other.operation
    }
}

impl Layer {
    pub fn selector(&self) -> Selector<'_> {
        Selector { name: &self.name, class: self.operation.class() }
    }

    pub fn operation_mut(&mut self) -> &mut dyn Operation {
        dyn_clone::arc_make_mut(&mut self.operation)
    }

    /// Whether it multiplies by a matrix once, as the layers of a fused chain do.
    pub fn is_dense(&self) -> bool {
        self.operation.schedule() == Schedule::Matrix
    }

    /// The products with weights for one sample.
    pub fn products(&self) -> usize {
        self.operation.matrix().map_or(0, |matrix| matrix.size().0 * self.output.len)
    }

    pub fn is_clone(&self) -> bool {
        self.operation.get::<CloneStream>().is_some()
    }

    pub fn is_alias(&self) -> bool {
        self.operation.schedule() == Schedule::Alias
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        self.place.error(format_args!("layer `{}`: {cause}", self.name))
    }
}
