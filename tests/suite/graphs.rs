//! Graph files: their options and reports, kernels of a user's own, and bad input.

use std::path::PathBuf;

use crate::common::{Outcome, column, found};
use bitbeat::aie::{self, Kernel, Tensor};
use bitbeat::num::Element;
use gguf_rs_lib::prelude::{GGUFBuilder, GGUFTensorType};
use half::{bf16, f16};
use serde_json::{Value, json};

fn bytes(element: Element, values: &[f32]) -> Vec<u8> {
    let unit = |&value: &f32| match element {
        Element::F32 => value.to_le_bytes().to_vec(),
        Element::F16 => f16::from_f32(value).to_le_bytes().to_vec(),
        Element::Bf16 => bf16::from_f32(value).to_le_bytes().to_vec(),
        Element::I8 => vec![value as i8 as u8],
        Element::I16 => (value as i16).to_le_bytes().to_vec(),
        _ => (value as i32).to_le_bytes().to_vec(),
    };
    values.iter().flat_map(unit).collect()
}

struct Files(tempfile::TempDir);

impl Files {
    /// `x` is f32 [4, 3] from 0 to 11; `h` is f16 and `n` is i8, both [4]; `k` has a type that is not supported.
    fn new() -> Self {
        let files = Self(tempfile::tempdir().unwrap());
        let x: Vec<_> = (0..12u8).map(f32::from).collect();
        files.gguf(
            "in.gguf",
            vec![
                ("x", vec![4, 3], GGUFTensorType::F32, bytes(Element::F32, &x)),
                (
                    "h",
                    vec![4],
                    GGUFTensorType::F16,
                    bytes(Element::F16, &[1.0 + 6.0 / 1024.0, -1.0 - 2.0 / 1024.0, 300.0, 0.5]),
                ),
                ("n", vec![4], GGUFTensorType::I8, bytes(Element::I8, &[100.0, -100.0, 3.0, 0.0])),
                ("k", vec![1], GGUFTensorType::F64, vec![0; 8]),
            ],
        );
        files
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn gguf(&self, name: &str, tensors: Vec<(&str, Vec<u64>, GGUFTensorType, Vec<u8>)>) -> PathBuf {
        let builder = tensors.into_iter().fold(GGUFBuilder::new(), |builder, (name, shape, of, bytes)| {
            builder.add_tensor(name, shape, of, bytes).unwrap()
        });
        builder.build_to_file(self.path(name)).unwrap();
        self.path(name)
    }

    /// A command on a graph whose output is `y`.
    fn command(&self, command: &str, nodes: Value, flags: &str) -> crate::common::Command {
        std::fs::write(
            self.path("graph.json"),
            json!({"device": "npu1", "nodes": nodes, "outputs": ["y"]}).to_string(),
        )
        .unwrap();
        crate::common::command(&[
            command.as_ref(),
            self.path("graph.json").as_ref(),
            "--input".as_ref(),
            self.path("in.gguf").as_ref(),
        ])
        .with(flags)
    }

    fn run(&self, nodes: Value, flags: &str) -> Outcome {
        self.command("run", nodes, flags).outcome()
    }
}

fn node(op: &str, sources: &[&str], mut more: Value) -> Value {
    more.as_object_mut().unwrap().extend([
        ("name".into(), "y".into()),
        ("op".into(), op.into()),
        ("src".into(), sources.into()),
    ]);
    json!([more])
}

#[test]
fn a_kernel_with_ten_inputs_of_mixed_types_writes_over_one_of_them() {
    const LEN: usize = 5005;
    let elements = [Element::F32, Element::F16, Element::I8, Element::Bf16, Element::I16, Element::I32];
    let value = |input: usize, at: usize| ((at * (input + 2)) % 7) as f32 - 3.0;
    // The last input is a single value, which broadcasts.
    let len = |input| if input == 9 { 1 } else { LEN };
    let tensor = |input: usize| {
        let values: Vec<_> = (0..len(input)).map(|at| value(input, at)).collect();
        Tensor::new(format!("x{input}"), elements[input % 6], &[len(input)], bytes(elements[input % 6], &values))
            .unwrap()
    };
    let inputs: Vec<_> = (0..10).map(tensor).collect();
    let weighted = |x: &[f32]| x.iter().zip(1u8..).map(|(x, weight)| x * f32::from(weight)).sum();
    let expected: Vec<_> = (0..LEN)
        .map(|at| f64::from(weighted(&(0..10).map(|input| value(input, at % len(input))).collect::<Vec<_>>())))
        .collect();
    for device in ["npu1", "npu2"] {
        let sources: Vec<_> = inputs.iter().map(Tensor::name).collect();
        let graph = json!({"device": device, "nodes": node("WEIGH", &sources, json!({"inplace": "x3"})), "outputs": ["x3", "y", "x4"]});
        let run = aie::run(&graph.to_string(), &inputs, &[Kernel::elementwise("WEIGH", 10, 50, weighted)]).unwrap();
        assert!(run.outputs[0].values() == expected && run.outputs[1].bytes() == run.outputs[0].bytes());
        assert_eq!((run.outputs[0].element(), &run.outputs[2]), (Element::Bf16, &inputs[4]));
    }
}

#[test]
fn under_f16_bf16_values_go_through_bf16_in_the_cores_rounding_mode_and_losses_are_counted() {
    let files = Files::new();
    let report = files
        .run(node("SQR", &["h"], json!({})), "--json --f16 bf16")
        .exits(0)
        .says(&["2 input values lost precision", "1 result fell outside"])
        .json();
    assert_eq!([&report["nodes"][0]["lost_precision"], &report["nodes"][0]["lost_range"]], [2, 1]);
    assert_eq!(
        column(&report["nodes"][0]["designs"][0]["kernels"], "name"),
        json!(["sqr_bf16", "convert_f16_bf16", "convert_bf16_f16"])
    );
    files.run(node("ABS", &["h"], json!({})), "--f16 bf16").says(&["1.0078125 1.0 300.0"]);
    files.run(node("ABS", &["h"], json!({})), "--f16 bf16 --rounding floor").says(&["1.0 1.0078125 300.0"]);
    let copied = files.run(node("DUP", &["h"], json!({})), "--f16 bf16").says(&["1.0058594 -1.0019531"]);
    assert!(!copied.stdout.contains("bf16"));
}

#[test]
fn integers_wrap_or_saturate_as_the_core_is_set() {
    let files = Files::new();
    let double = |more, flags| files.run(node("ADD", &["n", "n"], more), flags).exits(0);
    double(json!({}), "").says(&["-56 56 6 0", "warning: y: 2 results did not fit"]);
    double(json!({}), "--saturation saturate").says(&["127 -128 6 0"]);
    double(json!({}), "--saturation symmetric").says(&["127 -127 6 0"]);
    assert_eq!(double(json!({"type": "i16"}), "").says(&["200 -200 6 0"]).stderr, "");
    files.run(node("DIV", &["n", "n"], json!({})), "").says(&["1 1 1 0", "1 result did not fit"]);
}

#[test]
fn an_overlapping_source_is_read_as_it_was_before_the_node() {
    let view = |name, offset| json!({"name": name, "op": "VIEW", "src": ["x"], "ne": [11], "offset": offset});
    let shift = json!([view("low", 0), view("high", 4), node("CPY", &["low", "high"], json!({}))[0]]);
    Files::new().run(shift, "").exits(0).says(&["0.0 1.0 2.0 3.0 4.0 5.0 ...", "may overlap `low`"]);
    let turned = json!([{"name": "v", "op": "VIEW", "src": ["x"], "ne": [3, 3]}, {"name": "t", "op": "TRANSPOSE", "src": ["v"]}, node("ADD", &["v", "t"], json!({"inplace": true}))[0]]);
    Files::new().run(turned, "").exits(0).says(&["0.0 4.0 8.0 4.0 8.0 12.0"]);
}

#[test]
fn plan_gives_the_cycles_of_run_and_kernel_cycles_replace_a_cost() {
    let files = Files::new();
    let report = |command, flags| {
        files.command(command, node("RELU", &["x"], json!({})), flags).with("--json").outcome().exits(0).json()
    };
    let planned = report("plan", "");
    assert_eq!(
        (&planned["nodes"], &planned["timing"], &planned["outputs"]),
        (&report("run", "")["nodes"], &json!("model"), &json!([]))
    );
    assert_eq!(planned["nodes"][0]["bound"], "data movement");
    for name in ["relu_f32", "RELU", "y"] {
        let [slow, slower] =
            [100_000, 200_000].map(|cycles| report("plan", format!("--kernel-cycles {name}={cycles}").leak()));
        let design = &slow["nodes"][0]["designs"][0];
        // So few values take one call.
        let growth = |field: &str| {
            [&slower, &slow].map(|it| it.pointer(field).unwrap().as_u64().unwrap()).into_iter().reduce(|a, b| a - b)
        };
        assert_eq!(["/cycles", "/nodes/0/designs/0/compute_cycles"].map(growth), [Some(100_000); 2]);
        assert_eq!([&slow["nodes"][0]["bound"], &design["kernels"][0]["source"]], ["compute", "--kernel-cycles"]);
    }
    files.run(node("RELU", &["x"], json!({})), "--kernel-cycles relu_f23=1").refuses(&["did you mean `relu_f32`"]);
}

#[test]
fn check_names_the_element_and_a_written_output_reads_back() {
    let files = Files::new();
    let scale = |by: f64| node("SCALE", &["x"], json!({"scale": by}));
    let with_file = |command, by, flag, flags| {
        let mut command = files.command(command, scale(by), flags);
        command.0.arg(flag).arg(files.path("y.gguf"));
        command.outcome()
    };
    with_file("run", 2.0, "--output", "").exits(0);
    with_file("check", 2.0, "--expect", "").exits(0).says(&["equal in bits", "PASSED"]);
    with_file("check", 2.0001, "--expect", "").exits(0);
    with_file("check", 2.5, "--expect", "").exits(1).says(&["6.250e-2", "at [3, 2]: got 27.5, expected 22.0"]);
    with_file("check", 2.5, "--expect", "--nmse 0.07").exits(0);
    with_file("check", 2.5, "--expect", "--atol 2").exits(1).says(&["at [1, 1]", "7 of 12"]);
    with_file("check", -1.0, "--expect", "--min-agreement 0.5").exits(1);
    assert_eq!(
        found(&with_file("check", 2.0, "--expect", "--max-latency 9 --json").exits(1).json(), "latency"),
        ["graph"]
    );

    files.gguf("y.gguf", vec![("y", vec![3, 4], GGUFTensorType::F32, vec![0; 48])]);
    with_file("check", 2.0, "--expect", "").refuses(&["f32 [4, 3]", "f32 [3, 4]"]);
    files.gguf("y.gguf", vec![("z", vec![4, 3], GGUFTensorType::F32, vec![0; 48])]);
    with_file("check", 2.0, "--expect", "").refuses(&["lacks the output `y`", "`z`"]);
    files.gguf("y.gguf", vec![("y", vec![4, 3], GGUFTensorType::F32, bytes(Element::F32, &[f32::NAN; 12]))]);
    with_file("check", 2.0, "--expect", "--nmse 1e300").exits(1);
}

#[test]
fn the_waveform_shows_cores_dma_channels_and_occupancy() {
    let files = Files::new();
    let mut command = files.command("run", node("SIN", &["x"], json!({})), "--columns 1 --json --vcd");
    command.0.arg(files.path("wave.vcd"));
    let report = command.outcome().exits(0).json();
    let mut file = wellen::simple::read(files.path("wave.vcd")).unwrap();
    let mut cycles_above_zero = |tile, name| {
        let signal = file.hierarchy()[file.hierarchy().lookup_var(&["npu1", "y", tile], name).unwrap()].signal_ref();
        file.load_signals(&[signal]);
        let changes: Vec<_> = file
            .get_signal(signal)
            .unwrap()
            .iter_changes()
            .map(|(step, value)| (file.time_table()[step as usize] / 1000, value.to_bit_string().unwrap()))
            .collect();
        changes.windows(2).filter(|pair| pair[0].1.contains('1')).map(|pair| pair[1].0 - pair[0].0).sum::<u64>()
    };
    let compute = report["nodes"][0]["designs"][0]["compute_cycles"].as_u64().unwrap();
    assert_eq!(cycles_above_zero("core_0_2", "busy"), compute);
    assert!(cycles_above_zero("core_0_2", "in0_0_0_occupancy") > compute);
    assert!(cycles_above_zero("shim_0_0", "in0_0_mm2s") >= 12 && cycles_above_zero("memory_0_1", "out_0_mm2s") >= 12);
}

#[test]
fn bad_graphs_are_refused_with_their_node_and_leave_no_output() {
    let files = Files::new();
    let overlapping = json!({"name": "v", "op": "VIEW", "src": ["x"], "ne": [4, 3], "nb": [4, 8]});
    let turned = json!({"name": "t", "op": "TRANSPOSE", "src": ["x"]});
    let cases = [
        (node("SIGMOD", &["x"], json!({})), "did you mean `SIGMOID`"),
        (node("CAST", &["x"], json!({"type": "tq1_0"})), "the type `tq1_0` is not supported"),
        (node("CAST", &["x"], json!({"type": "q8_0"})), "not whole blocks of 32"),
        (node("RELU", &["z"], json!({})), "`z` is neither a node nor a tensor"),
        (node("RELU", &["y"], json!({})), "does not come before it"),
        (node("ADD", &["x"], json!({})), "ADD takes 2 inputs, not 1"),
        (node("ADD", &["x"; 11], json!({})), "11 inputs"),
        (json!([turned, node("ADD", &["x", "t"], json!({}))[0]]), "`x` is f32 [4, 3], `t` is f32 [3, 4]"),
        (json!([turned, node("MUL_MAT", &["x", "t"], json!({}))[0]]), "shapes do not fit"),
        (json!([turned, node("RESHAPE", &["t"], json!({"ne": [12]}))[0]]), "contiguous"),
        (node("MUL_MAT", &["x", "n"], json!({})), "f32 and i8 is not supported"),
        (node("ADD", &["h", "x"], json!({"inplace": true})), "cannot replace it"),
        (node("VIEW", &["x"], json!({"ne": [12], "offset": 4})), "outside its parent"),
        (node("VIEW", &["x"], json!({"ne": [2, 2], "nb": [4, u64::MAX]})), "outside any parent"),
        (node("VIEW", &["x"], json!({"ne": [-1]})), "`ne` must be a list"),
        (node("VIEW", &["x"], json!({"ne": [u64::MAX, u64::MAX], "nb": [0, 0]})), "2^32 elements"),
        (node("RESHAPE", &["x"], json!({"ne": [0]})), "another number of elements"),
        (node("PERMUTE", &["x"], json!({"axes": [0, 0, 1, 2]})), "not an order"),
        (node("SCALE", &["x"], json!({"scale": 1e39})), "too large for an f32"),
        (node("SCALE", &["x"], json!({})), "SCALE needs `scale`"),
        (node("SCALE", &["x"], json!({"scale": 1, "bais": 2})), "no parameter `bais`"),
        (node("COUNT_EQUAL", &["x", "x"], json!({})), "needs integers"),
        (json!([overlapping, node("NEG", &["v"], json!({"inplace": true}))[0]]), "overlap or interleave"),
        (json!([node("NEG", &["x"], json!({}))[0], node("ABS", &["x"], json!({}))[0]]), "another node has that name"),
    ];
    std::fs::write(files.path("y.gguf"), "precious").unwrap();
    for (nodes, cause) in cases {
        let mut command = files.command("run", nodes, "--output");
        command.0.arg(files.path("y.gguf"));
        command.outcome().refuses(&["graph.json: node `y`", cause]);
        assert_eq!(std::fs::read(files.path("y.gguf")).unwrap(), b"precious");
    }
    files.run(node("RELU", &["k"], json!({})), "").refuses(&["in.gguf: tensor `k`", "F64"]);
    files.run(node("RELU", &["x"], json!({})), "--reuse 2").refuses(&["--reuse is for hls4ml projects"]);
    bitbeat!("plan", "models/digits"; "--rounding floor").refuses(&["--rounding is for GGML graphs"]);
    bitbeat!("run", "models/mnist/mnist.json").refuses(&["node `fc1`", "no input file gives it"]);
    std::fs::write(
        files.path("graph.json"),
        r#"{"nodes": [{"name": "y", "op": "SCALE", "src": [], "scale": 2, "scale": 3}]}"#,
    )
    .unwrap();
    bitbeat!("plan", files.path("graph.json")).refuses(&["duplicate field `scale`"]);
    std::fs::write(files.path("graph.json"), "{\"device\": \"npu1\",\n \"nodes\": [").unwrap();
    bitbeat!("plan", files.path("graph.json")).refuses(&["graph.json:2", "cut off"]);
}

#[test]
fn a_gguf_file_cut_off_anywhere_in_its_data_is_refused() {
    let files = Files::new();
    let whole = std::fs::read(files.gguf("in.gguf", vec![("x", vec![8], GGUFTensorType::F32, vec![1; 32])])).unwrap();
    for length in (0..whole.len()).step_by(5) {
        std::fs::write(files.path("in.gguf"), &whole[..length]).unwrap();
        files
            .run(node("RELU", &["x"], json!({})), "")
            .refuses(&["in.gguf", if length + 32 < whole.len() { "cut off" } else { "cut off at tensor `x`" }]);
    }
}

/// The values of a single node's result, through the library.
fn result(node: Value, inputs: &[(&str, Element, &[usize], Vec<u8>)]) -> (Vec<f64>, aie::Run) {
    let inputs: Vec<_> = inputs
        .iter()
        .map(|(name, element, shape, bytes)| Tensor::new(*name, *element, shape, bytes.clone()).unwrap())
        .collect();
    let run = aie::run(&json!({"device": "npu2", "nodes": node, "outputs": ["y"]}).to_string(), &inputs, &[]).unwrap();
    (run.outputs[0].values(), run)
}

#[test]
fn wide_integers_stay_exact_and_what_does_not_fit_is_counted() {
    let wide =
        [("n", Element::I32, &[3][..], [123_456_789, i32::MAX, -7].iter().flat_map(|n| n.to_le_bytes()).collect())];
    assert_eq!(
        result(node("CLAMP", &["n"], json!({"min": 0, "max": i32::MAX})), &wide).0,
        [123_456_789.0, 2_147_483_647.0, 0.0]
    );
    assert_eq!(
        result(node("SCALE", &["n"], json!({"scale": -1, "bias": 2})), &wide).0,
        [-123_456_787.0, -2_147_483_645.0, 9.0]
    );
    let power = [("p", Element::I64, &[1][..], (1i64 << 32).to_le_bytes().to_vec())];
    assert!(result(node("MUL_MAT", &["p", "p"], json!({})), &power).1.warnings[0].contains("1 result did not fit"));
    let special = [("x", Element::F32, &[3][..], bytes(Element::F32, &[f32::NAN, f32::INFINITY, -2.9]))];
    let (values, run) = result(node("CAST", &["x"], json!({"type": "i32"})), &special);
    assert!(values[2] == -2.0 && run.warnings[0].contains("2 results did not fit"));
}

#[test]
fn argmax_and_the_mask_of_an_f32_softmax_read_f16_exactly() {
    let half = ("h", Element::F16, &[2][..], bytes(Element::F16, &[100.1875, 100.0]));
    assert_eq!(result(node("ARGMAX", &["h"], json!({})), std::slice::from_ref(&half)).0, [0.0]);
    let shares = result(node("SOFT_MAX", &["x", "h"], json!({})), &[("x", Element::F32, &[2], vec![0; 8]), half]).0;
    approx::assert_abs_diff_eq!(shares[0], 1.0 / (1.0 + (-0.1875f64).exp()), epsilon = 1e-7);
}

#[test]
fn awkward_results_go_through_a_temporary() {
    let product = |rows: usize| {
        let ones = [("a", Element::Bf16, &[256, rows][..], bytes(Element::Bf16, &vec![1.0; 256 * rows]))];
        let (values, run) = result(node("MUL_MAT", &["a", "a"], json!({"type": "bf16"})), &ones);
        assert!(values.len() == rows * rows && values.iter().all(|&sum| sum == 256.0));
        run.cycles
    };
    assert!(product(201) < 3 * product(200));

    // A repeat of 3 cuts across the blocks of 32. Each block's largest value is 127, so its scale is 1.
    let inputs = [
        ("x", Element::F32, &[96][..], bytes(Element::F32, &[100.0; 96])),
        ("r", Element::F32, &[3], bytes(Element::F32, &[27.0, 0.0, -9.0])),
    ];
    assert_eq!(result(node("ADD", &["x", "r"], json!({"type": "q8_0"})), &inputs).0, [127.0, 100.0, 91.0].repeat(32));
}

#[test]
fn a_minimum_agreement_leaves_no_output_unchecked() {
    let files = Files::new();
    let check = |nodes, of, expected| {
        let mut command = files.command("check", nodes, "--min-agreement 1 --expect");
        command.0.arg(files.gguf("y.gguf", vec![("y", vec![1], of, expected)]));
        command.outcome()
    };
    check(node("COUNT_EQUAL", &["n", "n"], json!({})), GGUFTensorType::I64, 4i64.to_le_bytes().into()).exits(0);
    check(node("COUNT_EQUAL", &["n", "n"], json!({})), GGUFTensorType::I64, 9i64.to_le_bytes().into()).exits(1);
    check(node("CROSS_ENTROPY_LOSS", &["x", "x"], json!({})), GGUFTensorType::F32, bytes(Element::F32, &[999.0]))
        .exits(1);
}

#[test]
fn metadata_that_ggml_accepts_does_not_matter() {
    let files = Files::new();
    let sound = std::fs::read(
        files.gguf("in.gguf", vec![("x", vec![2], GGUFTensorType::F32, bytes(Element::F32, &[-1.0, 2.5]))]),
    )
    .unwrap();
    // Version 2, and 64 bytes of metadata: a key with a hyphen, and a list of one token that is not UTF-8.
    let text = |bytes: &[u8]| [&(bytes.len() as u64).to_le_bytes(), bytes].concat();
    let numbers = [9u32, 8, 1, 0].map(u32::to_le_bytes).concat();
    let metadata = [text(b"gpt-oss.tokens"), numbers, text(&[0xff; 18])].concat();
    let file = [&sound[..4], &2u32.to_le_bytes(), &sound[8..16], &1u64.to_le_bytes(), &metadata, &sound[24..]].concat();
    std::fs::write(files.path("in.gguf"), file).unwrap();
    files.run(node("NEG", &["x"], json!({})), "").exits(0).says(&["1.0 -2.5"]);
}

#[test]
fn a_whole_number_that_an_f32_does_not_hold_is_warned_of() {
    let scale = |bias| node("SCALE", &["n"], json!({"scale": 1, "bias": bias, "type": "i32"}));
    Files::new().run(scale(16_777_217), "").exits(0).says(&["warning", "`bias` is an f32", "16777216"]);
    assert_eq!(Files::new().run(scale(16_777_216), "").exits(0).stderr, "");
}

#[test]
fn a_product_in_f16_passes_through_bf16_unless_a_copy_writes_it() {
    for (rows, product) in [(2, 1000.0), (3, 1001.0)] {
        let tensor = |name, rows, value| {
            Tensor::new(name, Element::F32, &[1, rows], bytes(Element::F32, &vec![value; rows])).unwrap()
        };
        let graph =
            json!({"device": "npu2", "nodes": node("MUL_MAT", &["a", "b"], json!({"type": "f16"})), "outputs": ["y"]});
        let run = aie::run(&graph.to_string(), &[tensor("a", rows, 1001.0), tensor("b", 1, 1.0)], &[]).unwrap();
        assert_eq!(run.outputs[0].values(), vec![product; rows]);
    }
}

#[test]
fn a_kernel_with_no_input_is_refused() {
    let graph = json!({"device": "npu2", "nodes": node("ONE", &[], json!({})), "outputs": ["y"]});
    let error = aie::run(&graph.to_string(), &[], &[Kernel::elementwise("ONE", 0, 1, |_| 1.0)]).unwrap_err();
    assert!(error.to_string().contains("at least one input"));
}
