//! Re-planning flags that change nothing.

use crate::choice::Choice;
use crate::finding::{Code, Finding};
use crate::hls::changes::Changes;
use crate::hls::load::{Loaded, Origin};
use crate::verify::numeric::flags;

/// Each flag costs one more conversion of the design, so more than these are judged together.
const MOST_SETTINGS: usize = 8;

/// A flag, and the changes that are left without it.
type Omission = (String, Changes);

fn without_each_build_flag(changes: &Changes) -> Vec<Omission> {
    let mut omissions = Vec::new();
    if let Some(strategy) = changes.strategy {
        omissions.push((format!("--strategy {}", strategy.name()), Changes { strategy: None, ..changes.clone() }));
    }
    if let Some((reuse, as_interval)) = changes.reuse {
        let flag = if as_interval { "--interval" } else { "--reuse" };
        omissions.push((format!("{flag} {reuse}"), Changes { reuse: None, ..changes.clone() }));
    }
    omissions
}

fn without_each_setting(changes: &Changes) -> Vec<Omission> {
    if changes.assignments.len() > MOST_SETTINGS {
        return vec![("every --set".into(), Changes { assignments: Vec::new(), ..changes.clone() })];
    }
    let without = |index: usize| {
        let mut others = changes.clone();
        (format!("--set {}", others.assignments.remove(index)), others)
    };
    (0..changes.assignments.len()).map(without).collect()
}

fn notes(origin: &Origin, loaded: &Loaded, omissions: Vec<Omission>) -> Vec<Finding> {
    // Only another conversion by hls4ml could tell.
    if let Origin::Converted(_) = origin {
        return Vec::new();
    }
    let is_idle = |others: &Changes| origin.load(others).is_ok_and(|without| without.is_same_design(loaded));
    let note =
        |flag| Finding::note(Code::NoEffect, &loaded.network.name, format!("{flag} changes nothing in this design"));
    omissions.into_iter().filter(|(_, others)| is_idle(others)).map(|(flag, _)| note(flag)).collect()
}

/// `--reuse` is for Dense layers, and the pace of a CNN is seldom theirs.
fn spared_layer(changes: &Changes, loaded: &Loaded) -> Option<Finding> {
    let (reuse, false) = changes.reuse? else { return None };
    let layers = loaded.network.layers.iter().zip(&loaded.settings.requests);
    let mut spared = layers.filter(|(layer, _)| layer.operation.reuse_size().is_some() && !layer.is_dense());
    let (layer, request) = spared.find(|(_, request)| request.reuse != reuse)?;
    let message = format!(
        "--reuse is only for Dense layers, so this one keeps its reuse factor of {}; {} changes it",
        request.reuse,
        flags(&[format!("LayerName.{}.ReuseFactor={reuse}", layer.name)])
    );
    Some(Finding::note(Code::NoEffect, &layer.name, message))
}

/// A note for each flag without which `origin` still gives `loaded`, and for the first layer that `--reuse` passes over.
pub(super) fn findings(origin: &Origin, changes: &Changes, loaded: &Loaded) -> Vec<Finding> {
    let mut findings =
        notes(origin, loaded, [without_each_build_flag(changes), without_each_setting(changes)].concat());
    findings.extend(spared_layer(changes, loaded));
    findings
}

/// The same for `--set` alone.
pub(super) fn of_settings(origin: &Origin, changes: &Changes, loaded: &Loaded) -> Vec<Finding> {
    notes(origin, loaded, without_each_setting(changes))
}
