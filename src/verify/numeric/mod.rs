//! Why a network's outputs are off: which conversion does how much harm, and a change that mends it.
//!
//! Faults hide each other: an accumulator and a result of one type wrap alike, so lifting either alone
//! gains nothing. A conversion's harm is therefore what its lifting gains once all others are lifted.

mod census;
mod departure;
mod lift;
mod lint;
mod offer;
mod order;
mod samples;
mod share;
mod tables;
mod trial;
pub(crate) mod words;

pub(crate) use census::Count;
pub(crate) use lift::Lifter;
pub(crate) use lint::lint;
pub(crate) use offer::{Given, Offer, flags};
pub(crate) use samples::{Accuracy, Keeper, Samples, Table, nmse};
use serde::Serialize;
use serde_json::json;
use share::{Explained, Steps};
pub(crate) use trial::Trial;

use crate::error::Result;
use crate::finding::{Finding, Severity};
use crate::hls::ideal::{Ideal, Trace};
use crate::hls::model::Model;
use crate::hls::network::{Operation, Source};
use crate::hls::retype::Setting;
use crate::hls::site::{Role, Site};
use crate::num::Rounding;
use crate::parallel::map_all;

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

#[derive(Clone, Copy, Default)]
struct Harm {
    nmse: f64,
    disagreement: f64,
    /// Whether it comes of inputs outside a table, which no setting widens.
    is_confined: bool,
}

impl Harm {
    fn between(better: Accuracy, worse: Accuracy) -> Self {
        let (nmse, disagreement) =
            ((worse.nmse - better.nmse).max(0.0), (worse.disagreement() - better.disagreement()).max(0.0));
        Self { nmse, disagreement, is_confined: false }
    }
}

/// A harmful site, and the changes to try for it, from the first that is enough.
struct Suspect {
    site: usize,
    code: &'static str,
    ladder: Vec<Vec<Setting>>,
}

struct Doctor<'a> {
    trial: Trial<'a>,
    lifter: Lifter<'a>,
    counts: Vec<Count>,
    verdict: Verdict,
    /// Whether the top class matters.
    classifies: bool,
    base: Accuracy,
    /// With every conversion lifted, unless that is no better. A model that was trained with its quantisers needs them.
    ceiling: Option<Accuracy>,
    threads: usize,
}

