//! No command writes over a file that the design is made of, whether it succeeds or not.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::common::project::{CONFIG, DEFINES, Project, TOP};
use crate::common::{DIGITS, folders};

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let of = |path: PathBuf| {
        if path.is_dir() { contents(&path) } else { [(path.clone(), std::fs::read(path).unwrap())].into() }
    };
    folders(folder).into_iter().flat_map(of).collect()
}

/// Every way to name an output.
fn writers() -> [String; 8] {
    [
        format!("check --input {DIGITS} --junit"),
        "check --input no_such_file.npy --junit".into(),
        format!("check --input {DIGITS} --set Model.Strategy=Nonsense --junit"),
        "plan --html".into(),
        "run --output".into(),
        "run --vcd".into(),
        "sweep --points 3 --max-interval 999 --save".into(),
        "cosim --vcd".into(),
    ]
}

#[track_caller]
fn assert_kept(project: &Project, design: &str, files: &[&str]) {
    let before = contents(&project.path(""));
    for (file, writer) in files.iter().flat_map(|file| writers().map(|writer| (file, writer))) {
        let (verb, flags) = writer.split_once(' ').unwrap();
        bitbeat!(verb, project.path(design); format!("{flags} {}", project.path(file).display())).exits(2);
        assert!(contents(&project.path("")) == before, "{writer} {file}");
    }
}

#[test]
fn a_model_and_its_configuration_are_kept() {
    let models = Project::copy_of("models/digits");
    for name in ["digits.keras", "digits.yml"] {
        models.write(name, std::fs::read(Path::new("models").join(name)).unwrap());
    }
    assert_kept(&models, "digits.yml", &["digits.keras", "digits.yml"]);
    // The error now comes before the configuration has named its model.
    models.edit("digits.yml", "HLSConfig", "HLSConfig: [");
    assert_kept(&models, "digits.yml", &["digits.keras"]);
}

#[test]
fn every_file_of_a_project_is_kept_also_where_it_does_not_load() {
    const REPORT: &str = "myproject_prj/solution1/syn/report/myproject_csynth.xml";
    let project = Project::copy_of("models/digits");
    project.write("keras_model.keras", std::fs::read("models/digits.keras").unwrap());
    project.write(REPORT, "<profile/>");
    project.write("shared.h", "// Included from the firmware.");
    project.edit(DEFINES, "#define DEFINES_H_", "#define DEFINES_H_\n#include \"../shared.h\"");
    let weights = ["firmware/weights/w2.txt", "firmware/weights/b8.h"];
    let others = [TOP, CONFIG, REPORT, "shared.h", "project.tcl", "keras_model.keras", "tb_data/tb_input_features.dat"];
    let files = [&weights[..], &others].concat();
    assert_kept(&project, "", &files);
    project.edit(TOP, "nnet::relu", "nnet::unheard_of");
    assert_kept(&project, "", &files);
}

#[test]
fn firmware_that_lies_in_the_folder_itself_is_kept_and_outputs_may_lie_beside_it() {
    let project = Project::copy_of("models/digits/firmware");
    assert_kept(&project, "", &["defines.h", "myproject.h", "weights/w2.txt"]);
    bitbeat!("run", project, "--output", project.path("y.npy")).exits(0);
}

#[cfg(unix)]
#[test]
fn a_link_hides_no_file_from_the_guard() {
    let project = Project::copy_of("models/digits");
    let weights = project.path("firmware/weights/w2.txt");
    std::fs::rename(&weights, project.path("kept_apart.txt")).unwrap();
    std::os::unix::fs::symlink(project.path("kept_apart.txt"), weights).unwrap();
    std::os::unix::fs::symlink(project.path(TOP), project.path("report.xml")).unwrap();
    assert_kept(&project, "", &["kept_apart.txt", "report.xml"]);
    project.edit(TOP, "nnet::relu", "nnet::unheard_of");
    assert_kept(&project, "", &["kept_apart.txt", "report.xml"]);
}

#[test]
fn an_error_still_replaces_the_report_of_an_earlier_run() {
    let project = Project::copy_of("models/digits");
    for name in ["report.xml", "results.junit"] {
        let check = |input| bitbeat!("check", project, "--input", input, "--junit", project.path(name));
        check(DIGITS).exits(0);
        check("no_such_file.npy").exits(2);
        assert!(project.read(name).contains("<error"), "{name}");
    }
}

#[test]
fn emit_writes_over_neither_its_input_nor_its_own_page() {
    let project = Project::identity("ap_fixed<8,3>", 2);
    let out = Project::identity("ap_int<1>", 1);
    let emit = |flags: String| bitbeat!("emit", project, "--out", out.path("hls"), "--to", "hls", "--json"; flags);
    let files = emit(String::new()).exits(0).json()["files"].clone();
    let inputs =
        files.as_array().unwrap().iter().map(|name| name.as_str().unwrap()).find(|name| name.contains("input"));
    let inputs = out.path("hls").join(inputs.unwrap());
    // The test bench's data are hexadecimal, and these read as numbers too.
    emit(format!("--raw --input {}", project.write("x.dat", "1 2").display())).exits(0);
    let before = contents(&out.path(""));
    emit(format!("--raw --input {}", inputs.display())).refuses(&["already reads this file"]);
    emit(format!("--html {}", inputs.display())).refuses(&["already writes this file"]);
    assert!(contents(&out.path("")) == before);
}
