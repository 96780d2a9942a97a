//! hls4ml's configuration on a model, and the comparison with the floating-point model.

use crate::common::onnx::Onnx;
use crate::common::{DIGITS, found, layers};
use serde_json::json;

const MODEL: &str = "models/digits.keras";

#[test]
fn with_no_configuration_the_defaults_hold_and_are_named() {
    let report = bitbeat!("plan", MODEL, "--json").exits(0).says(&["fixed<16,6>, Latency, reuse factor 1"]).json();
    assert_eq!(found(&report, "defaults"), ["digits"]);
    assert_eq!(report["layers"][0]["output_type"], "ap_fixed<16,6>");
}

#[test]
fn every_spelling_of_a_precision_is_read() {
    let model = Onnx::of("x:2 r:Relu");
    let spellings = [
        ("fixed<8,3>", "ap_fixed<8,3>"),
        ("ap_ufixed< 8, -1, AP_RND_CONV, AP_SAT_SYM >", "ap_ufixed<8,-1,AP_RND_CONV,AP_SAT_SYM>"),
        ("ufixed<8,3,rnd,WRAP,2>", "ap_ufixed<8,3,AP_RND,AP_WRAP,2>"),
        ("ac_fixed<8,3,false,AC_RND,AC_SAT>", "ap_ufixed<8,3,AP_RND,AP_SAT>"),
        ("ac_fixed<8,3>", "ap_fixed<8,3>"),
        ("ac_int<5,true>", "ap_int<5>"),
        ("uint<5>", "ap_uint<5>"),
        ("Auto", "ap_fixed<16,6>"),
    ];
    for (given, meant) in spellings {
        let report = model.plan(&format!("LayerType:\n  Activation:\n    Precision: {given}"), "").exits(0).json();
        assert_eq!(layers(&report, "output_type"), json!([meant]));
    }
    for bad in ["float", "fixed<8>", "fixed<8,3,UP>", "fixed<200,3>", "16", "auto"] {
        model.plan(&format!("Model:\n  Precision: {bad}"), "").refuses(&["config.yml:2"]);
    }
}

#[test]
fn a_name_beats_a_type_which_beats_the_model() {
    let configuration = r#"{"HLSConfig": {"Model": {"Precision": {"default": "fixed<9,3>", "result": "fixed<10,3>"}},
        "LayerType": {"Activation": {"Precision": "fixed<11,3>"}}, "LayerName": {"tanh_0": {"Precision": {"result": "fixed<12,3>"}}}}}"#;
    let model = Onnx::of("x:2 a:2 r:Relu t:Tanh");
    let types = |flags| layers(&model.plan(configuration, flags).exits(0).json(), "output_type");
    assert_eq!(types(""), json!(["ap_fixed<10,3>", "ap_fixed<11,3>", "ap_fixed<12,3>"]));
    assert_eq!(
        types("--set LayerName.Tanh_0.Precision=int<4> --set LayerName.MatMul_0.Precision.result=auto"),
        json!(["ap_fixed<21,8>", "ap_fixed<11,3>", "ap_int<4>"])
    );
}

#[test]
fn flags_and_assignments_rank_as_on_a_project() {
    let reuse = |flags| layers(&bitbeat!("plan", MODEL, "--json"; flags).exits(0).json(), "reuse_factor");
    assert_eq!(
        reuse("--set Model.ReuseFactor=2 --reuse 4 --set LayerName.fc2.ReuseFactor=8"),
        json!([4, 2, 8, 2, 4, 2, 4, 2])
    );
    bitbeat!("plan", MODEL; "--set LayerName.fc9.ReuseFactor=2").refuses(&["no layer matches `fc9`", "fc4"]);
    bitbeat!("plan", MODEL; "--set Model.TableSize=2").refuses(&["under LayerType or LayerName"]);
    bitbeat!("plan", "models/digits"; "--set Model.Precision=int<4>").refuses(&["start from the model"]);
    bitbeat!("plan", "models/digits"; "--config models/digits.yml").refuses(&["its own configuration"]);
}

#[test]
fn what_has_no_effect_gets_a_warning_with_its_line() {
    let model = Onnx::of("x:2 a:2 r:Relu");
    let cases = [
        ("ClockPeriode: 4", "the nearest is `ClockPeriod`"),
        ("Model: {ReuseFactr: 2}", "the nearest is `ReuseFactor`"),
        ("LayerName: {Relu_9: {Trace: true}}", "the nearest is `Relu_0`"),
        ("LayerName: {Relu_0: {reuse_factor: 2}}", "the nearest is `ReuseFactor`"),
        ("LayerName: {Relu_0: {Precision: {reslt: auto}}}", "the nearest is `Precision.result`"),
        ("LayerName: {Relu_0: {Precision: {table: 'int<4>'}}}", "write `table_t: int<4>`"),
        ("LayerType: {Relu: {ReuseFactor: 2}}", "knows this class as `Activation`"),
        ("Model: {TableSize: 64}", "only under LayerType or LayerName"),
        ("LayerName: {relu_0: {TableSize: 8}}", "the exact name, `Relu_0`"),
        ("Model: {LayerName: {Relu_0: {ReuseFactor: 2}}}", "indent it less"),
        ("HLSConfig: {ReuseFactor: 2}", "no section of HLSConfig"),
    ];
    for (line, advice) in cases {
        let report = model.plan(&format!("# A comment\n{line}"), "").exits(0).says(&["config.yml:2", advice]).json();
        assert_eq!(found(&report, "configuration").len(), 1, "{line}");
    }
    let old = "XilinxPart: xcku115-flvb2104-2-i\nHLSConfig:\n  LayerName:\n    Relu_0: {Strategy: Stable, table_size: 8, table_t: 'ap_fixed<18,8>', Trace: true}";
    for harmless in
        [old, "Stamp: 558e4440", "Model: {BramFactor: .inf}", "LayerName: {MatMul_0_param0: {Trace: false}}"]
    {
        assert_eq!(model.plan(harmless, "").exits(0).stderr, "");
    }
}

