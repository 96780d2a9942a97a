//! One call of the top function as a layer.

use std::cell::RefCell;

use super::config::Config;
use super::cpp::lexer::Span;
use super::cpp::scope::Scope;
use super::cpp::scope::Type;
use super::library::{Caller, Library};
use super::quantizer::Quantizers;
use super::signature::{Arguments, Family};
use super::weights::{Arrays, scalar};
use crate::error::{Result, suggestion};
use crate::finding::Finding;
use crate::hls::dialect::{Dialect, Quirk};
use crate::hls::network::{Activation, Constants, IoType, Line, Operation, Product, Signal, Weights};
use crate::hls::plan::Build;
use crate::hls::plan::settings::Backend;
use crate::num::Format;

const PRODUCTS: [(&str, Product); 6] = [
    ("mult", Product::Mult),
    ("both_binary", Product::BothBinary),
    ("weight_binary", Product::WeightBinary),
    ("data_binary", Product::DataBinary),
    ("weight_ternary", Product::WeightTernary),
    ("weight_exponential", Product::WeightExponential),
];

/// What all layers of a project are read with.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub scope: &'a Scope<'a>,
    pub library: &'a Library,
    pub quantizers: &'a Quantizers,
    pub backend: Backend,
    pub findings: &'a RefCell<Vec<Finding>>,
}

/// A call whose inputs and output are known.
pub(super) struct LayerCall<'a> {
    pub function: &'a str,
    pub family: Family,
    pub span: &'a Span,
    pub context: Context<'a>,
    pub config: Config<'a>,
    pub arrays: &'a Arrays<'a>,
    pub io: IoType,
    pub inputs: Vec<&'a Signal>,
    pub output: &'a Signal,
    pub arguments: &'a Arguments<'a>,
}

/// A layer of the network. A fused kernel can make two.
pub(super) struct Part {
    pub operation: Operation,
    pub dialect: Dialect,
    pub format: Format,
    pub build: Build,
}

pub(super) fn quantizer(each: &[Option<Format>], input: &Signal, output: &Signal, at: &Span) -> Result<Vec<Part>> {
    if each.len() != input.len || each.len() != output.len {
        return Err(at.error(format_args!(
            "it converts {} values, but `{}` or `{}` holds another number",
            each.len(),
            input.name,
            output.name
        )));
    }
    let (operation, build) = (Operation::Requantise(each.to_vec()), Build::Latency { reuse: 1 });
    Ok(vec![Part { operation, dialect: Dialect::default(), format: output.format, build }])
}

