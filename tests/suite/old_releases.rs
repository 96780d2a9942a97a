//! Projects from hls4ml 0.5 to 1.2 against their own compiled firmware.

use std::path::{Path, PathBuf};

use crate::common::project::Project;
use crate::common::{cases, found};
use serde_json::Value;

/// The firmware of these does not compute its network, and is refused as such.
const GARBLED: [&str; 3] = ["0.5.0/case_14", "0.5.0b0/case_00", "1.0.0/case_04"];

fn all_cases(root: &Path) -> Vec<PathBuf> {
    let cases: Vec<_> = cases(root).into_iter().flat_map(cases).collect();
    assert!(cases.len() >= 50);
    cases
}

/// The report, unless the case is refused.
fn check(case: &Path) -> Option<Value> {
    let run = |engine| {
        bitbeat!(
            "check",
            case,
            "--json",
            "--engine",
            engine,
            "--input",
            case.join("input.npy"),
            "--expect",
            case.join("expected.npy")
        )
    };
    if GARBLED.iter().any(|garbled| case.ends_with(garbled)) {
        run("fast").exits(2);
        return None;
    }
    println!("{case:?}");
    run("cycle").exits(0);
    Some(run("fast").exits(0).json())
}

#[test]
fn without_headers_the_release_is_told_from_the_generated_files() {
    // Only their headers tell how these pool: unlike 0.5.0, and unlike 0.8 under Vitis.
    let ambiguous = [GARBLED[1], "0.8.1/case_04"];
    for case in all_cases(Path::new("golden/releases")) {
        if ambiguous.iter().any(|ambiguous| case.ends_with(ambiguous)) {
            bitbeat!("plan", case).exits(0).says(&["warning", "nnet_pooling.h", "may differ"]);
            continue;
        }
        let rests_on_a_quirk = std::fs::read_to_string(case.join("case.txt"))
            .unwrap()
            .lines()
            .skip(1)
            .any(|line| !line.is_empty() && !line.starts_with("softmax-"));
        if let Some(report) = check(&case).filter(|_| rests_on_a_quirk) {
            assert_eq!(found(&report, "headers").len(), 1, "{case:?}");
        }
    }
}

#[test]
#[ignore = "downloads the releases of hls4ml with pip"]
fn with_headers_each_function_is_recognised() {
    let scratch = tempfile::tempdir().unwrap();
    let restored = std::process::Command::new("python3")
        .args(["golden/old_projects.py", "--restore"])
        .arg(scratch.path())
        .status();
    assert!(restored.unwrap().success());
    for case in all_cases(scratch.path()) {
        assert!(check(&case).is_none_or(|report| found(&report, "headers").is_empty()), "{case:?}");
    }

    // A header of another release changes the layers that use it, and no others.
    let is_strict =
        |case: &PathBuf| std::fs::read_to_string(case.join("case.txt")).unwrap().contains("threshold-strict");
    let case = cases(scratch.path().join("0.7.1")).into_iter().find(is_strict).unwrap();
    let mixed = Project::copy_of(case.to_str().unwrap());
    for header in ["firmware/nnet_utils/nnet_batchnorm.h", "firmware/nnet_utils/nnet_batchnorm_stream.h"] {
        mixed.write(header, std::fs::read(scratch.path().join("0.8.1/case_00").join(header)).unwrap());
    }
    let report =
        bitbeat!("check", mixed, "--json", "--input", case.join("input.npy"), "--expect", case.join("expected.npy"))
            .exits(1)
            .json();
    assert!(found(&report, "headers").is_empty());
}

#[test]
fn firmware_may_lie_in_the_folder_itself_or_under_another_name() {
    let expected = bitbeat!("run", "models/digits", "--samples", "2").exits(0).stdout;
    for place in ["", "NN"] {
        let project = Project::copy_of("models/digits");
        let copy = tempfile::tempdir().unwrap();
        project.write("firmware/emulator.cpp", "int main() {}");
        std::fs::rename(project.path("firmware"), copy.path().join(place)).unwrap();
        assert_eq!(bitbeat!("run", copy.path(), "--samples", "2").exits(0).says(&["taking 5 ns"]).stdout, expected);
    }
}

#[test]
fn the_quantisers_of_hgq_convert_each_element_by_its_own_type() {
    let project = Project::identity("ap_fixed<16,6>", 3);
    project.edit(crate::common::project::TOP, "linear<t, t, config1>", "h_quantize<t, t>");
    let older = "void h_quantize(input_t *inp, output_t *out) {\nout[0] = 0;\nout[1] = 0;\nout[2] = 0;\n}";
    let function = |last: &str| {
        let body = format!(
            "#pragma HLS INLINE\nout[0] = ap_fixed<3,2,AP_RND,AP_WRAP>(inp[0]);\nout[1] = 0;\nout[2] = {last};\n"
        );
        project.write(
            "firmware/nnet_utils/nnet_code_gen.h",
            format!("void h_quantize(input_t* inp, output_t* out) // 3 values\n{{\n{body}}}\n/* {older} */"),
        );
        bitbeat!("run", project, "--input", project.write("x.txt", "0.8 5 2.8"))
    };
    function("ap_ufixed<2,1,AP_TRN,AP_SAT>(inp[2])").exits(0).says(&["1.0 0.0 1.5"]);
    function("ap_ufixed<2,1,AP_TRN,AP_SAT>(inp[0])").refuses(&["`nnet::h_quantize` is not supported"]);

    let header = "firmware/nnet_utils/nnet_code_gen.h";
    let x = project.path("x.txt");
    project.write("firmware/choice.h", "#define WIDE");
    let top = project.read(crate::common::project::TOP);
    project.write(crate::common::project::TOP, format!("#include \"choice.h\"\n{top}"));
    let with = |condition: &str| {
        let signature = "void h_quantize(input_t *inp, output_t *out)";
        let first = format!("{condition}\nout[0] = ap_fixed<4,2>(inp[0]);\n#else\nout[0] = 0;\n#endif");
        let others = "#if __cplusplus > 201103L\n#include <array>\n#endif\nvoid fill() {\nbuffer[0][0] = data[0];\n}";
        project.write(header, format!("{others}\n{signature};\n{signature} {{\n{first}\nout[1] = 0;\nout[2] = 0;\n}}"));
        bitbeat!("run", project, "--input", x)
    };
    with("#ifdef WIDE").exits(0).says(&["0.75 0.0 0.0"]);
    with("#if WIDE > 1").refuses(&["nnet_code_gen.h:9", "this condition is not supported"]);
}

#[test]
fn the_float_reference_counts_the_padding_where_the_design_does() {
    let project = Project::copy_of("golden/releases/1.2.0/case_02");
    bitbeat!("check", project, "--input", project.write("ones.txt", "1 ".repeat(12)); "--atol 0.05").exits(0);
}
