//! `sweep`: the front, the pick, the saved configuration and the narrowest types.

use std::collections::BTreeSet;
use std::path::Path;

use crate::common::graph::{node, write};
use crate::common::onnx::Onnx;
use crate::common::{DIGITS, Random, cases, file_of, found, set_flags};
use serde_json::{Value, json};

const COSTS: [&str; 3] = ["lut_equivalents", "latency", "interval"];

fn sweep(call: &str) -> crate::common::Outcome {
    bitbeat!("sweep"; format!("{call} --json"))
}

fn costs(point: &Value) -> [u64; 3] {
    COSTS.map(|cost| point[cost].as_u64().unwrap())
}

/// All that a point and a plan both tell.
fn figures(of: &Value) -> Value {
    json!([of["latency"], of["interval"], of["multipliers"], of["area"], of["io_type"]])
}

fn points(report: &Value) -> &[Value] {
    report["points"].as_array().unwrap()
}

/// Plans every `step`-th point by its flags.
fn rebuild(design: &str, report: &Value, step: usize) {
    for point in points(report).iter().step_by(step) {
        let planned =
            bitbeat!("plan", "--json"; format!("{design} {}", point["flags"].as_str().unwrap())).exits(0).json();
        assert_eq!(figures(&planned), figures(point), "{design}: {point:#}");
    }
}

#[test]
fn the_front_is_just_what_nothing_beats_and_its_flags_build_it() {
    let report = sweep("models/digits --points 150").exits(0).json();
    let [points, front] = ["points", "front"].map(|list| report[list].as_array().unwrap());
    let is_no_worse = |a: &Value, b: &Value| costs(a).iter().zip(costs(b)).all(|(a, b)| *a <= b);
    assert!(points.iter().all(|point| front.iter().any(|best| is_no_worse(best, point))));
    assert!(
        front.iter().all(|best| points.iter().all(|point| !is_no_worse(point, best) || costs(point) == costs(best)))
    );
    for strategy in ["latency", "resource", "mixed", "fused"] {
        assert!(front.iter().any(|point| point["strategy"] == strategy), "{strategy}");
    }
    rebuild("models/digits", &report, 5);
    assert!((100..=160).contains(&points.len()) && report["chosen"].is_null(), "{}", points.len());
    assert_eq!(sweep("models/digits --points 150 --threads 1").json(), report);
    let streamed = sweep("models/digits_stream --points 30").json();
    assert!(
        self::points(&streamed).iter().all(|point| point["strategy"] != "fused" && point["io_type"] == "io_stream")
    );
}

#[test]
fn convolutions_and_the_kind_of_io_are_varied() {
    const CNN: &str = "tests/cases/hls/cnn.keras";
    let report = sweep(&format!("{CNN} --points 90")).exits(0).json();
    let kinds_of =
        |of: &dyn Fn(&Value) -> &Value| BTreeSet::from_iter(points(&report).iter().map(|it| of(it).to_string()));
    assert_eq!(kinds_of(&|point| &point["io_type"]).len(), 2);
    assert_eq!(kinds_of(&|point| &point["layers"][0]["strategy"]).len(), 2);
    assert!(kinds_of(&|point| &point["layers"][0]["reuse_factor"]).len() > 3);
    assert!(kinds_of(&|point| &point["layers"][0]["parallelization_factor"]).len() > 3);
    rebuild(CNN, &report, 4);
    let kept = sweep(&format!("{CNN} --points 20 --set IOType=io_parallel")).exits(0).json();
    assert!(points(&kept).iter().all(|point| point["io_type"] == "io_parallel"));
}

#[test]
fn the_flags_of_a_point_build_it_whatever_the_layers_are() {
    for case in cases("golden/models").iter().step_by(3) {
        let [model, config] = ["model", "config"].map(|start| file_of(case, start).display().to_string());
        let weights = Some(case.join("weights.h5")).filter(|path| path.exists());
        let weights = weights.map_or(String::new(), |path| format!("--weights {}", path.display()));
        for design in [format!("{model} --config {config} {weights}"), case.join("project").display().to_string()] {
            rebuild(&design, &sweep(&format!("{design} --points 9")).exits(0).json(), 3);
        }
    }
    for case in cases("golden/layers").iter().step_by(3) {
        let design = case.join("project").display().to_string();
        rebuild(&design, &sweep(&format!("{design} --points 9")).exits(0).json(), 3);
    }
}

