//! The JSON file of a graph.

use std::fmt;
use std::path::Path;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use crate::error::{Error, Place, Result};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GraphFile {
    pub device: String,
    pub nodes: Vec<NodeEntry>,
    pub outputs: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct NodeEntry {
    pub name: String,
    pub op: String,
    pub src: Vec<String>,
    /// The operator takes those that it knows, and any that are left are refused.
    #[serde(flatten, deserialize_with = "distinct_keys")]
    pub parameters: Map<String, Value>,
}

/// A plain map would keep the last of two equal keys.
fn distinct_keys<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Map<String, Value>, D::Error> {
    struct Distinct;

    impl<'de> Visitor<'de> for Distinct {
        type Value = Map<String, Value>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("the parameters of a node")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
            let mut map = Map::new();
            while let Some((key, value)) = entries.next_entry::<String, _>()? {
                if map.insert(key.clone(), value).is_some() {
                    return Err(serde::de::Error::custom(format_args!("duplicate field `{key}`")));
                }
            }
            Ok(map)
        }
    }

    deserializer.deserialize_map(Distinct)
}

impl GraphFile {
    /// `path` is for messages only.
    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        serde_json::from_str(text).map_err(|error| -> Error {
            let cause = error.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            let advice = if error.is_eof() { "; is the file cut off?" } else { "" };
            Place { column: Some(error.column()), ..Place::line(path, error.line()) }
                .error(format_args!("not a graph file: {cause}{advice}"))
        })
    }

    /// The sources and outputs that are no node, and so must be tensors of the input.
    pub fn inputs(&self) -> Vec<&str> {
        let mut names: Vec<&str> = Vec::new();
        for name in self.nodes.iter().flat_map(|node| &node.src).chain(&self.outputs) {
            if !names.contains(&name.as_str()) && self.nodes.iter().all(|node| node.name != *name) {
                names.push(name);
            }
        }
        names
    }
}
