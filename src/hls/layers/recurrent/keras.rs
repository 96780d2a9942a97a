//! The recurrent layers of Keras.

use serde_json::{Value, json};

use super::cell::{Equations, Kind, Squash};
use super::model::{FloatDirection, FloatRecurrent};
use super::output_shape;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::hls::kernel::Sequence;
use crate::hls::model::Array;
use crate::hls::read::keras::{KerasClass, KerasLayer, Options, Weights};
use crate::hls::read::register;

register!(
    KerasClass::new("LSTM", read_one_direction),
    KerasClass::new("GRU", read_one_direction),
    KerasClass::new("SimpleRNN", read_one_direction),
    KerasClass::new("Bidirectional", read_two_directions),
);

fn squash(options: Options, key: &str) -> Result<Squash> {
    let value = options.get(key);
    let name = if value["class_name"] == "function" { &value["config"] } else { value };
    Squash::parse(name.as_str().ok_or_else(|| options.unsupported(key))?)
}

fn read_direction(class: &str, options: Options, features: usize, weights: &mut Weights) -> Result<FloatDirection> {
    let kind = match class {
        "LSTM" => Kind::Lstm,
        "GRU" => Kind::Gru { resets_first: false },
        _ => return Err(Error::new(format_args!("hls4ml has no {class} for Vivado or Vitis; it has LSTM and GRU"))),
    };
    for key in ["return_state", "stateful", "time_major"] {
        options.require(key, &[json!(false)])?;
    }
    if kind != Kind::Lstm && !options.flag("reset_after", false)? {
        return Err(Error::new("hls4ml builds a GRU only with reset_after = true"));
    }
    let equations = Equations {
        kind,
        of_gates: squash(options, "recurrent_activation")?,
        of_candidate: squash(options, "activation")?,
    };
    let units = options.size("units")?;
    let gates = units * kind.gates();
    weights.append_inner_layer("cell")?;
    let kernels =
        [weights.take("kernel", &[features, gates])?.array, weights.take("recurrent_kernel", &[units, gates])?.array];
    let zeros = Array::full(0.0, gates);
    let biases = match kind {
        _ if !options.flag("use_bias", true)? => [zeros.clone(), zeros],
        Kind::Lstm => [weights.take("bias", &[gates])?.array, zeros],
        Kind::Gru { .. } => {
            let both = weights.take("bias", &[2, gates])?.array;
            [0, gates].map(|first| Array { values: both.values[first..][..gates].to_vec(), float: both.float })
        }
    };
    Ok(FloatDirection { equations, kernels, biases })
}

/// The time steps and the features of its input.
fn input_size(layer: &KerasLayer) -> Result<[usize; 2]> {
    layer.shape().try_into().map_err(|shape| Error::new(format_args!("it cannot read samples of the shape {shape:?}")))
}

/// `options` are those of its first direction.
fn push(layer: &mut KerasLayer, options: Options, directions: Vec<FloatDirection>) -> Result<()> {
    options.require("go_backwards", &[json!(false)])?;
    let [time_steps, features] = input_size(layer)?;
    let sequence = Sequence {
        time_steps,
        features,
        states: directions.iter().map(FloatDirection::state).collect(),
        returns_sequences: options.flag("return_sequences", false)?,
        has_initial_state: false,
    };
    let shape = output_shape(&sequence);
    layer.push(FloatRecurrent { sequence, directions }, shape).map(drop)
}

fn read_one_direction(layer: &mut KerasLayer) -> Result<()> {
    let direction = read_direction(layer.class, layer.options, input_size(layer)?[1], &mut layer.weights)?;
    push(layer, layer.options, vec![direction])
}

fn read_two_directions(layer: &mut KerasLayer) -> Result<()> {
    if layer.options.get("merge_mode") != "concat" {
        return Err(Error::new("hls4ml builds a Bidirectional layer only with merge_mode = concat"));
    }
    let [_, features] = input_size(layer)?;
    let forward = layer.options.get("layer");
    let backward = Some(layer.options.get("backward_layer")).filter(|given| !given.is_null()).unwrap_or(forward);
    let mut read = |inner: &Value, direction: &str| {
        let mut weights = layer.weights.of_inner_layer(&format!("{direction}_layer"), direction)?;
        let class = inner["class_name"].as_str().unwrap_or_default();
        let read = read_direction(class, Options(&inner["config"]), features, &mut weights)?;
        weights.finish().map(|()| read)
    };
    let directions = vec![read(forward, "forward")?, read(backward, "backward")?];
    push(layer, Options(&forward["config"]), directions)
}
