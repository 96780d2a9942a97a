//! The comparisons that hls4ml makes of a batch normalisation and the binary or ternary activation after it.

use std::sync::Arc;

use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::configuration::Heeds;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Builder, Constants, Quirk, Step};
use crate::hls::layer::{LayerContext, Operation, ResultType};
use crate::hls::model::{Array, Converting, ModelLayer, Types};
use crate::hls::read::project::{Fingerprints, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;

register!(
    FirmwareFunction::new("normalize_binary_tanh", Signature::ArraysAndNoResultType(1), |call| read(
        call,
        Threshold::Binary(0)
    ))
    .streaming(),
    FirmwareFunction::new("normalize_ternary_tanh", Signature::ArraysAndNoResultType(2), |call| read(
        call,
        Threshold::Ternary { high: 0, low: 1 }
    ))
    .streaming(),
    Fingerprints(include_str!("fingerprints.txt")),
);

const CLASS: &str = "BatchNormalizationQuantizedTanh";

/// Element `i` uses entry `i` of each list, and a shorter list repeats.
/// The lists are `Array`s while a model is converted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Threshold<List = Constants> {
    /// 1 from the threshold up, else 0.
    Binary(List),
    /// 1 above `high`, -1 from `low` down, else 0.
    Ternary { high: List, low: List },
}

impl<List> Threshold<List> {
    fn try_map<T>(&self, convert: impl Fn(&List) -> Result<T>) -> Result<Threshold<T>> {
        Ok(match self {
            Self::Binary(threshold) => Threshold::Binary(convert(threshold)?),
            Self::Ternary { high, low } => Threshold::Ternary { high: convert(high)?, low: convert(low)? },
        })
    }

    /// `entry` gives the value that a list has for an element.
    fn formula(self, entry: fn(&List, usize) -> f64) -> Formula
    where
        List: Send + Sync + 'static,
    {
        float::each(move |index, x| match &self {
            Self::Binary(threshold) => f64::from(x >= entry(threshold, index)),
            Self::Ternary { high, .. } if x > entry(high, index) => 1.0,
            Self::Ternary { low, .. } => -f64::from(x <= entry(low, index)),
        })
    }
}

/// `arguments` says which array of the call each list is.
fn read(call: &LayerCall, arguments: Threshold<usize>) -> Result<Vec<Part>> {
    call.require_lens("n_in", "n_in")?;
    let channels = call.channels()?;
    call.only_part(arguments.try_map(|&array| call.constants(array, call.input().format, channels))?)
}

impl Operation for Threshold {
    fn kind(&self) -> &'static str {
        match self {
            Self::Binary(_) => "normalize_binary_tanh",
            Self::Ternary { .. } => "normalize_ternary_tanh",
        }
    }

    fn class(&self) -> &'static str {
        CLASS
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        Some(inputs[0].to_vec())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let b = Builder::default();
        let x = b.input(0, context.input());
        let level = match self {
            Self::Binary(threshold) if context.dialect.has(Quirk::ThresholdStrict) => {
                x.if_above(b.constants(threshold), b.int(1), b.int(0))
            }
            Self::Binary(threshold) => x.if_at_least(b.constants(threshold), b.int(1), b.int(0)),
            Self::Ternary { high, low } => {
                x.if_above(b.constants(high), b.int(1), x.if_above(b.constants(low), b.int(0), b.int(-1)))
            }
        };
        Ok(vec![Step::Datapath(b.finish(&[level.to(context.result())], context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        Ok(self.clone().formula(Constants::held))
    }

    fn may_be_renumbered(&self) -> bool {
        true
    }

    fn result_type(&self) -> ResultType {
        ResultType::Exact
    }
}

impl ModelLayer for Threshold<Array> {
    fn class(&self) -> &'static str {
        CLASS
    }

    fn float(&self) -> Result<Formula> {
        Ok(self.clone().formula(Array::at))
    }

    fn lower(&self, _: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(self.try_map(|array| array.to_constants(converting.input().format()?))?))
    }

    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
