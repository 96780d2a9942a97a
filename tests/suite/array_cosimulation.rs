//! The array's data movement in Verilator, against the simulation.

use std::path::Path;

use crate::common::ggml::fresh_cases;
use crate::common::graph::{node, write};
use crate::common::mlir::{ARITHMETIC_INPUT, Bench, arithmetic, example};
use crate::common::{Outcome, folders, found, setting};
use serde_json::{Value, json};

#[track_caller]
fn assert_equal(outcome: Outcome, name: &Path) {
    let report = outcome.exits(0).json();
    let cosim = &report["cosim"];
    assert_eq!(
        (&report["timing"], &cosim["cycles"], &cosim["equal_bits"]),
        (&json!("rtl"), &report["cycles"], &json!(true))
    );
    assert!(cosim["events"].as_u64().unwrap() > 0 && cosim["bytes"].as_u64().unwrap() > 0);
    println!(
        "{}: {} designs, {} events and {} cycles equal",
        name.display(),
        cosim["designs"],
        cosim["events"],
        cosim["cycles"]
    );
}

fn assert_case_is_equal(case: &Path) {
    assert_equal(bitbeat!("cosim", case.join("graph.json"), "--input", case.join("input.gguf"); "--json"), case);
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn the_examples_and_every_operation_are_equal_in_bytes_and_cycles() {
    let examples = folders("models/aie").into_iter().filter(|path| path.extension().is_some_and(|it| it == "mlir"));
    examples.for_each(|design| assert_equal(bitbeat!("cosim", design; "--json"), &design));
    assert_equal(bitbeat!("cosim", "tests/designs/features.mlir"; "--set k=3 --json"), "features".as_ref());
    let bench = Bench::new();
    assert_equal(
        bench.call("cosim", &bench.design(&arithmetic().0), &[&ARITHMETIC_INPUT], "--json"),
        "arithmetic".as_ref(),
    );
    assert_equal(
        bitbeat!("cosim", example("faults/floor_rounding"); "--rounding ties-away --json"),
        "rounding".as_ref(),
    );
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn the_operators_of_mnist_cut_down_are_equal_in_bytes_and_cycles() {
    let bench = Bench::new();
    let none = || Value::Null;
    let nodes = [
        node("h", "MUL_MAT", &["w", "images"], json!({"type": "bf16"})),
        node("b", "ADD", &["h", "bias"], json!({"inplace": true})),
        node("r", "RELU", &["b"], json!({"type": "f32"})),
        node("top", "ARGMAX", &["r"], none()),
        node("right", "COUNT_EQUAL", &["top", "top"], none()),
        node("shares", "SOFT_MAX", &["r"], none()),
        node("loss", "CROSS_ENTROPY_LOSS", &["r", "shares"], none()),
        node("norm", "RMS_NORM", &["r"], json!({"eps": 1e-5})),
    ];
    write(bench.0.path(), "npu2", &nodes, &[("w", &[9, 5]), ("images", &[9, 3]), ("bias", &[5])]);
    assert_case_is_equal(bench.0.path());
}

#[test]
#[ignore = "needs Verilator, and takes minutes; scripts/compare-array runs it"]
fn random_graphs_are_equal_in_bytes_and_cycles() {
    let [first, count] = [("BITBEAT_FIRST", "0"), ("BITBEAT_GRAPHS_IN_RTL", "2")]
        .map(|(name, default)| setting(name, default).parse().unwrap());
    let has_a_design = |case: &&std::path::PathBuf| {
        bitbeat!("plan", case.join("graph.json"), "--input", case.join("input.gguf"); "--json").json()["cycles"] != 0
    };
    assert_eq!(
        folders("golden/ggml/graphs")
            .iter()
            .filter(has_a_design)
            .skip(first)
            .take(count)
            .map(|case| assert_case_is_equal(case))
            .count(),
        count
    );
}

#[test]
#[ignore = "needs GGML and Verilator, and takes minutes; scripts/compare-array runs it"]
fn whole_mnist_operators_are_equal_in_bytes_and_cycles() {
    let scratch = tempfile::tempdir().unwrap();
    let cases = fresh_cases("golden/ggml/mnist_operators.py", scratch.path(), &[]);
    assert_eq!(cases.iter().map(|case| assert_case_is_equal(case)).count(), 8);
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn stored_verilog_needs_only_the_headers_that_its_kernel_includes() {
    let bench = Bench::new();
    let [graph, input] = write(bench.0.path(), "npu2", &[node("y", "NEG", &["x"], Value::Null)], &[("x", &[8])]);
    let out = bench.path("rtl");
    bitbeat!("emit", graph, "--input", input, "--out", out; "--to rtl").exits(0);
    std::fs::remove_file(out.join("node0-y/alibi.h")).unwrap();
    assert_equal(bitbeat!("cosim", graph, "--input", input, "--rtl", out; "--json"), &out);
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn seeded_faults_in_a_stride_a_lock_and_a_kernel_are_caught() {
    let bench = Bench::new();
    let with_fault = |design: &str, file: &str, old: &str, new: &str| {
        let out = tempfile::tempdir().unwrap();
        bitbeat!("emit"; format!("{design} --to rtl --out {}", out.path().display())).exits(0);
        let text = std::fs::read_to_string(out.path().join(file)).unwrap();
        assert!(text.contains(old), "no `{old}` in\n{text}");
        std::fs::write(out.path().join(file), text.replacen(old, new, 1)).unwrap();
        bitbeat!("cosim", "--rtl", out.path(), "--vcd", bench.path("both.vcd"); format!("{design} --json")).exits(1)
    };
    let codes = |outcome: &Outcome| ["mismatch", "cycle_mismatch"].map(|code| found(&outcome.json(), code).len());

    let stride = with_fault("models/aie/transpose.mlir", "descriptors.hex", "00000006_00000008", "00000006_00000007");
    assert_eq!(codes(&stride.says(&["byte 4 of the host's buffer 1"])), [1, 0]);
    let lock = with_fault("models/aie/sliding_window.mlir", "sides.hex", "_04_04_", "_04_03_");
    assert_eq!(
        codes(&lock.says(&["the producer of `rows` on core_0_2 acquires object 3 on cycle", "\"timing\": \"model\""])),
        [0, 1]
    );
    let waveform = std::fs::read_to_string(bench.path("both.vcd")).unwrap();
    assert!(waveform.contains("module rtl") && waveform.matches("core_0_2_rows_producer_holds").count() == 2);

    let [graph, input] =
        write(bench.0.path(), "npu1", &[node("y", "SCALE", &["x"], json!({"scale": 3.0}))], &[("x", &[8])]);
    let kernel = with_fault(
        &format!("{} --input {}", graph.display(), input.display()),
        "node0-y/kernel.cc",
        "x[0] * 3.0f",
        "x[0] * 3.000001f",
    );
    assert_eq!((codes(&kernel), found(&kernel.json(), "mismatch")), ([1, 0], vec!["y".into()]));
}

#[test]
fn a_design_with_a_fault_is_not_built_and_a_missing_verilator_is_named() {
    bitbeat!("cosim", example("faults/starved_reader")).exits(1).says(&["expects object 4"]);
    let mut call = crate::common::command(&["cosim".as_ref(), example("transpose").as_ref()]);
    call.0.env("PATH", "");
    call.outcome().exits(3).says(&["sudo apt install verilator"]);
}
