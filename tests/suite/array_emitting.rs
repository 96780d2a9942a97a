//! A graph's designs for mlir-aie and ggml-hsa.

use std::path::Path;
use std::process::Command;

use crate::common::graph::{node, write};
use crate::common::mlir::{Bench, numbers};
use crate::common::{column, found};
use serde_json::{Value, json};

fn emit([graph, input]: &[impl AsRef<Path>; 2], out: &Path, flags: &str) -> Value {
    bitbeat!("emit", graph.as_ref(), "--input", input.as_ref(), "--out", out; format!("--json {flags}")).exits(0).json()
}

fn text(folder: &Path, path: &Value) -> String {
    std::fs::read_to_string(folder.join(path.as_str().unwrap())).unwrap()
}

#[test]
fn designs_have_the_names_that_ggml_hsa_looks_for_and_take_just_its_buffers() {
    let bench = Bench::new();
    let none = || Value::Null;
    let nodes = [
        node("h", "MUL_MAT", &["w", "images"], none()),
        node("b", "ADD", &["h", "bias"], none()),
        node("r", "RELU", &["b"], none()),
        node("half", "CAST", &["x"], json!({"type": "f16"})),
        node("twice", "ADD", &["half", "half"], none()),
        node("top", "ARGMAX", &["x"], none()),
        node("loss", "CROSS_ENTROPY_LOSS", &["x", "x"], none()),
        node("right", "COUNT_EQUAL", &["top", "top"], none()),
        node("scaled", "SCALE", &["x"], json!({"scale": 2.0})),
        node("shares", "SOFT_MAX", &["x"], none()),
    ];
    let files = write(
        bench.0.path(),
        "npu2",
        &nodes,
        &[("w", &[784, 500]), ("images", &[784, 500]), ("bias", &[500]), ("x", &[10, 500])],
    );
    let (out, report) = (bench.path("out"), emit(&files, &bench.path("out"), "--to mlir"));
    let mut designs = report["designs"].as_array().unwrap().clone();
    assert_eq!(
        serde_json::from_str::<Value>(&text(&out, &json!("manifest.json"))).unwrap()["designs"],
        report["designs"]
    );
    designs.retain(|design| design["node"] != "half");
    let mut names = column(&json!(designs), "ggml_hsa_name").as_array().unwrap().clone();
    names.dedup();
    let expected = [
        "mul_mat-500x500f32-784x500f32-784x500f32",
        "add-500x500f32-500x500f32-500f32",
        "relu-250000f32-250000f32",
        "add-5000bf16-5000bf16-5000bf16",
        "argmax-500i32-10x500f32",
        "cross_entropy_loss-1f32-10x500f32-10x500f32",
        "count_equal-1i64-500i32-500i32",
        "scale-5000f32-5000f32-33aa620650d8b4f6",
        "soft_max-10x500f32-10x500f32-87a559f4792c3879",
    ];
    assert_eq!(names, expected);
    // The loss needs a buffer between its two designs.
    assert_eq!(found(&emit(&files, &bench.path("as_hsa"), "--to mlir --f16 bf16"), "ggml_hsa"), ["half", "loss"]);
    // ggml-hsa rounds the f16 of `twice`, which stays exact by default.
    assert_eq!(found(&report, "ggml_hsa"), ["half", "loss", "twice"]);
    for design in &designs {
        let name = design["name"].as_str().unwrap();
        assert_eq!(design["name"] == design["ggml_hsa_name"], design["node"] != "loss");
        assert_eq!(
            [&design["pdi"], &design["insts"], &design["design"]],
            [".pdi", "_insts.bin", &format!("-artifacts/{name}.mlir")]
                .map(|end| json!(format!("aie2p/{name}{end}")))
                .each_ref()
        );
        assert!(
            !out.join(design["pdi"].as_str().unwrap()).exists()
                && text(&out, &design["build"]).contains("--alloc-scheme=basic-sequential")
        );
        let planned = bitbeat!("plan", out.join(design["design"].as_str().unwrap()); "--json").exits(0).json();
        assert_eq!(planned["cycles"], design["cycles"], "{name}");
    }
    assert_eq!(column(&designs[1]["buffers"], "bytes"), json!([1_000_000, 2000, 1_000_000]));
}

