//! The types of least area that keep a tolerance.
//!
//! The search sees every other sample, and keeps a margin there. The others then confirm what it found.

mod groups;
mod search;
mod segments;

use std::collections::HashMap;

use search::{Choice, Search, is_free};
use serde::Serialize;

use super::Trials;
use super::rates::Rates;
use crate::control::Searching;
use crate::error::Result;
use crate::hls::layer::Role;
use crate::hls::load::Loaded;
use crate::hls::network::ideal::{Ideal, Trace};
use crate::hls::network::retype::Setting;
use crate::hls::network::site::Site;
use crate::hls::network::{Network, Source};
use crate::num::{Format, Overflow, Rounding};
use crate::verify::numeric::{Accuracy, Given, Lifter, Samples, Trial};
use crate::verify::{Tolerance, score_layers};

const WIDEST: u32 = 28;

#[derive(Debug, Serialize)]
pub(crate) struct Narrowed {
    pub layer: String,
    pub role: &'static str,
    pub before: String,
    pub r#type: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct Precisions {
    pub types: Vec<Narrowed>,
    /// The sum of their widths.
    pub bits_before: u32,
    pub bits: u32,
    /// The area of the design, with the builds that it was given.
    pub lut_equivalents_before: u64,
    pub lut_equivalents: u64,
    /// The values of `--set`.
    pub set: Vec<String>,
    pub searched: usize,
    pub held_out: usize,
    /// On the held-out samples: of the design as it was, and with these types.
    pub before: Accuracy,
    pub after: Accuracy,
    /// How many narrower choices the held-out samples had refused before.
    pub refused: usize,
    pub is_met: bool,
    #[serde(skip)]
    pub settings: Vec<Setting>,
}

/// Every type at one width, with the integer bits that its values need. Constants round at no cost.
fn uniform(lifter: &Lifter, width: u32) -> Choice {
    let format = |(index, site): (usize, &Site)| {
        let signed = lifter.needs_sign(index) || site.role == Role::Accumulator;
        let format = site.format;
        let (rounding, overflow) = match site.role {
            _ if !is_free(site) => return None,
            Role::Weight | Role::Bias => (Rounding::Rnd, Overflow::Sat),
            _ => (format.rounding(), if format.clamps() { Overflow::Sat } else { Overflow::Wrap }),
        };
        // A saturating sum must hold its partial sums too.
        let integer = lifter.needed(index, signed) + i32::from(site.role == Role::Accumulator && format.clamps());
        Format::new(signed, width, integer).and_then(|plain| plain.with_modes(rounding, overflow, 0)).ok()
    };
    lifter.sites.iter().enumerate().map(format).collect()
}

/// Stricter, so that chance seldom makes the other samples miss what these meet.
fn with_margin(tolerance: Tolerance, samples: &Samples) -> Tolerance {
    const SHARE: f64 = 0.8;
    let raised = |least: f64| {
        least + (2.0 * (2.0 * least * (1.0 - least) / samples.count as f64).sqrt()).min(0.75 * (1.0 - least))
    };
    let [absolute, relative, nmse] =
        [tolerance.absolute, tolerance.relative, tolerance.nmse].map(|limit| limit.map(|limit| SHARE * limit));
    let floors =
        samples.measure(&samples.truth).map_or(tolerance.floors, |best| tolerance.floors.moved(best, best, SHARE));
    Tolerance { absolute, relative, nmse, min_agreement: tolerance.min_agreement.map(raised), floors }
}

/// Some samples are easier than others, so a `part` of them may lose as much of a measure as `all` may.
fn for_part(tolerance: Tolerance, all: &Samples, part: &Samples) -> Tolerance {
    let best = all.measure(&all.truth).zip(part.measure(&part.truth));
    Tolerance { floors: best.map_or(tolerance.floors, |(from, to)| tolerance.floors.moved(from, to, 1.0)), ..tolerance }
}

/// The types that may change. A few levels of the scores keep their top class and ruin any threshold, so their type
/// stays unless the tolerance would notice that.
fn open_sites(network: &Network, tolerance: Tolerance) -> Vec<Site> {
    let scores = network.outputs.iter().flat_map(|&layer| score_layers(network, layer)).map(Source::Layer);
    let kept = if tolerance.guards_thresholds() { Vec::new() } else { scores.collect() };
    network.sites().into_iter().filter(|site| site.role != Role::Result || !kept.contains(&site.source)).collect()
}

/// Where a search sets out from.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    /// Types of one width, sized for the values.
    Uniform,
    OwnTypes,
}

/// Adds ever narrower choices to `history`. `ideal` is the trace in float64.
///
/// A step takes a run of the whole network, so steps for each type take the square of its size. A deep network
/// therefore narrows its types in groups, and then one by one within segments.
fn narrow(search: &Search, ideal: &Trace, history: &mut Vec<Choice>, trials: &Trials) -> Result<()> {
    const MOST_ALONE: usize = 48;
    let free: Vec<_> = (0..search.sites.len()).filter(|&site| is_free(&search.sites[site])).collect();
    if free.len() <= MOST_ALONE {
        return search.narrow(&groups::each_alone(free), history, trials);
    }
    search.narrow(&groups::by_role_and_size(search.trial.network, search.sites, &free), history, trials)?;
    segments::refine(search, &free, ideal, history, trials)
}

