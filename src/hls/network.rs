//! What a network computes, whatever it was read from and however it is built.
//!
//! A Dense layer and its activation are always two layers here. Folding is the planner's work.

use crate::error::Place;
use crate::num::Format;

#[derive(Clone, Debug)]
pub(crate) struct Network {
    pub name: String,
    pub io: IoType,
    pub input: Signal,
    /// Each layer reads the one before it. There is at least one.
    pub layers: Vec<Layer>,
}

impl Network {
    pub fn input_of(&self, layer: usize) -> &Signal {
        layer.checked_sub(1).map_or(&self.input, |before| &self.layers[before].output)
    }

    /// The next layer, if it is an activation that a fused kernel can compute.
    pub fn foldable_after(&self, layer: usize) -> Option<&Layer> {
        let next = self.layers.get(layer + 1)?;
        matches!(&next.operation, Operation::Activation(activation) if activation.folds()).then_some(next)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IoType {
    Parallel,
    Stream,
}

impl IoType {
    pub fn name(self) -> &'static str {
        match self {
            Self::Parallel => "io_parallel",
            Self::Stream => "io_stream",
        }
    }
}

/// The values of one sample between two layers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Signal {
    pub name: String,
    pub format: Format,
    pub len: usize,
    /// The depth in its `STREAM` pragma.
    pub depth: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub name: String,
    pub operation: Operation,
    pub output: Signal,
    /// Where it was declared.
    pub place: Place,
}

#[derive(Clone, Debug)]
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
    Softmax(Softmax),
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
            Self::Softmax(_) => "softmax",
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
            Self::Softmax(_) => "Softmax",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Dense {
    /// The weight from input `i` to output `j` is at `j * n_in + i`, under every strategy.
    pub weights: Weights,
    pub bias: Constants,
    pub accumulator: Format,
    /// The weights that the Latency strategy needs no multiplier for.
    pub zeros: usize,
}

/// Raw values of one type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Constants {
    pub format: Format,
    pub raw: Vec<i128>,
}

/// Weights, and the way in which they multiply a value.
#[derive(Clone, Debug)]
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

#[derive(Clone, Debug)]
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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Table {
    pub format: Format,
    pub size: usize,
}

/// `slope * x + shift`.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub slope: Constants,
    pub shift: Constants,
}

#[derive(Clone, Debug)]
pub(crate) enum Softmax {
    /// Takes the exponential of each distance from the maximum, which has the given type.
    Stable(Normaliser, Format),
    Latency(Normaliser),
    Legacy {
        exp: Table,
        invert: Table,
    },
    Argmax,
}

/// The tables and types that turn exponentials into shares of their sum.
#[derive(Clone, Debug)]
pub(crate) struct Normaliser {
    pub exp: Table,
    pub exp_scale: f32,
    pub accumulator: Format,
    pub invert_input: Format,
    pub invert: Table,
}