#[test]
fn the_pick_is_as_cheap_as_the_best_of_all_reuse_factors() {
    let model = Onnx::with_weights("x:8 a:9 r:Relu b:4", Some(Random(1)));
    let design = format!("{} --strategy resource --set IOType=io_parallel", model.path().display());
    let mut all = Vec::new();
    for (first, second) in [1, 2, 4, 8, 24, 72].into_iter().flat_map(|a| [1, 3, 9, 18, 36].map(|b| (a, b))) {
        let factors = format!(
            "--set LayerName.Dense_MatMul_0.ReuseFactor={first} --set LayerName.Dense_MatMul_1.ReuseFactor={second}"
        );
        all.push(bitbeat!("plan", "--json"; format!("{design} {factors}")).exits(0).json());
    }
    assert_eq!(BTreeSet::from_iter(all.iter().map(|plan| figures(plan).to_string())).len(), 30);
    let cost = |plan: &Value| {
        let share = |of: &str| plan["area"][of].as_f64().unwrap() / all[0]["capacity"][of].as_f64().unwrap();
        ["dsp", "lut", "ff", "bram_18k"].map(share).iter().sum::<f64>()
    };
    for (latency, dsps) in [(8, 999), (12, 999), (20, 999), (45, 999), (45, 7), (100, 3)] {
        let meets =
            |plan: &&Value| plan["latency"].as_u64() <= Some(latency) && plan["area"]["dsp"].as_u64() <= Some(dsps);
        let least = all.iter().filter(meets).map(cost).reduce(f64::min).unwrap();
        let chosen =
            sweep(&format!("{design} --points 1 --max-latency {latency} --max-dsp {dsps}")).exits(0).json()["chosen"]
                .take();
        assert!(meets(&&chosen) && cost(&chosen) == least, "{latency}, {dsps}: {chosen:#}");
    }
}

#[test]
fn the_cheapest_design_that_fits_and_is_fast_enough_passes_those_claims() {
    let scratch = tempfile::tempdir().unwrap();
    let saved = scratch.path().join("saved.yml");
    let design = "models/digits.yml --set Part=pynq-z2 --points 30";
    let report = sweep(&format!("{design} --fit --max-latency 160 --save {}", saved.display())).exits(0).json();
    bitbeat!("check", saved; "--fit --max-latency 160").exits(0);
    assert_eq!(figures(&bitbeat!("plan", saved, "--json").json()), figures(&report["chosen"]));
    sweep(&format!("{design} --fit --max-latency 60")).exits(1).says(&["no point meets"]);
    sweep("models/digits --fit --set Part=xcu500-x").refuses(&["--capacity"]);

    // With no limit on cycles, it is the fastest that fits.
    let fastest = sweep(&format!("{design} --fit")).exits(0).json()["chosen"].take();
    assert!(
        fastest["area"]["dsp"].as_u64() <= Some(220)
            && fastest["interval"].as_u64() <= report["chosen"]["interval"].as_u64()
    );
}

#[test]
fn points_that_the_model_cannot_tell_apart_say_so() {
    let outcome = sweep("models/digits --points 150 --max-latency 40").exits(0);
    let report = outcome.says(&["within the model's error of the limit of 40"]).json();
    let front = report["front"].as_array().unwrap();
    let is_close = |a: &Value, b: &Value| {
        let is_within = |((a, b), error): ((u64, u64), f64)| a.abs_diff(b) as f64 <= error * a.max(b) as f64;
        costs(a).into_iter().zip(costs(b)).zip([0.12, 0.03, 0.03]).all(is_within)
    };
    let (distinct, close): (Vec<_>, Vec<_>) = front.iter().partition(|point| point["within_error_of"].is_null());
    assert!(!close.is_empty());
    for point in close {
        assert!(distinct.iter().any(|other| other["name"] == point["within_error_of"] && is_close(other, point)));
    }
    assert!(distinct.iter().all(|a| distinct.iter().all(|b| a == b || !is_close(a, b))));
}

#[test]
fn fused_is_picked_only_for_those_who_have_it() {
    let pick = |call: &str| sweep(&format!("{call} --points 60 --max-interval 400")).exits(0);
    assert_ne!(pick("models/digits").says(&["--strategy fused picks it"]).json()["chosen"]["strategy"], "fused");
    assert_eq!(pick("models/digits_fused").json()["chosen"]["strategy"], "fused");
}

