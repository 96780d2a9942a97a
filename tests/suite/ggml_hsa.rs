//! A graph's designs as ggml-hsa looks for them. The names here are worked out from the rules in its source.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::graph::{emit, node, write};
use crate::common::mlir::{Bench, numbers};
use crate::common::{column, found};
use serde_json::{Value, json};

fn text(folder: &Path, path: &Value) -> String {
    std::fs::read_to_string(folder.join(path.as_str().unwrap())).unwrap()
}

fn manifest(folder: &Path) -> Value {
    serde_json::from_str(&text(folder, &json!("manifest.json"))).unwrap()
}

fn f32_words(values: &[f64]) -> Vec<f64> {
    values.iter().map(|&value| f64::from((value as f32).to_bits())).collect()
}

/// bf16 must hold the values exactly.
fn bf16_words(values: &[f64]) -> Vec<f64> {
    let bits = |value: f64| (value as f32).to_bits();
    values.chunks(2).map(|pair| f64::from(bits(pair[0]) >> 16 | bits(pair[1]))).collect()
}

fn floats(words: &[f64]) -> Vec<f64> {
    words.iter().map(|&word| f64::from(f32::from_bits(word as i32 as u32))).collect()
}

#[test]
fn every_node_of_mnist_gets_a_design_that_ggml_hsa_loads() {
    let bench = Bench::new();
    let devices = [
        ("npu1", "aie2", "mul_mat-64x512f32-504x64bf16-500x500f32"),
        ("npu2", "aie2p", "mul_mat-32x512f32-504x32bf16-500x500f32"),
    ];
    for (device, architecture, second_product) in devices {
        let graph = bench.path("graph.json");
        let mnist = std::fs::read_to_string("models/mnist/mnist.json").unwrap();
        std::fs::write(&graph, mnist.replace("npu2", device)).unwrap();
        let out = bench.path(device);
        let files = [graph, "models/mnist/weights.gguf".into()];
        let report = emit(&files, &out, "--input models/mnist/digits.gguf --to mlir");
        let expected = [
            "mul_mat-500x500f32-784x512bf16-784x500f32",
            "add-500x500f32-500x500f32-500f32",
            "relu-250000f32-250000f32",
            second_product,
            "add-10x500f32-10x500f32-10f32",
            "argmax-500i32-10x500f32",
            "argmax-500i32-10x500f32",
            "count_equal-1i64-500i32-500i32",
            "cross_entropy_loss-1f32-10x500f32-10x500f32",
        ];
        let unpadded = ["mul_mat-500x500f32-784x500f32-784x500f32", "mul_mat-10x500f32-500x10f32-500x500f32"];
        let manifest = manifest(&out);
        assert_eq!(manifest["designs"], report["designs"]);
        for (list, names) in [("designs", &expected[..]), ("unpadded_designs", &unpadded)] {
            assert_eq!(column(&manifest[list], "name"), json!(names));
            for (design, name) in manifest[list].as_array().unwrap().iter().zip(names) {
                assert_eq!(design["hsaco"], format!("{architecture}/{name}.hsaco"));
                let mlir = text(&out, &design["design"]);
                assert_eq!(mlir.contains("aiex.npu.load_pdi {device_ref = @main}"), device == "npu2");
                assert!(!mlir.contains("subview"));
                let planned = bitbeat!("plan", out.join(design["design"].as_str().unwrap()); "--json").exits(0).json();
                assert_eq!(planned["cycles"], design["cycles"], "{name}");
            }
        }
        assert_eq!(column(&report["designs"][0]["buffers"], "bytes"), json!([802_816, 1_568_000, 1_000_000]));
        // Only the precision of the products is warned of.
        assert_eq!(found(&report, "ggml_hsa"), ["fc1", "fc2"]);
    }
}

