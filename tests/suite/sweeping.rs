//! `sweep`: the front, the pick, the saved configuration and the narrowest types.

use std::path::Path;

use crate::common::graph::{node, write};
use crate::common::{DIGITS, found, set_flags};
use serde_json::{Value, json};

const COSTS: [&str; 3] = ["multipliers", "latency", "interval"];

fn sweep(call: &str) -> crate::common::Outcome {
    bitbeat!("sweep"; format!("{call} --json"))
}

fn costs(point: &Value) -> [u64; 3] {
    COSTS.map(|cost| point[cost].as_u64().unwrap())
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
    for strategy in ["latency", "resource", "fused"] {
        for point in points.iter().filter(|point| point["strategy"] == strategy).step_by(7) {
            let planned = bitbeat!("plan", "models/digits", "--json"; point["flags"].as_str().unwrap()).exits(0).json();
            assert_eq!(costs(&planned), costs(point), "{point:#}");
        }
    }
    assert!(points.len() > 100 && report["chosen"].is_null());
    assert_eq!(sweep("models/digits --points 150 --threads 1").json(), report);
    assert!(
        sweep("models/digits_stream --points 30").json()["points"]
            .as_array()
            .unwrap()
            .iter()
            .all(|point| point["strategy"] != "fused")
    );
}

#[test]
fn constraints_pick_a_point_whose_saved_configuration_builds_it() {
    let scratch = tempfile::tempdir().unwrap();
    for (design, file) in [("digits.yml", "a.yml"), ("digits_fused", "b.json")] {
        let saved = scratch.path().join(file);
        let report = sweep(&format!(
            "models/{design} --points 90 --max-interval 100 --max-latency 250 --save {}",
            saved.display()
        ))
        .exits(0)
        .json();
        let meets = |point: &&Value| point["interval"].as_u64() <= Some(100) && point["latency"].as_u64() <= Some(250);
        assert_eq!(
            report["points"].as_array().unwrap().iter().filter(meets).map(|point| costs(point)[0]).min(),
            Some(costs(&report["chosen"])[0])
        );
        assert_eq!(
            costs(&bitbeat!("plan", "models/digits.keras", "--config", saved; "--json").exits(0).json()),
            costs(&report["chosen"])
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
        assert!(found["bits"].as_u64().unwrap() * 3 < found["bits_before"].as_u64().unwrap() * 2, "{found:#}");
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

    let model = crate::common::onnx::Onnx::of("x:256 a:256 r:Relu b:256");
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
        let [model, config] = ["model", "config"].map(|start| crate::common::file_of(&case, start));
        let saved = folder.path().join("s.yml");
        let weights = Some(case.join("weights.h5")).filter(|path| path.exists());
        let design = format!("{} --config {}", model.display(), config.display())
            + &weights.map_or(String::new(), |path| format!(" --weights {}", path.display()));
        let width = bitbeat!("plan", "--json"; &design).exits(0).json()["inputs"][0]["values"].as_u64().unwrap();
        let mut random = crate::common::Random(1);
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
                || precision["bits"].as_u64() <= precision["bits_before"].as_u64()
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
