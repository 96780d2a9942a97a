//! What a layer may look at while hls4ml converts it.

use std::cell::RefCell;
use std::fmt::Display;

use super::array::Array;
use super::types::{Typed, Variable};
use crate::error::{Error, Result};
use crate::hls::build::settings::{Backend, parse_count};
use crate::hls::configuration::{Configuration, Entry, Level, Selector};
use crate::hls::layer::IoType;
use crate::hls::layer::precision::Precision;
use crate::num::Format;

/// What a layer reads.
#[derive(Clone, Copy)]
pub(crate) struct Operand<'a> {
    pub shape: &'a [usize],
    pub precision: Precision,
}

pub(crate) struct Converting<'a> {
    pub layer: Selector<'a>,
    pub configuration: &'a Configuration,
    pub io: IoType,
    pub backend: Backend,
    pub inputs: Vec<Operand<'a>>,
    /// The shape of its output.
    pub shape: &'a [usize],
    /// Layers whose `param` comes from one section share a C++ type. This is the first one's, which holds for all.
    pub shared_parameter: Option<Precision>,
    /// The ways in which hls4ml builds something other than the model.
    pub departures: RefCell<Vec<String>>,
}

impl Converting<'_> {
    /// The type of its first input.
    pub fn input(&self) -> Precision {
        self.inputs[0].precision
    }

    /// The type that the configuration gives to `variable`, such as `weight` or `result`.
    pub fn precision(&self, variable: &str) -> Result<Precision> {
        self.configuration.precision(self.layer, variable)
    }

    /// Weights that have no quantiser, with the type that the configuration gives to `role`.
    pub fn variable(&self, role: &str, array: Array) -> Result<Variable> {
        self.configuration.variable(self.layer, role, array, None)
    }

    pub fn accumulator(&self) -> Result<Precision> {
        self.configuration.attribute_type(self.layer, "accum_t")?.map_or_else(|| self.precision("accum"), Ok)
    }

    /// Whether its `ConvImplementation` is the encoded form. Vitis builds a line buffer all the same.
    pub fn is_encoded(&self) -> bool {
        let entry = self.configuration.of_layer(self.layer, &["ConvImplementation"]);
        !self.backend.is_vitis() && entry.is_some_and(|(_, entry)| entry.value.eq_ignore_ascii_case("encoded"))
    }

    pub fn attribute(&self, name: &str) -> Option<&Entry> {
        self.configuration.attribute(self.layer, name)
    }

    /// The number of entries that the attribute `name` gives a table.
    pub fn table_size(&self, name: &str) -> Result<Option<usize>> {
        self.attribute(name).map(|entry| entry.parse(|value| parse_count("table size", value))).transpose()
    }

    /// The type that the attribute `name` gives a table.
    pub fn table_type(&self, name: &str) -> Result<Option<Format>> {
        match self.configuration.attribute_type(self.layer, name)? {
            None => Ok(None),
            Some(Precision::Auto) => self.configuration.default_precision()?.format().map(Some),
            Some(given) => given.format().map(Some),
        }
    }

    /// Warns that hls4ml builds something other than the model. The results follow hls4ml.
    pub fn departs(&self, message: impl Display) {
        self.departures.borrow_mut().push(message.to_string());
    }
}

impl Configuration {
    /// Where `variable` of a layer gets its type, unless it has hls4ml's default.
    pub fn precision_entry(&self, layer: Selector, variable: &str) -> Option<(Level, &Entry)> {
        self.of_layer(layer, &[&format!("Precision.{variable}"), "Precision.default"])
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
        self.of_model("Precision.default")
            .map_or(Ok(Precision::Number(Format::fixed(16, 6)?)), |entry| entry.parse(parse))
    }

    /// A type that is set as an attribute, such as `table_t`.
    pub fn attribute_type(&self, layer: Selector, name: &str) -> Result<Option<Precision>> {
        self.attribute(layer, name).map(|entry| entry.parse(Precision::parse)).transpose()
    }

    /// Weights with the type of their quantiser, or else with that which `layer` has for `role`.
    pub fn variable(&self, layer: Selector, role: &str, array: Array, quantizer: Option<Typed>) -> Result<Variable> {
        Variable::new(array, quantizer, || self.precision(layer, role))
    }
}
