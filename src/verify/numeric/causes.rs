//! The findings on the most harmful conversions, each with a change that has been tried.

use serde_json::json;

use super::harm::{Analysis, Harm, Suspect};
use super::share::{Explained, Steps};
use super::{Accuracy, Given, Offer, Verdict, flags, tables, words};
use crate::error::Result;
use crate::finding::{Code, Finding, Severity};
use crate::hls::layer::Role;
use crate::hls::network::retype::Setting;
use crate::hls::network::site::Site;
use crate::num::Rounding;
use crate::parallel::map_all;
use crate::words::number;

const MOST_MENDED: usize = 40;
const MOST_NAMED: usize = 12;

impl Analysis<'_> {
    /// The most harmful first. A network that is too deep to measure every harm examines only those that it names.
    fn suspects(&self, harms: &[Harm]) -> Result<Vec<Suspect>> {
        let mut culprits = self.culprits(harms);
        culprits.truncate(MOST_MENDED);
        let most_examined = if harms.iter().any(|harm| harm.is_estimated) { MOST_NAMED } else { MOST_MENDED };
        let (examined, others) = culprits.split_at(culprits.len().min(most_examined));
        let suspects = map_all(self.threads, examined, |&site| self.examine(site, harms[site]))?;
        let mut suspects = suspects.into_iter().collect::<Result<Vec<_>>>()?;
        for &site in others {
            suspects.push(self.mend_like(&suspects, site, harms[site])?);
        }
        Ok(suspects)
    }

    /// The changes of `suspects` together. If the check still fails, stronger ones stand in where they pass.
    fn offer(&self, given: Given, suspects: &[&Suspect]) -> Option<Offer> {
        let at = |level: usize| -> Vec<_> {
            suspects
                .iter()
                .flat_map(|suspect| suspect.ladder.get(level).or(suspect.ladder.last()))
                .flatten()
                .cloned()
                .collect()
        };
        let passes = |changes: &Vec<Setting>| self.trial.accuracy(changes).is_ok_and(|accuracy| self.passes(accuracy));
        let changes = (0..4).map(at).find(|changes| !self.has_failed() || passes(changes)).unwrap_or_else(|| at(0));
        (!changes.is_empty())
            .then(|| given.offer(&self.trial, self.base, &changes, |accuracy| self.loss(accuracy)).ok())?
    }

    /// `is_shared` if an earlier finding has made the same offer.
    fn finding(
        &self,
        suspect: &Suspect,
        harm: Harm,
        (offer, is_shared): (Option<Offer>, bool),
        has_outside_truth: bool,
    ) -> Finding {
        let site: &Site = &self.lifter.sites[suspect.site];
        let count = &self.counts[suspect.site];
        let mut message = match suspect.code {
            Code::Table if let Some(words) = tables::describe(self.trial.network, site, count, harm.is_confined) => {
                words
            }
            Code::Overflow => words::overflow(site, count),
            _ => words::rounding(site, count),
        };
        message += &format!(". That alone causes an NMSE of {}", number(harm.nmse));
        if !has_outside_truth
            && site.role == Role::Result
            && site.format.rounding() == Rounding::RndConv
            && site.format.clamps()
        {
            message += ", unless the model was trained with this quantiser";
        }
        message += &match &offer {
            Some(offer) if offer.unheeded.iter().any(|setting| site.is_given_by(setting)) && is_shared => {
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
    pub(super) fn causes(&self, given: Given, harms: &[Harm], has_outside_truth: bool) -> Result<Causes> {
        let suspects = self.suspects(harms)?;
        let together = (suspects.len() > 1).then(|| self.offer(given, &suspects.iter().collect::<Vec<_>>())).flatten();
        let mut is_said = false;
        let mut causes = Causes::default();
        let finding = |(rank, suspect): (usize, &Suspect)| {
            let alone = self.offer(given, &[suspect]);
            // The first offer is the one that users take, so it mends all that it can.
            let needs_others = |all: &Offer| {
                let (own_loss, passes) =
                    alone.as_ref().map_or((f64::INFINITY, false), |alone| (self.loss(alone.after), alone.after.passes));
                let is_first_choice =
                    rank == 0 && (self.loss(all.after) < 0.5 * own_loss || (all.after.passes && !passes));
                !suspect.ladder.is_empty() && (is_first_choice || own_loss > 0.9 * self.loss(self.base))
            };
            let gains = |offer: &Offer| {
                self.loss(offer.after) < 0.95 * self.loss(self.base) || (offer.after.passes && !self.base.passes)
            };
            let offer = match together.clone().filter(needs_others).filter(gains) {
                Some(all) => (Some(all), std::mem::replace(&mut is_said, true)),
                None => (alone.filter(gains), false),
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
    pub(super) fn without(&self, causes: &Causes, harms: &[Harm], in_float: Accuracy) -> Option<Accuracy> {
        let lifted = self.lifter.lifted(|site| causes.sites.contains(&site));
        let lifted = lifted.and_then(|changes| self.trial.accuracy(&changes)).ok();
        // No type widens a table's range, so only the run in float64 is without such a cause.
        let unconfined = causes.sites.iter().any(|&site| harms[site].is_confined).then_some(in_float);
        let shown = lifted.into_iter().chain(unconfined).chain(causes.tried.iter().copied());
        if causes.sites.is_empty() { None } else { shown.min_by(|&a, &b| self.loss(a).total_cmp(&self.loss(b))) }
    }

    /// Says how much of the error `causes` explain. Where that is little, they are no longer given as the failure.
    pub(super) fn weigh(&self, causes: &mut Causes, steps: Steps) -> (Explained, Finding) {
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
pub(super) struct Causes {
    pub findings: Vec<Finding>,
    sites: Vec<usize>,
    /// What the changes that the findings offer give.
    tried: Vec<Accuracy>,
}
