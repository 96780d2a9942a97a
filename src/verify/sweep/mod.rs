//! Trying many variants of a design, and picking one.

pub(crate) mod builds;
pub(crate) mod graph;
pub(crate) mod precision;

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;
use serde_json::Value;

use crate::error::Result;
use crate::parallel::map_in_order;

/// What a sweep tells of its progress, and asks whether to go on.
pub(crate) trait Pacer: Send {
    /// A new part begins, of so many steps if that is known.
    fn begin(&mut self, steps: Option<u64>, unit: &'static str);
    fn advance(&mut self);
    fn is_stopped(&self) -> bool;
}

/// Like `map_all`, but for as long as `pacer` lets it.
fn map_paced<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    pacer: &mut dyn Pacer,
    work: impl Fn(&T) -> R + Sync,
) -> Result<Vec<R>> {
    let (mut left, mut results, shared) = (items.iter(), Vec::new(), Mutex::new(pacer));
    let pacer = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let done = |result| {
        pacer().advance();
        results.push(result);
        Ok(())
    };
    map_in_order(threads, || Ok(left.next().filter(|_| !pacer().is_stopped())), || &work, done)?;
    Ok(results)
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Point {
    /// What it is, in a few words.
    pub name: String,
    /// The flags that build it.
    pub flags: String,
    /// Less is better for each.
    #[serde(flatten)]
    pub costs: BTreeMap<&'static str, u64>,
    #[serde(flatten)]
    pub details: Value,
    pub on_front: bool,
    /// The values of `--set` for a network.
    #[serde(skip)]
    pub assignments: Vec<String>,
}

/// Marks the points that no other beats. Of equal ones, the first stands for all.
pub(crate) fn mark_front(points: &mut [Point]) {
    let mut order: Vec<_> = (0..points.len()).collect();
    order.sort_by(|&a, &b| points[a].costs.values().cmp(points[b].costs.values()));
    let mut front: Vec<usize> = Vec::new();
    for index in order {
        let beats = |&other: &usize| {
            points[other].costs.values().zip(points[index].costs.values()).all(|(other, own)| other <= own)
        };
        points[index].on_front = !front.iter().any(beats);
        front.extend(points[index].on_front.then_some(index));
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
