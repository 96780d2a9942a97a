//! `--native`: layers that run from a project's own C++.

use crate::common::project::{PARAMETERS, Project, TOP};
use crate::common::{Outcome, found, layers, read_npy};
use serde_json::json;

const HEAD: &str = r#"#include "ap_fixed.h"
#include "nnet_utils/mine.h"
"#;

/// Its one layer, `mine`, has this body, in which `x` and `y` hold three values of `T`.
fn extension_of(of_type: &str, body: &str) -> Project {
    let project = Project::of_layers(of_type, "3 mine:mine");
    project.write(TOP, HEAD.to_owned() + &project.read(TOP));
    let function = format!("template <class T, class R, class C> void mine(T x[3], R y[3]) {{ {body} }}");
    project.write("firmware/nnet_utils/mine.h", format!("#include <cstdio>\nnamespace nnet {{ {function} }}\n"));
    project.write("x.csv", "1,2.0,3\n-4,0.5,6\n");
    project
}

fn extension(body: &str) -> Project {
    extension_of("ap_fixed<16,6>", body)
}

fn run(project: &Project, flags: &str) -> Outcome {
    let mut call = crate::common::command(&["run".as_ref(), project.as_ref()]).with(format!("--native {flags}"));
    call.0.arg("--input").arg(project.path("x.csv")).arg("--output").arg(project.path("y.npy"));
    call.0.env("BITBEAT_CACHE", project.path("cache"));
    call.outcome()
}

#[test]
fn without_the_flag_nothing_is_compiled_and_the_refusal_names_it() {
    let project = extension("#error compiled");
    bitbeat!("run", project).refuses(&["layer `mine`: `nnet::mine` is not supported; --native runs it"]);
    bitbeat!("plan", project, "--native-cycles", "mine=3").refuses(&["--native"]);
    bitbeat!("plan", "models/digits", "--native", "--native-cycles", "fc1=3")
        .refuses(&["no layer of that name runs as C++"]);
    let report = bitbeat!("plan", "models/digits", "--native", "--json").exits(0).json();
    assert_eq!(report, bitbeat!("plan", "models/digits", "--json").json());
}

#[test]
#[ignore = "needs g++ and hls4ml's ap_types; scripts/test installs them"]
fn an_extension_runs_once_for_each_sample_in_order_and_its_cycles_are_the_users() {
    let body =
        r#"static T total = 0; std::puts("noise"); total += x[0]; y[0] = x[2]; y[1] = x[1] >> 70; y[2] = total;"#;
    let project = extension_of("ap_fixed<100,20>", body);
    for (engine, is_built) in [("fast", true), ("cycle", false)] {
        let outcome = run(&project, &format!("--engine {engine} --json")).exits(0);
        assert_eq!(outcome.stderr.contains("building the layer mine"), is_built);
        assert_eq!(
            read_npy::<f64>(project.path("y.npy")).values,
            [3.0, 2f64.powi(-69), 1.0, 6.0, 2f64.powi(-71), -3.0]
        );
        let report = outcome.json();
        assert_eq!([&report["latency"], &report["interval"], &report["cycles"]], [&json!(null); 3]);
        assert_eq!(found(&report, "native"), ["mine"]);
    }
    run(&project, "").says(&["cycles    unknown; give those of mine with --native-cycles"]);
    run(&project, "--vcd /dev/null").refuses(&["--vcd needs the cycles of `mine`"]);
    for (given, figures) in [("7", [7, 8]), ("7,2", [7, 2])] {
        let report = run(&project, &format!("--json --native-cycles mine={given}")).exits(0).json();
        assert_eq!([&report["latency"], &report["interval"]], figures.map(|figure| json!(figure)).each_ref());
    }
    run(&project, "--set LayerName.mine.Precision.result=fixed<8,4>").refuses(&["its result cannot change"]);
    bitbeat!("emit", project, "--out", project.path("out"); "--native --to hls").refuses(&["cannot be emitted"]);

    project.edit("firmware/nnet_utils/mine.h", "y[0] = x[2]", "y[0] = x[0]");
    run(&project, "").exits(0);
    assert_eq!(read_npy::<f64>(project.path("y.npy")).values[0], 1.0, "an edit makes a new build");
}

#[test]
#[ignore = "needs g++ and hls4ml's ap_types; scripts/test installs them"]
fn a_fault_in_the_layer_is_an_error_that_names_it_and_writes_nothing() {
    let body = "T kept[2] = {1, 2}; if (x[0] == 1) *(volatile int *)8 = 1; if (x[0] == 2) std::exit(7); \
                for (int i = 0; i < 3; i++) y[i] = kept[int(x[1])];";
    let project = extension(body);
    for (sample, words) in
        [("1,0,0", "crashed with signal"), ("2,0,0", "exit status: 7"), ("0,5,0", "outside an array")]
    {
        project.write("x.csv", format!("0,0,0\n{sample}\n"));
        for engine in ["fast", "cycle"] {
            run(&project, &format!("--engine {engine}")).refuses(&["myproject.cpp:", "layer `mine`: its C++", words]);
            assert!(!project.path("y.npy").exists());
        }
    }
    run(&extension("y[0] = nothing;"), "").refuses(&["layer `mine`: the build failed", "mine.h:2", "nothing"]);
}

#[test]
#[ignore = "needs g++ and hls4ml; scripts/test installs them"]
fn only_the_layer_of_an_edited_header_leaves_the_tuned_path() {
    let restored = tempfile::tempdir().unwrap();
    let copy = "import hls4ml, shutil, sys; shutil.copytree(hls4ml.__path__[0] + '/templates/vivado/nnet_utils', sys.argv[1] + '/firmware/nnet_utils')";
    crate::common::python("-c", &[copy.as_ref(), restored.path().as_ref()]);
    let case = "golden/layers/gru_stream";
    let project = Project::copy_of(&format!("{case}/project"));
    std::fs::rename(restored.path().join("firmware/nnet_utils"), project.path("firmware/nnet_utils")).unwrap();
    let header = "firmware/nnet_utils/nnet_recurrent.h";
    project.write(header, project.read(header).replace("tmpres_zr", "gates").replace("h_newstate", "state"));
    // The parser takes no reference to an array.
    project.edit(
        PARAMETERS,
        "// hls-fpga-machine-learning insert layer-config",
        "int spare[2]; int (&same)[2] = spare;",
    );

    let data = format!("--input {case}/input.npy --expect {case}/expected.npy --json");
    bitbeat!("check", project; &data).exits(2);
    let report = bitbeat!("check", project, "--native"; &data).exits(0).json();
    assert_eq!([layers(&report, "kind"), layers(&report, "tuned")], [json!(["native", "dense"]), json!([false, true])]);
    bitbeat!("check", project, "--native", "--max-latency", "9"; &data).refuses(&["needs the cycles of `gru`"]);
    let latency = |cycles| {
        bitbeat!("plan", project; format!("--native --json --native-cycles gru={cycles}")).json()["latency"].as_u64()
    };
    assert_eq!(latency(150), latency(100).map(|cycles| cycles + 50));
}
