//! What a network's outputs are held to where no file gives them.

use crate::error::Result;
use crate::hls::ideal::Ideal;
use crate::hls::load::Loaded;
use crate::hls::model::Reference;
use crate::io::{Ports, Values};
use crate::verify::numeric::Table;

pub(super) enum Truth<'a> {
    Model(Reference<'a>),
    /// A project's own weights, in float64.
    Project(Ideal<'a>),
}

impl<'a> Truth<'a> {
    pub fn of(loaded: &'a Loaded) -> Result<Self> {
        loaded.model.as_deref().map_or_else(
            || Ideal::new(&loaded.network).map(Self::Project),
            |model| Reference::new(model).map(Self::Model),
        )
    }

    pub fn name(&self) -> &'static str {
        if let Self::Model(_) = self { "model" } else { "project" }
    }

    pub fn predict(&self, inputs: Table) -> Result<Table> {
        match self {
            Self::Model(reference) => reference.predict(inputs),
            Self::Project(ideal) => Ok(ideal.outputs(ideal.trace(inputs, None))),
        }
    }
}

pub(super) fn reals(values: &[Values], ports: &Ports) -> Table {
    values.iter().zip(&ports.each).map(|(values, port)| values.to_reals(port.format)).collect()
}
