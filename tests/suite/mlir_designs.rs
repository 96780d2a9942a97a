//! What MLIR-AIE designs compute, and how they are read.

use crate::common::mlir::{ARITHMETIC_INPUT, Bench, arithmetic, example, numbers, one_core};
use crate::common::{column, found};
use serde_json::json;

fn table(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> f64) -> Vec<f64> {
    (0..rows * columns).map(|at| cell(at / columns, at % columns)).collect()
}

#[test]
fn each_example_computes_what_it_says() {
    let bench = Bench::new();
    let a = numbers(256, 1);
    let b = numbers(256, 2);
    let output = |name, lens: &[usize], buffer| {
        let inputs: Vec<_> = [&a, &b].iter().zip(lens).map(|(values, &len)| &values[..len]).collect();
        bench.output(&example(name), &inputs, "", buffer)
    };
    assert_eq!(output("transpose", &[48], "t"), table(8, 6, |row, column| a[column * 8 + row]));
    assert_eq!(
        output("sliding_window", &[160], "result"),
        table(8, 16, |row, column| (row..row + 3).map(|row| a[row * 16 + column]).sum())
    );
    assert_eq!(
        output("split_join", &[192], "y"),
        table(12, 16, |row, column| a[row * 16 + column] * if column < 8 { 2.0 } else { 3.0 })
    );
    assert_eq!(
        output("padded_matmul", &[30, 48], "c"),
        table(5, 8, |row, column| (0..6).map(|k| a[row * 6 + k] * b[k * 8 + column]).sum())
    );
    assert_eq!(output("broadcast_add", &[72, 12], "y"), table(6, 12, |row, column| a[row * 12 + column] + b[column]));
    assert_eq!(
        output("add_layouts", &[60, 24], "y"),
        table(4, 6, |row, column| a[(row + 1) * 10 + column + 2] + b[column * 4 + row])
    );
    let halves: Vec<_> = a.iter().map(|value| half::f16::from_f64(value / 7.0).to_f64()).collect();
    let rounded: Vec<_> = halves.iter().map(|&value| half::bf16::from_f64(value).to_f64()).collect();
    assert!(bench.output(&example("f16_to_bf16"), &[&halves], "", "y") == rounded && rounded != halves);
}

#[test]
fn arith_and_scf_mean_what_mlir_says() {
    let bench = Bench::new();
    let (design, expected) = arithmetic();
    assert_eq!(bench.output(&bench.design(&design), &[&ARITHMETIC_INPUT], "", "b"), expected);
}

#[test]
fn shared_memory_initial_values_repeats_chains_and_parameters_work_together() {
    let bench = Bench::new();
    let design = "tests/designs/features.mlir";
    let x = numbers(16, 1);
    let expected = table(4, 4, |row, column| {
        (x[row * 4 + column] * 5.0 + if row < 2 { column as f64 + 1.0 } else { 100.0 }) * [1.0, -1.0][row % 2] + 0.0
    });
    assert_eq!(bench.output(design.as_ref(), &[&x], "--set k=5", "y"), expected);
    let report = bitbeat!("plan", design; "--set k=5 --json").exits(0).json();
    // The core to the west cannot reach the other's memory, so the buffers lie with it.
    assert_eq!(column(&report["fifos"], "shared_on"), json!([null, null, "core_0_2", null]));
    let tile =
        |name: &str| report["tiles"].as_array().unwrap().iter().find(|tile| tile["name"] == name).unwrap().clone();
    assert_eq!(
        ["buffers", "locks", "input_channels", "descriptors"].map(|field| tile("core_0_2")[field].clone()),
        [5, 4, 0, 2]
    );
    assert_eq!(tile("memory_0_1")["descriptors"], 4);
    bitbeat!("plan", design).refuses(&["--set k=VALUE"]);
    bitbeat!("plan", design; "--set k=5 --set n=1").refuses(&["no run-time value `n`"]);
}

