//! What an operator must say, and the parts that operators are built from. The operators themselves are in `ops`.

pub(super) mod activations;
pub(super) mod alibi;
mod builder;
mod compiled;
mod copy;
mod custom;
pub(super) mod elementwise;
mod fill;
pub(super) mod functions;
mod ggml_node;
mod hsa;
pub(super) mod lanes;
mod moves;
mod operator;
pub(super) mod products;
pub(super) mod rows;
pub(super) mod unit;

use std::rc::Rc;

pub(crate) use builder::NodeBuilder;
pub(crate) use compiled::{CUSTOM, Functions};
pub use custom::Kernel;
pub(crate) use ggml_node::GgmlNode;
pub(crate) use hsa::Hsa;
pub(crate) use moves::Picked;
pub(crate) use operator::{Kind, MAX_SOURCES, Op, Registered, Strides, register, revive_as};
use serde_json::Value;
pub(crate) use unit::Unit;

use super::lower::Compute;

/// The C++ that several operators' kernels include.
pub(crate) const HEADERS: [(&str, &str); 8] = [
    ("activations.h", include_str!("activations.h")),
    ("alibi.h", include_str!("alibi.h")),
    ("elementwise.h", include_str!("elementwise.h")),
    ("lane_functions.h", include_str!("lane_functions.h")),
    ("lanes.h", include_str!("lanes.h")),
    ("products.h", include_str!("products.h")),
    ("rows.h", include_str!("rows.h")),
    ("spans.h", include_str!("spans.h")),
];

/// The kernel with this recipe, if it is one that any operator may use.
pub(super) fn revive_helper(recipe: &Value) -> Option<Rc<dyn Compute>> {
    revive_as::<copy::Copy>(recipe, copy::RECIPE)
        .or_else(|| revive_as::<fill::Fill>(recipe, fill::RECIPE))
        .or_else(|| revive_as::<rows::Total>(recipe, rows::TOTAL_RECIPE))
}
