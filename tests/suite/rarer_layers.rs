//! Recurrent layers, einsums, adder graphs and the like, against hls4ml's C simulation and against Keras.

use std::path::{Path, PathBuf};

use crate::common::project::{PARAMETERS, Project, TOP};
use crate::common::{Outcome, cases, file_of, found, layers};
use crate::golden_models::{check_pairs, reproduce};

const GENERATED: &str = "firmware/nnet_utils/nnet_code_gen.h";

fn case(name: &str) -> PathBuf {
    Path::new("golden/layers").join(name)
}

fn on_model(command: &str, name: &str, flags: &str) -> Outcome {
    let case = case(name);
    bitbeat!(command, file_of(&case, "model."), "--config", case.join("config.yml"); flags)
}

fn all_projects() -> Vec<PathBuf> {
    let all = [cases("golden/layers"), cases("golden/hgq2")].concat();
    assert!(all.len() >= 32);
    all
}

#[test]
fn each_model_and_its_project_equal_the_c_simulation() {
    check_pairs(&cases("golden/layers"));
}

#[test]
fn adder_graphs_equal_the_c_simulation() {
    for case in cases("golden/hgq2") {
        reproduce(&case, &case.join("project"), None);
    }
}

#[test]
fn each_is_on_the_tuned_path_and_can_be_diagnosed() {
    for case in all_projects() {
        let flags = "--json --nmse 1e-30";
        let report = bitbeat!("check", case.join("project"), "--input", case.join("input.npy"); flags).json();
        let is_tuned = layers(&report, "tuned").as_array().unwrap().iter().all(|tuned| tuned == true);
        assert!(is_tuned, "{case:?}");
        assert!(found(&report, "no_diagnosis").is_empty() && report["diagnosis"].is_object(), "{case:?}");
    }
}

#[test]
fn in_floating_point_each_model_is_that_of_keras() {
    for case in cases("golden/layers") {
        let name = case.file_name().unwrap().to_str().unwrap();
        let nmse = |more: String| {
            let flags = format!("--input {}/input.npy --json --no-diagnosis --nmse 1e9 {more}", case.display());
            on_model("check", name, &flags).exits(0).json()["comparison"]["nmse"].as_f64().unwrap()
        };
        let against_keras = nmse(format!("--expect {}/keras.npy", case.display()));
        // Keras computes in float32.
        approx::assert_relative_eq!(nmse(String::new()).sqrt(), against_keras.sqrt(), epsilon = 1e-6);
    }
}

#[test]
fn a_narrow_type_inside_a_recurrent_cell_is_named_and_mended() {
    let flags = "--input golden/layers/gru_stream/input.npy --nmse 0.001 --json";
    on_model("check", "gru_stream", flags).exits(0);
    let narrow = format!("{flags} --set LayerType.GRU.Precision.recurrent_weight=fixed<2,2>");
    let report = on_model("check", "gru_stream", &narrow).exits(1).json();
    let change = &report["findings"][0]["change"]["set"];
    assert!(change[0].as_str().unwrap().contains("gru.Precision.recurrent_weight"), "{report:#}");
    on_model("check", "gru_stream", &(narrow + &crate::common::set_flags(change))).exits(0);
}

#[test]
fn a_static_cell_takes_its_time_steps_in_turn_and_an_unrolled_one_overlaps_samples() {
    let figures = |flags| {
        let report = on_model("plan", "gru_not_static", &format!("--json {flags}")).exits(0).json();
        ["interval", "multipliers"].map(|figure| report[figure].as_u64().unwrap())
    };
    let [unrolled, in_turn] = ["", "--set LayerName.cell.Static=true"].map(figures);
    let time_steps = 4;
    assert_eq!(unrolled, [2, time_steps * in_turn[1]]);
    assert!(in_turn[0] > time_steps * 2);
}

#[test]
fn an_index_outside_an_embedding_is_refused() {
    let project = Project::copy_of("golden/layers/embedding_stream/project");
    let samples = project.write("x.csv", "3,1,2,0\n4,5,6,7\n");
    bitbeat!("run", project, "--input", samples).refuses(&["sample 1, element 3", "has rows from 0 to 6"]);
    bitbeat!("run", project).exits(0);

    // The indices come from another layer.
    let project = Project::copy_of("golden/layers/embedding/project");
    let relu = "input_t index[3];\n nnet::relu<input_t, input_t, index_config>(x, index); // index\n";
    project.edit(
        TOP,
        "nnet::embedding<input_t, layer2_t, config2>(x,",
        &format!("{relu} nnet::embedding<input_t, layer2_t, config2>(index,"),
    );
    project.edit(
        TOP,
        "void myproject(",
        "struct index_config : nnet::activ_config { static const unsigned n_in = 3; };\nvoid myproject(",
    );
    for engine in ["fast", "cycle"] {
        let run = |rows| bitbeat!("run", project, "--input", project.write("x.csv", rows), "--engine", engine);
        run("-3,1,6\n").exits(0);
        run("-3,1,6\n0,7,2\n").refuses(&["sample 1, element 1", "has rows from 0 to 6"]);
    }
}

#[test]
fn generated_kernels_are_read_and_not_taken_on_trust() {
    let unrolled = Project::copy_of("golden/layers/dense_unrolled/project");
    unrolled.edit(GENERATED, "acc[0] +=", "acc[1] +=");
    bitbeat!("plan", unrolled).refuses(&["is not what hls4ml generates for this layer"]);

    let graph = Project::copy_of("golden/hgq2/mlp/project");
    let data = "--input golden/hgq2/mlp/input.npy --expect golden/hgq2/mlp/expected.npy --no-diagnosis";
    graph.edit(GENERATED, "bit_shift<1>", "bit_shift<2>");
    bitbeat!("check", graph; data).exits(1);
    graph.edit(GENERATED, "bit_shift<2>", "twist<2>");
    bitbeat!("plan", graph).refuses(&["is not supported"]);
}

#[test]
fn sizes_that_do_not_fit_a_sequence_are_refused() {
    let project = Project::copy_of("golden/layers/lstm/project");
    project.edit(PARAMETERS, "n_sequence = 5", "n_sequence = 4000000000");
    bitbeat!("plan", project).exits(2);
    let project = Project::copy_of("golden/layers/time_distributed/project");
    project.edit(TOP, "ts < ", "ts < 1 + ");
    bitbeat!("plan", project).refuses(&["has other arguments"]);
}

#[test]
#[ignore = "needs g++ and hls4ml's ap_types; scripts/test installs them"]
fn emitted_cpp_has_the_same_bits() {
    let names = ["layers/lstm_stream", "layers/bidirectional", "layers/time_distributed", "hgq2/deep_sets"];
    for case in names.map(|name| Path::new("golden").join(name)) {
        bitbeat!("cosim", case.join("project"), "--input", case.join("input.npy"), "--csim").exits(0);
    }
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn emitted_verilog_has_the_same_bits_and_cycles() {
    let names = ["lstm_stream", "gru_not_static", "bidirectional", "einsum_dense"].map(case);
    for case in names.into_iter().chain(["golden/hgq2/deep_sets".into()]) {
        let flags = "--input-gaps 9 --back-pressure 20";
        bitbeat!("cosim", case.join("project"), "--input", case.join("input.npy"); flags).exits(0);
    }
}
