//! The layers as hls4ml first makes them, with the types that the configuration gives.

use std::collections::HashSet;
use std::sync::Arc;

use super::graph::Graph;
use super::unit::Unit;
use crate::error::Result;
use crate::hls::build::settings::Backend;
use crate::hls::configuration::{Configuration, Descent, Level, Selector};
use crate::hls::layer::IoType;
use crate::hls::model::{Model, ModelLayer, Node, Types};

/// A model can have two sets of names. The one that the configuration uses more holds.
fn uses_other_names(model: &Model, configuration: &Configuration) -> bool {
    let sections_named_by = |name: fn(&Node) -> &String| {
        let names: HashSet<_> = model.nodes.iter().map(name).collect();
        configuration
            .sections
            .iter()
            .filter(|section| section.level == Level::LayerName && names.contains(&section.name.value))
            .count()
    };
    sections_named_by(|node| node.other_name.as_ref().unwrap_or(&node.name)) > sections_named_by(|node| &node.name)
}

impl<'a> Graph<'a> {
    pub fn new(model: &'a Model, configuration: Configuration, io: IoType, backend: Backend) -> Result<Self> {
        let uses_other_names = uses_other_names(model, &configuration);
        let mut graph = Self {
            model,
            configuration,
            io,
            backend,
            units: Vec::new(),
            topology: Default::default(),
            changed: Vec::new(),
            inputs: model.inputs.clone(),
            outputs: model.outputs.clone(),
            known: Vec::new(),
            findings: Vec::new(),
        };
        let mut names = HashSet::new();
        for node in &model.nodes {
            let mut name = match &node.other_name {
                Some(other_name) if uses_other_names => other_name.clone(),
                _ => node.name.clone(),
            };
            if let Some(derived) = node.derived {
                let Descent { name: derived_name, from, part } = derived.descent(&name);
                graph.configuration.inherit(from, &derived_name, part);
                graph.known.push((name, derived.from_class));
                name = derived_name;
            }
            if !names.insert(name.clone()) {
                return Err(model.error(&name, "two layers have this name"));
            }
            let unit = graph.start(name, node.layer.clone(), node.sources.clone(), node.shape.clone())?;
            graph.push(unit);
        }
        Ok(graph)
    }

    /// A new unit, which is not yet in the graph.
    pub fn start(
        &mut self,
        name: String,
        layer: Arc<dyn ModelLayer>,
        sources: Vec<usize>,
        shape: Vec<usize>,
    ) -> Result<Unit> {
        let mut types =
            Types::of_result(self.configuration.precision(Selector { name: &name, class: layer.class() }, "result")?);
        let unit = Unit { name, layer, sources, shape, types: types.clone(), is_factorised: false };
        let converting = self.converting(&unit);
        unit.layer.start(&mut types, &converting)?;
        for message in converting.departures.into_inner() {
            self.departs(&unit.name, message);
        }
        self.remember(&unit);
        Ok(Unit { types, ..unit })
    }
}
