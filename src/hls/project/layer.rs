//! One call of the top function as a layer.

use super::config::Config;
use super::cpp::ast::Expression;
use super::cpp::lexer::Span;
use super::cpp::scope::Type;
use super::weights::{Arrays, scalar};
use crate::error::{Result, suggestion};
use crate::hls::network::{
    Activation, Constants, IoType, Line, Normaliser, Operation, Product, Signal, Softmax, Table, Weights,
};
use crate::num::Format;

const DENSE: [&str; 9] = [
    "dense",
    "dense_latency",
    "dense_resource",
    "dense_resource_rf_leq_nin",
    "dense_resource_rf_gt_nin_rem0",
    "dense_resource_rf_gt_nin",
    "dense_fused",
    "dense_fused_dot",
    "dense_fused_axpy",
];

const ELEMENTWISE: [&str; 13] = [
    "linear",
    "relu",
    "sigmoid",
    "tanh",
    "selu",
    "softplus",
    "softsign",
    "elu",
    "hard_sigmoid",
    "hard_tanh",
    "binary_tanh",
    "ternary_tanh",
    "softmax",
];

const PRODUCTS: [(&str, Product); 6] = [
    ("mult", Product::Mult),
    ("both_binary", Product::BothBinary),
    ("weight_binary", Product::WeightBinary),
    ("data_binary", Product::DataBinary),
    ("weight_ternary", Product::WeightTernary),
    ("weight_exponential", Product::WeightExponential),
];

/// The order of a function's arguments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Signature {
    /// `<in, out, config>(x, y, arrays...)`
    Plain { arrays: usize },
    /// `<in, config>(x, y, arrays...)`
    Threshold { arrays: usize },
    /// `<in, parameter, out, config>(x, parameter, y)`
    Parameter,
}

impl Signature {
    /// `None` for a function that is not supported.
    pub fn of(function: &str, arguments: usize) -> Option<Self> {
        match function {
            "leaky_relu" | "thresholded_relu" | "prelu" => Some(Self::Parameter),
            "elu" if arguments == 3 => Some(Self::Parameter),
            "normalize_binary_tanh" => Some(Self::Threshold { arrays: 1 }),
            "normalize_ternary_tanh" => Some(Self::Threshold { arrays: 2 }),
            _ if function == "normalize" || is_dense(function) => Some(Self::Plain { arrays: 2 }),
            _ => ELEMENTWISE.contains(&function).then_some(Self::Plain { arrays: 0 }),
        }
    }
}

pub(super) fn is_dense(function: &str) -> bool {
    DENSE.contains(&function)
}

/// A call whose input and output are known.
pub(super) struct LayerCall<'a> {
    pub function: &'a str,
    pub span: &'a Span,
    pub config: Config<'a>,
    pub arrays: &'a Arrays<'a>,
    pub io: IoType,
    pub input: &'a Signal,
    pub output: &'a Signal,
    /// The arguments besides the input and the output.
    pub extras: Vec<&'a Expression>,
    /// The type of the extra argument under `Signature::Parameter`.
    pub parameter: Option<Format>,
}

