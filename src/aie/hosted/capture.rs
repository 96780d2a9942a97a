//! A program's graph as a graph file and its tensors. Each result gets memory of its own there, whatever GGML's
//! allocator has reused.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value, json};

use super::node::{HostNode, HostTensor};
use crate::aie::device::Device;
use crate::aie::view::{HostMemory, View};
use crate::choice::Choice;
use crate::error::Result;
use crate::num::tensor::{Tensor, trimmed};

/// It leaves room for a number within the 63 bytes of a GGUF name.
const LONGEST_NAME: usize = 50;

pub(crate) struct Capture<'a> {
    /// The text of the graph file.
    pub text: String,
    pub inputs: Vec<Tensor>,
    outputs: Vec<(String, &'a HostTensor<'a>)>,
}

struct Writer<'a> {
    memory: &'a dyn HostMemory,
    nodes: Vec<Value>,
    inputs: Vec<Tensor>,
    names: HashMap<usize, String>,
    taken: HashSet<String>,
    /// The tensors that some node has read, by themselves or through a view.
    read: HashSet<usize>,
}

impl Writer<'_> {
    fn new_name(&mut self, wanted: &str) -> String {
        let wanted = &wanted[..wanted.floor_char_boundary(LONGEST_NAME)];
        let name = if wanted.is_empty() || self.taken.contains(wanted) {
            format!("{wanted} #{}", self.taken.len())
        } else {
            wanted.into()
        };
        self.taken.insert(name.clone());
        name
    }

    fn add_view(&mut self, tensor: &HostTensor, of: String, offset: usize) -> String {
        let name = self.new_name(&tensor.name);
        self.nodes.push(json!({"name": name, "op": "VIEW", "src": [of], "ne": trimmed(&tensor.ne), "nb": tensor.nb, "offset": offset}));
        name
    }

    /// A tensor that no node of the graph computes. One with gaps is stored as all that it spans.
    fn add_input(&mut self, tensor: &HostTensor) -> Result<String> {
        let view = tensor.view()?;
        let units = view.span() / view.element.unit_bytes();
        let stored = if view.is_contiguous() {
            view.clone()
        } else {
            View { start: view.start, ..View::contiguous(view.element, [units * view.element.unit_len(), 1, 1, 1])? }
        };
        let name = self.new_name(&tensor.name);
        self.inputs.push(Tensor::new(&name, stored.element, &stored.ne, stored.gather(self.memory)?)?);
        Ok(if stored == view { name } else { self.add_view(tensor, name, 0) })
    }

    fn source(&mut self, tensor: &HostTensor) -> Result<String> {
        self.read.insert(tensor.id);
        if let Some(name) = self.names.get(&tensor.id) {
            return Ok(name.clone());
        }
        let name = match &tensor.owner {
            Some(owner) => {
                let of = self.source(owner)?;
                self.add_view(tensor, of, tensor.address - owner.address)
            }
            None => self.add_input(tensor)?,
        };
        self.names.insert(tensor.id, name.clone());
        Ok(name)
    }

    fn add_node(&mut self, node: &HostNode) -> Result<()> {
        let (_, mut entry) = node.translate()?;
        // GGML writes a cast as a copy to the node itself.
        let sources: Vec<_> = node.sources.iter().flatten().filter(|source| source.id != node.result.id).collect();
        if sources.len() < entry.src.len() {
            entry.op = "CAST".into();
            entry.parameters.insert("type".into(), node.result.type_name.into());
        }
        let sources = sources.into_iter().map(|source| self.source(source)).collect::<Result<Vec<_>>>()?;
        let name = self.new_name(&node.result.name);
        let start = [("name", json!(name)), ("op", json!(entry.op)), ("src", json!(sources))];
        let fields = start.into_iter().map(|(key, value)| (key.to_owned(), value)).chain(entry.parameters);
        self.nodes.push(Map::from_iter(fields).into());
        self.names.insert(node.result.id, name);
        Ok(())
    }
}

impl<'a> Capture<'a> {
    /// Call it before the nodes run, none of which may be idle. The outputs are the results that no node reads.
    pub fn of(nodes: &[&'a HostNode<'a>], device: Device, memory: &dyn HostMemory) -> Result<Self> {
        let (entries, inputs, names, taken, read) = Default::default();
        let mut writer = Writer { memory, nodes: entries, inputs, names, taken, read };
        nodes.iter().try_for_each(|node| writer.add_node(node))?;
        let results = nodes.iter().map(|node| &node.result).filter(|result| !writer.read.contains(&result.id));
        let outputs: Vec<_> = results.map(|result| (writer.names[&result.id].clone(), result)).collect();
        let lines: Vec<_> = writer.nodes.iter().map(|node| format!("    {node}")).collect();
        let text = format!(
            "{{\n  \"device\": \"{}\",\n  \"nodes\": [\n{}\n  ],\n  \"outputs\": {}\n}}\n",
            device.name(),
            lines.join(",\n"),
            Value::from_iter(outputs.iter().map(|(name, _)| name.as_str()))
        );
        Ok(Self { text, inputs: writer.inputs, outputs })
    }

    /// Call it after the nodes have run.
    pub fn outputs(&self, memory: &dyn HostMemory) -> Result<Vec<Tensor>> {
        let read = |(name, tensor): &(String, &HostTensor)| {
            let view = tensor.view()?;
            Tensor::new(name, view.element, &view.ne, view.gather(memory)?)
        };
        self.outputs.iter().map(read).collect()
    }
}
