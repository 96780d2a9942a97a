//! What the project reader accepts, and how it refuses the rest.

use crate::common::DIGITS;
use crate::common::project::{CONFIG, DEFINES, PARAMETERS, Project, TOP};
use bitbeat::hls::Design;

const WEIGHTS: &str = "firmware/weights/w2.txt";
const HEADER: &str = "firmware/weights/w2.h";

fn digits() -> Project {
    Project::copy_of("models/digits")
}

fn still_exact(project: &Project) -> crate::common::Outcome {
    bitbeat!("check", project, "--input", DIGITS; "--expect golden/digits/digits_csim.npy").exits(0)
}

#[test]
fn layout_comments_macros_and_line_endings_do_not_matter() {
    let project = digits();
    project.edit(TOP, "nnet::dense<", "/* nnet::conv_2d<a>(b); */ nnet ::\n dense\t<");
    project.edit(TOP, "nnet::relu<", "#if 0\n nnet::sigmoid<a>(b);\n#endif\n // nnet::tanh<a>(b);\n nnet::relu<");
    project.edit(
        DEFINES,
        "typedef ap_fixed<16,6> input_t;",
        "#define BITS \\\n (2 * 8)\nusing input_t = ap_fixed<BITS, 0x6, AP_TRN>;",
    );
    project.edit(PARAMETERS, "n_in = 64;", "n_in = 2 > 1 ? MAX(3, 60 + 8 / 2) : 7u;");
    project.edit(PARAMETERS, "reuse_factor = 1;", "reuse_factor = 1.0;");
    project.edit(
        TOP,
        "void myproject(",
        "inline void emulator(in_t &x) { myproject(std::get<0>(x).data()); }\nvoid myproject(",
    );
    for file in [TOP, DEFINES, PARAMETERS, HEADER, CONFIG, "project.tcl"] {
        project.write(file, format!("\u{feff}{}", project.read(file).replace('\n', "\r\n")));
    }
    project.write(WEIGHTS, project.read(WEIGHTS).replace(", ", ",") + "\n");
    assert_eq!(still_exact(&project).stderr, "");
}

#[test]
fn an_alias_and_weights_on_ports_are_followed() {
    let project = digits();
    project.edit(TOP, "    nnet::dense<", "    auto& flat = features;\n    nnet::dense<");
    project.edit(TOP, "(features,", "(flat,");
    project.edit(TOP, "\n) {", ",\n model_default_t w2[2048]\n) {");
    project.edit(TOP, "nnet::load_weights_from_txt<model_default_t, 2048>(w2, \"w2.txt\");", "");
    project.edit(PARAMETERS, "#include \"weights/w2.h\"", "");
    assert_eq!(still_exact(&project).stderr, "");
}

#[test]
fn unsupported_things_are_refused_by_name_with_their_line() {
    let cases = [
        (TOP, "nnet::relu<", "nnet::garnet<", "layer `relu1`: `nnet::garnet` is not supported; --native runs it"),
        (TOP, "nnet::relu<", "nnet::conv_2d_cl<", "`conv_2d_cl` has other arguments"),
        (TOP, "nnet::relu<", "my::relu<", "`my::relu` is not supported"),
        (TOP, "nnet::relu<", "tweak(layer2_out); nnet::relu<", "`tweak` is not supported"),
        (TOP, "nnet::relu<", "layer2_out[0] = 0; nnet::relu<", "this statement is not supported"),
        (TOP, "nnet::relu<", "for (;;) {} nnet::relu<", "`for` is not supported"),
        (TOP, "nnet::relu<", "if (x) nnet::relu<", "`if` is not supported"),
        (TOP, "(layer5_out, layer6_out", "(layer7_out, layer6_out", "read before any layer has written it"),
        (DEFINES, "ap_fixed<16,6> input_t", "float input_t", "the type `float` is not supported"),
        (DEFINES, "ap_fixed<16,6> input_t", "ap_fixed<200,6> input_t", "200 bits"),
        (PARAMETERS, "nnet::DenseLatency<", "nnet::DenseOfMine<", "DenseOfMine"),
        (PARAMETERS, "product::mult<", "product::fancy<", "`nnet::product::fancy` is not supported"),
        (
            PARAMETERS,
            "nnet::softmax_implementation::stable",
            "nnet::softmax_implementation::stabel",
            "did you mean `stable`",
        ),
        (CONFIG, "Backend: Vitis", "Backend: Quartus", "the Quartus backend are not supported"),
    ];
    for (file, old, new, cause) in cases {
        let project = digits();
        let line = project.edit(file, old, new);
        bitbeat!("plan", project).refuses(&[&line, cause]);
    }
}

