//! Which conversions get a run of their own.
//!
//! The harm of one conversion takes a run of the whole network, so that of all would take the square of its size. A
//! deep network therefore ranks its conversions by the error in their own layers, and measures only the first.

use super::harm::{Analysis, Harm};
use super::samples::{Accuracy, nmse};
use super::{Trial, census};
use crate::error::Result;
use crate::hls::layer::Role;
use crate::hls::network::Source;
use crate::hls::network::ideal::{Ideal, Trace};
use crate::parallel::map_all;

const MOST_MEASURED: usize = 40;
/// So many are measured between two looks at what the others do together.
const BATCH: usize = 8;

/// The design in float64, and what it gives.
#[derive(Clone, Copy)]
pub(super) struct InFloat<'a> {
    pub ideal: &'a Ideal<'a>,
    pub trace: &'a Trace,
    pub accuracy: Accuracy,
}

impl Analysis<'_> {
    /// The harm of each site. `actual` is the trace of the design as it is.
    pub(super) fn harms(&self, in_float: InFloat, actual: &Trace) -> Result<Vec<Harm>> {
        let measure = |&site: &usize| (site, self.first_harm(site, in_float.ideal, in_float.accuracy));
        let mut harms = vec![Harm::default(); self.counts.len()];
        let mut sites: Vec<_> = (0..harms.len()).filter(|&site| self.can_harm(site)).collect();
        if sites.len() <= MOST_MEASURED {
            map_all(self.threads, &sites, measure)?.into_iter().for_each(|(site, harm)| harms[site] = harm);
            return Ok(harms);
        }

        let errors = self.local_errors(in_float.trace, actual)?;
        let suspicion = |site: usize| errors[site] / self.large_nmse(site);
        sites.sort_by(|&a, &b| suspicion(b).total_cmp(&suspicion(a)));
        let mut rest = &sites[..];
        let mut harm_of_rest = Harm::default();
        for batch in sites[..MOST_MEASURED].chunks(BATCH) {
            map_all(self.threads, batch, measure)?.into_iter().for_each(|(site, harm)| harms[site] = harm);
            rest = &rest[batch.len()..];
            let mut is_in_rest = vec![false; harms.len()];
            rest.iter().for_each(|&site| is_in_rest[site] = true);
            let Ok(joint_harm) = self.joint_harm(|site| is_in_rest[site], &[]) else { continue };
            harm_of_rest = joint_harm;
            if self.are_cleared(rest, joint_harm, self.worst(&harms)) {
                break;
            }
        }

        let total_error = rest.iter().map(|&site| errors[site]).sum::<f64>().max(f64::MIN_POSITIVE);
        for &site in rest {
            let share = errors[site] / total_error;
            let Harm { nmse, disagreement, .. } = harm_of_rest;
            harms[site] =
                Harm { nmse: share * nmse, disagreement: share * disagreement, is_confined: false, is_estimated: true };
        }
        Ok(harms)
    }

    /// Whether none of `sites` would be reported, even if all of their `joint_harm` were its own.
    fn are_cleared(&self, sites: &[usize], joint_harm: Harm, worst: f64) -> bool {
        // No lifting widens a table, so the joint harm lacks what falls outside one.
        let may_be_confined =
            |site: usize| self.lifter.sites[site].role == Role::Table && self.counts[site].saturations > 0;
        let is_cleared = |&site: &usize| !may_be_confined(site) && !self.is_reported(site, joint_harm, worst);
        // Without a ceiling, the loss of trained quantisers can hide the gain of mending a fault.
        self.ceiling.is_some() && sites.iter().all(is_cleared)
    }

    /// For each site, the NMSE that it causes in its own layer, on the inputs of the design in float64.
    fn local_errors(&self, ideal: &Trace, actual: &Trace) -> Result<Vec<f64>> {
        /// That of a layer that cannot run alone, so that its sites come early.
        const UNKNOWN: f64 = 1.0;
        let lifted = self.lifter.lifted(|_| true).and_then(|changes| self.trial.network.with(&changes)).ok();
        let all_lifted = self.trial.on(lifted.as_ref().unwrap_or(self.trial.network));
        map_all(self.threads, 0..self.counts.len(), |index| {
            let site = &self.lifter.sites[index];
            let error = |values: &[f64]| nmse(values.iter().zip(ideal.of(site.source)));
            let Source::Layer(layer) = site.source else { return error(actual.of(site.source)) };
            if !self.can_harm(index) {
                return 0.0;
            }
            let inputs = census::inputs_of(&self.trial, ideal, layer);
            let run = |trial: &Trial, changes: &[_]| trial.layer(layer, trial.builds.layers[layer], changes, &inputs);
            let outputs = match site.role {
                // No single setting gives a lifted layer its tables back.
                Role::Table => run(&self.trial, &[]),
                _ => run(&all_lifted, &[site.given(site.format)]),
            };
            outputs.map_or(UNKNOWN, |outputs| error(&outputs).min(UNKNOWN))
        })
    }
}
