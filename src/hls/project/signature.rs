//! The functions that a top function may call, and the order of their arguments.

use super::cpp::ast::{Call, Expression, Item};
use super::quantizer::Quantizers;
use crate::choice::Choice;
use crate::error::Result;
use crate::hls::network::Merge;

pub(super) const LOADERS: [&str; 2] = ["nnet::load_weights_from_txt", "nnet::load_exponent_weights_from_txt"];
pub(super) const TRACER: &str = "nnet::save_layer_output";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Dense,
    Convolution,
    Pooling,
    Padding,
    Normalize,
    /// A batch normalisation that has become so many thresholds.
    Thresholds(usize),
    Activation,
    /// An activation with an argument between its input and its output.
    Parametrised,
    Softmax,
    /// Two inputs.
    Join,
    Quantizer,
    /// One stream to several.
    Clone,
}

impl Family {
    pub fn of(call: &Call, quantizers: &Quantizers) -> Result<Self> {
        let is_library = matches!(&call.function.parts[..], [space, _] if space == "nnet");
        Self::named(call.function.last(), call.arguments.len(), quantizers).filter(|_| is_library).ok_or_else(|| {
            let layer = layer_name(call).map_or(String::new(), |name| format!("layer `{name}`: "));
            call.function.span.error(format_args!("{layer}`{}` is not supported", call.function.path()))
        })
    }

    fn named(function: &str, arguments: usize, quantizers: &Quantizers) -> Option<Self> {
        Some(match function.replace("2d", "1d").as_str() {
            "dense"
            | "dense_latency"
            | "dense_resource"
            | "dense_resource_rf_leq_nin"
            | "dense_resource_rf_gt_nin_rem0"
            | "dense_resource_rf_gt_nin"
            | "dense_fused"
            | "dense_fused_dot"
            | "dense_fused_axpy" => Self::Dense,
            "conv_1d_cl"
            | "conv_1d_latency_cl"
            | "conv_1d_resource_cl"
            | "pointwise_conv_1d_cl"
            | "depthwise_conv_1d_cl" => Self::Convolution,
            "pooling1d_cl" | "global_pooling1d_cl" => Self::Pooling,
            "zeropad1d_cl" => Self::Padding,
            "normalize" => Self::Normalize,
            "normalize_binary_tanh" => Self::Thresholds(1),
            "normalize_ternary_tanh" => Self::Thresholds(2),
            "leaky_relu" | "thresholded_relu" | "prelu" => Self::Parametrised,
            "elu" if arguments == 3 => Self::Parametrised,
            "linear" | "relu" | "sigmoid" | "tanh" | "selu" | "softplus" | "softsign" | "elu" | "hard_sigmoid"
            | "hard_tanh" | "binary_tanh" | "ternary_tanh" => Self::Activation,
            "softmax" | "softmax_multidim" => Self::Softmax,
            "concatenate1d" | "concatenate3d" | "dot1d" => Self::Join,
            "clone_stream" => Self::Clone,
            _ if Merge::ALL.iter().any(|&(name, _)| name == function) => Self::Join,
            _ => return quantizers.contains_key(function).then_some(Self::Quantizer),
        })
    }

    pub fn is_for_images(self) -> bool {
        matches!(self, Self::Convolution | Self::Pooling | Self::Padding)
    }
}

/// A call's arguments by their roles. Each variable comes with its template argument, if it has one.
pub(super) struct Arguments<'a> {
    pub inputs: Vec<(&'a Expression, &'a Expression)>,
    pub output: (&'a Expression, Option<&'a Expression>),
    /// Weights, or an activation's parameter.
    pub extras: Vec<&'a Expression>,
    pub parameter_type: Option<&'a Expression>,
    pub config: Option<&'a Expression>,
}

impl<'a> Arguments<'a> {
    pub fn of(call: &'a Call, family: Family) -> Result<Self> {
        let plain = |input, output, config, extras: &'a [Expression]| Self {
            inputs: vec![input],
            output,
            extras: extras.iter().collect(),
            parameter_type: None,
            config,
        };
        let arrays = match family {
            Family::Dense | Family::Convolution | Family::Normalize => 2,
            Family::Thresholds(count) => count,
            _ => 0,
        };
        Ok(match (family, &call.function.arguments[..], &call.arguments[..]) {
            (Family::Join, [a_type, b_type, to, config], [a, b, y]) => {
                Self { inputs: vec![(a, a_type), (b, b_type)], ..plain((a, a_type), (y, Some(to)), Some(config), &[]) }
            }
            (Family::Parametrised, [from, between @ .., to, config], [x, parameter, y]) if between.len() <= 1 => Self {
                parameter_type: between.first(),
                ..plain((x, from), (y, Some(to)), Some(config), std::slice::from_ref(parameter))
            },
            (Family::Quantizer, [from, to], [x, y]) => plain((x, from), (y, Some(to)), None, &[]),
            (Family::Thresholds(_), [from, config], [x, y, rest @ ..]) if rest.len() == arrays => {
                plain((x, from), (y, None), Some(config), rest)
            }
            (_, [from, to, config], [x, y, rest @ ..])
                if rest.len() == arrays
                    && !matches!(family, Family::Join | Family::Parametrised | Family::Quantizer) =>
            {
                plain((x, from), (y, Some(to)), Some(config), rest)
            }
            _ => {
                let function = call.function.last();
                return Err(call
                    .function
                    .span
                    .error(format_args!("`{function}` has other arguments than hls4ml gives it")));
            }
        })
    }
}

pub(super) fn layer_name(call: &Call) -> Option<&str> {
    call.comment.as_deref().filter(|comment| !comment.is_empty())
}

pub(super) fn is_layer(call: &Call) -> bool {
    let function = call.function.path();
    function != TRACER && !LOADERS.contains(&function.as_str())
}

/// Refuses the first call that is no supported layer.
pub(super) fn check_calls(body: &[Item], quantizers: &Quantizers) -> Result<()> {
    body.iter().try_for_each(|item| match item {
        Item::Call(call) if is_layer(call) => Family::of(call, quantizers).map(drop),
        Item::Once(items) => check_calls(items, quantizers),
        _ => Ok(()),
    })
}
