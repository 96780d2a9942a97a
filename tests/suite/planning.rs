//! `plan`: hls4ml's rules for Fused and Resource, and re-planning from the command line.

use crate::common::project::{CONFIG, PARAMETERS, Project, TOP};
use crate::common::{Outcome, column, found, layers};
use serde_json::{Value, json};

fn plan(project: &Project, flags: &str) -> Outcome {
    bitbeat!("plan", project, "--json"; flags)
}

fn fused(project: &Project, flags: &str) -> Value {
    plan(project, &format!("--strategy fused {flags}")).exits(0).json()
}

fn configure(project: &Project, sections: &str) {
    project.write(CONFIG, format!("Backend: Vitis\nClockPeriod: 5\nHLSConfig: {sections}\n"));
}

#[test]
fn multipliers_follow_the_published_examples() {
    let even = Project::chain("8-8-8-8-8");
    for (reuse, each) in [(2, 8), (4, 8), (8, 8), (16, 4), (32, 2), (64, 1)] {
        assert_eq!(layers(&fused(&even, &format!("--reuse {reuse}")), "multipliers"), json!([each, each, each, each]));
    }
    let examples =
        [("12-7-5-9", 3, json!([7, 7, 9])), ("24-12-6", 24, json!([12, 3])), ("64-8-8-8", 8, json!([8, 2, 2]))];
    for (widths, reuse, multipliers) in examples {
        assert_eq!(layers(&fused(&Project::chain(widths), &format!("--reuse {reuse}")), "multipliers"), multipliers);
    }
    let report = fused(&Project::chain("8-8-8"), "--interval 60");
    assert_eq!([layers(&report, "multipliers"), layers(&report, "wait_cycles")], [json!([2, 2]), json!([4, 4])]);
    plan(&Project::chain("4-8-32-8"), "--strategy fused --interval 10").refuses(&["interval of 10", "can reach is 46"]);
}

#[test]
fn forms_alternate_and_an_odd_chain_starts_plain() {
    assert_eq!(
        layers(&fused(&Project::chain("4-4-4-4-4"), "--reuse 4"), "form"),
        json!(["dot", "axpy", "dot", "axpy"])
    );
    assert_eq!(layers(&fused(&Project::chain("4-4-4-4"), "--reuse 4"), "form"), json!(["plain", "dot", "axpy"]));
}

#[test]
fn one_foldable_activation_joins_a_chain_and_anything_else_ends_it() {
    let network = "4 a:4 act:relu b:4 last:tanh stop:ternary_tanh c:4 once:relu twice:sigmoid d:4 e:4";
    let report = fused(&Project::of_layers("ap_fixed<16,6>", network), "--reuse 4");
    assert_eq!(layers(&report, "name"), json!(["a", "b", "stop", "c", "once", "twice", "d", "e"]));
    assert_eq!(layers(&report, "form"), json!(["dot", "axpy", null, null, null, null, "dot", "axpy"]));
    assert_eq!(layers(&report, "activation"), json!(["relu", "tanh", null, null, null, null, null, null]));
    assert_eq!(found(&report, "chain"), ["a", "d"]);
    assert_eq!(found(&report, "not_fused"), ["c"]);
}

#[test]
fn a_dense_outside_a_chain_falls_back_to_resource_at_the_nearest_reuse_factor() {
    let lone = Project::chain("12-5");
    let outcome = plan(&lone, "--strategy fused --reuse 5").exits(0);
    assert!(outcome.stderr.contains("warning: fc1: asks for Fused"));
    let report = outcome.json();
    assert_eq!(
        [&report["layers"][0]["strategy"], &report["layers"][0]["reuse_factor"]],
        [&json!("resource"), &json!(4)]
    );
    assert_eq!(report["pipeline_style"], "dataflow");
    assert_eq!(fused(&lone, "--reuse 5 --set Model.PipelineStyle=pipeline")["pipeline_style"], "pipeline");
    plan(&lone, "--strategy resource --reuse 40").exits(0).says(&["uses 60", "1, 2, 3, 4, 6, 12, 60"]);
}

#[test]
fn reuse_factor_one_is_an_error_that_names_the_alternatives() {
    plan(&Project::chain("24-12-6"), "--strategy fused").refuses(&[
        "`fc1`",
        "reuse factor 12",
        "Latency",
        "distributed_arithmetic",
    ]);
    plan(&Project::chain("24-12"), "--strategy fused").refuses(&["`fc1`", "reuse factor 1,", "Latency"]);
}

