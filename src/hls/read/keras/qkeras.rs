//! A QKeras quantiser from its `config`, or from a call such as `quantized_bits(6,0,alpha=1)`.

use serde_json::{Map, Value, json};

use super::options::Options;
use crate::error::{Error, Result};
use crate::hls::model::{Alpha, Quantizer};

/// The names of a quantiser's positional arguments.
fn arguments(class: &str) -> &'static [&'static str] {
    match class {
        "quantized_bits" => &["bits", "integer", "symmetric", "keep_negative", "alpha", "use_stochastic_rounding"],
        "quantized_relu" => {
            &["bits", "integer", "use_sigmoid", "negative_slope", "use_stochastic_rounding", "relu_upper_bound"]
        }
        "quantized_tanh" => &["bits", "use_stochastic_rounding", "symmetric", "use_real_tanh"],
        "quantized_sigmoid" => &["bits", "symmetric", "use_real_sigmoid", "use_stochastic_rounding"],
        "quantized_po2" => &["bits", "max_value", "use_stochastic_rounding", "quadratic_approximation"],
        "quantized_relu_po2" => &["bits", "max_value", "negative_slope", "use_stochastic_rounding"],
        "binary" => &["use_01", "alpha", "use_stochastic_rounding"],
        "ternary" => &["alpha", "threshold", "use_stochastic_rounding"],
        _ => &[],
    }
}

fn call(text: &str) -> Option<(&str, Value)> {
    let (class, list) = text.trim().strip_suffix(')').map_or(Some((text, "")), |open| open.split_once('('))?;
    let mut config = Map::new();
    for (position, argument) in list.split(',').filter(|argument| !argument.trim().is_empty()).enumerate() {
        let (key, value) = argument.split_once('=').or_else(|| Some((*arguments(class).get(position)?, argument)))?;
        let value = match value.trim() {
            "None" => Value::Null,
            word @ ("True" | "False") => json!(word == "True"),
            other => {
                other.parse::<f64>().map_or_else(|_| json!(other.trim_matches(['"', '\''])), |number| json!(number))
            }
        };
        config.insert(key.trim().into(), value);
    }
    Some((class, config.into()))
}

pub(crate) fn quantizer(value: &Value) -> Result<Option<Quantizer>> {
    let (class, config) = match value {
        Value::Null => return Ok(None),
        Value::String(text) => {
            call(text).ok_or_else(|| Error::new(format_args!("the quantiser `{text}` is not supported")))?
        }
        _ => (value["class_name"].as_str().unwrap_or_default(), value["config"].clone()),
    };
    of_class(class, Options(&config)).map(Some).map_err(|error| Error::new(format_args!("{class}: {error}")))
}

fn of_class(class: &str, options: Options) -> Result<Quantizer> {
    ["scale_axis", "post_training_scale", "elements_per_scale", "min_po2_exponent", "max_po2_exponent"]
        .into_iter()
        .try_for_each(|key| options.require(key, &[]))?;
    options.require("qnoise_factor", &[json!(1)])?;
    options.require("use_sigmoid", &[json!(0)])?;
    let whole = |key: &str, default: f64, least: f64| {
        let number = Some(options.number(key)?.unwrap_or(default))
            .filter(|number| number.fract() == 0.0 && (least..=100.0).contains(number));
        number.map(|number| number as i32).ok_or_else(|| options.unsupported(key))
    };
    let bits = whole("bits", 8.0, 1.0)?;
    let integer = whole("integer", 0.0, -100.0)?;
    let symmetric = options.flag("symmetric", false)?;
    let limit = |key| Ok::<_, Error>(options.number(key)?.map(|most| most as f32));
    let alpha = match options.get("alpha").as_str() {
        Some(word @ ("auto" | "auto_po2")) => Alpha::Auto { power_of_two: word == "auto_po2" },
        _ => options.number("alpha")?.map_or(Alpha::Unset, Alpha::Constant),
    };
    Ok(match class {
        "quantized_bits" => {
            let symmetric = symmetric || matches!(alpha, Alpha::Auto { .. });
            Quantizer::Bits { bits, integer, symmetric, signed: options.flag("keep_negative", true)?, alpha }
        }
        "binary" | "stochastic_binary" => Quantizer::Binary { from_zero: options.flag("use_01", false)?, alpha },
        "ternary" | "stochastic_ternary" => {
            let threshold = options.number("threshold")?.unwrap_or(0.33);
            let rounds = whole("number_of_unrolls", 5.0, 1.0)? as usize;
            Quantizer::Ternary { threshold, rounds, alpha }
        }
        "quantized_po2" | "quantized_relu_po2" => {
            options.require("negative_slope", &[json!(0)])?;
            let quadratic = options.flag("quadratic_approximation", false)?;
            let floors = options.get("log2_rounding") == "floor";
            Quantizer::PowerOfTwo {
                bits,
                signed: class == "quantized_po2",
                most: limit("max_value")?,
                quadratic,
                floors,
            }
        }
        "quantized_relu" => {
            let most = if options.get("is_quantized_clip") == false { limit("relu_upper_bound")? } else { None };
            Quantizer::Relu { bits, integer, slope: options.number("negative_slope")?.unwrap_or(0.0), most }
        }
        "quantized_tanh" => Quantizer::Tanh { bits, symmetric, is_real: options.flag("use_real_tanh", false)? },
        "quantized_sigmoid" => {
            Quantizer::Sigmoid { bits, symmetric, is_real: options.flag("use_real_sigmoid", false)? }
        }
        "binary_tanh" => Quantizer::Sign,
        _ => return Err(Error::new("this quantiser is not supported")),
    })
}
