//! Layers that hold other layers.

use serde_json::Value;

use super::{Graph, Reader, class_of, is_model, name_of};
use crate::error::{Error, Result};
use crate::hls::model::{Node, TimeAxis};
use crate::hls::read::keras::weights::Weights;

/// Whether it is a model, or wraps one.
pub(super) fn holds_a_model(layer: &Value) -> bool {
    std::iter::successors(Some(layer), |wrapper| wrapper["config"].get("layer")).any(is_model)
}

impl Reader {
    pub(super) fn nested_model<'a>(
        &mut self,
        model: &'a Value,
        weights: Weights<'a>,
        sources: Vec<usize>,
    ) -> Result<Vec<usize>> {
        let [_, outputs] = self.graph(Graph::of(model)?, weights.of_layers(), Some(sources))?;
        Ok(outputs)
    }

    pub(super) fn time_distributed<'a>(
        &mut self,
        wrapper: &'a Value,
        mut weights: Weights<'a>,
        sources: Vec<usize>,
    ) -> Result<Vec<usize>> {
        let name = name_of(wrapper)?;
        let layer = &wrapper["config"]["layer"];
        let input = match sources[..] {
            [source] if self.model.nodes[source].time_steps == 1 => self.model.nodes[source].shape.clone(),
            _ => return Err(Error::new("it takes one input, and no TimeDistributed layer can hold another")),
        };
        let [time_steps, ref of_one @ ..] = input[..] else { return Err(Error::new("its input has no axis of time")) };
        let start =
            Node { time_steps, ..Node::new(name, "TimeDistributed", TimeAxis::Split, sources, of_one.to_vec()) };
        let start = self.model.push(start)?;
        let [last] = self.call(layer, weights.of_inner_layer("layer", "")?, vec![start], !is_model(layer))?[..] else {
            return Err(Error::new("a model with several outputs is not supported in it"));
        };

        let output = &self.model.nodes[last].shape;
        let makes_images = output.len() == 3 && (is_model(layer) || class_of(layer).ends_with("2D"));
        let keeps_vectors = !is_model(layer) && [of_one.len(), output.len()] == [1, 1];
        let shape = [&[time_steps], &output[..]].concat();
        let end =
            self.model.push(Node::new(format!("{name}_end"), "TimeDistributed", TimeAxis::Join, vec![last], shape))?;
        if !makes_images && !keeps_vectors {
            self.model.nodes[start].misconversion = Some(
                "hls4ml gets its shape wrong, unless it wraps one layer on vectors, or gives images of two dimensions",
            );
        }
        Ok(vec![end])
    }
}
