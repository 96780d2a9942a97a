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
pub(crate) fn registered<'a>() -> Vec<&'a dyn Op> {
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

#[test]
fn a_stored_kernel_that_names_no_unit_keeps_its_scalar_code() {
    use serde_json::json;

    let stored = [
        (json!({"cross_entropy": null}), "cross_entropy<float>("),
        (json!({"elementwise": {"op": "GELU", "parameters": [], "arithmetic": "f32"}}), "elementwise<float>("),
        (json!({"mul_mat": {"arithmetic": "bf16"}}), "mul_mat(tile, Type::bf16)"),
        (json!({"mul_mat": {"arithmetic": "q4_0", "by_groups": true}}), "mul_mat_by_groups("),
        (json!({"norm": {"part": "All", "measure": "Variance", "eps": 0.1, "row_len": 40}}), "norm<float>("),
        (json!({"rms_norm": {"part": "All", "eps": 0.1, "row_len": 40, "arithmetic": "f32"}}), "rms_norm<float>("),
        (json!({"soft_max": {"part": "All", "scale": 1, "has_mask": false, "arithmetic": "f32"}}), "soft_max<float>("),
    ];
    for (recipe, statement) in stored {
        let kernel = revive(recipe).unwrap();
        assert!(!kernel.is_vector() && kernel.cpp().unwrap().statement.starts_with(statement), "{statement}");
    }
}
