//! Small GGML graphs with their inputs, written by hand.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

/// Writes a graph whose last node is its output, and a GGUF file with f32 tensors of these shapes.
pub fn write(folder: &Path, device: &str, nodes: &[Value], tensors: &[(&str, &[u64])]) -> [PathBuf; 2] {
    let mut bytes =
        [&b"GGUF"[..], &3u32.to_le_bytes(), &(tensors.len() as u64).to_le_bytes(), &0u64.to_le_bytes()].concat();
    let mut data = Vec::new();
    for (seed, (name, shape)) in tensors.iter().enumerate() {
        bytes.extend(
            (name.len() as u64).to_le_bytes().iter().chain(name.as_bytes()).chain(&(shape.len() as u32).to_le_bytes()),
        );
        bytes.extend(
            shape.iter().flat_map(|size| size.to_le_bytes()).chain([0; 4]).chain((data.len() as u64).to_le_bytes()),
        );
        let values = super::mlir::numbers(shape.iter().product::<u64>() as usize, seed);
        data.extend(values.iter().flat_map(|value| (*value as f32 / 7.0).to_le_bytes()));
        data.resize(data.len().next_multiple_of(32), 0);
    }
    bytes.resize(bytes.len().next_multiple_of(32), 0);
    let paths = ["graph.json", "input.gguf"].map(|name| folder.join(name));
    let graph = json!({"device": device, "nodes": nodes, "outputs": [nodes.last().unwrap()["name"]]});
    std::fs::write(&paths[0], graph.to_string())
        .and_then(|()| std::fs::write(&paths[1], [bytes, data].concat()))
        .unwrap();
    paths
}

/// The report of `emit` on what `write` has written.
pub fn emit([graph, input]: &[impl AsRef<Path>; 2], out: &Path, flags: &str) -> Value {
    bitbeat!("emit", graph.as_ref(), "--input", input.as_ref(), "--out", out; format!("--json {flags}")).exits(0).json()
}

pub fn node(name: &str, op: &str, sources: &[&str], parameters: Value) -> Value {
    let mut node = json!({"name": name, "op": op, "src": sources});
    node.as_object_mut().unwrap().extend(parameters.as_object().cloned().unwrap_or_default());
    node
}
