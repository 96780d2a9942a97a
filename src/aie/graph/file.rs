//! The JSON file of a graph.

use std::collections::HashSet;
use std::fmt;
use std::path::Path;

use serde::de::{Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use crate::aie::lower::Limits;
use crate::aie::op::CUSTOM;
use crate::error::{Error, Place, Result};
use crate::num::modes::Formats;

#[derive(Clone, Debug)]
pub(crate) struct GraphFile {
    pub device: String,
    pub nodes: Vec<NodeEntry>,
    pub outputs: Vec<String>,
    /// The file does not say these two; flags do.
    pub formats: Formats,
    pub limits: Limits,
}

#[derive(Clone, Debug)]
pub(crate) struct NodeEntry {
    pub name: String,
    pub op: String,
    pub src: Vec<String>,
    /// The operator takes those that it knows, and any that are left are refused.
    pub parameters: Map<String, Value>,
}

/// The next key of an object, in lower case. A plain map would keep the last of two equal keys.
fn next_key<'de, A: MapAccess<'de>>(entries: &mut A, seen: &mut HashSet<String>) -> Result<Option<String>, A::Error> {
    match entries.next_key::<String>()?.map(|key| key.to_lowercase()) {
        Some(key) if !seen.insert(key.clone()) => Err(A::Error::custom(format_args!("duplicate field `{key}`"))),
        key => Ok(key),
    }
}

/// A number or a flag that was written as a string, as itself.
fn unquoted(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(unquoted).collect(),
        Value::String(text) => match serde_json::from_str(&text.to_lowercase()) {
            Ok(plain @ (Value::Bool(_) | Value::Number(_))) => unquoted(plain),
            _ => text.into(),
        },
        Value::Number(number) => match number.as_f64() {
            Some(real) if number.is_f64() && real.fract() == 0.0 && real.is_sign_positive() && real < 1e15 => {
                (real as u64).into()
            }
            _ => number.into(),
        },
        other => other,
    }
}

/// Puts quotes around each infinity, which Python writes as `Infinity` and people as `1e999`, but JSON lacks.
fn with_quoted_infinities(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len());
    let mut in_string = false;
    let mut is_escaped = false;
    for piece in text.split_inclusive(|next: char| !next.is_ascii_alphanumeric() && !"+-.".contains(next)) {
        let word = piece.trim_end_matches(|last: char| !last.is_ascii_alphanumeric());
        match word.parse::<f64>() {
            Ok(real) if real.is_infinite() && !in_string => quoted += &format!("\"{real}\"{}", &piece[word.len()..]),
            _ => quoted += piece,
        }
        let is_plain = !is_escaped || piece.len() > 1;
        in_string ^= is_plain && piece.ends_with('"');
        is_escaped = is_plain && piece.ends_with('\\');
    }
    quoted
}

struct OfGraph;

impl<'de> Visitor<'de> for OfGraph {
    type Value = GraphFile;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with `device`, `nodes` and `outputs`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<GraphFile, A::Error> {
        let mut seen = HashSet::new();
        let mut device = None;
        let mut nodes = None;
        let mut outputs = None;
        while let Some(key) = next_key(&mut entries, &mut seen)? {
            match &*key {
                "device" => device = Some(entries.next_value()?),
                "nodes" => nodes = Some(entries.next_value()?),
                "outputs" => outputs = Some(entries.next_value()?),
                _ => return Err(A::Error::unknown_field(&key, &["device", "nodes", "outputs"])),
            }
        }
        let missing = A::Error::missing_field;
        Ok(GraphFile {
            device: device.ok_or_else(|| missing("device"))?,
            nodes: nodes.ok_or_else(|| missing("nodes"))?,
            outputs: outputs.ok_or_else(|| missing("outputs"))?,
            formats: Formats::default(),
            limits: Limits::default(),
        })
    }
}

struct OfNode;

impl<'de> Visitor<'de> for OfNode {
    type Value = NodeEntry;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a node, with `name`, `op` and `src`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<NodeEntry, A::Error> {
        let mut seen = HashSet::new();
        let mut name = None;
        let mut op = None;
        let mut src = None;
        let mut given = Vec::new();
        while let Some(key) = next_key(&mut entries, &mut seen)? {
            match &*key {
                "name" => name = Some(entries.next_value()?),
                "op" => op = Some(entries.next_value::<String>()?),
                "src" => src = Some(entries.next_value::<Vec<String>>()?),
                _ => given.push((key, entries.next_value::<Value>()?)),
            }
        }
        let missing = A::Error::missing_field;
        let name = name.ok_or_else(|| missing("name"))?;
        let op = op.ok_or_else(|| missing("op"))?;
        let src = src.ok_or_else(|| missing("src"))?;
        // A source may be called "0" or "true".
        let read = |(key, value): (String, Value)| {
            let is_a_name = key == "inplace" && src.iter().any(|name| value == **name);
            (key, if is_a_name { value } else { unquoted(value) })
        };
        Ok(NodeEntry { name, op, parameters: given.into_iter().map(read).collect(), src })
    }
}

impl<'de> Deserialize<'de> for GraphFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(OfGraph)
    }
}

impl<'de> Deserialize<'de> for NodeEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(OfNode)
    }
}

impl GraphFile {
    /// `path` is for messages only.
    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        serde_json::from_str(&with_quoted_infinities(text)).map_err(|error| -> Error {
            let cause = error.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            let advice = if error.is_eof() { "; is the file cut off?" } else { "" };
            Place { column: Some(error.column()), ..Place::line(path, error.line()) }
                .error(format_args!("not a graph file: {cause}{advice}"))
        })
    }

    /// The nodes that call a user's C++.
    pub fn custom_nodes(&self) -> impl Iterator<Item = &NodeEntry> {
        self.nodes.iter().filter(|node| node.op.eq_ignore_ascii_case(CUSTOM))
    }

    /// For what cannot be done with such a node. `what` is the subject of "is not supported".
    pub fn refuse_custom_nodes(&self, what: &str, advice: &str) -> Result<()> {
        let Some(NodeEntry { name, .. }) = self.custom_nodes().next() else { return Ok(()) };
        Err(Error::new(format_args!("node `{name}`: {what} is not supported for a {CUSTOM} node{advice}")))
    }

    /// The sources and outputs that are no node, and so must be tensors of the input.
    pub fn inputs(&self) -> Vec<&str> {
        let mut seen: HashSet<_> = self.nodes.iter().map(|node| node.name.as_str()).collect();
        let named = self.nodes.iter().flat_map(|node| &node.src).chain(&self.outputs);
        named.map(String::as_str).filter(|name| seen.insert(name)).collect()
    }
}
