//! A change as a user makes it: through `--set`, and for a model through all of hls4ml's passes.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use serde_json::Value;

use super::samples::Accuracy;
use super::trial::Trial;
use crate::error::Result;
use crate::hls::changes::Changes;
use crate::hls::layer::Role;
use crate::hls::load::{Loaded, Origin};
use crate::hls::network::retype::Setting;
use crate::hls::network::site::Site;
use crate::hls::network::{Network, Source};

/// A design as the user gave it.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a> {
    pub origin: &'a Origin,
    pub changes: &'a Changes,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Offer {
    /// The values of `--set`.
    pub set: Vec<String>,
    /// The same as a part of `HLSConfig`.
    pub config: Value,
    pub before: Accuracy,
    pub after: Accuracy,
    /// The types that hls4ml does not let a configuration set.
    #[serde(skip)]
    pub unheeded: Vec<Setting>,
}

/// The `--set` flags for some assignments, quoted for a shell.
pub(crate) fn flags(assignments: &[String]) -> String {
    let is_plain =
        |text: &str| text.chars().all(|character| character.is_ascii_alphanumeric() || "._=".contains(character));
    let flag = |text: &String| {
        if is_plain(text) { format!("--set {text}") } else { format!("--set '{}'", text.replace('\'', "'\\''")) }
    };
    assignments.iter().map(flag).collect::<Vec<_>>().join(" ")
}

/// The settings that make `built` as `meant`: hls4ml infers types anew, passes them on to the
/// activation of a layer, and keeps a linear activation whose type now differs.
fn corrections(built: &Network, meant: &Network) -> Vec<Setting> {
    let meant = meant.sites();
    let sites = built.sites();
    // Of two sites with one name and role, the first counts.
    let formats: HashMap<_, _> =
        meant.iter().rev().map(|site| ((site.name.as_str(), site.role), site.format)).collect();
    let format_of = |name: &str, role| formats.get(&(name, role)).copied();
    let correction = |site: &Site| {
        let wanted = match (site.source, site.operation(built)) {
            _ if site.role == Role::Table => None,
            (Source::Layer(layer), Some(operation))
                if operation.is_identity() && format_of(&site.name, site.role).is_none() =>
            {
                Some(built.inputs_of(layer)[0].format)
            }
            _ => format_of(&site.name, site.role),
        };
        wanted.filter(|&format| format != site.format).map(|format| site.given(format))
    };
    sites.iter().filter_map(correction).collect()
}

impl Given<'_> {
    pub fn with(&self, settings: &[Setting]) -> Changes {
        let assignments = self.changes.assignments.iter().cloned().chain(settings.iter().map(Setting::to_string));
        Changes { assignments: assignments.collect(), ..self.changes.clone() }
    }

    /// Loads it with `settings`, and adds to those until it has the types that they were meant to give.
    pub fn realise(&self, network: &Network, settings: &mut Vec<Setting>) -> Result<Loaded> {
        let meant = network.with(&*settings)?;
        let mut loaded = self.origin.load(&self.with(settings))?;
        for _ in 0..4 {
            let given: HashSet<_> = settings.iter().collect();
            let mut more = corrections(&loaded.network, &meant);
            more.retain(|correction| !given.contains(correction));
            if more.is_empty() {
                break;
            }
            let corrected: HashSet<_> = more.iter().map(|correction| (&correction.layer, correction.key)).collect();
            settings.retain(|earlier| !corrected.contains(&(&earlier.layer, earlier.key)));
            settings.extend(more);
            loaded = self.origin.load(&self.with(settings))?;
        }
        Ok(loaded)
    }

    /// Tries `settings`. They get corrections only where that gains.
    pub(super) fn offer(
        &self,
        trial: &Trial,
        before: Accuracy,
        settings: &[Setting],
        loss: impl Fn(Accuracy) -> f64,
    ) -> Result<Offer> {
        let accuracy = |loaded: Loaded| Trial::new(&loaded, trial.samples, trial.tolerance).accuracy([]);
        let mut corrected = settings.to_vec();
        let built = self.realise(trial.network, &mut corrected)?;
        let unheeded = corrections(&built.network, &trial.network.with(settings)?);
        let exact = accuracy(built)?;
        let plain =
            (corrected != settings).then(|| self.origin.load(&self.with(settings)).and_then(accuracy).ok()).flatten();
        let (settings, after) =
            match plain.filter(|&plain| loss(plain) <= 1.2 * loss(exact) && plain.passes >= exact.passes) {
                Some(plain) => (settings, plain),
                None => (&corrected[..], exact),
            };
        let set: Vec<_> = settings.iter().map(Setting::to_string).collect();
        let changes = Changes { assignments: set.clone(), ..Changes::default() };
        Ok(Offer { set, config: self.origin.configuration(&changes, false)?.hls_config(), before, after, unheeded })
    }
}
