//! The harm that each conversion does, and the changes that would take it away.
//!
//! Faults hide each other: an accumulator and a result of one type wrap alike, so lifting either alone
//! gains nothing. A conversion's harm is therefore what its lifting gains once all others are lifted.

use super::{Accuracy, Count, Lifter, Trial, Verdict};
use crate::error::Result;
use crate::finding::Code;
use crate::hls::layer::Role;
use crate::hls::network::ideal::Ideal;
use crate::hls::network::retype::Setting;

#[derive(Clone, Copy, Default)]
pub(super) struct Harm {
    pub nmse: f64,
    pub disagreement: f64,
    /// Whether it comes of inputs outside a table, which no setting widens.
    pub is_confined: bool,
    /// Whether it is a share of what several conversions do together, and has had no run of its own.
    pub is_estimated: bool,
}

impl Harm {
    pub(super) fn between(better: Accuracy, worse: Accuracy) -> Self {
        let nmse = (worse.nmse - better.nmse).max(0.0);
        let disagreement = (worse.disagreement() - better.disagreement()).max(0.0);
        Self { nmse, disagreement, ..Self::default() }
    }
}

/// A harmful site, and the changes to try for it, from the first that is enough.
pub(super) struct Suspect {
    pub site: usize,
    pub code: Code,
    pub ladder: Vec<Vec<Setting>>,
    /// How many cheaper changes were not enough.
    skipped: usize,
}

pub(super) struct Analysis<'a> {
    pub trial: Trial<'a>,
    pub lifter: Lifter<'a>,
    pub counts: Vec<Count>,
    pub verdict: Verdict,
    /// Whether the top class matters.
    pub classifies: bool,
    pub base: Accuracy,
    /// With every conversion lifted, unless that is no better. A model that was trained with its quantisers needs them.
    pub ceiling: Option<Accuracy>,
    pub threads: usize,
}

