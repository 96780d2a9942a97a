//! Reading a configuration from YAML, or from JSON, which is YAML too.

use std::collections::HashSet;
use std::fmt;
use std::path::Path;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_saphyr::{NonFiniteFloatPolicy, Spanned};

use super::{Configuration, Entry, Level, Section, keys};
use crate::error::{Place, Result};
use crate::io::{Limit, read_text};

type Pairs = Vec<(Spanned<String>, Node)>;

enum Node {
    Null,
    Text(String),
    List,
    Map(Pairs),
}

struct NodeVisitor;

macro_rules! as_text {
    ($($method:ident: $type:ty),*) => {
        $(fn $method<E>(self, value: $type) -> Result<Node, E> {
            Ok(Node::Text(value.to_string()))
        })*
    };
}

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a setting or a section")
    }

    as_text!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_none<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_bytes<E>(self, _: &[u8]) -> Result<Node, E> {
        Ok(Node::List)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| pairs.next_entry().transpose()).collect::<Result<_, _>>().map(Node::Map)
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct Reader<'a> {
    path: &'a Path,
    configuration: Configuration,
}

impl Reader<'_> {
    fn place(&self, key: &Spanned<String>) -> Place {
        Place::line(self.path, key.referenced.line() as usize)
    }

    /// Gives keys hls4ml's letter case, at any depth. `parent` is the key above them.
    fn respell(&mut self, pairs: &mut Pairs, parent: &str) {
        let written: HashSet<_> = pairs.iter().map(|(key, _)| key.value.clone()).collect();
        let are_names = ["LayerName", "LayerType"].contains(&parent);
        let prefix = if parent == "Precision" { "Precision." } else { "" };
        for (key, node) in pairs {
            let known = keys::respelled(&format!("{prefix}{}", key.value)).map(|known| &known[prefix.len()..]);
            if let Some(known) = known.filter(|known| !are_names && !written.contains(*known)) {
                let spelling = Entry::new(std::mem::replace(&mut key.value, known.into()), self.place(key));
                if super::find(&self.configuration.respelled, known).is_none() {
                    self.configuration.respelled.push((known.into(), spelling));
                }
            }
            let is_read =
                are_names || ["HLSConfig", "Model", "LayerName", "LayerType", "Precision"].contains(&&*key.value);
            if let (Node::Map(inner), true) = (node, is_read) {
                self.respell(inner, if are_names { "" } else { &key.value });
            }
        }
    }

    fn pairs(&self, key: &Spanned<String>, node: Node) -> Result<Pairs> {
        match node {
            Node::Map(pairs) => Ok(pairs),
            Node::Null => Ok(Vec::new()),
            _ => Err(self
                .place(key)
                .error(format_args!("`{}` must be a section, with its settings indented below it", key.value))),
        }
    }

    fn settings(&self, pairs: Pairs, prefix: &str) -> Vec<(String, Entry)> {
        let mut settings = Vec::new();
        for (key, node) in pairs {
            let value = match (key.value.as_str(), node) {
                ("Precision", Node::Map(types)) if prefix.is_empty() => {
                    settings.extend(self.settings(types, "Precision."));
                    continue;
                }
                (_, Node::Text(text)) => text,
                // A flag that is null is false, and hides the flag of a wider section.
                ("ReuseFactorAsInterval" | "FusedReport", Node::Null) => "none".into(),
                (_, Node::Null) => continue,
                (_, Node::List) => "[...]".into(),
                (_, Node::Map(_)) => "{...}".into(),
            };
            let name = if key.value == "Precision" { "Precision.default" } else { &key.value };
            settings.push((format!("{prefix}{name}"), Entry::new(value, self.place(&key))));
        }
        settings
    }

    fn section(&mut self, level: Level, key: Spanned<String>, node: Node) -> Result<()> {
        let settings = self.settings(self.pairs(&key, node)?, "");
        let place = self.place(&key);
        let name = Entry::new(if level == Level::Model { String::new() } else { key.value }, place);
        self.configuration.sections.push(Section { level, name, settings });
        Ok(())
    }

    /// Reads the three kinds of section, and returns the other settings.
    fn sections(&mut self, pairs: Pairs) -> Result<Vec<(String, Entry)>> {
        let mut others = Vec::new();
        for (key, node) in pairs {
            match key.value.as_str() {
                "Model" => self.section(Level::Model, key, node)?,
                "LayerType" | "LayerName" => {
                    let level = if key.value == "LayerType" { Level::LayerType } else { Level::LayerName };
                    self.pairs(&key, node)?.into_iter().try_for_each(|(key, node)| self.section(level, key, node))?;
                }
                _ => others.push((key, node)),
            }
        }
        Ok(self.settings(others, ""))
    }
}

impl Configuration {
    /// Reads a whole configuration, or its `HLSConfig` part alone.
    pub fn read(path: &Path) -> Result<Self> {
        Self::read_file(path, true).map(|(configuration, _)| configuration)
    }

    /// Reads what hls4ml wrote into a project. It built that without the keys that it did not know.
    pub fn read_whole(path: &Path) -> Result<Self> {
        let (configuration, is_whole) = Self::read_file(path, false)?;
        let cut_off = || Place::line(path, 1).error("not a configuration that hls4ml wrote: it has no HLSConfig");
        is_whole.then_some(configuration).ok_or_else(cut_off)
    }

    fn read_file(path: &Path, takes_any_case: bool) -> Result<(Self, bool)> {
        // A project that came from ONNX has the whole model in its configuration, as `!!binary`. A
        // random `Stamp` such as 558e4440 looks like a float that overflows.
        // `yaml.dump` writes an alias for each layer that shares a dictionary. The other limits bound what aliases cost.
        let budget = serde_saphyr::budget! { enforce_alias_anchor_ratio: false };
        let options = serde_saphyr::options! { budget: budget, ignore_binary_tag_for_string: true, non_finite_float_policy: NonFiniteFloatPolicy::AsString };
        let node =
            serde_saphyr::from_str_with_options(&read_text(path, Limit::CONFIGURATION)?, options).map_err(|error| {
                let place = error.location().map_or(Place::file(path), |at| Place::line(path, at.line() as usize));
                let cause = error.without_snippet().to_string();
                place.error(format_args!(
                    "not a configuration: {}",
                    cause.split(", set DuplicateKeyPolicy").next().unwrap_or_default()
                ))
            })?;
        let Node::Map(mut pairs) = node else {
            return Err(Place::line(path, 1).error("not a configuration, which has keys such as HLSConfig or Model"));
        };
        let mut reader = Reader { path, configuration: Self::default() };
        if takes_any_case {
            reader.respell(&mut pairs, "");
        }
        let part = pairs.iter().position(|(key, _)| key.value == "HLSConfig").map(|position| pairs.remove(position));
        let is_whole = part.is_some();
        match part {
            Some((key, node)) => {
                reader.configuration.beside_sections = reader.sections(reader.pairs(&key, node)?)?;
                reader.configuration.top = reader.settings(pairs, "");
            }
            None => reader.configuration.top = reader.sections(pairs)?,
        }
        Ok((reader.configuration, is_whole))
    }
}
