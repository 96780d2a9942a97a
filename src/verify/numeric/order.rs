//! Where a fused kernel gives other bits than Latency, since it adds in another order.

use super::census::{exact_fraction, inputs_of};
use super::lift::Lifter;
use super::offer::flags;
use super::trial::Trial;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::build::Build;
use crate::hls::layer::Role;
use crate::hls::network::Source;
use crate::hls::network::ideal::Trace;
use crate::num::Format;

/// A note for each such accumulator. Each layer gets the same inputs under both.
pub(super) fn differences(trial: &Trial, actual: &Trace, lifter: &Lifter) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for (index, site) in lifter.sites.iter().enumerate().filter(|(_, site)| site.role == Role::Accumulator) {
        let Source::Layer(layer) = site.source else { continue };
        let fused @ Build::Fused { .. } = trial.builds.layers[layer] else { continue };
        let inputs = inputs_of(trial, actual, layer);
        let differing = |changes: &[_]| {
            let [built, other] =
                [fused, Build::Latency { reuse: 1 }].map(|build| trial.layer(layer, build, changes, &inputs));
            Ok::<_, Error>(built?.iter().zip(other?).filter(|&(&built, other)| built != other).count())
        };
        let count = differing(&[])?;
        if count == 0 {
            continue;
        }
        let integer = site.format.integer().max(lifter.needed(index, true));
        let exact = site.given(Format::fixed((integer + exact_fraction(trial, layer)).clamp(1, 100) as u32, integer)?);
        let message = format!(
            "its accumulator {} rounds or saturates, so the order of adding matters: {count} of {} results differ between Fused and Latency. With {} the two differ in {}",
            site.format,
            actual.layers[layer].len(),
            flags(&[exact.to_string()]),
            differing(std::slice::from_ref(&exact))?
        );
        findings.push(Finding::note(Code::Accumulator, &site.name, message));
    }
    Ok(findings)
}

/// Whether Latency gives just what was expected.
pub(super) fn latency_is_expected(trial: &Trial) -> Result<bool> {
    let mut builds = trial.builds.clone();
    builds
        .layers
        .iter_mut()
        .filter(|build| build.form().is_some())
        .for_each(|build| *build = Build::Latency { reuse: 1 });
    let mut other = *trial;
    other.builds = &builds;
    Ok(other.outputs([])? == trial.samples.truth)
}
