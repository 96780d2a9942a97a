//! Graphs with fused nodes, against the same graphs without.

use std::path::Path;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::Layout;
use super::engines::in_both_engines;
use crate::aie::Tensor;
use crate::aie::execute::{Execution, Options, execute};
use crate::aie::graph::{Graph, GraphFile};
use crate::num::Element;

fn tensor(name: &str, ne: [usize; 4]) -> Tensor {
    let dense = Layout { element: Element::F32, order: vec![0, 1, 2, 3], gaps: [0; 4], offset: 0 };
    Tensor::new(name, Element::F32, &ne, dense.operand(name, ne).parent.bytes().into()).unwrap()
}

/// The run with fusion, once both engines have given the bits of the run without it.
fn run(nodes: &[Value], outputs: &[&str], [len, rows]: [usize; 2], options: Options) -> Execution {
    let shapes = [
        ("x", [len, rows]),
        ("other", [len, rows]),
        ("weights", [len, len]),
        ("bias", [len, 1]),
        ("by_row", [1, rows]),
    ];
    let inputs = shapes.map(|(name, [len, rows])| tensor(name, [len, rows, 1, 1]));
    let text = json!({"device": "npu2", "nodes": nodes, "outputs": outputs}).to_string();
    let graph = Graph::new(&GraphFile::parse(&text, Path::new("")).unwrap(), &inputs, &[], &[]).unwrap();
    let apart = execute(&graph, &Options { fuses: false, ..Options::default() }, &mut ()).unwrap();
    assert!(apart.fused_into.iter().all(Option::is_none));
    assert!(in_both_engines(&text, &inputs).unwrap() == apart.outputs, "other bits in {text}");
    execute(&graph, &options, &mut ()).unwrap()
}

fn layer() -> [Value; 3] {
    [
        json!({"name": "product", "op": "MUL_MAT", "src": ["weights", "x"]}),
        json!({"name": "biased", "op": "ADD", "src": ["product", "bias"]}),
        json!({"name": "y", "op": "RELU", "src": ["biased"]}),
    ]
}

#[test]
fn a_chain_is_fused_up_to_a_result_that_is_needed() {
    let fused_into = |outputs: &[&str]| run(&layer(), outputs, [24, 5], Options::default()).fused_into;
    assert_eq!(fused_into(&["y"]), [None, Some(0), Some(0)]);
    assert_eq!(fused_into(&["y", "biased"]), [None, Some(0), None]);
    assert_eq!(fused_into(&["y", "product"]), [None, None, Some(1)]);
}

#[test]
fn a_result_that_would_replace_a_factor_of_the_product_is_not_fused() {
    let [product, ..] = layer();
    let residual = |source: &str| json!({"name": "y", "op": "ADD", "src": ["product", source], "inplace": source});
    let fused_into =
        |source| run(&[product.clone(), residual(source)], &["y"], [24, 5], Options::default()).fused_into[1];
    assert_eq!([fused_into("other"), fused_into("x")], [Some(0), None]);
}

#[test]
fn cycles_that_are_given_for_a_fused_node_count() {
    let cycles = |given| {
        run(&layer(), &["y"], [8, 1], Options { kernel_cycles: vec![("y".into(), given)], ..Options::default() }).cycles
    };
    assert!((999_990..1_000_010).contains(&(cycles(1_000_100) - cycles(100))));
}

proptest! {
    #[test]
    fn fusion_changes_no_bit(
        steps in prop::collection::vec((0..9usize, any::<[prop::sample::Index; 2]>(), 0..6usize), 2..7),
        sizes in prop_oneof![[1..40usize, 1..9], [60..200usize, 1..70]],
        kept in any::<prop::sample::Index>(),
    ) {
        let mut names = vec!["other".to_owned(), "x".to_owned()];
        let mut nodes = Vec::new();
        for (kind, [one, another], place) in steps {
            // Most nodes follow on from the one before.
            let last = if place == 0 { one.get(&names) } else { &names[names.len() - 1] }.clone();
            let earlier = another.get(&names).clone();
            let mut node = match kind {
                0 => json!({"op": "MUL_MAT", "src": ["weights", last]}),
                1 => json!({"op": "RMS_NORM", "src": [last], "eps": 0.1}),
                2 => json!({"op": "SOFT_MAX", "src": [last]}),
                3 => json!({"op": "ADD", "src": [earlier, last]}),
                4 => json!({"op": "MUL", "src": [last, "bias"]}),
                5 => json!({"op": "SUB", "src": [last, "by_row"]}),
                6 => json!({"op": "SWIGLU", "src": [last, earlier]}),
                7 => json!({"op": "SIN", "src": [last]}),
                _ => json!({"op": "SCALE", "src": [last], "scale": 0.3}),
            };
            if kind > 0 && place == 1 {
                node["inplace"] = true.into();
            }
            node["name"] = names.push_mut(format!("node{}", nodes.len())).as_str().into();
            nodes.push(node);
        }
        let (last, before) = names[2..].split_last().unwrap();
        run(&nodes, &[last, kept.get(before).as_str()], sizes, Options::default());
    }
}
