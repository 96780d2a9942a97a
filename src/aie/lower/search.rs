//! Choosing a schedule. The estimate here only ranks candidates; reported cycles are simulated.

use std::collections::BTreeMap;

use super::call::kernel_uses;
use super::schedule::{Bundle, Limits, Schedule, Spread, Tiling, ladder};
use super::{Pass, descriptors};
use crate::aie::array::Dimension;
use crate::aie::device::{Device, Pace, TileKind, WORD};

/// What another run is taken to cost a DMA channel, and another call a core. They favour long runs
/// and large tiles where little else differs.
const RUN_CYCLES: f64 = 2.0;
const STEP_CYCLES: f64 = 50.0;
/// Halving the words that DMA moves and kernels load is worth about 2% of the cycles, even where
/// arithmetic sets the pace.
const TRAFFIC_WEIGHT: f64 = 0.03;

/// The runs in a full tile of `operand`, and about how many descriptors it takes in all.
fn transfers(pass: &Pass, schedule: &Schedule, bundle: &Bundle, operand: usize) -> (f64, f64) {
    let Schedule { tiling, rows, columns, loops, .. } = schedule;
    let runs: usize = tiling.repeats[operand].iter().map(|repeat| repeat.size).product();
    let stride = |axis: usize| pass.geometry.axes[axis].strides[operand].unwrap_or(0) * tiling.extents[axis];
    let across_rows = if bundle.shared { None } else { rows.axis.map(|axis| (rows.count, stride(axis))) };
    let in_time = loops[..bundle.level].iter().rev().map(|&(axis, trips)| (trips, stride(axis) * rows.along(axis)));
    let tiles: Vec<_> =
        across_rows.into_iter().chain(in_time).map(|(size, bytes)| Dimension { size, stride: bytes / WORD }).collect();
    let count = |tiles: &[Dimension]| {
        descriptors::count((tiling.words[operand] / runs).max(1), tiling.repeats[operand].iter().chain(tiles).copied())
    };

    // A short tile needs filler, and operands that alternate never merge.
    let full_share = |axis: usize| {
        let trips = loops.iter().find(|&&(looped, _)| looped == axis).map_or(1, |&(_, trips)| trips);
        (pass.geometry.axes[axis].size / tiling.extents[axis]) as f64
            / (trips * rows.along(axis) * columns.along(axis)) as f64
    };
    let full: f64 = (0..pass.geometry.axes.len())
        .filter(|&axis| pass.geometry.axes[axis].strides[operand].is_some())
        .map(full_share)
        .product();
    let all: f64 = tiles.iter().map(|tiles| tiles.size as f64).product();
    let each_column = if bundle.operands.len() > 1 { all * count(&[]) } else { count(&tiles) }
        + all * (1.0 - full) * (1.0 + count(&[]));
    (runs as f64, columns.count as f64 * each_column)
}

fn estimate(pass: &Pass, schedule: &Schedule, call_cycles: u64, device: Device) -> f64 {
    let rows = schedule.rows.count as f64;
    let columns = schedule.columns.count as f64;
    let steps = schedule.steps() as f64;
    let mut slowest_stream = 0.0f64;
    let mut fill = 0.0;
    let mut unhidden = 0.0;
    let mut traffic = 0.0;
    let mut issue = 0.0;
    let mut moved = 0.0;
    let dram = device.pace().dram;
    let inputs = schedule.inputs.iter().map(|bundle| (bundle, dram.read_parts));
    for (bundle, word_parts) in inputs.chain([(&schedule.output, dram.write_parts)]) {
        let mut dram_parts = bundle.words as f64 * word_parts as f64;
        let copies = if bundle.shared { 1.0 } else { rows };
        let objects = bundle.objects as f64;
        let mut object = copies * bundle.words as f64 / device.stream_words() as f64;
        for &operand in &bundle.operands {
            let (runs, descriptors) = transfers(pass, schedule, bundle, operand);
            object += copies * runs * RUN_CYCLES;
            dram_parts += runs * dram.run_parts as f64;
            issue += descriptors * Device::ISSUE_CYCLES as f64;
        }
        slowest_stream = slowest_stream.max(object * objects);
        fill += object + columns * Device::ISSUE_CYCLES as f64;
        unhidden += if bundle.depth == 1 { object / copies * (objects - 1.0) } else { 0.0 };
        traffic += columns * copies * objects * dram_parts / Pace::PARTS as f64;
        moved += columns * copies * objects * bundle.words as f64;
    }
    let compute = steps * (call_cycles as f64 + STEP_CYCLES);
    let cycles = if schedule.tiling.merges {
        compute
            + slowest_stream
            + issue
            + schedule.output.objects as f64 * (fill + f64::from(Device::READ_START_CYCLES))
    } else {
        (compute + unhidden).max(slowest_stream).max(traffic).max(issue) + fill + (traffic + issue) / 8.0
    };
    let loaded = rows * columns * steps * schedule.inputs.iter().map(|bundle| bundle.words as f64).sum::<f64>();
    cycles * (moved + loaded).powf(TRAFFIC_WEIGHT)
}

