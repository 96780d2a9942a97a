//! The layers of a Keras model, and how their calls join them.

mod wrappers;

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::class::KerasClass;
use super::layer::KerasLayer;
use super::options::Options;
use super::weights::{Weights, WeightsFile};
use crate::error::{Error, Result};
use crate::hls::model::{Input, Model, Node};

/// Models that people build nest a few deep.
const MAX_DEPTH: usize = 16;

/// A Sequential or a functional model.
#[derive(Clone, Copy)]
pub(super) struct Graph<'a> {
    config: &'a Value,
    layers: &'a [Value],
    is_sequential: bool,
}

fn class_of(layer: &Value) -> &str {
    layer["class_name"].as_str().unwrap_or_default()
}

fn name_of(layer: &Value) -> Result<&str> {
    layer["config"]["name"].as_str().ok_or_else(|| Error::new("a layer has no name"))
}

fn is_model(layer: &Value) -> bool {
    ["Sequential", "Functional", "Model"].contains(&class_of(layer))
}

impl<'a> Graph<'a> {
    pub fn of(model: &'a Value) -> Result<Self> {
        let config = &model["config"];
        let class = class_of(model);
        match config.as_array().or(config["layers"].as_array()) {
            Some(layers) if is_model(model) && !layers.is_empty() => {
                Ok(Self { config, layers, is_sequential: class == "Sequential" })
            }
            _ => Err(Error::new(format_args!(
                "only Sequential and functional models with layers are supported, and this is `{class}`"
            ))),
        }
    }

    pub fn is_keras_3(self) -> bool {
        self.layers.iter().any(|layer| layer["config"].get("batch_shape").is_some())
    }
}

/// One output of one call of a layer.
#[derive(Clone, Copy)]
struct Tensor<'a> {
    layer: &'a str,
    call: u64,
    output: u64,
}

/// The tensors that `value` refers to, in either version's notation.
fn references<'a>(value: &'a Value, tensors: &mut Vec<Tensor<'a>>) {
    match value {
        Value::Array(items)
            if let [Value::String(layer), Value::Number(call), Value::Number(output), ..] = &items[..] =>
        {
            tensors.push(Tensor { layer, call: call.as_u64().unwrap_or(0), output: output.as_u64().unwrap_or(0) })
        }
        Value::Array(items) => items.iter().for_each(|item| references(item, tensors)),
        Value::Object(fields) => {
            // Keras flattens a dictionary in the order of its keys.
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_by_key(|&(key, _)| key);
            fields.into_iter().for_each(|(_, field)| references(field, tensors));
        }
        _ => {}
    }
}

/// For each layer and each of its calls, the nodes that have its outputs. A call that is not yet read has none.
#[derive(Default)]
struct Calls<'a>(HashMap<&'a str, Vec<Vec<usize>>>);

impl Calls<'_> {
    fn nodes(&self, value: &Value) -> Result<Vec<usize>> {
        let mut tensors = Vec::new();
        references(value, &mut tensors);
        let node = |Tensor { layer, call, output }| {
            // A model counts its own construction as a call.
            let outputs =
                self.0.get(layer).and_then(|calls| calls.get(if calls.len() == 1 { 0 } else { call as usize }));
            let node = outputs.and_then(|outputs| outputs.get(output as usize));
            node.copied().ok_or_else(|| Error::new(format_args!("no layer `{layer}` comes before it")))
        };
        tensors.into_iter().map(node).collect()
    }
}

/// A call whose inputs may not all be read yet.
struct Pending<'a> {
    name: &'a str,
    layer: &'a Value,
    call: usize,
    weights: Weights<'a>,
}

pub(super) struct Reader {
    pub model: Model,
    /// hls4ml reads the two versions by different rules.
    is_keras_3: bool,
    /// Those of the nodes so far.
    names: HashSet<String>,
    depth: usize,
}

impl Reader {
    pub fn new(model: Model, is_keras_3: bool) -> Self {
        Self { model, is_keras_3, names: HashSet::new(), depth: 0 }
    }

    fn error(&self, layer: &str, error: Error) -> Error {
        match error.place() {
            Some(place) => place.error(format_args!("layer `{layer}`: {}", error.cause())),
            None => self.model.error(layer, error),
        }
    }