#[test]
fn one_depth_is_a_wish_and_a_list_is_taken_as_it_is() {
    let bench = Bench::new();
    let depths = |depth| {
        let design = bench.edited("sliding_window", &[("{%worker}, 2 : i32", &format!("{{%worker}}, {depth}"))]);
        column(&bitbeat!("plan", design; "--json").exits(0).json()["fifos"][0]["ends"], "depth")
    };
    assert_eq!(
        ["2 : i32", "9 : i32", "[2, 3]", "[2 : i32, 9 : i32]"].map(depths),
        [4, 4, 3, 9].map(|depth| json!([null, depth]))
    );
}

#[test]
fn mlir_aies_kernels_compute_values() {
    let bench = Bench::new();
    let x = numbers(1024, 1);
    let call = |name: &str, [input, output]: [&str; 2], len: Option<usize>| {
        let types = format!("(memref<{input}>, memref<{output}>{})", len.map_or("", |_| ", i32"));
        let body = format!(
            "%n = arith.constant {} : i32\nfunc.call @{name}(%x, %y{}) : {types} -> ()",
            len.unwrap_or(0),
            len.map_or("", |_| ", %n")
        );
        let design = bench.design(&one_core([input, output], &format!("func.func private @{name}{types}"), &body));
        bench.output(&design, &[&x[..len.unwrap_or(1024)]], "", "b")
    };
    assert_eq!(call("passThroughLine", ["64xi8"; 2], Some(64)), x[..64]);
    assert_eq!(call("bf16_relu", ["1024xbf16"; 2], None), x.iter().map(|x| x.max(0.0)).collect::<Vec<_>>());
    assert_eq!(call("reduce_add_vector", ["32xi32", "1xi32"], Some(32)), [x[..32].iter().sum::<f64>()]);
    assert_eq!(
        call("reduce_max_scalar", ["7xi32", "1xi32"], Some(7)),
        [x[..7].iter().copied().fold(f64::MIN, f64::max)]
    );
    // With a rest, vector code does something else.
    assert!(call("reduce_add_vector", ["7xi32", "1xi32"], Some(7))[0].is_nan());

    // On npu1 the vector kernel takes blocks of 4 x 4, so row 4 of a block is not in row 4 of the matrix.
    let blocked =
        bench.edited("padded_matmul", &[("@matmul_scalar_i16", "@matmul_i16"), ("@matmul_scalar_i16", "@matmul_i16")]);
    let padded = |values: &[f64], columns| {
        table(8, 8, |row, column| {
            values.get(row * columns + column).filter(|_| column < columns).copied().unwrap_or(0.0)
        })
    };
    let a = padded(&x[..30], 6);
    let b = padded(&x[30..78], 8);
    let at = |row: usize, column: usize| (row / 4 * 2 + column / 4) * 16 + row % 4 * 4 + column % 4;
    let mut expected = [0.0; 64];
    (0..64).for_each(|cell| {
        expected[at(cell / 8, cell % 8)] = (0..8).map(|k| a[at(cell / 8, k)] * b[at(k, cell % 8)]).sum()
    });
    assert_eq!(bench.output(&blocked, &[&x[..30], &x[30..78]], "", "c"), expected[..40]);
}

