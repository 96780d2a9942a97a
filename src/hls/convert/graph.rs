//! The layers under conversion, and the edits that hls4ml's passes make to them.

use std::cell::RefCell;
use std::fmt::Display;

use super::topology::Topology;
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
    /// While the passes run, this also has the removed units, and only `topology` knows the order. Before and after
    /// that, each comes after those that it reads.
    pub units: Vec<Unit>,
    pub topology: Topology,
    /// The units that have changed, or whose readers have, since the passes last looked.
    pub changed: Vec<usize>,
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
        self.topology.readers(unit).len()
    }

    /// Whether more than one layer or output sees its values.
    pub fn is_shared(&self, unit: usize) -> bool {
        self.readers(unit) + usize::from(self.outputs.contains(&unit)) > 1
    }

    pub fn mark_changed(&mut self, unit: usize) {
        self.changed.push(unit);
    }

    /// Adds a unit at the end.
    pub fn push(&mut self, unit: Unit) {
        self.topology.add(None, &unit.sources);
        self.units.push(unit);
    }

    fn set_source(&mut self, reader: usize, operand: usize, source: usize) {
        let old = std::mem::replace(&mut self.units[reader].sources[operand], source);
        self.topology.disconnect(old, reader);
        self.topology.connect(source, reader);
        self.changed.extend([old, source]);
    }

    /// Makes all other readers of `from` read `to`.
    pub fn move_readers(&mut self, from: usize, to: usize) {
        let readers: Vec<_> = self.topology.readers(from).iter().copied().filter(|&reader| reader != to).collect();
        for reader in readers {
            if let Some(operand) = self.units[reader].sources.iter().position(|&source| source == from) {
                self.set_source(reader, operand, to);
            }
        }
    }

    pub fn move_outputs(&mut self, from: usize, to: usize) {
        self.outputs.iter_mut().filter(|output| **output == from).for_each(|output| *output = to);
        self.changed.extend([from, to]);
    }

    /// Its readers then read what it read.
    pub fn remove(&mut self, unit: usize) -> Result<Unit> {
        let source = self.units[unit].sources[0];
        if self.outputs.contains(&unit) && self.outputs.contains(&source) {
            return Err(
                self.error(unit, "hls4ml removes it, and fails since it and the layer before it are both outputs")
            );
        }
        self.move_readers(unit, source);
        self.move_outputs(unit, source);
        let removed = self.units[unit].clone();
        self.topology.remove(unit, &removed.sources);
        self.changed.extend(&removed.sources);
        Ok(removed)
    }

    /// As a pass does it: tells whether it did.
    pub fn remove_if(&mut self, is_idle: bool, unit: usize) -> Result<bool> {
        if is_idle {
            self.remove(unit)?;
        }
        Ok(is_idle)
    }

    /// Puts `new` right after `previous`, or else at the end, and changes no reader. Returns its index.
    pub fn insert(&mut self, previous: Option<usize>, new: Unit) -> usize {
        let index = self.units.len();
        self.topology.add(previous, &new.sources);
        self.changed.extend(&new.sources);
        self.remember(&new);
        self.units.push(new);
        index
    }

    /// Puts `new` in front of one operand of `reader`.
    pub fn insert_before(&mut self, reader: usize, operand: usize, new: Unit) {
        let inserted = self.insert(self.topology.previous(reader), new);
        self.set_source(reader, operand, inserted);
    }

    /// Puts `new` behind `unit`, and in front of `reader` alone or else of all that read `unit`.
    pub fn insert_after(&mut self, unit: usize, reader: Option<usize>, new: Unit) -> Result<()> {
        let reads_it_first = |&other: &usize| self.units[other].sources[0] == unit;
        let is_first_operand = self.topology.readers(unit).iter().any(reads_it_first);
        let is_plain = !self.is_shared(unit) && (self.outputs.contains(&unit) || is_first_operand);
        if reader.is_none() && !is_plain {
            let cause = format_args!(
                "hls4ml puts `{}` behind it, but miswires that for these readers; add a linear activation",
                new.name
            );
            return Err(self.error(unit, cause));
        }
        let inserted = self.insert(Some(unit), Unit { sources: vec![unit], ..new });
        if let Some(reader) = reader {
            self.set_source(reader, 0, inserted);
        } else {
            self.move_readers(unit, inserted);
            self.move_outputs(unit, inserted);
        }
        Ok(())
    }

    /// Drops the removed units, and numbers the others in their order.
    pub fn renumber(&mut self) {
        let topology = std::mem::take(&mut self.topology);
        let mut units: Vec<_> = std::mem::take(&mut self.units).into_iter().enumerate().collect();
        let mut new_indices = vec![0; units.len()];
        units.retain(|&(index, _)| topology.contains(index));
        units.sort_by_key(|&(index, _)| topology.rank(index));
        for (index, mut unit) in units {
            new_indices[index] = self.units.len();
            unit.sources.iter_mut().for_each(|source| *source = new_indices[*source]);
            self.push(unit);
        }
        self.inputs.iter_mut().chain(&mut self.outputs).for_each(|port| *port = new_indices[*port]);
    }
}
