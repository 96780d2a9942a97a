//! A call of an activation, and the activation inside a fused kernel.

use super::{Activation, Line};
use crate::error::Result;
use crate::hls::kernel::{Constants, Dialect, Quirk};
use crate::hls::layer::Operation;
use crate::hls::read::project::{Config, FirmwareFunction, LayerCall, Part, Signature, Span, other_than};
use crate::hls::read::register;
use crate::num::Format;

const fn function(name: &'static str, signature: Signature) -> FirmwareFunction {
    FirmwareFunction::new(name, signature, read).streaming()
}

register!(
    function("linear", Signature::Arrays(0)),
    function("relu", Signature::Arrays(0)),
    FirmwareFunction::new("relu6", Signature::Arrays(0), read),
    FirmwareFunction::new("relu1", Signature::Arrays(0), read),
    function("sigmoid", Signature::Arrays(0)),
    function("tanh", Signature::Arrays(0)),
    function("softplus", Signature::Arrays(0)),
    function("softsign", Signature::Arrays(0)),
    function("selu", Signature::Arrays(0)),
    function("hard_sigmoid", Signature::Arrays(0)),
    function("hard_tanh", Signature::Arrays(0)),
    function("binary_tanh", Signature::Arrays(0)),
    function("ternary_tanh", Signature::Arrays(0)),
    function("elu", Signature::OptionalParameter),
    function("leaky_relu", Signature::Parameter),
    function("thresholded_relu", Signature::Parameter),
    FirmwareFunction::new("prelu", Signature::Parameter, read_prelu).streaming(),
);

/// A fused kernel fills one of these, by its activation.
const TABLES: [&str; 6] = [
    "init_sigmoid_table",
    "init_tanh_table",
    "init_softplus_table",
    "init_softsign_table",
    "init_selu_table",
    "init_elu_table",
];

fn parameter_format(call: &LayerCall, dialect: Dialect) -> Result<Format> {
    let in_old_headers = if dialect.has(Quirk::ParameterInResultType) { call.output } else { call.input() };
    Ok(call.parameter_type()?.unwrap_or(in_old_headers.format))
}

fn read(call: &LayerCall) -> Result<Vec<Part>> {
    call.require_lens("n_in", "n_in")?;
    let dialect = call.dialect(&[], &[])?;
    let activation = if dialect.has(Quirk::HardSigmoidInDataType) {
        let [slope, shift] = [0.2, 0.5].map(|real| Constants::assigned(real, call.input().format));
        Activation::HardSigmoid(Line { slope, shift })
    } else if call.arguments.extras.is_empty() {
        named(call.function, &call.config, None, call.span)?
    } else {
        let parameter = call.scalar_parameter(parameter_format(call, dialect)?)?;
        named(call.function, &call.config, Some(parameter), call.span)?
    };
    Ok(vec![call.part(activation, dialect)?])
}

fn read_prelu(call: &LayerCall) -> Result<Vec<Part>> {
    call.require_lens("n_in", "n_in")?;
    let dialect = call.dialect(&[], &[])?;
    let slopes = call.constants(0, parameter_format(call, dialect)?, call.input().len)?;
    Ok(vec![call.part(Activation::Prelu(slopes), dialect)?])
}

/// The activation of a fused kernel, which its configuration names as in `FUSED_RELU`.
pub(crate) fn read_folded(call: &LayerCall) -> Result<Activation> {
    let (word, span) = call.config.word("activation")?;
    let name = word.strip_prefix("FUSED_").map_or(word.clone(), str::to_lowercase);
    let has_parameter = matches!(name.as_str(), "elu" | "leaky_relu" | "thresholded_relu");
    let parameter = has_parameter.then(|| call.config.parameter("activation_param")).transpose()?;
    let activation = named(&name, &call.config, parameter, span)?;
    if !activation.folds() {
        return Err(span.error(format_args!("a fused kernel cannot compute {name}")));
    }
    Ok(activation)
}

/// The functions that a fused kernel with this activation never calls.
pub(crate) fn unfilled_tables(folded: &Activation) -> Vec<&'static str> {
    other_than(&format!("init_{}_table", folded.kind()), &TABLES)
}

/// The activation that has this name in hls4ml.
fn named(name: &str, config: &Config, parameter: Option<Constants>, at: &Span) -> Result<Activation> {
    let table = || config.table("table_size");
    let line = || -> Result<Line> { Ok(Line { slope: config.parameter("slope")?, shift: config.parameter("shift")? }) };
    Ok(match (name, parameter) {
        ("linear", _) => Activation::Linear,
        ("relu", _) => Activation::Relu,
        ("relu6", _) => Activation::Relu6,
        ("relu1", _) => Activation::Relu1,
        ("sigmoid", _) => Activation::Sigmoid(table()?),
        ("tanh", _) => Activation::Tanh(table()?),
        ("softplus", _) => Activation::Softplus(table()?),
        ("softsign", _) => Activation::Softsign(table()?),
        ("selu", _) => Activation::Selu(table()?),
        ("elu", alpha) => Activation::Elu(alpha, table()?),
        ("leaky_relu", Some(alpha)) => Activation::LeakyRelu(alpha),
        ("thresholded_relu", Some(theta)) => Activation::ThresholdedRelu(theta),
        ("hard_sigmoid", _) => Activation::HardSigmoid(line()?),
        ("hard_tanh", _) => Activation::HardTanh(line()?),
        ("binary_tanh", _) => Activation::BinaryTanh,
        ("ternary_tanh", _) => Activation::TernaryTanh,
        _ => return Err(at.error(format_args!("the activation `{name}` is not supported"))),
    })
}
