//! Choosing a schedule. The best is the one that ends first, counting the time to configure its cores.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use super::call::steps;
use super::schedule::{Limits, Schedule, Spread, Tiling, ladder};
use super::{Pass, estimate};
use crate::aie::device::{Device, WORD};
use crate::error::{Error, Result};

/// A schedule, with its estimate and the change of configuration before it.
type Ranked = (f64, Schedule);

/// Finds the schedules for one device, each only once.
pub(crate) struct Search {
    pub device: Device,
    limits: Limits,
    /// Whether all tiles must be full, so that the design needs no scratch buffer.
    is_even: bool,
    found: RefCell<HashMap<String, Option<Ranked>>>,
}

fn too_large() -> Error {
    Error::new("not even its smallest tile fits in a core's memory")
}

impl Search {
    pub fn new(device: Device, limits: Limits, is_even: bool) -> Self {
        Self { device, limits, is_even, found: RefCell::default() }
    }

    fn best(&self, pass: &Pass) -> Option<Ranked> {
        self.found.borrow_mut().entry(pass.outline()).or_insert_with(|| choose(self, pass)).clone()
    }

    pub(super) fn schedule(&self, pass: &Pass) -> Result<Schedule> {
        self.best(pass).map(|(_, schedule)| schedule).ok_or_else(too_large)
    }

    /// The cycles that the search expects of its choice.
    #[cfg(test)]
    pub fn estimate(&self, pass: &Pass) -> Option<f64> {
        self.best(pass).map(|(cycles, schedule)| cycles - self.device.switch_cycles(schedule.cores()))
    }

    /// Those of the tiles that the pass gets.
    pub fn extents(&self, pass: &Pass) -> Result<Vec<usize>> {
        Ok(self.schedule(pass)?.tiling.extents)
    }

    /// Refuses, far sooner than a search, a pass that no core has room for.
    pub fn check_fit(&self, pass: &Pass) -> Result<()> {
        let extents = (0..pass.geometry.axes.len()).map(|axis| ladder(&pass.geometry, axis, false)[0]).collect();
        self.best_spread(pass, extents).map(drop).ok_or_else(too_large)
    }

    /// One pass for both, if that ends sooner.
    pub fn fused(&self, first: &Pass, second: &Pass) -> Option<Pass> {
        let both = first.followed_by(second)?;
        let (cycles, schedule) = self.best(&both)?;
        // A tail could not tell the output's values from the bytes that are merged with them.
        (!schedule.tiling.merges && cycles < self.best(first)?.0 + self.best(second)?.0).then_some(both)
    }

    /// The ways to spread tiles over at most so many cores in a line.
    fn spreads(pass: &Pass, tiling: &Tiling, most: usize) -> Vec<Spread> {
        let axes = pass.geometry.axes.iter().enumerate().filter(|(_, axis)| !axis.is_reduced() && !tiling.merges);
        let along =
            |axis: usize| (2..=most.min(tiling.grid[axis])).map(move |count| Spread { axis: Some(axis), count });
        [Spread::NONE].into_iter().chain(axes.flat_map(|(axis, _)| along(axis))).collect()
    }

    /// The best way to spread tiles of one size, if any fits.
    fn best_spread(&self, pass: &Pass, extents: Vec<usize>) -> Option<Ranked> {
        let Self { device, limits, .. } = *self;
        let geometry = &pass.geometry;
        let tiling = Tiling::new(geometry, extents);
        let state_bytes = pass.compute.state_bytes(&tiling.extents) + pass.staging(&tiling.extents).bytes;
        let room = limits.core_bytes();
        if tiling.words.iter().fold(state_bytes, |bytes, words| bytes.saturating_add(words.saturating_mul(WORD))) > room
        {
            return None;
        }
        let reduced = geometry.axes.iter().zip(&tiling.grid).filter(|(axis, _)| axis.is_reduced());
        let reduction_calls = reduced.map(|(_, tiles)| tiles).product();
        let call_cycles: f64 =
            steps(pass, &tiling, &tiling.extents).iter().map(|step| step.mean_cycles(device, reduction_calls)).sum();

        // No schedule beats the bound of its spread, so most are never made.
        let least_dram = pass.least_dram_cycles(device);
        let bound = &|rows: Spread, columns: Spread| {
            let trips = |axis: usize| tiling.grid[axis].div_ceil(rows.along(axis)).div_ceil(columns.along(axis)) as f64;
            let compute = call_cycles * (0..tiling.grid.len()).map(trips).product::<f64>();
            compute.max(least_dram) + device.switch_cycles(rows.count * columns.count)
        };
        let of_columns = Self::spreads(pass, &tiling, device.columns().min(limits.columns.unwrap_or(usize::MAX)));
        let of_rows = Self::spreads(pass, &tiling, Device::CORE_ROWS);
        let mut spreads: Vec<_> = of_rows
            .iter()
            .flat_map(|&rows| of_columns.iter().map(move |&columns| (bound(rows, columns), rows, columns)))
            .collect();
        spreads.sort_by(|one, other| one.0.total_cmp(&other.0));

        let mut best: Option<Ranked> = None;
        for (bound, rows, columns) in spreads {
            if best.as_ref().is_some_and(|(least, _)| *least <= bound) {
                break;
            }
            let plain = Schedule::new(geometry, tiling.clone(), rows, columns, limits.depth(), state_bytes);
            if !plain.fits(room) || (self.is_even && !plain.is_even(geometry)) {
                continue;
            }
            let keeping = plain.keeping(geometry);
            for schedule in [plain].into_iter().chain(keeping) {
                let cycles =
                    estimate::cycles(pass, &schedule, call_cycles, device) + device.switch_cycles(schedule.cores());
                if best.as_ref().is_none_or(|(least, _)| cycles < *least) {
                    best = Some((cycles, schedule));
                }
            }
        }
        best
    }
}

