//! Finding a model's files, and refusing those that are damaged or not supported.

use std::fs;

use crate::common::Outcome;
use crate::common::onnx::Onnx;
use crate::common::project::Project;
use serde_json::{Value, json};

/// Keras 2, as `model.json`, `weights.h5` and a `config.yml` that names both.
const SPLIT: &str = "golden/models/keras2_00";

/// Plans that model after a change to its first Dense layer, whose name is returned too.
fn plan_edited(edit: impl FnOnce(&mut Value)) -> (Outcome, String) {
    let copy = Project::copy_of(SPLIT);
    let mut model: Value = serde_json::from_str(&copy.read("model.json")).unwrap();
    let layer = model["config"]["layers"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .find(|layer| layer["class_name"] == "Dense")
        .unwrap();
    let name = format!("layer `{}`", layer["config"]["name"].as_str().unwrap());
    edit(layer);
    copy.write("model.json", model.to_string());
    (bitbeat!("plan", copy.path("config.yml")), name)
}

#[test]
fn architecture_and_weights_are_found_from_any_side() {
    let copy = Project::copy_of(SPLIT);
    let [model, weights, configuration] = ["model.json", "weights.h5", "config.yml"].map(|name| copy.path(name));
    let configured = bitbeat!("plan", configuration).exits(0).stdout;
    assert_eq!(bitbeat!("plan", weights, "--config", configuration).stdout, configured);
    bitbeat!("plan", model).refuses(&["holds no weights", "--weights"]);
    bitbeat!("plan", weights).refuses(&["weights alone"]);
    let plain = bitbeat!("plan", model, "--weights", weights).exits(0).stdout;
    fs::rename(&weights, copy.path("model_weights.h5")).unwrap();
    assert_eq!(bitbeat!("plan", model).stdout, plain);
    bitbeat!("plan", configuration).refuses(&["config.yml:", "no file weights.h5"]);
    bitbeat!("run", model, "--output", copy.path("model_weights.h5")).refuses(&["already reads"]);
    bitbeat!("plan", copy.write("lone.yml", "Model: {ReuseFactor: 1}")).refuses(&["names no model"]);
}

#[test]
fn a_keras_2_merge_that_broadcasts_its_first_input_is_refused() {
    let plan_sum_of = |names: [&str; 2]| {
        let input = |name, channels| json!({"class_name": "InputLayer", "config": {"name": name, "batch_input_shape": [null, 2, 2, channels]}});
        let call = names.map(|name| json!([name, 0, 0]));
        let sum = json!({"class_name": "Add", "config": {"name": "sum"}, "inbound_nodes": [call]});
        let layers = [input("grey", 1), input("colour", 3), sum];
        let config = json!({"layers": layers, "input_layers": call, "output_layers": [["sum", 0, 0]]});
        let copy = Project::copy_of(SPLIT);
        let model = copy.write("model.json", json!({"class_name": "Functional", "config": config}).to_string());
        bitbeat!("plan", model, "--weights", copy.path("weights.h5"); "--set IOType=io_stream --set Backend=Vivado")
    };
    plan_sum_of(["grey", "colour"]).refuses(&["layer `sum`", "swap the inputs"]);
    plan_sum_of(["colour", "grey"]).exits(0);
}

#[test]
fn unsupported_layers_and_options_are_refused_by_name() {
    for class in ["ConvLSTM2D", "MultiHeadAttention", "Lambda"] {
        let (outcome, name) = plan_edited(|layer| layer["class_name"] = json!(class));
        outcome.refuses(&[&name, "not supported"]);
    }
    let options = [
        ("activation", json!("gelu"), "`gelu`"),
        ("activation", json!("__import__('os').system('false')"), "not supported"),
        ("data_format", json!("channels_first"), "channels_first"),
        ("kernel_quantizer", json!({"class_name": "quantized_ulaw", "config": {}}), "quantized_ulaw"),
        ("units", json!(999), "do not fit the architecture"),
        ("units", json!(-1), "units"),
    ];
    for (key, value, cause) in options {
        let (outcome, name) = plan_edited(|layer| layer["config"][key] = value);
        outcome.refuses(&[&name, cause]);
    }
    let (outcome, name) =
        plan_edited(|layer| layer["config"]["use_bias"] = json!(layer["config"]["use_bias"] == false));
    outcome.refuses(&[&name, "do not fit the architecture"]);
    bitbeat!("plan", Onnx::of("x:4 mine:Erf").path()).refuses(&["layer `mine`", "`Erf` is not supported"]);
}

#[test]
fn what_hls4ml_cannot_stream_is_refused_by_name() {
    let outcome = bitbeat!("plan", "golden/models/keras2_04/model.h5"; "--set IOType=io_stream");
    outcome.refuses(&["layer `avgpool5`", "pooling with padding is not supported in io_stream"]);
}

#[test]
fn damaged_files_are_refused_and_never_panic() {
    let scratch = tempfile::tempdir().unwrap();
    for original in ["models/digits.keras", "golden/models/keras2_01/model.h5", "golden/models/onnx_00/model.onnx"] {
        let bytes = fs::read(original).unwrap();
        let path = scratch.path().join(original.rsplit('/').next().unwrap());
        for tenths in [0, 1, 5, 9] {
            fs::write(&path, &bytes[..bytes.len() * tenths / 10]).unwrap();
            bitbeat!("plan", path).refuses(&[path.to_str().unwrap()]);
        }
        for step in 0..60 {
            let mut changed = bytes.clone();
            changed[step * step * 7 % bytes.len()] ^= 0xa5;
            fs::write(&path, changed).unwrap();
            let outcome = bitbeat!("run", path, "--samples", "1");
            assert!(matches!(outcome.status, 0 | 2), "{original} at step {step}: {}", outcome.stderr);
        }
    }
}

#[test]
fn the_library_opens_models_too() {
    let model = bitbeat::hls::Design::load_model("models/digits.keras", "models/digits.yml", &[]).unwrap();
    let project = bitbeat::hls::Design::load("models/digits", &[]).unwrap();
    assert_eq!(model.predict(&[0.5; 64]), project.predict(&[0.5; 64]));
}

#[test]
fn a_linear_activation_that_only_keras_2_gets_is_pointed_out_where_it_converts() {
    let (_, name) = plan_edited(|_| {});
    let name = name.split('`').nth(1).unwrap();
    let copy = Project::copy_of(SPLIT);
    let mut model: Value = serde_json::from_str(&copy.read("model.json")).unwrap();
    let layers = model["config"]["layers"].as_array_mut().unwrap();
    layers.iter_mut().find(|layer| layer["config"]["name"] == name).unwrap()["config"]["activation"] = json!("linear");
    let path = copy.write("model.json", model.to_string());
    let warnings = |flags: &str| {
        let flags = format!("--json --set LayerName.{name}.Precision.result=fixed<20,8>{flags}");
        crate::common::found(
            &bitbeat!("plan", path, "--weights", copy.path("weights.h5"); flags).exits(0).json(),
            "conversion",
        )
    };
    assert_eq!(warnings(""), [format!("{name}_linear")]);
    assert!(warnings(&format!(" --set LayerName.{name}_linear.Precision=fixed<16,6>")).is_empty());
}

#[test]
fn outputs_that_hls4ml_reorders_get_a_warning() {
    bitbeat!("plan", Onnx::of("x:2 a:2 r:Relu >r >a").path())
        .exits(0)
        .says(&["not in the file's: Dense_MatMul_0, Relu_0"]);
}

#[test]
fn what_hls4ml_or_tensorflow_leave_uncertain_in_qkeras_is_refused_or_pointed_out() {
    let flags = "--set Backend=Vivado --set Model.Strategy=Resource";
    bitbeat!("plan", "golden/models/qkeras_14/model.h5"; flags).refuses(&["garbles", "QConv2DBatchnorm"]);
    let fitted = "golden/models/qkeras_02/model.h5";
    bitbeat!("plan", fitted; "--set Model.Precision=fixed<32,6>").exits(0).says(&["as it fits these scales"]);
    assert!(!bitbeat!("plan", fitted).exits(0).stderr.contains("as it fits"));
}