#[test]
fn a_name_has_the_rewritten_tensors_and_the_words_of_the_parameters() {
    let bench = Bench::new();
    let none = || Value::Null;
    let nodes = [
        node("half", "CAST", &["x"], json!({"type": "f16"})),
        node("twice", "ADD", &["half", "half"], none()),
        node("scaled", "SCALE", &["x"], json!({"scale": 2.0})),
        node("moved", "SCALE", &["x"], json!({"scale": 0.0, "bias": -1.0})),
        node("shares", "SOFT_MAX", &["x"], none()),
        node("leaky", "LEAKY_RELU", &["x"], json!({"negative_slope": 0.5})),
        node("drained", "SOFT_MAX", &["x", "sink"], json!({"sinks": true})),
        node("batched", "MUL_MAT", &["planes", "planes"], none()),
        node("narrow", "MUL_MAT", &["planes.0", "planes.0"], json!({"type": "bf16"})),
    ];
    let tensors: [(_, &[u64]); _] =
        [("x", &[10, 500]), ("sink", &[1]), ("planes", &[12, 6, 2]), ("planes.0", &[12, 6])];
    let files = write(bench.0.path(), "npu2", &nodes, &tensors);
    let report = emit(&files, &bench.path("out"), "--to mlir");
    let name = |node: &str| {
        let mut designs = report["designs"].as_array().unwrap().iter();
        designs.find(|design| design["node"] == node).unwrap()["ggml_hsa_name"].clone()
    };
    assert_eq!(name("twice"), "add-5000bf16-5000bf16-5000bf16");
    assert_eq!(name("scaled"), "scale-5000f32-5000f32-40000000");
    assert_eq!(name("moved"), "scale-5000f32-5000f32-0.bf800000");
    assert_eq!(name("shares"), "soft_max-10x500f32-10x500f32-3f800000");
    assert_eq!(name("leaky"), "leaky_relu-5000f32-5000f32");
    assert_eq!(name("batched"), "mul_mat-6x6x2f32-12x6x2f32-12x6x2f32");
    assert_eq!(name("narrow"), "mul_mat-6x6bf16-12x6f32-12x6f32");
    // ggml-hsa rounds the f16 of `twice`, which stays exact by default.
    assert_eq!(found(&report, "ggml_hsa"), ["half", "leaky", "drained", "twice"]);
    let in_bf16 = emit(&files, &bench.path("out"), "--to mlir --f16 bf16");
    assert_eq!(found(&in_bf16, "ggml_hsa"), ["half", "leaky", "drained"]);
}

/// The rows of `values`, with zeros up to the sizes `ne`.
fn padded(values: &[f64], row_len: usize, ne: [usize; 2]) -> Vec<f64> {
    let mut matrix = vec![0.0; ne[0] * ne[1]];
    for (to, from) in matrix.chunks_mut(ne[0]).zip(values.chunks(row_len)) {
        to[..row_len].copy_from_slice(from);
    }
    matrix
}