impl Analysis<'_> {
    pub(super) fn weight(&self, harm: Harm) -> f64 {
        harm.nmse + if self.classifies { harm.disagreement } else { 0.0 }
    }

    pub(super) fn loss(&self, accuracy: Accuracy) -> f64 {
        self.weight(Harm::between(Accuracy::default(), accuracy))
    }

    pub(super) fn has_failed(&self) -> bool {
        matches!(self.verdict, Verdict::Failed | Verdict::NearMiss)
    }

    pub(super) fn passes(&self, accuracy: Accuracy) -> bool {
        if self.verdict == Verdict::NearMiss { accuracy.nmse == 0.0 } else { accuracy.passes }
    }

    /// What the sites for which `is_chosen` holds still do under `changes`.
    pub(super) fn joint_harm(&self, is_chosen: impl Fn(usize) -> bool, changes: &[Setting]) -> Result<Harm> {
        Ok(match self.ceiling {
            Some(ceiling) => {
                let others_lifted = self.lifter.lifted(|site| !is_chosen(site))?;
                Harm::between(ceiling, self.trial.accuracy(others_lifted.iter().chain(changes))?)
            }
            None => {
                let unlifted = if changes.is_empty() { self.base } else { self.trial.accuracy(changes)? };
                Harm::between(self.trial.accuracy(&self.lifter.lifted(is_chosen)?)?, unlifted)
            }
        })
    }

    fn harm(&self, site: usize, changes: &[Setting]) -> Result<Harm> {
        self.joint_harm(|other| other == site, changes)
    }

    pub(super) fn can_harm(&self, site: usize) -> bool {
        self.counts[site].is_lossy || !self.lifter.holds(site)
    }

    /// The NMSE from which a site is reported, whatever the verdict is.
    pub(super) fn large_nmse(&self, site: usize) -> f64 {
        let would_wrap = !self.lifter.holds(site) && self.lifter.sites[site].format.is_modular();
        // hls4ml's usual softmax alone has an NMSE of up to 0.02.
        if self.counts[site].wraps > 0 || would_wrap { 1e-3 } else { 0.04 }
    }

    /// Whether `harm` would get a site reported, beside another whose harm has the weight `worst`.
    pub(super) fn is_reported(&self, site: usize, harm: Harm, worst: f64) -> bool {
        let is_large = harm.nmse >= self.large_nmse(site);
        match self.verdict {
            Verdict::Failed | Verdict::NearMiss => {
                is_large || self.weight(harm) > (0.25 * worst).max(0.01 * self.loss(self.base))
            }
            Verdict::Tolerated => is_large,
            Verdict::Equal | Verdict::NothingDemanded => is_large || (self.classifies && harm.disagreement >= 0.1),
        }
    }

    /// The largest weight of those that were measured.
    pub(super) fn worst(&self, harms: &[Harm]) -> f64 {
        harms.iter().filter(|harm| !harm.is_estimated).map(|&harm| self.weight(harm)).fold(0.0, f64::max)
    }

    pub(super) fn first_harm(&self, index: usize, ideal: &Ideal, best: Accuracy) -> Harm {
        let site = &self.lifter.sites[index];
        let count = &self.counts[index];
        let harm = if self.can_harm(index) { self.harm(index, &[]).unwrap_or_default() } else { Harm::default() };
        if count.saturations > 0
            && let Some(outputs) = ideal.confined_outputs(site, &self.trial.samples.inputs)
        {
            let confined = self.trial.samples.accuracy(&outputs, self.trial.tolerance);
            let confined = Harm { is_confined: true, ..Harm::between(best, confined) };
            if self.weight(confined) > self.weight(harm) {
                return confined;
            }
        }
        harm
    }

    /// Most harmful first.
    pub(super) fn culprits(&self, harms: &[Harm]) -> Vec<usize> {
        let worst = self.worst(harms);
        let is_culprit = |&site: &usize| !harms[site].is_estimated && self.is_reported(site, harms[site], worst);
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

    fn overflows(&self, site: usize) -> bool {
        self.counts[site].overflows() > 0 || !self.lifter.holds(site)
    }

    /// Gives a site as many more bits as a like one of the `examined` needed, which takes no run. With none like it,
    /// the site is examined itself.
    pub(super) fn mend_like(&self, examined: &[Suspect], site: usize, harm: Harm) -> Result<Suspect> {
        let kind = |site: usize| (self.lifter.sites[site].role, self.overflows(site));
        let like = examined.iter().rfind(|other| kind(other.site) == kind(site) && !other.ladder.is_empty());
        match like {
            Some(&Suspect { code, skipped, .. }) if !harm.is_confined => {
                let mut ladder = self.lifter.ladder(site, self.overflows(site))?;
                ladder.drain(..skipped.min(ladder.len().saturating_sub(1)));
                Ok(Suspect { site, code, ladder, skipped })
            }
            _ => self.examine(site, harm),
        }
    }

    pub(super) fn examine(&self, site: usize, harm: Harm) -> Result<Suspect> {
        let overflows = self.overflows(site);
        let mut ladder = if harm.is_confined { Vec::new() } else { self.lifter.ladder(site, overflows)? };
        let all = self.weight(harm);
        let mut left = Vec::new();
        for rung in &ladder {
            left.push(self.harm(site, rung).map_or(f64::INFINITY, |harm| self.weight(harm)));
            // A cure for a rare overflow need not mend the rounding too.
            if left[left.len() - 1] <= (all / 20.0).clamp(if overflows { 5e-4 } else { 0.0 }, 0.02).min(all / 2.0) {
                break;
            }
        }
        let code = match self.lifter.sites[site].role {
            Role::Table => Code::Table,
            _ if overflows && left.iter().take(2).any(|&left| left <= 0.7 * all) => Code::Overflow,
            _ => Code::Rounding,
        };
        let skipped = (0..left.len()).min_by(|&a, &b| left[a].total_cmp(&left[b])).unwrap_or(0);
        ladder.drain(..skipped);
        Ok(Suspect { site, code, ladder, skipped })
    }
}
