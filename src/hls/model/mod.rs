//! A trained model in floating point, as Keras or ONNX has it, and what hls4ml's conversion asks of its layers.

mod array;
mod converting;
mod graph;
mod inference;
mod layer;
mod parameter;
mod quantizer;
mod reference;
pub(crate) mod shapes;
mod types;

pub(crate) use array::Array;
pub(crate) use converting::{Converting, Operand};
pub(crate) use graph::{Derived, Model, Node};
pub(crate) use inference::{Inference, exactly, settle, summed};
pub(crate) use layer::{Input, ModelLayer, TimeAxis};
pub(crate) use parameter::{FloatMatrix, Parameter};
pub(crate) use quantizer::{Alpha, Quantizer};
pub(crate) use reference::Reference;
pub(crate) use types::{Typed, Types, Variable};