impl Doctor<'_> {
    fn weight(&self, harm: Harm) -> f64 {
        harm.nmse + if self.classifies { harm.disagreement } else { 0.0 }
    }

    fn loss(&self, accuracy: Accuracy) -> f64 {
        self.weight(Harm::between(Accuracy::default(), accuracy))
    }

    fn has_failed(&self) -> bool {
        matches!(self.verdict, Verdict::Failed | Verdict::NearMiss)
    }

    fn passes(&self, accuracy: Accuracy) -> bool {
        if self.verdict == Verdict::NearMiss { accuracy.nmse == 0.0 } else { accuracy.passes }
    }

    /// What a site still does under `changes`.
    fn harm(&self, site: usize, changes: &[Setting]) -> Result<Harm> {
        Ok(match self.ceiling {
            Some(ceiling) => Harm::between(
                ceiling,
                self.trial.accuracy(self.lifter.lifted(|other| other != site)?.iter().chain(changes))?,
            ),
            None => {
                let own = if changes.is_empty() { self.base } else { self.trial.accuracy(changes)? };
                Harm::between(self.trial.accuracy(&self.lifter.lifted(|other| other == site)?)?, own)
            }
        })
    }

    fn first_harm(&self, index: usize, ideal: &Ideal, best: Accuracy) -> Harm {
        let (site, count, samples) = (&self.lifter.sites[index], &self.counts[index], self.trial.samples);
        let can_harm = count.is_lossy || !self.lifter.holds(index);
        let own = can_harm.then(|| self.harm(index, &[]).ok()).flatten().unwrap_or_default();
        match (site.source, site.operation(self.trial.network)) {
            (Source::Layer(layer), Some(Operation::Activation(_)))
                if site.role == Role::Table && count.saturations > 0 =>
            {
                let confined = samples
                    .accuracy(&ideal.outputs(ideal.trace(samples.inputs.clone(), Some(layer))), self.trial.tolerance);
                let confined = Harm { is_confined: true, ..Harm::between(best, confined) };
                if self.weight(confined) > self.weight(own) { confined } else { own }
            }
            _ => own,
        }
    }

    /// Most harmful first.
    fn culprits(&self, harms: &[Harm]) -> Vec<usize> {
        let worst = harms.iter().map(|&harm| self.weight(harm)).fold(0.0, f64::max);
        let is_culprit = |&site: &usize| {
            let would_wrap = !self.lifter.holds(site) && self.lifter.sites[site].format.is_modular();
            let (harm, wraps) = (harms[site], self.counts[site].wraps > 0 || would_wrap);
            // hls4ml's usual softmax alone has an NMSE of up to 0.02.
            let is_large = harm.nmse >= if wraps { 1e-3 } else { 0.04 };
            match self.verdict {
                Verdict::Failed | Verdict::NearMiss => {
                    is_large || self.weight(harm) > (0.25 * worst).max(0.01 * self.loss(self.base))
                }
                Verdict::Tolerated => is_large,
                Verdict::Equal | Verdict::NothingDemanded => is_large || (self.classifies && harm.disagreement >= 0.1),
            }
        };
        let mut culprits: Vec<_> = (0..harms.len()).filter(is_culprit).collect();
        // What would overflow only once an earlier overflow is mended is its heir, and no first cause.
        let first_real = culprits.iter().copied().find(|&site| self.counts[site].overflows() > 0);
        let is_heir = |site: usize| {
            first_real.is_some_and(|first| first < site)
                && self.counts[site].overflows() == 0
                && !self.lifter.holds(site)
        };
        let rank = |site: usize| self.weight(harms[site]) * if is_heir(site) { 0.1 } else { 1.0 };
        culprits.sort_by(|&a, &b| rank(b).total_cmp(&rank(a)));
        culprits
    }

    fn examine(&self, site: usize, harm: Harm) -> Result<Suspect> {
        let overflows = self.counts[site].overflows() > 0 || !self.lifter.holds(site);
        let mut ladder = if harm.is_confined { Vec::new() } else { self.lifter.ladder(site, overflows)? };
        let (all, mut left) = (self.weight(harm), Vec::new());
        for rung in &ladder {
            left.push(self.harm(site, rung).map_or(f64::INFINITY, |harm| self.weight(harm)));
            // A cure for a rare overflow need not mend the rounding too.
            if left[left.len() - 1] <= (all / 20.0).clamp(if overflows { 5e-4 } else { 0.0 }, 0.02).min(all / 2.0) {
                break;
            }
        }
        let code = match self.lifter.sites[site].role {
            Role::Table => "table",
            _ if overflows && left.iter().take(2).any(|&left| left <= 0.7 * all) => "overflow",
            _ => "rounding",
        };
        ladder.drain(..(0..left.len()).min_by(|&a, &b| left[a].total_cmp(&left[b])).unwrap_or(0));
        Ok(Suspect { site, code, ladder })
    }

    /// The changes of `suspects` together. If the check still fails, stronger ones stand in where they pass.
    fn offer(&self, given: Given, suspects: &[&Suspect]) -> Option<Offer> {
        let at = |level: usize| -> Vec<_> {
            suspects.iter().flat_map(|it| it.ladder.get(level).or(it.ladder.last())).flatten().cloned().collect()
        };
        let passes = |changes: &Vec<Setting>| self.trial.accuracy(changes).is_ok_and(|accuracy| self.passes(accuracy));
        let changes = (0..4).map(at).find(|changes| !self.has_failed() || passes(changes)).unwrap_or_else(|| at(0));
        (!changes.is_empty()).then(|| given.offer(&self.trial, self.base, &changes, |it| self.loss(it)).ok())?
    }

    /// `is_shared` if an earlier finding has made the same offer.
    fn finding(
        &self,
        suspect: &Suspect,
        harm: Harm,
        (offer, is_shared): (Option<Offer>, bool),
        has_outside_truth: bool,
    ) -> Finding {
        let (site, count): (&Site, _) = (&self.lifter.sites[suspect.site], &self.counts[suspect.site]);
        let mut message = match (suspect.code, site.source) {
            ("table", Source::Layer(layer)) => tables::describe(self.trial.network, layer, count, harm.is_confined),
            ("overflow", _) => words::overflow(site, count),
            _ => words::rounding(site, count),
        };
        message += &format!(". That alone causes an NMSE of {}", words::number(harm.nmse));
        if !has_outside_truth
            && site.role == Role::Result
            && site.format.rounding() == Rounding::RndConv
            && site.format.clamps()
        {
            message += ", unless the model was trained with this quantiser";
        }
        message += &match &offer {
            Some(offer) if offer.unheeded.iter().any(|it| site.is_given_by(it)) && is_shared => {
                ". hls4ml does not let a configuration set this type".into()
            }
            Some(_) if is_shared => ". The change that was tried above has a setting for it too".into(),
            Some(offer) => {
                format!(". Tried: {} takes {}", flags(&offer.set), words::improvement(offer.before, offer.after))
            }
            None if harm.is_confined => {
                ". No setting widens hls4ml's table; scale the inputs down, or use another activation".into()
            }
            None => String::new(),
        };
        let severity = match self.verdict {
            Verdict::Failed | Verdict::NearMiss => Severity::Error,
            Verdict::Equal => Severity::Note,
            Verdict::Tolerated | Verdict::NothingDemanded => Severity::Warning,
        };
        let details = json!({"role": site.role.name(), "harm": harm.nmse, "change": offer});
        Finding { severity, ..Finding::note(suspect.code, &site.name, message) }.with(details)
    }

    /// A finding on each of the worst conversions.
    fn causes(&self, given: Given, harms: &[Harm], has_outside_truth: bool) -> Result<Causes> {
        const MOST_MENDED: usize = 40;
        const MOST_NAMED: usize = 12;
        let culprits = self.culprits(harms);
        let suspects = map_all(self.threads, &culprits[..culprits.len().min(MOST_MENDED)], |&site| {
            self.examine(site, harms[site])
        })?;
        let suspects = suspects.into_iter().collect::<Result<Vec<_>>>()?;
        let together = (suspects.len() > 1).then(|| self.offer(given, &suspects.iter().collect::<Vec<_>>())).flatten();
        let mut is_said = false;
        let mut causes = Causes::default();
        let finding = |(rank, suspect): (usize, &Suspect)| {
            let own = self.offer(given, &[suspect]);
            // The first offer is the one that users take, so it mends all that it can.
            let needs_others = |all: &Offer| {
                let (own_loss, passes) =
                    own.as_ref().map_or((f64::INFINITY, false), |own| (self.loss(own.after), own.after.passes));
                let is_first_choice =
                    rank == 0 && (self.loss(all.after) < 0.5 * own_loss || (all.after.passes && !passes));
                !suspect.ladder.is_empty() && (is_first_choice || own_loss > 0.9 * self.loss(self.base))
            };
            let gains = |offer: &Offer| {
                self.loss(offer.after) < 0.95 * self.loss(self.base) || (offer.after.passes && !self.base.passes)
            };
            let offer = match together.clone().filter(needs_others).filter(gains) {
                Some(all) => (Some(all), std::mem::replace(&mut is_said, true)),
                None => (own.filter(gains), false),
            };
            let after = offer.0.as_ref().map(|offer| offer.after);
            if self.verdict == Verdict::NearMiss && !after.is_some_and(|after| self.passes(after)) {
                return None;
            }
            causes.sites.push(suspect.site);
            causes.tried.extend(after);
            Some(self.finding(suspect, harms[suspect.site], offer, has_outside_truth))
        };
        let findings = suspects.iter().take(MOST_NAMED).enumerate().filter_map(finding).collect();
        Ok(Causes { findings, ..causes })
    }

    /// The best that has been shown for the design once the named `causes` are gone.
    fn without(&self, causes: &Causes, harms: &[Harm], in_float: Accuracy) -> Option<Accuracy> {
        let lifted = self.lifter.lifted(|site| causes.sites.contains(&site));
        let lifted = lifted.and_then(|changes| self.trial.accuracy(&changes)).ok();
        // No type widens a table's range, so only the run in float64 is without such a cause.
        let unconfined = causes.sites.iter().any(|&site| harms[site].is_confined).then_some(in_float);
        let shown = lifted.into_iter().chain(unconfined).chain(causes.tried.iter().copied());
        shown.min_by(|&a, &b| self.loss(a).total_cmp(&self.loss(b))).filter(|_| !causes.sites.is_empty())
    }

    /// Says how much of the error `causes` explain. Where that is little, they are no longer given as the failure.
    fn weigh(&self, causes: &mut Causes, steps: Steps) -> (Explained, Finding) {
        let loss = self.loss(self.base);
        let explained = Explained::between(loss, steps.named_lifted.map_or(loss, |left| self.loss(left)));
        let is_cured = !self.trial.tolerance.demands_equal_bits() && causes.tried.iter().any(|after| after.passes);
        if !explained.is_most() && !is_cured {
            causes.findings.iter_mut().for_each(|finding| finding.severity = Severity::Note);
        }
        (explained, steps.finding(&self.trial.network.name, explained, self.loss(steps.in_float) >= 0.5 * loss))
    }
}

