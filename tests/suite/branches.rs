//! Chains in networks with branches, several ports and other layers; and the files of several ports.

use std::path::Path;

use crate::common::onnx::Onnx;
use crate::common::{Outcome, cases, column, file_of, found, layers, read_npy};
use serde_json::{Value, json};

const FUSED: &str = "Model: {Strategy: Fused, ReuseFactor: 8}";

fn forms(steps: &str, configuration: &str) -> (Value, Value) {
    let report = Onnx::of(steps).plan(configuration, "").exits(0).json();
    let dense: Value =
        report["layers"].as_array().unwrap().iter().filter(|layer| layer["kind"] == "dense").cloned().collect();
    (column(&dense, "form"), report)
}

#[test]
fn a_layer_that_is_also_an_output_is_in_no_chain() {
    let (forms, report) = forms("x:8 a:8 b:8 c:8 d:8 >a >d", FUSED);
    assert_eq!(forms, json!([null, "plain", "dot", "axpy"]));
    assert_eq!(layers(&report, "strategy")[0], "resource");
    assert_eq!(found(&report, "not_fused"), ["Dense_MatMul_0"]);
}

#[test]
fn chains_on_parallel_branches_are_found_separately() {
    let (forms, report) = forms("x:8 fork:8 a:8 c:8<fork b:8<a d:8<c sum:Add<b,d last:4", FUSED);
    assert_eq!(forms, json!([null, "dot", "dot", "axpy", "axpy", null]));
    assert_eq!([found(&report, "chain").len(), found(&report, "not_fused").len()], [2, 2]);
    assert_eq!(layers(&report, "reads")[5], json!(["Dense_MatMul_3", "Dense_MatMul_4"]));
}

#[test]
fn an_activation_with_two_readers_ends_a_chain_but_is_folded() {
    let (forms, report) = forms("x:8 a:8 b:8 act:Relu c:8 d:8 sum:Add<d,act", FUSED);
    assert_eq!(forms, json!(["dot", "axpy", "dot", "axpy"]));
    assert_eq!(found(&report, "chain").len(), 2);
    assert_eq!(layers(&report, "activation")[1], "relu");
}

#[test]
fn each_other_layer_ends_a_chain() {
    for between in
        ["s:Softmax", "p:PRelu", "f:Flatten", "r:Relu n:BatchNormalization", "n:BatchNormalization", "r:Relu t:Tanh"]
    {
        assert_eq!(forms(&format!("x:8 a:8 {between} b:8"), FUSED).0, json!([null, null]), "{between}");
    }
    for between in ["Relu", "Sigmoid", "Tanh", "Selu", "Softplus", "Softsign", "LeakyRelu", "Elu", "Identity"] {
        assert_eq!(forms(&format!("x:8 a:8 act:{between} b:8"), FUSED).0, json!(["dot", "axpy"]), "{between}");
    }
}

#[test]
fn a_batch_normalisation_is_merged_unless_the_dense_has_its_type_set() {
    let with = |result| {
        forms(
            "x:8 a:8 n:BatchNormalization b:8",
            &format!("{FUSED}\nLayerName: {{a: {{Precision: {{result: '{result}'}}}}}}"),
        )
    };
    let (forms, report) = with("auto");
    assert_eq!((forms, found(&report, "merged")), (json!(["dot", "axpy"]), vec!["n".to_owned()]));
    assert_eq!(with("fixed<20,8>").0, json!([null, null]));
}

#[test]
fn a_linear_activation_is_removed_and_a_scale_beside_quantised_weights_is_not() {
    let plan = |case: &Path, flags| bitbeat!("plan", file_of(case, "model."), "--json", "--config", file_of(case, "config."); flags);
    let has = |report: &Value, ending: &str| {
        layers(report, "name").as_array().unwrap().iter().any(|name| name.as_str().unwrap().ends_with(ending))
    };
    let mut scaled = cases("golden/models").into_iter().filter(|case| has(&plan(case, "").json(), "_alpha"));
    let case = scaled.next().unwrap();
    let report = plan(&case, "--strategy fused --reuse 4 --set Backend=Vitis --set IOType=io_parallel").exits(0).json();
    assert!(has(&report, "_alpha") && !has(&report, "_linear"));
    assert!(!found(&report, "not_fused").is_empty());
}

