//! The activations as mathematical functions.

use crate::hls::float::{self, Formula};
use crate::hls::model::{Array, Quantizer};

pub(super) const SELU_SCALE: f64 = 1.050_700_987_355_480_5;
pub(super) const SELU_ALPHA: f64 = 1.673_263_242_354_377_2;

#[derive(Clone)]
pub(crate) enum Function {
    Linear,
    Relu,
    Relu6,
    Sigmoid,
    Tanh,
    Softplus,
    Softsign,
    Selu,
    /// hls4ml does not know ONNX's default, and takes `built` for `alpha`.
    Elu {
        alpha: f64,
        built: f64,
    },
    LeakyRelu(f64),
    ThresholdedRelu(f64),
    Prelu(Array),
    HardSigmoid {
        slope: f64,
    },
    Quantized(Quantizer),
}

impl Function {
    pub(super) fn elu(alpha: f64) -> Self {
        Self::Elu { alpha, built: alpha }
    }

    /// Whether hls4ml builds it as a mere conversion.
    pub fn is_linear(&self) -> bool {
        matches!(self, Self::Linear | Self::Quantized(Quantizer::Bits { .. }))
    }

    pub(super) fn formula(self) -> Formula {
        float::each(move |index, x| self.apply(index, x))
    }

    fn apply(&self, index: usize, x: f64) -> f64 {
        let unless_positive = |otherwise: f64| if x > 0.0 { x } else { otherwise };
        match *self {
            Self::Linear => x,
            Self::Relu => unless_positive(0.0),
            Self::Relu6 => x.clamp(0.0, 6.0),
            Self::Sigmoid => 1.0 / (1.0 + (-x).exp()),
            Self::Tanh => x.tanh(),
            Self::Softplus => x.max(0.0) + (-x.abs()).exp().ln_1p(),
            Self::Softsign => x / (1.0 + x.abs()),
            Self::Selu => SELU_SCALE * unless_positive(SELU_ALPHA * x.exp_m1()),
            Self::Elu { alpha, .. } => unless_positive(alpha * x.exp_m1()),
            Self::LeakyRelu(slope) => unless_positive(slope * x),
            Self::ThresholdedRelu(threshold) if x > threshold => x,
            Self::ThresholdedRelu(_) => 0.0,
            Self::Prelu(ref slopes) => unless_positive(slopes.at(index) * x),
            Self::HardSigmoid { slope } => (slope * x + 0.5).clamp(0.0, 1.0),
            Self::Quantized(quantizer) => quantizer.of(x as f32).into(),
        }
    }
}
