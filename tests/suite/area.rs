//! Area, and whether a design fits its part. `src/hls/tests/area_calibration.rs` holds the figures to the vendor's.

use crate::common::project::{Project, TOP};
use crate::common::{cases, column, found, layers};
use serde_json::{Value, json};

fn plan(design: impl AsRef<std::ffi::OsStr>, flags: &str) -> Value {
    bitbeat!("plan", design, "--json"; flags).exits(0).json()
}

/// One input times these weights, all in `of_type`.
fn products(of_type: &str, weights: &[f64]) -> Project {
    let project = Project::of_layers(of_type, &format!("1 fc:{}", weights.len()));
    let text = project.read(TOP);
    let (before, rest) = text.split_once("] = {").unwrap();
    let list: Vec<_> = weights.iter().map(f64::to_string).collect();
    project.write(TOP, format!("{before}] = {{{}}}{}", list.join(","), rest.split_once('}').unwrap().1));
    project
}

#[test]
fn a_constant_takes_a_dsp_only_if_it_is_wide_new_and_more_than_two_shifts() {
    let weights = [0.0, 4.0, -7.0, 11.0, 11.0, 21.0];
    let dsps = |project: &Project, flags| plan(project, flags)["area"]["dsp"].clone();
    let wide = products("ap_fixed<16,16>", &weights);
    assert_eq!(dsps(&wide, ""), 2);
    // Weights that come from a ROM are no constants.
    assert_eq!(dsps(&wide, "--strategy resource --reuse 2"), 3);
    let narrow = products("ap_fixed<8,8>", &weights);
    assert_eq!(dsps(&narrow, ""), 0);

    narrow.write("build_prj.tcl", "config_op mul -impl dsp\n");
    wide.write("build_prj.tcl", "config_op mul -impl fabric\n");
    assert_eq!([dsps(&narrow, ""), dsps(&wide, "")], [2, 0]);
}

#[test]
fn the_layers_add_up_to_the_design_whatever_they_are() {
    let projects = ["layers", "hgq2", "models"].into_iter().flat_map(|folder| cases(format!("golden/{folder}")));
    for project in projects.map(|case| case.join("project")).chain(["models/digits_fused".into()]) {
        let report = plan(&project, "");
        for resource in ["dsp", "lut", "ff", "bram_18k"] {
            let each = column(&layers(&report, "area"), resource);
            let sum: u64 = each.as_array().unwrap().iter().map(|amount| amount.as_u64().unwrap()).sum();
            assert!(report["area"][resource] == sum && sum < 10_000_000, "{resource} of {project:?}");
        }
    }
}

#[test]
fn a_design_that_is_too_large_for_its_part_gets_a_warning_and_fails_the_claim() {
    assert!(found(&plan("models/digits", ""), "area").is_empty());
    bitbeat!("check", "models/digits", "--fit").exits(0).says(&["the values were not checked", "DSPs ("]);

    let on_a_zynq = "--set Part=pynq-z2";
    let report = plan("models/digits", on_a_zynq);
    assert_eq!([&report["part"], &report["capacity"]["dsp"]], [&json!("xc7z020clg400-1"), &json!(220)]);
    assert_eq!(found(&report, "area"), ["myproject"]);
    bitbeat!("check", "models/digits", "--fit"; on_a_zynq)
        .exits(1)
        .says(&["DSPs where the limit is 220", "fc1 takes the most"]);
    bitbeat!("check", "models/digits", "--fit"; format!("{on_a_zynq} --strategy resource --reuse 64")).exits(0);
}

#[test]
fn each_limit_holds_up_to_its_figure() {
    let area = plan("models/digits", "")["area"].clone();
    for (flag, resource) in [("dsp", "dsp"), ("lut", "lut"), ("ff", "ff"), ("bram", "bram_18k")] {
        let amount = area[resource].as_u64().unwrap();
        bitbeat!("check", "models/digits"; format!("--max-{flag} {amount}")).exits(0);
        bitbeat!("check", "models/digits"; format!("--max-{flag} {}", amount - 1)).exits(1);
    }
    bitbeat!("check", "models/mnist/mnist.json", "--fit").refuses(&["a claim on area is for hls4ml"]);
}

#[test]
fn a_part_that_is_not_listed_takes_its_capacity_from_the_user() {
    // It starts as the xcu50 does.
    let check = |flags: &str| bitbeat!("check", "models/digits", "--fit"; format!("--set Part=xcu500-x {flags}"));
    check("").refuses(&["the capacity of `xcu500-x` is not known", "--capacity"]);
    check("--capacity dsp=9").refuses(&["each of dsp, lut, ff and bram"]);
    let others = "--capacity lut=900000 --capacity ff=900000 --capacity bram=90";
    check(&format!("{others} --capacity dsp=9")).exits(1);
    check(&format!("{others} --capacity dsp=9000")).exits(0);
}

#[test]
fn a_clock_that_no_operation_can_meet_gets_a_warning() {
    assert!(found(&plan("models/digits", "--set ClockPeriod=2"), "clock").is_empty());
    bitbeat!("plan", "models/digits"; "--set ClockPeriod=0.2").exits(0).says(&["a clock of 0.2 ns cannot be met"]);
}

#[test]
fn a_chain_is_shown_beside_resource_with_the_area_of_each() {
    let rival = plan("models/digits_fused", "")["resource"]["same_reuse"]["area"].clone();
    let built = plan("models/digits_fused", "--strategy resource")["area"].clone();
    assert_eq!([&rival["dsp"], &rival["bram_18k"]], [&built["dsp"], &built["bram_18k"]]);
}

#[test]
fn a_chain_is_shown_beside_both_other_strategies_at_its_interval() {
    let report = plan("models/digits_fused", "--reuse 200");
    let interval = report["interval"].as_u64().unwrap();
    let figures = |report: &Value| ["latency", "interval"].map(|key| report[key].clone()).to_vec();
    let luts = |report: &Value| report["area"]["lut"].clone();
    assert!((320..384).contains(&interval), "{interval}");
    // The next reuse factor of the other layers is 512.
    for (strategy, flags) in [
        ("fused", "--reuse 200".into()),
        ("resource", "--strategy resource --reuse 256 --set LayerName.fc4.ReuseFactor=320".into()),
        ("latency", format!("--strategy latency --reuse {interval} --set Model.PipelineStyle=auto")),
    ] {
        let (shown, built) = (&report["same_interval"][strategy], plan("models/digits_fused", &flags));
        assert_eq!((figures(shown), luts(shown)), (figures(&built), luts(&built)), "{strategy}");
    }
}

#[test]
fn multipliers_that_serve_many_sums_pay_for_choosing_among_them() {
    // Vivado's report for such a layer, which is dense_64_256_14b in wa-hls4ml-search.
    const REPORTED_LUTS: f64 = 57_183.0;
    let report = plan(Project::of_layers("ap_fixed<16,6>", "64 fc:256"), "--strategy resource --reuse 512");
    let luts = report["area"]["lut"].as_f64().unwrap();
    assert!((luts / REPORTED_LUTS - 1.0).abs() < 0.2, "{luts}");
}