#[test]
fn an_opaque_kernel_costs_what_is_given_and_its_outputs_pass_no_check() {
    let bench = Bench::new();
    let x = numbers(4, 1);
    let design = bench.design(&one_core(
        ["4xi32"; 2],
        "func.func private @mine(memref<4xi32>)",
        "func.call @mine(%y) : (memref<4xi32>) -> ()",
    ));
    let [costless, cheap, dear] = ["", "--kernel-cycles mine=11", "--kernel-cycles mine=5011"]
        .map(|flag| bench.call("run", &design, &[&x], &format!("--json {flag}")).exits(0).json());
    assert_eq!(dear["cycles"].as_u64().unwrap() - cheap["cycles"].as_u64().unwrap(), 5000);
    assert_eq!(
        (found(&costless, "opaque").len(), found(&dear, "opaque").len(), &dear["timing"]),
        (1, 0, &json!("report"))
    );
    for figure in ["cycles", "latency", "interval", "array_us"].map(|field| &costless[field]) {
        assert!(figure.is_null() && costless["kernels"][0]["cycles"].is_null(), "{costless:#}");
    }
    assert!(!bench.call("run", &design, &[&x], "").says(&["cycles    unknown"]).stdout.contains("silicon"));
    bench.call("check", &design, &[&x], "--max-latency 99999").refuses(&["--kernel-cycles mine=N"]);
    assert_eq!((&dear["outputs"][0]["unknown"], &dear["kernels"][0]["known"]), (&json!(4), &json!(false)));
    // The bytes happen to be zeros.
    let expect = format!("--expect {} --atol 1000", bench.array("zeros", &[0.0; 4]).display());
    bench.call("check", &design, &[&x], &expect).exits(1).says(&["unknown values cannot be shown to be right"]);
    bench.call("run", &design, &[], "--kernel-cycles mien=1").refuses(&["did you mean `mine`"]);

    let partly = bench.design(&one_core(
        ["4xi32"; 2],
        "",
        "%v = memref.load %x[%c1] : memref<4xi32>\nmemref.store %v, %y[%c0] : memref<4xi32>",
    ));
    let y = bench.output(&partly, &[&x], "", "b");
    assert!(y[0] == x[1] && y[1..].iter().all(|value| value.is_nan()));
}

#[test]
fn buffers_come_from_npy_or_gguf_or_a_seed_and_are_checked() {
    let bench = Bench::new();
    let design = example("transpose");
    let a = numbers(48, 1);
    let (t, gguf) = (table(8, 6, |row, column| a[column * 8 + row]), bench.path("t.gguf"));
    bench.call("run", &design, &[&a], &format!("--output {}", gguf.display())).exits(0);
    for expected in [bench.array("t", &t), gguf.clone()] {
        bench
            .call("check", &design, &[&a], &format!("--expect {}", expected.display()))
            .exits(0)
            .says(&["equal in bits"]);
        bench
            .call("check", &design, &[&t], &format!("--expect {}", expected.display()))
            .exits(1)
            .says(&["values differ"]);
    }
    assert_ne!(bench.output(&design, &[], "--seed 1", "t"), bench.output(&design, &[], "--seed 2", "t"));
    bench.call("run", &design, &[&a[..47]], "").refuses(&["47 values", "memref<6x8xi32>"]);
    bench.call("run", &design, &[&[0.5; 48]], "").refuses(&["0.5"]);
    bench.call("run", &design, &[&[1e10; 48]], "").refuses(&["the value 10000000000"]);
    bench.call("run", &design, &[&a, &a], "").refuses(&["one file too many"]);
    bench.call("run", &example("add_layouts"), &[&numbers(60, 1)], "").refuses(&["also reads `b`"]);
    bitbeat!("run", design, "--input", gguf).refuses(&["no tensor with the name of a buffer", "`a`"]);
    let renamed = [("(%a:", "(%t:"), (", %t:", ", %u:"), ("(%t[", "(%u["), ("(%a[", "(%t[")];
    bitbeat!("run", bench.edited("transpose", &renamed), "--input", gguf).refuses(&["[8, 6]", "memref<6x8xi32>"]);
    let flat = [("memref<6x8xi32>, %u", "memref<48xi32>, %u"), ("@rows} : memref<6x8xi32>", "@rows} : memref<48xi32>")];
    let reads_t = bench.edited("transpose", &[&renamed[..], &flat].concat());
    assert_eq!(
        bench.output(&reads_t, &[], &format!("--input {}", gguf.display()), "u"),
        table(8, 6, |row, column| t[column * 8 + row])
    );
}

