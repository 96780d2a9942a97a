//! The fast engine against the one that moves every byte.

use std::path::Path;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Layout, layouts};
use crate::aie::Tensor;
use crate::aie::execute::{Engine, Execution, Options, execute, lower_all};
use crate::aie::graph::{Graph, GraphFile};
use crate::aie::lower::Limits;
use crate::error::Result;
use crate::finding::Severity;
use crate::io::Data;
use crate::io::gguf::TensorReader;
use crate::num::Element;

/// The outputs, once both engines have given the same bits, cycles, losses and findings, and no fault.
pub(super) fn in_both_engines(text: &str, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
    within(Limits::default(), text, inputs).map(|execution| execution.outputs)
}

fn within(limits: Limits, text: &str, inputs: &[Tensor]) -> Result<Execution> {
    let graph = Graph::new(&GraphFile { limits, ..GraphFile::parse(text, Path::new(""))? }, inputs, &[], &[])?;
    let [fast, cycle] = [Engine::Fast { threads: 2 }, Engine::Cycle]
        .map(|engine| execute(&graph, &Options { engine, limits, ..Options::default() }, &mut ()));
    assert_eq!(fast.is_ok(), cycle.is_ok(), "{text}");
    let [fast, cycle] = [fast?, cycle?];
    let figures = |execution: &Execution| -> Vec<_> {
        execution.nodes.iter().flatten().map(|design| (design.start, design.run.cycles, design.losses)).collect()
    };
    assert!(fast.findings.iter().all(|finding| finding.severity != Severity::Error), "{:?} in {text}", fast.findings);
    assert_eq!((figures(&fast), &fast.findings), (figures(&cycle), &cycle.findings), "{text}");
    assert!(fast.outputs == cycle.outputs, "other bits in {text}");
    Ok(fast)
}

#[test]
fn both_engines_agree_on_the_stored_graphs() {
    for case in std::fs::read_dir("golden/ggml/graphs").unwrap().map(|entry| entry.unwrap().path()) {
        let data = Data::file(case.join("input.gguf"));
        let mut reader = TensorReader::open(&data).unwrap();
        let names: Vec<_> = reader.names().into_iter().map(str::to_owned).collect();
        let inputs: Vec<_> = names.iter().filter_map(|name| reader.read(name).unwrap()).collect();
        assert!(
            !in_both_engines(&std::fs::read_to_string(case.join("graph.json")).unwrap(), &inputs).unwrap().is_empty()
        );
    }
}

/// A source of a node in the catalogue.
#[derive(Clone, Copy)]
enum Source {
    Floats([usize; 4]),
    /// Indices, and the rows that they pick from.
    Indices([usize; 4], usize),
}

/// A node of each operator, for four sizes. The first two may be long.
fn catalogue([a, b, c, d]: [usize; 4]) -> Vec<(Value, Vec<Source>)> {
    use Source::{Floats, Indices};
    let x = Floats([a, b, c, d]);
    let head = a.min(40);
    let [queries, keys] = [Floats([head, d, 2 * c, 1]), Floats([head, b, c, 1])];
    let mut all = vec![
        (json!({"op": "GROUP_NORM", "eps": 0.1, "n_groups": 2}), vec![x]),
        (json!({"op": "ROPE", "mode": "neox"}), vec![Floats([2 * head, b, c, d]), Indices([c, 1, 1, 1], 99)]),
        (json!({"op": "GET_ROWS"}), vec![Floats([a, 5, c, d]), Indices([b.min(30), c, d, 1], 5)]),
        (json!({"op": "SET_ROWS"}), vec![Floats([a, c, d, 1]), Indices([c, 1, 1, 1], 7), Floats([a, 7, d, 1])]),
        (json!({"op": "ADD_ID"}), vec![Floats([a, c, d, 1]), Floats([a, 4, 1, 1]), Indices([c, d, 1, 1], 4)]),
        (json!({"op": "MUL_MAT"}), vec![Floats([a, b, 1, 1]), Floats([a, 20 * c, d, 1])]),
        (json!({"op": "MUL_MAT_ID"}), vec![Floats([a, b, 3, 1]), Floats([a, 1, d, 1]), Indices([c, d, 1, 1], 3)]),
        (json!({"op": "SOFT_MAX", "max_bias": 4, "sinks": true}), vec![x, Floats([a, b, 1, 1]), Floats([c, 1, 1, 1])]),
        (json!({"op": "FLASH_ATTN_EXT", "scale": 0.01}), vec![queries, keys, keys, Floats([b, d, 1, 1])]),
        (json!({"op": "CONCAT", "dim": 0}), vec![Floats([3, b, c, d]), x]),
        (json!({"op": "REPEAT", "ne": [2 * a, b, 2 * c, d]}), vec![x]),
        (
            json!({"op": "PAD", "before": [1, 0, 1], "after": [0, 1], "circular": d % 2 == 0}),
            vec![Floats([head, b.min(9), c, d])],
        ),
        (
            json!({"op": "IM2COL", "is_2d": true, "p0": 1, "p1": 1, "s1": 2}),
            vec![Floats([3, 2, c, 1]), Floats([head, b.min(9), c, d])],
        ),
        (
            json!({"op": "POOL_2D", "pooling": "avg", "k0": 2, "k1": 2, "p0": 1, "p1": 1}),
            vec![Floats([head, b.min(9), c, d])],
        ),
        (json!({"op": "ARGSORT"}), vec![Floats([a.min(4096), b, c, d])]),
        (json!({"op": "ADD"}), vec![x, Floats([a, 1, c, 1])]),
    ];
    all.extend(["NORM", "L2_NORM", "RMS_NORM"].map(|op| (json!({"op": op, "eps": 0.1}), vec![x])));
    all.extend(
        ["SUM", "SUM_ROWS", "MEAN", "SWIGLU", "DIAG_MASK_INF", "CONT", "SOFT_MAX"]
            .map(|op| (json!({"op": op}), vec![x])),
    );
    all
}

