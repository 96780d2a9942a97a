//! Timing from a project's synthesis report, and from the part where it has none.

use std::time::{Duration, SystemTime};

use crate::common::project::Project;
use crate::common::{found, layers};
use serde_json::{Value, json};

const FOLDER: &str = "myproject_prj/solution1/syn/report";

/// The least and the most latency, the interval, and the kind of pipeline.
type Figures = (u64, u64, u64, &'static str);

fn report_text(top: Figures, modules: &[(&str, Figures)]) -> String {
    let row = |(least, most, interval, kind): Figures| {
        format!("|{least}| {most}| 1 ns| 1 ns| {interval}| {interval}| {kind} |")
    };
    let instances: String =
        modules.iter().map(|&(name, figures)| format!("  |grp_{name}_fu_1 |{name} {}\r\n", row(figures))).collect();
    let heading = "  +---+\n  | Latency (cycles) |\n  | min | max |\n  +---+\n";
    format!(
        "* Target device:  xcvu13p-flga2577-2-e\n+ Timing: \n  * Summary: \n  +---+\n  | Clock | Target | Estimated | Uncertainty |\n  |ap_clk | 5.00 ns | 4.1 ns | 0.62 ns |\n\n\
         + Latency: \n  * Summary: \n{heading}  {}\n\n  + Detail: \n  * Instance: \n{heading}{instances}\n\
         == Interface\n* Summary: \n|features | in | 1024| ap_vld | features | pointer |\n|features_ap_vld | in | 1| ap_vld | features | pointer |\n",
        row(top)
    )
}

/// The modules of the digits network, whose Dense layers take 1, 2, 3 and 4 cycles.
fn modules(dense: [&'static str; 4]) -> Vec<(&'static str, Figures)> {
    let others = [
        ("relu_config3_s", 0),
        ("relu_ap_fixed_relu_config5_s", 0),
        ("relu_config7_s", 0),
        ("softmax_stable_softmax_config9_s", 5),
        ("myproject_entry3", 0),
    ];
    dense.into_iter().zip(1..).chain(others).map(|(name, latency)| (name, (latency, latency, 1, "yes"))).collect()
}

const NUMBERED: [&str; 4] =
    ["dense_latency_config2_s", "dense_latency_config4_s", "dense_latency_config6_s", "dense_latency_config8_s"];

fn with_report(design: &str, text: &str) -> Project {
    let project = Project::copy_of(design);
    std::fs::create_dir_all(project.path(FOLDER)).unwrap();
    project.write(&format!("{FOLDER}/myproject_csynth.rpt"), text);
    project
}

fn plan(project: &Project, flags: &str) -> Value {
    bitbeat!("plan", project, "--json"; flags).exits(0).json()
}

fn figures(report: &Value) -> Value {
    json!([report["timing"], report["latency"], report["interval"]])
}

#[test]
fn the_area_is_that_of_the_report_unless_the_design_is_changed() {
    let table = "== Utilization Estimates\n* Summary: \n+---+\n| Name | BRAM_18K| DSP48E| FF | LUT |\n+---+\n|Instance | 1| 2| 3| -|\n\
                 |Total | 8| 2557| 24233| 116694|\n|Available | 9| 9| 9| 9|\n+---+\n";
    let project = with_report("models/digits", &(usual_report() + table));
    let reported = json!({"dsp": 2557, "lut": 116_694, "ff": 24_233, "bram_18k": 8, "uram": 0, "source": "report"});
    assert_eq!(plan(&project, "")["area"], reported);
    assert_eq!(plan(&project, "--reuse 4")["area"]["source"], "model");
    bitbeat!("check", project, "--max-dsp", "2556").exits(1).says(&["2557 DSPs where the limit is 2556"]);
}

#[test]
fn a_pipelined_top_has_the_latency_and_interval_of_its_report() {
    for (latency, interval, dense) in [
        (15, 1, NUMBERED),
        (19, 1, NUMBERED),
        (60, 3, NUMBERED),
        (12, 1, ["dense_latency_0_0_0", "dense_latency_0_0_0_1", "dense_latency_1", "dense_latency"]),
    ] {
        let project =
            with_report("models/digits", &report_text((latency, latency, interval, "function"), &modules(dense)));
        assert_eq!(figures(&plan(&project, "")), json!(["report", latency, interval]));
        let run = bitbeat!("run", project, "--json", "--samples", "10", "--engine", "cycle").exits(0).json();
        assert_eq!(run["cycles"], latency + 9 * interval);
    }
}

#[test]
fn the_processes_of_a_dataflow_top_are_simulated_with_their_own_figures() {
    let mut modules =
        modules(["dense_array_config2_s", "dense_array_config4_s", "dense_array_config6_s", "dense_array_config8_s"]);
    modules[1].1 = (20, 21, 20, "none");
    let report = plan(&with_report("models/digits_stream", &report_text((9, 9, 9, "dataflow"), &modules)), "");
    assert_eq!(layers(&report, "interval"), json!([1, 1, 21, 1, 1, 1, 1, 1]));
    assert_eq!((figures(&report), &report["pace"]), (json!(["report", 1 + 21 + 3 + 4 + 5 + 7, 21]), &json!("fc2")));
}

#[test]
fn the_xml_files_serve_where_there_is_no_text() {
    let project = with_report("models/digits", "");
    project.remove(&format!("{FOLDER}/myproject_csynth.rpt"));
    for (name, (least, most, interval, kind)) in
        modules(NUMBERED).into_iter().chain([("myproject", (21, 21, 2, "yes"))])
    {
        let fields = format!(
            "<Part>xcvu13p-flga2577-2-e</Part><TargetClockPeriod>5.00</TargetClockPeriod><ClockUncertainty>0.50</ClockUncertainty><PipelineType>{kind}</PipelineType>\
             <Best-caseLatency>{least}</Best-caseLatency><Worst-caseLatency>{most}</Worst-caseLatency><Interval-min>{interval}</Interval-min>"
        );
        project.write(&format!("{FOLDER}/{name}_csynth.xml"), format!("<profile>{fields}</profile>"));
    }
    assert_eq!(figures(&plan(&project, "")), json!(["report", 21, 2]));
}

#[test]
fn a_report_of_something_else_is_not_used_and_that_is_said() {
    let estimate = figures(&plan(&Project::copy_of("models/digits"), ""));
    let text = report_text((40, 40, 1, "yes"), &modules(NUMBERED));
    let project = with_report("models/digits", &text);
    assert_eq!(figures(&plan(&project, "--no-report")), estimate);
    assert_eq!(plan(&project, "--reuse 1")["timing"], "report");
    for change in ["--reuse 2", "--set ClockPeriod=4", "--set Part=xc7a35t"] {
        let report = plan(&project, change);
        assert_eq!((&report["timing"], found(&report, "report").len()), (&json!("model"), 1), "{change}");
    }
    let edits = [
        ("xcvu13p-flga2577-2-e", "xc7z020-clg400-1", "for the part xc7z020-clg400-1"),
        ("5.00 ns", "4.00 ns", "for a clock of 4 ns"),
        ("1024", "512", "ports of 512 bits"),
        ("|dense_latency_config8_s", "|dense_latency_config11_s", "no layer for its module"),
        ("|dense_latency_config4_s", "|dense_resource_config4_s", "fc2 in another form"),
        ("|dense_latency_config4_s", "|dense_latency_ap_fixed_32_12_5_3_0_config4_s", "fc2 in another form"),
        ("|2| 2| 1 ns| 1 ns| 1|", "|2| 2| 1 ns| 1 ns| 3|", "fc2 in another form"),
        ("|40| 40|", "|?| ?|", "`?` is no number"),
        ("+ Latency", "", "no latency"),
    ];
    for (old, new, cause) in edits {
        let outcome = bitbeat!("plan", with_report("models/digits", &text.replace(old, new)), "--json")
            .exits(0)
            .says(&["warning", cause]);
        assert_eq!(figures(&outcome.json()), estimate);
    }
    for cut in (0..text.len()).step_by(41) {
        bitbeat!("plan", with_report("models/digits", &text[..cut])).exits(0);
    }
    let regenerated = with_report("models/digits", &text);
    regenerated.edit(crate::common::project::PARAMETERS, "reuse_factor = 1", "reuse_factor = 16");
    bitbeat!("check", regenerated, "--max-interval", "1").exits(1).says(&["fc1 in another form"]);
    let out = tempfile::tempdir().unwrap();
    assert_eq!(figures(&bitbeat!("emit", project, "--out", out.path(); "--to rtl --json").exits(0).json()), estimate);
}

#[test]
fn the_estimate_follows_the_part_the_clock_and_its_uncertainty() {
    let project = Project::copy_of("models/digits");
    let latency = |flags| plan(&project, flags)["latency"].as_u64().unwrap();
    let by_speed = [
        "--set ClockPeriod=50",
        "--set ClockUncertainty=0%",
        "",
        "--set Part=xc7vx690tffg1927-2",
        "--set Part=xc7z020clg400-3",
        "--set Part=xc7z020clg400-1",
    ]
    .map(latency);
    assert!(by_speed.is_sorted_by(|faster, slower| faster < slower), "{by_speed:?}");
    project.edit("project.tcl", "xcvu13p-flga2577-2-e", "xc7a35tcpg236-1");
    assert_eq!(latency(""), by_speed[5]);
    bitbeat!("plan", project; "--set ClockUncertainty=much").refuses(&["a clock uncertainty"]);
}

fn usual_report() -> String {
    report_text((40, 40, 1, "yes"), &modules(NUMBERED))
}

#[test]
fn the_report_gives_the_part_and_the_clock_only_where_the_project_does_not() {
    let project = with_report("models/digits", &usual_report().replace("5.00 ns", "4.00 ns").replace("vu13p", "ku115"));
    assert_eq!(plan(&project, "")["timing"], "model");
    project.remove("project.tcl");
    project.remove("hls4ml_config.yml");
    let report = plan(&project, "");
    assert_eq!((&report["timing"], &report["clock_ns"]), (&json!("report"), &json!(4.0)));

    let project = with_report("models/digits", &usual_report().replace("xcvu13p-flga2577-2-e", "xc7z020-clg400-1"));
    project.edit("project.tcl", "xcvu13p-flga2577-2-e", "XC7Z020CLG400-1");
    assert_eq!(plan(&project, "")["timing"], "report");
    project.edit("project.tcl", "XC7Z020CLG400-1", "xc7z020-1clg400");
    assert_eq!(plan(&project, "")["timing"], "report");
    project.edit("project.tcl", "xc7z020-1clg400", "xc7z020-3clg400");
    assert_eq!(plan(&project, "")["timing"], "model");
}

#[test]
fn a_report_from_before_a_change_of_the_firmware_is_not_used() {
    for file in ["firmware/defines.h", "firmware/weights/w2.h", "firmware/myproject.cpp"] {
        let project = with_report("models/digits", &usual_report());
        let changed_in = |seconds| {
            let source = std::fs::File::options().append(true).open(project.path(file)).unwrap();
            source.set_modified(SystemTime::now() + Duration::from_secs(seconds)).unwrap();
        };
        assert_eq!(plan(&project, "")["timing"], "report");
        changed_in(60);
        let outcome = bitbeat!("plan", project, "--json").exits(0).says(&["warning", file, "changed after it"]);
        assert_eq!(outcome.json()["timing"], "model");
    }
}

#[test]
fn of_several_solutions_at_any_depth_the_one_of_this_design_is_taken() {
    let project = with_report("models/digits", &usual_report().replace("5.00 ns", "4.00 ns"));
    project.write("build/xo/kernel_wrapper/kernel_wrapper/solution/syn/report/myproject_csynth.rpt", usual_report());
    assert_eq!(figures(&plan(&project, "")), json!(["report", 40, 1]));

    let outer = Project::copy_of("models/digits");
    outer.write(&format!("older/{FOLDER}/myproject_csynth.rpt"), usual_report());
    outer.write("older/firmware/myproject.cpp", "");
    assert_eq!(plan(&outer, "")["timing"], "model");
}

#[test]
fn an_interval_from_the_report_is_not_blamed_on_a_pragma() {
    let project = with_report("models/digits", &report_text((60, 60, 3, "function"), &modules(NUMBERED)));
    assert!(!bitbeat!("plan", project).says(&["3 cycles (15 ns); the synthesis report"]).stdout.contains("pragma"));
}