#[test]
fn a_padded_product_is_right_on_the_buffers_that_ggml_hsa_fills() {
    // The device, then k, m and n, the type of `b`, and the sizes of the result, `a` and `b` as ggml-hsa passes them.
    let cases = [
        ("npu1", [13, 70, 65], "f32", [[70, 65], [16, 128], [13, 65]]),
        ("npu1", [16, 64, 64], "f32", [[64, 64], [16, 64], [16, 64]]),
        ("npu1", [12, 63, 70], "f32", [[64, 128], [16, 64], [12, 70]]),
        ("npu1", [13, 70, 63], "f32", [[128, 64], [16, 128], [16, 64]]),
        ("npu1", [20, 70, 65], "bf16", [[128, 128], [24, 128], [24, 128]]),
        ("npu2", [9, 33, 128], "f32", [[33, 128], [16, 64], [9, 128]]),
        ("npu2", [20, 5, 127], "f32", [[32, 128], [24, 32], [24, 128]]),
        ("npu2", [7, 40, 1], "f16", [[64, 128], [8, 64], [8, 128]]),
    ];
    for (device, [k, m, n], b_type, [result_ne, a_ne, b_ne]) in cases {
        let bench = Bench::new();
        let nodes =
            [node("b", "CAST", &["x"], json!({"type": b_type})), node("y", "MUL_MAT", &["a", "b"], Value::Null)];
        let shapes = [m, n].map(|rows| [k as u64, rows as u64]);
        let files = write(bench.0.path(), device, &nodes, &[("a", &shapes[0]), ("x", &shapes[1])]);
        let design = &emit(&files, &bench.path("out"), "--to mlir")["designs"][1];
        let [of_result, of_a, of_b] = [result_ne, a_ne, b_ne].map(|[row_len, rows]| format!("{row_len}x{rows}"));
        let passed_type = if b_type == "f32" { "f32" } else { "bf16" };
        assert_eq!(design["name"], format!("mul_mat-{of_result}f32-{of_a}bf16-{of_b}{passed_type}"));

        let a = numbers(k * m, 1);
        let b = numbers(k * n, 2);
        let b_words = if b_type == "f32" { f32_words } else { bf16_words };
        let inputs = [&bf16_words(&padded(&a, k, a_ne))[..], &b_words(&padded(&b, k, b_ne))];
        let mlir = bench.path("out").join(design["design"].as_str().unwrap());
        let result = floats(&bench.output(&mlir, &inputs, "", "dst"));
        assert!(result.len() <= result_ne[0] * result_ne[1]);
        let rows: Vec<_> = result.chunks(result_ne[0]).take(n).map(|row| row[..m].to_vec()).collect();
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let expected: Vec<Vec<_>> = b.chunks(k).map(|b| a.chunks(k).map(|a| dot(a, b)).collect()).collect();
        assert_eq!(rows, expected, "{}", design["name"]);
    }
}

#[test]
fn a_design_that_fits_ggml_hsa_computes_the_node_on_dense_buffers() {
    let bench = Bench::new();
    let nodes = [node("turned", "TRANSPOSE", &["a"], Value::Null), node("y", "MUL_MAT", &["turned", "b"], Value::Null)];
    let files = write(bench.0.path(), "npu1", &nodes, &[("a", &[35, 22]), ("b", &[22, 15])]);
    let a = numbers(22 * 35, 1);
    let b = numbers(22 * 15, 2);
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
            &[&f32_words(&a), &f32_words(&b)],
            "",
            "dst",
        );
        assert_eq!(floats(&words), expected);
    }
}

/// The design of a loss, with logits and labels for it.
fn loss(bench: &Bench, ne: &[u64]) -> (PathBuf, [Vec<f64>; 2]) {
    let nodes = [node("loss", "CROSS_ENTROPY_LOSS", &["x", "y"], Value::Null)];
    let report = emit(&write(bench.0.path(), "npu2", &nodes, &[("x", ne), ("y", ne)]), &bench.path("out"), "--to mlir");
    assert!(found(&report, "ggml_hsa").is_empty(), "{report:#}");
    let len = ne.iter().product::<u64>() as usize;
    let logits = numbers(len, 1).iter().map(|number| number / 8.0).collect();
    let labels = numbers(len, 2).iter().map(|number| number.abs() / 256.0).collect();
    (bench.path("out").join(report["designs"][0]["design"].as_str().unwrap()), [logits, labels])
}

const LOSS_SHAPES: [&[u64]; 4] = [&[10, 500], &[7, 3, 5, 2], &[1000, 37], &[2, 4099]];

