//! What a network computes, whatever it was read from and however it is built.
//!
//! A Dense layer and its activation are always two layers here. Folding is the planner's work.

use super::dialect::Dialect;
use super::window::Window;
use super::wrapper::Wrapper;
use crate::choice::Choice;
use crate::error::{Error, Place};
use crate::num::Format;

/// The most values in a signal. It bounds the memory that a wrong size in a file can claim.
pub(crate) const MAX_LEN: usize = 1 << 20;
pub(crate) const SELU_SCALE: f64 = 1.050_700_987_355_480_5;
pub(crate) const SELU_ALPHA: f64 = 1.673_263_242_354_377_2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    pub name: String,
    pub io: IoType,
    pub wrapper: Wrapper,
    pub inputs: Vec<Signal>,
    /// Each comes after those that it reads.
    pub layers: Vec<Layer>,
    /// The layers whose values leave the design, in the order of its ports.
    pub outputs: Vec<usize>,
}

/// Where values come from. In a plan, the layers are its stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    Input(usize),
    Layer(usize),
}

impl Network {
    pub fn signal(&self, source: Source) -> &Signal {
        match source {
            Source::Input(input) => &self.inputs[input],
            Source::Layer(layer) => &self.layers[layer].output,
        }
    }

    pub fn inputs_of(&self, layer: usize) -> Vec<&Signal> {
        self.layers[layer].sources.iter().map(|&source| self.signal(source)).collect()
    }

    /// The products with weights for one sample.
    pub fn products(&self) -> usize {
        self.layers.iter().filter_map(|layer| Some(layer.operation.matrix()?.size().0 * layer.output.len)).sum()
    }

    /// The inputs, and then the layers.
    pub fn sources(&self) -> impl Iterator<Item = Source> + use<> {
        (0..self.inputs.len()).map(Source::Input).chain((0..self.layers.len()).map(Source::Layer))
    }

    pub fn name_of(&self, source: Source) -> &str {
        if let Source::Layer(layer) = source { &self.layers[layer].name } else { &self.signal(source).name }
    }

    pub fn find(&self, name: &str) -> Option<Source> {
        self.sources().find(|&source| self.name_of(source) == name)
    }

    /// The layers that read `layer`, each as often as it does.
    fn readers(&self, layer: usize) -> impl Iterator<Item = usize> {
        let reads =
            self.layers.iter().enumerate().flat_map(|(reader, it)| it.sources.iter().map(move |from| (reader, from)));
        reads.filter(move |&(_, &from)| from == Source::Layer(layer)).map(|(reader, _)| reader)
    }

    /// How often its values are read. An output of the design counts.
    pub fn reads_of(&self, layer: usize) -> usize {
        self.readers(layer).count() + usize::from(self.outputs.contains(&layer))
    }

    /// The layer that reads `layer`, if nothing else does.
    pub fn sole_reader(&self, layer: usize) -> Option<usize> {
        self.readers(layer).next().filter(|_| self.reads_of(layer) == 1)
    }

