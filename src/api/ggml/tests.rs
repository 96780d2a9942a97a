//! The backend on nodes that are made up here. `tests/suite/llama.rs` has GGML itself as the caller.

use std::path::Path;

use serde_json::{Value, json};

use super::backend::{Backend, HostNode, HostTensor};
use super::journal::Settings;
use super::tally::Tally;
use crate::aie::device::Device;
use crate::aie::view::View;
use crate::api::{self, CheckRequest, Control, Data, Verdict};
use crate::num::Element;

fn tensor(name: &'static str, type_name: &'static str, [len, rows]: [usize; 2], address: usize) -> HostTensor<'static> {
    let View { ne, nb, .. } = View::contiguous(type_name.parse().unwrap_or(Element::F32), [len, rows, 1, 1]).unwrap();
    let id = address + name.len();
    HostTensor { id, name: name.into(), type_name, ne, nb, address, is_weight: name == "weights", owner: None }
}

fn node(op: &'static str, sources: &[&HostTensor<'static>], result: &HostTensor<'static>) -> HostNode<'static> {
    HostNode {
        op,
        op_params: [0; 16],
        sources: sources.iter().map(|&source| Some(source.clone())).collect(),
        result: result.clone(),
    }
}

/// A product whose result the allocator has put on its own source, and a sum that it has put on the product.
fn layer(tokens: usize) -> (Vec<HostNode<'static>>, Vec<u8>) {
    let weights = tensor("weights", "bf16", [2, 2], 64);
    let x = tensor("x", "f32", [2, tokens], 128);
    let product = tensor("product", "f32", [2, tokens], 128);
    let sum = tensor("sum", "f32", [2, tokens], 128);
    let mut memory = vec![0; 256];
    memory[64..72].copy_from_slice(bytemuck::cast_slice(
        &[0.0, 1.0, 2.0, 0.0].map(|weight| half::bf16::from_f32(weight).to_bits()),
    ));
    memory[128..144].copy_from_slice(bytemuck::cast_slice(&[1.001f32, 2.0, 3.0, 4.0]));
    (vec![node("MUL_MAT", &[&weights, &x], &product), node("ADD", &[&product, &product], &sum)], memory)
}

/// The memory after a batch of two tokens, and the report after that and three batches of one.
fn run(settings: Settings) -> (Vec<u8>, Value) {
    let journals = tempfile::tempdir().unwrap();
    let mut backend = Backend::new(Settings { journals: Some(journals.path().into()), ..settings }).unwrap();
    let [memory, ..] = [2, 1, 1, 1].map(|tokens| {
        let (nodes, mut memory) = layer(tokens);
        backend.compute(&nodes, &mut memory).unwrap();
        memory
    });
    (memory, json!(Tally::of(journals.path()).unwrap().report(Device::Npu2, 0)))
}

#[test]
fn aliases_are_found_by_address_in_both_engines() {
    let (memory, report) = run(Settings::default());
    assert_eq!(bytemuck::pod_collect_to_vec::<_, f32>(&memory[128..148]), [4.0, 4.0, 8.0, 12.0, 0.0]);
    assert_eq!(run(Settings { moves_every_byte: true, ..Settings::default() }), (memory, report));
}

#[test]
fn the_report_parts_prefill_from_decoding_and_finds_the_node_where_bf16_hurts() {
    let (_, report) = run(Settings { finds_errors: true, ..Settings::default() });
    let [prefill, decoding] = ["prefill", "decoding"].map(|phase| &report[phase]);
    assert_eq!([&prefill["tokens"], &decoding["tokens"], &report["graphs"], &report["calls"]], [2, 3, 4, 8]);
    assert_eq!(prefill["cycles"].as_u64().unwrap() + decoding["cycles"].as_u64().unwrap(), report["cycles"]);
    let nmse = |node: usize| report["nodes"][node]["nmse"].as_f64().unwrap();
    // Only 1.001 is no bf16, and it is doubled in each of four batches.
    let squares = 4.0 * (2.002f64.powi(2) + 4.0) + 16.0 + 36.0;
    approx::assert_relative_eq!(nmse(0), 4.0 * 0.002f64.powi(2) / squares, max_relative = 1e-3);
    assert_eq!(nmse(1), 0.0);
}

#[test]
fn each_distinct_graph_is_captured_once_and_runs_to_the_same_bits() {
    let folder = tempfile::tempdir().unwrap();
    run(Settings { capture: Some(folder.path().into()), ..Settings::default() });
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
    let file = |name: &str| Path::join(folder.path(), "graph-1").join(name);
    let mut request = CheckRequest::new(file("graph.json"));
    request.run.design.input.push(Data::file(file("tensors.gguf")));
    request.expect.push(Data::file(file("results.gguf")));
    request.tolerance.nmse = Some(0.0);
    assert_eq!(api::check(request, &Control::new()).unwrap().verdict(), Verdict::Passed);
}

#[test]
fn what_is_not_known_is_declined_with_its_reason() {
    let journals = tempfile::tempdir().unwrap();
    let mut backend = Backend::new(Settings { journals: Some(journals.path().into()), ..Settings::default() }).unwrap();
    let x = tensor("x", "f32", [8, 2], 0);
    let mut with_an_option = node("SQR", &[&x], &x);
    with_an_option.op_params[7] = 1;
    let mut in_f32 = node("MUL_MAT", &[&tensor("weights", "f16", [8, 8], 0), &x], &x);
    let mut in_q8 = in_f32.clone();
    [in_f32.op_params[3], in_q8.op_params[3]] = [10, 30];
    assert!(backend.supports(&in_q8).unwrap());
    let declined = [
        (node("CONT", &[&tensor("x", "tq1_0", [8, 2], 0)], &x), "the type tq1_0"),
        (in_f32, "the word 3"),
        (with_an_option, "the word 7"),
        (node("SQRT", &[&x, &x], &x), "the slot 1"),
        (node("TOP_K", &[&x], &x), "the operator"),
    ];
    assert!(declined.iter().all(|(node, _)| !backend.supports(node).unwrap()));
    assert!(backend.supports(&node("SQR", &[&x], &x)).unwrap());
    assert!(backend.supports(&node("TOP_K", &[&x], &tensor("none", "f32", [8, 0], 0))).unwrap());
    let report = json!(Tally::of(journals.path()).unwrap().report(Device::Npu2, 0));
    for (index, (_, reason)) in declined.iter().enumerate() {
        assert!(report["declined"][index]["reason"].as_str().unwrap().contains(reason), "{report}");
    }
}

#[test]
fn rows_of_long_blocks_are_refused_without_a_panic() {
    let blocks = tensor("blocks", "q8_0", [32, 2], 64);
    let floats = tensor("floats", "f32", [32, 2], 256);
    for op in ["RMS_NORM", "NORM", "SOFT_MAX"] {
        let nodes = [node(op, &[&floats], &blocks)];
        assert!(Backend::new(Settings::default()).unwrap().compute(&nodes, &mut vec![0; 512]).is_err(), "{op}");
    }
}
