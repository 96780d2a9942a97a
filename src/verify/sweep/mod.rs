//! Trying many variants of a design, and picking one.

pub(crate) mod builds;
pub(crate) mod graph;
pub(crate) mod precision;

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::control::{Counter, Searching};
use crate::error::Result;
use crate::hls::build::settings::Strategy;
use crate::parallel::map_all;

/// One part of a sweep: it counts its trials, and starts no more once the search is stopped.
struct Trials<'a> {
    search: &'a Searching,
    counter: Counter,
    threads: usize,
}

impl<'a> Trials<'a> {
    fn new(search: &'a Searching, threads: usize, total: Option<usize>, unit: &'static str) -> Self {
        Self { search, counter: Counter::new(total.map(|total| total as u64), unit), threads }
    }

    fn are_stopped(&self) -> bool {
        self.search.is_stopped()
    }

    /// The results of `trial` for the first of `items`, which are all unless the search is stopped.
    fn map<T: Sync, R: Send>(&self, items: &[T], trial: impl Fn(&T) -> R + Sync) -> Result<Vec<R>> {
        map_all(self.threads, items.iter().take_while(|_| !self.are_stopped()), |item| {
            let result = trial(item);
            self.counter.advance(1);
            result
        })
    }
}

/// One variant of a design that a sweep has tried.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Point {
    /// What it is, in a few words.
    pub name: String,
    /// The flags that build it.
    pub flags: String,
    /// Its costs by name, such as `latency` and `multipliers`. Less is better for each.
    #[serde(flatten)]
    pub costs: BTreeMap<&'static str, u64>,
    #[serde(flatten)]
    pub(crate) details: Value,
    /// Whether no other point is as good in every cost.
    pub on_front: bool,
    /// The values of `--set` for a network.
    #[serde(skip)]
    pub(crate) assignments: Vec<String>,
    /// The strategy of a network's Dense layers.
    #[serde(skip)]
    pub(crate) strategy: Option<Strategy>,
}

/// Marks the points that no other beats. Of equal ones, the first stands for all.
pub(crate) fn mark_front(points: &mut [Point]) {
    let mut order: Vec<_> = (0..points.len()).collect();
    order.sort_by(|&a, &b| points[a].costs.values().cmp(points[b].costs.values()));
    let mut front: Vec<usize> = Vec::new();
    for index in order {
        let beats = |&other: &usize| {
            points[other].costs.values().zip(points[index].costs.values()).all(|(rival, cost)| rival <= cost)
        };
        points[index].on_front = !front.iter().any(beats);
        if points[index].on_front {
            front.push(index);
        }
    }
}

/// The point that meets the `limits` and is least in each of `goals` in turn, or else the nearest. Also tells which.
pub(crate) fn pick<'a>(points: &'a [Point], limits: &[(&str, u64)], goals: &[&str]) -> Option<(&'a Point, bool)> {
    let excess = |point: &Point| -> f64 {
        limits
            .iter()
            .map(|&(cost, most)| {
                (point.costs[cost] as f64 / most.max(1) as f64).ln().max(f64::from(point.costs[cost] > most) * 1e-12)
            })
            .sum()
    };
    // What is limited need only be met; the rest is to be small.
    let (limited, free): (Vec<&str>, Vec<&str>) =
        goals.iter().partition(|goal| limits.iter().any(|(cost, _)| cost == *goal));
    let rank = |point: &Point| free.iter().chain(&limited).map(|goal| point.costs[goal]).collect::<Vec<_>>();
    let best = points
        .iter()
        .filter(|point| point.on_front)
        .min_by(|a, b| excess(a).total_cmp(&excess(b)).then_with(|| rank(a).cmp(&rank(b))))?;
    Some((best, excess(best) == 0.0))
}
