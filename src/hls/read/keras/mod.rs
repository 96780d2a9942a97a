//! Keras 2 and Keras 3 models: the graph of their layers.

mod class;
mod layer;
mod options;
pub(crate) mod qkeras;
mod weights;

use std::collections::HashMap;
use std::io::Cursor;
use std::path::Path;

use options::Options;
use serde_json::Value;
use weights::WeightsFile;

use crate::error::{Error, Place, Result};
use crate::hls::model::{Input, Model, Node};
use crate::io::Limit;
use crate::io::hdf5::Hdf5;

pub(crate) use class::KerasClass;
pub(crate) use layer::KerasLayer;

/// A `.keras` file.
pub(super) fn read_archive(path: &Path, bytes: Vec<u8>) -> Result<Model> {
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
    read(path, &String::from_utf8_lossy(&architecture), &Hdf5::open(path, member("model.weights.h5", Limit::MODEL)?)?)
}

/// The names of the layers whose outputs `value` refers to, in either version's notation.
fn references<'a>(value: &'a Value, names: &mut Vec<&'a str>) {
    match value {
        Value::Array(items) if let [Value::String(name), Value::Number(_), Value::Number(_), ..] = &items[..] => {
            names.push(name)
        }
        Value::Array(items) => items.iter().for_each(|item| references(item, names)),
        Value::Object(fields) => {
            // Keras flattens a dictionary in the order of its keys.
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_by_key(|&(key, _)| key);
            fields.into_iter().for_each(|(_, field)| references(field, names));
        }
        _ => {}
    }
}

struct Reader<'a> {
    model: Model,
    weights: WeightsFile<'a>,
    /// hls4ml reads the two versions by different rules.
    is_keras_3: bool,
    /// The node that has each layer's output.
    outputs: HashMap<&'a str, usize>,
}

pub(super) fn read(path: &Path, architecture: &str, weights: &Hdf5) -> Result<Model> {
    let whole: Value = serde_json::from_str(architecture).map_err(|error| {
        let place =
            if crate::io::has_extension(path, "json") { Place::line(path, error.line()) } else { Place::file(path) };
        place.error(format_args!("the model's architecture is not JSON: {error}"))
    })?;
    let class = whole["class_name"].as_str().unwrap_or_default();
    let config = &whole["config"];
    let layers = config.as_array().or(config["layers"].as_array()).filter(|layers| !layers.is_empty());
    let (Some(layers), "Sequential" | "Functional" | "Model") = (layers, class) else {
        return Err(Error::in_file(
            path,
            format_args!("only Sequential and functional models with layers are supported, and this is `{class}`"),
        ));
    };
    let is_keras_3 = layers.iter().any(|layer| layer["config"].get("batch_shape").is_some());
    let mut reader =
        Reader { model: Model::empty(path), weights: WeightsFile::new(weights)?, is_keras_3, outputs: HashMap::new() };
    for layer in layers {
        let name = layer["config"]["name"].as_str().ok_or_else(|| Error::in_file(path, "a layer has no name"))?;
        reader.layer(name, layer, class == "Sequential").map_err(|error| match error.place() {
            Some(place) => place.error(format_args!("layer `{name}`: {}", error.cause())),
            None => reader.model.error(name, error),
        })?;
    }
    let ends =
        |key: &str| reader.nodes(&config[key]).map_err(|error| Error::in_file(path, format_args!("{key}: {error}")));
    (reader.model.inputs, reader.model.outputs) = match class {
        "Sequential" => (vec![0], vec![reader.model.nodes.len() - 1]),
        _ => (ends("input_layers")?, ends("output_layers")?),
    };
    let model = reader.model;
    let mut inputs = model.inputs.clone();
    inputs.sort_unstable();
    if model.outputs.is_empty()
        || !inputs.into_iter().eq((0..model.nodes.len()).filter(|&node| model.nodes[node].sources.is_empty()))
    {
        return Err(Error::in_file(path, "the model's inputs and outputs do not fit its layers"));
    }
    Ok(model)
}

impl<'a> Reader<'a> {
    fn nodes(&self, value: &Value) -> Result<Vec<usize>> {
        let mut names = Vec::new();
        references(value, &mut names);
        let node = |name| {
            self.outputs.get(name).copied().ok_or_else(|| Error::new(format_args!("no layer `{name}` comes before it")))
        };
        names.into_iter().map(node).collect()
    }

    fn input(&mut self, name: &str, options: Options) -> Result<usize> {
        let key = if options.has("batch_shape") { "batch_shape" } else { "batch_input_shape" };
        let shape = options
            .get(key)
            .as_array()
            .and_then(|shape| shape.get(1..)?.iter().map(|len| Some(len.as_u64()? as usize)).collect());
        let shape = shape
            .ok_or_else(|| Error::new(format_args!("its input needs a fixed shape, and has {}", options.get(key))))?;
        self.model.push(Node::new(name, "InputLayer", Input, Vec::new(), shape))
    }

    fn layer(&mut self, name: &'a str, layer: &'a Value, is_sequential: bool) -> Result<()> {
        let class = layer["class_name"].as_str().unwrap_or_default();
        let options = Options(&layer["config"]);
        let output = if class == "InputLayer" {
            self.input(name, options)?
        } else {
            if self.model.nodes.is_empty() && is_sequential {
                // hls4ml names the missing input one way, and Keras another.
                self.input("input1", options)?;
                self.model.nodes[0].other_name = Some(format!("{name}_input"));
            }
            let sources = match layer["inbound_nodes"].as_array().map(Vec::as_slice) {
                _ if is_sequential => Ok(vec![self.model.nodes.len() - 1]),
                Some([call]) => self.nodes(call),
                _ => Err(Error::new("a layer that is called more than once, or never, is not supported")),
            };
            let known = KerasClass::named(class)?;
            let weights = self.weights.of(name, class, known.inner_layer)?;
            let is_keras_3 = self.is_keras_3;
            known.add(KerasLayer {
                model: &mut self.model,
                name,
                class,
                options,
                sources: sources?,
                weights,
                is_keras_3,
            })?
        };
        self.outputs.insert(name, output).map_or(Ok(()), |_| Err(Error::new("two layers have this name")))
    }
}
