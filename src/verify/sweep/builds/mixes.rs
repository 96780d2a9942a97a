//! Picking one choice from each layer's menu. The sums here only say which designs are worth a simulation.

use super::menus::{Choice, Menu};
use super::spread;
use crate::hls::build::area::Area;
use crate::hls::build::settings::Request;

/// A choice for each menu, with their sums.
#[derive(Clone, Default)]
pub(super) struct Mix {
    picks: Vec<u16>,
    pub area: Area,
    pub multipliers: u64,
    pub interval: u64,
    pub delay: u64,
    /// By the prices that it was picked for.
    price: u64,
}

impl Mix {
    fn with(&self, pick: usize, choice: &Choice, price: u64) -> Self {
        Self {
            picks: [&self.picks[..], &[pick as u16]].concat(),
            area: [self.area, choice.area].into_iter().sum(),
            multipliers: self.multipliers + choice.multipliers,
            interval: self.interval.max(choice.interval),
            delay: self.delay + choice.delay,
            price: self.price + price,
        }
    }

    /// `given`, with what it picks from `menus`.
    pub fn requests(&self, menus: &[Menu], given: &[Request]) -> Vec<Request> {
        let mut requests = given.to_vec();
        for (menu, &pick) in menus.iter().zip(&self.picks) {
            requests[menu.layer] = menu.choices[usize::from(pick)].request;
        }
        requests
    }
}

/// Those of `items` that no other beats in both of its figures, with the first figure rising.
pub(super) fn staircase<T>(mut items: Vec<T>, figures: impl Fn(&T) -> (u64, u64)) -> Vec<T> {
    items.sort_by_key(&figures);
    let mut least = u64::MAX;
    items.retain(|item| {
        let is_lower = figures(item).1 < least;
        least = least.min(figures(item).1);
        is_lower
    });
    items
}

/// For ever more delay, the cheapest mix within `interval`. Of these it keeps at most `count`, also on the way.
pub(super) fn cheapest(menus: &[Menu], interval: u64, price: &dyn Fn(&Choice) -> u64, count: usize) -> Vec<Mix> {
    let mut mixes = vec![Mix::default()];
    for menu in menus {
        let within = menu.choices.iter().enumerate().filter(|(_, choice)| choice.interval <= interval);
        let priced = within.map(|(pick, choice)| (pick, choice, price(choice))).collect();
        let choices = staircase(priced, |&(_, choice, price)| (choice.delay, price));
        let pairs = mixes.iter().flat_map(|mix| choices.iter().map(move |choice| (mix, choice))).collect();
        let best = staircase(pairs, |(mix, (_, choice, price))| (mix.delay + choice.delay, mix.price + price));
        mixes = spread(best, count)
            .into_iter()
            .map(|(mix, &(pick, choice, price))| mix.with(pick, choice, price))
            .collect();
    }
    mixes
}

/// At most `count` of the intervals that some mix has, in rising order.
pub(super) fn intervals(menus: &[Menu], count: usize) -> Vec<u64> {
    let fastest = |menu: &Menu| menu.choices.iter().map(|choice| choice.interval).min();
    let least = menus.iter().filter_map(fastest).max().unwrap_or(1);
    let all = menus.iter().flat_map(|menu| &menu.choices).map(|choice| choice.interval);
    let mut intervals: Vec<_> = all.filter(|&interval| interval >= least).collect();
    intervals.sort_unstable();
    intervals.dedup();
    spread(intervals, count)
}
