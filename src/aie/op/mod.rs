//! What an operator must say, and the parts that operators are built from. The operators themselves are in `ops`.

mod builder;
mod copy;
mod custom;
pub(super) mod elementwise;
pub(super) mod functions;
mod hsa;
mod operator;
pub(super) mod rows;

use std::rc::Rc;

pub(crate) use builder::NodeBuilder;
pub use custom::Kernel;
pub(crate) use hsa::Hsa;
pub(crate) use operator::{Kind, Op, Registered, Strides, register, revive_as};
use serde_json::Value;

use super::lower::Compute;

/// The C++ that several operators' kernels include.
pub(crate) const HEADERS: [(&str, &str); 2] =
    [("elementwise.h", include_str!("elementwise.h")), ("rows.h", include_str!("rows.h"))];

/// The kernel with this recipe, if it is one that any operator may use.
pub(super) fn revive_helper(recipe: &Value) -> Option<Rc<dyn Compute>> {
    revive_as::<copy::Copy>(recipe, copy::RECIPE).or_else(|| revive_as::<rows::Total>(recipe, rows::TOTAL_RECIPE))
}
