//! The layers under conversion, and the edits that hls4ml's passes make to them.

use std::fmt::Display;

use super::unit::Unit;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::configuration::{Configuration, Entry, Level};
use crate::hls::model::Model;
use crate::hls::network::Selector;
use crate::hls::precision::Precision;
use crate::num::Format;

pub(super) struct Graph<'a> {
    pub model: &'a Model,
    pub configuration: Configuration,
    /// Each comes after those that it reads.
    pub units: Vec<Unit>,
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
    /// The name and the class of every layer that there has been.
    pub known: Vec<(String, &'static str)>,
    pub findings: Vec<Finding>,
}

impl Graph<'_> {
    pub fn error(&self, unit: usize, cause: impl Display) -> Error {
        self.model.error(&self.units[unit].name, cause)
    }

    /// Warns that hls4ml builds something other than the model. The results follow hls4ml.
    pub fn departs(&mut self, layer: &str, message: impl Display) {
        self.findings.push(Finding::warning(Code::Conversion, layer, message));
    }

    /// Where `variable` of a layer gets its type, unless it has hls4ml's default.
    pub fn precision_entry(&self, layer: Selector, variable: &str) -> Option<(Level, &Entry)> {
        self.configuration.of_layer(layer, &[&format!("Precision.{variable}"), "Precision.default"])
    }

    pub fn precision(&self, layer: Selector, variable: &str) -> Result<Precision> {
        match self.precision_entry(layer, variable) {
            Some((_, entry)) => entry.parse(Precision::parse),
            None => self.default_precision(),
        }
    }

    /// What an `auto` becomes where nothing can be inferred.
    pub fn default_precision(&self) -> Result<Precision> {
        let parse = |text: &str| match Precision::parse(text)? {
            Precision::Auto => {
                Err(Error::new("the model's default precision cannot be `auto`, which falls back on it"))
            }
            given => Ok(given),
        };
        self.configuration
            .of_model("Precision.default")
            .map_or(Ok(Precision::Number(Format::fixed(16, 6)?)), |entry| entry.parse(parse))
    }

    /// A type that is set as an attribute, such as `table_t`.
    pub fn attribute_type(&self, layer: Selector, name: &str) -> Result<Option<Precision>> {
        self.configuration.attribute(layer, name).map(|entry| entry.parse(Precision::parse)).transpose()
    }

    /// The first that a unit reads.
    pub fn before(&self, unit: usize) -> Option<(usize, &Unit)> {
        self.units[unit].sources.first().map(|&source| (source, &self.units[source]))
    }

    pub fn readers(&self, unit: usize) -> usize {
        self.units.iter().flat_map(|reader| &reader.sources).filter(|&&source| source == unit).count()
    }

    /// Whether more than one layer or output sees its values.
    pub fn is_shared(&self, unit: usize) -> bool {
        self.readers(unit) + usize::from(self.outputs.contains(&unit)) > 1
    }

    fn references(&mut self) -> impl Iterator<Item = &mut usize> {
        self.units.iter_mut().flat_map(|unit| &mut unit.sources).chain(&mut self.inputs).chain(&mut self.outputs)
    }

    /// Its readers then read what it read.
    pub fn remove(&mut self, unit: usize) -> Result<Unit> {
        let source = self.units[unit].sources[0];
        if self.outputs.contains(&unit) && self.outputs.contains(&source) {
            return Err(
                self.error(unit, "hls4ml removes it, and fails since it and the layer before it are both outputs")
            );
        }
        let removed = self.units.remove(unit);
        self.references()
            .for_each(|index| *index = if *index == unit { source } else { *index - usize::from(*index > unit) });
        Ok(removed)
    }

    /// Puts `new` behind `unit`, and in front of `reader` alone or else of all that read `unit`.
    pub fn insert_after(&mut self, unit: usize, reader: Option<usize>, new: Unit) -> Result<()> {
        let reads_it_first = |other: &Unit| other.sources.first() == Some(&unit);
        let is_plain = !self.is_shared(unit) && (self.outputs.contains(&unit) || self.units.iter().any(reads_it_first));
        if reader.is_none() && !is_plain {
            let cause = format_args!(
                "hls4ml puts `{}` behind it, but miswires that for these readers; add a linear activation",
                new.name
            );
            return Err(self.error(unit, cause));
        }
        self.references()
            .for_each(|index| *index += usize::from(*index > unit || (*index == unit && reader.is_none())));
        if let Some(reader) = reader {
            self.units[reader].sources[0] = unit + 1;
        }
        self.known.push((new.name.clone(), new.class));
        self.units.insert(unit + 1, Unit { sources: vec![unit], ..new });
        Ok(())
    }
}