/// A tile as a rung of each axis's ladder.
type Rungs = Vec<usize>;

/// The tiles of one pass.
struct Climb<'a> {
    search: &'a Search,
    pass: &'a Pass,
    ladders: Vec<Vec<usize>>,
    /// The estimate of each tile that was tried; infinite if it does not fit.
    tried: BTreeMap<Rungs, f64>,
}

impl Climb<'_> {
    fn extents(&self, rungs: &Rungs) -> Vec<usize> {
        self.ladders.iter().zip(rungs).map(|(ladder, &rung)| ladder[rung]).collect()
    }

    fn schedule(&self, rungs: &Rungs) -> Option<Ranked> {
        self.search.best_spread(self.pass, self.extents(rungs))
    }

    fn estimate(&mut self, rungs: &Rungs) -> f64 {
        if !self.tried.contains_key(rungs) {
            self.tried.insert(rungs.clone(), self.schedule(rungs).map_or(f64::INFINITY, |(cycles, _)| cycles));
        }
        self.tried[rungs]
    }

    /// The tiles that are one of `steps` away along one axis.
    fn neighbours(&self, rungs: &Rungs, steps: &[isize]) -> Vec<Rungs> {
        let moved = |axis: usize, step: isize| {
            let rung = rungs[axis].checked_add_signed(step).filter(|&rung| rung < self.ladders[axis].len())?;
            Some([&rungs[..axis], &[rung], &rungs[axis + 1..]].concat())
        };
        (0..rungs.len()).flat_map(|axis| steps.iter().filter_map(move |&step| moved(axis, step))).collect()
    }

    fn best_of(&mut self, candidates: Vec<Rungs>) -> Option<Rungs> {
        let estimated = candidates.into_iter().map(|rungs| (self.estimate(&rungs), rungs));
        estimated.filter(|(cycles, _)| cycles.is_finite()).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, rungs)| rungs)
    }

    fn best_so_far(&mut self) -> Option<Rungs> {
        self.best_of(self.tried.keys().cloned().collect())
    }

    /// The largest tile so far whose estimate is near that of `best`.
    fn largest_near(&self, best: &Rungs) -> Rungs {
        const NEAR: f64 = 1.02;
        let near = self.tried.iter().filter(|&(_, &cycles)| cycles <= NEAR * self.tried[best]).map(|(rungs, _)| rungs);
        near.max_by_key(|rungs| self.extents(rungs).iter().product::<usize>()).unwrap_or(best).clone()
    }

    /// Trades one axis against another for as long as that gains.
    fn trade_from(&mut self, mut rungs: Rungs) {
        loop {
            let smaller = self.neighbours(&rungs, &[-1, -2]);
            let traded = smaller.iter().flat_map(|smaller| self.neighbours(smaller, &[0, 1, 2])).collect();
            match self.best_of(traded).filter(|traded| self.tried[traded] < self.tried[&rungs]) {
                Some(better) => rungs = better,
                None => return,
            }
        }
    }
}

fn choose(search: &Search, pass: &Pass) -> Option<Ranked> {
    let axes = &pass.geometry.axes;
    let mut ladders: Vec<_> = (0..axes.len()).map(|axis| ladder(&pass.geometry, axis, search.is_even)).collect();
    if let Some(calls) = pass.compute.user_calls() {
        calls.fit_ladder(&mut ladders[0], axes[0].size);
    }
    let mut climb = Climb { search, pass, ladders, tried: BTreeMap::new() };
    let smallest = climb.best_of(vec![vec![0; pass.geometry.axes.len()]]);

    // Grow the tile until none fits, three ways: along the axis that gains most, along the first
    // that has room, which finds whole rows, and along the shortest, which finds squares.
    for way in 0..3 {
        let mut next = smallest.clone();
        while let Some(rungs) = next {
            let mut larger = climb.neighbours(&rungs, if way == 0 { &[1, 2] } else { &[1] });
            if way == 2 {
                let grown = |larger: &Rungs| (0..rungs.len()).find(|&axis| larger[axis] != rungs[axis]);
                larger.sort_by_key(|larger| grown(larger).map(|axis| climb.ladders[axis][rungs[axis]]));
            }
            next = if way == 0 {
                climb.best_of(larger)
            } else {
                larger.into_iter().find(|larger| climb.estimate(larger).is_finite())
            };
        }
    }

    // Then trade axes. A tiny tile fills the cores most evenly, and may lead only because the large ones are not yet
    // tuned, so the largest that is nearly as good sets out too.
    let best = climb.best_so_far()?;
    let large = climb.largest_near(&best);
    climb.trade_from(best);
    climb.trade_from(large);
    let best = climb.best_so_far()?;
    climb.schedule(&best)
}