/// Runs one node of the catalogue, with its floats in `layouts`.
fn run_node(number: usize, sizes: [usize; 4], layouts: &[Layout]) -> Result<Vec<Tensor>> {
    let mut all = catalogue(sizes);
    let (mut node, sources) = all.swap_remove(number % all.len());
    let names: Vec<_> = (1..=sources.len()).map(|len| "s".repeat(len)).collect();
    let mut nodes = Vec::new();
    let mut inputs = Vec::new();
    for ((source, name), layout) in sources.into_iter().zip(&names).zip(layouts) {
        match source {
            Source::Floats(ne) => {
                let operand = layout.operand(name, ne);
                nodes.push(operand.node);
                inputs.push(operand.parent);
            }
            Source::Indices(ne, rows) => {
                let indices = (0..ne.iter().product()).map(|at: usize| ((3 * at + 1) % rows) as i32);
                inputs.push(Tensor::new(name, Element::I32, &ne, indices.flat_map(i32::to_le_bytes).collect())?);
            }
        }
    }
    node["name"] = "y".into();
    node["src"] = json!(names);
    // The parent of the last source shows any byte that SET_ROWS should have left.
    let outputs = ["y", inputs[inputs.len() - 1].name()];
    nodes.push(node);
    in_both_engines(&json!({"device": "npu2", "nodes": nodes, "outputs": outputs}).to_string(), &inputs)
}

fn float_layouts() -> impl Strategy<Value = [Layout; 4]> {
    prop::array::uniform4(layouts(&[Element::F32, Element::F16, Element::Bf16]))
}

proptest! {
    #[test]
    fn both_engines_agree_on_every_operator_in_any_layout(
        number in 0..1000usize,
        [a, b] in prop_oneof![3 => [2..30usize, 1..9], 1 => [1000..9000usize, 1..3], 1 => [2..9usize, 200..900]],
        [c, d] in [1..4usize, 1..3],
        layouts in float_layouts(),
    ) {
        run_node(number, [a, b, c, d], &layouts)?;
    }

    #[test]
    fn an_empty_tensor_gives_a_result_or_a_refusal(number in 0..1000usize, sizes in [0..3usize, 0..3, 0..3, 0..3], layouts in float_layouts()) {
        match run_node(number, sizes, &layouts) {
            Ok(outputs) => prop_assert_eq!(outputs[0].bytes().is_empty(), outputs[0].shape().contains(&0)),
            Err(error) => prop_assert!(error.to_string().starts_with("node `"), "{error}"),
        }
    }
}

