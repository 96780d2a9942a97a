//! A graph with every tensor in its place and every node as passes.

mod file;
mod node;

use std::collections::{HashMap, HashSet};

pub(crate) use file::{GraphFile, NodeEntry};
pub(crate) use node::{Node, Placement};

use super::device::Device;
use super::lower::Limits;
use super::op::{Kernel, MAX_SOURCES};
use super::ops;
use super::view::{Arena, View};
use crate::choice::Choice;
use crate::error::{Error, Result, suggestion};
use crate::finding::{Code, Finding};
use crate::num::modes::Formats;
use crate::num::tensor::{MOST_BYTES, Tensor};

/// GGML keeps a name in 64 bytes, the last of them zero.
const MAX_NAME: usize = 63;

pub(crate) struct Graph<'a> {
    pub device: Device,
    pub formats: Formats,
    pub arena: Arena,
    pub inputs: Vec<(&'a Tensor, View)>,
    pub nodes: Vec<Node>,
    pub outputs: Vec<(String, View)>,
    pub findings: Vec<Finding>,
}

impl<'a> Graph<'a> {
    /// `offered` names the tensors that could have been used, for messages.
    pub fn new(file: &GraphFile, tensors: &'a [Tensor], offered: &[String], kernels: &[Kernel]) -> Result<Self> {
        let (inputs, nodes, outputs, findings) = Default::default();
        let mut graph = Self {
            device: Device::parse(&file.device)?,
            formats: file.formats,
            arena: Arena::new(),
            inputs,
            nodes,
            outputs,
            findings,
        };
        graph.device.check_formats(graph.formats)?;
        let mut known = HashMap::new();
        let mut by_name = HashMap::<_, Vec<_>>::new();
        tensors.iter().for_each(|tensor| by_name.entry(tensor.name()).or_default().push(tensor));
        for name in file.inputs() {
            let Some(&[tensor, ref others @ ..]) = by_name.get(name).map(Vec::as_slice) else { continue };
            if !others.is_empty() {
                return Err(Error::new(format_args!("the inputs have two tensors called `{name}`")));
            }
            let view = graph.arena.allocate(tensor.element(), tensor.shape())?;
            known.insert(name, view.clone());
            graph.inputs.push((tensor, view));
        }
        let find = |known: &HashMap<&str, View>, name: &String| {
            known.get(name.as_str()).cloned().ok_or_else(|| match file.nodes.iter().any(|node| node.name == *name) {
                true => Error::new(format_args!("it reads the node `{name}`, which does not come before it")),
                false if offered.is_empty() => Error::new(format_args!(
                    "`{name}` is no node, and no input file gives it; give its tensors with --input"
                )),
                false => {
                    let advice = suggestion(
                        name,
                        offered.iter().chain(file.nodes.iter().map(|node| &node.name)).map(String::as_str),
                    );
                    Error::new(format_args!("`{name}` is neither a node nor a tensor of the inputs{advice}"))
                }
            })
        };
        let is_offered: HashSet<_> = offered.iter().collect();
        for entry in &file.nodes {
            let in_node = |error: Error| Error::new(format_args!("node `{}`: {error}", entry.name));
            if entry.src.len() > MAX_SOURCES {
                return Err(in_node(Error::new(format_args!(
                    "it has {} inputs, but an operator can have {MAX_SOURCES}",
                    entry.src.len()
                ))));
            }
            let sources = entry.src.iter().map(|name| find(&known, name)).collect::<Result<_>>().map_err(in_node)?;
            let result = graph.add(entry, sources, kernels, file.limits).map_err(in_node)?;
            if is_offered.contains(&entry.name) {
                graph.findings.push(Finding::warning(
                    Code::HiddenTensor,
                    &entry.name,
                    "an input has a tensor of this name too, which is not used",
                ));
            }
            if known.insert(&entry.name, result).is_some() {
                return Err(in_node(Error::new("another node has that name")));
            }
        }
        let mut listed = HashSet::new();
        for name in &file.outputs {
            if name.len() > MAX_NAME || !listed.insert(name) {
                return Err(Error::new(format_args!(
                    "the output `{name}` is listed twice, or its name is longer than GGML's {MAX_NAME} bytes"
                )));
            }
            graph.outputs.push((
                name.clone(),
                find(&known, name).map_err(|error| Error::new(format_args!("outputs: {error}")))?,
            ));
        }
        if graph.outputs.is_empty() {
            return Err(Error::new("the graph has no outputs"));
        }
        if graph.outputs.iter().map(|(_, view)| view.dense_bytes()).fold(0, usize::saturating_add) > MOST_BYTES {
            return Err(Error::new("the graph's outputs exceed 4 GiB, which is not supported"));
        }
        graph.refuse_reads_of_spared_sources(file)?;
        Ok(graph)
    }

    /// The array cannot write to a view whose elements overlap or interleave. Where GGML would, that shows only if the
    /// view is read again.
    fn refuse_reads_of_spared_sources(&self, file: &GraphFile) -> Result<()> {
        for (index, (node, entry)) in self.nodes.iter().zip(&file.nodes).enumerate() {
            if !node.spares_its_source {
                continue;
            }
            let outputs = self.outputs.iter().map(|(_, view)| view);
            let mut later = self.nodes[index + 1..].iter().flat_map(|later| &later.sources).chain(outputs);
            if later.any(|view| view.may_overlap(&node.sources[0])) {
                return Err(Error::new(format_args!(
                    "node `{}`: a {} in place is not supported on a view whose elements overlap or interleave; say \
                     \"inplace\": false to leave `{}` as it is",
                    node.name, node.op, entry.src[0]
                )));
            }
        }
        Ok(())
    }

    fn add(&mut self, entry: &NodeEntry, sources: Vec<View>, kernels: &[Kernel], limits: Limits) -> Result<View> {
        let placement = Placement { sources, target: None, arena: &mut self.arena };
        let (node, findings) = Node::new(ops::find(&entry.op, kernels)?, entry, placement, self.formats, limits)?;
        self.findings.extend(findings);
        Ok(self.nodes.push_mut(node).result.clone())
    }
}
