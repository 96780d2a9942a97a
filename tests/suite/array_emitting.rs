//! A graph's designs for mlir-aie.

use std::process::Command;

use crate::common::graph::{emit, node, write};
use crate::common::mlir::{Bench, numbers};
use serde_json::{Value, json};

#[test]
fn a_stored_design_is_still_read_and_an_edited_description_is_refused() {
    let bench = Bench::new();
    let x = numbers(60, 1);
    let stored = "tests/designs/emitted_1.mlir";
    assert_eq!(bench.output(stored.as_ref(), &[&x], "", "dst"), x.iter().map(|x| 3.0 * x + 1.0).collect::<Vec<_>>());
    let edited = std::fs::read_to_string(stored).unwrap().replace("[3.0,1.0]", "[4.0,1.0]");
    bitbeat!("run", bench.design(&edited)).refuses(&["no longer as it was emitted"]);
}

#[test]
fn a_tensors_name_stays_inside_the_folder_and_no_file_of_the_user_is_replaced() {
    let bench = Bench::new();
    let name = "../../up\n*/ $(x) \"";
    let files = write(bench.0.path(), "npu1", &[node(name, "CONT", &["/etc/x"], Value::Null)], &[("/etc/x", &[8])]);
    for language in ["mlir", "iron", "rtl"] {
        let report = emit(&files, &bench.path("a/b/out"), &format!("--to {language}"));
        let is_plain = |path: &Value| {
            path.as_str().unwrap().chars().all(|it| it.is_ascii_alphanumeric() || "_-/.".contains(it))
                && !path.to_string().contains("..")
        };
        assert!(report["files"].as_array().unwrap().iter().all(is_plain), "{report:#}");
    }
    assert_eq!(
        [crate::common::folders(bench.path("a")).len(), crate::common::folders(bench.path("a/b")).len()],
        [1, 1]
    );
    std::fs::write(bench.path("a/b/out/manifest.json"), "mine").unwrap();
    bitbeat!("emit", files[0], "--input", files[1], "--out", bench.path("a/b/out"); "--to mlir")
        .refuses(&["manifest.json", "nothing was written"]);
}

#[test]
#[ignore = "needs Python with numpy, and ruff; scripts/test installs them"]
fn emitted_python_passes_ruff_and_calls_iron_as_its_source_allows() {
    let bench = Bench::new();
    let inputs = "--input models/mnist/weights_bf16.gguf --input models/mnist/digits.gguf";
    for version in ["1.3.1", "1.4.3"] {
        let [python, mlir] = ["iron", "mlir"].map(|language| {
            let out = bench.path(language);
            let flags = format!("{inputs} --json --to {language} --mlir-aie {version}");
            let report = bitbeat!("emit", "models/mnist/mnist_bf16.json", "--out", out; flags).exits(0).json();
            report["designs"]
                .as_array()
                .unwrap()
                .iter()
                .map(|design| out.join(design["design"].as_str().unwrap()))
                .collect::<Vec<_>>()
        });
        let run = |command: &mut Command| {
            let output = command.args(&python).output().unwrap();
            assert!(
                output.status.success(),
                "{}{}",
                String::from_utf8_lossy(&output.stdout),
                String::from_utf8_lossy(&output.stderr)
            );
            String::from_utf8(output.stdout).unwrap()
        };
        run(Command::new("ruff").args(["check", "--isolated", "--select", "E4,E7,E9,F,I,B,UP"]));
        let calls = run(Command::new("python3").args(["golden/iron/check_calls.py", version]));
        assert_eq!(calls.lines().count(), mlir.len());
        for (calls, mlir) in calls.lines().zip(mlir) {
            let calls = serde_json::from_str::<Value>(calls).unwrap();
            let mlir = std::fs::read_to_string(mlir).unwrap();
            for (function, operation) in [
                ("npu_dma_memcpy_nd", "dma_memcpy_nd"),
                ("object_fifo", "aie.objectfifo @"),
                ("acquire", ".acquire"),
                ("kernel", "func.call"),
                ("npu_load_pdi", "load_pdi"),
            ] {
                assert_eq!(calls[function].as_u64().unwrap_or(0), mlir.matches(operation).count() as u64, "{function}");
            }
        }
    }
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn the_emitted_functions_give_the_nearest_float() {
    let bench = Bench::new();
    emit(
        &write(bench.0.path(), "npu1", &[node("y", "EXP", &["x"], Value::Null)], &[("x", &[8])]),
        &bench.path("out"),
        "--to mlir",
    );
    let mut compiler = Command::new("g++");
    compiler
        .args(["-std=c++20", "-O2", "-ffp-contract=off", "tests/designs/functions.cpp", "-I"])
        .arg(bench.path("out/include"));
    assert!(compiler.arg("-o").arg(bench.path("test")).status().unwrap().success());
    assert!(Command::new(bench.path("test")).status().unwrap().success());
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn no_kernel_needs_a_library_for_128_bits() {
    let bench = Bench::new();
    let nodes = [
        node("whole", "CAST", &["x"], json!({"type": "i32"})),
        node("quotient", "DIV", &["whole", "whole"], Value::Null),
        node("scaled", "SCALE", &["quotient"], json!({"scale": 3.0})),
        node("product", "MUL_MAT", &["scaled", "whole"], Value::Null),
        node("real", "CAST", &["product"], json!({"type": "f32"})),
    ];
    let out = bench.path("out");
    let report = emit(&write(bench.0.path(), "npu1", &nodes, &[("x", &[8])]), &out, "--to mlir");
    for design in report["designs"].as_array().unwrap() {
        let mut compiler = Command::new("g++");
        compiler.args(["-std=c++20", "-S", "-o", "-", "-I"]).arg(out.join("include"));
        let output =
            compiler.arg(out.join(design["build"].as_str().unwrap()).with_file_name("kernel.cc")).output().unwrap();
        let assembly = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() && !["ti3", "sfti", "tisf", "dfti"].iter().any(|it| assembly.contains(it)),
            "{design}"
        );
    }
}
