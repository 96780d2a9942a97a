//! Taking bits off types for as long as a tolerance holds.

use crate::error::Result;
use crate::hls::layer::Role;
use crate::hls::network::retype::Setting;
use crate::hls::network::site::Site;
use crate::num::{Format, Rounding};
use crate::verify::numeric::Trial;
use crate::verify::sweep::Trials;
use crate::verify::sweep::rates::Rates;

/// A type for each site, or `None` to leave it.
pub(super) type Choice = Vec<Option<Format>>;

pub(super) struct Search<'a> {
    pub trial: Trial<'a>,
    pub sites: &'a [Site],
    /// The settings of the tables, which stay as they are while the types narrow.
    pub tables: Vec<Setting>,
    pub rates: Rates,
}

/// What a choice that keeps the tolerance comes to.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub nmse: f64,
    pub area: u64,
}

impl Search<'_> {
    pub(super) fn settings(&self, choice: &Choice) -> Vec<Setting> {
        let types = self.sites.iter().zip(choice).filter_map(|(site, format)| format.map(|format| site.given(format)));
        types.chain(self.tables.iter().cloned()).collect()
    }

    pub(super) fn passes(&self, choice: &Choice) -> bool {
        self.trial.accuracy(&self.settings(choice)).is_ok_and(|accuracy| accuracy.passes)
    }

    /// `None` if it misses the tolerance.
    pub(super) fn outcome(&self, choice: &Choice) -> Option<Outcome> {
        let Trial { samples, tolerance, .. } = self.trial;
        let plan = self.trial.plan(&self.settings(choice)).ok()?;
        let accuracy = samples.accuracy(&plan.predict(&samples.inputs).ok()?, tolerance);
        accuracy.passes.then(|| Outcome { nmse: accuracy.nmse, area: self.rates.of_design(&plan) })
    }

    pub(super) fn format(&self, choice: &Choice, site: usize) -> Format {
        choice[site].unwrap_or(self.sites[site].format)
    }

    /// `choice` with a bit less at each site of `group`, unless none has one to spare.
    fn narrower(&self, choice: &Choice, group: &[usize]) -> Option<Choice> {
        let mut narrower = choice.clone();
        let mut has_changed = false;
        for &site in group {
            let format = self.format(choice, site);
            if format.width() > 2 {
                narrower[site] = Some(resized(format, format.width() - 1));
                has_changed = true;
            }
        }
        has_changed.then_some(narrower)
    }

    /// Takes off one bit after another, where that adds the least error for the area that it saves. The sites of one
    /// of the `groups` lose their bits together. Adds each step to `history`.
    pub(super) fn narrow(&self, groups: &[Vec<usize>], history: &mut Vec<Choice>, trials: &Trials) -> Result<()> {
        let Some(mut choice) = history.last().cloned() else { return Ok(()) };
        let Some(mut now) = self.outcome(&choice) else { return Ok(()) };
        let mut open: Vec<_> = groups.iter().map(Vec::as_slice).collect();
        while !open.is_empty() && !trials.are_stopped() {
            let alone = trials.map(&open, |&group| self.outcome(&self.narrower(&choice, group)?))?;
            let price = |(&group, outcome): (_, Option<Outcome>)| {
                let Outcome { nmse, area } = outcome?;
                let saving = now.area.checked_sub(area)?;
                // A step that adds no error is ranked by its saving, and one that saves nothing comes last.
                let harm = (nmse - now.nmse).max(1e-3 * now.nmse).max(f64::MIN_POSITIVE);
                Some((harm / saving as f64, group))
            };
            let mut able: Vec<_> = open.iter().zip(alone).filter_map(price).collect();
            able.sort_by(|a, b| a.0.total_cmp(&b.0));
            // The dearer half waits for the next round, so that the tolerance is spent where it buys most.
            open = able.split_off(able.len().div_ceil(2)).into_iter().map(|(_, group)| group).collect();
            for (_, group) in able.into_iter().take_while(|_| !trials.are_stopped()) {
                if let Some(narrower) = self.narrower(&choice, group)
                    && let Some(outcome) = self.outcome(&narrower).filter(|outcome| outcome.area <= now.area)
                {
                    (choice, now) = (narrower, outcome);
                    history.push(choice.clone());
                    open.push(group);
                }
            }
        }
        Ok(())
    }
}

/// Whole numbers and quantisers of this kind were trained.
pub(super) fn is_free(&Site { role, format, .. }: &Site) -> bool {
    role != Role::Table && !format.is_ap_int() && !(format.rounding() == Rounding::RndConv && format.clamps())
}

pub(super) fn resized(format: Format, width: u32) -> Format {
    Format::new(format.is_signed(), width, format.integer())
        .and_then(|plain| plain.with_modes(format.rounding(), format.overflow(), 0))
        .unwrap_or(format)
}
