//! Nodes of a graph that call a user's C++. Each set of functions is a compilation, so the tests share their graphs.

use bitbeat::aie::Tensor;
use bitbeat::api::{Control, Data, Report, Request};
use bitbeat::num::Element;
use half::{bf16, f16};
use serde_json::{Value, json};

use crate::common::graph::node;
use crate::common::{column, found};

const KERNELS: &str = "--kernel tests/designs/kernels/nodes.cc --define GAIN=3";

fn tensor(name: &str, element: Element, ne: &[usize], value: impl Fn(usize) -> i64) -> Tensor {
    let unit = |value: i64| match element {
        Element::F32 => (value as f32).to_le_bytes().to_vec(),
        Element::F16 => f16::from_f32(value as f32).to_le_bytes().to_vec(),
        Element::Bf16 => bf16::from_f32(value as f32).to_le_bytes().to_vec(),
        Element::I8 => value.to_le_bytes()[..1].to_vec(),
        Element::I16 => value.to_le_bytes()[..2].to_vec(),
        Element::I32 => value.to_le_bytes()[..4].to_vec(),
        _ => value.to_le_bytes().to_vec(),
    };
    Tensor::new(name, element, ne, (0..ne.iter().product()).map(value).flat_map(unit).collect()).unwrap()
}

/// From -50 to 50, and another series for each seed.
fn series(seed: usize) -> impl Fn(usize) -> i64 {
    move |index| ((index * (2 * seed + 7) + index / 13 + seed) % 101) as i64 - 50
}

fn custom(name: &str, kernel: &str, sources: &[&str], mut parameters: Value) -> Value {
    parameters["kernel"] = kernel.into();
    node(name, "CUSTOM", sources, parameters)
}

struct Case {
    nodes: Vec<Value>,
    outputs: &'static [&'static str],
    inputs: Vec<Tensor>,
}

impl Case {
    /// `words` are a command and its flags.
    fn call(&self, words: &str, expected: &[Tensor]) -> Result<Report, String> {
        let scratch = tempfile::tempdir().unwrap();
        let path = scratch.path().join("graph.json");
        let graph = json!({"device": "npu2", "nodes": self.nodes, "outputs": self.outputs});
        std::fs::write(&path, graph.to_string()).unwrap();
        let words = words.replace("OUT", scratch.path().join("out").to_str().unwrap());
        let mut request = Request::from_flags(words.split_whitespace().chain(path.to_str())).unwrap();
        let data = |tensors: &[Tensor]| Data::Tensors { name: "tensors".into(), tensors: tensors.into() };
        request.design_mut().input.push(data(&self.inputs));
        match &mut request {
            Request::Run(run) => run.keep_outputs = true,
            Request::Check(check) if !expected.is_empty() => check.expect.push(data(expected)),
            _ => {}
        }
        request.execute(&Control::new()).map_err(|error| error.to_string())
    }

    fn report(&self, command: &str) -> Report {
        self.call(&format!("{command} {KERNELS}"), &[]).unwrap()
    }

    #[track_caller]
    fn refuses(&self, words: &str, part: &str) {
        let refusal = self.call(words, &[]).map(drop).unwrap_err();
        assert!(refusal.contains(part), "{refusal}");
    }
}

fn fields(report: &Report) -> Value {
    serde_json::from_str(&report.to_json().unwrap()).unwrap()
}

fn entry<'a>(report: &'a Value, node: &str) -> &'a Value {
    report["nodes"].as_array().unwrap().iter().find(|entry| entry["name"] == node).unwrap()
}

const WIDTH: usize = 74;
const HEIGHT: usize = 45;

