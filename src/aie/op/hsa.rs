//! How ggml-hsa treats a node.

use crate::aie::lower::Pass;

/// By default, it looks for a design by the operator's name and the tensors' shapes.
#[derive(Clone, Default)]
pub(crate) struct Hsa {
    /// The first words of GGML's `op_params`. The name of the design ends in them.
    pub op_params: Vec<u32>,
    /// Whether it flattens operands that all have one shape.
    pub flattens: bool,
    /// Whether it converts and pads matrices of floats, as it does for MUL_MAT.
    pub pads: bool,
    /// Whether it takes the result to be the source, as GGML does for this operator.
    pub is_in_place: bool,
    /// Why it would never load a design for the node, or would load it for other nodes too.
    pub objection: Option<&'static str>,
    /// It runs one design for a node. This does the work of all the node's passes, if it has several.
    pub single_pass: Option<Pass>,
}

impl Hsa {
    pub fn set_whole_op_params(&mut self, numbers: impl IntoIterator<Item = usize>) {
        self.op_params = numbers.into_iter().map(|number| number as u32).collect();
    }

    pub fn set_op_params(&mut self, numbers: &[f32]) {
        self.op_params = numbers.iter().map(|number| number.to_bits()).collect();
    }
}
