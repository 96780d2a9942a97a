//! The commands as calls of the library.

use std::sync::{Arc, Mutex};

use bitbeat::aie::Tensor;
use bitbeat::api::{self, *};
use bitbeat::num::Element;
use bitbeat::{Check, Code};

use crate::common::DIGITS;

#[test]
fn a_report_has_the_json_and_the_text_of_the_command() {
    let mut request = PlanRequest::new("models/digits");
    request.design.replanning.strategy = Some(Strategy::Fused);
    request.design.replanning.reuse = Some(64);
    let report = api::plan(request, &Control::new()).unwrap();
    let command = |more: &str| bitbeat!("plan", "models/digits"; format!("--strategy fused --reuse 64 {more}")).stdout;
    assert_eq!(report.to_string(), command(""));
    assert_eq!(report.to_json().unwrap(), command("--json"));
    assert_eq!((report.verdict(), report.timing()), (Verdict::Done, TimingSource::Model));
    assert_eq!((report.layers()[0].strategy, report.layers()[0].form), (Strategy::Fused, Some("dot")));
}

#[test]
fn arrays_in_memory_give_what_their_files_give() {
    let mut request = RunRequest::new("models/digits");
    request.design.input.push(Data::file(DIGITS));
    request.keep_outputs = true;
    let outputs = api::run(request.clone(), &Control::new()).unwrap().arrays()[0].clone();
    let csim = npyz::NpyFile::new(std::fs::File::open("golden/digits/digits_csim.npy").unwrap()).unwrap();
    assert_eq!(outputs.shape(), [360, 10]);
    assert_eq!(outputs.values().unwrap(), csim.into_vec::<f64>().unwrap());

    let mut check = CheckRequest::new("models/digits");
    check.run = request;
    check.expect.push(outputs.into());
    assert!(api::check(check.clone(), &Control::new()).unwrap().comparison().unwrap().equal_bits);
    check.run.design.input = vec![Array::new("images", "<f4", &[2, 64], &[0; 9]).into()];
    check.expect.clear();
    assert!(api::check(check, &Control::new()).unwrap_err().to_string().starts_with("images: the file is cut off"));
}

#[test]
fn a_graph_takes_and_gives_tensors() {
    let scratch = tempfile::tempdir().unwrap();
    let graph = scratch.path().join("graph.json");
    let text = r#"{"device": "npu2", "nodes": [{"name": "y", "op": "ADD", "src": ["x", "x"]}], "outputs": ["y"]}"#;
    std::fs::write(&graph, text).unwrap();
    let x = Tensor::new("x", Element::I8, &[4], vec![1, 2, 3, 4]).unwrap();
    let mut request = RunRequest::new(graph);
    request.design.input.push(Data::Tensors { name: "input".into(), tensors: [x].into() });
    request.keep_outputs = true;
    let report = api::run(request, &Control::new()).unwrap();
    assert_eq!(report.tensors()[0].values(), [2.0, 4.0, 6.0, 8.0]);
    assert_eq!(Some(report.nodes()[0].cycles), report.cycles());
}

#[test]
fn a_request_is_held_to_the_limits_of_the_flags() {
    let refusal = |change: fn(&mut RunRequest)| {
        let mut request = RunRequest::new("models/digits");
        change(&mut request);
        api::run(request, &Control::new()).unwrap_err().to_string()
    };
    assert_eq!(refusal(|run| run.threads = Some(0)), "--threads is 0, but must be from 1 to 1024");
    assert_eq!(refusal(|run| run.window = Some(0..4)), "--window needs --vcd");
    assert_eq!(refusal(|run| run.design.array.columns = Some(2)), "--columns is for GGML graphs only");
    assert!(refusal(|run| run.design.replanning.reuse = Some(0)).starts_with("--reuse is 0"));
}

#[test]
fn a_cancelled_run_reports_its_progress_and_replaces_no_file() {
    let scratch = tempfile::tempdir().unwrap();
    let output = scratch.path().join("y.npy");
    std::fs::write(&output, "mine").unwrap();
    let mut request = RunRequest::new("models/digits");
    request.samples.count = Some(1 << 40);
    request.output = Some(output.clone());

    let canceller = Control::new();
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let control = canceller.clone().on_progress(move |progress| {
        if let Progress::Counted { done: 1.., total, unit } = progress {
            log.lock().unwrap().push((total, unit));
            canceller.cancel();
        }
    });
    assert!(api::run(request, &control).unwrap_err().is_cancelled());
    assert_eq!(seen.lock().unwrap()[0], (Some(1 << 40), "samples"));
    assert_eq!(std::fs::read(&output).unwrap(), b"mine");
    assert_eq!(std::fs::read_dir(scratch.path()).unwrap().count(), 1);
}

#[test]
fn a_stopped_sweep_reports_what_it_has_found() {
    let stopper = Control::new();
    assert!(!stopper.stop_search());
    let control = stopper.clone().on_progress(move |progress| {
        if let Progress::Counted { done: 3, .. } = progress {
            stopper.stop_search();
        }
    });
    let mut request = SweepRequest::new("models/digits");
    request.threads = Some(1);
    let report = api::sweep(request, &control).unwrap();
    // The design as it is comes first. The next two trials only price its layers.
    assert_eq!((report.verdict(), report.points().len()), (Verdict::Interrupted, 1));
    assert_eq!(report.findings()[0].code, Code::Interrupted);
}

#[test]
fn the_flags_of_a_check_add_to_its_methods() {
    let check = Check::new("models/digits").set("Model.Strategy=Resource").flag("reuse", "4").max_latency(999);
    assert_eq!(check.clone().assert().interval, 4);
    assert!(check.flag("max-interval", "3").run().unwrap_err().to_string().contains("above the claimed 3"));
    let ragged = Check::new("models/digits").vectors(&[vec![0.0; 64], vec![0.0]], &[[0.0; 10]; 2]);
    assert_eq!(ragged.run().unwrap_err().to_string(), "input: row 1 has 1 values, but row 0 has 64");
}
