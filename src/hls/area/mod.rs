//! What a design takes of an FPGA, from the same steps and schedule that give its bits and its cycles.
//!
//! It estimates the figures of the vendor's HLS report. docs/area.md has the rules and their error.

mod cores;
mod datapaths;
pub(crate) mod inventory;
mod sums;

use std::collections::BTreeSet;

use datapaths::of_datapath;
use inventory::{Inventory, Prices};
use sums::of_sums;

use crate::hls::build::Form;
use crate::hls::build::area::Area;
use crate::hls::build::settings::{Strategy, Style};
use crate::hls::kernel::{Recurrence, Step};
use crate::hls::layer::{IoType, Parallelism, Schedule, Signal};
use crate::hls::network::Source;
use crate::hls::plan::pace::Pace;
use crate::hls::plan::pace::schedule::Fabric;
use crate::hls::plan::pace::work::Work;
use crate::hls::plan::script::Script;
use crate::hls::plan::{Plan, Stage};
use crate::hls::schedule::wiring::{Edge, edges};

/// The registers on the longest path of a stage without a matrix.
fn registers(plan: &Plan, stage: &Stage) -> usize {
    /// Of a loop over words. More of its cycles are waits.
    const MOST_OF_A_LOOP: usize = 4;
    if let Pace::Streamed(pace) = stage.pace {
        return (pace.lag * pace.full + pace.latency.min(pace.full)).min(MOST_OF_A_LOOP);
    }
    Fabric::of(plan).schedule(Work::of(stage).path).cycles
}

/// The registers in which a loop over the weights keeps its input.
fn held_input(plan: &Plan, stage: &Stage) -> Inventory {
    let Some(sums) = stage.kernel.contraction().filter(|_| stage.build.strategy() != Strategy::Latency) else {
        return Inventory::default();
    };
    let copies = match (stage.build.form(), stage.build.reuse()) {
        (Some(Form::Axpy), _) | (None, 1) => 0,
        // A port stays valid for as long as the loop reads it.
        _ if plan.io == IoType::Parallel && matches!(stage.sources[..], [Source::Input(_)]) => 0,
        (Some(_), _) => 1,
        // The loop rewinds, so the next sample's input waits beside this one's.
        (None, _) => 2 * stage.positions_at_once().unwrap_or(1),
    };
    Inventory::held((copies * sums.n_in) as f64 * f64::from(sums.input.width()))
}

fn of_recurrence(fabric: &Fabric, stage: &Stage, Recurrence { sequence, cells, .. }: &Recurrence) -> Inventory {
    /// Of the path through the gates.
    const REGISTERS: usize = 3;
    let mut all = Inventory::default();
    for cell in cells {
        let state_bits = (cell.units() * cell.update.outputs.len()) as f64 * f64::from(cell.update.result.width());
        all += (0..2).map(|which| of_sums(fabric, &stage.of_sums(cell, which), &cell.sums[which])).sum();
        let input_bits = cell.sums.iter().map(|sums| sums.n_in as f64 * f64::from(sums.input.width()));
        all += Inventory::held(2.0 * input_bits.sum::<f64>());
        all += of_datapath(fabric, &cell.update, cell.units(), 1);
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
    let fabric = &Fabric::of(plan);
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
                of_sums(fabric, stage, sums) * positions as f64
            }
            // A stream brings the items of a scan one by one.
            Step::Scan(scan) if stage.script.is_some() => of_datapath(fabric, &scan.body, groups, 1),
            Step::Scan(scan) => of_datapath(fabric, &scan.body, groups * scan.len, 1),
            Step::Datapath(datapath) => of_datapath(fabric, datapath, groups, shared_by),
            Step::Recurrence(recurrence) => of_recurrence(fabric, stage, recurrence),
        };
        len = step.output_len(len);
    }
    all
}

fn word_bits(signal: &Signal) -> f64 {
    signal.word_len() as f64 * f64::from(signal.format.width())
}

/// The registers before a layer of a pipelined top function.
fn before_a_call(plan: &Plan, stage: &Stage) -> Inventory {
    let of_source = |&source: &Source| match source {
        // Vivado HLS keeps a copy of a port that has a valid signal.
        Source::Input(_) if !plan.backend.is_vitis() => Inventory::held(word_bits(plan.signal(source))),
        _ => Inventory::pipeline(f64::from(stage.hand_over) * word_bits(plan.signal(source))),
    };
    stage.sources.iter().map(of_source).sum()
}

fn of_stage(plan: &Plan, index: usize) -> Inventory {
    let stage = &plan.stages[index];
    let mut all = of_kernel(plan, stage) + held_input(plan, stage);
    let output_bits = word_bits(&stage.output);
    if let Some(script) = &stage.script {
        all += of_line_buffer(script, plan.signal(stage.sources[0]).format.width());
    }
    let has_matrix = stage.kernel.contraction().is_some() || stage.kernel.recurrence().is_some();
    if !has_matrix {
        all += Inventory::pipeline(registers(plan, stage) as f64 * output_bits);
    }
    if plan.style == Style::Pipeline {
        return all + before_a_call(plan, stage);
    }
    // A function keeps its results until the next process takes them. A stream or a port takes them at once.
    let keeps_results = if plan.io == IoType::Stream { has_matrix } else { !plan.outputs.contains(&index) };
    all + Inventory::held(if keeps_results { output_bits } else { 0.0 })
        + Inventory::multiplexed(2.0 * output_bits)
        + Inventory { processes: 1.0, ..Inventory::default() }
}

/// The channel between two layers.
fn of_edge(plan: &Plan, edge: &Edge) -> Inventory {
    let signal = plan.signal(edge.from);
    let bits = signal.format.width() as usize;
    let fifo = |values| Fabric::of(plan).fifo(edge.channel.depth(), values, bits);
    match (plan.io, plan.style) {
        (IoType::Stream, _) => fifo(plan.entry_len(edge.from)),
        // Each element of an array has a FIFO of its own.
        (_, Style::Dataflow) => fifo(1) * plan.entry_len(edge.from) as f64,
        (_, Style::Pipeline) => Inventory::default(),
    }
}

/// That of each stage, with the channels that it writes.
pub(crate) fn inventories(plan: &Plan) -> Vec<Inventory> {
    let mut each: Vec<_> = (0..plan.stages.len()).map(|stage| of_stage(plan, stage)).collect();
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
