//! Searching the types of a deep network a few layers at a time.
//!
//! A segment runs alone, on the values that the layers before it give. It looks for types of less area that leave its
//! outputs no further from float64 than they are. A run of the whole network then accepts or refuses those types.

use std::ops::Range;

use super::groups::each_alone;
use super::search::{Choice, Search, resized};
use crate::error::Result;
use crate::hls::build::Builds;
use crate::hls::network::Source;
use crate::hls::network::ideal::Trace;
use crate::verify::Tolerance;
use crate::verify::numeric::{Samples, Trial, extend_trace, trace_of_inputs};
use crate::verify::sweep::Trials;

const SITES_OF_A_SEGMENT: usize = 24;
/// A result's width sets the area of the layer that reads it, which may come after an activation.
const LAYERS_BEYOND: usize = 2;
/// How many choices of a segment get a run of the whole network.
const CANDIDATES: usize = 2;

/// The types that are searched together, and the layers that run for them.
struct Segment {
    sites: Vec<usize>,
    layers: Range<usize>,
}

fn segments(search: &Search, free: &[usize]) -> Vec<Segment> {
    let with_layer = |&site: &usize| match search.sites[site].source {
        Source::Layer(layer) => Some((site, layer)),
        Source::Input(_) => None,
    };
    let in_layers: Vec<_> = free.iter().filter_map(with_layer).collect();
    let segment = |chunk: &[(usize, usize)]| {
        let (sites, layers): (Vec<_>, Vec<_>) = chunk.iter().copied().unzip();
        let end = layers[layers.len() - 1] + 1 + LAYERS_BEYOND;
        Segment { sites, layers: layers[0]..end.min(search.trial.network.layers.len()) }
    };
    in_layers.chunks(SITES_OF_A_SEGMENT).map(segment).collect()
}

/// Sets out from the last choice in `history`, and adds each better one. `ideal` is the trace in float64.
pub(super) fn refine(
    search: &Search,
    free: &[usize],
    ideal: &Trace,
    history: &mut Vec<Choice>,
    trials: &Trials,
) -> Result<()> {
    let Some(mut choice) = history.last().cloned() else { return Ok(()) };
    let Some(mut now) = search.outcome(&choice) else { return Ok(()) };
    let mut network = search.trial.network.with(&search.settings(&choice))?;
    let mut actual = trace_of_inputs(&search.trial.on(&network));
    for segment in segments(search, free).iter().take_while(|_| !trials.are_stopped()) {
        let trial = search.trial.on(&network);
        extend_trace(&trial, &mut actual, segment.layers.start)?;
        let steps = segment.narrow(search, trial, &choice, [&actual, ideal], trials)?;
        let gains = |candidate: Choice| {
            let outcome = search.outcome(&candidate).filter(|outcome| outcome.area < now.area)?;
            Some((candidate, outcome))
        };
        let narrowest_first = steps.iter().rev().step_by(3).take(CANDIDATES);
        if let Some(better) = narrowest_first.map(|step| segment.applied(step, &choice)).find_map(gains) {
            (choice, now) = better;
            network = search.trial.network.with(&search.settings(&choice))?;
            history.push(choice.clone());
        }
    }
    Ok(())
}

impl Segment {
    /// Ever narrower types for its sites. `trial` has the whole network with the types of `choice`.
    fn narrow(
        &self,
        search: &Search,
        trial: Trial,
        choice: &Choice,
        [actual, ideal]: [&Trace; 2],
        trials: &Trials,
    ) -> Result<Vec<Choice>> {
        let part = trial.network.part(self.layers.clone());
        let builds =
            Builds { layers: trial.builds.layers[self.layers.clone()].to_vec(), top_interval: None, ..*trial.builds };
        let samples = Samples {
            count: trial.samples.count,
            inputs: part.inputs.iter().map(|&source| actual.of(source).to_vec()).collect(),
            truth: part.outputs.iter().map(|&layer| ideal.layers[layer].clone()).collect(),
            labels: None,
        };
        let mut trial = trial.on(&part.network);
        trial.builds = &builds;
        trial.samples = &samples;
        let Ok(present) = trial.accuracy([]) else { return Ok(Vec::new()) };
        trial.tolerance = Tolerance { nmse: Some(present.nmse), ..Tolerance::default() };

        let sites: Vec<_> = self.sites.iter().map(|&site| search.sites[site].clone()).collect();
        let alone = Search { trial, sites: &sites, tables: Vec::new(), rates: search.rates };
        // A bit more for each leaves room to take bits where they cost least.
        let formats = self.sites.iter().map(|&site| search.format(choice, site));
        let mut steps = vec![formats.map(|format| Some(resized(format, format.width() + 1))).collect()];
        alone.narrow(&each_alone(0..sites.len()), &mut steps, trials)?;
        Ok(steps)
    }

    /// `choice` for the whole network, with `step` for the sites of this segment.
    fn applied(&self, step: &Choice, choice: &Choice) -> Choice {
        let mut choice = choice.clone();
        self.sites.iter().zip(step).for_each(|(&site, &format)| choice[site] = format);
        choice
    }
}
