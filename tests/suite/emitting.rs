//! `emit`, and what `cosim` refuses, with no outside tool.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use crate::common::onnx::Onnx;
use crate::common::project::{CONFIG, Project, TOP};
use crate::common::{DIGITS, command};

fn emit(design: impl AsRef<OsStr>, out: &Path, flags: &str) -> crate::common::Outcome {
    bitbeat!("emit", design.as_ref(), "--json", "--out", out; flags)
}

/// The name and the text of each file that was written.
fn written(outcome: crate::common::Outcome, out: &Path) -> Vec<(String, String)> {
    let names: Vec<String> = serde_json::from_value(outcome.exits(0).json()["files"].take()).unwrap();
    names.into_iter().map(|name| (name.clone(), fs::read_to_string(out.join(name)).unwrap())).collect()
}

#[test]
fn only_files_that_bitbeat_wrote_and_nobody_edited_are_replaced() {
    let scratch = tempfile::tempdir().unwrap();
    let design = Project::chain("4-4-4");
    let out = scratch.path().join("new/rtl");
    let fused = "--to rtl --strategy fused --reuse 4";
    emit(&design, &out, fused).exits(0);
    fs::write(out.join("notes.txt"), "mine").unwrap();
    let files = written(emit(&design, &out, "--to rtl"), &out);
    assert_eq!(fs::read_dir(&out).unwrap().count(), files.len() + 2, "the files of the fused design are gone");

    for (name, why) in [("myproject.v", "has been edited"), ("myproject_rom.v", "not a file that bitbeat wrote")] {
        fs::write(out.join(name), "mine").unwrap();
        emit(&design, &out, fused).refuses(&[name, why]);
        assert!(
            files.iter().all(|(own, text)| own == "myproject.v" || fs::read_to_string(out.join(own)).unwrap() == *text)
        );
        assert_eq!(fs::read_to_string(out.join(name)).unwrap(), "mine");
        fs::remove_file(out.join(name)).unwrap();
    }
    emit(&design, &out, "--to hls").exits(0);
    assert!(out.join("myproject_fifo.v").exists(), "another language's files stay");
    emit(&design, &design.path(""), "--to hls").refuses(&["firmware/myproject.cpp", "not a file that bitbeat wrote"]);
    emit(&design, &out.join("notes.txt"), fused).refuses(&["notes.txt"]);
}

#[test]
fn names_cannot_inject_code() {
    let design = Project::chain("2-2-2");
    let scratch = tempfile::tempdir().unwrap();
    design.edit(TOP, "// fc1", "// ../x\"); $system(\"touch evil\"); [exec evil] */ ${top} {% evil %}");
    design.edit(TOP, "// fc2", "// module");
    design.write(CONFIG, "HLSConfig: {}\nPart: 'xc7} [exec evil] {'");
    for language in ["rtl", "hls"] {
        let out = scratch.path().join(language);
        for (name, text) in written(emit(&design, &out, &format!("--to {language}")), &out) {
            assert!(
                name.split('/').all(|part| !part.starts_with('.')
                    && part.chars().all(|it| it.is_ascii_alphanumeric() || "_.".contains(it)))
            );
            assert!(!["$system", "[exec", "touch evil", "../", "{%"].iter().any(|code| text.contains(code)), "{name}");
        }
    }
}

#[test]
fn rtl_has_the_vendors_ports_and_no_expected_output() {
    let out = tempfile::tempdir().unwrap();
    let files = written(emit("models/digits_fused", out.path(), "--to rtl"), out.path());
    let top = &files.iter().find(|(name, _)| name == "myproject.v").unwrap().1;
    for port in [
        "ap_clk,",
        "ap_rst,",
        "ap_start,",
        "ap_done,",
        "ap_idle,",
        "ap_ready",
        "[1023:0] features,",
        "features_ap_vld,",
        "_out_9_ap_vld,",
    ] {
        assert!(top.contains(port), "{port}");
    }
    emit("models/digits_fused", out.path(), &format!("--to rtl --input {DIGITS}")).refuses(&["takes no samples"]);
}

#[test]
fn the_hls_project_has_streams_dataflow_waits_for_synthesis_and_a_script() {
    let out = tempfile::tempdir().unwrap();
    let files = written(emit("models/digits_fused", out.path(), "--to hls --interval 200 --samples 5"), out.path());
    let text = |wanted: &str| &files.iter().find(|(name, _)| name == wanted).unwrap().1;
    for part in [
        "hls::stream<",
        "#pragma HLS DATAFLOW",
        "#pragma HLS STREAM variable = fc1_to_fc2 depth = 8",
        "fused_dot<fc1_layer>",
    ] {
        assert!(text("firmware/myproject.cpp").contains(part), "{part}");
    }
    assert!(
        text("firmware/kernels.h")
            .split("#ifdef __SYNTHESIS__")
            .nth(2)
            .unwrap()
            .split("#endif")
            .next()
            .unwrap()
            .contains("ap_wait_n")
    );
    assert!(text("build.tcl").contains("create_clock -period 5"));
    assert_eq!(["tb_data/inputs.dat", "tb_data/expected.dat"].map(|name| text(name).lines().count()), [5, 5]);
}

#[test]
fn what_cannot_be_emitted_is_refused_by_name() {
    let model = Onnx::of("x:2 a:2 sum:Add<a,x");
    let out = tempfile::tempdir().unwrap();
    emit(model.path(), out.path(), "--to mlir").refuses(&["not supported"]);
    emit("models/mnist/mnist.json", out.path(), "--to hls").refuses(&["not supported for a GGML graph"]);
    assert_eq!(fs::read_dir(out.path()).unwrap().count(), 0);
}

#[test]
fn a_missing_tool_gives_exit_status_3_and_the_command_that_installs_it() {
    let without_tools = |flags| {
        let mut cosim = command(&[]).with("cosim models/digits_fused --json").with(flags);
        cosim.0.env("PATH", "");
        cosim.outcome().exits(3)
    };
    assert_eq!(without_tools("").says(&["sudo apt install verilator"]).json()["findings"][0]["code"], "tool");
    without_tools("--csim").says(&["pip install hls4ml"]);
}

#[test]
fn verilog_that_cannot_be_driven_is_refused_before_any_build() {
    let design = Project::chain("4-4-4");
    let out = tempfile::tempdir().unwrap();
    let cosim = |design: &Project| bitbeat!("cosim", design, "--rtl", out.path());
    cosim(&design).refuses(&["holds no Verilog"]);
    emit(&design, out.path(), "--to rtl --strategy resource --reuse 2").exits(0);
    cosim(&Project::chain("5-4-4")).refuses(&["does not fit the design", "64 bits", "5 of ap_fixed<16,6>"]);
    let rom = out.path().join("myproject_fc2_layer_weights.dat");
    bitbeat!("cosim", design, "--rtl", out.path(), "--vcd", rom).refuses(&["already reads"]);
    let vendors = out.path().join("rom.v");
    fs::write(&vendors, "module rom; parameter AddressRange = 3; initial $readmemh(\"./myproject_fc2_layer_weights.dat\", rom0); endmodule").unwrap();
    cosim(&design).refuses(&["has 2 of its 3 words"]);
    fs::remove_file(vendors).unwrap();
    fs::write(&rom, "").unwrap();
    cosim(&design).refuses(&["myproject_fc2_layer_weights.dat", "missing or empty"]);
    fs::remove_file(&rom).unwrap();
    cosim(&design).refuses(&["myproject_fc2_layer_weights.dat", "missing or empty"]);
}
