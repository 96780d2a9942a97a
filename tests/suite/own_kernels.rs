//! Users' own C++ kernels, under `--kernel`.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::common::mlir::{Bench, numbers, one_core};
use crate::common::{Outcome, column};

const AXPY: &str = "models/aie/kernels/axpy.mlir";

/// One core that calls `probe` once.
fn probing(bench: &Bench, device: &str, [input, output]: [&str; 2], which: i32) -> PathBuf {
    let types = format!("(memref<{input}>, memref<{output}>, i32)");
    let call = format!("%which = arith.constant {which} : i32\nfunc.call @probe(%x, %y, %which) : {types} -> ()");
    bench.design(&one_core([input, output], &format!("func.func private @probe{types}"), &call).replace("npu1", device))
}

fn counting(len: u32) -> Vec<f64> {
    (0..len).map(f64::from).collect()
}

/// All but the notes.
fn findings(outcome: &Outcome) -> Vec<Value> {
    let all = outcome.json()["findings"].as_array().unwrap().clone();
    all.into_iter().filter(|finding| finding["severity"] != "note" && finding["code"] != "estimate").collect()
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn the_calls_of_the_api_do_what_its_documentation_says() {
    let cases: [(i32, [i32; 8]); 41] = [
        (0, [3, 4, 5, 6, 7, 8, 9, 10]),
        (1, [13, 14, 15, 0, 1, 2, 3, 4]),
        (2, [8, 8, 8, 9, 10, 11, 12, 13]),
        (3, [4, 5, 12, 13, 6, 7, 14, 15]),
        (4, [1, 3, 5, 7, 9, 11, 13, 15]),
        (5, [0, 4, 1, 5, 2, 6, 3, 7]),
        (6, [0, 50, 2, 3, 4, 5, 50, 50]),
        (7, [92, 8, 7, 3, 0, 0, 0, 0]),
        (8, [21, 20, 19, 18, 17, 16, 15, 14]),
        (9, [2, 5, 8, 11, 14, 17, 20, 7]),
        (10, [0, 100, -56, 44, -112, -12, 88, -68]),
        (11, [-128, -128, -128, -100, 0, 100, 127, 127]),
        (12, [-127, -127, -127, -100, 0, 100, 127, 127]),
        (13, [4, 9, 16, 25, 36, 49, 49, 49]),
        (14, [4, 9, 16, 25, 36, 49, 0, 1]),
        (15, [0, 5, 14, 24, 32, 34, 54, 42]),
        (16, [0, 0, 2, 3, 4, 5, 6, 7]),
        (17, [256, 256, 258, 260, 260, 260, 262, 264]),
        (18, [256, 258, 258, 260, 260, 262, 262, 264]),
        (19, [4, 5, 6, 7, 8, 10, 12, 14]),
        (20, [260, 258, 0, 0, 0, 0, 0, 0]),
        (21, [0, 0, 0, 1, 1, 1, 2, 2]),
        (22, [0, 8192, 16384, 24576, 32767, 32767, 32767, 32767]),
        (23, [260; 8]),
        (24, [8, 1, 10, 3, 4, 5, 6, 7]),
        (25, [11, 12, 13, 14, 15, 16, 17, 18]),
        (26, [0, 4, 8, 12, 16, 20, 24, 28]),
        (27, [12; 8]),
        (28, [0, 0, 13, 1, 10, 3, 7, 5]),
        (29, [0, 0, -3, 1, -6, 3, 7, 5]),
        (30, [-16, -4, 7, 1, -2, 7, 5, 11]),
        // A quarter of -7, -6, -5, -2, 2, 5, 6 and 7, in each rounding mode.
        (100, [-2, -2, -2, -1, 0, 1, 1, 1]),
        (101, [-1, -1, -1, 0, 1, 2, 2, 2]),
        (102, [-1, -1, -1, 0, 0, 1, 1, 1]),
        (103, [-2, -2, -2, -1, 1, 2, 2, 2]),
        (108, [-2, -2, -1, -1, 0, 1, 1, 2]),
        (109, [-2, -1, -1, 0, 1, 1, 2, 2]),
        (110, [-2, -1, -1, 0, 0, 1, 1, 2]),
        (111, [-2, -2, -1, -1, 1, 1, 2, 2]),
        (112, [-2, -2, -1, 0, 0, 1, 2, 2]),
        (113, [-2, -1, -1, -1, 1, 1, 1, 2]),
    ];
    let bench = Bench::new();
    let flags = "--kernel tests/designs/kernels/api.cc";
    for (which, expected) in cases {
        let design = probing(&bench, "npu2", ["16xi32", "8xi32"], which);
        assert_eq!(bench.output(&design, &[&counting(16)], flags, "b"), expected.map(f64::from), "case {which}");
    }
    let approximate = bench.call("run", &probing(&bench, "npu2", ["16xi32", "8xi32"], 19), &[&counting(16)], flags);
    assert!(
        (approximate.stdout + &approximate.stderr)
            .contains("`probe` calls aie::exp2, whose result here need not have the silicon's bits")
    );
    let on_npu1 = bench.call("run", &probing(&bench, "npu1", ["16xi32", "8xi32"], 0), &[], flags).exits(2);
    assert!(on_npu1.stderr.contains("aie::exp2 is not on npu1"), "{}", on_npu1.stderr);
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn matrices_multiply_in_the_shapes_of_each_device() {
    let bench = Bench::new();
    // `ROWS` is a name in the headers, which a user's macro must not touch.
    let run = |device, [m, k, n]: [usize; 3], is_float: bool, values: &[f64], more: &str| {
        let [input, output] = if is_float { ["bf16", "f32"] } else { ["i8", "i32"] };
        let types = if is_float { "IN=bfloat16 --define OUT=float" } else { "IN=int8 --define OUT=int32" };
        let flags = format!(
            "--kernel tests/designs/kernels/product.cc --define {types} --define DIM_M={m} --define DIM_K={k} --define DIM_N={n} --define ROWS=0 {more}"
        );
        let memrefs = [format!("{}x{input}", values.len()), format!("{}x{output}", m * n)];
        (probing(&bench, device, [&memrefs[0], &memrefs[1]], 0), flags)
    };
    for (device, [m, k, n], is_float) in
        [("npu1", [4, 8, 8], false), ("npu1", [4, 8, 4], true), ("npu2", [8, 8, 8], false), ("npu2", [4, 8, 8], true)]
    {
        let values = numbers(m * k + k * n, 1);
        let (a, b) = values.split_at(m * k);
        let sum = |at: usize| (0..k).map(|step| a[at / n * k + step] * b[step * n + at % n]).sum::<f64>();
        let (design, flags) = run(device, [m, k, n], is_float, &values, "");
        assert_eq!(bench.output(&design, &[&values], &flags, "b"), Vec::from_iter((0..m * n).map(sum)), "{device}");
    }

    // Beside a 256, the 8 bits of BFP16 hold multiples of 4.
    let mut values = vec![0.0; 128];
    values[..2].copy_from_slice(&[256.0, 7.0]);
    values[64 + 8] = 1.0;
    let (design, flags) = run("npu2", [8, 8, 8], true, &values, "--define AIE_API_EMULATE_BFLOAT16_MMUL_WITH_BFP16");
    assert_eq!(bench.output(&design, &[&values], &flags, "b")[0], 8.0);
    let (design, flags) = run("npu2", [4, 8, 4], false, &values, "");
    assert!(bench.call("run", &design, &[], &flags).exits(2).stderr.contains("aie::mmul has no such shape"));
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn a_kernel_that_goes_wrong_is_a_finding_with_its_name() {
    let cases = [
        (0, 0, "unknown", "`probe` reads byte 0 of its argument 2 (`out`), which is unknown"),
        (1, 1, "bounds", "`probe`, which writes bytes 128 to 131 of its argument 2 (`out`), which has 128"),
        (2, 1, "bounds", "`probe`, which reads bytes -4 to -1 of its argument 1 (`in`)"),
        (3, 1, "bounds", "`probe`, which writes bytes 0 to 131 of its argument 2"),
        (
            4,
            1,
            "alignment",
            "`probe`, which loads or stores at byte 32 of its argument 1 (`in`), where a multiple of 64",
        ),
        (5, 1, "alignment", "`probe`, which loads or stores at byte 16 of its argument 2"),
        (6, 1, "crash", "`probe`, which crashed with signal: 11"),
        (7, 1, "crash", "x[0] == 12345"),
        (8, 1, "crash", "the index 4 is outside its array"),
        (12, 1, "alignment", "`probe`, which loads or stores at byte 4 of its argument 2"),
        (13, 1, "crash", "the index 16 is outside its array or its vector"),
        (14, 1, "bounds", "`probe`, which reads bytes 128 to 131"),
        (9, 1, "no_progress", "`probe`, which has not returned"),
        (
            10,
            0,
            "bounds",
            "reads bytes 96 to 159 of its argument 1 (`in`), which has 128. On these inputs, that changes none",
        ),
    ];
    let bench = Bench::new();
    let flags = "--kernel tests/designs/kernels/faults.cc";
    let input = counting(32);
    for (which, status, code, part) in cases {
        let design = probing(&bench, "npu2", ["32xi32"; 2], which);
        let found = findings(&bench.call("run", &design, &[&input], &format!("{flags} --json")).exits(status));
        assert!(found[0]["code"] == code && found[0]["message"].as_str().unwrap().contains(part), "{found:#?}");
    }
    // npu1 asks for 32 bytes of alignment only.
    bench.call("run", &probing(&bench, "npu1", ["32xi32"; 2], 4), &[&input], flags).exits(0);
    for which in [10, 11] {
        assert_eq!(bench.output(&probing(&bench, "npu2", ["32xi32"; 2], which), &[&input], flags, "b"), input);
    }
    let spoilt = bench.output(&probing(&bench, "npu2", ["32xi32"; 2], 0), &[&input], flags, "b");
    assert!(spoilt.iter().all(|value| value.is_nan()));
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn a_file_that_does_not_fit_the_design_is_refused_by_name() {
    let bench = Bench::new();
    let design = probing(&bench, "npu1", ["32xi32"; 2], 0);
    let file = |name: &str, text: &str| {
        std::fs::write(bench.path(name), text).unwrap();
        format!("--kernel {}", bench.path(name).display())
    };
    let sound = "extern \"C\" void probe(int *, int *, int) {}";
    let cases = [
        (
            file("a.cc", "extern \"C\" void probe(int *x, int *, int) { aie::fft_dit_r2_stage(x); }"),
            "'fft_dit_r2_stage' is not a member of 'aie'",
        ),
        (file("b.cc", "void probe(int *, int *, int) {}"), "declare it `extern \"C\"`"),
        (
            file("c.cc", "extern \"C\" void probe(int *, int, int *) {}"),
            "passes 3 arguments (pointer, pointer, number)",
        ),
        (file("d.cc", "#ifdef WANTED\n#endif"), "no --kernel defines a function of the design (probe)"),
        (format!("{} {}", file("e.cc", sound), file("f.cc", sound)), "it defines `probe`, and so does"),
        (format!("{} --define 2=3", file("e.cc", sound)), "`2=3` is neither NAME nor NAME=VALUE"),
        (
            file("g.cc", &format!("#define AIE_API_EMULATE_BFLOAT16_MMUL_WITH_BFP16 1\n{sound}")),
            "with --define, and not in the file",
        ),
        ("--kernel missing.cc".into(), "missing.cc"),
    ];
    for (flags, part) in cases {
        let outcome = bench.call("run", &design, &[], &flags).exits(2);
        assert!(outcome.stderr.contains(part), "{}", outcome.stderr);
    }
    let flags = file("e.cc", sound);
    let to_rtl = bench.call("emit", &design, &[], &format!("{flags} --to rtl --out {}", bench.path("rtl").display()));
    assert!(to_rtl.exits(2).stderr.contains("takes `probe` from --kernel is not supported"));
    let over_its_source = format!("{flags} --output {}", bench.path("e.cc").display());
    assert!(bench.call("run", &design, &[], &over_its_source).exits(2).stderr.contains("already reads this file"));
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn a_core_keeps_its_modes_and_variables_from_call_to_call_and_from_file_to_file() {
    let bench = Bench::new();
    let first = "int helper() { return 1; }
        extern const int TABLE[];
        extern \"C\" float count(float step) { static float total; set_sat(); return total += step * TABLE[helper()]; }";
    let second = "int helper() { return 200; }
        extern const int TABLE[] = {0, 2};
        extern \"C\" void clip(int *y, int value) { y[0] = value; y[1] = aie::mul(aie::broadcast<int, 8>(helper()), 1).to_vector<int8>()[0]; }";
    std::fs::write(bench.path("first.cc"), first).unwrap();
    std::fs::write(bench.path("second.cc"), second).unwrap();
    let body = "%step = arith.constant 1.5 : f32
        %once = func.call @count(%step) : (f32) -> f32
        %twice = func.call @count(%step) : (f32) -> f32
        %whole = arith.fptosi %twice : f32 to i32
        func.call @clip(%y, %whole) : (memref<2xi32>, i32) -> ()";
    let declarations = "func.func private @count(f32) -> f32\nfunc.func private @clip(memref<2xi32>, i32)";
    let design = bench.design(&one_core(["2xi32"; 2], declarations, body));
    let flags = format!("--kernel {} --kernel {}", bench.path("first.cc").display(), bench.path("second.cc").display());
    assert_eq!(bench.output(&design, &[], &flags, "b"), [6.0, 127.0]);

    std::fs::write(bench.path("second.cc"), second.replace("extern const int TABLE", "int TABLE")).unwrap();
    let shared = bench.call("run", &design, &[], &flags).exits(2);
    assert!(shared.stderr.contains("sharing its variable `TABLE`"), "{}", shared.stderr);
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn the_example_rounds_down_until_it_sets_its_mode_and_its_cycles_are_counted() {
    let bench = Bench::new();
    let inputs = [[100.0; 4096], [3.0; 4096]];
    let inputs = [&inputs[0][..], &inputs[1]];
    let kernel = "--kernel models/aie/kernels/axpy.cc";
    let design = PathBuf::from(AXPY);
    let found = findings(&bench.call("run", &design, &inputs, &format!("{kernel} --json")).exits(1));
    assert_eq!(column(&found.into(), "code"), json!(["rounding"]));
    // 303 lies halfway between two bf16.
    assert_eq!(bench.output(&design, &inputs, &format!("{kernel} --rounding floor"), "z"), [302.0; 4096]);
    let mended = format!("{kernel} --define ROUND_TO_EVEN");
    assert_eq!(bench.output(&design, &inputs, &mended, "z"), [304.0; 4096]);

    // Each of 32 vectors is widened and narrowed again, and a call takes 11 cycles.
    let report = bench.call("plan", &design, &[], &format!("{mended} --json")).exits(0).json();
    assert_eq!((&report["kernels"][0]["cycles"], &report["timing"]), (&json!(2 * 32 + 11), &json!("model")));
    let given = bench.call("plan", &design, &[], &format!("{mended} --kernel-cycles axpy=5000 --json")).exits(0).json();
    assert!(given["kernels"][0]["cycles"] == 5000 && given["interval"].as_u64().unwrap() > 5000);
}
