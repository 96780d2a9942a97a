//! A network with a strategy, a reuse factor and a `ParallelizationFactor` for each layer.
//!
//! There are far too many such designs to try. So the sweep prices each layer's choices alone, adds them up to find the
//! mixes that promise most, and simulates only those.

mod menus;
mod mixes;
mod points;

use std::collections::HashMap;

use menus::{Choice, Menu};
use mixes::{Mix, staircase};
pub(crate) use points::assignments;

use super::rates::Rates;
use super::{Point, Trials};
use crate::control::Searching;
use crate::error::Result;
use crate::hls::build::area::Resource;
use crate::hls::build::settings::{Request, Settings, Strategy, Style};
use crate::hls::build::{Build, Builds};
use crate::hls::layer::IoType;
use crate::hls::load::Loaded;
use crate::hls::plan::{Plan, decide};
use crate::verify::fit::Limits;

/// What a sweep looks for.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// The one strategy to try, if not all.
    pub strategy: Option<Strategy>,
    pub rates: Rates,
    pub most_area: Limits,
    pub most_multipliers: Option<u64>,
    pub most_interval: Option<u64>,
    pub most_latency: Option<u64>,
}

impl Goal {
    fn has_room_for(&self, mix: &Mix) -> bool {
        let limits = Resource::EACH.into_iter().zip(self.most_area);
        limits.into_iter().all(|(resource, most)| is_within(mix.area.of(resource), most))
            && is_within(mix.multipliers, self.most_multipliers)
    }

    fn is_fast_enough(&self, point: &Point) -> bool {
        is_within(point.costs["interval"], self.most_interval) && is_within(point.costs["latency"], self.most_latency)
    }

    pub fn limits_cycles(&self) -> bool {
        self.most_interval.or(self.most_latency).is_some()
    }

    pub fn has_limits(&self) -> bool {
        self.limits_cycles() || self.most_multipliers.is_some() || self.most_area.iter().any(Option::is_some)
    }
}

fn is_within(figure: u64, most: Option<u64>) -> bool {
    most.is_none_or(|most| figure <= most)
}

/// Up to `count` numbers from 1 to `most`: all at first, and then ever further apart.
fn ladder(most: usize, count: usize) -> Vec<usize> {
    let mut rungs = vec![1];
    while let (last, left) = (rungs[rungs.len() - 1], count.saturating_sub(rungs.len()))
        && last < most
        && left > 0
    {
        let next = last as f64 * (most as f64 / last as f64).powf(1.0 / left as f64);
        rungs.push((next.round() as usize).clamp(last + 1, most));
    }
    rungs
}

/// At most `count` of `items`, evenly apart, with the first and the last.
fn spread<T>(items: Vec<T>, count: usize) -> Vec<T> {
    let gaps = items.len().saturating_sub(1);
    let steps = count.saturating_sub(1);
    let is_kept = |index: usize| index == 0 || index * steps / gaps > (index - 1) * steps / gaps;
    items.into_iter().enumerate().filter(|&(index, _)| is_kept(index)).map(|(_, item)| item).collect()
}

/// What tells designs apart. Two requests that give the same fused kernel are the same hardware.
fn hardware(builds: &Builds) -> Vec<Build> {
    let of_layer = |&build| match build {
        Build::Fused { form, multipliers, wait, folds, .. } => {
            Build::Fused { reuse: 0, form, multipliers, wait, folds }
        }
        other => other,
    };
    builds.layers.iter().map(of_layer).collect()
}

struct Sweep<'a> {
    loaded: &'a Loaded,
    goal: &'a Goal,
    trials: Trials<'a>,
    points: Vec<Point>,
    /// The index of the point for each design that was tried, unless it could not be built.
    tried: HashMap<Vec<Build>, Option<usize>>,
    /// Whether a sample takes many words, so that the layers overlap.
    has_long_streams: bool,
}