#[test]
fn a_design_that_fits_ggml_hsa_computes_the_node_on_dense_buffers() {
    let bench = Bench::new();
    let nodes = [node("turned", "TRANSPOSE", &["a"], Value::Null), node("y", "MUL_MAT", &["turned", "b"], Value::Null)];
    let files = write(bench.0.path(), "npu1", &nodes, &[("a", &[35, 22]), ("b", &[22, 15])]);
    let a = numbers(22 * 35, 1);
    let b = numbers(22 * 15, 2);
    let bits = |values: &[f64]| values.iter().map(|&value| f64::from((value as f32).to_bits())).collect::<Vec<_>>();
    let expected: Vec<_> =
        (0..35 * 15).map(|at| (0..22).map(|k| a[at % 35 * 22 + k] * b[at / 35 * 22 + k]).sum::<f64>() + 0.0).collect();
    for (version, has_subviews) in [("1.3.1", true), ("1.4.3", false)] {
        let design = &emit(&files, &bench.path("out"), &format!("--to mlir --mlir-aie {version}"))["designs"][0];
        assert_eq!(
            (&design["name"], text(&bench.path("out"), &design["design"]).contains("subview")),
            (&json!("mul_mat-35x15f32-22x35f32-22x15f32"), has_subviews)
        );
        let words = bench.output(
            &bench.path("out").join(design["design"].as_str().unwrap()),
            &[&bits(&a), &bits(&b)],
            "",
            "dst",
        );
        assert_eq!(
            words.iter().map(|&word| f64::from(f32::from_bits(word as i32 as u32))).collect::<Vec<_>>(),
            expected
        );
    }
}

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
            ] {
                assert_eq!(calls[function], mlir.matches(operation).count(), "{function}");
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
fn where_ggml_hsa_would_do_otherwise_than_the_simulation_it_is_said() {
    let bench = Bench::new();
    let none = || Value::Null;
    let nodes = [
        node("half", "CAST", &["x"], json!({"type": "f16"})),
        node("brain", "CAST", &["x"], json!({"type": "bf16"})),
        node("top", "ARGMAX", &["half"], none()),
        node("skewed", "VIEW", &["brain"], json!({"ne": [8], "offset": 2})),
        node("negated", "NEG", &["skewed"], none()),
        node("odd", "VIEW", &["brain"], json!({"ne": [5]})),
        node("clamped", "CLAMP", &["odd"], json!({"min": 0, "max": 1, "inplace": true})),
        node("first", "RELU", &["x"], none()),
        node("second", "RELU", &["first"], none()),
    ];
    let paths = write(bench.0.path(), "npu1", &nodes, &[("x", &[16])]);
    let report = emit(&paths, &bench.path("out"), "--to mlir --kernel-cycles second=99999");
    assert_eq!(found(&report, "ggml_hsa"), ["half", "brain", "negated", "clamped", "top", "second"]);
    let [.., first, second] = &report["designs"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!(first["cycles"], second["cycles"]);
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

#[test]
fn a_node_that_would_get_another_s_design_is_warned_of() {
    let nodes = [
        node("bytes", "CAST", &["x"], json!({"type": "i8"})),
        node("skewed", "VIEW", &["bytes"], json!({"ne": [16], "offset": 1})),
        node("aligned", "VIEW", &["bytes"], json!({"ne": [16], "offset": 32})),
        node("bad", "RELU", &["skewed"], Value::Null),
        node("good", "RELU", &["aligned"], Value::Null),
    ];
    let bench = Bench::new();
    let report = emit(&write(bench.0.path(), "npu2", &nodes, &[("x", &[64])]), &bench.path("out"), "--to mlir");
    assert!(report["findings"].to_string().contains("the design of `good` has the name `relu-16i8-16i8`"));
}