#[test]
fn fused_needs_vitis_and_io_parallel() {
    let project = Project::chain("8-8-8");
    for backend in ["Vivado", "VivadoAccelerator"] {
        plan(&project, &format!("--strategy fused --reuse 8 --set Backend={backend}")).refuses(&["`fc1`", backend]);
    }
    assert_eq!(layers(&fused(&project, "--reuse 8 --set Backend=Coyote"), "form"), json!(["dot", "axpy"]));
    project.edit("project.tcl", "vitis", "vivado");
    plan(&project, "--strategy fused --reuse 8").refuses(&["Vivado backend"]);
    bitbeat!("plan", "models/digits_stream"; "--strategy fused").refuses(&["`fc1`", "io_stream"]);
}

#[test]
fn the_report_names_lowered_layers_and_can_be_turned_off_but_warnings_stay() {
    let project = Project::chain("64-8-8-8");
    let report = fused(&project, "--reuse 8");
    assert_eq!([found(&report, "lowered"), found(&report, "reuse_factor")], [vec!["fc2", "fc3"], vec!["fc1"]]);
    plan(&project, "--strategy fused --reuse 8").says(&[
        "lowered to 2 of the 8",
        "which is reuse factor 64",
        "set to dataflow",
    ]);
    for off in ["false", "FALSE", "0", "None", ""] {
        let quiet = fused(&project, &format!("--reuse 8 --set Model.FusedReport={off}"));
        assert_eq!(column(&quiet["findings"], "code"), json!(["reuse_factor"]));
    }
    let replaced =
        plan(&project, "--strategy fused --reuse 64 --set Model.FusedReport=0 --set Model.PipelineStyle=pipeline");
    assert_eq!(replaced.says(&["warning", "replaced by dataflow"]).json()["pipeline_style"], "dataflow");
    plan(&project, "--set Model.FusedReport=yes").refuses(&["FusedReport", "`yes`"]);
}

#[test]
fn a_chain_has_one_interval() {
    let project = Project::chain("8-8-8");
    let with = |flags| plan(&project, &format!("--strategy fused --interval 60 {flags}"));
    with("").exits(0).says(&["2 multipliers and 4 wait cycles", "between 49 and 60", "between 43 and 60"]);
    with("--set LayerName.fc2.ReuseFactor=70").refuses(&["`fc1` and `fc2`", "60 and 70"]);
    with("--set LayerName.fc1.ReuseFactorAsInterval=false").refuses(&["only `fc2`"]);
    with("--set LayerName.fc2.ReuseFactorAsInterval=0").refuses(&["only `fc1`"]);
    with("--set LayerName.fc2.ReuseFactorAsInterval=yes").refuses(&["neither true nor false"]);
    assert_eq!(found(&plan(&project, "--interval 8").json(), "interval"), ["myproject"]);
}

#[test]
fn a_name_beats_a_type_which_beats_the_model() {
    let project = Project::chain("8-8-8");
    let reuse = |flags| layers(&plan(&project, flags).exits(0).json(), "reuse_factor");
    assert_eq!(
        reuse("--set LayerName.fc2.ReuseFactor=8 --set LayerType.Dense.ReuseFactor=4 --set Model.ReuseFactor=2"),
        json!([4, 8])
    );
    assert_eq!(reuse("--set Model.ReuseFactor=2"), json!([2, 2]));
    assert_eq!(reuse("--reuse 4 --set LayerName.fc1.ReuseFactor=2"), json!([2, 4]));

    configure(&project, "{Model: {ReuseFactor: 1}, LayerName: {fc1: {ReuseFactor: 1}}}");
    assert_eq!(reuse("--set Model.ReuseFactor=2"), json!([1, 2]));
    plan(&project, "--set Model.ReuseFactor=2").says(&["warning", "does not reach fc1"]);
    assert_eq!(reuse("--reuse 2"), json!([2, 2]));
}

#[test]
fn the_projects_own_flags_are_read_as_hls4ml_reads_them() {
    let project = Project::chain("8-8-8");
    let waits = || layers(&fused(&project, "--set Model.ReuseFactor=60"), "wait_cycles");
    for (flag, each) in [("true", 4), ("'TRUE'", 4), ("1", 4), ("false", 0), ("null", 0), ("'none'", 0), ("''", 0)] {
        configure(&project, &format!("{{Model: {{ReuseFactorAsInterval: {flag}}}}}"));
        assert_eq!(waits(), json!([each, each]), "{flag}");
    }
    configure(&project, "{Model: {ReuseFactorAsInterval: true}, LayerType: {Dense: {ReuseFactorAsInterval: null}}}");
    assert_eq!(waits(), json!([0, 0]));
    configure(&project, "{Model: {ReuseFactorAsInterval: 'yes'}}");
    plan(&project, "").refuses(&["hls4ml_config.yml:3", "`yes`"]);
}

