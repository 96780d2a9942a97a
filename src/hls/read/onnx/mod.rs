//! ONNX models, as hls4ml sees them after the steps that its manual prescribes: qonnx's `cleanup`,
//! `GemmToMatMul`, and `cleanup` again.

mod constant;
mod names;
mod node;
mod operator;
mod proto;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use prost::Message;

use crate::error::{Error, Result};
use crate::hls::model::{Input, Model, Node};

pub(crate) use constant::Constant;
pub(crate) use node::{OnnxNode, Values};
pub(crate) use operator::{OnnxOperator, Operands};

#[derive(Clone)]
enum Tensor {
    Constant(Constant),
    Values(Values),
}

struct Reader<'a> {
    model: Model,
    tensors: HashMap<&'a str, Tensor>,
    opset: i64,
    drops_identities: bool,
    /// The tensors that have axes of size one which their shapes do not show.
    unsqueezed: HashSet<String>,
}

fn damaged(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::in_file(path, format_args!("not an ONNX model, or a damaged one: {cause}"))
}

/// A file that is decoded, and not yet understood.
pub(crate) struct OnnxFile {
    path: PathBuf,
    whole: proto::Model,
}

impl OnnxFile {
    pub(super) fn decode(path: &Path, bytes: &[u8]) -> Result<Self> {
        let whole = proto::Model::decode(bytes).map_err(|error| damaged(path, error))?;
        Ok(Self { path: path.into(), whole })
    }

    /// The first of these operators that it uses.
    pub(super) fn first_of(&self, operators: &[&str]) -> Option<&str> {
        let nodes = self.whole.graph.iter().flat_map(|graph| &graph.nodes);
        nodes.map(|node| node.op.as_str()).find(|operator| operators.contains(operator))
    }

    /// The files beside it that hold its tensors.
    pub(super) fn data_files(&self) -> BTreeSet<PathBuf> {
        let Some(graph) = &self.whole.graph else { return BTreeSet::new() };
        let of_nodes = graph.nodes.iter().filter_map(|node| node.attribute("value")?.tensor.as_ref());
        let external = graph.initializers.iter().chain(of_nodes).filter(|tensor| !tensor.external.is_empty());
        external.filter_map(|tensor| constant::data_file(tensor, &self.path).ok()).collect()
    }
}

pub(super) fn read(OnnxFile { path, whole }: &OnnxFile) -> Result<Model> {
    let graph = whole.graph.as_ref().ok_or_else(|| damaged(path, "it has no graph"))?;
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
        let constant = Constant::read(tensor, path).map_err(|error| of_tensor(&tensor.name, error))?;
        reader.tensors.insert(&tensor.name, Tensor::Constant(constant));
    }
    for port in &graph.inputs {
        reader.input(port).map_err(|error| of_tensor(&port.name, error))?;
    }
    // The place of each node of the model among the file's, which decides its name.
    let mut depths = HashMap::new();
    let mut origins = vec![0; reader.model.nodes.len()];
    for node in &graph.nodes {
        let output = node.outputs.first().ok_or_else(|| damaged(path, "a node has no output"))?;
        let tensor = match node.attribute("value").and_then(|value| value.tensor.as_ref()) {
            Some(tensor) if node.op == "Constant" => Constant::read(tensor, path).map(Tensor::Constant),
            _ => reader.operator(node),
        };
        let tensor = tensor
            .map_err(|error| reader.model.error(if node.name.is_empty() { output } else { &node.name }, error))?;
        let depth = node.inputs.iter().filter_map(|input| depths.get(input)).max().map_or(1, |depth| depth + 1);
        if matches!(tensor, Tensor::Values(_)) {
            depths.insert(output, depth);
        }
        origins.resize(reader.model.nodes.len(), depth);
        reader.tensors.insert(output, tensor);
    }
    for port in &graph.outputs {
        let Some(&Tensor::Values(Values { node, .. })) = reader.tensors.get(port.name.as_str()) else {
            return Err(of_tensor(&port.name, Error::new("this output is computed from no input")));
        };
        reader.model.outputs.push(node);
    }
    if reader.model.outputs.is_empty() {
        return Err(damaged(path, "it has no output"));
    }
    // hls4ml has its outputs in the order of their nodes, and not in that of the graph's.
    let order = names::assign(&mut reader.model, &origins);
    let place = |output: &usize| order.iter().position(|node| node == output);
    reader.model.is_reordered = !reader.model.outputs.is_sorted_by_key(place);
    reader.model.outputs.sort_by_key(place);
    Ok(reader.model)
}

impl<'a> Reader<'a> {
    fn operator(&mut self, proto: &proto::Node) -> Result<Tensor> {
        let mut values = Vec::new();
        let mut constants = Vec::new();
        let mut is_constant_first = false;
        for name in proto.inputs.iter().filter(|name| !name.is_empty()) {
            match self.tensors.get(name.as_str()) {
                Some(Tensor::Values(operand)) => values.push(operand.clone()),
                Some(Tensor::Constant(constant)) => {
                    is_constant_first |= values.is_empty();
                    constants.push(constant);
                }
                None => return Err(Error::new(format_args!("no node before it gives `{name}`"))),
            }
        }
        let Some(first) = values.first().cloned() else {
            return Constant::fold(proto, &constants).map(Tensor::Constant);
        };

        let has_unit_axes = proto.inputs.iter().any(|name| self.unsqueezed.contains(name));
        let is_alone = values.len() == 1 && !is_constant_first;
        let mut keeps_unit_axes = has_unit_axes;
        let result = match proto.op.as_str() {
            "Identity" | "Dropout" if is_alone => first,
            "Cast" if is_alone && proto.integer("to") == Some(1) => first,
            // Old PyTorch puts these around a batch normalisation.
            "Unsqueeze" | "Squeeze" if is_alone => {
                keeps_unit_axes = proto.op == "Unsqueeze";
                Values { shape: self.model.nodes[first.node].shape.clone(), ..first }
            }
            "Shape" if is_alone && proto.attributes.is_empty() && !has_unit_axes => {
                let sizes = [1].iter().chain(&first.shape).map(|&len| len as f64);
                return Ok(Tensor::Constant(Constant::vector(sizes.collect())));
            }
            name => {
                let Self { opset, drops_identities, .. } = *self;
                let model = &mut self.model;
                let mut node = OnnxNode { model, proto, values, constants, is_constant_first, opset, drops_identities };
                let operator = OnnxOperator::of(&node)?;
                keeps_unit_axes &= !matches!(name, "Flatten" | "Reshape");
                if keeps_unit_axes && !operator.ignores_unit_axes {
                    return Err(Error::new(format_args!("the operator `{name}` is not supported after an Unsqueeze")));
                }
                (operator.read)(&mut node)?
            }
        };
        if keeps_unit_axes {
            self.unsqueezed.extend(proto.outputs.iter().cloned());
        }
        Ok(Tensor::Values(result))
    }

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
        let node =
            self.model.push(Node::new(port.name.replace('.', "_"), "InputLayer", Input, Vec::new(), shape.clone()))?;
        self.model.inputs.push(node);
        self.tensors.insert(&port.name, Tensor::Values(Values { node, shape }));
        Ok(())
    }
}
