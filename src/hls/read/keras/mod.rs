//! The files of Keras 2 and Keras 3 models.

mod class;
mod graph;
mod layer;
mod options;
pub(crate) mod qkeras;
mod weights;

use std::io::Cursor;
use std::path::Path;

use graph::{Graph, Reader};
use serde_json::Value;
use weights::WeightsFile;

use crate::error::{Error, Place, Result};
use crate::hls::model::Model;
use crate::io::Limit;
use crate::io::hdf5::Hdf5;

pub(crate) use class::KerasClass;
pub(crate) use layer::KerasLayer;
pub(crate) use options::Options;
pub(crate) use weights::Weights;

/// The architecture and the weights in a `.keras` file.
pub(super) fn unpack(path: &Path, bytes: Vec<u8>) -> Result<(String, Hdf5)> {
    let damaged = |cause: &dyn std::fmt::Display| {
        Error::in_file(path, format_args!("not a .keras archive, or a damaged one: {cause}"))
    };
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    let mut member = |name: &str, limit: Limit| {
        let file = archive.by_name(name).map_err(|error| damaged(&format_args!("{name}: {error}")))?;
        let declared = file.size();
        limit.read(file, declared).map_err(|error| damaged(&format_args!("{name}: {error}")))
    };
    let architecture = member("config.json", Limit::ARCHITECTURE)?;
    let weights = Hdf5::open(path, member("model.weights.h5", Limit::MODEL)?)?;
    Ok((String::from_utf8_lossy(&architecture).into(), weights))
}

/// hls4ml means to reserve the name `input`, and reserves each of its letters. A configuration reaches such a layer
/// only under its new name.
fn rename_reserved(model: &mut Model) {
    for letter in ["i", "n", "p", "u", "t"] {
        let is_free = |name: &String| model.nodes.iter().all(|node| node.name != *name);
        let name = (0..).map(|number| format!("{letter}_{number}")).find(is_free);
        let node = model.nodes.iter_mut().find(|node| node.name == letter && node.derived.is_none());
        if let Some((node, name)) = node.zip(name) {
            node.name = name;
        }
    }
}

pub(super) fn read(path: &Path, architecture: &str, weights: &Hdf5) -> Result<Model> {
    let whole: Value = serde_json::from_str(architecture).map_err(|error| {
        let place =
            if crate::io::has_extension(path, "json") { Place::line(path, error.line()) } else { Place::file(path) };
        place.error(format_args!("the model's architecture is not JSON: {error}"))
    })?;
    let graph = Graph::of(&whole).map_err(|error| Error::in_file(path, error))?;
    let mut reader = Reader::new(Model::empty(path), graph.is_keras_3());
    let ends = reader.graph(graph, WeightsFile::new(weights)?, None);
    let [mut inputs, outputs] =
        ends.map_err(|error| if error.place().is_some() { error } else { Error::in_file(path, error) })?;
    let mut model = reader.model;
    model.inputs = inputs.clone();
    model.outputs = outputs;
    if graph.is_keras_3() {
        rename_reserved(&mut model);
    }

    inputs.sort_unstable();
    if model.outputs.is_empty()
        || !inputs.into_iter().eq((0..model.nodes.len()).filter(|&node| model.nodes[node].sources.is_empty()))
    {
        return Err(Error::in_file(path, "the model's inputs and outputs do not fit its layers"));
    }
    Ok(model)
}
