//! A project's headers are followed where bitbeat knows them, and refused by name where it does not.

use std::path::Path;

use serde_json::Value;

use crate::common::project::{PARAMETERS, Project};
use crate::common::{Outcome, folders, fresh_cases};

const MULT: &str = "firmware/nnet_utils/nnet_mult.h";

fn check(project: &Project) -> Outcome {
    let [input, expected] = ["input.npy", "expected.npy"].map(|name| project.path(name));
    bitbeat!("check", project, "--input", input, "--expect", expected, "--no-diagnosis")
}

#[test]
fn a_function_that_the_headers_lack_or_define_otherwise_is_refused_by_name() {
    let project = Project::copy_of("models/digits");
    project.write("firmware/nnet_utils/nnet_activation.h", "namespace nnet { void other() {} }");
    bitbeat!("plan", project).refuses(&["myproject.cpp", "needs `dense`"]);

    let project = Project::copy_of("models/digits_fused");
    project.write("firmware/nnet_utils/nnet_dense_fused.h", "namespace nnet {\nvoid dense_fused_dot() {}\n}");
    bitbeat!("plan", project; "--weights-from h")
        .refuses(&["nnet_dense_fused.h:2", "`dense_fused_dot` is as in no revision"]);
}

#[test]
fn generated_code_is_held_to_its_layer() {
    const GENERATED: &str = "firmware/nnet_utils/nnet_code_gen.h";
    for (case, old, new, name) in [
        ("0.7.1/case_06", "data[1];", "data[0];", "fill_buffer_"),
        ("0.7.1/case_06", "data[1];", "data[1] * 2;", "fill_buffer_"),
        ("1.0.0/case_04", "res_tmp[jj][ii];", "-res_tmp[jj][ii];", "pointwise_conv_"),
    ] {
        let project = Project::copy_of(&format!("golden/releases/{case}"));
        assert!(!check(&project).stderr.contains("not what hls4ml generates"));
        project.edit(GENERATED, old, new);
        check(&project).refuses(&["nnet_code_gen.h", name, "not what hls4ml generates"]);
    }
}

/// Returns the names of the edits that change the C simulation's bits.
fn refuses_each_edit(project: &Project) -> Vec<String> {
    let edits: Vec<Value> = serde_json::from_str(&project.read("edits.json")).unwrap();
    let mut names = Vec::new();
    for edit in edits.iter().filter(|edit| edit["changes_bits"] == true) {
        let [header, name, statement] = ["header", "name", "statement"].map(|field| edit[field].as_str().unwrap());
        let file = format!("firmware/nnet_utils/{header}");
        let original = project.read(&file);
        let (before, after) = original.split_at(edit["offset"].as_u64().unwrap() as usize);
        project.write(&file, format!("{before} {statement}{after}"));
        // The bridge to Python is no part of the design.
        if name == "convert_data" {
            check(project).exits(0);
        } else {
            check(project).refuses(&[header, &format!("`{name}`")]);
            names.push(name.to_owned());
        }
        project.write(&file, original);
    }
    names
}

fn edit_every_header(project: &Project, edit: impl Fn(&str) -> String) {
    for path in folders(project.path("firmware/nnet_utils")) {
        std::fs::write(&path, edit(&std::fs::read_to_string(&path).unwrap())).unwrap();
    }
}

fn sees_through_what_cannot_change_a_bit(sample: &Path) {
    let without = |start: &'static str| {
        move |text: &str| {
            let is_whole = |line: &str| {
                line.trim_start().starts_with(start)
                    && (line.ends_with(';') || (start == "#pragma" && !line.ends_with('\\')))
            };
            text.lines().filter(|line| !is_whole(line)).collect::<Vec<_>>().join("\r\n")
        }
    };
    let edits: [&dyn Fn(&str) -> String; 6] = [
        &without("assert("),
        &without("#pragma"),
        &|text| {
            text.replace("namespace nnet {", "namespace v2 { namespace nnet {").replace("} // namespace nnet", "} }")
        },
        &|text| text.replace("\nvoid ", "\nstatic inline /* mine */ void ").replace("nnet::", ""),
        &|text| text.replace("Result:", "").replace("Product1:", "Renamed: assert(CONFIG_T::n_in > 0);"),
        // These are functions that neither sample reaches.
        &|text| {
            text.replace("data_round = (data_cache[jj]", "data_round = 2 * (data_cache[jj]")
                .replace("- data2[ii", "+ data2[ii")
        },
    ];
    for edit in edits {
        let project = Project::copy_of(sample.to_str().unwrap());
        edit_every_header(&project, edit);
        assert!(!check(&project).exits(0).stderr.contains("nnet_utils"));
    }
}

fn refuses_what_changes_a_function_from_outside(sample: &Path) {
    let specialisation =
        "namespace nnet { template <> layer9_t cast<input_t, layer9_t, config9>(int x) { return 0; } }";
    let cases: [(&str, &str, &str, &str); 6] = [
        (MULT, "return (res_T)x;", "return (res_T)(x * 2);", "`cast`"),
        (MULT, "namespace nnet {", "#define accum_t bias_t\nnamespace nnet {", "`accum_t`"),
        (MULT, "return a * w;", "#ifdef __SYNTHESIS__\nreturn a + w;\n#endif\nreturn a * w;", "`mult`"),
        ("firmware/nnet_utils/nnet_common.h", "((n + d - 1) / d)", "(n / d)", "`DIV_ROUNDUP`"),
        ("firmware/nnet_utils/nnet_helpers.h", "1 + ceillog2(", "2 + ceillog2(", "`ceillog2`"),
        ("firmware/ap_types/ap_decl.h", "_AP_Q = AP_TRN", "_AP_Q = AP_RND", "ap_decl.h"),
    ];
    for (file, old, new, name) in cases {
        let project = Project::copy_of(sample.to_str().unwrap());
        project.write(file, project.read(file).replace(old, new));
        check(&project).refuses(&[name]);
    }
    let project = Project::copy_of(sample.to_str().unwrap());
    project.write("firmware/nnet_utils/mine.h", specialisation);
    project.write("firmware/ap_types/ap_decl.h", project.read("firmware/ap_types/ap_decl.h") + "// Seen.\r\n");
    check(&project).exits(0);
    project.edit(PARAMETERS, "#include", "#include \"nnet_utils/mine.h\"\n#include");
    check(&project).refuses(&["mine.h", "`cast`"]);
}

#[test]
#[ignore = "needs hls4ml and a C++ compiler; scripts/test installs them"]
fn each_edit_that_changes_the_c_simulation_is_refused_and_harmless_ones_are_not() {
    let scratch = tempfile::tempdir().unwrap();
    let mut refused = Vec::new();
    for sample in fresh_cases("golden/edited_headers.py", scratch.path(), &[]) {
        let project = Project::copy_of(sample.to_str().unwrap());
        check(&project).exits(0);
        refused.extend(refuses_each_edit(&project));
        sees_through_what_cannot_change_a_bit(&sample);
        refuses_what_changes_a_function_from_outside(&sample);
    }
    println!("{} edits change bits, and are refused: {refused:?}", refused.len());
    for name in ["cast", "mult", "load_weights_from_txt", "avg", "reduce", "array", "clone_stream", "fill_buffer_"] {
        assert!(refused.iter().any(|refused| refused.starts_with(name)), "no edit of `{name}` changes a bit");
    }
}