#[test]
fn a_reuse_factor_that_hides_the_models_gets_a_warning() {
    let model = Onnx::of("x:2 a:2 b:2");
    let plan = |own, flags| {
        model
            .plan(&format!("Model: {{ReuseFactor: 4}}\nLayerName: {{MatMul_1: {{ReuseFactor: {own}}}}}"), flags)
            .exits(0)
    };
    plan(1, "").says(&["Model.ReuseFactor=4 does not reach Dense_MatMul_1:"]);
    assert_eq!(plan(4, "").stderr + &plan(1, "--reuse 2").stderr, "");
}

#[test]
fn a_malformed_configuration_is_refused_with_its_line() {
    let model = Onnx::of("x:2 a:2 s:Softmax");
    let cases = [
        "Model: [1",
        "Model: 3",
        "Model: {ReuseFactor: -1}",
        "Model: {ReuseFactor: [1]}",
        "Model: {Strategy: quick}",
        "Model: {BitExact: perhaps}",
        "Model: {Compression: true}",
        "Model: {Strategy: Resource, TargetCycles: 40}",
        "IOType: io_serial",
        "Backend: Mine",
        "Flows: [convert]",
        "LayerName: {Softmax_0: {Implementation: quick}}",
        "LayerName: {Softmax_0: {TableSize: many}}",
        "LayerName: {Softmax_0: {Activation: relu}}",
        "Part: again",
    ];
    for line in cases {
        model.plan(&format!("Part: any\n{line}"), "").refuses(&["config.yml:2"]);
    }
    model.plan("", "").refuses(&["config.yml", "not a configuration"]);
}

#[test]
fn the_top_function_follows_the_configuration() {
    let report = Onnx::of("x:2 a:2")
        .plan("ProjectName: mine\nClockPeriod: 2.5\nHLSConfig: {Model: {PipelineInterval: 7}}", "")
        .json();
    assert_eq!([&report["design"], &report["interval_ns"]], [&json!("mine"), &json!(17.5)]);
}

#[test]
fn without_expected_outputs_a_model_is_held_to_its_floating_point_self() {
    let check = |flags: &str| bitbeat!("check", "models/digits.yml", "--input", DIGITS, "--json"; flags);
    let [own, keras] = ["", "--expect golden/digits/keras.npy --atol 1"]
        .map(|flags| check(flags).exits(0).json()["comparison"].clone());
    assert_eq!([&own["against"], &keras["against"]], ["model", "expected"]);
    assert_eq!(own["agreement"], keras["agreement"]);
    approx::assert_relative_eq!(own["nmse"].as_f64().unwrap(), keras["nmse"].as_f64().unwrap(), max_relative = 1e-3);
    check("--min-agreement 0.99").exits(0);
    check("--min-agreement 0.99 --set Model.Precision=fixed<8,2>").exits(1).says(&["top class"]);
    check("--atol 1e-6").exits(1);
    // The stimulus is larger than any pixel, and overflows an accumulator.
    bitbeat!("check", MODEL).exits(1).says(&["against the floating-point model", "seeded stimulus", "overflows"]);
    bitbeat!("check", "models/digits", "--atol", "1").refuses(&["needs --input"]);
}

#[test]
fn many_layers_may_share_one_dictionary_through_aliases() {
    let folder = tempfile::tempdir().unwrap();
    let aliases: String = (2..300).map(|layer| format!("  fc{layer}: *id001\n")).collect();
    let config = folder.path().join("c.yml");
    std::fs::write(&config, format!("LayerName:\n  fc1: &id001\n    ReuseFactor: 2\n{aliases}")).unwrap();
    let report = bitbeat!("plan", MODEL, "--config", config, "--json").exits(0).json();
    assert_eq!(report["layers"][6]["reuse_factor"], 2);
}

#[test]
fn the_accelerator_backends_of_forks_build_as_those_that_they_wrap() {
    let plan = |backend: &str| bitbeat!("plan", MODEL, "--json", "--set", format!("Backend={backend}")).exits(0).json();
    assert_eq!(plan("VitisAccelerator")["layers"], plan("Vitis")["layers"]);
    assert_eq!(plan("Pynq")["layers"], plan("VivadoAccelerator")["layers"]);
}
