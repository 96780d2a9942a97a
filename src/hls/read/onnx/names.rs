//! The names that qonnx's `cleanup` gives, which a configuration from hls4ml uses: `global_in`,
//! `MatMul_0`, `Relu_0` and so on. The file's own become the other names.

use std::collections::HashMap;

use crate::hls::model::Model;

/// `origins` are the depths of the nodes in the file's graph. Returns the nodes in qonnx's order.
pub(super) fn assign(model: &mut Model, origins: &[usize]) -> Vec<usize> {
    let mut depths = Vec::new();
    for node in &model.nodes {
        depths.push(node.sources.iter().map(|&source| depths[source] + 1).max().unwrap_or(0));
    }
    let mut order: Vec<_> = (0..model.nodes.len()).collect();
    order.sort_by_key(|&node| (depths[node], origins[node]));
    let mut counts = HashMap::new();
    for &node in &order {
        let node = &mut model.nodes[node];
        let count: &mut usize = counts.entry(node.class.clone()).or_default();
        let name = match (node.sources.is_empty(), *count) {
            (true, 0) => "global_in".into(),
            (true, count) => format!("global_in_{count}"),
            (false, count) => format!("{}_{count}", node.class),
        };
        node.other_name = Some(std::mem::replace(&mut node.name, name)).filter(|original| !original.is_empty());
        *count += 1;
    }
    order
}
