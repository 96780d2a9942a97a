//! With no flag, a graph gives GGML's results, and `check` holds it to GGML's limits.

use bitbeat::aie::{self, Tensor};
use bitbeat::num::Element;
use half::f16;
use serde_json::{Value, json};

use crate::common::graph::{node, write};
use crate::common::mlir::Bench;
use crate::common::{Outcome, column, found};

/// A command on files of `tests/cases/ggml`.
fn on_case(words: &str) -> Outcome {
    let in_folder = |word: &str| {
        if word.ends_with("json") && word != "--json" || word.ends_with("gguf") {
            format!("tests/cases/ggml/{word}")
        } else {
            word.into()
        }
    };
    crate::common::command(&[]).with(words.split(' ').map(in_folder).collect::<Vec<_>>().join(" ")).outcome()
}

fn halves(values: &[f32]) -> Tensor {
    let bytes = values.iter().flat_map(|&value| f16::from_f32(value).to_le_bytes()).collect();
    Tensor::new("x", Element::F16, &[values.len()], bytes).unwrap()
}

fn outputs(nodes: &str, names: &[&str], x: Tensor) -> Vec<Vec<f64>> {
    let graph = format!(r#"{{"device": "npu2", "nodes": [{nodes}], "outputs": {}}}"#, json!(names));
    aie::run(&graph, &[x], &[]).unwrap().outputs.iter().map(Tensor::values).collect()
}

#[test]
fn elementwise_operators_keep_every_bit_of_f16_and_pay_for_it() {
    let of = |op| outputs(&node("y", op, &["x"], Value::Null).to_string(), &["y"], halves(&[1001.0, 65504.0]));
    assert_eq!((of("NEG"), of("RELU")), (vec![vec![-1001.0, -65504.0]], vec![vec![1001.0, 65504.0]]));

    let run = |flags: &str| on_case(&format!("run inf.json --input inf.gguf --json{flags}")).exits(0).json();
    let exact = run("");
    let as_hsa = run(" --f16 bf16");
    let kernels = column(&exact["nodes"][0]["designs"][0]["kernels"], "name");
    assert_eq!(kernels, json!(["relu_f32", "widen_f16", "narrow_f16"]));
    assert!(exact["cycles"].as_u64() > as_hsa["cycles"].as_u64());
}

#[test]
fn an_infinite_result_fails_under_every_tolerance() {
    on_case("check inf.json --input inf.gguf").exits(0).says(&["65504"]);
    for tolerance in ["", " --min-agreement 0", " --nmse 1e300", " --atol 1e300"] {
        let report = on_case(&format!("check inf.json --input inf.gguf --json --f16 bf16{tolerance}")).exits(1).json();
        assert_eq!(found(&report, "not_finite"), ["y"]);
    }
}

#[test]
fn the_default_limit_is_wider_only_after_a_matrix_product() {
    let product = "check f16mm.json --input f16mm.gguf --expect f16mm.ggml.gguf";
    on_case(product).exits(0);
    on_case(&format!("{product} --nmse 1e-7")).exits(1);

    // Each output is off by the same share from what the other scale gave.
    let bench = Bench::new();
    let graph = |scale: f64| {
        let scaled = |name, source| node(name, "SCALE", &[source], json!({"scale": scale}));
        let nodes = [node("p", "MUL_MAT", &["x", "x"], Value::Null), scaled("after", "p"), scaled("beside", "x")];
        let files = write(bench.0.path(), "npu2", &nodes, &[("x", &[4, 4])]);
        std::fs::write(
            &files[0],
            json!({"device": "npu2", "nodes": nodes, "outputs": ["after", "beside"]}).to_string(),
        )
        .unwrap();
        files
    };
    let [design, input] = graph(1.0);
    let expected = bench.path("y.gguf");
    bitbeat!("run", design, "--input", input, "--output", expected).exits(0);
    for (scale, failing) in [(1.01, vec!["beside"]), (1.03, vec!["after", "beside"])] {
        graph(scale);
        let report = bitbeat!("check", design, "--input", input, "--expect", expected, "--json").exits(1).json();
        assert_eq!(found(&report, "nmse"), failing);
    }
}

#[test]
fn with_nothing_expected_a_graph_is_held_to_its_run_in_f32() {
    let bench = Bench::new();
    let check = |of: &str, flags: &str| {
        let nodes = [node("q", "CAST", &["x"], json!({"type": of})), node("y", "CAST", &["q"], json!({"type": "f32"}))];
        let [graph, input] = write(bench.0.path(), "npu2", &nodes, &[("x", &[64, 2])]);
        bitbeat!("check", graph, "--input", input; flags)
    };
    check("q8_0", "").exits(0);
    check("q4_0", "").exits(1).says(&["above the limit of 1e-3", "block quantisation"]);
    check("q4_0", "--max-latency 999999").exits(0).says(&["the values were not checked"]);
}

#[test]
fn an_output_that_the_expected_file_lacks_must_be_left_out_by_name() {
    let check = "check two_outputs.json --input t.gguf --expect e.gguf";
    on_case(check).refuses(&["lacks the output `z`", "--compare"]);
    let report = on_case(&format!("{check} --compare y --json")).exits(0).json();
    assert_eq!(column(&report["comparisons"], "name"), json!(["y"]));
    on_case(&format!("{check} --compare z")).refuses(&["lacks the output `z`"]);
}

#[test]
fn clamp_works_in_place_unless_the_node_says_otherwise() {
    let clamp = |more: &str| {
        let clamp = format!(r#"{{"name": "c", "op": "CLAMP", "src": ["x"], "min": 0, "max": 1{more}}}"#);
        outputs(&clamp, &["c", "x"], halves(&[-2.0, 0.5, 3.0, 1.0]))
    };
    let clamped = vec![0.0, 0.5, 1.0, 1.0];
    let source = vec![-2.0, 0.5, 3.0, 1.0];
    assert_eq!(clamp(""), [clamped.clone(), clamped.clone()]);
    assert_eq!(clamp(r#", "inplace": false"#), [clamped.clone(), source.clone()]);
    assert_eq!(clamp(r#", "type": "f32""#), [clamped, source]);
    assert_eq!(on_case("run clamp.json --input t.gguf").exits(0).stderr, "");
}

#[test]
fn clamp_takes_an_infinite_bound_however_it_is_written() {
    for infinity in ["Infinity", "1e999", "1e39", r#""inf""#, r#""+Infinity""#] {
        // The name holds what would be an infinity outside a string.
        let name = r#"Infinity \" inf"#;
        let clamp = format!(r#"{{"name": "{name}", "op": "CLAMP", "src": ["x"], "min": 0, "max": {infinity}}}"#);
        let clamped = outputs(&clamp, &["Infinity \" inf"], halves(&[-1.0, 2.0, f32::INFINITY, 0.0]));
        assert_eq!(clamped, [[0.0, 2.0, f64::INFINITY, 0.0]], "{infinity}");
    }
    let below = r#"{"name": "y", "op": "CLAMP", "src": ["x"], "min": -Infinity, "max": 1}"#;
    assert_eq!(outputs(below, &["y"], halves(&[-9.0, 2.0])), [[-9.0, 1.0]]);
}

#[test]
fn strides_on_which_ggml_aborts_get_a_remark() {
    for graph in ["scale", "tmm"] {
        let outcome =
            on_case(&format!("run {graph}.json --input in.gguf --json")).exits(0).says(&["GGML aborts", "CONT"]);
        assert_eq!(found(&outcome.json(), "needs_cont"), ["y"]);
    }
    assert!(found(&on_case("run clamp.json --input t.gguf --json").json(), "needs_cont").is_empty());
}

#[test]
fn a_known_kernel_with_other_arguments_is_named_as_such_and_has_no_cycles() {
    let outcome = bitbeat!("run", "tests/designs/opaque_add.mlir", "--json").exits(0);
    assert!(outcome.says(&["differs only in its arguments", "no length"]).json()["cycles"].is_null());
}