impl Sweep<'_> {
    fn decide(&self, requests: Vec<Request>) -> Option<(Settings, Builds)> {
        let given = &self.loaded.builds;
        let settings = Settings { requests, ..self.loaded.settings.clone() };
        let (mut builds, _) = decide(&self.loaded.network, &settings).ok()?;
        let was_unrolled = given.layers.iter().any(|build| build.strategy() == Strategy::ResourceUnrolled);
        // An interval in the pragma of a project's top function stays.
        if builds.style == given.style && !was_unrolled {
            builds.top_interval = builds.top_interval.or(given.top_interval);
        }
        Some((settings, builds))
    }

    /// Simulates those of `designs` that are new.
    fn try_all(&mut self, designs: impl IntoIterator<Item = (Settings, Builds)>) -> Result<()> {
        let mut new = Vec::new();
        for design in designs {
            self.tried.entry(hardware(&design.1)).or_insert_with(|| {
                new.push(design);
                None
            });
        }
        let network = &self.loaded.network;
        let point = |(settings, builds): &(Settings, Builds)| {
            let mut point = Point::of_requests(self.loaded, &settings.requests, builds);
            point.measure(&Plan::new(network, builds, settings, Vec::new()).ok()?, self.goal.rates).ok()?;
            Some(point)
        };
        for ((_, builds), point) in new.iter().zip(self.trials.map(&new, point)?) {
            self.tried.insert(hardware(builds), point.is_some().then_some(self.points.len()));
            self.points.extend(point);
        }
        Ok(())
    }

    fn try_mixes(&mut self, menus: &[Menu], mixes: &[Mix]) -> Result<()> {
        let given = &self.loaded.settings.requests;
        let designs: Vec<_> = mixes.iter().filter_map(|mix| self.decide(mix.requests(menus, given))).collect();
        self.try_all(designs)
    }

    fn is_fast_enough(&mut self, menus: &[Menu], mix: &Mix) -> Result<bool> {
        let Some(design) = self.decide(mix.requests(menus, &self.loaded.settings.requests)) else { return Ok(false) };
        let key = hardware(&design.1);
        self.try_all([design])?;
        Ok(self.tried[&key].is_some_and(|point| self.goal.is_fast_enough(&self.points[point])))
    }

    /// What the latency of a mix is about to be.
    fn latency(&self, mix: &Mix) -> u64 {
        mix.delay + if self.has_long_streams { mix.interval } else { 0 }
    }

    /// All Dense layers under Fused, with about `count` reuse factors and intervals. hls4ml's planner balances them.
    fn try_fused(&mut self, count: usize) -> Result<()> {
        let Loaded { network, settings, .. } = self.loaded;
        let dense = network.layers.iter().filter(|layer| layer.is_dense());
        let weights = dense.filter_map(|layer| layer.operation.reuse_size()).map(|(n_in, n_out)| n_in * n_out);
        let most = weights.max().unwrap_or(1);
        let as_reuse = ladder(most, count / 3).into_iter().map(|reuse| (reuse, false));
        let as_interval = ladder(most + most / 4 + 32, count * 2 / 3).into_iter().map(|reuse| (reuse, true));
        let design = |(reuse, as_interval)| {
            let fused = |given| Request { strategy: Strategy::Fused, reuse, as_interval, ..given };
            let layers = network.layers.iter().zip(&settings.requests);
            self.decide(layers.map(|(layer, &given)| if layer.is_dense() { fused(given) } else { given }).collect())
        };
        let has_chain = |(_, builds): &(Settings, Builds)| builds.layers.iter().any(|build| build.form().is_some());
        let designs: Vec<_> = as_reuse.chain(as_interval).filter_map(design).filter(has_chain).collect();
        self.try_all(designs)
    }

    /// About `count` mixes that no other promises to beat.
    fn try_front(&mut self, menus: &[Menu], count: usize) -> Result<()> {
        let rates = self.goal.rates;
        let price = |choice: &Choice| rates.lut_equivalents(choice.area);
        let figures = |mix: &Mix| [mix.interval, self.latency(mix), rates.lut_equivalents(mix.area)];
        let intervals = mixes::intervals(menus, 48).into_iter();
        let mut all: Vec<_> = intervals.flat_map(|interval| mixes::cheapest(menus, interval, &price, 16)).collect();
        all.sort_by_key(figures);
        let mut front: Vec<(Mix, [u64; 3])> = Vec::new();
        for mix in all {
            let own = figures(&mix);
            if !front.iter().any(|(_, other)| other.iter().zip(own).all(|(&other, own)| other <= own)) {
                front.push((mix, own));
            }
        }
        self.try_mixes(menus, &spread(front.into_iter().map(|(mix, _)| mix).collect(), count))
    }

    /// The mixes that have room within the limits. A limit that bites makes its resource dearer, so that layers move
    /// to the others.
    fn mixes_with_room(&self, menus: &[Menu]) -> Vec<Mix> {
        const DEARER: [f64; 3] = [3.0, 12.0, 100.0];
        let goal = self.goal;
        let mut intervals = mixes::intervals(menus, 48);
        intervals.retain(|&interval| is_within(interval, goal.most_interval));
        let loosest = goal.most_interval.unwrap_or(u64::MAX);
        let at = |price: &dyn Fn(&Choice) -> u64| -> Vec<Mix> {
            let coarse = intervals.iter().flat_map(|&interval| mixes::cheapest(menus, interval, price, 8));
            coarse.chain(mixes::cheapest(menus, loosest, price, 256)).collect()
        };
        let at_rates = |rates: Rates| at(&|choice| rates.lut_equivalents(choice.area));
        let usual = at_rates(goal.rates);
        let mut all = Vec::new();
        for factor in DEARER {
            for (resource, most) in Resource::EACH.into_iter().zip(goal.most_area) {
                if usual.iter().any(|mix| !is_within(mix.area.of(resource), most)) {
                    all.extend(at_rates(goal.rates.raised(resource, factor)));
                }
            }
            if goal.most_multipliers.is_some() {
                let of_multiplier = 100 * factor as u64;
                all.extend(at(&|choice| goal.rates.lut_equivalents(choice.area) + of_multiplier * choice.multipliers));
            }
        }
        all.extend(usual);
        all.retain(|mix| goal.has_room_for(mix));
        all
    }

    /// Homes in on the limits: on the cheapest design that is fast enough, or else on the fastest that has room.
    fn try_near_the_limits(&mut self, menus: &[Menu]) -> Result<()> {
        /// The sums are a few cycles off, so some mixes after the first that is too slow may be fast enough.
        const FURTHER: usize = 8;
        let goal = self.goal;
        let cycles = |mix: &Mix| if goal.most_latency.is_some() { self.latency(mix) } else { mix.interval };
        let mixes = staircase(self.mixes_with_room(menus), |mix| (cycles(mix), goal.rates.lut_equivalents(mix.area)));
        let mut undecided = 0..if goal.limits_cycles() { mixes.len() } else { 0 };
        while !undecided.is_empty() {
            let middle = undecided.start.midpoint(undecided.end);
            undecided = if self.is_fast_enough(menus, &mixes[middle])? {
                middle + 1..undecided.end
            } else {
                undecided.start..middle
            };
        }
        self.try_mixes(menus, &mixes[undecided.start..mixes.len().min(undecided.start + FURTHER)])
    }
}

