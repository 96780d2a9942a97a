//! Projects that someone has edited: each is read as its compiler would read it, or says where it is not.

use crate::common::project::{CONFIG, DEFINES, PARAMETERS, Project, TOP};
use crate::common::{DIGITS, Outcome, found};

fn edited(edits: &[(&str, &str, &str)]) -> Project {
    let project = Project::copy_of("models/digits");
    edits.iter().for_each(|(file, old, new)| drop(project.edit(file, old, new)));
    project
}

fn plan(project: &Project) -> Outcome {
    bitbeat!("plan", project, "--json")
}

#[test]
fn the_preprocessor_and_the_constants_follow_the_language() {
    const INPUT: &str = "typedef ap_fixed<16,6> input_t;";
    let outputs = |project: &Project| bitbeat!("run", project, "--samples", "3").exits(0);
    let usual = outputs(&edited(&[])).stdout;
    let unless = |condition: &str| format!("{condition}\n{INPUT}\n#else\ntypedef ap_int<2> input_t;\n#endif");
    for text in [
        unless("#ifdef __cplusplus"),
        unless("#define F(x) x\n#ifdef F"),
        unless("#include <switch.h>\n#ifdef SWITCH"),
        format!("// from C:\\runs\\\r\ntypedef ap_int<2> input_t;\n{INPUT}"),
        format!("#warning old\n#if 0\n5\" disks\n#endif\n{INPUT}"),
        "typedef ap_fixed<(32 >> 1), 6> input_t;".into(),
        format!("#include <math.h>\n{INPUT}"),
        "const float HALF = 3.25;\nconst size_t BITS = HALF * 2;\ntypedef ap_fixed<16, BITS> input_t;".into(),
        "constexpr double H = 3;\nconst int BITS = H / 2 * 4;\ntypedef ap_fixed<16, BITS> input_t;".into(),
    ] {
        let project = edited(&[(DEFINES, INPUT, &text), (PARAMETERS, "weights/w2.h", "weights\\w2.h")]);
        project.write("firmware/switch.h", "#define SWITCH");
        project.write("firmware/math.h", "#error not the compiler's");
        let outcome = outputs(&project);
        assert_eq!((&outcome.stdout, &*outcome.stderr), (&usual, ""), "{text}");
    }
    plan(&edited(&[(PARAMETERS, "reuse_factor = 1;", "reuse_factor;")])).refuses(&["must be given its value"]);
}

#[test]
fn what_only_synthesis_heeds_gets_a_warning() {
    const PIPELINE: &str = "#pragma HLS PIPELINE";
    for lines in [
        format!("#ifdef __SYNTHESIS__\n{PIPELINE} II=4"),
        format!("#ifdef __SYNTHESIS__\n#ifndef FAST\n{PIPELINE} II=4\n#endif"),
        format!("#ifdef FAST\n#elif defined(__SYNTHESIS__)\n{PIPELINE} II=4"),
    ] {
        let project = edited(&[(TOP, PIPELINE, &format!("{PIPELINE}\n{lines}\n#endif"))]);
        plan(&project).exits(0).says(&["warning", "only synthesis"]);
    }
    for (file, old, new, cause) in [
        (PARAMETERS, "multiplier_limit = ", "multiplier_limit = 16 + 0 * ", "does not heed this limit"),
        ("project.tcl", "\"xcvu13p-flga2577-2-e\"", "$::env(PART)", "not the name of an AMD part"),
        ("project.tcl", "27%", "27", "leaves nothing of a period"),
    ] {
        plan(&edited(&[(file, old, new)])).exits(0).says(&["warning", cause]);
    }
    let renamed =
        [(TOP, "// fc1", "// fc1 (first)"), (CONFIG, "  LayerName:\n", "  LayerName:\n    fc1:\n      Trace: false\n")];
    plan(&edited(&renamed)).exits(0).says(&["warning", "the settings of `fc1` do not reach it"]);
}

#[test]
fn a_pragma_or_a_tcl_command_is_read_whole() {
    let with_pragma = |options: &str| plan(&edited(&[(TOP, "HLS PIPELINE", &format!("HLS PIPELINE {options}"))]));
    assert_eq!(with_pragma("II 4 rewind").json()["interval"], 4);
    assert_eq!(with_pragma("II=4;").json()["interval"], 4);
    with_pragma("II=2*2").refuses(&["myproject.cpp", "an expression is not supported"]);

    let with_part =
        |part| plan(&edited(&[("project.tcl", "\"xcvu13p-flga2577-2-e\"", part)])).json()["latency"].clone();
    assert_eq!(with_part("\\\n  xc7z020clg400-1"), with_part("xc7z020clg400-1"));
    assert_eq!(with_part("xcvu13p\nset work C:\\\\work\\\\\nset part xc7z020clg400-1"), with_part("xc7z020clg400-1"));
    assert_ne!(with_part("xc7z020clg400-1"), with_part("xcvu13p"));

    let project = edited(&[]);
    project.remove("project.tcl");
    project.write("build_prj.tcl", "create_clock -name default -period 2.5\n");
    assert_eq!(plan(&project).json()["clock_ns"], 2.5);
}

