//! The samples that a diagnosis runs again and again, with what they should give.

use std::ops::Range;

use serde::Serialize;

use crate::hls::network::Network;
use crate::verify::Tolerance;
use crate::verify::measures::{Labels, Measures, top_class};

/// The values of each port, one sample after another.
pub(crate) type Table = Vec<Vec<f64>>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Samples {
    pub count: usize,
    pub inputs: Table,
    pub truth: Table,
    /// With the index of the output that they are the classes of.
    pub labels: Option<(usize, Labels)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Accuracy {
    pub nmse: f64,
    /// `None` if the outputs are single values.
    pub agreement: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measures: Option<Measures>,
    /// Whether the tolerance holds.
    #[serde(skip)]
    pub passes: bool,
}

impl Accuracy {
    pub fn disagreement(self) -> f64 {
        1.0 - self.agreement.unwrap_or(1.0)
    }
}

/// Each pair is a value and its truth. JSON has no infinity, so it is capped.
pub(crate) fn nmse<'a>(pairs: impl Iterator<Item = (&'a f64, &'a f64)>) -> f64 {
    let (error, size) = pairs
        .fold((0.0, 0.0), |(error, size), (actual, truth)| (error + (actual - truth).powi(2), size + truth * truth));
    if error == 0.0 { 0.0 } else { f64::min(error / size, 1e300) }
}

fn part(port: &[f64], count: usize, samples: Range<usize>) -> &[f64] {
    &port[samples.start * (port.len() / count)..samples.end * (port.len() / count)]
}

impl Samples {
    /// As many as keep one run of `network` to a fraction of a second.
    pub fn worth_keeping(network: &Network, is_tuned: bool) -> usize {
        let values: usize = network.sources().map(|source| network.signal(source).len).sum();
        let by_work = if is_tuned { 100_000_000 } else { 2_000_000 } / (network.products() + values);
        by_work.min(4_000_000 / values).clamp(64, 10_000)
    }

    pub fn push(&mut self, from: &Self, samples: Range<usize>) {
        self.inputs.resize(from.inputs.len(), Vec::new());
        self.truth.resize(from.truth.len(), Vec::new());
        for (port, other) in self.inputs.iter_mut().chain(&mut self.truth).zip(from.inputs.iter().chain(&from.truth)) {
            port.extend(part(other, from.count, samples.clone()));
        }
        if let Some((output, labels)) = &from.labels {
            let (_, own) = self.labels.get_or_insert((*output, Labels { classes: Vec::new(), ..*labels }));
            own.classes.extend(&labels.classes[samples.clone()]);
        }
        self.count += samples.len();
    }

    /// `None` without labels of two classes or more.
    pub fn measure(&self, outputs: &Table) -> Option<Measures> {
        self.labels.as_ref().and_then(|(output, labels)| labels.measure(&outputs[*output]))
    }

    pub fn accuracy(&self, outputs: &Table, tolerance: Tolerance) -> Accuracy {
        let pairs = || outputs.iter().flatten().zip(self.truth.iter().flatten());
        let nmse = nmse(pairs());
        let agrees = |&sample: &usize| {
            let top = |port: &[f64]| top_class(part(port, self.count, sample..sample + 1));
            outputs.iter().zip(&self.truth).all(|(actual, truth)| top(actual) == top(truth))
        };
        let has_classes = outputs.iter().any(|port| port.len() > self.count);
        let agreement = has_classes.then(|| (0..self.count).filter(agrees).count() as f64 / self.count as f64);
        let measures = self.measure(outputs);
        let passes = measures.is_none_or(|measures| tolerance.floors.missed_by(measures).next().is_none())
            && tolerance.nmse.is_none_or(|most| nmse <= most)
            && tolerance.min_agreement.zip(agreement).is_none_or(|(least, agreement)| agreement >= least)
            && (!tolerance.limits_each_value()
                || pairs().all(|(actual, &truth)| tolerance.allows((actual - truth).abs(), truth)));
        Accuracy { nmse, agreement, measures, passes }
    }
}

/// Keeps the first samples of a run, and of the later ones those with the largest errors.
pub(crate) struct SampleStore {
    most: usize,
    first: Samples,
    worst: Vec<(f64, Samples)>,
    /// The least error that can still be among the worst.
    bar: f64,
}

impl SampleStore {
    pub fn new(most: usize) -> Self {
        Self { most, first: Samples::default(), worst: Vec::new(), bar: 0.0 }
    }

    pub fn observe(&mut self, chunk: &Samples, outputs: &Table) {
        let room = (self.most - self.first.count).min(chunk.count);
        self.first.push(chunk, 0..room);
        for sample in room..chunk.count {
            let of = |port| part(port, chunk.count, sample..sample + 1);
            let pairs = outputs.iter().zip(&chunk.truth).flat_map(|(actual, truth)| of(actual).iter().zip(of(truth)));
            let error: f64 = pairs.map(|(actual, truth)| (actual - truth).powi(2)).sum();
            if error > self.bar {
                let mut one = Samples::default();
                one.push(chunk, sample..sample + 1);
                self.worst.insert(self.worst.partition_point(|&(other, _)| other >= error), (error, one));
                if self.worst.len() > self.most / 64 {
                    self.bar = self.worst.pop().map_or(0.0, |(error, _)| error);
                }
            }
        }
    }

    pub fn finish(mut self) -> Samples {
        self.worst.iter().for_each(|(_, one)| self.first.push(one, 0..1));
        self.first
    }
}
