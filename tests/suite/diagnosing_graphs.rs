//! Where a graph's error against a run in f32 grows, and why.

use crate::common::graph::{node, write};
use crate::common::mlir::Bench;
use crate::common::{column, found};
use serde_json::{Value, json};

#[test]
fn the_node_where_the_error_first_grows_is_named_with_its_cause() {
    let bench = Bench::new();
    let check = |nodes: &[Value], flags: &str| {
        let [graph, input] = write(bench.0.path(), "npu2", nodes, &[("x", &[64, 8]), ("w", &[64, 4])]);
        bitbeat!("check", graph, "--input", input; format!("--json {flags}"))
    };
    let cast = |name, source, of: &str| node(name, "CAST", &[source], json!({"type": of}));
    let first = |report: Value| json!([report["findings"][0]["code"], report["findings"][0]["where"]]);
    let relu = node("r", "RELU", &["x"], Value::Null);
    let square = node("y", "SQR", &["h"], Value::Null);

    let halves =
        check(&[relu.clone(), cast("h", "r", "f16"), square.clone()], "--nmse 1e-6 --f16 bf16").exits(1).json();
    assert_eq!((first(halves.clone()), &halves["nodes"][0]["nmse"]), (json!(["f16", "y"]), &json!(0.0)));
    let brains = [relu.clone(), cast("h", "r", "bf16"), square];
    assert_eq!(first(check(&brains, "").exits(0).json()), json!(["narrow_float", "h"]));
    let floor = check(&brains, "--rounding floor --nmse 2e-5").exits(1).says(&["Tried: --rounding even"]).json();
    assert_eq!(first(floor), json!(["rounding", "h"]));
    assert_eq!(column(&check(&brains, "--nmse 2e-5").exits(0).json()["findings"], "code"), json!([]));

    let view = node("v", "VIEW", &["q"], json!({"ne": [32, 4], "nb": [18, 36], "offset": 18}));
    let part = node("p", "VIEW", &["x"], json!({"ne": [32, 8], "nb": [4, 256]}));
    let blocks =
        check(&[cast("q", "w", "q4_0"), view, part, node("y", "MUL_MAT", &["v", "p"], Value::Null)], "--nmse 1e-4")
            .exits(1)
            .json();
    assert!(
        first(blocks.clone()) == json!(["quantisation", "q"]) && blocks["nodes"][3]["nmse"].as_f64() < Some(0.05),
        "{blocks:#}"
    );

    let scaled = node("s", "SCALE", &["h"], json!({"scale": 40.0, "type": "f32"}));
    let sine =
        check(&[cast("h", "x", "bf16"), scaled, node("y", "SIN", &["s"], Value::Null)], "--nmse 1e-3").exits(1).json();
    assert_eq!(found(&sine, "magnified"), ["y"]);
    check(&[relu], "").refuses(&["give --expect"]);
}
