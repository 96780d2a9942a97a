//! `cosim` on emitted Verilog with seeded faults, on Verilog in the vendor's styles, and on C++.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::onnx::Onnx;
use crate::common::project::Project;
use crate::common::{Outcome, found};
use serde_json::{Value, json};

const ACCUMULATORS: &str = "--set Model.Precision.accum=fixed<9,3,RND,SAT>";

/// Two fused pairs with wait states, and their Verilog.
struct Emitted {
    model: Onnx,
    flags: String,
}

impl Emitted {
    fn new(plan: &str) -> Self {
        let model = Onnx::of("x:3 a:3 r:Relu b:3 t:Tanh c:4 d:2");
        let emitted = Self { model, flags: format!("--json --strategy fused {plan} {ACCUMULATORS}") };
        bitbeat!("emit", emitted.model.path(), "--to", "rtl", "--out", emitted.folder(); &emitted.flags).exits(0);
        emitted
    }

    fn folder(&self) -> PathBuf {
        self.model.folder.path().join("my rtl")
    }

    fn cosim(&self, flags: &str) -> Outcome {
        bitbeat!("cosim", self.model.path(), "--rtl", self.folder(); format!("{} --samples 60 {flags}", self.flags))
    }

    /// Runs it with the first `old` in a file made `new`, and then mends that.
    fn with_fault(&self, file: &str, old: &str, new: &str, flags: &str) -> Outcome {
        let path = self.folder().join(format!("model{file}"));
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(old), "no `{old}` in {path:?}");
        fs::write(&path, text.replacen(old, new, 1)).unwrap();
        let outcome = self.cosim(flags);
        fs::write(&path, text).unwrap();
        outcome
    }
}