/// From the widest choice that passes to the narrowest, each as its settings. With none, just the first.
fn choices(
    start: Start,
    loaded: &Loaded,
    samples: &Samples,
    tolerance: Tolerance,
    rates: Rates,
    trials: &Trials,
) -> Result<Vec<Vec<Setting>>> {
    let network = &loaded.network;
    let sites = open_sites(network, tolerance);
    let ideal = Ideal::new(network)?.trace(samples.inputs.clone());
    let lifter = Lifter::new(network, &sites, &ideal);
    let mut search = Search {
        trial: Trial::new(loaded, samples, with_margin(tolerance, samples)),
        sites: &sites,
        tables: Vec::new(),
        rates,
    };
    if start == Start::OwnTypes {
        let mut history = vec![vec![None; sites.len()]];
        narrow(&search, &ideal, &mut history, trials)?;
        return Ok(history.iter().map(|choice| search.settings(choice)).collect());
    }
    let widest = uniform(&lifter, WIDEST);
    let tables = (0..sites.len()).filter(|&site| sites[site].role == Role::Table);
    let ladders = tables.map(|site| lifter.ladder(site, false)).collect::<Result<Vec<_>>>()?;
    for level in 0..4 {
        if search.passes(&widest) {
            break;
        }
        search.tables =
            ladders.iter().flat_map(|ladder| ladder.get(level).or(ladder.last())).flatten().cloned().collect();
    }
    let mut history = vec![widest];
    // Stopping a few bits early leaves room to take them where they cost least.
    let narrowest =
        (4..WIDEST).rev().take_while(|&width| !trials.are_stopped() && search.passes(&uniform(&lifter, width))).last();
    history.extend((narrowest.map_or(WIDEST, |width| width + 1)..WIDEST).rev().map(|width| uniform(&lifter, width)));
    if narrowest.is_some() {
        narrow(&search, &ideal, &mut history, trials)?;
    }
    Ok(history.iter().map(|choice| search.settings(choice)).collect())
}

fn types(before: &Network, after: &Network) -> (Vec<Narrowed>, [u32; 2]) {
    let [before, after] = [before, after]
        .map(|network| network.sites().into_iter().filter(|site| site.role != Role::Table).collect::<Vec<_>>());
    // Of two sites with one name and role, the first counts.
    let old_sites: HashMap<_, _> = before.iter().rev().map(|old| ((&old.name, old.role), old)).collect();
    let row = |site: &Site| {
        let old = old_sites.get(&(&site.name, site.role));
        Narrowed {
            layer: site.name.clone(),
            role: site.role.name(),
            before: old.map_or(String::new(), |old| old.format.to_string()),
            r#type: site.format.to_string(),
        }
    };
    (after.iter().map(row).collect(), [&before, &after].map(|sites| sites.iter().map(|site| site.format.width()).sum()))
}

pub(crate) fn sweep(
    given: Given,
    loaded: &Loaded,
    all: &Samples,
    tolerance: Tolerance,
    rates: Rates,
    threads: usize,
    search: &Searching,
) -> Result<Precisions> {
    let [mut searched, mut held_out] = [Samples::default(), Samples::default()];
    (0..all.count)
        .for_each(|sample| if sample % 2 == 0 { &mut searched } else { &mut held_out }.push(all, sample..sample + 1));
    let trials = Trials::new(search, threads, None, "trials");
    let from = |start| {
        let choices = choices(start, loaded, &searched, for_part(tolerance, all, &searched), rates, &trials)?;
        let of_held_out = Trial::new(loaded, &held_out, for_part(tolerance, all, &held_out));
        confirm(given, of_held_out, choices, (all, tolerance), rates)
    };
    let found = from(Start::Uniform)?;
    // Giving every type can undo hls4ml's merges, and a design's own types can be better sized.
    let is_worse = found.before.passes && (!found.is_met || found.lut_equivalents >= found.lut_equivalents_before);
    if is_worse { from(Start::OwnTypes) } else { Ok(found) }
}

/// The narrowest of `choices` that the held-out samples of `trial` accept, and that keeps the floors on `all` samples.
fn confirm(
    given: Given,
    trial: Trial,
    mut choices: Vec<Vec<Setting>>,
    (all, for_all): (&Samples, Tolerance),
    rates: Rates,
) -> Result<Precisions> {
    let Trial { network, samples: held_out, tolerance, .. } = trial;
    let before = trial.accuracy([])?;
    let lut_equivalents_before = rates.of_design(&trial.plan([])?);
    let mut refused = 0;
    loop {
        let mut settings = choices.pop().unwrap_or_default();
        let built = given.realise(network, &mut settings)?;
        let after = Trial::new(&built, held_out, tolerance).accuracy([])?;
        let (types, [bits_before, bits]) = types(network, &built.network);
        let lut_equivalents = rates.of_design(&built.plan()?);
        let keeps_its_own = choices.first().is_some_and(Vec::is_empty) && lut_equivalents > lut_equivalents_before;
        let is_met =
            after.passes && (!for_all.floors.are_set() || Trial::new(&built, all, for_all).accuracy([])?.passes);
        if (is_met && !keeps_its_own) || choices.is_empty() {
            let set = settings.iter().map(Setting::to_string).collect();
            let held_out = held_out.count;
            let searched = all.count - held_out;
            return Ok(Precisions {
                types,
                bits_before,
                bits,
                lut_equivalents_before,
                lut_equivalents,
                set,
                searched,
                held_out,
                before,
                after,
                refused,
                is_met,
                settings,
            });
        }
        // Few and long steps back keep the held-out samples from choosing much.
        refused += 1;
        choices.truncate(choices.len().saturating_sub(2 << refused.min(16)).max(1));
    }
}
