//! ONNX models, as hls4ml sees them after the steps that its manual prescribes: qonnx's `cleanup`,
//! `GemmToMatMul`, and `cleanup` again.

mod constant;
mod names;
mod operator;
mod proto;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use constant::Constant;
use prost::Message;

use super::{Model, Node, Op};
use crate::error::{Error, Result};

#[derive(Clone)]
enum Tensor {
    Constant(Constant),
    /// A node's values, in a shape that may have other axes of length 1 than the node's.
    Values {
        node: usize,
        shape: Vec<usize>,
    },
}

struct Reader<'a> {
    model: Model,
    tensors: HashMap<&'a str, Tensor>,
    opset: i64,
    /// Where there is a Gemm, qonnx also removes every sum with zero and product with one.
    drops_identities: bool,
    /// The tensors that have axes of size one which their shapes do not show.
    unsqueezed: HashSet<String>,
}

pub(super) fn read(path: &Path, bytes: &[u8], files: &mut Vec<PathBuf>) -> Result<Model> {
    let damaged = |cause: &dyn std::fmt::Display| {
        Error::in_file(path, format_args!("not an ONNX model, or a damaged one: {cause}"))
    };
    let whole = proto::Model::decode(bytes).map_err(|error| damaged(&error))?;
    let graph = whole.graph.as_ref().ok_or_else(|| damaged(&"it has no graph"))?;
    let opset = whole
        .operator_sets
        .iter()
        .find(|set| matches!(set.domain.as_str(), "" | "ai.onnx"))
        .map_or(1, |set| set.version);
    let drops_identities = graph.nodes.iter().any(|node| node.op == "Gemm");
    let mut reader = Reader {
        model: Model::empty(path),
        tensors: HashMap::new(),
        opset,
        drops_identities,
        unsqueezed: HashSet::new(),
    };
    let of_tensor = |name: &str, error: Error| Error::in_file(path, format_args!("tensor `{name}`: {error}"));

    for tensor in &graph.initializers {
        let constant = Constant::read(tensor, path, files).map_err(|error| of_tensor(&tensor.name, error))?;
        reader.tensors.insert(&tensor.name, Tensor::Constant(constant));
    }
    for port in &graph.inputs {
        reader.input(port).map_err(|error| of_tensor(&port.name, error))?;
    }
    // The place of each node of the model among the file's, which decides its name.
    let mut depths = HashMap::new();
    let mut origins = vec![0; reader.model.nodes.len()];
    for node in &graph.nodes {
        let output = node.outputs.first().ok_or_else(|| damaged(&"a node has no output"))?;
        let tensor =
            match node.attribute("value").and_then(|value| value.tensor.as_ref()).filter(|_| node.op == "Constant") {
                Some(tensor) => Constant::read(tensor, path, files).map(Tensor::Constant),
                None => reader.operator(node),
            };
        let tensor = tensor
            .map_err(|error| reader.model.error(if node.name.is_empty() { output } else { &node.name }, error))?;
        let depth = node.inputs.iter().filter_map(|input| depths.get(input)).max().map_or(1, |depth| depth + 1);
        depths.extend(matches!(tensor, Tensor::Values { .. }).then_some((output, depth)));
        origins.resize(reader.model.nodes.len(), depth);
        reader.tensors.insert(output, tensor);
    }
    for port in &graph.outputs {
        let Some(&Tensor::Values { node, .. }) = reader.tensors.get(port.name.as_str()) else {
            return Err(of_tensor(&port.name, Error::new("this output is computed from no input")));
        };
        reader.model.outputs.push(node);
    }
    if reader.model.outputs.is_empty() {
        return Err(damaged(&"it has no output"));
    }
    // hls4ml has its outputs in the order of their nodes, and not in that of the graph's.
    let order = names::assign(&mut reader.model, &origins);
    let place = |output: &usize| order.iter().position(|node| node == output);
    reader.model.is_reordered = !reader.model.outputs.is_sorted_by_key(place);
    reader.model.outputs.sort_by_key(place);
    Ok(reader.model)
}

impl<'a> Reader<'a> {
    fn input(&mut self, port: &'a proto::Port) -> Result<()> {
        // Old files list their weights among the inputs.
        if self.tensors.contains_key(port.name.as_str()) {
            return Ok(());
        }
        let axes = port
            .of_type
            .as_ref()
            .and_then(|of_type| Some(&of_type.tensor.as_ref()?.shape.as_ref()?.axes[..]))
            .unwrap_or_default();
        let shape: Vec<_> =
            axes.iter().skip(usize::from(axes.len() > 1)).map(|axis| usize::try_from(axis.len).unwrap_or(0)).collect();
        let node = self.model.push(Node::new(
            port.name.replace('.', "_"),
            "InputLayer",
            Op::Input,
            Vec::new(),
            shape.clone(),
        ))?;
        self.model.inputs.push(node);
        self.tensors.insert(&port.name, Tensor::Values { node, shape });
        Ok(())
    }
}