#[test]
fn one_design_gives_the_mean_loss_of_all_rows() {
    for ne in LOSS_SHAPES {
        let bench = Bench::new();
        let (design, [logits, labels]) = loss(&bench, ne);
        let result = floats(&bench.output(&design, &[&f32_words(&logits), &f32_words(&labels)], "", "dst"));
        let row_loss = |(logits, labels): (&[f64], &[f64])| {
            let log_sum = logits.iter().map(|logit| logit.exp()).sum::<f64>().ln();
            logits.iter().zip(labels).map(|(logit, label)| label * (log_sum - logit)).sum::<f64>()
        };
        let rows = logits.chunks(ne[0] as usize).zip(labels.chunks(ne[0] as usize));
        let expected = rows.clone().map(row_loss).sum::<f64>() / rows.len() as f64;
        assert_eq!(result.len(), 1);
        approx::assert_relative_eq!(result[0], expected, max_relative = 1e-5);
    }
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn the_emitted_kernel_of_that_loss_gives_the_same_bits() {
    for ne in LOSS_SHAPES {
        let bench = Bench::new();
        let (design, [logits, labels]) = loss(&bench, ne);
        let report =
            bench.call("cosim", &design, &[&f32_words(&logits), &f32_words(&labels)], "--json").exits(0).json();
        assert_eq!((&report["cosim"]["equal_bits"], &report["cosim"]["cycles"]), (&json!(true), &report["cycles"]));
    }
}

#[test]
fn a_loss_over_rows_that_fit_no_core_is_warned_of() {
    let bench = Bench::new();
    let nodes = [node("loss", "CROSS_ENTROPY_LOSS", &["x", "x"], Value::Null)];
    let report = emit(&write(bench.0.path(), "npu2", &nodes, &[("x", &[20_000, 2])]), &bench.path("out"), "--to mlir");
    assert!(report["findings"].to_string().contains("it takes 2 designs"));
    assert_eq!(column(&report["designs"], "hsaco"), json!([null, null]));
}

/// Runs a design's `build.sh` on stand-ins for AMD's tools. Returns how it called them.
fn build(bench: &Bench, design: &Value, arguments: &[&str]) -> String {
    const STAND_IN: &str = "#!/bin/sh\necho \"${0##*/} $*\"\nif [ \"$1\" = --hsaco ]; then echo packed >> \"$2\"; fi\n";
    let tools = bench.path("bin");
    std::fs::create_dir_all(&tools).unwrap();
    for tool in ["clang++", "aiecc", "aie-hsaco"] {
        std::fs::write(tools.join(tool), STAND_IN).unwrap();
        std::fs::set_permissions(tools.join(tool), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let output = Command::new("sh")
        .arg(bench.path("out").join(design["build"].as_str().unwrap()))
        .args(arguments)
        .env("PATH", format!("{}:/usr/bin:/bin", tools.display()))
        .env("PEANO_INSTALL_DIR", bench.0.path())
        .env("MLIR_AIE_INSTALL_DIR", bench.0.path())
        .env("GGML_HSA_KERNEL_CACHE_DIR", bench.path("cache"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_build_script_packs_what_ggml_hsa_packs_and_puts_it_where_that_looks() {
    const NAME: &str = "add-8f32-8f32-8f32";
    let of_xclbin = format!("--kernel-name {NAME} --kernel-xclbin design.xclbin --kernel-insts insts.bin");
    let devices = [
        ("npu1", "aie2", "--get-xclbin --get-npu-insts", &*of_xclbin),
        ("npu2", "aie2p", "--get-full-elf", "--kernel-elf design.elf"),
    ];
    for (device, architecture, compiled, packed) in devices {
        let bench = Bench::new();
        let files = write(bench.0.path(), device, &[node("y", "ADD", &["x", "x"], Value::Null)], &[("x", &[8])]);
        let hsaco = format!("{architecture}/{NAME}.hsaco");

        let old = emit(&files, &bench.path("out"), "--to mlir --mlir-aie 1.3.1");
        assert_eq!(found(&old, "ggml_hsa"), ["graph"]);
        let calls = build(&bench, &old["designs"][0], &[]);
        assert!(calls.contains("--aie-generate-xclbin") && !calls.contains("aie-hsaco"), "{calls}");
        assert!(old["designs"][0]["hsaco"].is_null());

        let design = &emit(&files, &bench.path("out"), "--to mlir")["designs"][0];
        for (arguments, root) in [(&[][..], "out"), (&["cache"], "cache")] {
            let calls = build(&bench, design, arguments);
            assert!(calls.contains(compiled), "{calls}");
            assert!(calls.contains(&format!("--arch {architecture} {packed} --kernel-kernarg 48\n")), "{calls}");
            let binaries = design["binaries"].as_array().unwrap();
            assert!(binaries.iter().all(|path| calls.contains(path.as_str().unwrap())), "{calls}");
            assert_eq!(text(&bench.path(root), &json!(hsaco)), "packed\n");
        }
    }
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
