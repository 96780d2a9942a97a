//! Criterion benchmarks of each part of a run. `versus_hls4ml.py` has the comparison with hls4ml.

use std::hint::black_box;

use bitbeat::hls::Design;
use bitbeat::num::Format;
use bitbeat::sim::{Channel, Simulation};
use criterion::{Criterion, Throughput};

const MODELS: [&str; 3] = ["digits", "digits_fused", "digits_stream"];
const SAMPLES: usize = 1 << 15;

fn load(model: &str) -> Design {
    Design::load(format!("{}/models/{model}", env!("CARGO_MANIFEST_DIR")), &[]).expect("the example loads")
}

fn designs(criterion: &mut Criterion) {
    for model in MODELS {
        let design = load(model);
        let samples: Vec<_> = (0..SAMPLES * design.input_len()).map(|at| (at as f64).sin().abs()).collect();
        let mut group = criterion.benchmark_group(model);
        group.bench_function("load", |bencher| bencher.iter(|| load(model)));
        group.bench_function("timing", |bencher| bencher.iter(|| design.timing()));
        group.throughput(Throughput::Elements(SAMPLES as u64));
        group.bench_function("predict", |bencher| bencher.iter(|| design.predict(&samples)));
    }
}

fn scalar_multiply_and_round(criterion: &mut Criterion) {
    let format: Format = "ap_fixed<16,6,AP_RND_CONV,AP_SAT>".parse().expect("a valid type");
    let a = format.value(12_345);
    let b = format.value(-678);
    criterion.bench_function("scalar multiply and round", |bencher| {
        bencher.iter(|| format.quantize(&(black_box(&a) * black_box(&b))))
    });
}

fn channel_transfers(criterion: &mut Criterion) {
    let mut sim = Simulation::new();
    let writer = sim.process("writer");
    let reader = sim.process("reader");
    let (sender, receiver) = sim.connect("link", writer, reader, Channel::new(2)).expect("valid wiring");
    sim.start(writer, async move |_| sender.write(()).await).expect("valid wiring");
    sim.start(reader, async move |_| receiver.read().await).expect("valid wiring");
    let mut group = criterion.benchmark_group("channel");
    group.throughput(Throughput::Elements(SAMPLES as u64));
    group.bench_function("transfers", |bencher| bencher.iter(|| sim.run(SAMPLES as u64)));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    designs(&mut criterion);
    scalar_multiply_and_round(&mut criterion);
    channel_transfers(&mut criterion);
    criterion.final_summary();
}
