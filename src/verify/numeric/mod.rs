//! Why a network's outputs are off: which conversion does how much harm, and a change that mends it.

mod causes;
mod census;
mod count;
mod departure;
mod harm;
mod lift;
mod lint;
mod offer;
mod order;
mod samples;
mod screening;
mod share;
mod tables;
mod trial;
pub(crate) mod words;

use harm::Analysis;
use screening::InFloat;
use serde::Serialize;
use share::{Explained, Steps};

use crate::error::Result;
use crate::finding::{Code, Finding, Severity};
use crate::hls::model::Model;
use crate::hls::network::ideal::{Ideal, Trace};
use crate::parallel::map_all;
use crate::words::percent;

pub(crate) use census::{extend_trace, trace_of_inputs};
pub(crate) use count::Count;
pub(crate) use lift::Lifter;
pub(crate) use lint::lint;
pub(crate) use offer::{Given, Offer, flags};
pub(crate) use samples::{Accuracy, SampleStore, Samples, Table, nmse};
pub(crate) use trial::Trial;

/// How the check went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Failed,
    /// Equal bits were demanded, and the outputs are close. Only a change that makes them equal shows a cause.
    NearMiss,
    /// Within a tolerance that the user gave.
    Tolerated,
    /// Equal in bits to the expected outputs, which may be off themselves.
    Equal,
    NothingDemanded,
}

/// What a diagnosis is to explain, and what it may draw on.
#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub verdict: Verdict,
    /// Whether the truth of the samples comes from outside the design.
    pub has_outside_truth: bool,
    /// Whether the check was against labels, whereas the samples have the floating-point values.
    pub against_labels: bool,
    pub model: Option<&'a Model>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Conversion {
    pub layer: String,
    pub role: &'static str,
    pub r#type: String,
    #[serde(flatten)]
    pub count: Count,
    /// The NMSE and the share of other top classes that it causes.
    pub harm: f64,
    pub harm_to_agreement: Option<f64>,
    /// Whether those two are a share of what several conversions cause together.
    pub harm_is_estimated: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct Diagnosis {
    pub samples: usize,
    #[serde(flatten)]
    accuracy: Accuracy,
    pub conversions: Vec<Conversion>,
    /// For each layer of the network, its NMSE against the same layer in float64.
    #[serde(skip)]
    pub layer_errors: Vec<f64>,
    #[serde(skip)]
    pub findings: Vec<Finding>,
    /// Null unless the check fails.
    explained: Option<Explained>,
}

fn near_miss(design: &str) -> Finding {
    let message = "the outputs are close to the expected ones, and no change of one type that was tried makes them equal, \
                   so no type is shown to be at fault. If the expected values are floating-point ones, give a tolerance; \
                   if they are from a C simulation, it had other settings, weights or inputs";
    Finding::note(Code::NoCause, design, message)
}

fn layer_errors(actual: &Trace, ideal: &Trace) -> Vec<f64> {
    let error = |(actual, ideal): (&Vec<f64>, &Vec<f64>)| nmse(actual.iter().zip(ideal));
    actual.layers.iter().zip(&ideal.layers).map(error).collect()
}

pub(crate) fn diagnose(given: Given, trial: Trial, case: Case, threads: usize) -> Result<Diagnosis> {
    let Case { verdict, has_outside_truth, .. } = case;
    let network = trial.network;
    let samples = trial.samples;
    let sites = trial.network.sites();
    let ideal = Ideal::new(network)?;
    let actual = census::trace(&trial)?;
    let ideal_trace = ideal.trace(samples.inputs.clone());
    let lifter = Lifter::new(network, &sites, &ideal_trace);
    let layer_errors = layer_errors(&actual, &ideal_trace);
    let counts = map_all(threads, &sites, |site| census::count(&trial, &actual, &sites, site))?
        .into_iter()
        .collect::<Result<_>>()?;
    let ends_in_softmax = network.outputs.iter().all(|&layer| network.layers[layer].operation.classes().is_some());
    let classifies =
        trial.tolerance.min_agreement.is_some() || (ends_in_softmax && trial.tolerance.demands_equal_bits());
    let mut analysis =
        Analysis { trial, lifter, counts, verdict, classifies, base: trial.accuracy([])?, ceiling: None, threads };
    let all_lifted = analysis.lifter.lifted(|_| true).and_then(|changes| trial.accuracy(&changes)).ok();
    analysis.ceiling = all_lifted.filter(|&ceiling| analysis.loss(ceiling) < 0.5 * analysis.loss(analysis.base));

    let best = samples.accuracy(&ideal.outputs(&samples.inputs), trial.tolerance);
    let harms = analysis.harms(InFloat { ideal: &ideal, trace: &ideal_trace, accuracy: best }, &actual)?;
    let mut order = order::differences(&trial, &actual, &analysis.lifter)?;
    let mut explained = None;
    let findings = if analysis.has_failed() && !order.is_empty() && order::latency_is_expected(&trial)? {
        for finding in &mut order {
            (finding.severity, finding.message) =
                (Severity::Error, format!("the expected outputs are Latency's, and {}", finding.message));
        }
        explained = Some(Explained::between(1.0, 0.0));
        order
    } else {
        let mut causes = analysis.causes(given, &harms, has_outside_truth)?;
        let mut account = Vec::new();
        if case.against_labels && analysis.has_failed() {
            let agreement = percent(analysis.base.agreement.unwrap_or(1.0));
            let message = format!(
                "labels do not show what a conversion costs, so the figures of the diagnosis are against the design in \
                 floating point, with which it agrees on {agreement} of the samples"
            );
            account.push(Finding::note(Code::Labels, &network.name, message));
        }
        if analysis.has_failed() {
            let steps = Steps {
                as_built: analysis.base,
                named_lifted: analysis.without(&causes, &harms, best),
                in_float: best,
            };
            let (share, finding) = analysis.weigh(&mut causes, steps);
            let is_in_float = analysis.loss(best) >= 0.5 * analysis.loss(analysis.base);
            let departure = match case.model {
                Some(model) if !share.is_most() && is_in_float && verdict == Verdict::Failed => {
                    departure::first(network, model, [&ideal_trace, &actual])?
                }
                _ => None,
            };
            account.push(match departure {
                Some(departure) => departure,
                None if verdict == Verdict::NearMiss && causes.findings.is_empty() => near_miss(&network.name),
                None => finding,
            });
            explained = Some(share);
        }
        // What explains little does not lead.
        let (first, second) = match explained {
            Some(share) if !share.is_most() => (account, causes.findings),
            _ => (causes.findings, account),
        };
        [first, second, order].concat()
    };
    let conversions = sites.iter().zip(&analysis.counts).zip(harms).map(|((site, &count), harm)| Conversion {
        layer: site.name.clone(),
        role: site.role.name(),
        r#type: site.format.to_string(),
        count,
        harm: harm.nmse,
        harm_to_agreement: analysis.base.agreement.map(|_| harm.disagreement),
        harm_is_estimated: harm.is_estimated,
    });
    Ok(Diagnosis {
        samples: samples.count,
        accuracy: analysis.base,
        conversions: conversions.collect(),
        layer_errors,
        findings,
        explained,
    })
}