    /// The sole reader, if it is an activation that a fused kernel can compute.
    pub fn foldable_after(&self, layer: usize) -> Option<usize> {
        let folds = |next: &usize| matches!(&self.layers[*next].operation, Operation::Activation(it) if it.folds());
        self.sole_reader(layer).filter(folds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IoType {
    Parallel,
    Stream,
}

impl Choice for IoType {
    const KIND: &str = "IOType";
    const ALL: &[(&str, Self)] = &[("io_parallel", Self::Parallel), ("io_stream", Self::Stream)];
}

/// The values of one sample between two layers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Signal {
    pub name: String,
    pub format: Format,
    pub len: usize,
    /// The entries of a stream that a sample takes. 1 for an array.
    pub words: usize,
    /// The depth in its `STREAM` pragma.
    pub depth: Option<usize>,
}

impl Signal {
    pub fn new(name: impl Into<String>, format: Format, len: usize) -> Self {
        Self { name: name.into(), format, len, words: 1, depth: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    pub name: String,
    pub operation: Operation,
    pub dialect: Dialect,
    /// Two for a layer that joins signals, else one.
    pub sources: Vec<Source>,
    pub output: Signal,
    /// Where it was declared.
    pub place: Place,
}

/// A layer, as the sections of a configuration know it.
#[derive(Clone, Copy)]
pub(crate) struct Selector<'a> {
    pub name: &'a str,
    pub class: &'a str,
}

impl Layer {
    pub fn selector(&self) -> Selector<'_> {
        Selector { name: &self.name, class: self.operation.class() }
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        self.place.error(format_args!("layer `{}`: {cause}", self.name))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Operation {
    Dense(Dense),
    /// Element `i` uses entry `i` of each list, counted round.
    BatchNorm {
        scale: Weights,
        bias: Constants,
    },
    /// `normalize_binary_tanh`: 1 from the threshold up, else 0.
    BinaryThreshold(Constants),
    /// `normalize_ternary_tanh`: 1 above `high`, -1 from `low` down, else 0.
    TernaryThreshold {
        high: Constants,
        low: Constants,
    },
    Activation(Activation),
    /// Over each `len` values that lie `stride` apart.
    Softmax {
        function: Softmax,
        len: usize,
        stride: usize,
    },
    Convolution(Convolution),
    Pooling(Pooling),
    /// With zeros, under a window of one pixel.
    Padding(Window),
    /// Element `i` takes element `i` of each input, counted round.
    Merge(Merge),
    /// Takes so many elements of each input in turn.
    Concatenate([usize; 2]),
    /// The sum of the products of two signals, in the given accumulator.
    Dot(Format),
    /// HGQ's quantiser: each element through a type of its own, or zero.
    Requantise(Vec<Option<Format>>),
    /// Another name for the same values. It is no hardware, but it ends a chain.
    Reshape,
}

impl Operation {
    /// The name of its function in hls4ml.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Dense(_) => "dense",
            Self::BatchNorm { .. } => "normalize",
            Self::BinaryThreshold(_) => "normalize_binary_tanh",
            Self::TernaryThreshold { .. } => "normalize_ternary_tanh",
            Self::Activation(activation) => activation.name(),
            Self::Softmax { .. } => "softmax",
            Self::Convolution(it) if it.depthwise => it.window.named("depthwise_conv_1d", "depthwise_conv_2d"),
            Self::Convolution(it) => it.window.named("conv_1d", "conv_2d"),
            Self::Pooling(it) if it.global => it.window.named("global_pooling1d", "global_pooling2d"),
            Self::Pooling(it) => it.window.named("pooling1d", "pooling2d"),
            Self::Padding(window) => window.named("zeropad1d", "zeropad2d"),
            Self::Merge(merge) => merge.name(),
            Self::Concatenate(_) => "concatenate",
            Self::Dot(_) => "dot1d",
            Self::Requantise(_) => "quantizer",
            Self::Reshape => "reshape",
        }
    }

    /// Its name under `LayerType` in a configuration.
    pub fn class(&self) -> &'static str {
        use Activation::*;
        match self {
            Self::Dense(_) => "Dense",
            Self::BatchNorm { .. } => "BatchNormalization",
            Self::BinaryThreshold(_) | Self::TernaryThreshold { .. } => "BatchNormalizationQuantizedTanh",
            Self::Activation(LeakyRelu(_) | ThresholdedRelu(_) | Elu(Some(_), _)) => "ParametrizedActivation",
            Self::Activation(HardSigmoid(_) | HardTanh(_)) => "HardActivation",
            Self::Activation(Prelu(_)) => "PReLU",
            Self::Activation(TernaryTanh) => "TernaryTanh",
            Self::Activation(_) => "Activation",
            Self::Softmax { .. } => "Softmax",
            Self::Convolution(it) if it.depthwise => it.window.named("DepthwiseConv1D", "DepthwiseConv2D"),
            Self::Convolution(it) => it.window.named("Conv1D", "Conv2D"),
            Self::Pooling(it) if it.global => it.window.named("GlobalPooling1D", "GlobalPooling2D"),
            Self::Pooling(it) => it.window.named("Pooling1D", "Pooling2D"),
            Self::Padding(window) => window.named("ZeroPadding1D", "ZeroPadding2D"),
            Self::Merge(_) => "Merge",
            Self::Concatenate(_) => "Concatenate",
            Self::Dot(_) => "Dot",
            Self::Requantise(_) => "FixedPointQuantizer",
            Self::Reshape => "Reshape",
        }
    }

    /// The matrix of a Dense layer, or the one that a convolution applies at each position.
    pub fn matrix(&self) -> Option<&Dense> {
        if let Self::Dense(dense) | Self::Convolution(Convolution { dense, .. }) = self { Some(dense) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Convolution {
    pub window: Window,
    /// Whether each output reads only its own channel.
    pub depthwise: bool,
    /// Its inputs are the elements of a patch.
    pub dense: Dense,
    /// The `n_in` of its `mult_config`, which binary products are counted against.
    pub declared_inputs: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pool {
    Max,
    Average { counts_padding: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pooling {
    pub window: Window,
    pub pool: Pool,
    pub global: bool,
    pub accumulator: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merge {
    Add,
    Subtract,
    Multiply,
    Average,
    Maximum,
    Minimum,
}

impl Choice for Merge {
    const KIND: &str = "merge";
    const ALL: &[(&str, Self)] = &[
        ("add", Self::Add),
        ("subtract", Self::Subtract),
        ("multiply", Self::Multiply),
        ("average", Self::Average),
        ("maximum", Self::Maximum),
        ("minimum", Self::Minimum),
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dense {
    /// The weight from input `i` to output `j` is at `j * n_in + i`, under every strategy.
    pub weights: Weights,
    pub bias: Constants,
    pub accumulator: Format,
    /// The weights that the Latency strategy needs no multiplier for.
    pub zeros: usize,
}

impl Dense {
    /// `n_in` and `n_out`.
    pub fn size(&self) -> (usize, usize) {
        (self.weights.values.raw.len() / self.bias.raw.len(), self.bias.raw.len())
    }
}

/// Reorders weights that are stored input by input.
pub(crate) fn by_output<T: Copy>(by_input: &[T], n_out: usize) -> Vec<T> {
    (0..n_out).flat_map(|output| by_input.iter().skip(output).step_by(n_out).copied()).collect()
}

impl Weights {
    pub fn order_by_output(&mut self, n_out: usize) {
        self.values.raw = by_output(&self.values.raw, n_out);
        self.values.written = by_output(&self.values.written, n_out);
        self.negative = by_output(&self.negative, n_out);
    }
}

/// Raw values of one type.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Constants {
    pub format: Format,
    pub raw: Vec<i128>,
    /// What was converted to them, if that is known.
    pub written: Vec<f64>,
}

impl Constants {
    pub fn new(format: Format, raw: Vec<i128>) -> Self {
        Self { format, raw, written: Vec::new() }
    }

    /// As they were before their conversion.
    pub fn reals(&self) -> Vec<f64> {
        if self.written.is_empty() {
            self.raw.iter().map(|&raw| self.format.real(raw)).collect()
        } else {
            self.written.clone()
        }
    }

    /// A finite literal, as C++ assigns it.
    pub fn assigned(real: f64, format: Format) -> Self {
        Self::new(format, vec![format.quantize_f64(real).unwrap_or_default()])
    }
}

/// Weights, and the way in which they multiply a value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weights {
    pub product: Product,
    /// The exponents, for `Product::WeightExponential`.
    pub values: Constants,
    /// For `Product::WeightExponential`, which weights are negative. Otherwise empty.
    pub negative: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Product {
    Mult,
    BothBinary,
    WeightBinary,
    DataBinary,
    WeightTernary,
    WeightExponential,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Activation {
    Linear,
    Relu,
    Sigmoid(Table),
    Tanh(Table),
    Softplus(Table),
    Softsign(Table),
    Selu(Table),
    /// With no alpha, hls4ml treats it as a plain activation and does not fold it.
    Elu(Option<Constants>, Table),
    LeakyRelu(Constants),
    ThresholdedRelu(Constants),
    Prelu(Constants),
    HardSigmoid(Line),
    HardTanh(Line),
    BinaryTanh,
    TernaryTanh,
}

impl Activation {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::Relu => "relu",
            Self::Sigmoid(_) => "sigmoid",
            Self::Tanh(_) => "tanh",
            Self::Softplus(_) => "softplus",
            Self::Softsign(_) => "softsign",
            Self::Selu(_) => "selu",
            Self::Elu(..) => "elu",
            Self::LeakyRelu(_) => "leaky_relu",
            Self::ThresholdedRelu(_) => "thresholded_relu",
            Self::Prelu(_) => "prelu",
            Self::HardSigmoid(_) => "hard_sigmoid",
            Self::HardTanh(_) => "hard_tanh",
            Self::BinaryTanh => "binary_tanh",
            Self::TernaryTanh => "ternary_tanh",
        }
    }

    /// Whether a fused kernel can compute it.
    pub fn folds(&self) -> bool {
        !matches!(self, Self::Prelu(_) | Self::TernaryTanh | Self::Elu(None, _))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Table {
    pub format: Format,
    pub size: usize,
}

/// `slope * x + shift`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub slope: Constants,
    pub shift: Constants,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Softmax {
    /// Takes the exponential of each distance from the maximum, which has the given type.
    Stable(Normaliser, Format),
    /// Up to hls4ml 1.1, it takes that of each difference from the maximum, in the type of the data.
    SignedStable(Normaliser),
    Latency(Normaliser),
    Legacy {
        exp: Table,
        invert: Table,
    },
    Argmax,
}

/// The tables and types that turn exponentials into shares of their sum.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Normaliser {
    pub exp: Table,
    pub exp_scale: f32,
    pub accumulator: Format,
    pub invert_input: Format,
    pub invert: Table,
}