#[test]
fn an_unsupported_layer_is_named_before_the_syntax_of_its_declarations() {
    let project = digits();
    project.edit(PARAMETERS, "// fc1", "template <class T> class line_buffer { public: T *rows[2]; };");
    bitbeat!("plan", project).refuses(&["parameters.h", "expected"]);
    project.edit(TOP, "nnet::relu<", "nnet::garnet<");
    bitbeat!("plan", project).refuses(&["`nnet::garnet` is not supported"]);
}

#[test]
fn inconsistent_files_are_refused_with_their_line() {
    let cases = [
        (PARAMETERS, "n_in = 64", "n_in = 63", "n_in is 63, but `features` holds 64"),
        (PARAMETERS, "n_out = 32", "n_out = 31", "n_out is 31"),
        (PARAMETERS, "reuse_factor = 1", "reuse_factor = 0", "found 0"),
        (PARAMETERS, "n_in = 64", "n_in = 64 / 0", "divides by zero"),
        (PARAMETERS, "n_in = 64", "n_in = N_INPUT", "`N_INPUT` is not defined"),
        (PARAMETERS, "n_in = 64;", "n_in = 64; static const unsigned n_in = 64;", "defined twice"),
        (TOP, "nnet::dense<input_t", "nnet::dense<no_t", "`no_t` is not defined"),
        (TOP, "2048>(w2", "2047>(w2", "declared with 2047 values"),
        (TOP, "(features,", "(nothing,", "`nothing` is not declared"),
        (TOP, "w2, b2)", "w2)", "other arguments"),
        (HEADER, "w2[2048] = {", "w2[2048] = {1, ", "2049 values"),
        (WEIGHTS, ", ", ", 1, ", "2049 values, but its layer needs 2048"),
        (CONFIG, "io_parallel", "io_stream", "the firmware is io_parallel"),
        ("project.tcl", "set clock_period 5", "set clock_period fast", "`fast`"),
        ("project.tcl", "\"myproject\"", "\"other\"", "other.cpp is missing"),
    ];
    for (file, old, new, cause) in cases {
        let project = digits();
        let line = project.edit(file, old, new);
        bitbeat!("plan", project).refuses(&[&line, cause]);
    }
    for (value, cause) in [
        ("nan", "not a finite number"),
        ("-inf", "not a finite number"),
        ("0.5x", "expected a number"),
        ("", "expected a number"),
    ] {
        let project = digits();
        project.write(WEIGHTS, format!("{value},{}", project.read(WEIGHTS).split_once(',').unwrap().1));
        bitbeat!("plan", project).refuses(&["w2.txt:1:1", cause]);
    }
}

#[test]
fn a_softmax_whose_c_simulation_is_undefined_is_refused() {
    let project = digits();
    project.edit(PARAMETERS, "exp_table_size = ", "exp_table_size = 1 + ");
    bitbeat!("plan", project).refuses(&["myproject.cpp", "layer `softmax`", "power of two"]);
    project.edit(PARAMETERS, "exp_table_size = 1 + ", "exp_table_size = 1024 * ");
    bitbeat!("plan", project).refuses(&["bits that do not exist"]);
}

#[test]
fn missing_files_are_named() {
    for file in [TOP, PARAMETERS, DEFINES, "firmware/myproject.h"] {
        let project = digits();
        project.remove(file);
        bitbeat!("plan", project).refuses(&[file]);
    }
    bitbeat!("plan", "no/such/folder").refuses(&["no/such/folder", "no such file"]);
    bitbeat!("plan", "Cargo.toml").refuses(&["not an hls4ml project"]);
}

