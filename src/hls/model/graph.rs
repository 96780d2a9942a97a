//! The layers of a model, and how they are joined.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use super::layer::{ModelLayer, TimeAxis};
use super::shapes::product;
use crate::error::{Error, Result};
use crate::hls::configuration::{Descent, Selector};
use crate::hls::layer::MAX_LEN;

pub(crate) struct Model {
    pub path: PathBuf,
    /// Each comes after those that it reads.
    pub nodes: Vec<Node>,
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
    /// Whether those are in hls4ml's order and not in the file's.
    pub is_reordered: bool,
    /// The values of one sample, summed over all nodes.
    values: usize,
}

pub(crate) struct Node {
    /// The name by which a configuration knows the layer.
    pub name: String,
    /// What a configuration that was made by another route calls it.
    pub other_name: Option<String>,
    /// The layer's class in Keras, or its operator in ONNX.
    pub class: String,
    pub layer: Arc<dyn ModelLayer>,
    pub sources: Vec<usize>,
    /// The shape of one sample of its output. Inside a TimeDistributed layer, it is that of one time step.
    pub shape: Vec<usize>,
    /// 1 outside a TimeDistributed layer.
    pub time_steps: usize,
    pub derived: Option<Derived>,
    /// Why hls4ml builds something else in its place. Such a model serves only as the truth for a project.
    pub misconversion: Option<&'static str>,
}

/// hls4ml replaces some layers with others that take over their settings, and their names with additions.
#[derive(Clone, Copy)]
pub(crate) struct Derived {
    pub from_class: &'static str,
    pub prefix: &'static str,
    pub suffix: &'static str,
}

impl Derived {
    pub fn descent(self, origin: &str) -> Descent<'_> {
        Descent {
            name: format!("{}{origin}{}", self.prefix, self.suffix),
            from: Selector { name: origin, class: self.from_class },
            part: self.suffix.trim_start_matches('_'),
        }
    }
}

impl Node {
    pub fn new(
        name: impl Into<String>,
        class: impl Into<String>,
        layer: impl ModelLayer,
        sources: Vec<usize>,
        shape: Vec<usize>,
    ) -> Self {
        Self {
            name: name.into(),
            other_name: None,
            class: class.into(),
            layer: Arc::new(layer),
            sources,
            shape,
            time_steps: 1,
            derived: None,
            misconversion: None,
        }
    }

    pub fn len(&self) -> usize {
        product(&self.shape).saturating_mul(self.time_steps)
    }
}

impl Model {
    pub fn empty(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            nodes: Vec::new(),
            inputs: Vec::new(),
            outputs: Vec::new(),
            is_reordered: false,
            values: 0,
        }
    }

    pub fn error(&self, layer: &str, cause: impl Display) -> Error {
        Error::in_file(&self.path, format_args!("layer `{layer}`: {cause}"))
    }

    pub fn push(&mut self, mut node: Node) -> Result<usize> {
        if let (None, Some(&source)) = (node.layer.get::<TimeAxis>(), node.sources.first()) {
            node.time_steps = self.nodes[source].time_steps;
        }
        if node.shape.is_empty() || !(1..=MAX_LEN).contains(&node.len()) {
            return Err(Error::new(format_args!(
                "the shape {:?} is not supported; a sample has from 1 to {MAX_LEN} values",
                node.shape
            )));
        }
        self.values += node.len();
        if self.values > 16 * MAX_LEN {
            return Err(Error::new(format_args!(
                "layers with over {} values a sample in all are not supported",
                16 * MAX_LEN
            )));
        }
        self.nodes.push(node);
        Ok(self.nodes.len() - 1)
    }
}
