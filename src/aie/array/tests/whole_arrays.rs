//! The DRAM and the dispatch, fitted to the wall times of amd/IRON's operators. golden/silicon/README.md has the method.

use std::collections::{BTreeMap, HashMap};

use super::errors::{Errors, misfit};
use super::iron::{Elementwise, MatrixByVector, Product, timed};
use super::*;
use crate::aie::cost::{self, CALL_CYCLES, call_cycles};
use crate::aie::dispatch::{Configuration, Dispatches};
use crate::choice::Choice;

struct Row {
    device: Device,
    operator: &'static str,
    shape: &'static str,
    columns: usize,
    parameters: &'static str,
    us: f64,
}

fn cells(table: &'static str, device: Device) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().map(|line| line.split(',').collect::<Vec<_>>()).filter(move |cells| cells[0] == device.name())
}

fn rows(device: Device) -> Vec<Row> {
    let row = |cells: Vec<&'static str>| Row {
        device,
        operator: cells[1],
        shape: cells[2],
        columns: cells[3].parse().unwrap(),
        parameters: cells[4],
        us: cells[5].parse().unwrap(),
    };
    cells(include_str!("../../../../golden/silicon/arrays.csv"), device).map(row).collect()
}

fn sizes<const N: usize>(text: &str) -> [usize; N] {
    text.split('x').map(|size| size.parse().unwrap()).collect::<Vec<_>>().try_into().unwrap()
}

/// A figure that grows evenly with `count`, from its values at `most` and at half of that.
fn extrapolated(count: usize, most: usize, figure: impl Fn(usize) -> f64) -> f64 {
    if count <= most {
        return figure(count);
    }
    let [half, whole] = [most / 2, most].map(figure);
    whole + (whole - half) * (count - most) as f64 / (most / 2) as f64
}

impl Row {
    fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    fn number(&self, name: &str) -> usize {
        self.parameter(name).map_or(1, |number| number.parse().unwrap())
    }

    fn cores(&self) -> usize {
        self.columns * if self.operator == "gemm" { Device::CORE_ROWS } else { self.number("channels") }
    }

    /// A call on `len` elements, from the traced cycles of a call on `traced_len`.
    fn scaled(traced: u64, traced_len: usize, len: usize) -> u64 {
        CALL_CYCLES + (traced - CALL_CYCLES) * len as u64 / traced_len as u64
    }

    fn elementwise(&self) -> Elementwise {
        let kernel = match self.operator {
            "dequant" => "expand",
            "elementwise_mul" => "mul",
            "mem_copy" | "transpose" => "passthrough",
            same => same,
        };
        let mut traced = cells(include_str!("../../../../golden/silicon/kernels.csv"), self.device);
        let traced = traced.find(|cells| cells[1] == kernel).unwrap();
        let [cycles, input_bytes, inputs, output_bytes] = [3, 4, 5, 6].map(|at| traced[at].parse::<usize>().unwrap());
        let product = |text: &str| text.split('x').map(|size| size.parse::<usize>().unwrap()).product::<usize>();
        let tile = self.parameter("tile").unwrap();
        let bytes = 2 * product(tile);
        Elementwise {
            columns: self.columns,
            cores_in_a_column: self.number("channels"),
            inputs,
            words: [bytes * input_bytes / output_bytes / WORD, bytes / WORD],
            calls: product(self.shape) / product(tile) / self.cores(),
            cycles: Self::scaled(cycles as u64, output_bytes, bytes),
            run_words: (self.operator == "transpose").then(|| 2 * sizes::<2>(tile)[1] / WORD),
        }
    }

