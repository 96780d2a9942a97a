//! The vector code that `emit` writes, against the simulation. `cosim` compiles it with a stand-in for AMD's API.

use serde_json::{Value, json};

use crate::common::column;
use crate::common::graph::{node, write};
use crate::common::mlir::Bench;

/// Returns the kernels that ran.
fn cosim(nodes: &[Value], tensors: &[(&str, &[u64])], flags: &str) -> String {
    let bench = Bench::new();
    let [graph, input] = write(bench.0.path(), "npu2", nodes, tensors);
    let report = bitbeat!("cosim", graph, "--input", input; format!("--json {flags}")).exits(0).json();
    assert!(report["timing"] == "rtl" && report["cosim"]["equal_bits"] == true);
    let designs = report["nodes"].as_array().unwrap().iter().flat_map(|node| node["designs"].as_array().unwrap());
    designs.map(|design| column(&design["kernels"], "name").to_string()).collect()
}

fn cast(name: &str, source: &str, to: &str) -> Value {
    node(name, "CAST", &[source], json!({"type": to}))
}

fn product(name: &str, a: &str, b: &str) -> Value {
    node(name, "MUL_MAT", &[a, b], Value::Null)
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn products_give_the_bits_of_the_simulation() {
    let tensors: [(&str, &[u64]); 2] = [("w", &[256, 11]), ("x", &[256, 5])];
    let of = |weights: &str| [cast(weights, "w", weights), product(&format!("by {weights}"), weights, "x")];
    let mut nodes = [of("f16"), of("q4_0"), of("q4_K")].concat();
    nodes.extend([
        cast("i8", "x", "i8"),
        cast("i16", "w", "i16"),
        product("of i8", "i8", "i8"),
        product("of i16", "i16", "i8"),
    ]);
    let kernels = cosim(&nodes, &tensors, "--columns 1 --bfp16");
    assert!(["bfp16", "q4_0", "q4_K", "i8", "i16"].iter().all(|name| kernels.contains(&format!("mul_mat_{name}"))));
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn a_layer_of_a_transformer_does_too_with_its_fused_nodes() {
    let nodes = [
        cast("positions", "at", "i32"),
        cast("keys", "k", "f16"),
        node("unit", "RMS_NORM", &["x"], json!({"eps": 1e-5})),
        node("scaled", "MUL", &["unit", "gain"], Value::Null),
        node("turned", "ROPE", &["scaled", "positions"], Value::Null),
        node(
            "heads",
            "FLASH_ATTN_EXT",
            &["turned", "keys", "keys", "mask"],
            json!({"scale": 0.02, "logit_softcap": 9}),
        ),
        node("normal", "NORM", &["heads"], json!({"eps": 1e-5})),
        node("gated", "SWIGLU", &["normal", "normal"], Value::Null),
        node("smooth", "GELU_ERF", &["gated"], Value::Null),
        node("shares", "SOFT_MAX", &["smooth"], Value::Null),
        node("loss", "CROSS_ENTROPY_LOSS", &["shares", "shares"], Value::Null),
    ];
    let tensors: [(&str, &[u64]); 5] =
        [("at", &[2]), ("k", &[20, 19]), ("x", &[20, 3, 2]), ("gain", &[20]), ("mask", &[19, 3])];
    let kernels = cosim(&nodes, &tensors, "--columns 1");
    assert!(
        kernels.contains(r#""rms_norm_f32","mul_f32""#)
            && kernels.contains(r#""norm_f32","swiglu_f32","gelu_erf_f32""#),
        "{kernels}"
    );
}
