//! No name steers the terminal, and JSON keeps its true text.

use std::path::Path;

use serde_json::{Value, json};

use crate::common::mlir::example;
use crate::common::project::{Project, TOP};
use crate::common::{Outcome, column, command, graph, layers};

/// ESC, a carriage return, C1's CSI, DEL, and an override and an isolate of the direction.
const NAME: &str = "a\u{1b}[2J\r\u{9b}\u{7f}\u{202e}\u{2066}z";
const SHOWN: &str = r"a\u{1b}[2J\r\u{9b}\u{7f}\u{202e}\u{2066}z";

#[track_caller]
fn harmless(outcome: Outcome) -> Outcome {
    let printed = format!("{}{}", outcome.stdout, outcome.stderr);
    let steers = |character: char| !character.is_ascii_alphanumeric() && !"[ ".contains(character);
    assert!(!printed.contains(|character| NAME.contains(character) && steers(character)), "{printed:?}");
    outcome
}

/// Runs a command as text and as JSON. The text must have `shown`.
#[track_caller]
fn both_ways(verb: &str, paths: &[&Path], flags: &str, shown: &str) -> Value {
    let call = |form: &str| {
        let mut call = command(&[verb.as_ref()]);
        call.0.args(paths);
        harmless(call.with(flags).with(form).outcome())
    };
    call("--verbose").says(&[shown]);
    call("--json").json()
}

#[test]
fn in_a_layers_name() {
    // The name comes from a comment, which a carriage return would end.
    let [name, shown] = [NAME.replace('\r', ""), SHOWN.replace(r"\r", "")];
    let project = Project::copy_of("models/digits");
    project.edit(TOP, "// fc1", &format!("// {name}"));
    for (verb, flags) in [("plan", ""), ("run", "--samples 2"), ("check", "--max-latency 1")] {
        let report = both_ways(verb, &[&project.path("")], flags, &shown);
        assert_eq!(layers(&report, "name")[0], name);
    }
    both_ways("plan", &[&project.path("")], "--fifo-depth none=2", "none");
}

#[test]
fn in_the_name_of_a_node_or_a_tensor() {
    let scratch = tempfile::tempdir().unwrap();
    let name = format!("{NAME}\nPASSED");
    let write = |source: &str| {
        let nodes = [graph::node(&name, "RELU", &[source], json!({}))];
        graph::write(scratch.path(), "npu1", &nodes, &[("x", &[64])])
    };
    let [graph, input] = write("x");
    let paths = [&*graph, Path::new("--input"), &*input];
    let report = both_ways("run", &paths, "", &format!(r"{SHOWN}\nPASSED"));
    assert_eq!(column(&report["nodes"], "name"), json!([name]));

    write(NAME);
    let refusal = both_ways("run", &paths, "", SHOWN);
    assert!(refusal["findings"][0]["message"].as_str().unwrap().contains(NAME));
}

#[test]
fn in_the_name_of_a_fifo_or_a_kernel_and_in_a_quoted_line() {
    let scratch = tempfile::tempdir().unwrap();
    let design = scratch.path().join("design.mlir");
    let text = std::fs::read_to_string(example("faults/broadcast_too_shallow")).unwrap();
    for symbol in ["@shared", "@passThroughLine"] {
        std::fs::write(&design, text.replace(symbol, &format!("@\"{}\"", NAME.replace('\r', "")))).unwrap();
        both_ways("run", &[&design], "", &SHOWN.replace(r"\r", ""));
    }
    std::fs::write(&design, format!("aie.device(npu1) {{ nonsense // {NAME}\n")).unwrap();
    both_ways("run", &[&design], "", "nonsense //");
}

#[test]
#[cfg(unix)]
fn in_a_files_name() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join(format!("{NAME}.npy"));
    let refusal = both_ways("plan", &[&path], "", SHOWN);
    assert_eq!(refusal["findings"][0]["where"], path.to_str().unwrap());
    both_ways("run", &["models/digits".as_ref(), "--output".as_ref(), &path], "--samples 1", SHOWN);
    both_ways("plan", &["models/digits".as_ref(), &path], "", "unexpected argument");
    harmless(bitbeat!("example", scratch.path().join(NAME))).exits(0).says(&[SHOWN]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++; scripts/test installs it"]
fn in_a_line_of_progress() {
    let scratch = tempfile::tempdir().unwrap();
    let kernel = scratch.path().join("a\u{1b}[2J.cc");
    std::fs::write(&kernel, "not C++").unwrap();
    let outcome = bitbeat!("plan", "models/aie/kernels/axpy.mlir", "--kernel", kernel);
    let outcome = harmless(outcome).exits(2);
    assert!(outcome.stderr.lines().any(|line| line.starts_with("progress") && line.ends_with(r"a\u{1b}[2J.cc")));
}
