//! The models that are left to the installed hls4ml. `scripts/compare-front-ends` holds many more to its `predict`.

use std::ffi::OsStr;

use crate::common::onnx::Onnx;
use crate::common::project::Project;
use crate::common::{Outcome, command, found, layers};

const HGQ2: &str = "golden/hgq2/mlp/model.keras";

fn plan_with(python: &str, design: impl AsRef<OsStr>, flags: &str) -> Outcome {
    let mut call = command(&["plan".as_ref(), design.as_ref()]).with(flags);
    call.0.env("BITBEAT_PYTHON", python);
    call.outcome()
}

#[test]
fn without_python_the_error_says_what_needs_hls4ml() {
    plan_with("no-such-python", HGQ2, "")
        .exits(3)
        .says(&["only hls4ml converts HGQ2", "no-such-python cannot be found"]);
    let set = "--set Model.Strategy=distributed_arithmetic";
    plan_with("no-such-python", "models/digits.yml", set)
        .exits(3)
        .says(&["only hls4ml converts distributed arithmetic"]);
    plan_with("no-such-python", "models/digits.yml", "").exits(0);
}

#[test]
fn what_hls4ml_would_not_be_told_is_refused() {
    let model = Onnx::of("x:2 a:2");
    let configuration = "HLSConfig:\n  Model: {BitExact: true}\n  SkipOptimizers: [fuse_bias_add]";
    model.plan(configuration, "").refuses(&["config.yml:3", "SkipOptimizers cannot be passed on"]);
    bitbeat!("plan", model.write("weights.pt", "")).refuses(&["loading a PyTorch file runs its code"]);
}

#[test]
#[ignore = "needs hls4ml without hgq2; scripts/test installs that"]
fn a_missing_package_is_named() {
    plan_with("python3", HGQ2, "").exits(3).says(&["lacks the package hgq2; `pip install hgq2`"]);
}

#[test]
#[ignore = "needs hls4ml; scripts/test installs it"]
fn hls4ml_converts_once_for_each_model_and_configuration() {
    let copy = Project::copy_of("golden/models/keras2_00");
    copy.edit("model.json", "\"Dense\"", "\"TernaryDense\"");
    let plan = |flags: &str| {
        let mut call = command(&["plan".as_ref(), copy.path("model.json").as_ref()]).with(format!("--json {flags}"));
        call.0.arg("--weights").arg(copy.path("weights.h5")).env("BITBEAT_CACHE", copy.path("cache"));
        let outcome = call.outcome().exits(0);
        (outcome.stderr.contains("building the project in hls4ml"), outcome.json())
    };
    let (is_built, report) = plan("");
    assert!(is_built && found(&report, "converted").len() == 1);
    assert_eq!(plan(""), (false, report));
    let (is_built, report) = plan("--set Model.ReuseFactor=2");
    assert!(is_built && layers(&report, "reuse_factor").as_array().unwrap().contains(&2.into()));
}