#[test]
fn backends_of_other_vendors_use_their_own_strategy_and_give_no_bits() {
    let model = Onnx::of("x:8 a:8 b:8");
    for (backend, strategy) in [("Quartus", "resource"), ("oneAPI", "resource"), ("Catapult", "latency")] {
        let flag = format!("--set Backend={backend}");
        let report = model.plan(FUSED, &flag).exits(0).json();
        assert_eq!(
            [layers(&report, "strategy"), layers(&report, "form")],
            [json!([strategy, strategy]), json!([null, null])]
        );
        assert_eq!([found(&report, "not_fused").len(), found(&report, "backend").len()], [2, 1]);
        bitbeat!("run", model.path(); flag).refuses(&[backend, "not supported"]);
    }
    bitbeat!("sweep", "models/digits.yml"; "--set Backend=Quartus --input golden/digits/input.npy")
        .refuses(&["Quartus", "not supported"]);
    model.plan(FUSED, "--set Backend=Vivado").refuses(&["`Dense_MatMul_0`", "Vivado"]);
    model.plan(FUSED, "--set IOType=io_stream").refuses(&["`Dense_MatMul_0`", "io_stream"]);
}

#[test]
fn a_convolution_that_asks_for_fused_gets_resource_and_a_depthwise_one_latency() {
    let plan = |model: &Path, flags: &str| -> Outcome { bitbeat!("plan", model, "--json"; flags) };
    let keras_3 = cases("golden/models")
        .into_iter()
        .map(|case| file_of(&case, "model."))
        .filter(|model| model.ends_with("model.keras"));
    let models: Vec<_> = keras_3.map(|model| (plan(&model, "").json(), model)).collect();
    for (kind, class, strategy) in [
        ("conv_1d", "Conv1D", "resource"),
        ("conv_2d", "Conv2D", "resource"),
        ("depthwise_conv_1d", "DepthwiseConv1D", "latency"),
    ] {
        let position = |report: &Value| layers(report, "kind").as_array().unwrap().iter().position(|own| own == kind);
        let (layer, model) = models.iter().find_map(|(report, model)| Some((position(report)?, model))).unwrap();
        let report = plan(model, &format!("--set LayerType.{class}.Strategy=Fused"))
            .exits(0)
            .says(&["for Dense layers only"])
            .json();
        assert_eq!([&report["layers"][layer]["strategy"], &report["pipeline_style"]], [strategy, "dataflow"]);
        plan(model, &format!("--set LayerType.{class}.Strategy=Resource --set Model.ReuseFactor=9999"))
            .refuses(&["Resource kernel", "give it"]);
    }
}

#[test]
fn a_bypass_adds_no_interval_and_the_latest_output_sets_the_latency() {
    let timing = |steps| {
        let report = Onnx::of(steps).plan("Model: {ReuseFactor: 1}", "").exits(0).json();
        (report["latency"].as_u64().unwrap(), report["interval"].as_u64().unwrap())
    };
    let straight = timing("x:8 a:8 b:8 c:8 d:8");
    assert_eq!(timing("x:8 a:8 b:8 c:8 d:8 >a >d"), straight);
    assert_eq!(timing("x:8 a:8 b:8 c:8 d:8 sum:Add<d,x"), (straight.0 + 1, 1));
}

#[test]
fn several_ports_are_one_file_or_one_each() {
    let model = Onnx::of("x:2 y:3< both:Concat<x,y r:Relu<y >both >r");
    let path = model.path();
    let output = model.folder.path().join("y.npy");
    let x = model.write("x.txt", "1 2\n3 4");
    let y = model.write("y.txt", "5 -6 7\n-8 9 0");
    let joined = model.write("xy.txt", "1 2 5 -6 7\n3 4 -8 9 0");
    for engine in ["fast", "cycle"] {
        let vcd = model.folder.path().join("run.vcd");
        bitbeat!("run", path, "--input", x, "--input", y, "--output", output, "--engine", engine, "--vcd", vcd)
            .exits(0)
            .says(&["global_in (2), global_in_1 (3)"]);
        assert_eq!(read_npy::<f64>(&output).values, [1, 2, 5, -6, 7, 5, 0, 7, 3, 4, -8, 9, 0, 0, 9, 0].map(f64::from));
        assert!(std::fs::read_to_string(vcd).unwrap().contains("global_in_1_to_Relu_0"));
    }
    bitbeat!("check", path, "--input", joined, "--expect", output).exits(0);
    bitbeat!("check", path, "--input", joined, "--expect", joined, "--expect", y)
        .exits(1)
        .says(&["Relu_0: sample 0, element 6"]);
    bitbeat!("run", path, "--input", x, "--input", model.write("short.txt", "1 2 3"))
        .refuses(&["short.txt", "fewer samples"]);
    bitbeat!("run", path, "--input", x, "--input", y, "--input", y).refuses(&["3 files", "2 inputs"]);
    let narrow = "--raw --set LayerName.global_in.Precision=int<3>";
    bitbeat!("run", path, "--input", joined; narrow).refuses(&["`global_in`", "4 is no raw value"]);
}