/// No length here is a multiple of a call's, so each elementwise node has a short call.
fn of_every_form() -> (Case, Vec<Tensor>) {
    let whole = [WIDTH, HEIGHT];
    let divisor = |index| series(4)(index) | 1;
    let inputs = vec![
        tensor("a", Element::F32, &whole, series(0)),
        tensor("b", Element::Bf16, &[WIDTH], series(1)),
        tensor("c", Element::I8, &whole, series(2)),
        tensor("d", Element::I16, &[HEIGHT, WIDTH], series(3)),
        tensor("e", Element::I32, &[WIDTH], divisor),
        tensor("f", Element::I64, &[1, HEIGHT], |index| series(5)(index) << 40),
        tensor("g", Element::F16, &whole, |index| 1 << (index % 9)),
        tensor("h", Element::F32, &[1], |_| 6),
        tensor("i", Element::I8, &[WIDTH + 3, HEIGHT], series(6)),
        tensor("j", Element::Bf16, &[WIDTH / 2, HEIGHT / 3], series(7)),
        tensor("k", Element::I16, &[5000], series(8)),
        tensor("l", Element::I16, &[5000], series(9)),
    ];
    let ten = ["doubled", "b", "c", "turned", "e", "f", "g", "h", "inner", "j"];
    let nodes = vec![
        node("doubled", "ADD", &["a", "a"], Value::Null),
        node("turned", "TRANSPOSE", &["d"], Value::Null),
        node("inner", "VIEW", &["i"], json!({"ne": whole, "nb": [1, WIDTH + 3], "offset": 1})),
        custom("mixed", "ten", &ten, json!({"type": "f32"})),
        node("negated", "NEG", &["mixed"], Value::Null),
        custom("sum", "convert_sum", &["k", "l"], json!({"tile": 64, "inplace": true})),
        custom("running", "running_sum", &["inner", "e"], json!({"form": "rows", "type": "i32"})),
        custom("dots", "dot", &["c", "e"], json!({"form": "reduction", "type": "i64"})),
    ];
    let inner = |x: usize, y: usize| series(6)(y * (WIDTH + 3) + x + 1);
    let mixed = |index: usize| {
        let (x, y) = (index % WIDTH, index / WIDTH);
        let repeated = series(7)(y % (HEIGHT / 3) * (WIDTH / 2) + x % (WIDTH / 2));
        let floats = 2 * series(0)(index) + 2 * series(1)(x) + 17 * 6 + 23 * repeated;
        let integers = 3 * series(2)(index) + 5 * series(3)(x * HEIGHT + y) + 700 / divisor(x) + 11 * series(5)(y);
        floats + integers + 13 * (15 + index as i64 % 9) + 19 * inner(x, y)
    };
    let running = |index: usize| (0..=index % WIDTH).map(|x| inner(x, index / WIDTH) * divisor(x)).sum();
    let dot = |y: usize| (0..WIDTH).map(|x| series(2)(y * WIDTH + x) * divisor(x)).sum();
    let expected = vec![
        tensor("negated", Element::F32, &whole, |index| -mixed(index)),
        tensor("k", Element::I16, &[5000], |index| series(8)(index) + series(9)(index)),
        tensor("running", Element::I32, &whole, running),
        tensor("dots", Element::I64, &[1, HEIGHT], dot),
    ];
    (Case { nodes, outputs: &["negated", "k", "running", "dots"], inputs }, expected)
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn ten_sources_of_mixed_types_and_layouts_give_the_same_values_in_both_engines_and_in_any_tiles() {
    let (case, expected) = of_every_form();
    for limits in ["", "--columns 1 --tile-kib 20 --depth 1"] {
        let [fast, cycle] = ["fast", "cycle"].map(|engine| case.report(&format!("run --engine {engine} {limits}")));
        assert_eq!(fields(&fast), fields(&cycle));
        for report in [&fast, &cycle] {
            let values = |tensors: &[Tensor]| tensors.iter().map(Tensor::values).collect::<Vec<_>>();
            assert!(values(report.tensors()) == values(&expected), "{report}");
        }
        assert_eq!(case.report(&format!("plan {limits}")).cycles(), fast.cycles());
        assert!(fast.nodes().iter().all(|node| node.fused_into.is_none()));
        assert!(found(&fields(&fast), "f16").is_empty());
    }

    let check = |expected: &[Tensor]| fields(&case.call(&format!("check {KERNELS}"), expected).unwrap());
    let passed = check(&expected);
    assert!(passed["ok"] == true && found(&passed, "no_diagnosis") == ["graph"], "{passed}");
    let wrong = [&expected[..3], &[tensor("dots", Element::I64, &[1, HEIGHT], |_| 0)]].concat();
    assert_eq!(found(&check(&wrong), "mismatch"), ["dots"]);
    case.refuses(&format!("check {KERNELS}"), "node `mixed`: a run in f32 is not supported for a CUSTOM node");
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn the_cycles_of_a_call_are_counted_or_given_and_a_sweep_has_those_of_a_plan() {
    let (case, _) = of_every_form();
    let plan = |flags: &str| fields(&case.report(&format!("plan {flags}")));
    let design = |report: &Value| entry(report, "sum")["designs"][0].clone();
    let counted = plan("");
    let kernel = &design(&counted)["kernels"][0];
    // Two vectors are stored, and a call takes 11 cycles.
    assert_eq!((&kernel["name"], &kernel["cycles"]), (&json!("convert_sum"), &json!(2 + 11)));
    assert!(kernel["source"].as_str().unwrap().starts_with("estimate: "));
    assert!(found(&counted, "estimate").contains(&"sum".into()));
    assert_eq!(plan("--kernel-cycles convert_sum=13")["cycles"], counted["cycles"]);

    let given = plan("--kernel-cycles sum=1013");
    assert_eq!(
        design(&given)["kernels"][0],
        json!({"name": "convert_sum", "cycles": 1013, "source": "--kernel-cycles"})
    );
    assert!(!found(&given, "estimate").contains(&"sum".into()));
    // The busiest core has at least its share of the 79 calls, and each has become 1000 cycles longer.
    let busy = |report: &Value| design(report)["compute_cycles"].as_u64().unwrap();
    let share = 5000u64.div_ceil(64).div_ceil(design(&given)["cores"].as_u64().unwrap());
    assert!((share..2 * share).contains(&((busy(&given) - busy(&counted)) / 1000)));

    let sweep = fields(&case.report("sweep --tile-kib 32 --depth 2"));
    assert!(sweep["points"].as_array().unwrap().len() == 4 && found(&sweep, "estimate").contains(&"sum".into()));
    let point = &sweep["points"][1];
    assert_eq!(point["cycles"], plan(point["flags"].as_str().unwrap())["cycles"]);
}

/// `y` is 303 where `faulty` does no wrong. That lies halfway between two bf16.
fn faulty(which: i64, parameters: Value) -> Case {
    let x = tensor("x", Element::F32, &[1000], |index| if which == 11 { index as i64 } else { 101 });
    let inputs = vec![tensor("which", Element::I32, &[1], |_| which), x];
    Case { nodes: vec![custom("y", "faulty", &["which", "x"], parameters)], outputs: &["y"], inputs }
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn a_fault_is_a_finding_with_the_names_of_the_kernel_and_the_node() {
    let cases = [
        (2, "rounding", "rounds down to bf16"),
        (3, "bounds", "writes bytes 512 to 513 of its argument 3 (`dst`), which has 512"),
        (4, "alignment", "loads or stores at byte 4 of its argument 2 (`x`)"),
        (5, "crash", "crashed with signal: 6"),
        (6, "no_progress", "has not returned"),
        (7, "bounds", "writes to its argument 2 (`x`), which is a source"),
        (8, "tiling", "keeps a variable from one call to the next"),
        (9, "unknown", "does not write byte 510 of its argument 3"),
        (10, "unknown", "reads byte 0 of its argument 3 (`dst`) before it has written it"),
        (11, "tiling", "is not elementwise"),
    ];
    let case = |which| faulty(which, json!({"type": "bf16"}));
    for (which, code, part) in cases {
        let engines = if code == "no_progress" { &["cycle"][..] } else { &["fast", "cycle"] };
        for engine in engines {
            let report = case(which).report(&format!("run --engine {engine}"));
            let json = fields(&report);
            assert!(json["ok"] == false && report.tensors().is_empty() && found(&json, code) == ["y"], "{json}");
            assert!(report.to_string().contains(&format!("the kernel `faulty` {part}")), "{report}");
        }
    }

    let values = |which, command| case(which).report(command).tensors()[0].values();
    assert_eq!(values(1, "run"), [304.0; 1000]);
    assert_eq!(values(2, "run --rounding even"), [304.0; 1000]);
    assert_eq!(values(2, "run --rounding floor"), [302.0; 1000]);
    let is_warned = |which| case(which).report("run").warnings().concat().contains("depends on its values");
    assert_eq!([1, 12].map(is_warned), [false, true]);
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn a_kernel_that_cannot_take_ones_needs_its_cycles_given() {
    let inputs = vec![tensor("x", Element::I32, &[9], |index| 2 * index as i64)];
    let mut case = Case { nodes: vec![custom("y", "halving", &["x"], json!({}))], outputs: &["y"], inputs };
    for command in ["plan", "run", "sweep"] {
        let report = case.report(command);
        assert_eq!(found(&fields(&report), "crash"), ["y"]);
        assert!(report.to_string().contains("on sources of ones"), "{report}");
    }
    let given = case.report("run --kernel-cycles halving=99");
    assert_eq!(given.tensors()[0].values(), Vec::from_iter((0..9).map(f64::from)));
    assert_eq!(column(&fields(&given)["findings"], "code"), json!([]));

    case.nodes[0]["type"] = "f32".into();
    let needed = "`extern \"C\" void halving(const int32_t *, float *, int32_t n)`";
    case.refuses(&format!("run {KERNELS}"), &format!("does not fit the node's types, which need {needed}"));
    case.nodes[0]["type"] = "i32".into();
    case.inputs[0] = tensor("x", Element::F32, &[9], |_| 2);
    case.refuses(&format!("run {KERNELS}"), "which need `extern \"C\" void halving(const float *, int32_t *, ");
}

#[test]
fn what_such_a_node_cannot_do_is_refused_by_name_without_a_compiler() {
    let cases = [
        (json!({}), "node `y`: no --kernel defines `faulty`; give a C++ file that has `extern \"C\" void faulty(const"),
        (json!({"file": "tests/designs/kernels/nodes.cc"}), "CUSTOM has no parameter `file`"),
        (json!({"form": "columns"}), "the form `columns` is not supported"),
        (json!({"form": "rows", "tile": 64}), "`tile` is for an elementwise kernel only"),
        (json!({"tile": 0}), "`tile` must be at least 1"),
        (json!({"tile": 4_000_000_000u32}), "a call on 4000000000 values needs 48000000000 bytes"),
        (json!({"form": "reduction", "inplace": "x"}), "so it cannot replace it"),
    ];
    for (parameters, part) in cases {
        faulty(1, parameters).refuses("run", part);
    }
    let changed = |key: &str, value: Value| {
        let mut case = faulty(1, json!({}));
        case.inputs.push(Tensor::new("blocks", Element::Q8_0, &[32], vec![0; 34]).unwrap());
        case.inputs.push(tensor("short", Element::F32, &[32], |_| 0));
        case.nodes[0][key] = value;
        case
    };
    let with_files = format!("run {KERNELS}");
    changed("kernel", json!("f(); int g")).refuses(&with_files, "`kernel` must be the name of a C function");
    changed("kernel", json!(7)).refuses(&with_files, "`kernel` must be the name of a C function");
    changed("src", json!(vec!["x"; 11])).refuses(&with_files, "it has 11 inputs");
    changed("op", json!("ADD")).refuses(&with_files, "--kernel is given, but no node is a CUSTOM");
    changed("src", json!([])).refuses("run", "CUSTOM takes 1 to 10 inputs");
    changed("src", json!(["blocks"])).refuses("run", "needs sources that are not quantised, but `blocks` is");
    changed("src", json!(["x", "short"])).refuses("run", "the shapes do not fit");
    let mut to_blocks = changed("src", json!(["short"]));
    to_blocks.nodes[0]["type"] = "q8_0".into();
    to_blocks.refuses("run", "a quantised result of CUSTOM is not supported");

    let sound = faulty(1, json!({"type": "bf16"}));
    for language in ["mlir", "iron", "rtl"] {
        sound
            .refuses(&format!("emit --to {language} --out OUT"), "node `y`: `emit` is not supported for a CUSTOM node");
    }
    sound.refuses("cosim", "node `y`: `cosim` is not supported for a CUSTOM node");
}