#[test]
fn either_copy_of_the_weights_will_do_with_a_warning_but_one_is_needed() {
    for (gone, other) in [(WEIGHTS, HEADER), (HEADER, WEIGHTS)] {
        let project = digits();
        project.remove(gone);
        still_exact(&project).says(&["warning", "w2"]);
        project.remove(other);
        bitbeat!("plan", project).refuses(&["myproject.cpp", "w2.txt is missing"]);
    }
}

#[test]
fn weights_that_differ_between_their_files_are_refused_until_the_user_chooses() {
    let check = |project: &Project, flags| bitbeat!("check", project, "--input", DIGITS, "--expect", "golden/digits/digits_csim.npy"; flags);
    for (file, old, new, right, wrong) in [
        ("firmware/weights/b8.h", "b8[10] = {", "b8[10] = {3 + ", "--weights-from txt", "--weights-from h"),
        ("firmware/weights/b8.txt", "0.", "3.", "--weights-from h", "--weights-from txt"),
    ] {
        let project = digits();
        project.edit(file, old, new);
        check(&project, "").refuses(&["b8.txt:1:1", "b8.h:", right, wrong]);
        check(&project, right).exits(0);
        check(&project, wrong).exits(1);
    }
    bitbeat!("plan", "models/digits.yml"; "--weights-from h").refuses(&["projects only"]);
}

#[test]
fn the_clock_comes_from_the_tcl_then_the_configuration() {
    let project = digits();
    let clock = || bitbeat!("plan", project, "--json").exits(0);
    project.edit("project.tcl", "set clock_period 5", "set clock_period 250MHz");
    assert_eq!(clock().says(&["warning", "ClockPeriod is 5"]).json()["clock_ns"], 4.0);
    project.remove("project.tcl");
    project.edit(CONFIG, "ClockPeriod: 5", "ClockPeriod: 12.5");
    assert_eq!(clock().json()["clock_ns"], 12.5);
    project.remove(CONFIG);
    assert_eq!(clock().says(&["warning", "taking 5 ns"]).json()["clock_ns"], 5.0);
}

#[test]
fn a_model_graph_that_was_given_no_clock_runs_at_the_default() {
    let project = digits();
    project.edit("project.tcl", "set clock_period 5", "set clock_period None");
    project.edit(CONFIG, "ClockPeriod: 5\n", "");
    assert_eq!(bitbeat!("plan", project, "--json").exits(0).says(&["warning", "taking 5 ns"]).json()["clock_ns"], 5.0);
}

#[test]
fn runaway_nesting_is_an_error() {
    let doubling: String = (0..30).map(|n| format!("#define M{n} M{0} M{0}\n", n + 1)).collect();
    let deep = |piece: &str| format!("const int x = {}1;", piece.repeat(50_000));
    for text in [
        "#include \"myproject.cpp\"".into(),
        doubling + "M0",
        deep("("),
        deep("-"),
        deep("1 + "),
        "namespace a {".repeat(5000),
    ] {
        let project = digits();
        project.write(TOP, format!("{text}\n{}", project.read(TOP)));
        bitbeat!("plan", project).refuses(&["myproject.cpp", "too deep"]);
    }
}

/// Cuts each file at many places. What still loads must compute as before.
#[test]
fn a_cut_off_file_never_changes_the_results_unnoticed() {
    let project = Project::copy_of("golden/fused/case_04/fused");
    let results = || {
        let design = Design::load(project.path(""), &[])?;
        let samples: Vec<_> = (0..20 * design.input_len()).map(|at| (at as f64).sin() * 2.0).collect();
        Ok::<_, bitbeat::Error>((design.predict(&samples)?, design.timing()?.latency))
    };
    let whole = results().unwrap();
    for file in [TOP, PARAMETERS, DEFINES, HEADER, WEIGHTS, CONFIG, "project.tcl"] {
        let text = project.read(file);
        let mut refusals = 0;
        for length in (0..text.len()).filter(|length| length % 13 == 0 || length + 20 > text.len()) {
            project.write(file, &text[..length]);
            match results() {
                Ok(results) => assert_eq!(results, whole, "{file} cut to {length} bytes"),
                Err(_) => refusals += 1,
            }
        }
        assert!(refusals > 0, "{file}");
        project.write(file, text);
    }
}