#[test]
fn constraints_pick_a_point_whose_saved_configuration_builds_it() {
    let scratch = tempfile::tempdir().unwrap();
    for (design, file) in [("digits.yml --strategy resource", "a.yml"), ("digits_fused", "b.json")] {
        let saved = scratch.path().join(file);
        let report = sweep(&format!(
            "models/{design} --points 90 --max-interval 100 --max-latency 250 --save {}",
            saved.display()
        ))
        .exits(0)
        .json();
        let meets = |point: &&Value| point["interval"].as_u64() <= Some(100) && point["latency"].as_u64() <= Some(250);
        assert_eq!(
            points(&report).iter().filter(meets).map(|point| costs(point)[0]).min(),
            Some(costs(&report["chosen"])[0])
        );
        assert_eq!(
            figures(&bitbeat!("plan", "models/digits.keras", "--config", saved; "--json").exits(0).json()),
            figures(&report["chosen"])
        );
    }
    // It names its model.
    bitbeat!("plan", scratch.path().join("a.yml")).exits(0);

    let none = scratch.path().join("none.yml");
    let report =
        sweep(&format!("models/digits --points 90 --max-interval 4 --max-multipliers 100 --save {}", none.display()))
            .exits(1)
            .says(&["the nearest is"])
            .json();
    assert!(found(&report, "constraint").len() == 1 && report["chosen"].is_object() && !none.exists());
    sweep("models/digits --save x.yml").refuses(&["--save needs a point"]);
    sweep("models/digits.yml --max-interval 9 --save models/digits.keras").refuses(&["already reads"]);
}

#[test]
fn the_narrowest_types_keep_the_agreement_on_samples_that_the_search_did_not_see() {
    let scratch = tempfile::tempdir().unwrap();
    let odd = |name: &str, array: crate::common::Array| {
        let path = scratch.path().join(name);
        let width = array.shape[1];
        let values: Vec<_> = array.values.chunks(width as usize).skip(1).step_by(2).flatten().copied().collect();
        std::fs::write(&path, crate::common::npy("<f8", npyz::Order::C, &[180, width], &values)).map(|()| path).unwrap()
    };
    let singles = crate::common::read_npy::<f32>(DIGITS);
    let held_out = odd(
        "x.npy",
        crate::common::Array { shape: singles.shape, values: singles.values.iter().map(|&it| it.into()).collect() },
    );
    for design in ["models/digits.yml", "models/digits"] {
        let found =
            sweep(&format!("{design} --input {DIGITS} --min-agreement 0.95 --points 3")).exits(0).json()["precision"]
                .take();
        let [area, area_before] = ["lut_equivalents", "lut_equivalents_before"].map(|key| found[key].as_u64().unwrap());
        assert!(area * 4 < area_before, "{found:#}");
        let checked = bitbeat!("check", design, "--input", held_out; set_flags(&found["set"]) + " --min-agreement 0.95 --no-diagnosis --json").exits(0).json();
        assert_eq!(
            (&checked["comparison"]["agreement"], &found["held_out"]),
            (&found["after"]["agreement"], &json!(180))
        );
    }
    sweep(&format!("models/digits --input {DIGITS} --nmse 1e-20 --points 3")).exits(1).says(&["the nearest give"]);
}

#[test]
fn a_graph_is_swept_over_columns_tiles_and_depths() {
    let scratch = tempfile::tempdir().unwrap();
    let [graph, input] = write(
        scratch.path(),
        "npu1",
        &[node("y", "DIV", &["a", "b"], Value::Null)],
        &[("a", &[256, 256]), ("b", &[256, 256])],
    );
    let call = format!("{} --input {}", graph.display(), input.display());
    let report = sweep(&format!("{call} --max-cores 4")).exits(0).json();
    let chosen = &report["chosen"];
    let points = report["points"].as_array().unwrap();
    assert!(points.len() == 36 && chosen["cores"] == 4 && report["front"].as_array().unwrap().len() > 3);
    assert!(
        points.iter().all(|point| point["core_bytes"].as_u64().unwrap() <= point["tile_kib"].as_u64().unwrap() << 10)
    );
    let run = |flags: &str, output: &Path| {
        bitbeat!("run", "--output", output; format!("{call} --json {flags}")).exits(0).json()["cycles"].take()
    };
    let [usual, other] = ["usual.gguf", "other.gguf"].map(|name| scratch.path().join(name));
    run("", &usual);
    for point in points.iter().step_by(5).chain([chosen]) {
        assert_eq!(run(point["flags"].as_str().unwrap(), &other), point["cycles"]);
        assert_eq!(std::fs::read(&other).unwrap(), std::fs::read(&usual).unwrap());
    }
    sweep(&format!("{call} --max-latency 10")).exits(1).says(&["the nearest is"]);
}

