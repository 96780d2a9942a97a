//! GGML's operators. Each folder registers its own, so a new one needs only its line here.

mod argmax;
mod argsort;
mod arranging;
mod binary;
mod clamp;
mod copy;
mod count_equal;
mod cross_entropy_loss;
mod diag_mask_inf;
mod flash_attn_ext;
mod glu;
mod indexed_rows;
mod leaky_relu;
mod mul_mat;
mod norm;
mod rms_norm;
mod rope;
mod scale;
mod soft_max;
mod sums;
mod unary;
mod views;
mod windows;
mod xielu;

use std::rc::Rc;

use serde_json::Value;

use super::lower::Compute;
use super::op::{self, Kernel, Op, Registered};
use crate::error::{Error, Result, suggestion};

/// All operators, sorted by name.
fn registered<'a>() -> Vec<&'a dyn Op> {
    let folders = inventory::iter::<Registered>();
    let mut all: Vec<_> = folders.flat_map(|folder| folder.0).map(|&op| op as &dyn Op).collect();
    all.sort_by_key(|op| op.name());
    all
}

/// A user's kernel comes first, so that an operator added later cannot take its name away.
pub(crate) fn find<'a>(name: &str, kernels: &'a [Kernel]) -> Result<&'a dyn Op> {
    let all: Vec<_> = kernels.iter().map(Kernel::as_op).chain(registered()).collect();
    let exact = all.iter().find(|op| op.name() == name);
    let found = exact.or_else(|| all.iter().find(|op| op.name().eq_ignore_ascii_case(name)));
    found.copied().ok_or_else(|| {
        let advice = suggestion(name, all.iter().map(|op| op.name()));
        Error::new(format_args!("the operator `{name}` is not supported{advice}"))
    })
}

/// The kernel that has this `Compute::recipe`.
pub(crate) fn revive(recipe: Value) -> Option<Rc<dyn Compute>> {
    op::revive_helper(&recipe).or_else(|| registered().into_iter().find_map(|op| op.revive(&recipe)))
}

#[test]
fn no_two_operators_have_one_name() {
    let all = registered();
    assert!(all.len() > 40 && all.array_windows().all(|[one, next]| one.name() != next.name()));
}
