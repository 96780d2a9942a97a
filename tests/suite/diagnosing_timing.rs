//! Why a design is slow or hangs, and the depths that its FIFOs need.

use crate::common::mlir::example;
use crate::common::onnx::Onnx;
use crate::common::{column, found};
use serde_json::{Value, json};

fn plan(call: &str) -> Value {
    bitbeat!("plan"; format!("{call} --json")).json()
}

/// Each suggested depth, with the others as suggested, gives `interval`. One less does not. Returns how many could be less.
#[track_caller]
fn assert_least(call: &str, depths: &Value, field: &str, holds: impl Fn(&Value) -> bool) -> usize {
    let name = |it: &Value| {
        it["name"]
            .as_str()
            .map_or_else(|| format!("{}@{}", it["fifo"].as_str().unwrap(), it["tile"].as_str().unwrap()), String::from)
    };
    let depths: Vec<_> = depths.as_array().unwrap().iter().map(|it| (name(it), it[field].as_u64().unwrap())).collect();
    let with = |lowered: Option<usize>| {
        let flag = |(index, (name, depth)): (usize, &(String, u64))| {
            format!(" --fifo-depth {name}={}", depth - u64::from(lowered == Some(index)))
        };
        plan(&(call.to_owned() + &depths.iter().enumerate().map(flag).collect::<String>()))
    };
    assert!(holds(&with(None)), "{call}: {depths:?}");
    (0..depths.len())
        .filter(|&index| depths[index].1 > 1)
        .map(|index| assert!(!holds(&with(Some(index))), "{call}: {depths:?} at {index}"))
        .count()
}

fn within(interval: &Value) -> impl Fn(&Value) -> bool {
    move |report| report["ok"] == true && report["interval"].as_u64() <= interval.as_u64()
}

#[test]
fn the_pace_the_path_of_the_latency_and_the_cause_of_each_stall_are_named() {
    let report = plan("models/digits --strategy resource --reuse 4 --set LayerName.fc3.ReuseFactor=64");
    let cycles = column(&report["latency_path"], "cycles");
    assert_eq!(json!(cycles.as_array().unwrap().iter().filter_map(Value::as_u64).sum::<u64>()), report["latency"]);
    assert!(report["pace"] == "fc3" && cycles[4].as_u64() > Some(64));
    let stalls = report["stalls"].as_array().unwrap();
    assert!(stalls.len() == 7 && stalls.iter().all(|stall| stall["cause"] == "fc3"), "{stalls:#?}");
    let of = |layer: &str| {
        stalls.iter().find(|stall| stall["layer"] == layer).map(|stall| json!([stall["kind"], stall["cycles"]]))
    };
    assert_eq!([of("fc1"), of("fc4")], [Some(json!(["blocked", 60])), Some(json!(["starved", 60]))]);

    // The longer branch is the path.
    let model = Onnx::of("x:8 short:Relu a:8<x b:8 sum:Add<short,b");
    let path = column(&model.plan("Model: {Strategy: Resource, ReuseFactor: 8}", "").json()["latency_path"], "layer");
    assert_eq!(path, json!(["Dense_MatMul_0", "Dense_MatMul_1", "Add_0"]));
}

#[test]
fn a_suggested_depth_of_a_stream_keeps_the_interval_and_one_less_does_not() {
    let model = Onnx::of("x:8 skip:Relu a:Sigmoid b:Tanh c:Sigmoid d:Tanh sum:Add<skip,d");
    let streams = format!("{} --set IOType=io_stream", model.path().display());
    let mut tight = 0;
    for call in [
        "models/digits_stream",
        "models/digits_fused",
        "models/digits --strategy fused --reuse 32",
        "models/digits --strategy fused --interval 90",
        &streams,
    ] {
        let report = plan(call);
        tight += assert_least(call, &report["streams"], "least", within(&report["interval"]));
        tight += assert_least(call, &report["streams"], "fastest", within(&report["best_interval"]));
    }
    assert!(tight >= 4);
    // The stream that bypasses four layers stalls them all.
    let report = plan(&streams);
    assert!(
        report["best_interval"].as_u64() < report["interval"].as_u64() && found(&report, "fifo_depth") == ["Relu_0"]
    );
    bitbeat!("plan", "models/digits"; "--fifo-depth fc1=4").refuses(&["no layer `fc1` writes a stream"]);
}

#[test]
fn a_suggested_depth_of_an_object_fifo_does_too_or_ends_the_deadlock() {
    let mut tight = 0;
    for name in ["sliding_window", "split_join", "broadcast_add", "f16_to_bf16"] {
        let call = example(name).display().to_string();
        let report = plan(&call);
        tight += assert_least(&call, &report["depths"], "least", within(&report["interval"]));
        assert_eq!(bitbeat!("sweep", call; "--json").exits(0).json()["depths"], report["depths"]);
    }
    assert!(tight >= 3);
    let shallow = plan("models/aie/split_join.mlir --fifo-depth to_left=1 --fifo-depth from_left=1");
    assert!(
        shallow["best_interval"].as_u64() < shallow["interval"].as_u64() && found(&shallow, "fifo_depth").len() == 1
    );

    let hangs = example("faults/broadcast_too_shallow").display().to_string();
    bitbeat!("run", hangs).exits(1).says(&["Tried: --fifo-depth shared@core_0_4=", "ends the deadlock"]);
    let depths =
        plan(&hangs)["depths"].as_array().unwrap().iter().filter(|it| it["least"] != it["depth"]).cloned().collect();
    assert_eq!(assert_least(&hangs, &depths, "least", |report| report["ok"] == true), 1);
    // No depth helps where nothing is sent.
    assert!(found(&plan("models/aie/faults/nothing_fills.mlir"), "fifo_depth").is_empty());
}
