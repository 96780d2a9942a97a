//! `bitbeat ggml`, with llama.cpp and GGML's own tests as its programs.

use std::path::Path;

use serde_json::Value;

use crate::common::ggml::provided;
use crate::common::{Outcome, column, command, python};

fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// SmolLM2 goes on with a sentence. golden/llama/complete.cpp explains the `settings`.
fn complete(flags: &str, settings: &str) -> Outcome {
    let mut call = command(&[]).with(format!("ggml {flags} --"));
    call.0.arg(provided("bin").join("complete")).arg(provided("smollm2-q8_0")).arg("The capital of France is");
    call.with(settings).outcome().exits(0)
}

#[test]
#[cfg(unix)]
fn a_program_that_sends_no_graph_fails_and_keeps_its_output() {
    let scratch = tempfile::tempdir().unwrap();
    let report = scratch.path().join("report.json");
    let with_library = |library: &str, words: &str| {
        let mut call = command(&[]).with(format!("ggml {words}"));
        call.0.env("BITBEAT_GGML_BACKEND", library);
        call.outcome()
    };
    let outcome = with_library("Cargo.toml", &format!("--report {} -- echo hello", report.display())).exits(3);
    assert_eq!(outcome.says(&["no graph reached BITBEAT0", "did not load the backend"]).stdout, "hello\n");
    assert_eq!(read_json(&report)["ok"], false);
    with_library("Cargo.toml", "-- no-such-program").exits(3).says(&["cannot run no-such-program"]);
    with_library("no-such-library", "-- echo").exits(3).says(&["no-such-library is missing"]);
    with_library("Cargo.toml", "--capture docs -- echo").refuses(&["empty or new"]);
    with_library("Cargo.toml", &format!("--html {0} -- echo --model={0}", report.display()))
        .refuses(&["already reads"]);
}

#[test]
#[ignore = "needs GGML and g++; scripts/test installs them"]
fn a_slice_of_ggmls_own_tests_passes() {
    let operators = "RMS_NORM,NORM,L2_NORM,GROUP_NORM,SET_ROWS,SWIGLU,GEGLU,ADD_ID,CONCAT,PAD,POOL_2D,EXPM1,TOP_K";
    let mut call = command(&[]).with("ggml --");
    call.0.arg(provided("test-backend-ops"));
    // It also ends well if no case ran, so only the count tells.
    call.with(format!("-b BITBEAT0 -o {operators}"))
        .outcome()
        .exits(0)
        .says(&["  550/550 tests passed", "left to the CPU"]);
}

#[test]
#[ignore = "needs llama.cpp, a model from Hugging Face and Chromium; scripts/test installs them"]
fn a_whole_model_runs_on_the_array_and_has_a_page() {
    let scratch = tempfile::tempdir().unwrap();
    let [report, page] = ["report.json", "program.html"].map(|name| scratch.path().join(name));
    let outcome = complete(&format!("--report {} --html {}", report.display(), page.display()), "2 99 off");
    assert_eq!(outcome.stdout.trim(), "The capital of France is Paris.");
    let report = read_json(&report);
    assert_eq!([&report["graphs"], &report["prefill"]["tokens"], &report["decoding"]["tokens"]], [2, 5, 1]);
    assert!(report["ok"] == true && report["declined"].as_array().unwrap().is_empty());
    let of_operators = column(&report["operators"], "cycles");
    assert_eq!(report["cycles"], of_operators.as_array().unwrap().iter().flat_map(Value::as_u64).sum::<u64>());
    python("tests/browser.py", &["".as_ref(), page.as_ref()]);
}

#[test]
#[ignore = "needs llama.cpp and a model from Hugging Face; scripts/test installs them"]
fn a_captured_layer_gives_the_programs_bits_and_cycles_in_the_other_engine() {
    let scratch = tempfile::tempdir().unwrap();
    let [report, capture] = ["report.json", "capture"].map(|name| scratch.path().join(name));
    let flags = format!("--report {} --capture {}", report.display(), capture.display());
    complete(&flags, "1 2 on token_embd");
    let [graph, input, results] =
        ["graph.json", "tensors.gguf", "results.gguf"].map(|name| capture.join("graph-1").join(name));
    let checked = bitbeat!("check", graph, "--input", input, "--expect", results; "--engine cycle --nmse 0 --json")
        .exits(0)
        .json();
    assert!(column(&checked["nodes"], "op").as_array().unwrap().contains(&"FLASH_ATTN_EXT".into()));
    assert_eq!(checked["cycles"], read_json(&report)["cycles"]);
}
