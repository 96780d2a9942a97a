//! One ONNX node while it is read.

use super::constant::Constant;
use super::proto;
use crate::error::{Error, Result};
use crate::hls::model::{Model, ModelLayer, Node};

/// The values of a node of the model.
#[derive(Clone)]
pub(crate) struct Values {
    pub node: usize,
    /// It may have other axes of length 1 than the node's.
    pub shape: Vec<usize>,
}

pub(crate) struct OnnxNode<'a> {
    pub model: &'a mut Model,
    pub proto: &'a proto::Node,
    /// Its computed operands.
    pub values: Vec<Values>,
    pub constants: Vec<&'a Constant>,
    pub is_constant_first: bool,
    pub opset: i64,
    /// Where there is a Gemm, qonnx also removes every sum with zero and product with one.
    pub drops_identities: bool,
}

impl OnnxNode<'_> {
    /// The shape of its first computed operand.
    pub fn shape(&self) -> Vec<usize> {
        self.values[0].shape.clone()
    }

    pub fn unsupported(&self, attribute: &str) -> Error {
        Error::new(format_args!("`{}` with this `{attribute}` is not supported", self.proto.op))
    }

    /// Adds a node that has its name and reads its computed operands.
    pub fn push(&mut self, layer: impl ModelLayer, shape: Vec<usize>) -> Result<Values> {
        let sources = self.values.iter().map(|values| values.node).collect();
        self.push_node(Node::new(&self.proto.name, &self.proto.op, layer, sources, shape))
    }

    pub fn push_node(&mut self, node: Node) -> Result<Values> {
        let shape = node.shape.clone();
        Ok(Values { node: self.model.push(node)?, shape })
    }
}
