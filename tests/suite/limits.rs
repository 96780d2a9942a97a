//! Damaged and oversized files. Each is refused or read, and never brings the process down.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::common::graph::{node, write};
use crate::common::onnx::Onnx;
use crate::common::project::{PARAMETERS, Project, TOP};
use crate::common::{Outcome, Random, cases, file_of, folders};

/// With 4 GB of address space and 10 s of processor time, where a limit can be set.
fn capped(design: &Path, flags: &str) -> Outcome {
    let program = env!("CARGO_BIN_EXE_bitbeat");
    let mut command = assert_cmd::Command::new(if cfg!(target_os = "linux") { "prlimit" } else { program });
    if cfg!(target_os = "linux") {
        command.args(["--as=4000000000", "--cpu=10", program]);
    }
    command.arg("run").arg(design);
    crate::common::Command(command).with(flags).outcome()
}

#[test]
fn a_file_past_its_limit_is_refused_unread() {
    let project = Project::identity("ap_int<8>", 1);
    for (name, limit) in
        [("a.yml", "64 MiB"), ("a.mlir", "64 MiB"), ("a.json", "16 MiB"), ("a.onnx", "512 MiB"), (TOP, "256 MiB")]
    {
        let path = project.write(name, "");
        std::fs::File::options().write(true).open(&path).unwrap().set_len(5 << 30).unwrap();
        capped(&if name == TOP { project.path("") } else { path }, "").refuses(&[name, limit]);
    }
}