#[test]
#[cfg(unix)]
fn an_interrupted_sweep_prints_what_it_has_found() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let model = Onnx::of("x:256 a:256 r:Relu b:256");
    // A test in the background inherits Ctrl-C as ignored.
    let mut call = Command::new("env");
    call.args(["--default-signal=INT", env!("CARGO_BIN_EXE_bitbeat")]);
    call.arg("sweep").arg(model.path()).args(["--points", "100000", "--threads", "1", "--json"]);
    let mut child = call.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert!(BufReader::new(child.stderr.as_mut().unwrap()).lines().any(|line| line.unwrap().starts_with("progress:")));
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(
        output.status.code() == Some(130)
            && report["interrupted"] == true
            && !report["front"].as_array().unwrap().is_empty()
    );
}

/// hls4ml renames the layers of ONNX and the parts of a separable convolution, and reads their settings under the old names.
#[test]
fn a_saved_configuration_gives_what_was_chosen_and_no_design_grows() {
    for name in ["onnx_05", "onnx_04", "keras2_06", "keras2_04", "keras3_01"] {
        let case = std::path::Path::new("golden/models").join(name);
        let folder = tempfile::tempdir().unwrap();
        let [model, config] = ["model", "config"].map(|start| file_of(&case, start));
        let saved = folder.path().join("s.yml");
        let weights = Some(case.join("weights.h5")).filter(|path| path.exists());
        let design = format!("{} --config {}", model.display(), config.display())
            + &weights.map_or(String::new(), |path| format!(" --weights {}", path.display()));
        let width = bitbeat!("plan", "--json"; &design).exits(0).json()["inputs"][0]["values"].as_u64().unwrap();
        let mut random = Random(1);
        let values: Vec<_> = (0..120 * width).map(|_| random.real()).collect();
        let input = folder.path().join("x.npy");
        std::fs::write(&input, crate::common::npy("<f8", npyz::Order::C, &[120, width], &values)).unwrap();
        let flags = design + " --json --nmse 0.01 --points 9 --strategy resource --max-interval 100000";
        let swept = bitbeat!("sweep", "--input", input, "--save", saved; flags).exits(0);
        assert!(!swept.stderr.contains("read back"), "{name}: {}", swept.stderr);
        let check = bitbeat!("check", saved, "--input", input; "--json --nmse 1e9");
        let swept = swept.json();
        let checked = check.exits(0).json();
        let (precision, types) = (&swept["precision"], crate::common::column(&swept["precision"]["types"], "type"));
        let conversions = checked["diagnosis"]["conversions"].as_array().unwrap().iter();
        assert_eq!(
            types,
            conversions.filter(|it| it["role"] != "table").map(|it| it["type"].clone()).collect::<serde_json::Value>()
        );
        assert!(["multipliers", "latency", "interval"].iter().all(|cost| checked[cost] == swept["chosen"][cost]));
        assert!(
            precision["before"]["nmse"].as_f64() > Some(0.01)
                || precision["lut_equivalents"].as_u64() <= precision["lut_equivalents_before"].as_u64()
        );
    }
}

#[test]
fn a_sweep_reads_its_tables_as_a_check_does() {
    let project = crate::common::project::Project::identity("ap_fixed<16,6>", 2);
    let [x, y] =
        [("x.csv", "0,1\n1,2\n3,4\n"), ("y.csv", "0,1\n1,2\n3,4\n5,6\n")].map(|(name, text)| project.write(name, text));
    let sweep = |expected, flags| bitbeat!("sweep", project, "--input", x, "--expect", expected; flags);
    sweep(&y, "--skip-rows 1 --skip-expected-rows 1").refuses(&["y.csv", "more samples"]);
    sweep(&x, "--skip-rows 1").refuses(&["header=False", "--skip-expected-rows 1"]);
}
