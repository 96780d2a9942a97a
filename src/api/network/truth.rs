//! What a network's outputs are held to where no file gives them.

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::load::{Loaded, Location, Origin};
use crate::hls::model::{Model, Reference};
use crate::hls::network::ideal::Ideal;
use crate::hls::network::{Network, Source};
use crate::hls::read::files::open;
use crate::io::{Ports, Values};
use crate::verify::Against;
use crate::verify::numeric::Table;

pub(super) enum Truth<'a> {
    Model(Reference<'a>),
    /// A project's own weights, in float64.
    Project(Ideal<'a>),
}

/// Refuses a model that is plainly not the one that `network` was made from.
fn check_ports(model: &Model, network: &Network) -> Result<()> {
    let of_model = model.inputs.iter().chain(&model.outputs).map(|&node| model.nodes[node].len());
    let outputs = network.outputs.iter().map(|&layer| network.signal(Source::Layer(layer)));
    let of_network = network.inputs.iter().chain(outputs).map(|signal| signal.len);
    if model.inputs.len() != network.inputs.len() || !of_model.eq(of_network) {
        return Err(Error::new("its inputs or outputs are not those of the firmware"));
    }
    Ok(())
}

/// The model that a design was converted from. hls4ml saves it into the projects that it writes.
pub(super) fn model_of(origin: &Origin, loaded: &Loaded, findings: &mut Vec<Finding>) -> Option<Arc<Model>> {
    let Some(path) = origin.model_in_project() else { return loaded.model.clone() };
    let opened = open(Location::of(&path)).and_then(|opened| {
        check_ports(&opened.model, &loaded.network)?;
        Reference::new(&opened.model)?;
        Ok(opened.model)
    });
    // A layer that runs as C++ leaves nothing to stand in.
    if let Err(error) = &opened
        && Ideal::new(&loaded.network).is_ok()
    {
        let message = format!("the project's own weights stand in for this model: {}", error.cause());
        findings.push(Finding::note(Code::Model, path.display(), message));
    }
    opened.ok()
}

impl<'a> Truth<'a> {
    pub fn of(network: &'a Network, model: Option<&'a Model>) -> Result<Self> {
        model.map_or_else(|| Ideal::new(network).map(Self::Project), |model| Reference::new(model).map(Self::Model))
    }

    pub fn against(&self) -> Against {
        if let Self::Model(_) = self { Against::Model } else { Against::Project }
    }

    pub fn predict(&self, inputs: &[Vec<f64>]) -> Result<Table> {
        match self {
            Self::Model(reference) => reference.predict(inputs),
            Self::Project(ideal) => Ok(ideal.outputs(inputs)),
        }
    }
}

pub(super) fn reals(values: &[Values], ports: &Ports) -> Table {
    values.iter().zip(&ports.each).map(|(values, port)| values.to_reals(port.format)).collect()
}
