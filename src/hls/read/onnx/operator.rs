//! The operators of ONNX that the layers have registered.

use std::ops::RangeInclusive;

use super::node::{OnnxNode, Values};
use crate::error::{Error, Result};

/// Adds the nodes that an ONNX node stands for to the model, and returns its result.
type Read = fn(&mut OnnxNode) -> Result<Values>;

/// The operands that one way of reading an operator is for.
pub(crate) enum Operands {
    /// A computed one, and then so many constants.
    One(RangeInclusive<usize>),
    /// A computed one and a constant, in either order.
    OneAndAConstant,
    Two,
}

pub(crate) struct OnnxOperator {
    name: &'static str,
    operands: Operands,
    pub(super) read: Read,
    /// Whether axes of length 1 mean nothing to it, so that it can stand between an Unsqueeze and its undoing.
    pub(super) ignores_unit_axes: bool,
}

inventory::collect!(OnnxOperator);

impl OnnxOperator {
    pub const fn new(name: &'static str, operands: Operands, read: Read) -> Self {
        Self { name, operands, read, ignores_unit_axes: false }
    }

    /// One with a single operand.
    pub const fn unary(name: &'static str, read: Read) -> Self {
        Self::new(name, Operands::One(0..=0), read)
    }

    pub const fn ignoring_unit_axes(self) -> Self {
        Self { ignores_unit_axes: true, ..self }
    }

    fn takes(&self, node: &OnnxNode) -> bool {
        let counts = (node.values.len(), node.constants.len());
        match &self.operands {
            Operands::One(constants) => counts.0 == 1 && !node.is_constant_first && constants.contains(&counts.1),
            Operands::OneAndAConstant => counts == (1, 1),
            Operands::Two => counts == (2, 0),
        }
    }

    pub(super) fn of(node: &OnnxNode) -> Result<&'static Self> {
        let name = &node.proto.op;
        inventory::iter::<Self>().find(|operator| operator.name == name && operator.takes(node)).ok_or_else(|| {
            let operands = match (node.values.len(), node.constants.len()) {
                (1, _) if !node.is_constant_first => "",
                (2, 0) => " on two computed operands",
                _ => " with these operands",
            };
            Error::new(format_args!("the operator `{name}` is not supported{operands}"))
        })
    }
}
