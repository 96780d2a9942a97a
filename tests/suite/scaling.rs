//! Large jobs: the memory that they may take, their limits, and the searches that a deep network gets.

use std::ffi::OsStr;
use std::path::PathBuf;

use crate::common::onnx::Onnx;
use crate::common::{Command, Outcome, Random, set_flags};

/// Runs bitbeat on `arguments` and `flags` with so many MB of data, where a limit can be set.
fn within(megabytes: usize, arguments: &[&dyn AsRef<OsStr>], flags: &str) -> Outcome {
    let program = env!("CARGO_BIN_EXE_bitbeat");
    let mut command = assert_cmd::Command::new(if cfg!(target_os = "linux") { "prlimit" } else { program });
    if cfg!(target_os = "linux") {
        command.arg(format!("--data={}", megabytes * 1_000_000)).arg(program);
    }
    command.args(arguments);
    Command(command).with(flags).outcome()
}

fn scratch(model: &Onnx, name: &str) -> PathBuf {
    model.folder.path().join(name)
}

/// Dense layers of 8 values, each with an activation.
fn deep_chain(layers: usize) -> Onnx {
    let steps: String = (0..layers).map(|at| format!(" fc{at}:8 act{at}:LeakyRelu")).collect();
    Onnx::with_weights(&format!("x:8{steps}"), Some(Random(3)))
}

/// The arguments of a check that `model` passes, until a fault is added.
fn checking(model: &Onnx) -> String {
    let input = model.inputs(200, 4.0);
    let flags = "--json --nmse 1e-3 --set Model.Precision=fixed<26,8>";
    format!("{} --input {} {flags}", model.path().display(), input.display())
}

#[test]
fn unrolled_verilog_takes_a_few_times_its_size() {
    let model = Onnx::with_weights("x:256 fc:128", Some(Random(1)));
    within(100, &[&"emit", &model.path(), &"--out", &scratch(&model, "rtl")], "--to rtl").exits(0);
}

#[test]
fn too_many_unrolled_weights_are_refused() {
    let model = Onnx::of("x:2048 fc:1025");
    let out = scratch(&model, "rtl");
    within(1000, &[&"emit", &model.path(), &"--out", &out], "--to rtl").refuses(&["2097152 unrolled weights"]);
    assert!(!out.exists());
}

#[test]
fn a_test_bench_of_too_many_samples_is_refused() {
    let model = Onnx::of("x:12 fc:4");
    let out = scratch(&model, "hls");
    let refusal = ["test bench", "4194304 samples"];
    for samples in [4_194_305, 1_000_000_000, u64::MAX] {
        let flags = format!("--samples {samples}");
        within(100, &[&"emit", &model.path(), &"--out", &out, &"--to=hls"], &flags).refuses(&refusal);
        within(100, &[&"cosim", &model.path()], &flags).refuses(&refusal);
    }
    assert!(!out.exists());
}

#[test]
fn a_waveform_takes_little_more_than_its_size() {
    let model = Onnx::with_weights("x:16 a:16 r:Relu b:16", Some(Random(1)));
    let flags = "--threads 1 --samples 8000 --window 8000";
    within(50, &[&"run", &model.path(), &"--vcd", &scratch(&model, "run.vcd")], flags).exits(0);
}

#[test]
fn a_recording_of_the_array_takes_a_few_bytes_for_each_step() {
    let folder = tempfile::tempdir().unwrap();
    let design = folder.path().join("fifos.mlir");
    let text = std::fs::read_to_string("benches/scaling_fifos.mlir").unwrap();
    std::fs::write(&design, text.replace("OBJECTS", "100000")).unwrap();
    within(45, &[&"run", &design, &"--html", &folder.path().join("run.html")], "").exits(0);
    within(45, &[&"run", &design, &"--vcd", &folder.path().join("run.vcd")], "").exits(0);
}

#[test]
fn a_fault_at_any_depth_is_named_and_mended() {
    let model = deep_chain(16);
    let call = checking(&model);
    for (layer, key, role, r#type) in [
        (0, "accum", "accumulator", "fixed<16,1>"),
        (7, "weight", "weight", "fixed<3,2>"),
        (15, "result", "result", "fixed<6,8>"),
    ] {
        let name = format!("Dense_MatMul_{layer}");
        let call = format!("{call} --set LayerName.{name}.Precision.{key}={type}");
        let report = bitbeat!("check"; &call).exits(1).json();
        let first = &report["findings"][0];
        assert_eq!([&first["where"], &first["role"]], [&name, role], "{first:#}");
        bitbeat!("check"; format!("{call} {}", set_flags(&first["change"]["set"]))).exits(0);

        let conversions = report["diagnosis"]["conversions"].as_array().unwrap();
        let estimated: Vec<_> = conversions.iter().filter(|it| it["harm_is_estimated"] == true).collect();
        assert!(!estimated.is_empty());
        assert!(estimated.iter().all(|it| it["harm"].as_f64() < Some(1e-3)));
    }
}

#[test]
fn one_offer_mends_more_faults_than_are_named() {
    let model = deep_chain(16);
    let faults: String =
        (0..16).map(|at| format!(" --set LayerName.Dense_MatMul_{at}.Precision.accum=fixed<16,-2>")).collect();
    let call = format!("{}{faults}", checking(&model));
    let report = bitbeat!("check"; &call).exits(1).json();
    let offer = &report["findings"][0]["change"]["set"];
    assert!(offer.as_array().unwrap().len() > 12, "{offer:#}");
    bitbeat!("check"; format!("{call} {}", set_flags(offer))).exits(0);
}

#[test]
fn the_types_of_a_deep_network_with_branches_are_narrowed() {
    let block = |at: usize| format!(" fc{at}:8 act{at}:Tanh x{}:Add<x{at},act{at}", at + 1);
    let model = Onnx::with_weights(&format!("x0:8{}", String::from_iter((0..9).map(block))), Some(Random(3)));
    let input = model.inputs(400, 1.0);
    for build in ["--strategy latency", "--strategy resource --reuse 4 --set IOType=io_stream"] {
        let flags = format!("--json --nmse 0.01 --set Model.Precision=fixed<20,6> {build}");
        let swept = bitbeat!("sweep", model.path(), "--input", input, "--points", "3"; &flags).exits(0).json();
        let precision = &swept["precision"];
        assert!(precision["types"].as_array().unwrap().len() > 48);
        assert!(precision["bits"].as_f64().unwrap() < 0.6 * precision["bits_before"].as_f64().unwrap(), "{build}");
        let narrowed = format!("{flags} {}", set_flags(&precision["set"]));
        bitbeat!("check", model.path(), "--input", input; narrowed).exits(0);
    }
}
