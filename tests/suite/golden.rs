//! Both engines against hls4ml's C simulation and the Fused oracle, in every bit of every layer.

use std::path::{Path, PathBuf};

use crate::common::{DIGITS, column, folders, read_npy, read_npz, setting};
use serde_json::Value;

/// Runs `project` on the input of `case`, compares all outputs with the case's, and returns the report.
fn reproduce(case: &Path, project: &Path, flags: &str) -> Value {
    let scratch = tempfile::tempdir().unwrap();
    let output = scratch.path().join("y.npy");
    let trace = scratch.path().join("trace.npz");
    let [fast, cycle] = ["fast", "cycle"].map(|engine| {
        let flags = format!("--json --engine {engine} {flags}");
        let outcome =
            bitbeat!("run", project, "--input", case.join("input.npy"), "--output", output, "--trace", trace; flags)
                .exits(0);
        assert_eq!(read_npy::<f64>(&output), read_npy(case.join("expected.npy")), "{project:?} on {engine}");
        assert_eq!(read_npz(&trace), read_npz(case.join("trace.npz")), "{project:?} on {engine}");
        outcome.json()
    });
    for field in ["cycles", "latency", "interval", "channels"] {
        assert_eq!(fast[field], cycle[field], "{field} of {project:?}");
    }
    fast
}

fn check_projects(cases: &[PathBuf]) {
    for case in cases {
        let report = reproduce(case, case, "");
        // Random types are often poor ones, but nothing of a project may be in doubt.
        let codes = column(&report["findings"], "code");
        let is_of_a_type = |code: &Value| ["overflow", "rounding", "table"].iter().any(|own| code == own);
        assert!(codes.as_array().unwrap().iter().all(is_of_a_type), "{case:?}: {codes}");
    }
}

fn check_fused(cases: &[PathBuf]) {
    for case in cases {
        let stated: Value = serde_json::from_slice(&std::fs::read(case.join("case.json")).unwrap()).unwrap();
        let flags: Vec<_> = stated["args"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap()).collect();
        let loaded = reproduce(case, &case.join("fused"), "");
        let replanned = reproduce(case, &case.join("latency"), &flags.join(" "));
        assert!(crate::common::found(&loaded, "edited").is_empty(), "{case:?}");
        assert_eq!(loaded["cycles"], replanned["cycles"], "{case:?}");
        for report in [loaded, replanned] {
            let fused: Value = report["layers"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|layer| layer["strategy"] == "fused")
                .cloned()
                .collect();
            for field in ["name", "form", "multipliers", "wait_cycles"] {
                assert_eq!(column(&fused, field), column(&stated["layers"], field), "{field} of {case:?}");
            }
        }
        let input = case.join("input.npy");
        let latency = case.join("latency.npy");
        bitbeat!("check", case.join("latency"), "--input", input, "--expect", latency).exits(0);
        bitbeat!("check", case.join("fused"), "--input", input, "--expect", latency; "--strategy latency --reuse 1")
            .exits(0);
    }
}

#[test]
fn random_projects_equal_the_c_simulation() {
    let cases = folders("golden/projects");
    assert!(cases.len() >= 40);
    check_projects(&cases);
}

#[test]
fn fused_projects_and_replanned_ones_equal_the_oracle() {
    let cases = folders("golden/fused");
    assert!(cases.len() >= 12);
    check_fused(&cases);
}

#[test]
fn fused_differs_from_latency_unless_the_accumulator_truncates_and_wraps() {
    for case in folders("golden/fused") {
        let defines = std::fs::read_to_string(case.join("fused/firmware/defines.h")).unwrap();
        let wraps = |line: &str| line.contains("AP_TRN,AP_WRAP,0") || !line.contains("AP_");
        let all_wrap = defines.lines().filter(|line| line.contains("fc") && line.contains("accum_t")).all(wraps);
        let outcome = bitbeat!(
            "check",
            case.join("fused"),
            "--input",
            case.join("input.npy"),
            "--expect",
            case.join("latency.npy")
        );
        assert_eq!(outcome.status, if all_wrap { 0 } else { 1 }, "{case:?}");
    }
}

#[test]
fn trained_models_equal_the_c_simulation_and_agree_with_keras() {
    for model in ["digits", "digits_fused", "digits_stream"] {
        let project = format!("models/{model}");
        let csim = format!("golden/digits/{model}_csim.npy");
        for engine in ["fast", "cycle"] {
            bitbeat!("check", project, "--input", DIGITS, "--expect", csim, "--engine", engine)
                .exits(0)
                .says(&["equal in bits"]);
        }
        bitbeat!("check", project, "--input", DIGITS; "--expect golden/digits/keras.npy --min-agreement 0.99").exits(0);
    }
}

/// As many as `BITBEAT_CASES` says, from `BITBEAT_SEED`.
fn fresh_cases(script: &str, folder: &Path) -> Vec<PathBuf> {
    let count = setting("BITBEAT_CASES", "1");
    let cases = crate::common::fresh_cases(
        script,
        folder,
        &["--count", &count, "--seed", &setting("BITBEAT_SEED", "1000"), "--jobs", "2"],
    );
    assert_eq!(cases.len().to_string(), count);
    cases
}

#[test]
#[ignore = "needs g++ and the packages of golden/requirements.txt, and takes minutes; scripts/compare-hls4ml runs it"]
fn freshly_built_projects_equal_the_c_simulation() {
    let scratch = tempfile::tempdir().unwrap();
    check_projects(&fresh_cases("golden/random_projects.py", &scratch.path().join("projects")));
    check_fused(&fresh_cases("golden/fused_projects.py", &scratch.path().join("fused")));
}

#[test]
#[ignore = "needs hls4ml; scripts/test installs it"]
fn the_headers_of_hls4ml_1_3_are_recognised() {
    let find = "import importlib.util as u; print(u.find_spec('hls4ml').submodule_search_locations[0], end='')";
    let package = std::process::Command::new("python3").args(["-c", find]).output().unwrap().stdout;
    let templates = PathBuf::from(String::from_utf8(package).unwrap()).join("templates");
    let project = crate::common::project::Project::copy_of("models/digits");
    for backend in ["vivado", "vitis"] {
        for header in folders(templates.join(backend).join("nnet_utils")) {
            let name = header.file_name().unwrap().to_str().unwrap();
            project.write(&format!("firmware/nnet_utils/{name}"), std::fs::read(&header).unwrap());
        }
        assert_eq!(bitbeat!("plan", project).exits(0).stderr, "");
    }
    // Only a product of single bits, which this design has none of.
    project.edit("firmware/nnet_utils/nnet_mult.h", "a == w", "a != w");
    assert_eq!(bitbeat!("plan", project).exits(0).stderr, "");
    project.edit("firmware/nnet_utils/nnet_mult.h", "return a * w", "return a + w");
    bitbeat!("plan", project).refuses(&["nnet_mult.h", "`mult`"]);
}