    /// `of_design` gives cycles. A product is too long to simulate whole, so its cycles are extrapolated.
    fn cycles(&self, target: Target, of_design: impl Fn(&ArrayDesign) -> f64) -> f64 {
        let Self { device, columns, .. } = *self;
        let by_device = |cycles: [u64; 2]| cycles[usize::from(device == Device::Npu2)];
        if self.operator == "gemv" {
            let [rows, depth] = sizes(self.shape);
            let tiles = ["tile_size_input", "tile_size_output"].map(|name| self.number(name));
            // AMD CI: mv, bf16, 32 by 256.
            let cycles = Self::scaled(by_device([1264, 788]), 32 * 256, tiles[0] * depth);
            let batches = self.number("batches");
            return of_design(&MatrixByVector { columns, rows, depth, tiles, batches, cycles }.design(target));
        }
        if self.operator != "gemm" {
            return of_design(&self.elementwise().design(target));
        }
        let [rows, depth, width] = sizes(self.shape);
        let tile @ [m, k, n] = sizes(self.parameter("tile").unwrap());
        let [b_by_columns, c_by_columns] = ["b_col_maj", "c_col_maj"].map(|name| self.number(name) == 1);
        // AMD CI: zero, 64 by 64.
        let zeroing = Self::scaled(by_device([518, 262]), 64 * 64, m * n);
        let [product, conversion] =
            [(cost::BF16_MAC, m * k * n), (cost::CONVERT, m * n)].map(|work| call_cycles(&[work], device));
        let all_down = rows / (Device::CORE_ROWS * m);
        let blocks_down = all_down.min(if c_by_columns { 1 } else { 2 });
        let group = |steps, blocks_across| {
            let cycles = [zeroing, product, conversion];
            let group =
                Product { columns, tile, steps, blocks_across, blocks_down, b_by_columns, c_by_columns, cycles };
            of_design(&group.design(target))
        };
        let across = width / (columns * n);
        let of_a_group = extrapolated(depth / k, 8, |steps| extrapolated(across, 4, |across| group(steps, across)));
        of_a_group * all_down as f64 / blocks_down as f64
    }

    /// All but the loading of the configuration.
    fn simulated_us(&self, dram: DramPace) -> f64 {
        let device = self.device;
        let target = Target { pace: Pace { dram, ..device.pace() }, ..Target::whole(device) };
        let dispatch_us =
            Dispatches::of([Configuration::new(self.cores(), ())]).one_by_one_us(device) - device.load_us();
        self.cycles(target, |design| timed(design).cycles as f64) / device.clock_mhz() + dispatch_us
    }

    /// The baseline, which has no fit: the longest of the kernels, a stream and the DRAM, and then a submission.
    fn roofline_us(&self) -> f64 {
        let device = self.device;
        // ignite-xdna measured 27 bytes a cycle in each direction on npu1. The figure for npu2 is an estimate.
        let dram_words = if device == Device::Npu1 { 6.75 } else { 8.0 };
        let roofline = |design: &ArrayDesign| {
            let words =
                |fifo: usize| design.tasks_of(Carrier::Fifo(fifo)).map(|(_, task)| task.words()).sum::<usize>() as f64;
            let fifos = 0..design.fifos.len();
            let on_a_stream = fifos.clone().map(words).fold(0.0, f64::max) / device.stream_words() as f64;
            let (reads, writes): (Vec<_>, Vec<_>) = fifos.partition(|&fifo| design.fifos[fifo].producer.tile.row == 0);
            let [read, written] = [reads, writes].map(|fifos| fifos.into_iter().map(words).sum::<f64>());
            (timed(design).compute_cycles as f64).max(on_a_stream).max(read.max(written) / dram_words)
        };
        self.cycles(Target::whole(device), roofline) / device.clock_mhz() + device.submission_us()
    }
}

/// The figures of the DRAM, each as its rung on a ladder.
type Rungs = [i32; 3];

/// Each ladder passes through the figure that the roofline has, or through a cycle for a run.
fn dram_at(device: Device, [read, write, run]: Rungs) -> DramPace {
    let word = if device == Device::Npu1 { 38.0 } else { 32.0 };
    let parts = |first: f64, step: f64, rung: i32| (first * step.powi(rung)).round() as u64;
    DramPace {
        read_parts: parts(word, 1.12, read),
        write_parts: parts(word, 1.25, write),
        run_parts: parts(256.0, 1.6, run),
    }
}

struct Fit {
    rows: Vec<Row>,
    /// `simulated_us` of each row.
    simulated: HashMap<Rungs, Vec<f64>>,
}

impl Fit {
    fn simulated(&mut self, rungs: Rungs) -> Vec<f64> {
        let simulate = || {
            // Several rows time one design.
            let mut known = HashMap::new();
            let us = |row: &Row| {
                let key = (row.operator, row.shape, row.columns, row.parameters);
                *known.entry(key).or_insert_with(|| row.simulated_us(dram_at(row.device, rungs)))
            };
            self.rows.iter().map(us).collect()
        };
        self.simulated.entry(rungs).or_insert_with(simulate).clone()
    }

