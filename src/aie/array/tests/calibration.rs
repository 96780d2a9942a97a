//! The pace of each device, fitted to AMD's measurements. golden/silicon/README.md describes them.

use super::*;
use crate::choice::Choice;

struct Row {
    kernel: String,
    kernel_cycles: u64,
    input_words: usize,
    /// Those that a call takes.
    input_objects: usize,
    output_words: usize,
    /// The steady cycles of a call: in one run, and from the least times of several.
    measured: [f64; 2],
}

const POOLED: usize = 1;

fn rows(device: Device) -> Vec<Row> {
    let lines =
        include_str!("../../../../golden/silicon/kernels.csv").lines().map(|line| line.split(',').collect::<Vec<_>>());
    let row = |cells: Vec<&str>| {
        let number = |column: usize| cells[column].parse::<f64>().unwrap();
        let [kernel_cycles, input_bytes, input_objects, output_bytes] =
            [3, 4, 5, 6].map(|column| number(column) as usize);
        let measured = [7, 9].map(|short| (number(short + 1) - number(short)) / (256.0 - 16.0) * device.clock_mhz());
        let input_words = input_bytes / WORD;
        let output_words = output_bytes / WORD;
        Row {
            kernel: cells[1].into(),
            kernel_cycles: kernel_cycles as u64,
            input_words,
            input_objects,
            output_words,
            measured,
        }
    };
    lines.filter(|cells| cells[0] == device.name()).map(row).collect()
}

/// The steady cycles of a call in the design that AMD's harness builds.
fn simulated(row: &Row, target: Target) -> f64 {
    const CALLS: usize = 8;
    let held = [row.input_objects, 1];
    let opaque = Callee::Opaque { results: Vec::new() };
    let mut core = looping(CORE, [0, 1], [held; 2], vec![(opaque, Vec::new())], CALLS);
    let Action::For(_, trip) = &mut core.body[0].action else { unreachable!() };
    let Action::Call(call) = &mut trip[2].action else { unreachable!() };
    call.cycles = Some(row.kernel_cycles);
    let mut fifos = vec![fifo("in", row.input_words, SHIM, &[CORE]), fifo("out", row.output_words, CORE, &[SHIM])];
    fifos[0].consumers[0].depth = row.input_objects + 1;
    let design = ArrayDesign {
        target,
        ..design(fifos, vec![core], CALLS * row.input_objects * row.input_words, CALLS * row.output_words)
    };
    let arrivals = &run(&design).1.arrivals[&1];
    (arrivals[CALLS - 1] - arrivals[CALLS / 2 - 1]) as f64 / (CALLS / 2) as f64
}

/// The baseline, which has no fit: a call takes as long as its kernel, or as its words do at the stream's peak rate.
fn by_formula(row: &Row, device: Device) -> f64 {
    let words = (row.input_objects * row.input_words).max(row.output_words);
    (row.kernel_cycles as f64).max(words as f64 / device.stream_words() as f64)
}

/// With `--nocapture` it prints the figures of docs/aie.md.
#[test]
fn four_in_five_left_out_kernels_are_within_15_percent_of_silicon() {
    for device in [Device::Npu1, Device::Npu2] {
        let rows = rows(device);
        let full_rate = ideal(device).pace.word_parts;
        let paces = (0..7).flat_map(|slower| {
            (0..7).map(move |more| Pace { word_parts: full_rate + slower * full_rate / 64, call_cycles: 40 * more })
        });
        let predict =
            |pace| (pace, rows.iter().map(|row| simulated(row, Target { pace, ..Target::whole(device) })).collect());
        let candidates: Vec<(_, Vec<_>)> = paces.map(predict).collect();
        for (data, name) in ["one run", "pooled"].into_iter().enumerate() {
            // Some measurements have a delay of the host in them, and must not pull the others.
            let fit = |left_out: &str| {
                let loss = |cycles: &[f64]| {
                    let kept = rows.iter().zip(cycles).filter(|(row, _)| row.kernel != left_out);
                    kept.map(|(row, cycles)| (cycles / row.measured[data]).ln().hypot(0.03)).sum::<f64>()
                };
                candidates.iter().min_by(|a, b| loss(&a.1).total_cmp(&loss(&b.1))).unwrap()
            };
            let mut errors: Vec<_> = rows
                .iter()
                .enumerate()
                .map(|(index, row)| (fit(&row.kernel).1[index] / row.measured[data] - 1.0).abs())
                .collect();
            errors.sort_by(f64::total_cmp);
            let [loose, close] = [0.15, 0.05].map(|most| errors.partition_point(|&error| error <= most));
            let all = errors.len();
            let is_near = |row: &&Row| (by_formula(row, device) / row.measured[data] - 1.0).abs() <= 0.15;
            let baseline = rows.iter().filter(is_near).count();
            println!(
                "{}, {name}: of {all}, {loose} within 15% (by formula {baseline}) and {close} within 5%; median {:.1}%; {:?}",
                device.name(),
                100.0 * errors[all / 2],
                fit("").0
            );
            assert!(data != POOLED || (all >= 20 && 10 * loose >= 8 * all && fit("").0 == device.pace()));
        }
    }
}
