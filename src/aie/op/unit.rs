//! The two units of a core, and the steps that kernels over rows take in either.
#![allow(clippy::needless_range_loop, clippy::redundant_closure, reason = "only these forms are sure to be inlined")]

use serde::{Deserialize, Serialize};

use super::{functions, lanes};
use crate::aie::cost::LANES;
use crate::num::simd::dispatch_floats;

/// A stored design that names none runs on the scalar unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Unit {
    /// It emulates f32 in software, to the last bit, and adds in f64 as GGML does.
    #[default]
    Scalar,
    Vector,
}

/// Replaces each value by `function` of it and of the one beside it in `others`, in the host's vector code.
#[inline(always)]
pub(crate) fn zip_lanes(values: &mut [f32], others: &[f32], function: impl Fn(f32, f32) -> f32) {
    let others = &others[..values.len()];
    dispatch_floats!(_simd => {
        for at in 0..values.len() {
            values[at] = function(values[at], others[at]);
        }
    });
}

#[inline(always)]
pub(crate) fn map_lanes(values: &mut [f32], function: impl Fn(f32) -> f32) {
    dispatch_floats!(_simd => {
        for at in 0..values.len() {
            values[at] = function(values[at]);
        }
    });
}

impl Unit {
    /// The type of its values in C++.
    pub fn cpp(self) -> &'static str {
        match self {
            Self::Scalar => "float",
            Self::Vector => "Floats",
        }
    }

    /// `value` in the type of its sums. An operation on f32 gives the same as one on f64 that is then rounded so.
    pub fn round(self, value: f64) -> f64 {
        match self {
            Self::Scalar => value,
            Self::Vector => f64::from(value as f32),
        }
    }

    pub fn scale(self, values: &mut [f32], factor: f32) {
        match self {
            Self::Scalar => values.iter_mut().for_each(|value| *value *= factor),
            Self::Vector => map_lanes(
                values,
                #[inline(always)]
                |value| lanes::times(value, factor),
            ),
        }
    }

    pub fn multiply(self, values: &mut [f32], factors: &[f32]) {
        match self {
            Self::Scalar => values.iter_mut().zip(factors).for_each(|(value, factor)| *value *= factor),
            Self::Vector => zip_lanes(
                values,
                factors,
                #[inline(always)]
                |value, factor| lanes::times(value, factor),
            ),
        }
    }

    pub fn squares(self, values: &[f32]) -> Vec<f32> {
        let mut squares = values.to_vec();
        self.multiply(&mut squares, values);
        squares
    }

    /// Replaces each value by the exponential of how far it is above `largest`.
    pub fn exp(self, values: &mut [f32], largest: f32) {
        match self {
            Self::Scalar => values.iter_mut().for_each(|value| *value = functions::exp(*value - largest)),
            Self::Vector => map_lanes(
                values,
                #[inline(always)]
                |value| lanes::exp(value - largest),
            ),
        }
    }

    /// The same, where a part of a row may be masked out entirely, so that `largest` is minus infinity too.
    pub fn relative_exp(self, values: &[f32], largest: f32) -> Vec<f32> {
        let mut results = values.to_vec();
        self.exp(&mut results, largest);
        zip_lanes(
            &mut results,
            values,
            #[inline(always)]
            |result, value| if value == f32::NEG_INFINITY { 0.0 } else { result },
        );
        results
    }

    /// Vector code keeps a sum in each lane, and adds those up last.
    pub fn sum(self, start: f64, terms: &[f32]) -> f64 {
        if self == Self::Scalar {
            return terms.iter().fold(start, |sum, &term| sum + f64::from(term));
        }
        let mut sums = [0.0f32; LANES];
        let (vectors, rest) = terms.as_chunks::<LANES>();
        for vector in vectors {
            for lane in 0..LANES {
                sums[lane] += vector[lane];
            }
        }
        sums.iter_mut().zip(rest).for_each(|(sum, term)| *sum += term);
        for half in [8, 4, 2, 1] {
            (0..half).for_each(|lane| sums[lane] += sums[lane + half]);
        }
        self.round(start + f64::from(sums[0]))
    }
}
