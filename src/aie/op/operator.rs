//! The trait that every operator implements, and its registration.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::builder::NodeBuilder;
use super::ggml_node::GgmlNode;
use crate::aie::lower::Compute;
use crate::aie::view::View;
use crate::error::Result;

/// GGML's `GGML_MAX_SRC`.
pub(crate) const MAX_SOURCES: usize = 10;

pub(crate) trait Op {
    /// GGML's name for it, which a graph file gives as `op`.
    fn name(&self) -> &str;

    /// How many sources a node may have.
    fn sources(&self) -> RangeInclusive<usize> {
        1..=1
    }

    fn kind(&self) -> Kind {
        Kind::Plain
    }

    /// What GGML asserts of its first sources. The array takes any strides.
    fn ggml_needs(&self) -> &'static [Strides] {
        &[]
    }

    /// Takes a node's parameters, checks its shapes, adds its passes, and returns its result.
    fn build(&self, node: &mut NodeBuilder) -> Result<View>;

    /// Takes the parameters of a node that GGML has built.
    fn read_ggml(&self, _: &mut GgmlNode) {}

    /// The kernel with this `Compute::recipe`, if it is one of this operator's own.
    fn revive(&self, _recipe: &Value) -> Option<Rc<dyn Compute>> {
        None
    }
}

/// What checks and reports must know of an operator's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Plain,
    /// A view whose offset and strides are parameters, in bytes.
    ViewInBytes,
    /// A matrix product. GGML allows it a larger error, so its f16 always passes through bf16.
    Product,
    /// A score for each class, along the rows.
    Scores,
    /// The index of the top class.
    Class,
    /// A count of elements of the first source.
    Count,
}

/// A layout without which an operator of GGML 0.12 aborts on the CPU.
#[derive(Clone, Copy)]
pub(crate) enum Strides {
    /// The elements of a row lie side by side.
    DenseRows,
    /// The rows are also evenly spaced, through all planes.
    EvenRows,
    Contiguous,
}

impl Strides {
    pub fn are_those_of(self, view: &View) -> bool {
        let has_dense_rows = view.units(0) == 1 || view.nb[0] == view.element.unit_bytes();
        let follows_on = |plane: usize| {
            view.ne[plane] == 1 || view.nb[plane] == view.nb[plane - 1].saturating_mul(view.ne[plane - 1])
        };
        match self {
            Self::DenseRows => has_dense_rows,
            Self::EvenRows => has_dense_rows && follows_on(2) && follows_on(3),
            Self::Contiguous => view.is_contiguous(),
        }
    }
}

/// The operators of one folder.
pub(crate) struct Registered(pub &'static [&'static (dyn Op + Sync)]);

inventory::collect!(Registered);

/// Makes operators known by their names. A folder calls this once.
macro_rules! register {
    ($($op:expr),+ $(,)?) => {
        inventory::submit!($crate::aie::op::Registered(&[$(&$op),+]));
    };
}
pub(crate) use register;

/// The kernel that a recipe of the form `{tag: kernel}` holds.
pub(crate) fn revive_as<K: Compute + DeserializeOwned + 'static>(recipe: &Value, tag: &str) -> Option<Rc<dyn Compute>> {
    let kernel = K::deserialize(recipe.get(tag)?).ok()?;
    Some(Rc::new(kernel))
}
