//! How `check` compares a network's outputs as they leave the engine.

use super::diagnosis::Compared;
use super::labels::LabelReader;
use super::truth::{Truth, reals};
use crate::api::request::CheckRequest;
use crate::error::Result;
use crate::finding::Finding;
use crate::hls::model::Model;
use crate::hls::network::Network;
use crate::hls::plan::Plan;
use crate::io::{PortReader, Ports, Values};
use crate::verify::numeric::{SampleStore, Samples, Table};
use crate::verify::{
    Against, Comparer, Tolerance, compared_outputs, judge_measures, judge_values, judge_variety, usual_tolerance,
};

pub(super) struct Comparing<'a> {
    plan: &'a Plan,
    ports: Ports,
    /// The indices of the outputs that are compared.
    compared: Vec<usize>,
    /// `None` if a file gives the expected values, and no labels are given or the design has no floating-point self.
    truth: Option<Truth<'a>>,
    tolerance: Tolerance,
    /// Whether that is the usual one, since the user gave none.
    is_default: bool,
    comparer: Comparer,
    /// `None` if no diagnosis follows.
    kept: Option<SampleStore>,
    labels: Option<LabelReader>,
    /// With labels, the scores of every sample: from the design, and in floating point.
    scores: [Vec<f64>; 2],
}

impl<'a> Comparing<'a> {
    /// `samples` is the number of inputs, if that is known.
    pub fn new(
        check: &CheckRequest,
        network: &'a Network,
        plan: &'a Plan,
        model: Option<&'a Model>,
        samples: Option<u64>,
    ) -> Result<Self> {
        let ports = plan.output_ports();
        let names: Vec<_> = ports.each.iter().map(|port| port.name.clone()).collect();
        let compared = compared_outputs(&names, &check.compare)?;
        let compared_ports = ports.only(&compared).with_total(samples);
        let labels = LabelReader::open(&check.labels, &check.run.design, network, (&compared, &compared_ports))?;
        let given = Tolerance { floors: check.labels.floors(), ..check.tolerance.limits() };
        let is_default = check.expect.is_empty() && given == Tolerance::default() && check.checks_values();
        let layers: Vec<_> = compared.iter().map(|&output| network.outputs[output]).collect();
        let tolerance = if is_default { usual_tolerance(network, &layers) } else { given };
        let (reader, truth) = if check.expect.is_empty() {
            (None, Some(Truth::of(network, model)?))
        } else {
            let table = check.run.design.tables.of_expected();
            let reader = PortReader::open(&check.expect, compared_ports.clone(), check.run.samples.encoding(), table)?;
            (Some(reader), labels.as_ref().and_then(|_| Truth::of(network, model).ok()))
        };
        let against = truth.as_ref().filter(|_| reader.is_none()).map_or(Against::Expected, Truth::against);
        let comparer = Comparer::new(reader, against, compared_ports, tolerance)?;
        let diagnoses = !check.no_diagnosis && !plan.is_too_large_to_unroll();
        let kept = diagnoses.then(|| SampleStore::new(Samples::worth_keeping(network, plan.is_tuned())));
        Ok(Self {
            plan,
            ports,
            compared,
            truth,
            tolerance,
            is_default,
            comparer,
            kept,
            labels,
            scores: Default::default(),
        })
    }

    /// `outputs` are the raw values of every output for the next `inputs`.
    pub fn observe(&mut self, inputs: Table, outputs: &[Values]) -> Result<()> {
        let ideal = self.truth.as_ref().map(|truth| truth.predict(&inputs)).transpose()?;
        let samples = self.ports.samples(outputs);
        let mut labels = None;
        if let Some(reader) = &mut self.labels {
            let output = reader.output;
            labels = Some((output, reader.next(samples)?));
            self.scores[0].extend(outputs[output].to_reals(self.ports.each[output].format));
            self.scores[1].extend(ideal.iter().flat_map(|ports| &ports[output]));
        }
        let ideal = ideal.map(|mut ports| {
            self.compared.iter().map(|&port| Values::Reals(std::mem::take(&mut ports[port]))).collect()
        });
        let actual: Vec<_> = self.compared.iter().map(|&port| &outputs[port]).collect();
        let expected = self.comparer.compare(&actual, ideal)?;
        if let Some(kept) = &mut self.kept {
            let actual = reals(outputs, &self.ports);
            // An output that is not compared counts as right.
            let mut truth = actual.clone();
            for (&port, expected) in self.compared.iter().zip(expected) {
                truth[port] = expected.to_reals(self.ports.each[port].format);
            }
            kept.observe(&Samples { count: samples, inputs, truth, labels }, &actual);
        }
        Ok(())
    }

    /// The comparison with its findings. Its samples are empty if no diagnosis follows.
    pub fn finish(mut self) -> Result<(Compared, Vec<Finding>)> {
        let mut comparison = self.comparer.finish()?;
        let stages: Vec<_> = self.compared.iter().map(|&port| &self.plan.stages[self.plan.outputs[port]]).collect();
        let mut failures = judge_values(&stages, &comparison, self.tolerance);
        if self.is_default {
            comparison.default_tolerance = Some(self.tolerance.flags());
            failures.extend(judge_variety(&stages, &comparison));
        }
        let mut has_failed = !failures.is_empty();
        let mut measured = None;
        if let Some(reader) = &mut self.labels {
            reader.check_end()?;
            let [design, float] = &self.scores;
            measured = reader.labels.report(design, self.truth.as_ref().map(|_| &float[..]));
            let misses =
                measured.as_ref().map_or(Vec::new(), |all| judge_measures(&stages[0].name, all, self.tolerance.floors));
            // A diagnosis explains how the outputs differ from the expected ones, which may be no better.
            has_failed |= !misses.is_empty() && self.comparer.expected.is_none();
            failures.extend(misses.into_iter().chain(reader.findings()?));
        }
        let of_files = self.comparer.expected.iter().flat_map(|reader| &reader.files).flat_map(|file| file.findings());
        let findings = of_files.cloned().chain(failures).collect();
        let samples = self.kept.map(SampleStore::finish).unwrap_or_default();
        Ok((Compared { comparison, measured, tolerance: self.tolerance, has_failed, samples }, findings))
    }
}
