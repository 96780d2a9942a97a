//! The layers as hls4ml first makes them, with the types that the configuration gives.

use std::collections::HashSet;

use super::graph::Graph;
use super::unit::{Kind, Product, Typed, Unit, Variable};
use crate::error::Result;
use crate::hls::configuration::{Configuration, Descent, Level};
use crate::hls::model::{Array, Function, Layout, Matrix, Model, Node, Op, Parameter, Quantizer};
use crate::hls::network::Selector;
use crate::hls::precision::Precision;
use crate::num::Format;

fn activation_class(function: &Function) -> &'static str {
    match *function {
        Function::Elu { .. } | Function::LeakyRelu(_) | Function::ThresholdedRelu(_) => "ParametrizedActivation",
        Function::Quantized(Quantizer::Relu { slope, .. }) if slope != 0.0 => "ParametrizedActivation",
        Function::Prelu(_) => "PReLU",
        Function::HardSigmoid { .. } => "HardActivation",
        Function::Quantized(Quantizer::Tanh { is_real: false, .. } | Quantizer::Sigmoid { is_real: false, .. }) => {
            "HardActivation"
        }
        Function::Quantized(Quantizer::Ternary { .. }) => "TernaryTanh",
        _ => "Activation",
    }
}

pub(super) fn class(op: &Op) -> &'static str {
    match op {
        Op::Input => "Input",
        Op::Matrix(Matrix { unfolded_bias: Some(_), .. }) => "Conv2DBatchnorm",
        Op::Matrix(Matrix { layout: Layout::Dense, .. }) => "Dense",
        Op::Matrix(Matrix { layout: Layout::Convolution(window), .. }) => window.named("Conv1D", "Conv2D"),
        Op::Matrix(Matrix { layout: Layout::Depthwise(window), .. }) => {
            window.named("DepthwiseConv1D", "DepthwiseConv2D")
        }
        Op::BatchNorm(_) => "BatchNormalization",
        Op::Affine { .. } => "ApplyAlpha",
        Op::Activation(function) => activation_class(function),
        Op::Softmax { .. } => "Softmax",
        Op::Pooling { window, global: true, .. } => window.named("GlobalPooling1D", "GlobalPooling2D"),
        Op::Pooling { window, .. } => window.named("Pooling1D", "Pooling2D"),
        Op::Padding(window) => window.named("ZeroPadding1D", "ZeroPadding2D"),
        Op::Reshape => "Reshape",
        Op::Merge(_) => "Merge",
        Op::Dot => "Dot",
        Op::Concatenate(_) => "Concatenate",
    }
}

impl<'a> Graph<'a> {
    pub fn new(model: &'a Model, configuration: Configuration) -> Result<Self> {
        let (inputs, outputs) = (model.inputs.clone(), model.outputs.clone());
        let mut graph =
            Self { model, configuration, units: Vec::new(), inputs, outputs, known: Vec::new(), findings: Vec::new() };
        // A model can have two sets of names. The one that the configuration uses more holds.
        let sections = || graph.configuration.sections.iter().filter(|section| section.level == Level::LayerName);
        let uses = |name: fn(&Node) -> Option<&String>| {
            let names: HashSet<_> = model.nodes.iter().filter_map(name).collect();
            sections().filter(|section| names.contains(&section.name.value)).count()
        };
        let uses_others = uses(|node| node.other_name.as_ref().or(Some(&node.name))) > uses(|node| Some(&node.name));
        for node in &model.nodes {
            let mut name = node.other_name.clone().filter(|_| uses_others).unwrap_or_else(|| node.name.clone());
            if let Some(derived) = node.derived {
                let Descent { name: own, from, part } = derived.descent(&name);
                graph.configuration.inherit(from, &own, part);
                graph.known.push((std::mem::replace(&mut name, own), derived.from_class));
            }
            if graph.units.iter().any(|unit| unit.name == name) {
                return Err(model.error(&name, "two layers have this name"));
            }
            let unit = graph.unit(name, node.op.clone(), node.sources.clone(), node.shape.clone())?;
            if unit.product().is_some_and(|it| it.original.unfolded_bias.is_some() && it.bias.quantizer.is_none()) {
                graph.departs(
                    &unit.name,
                    "hls4ml loses the bias of its batch normalisation; give it use_bias and a bias_quantizer",
                );
            }
            graph.known.push((unit.name.clone(), unit.class));
            graph.units.push(unit);
        }
        Ok(graph)
    }

