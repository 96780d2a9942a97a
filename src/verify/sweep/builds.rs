//! A network under each strategy, reuse factor and interval.

use std::collections::HashSet;

use serde_json::json;

use super::{Point, Trials};
use crate::choice::Choice;
use crate::control::Searching;
use crate::error::Result;
use crate::hls::Timing;
use crate::hls::build::resource::valid_reuse_factors;
use crate::hls::build::settings::{Request, Settings, Strategy};
use crate::hls::build::{Build, Builds};
use crate::hls::layer::Schedule;
use crate::hls::load::Loaded;
use crate::hls::network::retype::Setting;
use crate::hls::network::{Layer, Network};
use crate::hls::plan::{Plan, decide};
use crate::verify::numeric::flags;

/// Up to `count` numbers from 1 to `most`: all at first, and then ever further apart.
fn ladder(most: usize, count: usize) -> Vec<usize> {
    let mut rungs = vec![1];
    while let (last, left) = (rungs[rungs.len() - 1], count.saturating_sub(rungs.len()))
        && last < most
        && left > 0
    {
        rungs.push(
            ((last as f64 * (most as f64 / last as f64).powf(1.0 / left as f64)).round() as usize)
                .clamp(last + 1, most),
        );
    }
    rungs
}

/// The Dense layers, each with its inputs and outputs.
fn dense_layers(network: &Network) -> Vec<(usize, (usize, usize))> {
    let size = |(index, layer): (usize, &Layer)| {
        if layer.is_dense() { Some((index, layer.operation.matrix()?.size())) } else { None }
    };
    network.layers.iter().enumerate().filter_map(size).collect()
}

fn build_settings(layer: &str, Request { strategy, reuse, as_interval, .. }: Request) -> impl Iterator<Item = Setting> {
    let capitalised = strategy.name()[..1].to_uppercase() + &strategy.name()[1..];
    let flag = (strategy == Strategy::Fused).then(|| Setting::new(layer, "ReuseFactorAsInterval", as_interval));
    [Setting::new(layer, "Strategy", capitalised), Setting::new(layer, "ReuseFactor", reuse)].into_iter().chain(flag)
}

/// What each Dense layer asks for, as entries of a configuration.
pub(crate) fn assignments(network: &Network, settings: &Settings) -> Vec<String> {
    let of_layer = |(layer, _): (usize, _)| build_settings(&network.layers[layer].name, settings.requests[layer]);
    dense_layers(network).into_iter().flat_map(of_layer).map(|setting| setting.to_string()).collect()
}

/// The same for each convolution. hls4ml looks for a `ParallelizationFactor` only in a layer's most specific section,
/// so any setting under the layer's name would hide one that the design has from a wider section.
pub(crate) fn convolution_assignments(network: &Network, settings: &Settings) -> Vec<String> {
    let mut assignments = Vec::new();
    for (layer, request) in network.layers.iter().zip(&settings.requests) {
        if let Schedule::MatrixAtPositions(_) = layer.operation.schedule() {
            assignments.extend(build_settings(&layer.name, *request));
            assignments.push(Setting::new(&layer.name, "ParallelizationFactor", request.pixels));
        }
    }
    assignments.iter().map(Setting::to_string).collect()
}

struct Candidate {
    request: Request,
    settings: Settings,
    builds: Builds,
}

/// Those that can be built, and differ in their hardware. There are at most about `count`.
fn candidates(
    Loaded { network, settings, builds: as_given, .. }: &Loaded,
    count: usize,
    only: Option<Strategy>,
) -> Vec<Candidate> {
    let dense = dense_layers(network);
    let most = dense.iter().map(|&(_, (n_in, n_out))| n_in * n_out).max().unwrap_or(1);
    let mut valid: Vec<_> = dense.iter().flat_map(|&(_, (n_in, n_out))| valid_reuse_factors(n_in, n_out)).collect();
    valid.sort_unstable();
    let families = [
        (Strategy::Resource, false, valid),
        (Strategy::Latency, false, ladder(most, count / 3)),
        (Strategy::Fused, false, ladder(most, count / 3)),
        (Strategy::Fused, true, ladder(most + most / 4 + 32, count * 2 / 3)),
    ];
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    for (strategy, as_interval, reuse) in families
        .into_iter()
        .filter(|family| only.is_none_or(|only| only == family.0))
        .flat_map(|(a, b, rungs)| rungs.into_iter().map(move |reuse| (a, b, reuse)))
    {
        let request = Request { strategy, reuse, as_interval, pixels: 1 };
        let mut settings = settings.clone();
        for &(layer, (n_in, n_out)) in &dense {
            // The nearest that Resource can build may be slower than the others, and so set the pace.
            let within = || valid_reuse_factors(n_in, n_out).take_while(|&valid| valid <= reuse).last().unwrap_or(1);
            settings.requests[layer] =
                Request { reuse: if strategy == Strategy::Resource { within() } else { reuse }, ..request };
        }
        let Ok((mut builds, _)) = decide(network, &settings) else { continue };
        builds.top_interval = if builds.style == as_given.style { as_given.top_interval } else { None };
        let hardware = |build: &Build| {
            if let &Build::Fused { form, multipliers, wait, folds, .. } = build {
                Build::Fused { reuse: 0, form, multipliers, wait, folds }
            } else {
                *build
            }
        };
        let fuses = strategy != Strategy::Fused || builds.layers.iter().any(|build| build.form().is_some());
        if fuses && seen.insert(builds.layers.iter().map(hardware).collect::<Vec<_>>()) {
            found.push(Candidate { request, settings, builds });
        }
    }
    found
}

pub(crate) fn costs(plan: &Plan) -> Result<[(&'static str, u64); 3]> {
    let Timing { latency, interval, .. } = Timing::of(plan)?;
    Ok([("multipliers", plan.multipliers() as u64), ("latency", latency), ("interval", interval)])
}

pub(crate) fn sweep(
    loaded: &Loaded,
    count: usize,
    only: Option<Strategy>,
    threads: usize,
    search: &Searching,
) -> Result<Vec<Point>> {
    let network = &loaded.network;
    let candidates = candidates(loaded, count, only);
    let dense = dense_layers(network);
    let trials = Trials::new(search, threads, Some(candidates.len()), "points");
    let point = |Candidate { request, settings, builds }: &Candidate| {
        let strategy = request.strategy.name();
        let reuse = request.reuse;
        let assignments = assignments(network, settings);
        let factors: Vec<_> = dense.iter().map(|&(layer, _)| settings.requests[layer].reuse).collect();
        let kind = if request.as_interval { "interval" } else { "reuse" };
        let is_uniform = factors.iter().all(|&factor| factor == reuse);
        let listed = factors.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        Some(Point {
            name: format!("{strategy}, {kind} {}", if is_uniform { reuse.to_string() } else { listed }),
            flags: if is_uniform { format!("--strategy {strategy} --{kind} {reuse}") } else { flags(&assignments) },
            costs: Plan::new(network, builds, settings, Vec::new()).and_then(|plan| costs(&plan)).ok()?.into(),
            details: json!({"strategy": strategy, "reuse_factors": factors, "as_interval": request.as_interval}),
            on_front: false,
            assignments,
            strategy: Some(request.strategy),
        })
    };
    Ok(trials.map(&candidates, point)?.into_iter().flatten().collect())
}
