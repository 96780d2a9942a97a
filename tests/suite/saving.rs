//! What `sweep` counts and saves, and flags that change nothing.

use crate::common::mlir::Bench;
use crate::common::{Random, found, layers, npy, python};

const DENSE_3D: &str = "tests/cases/hls/dense3d.keras";
const CNN: &str = "tests/cases/hls/cnn.keras";

#[test]
fn multipliers_count_every_layer() {
    for design in [DENSE_3D, CNN, "models/digits"] {
        let report = bitbeat!("plan", design, "--json").exits(0).json();
        let of_layers = layers(&report, "multipliers");
        assert_eq!(report["multipliers"], of_layers.as_array().unwrap().iter().flat_map(|it| it.as_u64()).sum::<u64>());
    }
    bitbeat!("sweep", DENSE_3D; "--max-multipliers 1")
        .exits(1)
        .says(&["no point meets", "multipliers 2 for at most 1"]);
}

#[test]
fn fused_sweeps_a_design_whose_reuse_factor_is_one() {
    for design in ["models/digits.yml", "models/digits.keras", "models/digits", "models/digits_fused"] {
        let report =
            bitbeat!("sweep", design; "--strategy fused --points 30 --max-interval 100 --json").exits(0).json();
        assert!(report["points"].as_array().unwrap().iter().all(|point| point["strategy"] == "fused"));
        let flags = report["chosen"]["flags"].as_str().unwrap();
        assert_eq!(bitbeat!("plan", design, "--json"; flags).json()["interval"], report["chosen"]["interval"]);
    }
}

#[test]
fn a_stream_takes_a_depth_by_the_name_that_a_deadlock_gives_it() {
    let outcome = bitbeat!("plan", "models/digits_cnn.yml"; "--fifo-depth clone_relu1_cpy2=4").exits(1);
    outcome.says(&["waits to write to `clone_relu1_cpy2`"]);
}

#[test]
fn a_flag_that_changes_nothing_says_so() {
    for (design, idle) in [
        ("models/digits", "--reuse 1"),
        ("models/digits.yml", "--strategy latency"),
        ("models/digits", "--set LayerName.fc1.ParallelizationFactor=4"),
        ("models/digits.yml", "--set LayerName.fc1.Precision.result=fixed<16,6>"),
    ] {
        let outcome = bitbeat!("plan", design, "--json", "--set", "ClockPeriod=4"; idle).exits(0);
        assert_eq!(found(&outcome.says(&[&format!("{idle} changes nothing")]).json(), "no_effect").len(), 1);
    }
    let report = bitbeat!("plan", "models/digits"; "--json --strategy resource --reuse 4").json();
    assert!(found(&report, "no_effect").is_empty());
    bitbeat!("plan", "models/digits_cnn.yml", "--reuse", "1").says(&["conv1", "keeps its reuse factor of 9"]);
}

#[test]
fn a_new_type_does_not_hide_the_models_parallelization_factor() {
    let bench = Bench::new();
    std::fs::write(bench.path("c.yml"), "Model: {Precision: 'fixed<16,6>', ReuseFactor: 1, ParallelizationFactor: 4}")
        .unwrap();
    let interval =
        |flags| bitbeat!("plan", CNN, "--json", "--config", bench.path("c.yml"); flags).json()["interval"].clone();
    assert_eq!(interval("--set LayerName.c1.Precision.result=fixed<16,7>"), interval(""));
    assert_ne!(interval("--set Model.ParallelizationFactor=1"), interval(""));
}

#[test]
fn a_layer_of_keras_3_that_is_named_after_a_letter_of_input_is_renamed_as_by_hls4ml() {
    let with =
        |name: &str| bitbeat!("plan", CNN, "--json"; format!("--set LayerName.{name}.Precision.result=fixed<9,3>"));
    let report = with("p_0").exits(0).json();
    assert_eq!([&report["layers"][2]["name"], &report["layers"][2]["output_type"]], ["p_0", "ap_fixed<9,3>"]);
    with("p").refuses(&["no layer matches `p`"]);
}

#[test]
#[ignore = "needs hls4ml and Keras; scripts/test installs them"]
fn hls4ml_builds_the_chosen_point_from_a_saved_file_alone() {
    let bench = Bench::new();
    let mut random = Random(1);
    let images = Vec::from_iter((0..40 * 192).map(|_| random.real()));
    std::fs::write(bench.path("x.npy"), npy("<f8", npyz::Order::C, &[40, 192], &images)).unwrap();
    let with_types =
        format!("--input {} --nmse 0.05 --set Model.ParallelizationFactor=4", bench.path("x.npy").display());
    for (design, flags) in [
        ("models/digits.yml", "--max-interval 100 --strategy resource"),
        (CNN, &format!("--max-interval 100 --strategy resource {with_types}")),
        (DENSE_3D, "--max-interval 100 --set LayerName.fc1.ParallelizationFactor=2"),
        (CNN, "--fit --max-latency 60 --set IOType=io_parallel"),
        (CNN, "--fit --max-latency 2000 --set Part=xc7z020clg400-1"),
    ] {
        let saved = bench.path("saved.yml");
        let project = bench.path("my-hls-test");
        let swept = bitbeat!("sweep", design, "--save", saved, "--json", "--points", "30"; flags).exits(0).json();
        let _ = std::fs::remove_dir_all(&project);
        python("golden/judge.py", &["convert".as_ref(), saved.as_ref(), bench.0.path().as_ref()]);
        let built = bitbeat!("plan", project, "--json").exits(0).json();
        for figure in ["multipliers", "interval", "latency"] {
            assert_eq!(built[figure], swept["chosen"][figure], "{design}: {figure}");
        }
        let outputs = |design| {
            bitbeat!("run", design, "--samples", "3")
                .exits(0)
                .stdout
                .lines()
                .filter(|line| line.starts_with("output "))
                .collect::<String>()
        };
        assert_eq!(outputs(&project), outputs(&saved));
    }
}