    /// The least misfit of the rows that are kept, and the time of loading that gives it.
    fn best_load(&mut self, rungs: Rungs, left_out: &str) -> (f64, f64) {
        let simulated = self.simulated(rungs);
        let loss = |load_us: f64| {
            let kept = self.rows.iter().zip(&simulated).filter(|(row, _)| row.operator != left_out);
            kept.map(|(row, us)| misfit((us + load_us) / row.us)).sum::<f64>()
        };
        (0..1000).map(f64::from).map(|load_us| (loss(load_us), load_us)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
    }

    /// Climbs one ladder at a time from the middle, for as long as that gains more than noise would.
    fn without(&mut self, left_out: &str) -> (Rungs, f64) {
        const LEAST_GAIN: f64 = 0.005;
        let mut rungs = [0; 3];
        loop {
            let before = rungs;
            for (ladder, step) in [0, 1, 2].into_iter().flat_map(|ladder| [(ladder, 1), (ladder, -1)]) {
                loop {
                    let mut next = rungs;
                    next[ladder] += step;
                    if self.best_load(next, left_out).0 > self.best_load(rungs, left_out).0 - LEAST_GAIN {
                        break;
                    }
                    rungs = next;
                }
            }
            if rungs == before {
                return (rungs, self.best_load(rungs, left_out).1);
            }
        }
    }
}

fn summary(errors: &Errors) -> String {
    format!(
        "median {:.1}%, {} within 20%, worst {:.0}%",
        100.0 * errors.median(),
        errors.within(0.2),
        100.0 * errors.worst()
    )
}

/// Prints the figures of docs/aie.md, and holds the device's own figures to the fit to all rows.
fn left_out_errors(device: Device) -> (Errors, usize) {
    let mut fit = Fit { rows: rows(device), simulated: HashMap::new() };
    let operators: Vec<_> = fit.rows.iter().map(|row| row.operator).collect();
    let mut by_operator = BTreeMap::<_, Vec<_>>::new();
    for (at, operator) in operators.into_iter().enumerate() {
        let (rungs, load_us) = fit.without(operator);
        let ratio = (fit.simulated(rungs)[at] + load_us) / fit.rows[at].us;
        let Row { shape, columns, parameters, .. } = fit.rows[at];
        println!("  {} {operator} {shape} on {columns}, {parameters}: {ratio:.2}", device.name());
        by_operator.entry(operator).or_default().push(ratio);
    }
    for (operator, ratios) in &by_operator {
        println!(
            "{} {operator}, {} rows: {}",
            device.name(),
            ratios.len(),
            summary(&Errors::of(ratios.iter().copied()))
        );
    }
    let errors = Errors::of(by_operator.into_values().flatten());
    let roofline = Errors::of(fit.rows.iter().map(|row| row.roofline_us() / row.us));
    println!("{}, {} rows: {}; roofline: {}", device.name(), fit.rows.len(), summary(&errors), summary(&roofline));
    let (rungs, load_us) = fit.without("");
    assert_eq!((dram_at(device, rungs), load_us), (device.pace().dram, device.load_us()));
    (errors, fit.rows.len())
}

#[test]
#[ignore = "takes minutes; scripts/compare-silicon runs it"]
fn left_out_operators_of_iron_are_close_to_npu2() {
    let (errors, rows) = left_out_errors(Device::Npu2);
    assert!(rows >= 60 && errors.median() <= 0.1 && 10 * errors.within(0.2) >= 8 * rows);
}

#[test]
#[ignore = "takes minutes; scripts/compare-silicon runs it"]
fn left_out_operators_of_iron_give_the_figures_of_npu1() {
    left_out_errors(Device::Npu1);
}

#[test]
fn a_matrix_by_a_vector_gains_from_columns_only_until_the_dram_is_busy() {
    let device = Device::Npu2;
    let large: Vec<_> =
        rows(device).into_iter().filter(|row| (row.operator, row.shape) == ("gemv", "2048x8192")).collect();
    let ratios = large.iter().map(|row| (row.simulated_us(device.pace().dram) + device.load_us()) / row.us);
    assert!(large.len() == 4 && Errors::of(ratios).worst() < 0.15);
}

#[test]
fn an_extrapolated_product_is_close_to_the_whole_simulation() {
    let cycles = |steps, blocks_across| {
        let (tile, cycles) = ([16, 32, 16], [30, 350, 30]);
        let product = Product {
            columns: 8,
            tile,
            steps,
            blocks_across,
            blocks_down: 2,
            b_by_columns: false,
            c_by_columns: false,
            cycles,
        };
        timed(&product.design(Target::whole(Device::Npu2))).cycles as f64
    };
    let estimate = extrapolated(20, 8, |steps| extrapolated(10, 4, |across| cycles(steps, across)));
    approx::assert_relative_eq!(estimate, cycles(20, 10), max_relative = 0.05);
}
