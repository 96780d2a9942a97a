//! Models with their configurations, and the projects made of them, against hls4ml's C simulation.

use std::path::{Path, PathBuf};

use crate::common::{DIGITS, cases, file_of, found, layers, read_npy, setting};
use serde_json::Value;

/// Runs `design` on both engines, compares every output with the case's, and returns the report.
pub fn reproduce(case: &Path, design: &Path, configuration: Option<&Path>) -> Value {
    let scratch = tempfile::tempdir().unwrap();
    let input = case.join("input.npy");
    let output = scratch.path().join("y.npy");
    let [fast, cycle] = ["fast", "cycle"].map(|engine| {
        let flags = format!("--json --engine {engine}");
        let outcome = match configuration {
            Some(path) => bitbeat!("run", design, "--config", path, "--input", input, "--output", output; flags),
            None => bitbeat!("run", design, "--input", input, "--output", output; flags),
        };
        let report = outcome.exits(0).json();
        assert_eq!(read_npy::<f64>(&output), read_npy(case.join("expected.npy")), "{design:?} on {engine}");
        report
    });
    assert_eq!([&fast["cycles"], &fast["channels"]], [&cycle["cycles"], &cycle["channels"]], "{design:?}");
    fast
}

/// The model and hls4ml's project of it give hls4ml's bits, and are the same design.
fn check(case: &Path, model: &Path, configuration: Option<&Path>) {
    let converted = reproduce(case, model, configuration);
    let written = reproduce(case, &case.join("project"), None);
    let by_name = |report: &Value| {
        let fields = ["name", "kind", "output_type", "strategy", "reuse_factor", "parallelization_factor", "interval"];
        let rows =
            report["layers"].as_array().unwrap().iter().map(|layer| fields.map(|field| layer[field].to_string()));
        rows.collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(by_name(&converted), by_name(&written), "{case:?}");
    for field in ["latency", "interval", "io_type", "pipeline_style", "clock_ns"] {
        assert_eq!(converted[field], written[field], "{field} of {case:?}");
    }
}

pub fn check_pairs(cases: &[PathBuf]) {
    cases.iter().for_each(|case| check(case, &file_of(case, "model."), Some(&file_of(case, "config."))));
}

#[test]
fn stored_models_equal_the_c_simulation() {
    let cases = cases("golden/models");
    assert!(cases.len() >= 48);
    check_pairs(&cases);
}

#[test]
fn where_hls4ml_departs_from_the_model_there_is_a_warning() {
    let departures = [
        ("keras3_08", "garbles"),
        ("keras3_19", "normalises over"),
        ("keras2_07", "normalises over"),
        ("qkeras_03", "negative"),
        ("qkeras_15", "loses the bias"),
        ("qkeras_16", "loses the bias"),
    ];
    for (case, words) in departures {
        let case = Path::new("golden/models").join(case);
        let outcome =
            bitbeat!("plan", file_of(&case, "model."), "--json", "--config", file_of(&case, "config.")).exits(0);
        assert!(!found(&outcome.says(&[words]).json(), "conversion").is_empty());
    }
}

#[test]
fn the_example_model_gives_the_bits_of_its_projects() {
    let model = "models/digits.keras";
    let csim = "golden/digits/digits_csim.npy";
    bitbeat!("check", model, "--config", "models/digits.yml", "--input", DIGITS, "--expect", csim).exits(0);
    let fused = "--strategy fused --reuse 64 --set LayerType.Dense.Precision.accum=fixed<16,6,RND,SAT>";
    let report = bitbeat!("check", "models/digits.yml", "--input", DIGITS, "--expect", "golden/digits/digits_fused_csim.npy", "--json"; fused);
    let report = report.exits(0).json();
    let project = bitbeat!("plan", "models/digits_fused", "--json").json();
    assert_eq!(
        [layers(&report, "form"), report["latency"].clone()],
        [layers(&project, "form"), project["latency"].clone()]
    );
}

#[test]
#[ignore = "needs g++ and the packages of golden/requirements.txt, and takes minutes; scripts/compare-hls4ml runs it"]
fn freshly_converted_models_equal_the_c_simulation() {
    let count = setting("BITBEAT_CASES", "1");
    let seed = setting("BITBEAT_SEED", "1000");
    for front in ["keras3", "onnx", "stream3"] {
        let scratch = tempfile::tempdir().unwrap();
        let arguments = ["--front", front, "--count", &count, "--seed", &seed, "--jobs", "2", "--quick"];
        let cases = crate::common::fresh_cases("golden/random_models.py", scratch.path(), &arguments);
        assert_eq!(cases.len().to_string(), count);
        check_pairs(&cases);
    }
}

#[test]
#[ignore = "needs a copy of hls4ml's example models in BITBEAT_PUBLIC_MODELS; scripts/test looks for one"]
fn public_models_load_and_one_network_in_two_formats_agrees() {
    let root = PathBuf::from(std::env::var("BITBEAT_PUBLIC_MODELS").unwrap());
    let is_design = |path: &PathBuf| {
        ["json", "keras", "onnx", "yml"].iter().any(|ending| path.extension() == Some(ending.as_ref()))
    };
    let designs: Vec<_> = ["", "keras", "onnx"]
        .into_iter()
        .flat_map(|folder| crate::common::folders(root.join(folder)))
        .filter(is_design)
        .collect();
    assert!(designs.len() >= 9);
    for design in &designs {
        // The default types are too narrow for some of these, and the verdict must follow the figures.
        let report = bitbeat!("check", design, "--json", "--no-diagnosis").json();
        let comparison = &report["comparison"];
        let is_close = match comparison["default_tolerance"].as_str().unwrap() {
            "--min-agreement 0.98" => comparison["agreement"].as_f64() >= Some(0.98),
            _ => comparison["nmse"].as_f64().is_some_and(|nmse| nmse <= 1e-3),
        };
        assert!(comparison["against"] == "model" && report["ok"] == is_close, "{design:?}");
    }
    for twins in [
        ["keras/KERAS_3layer.json", "onnx/three_layer_keras.onnx"],
        ["keras/qkeras_3layer.json", "keras/qkeras-v3_3layer.keras"],
    ] {
        let [first, second] = twins.map(|name| {
            bitbeat!("check", root.join(name); "--json --set Model.Precision=fixed<32,10>").json()["comparison"].clone()
        });
        assert_eq!(first["agreement"], second["agreement"]);
        approx::assert_relative_eq!(
            first["nmse"].as_f64().unwrap(),
            second["nmse"].as_f64().unwrap(),
            max_relative = 1e-3
        );
    }
}

#[test]
#[ignore = "needs the cases that golden/public_models.py makes, in BITBEAT_PUBLIC_CASES; scripts/compare-hls4ml runs it"]
fn public_cases_equal_the_c_simulation() {
    let mut cases = cases(std::env::var("BITBEAT_PUBLIC_CASES").unwrap());
    cases.retain(|case| case.join("expected.npy").exists());
    assert!(cases.len() >= 10);
    for case in cases {
        let paths: Value = serde_json::from_slice(&std::fs::read(case.join("case.json")).unwrap()).unwrap();
        let path = |key: &str| paths[key].as_str().map(|path| case.join(path));
        check(&case, &path("design").unwrap(), path("config").as_deref());
    }
}

#[test]
fn narrow_weights_and_a_shared_type_of_slopes_give_the_bits_of_hls4ml() {
    for name in ["float16", "bfloat16", "two_prelus"] {
        let case = format!("golden/particular/{name}");
        let files = format!("--config {case}/config.yml --input {case}/input.npy --expect {case}/expected.npy");
        bitbeat!("check"; format!("{case}/model.keras {files}")).exits(0).says(&["equal in bits"]);
    }
}

#[test]
fn upsampling_gives_the_bits_of_hls4ml_and_in_floating_point_the_values_of_keras() {
    let case = Path::new("golden/particular/upsampling");
    let of_model = reproduce(case, &case.join("model.keras"), Some(&case.join("config.yml")));
    let of_project = reproduce(case, &case.join("project"), None);
    assert_eq!(of_model["cycles"], of_project["cycles"]);

    let [input, keras] = ["input.npy", "keras.npy"].map(|file| case.join(file));
    let nmse = |outcome: crate::common::Outcome| outcome.exits(0).json()["comparison"]["nmse"].as_f64().unwrap();
    let against_keras =
        nmse(bitbeat!("check", case.join("project"), "--input", input, "--expect", keras; "--nmse 1e-3 --json"));
    let against_float = nmse(bitbeat!("check", case.join("project"), "--input", input; "--json"));
    approx::assert_relative_eq!(against_float, against_keras, max_relative = 1e-3);
}
