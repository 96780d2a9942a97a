//! Sections of the configuration that reach no layer or are missing, and settings that others hide.

use super::graph::Graph;
use crate::error::{Result, nearest, suggestion};
use crate::finding::{Code, Finding};
use crate::hls::changes::hidden_setting;
use crate::hls::configuration::keys::{OF_A_BUILD, is_attribute};
use crate::hls::configuration::{Level, Section};
use crate::hls::layers::dense::FloatDense;

impl Graph<'_> {
    fn labels(&self, level: Level) -> Vec<&str> {
        let mut labels: Vec<_> = self
            .known
            .iter()
            .map(|(name, class)| if level == Level::LayerName { name.as_str() } else { class })
            .collect();
        labels.sort_unstable();
        labels.dedup();
        labels
    }

    /// A warning for each, or an error if `--set` names it.
    pub fn unmatched_sections(&self) -> Result<Vec<Finding>> {
        let names = self.labels(Level::LayerName);
        let classes = self.labels(Level::LayerType);
        let mut findings = Vec::new();
        for Section { level, name, settings } in
            self.configuration.sections.iter().filter(|section| section.level != Level::Model)
        {
            let labels = if *level == Level::LayerName { &names } else { &classes };
            let label = &name.value;
            // hls4ml lists the constants of an ONNX node as layers, and reads nothing from their sections.
            let owner =
                label.rsplit_once("_param").filter(|(_, number)| number.parse::<u8>().is_ok()).map(|(owner, _)| owner);
            if labels.binary_search(&label.as_str()).is_ok()
                || owner.is_some_and(|owner| {
                    self.model.nodes.iter().any(|node| node.name == owner || node.class == "MatMul")
                })
            {
                continue;
            }
            if let Some(exact) = labels.iter().find(|exact| exact.eq_ignore_ascii_case(label)) {
                findings.extend(settings.iter().filter(|(key, _)| is_attribute(key)).map(|(key, entry)| {
                    Finding::warning(
                        Code::Configuration,
                        &entry.place,
                        format!("hls4ml reads `{key}` only under the exact name, `{exact}`"),
                    )
                }));
                continue;
            }
            let namesake = self.model.nodes.iter().find(|node| *level == Level::LayerType && node.class == *label);
            let advice = match namesake {
                Some(node) => format!(
                    "; hls4ml knows this class as `{}`",
                    node.derived.map_or(node.layer.class(), |derived| derived.from_class)
                ),
                None if name.is_assigned => suggestion(label, labels.iter().copied()),
                None => nearest(label, labels.iter().copied())
                    .map_or(String::new(), |near| format!("; the nearest is `{near}`")),
            };
            if name.is_assigned {
                return Err(name.place.error(format_args!("no layer matches `{label}`{advice}")));
            }
            findings.push(Finding::warning(
                Code::Configuration,
                &name.place,
                format!("no layer matches `{label}`, so its settings have no effect{advice}"),
            ));
        }
        Ok(findings)
    }

    /// Keras 2's reader adds a linear activation to each layer that has none. Where the layer's result
    /// has a type of its own, that activation converts it again, which few people mean.
    pub fn unconfigured_casts(&self) -> impl Iterator<Item = Finding> {
        self.units.iter().filter(|unit| unit.is_linear()).filter_map(|unit| {
            let layer = &self.units[unit.sources[0]].name;
            let level = self.configuration.precision_entry(unit.selector(), "result");
            if unit.name != format!("{layer}_linear") || level.is_some_and(|(level, _)| level != Level::Model) {
                return None;
            }
            let message = format!(
                "hls4ml adds this layer to a model of Keras 2. It has no precision of its own, so it converts the \
                 result of {layer} to {}. Under Keras 3 there is no such layer; for those bits, save the model there",
                unit.types.result.number()?
            );
            Some(Finding::warning(Code::Conversion, &unit.name, message))
        })
    }

    /// Warnings for the model's reuse factor, and for what `--set` gives the whole model, where layers
    /// with weights have other values of their own. `overridden` are the keys that flags set on Dense layers.
    pub fn hidden_settings(&self, design: &str, overridden: &[&str]) -> Vec<Finding> {
        let of_key = |key: &str| {
            let general = self
                .configuration
                .of_model(key)
                .filter(|entry| entry.is_assigned || (key == "ReuseFactor" && entry.value != "1"))?;
            let units = self
                .units
                .iter()
                .filter(|unit| unit.kernel().is_some() && !(unit.is::<FloatDense>() && overridden.contains(&key)));
            let hidden = units.filter(|unit| {
                let entry = self.configuration.of_layer(unit.selector(), &[key]);
                entry.is_some_and(|(_, entry)| !entry.is_assigned && !entry.value.eq_ignore_ascii_case(&general.value))
            });
            let names: Vec<_> = hidden.map(|unit| unit.name.as_str()).collect();
            hidden_setting(design, &format!("Model.{key}={}", general.value), key, &names)
        };
        OF_A_BUILD.into_iter().filter_map(of_key).collect()
    }
}
