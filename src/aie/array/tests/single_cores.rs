//! The pace of each device's streams, fitted to AMD's measurements of one core. golden/silicon/README.md describes them.

use super::errors::{Errors, misfit};
use super::*;
use crate::choice::Choice;

struct Row {
    kernel: String,
    kernel_cycles: u64,
    input_words: usize,
    /// Those that a call takes.
    input_objects: usize,
    output_words: usize,
    /// The steady cycles of a call.
    measured: f64,
}

/// Each set of times has its name, the column of its kernels' cycles, and that of its time for 16 calls.
const SETS: [(&str, usize, usize); 3] = [("one run", 3, 7), ("pooled", 3, 9), ("on the NPU", 11, 12)];

fn rows(device: Device, cycles_at: usize, short_at: usize) -> Vec<Row> {
    let lines =
        include_str!("../../../../golden/silicon/kernels.csv").lines().map(|line| line.split(',').collect::<Vec<_>>());
    let row = |cells: Vec<&str>| {
        let number = |column: usize| cells[column].parse::<f64>().unwrap();
        Row {
            kernel: cells[1].into(),
            kernel_cycles: number(cycles_at) as u64,
            input_words: number(4) as usize / WORD,
            input_objects: number(5) as usize,
            output_words: number(6) as usize / WORD,
            measured: (number(short_at + 1) - number(short_at)) / (256.0 - 16.0) * device.clock_mhz(),
        }
    };
    lines.filter(|cells| cells[0] == device.name() && !cells[short_at].is_empty()).map(row).collect()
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
    let arrivals = &run(&design).1.arrivals[&Carrier::Fifo(1)];
    (arrivals[CALLS - 1] - arrivals[CALLS / 2 - 1]) as f64 / (CALLS / 2) as f64
}

/// The baseline, which has no fit: a call takes as long as its kernel, or as its words do at the stream's peak rate.
fn by_formula(row: &Row, device: Device) -> f64 {
    let words = (row.input_objects * row.input_words).max(row.output_words);
    (row.kernel_cycles as f64).max(words as f64 / device.stream_words() as f64)
}

/// Returns the share of the rows that are within 15% with their kernel left out, and the fit to all rows.
fn calibrate(device: Device, name: &str, rows: &[Row]) -> (f64, u64) {
    let full_rate = ideal(device).pace.word_parts;
    let predict = |word_parts: u64| {
        let target = Target { pace: Pace { word_parts, ..device.pace() }, ..Target::whole(device) };
        (word_parts, rows.iter().map(|row| simulated(row, target)).collect())
    };
    let candidates: Vec<(_, Vec<_>)> = (0..7).map(|slower| predict(full_rate + slower * full_rate / 64)).collect();
    let fit = |left_out: &str| {
        let loss = |cycles: &[f64]| {
            let kept = rows.iter().zip(cycles).filter(|(row, _)| row.kernel != left_out);
            kept.map(|(row, cycles)| misfit(cycles / row.measured)).sum::<f64>()
        };
        candidates.iter().min_by(|a, b| loss(&a.1).total_cmp(&loss(&b.1))).unwrap()
    };
    let errors = Errors::of(rows.iter().enumerate().map(|(at, row)| fit(&row.kernel).1[at] / row.measured));
    let baseline = Errors::of(rows.iter().map(|row| by_formula(row, device) / row.measured));
    println!(
        "{}, {name}: of {}, {} within 15% (by formula {}) and {} within 5%; median {:.1}%; {} parts",
        device.name(),
        rows.len(),
        errors.within(0.15),
        baseline.within(0.15),
        errors.within(0.05),
        100.0 * errors.median(),
        fit("").0
    );
    (errors.within(0.15) as f64 / rows.len() as f64, fit("").0)
}

/// With `--nocapture` it prints the figures of docs/aie.md.
#[test]
fn four_in_five_left_out_kernels_are_within_15_percent_of_silicon() {
    for (device, sets) in [(Device::Npu1, &SETS[..]), (Device::Npu2, &SETS[..2])] {
        let fits: Vec<_> =
            sets.iter().map(|&(name, cycles, short)| calibrate(device, name, &rows(device, cycles, short))).collect();
        // The last set has the least of the host's delays in it.
        let (share, word_parts) = fits[fits.len() - 1];
        assert!(share >= 0.8);
        assert_eq!(word_parts, device.pace().word_parts);
    }
}

/// scalable-analyses/xdna reaches 398 GFLOPS at 1.8 GHz with a kernel of 288 cycles, which makes 296 for each call.
#[test]
fn a_tight_loop_of_calls_takes_little_more_than_its_kernel() {
    const CALLS: usize = 1000;
    let mut design = ArrayDesign::new(Target::whole(Device::Npu1));
    let body = vec![iron::repeated(0, CALLS, vec![iron::kernel(288)])];
    design.cores.push(Core { registers: 1, body, ..Core::new(CORE) });
    approx::assert_relative_eq!(iron::timed(&design).cycles as f64 / CALLS as f64, 296.0, max_relative = 0.15);
}