#[derive(Default)]
struct Causes {
    findings: Vec<Finding>,
    sites: Vec<usize>,
    /// What the changes that the findings offer give.
    tried: Vec<Accuracy>,
}

fn near_miss(design: &str) -> Finding {
    let message = "the outputs are close to the expected ones, and no change of one type that was tried makes them equal, \
                   so no type is shown to be at fault. If the expected values are floating-point ones, give a tolerance; \
                   if they are from a C simulation, it had other settings, weights or inputs";
    Finding::note("no_cause", design, message)
}

fn layer_errors(actual: &Trace, ideal: &Trace) -> Vec<f64> {
    let error = |(own, ideal): (&Vec<f64>, &Vec<f64>)| nmse(own.iter().zip(ideal));
    actual.layers.iter().zip(&ideal.layers).map(error).collect()
}

pub(crate) fn diagnose(given: Given, trial: Trial, case: Case, threads: usize) -> Result<Diagnosis> {
    let Case { verdict, has_outside_truth, .. } = case;
    let (network, samples, sites) = (trial.network, trial.samples, trial.network.sites());
    let ideal = Ideal::new(network)?;
    let (actual, ideal_trace) = (census::trace(&trial)?, ideal.trace(samples.inputs.clone(), None));
    let (lifter, layer_errors) = (Lifter::new(network, &sites, &ideal_trace), layer_errors(&actual, &ideal_trace));
    let counts = map_all(threads, &sites, |site| census::count(&trial, &actual, &sites, site))?
        .into_iter()
        .collect::<Result<_>>()?;
    let ends_in_softmax =
        network.outputs.iter().all(|&layer| matches!(network.layers[layer].operation, Operation::Softmax { .. }));
    let classifies =
        trial.tolerance.min_agreement.is_some() || (ends_in_softmax && trial.tolerance.demands_equal_bits());
    let mut doctor =
        Doctor { trial, lifter, counts, verdict, classifies, base: trial.accuracy([])?, ceiling: None, threads };
    let all_lifted = doctor.lifter.lifted(|_| true).and_then(|changes| trial.accuracy(&changes)).ok();
    doctor.ceiling = all_lifted.filter(|&ceiling| doctor.loss(ceiling) < 0.5 * doctor.loss(doctor.base));

    let best = samples.accuracy(&ideal.outputs(ideal_trace.clone()), trial.tolerance);
    let harms = map_all(threads, &(0..sites.len()).collect::<Vec<_>>(), |&site| doctor.first_harm(site, &ideal, best))?;
    let mut order = order::differences(&trial, &actual, &doctor.lifter)?;
    let mut explained = None;
    let findings = if doctor.has_failed() && !order.is_empty() && order::latency_is_expected(&trial)? {
        for finding in &mut order {
            (finding.severity, finding.message) =
                (Severity::Error, format!("the expected outputs are Latency's, and {}", finding.message));
        }
        explained = Some(Explained::between(1.0, 0.0));
        order
    } else {
        let mut causes = doctor.causes(given, &harms, has_outside_truth)?;
        let mut account = Vec::new();
        if case.against_labels && doctor.has_failed() {
            let agreement = words::percent(doctor.base.agreement.unwrap_or(1.0));
            let message = format!(
                "labels do not show what a conversion costs, so the figures of the diagnosis are against the design in \
                 floating point, with which it agrees on {agreement} of the samples"
            );
            account.push(Finding::note("labels", &network.name, message));
        }
        if doctor.has_failed() {
            let steps =
                Steps { as_built: doctor.base, named_lifted: doctor.without(&causes, &harms, best), in_float: best };
            let (share, finding) = doctor.weigh(&mut causes, steps);
            let is_in_float = doctor.loss(best) >= 0.5 * doctor.loss(doctor.base);
            let departure = match case.model.filter(|_| !share.is_most() && is_in_float && verdict == Verdict::Failed) {
                Some(model) => departure::first(network, model, [&ideal_trace, &actual])?,
                None => None,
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
    let conversions = sites.iter().zip(&doctor.counts).zip(harms).map(|((site, &count), harm)| Conversion {
        layer: site.name.clone(),
        role: site.role.name(),
        r#type: site.format.to_string(),
        count,
        harm: harm.nmse,
        harm_to_agreement: doctor.base.agreement.map(|_| harm.disagreement),
    });
    Ok(Diagnosis {
        samples: samples.count,
        accuracy: doctor.base,
        conversions: conversions.collect(),
        layer_errors,
        findings,
        explained,
    })
}