    /// Adds the nodes of a model, and returns its inputs and its outputs. One inside another is `given` its inputs.
    pub fn graph<'a>(
        &mut self,
        graph: Graph<'a>,
        weights: WeightsFile<'a>,
        given: Option<Vec<usize>>,
    ) -> Result<[Vec<usize>; 2]> {
        if graph.is_sequential {
            self.sequential(graph, weights, given)
        } else {
            self.functional(graph, weights, given)
        }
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

    fn sequential<'a>(
        &mut self,
        graph: Graph<'a>,
        mut weights: WeightsFile<'a>,
        given: Option<Vec<usize>>,
    ) -> Result<[Vec<usize>; 2]> {
        let first = &graph.layers[0];
        let name = name_of(first)?;
        let has_input = class_of(first) == "InputLayer";
        let inputs = match given {
            Some(given) => given,
            None => {
                // hls4ml names a missing input one way, and Keras another.
                let input = self.input(if has_input { name } else { "input1" }, Options(&first["config"]));
                let input = input.map_err(|error| self.error(name, error))?;
                self.model.nodes[input].other_name = (!has_input).then(|| format!("{name}_input"));
                vec![input]
            }
        };
        let mut outputs = inputs.clone();
        let mut names = HashSet::new();
        for layer in &graph.layers[usize::from(has_input)..] {
            let name = name_of(layer)?;
            if !names.insert(name) {
                return Err(self.model.error(name, "two layers have this name"));
            }
            let weights = weights.of(name, class_of(layer), wrappers::holds_a_model(layer));
            outputs = weights
                .and_then(|weights| self.call(layer, weights, outputs, false))
                .map_err(|error| self.error(name, error))?;
        }
        Ok([inputs, outputs])
    }

    fn functional<'a>(
        &mut self,
        graph: Graph<'a>,
        mut weights: WeightsFile<'a>,
        given: Option<Vec<usize>>,
    ) -> Result<[Vec<usize>; 2]> {
        let mut inputs = Vec::new();
        references(&graph.config["input_layers"], &mut inputs);
        let mut calls = Calls::default();
        let mut pending = Vec::new();
        for layer in graph.layers {
            let name = name_of(layer)?;
            let outputs = if class_of(layer) == "InputLayer" {
                let position = inputs.iter().position(|input| input.layer == name);
                let node = match &given {
                    Some(given) => position
                        .and_then(|position| given.get(position).copied())
                        .ok_or_else(|| Error::new("nothing is given to this input")),
                    None => self.input(name, Options(&layer["config"])),
                };
                vec![vec![node.map_err(|error| self.error(name, error))?]]
            } else {
                let count = layer["inbound_nodes"].as_array().map_or(0, Vec::len);
                if count == 0 || (count > 1 && wrappers::holds_a_model(layer)) {
                    return Err(self.model.error(
                        name,
                        "a layer that is never called, or a model that is called twice, is not supported",
                    ));
                }
                let weights = weights
                    .of(name, class_of(layer), wrappers::holds_a_model(layer))
                    .map_err(|error| self.error(name, error))?;
                pending.extend((0..count).map(|call| Pending { name, layer, call, weights: weights.clone() }));
                vec![Vec::new(); count]
            };
            if calls.0.insert(name, outputs).is_some() {
                return Err(self.model.error(name, "two layers have this name"));
            }
            self.read_ready_calls(&mut pending, &mut calls)?;
        }
        if let Some(Pending { name, layer, call, .. }) = pending.first() {
            calls.nodes(&layer["inbound_nodes"][call]).map_err(|error| self.error(name, error))?;
        }
        let ends =
            |key: &str| calls.nodes(&graph.config[key]).map_err(|error| Error::new(format_args!("{key}: {error}")));
        Ok([ends("input_layers")?, ends("output_layers")?])
    }

    /// A later call of a layer can read what a layer after it gives.
    fn read_ready_calls<'a>(&mut self, pending: &mut Vec<Pending<'a>>, calls: &mut Calls<'a>) -> Result<()> {
        const MOST_WAITING: usize = 4096;
        loop {
            let sources = |(position, call): (usize, &Pending)| {
                Some((position, calls.nodes(&call.layer["inbound_nodes"][call.call]).ok()?))
            };
            let Some((position, sources)) = pending.iter().enumerate().find_map(sources) else { break };
            let Pending { name, layer, call, weights } = pending.remove(position);
            let first_node = self.model.nodes.len();
            let outputs = self.call(layer, weights, sources, false).map_err(|error| self.error(name, error))?;
            let of_layer = calls.0.entry(name).or_default();
            let is_repeated = of_layer.iter().any(|earlier| !earlier.is_empty());
            of_layer[call] = outputs;
            self.name_nodes(first_node, is_repeated);
        }
        if pending.len() > MOST_WAITING {
            return Err(Error::new(format_args!("more than {MOST_WAITING} calls of layers come before their inputs")));
        }
        Ok(())
    }

    /// For Keras 3, hls4ml builds each further call of a layer anew, with a number after its name.
    fn name_nodes(&mut self, first_node: usize, is_repeated: bool) {
        for node in &mut self.model.nodes[first_node..] {
            if is_repeated {
                let numbered =
                    (0..).map(|number| format!("{}_{number}", node.name)).find(|name| !self.names.contains(name));
                node.name = numbered.unwrap_or_default();
                if !self.is_keras_3 {
                    node.misconversion = Some(
                        "for Keras 2, hls4ml builds only the first call of a shared layer; save the model with Keras 3",
                    );
                }
            }
            self.names.insert(node.name.clone());
        }
    }

    /// Adds the nodes of one call of a layer, and returns those that have its outputs.
    fn call<'a>(
        &mut self,
        layer: &'a Value,
        weights: Weights<'a>,
        sources: Vec<usize>,
        is_time_distributed: bool,
    ) -> Result<Vec<usize>> {
        if self.depth >= MAX_DEPTH {
            return Err(Error::new(format_args!("layers that nest over {MAX_DEPTH} deep are not supported")));
        }
        self.depth += 1;
        let outputs = match class_of(layer) {
            _ if is_model(layer) => self.nested_model(layer, weights, sources),
            "PruneLowMagnitude" => {
                self.call(&layer["config"]["layer"], weights.without_pruning()?, sources, is_time_distributed)
            }
            "TimeDistributed" => self.time_distributed(layer, weights, sources),
            class => {
                let layer = KerasLayer {
                    model: &mut self.model,
                    name: name_of(layer)?,
                    class,
                    options: Options(&layer["config"]),
                    sources,
                    weights,
                    is_keras_3: self.is_keras_3,
                    is_time_distributed,
                };
                KerasClass::named(class)?.add(layer).map(|output| vec![output])
            }
        };
        self.depth -= 1;
        outputs
    }
}