#[test]
fn settings_that_match_nothing_are_refused_with_the_choices() {
    let project = Project::chain("8-8-8");
    let cases = [
        ("LayerName.fc9.ReuseFactor=2", "fc1, fc2"),
        ("LayerName.fc1.ReuseFactr=2", "did you mean `ReuseFactor`"),
        ("LayerName.fc1.ReuseFactor=0", "from 1"),
        ("LayerType.Conv2D.ReuseFactor=2", "Dense"),
        ("ReuseFactor=2", "Model.ReuseFactor"),
        ("Model.Strategy=quick", "latency, resource, fused"),
        ("Model.Strategy", "KEY=VALUE"),
        ("ClockPeriod=-1", "nanoseconds"),
    ];
    for (setting, advice) in cases {
        plan(&project, &format!("--set {setting}")).refuses(&[setting, advice]);
    }
}

#[test]
fn a_fused_design_is_shown_beside_resource() {
    let project = Project::chain("32-32-32-32-32");
    let report = fused(&project, "--reuse 128");
    let resource = plan(&project, "--strategy resource --reuse 128").json();
    for field in ["latency", "interval", "multipliers"] {
        assert_eq!(report["resource"]["same_reuse"][field], resource[field]);
    }
    assert_eq!(report["resource"]["same_multipliers"]["multipliers"], report["multipliers"]);
    assert!(resource.get("resource").is_none());
    bitbeat!("plan", project; "--strategy fused --reuse 128").says(&[
        "Resource, same reuse factors",
        "fc2 sets the pace",
        " ns)",
    ]);
}

#[test]
fn resource_layers_take_their_reuse_factor_and_one_cycle_for_each_hand_over() {
    // At this clock no adder needs a register, so each layer's latency is its reuse factor.
    let flags = "--strategy resource --reuse 8 --set LayerName.fc2.ReuseFactor=16 --set ClockPeriod=20";
    let report = plan(&Project::chain("16-16-16-4"), flags).json();
    assert_eq!(
        [&report["latency"], &report["interval"], &report["pace"]],
        [&json!(8 + 16 + 8 + 2), &json!(16), &json!("fc2")]
    );
    assert_eq!(
        [&report["latency_ns"], &report["interval_ns"], &report["timing"]],
        [&json!(680.0), &json!(320.0), &json!("model")]
    );
    assert_eq!(layers(&report, "multipliers"), json!([32, 16, 8]));
}

#[test]
fn pragmas_and_edited_firmware_have_the_last_word() {
    let pipelined = Project::chain("4-4");
    pipelined.edit(TOP, "PIPELINE", "PIPELINE II=7");
    assert_eq!(plan(&pipelined, "").json()["interval"], 7);

    let project = Project::copy_of("models/digits_fused");
    let replanned = bitbeat!("run", "models/digits"; "--json --strategy fused --reuse 64").json();
    assert_eq!(replanned["channels"][1]["depth"], 8);
    project.edit(TOP, "depth=8", "depth=9");
    assert_eq!(bitbeat!("run", project, "--json").json()["channels"][1]["depth"], 9);
    project.edit(PARAMETERS, "multiplier_limit = 32", "multiplier_limit = 4");
    let report = plan(&project, "").says(&["warning", "follow the firmware"]).json();
    assert_eq!([&report["layers"][0]["multipliers"], &report["pace"]], [&json!(4), &json!("fc1")]);
}

#[test]
fn a_batch_normalisation_that_keeps_its_reuse_factor_is_pointed_out() {
    let has_one = |case: &&std::path::PathBuf| bitbeat!("plan", case).stdout.contains(" normalize ");
    let cases = crate::common::folders("golden/projects");
    let case = cases.iter().find(has_one).unwrap();
    bitbeat!("plan", case; "--reuse 97").exits(0).says(&["warning: bn", "change only Dense layers"]);
}

#[test]
fn names_may_have_spaces_and_dots() {
    let project = Project::chain("8-8-8");
    project.edit(TOP, "// fc1", "// Hidden 1");
    project.edit(TOP, "// fc2", "// Hidden 1.b");
    let report = bitbeat!("plan", project, "--json", "--set", "LayerName.Hidden 1.b.ReuseFactor=4").exits(0).json();
    assert_eq!(
        [layers(&report, "name"), layers(&report, "reuse_factor")],
        [json!(["Hidden 1", "Hidden 1.b"]), json!([1, 4])]
    );
}
