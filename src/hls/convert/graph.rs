//! The layers under conversion, and the edits that hls4ml's passes make to them.

use std::cell::RefCell;
use std::fmt::Display;

use super::unit::Unit;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::build::settings::Backend;
use crate::hls::configuration::{Configuration, Level};
use crate::hls::layer::IoType;
use crate::hls::layer::precision::Precision;
use crate::hls::model::{Converting, Model, Operand};

pub(super) struct Graph<'a> {
    pub model: &'a Model,
    pub configuration: Configuration,
    pub io: IoType,
    pub backend: Backend,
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

    /// What the layer of `unit` may look at.
    pub fn converting<'a>(&'a self, unit: &'a Unit) -> Converting<'a> {
        let operand =
            |&source: &usize| Operand { shape: &self.units[source].shape, precision: self.units[source].types.result };
        Converting {
            layer: unit.selector(),
            configuration: &self.configuration,
            io: self.io,
            backend: self.backend,
            inputs: unit.sources.iter().map(operand).collect(),
            shape: &unit.shape,
            shared_parameter: unit.types.parameter.map(|parameter| self.shared_parameter(unit).unwrap_or(parameter)),
            departures: RefCell::default(),
        }
    }

    /// The `param` of the first layer that has it from the same section as `unit`.
    fn shared_parameter(&self, unit: &Unit) -> Option<Precision> {
        let origin = |unit: &Unit| match self.configuration.precision_entry(unit.selector(), "param")? {
            (Level::LayerName, _) => None,
            (_, entry) => Some(std::ptr::from_ref(entry)),
        };
        let section = origin(unit)?;
        self.units
            .iter()
            .find(|other| other.types.parameter.is_some() && origin(other) == Some(section))?
            .types
            .parameter
    }

    pub fn remember(&mut self, unit: &Unit) {
        self.known.push((unit.name.clone(), unit.layer.class()));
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

    /// As a pass does it: tells whether it did.
    pub fn remove_if(&mut self, is_idle: bool, unit: usize) -> Result<bool> {
        if is_idle {
            self.remove(unit)?;
        }
        Ok(is_idle)
    }

    /// Puts `new` at `index`, and changes no reader. Its sources lie before it.
    pub fn insert(&mut self, index: usize, new: Unit) {
        self.references().for_each(|reference| *reference += usize::from(*reference >= index));
        self.remember(&new);
        self.units.insert(index, new);
    }

    /// Puts `new` in front of one operand of `reader`.
    pub fn insert_before(&mut self, reader: usize, operand: usize, new: Unit) {
        self.insert(reader, new);
        self.units[reader + 1].sources[operand] = reader;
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
        self.remember(&new);
        self.units.insert(unit + 1, Unit { sources: vec![unit], ..new });
        Ok(())
    }
}
