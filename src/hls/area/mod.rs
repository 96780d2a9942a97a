//! What a design takes of an FPGA, from the same steps and schedule that give its bits and its cycles.
//!
//! It estimates the figures of the vendor's HLS report. docs/area.md has the rules and their error.

mod cores;
mod datapaths;
pub(crate) mod inventory;
mod sums;

use std::collections::BTreeSet;

use cores::Tool;
use datapaths::of_datapath;
use inventory::{Inventory, Prices};
use sums::of_sums;

use crate::hls::build::area::Area;
use crate::hls::build::settings::Style;
use crate::hls::kernel::{Recurrence, Step};
use crate::hls::layer::{IoType, Parallelism, Schedule};
use crate::hls::network::Source;
use crate::hls::plan::pace::Pace;
use crate::hls::plan::pace::work::Work;
use crate::hls::plan::script::Script;
use crate::hls::plan::{Plan, Stage};
use crate::hls::schedule::wiring::{Edge, edges};

/// The registers on a stage's longest path.
fn registers(stage: &Stage) -> usize {
    match stage.pace {
        Pace::Pipelined { interval, latency, .. } if stage.build.partitions() > 1 => {
            latency.saturating_sub(interval) + 1
        }
        Pace::Pipelined { latency, .. } => latency,
        Pace::Streamed(pace) => pace.lag * pace.full + pace.latency.min(pace.full),
        Pace::Fused { depth, .. } => depth,
    }
}

fn of_recurrence(tool: &Tool, stage: &Stage, Recurrence { sequence, cells, .. }: &Recurrence) -> Inventory {
    /// Of each Dense kernel, and of the path through the gates.
    const REGISTERS: usize = 3;
    let mut all = Inventory::default();
    for cell in cells {
        let state_bits = (cell.units() * cell.update.outputs.len()) as f64 * f64::from(cell.update.result.width());
        all += (0..2).map(|which| of_sums(tool, &stage.of_sums(cell, which), &cell.sums[which], REGISTERS)).sum();
        all += of_datapath(tool, &cell.update, cell.units(), 1);
        all += Inventory::held(state_bits) + Inventory::pipeline(REGISTERS as f64 * state_bits);
    }
    if stage.is_unrolled_in_time {
        return all * sequence.time_steps as f64;
    }
    let sequence_bits =
        if stage.script.is_some() { 0 } else { sequence.sequence_len() * cells[0].sums[0].input.width() as usize };
    all + Inventory::multiplexed(sequence_bits as f64)
}

/// The registers of the window, and a shift register for each channel of each earlier row.
fn of_line_buffer(script: &Script, bits: u32) -> Inventory {
    let line = &script.lines[0];
    if line.depth == 1 {
        return Inventory::default();
    }
    let words: BTreeSet<_> =
        script.taps(script.firings - 1).flatten().filter(|tap| tap.input == 0).map(|tap| tap.word).collect();
    let rows = words.iter().filter(|&word| !words.contains(&(word + 1))).count();
    let window_bits = (words.len() * line.word_len) as f64 * f64::from(bits);
    cores::shift_register() * (rows.saturating_sub(1) * line.word_len) as f64 + Inventory::held(window_bits)
}

/// Into how many turns its hardware splits the groups of a sample.
fn turns_of_a_sample(plan: &Plan, stage: &Stage) -> usize {
    let in_time = match stage.operation.time_loop() {
        Some(time_loop) if plan.style == Style::Dataflow && time_loop.parallelism != Parallelism::Unroll => {
            time_loop.time_steps
        }
        _ => 1,
    };
    match (&stage.script, stage.build.form()) {
        (Some(script), _) => script.firings,
        // A fused kernel finishes one value at a time.
        (_, Some(_)) => stage.output.len,
        _ => in_time * stage.build.partitions(),
    }
}

fn of_kernel(plan: &Plan, stage: &Stage) -> Inventory {
    let tool = &Tool::of(plan);
    let turns = turns_of_a_sample(plan, stage);
    let shared_by = if stage.operation.schedule() == Schedule::SharedByValues { Work::of(stage).reuse } else { 1 };
    let mut all = Inventory::default();
    let mut len = stage.n_in;
    for step in &stage.kernel.steps {
        let groups = step.group_len().map_or(1, |group_len| (len / group_len).div_ceil(turns));
        all += match step {
            // Positions that take turns choose their patches from the whole input.
            Step::Window(window) if stage.script.is_none() && stage.build.partitions() > 1 => {
                Inventory::multiplexed(window.len() as f64 * f64::from(plan.signal(stage.sources[0]).format.width()))
            }
            Step::Window(_) | Step::Native(_) => Inventory::default(),
            Step::Contraction(sums) => {
                let positions = (step.output_len(len) / sums.biases.len()).div_ceil(turns);
                of_sums(tool, stage, sums, registers(stage)) * positions as f64
            }
            // A stream brings the items of a scan one by one.
            Step::Scan(scan) if stage.script.is_some() => of_datapath(tool, &scan.body, groups, 1),
            Step::Scan(scan) => of_datapath(tool, &scan.body, groups * scan.len, 1),
            Step::Datapath(datapath) => of_datapath(tool, datapath, groups, shared_by),
            Step::Recurrence(recurrence) => of_recurrence(tool, stage, recurrence),
        };
        len = step.output_len(len);
    }
    all
}

fn of_stage(plan: &Plan, stage: &Stage) -> Inventory {
    let mut all = of_kernel(plan, stage);
    let output_bits = stage.output.word_len() as f64 * f64::from(stage.output.format.width());
    if let Some(script) = &stage.script {
        all += of_line_buffer(script, plan.signal(stage.sources[0]).format.width());
    }
    if stage.kernel.contraction().is_none() && stage.kernel.recurrence().is_none() {
        all += Inventory::pipeline(registers(stage).min(4) as f64 * output_bits);
    }
    match plan.style {
        Style::Pipeline => all + Inventory::pipeline(f64::from(stage.hand_over) * output_bits),
        // A process keeps its results until the next one takes them.
        Style::Dataflow => {
            all + Inventory::held(output_bits)
                + Inventory::multiplexed(2.0 * output_bits)
                + Inventory { processes: 1.0, ..Inventory::default() }
        }
    }
}

/// The channel between two layers.
fn of_edge(plan: &Plan, edge: &Edge) -> Inventory {
    let signal = plan.signal(edge.from);
    let bits = signal.format.width() as usize;
    let fifo = |values| Tool::of(plan).fifo(edge.channel.depth(), values, bits);
    match (plan.io, plan.style) {
        (IoType::Stream, _) => fifo(plan.entry_len(edge.from)),
        // Each element of an array has a FIFO of its own.
        (_, Style::Dataflow) => fifo(1) * plan.entry_len(edge.from) as f64,
        (_, Style::Pipeline) => Inventory::default(),
    }
}

/// That of each stage, with the channels that it writes.
pub(crate) fn inventories(plan: &Plan) -> Vec<Inventory> {
    let mut each: Vec<_> = plan.stages.iter().map(|stage| of_stage(plan, stage)).collect();
    for edge in edges(plan) {
        if let (Source::Layer(writer), Some(_)) = (edge.from, edge.to) {
            each[writer] += of_edge(plan, &edge);
        }
    }
    each
}

/// The area of each stage. `None` for one that runs as C++.
pub(crate) fn estimate(plan: &Plan) -> Vec<Option<Area>> {
    let area = |(stage, inventory): (&Stage, Inventory)| {
        stage.kernel.native().is_none().then(|| inventory.area(Prices::FITTED))
    };
    plan.stages.iter().zip(inventories(plan)).map(area).collect()
}
