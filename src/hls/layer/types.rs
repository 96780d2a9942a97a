//! The types at which a layer converts values, and so can lose something.

use super::precision::parse_type;
use crate::error::Result;
use crate::hls::kernel::{Constants, Product, Weights};
use crate::num::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Role {
    Input,
    Weight,
    Bias,
    Accumulator,
    /// The index and the entries. For a softmax, also the sum between its two tables.
    Table,
    Result,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Input => "input",
            Self::Weight => "weight",
            Self::Bias => "bias",
            Self::Accumulator => "accumulator",
            Self::Table => "table",
            Self::Result => "result",
        }
    }
}

/// Where the type of a layer's output comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ResultType {
    /// The layer converts its values to a type of its own.
    Own,
    /// The layer only moves values, and its type follows that of its input.
    OfInput,
    /// The type holds exactly the few values that the layer can give.
    Exact,
}

/// A type within a layer.
#[derive(Clone, Copy)]
pub(crate) struct InnerType<'a> {
    pub role: Role,
    /// What a configuration calls it. A table has several keys, and so none here.
    pub key: &'static str,
    /// For a table, this is the type of its entries.
    pub format: Format,
    /// The weights or the biases that have it.
    pub constants: Option<&'a Constants>,
}

impl<'a> InnerType<'a> {
    pub fn accumulator(format: Format) -> Self {
        Self { role: Role::Accumulator, key: "Precision.accum", format, constants: None }
    }

    pub fn table(format: Format) -> Self {
        Self { role: Role::Table, key: "", format, constants: None }
    }

    pub fn of_constants(role: Role, key: &'static str, constants: &'a Constants) -> Self {
        Self { role, key, format: constants.format, constants: Some(constants) }
    }

    /// Those of some weights, which have the key `key`, and of their biases. Weights that are signs or powers of two
    /// have no type to choose.
    pub fn of_weights(key: &'static str, weights: &'a Weights, bias: &'a Constants) -> Vec<Self> {
        let weights =
            (weights.product == Product::Mult).then(|| Self::of_constants(Role::Weight, key, &weights.values));
        weights.into_iter().chain([Self::of_constants(Role::Bias, "Precision.bias", bias)]).collect()
    }
}

/// `Operation::set` for a layer whose only inner type is its accumulator.
pub(crate) fn set_accumulator(accumulator: &mut Format, key: &str, value: &str) -> Result<bool> {
    if key != "Precision.accum" {
        return Ok(false);
    }
    *accumulator = parse_type(value)?;
    Ok(true)
}
