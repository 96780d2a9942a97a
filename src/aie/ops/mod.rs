//! GGML's operators. Each file ends with the list of those that it adds, and `find` names the files.

mod argmax;
mod arithmetic;
mod builder;
mod copy;
mod count_equal;
mod cross_entropy;
mod custom;
mod elementwise;
mod functions;
mod mul_mat;
mod rows;
mod soft_max;
mod unary;
mod views;

use std::ops::RangeInclusive;
use std::rc::Rc;

pub(crate) use builder::{NodeBuilder, real};
use copy::copy;
pub use custom::Kernel;

use super::lower::Compute;
use super::view::View;
use crate::error::{Error, Result, suggestion};

/// Checks a node, adds its passes, and returns its result.
type Build<'a> = dyn Fn(&mut NodeBuilder) -> Result<View> + 'a;

pub(crate) struct Operator<'a> {
    pub name: &'a str,
    pub sources: RangeInclusive<usize>,
    pub build: Box<Build<'a>>,
    /// What GGML asserts of its first sources. The array takes any strides.
    pub ggml_needs: &'static [Strides],
    /// Whether its f16 passes through bf16 in every mode, which GGML's limit for it allows.
    pub always_converts_f16: bool,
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

impl<'a> Operator<'a> {
    fn new(name: &'a str, sources: usize, build: impl Fn(&mut NodeBuilder) -> Result<View> + 'a) -> Self {
        Self { name, sources: sources..=sources, build: Box::new(build), ggml_needs: &[], always_converts_f16: false }
    }

    fn needing(self, ggml_needs: &'static [Strides]) -> Self {
        Self { ggml_needs, ..self }
    }
}

/// A user's kernel comes first, so that an operator added later cannot take its name away.
pub(crate) fn find<'a>(name: &str, kernels: &'a [Kernel]) -> Result<Operator<'a>> {
    let files = [
        views::operators(),
        copy::operators(),
        arithmetic::operators(),
        unary::operators(),
        mul_mat::operators(),
        soft_max::operators(),
        argmax::operators(),
        count_equal::operators(),
        cross_entropy::operators(),
    ];
    let mut all: Vec<_> = kernels.iter().map(Kernel::operator).chain(files.into_iter().flatten()).collect();
    let named = |is_it: fn(&str, &str) -> bool| all.iter().position(|operator| is_it(operator.name, name));
    match named(|own, name| own == name).or_else(|| named(str::eq_ignore_ascii_case)) {
        Some(found) => Ok(all.swap_remove(found)),
        None => Err(Error::new(format_args!(
            "the operator `{name}` is not supported{}",
            suggestion(name, all.iter().map(|operator| operator.name))
        ))),
    }
}

/// Whether the operator is a function of one value, with no parameters.
pub(crate) fn is_unary(op: &str) -> bool {
    unary::function(op).is_some()
}

/// The kernel that has this `Compute::recipe`.
pub(crate) fn revive(recipe: serde_json::Value) -> Option<Rc<dyn Compute>> {
    #[derive(serde::Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum Recipe {
        Argmax(argmax::Argmax),
        Copy(copy::Copy),
        CountEqual(count_equal::CountEqual),
        CrossEntropy(cross_entropy::CrossEntropy),
        Elementwise(elementwise::Recipe),
        MulMat(mul_mat::MulMat),
        SoftMax(soft_max::SoftMax),
        Total(rows::Total),
    }
    Some(match serde_json::from_value(recipe).ok()? {
        Recipe::Argmax(kernel) => Rc::new(kernel),
        Recipe::Copy(kernel) => Rc::new(kernel),
        Recipe::CountEqual(kernel) => Rc::new(kernel),
        Recipe::CrossEntropy(kernel) => Rc::new(kernel),
        Recipe::Elementwise(recipe) => Rc::new(recipe.revive()?),
        Recipe::MulMat(kernel) => Rc::new(kernel),
        Recipe::SoftMax(kernel) => Rc::new(kernel),
        Recipe::Total(kernel) => Rc::new(kernel),
    })
}
