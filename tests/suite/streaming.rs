//! CNNs in `io_stream`: their bits, their FIFO depths, and what is refused.

use serde_json::Value;

use crate::common::project::{PARAMETERS, Project, TOP};
use crate::common::{DIGITS, column, found, read_npz};

const CNN: &str = "models/digits_cnn";
const MODEL: &str = "models/digits_cnn.yml";
const SKIP: &str = "clone_relu1@add";

fn stream<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["streams"].as_array().unwrap().iter().find(|stream| stream["name"] == name).unwrap()
}

/// The flags that give every stream its depth from one column of the report.
fn depth_flags(report: &Value, depths: &str) -> String {
    let flag = |stream: &Value| format!(" --fifo-depth {}={}", stream["name"].as_str().unwrap(), stream[depths]);
    report["streams"].as_array().unwrap().iter().map(flag).collect()
}

fn plan(design: impl AsRef<std::ffi::OsStr>, flags: &str) -> Value {
    bitbeat!("plan", design, "--json"; flags).exits(0).json()
}

#[test]
fn the_trained_cnn_has_the_bits_of_hls4ml_and_agrees_with_keras() {
    let least = depth_flags(&plan(CNN, ""), "deadlock_free");
    for design in [CNN, MODEL] {
        let against = |file: &str, flags: &str| {
            bitbeat!("check", design, "--input", DIGITS, "--expect", format!("golden/digits/{file}"); flags).exits(0)
        };
        against("digits_cnn_csim.npy", "").says(&["all 3600 are equal in bits", "every layer on the tuned path"]);
        against("digits_cnn_csim.npy", &format!("--engine cycle {least}")).says(&["all 3600 are equal in bits"]);
        against("digits_cnn_keras.npy", "--min-agreement 0.98");
    }
}

#[test]
fn a_shallow_skip_is_a_deadlock_with_its_loop_and_its_cure() {
    // The first sum needs the first full window of conv2: a row of 6 pixels, and 2 of the next.
    assert_eq!(stream(&plan(CNN, ""), SKIP)["deadlock_free"], 8);
    for command in ["plan", "run", "check --max-latency 9999"] {
        let outcome = bitbeat!(; format!("{command} {CNN} --fifo-depth {SKIP}=7")).exits(1);
        outcome.says(&[
            "`clone_relu1` waits to write to `layer11_cpy2` (7 of 7 full)",
            "the loop clone_relu1 -> add -> conv2 -> zp2d_conv2",
            "--fifo-depth clone_relu1@add=8 ends the deadlock",
        ]);
    }
    let project = Project::copy_of(CNN);
    project.edit(TOP, "layer11_cpy2 depth=36", "layer11_cpy2 depth=7");
    assert_eq!(found(&bitbeat!("plan", project, "--json").exits(1).json(), "deadlock"), ["myproject"]);
    plan(&project, &format!("--fifo-depth {SKIP}=8"));
}

#[test]
fn the_depths_and_the_front_give_the_cycles_that_they_claim() {
    let report = plan(CNN, "");
    for depths in ["least", "suggested"] {
        let sized = plan(CNN, &depth_flags(&report, depths));
        assert_eq!(sized["interval"], report["interval"]);
        assert_eq!(sized["fifo_memory"]["depth"], report["fifo_memory"][depths]);
    }
    let smallest = plan(CNN, &depth_flags(&report, "deadlock_free"));
    for field in ["latency", "interval"] {
        assert_eq!(smallest[field], report["fifo_front"][0][field]);
        assert!(smallest[field].as_u64() > report[field].as_u64());
    }
    // Seven streams have 6 by 6 pixels, the padded one 8 by 8 and the pooled one 3 by 3. Then come 10 logits.
    assert_eq!(report["fifo_memory"]["default"], ((7 * 36 + 64 + 9) * 4 + 10) * 18);
}

#[test]
fn saved_depths_change_only_the_pragmas() {
    let project = Project::copy_of(CNN);
    let report = plan(&project, &format!("--save-depths {}", project.path("sized.cpp").display()));
    let sized = project.read("sized.cpp");
    let without_depths = |text: &str| text.lines().filter(|line| !line.contains("depth=")).collect::<String>();
    assert_eq!(without_depths(&sized), without_depths(&project.read(TOP)));
    bitbeat!("plan", project, "--save-depths", project.path(TOP)).refuses(&["already reads"]);

    project.write(TOP, sized);
    assert_eq!(column(&plan(&project, "")["streams"], "depth"), column(&report["streams"], "suggested"));
    bitbeat!("plan", MODEL, "--save-depths", project.path("other.cpp")).refuses(&["needs a project"]);
}

#[test]
fn a_trace_and_a_diagnosis_see_streaming_layers() {
    let scratch = tempfile::tempdir().unwrap();
    let traces = ["fast", "cycle"].map(|engine| {
        let path = scratch.path().join(format!("{engine}.npz"));
        bitbeat!("run", MODEL, "--input", DIGITS, "--trace", path, "--engine", engine).exits(0);
        read_npz(path)
    });
    assert!(traces[0] == traces[1]);
    assert_eq!(traces[0]["zp2d_conv2"].values.len(), 360 * 8 * 8 * 4);

    let narrow = "--set LayerName.conv2.Precision.accum=ap_fixed<12,1>";
    bitbeat!("check", MODEL, "--input", DIGITS; narrow).exits(1).says(&["conv2: its accumulator", "Tried: --set"]);
}

#[test]
fn a_huge_image_or_depth_is_refused() {
    let project = Project::copy_of(CNN);
    bitbeat!("plan", project; format!("--fifo-depth {SKIP}=5000000")).refuses(&["--fifo-depth"]);
    bitbeat!("plan", project; "--fifo-depth clone_relu1@ad=9").refuses(&[SKIP]);
    project.edit(PARAMETERS, "in_height = 8;", "in_height = 80000000;");
    bitbeat!("plan", project).refuses(&["not supported"]);
}

#[test]
#[ignore = "needs Verilator, g++ and hls4ml's headers; scripts/test installs them"]
fn the_trained_cnn_equals_its_verilog_and_its_cpp() {
    let cosim = |flags: &str| bitbeat!("cosim", CNN, "--samples", "20"; flags).exits(0);
    cosim("--input-gaps 900 --back-pressure 900").says(&["every one is that of the simulation"]);
    cosim("--csim").says(&["all 200 outputs are equal in bits"]);
}

#[test]
#[ignore = "needs the projects of golden/vendor/streams.csv in BITBEAT_VENDOR_PROJECTS"]
fn public_vendor_streams_have_equal_bits_and_the_known_cycles() {
    let known = [("pominiq_3", [744, 788]), ("alezander9_4", [366, 302]), ("spehic_1", [54_342, 55_298])];
    for (name, cycles) in known {
        let project = std::path::Path::new(&std::env::var("BITBEAT_VENDOR_PROJECTS").unwrap()).join(name);
        let report = bitbeat!("cosim", project, "--rtl", project; "--samples 10 --json").exits(0).json();
        let cosim = &report["cosim"];
        assert_eq!([&cosim["done_latency"], &report["interval"]], cycles, "{name}");
        let [simulated, counted] = ["simulation", "witness"].map(|side| column(&cosim["fifos"], side));
        assert_ne!(counted, serde_json::json!([]), "{name}");
        println!("{name}: peaks of {simulated} in the simulation, and of {counted} in the Verilog");
    }
}