#[test]
fn plan_explains_and_draws_each_pattern() {
    bitbeat!("plan", example("add_layouts")).exits(0).says(&[
        "from element 12: 6 elements side by side; all that 4 times, each 1 row down",
        "     .  .  6  7  8  9 10 11  .  .\n",
        "     1  7 13 19\n",
    ]);
    bitbeat!("plan", example("broadcast_add")).exits(0).says(&["all that 6 times over"]);
    bitbeat!("plan", example("padded_matmul"))
        .exits(0)
        .says(&["0 of padding before and 2 after", "     8  9 10 11 12 13\n"]);
    let report = bitbeat!("plan", example("transpose"); "--json --clock-mhz 500").exits(0).json();
    assert_eq!(
        (report["array_us"].as_f64(), &report["dispatch_us"]),
        (report["cycles"].as_f64().map(|cycles| cycles / 500.0), &json!(144.0 + 301.0))
    );
}

#[test]
fn tiles_with_no_place_get_one_and_a_warning() {
    let bench = Bench::new();
    let edits = [
        ("aie.tile(0, 0)", "aie.logical_tile<ShimNOCTile>(?, ?)"),
        ("aie.tile(0, 1)", "aie.logical_tile<MemTile>(0, ?)"),
        ("aie.tile(0, 3)", "aie.logical_tile<CoreTile>(?, ?)"),
    ];
    let report = bitbeat!("plan", bench.edited("split_join", &edits); "--json").exits(0).json();
    assert_eq!(
        (column(&report["nodes"], "name"), found(&report, "placement").len()),
        (json!(["core_0_2", "core_0_3"]), 1)
    );
}

#[test]
fn what_is_wrong_or_unsupported_is_refused_with_its_line_and_column() {
    let bench = Bench::new();
    let cases = [
        ("arith.addi %x, %y", "math.ipowi %x, %y", "design.mlir:30:19: the operation `math.ipowi` is not supported"),
        ("arith.addi %x, %y", "arith.addi %x %y", "design.mlir:30:33: expected `,`, but found `%y`"),
        ("arith.addi %x, %y", "arith.addi %x, %w", "`%w` is not defined"),
        ("arith.addi %x, %y", "arith.addf %x, %y", "`arith.addf`: it cannot go from i32 to i32"),
        (
            "%out[%i] : memref<16xi32>",
            "%out[%i] : memref<32xi32>",
            "it states memref<32xi32>, but the value is memref<16xi32>",
        ),
        ("@sums(Produce", "@sum(Produce", "no objectFIFO `sum`"),
        (
            "{%shim}, 2 : i32)",
            "{%shim}, 2 : i32) {plio = true}",
            "the attribute `plio` of `aie.objectfifo` is not supported",
        ),
        ("%worker = aie.tile(0, 2)", "%worker = aie.tile(0, 2)\naiex.token(0)", "`aiex.token` is not supported"),
        ("%shim = aie.tile(0, 0)", "%shim = \"aie.tile\"()", "generic form"),
        ("npu1_1col", "xcvc1902", "the device `xcvc1902` is not supported"),
        ("memref<10x16xi32>", "memref<?x16xi32>", "needs a fixed shape"),
    ];
    for (old, new, message) in cases {
        bitbeat!("run", bench.edited("sliding_window", &[(old, new)])).refuses(&[message]);
    }
    let nested = one_core(
        ["4xi32"; 2],
        "func.func @again() { func.call @again() : () -> ()\nreturn }",
        "func.call @again() : () -> ()",
    );
    bitbeat!("run", bench.design(&nested)).refuses(&["nested more than 32 deep"]);
    bitbeat!("run", example("transpose"); "--reuse 2").refuses(&["--reuse is for hls4ml"]);
}

#[test]
fn a_design_that_is_cut_off_or_lacks_a_line_never_panics() {
    let bench = Bench::new();
    let text = std::fs::read_to_string("tests/designs/features.mlir").unwrap();
    let lines: Vec<_> = text.lines().collect();
    for line in 2..lines.len() {
        let cut = &text[..lines[..line].iter().map(|line| line.len() + 1).sum::<usize>() + lines[line].len() / 2];
        bitbeat!("run", bench.design(cut); "--set k=1").exits(2);
        let without = [&lines[..line], &lines[line + 1..]].concat().join("\n");
        assert!(
            (0..=2).contains(&bitbeat!("run", bench.design(&without); "--set k=1 --max-steps 100000").status),
            "line {line}"
        );
    }
}
