//! The ways in which each layer can be built, with what each costs.

use std::collections::HashSet;

use super::{Sweep, ladder, spread};
use crate::error::Result;
use crate::hls::area::estimate;
use crate::hls::build::area::Area;
use crate::hls::build::resource::{divisors, valid_reuse_factors};
use crate::hls::build::settings::{Request, Settings, Strategy, Style};
use crate::hls::layer::{IoType, Schedule};
use crate::hls::network::readers::Readers;
use crate::hls::network::{Layer, Network};
use crate::hls::plan::pace::Pace;
use crate::hls::plan::{Plan, Stage, build_alone, decide};

/// Latency unrolls a layer. hls4ml lets the vendor's tool partition arrays of at most this size.
const MOST_UNROLLED_WEIGHTS: usize = 4096;

/// One way to build a layer.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub request: Request,
    pub area: Area,
    pub multipliers: u64,
    pub interval: u64,
    /// What it adds to the latency. The loops of a stream overlap, so of those only the last turn counts.
    pub delay: u64,
}

pub(super) struct Menu {
    /// Its index in the network.
    pub layer: usize,
    pub choices: Vec<Choice>,
}

/// Whether a sweep chooses how it is built.
pub(super) fn is_varied(layer: &Layer, io: IoType) -> bool {
    let schedule = layer.operation.schedule();
    has_strategy(layer) || schedule.is_shared_by_values(io)
}

pub(super) fn has_strategy(layer: &Layer) -> bool {
    matches!(layer.operation.schedule(), Schedule::Matrix | Schedule::MatrixAtPositions(_) | Schedule::Recurrent)
}

/// About `count` reuse factors for a layer under `strategy`.
fn reuse_factors(network: &Network, index: usize, strategy: Strategy, count: usize) -> Vec<usize> {
    let layer = &network.layers[index];
    match layer.operation.reuse_size() {
        Some((n_in, n_out)) if strategy.is_resource() => spread(valid_reuse_factors(n_in, n_out).collect(), count),
        Some((n_in, n_out)) => ladder(n_in * n_out, count),
        // Each of the two matrices finds its own nearest.
        None if has_strategy(layer) => ladder(network.inputs_of(index)[0].len * layer.output.len, count),
        None => ladder(layer.output.word_len(), count / 2),
    }
}

impl Sweep<'_> {
    /// What a layer can ask for under a top function of that `style`, without those that build the same.
    fn requests(&self, readers: &Readers, index: usize, style: Style) -> Vec<Request> {
        let network = &self.loaded.network;
        let layer = &network.layers[index];
        let given = self.loaded.settings.requests[index];
        if !is_varied(layer, network.io) {
            return vec![given];
        }
        let is_large = layer.operation.reuse_size().is_some_and(|(n_in, n_out)| n_in * n_out > MOST_UNROLLED_WEIGHTS);
        let strategies = match self.goal.strategy {
            _ if !has_strategy(layer) => vec![given.strategy],
            Some(only) => vec![only],
            None if is_large => vec![Strategy::Resource],
            None => vec![Strategy::Latency, Strategy::Resource],
        };
        let all_pixels = match layer.operation.schedule() {
            Schedule::MatrixAtPositions(positions) if network.io == IoType::Parallel => {
                spread(divisors(positions).collect(), 6)
            }
            _ => vec![given.pixels],
        };
        let count = if all_pixels.len() > 1 { 10 } else { 24 };
        let mut settings = self.loaded.settings.clone();
        let mut seen = HashSet::new();
        let mut requests = Vec::new();
        for strategy in strategies {
            for reuse in reuse_factors(network, index, strategy, count) {
                for &pixels in &all_pixels {
                    settings.requests[index] = Request { strategy, reuse, as_interval: false, pixels };
                    let Ok(build) = build_alone(network, readers, &settings, index, &mut Vec::new()) else { continue };
                    if (style == Style::Dataflow || !build.needs_dataflow()) && seen.insert(build) {
                        requests.push(settings.requests[index]);
                    }
                }
            }
        }
        requests
    }

    /// A menu for each stage, or none if some layer cannot be built in that `style`.
    ///
    /// One plan prices a choice of every layer at once, so the time grows only with the size of the network.
    pub(super) fn menus(&self, style: Style) -> Result<Vec<Menu>> {
        let network = &self.loaded.network;
        let readers = Readers::new(network);
        let each: Vec<_> = (0..network.layers.len()).map(|layer| self.requests(&readers, layer, style)).collect();
        if each.iter().any(Vec::is_empty) {
            return Ok(Vec::new());
        }
        let probe = |&rank: &usize| {
            let requests = each.iter().map(|requests| requests[rank.min(requests.len() - 1)]).collect();
            let style = self.loaded.settings.style.or(Some(style));
            let settings = Settings { requests, style, ..self.loaded.settings.clone() };
            let (builds, _) = decide(network, &settings).ok()?;
            let plan = Plan::new(network, &builds, &settings, Vec::new()).ok()?;
            let priced = |(stage, area): (&Stage, Option<Area>)| {
                (stage.last_layer, choice(stage, settings.requests[stage.last_layer], area.unwrap_or_default()))
            };
            Some((rank, plan.stages.iter().zip(estimate(&plan)).map(priced).collect::<Vec<_>>()))
        };
        let ranks: Vec<_> = (0..each.iter().map(Vec::len).max().unwrap_or(0)).collect();
        let mut menus: Vec<_> = (0..each.len()).map(|layer| Menu { layer, choices: Vec::new() }).collect();
        for (rank, choices) in self.trials.map(&ranks, probe)?.into_iter().flatten() {
            for (layer, choice) in choices.into_iter().filter(|&(layer, _)| rank < each[layer].len()) {
                menus[layer].choices.push(choice);
            }
        }
        menus.retain(|menu| !menu.choices.is_empty());
        Ok(menus)
    }
}

fn choice(stage: &Stage, request: Request, area: Area) -> Choice {
    let (interval, latency) = stage.bounds();
    let delay = if let Pace::Streamed(pace) = stage.pace { pace.latency + pace.lag * pace.full } else { latency };
    Choice {
        request,
        area,
        multipliers: stage.multipliers as u64,
        interval: interval as u64,
        delay: delay as u64 + u64::from(stage.hand_over),
    }
}