/// About `count` points at most. The first is the design as it is.
pub(crate) fn sweep(
    loaded: &Loaded,
    goal: &Goal,
    count: usize,
    threads: usize,
    search: &Searching,
) -> Result<Vec<Point>> {
    let mut sweep = Sweep {
        loaded,
        goal,
        trials: Trials::new(search, threads, None, "designs"),
        points: Vec::new(),
        tried: HashMap::new(),
        has_long_streams: loaded.plan()?.has_long_streams(),
    };
    sweep.try_all([(loaded.settings.clone(), loaded.builds.clone())])?;
    if goal.strategy == Some(Strategy::Fused) {
        sweep.try_fused(count)?;
        return Ok(sweep.points);
    }
    let may_pipeline = loaded.network.io == IoType::Parallel && goal.strategy != Some(Strategy::Resource);
    for style in [Style::Pipeline, Style::Dataflow].into_iter().skip(usize::from(!may_pipeline)) {
        let menus = sweep.menus(style)?;
        if menus.is_empty() {
            continue;
        }
        sweep.try_front(&menus, (count / 3).max(2))?;
        if goal.has_limits() {
            sweep.try_near_the_limits(&menus)?;
        }
    }
    if goal.strategy.is_none() {
        sweep.try_fused(count / 3)?;
    }
    Ok(sweep.points)
}

#[test]
fn a_spread_keeps_both_ends_and_no_more_than_it_may() {
    for (len, count) in (1..40).flat_map(|len| (2..12).map(move |count| (len, count))) {
        let kept = spread((0..len).collect(), count);
        assert_eq!((kept.len(), kept[0], kept[kept.len() - 1]), (count.min(len), 0, len - 1));
    }
}
