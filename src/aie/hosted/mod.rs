//! Nodes that a running GGML program hands over, with their tensors in its own memory.
//!
//! Each distinct *shape* of node is built, lowered and timed once, at addresses of its own. Running a node maps those
//! addresses to the program's.

pub(crate) mod capture;
mod node;
mod reference;
mod shape;
mod timing;

pub(crate) use node::Signature;
pub use node::{HostNode, HostTensor};
pub(crate) use reference::InF32;
pub(crate) use shape::{Npu, Prepared};
pub(crate) use timing::Timed;
