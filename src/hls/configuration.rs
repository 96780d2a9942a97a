//! The parts of an hls4ml configuration that decide how a network is built.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_saphyr::Spanned;

use super::network::Layer;
use crate::error::{Place, Result};
use crate::io::read_text;

/// A setting as text, and where it stands.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub value: String,
    pub place: Place,
}

impl Entry {
    pub fn parse<T>(&self, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
        parse(&self.value).map_err(|error| self.place.error(error))
    }
}

/// The sections of `HLSConfig`. A later one beats an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Model,
    LayerType,
    LayerName,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Configuration {
    pub project_name: Option<Entry>,
    pub backend: Option<Entry>,
    pub io_type: Option<Entry>,
    pub clock_period: Option<Entry>,
    /// By section, its lower-case name, and key.
    entries: BTreeMap<(Level, String, &'static str), Entry>,
}

type Setting = Option<Spanned<Value>>;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct File {
    project_name: Setting,
    backend: Setting,
    #[serde(rename = "IOType")]
    io_type: Setting,
    clock_period: Setting,
    #[serde(rename = "HLSConfig")]
    sections: Sections,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Sections {
    model: Option<Section>,
    layer_type: Option<BTreeMap<String, Option<Section>>>,
    layer_name: Option<BTreeMap<String, Option<Section>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Section {
    strategy: Setting,
    reuse_factor: Setting,
    #[serde(default, deserialize_with = "even_if_null")]
    reuse_factor_as_interval: Setting,
    pipeline_style: Setting,
    #[serde(default, deserialize_with = "even_if_null")]
    fused_report: Setting,
}

/// A flag that is null is false, and hides the flag of a wider section.
fn even_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Setting, D::Error> {
    Spanned::deserialize(deserializer).map(Some)
}

impl Configuration {
    pub fn read(path: &Path) -> Result<Self> {
        let file: File = serde_saphyr::from_str(&read_text(path)?).map_err(|error| {
            let place = error.location().map_or(Place::file(path), |at| Place::line(path, at.line() as usize));
            place.error(format_args!("not a configuration that hls4ml wrote: {}", error.without_snippet()))
        })?;
        let entry = |setting: Setting| {
            setting.map(|setting| Entry {
                place: Place::line(path, setting.referenced.line() as usize),
                value: match setting.value {
                    Value::String(text) => text,
                    Value::Null => "none".into(),
                    other => other.to_string(),
                },
            })
        };
        let Sections { model, layer_type, layer_name } = file.sections;
        let named = |level, sections: Option<BTreeMap<_, _>>| {
            sections.into_iter().flatten().map(move |(name, section)| (level, name, section))
        };
        let sections = [(Level::Model, String::new(), model)].into_iter();
        let mut entries = BTreeMap::new();
        for (level, name, section) in
            sections.chain(named(Level::LayerType, layer_type)).chain(named(Level::LayerName, layer_name))
        {
            let Some(section) = section else { continue };
            let settings = [
                ("Strategy", section.strategy),
                ("ReuseFactor", section.reuse_factor),
                ("ReuseFactorAsInterval", section.reuse_factor_as_interval),
                ("PipelineStyle", section.pipeline_style),
                ("FusedReport", section.fused_report),
            ];
            entries.extend(
                settings
                    .into_iter()
                    .filter_map(|(key, setting)| Some(((level, name.to_lowercase(), key), entry(setting)?))),
            );
        }
        Ok(Self {
            project_name: entry(file.project_name),
            backend: entry(file.backend),
            io_type: entry(file.io_type),
            clock_period: entry(file.clock_period),
            entries,
        })
    }

    pub fn of_model(&self, key: &'static str) -> Option<&Entry> {
        self.entries.get(&(Level::Model, String::new(), key))
    }

    /// The setting that holds for `layer`, and the section that it comes from.
    pub fn of_layer(&self, layer: &Layer, key: &'static str) -> Option<(Level, &Entry)> {
        let sections =
            [(Level::LayerName, &*layer.name), (Level::LayerType, layer.operation.class()), (Level::Model, "")];
        sections
            .into_iter()
            .find_map(|(level, name)| Some((level, self.entries.get(&(level, name.to_lowercase(), key))?)))
    }
}