#[test]
fn deep_nesting_is_refused() {
    let project = Project::identity("ap_int<8>", 1);
    let nested = |open: &str, close: &str| open.repeat(100_000) + &close.repeat(100_000);
    let aliases: String =
        (0..30).map(|level| format!("a{}: &a{0} {{x: *a{level}, y: *a{level}}}\n", level + 1)).collect();
    for (name, text) in [
        ("a.yml", format!("Model: {}", nested("{a: ", "}"))),
        ("b.yml", format!("a0: &a0 1\n{aliases}")),
        ("a.json", format!(r#"{{"nodes": [{{"ne": {}}}]}}"#, nested("[", "]"))),
        ("b.json", format!(r#"{{"class_name": {}}}"#, nested("[", "]"))),
        ("a.mlir", nested("module {", "}")),
        (
            "b.mlir",
            format!("aie.device(npu1) {{ %t = aie.tile(0, 2) aie.core(%t) {{ {} }} }}", nested("scf.if %t {", "}")),
        ),
        ("c.mlir", format!("aie.device(npu1) {{ %t = aie.tile(0, 2) {{a = {}}} }}", nested("[", "]"))),
    ] {
        capped(&project.write(name, text), "").refuses(&[name]);
    }
    let source = project.read(TOP);
    for deep in [nested("(", ")"), nested("-", ""), nested("a<", ">"), nested("1+", ""), nested("1?1:", "")] {
        project.write(TOP, source.replace("n_in = 1", &format!("n_in = {deep}x")));
        capped(&project.path(""), "").refuses(&["myproject.cpp"]);
    }
}

#[test]
fn a_declared_size_is_checked_before_it_is_allocated() {
    let folder = tempfile::tempdir().unwrap();
    let nodes = [
        node("v", "VIEW", &["x"], json!({"ne": [1, 1 << 20, 1 << 20], "nb": [4, 0, 0]})),
        node("c", "CONT", &["v"], json!({})),
    ];
    let [graph, input] = write(folder.path(), "npu2", &nodes, &[("x", &[8])]);
    let flags = format!("--input {}", input.display());
    capped(&graph, &flags).refuses(&["not supported"]);

    let repeated = [node("v", "VIEW", &["x"], json!({"ne": [65535, 65535], "nb": [0, 0]}))];
    let other = tempfile::tempdir().unwrap();
    capped(&write(other.path(), "npu2", &repeated, &[("x", &[8])])[0], &flags).refuses(&["repeats its source"]);

    // The first size of the only tensor.
    let mut bytes = std::fs::read(&input).unwrap();
    bytes[37..45].copy_from_slice(&(1u64 << 36).to_le_bytes());
    std::fs::write(&input, bytes).unwrap();
    capped(&graph, &flags).refuses(&["input.gguf"]);

    capped(&Project::identity("ap_int<8>", 2_000_000_000).path(""), "").exits(2);
    let project = Project::chain("4-3");
    project.write(TOP, project.read(TOP).replace("w1[12]", "w1[2000000000]"));
    capped(&project.path(""), "").exits(2);
}

#[test]
fn what_a_short_text_multiplies_is_bounded() {
    let project = Project::identity("ap_int<8>", 1);
    let buffers: String = (0..200).map(|at| format!("%b{at} = aie.buffer(%t) : memref<16777216xi8>\n")).collect();
    for (text, cause) in [(buffers, "over 64 MiB"), ("%a:1024, ".repeat(20_000) + "%b = aie.tile(0, 3)", "a.mlir")] {
        let design = project.write("a.mlir", format!("aie.device(npu1) {{ %t = aie.tile(0, 2)\n{text} }}"));
        capped(&design, "").refuses(&[cause]);
    }
    let source = project.read(TOP);
    project.write(TOP, format!("#define A {}\n{}\n{source}", "x ".repeat(5000), "A ".repeat(50_000)));
    capped(&project.path(""), "").refuses(&["macros"]);
    project.write(TOP, "#if 1\n".repeat(150_000));
    capped(&project.path(""), "").refuses(&["myproject.cpp"]);

    let steps: String = (0..40).map(|at| format!(" a{at}:Relu")).collect();
    capped(&Onnx::of(&format!("x:1048576{steps}")).path(), "").refuses(&["in all"]);
    capped(&Onnx::of("x:3 a:Unsqueeze b:Unsqueeze<x c:Mul<a,b").path(), "").refuses(&["after an Unsqueeze"]);
}

#[test]
fn an_mlir_design_with_too_much_of_anything_is_refused_quickly() {
    let folder = Project::identity("ap_int<8>", 1);
    let many = |line: fn(usize) -> String| (0..60_000).map(|at| line(at) + "\n").collect::<String>();
    let in_the_sequence = |lines: String| format!("aie.runtime_sequence() {{ {lines} }}");
    let write = |at| format!("aiex.npu.write32 {{address = {} : ui32, value = 1 : ui32}}", 0x100000 + 4 * at);
    let load = |_| "aiex.npu.load_pdi {device_ref = @main}\naiex.set_lock(%l, 1)".into();
    let cases = [
        (many(|_| "aie.lock(%t)".into()), "over 4096 locks"),
        (many(|at| format!("%m{at} = aie.logical_tile<MemTile>(?, ?)")), "over 8192 declarations"),
        (many(|at| format!("aie.flow(%t, DMA : {at}, %t, DMA : {at})")), "over 8192 declarations"),
        (in_the_sequence(many(write)), "over 4000000 operations"),
        (format!("%l = aie.lock(%t)\n{}", in_the_sequence(many(load))), "over 4000000 operations"),
        ("aie.core(%t) { arith.constant dense<0> : vector<1025xi32> }".into(), "1024"),
    ];
    for (text, cause) in cases {
        let design = folder.write("a.mlir", format!("aie.device(npu1) {{ %t = aie.tile(0, 2)\n{text} }}"));
        capped(&design, "").refuses(&[cause]);
    }
}

#[test]
fn a_long_project_costs_no_more_than_its_length() {
    let project = Project::copy_of("models/digits");
    let parameters = project.read(PARAMETERS);
    let run = || capped(&project.path(""), "--samples 1");
    let with = |lines: usize, line: fn(usize) -> String| {
        project.write(PARAMETERS, parameters.clone() + &(0..lines).map(line).collect::<String>());
        run()
    };
    with(100_000, |_| "@;".into()).refuses(&["parameters.h"]);
    with(30_000, |_| "template ;".into()).refuses(&["parameters.h", "expected `<`"]);
    with(30_000, |_| "template <;".into()).refuses(&["parameters.h", "expected `>`"]);
    with(50_000, |at| format!("static const int c{at} = 1; /* é */")).exits(0);
    with(20_000, |at| format!("typedef hls::stream<u{at}> u{};", at + 1).replace("<u0>", "<input_t>")).exits(0);
    let heirs = |at| match at {
        0 => {
            format!("struct base {{ {} }};", (0..2000).map(|at| format!("typedef input_t t{at};")).collect::<String>())
        }
        _ => format!("struct s{at} : base {{}};"),
    };
    with(4000, heirs).refuses(&["inherited members"]);
    project.write(PARAMETERS, &parameters);
    project.write("firmware/weights/b2.txt", "0,".repeat(10_000_000));
    run().refuses(&["10000000 values, but its layer needs 32"]);
}

#[test]
fn a_layer_or_a_buffer_that_would_fill_the_memory_is_refused() {
    let model = Onnx::of("x:4096 s:Softmax");
    capped(&model.path(), "--set LayerName.s.Implementation=legacy").refuses(&["not supported"]);
    let wide = Onnx::of("x:100001 a:Relu");
    bitbeat!("emit", wide.path(), "--to", "rtl", "--out", wide.write("rtl", "").with_extension("d"))
        .refuses(&["a port of over 100000 values"]);
    let values = vec!["dense<0> : memref<4194304xi32>"; 2000].join(", ");
    let fifo = format!("aie.objectfifo @f(%t, {{%u}}, 2 : i32) : !aie.objectfifo<memref<4194304xi32>> = [{values}]");
    let design =
        model.write("a.mlir", format!("aie.device(npu1) {{ %t = aie.tile(0, 2)\n%u = aie.tile(0, 3)\n{fifo} }}"));
    capped(&design, "").refuses(&["over 64 MiB"]);
}

#[test]
fn the_tensors_of_a_graph_are_counted_before_they_are_read_or_written() {
    let folder = tempfile::tempdir().unwrap();
    let [graph, input] = write(folder.path(), "npu2", &[node("y", "RELU", &["x"], json!({}))], &[("x", &[8])]);
    let whole = std::fs::read(&input).unwrap();
    let flags = format!("--input {}", input.display());
    // The number of tensors, and the first size of the only one.
    for (at, number, cause) in [(8, 1u64 << 30, "more than 1048576 tensors"), (37, 5 << 28, "exceed 4 GiB")] {
        std::fs::write(&input, [&whole[..at], &number.to_le_bytes(), &whole[at + 8..]].concat()).unwrap();
        std::fs::File::options().write(true).open(&input).unwrap().set_len(6 << 30).unwrap();
        capped(&graph, &flags).refuses(&[cause]);
    }
    std::fs::write(&input, whole).unwrap();
    let names: Vec<_> = (0..9).map(|at| format!("v{at}")).collect();
    let nodes: Vec<_> =
        names.iter().map(|name| node(name, "VIEW", &["x"], json!({"ne": [1, 1 << 27], "nb": [4, 0]}))).collect();
    std::fs::write(&graph, json!({"device": "npu2", "nodes": nodes, "outputs": names}).to_string()).unwrap();
    capped(&graph, &flags).refuses(&["outputs exceed 4 GiB"]);
}

#[cfg(target_os = "linux")]
#[test]
fn emitting_keeps_few_files_open() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = assert_cmd::Command::new("prlimit");
    command.args(["--nofile=24", env!("CARGO_BIN_EXE_bitbeat"), "emit", "--out"]).arg(folder.path());
    crate::common::Command(command)
        .with("models/layer/graph.json --input models/layer/tensors.gguf --to rtl")
        .outcome()
        .exits(0);
}

/// Cuts the file off, or overwrites a few bytes of it, in many ways.
fn damage(file: &Path, copy: &Path, run: impl Fn() -> Outcome) {
    let whole = std::fs::read(file).unwrap();
    let mut random = Random(1);
    let rounds = crate::common::setting("BITBEAT_DAMAGE_ROUNDS", "60").parse().unwrap();
    // Most of a file is data or padding, and its structure is near the zeros' ends.
    let edges: Vec<_> = (1..whole.len()).filter(|&at| whole[at] != 0 || whole[at - 1] != 0).collect();
    for round in 0..rounds {
        let mut bytes = whole.clone();
        for _ in 0..1 + round % 3 {
            let near = random.pick(&[200, 2000, usize::MAX]).to_owned().min(edges.len());
            bytes[*random.pick(&edges[..near])] = *random.pick(&[0, 1, 2, 0x10, 0x7f, 0x80, 0xff]);
        }
        if round % 6 == 0 {
            bytes.truncate(*random.pick(&edges));
        }
        std::fs::write(copy, bytes).unwrap();
        let outcome = run();
        assert!([0, 1, 2].contains(&outcome.status), "{}, round {round}: {}", file.display(), outcome.stderr);
    }
}

#[test]
fn cut_off_and_altered_files_never_crash_the_readers() {
    let model = Onnx::of("x:4 fc:3 norm:BatchNormalization act:Softmax");
    let stored: Vec<PathBuf> = cases("golden/models").iter().map(|case| file_of(case, "model")).collect();
    let hdf5 = stored.iter().find(|path| path.extension().is_some_and(|own| own == "h5")).unwrap();
    for file in [&model.path(), hdf5, Path::new("models/digits.keras")] {
        let copy = model.folder.path().join("copy").with_extension(file.extension().unwrap());
        damage(file, &copy, || capped(&copy, "--samples 1"));
    }
    let [graph, input] = write(model.folder.path(), "npu1", &[node("y", "RELU", &["x"], json!({}))], &[("x", &[4, 2])]);
    let copy = model.write("copy.gguf", "");
    damage(&input, &copy, || capped(&graph, &format!("--input {}", copy.display())));

    let design = model.path();
    let archive = model.folder.path().join("x.npz");
    let square = Project::chain("4-4");
    bitbeat!("run", square, "--samples", "2", "--output", archive).exits(0);
    let copy = model.write("copy.npz", "");
    damage(&archive, &copy, || capped(&design, &format!("--input {}", copy.display())));
    assert!(folders(model.folder.path()).iter().all(|path| !path.to_string_lossy().contains(".bitbeat-")));
}
