//! Choosing a schedule. The estimate here only ranks candidates; reported cycles are simulated.

use super::Pass;
use super::call::kernel_uses;
use super::schedule::{Schedule, Spread, Tiling, ladder};
use crate::aie::device::Device;

/// What starting another run is taken to cost a DMA channel, so that long runs are preferred.
const RUN_CYCLES: f64 = 2.0;

fn estimate(schedule: &Schedule, call_cycles: u64, device: Device) -> f64 {
    let (rows, columns, steps) = (schedule.rows.count as f64, schedule.columns.count as f64, schedule.steps() as f64);
    let (mut slowest_stream, mut fill, mut unhidden, mut traffic) = (0.0f64, 0.0, 0.0, 0.0);
    for bundle in schedule.inputs.iter().chain([&schedule.output]) {
        let (copies, objects) = (if bundle.shared { 1.0 } else { rows }, bundle.objects as f64);
        let runs: usize = bundle.operands.iter().map(|&operand| schedule.tiling.runs[operand]).sum();
        let mut object = copies * (bundle.words as f64 / device.stream_words() as f64 + runs as f64 * RUN_CYCLES);
        if bundle.operands.len() > 1 {
            // Operands that alternate take a descriptor each.
            object = object.max(columns * copies * bundle.operands.len() as f64 * Device::ISSUE_CYCLES as f64);
        }
        slowest_stream = slowest_stream.max(object * objects);
        fill += object + columns * Device::ISSUE_CYCLES as f64;
        unhidden += if bundle.depth == 1 { object / copies * (objects - 1.0) } else { 0.0 };
        traffic += columns * copies * objects * bundle.words as f64 / device.dram_words();
    }
    let compute = steps * call_cycles as f64;
    if schedule.tiling.merges {
        return compute
            + slowest_stream
            + schedule.output.objects as f64 * (fill + f64::from(Device::READ_START_CYCLES));
    }
    (compute + unhidden).max(slowest_stream).max(traffic) + fill + traffic / 8.0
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
    let broadcasts = axes().any(|axis| pass.axes[axis].strides.contains(&None));
    let mut best: Option<(f64, Schedule)> = None;
    for (rows, columns) in
        spreads(Device::CORE_ROWS).flat_map(|rows| spreads(device.columns()).map(move |columns| (rows, columns)))
    {
        for resident in [true, false].into_iter().take(1 + usize::from(broadcasts)) {
            let schedule = Schedule::new(pass, tiling.clone(), rows, columns, resident);
            let cycles = estimate(&schedule, call_cycles, device);
            if schedule.fits() && best.as_ref().is_none_or(|(least, _)| cycles < *least) {
                best = Some((cycles, schedule));
            }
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