#[test]
fn a_wrapper_s_types_are_those_that_the_compiler_sees() {
    let case = "golden/releases/0.6.0/case_02";
    let header = "firmware/net_v2_axi.h";
    let check = |project: &Project| bitbeat!("check", project; format!("--input {case}/input.npy --expect {case}/expected.npy"));
    let after = |lines: &str| {
        let project = Project::copy_of(case);
        project.edit(DEFINES, "#define DEFINES_H_", "#define DEFINES_H_\n#define FIXED_PORTS");
        project.edit(header, "typedef", &format!("{lines}\ntypedef"));
        project.edit(header, " T_out;", "\tT_out; // the result");
        check(&project)
    };
    for lines in [
        "/*\ntypedef float T_in;\n*/",
        "#if 0\ntypedef float T_in;\n#endif",
        "#ifndef FIXED_PORTS\ntypedef float T_in;\n#endif",
        "#if __cplusplus >= 201103L\n#include <cstdint>\n#define NEW\n#endif",
        "#pragma GCC diagnostic ignored \"-Wall\"",
    ] {
        after(lines).exits(0);
    }
    for lines in ["#if N > 1\n#if 1", "#if N > 1\n#define REAL\n#endif\n#if 1\n#ifdef REAL"] {
        after(&format!("{lines}\ntypedef float T_in;\n#endif\n#endif")).refuses(&["this condition is not supported"]);
    }

    let project = Project::copy_of(case);
    let types = [("T_in", "ap_fixed<8,3>"), ("T_out", "ap_fixed<8,2>")];
    let inline = |text: String, (name, own)| text.replace(&format!("typedef {own} {name};"), "").replace(name, own);
    project.write(header, types.into_iter().fold(project.read(header), inline));
    check(&project).exits(0);
}

#[test]
fn code_that_only_synthesis_sees_is_refused() {
    const INPUT: &str = "typedef ap_fixed<16,6> input_t;";
    let with = |lines: &str| plan(&edited(&[(DEFINES, INPUT, lines)]));
    let by_macro = "#ifdef __SYNTHESIS__\n#define W 8\n#else\n#define W 16\n#endif\n";
    for lines in [
        format!("#ifdef __SYNTHESIS__\ntypedef ap_fixed<8,3> input_t;\n#else\n{INPUT}\n#endif"),
        format!("#ifndef __SYNTHESIS__\n#else\n#include \"tuning.h\"\n#endif\n{INPUT}"),
        format!("{by_macro}typedef ap_fixed<W,6> input_t;"),
    ] {
        with(&lines).refuses(&["defines.h", "only synthesis sees this"]);
    }
    with(&format!("{by_macro}{INPUT}")).exits(0);
}

#[test]
fn a_stable_pragma_on_a_stream_is_named() {
    let project = Project::copy_of("models/digits_stream");
    let stream = "#pragma HLS STREAM variable=layer2_out";
    let place = project.edit(TOP, stream, &format!("#pragma HLS STABLE variable=layer2_out\n{stream}"));
    assert_eq!(found(&plan(&project).says(&[&place, "STABLE", "co-simulation"]).json(), "pragma").len(), 1);

    let on_an_array = "#pragma HLS STABLE variable=layer2_out\n#pragma HLS ARRAY_PARTITION variable=layer2_out";
    let project = edited(&[(TOP, "#pragma HLS ARRAY_PARTITION variable=layer2_out", on_an_array)]);
    assert_eq!(plan(&project).exits(0).stderr, "");
}

#[test]
fn a_top_function_may_be_named_unlike_its_file() {
    let project = edited(&[(TOP, "void myproject(", "void tagger_v2(")]);
    let report = bitbeat!("check", project, "--input", DIGITS; "--expect golden/digits/digits_csim.npy --json");
    assert_eq!(report.exits(0).json()["design"], "tagger_v2");
}

#[test]
fn a_wrapper_that_computes_is_refused() {
    let case = "golden/releases/0.6.0/case_02";
    let source = "firmware/net_v2_axi.cpp";
    for (old, new) in [("+ j].data)", "+ j].data / 2)"), ("ctype[j], last", "ctype[0], last"), ("j = 0", "j = 1")] {
        let project = Project::copy_of(case);
        project.edit(source, old, new);
        plan(&project).refuses(&["net_v2_axi.cpp", "does more than hls4ml's wrapper"]);
    }
    let project = Project::copy_of(case);
    project.edit(source, "(is_last && (i", "((i");
    plan(&project).exits(0);
    project.write("firmware/net_v2_axi.h", "void net_v2_axi(int *bus);");
    plan(&project).refuses(&["net_v2_axi.h", "not as hls4ml writes them"]);
}