/// Small cores must read their inputs again and again. Short tiles at the edges take many descriptors.
#[test]
fn both_engines_agree_where_memory_tiles_keep_inputs_and_shims_feed_rows() {
    let dense = Layout { element: Element::Bf16, order: vec![0, 1, 2, 3], gaps: [0; 4], offset: 0 };
    let attention = |[len, keys, queries]: [usize; 3]| {
        vec![[len, queries, 2, 1], [len, keys, 2, 1], [len, keys, 2, 1], [keys, queries, 1, 1]]
    };
    let product = |[k, m, n]: [usize; 3]| vec![[k, m, 1, 1], [k, n, 1, 1]];
    let cases = [
        ("FLASH_ATTN_EXT", attention([128, 113, 75]), 64),
        ("FLASH_ATTN_EXT", attention([32, 113, 75]), 16),
        ("MUL_MAT", product([302, 509, 131]), 12),
        ("MUL_MAT", product([256, 512, 256]), 10),
        ("MUL_MAT", product([1031, 127, 67]), 8),
    ];
    let mut keeping = 0;
    for (op, shapes, tile_kib) in cases {
        let names = &["a", "bb", "ccc", "dddd"][..shapes.len()];
        let (mut nodes, inputs): (Vec<_>, Vec<_>) = names
            .iter()
            .zip(shapes)
            .map(|(name, ne)| dense.operand(name, ne))
            .map(|operand| (operand.node, operand.parent))
            .unzip();
        nodes.push(json!({"name": "y", "op": op, "src": names}));
        let text = json!({"device": "npu2", "nodes": nodes, "outputs": ["y"]}).to_string();
        let limits = Limits { tile_kib: Some(tile_kib), ..Limits::default() };
        let graph = Graph::new(&GraphFile::parse(&text, Path::new("")).unwrap(), &inputs, &[], &[]).unwrap();
        let designs = lower_all(&graph, &Options { limits, ..Options::default() }).unwrap();
        keeping += usize::from(
            designs.iter().flatten().flat_map(|lowered| &lowered.design.fifos).any(|fifo| fifo.repeats > 1),
        );
        within(limits, &text, &inputs).unwrap();
    }
    assert!(keeping >= 3, "only {keeping} designs keep an input");
}

#[test]
fn a_batch_with_no_tokens_gives_an_empty_result() {
    let dense = Layout { element: Element::F32, order: vec![0, 1, 2, 3], gaps: [0; 4], offset: 0 };
    for number in 0..catalogue([1; 4]).len() {
        let op = catalogue([1; 4]).swap_remove(number).0["op"].take();
        match run_node(number, [4, 3, 2, 0], &vec![dense.clone(); 4]) {
            Ok(outputs) => assert!(outputs[0].bytes().is_empty(), "{op}"),
            Err(error) => assert!(op == "SUM" && error.to_string().contains("SUM of no values"), "{op}: {error}"),
        }
    }
}

#[test]
fn an_index_that_names_no_row_or_repeats_a_written_one_is_refused() {
    let refusal = |op: &str, sources: &[&str], indices: [i32; 2]| {
        let table = Tensor::new("table", Element::F32, &[1, 3], vec![0; 12]).unwrap();
        let rows = Tensor::new("rows", Element::F32, &[1, 2], vec![0; 8]).unwrap();
        let indices = Tensor::new("at", Element::I32, &[2], bytemuck::cast_slice(&indices).into()).unwrap();
        let graph = json!({"device": "npu1", "nodes": [{"name": "y", "op": op, "src": sources}], "outputs": ["y"]});
        in_both_engines(&graph.to_string(), &[table, rows, indices]).unwrap_err().to_string()
    };
    assert_eq!(refusal("GET_ROWS", &["table", "at"], [0, 3]), "node `y`: the index 3 names none of the 3 rows");
    assert!(refusal("SET_ROWS", &["rows", "at", "table"], [-1, 0]).contains("the index -1 names none"));
    assert!(refusal("SET_ROWS", &["rows", "at", "table"], [2, 2]).contains("two rows are written to the index 2"));
}

#[test]
fn the_index_minus_one_skips_an_expert_as_in_ggml_1() {
    let floats = |name, ne: &[usize], values: &[f32]| {
        Tensor::new(name, Element::F32, ne, bytemuck::cast_slice(values).into()).unwrap()
    };
    let inputs = [
        floats("experts", &[2, 1, 2], &[f32::INFINITY, 2.0, 3.0, 4.0]),
        floats("biases", &[1, 2], &[100.0, 200.0]),
        floats("x", &[2], &[1.0, 10.0]),
        Tensor::new("ids", Element::I32, &[2], bytemuck::cast_slice(&[-1, 1]).into()).unwrap(),
    ];
    let nodes = json!([
        {"name": "product", "op": "MUL_MAT_ID", "src": ["experts", "x", "ids"]},
        {"name": "y", "op": "ADD_ID", "src": ["product", "biases", "ids"]},
    ]);
    let outputs = in_both_engines(&json!({"device": "npu2", "nodes": nodes, "outputs": ["y"]}).to_string(), &inputs);
    assert_eq!(Element::F32.decode_all(outputs.unwrap()[0].bytes()), [0.0, 243.0]);
}