    pub fn variable(&self, layer: Selector, role: &str, array: Array, quantizer: Option<Typed>) -> Result<Variable> {
        Variable::new(array, quantizer, || self.precision(layer, role))
    }

    pub fn unit(&self, name: String, op: Op, sources: Vec<usize>, shape: Vec<usize>) -> Result<Unit> {
        let class = class(&op);
        let layer = Selector { name: &name, class };
        let accumulator = matches!(op, Op::Matrix(_) | Op::Pooling { .. } | Op::Softmax { .. } | Op::Dot)
            .then(|| self.attribute_type(layer, "accum_t")?.map_or_else(|| self.precision(layer, "accum"), Ok));
        let result =
            if let Op::Padding(_) = op { self.units[sources[0]].result } else { self.precision(layer, "result")? };
        let narrow = |array, format| Variable::new(array, None, || Ok(Precision::Number(format)));
        let kind = match op {
            Op::Matrix(matrix) => Kind::Matrix(Box::new(self.product(layer, matrix)?)),
            Op::BatchNorm(norm) => {
                // hls4ml does not apply the quantisers of a QBatchNormalization.
                let (scale, bias) = norm.affine(|parameter| parameter.array.clone());
                Kind::Scale {
                    scale: self.variable(layer, "scale", scale, None)?,
                    bias: self.variable(layer, "bias", bias, None)?,
                }
            }
            Op::Affine { scale, bias, multiplies: true } => Kind::Scale {
                scale: self.variable(layer, "scale", scale, None)?,
                bias: narrow(bias, Format::uint(1)?)?,
            },
            Op::Affine { scale, bias, .. } => {
                let format = if scale.is_all(1.0) { Format::uint(1)? } else { Format::int(2)? };
                Kind::Scale { scale: narrow(scale, format)?, bias: self.variable(layer, "bias", bias, None)? }
            }
            Op::Activation(function) => {
                let has_parameter = matches!(class, "ParametrizedActivation" | "PReLU");
                Kind::Activation(function, has_parameter.then(|| self.precision(layer, "param")).transpose()?)
            }
            other => Kind::Plain(other),
        };
        Ok(Unit { class, name, kind, sources, shape, result, accumulator: accumulator.transpose()? })
    }

    fn product(&self, layer: Selector, original: Matrix) -> Result<Product> {
        let variable = |role, parameter: &Parameter, is_kernel| {
            let typed =
                parameter.quantizer.map(|quantizer| Typed::new(quantizer, parameter.columns, is_kernel)).transpose()?;
            self.variable(layer, role, parameter.array.clone(), typed)
        };
        let weights = variable("weight", &original.kernel, !matches!(original.layout, Layout::Depthwise(_)))?;
        let mut bias = match &original.bias {
            Some(bias) => variable("bias", bias, false)?,
            None => {
                Variable::new(Array::full(0.0, original.outputs), None, || Ok(Precision::Number(Format::uint(1)?)))?
            }
        };
        if let Some(own) = original.unfolded_bias.as_deref() {
            // hls4ml passes the folded bias on only through a quantiser, and keeps the type of the unfolded one.
            if bias.quantizer.is_none() {
                bias.values = own.clone().unwrap_or_else(|| Array::full(0.0, original.outputs));
            }
            if own.is_none() {
                (bias.precision, bias.quantizer) = (Precision::Number(Format::uint(1)?), None);
            }
        }
        Ok(Product { original, weights, bias, is_factorised: false })
    }
}
