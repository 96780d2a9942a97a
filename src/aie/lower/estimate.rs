//! The cycles of a schedule by formula, with the figures that the simulation has from silicon. They only rank
//! candidates; reported cycles are simulated.

use super::schedule::{Bundle, Schedule};
use super::{Cut, Pass, Stage, descriptors};
use crate::aie::array::Dimension;
use crate::aie::cost::{CALL_CYCLES, call_cycles};
use crate::aie::device::{Device, Pace, WORD};

/// What a core spends on its locks and loops for each call.
const STEP_CYCLES: f64 = 20.0;
/// Bounds that are near each other delay each other too, so they are combined by a norm of this order.
const SHARPNESS: i32 = 8;

/// The runs in a full tile of `operand`, and about how many descriptors it takes in all.
fn transfers(pass: &Pass, schedule: &Schedule, bundle: &Bundle, operand: usize) -> (usize, f64) {
    let Schedule { tiling, rows, columns, loops, .. } = schedule;
    let runs: usize = tiling.repeats[operand].iter().map(|repeat| repeat.size).product();
    let stride = |axis: usize| pass.geometry.axes[axis].strides[operand].unwrap_or(0) * tiling.extents[axis];
    let across_rows = rows.axis.filter(|_| bundle.is_split()).map(|axis| (rows.count, stride(axis)));
    let replays = |level: usize| bundle.kept.filter(|kept| kept.level == level).map_or(1, |kept| kept.replays);
    let in_time = loops[..bundle.level]
        .iter()
        .enumerate()
        .rev()
        .map(|(level, &(axis, trips))| (trips / replays(level), stride(axis) * rows.along(axis)));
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
    (runs, schedule.feeds(bundle) as f64 * each_column)
}

/// What it takes to move a bundle between the host and the cores, in cycles.
struct Movement {
    /// Of the DRAM, of the host's processor, and of its busiest stream.
    dram: f64,
    issue: f64,
    stream: f64,
    /// Until the first object is in the cores, or from when the last leaves them.
    lead: f64,
    /// What the cores wait for later objects that have no second buffer.
    stalls: f64,
}

fn movement(pass: &Pass, schedule: &Schedule, bundle: &Bundle, device: Device, is_read: bool) -> Movement {
    let pace = device.pace();
    let cycles = |parts: f64| parts / Pace::PARTS as f64;
    let mut object_parts = 0.0;
    let mut descriptors = 0.0;
    for &operand in &bundle.operands {
        let words = schedule.tiling.words[operand];
        let (runs, count) = transfers(pass, schedule, bundle, operand);
        // Tiles that are one run mostly follow on from each other.
        let run_words =
            if runs == 1 && bundle.operands.len() == 1 { words * schedule.rows.count } else { words / runs };
        object_parts += words as f64 * pace.dram.word_parts(is_read, run_words) as f64;
        descriptors += count;
    }
    let parts = if bundle.is_split() { schedule.rows.count as f64 } else { 1.0 };
    let on_a_stream = cycles(bundle.words as f64 * pace.word_parts as f64);
    let in_dram = cycles(object_parts) * parts * schedule.feeds(bundle) as f64;
    let fetch = in_dram.max(parts * on_a_stream);
    let objects = bundle.objects as f64;
    let is_relayed = bundle.is_split() || bundle.kept.is_some();
    let held = bundle.kept.map_or(1.0, |kept| kept.objects as f64);
    let mut stalls =
        if bundle.depth == 1 { (objects - 1.0) * if is_relayed { on_a_stream } else { fetch } } else { 0.0 };
    if bundle.kept.is_some_and(|kept| kept.depth == 1) {
        stalls += (bundle.fetched() as f64 - held) * fetch;
    }
    Movement {
        dram: in_dram * bundle.fetched() as f64,
        issue: descriptors * Device::ISSUE_CYCLES as f64,
        stream: objects * parts * on_a_stream,
        lead: held * fetch + if is_relayed { on_a_stream } else { 0.0 },
        stalls,
    }
}

/// `call_cycles` are those of the mean call.
pub(super) fn cycles(pass: &Pass, schedule: &Schedule, call_cycles: f64, device: Device) -> f64 {
    let inputs = schedule.inputs.iter().map(|bundle| movement(pass, schedule, bundle, device, true));
    let all: Vec<_> = inputs.chain([movement(pass, schedule, &schedule.output, device, false)]).collect();
    let sum = |of: fn(&Movement) -> f64| all.iter().map(of).sum::<f64>();
    let stream = all.iter().map(|movement| movement.stream).fold(0.0, f64::max);
    let calls = schedule.steps() as f64;
    let compute = calls * (call_cycles + STEP_CYCLES) + sum(|movement| movement.stalls);
    let feeds: usize = schedule.inputs.iter().map(|bundle| schedule.feeds(bundle)).sum();
    let start = (feeds as u64 * Device::ISSUE_CYCLES + u64::from(Device::READ_START_CYCLES)) as f64;
    let lead = start + sum(|movement| movement.lead);
    let issue = sum(|movement| movement.issue);
    if schedule.tiling.merges {
        return compute + stream + issue + schedule.output.objects as f64 * lead;
    }
    // The first and the last tile overlap with nothing.
    let bounds = [compute, stream, sum(|movement| movement.dram), issue];
    let busiest = bounds.iter().map(|bound| bound.powi(SHARPNESS)).sum::<f64>().powf(1.0 / f64::from(SHARPNESS));
    lead + compute / calls + busiest * (calls - 1.0) / calls
}

impl Pass {
    /// The cycles of the DRAM if each operand passes through it once.
    pub(super) fn least_dram_cycles(&self, device: Device) -> f64 {
        let sizes: Vec<_> = self.geometry.axes.iter().map(|axis| axis.size).collect();
        let dram = device.pace().dram;
        let parts = self.geometry.operands.iter().enumerate().map(|(operand, view)| {
            let bytes = (self.geometry.elements(operand, &sizes) / view.element.unit_len()) as f64
                * view.element.unit_bytes() as f64;
            bytes / WORD as f64
                * (if operand == self.geometry.output() { dram.write_parts } else { dram.read_parts }) as f64
        });
        parts.sum::<f64>() / Pace::PARTS as f64
    }

    /// The longer of those, and of its kernels' work shared evenly among all the cores of the device.
    pub fn roofline_cycles(&self, device: Device) -> u64 {
        // A kernel's work counts only the axes that a tile can have all of.
        let axes = &self.geometry.axes;
        let largest: Vec<_> = axes.iter().map(|axis| if axis.cut == Cut::Single { 1 } else { axis.size }).collect();
        let tiles: usize = axes.iter().zip(&largest).map(|(axis, extent)| axis.size / extent).product();
        let of_stage = |stage: &Stage| {
            let extents = stage.extents(&largest);
            [stage.compute.work(&extents), stage.compute.last_work(&extents)].concat()
        };
        let work: Vec<_> = self.stages().iter().flat_map(of_stage).collect();
        let cores = (device.columns() * Device::CORE_ROWS) as u64;
        let compute = (call_cycles(&work, device) - CALL_CYCLES).saturating_mul(tiles as u64) / cores;
        compute.max(self.least_dram_cycles(device) as u64)
    }
}
