//! Graphs against real GGML, through the command.

use std::path::Path;

use crate::common::ggml::fresh_cases;
use crate::common::{column, folders};
use serde_json::Value;

/// Holds each output of a case to its limit. `device` replaces the graph's own.
fn check_case(case: &Path, device: Option<&str>) {
    let read = |name| serde_json::from_slice::<Value>(&std::fs::read(case.join(name)).unwrap()).unwrap();
    let mut graph = read("graph.json");
    let limits = read("limits.json");
    graph["device"] = device.map_or(graph["device"].clone(), Value::from);
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("graph.json");
    std::fs::write(&path, graph.to_string()).unwrap();

    let report = bitbeat!("check", path, "--input", case.join("input.gguf"), "--expect", case.join("expected.gguf"); "--json --nmse 5e-4").exits(0).json();
    assert_eq!(column(&report["comparisons"], "name"), graph["outputs"], "{case:?}");
    for comparison in report["comparisons"].as_array().unwrap() {
        let holds = match &limits[comparison["name"].as_str().unwrap()] {
            limit if limit == "bits" => comparison["equal_bits"] == true,
            limit => comparison["nmse"].as_f64().unwrap() <= limit.as_f64().unwrap(),
        };
        assert!(holds, "{comparison} in {case:?}");
    }
}

#[test]
fn stored_random_graphs_equal_ggml() {
    let cases = folders("golden/ggml/graphs");
    assert!(cases.len() >= 79);
    cases.iter().for_each(|case| check_case(case, None));
}

#[test]
#[ignore = "needs GGML, which the test builds with g++; scripts/test runs it"]
fn fresh_random_graphs_equal_ggml() {
    let scratch = tempfile::tempdir().unwrap();
    let count = crate::common::setting("BITBEAT_GRAPHS", "79");
    let cases = fresh_cases(
        "golden/ggml/random_graphs.py",
        scratch.path(),
        &["--count", &count, "--seed", &crate::common::setting("BITBEAT_SEED", "1000")],
    );
    assert_eq!(cases.len().to_string(), count);
    cases.iter().for_each(|case| check_case(case, None));
}

#[test]
#[ignore = "needs GGML, which the test builds with g++; scripts/test runs it"]
fn the_eight_operators_of_mnist_equal_ggml_on_both_devices() {
    let scratch = tempfile::tempdir().unwrap();
    let cases = fresh_cases("golden/ggml/mnist_operators.py", scratch.path(), &[]);
    assert_eq!(cases.len(), 8);
    cases.iter().for_each(|case| ["npu1", "npu2"].into_iter().for_each(|device| check_case(case, Some(device))));
}

#[test]
fn the_readmes_mnist_command_gives_ggmls_predictions() {
    let command = crate::common::readme_command("models/mnist");
    let outcome = crate::common::command(&[]).with(&command).outcome().exits(0).says(&[
        "482 of 500 (96.40%)",
        "0.09644",
        "on the array",
        "PASSED",
    ]);
    assert!(outcome.stdout.lines().any(|line| line.starts_with("predictions") && line.contains("equal in bits")));
}

/// A tile of one dot product fills the cores most evenly, but sends each row anew for each, which is slow to simulate too.
#[test]
fn a_large_scalar_product_gets_tiles_that_share_their_rows() {
    let files = "--input models/mnist/weights.gguf --input models/mnist/digits.gguf --json";
    let report = bitbeat!("plan", "models/mnist/mnist.json"; files).exits(0).json();
    assert_eq!(report["nodes"][0]["designs"][0]["tile"], serde_json::json!([1, 7, 63, 25]));
}

#[test]
fn in_bf16_mnist_keeps_its_predictions_and_floor_rounding_shows() {
    let check = |flags: &str| {
        let files = "--input models/mnist/weights_bf16.gguf --input models/mnist/digits.gguf --expect golden/ggml/mnist_bf16.gguf";
        bitbeat!("check", "models/mnist/mnist_bf16.json"; format!("{files} --json --nmse 1e-7 {flags}"))
    };
    let report = check("").exits(0).json();
    assert_eq!(report["outputs"][2]["value"], 482.0);
    assert!(report["cycles"].as_u64().unwrap() < 2_000_000);
    assert!(crate::common::found(&check("--rounding floor").exits(1).json(), "nmse").contains(&"logits".into()));
}