#[track_caller]
fn located(outcome: Outcome, layer: usize, code: &str) -> Value {
    let report = outcome.exits(1).says(&["first difference, on cycle"]).json();
    assert_eq!(found(&report, code), [format!("Dense_MatMul_{layer}")], "{report:#}");
    report["cosim"]["first_difference"].clone()
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn seeded_faults_in_the_arithmetic_are_caught_and_located() {
    let rtl = Emitted::new("--interval 60");
    let report = rtl.cosim("--input-gaps 70 --back-pressure 150").exits(0).json();
    assert_eq!(
        [&report["timing"], &report["cosim"]["equal_bits"], &report["cosim"]["equal_cycles"]],
        [&json!("rtl"), &json!(true), &json!(true)]
    );

    let first = |name: &str| fs::read_to_string(rtl.folder().join(format!("model{name}"))).unwrap()[..2].to_owned();
    for (layer, rom) in [(1, "_Dense_MatMul_1_layer_weights.dat"), (2, "_Dense_MatMul_2_layer_biases.dat")] {
        let outcome =
            rtl.with_fault(rom, &first(rom), if first(rom) == "01" { "02" } else { "01" }, "--back-pressure 1");
        assert_eq!(outcome.json()["cosim"]["cached"], true, "a ROM is no part of the build");
        let difference = located(outcome, layer, "mismatch");
        assert_eq!(difference["simulation"]["cycle"], difference["witness"]["cycle"]);
        assert_ne!(difference["simulation"]["value"], difference["witness"]["value"]);
    }
    let faults = [
        (2, "_Dense_MatMul_2_layer_product.v", "= exact + ", "= exact - "),
        (0, "_Dense_MatMul_0_layer_finish.v", ") > $signed(", ") < $signed("),
        (3, "_Dense_MatMul_3_layer.v", "first ? {SUM{1'b0}} : sums[slot]", "first ? {SUM{1'b1}} : sums[slot]"),
    ];
    for (layer, file, old, new) in faults {
        located(rtl.with_fault(file, old, new, ""), layer, "mismatch");
    }
    rtl.with_fault("_Dense_MatMul_1_layer_weights.dat", "\n", "_", "--back-pressure 1")
        .refuses(&["a ROM does not load", "weights.dat"]);
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn seeded_faults_in_the_control_are_caught_and_located() {
    let rtl = Emitted::new("--interval 60");
    let late = |difference: Value| {
        difference["witness"]["cycle"].as_i64().unwrap() - difference["simulation"]["cycle"].as_i64().unwrap()
    };
    assert_eq!(
        late(located(
            rtl.with_fault("_Dense_MatMul_1_layer.v", "WAIT_CYCLES + 1", "WAIT_CYCLES", ""),
            1,
            "cycle_mismatch"
        )),
        -1
    );
    let shallow = [".DEPTH(2), .IN_FLIGHT(0)", ".DEPTH(1), .IN_FLIGHT(0)"];
    assert!(
        late(located(rtl.with_fault(".v", shallow[0], shallow[1], "--back-pressure 400"), 1, "cycle_mismatch")) > 0
    );
    located(rtl.with_fault("_Dense_MatMul_3_layer.v", " && out_room", "", "--back-pressure 400"), 3, "cycle_mismatch");
    located(rtl.with_fault("_Dense_MatMul_2_layer.v", " && in_valid", "", ""), 2, "cycle_mismatch");

    for (old, new, event) in [
        ("ap_done = ap_complete", "ap_done = 1'b0", "done"),
        ("ap_idle = !ap_start", "ap_idle = 1'b1", "idle"),
        (" && global_in_ap_vld", "", "release"),
    ] {
        let report = rtl.with_fault(".v", old, new, "--input-gaps 200").exits(1).json();
        assert_eq!(report["cosim"]["first_difference"]["event"], event, "{report:#}");
    }
    let cut_off = rtl.cosim("--max-cycles 300").exits(1).json();
    assert_eq!((found(&cut_off, "hang").len(), &cut_off["cosim"]["first_difference"]), (1, &Value::Null));

    let waveform = rtl.model.folder.path().join("both.vcd");
    let hung = rtl.with_fault(
        "_Dense_MatMul_2_layer.v",
        "resting ? !rested",
        "resting ? 1'b1",
        &format!("--max-cycles 5000 --vcd {}", waveform.display()),
    );
    assert_eq!(located(hung.says(&["at no time in the RTL", "by cycle 5000"]), 2, "cycle_mismatch")["sample"], 1);
    let file = wellen::simple::read(&waveform).unwrap();
    let names: Vec<_> =
        file.hierarchy().all_vars().map(|id| file.hierarchy()[id].full_name(file.hierarchy())).collect();
    for name in [
        "differs",
        "simulation.Dense_MatMul_0_to_Dense_MatMul_1.data_0",
        "rtl.Dense_MatMul_0_to_Dense_MatMul_1.data_0",
        "rtl.Dense_MatMul_3_output.valid_1",
    ] {
        assert!(names.contains(&format!("model.{name}")), "{name} in {names:?}");
    }

    let broken = rtl.with_fault("_fifo.v", "reg grew;", "reg grew", "").exits(3).says(&["%Error", "model_fifo.v:"]);
    let log = broken.stderr.split("the log is ").nth(1).unwrap().trim();
    assert!(fs::read_to_string(log).unwrap().contains("syntax error"));
}

/// Verilog that copies two values after one cycle, with the ports of some vendor's release.
fn as_a_vendor(ports: &str, body: &str) -> Project {
    let project = Project::identity("ap_fixed<12,4>", 2);
    let names: Vec<_> =
        ports.split(';').flat_map(|port| port.split(',').filter_map(|name| name.split_whitespace().last())).collect();
    fs::create_dir_all(project.path("prj/solution1/syn/verilog")).unwrap();
    let module = format!(
        "`timescale 1 ns / 1 ps\n(* CORE=\"x\" *)\nmodule other_name ({});\n{ports};\n{body}\nendmodule\n",
        names.join(", ")
    );
    project.write("prj/solution1/syn/verilog/top.v", module);
    project
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn verilog_in_the_vendors_styles_is_driven_and_its_cycles_only_reported() {
    let control =
        "input ap_clk, ap_rst, ap_start; output ap_done, ap_idle, ap_ready; input x_V_ap_vld; input [23:0] x_V";
    let logic = "reg done; reg [23:0] y; always @(posedge ap_clk) begin done <= !ap_rst && ap_start && x_V_ap_vld; y <= x_V; end \
                 assign ap_done = done, ap_ready = ap_start, ap_idle = 0;";
    let cosim = |project: &Project, flags: &str| bitbeat!("cosim", project, "--rtl", project, "--json"; flags);
    let old = as_a_vendor(
        &format!(
            "{control}; output [11:0] y_1_V, y_0_V; output y_0_V_ap_vld, y_1_V_ap_vld; output [15:0] const_size_in_1; output x_V_blk_n, y_0_V_blk_n"
        ),
        &format!("{logic} assign {{y_1_V, y_0_V}} = y, y_0_V_ap_vld = done, y_1_V_ap_vld = done;"),
    );
    let report = cosim(&old, "--input-gaps 3").exits(0).json();
    assert_eq!(
        [&report["latency"], &report["cosim"]["done_latency"], &report["cosim"]["estimate"]["latency"]],
        [1, 1, 0]
    );
    assert_eq!((&report["cosim"]["witness"], found(&report, "estimate").len()), (&json!("vendor_rtl"), 1));
    cosim(&old, "--max-latency 0").exits(1).says(&["above the claimed 0"]);
    cosim(&old, "--back-pressure 2").refuses(&["nothing can hold its outputs back"]);

    let swapped = as_a_vendor(
        &format!("{control}; output [11:0] ap_return_0, ap_return_1"),
        &format!("{logic} assign {{ap_return_0, ap_return_1}} = y;"),
    );
    assert_eq!(found(&cosim(&swapped, "").exits(1).json(), "mismatch"), ["copy"]);

    let lanes = |side: &str, ending: &str| [0, 1].map(|lane| format!("{side}_V_data_{lane}_V_{ending}")).join(", ");
    let [x, x_valid, x_ready, y, y_valid, y_ready] =
        [("x", "TDATA"), ("x", "TVALID"), ("x", "TREADY"), ("y", "TDATA"), ("y", "TVALID"), ("y", "TREADY")]
            .map(|(side, ending)| lanes(side, ending));
    let streams = as_a_vendor(
        &format!(
            "input ap_clk, ap_rst_n; input [15:0] {x}; output [15:0] {y}; input {x_valid}, {y_ready}; output {x_ready}, {y_valid}"
        ),
        &format!("assign {{{y}}} = {{{x}}}, {{{y_valid}}} = {{{x_valid}}}, {{{x_ready}}} = {{{y_ready}}};"),
    );
    assert_eq!(cosim(&streams, "--input-gaps 3 --back-pressure 3").exits(0).json()["cosim"]["values"], 2000);
    let deaf = streams.read("prj/solution1/syn/verilog/top.v").replace(&format!("= {{{y_ready}}};"), "= 2'b11;");
    streams.write("prj/solution1/syn/verilog/top.v", deaf);
    assert_eq!(found(&cosim(&streams, "--back-pressure 3 --max-cycles 9999").exits(1).json(), "stall").len(), 1);
}

#[test]
#[ignore = "needs g++ and hls4ml's headers; scripts/test installs them"]
fn the_emitted_test_bench_passes_and_fails_on_a_mismatch() {
    let model = Onnx::of("x:3 a:3 r:Relu b:2");
    let out = tempfile::tempdir().unwrap();
    let flags = "--json --strategy fused --interval 50";
    let report = bitbeat!("cosim", model.path(), "--csim"; flags).exits(0).json();
    assert_eq!(
        [&report["timing"], &report["cosim"]["values"], &report["cosim"]["equal_cycles"]],
        [&json!("model"), &json!(2000), &Value::Null]
    );

    bitbeat!("emit", model.path(), "--to", "hls", "--out", out.path(); flags).exits(0);
    let run = |command: &str| {
        std::process::Command::new("sh").args(["-c", command]).current_dir(out.path()).status().unwrap().code()
    };
    let headers = "$(python3 -c 'import importlib.util as u; print(u.find_spec(\"hls4ml\").submodule_search_locations[0])')/templates/vivado/ap_types";
    assert_eq!(run(&format!("g++ -w -I {headers} model_test.cpp firmware/model.cpp -o test && ./test")), Some(0));
    assert_eq!(run("sed -i '3s/^..../7fff/' tb_data/expected.dat && ./test"), Some(1));
    assert_eq!(run(": > tb_data/expected.dat && ./test"), Some(2));
}

#[test]
#[ignore = "needs the seven projects of golden/vendor/README.md in BITBEAT_VENDOR_PROJECTS"]
fn public_vendor_verilog_has_equal_bits_and_the_known_cycles() {
    let known = [
        ("mini_ae_project", [37, 38, 8]),
        ("mini_ae_resource_safe", [39, 39, 16]),
        ("tiny_ae_hls_keras", [279, 280, 128]),
        ("jet_tagger", [15, 15, 1]),
        ("anomaly_detector", [28, 28, 4]),
        ("single_dense", [3, 3, 1]),
        ("stream", [24, 24, 9]),
    ];
    for (name, cycles) in known {
        let project = Path::new(&std::env::var("BITBEAT_VENDOR_PROJECTS").unwrap()).join(name);
        let cosim = |flags: &str| bitbeat!("cosim", project, "--rtl", project, "--json", "--samples", "1000"; flags);
        // Its first Dense layer spoils its result while it waits for a full FIFO.
        if name == "stream" {
            assert_eq!(found(&cosim("").exits(1).json(), "stall").len(), 1);
        }
        let report = cosim(if name == "stream" { "--input-interval 9" } else { "" }).exits(0).json();
        assert_eq!([&report["latency"], &report["cosim"]["done_latency"], &report["interval"]], cycles, "{name}");
        assert_eq!(report["cosim"]["estimate"]["timing"], "report");
        println!("{name}: {}", report["cosim"]);
    }
}
