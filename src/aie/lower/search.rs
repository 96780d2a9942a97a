//! Choosing a schedule. The estimate here only ranks candidates; reported cycles are simulated.

use super::call::kernel_uses;
use super::schedule::{Bundle, Schedule, Spread, Tiling, ladder};
use super::{Pass, descriptors};
use crate::aie::array::Dimension;
use crate::aie::device::{Device, WORD};

/// What another run is taken to cost a DMA channel, and another call a core. They favour long runs
/// and large tiles where little else differs.
const RUN_CYCLES: f64 = 2.0;
const STEP_CYCLES: f64 = 50.0;

/// The runs in a full tile of `operand`, and about how many descriptors it takes in all.
fn transfers(pass: &Pass, schedule: &Schedule, bundle: &Bundle, operand: usize) -> (f64, f64) {
    let Schedule { tiling, rows, columns, loops, .. } = schedule;
    let runs: usize = tiling.repeats[operand].iter().map(|repeat| repeat.size).product();
    let stride = |axis: usize| pass.axes[axis].strides[operand].unwrap_or(0) * tiling.extents[axis];
    let across_rows = rows.axis.filter(|_| !bundle.shared).map(|axis| (rows.count, stride(axis)));
    let in_time = loops[..bundle.level].iter().rev().map(|&(axis, trips)| (trips, stride(axis) * rows.along(axis)));
    let tiles: Vec<_> =
        across_rows.into_iter().chain(in_time).map(|(size, bytes)| Dimension { size, stride: bytes / WORD }).collect();
    let count = |tiles: &[Dimension]| {
        descriptors::count((tiling.words[operand] / runs).max(1), tiling.repeats[operand].iter().chain(tiles).copied())
    };

    // A short tile needs filler, and operands that alternate never merge.
    let full_share = |axis: usize| {
        let trips = loops.iter().find(|&&(own, _)| own == axis).map_or(1, |&(_, trips)| trips);
        (pass.axes[axis].size / tiling.extents[axis]) as f64 / (trips * rows.along(axis) * columns.along(axis)) as f64
    };
    let full: f64 =
        (0..pass.axes.len()).filter(|&axis| pass.axes[axis].strides[operand].is_some()).map(full_share).product();
    let all: f64 = tiles.iter().map(|tiles| tiles.size as f64).product();
    let each_column = if bundle.operands.len() > 1 { all * count(&[]) } else { count(&tiles) }
        + all * (1.0 - full) * (1.0 + count(&[]));
    (runs as f64, columns.count as f64 * each_column)
}

fn estimate(pass: &Pass, schedule: &Schedule, call_cycles: u64, device: Device) -> f64 {
    let (rows, columns, steps) = (schedule.rows.count as f64, schedule.columns.count as f64, schedule.steps() as f64);
    let (mut slowest_stream, mut fill, mut unhidden, mut traffic, mut issue) = (0.0f64, 0.0, 0.0, 0.0, 0.0);
    for bundle in schedule.inputs.iter().chain([&schedule.output]) {
        let (copies, objects) = (if bundle.shared { 1.0 } else { rows }, bundle.objects as f64);
        let mut object = copies * bundle.words as f64 / device.stream_words() as f64;
        for &operand in &bundle.operands {
            let (runs, descriptors) = transfers(pass, schedule, bundle, operand);
            object += copies * runs * RUN_CYCLES;
            issue += descriptors * Device::ISSUE_CYCLES as f64;
        }
        slowest_stream = slowest_stream.max(object * objects);
        fill += object + columns * Device::ISSUE_CYCLES as f64;
        unhidden += if bundle.depth == 1 { object / copies * (objects - 1.0) } else { 0.0 };
        traffic += columns * copies * objects * bundle.words as f64 / device.dram_words();
    }
    let compute = steps * (call_cycles as f64 + STEP_CYCLES);
    if schedule.tiling.merges {
        return compute
            + slowest_stream
            + issue
            + schedule.output.objects as f64 * (fill + f64::from(Device::READ_START_CYCLES));
    }
    (compute + unhidden).max(slowest_stream).max(traffic).max(issue) + fill + (traffic + issue) / 8.0
}

/// The best way to spread tiles of one size, with its estimate, if any fits.
fn best_spread(pass: &Pass, extents: Vec<usize>, device: Device) -> Option<(f64, Schedule)> {
    let tiling = Tiling::new(pass, extents);
    let call_cycles = kernel_uses(pass, &tiling, &tiling.extents, device).iter().map(|kernel| kernel.cycles).sum();
    let axes = || {
        (0..pass.axes.len()).filter(|&axis| tiling.grid[axis] > 1 && !pass.axes[axis].is_reduced() && !tiling.merges)
    };
    let spreads = |most: usize| {
        let counts = move |axis: usize| (1..=most.ilog2()).map(move |doublings| (axis, 1 << doublings));
        let some = axes().flat_map(counts).filter(|&(axis, count)| count / 2 < tiling.grid[axis]);
        [Spread::NONE]
            .into_iter()
            .chain(some.map(|(axis, count)| Spread { axis: Some(axis), count: tiling.grid[axis].min(count) }))
    };

    let mut best: Option<(f64, Schedule)> = None;
    for (rows, columns) in
        spreads(Device::CORE_ROWS).flat_map(|rows| spreads(device.columns()).map(move |columns| (rows, columns)))
    {
        let schedule = Schedule::new(pass, tiling.clone(), rows, columns);
        let Some(cycles) = schedule.fits().then(|| estimate(pass, &schedule, call_cycles, device)) else {
            continue;
        };
        if best.as_ref().is_none_or(|(least, _)| cycles < *least) {
            best = Some((cycles, schedule));
        }
    }
    best
}

/// Grows the smallest tile until none fits, and takes the best on the way. It does so twice: along
/// whichever axis gains most, and along the first axis that has room, which finds whole rows.
pub(super) fn choose(pass: &Pass, device: Device) -> Option<Schedule> {
    let ladders: Vec<_> = (0..pass.axes.len()).map(|axis| ladder(pass, axis)).collect();
    let smallest = best_spread(pass, ladders.iter().map(|ladder| ladder[0]).collect(), device)?;
    let mut best = smallest.clone();
    for greedy in [true, false] {
        let mut extents = smallest.1.tiling.extents.clone();
        loop {
            let grown = ladders.iter().enumerate().flat_map(|(axis, ladder)| {
                let larger = ladder.iter().filter(|&&extent| extent > extents[axis]).take(if greedy { 2 } else { 1 });
                larger.map(|&extent| [&extents[..axis], &[extent], &extents[axis + 1..]].concat()).collect::<Vec<_>>()
            });
            let mut candidates = grown.filter_map(|extents| best_spread(pass, extents, device));
            let next = if greedy { candidates.min_by(|a, b| a.0.total_cmp(&b.0)) } else { candidates.next() };
            let Some(next) = next else { break };
            extents = next.1.tiling.extents.clone();
            best = if next.0 < best.0 { next } else { best };
        }
    }
    Some(best.1)
}
