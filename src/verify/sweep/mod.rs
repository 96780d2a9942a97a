//! Trying many variants of a design, and picking one.

pub(crate) mod builds;
pub(crate) mod graph;
pub(crate) mod precision;
pub(crate) mod rates;

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::fit::Sourced;
use crate::choice::Choice;
use crate::control::{Counter, Searching};
use crate::error::Result;
use crate::hls::build::area::Resource;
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
    /// Its costs by name, such as `latency` and `lut_equivalents`. Less is better for each.
    #[serde(flatten)]
    pub costs: BTreeMap<&'static str, u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) area: Option<Sourced>,
    #[serde(flatten)]
    pub(crate) details: Value,
    /// Whether no other point is as good in every cost.
    pub on_front: bool,
    /// On a network's front, the name of a cheaper point from which the model's error does not tell it apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within_error_of: Option<String>,
    /// The values of `--set` for a network.
    #[serde(skip)]
    pub(crate) assignments: Vec<String>,
    /// Whether it needs an hls4ml that has the Fused strategy.
    #[serde(skip)]
    pub(crate) is_fused: bool,
}

/// The median errors of docs/area.md for LUTs, and of docs/timing.md and docs/streams.md for latency.
const AREA_ERROR: f64 = 0.12;
const CYCLES_ERROR: f64 = 0.03;

/// Whether the model cannot tell two values of that figure apart.
pub(crate) fn are_within_error(figure: &str, a: u64, b: u64) -> bool {
    let error = if ["interval", "latency"].contains(&figure) { CYCLES_ERROR } else { AREA_ERROR };
    a.abs_diff(b) as f64 <= error * a.max(b) as f64
}

impl Point {
    /// One of its costs, or its amount of a resource, by name.
    pub(crate) fn figure(&self, name: &str) -> u64 {
        let amount = || Some(self.area?.area.of(Resource::parse(name).ok()?));
        self.costs.get(name).copied().or_else(amount).unwrap_or(0)
    }

    pub(crate) fn meets(&self, limits: &[(&str, u64)]) -> bool {
        limits.iter().all(|&(figure, most)| self.figure(figure) <= most)
    }
}

/// Marks the points that no other beats in these `costs`, and returns their indices in the order of the costs. Of
/// equal ones, the first stands for all.
pub(crate) fn mark_front(points: &mut [Point], costs: [&str; 3]) -> Vec<usize> {
    let figures: Vec<_> = points.iter().map(|point| costs.map(|cost| point.costs[cost])).collect();
    let mut order: Vec<_> = (0..points.len()).collect();
    order.sort_by_key(|&index| figures[index]);
    let mut front: Vec<usize> = Vec::new();
    for index in order {
        let beats = |&other: &usize| figures[other].iter().zip(figures[index]).all(|(&rival, own)| rival <= own);
        points[index].on_front = !front.iter().any(beats);
        if points[index].on_front {
            front.push(index);
        }
    }
    front
}

/// Gives each point of the `front` the first before it that is within the model's error in all `costs`, and that
/// stands for no other itself.
pub(crate) fn mark_close_points(points: &mut [Point], front: &[usize], costs: [&str; 3]) {
    let mut distinct: Vec<usize> = Vec::new();
    for &index in front {
        let is_close = |&&other: &&usize| {
            costs.iter().all(|cost| are_within_error(cost, points[other].costs[cost], points[index].costs[cost]))
        };
        match distinct.iter().find(is_close) {
            Some(&other) => points[index].within_error_of = Some(points[other].name.clone()),
            None => distinct.push(index),
        }
    }
}

/// The point that meets the `limits` and is least in each of `goals` in turn, or else the nearest.
pub(crate) fn pick<'a>(
    points: impl Iterator<Item = &'a Point>,
    limits: &[(&str, u64)],
    goals: [&str; 3],
) -> Option<&'a Point> {
    let excess = |point: &Point| -> f64 {
        let ratio = |&(figure, most): &(&str, u64)| (point.figure(figure) as f64 + 1.0) / (most as f64 + 1.0);
        limits.iter().map(|limit| ratio(limit).ln().max(0.0)).sum()
    };
    let rank = |point: &Point| goals.map(|goal| point.costs[goal]);
    points.min_by(|a, b| excess(a).total_cmp(&excess(b)).then_with(|| rank(a).cmp(&rank(b))))
}