impl LayerCall<'_> {
    pub fn input(&self) -> &Signal {
        self.inputs[0]
    }

    pub fn caller(&self) -> Caller<'_> {
        Caller { span: self.span, io: self.io }
    }

    /// The quirks of the called function alone, which tell how it chooses its kernel.
    pub fn own_quirks(&self) -> Result<Dialect> {
        self.context.library.quirks(self.function, self.caller())
    }

    /// The quirks of all that the layer's values pass through. `named` are the classes that its configuration names,
    /// and `untaken` the branches that its settings rule out.
    pub fn dialect(&self, named: &[&str], untaken: &[&str]) -> Result<Dialect> {
        let library = self.context.library;
        let dialect = library.dialect(&[&[self.function], named].concat(), untaken, self.caller())?;
        self.config.of.members.defaults.iter().try_for_each(|base| library.quirks(base, self.caller()).map(drop))?;
        Ok(dialect)
    }

    /// The only part of a layer that has no strategy.
    pub fn part(&self, operation: Operation, dialect: Dialect) -> Result<Part> {
        Ok(Part {
            operation,
            dialect,
            format: self.output.format,
            build: Build::Latency { reuse: self.config.reuse()? },
        })
    }

    pub fn parts(&self) -> Result<Vec<Part>> {
        if !self.family.is_for_images() && self.family != Family::Join {
            self.config.require("n_in", self.input().len, &self.input().name)?;
            self.config.require(
                if self.family == Family::Dense { "n_out" } else { "n_in" },
                self.output.len,
                &self.output.name,
            )?;
        }
        let part = match self.family {
            Family::Dense => return self.dense(),
            Family::Convolution => self.convolution()?,
            Family::Pooling => self.pooling()?,
            Family::Padding => self.padding()?,
            Family::Join => self.join()?,
            Family::Softmax => self.softmax()?,
            Family::Normalize | Family::Thresholds(_) => self.normalize()?,
            Family::Activation | Family::Parametrised | Family::Quantizer | Family::Clone => {
                self.separate_activation()?
            }
        };
        Ok(vec![part])
    }

    fn normalize(&self) -> Result<Part> {
        let (channels, extras) = (self.channels()?, &self.arguments.extras);
        let threshold = |index: usize| self.arrays.constants(extras[index], self.input().format, channels);
        let operation = match self.family {
            Family::Thresholds(1) => Operation::BinaryThreshold(threshold(0)?),
            Family::Thresholds(_) => Operation::TernaryThreshold { high: threshold(0)?, low: threshold(1)? },
            _ => Operation::BatchNorm {
                scale: self.weights(product(&self.config)?, &self.config, "scale_t", channels)?,
                bias: self.arrays.constants(extras[1], self.config.format("bias_t")?, channels)?,
            },
        };
        let product = (self.family == Family::Normalize).then(|| product_class(&self.config));
        self.part(operation, self.dialect(product.as_slice(), &[])?)
    }

    fn separate_activation(&self) -> Result<Part> {
        let (function, scope) = (self.function, self.context.scope);
        let dialect = self.dialect(&[], &[])?;
        let parameter = self.arguments.extras.first().map(|argument| {
            let format = match self.arguments.parameter_type {
                Some(of_type) if let Type::Number(format) = scope.type_argument(of_type)? => format,
                Some(of_type) => return Err(of_type.span.error("expected a number type")),
                None if dialect.has(Quirk::ParameterInResultType) => self.output.format,
                None => self.input().format,
            };
            if function == "prelu" {
                self.arrays.constants(argument, format, self.input().len)
            } else {
                scalar(scope, argument, format)
            }
        });
        let activation = match dialect.has(Quirk::HardSigmoidInDataType) {
            true => {
                let [slope, shift] = [0.2, 0.5].map(|real| Constants::assigned(real, self.input().format));
                Activation::HardSigmoid(Line { slope, shift })
            }
            false => self.activation(function, parameter.transpose()?, self.span)?,
        };
        self.part(Operation::Activation(activation), dialect)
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
            return Ok(self.input().len);
        }
        let (filters, span) = self.config.constant("n_filt")?;
        if filters.integer(span)? == -1 { Ok(self.input().len) } else { filters.count(span) }
    }

    /// The first array argument, whose type is the member `of_type` of `config`.
    pub fn weights(&self, product: Product, config: &Config, of_type: &str, len: usize) -> Result<Weights> {
        let array = self.arguments.extras[0];
        if product != Product::WeightExponential {
            let stored = if self.function.starts_with("depthwise") { self.arrays.spare_len(array, len) } else { len };
            let mut values = self.arrays.constants(array, config.format(of_type)?, stored)?;
            values.raw.truncate(len);
            values.written.truncate(len);
            return Ok(Weights { product, values, negative: Vec::new() });
        }
        let pair = config.resolve(of_type)?;
        let field = |name: &str| match &pair {
            Type::Struct(pair)
                if let Some(Ok(Type::Number(format))) = pair.members.variables.get(name)
                    && format.is_ap_int() =>
            {
                Ok(*format)
            }
            _ => {
                Err(config.error(format_args!("for power-of-two weights, `{of_type}` needs an integer field `{name}`")))
            }
        };
        let format = field("weight")?;
        let (raw, _) = self.arrays.raw(array, &pair, &[field("sign")?, format], len)?;
        let (negative, raw) = raw.chunks(2).map(|pair| (pair[0] != 1, pair[1])).unzip();
        Ok(Weights { product, values: Constants::new(format, raw), negative })
    }
}

pub(super) fn product(config: &Config) -> Result<Product> {
    let Some(alias) = config.alias("product") else { return Ok(Product::Mult) };
    let known = PRODUCTS.iter().find(|(name, _)| alias.path() == format!("nnet::product::{name}"));
    known.map(|&(_, product)| product).ok_or_else(|| {
        let advice = suggestion(alias.last(), PRODUCTS.map(|(name, _)| name));
        alias.span.error(format_args!("the product `{}` is not supported{advice}", alias.path()))
    })
}

/// The class of the library that multiplies for `config`.
pub(super) fn product_class<'a>(config: &'a Config) -> &'a str {
    config.alias("product").map_or("mult", |alias| alias.last())
}

/// All of `alternatives` but the one that is `taken`.
pub(super) fn other_than<'a>(taken: &str, alternatives: &[&'a str]) -> Vec<&'a str> {
    alternatives.iter().copied().filter(|&alternative| alternative != taken).collect()
}