impl LayerCall<'_> {
    /// What any layer but a Dense one computes.
    pub fn operation(&self) -> Result<Operation> {
        self.config.require("n_in", self.output.len, &self.output.name)?;
        let threshold = |index: usize| self.arrays.constants(self.extras[index], self.input.format, self.channels()?);
        Ok(match self.function {
            "softmax" => Operation::Softmax(self.softmax()?),
            "normalize" => Operation::BatchNorm {
                scale: self.weights("scale_t", self.channels()?)?,
                bias: self.arrays.constants(self.extras[1], self.config.format("bias_t")?, self.channels()?)?,
            },
            "normalize_binary_tanh" => Operation::BinaryThreshold(threshold(0)?),
            "normalize_ternary_tanh" => Operation::TernaryThreshold { high: threshold(0)?, low: threshold(1)? },
            function => {
                let parameter = self.parameter.map(|format| match function {
                    "prelu" => self.arrays.constants(self.extras[0], format, self.input.len),
                    _ => scalar(self.config.scope, self.extras[0], format),
                });
                Operation::Activation(self.activation(function, parameter.transpose()?, self.span)?)
            }
        })
    }

    pub fn activation(&self, function: &str, parameter: Option<Constants>, at: &Span) -> Result<Activation> {
        let table = || self.config.table("table_size");
        let line = || {
            Ok::<_, crate::Error>(Line {
                slope: self.config.parameter("slope")?,
                shift: self.config.parameter("shift")?,
            })
        };
        Ok(match (function, parameter) {
            ("linear", _) => Activation::Linear,
            ("relu", _) => Activation::Relu,
            ("sigmoid", _) => Activation::Sigmoid(table()?),
            ("tanh", _) => Activation::Tanh(table()?),
            ("softplus", _) => Activation::Softplus(table()?),
            ("softsign", _) => Activation::Softsign(table()?),
            ("selu", _) => Activation::Selu(table()?),
            ("elu", alpha) => Activation::Elu(alpha, table()?),
            ("leaky_relu", Some(alpha)) => Activation::LeakyRelu(alpha),
            ("thresholded_relu", Some(theta)) => Activation::ThresholdedRelu(theta),
            ("prelu", Some(alphas)) => Activation::Prelu(alphas),
            ("hard_sigmoid", _) => Activation::HardSigmoid(line()?),
            ("hard_tanh", _) => Activation::HardTanh(line()?),
            ("binary_tanh", _) => Activation::BinaryTanh,
            ("ternary_tanh", _) => Activation::TernaryTanh,
            _ => return Err(at.error(format_args!("the activation `{function}` is not supported"))),
        })
    }

    /// How many scales a batch normalisation has.
    fn channels(&self) -> Result<usize> {
        if !self.config.has("n_filt") {
            return Ok(self.input.len);
        }
        let (filters, span) = self.config.constant("n_filt")?;
        if filters.integer(span)? == -1 { Ok(self.input.len) } else { filters.count(span) }
    }

    /// The first array argument, whose type is the member `of_type`, with the struct's `product`.
    pub fn weights(&self, of_type: &str, len: usize) -> Result<Weights> {
        let product = match self.config.alias("product") {
            None => Product::Mult,
            Some(alias) => {
                let known = PRODUCTS.iter().find(|(name, _)| alias.path() == format!("nnet::product::{name}"));
                let advice = || suggestion(alias.last(), PRODUCTS.map(|(name, _)| name));
                known
                    .ok_or_else(|| {
                        alias.span.error(format_args!("the product `{}` is not supported{}", alias.path(), advice()))
                    })?
                    .1
            }
        };
        if product != Product::WeightExponential {
            let values = self.arrays.constants(self.extras[0], self.config.format(of_type)?, len)?;
            return Ok(Weights { product, values, negative: Vec::new() });
        }
        let pair = self.config.resolve(of_type)?;
        let field = |name: &str| match &pair {
            Type::Struct(pair)
                if let Some(Ok(Type::Number(format))) = pair.members.variables.get(name)
                    && format.is_ap_int() =>
            {
                Ok(*format)
            }
            _ => Err(self
                .config
                .error(format_args!("for power-of-two weights, `{of_type}` needs an integer field `{name}`"))),
        };
        let format = field("weight")?;
        let raw = self.arrays.raw(self.extras[0], &pair, &[field("sign")?, format], len)?;
        let (negative, raw) = raw.chunks(2).map(|pair| (pair[0] != 1, pair[1])).unzip();
        Ok(Weights { product, values: Constants { format, raw }, negative })
    }

    fn softmax(&self) -> Result<Softmax> {
        let config = &self.config;
        if config.count("n_slice")? != self.input.len {
            return Err(config.error("a softmax over one axis of several is not supported"));
        }
        let table = |name: &str| -> Result<Table> {
            Ok(Table {
                format: config.format(&format!("{name}_table_t"))?,
                size: config.count(&format!("{name}_table_size"))?,
            })
        };
        let normaliser = || -> Result<Normaliser> {
            let (scale, span) = config.constant("exp_scale")?;
            let exp_scale = Some(scale.real(span)? as f32).filter(|scale| scale.is_finite() && *scale != 0.0);
            Ok(Normaliser {
                exp: table("exp")?,
                exp_scale: exp_scale.ok_or_else(|| span.error("exp_scale is zero or too large for a float"))?,
                accumulator: config.format("accum_t")?,
                invert_input: config.format("inv_inp_t")?,
                invert: table("inv")?,
            })
        };
        let (implementation, span) = config.word("implementation")?;
        Ok(match (implementation.as_str(), self.io) {
            ("stable", _) => Softmax::Stable(normaliser()?, config.format("inp_norm_t")?),
            ("latency", _) => Softmax::Latency(normaliser()?),
            ("legacy", IoType::Parallel) => {
                Softmax::Legacy { exp: config.table("exp_table_size")?, invert: config.table("inv_table_size")? }
            }
            ("legacy", IoType::Stream) => {
                Softmax::Legacy { exp: config.table("table_size")?, invert: config.table("table_size")? }
            }
            ("argmax", _) => Softmax::Argmax,
            (other, _) => {
                let advice = suggestion(other, ["stable", "latency", "legacy", "argmax"]);
                return Err(span.error(format_args!("the softmax implementation `{other}` is not supported{advice}")));
            }
        })
    }
}