/// The best way to spread tiles of one size, with its estimate, if any fits.
fn best_spread(
    pass: &Pass,
    extents: Vec<usize>,
    device: Device,
    is_even: bool,
    limits: Limits,
) -> Option<(f64, Schedule)> {
    let tiling = Tiling::new(&pass.geometry, extents);
    let call_cycles = kernel_uses(pass, &tiling, &tiling.extents, device).iter().map(|kernel| kernel.cycles).sum();
    let axes = || {
        (0..pass.geometry.axes.len())
            .filter(|&axis| tiling.grid[axis] > 1 && !pass.geometry.axes[axis].is_reduced() && !tiling.merges)
    };
    let spreads = |most: usize| {
        let counts = move |axis: usize| {
            (2..=most).filter(move |count| is_even || count.is_power_of_two()).map(move |count| (axis, count))
        };
        let some = axes().flat_map(counts).filter(|&(axis, count)| count / 2 < tiling.grid[axis]);
        [Spread::NONE]
            .into_iter()
            .chain(some.map(|(axis, count)| Spread { axis: Some(axis), count: tiling.grid[axis].min(count) }))
    };

    let state_bytes = pass.compute.state_bytes(&tiling.extents);
    let mut best: Option<(f64, Schedule)> = None;
    for (rows, columns) in spreads(Device::CORE_ROWS).flat_map(|rows| {
        spreads(device.columns().min(limits.columns.unwrap_or(usize::MAX))).map(move |columns| (rows, columns))
    }) {
        let schedule =
            Schedule::new(&pass.geometry, tiling.clone(), rows, columns, limits.depth.unwrap_or(2), state_bytes);
        let is_fit = schedule.fits(limits.tile_kib.map_or(TileKind::Core.limits().memory_bytes, |kib| kib << 10))
            && (!is_even || schedule.is_even(&pass.geometry));
        let Some(cycles) = is_fit.then(|| estimate(pass, &schedule, call_cycles, device)) else {
            continue;
        };
        if best.as_ref().is_none_or(|(least, _)| cycles < *least) {
            best = Some((cycles, schedule));
        }
    }
    best
}

/// A tile as a rung of each axis's ladder.
type Rungs = Vec<usize>;

struct Search<'a> {
    pass: &'a Pass,
    device: Device,
    is_even: bool,
    limits: Limits,
    ladders: Vec<Vec<usize>>,
    /// The estimate of each tile that was tried; infinite if it does not fit.
    tried: BTreeMap<Rungs, f64>,
}

impl Search<'_> {
    fn schedule(&self, rungs: &Rungs) -> Option<(f64, Schedule)> {
        best_spread(
            self.pass,
            self.ladders.iter().zip(rungs).map(|(ladder, &rung)| ladder[rung]).collect(),
            self.device,
            self.is_even,
            self.limits,
        )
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
}

pub(super) fn smallest_fits(pass: &Pass, device: Device, limits: Limits) -> bool {
    let extents = (0..pass.geometry.axes.len()).map(|axis| ladder(&pass.geometry, axis, false)[0]).collect();
    best_spread(pass, extents, device, false, limits).is_some()
}

/// With `is_even`, only among schedules that need no filler.
pub(super) fn choose(pass: &Pass, device: Device, is_even: bool, limits: Limits) -> Option<Schedule> {
    let ladders = (0..pass.geometry.axes.len()).map(|axis| ladder(&pass.geometry, axis, is_even)).collect();
    let mut search = Search { pass, device, is_even, limits, ladders, tried: BTreeMap::new() };
    let smallest = search.best_of(vec![vec![0; pass.geometry.axes.len()]]);

    // Grow the tile until none fits, three ways: along the axis that gains most, along the first
    // that has room, which finds whole rows, and along the shortest, which finds squares.
    for way in 0..3 {
        let mut next = smallest.clone();
        while let Some(rungs) = next {
            let mut larger = search.neighbours(&rungs, if way == 0 { &[1, 2] } else { &[1] });
            if way == 2 {
                let grown = |larger: &Rungs| (0..rungs.len()).find(|&axis| larger[axis] != rungs[axis]);
                larger.sort_by_key(|larger| grown(larger).map(|axis| search.ladders[axis][rungs[axis]]));
            }
            next = if way == 0 {
                search.best_of(larger)
            } else {
                larger.into_iter().find(|larger| search.estimate(larger).is_finite())
            };
        }
    }

    // Then trade one axis against another for as long as that gains.
    let mut best = search.best_so_far()?;
    loop {
        let smaller = search.neighbours(&best, &[-1, -2]);
        let traded = smaller.iter().flat_map(|smaller| search.neighbours(smaller, &[0, 1, 2])).collect();
        match search.best_of(traded).filter(|traded| search.tried[traded] < search.tried[&best]) {
            Some(better) => best = better,
            None => return search.schedule(&best).map(|(_, schedule)| schedule),
        }
    }
}
