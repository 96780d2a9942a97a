//! Simulated cycles against hls4ml's bounds for the Fused strategy. The bounds are worked out
//! again here, so that a fault in the planner's formulas cannot hide.

use std::sync::Arc;

use proptest::prelude::*;

use super::networks::{empty, plan, push, request};
use crate::hls::Timing;
use crate::hls::build::Form;
use crate::hls::build::settings::{Request, Strategy as Build};
use crate::hls::kernel::{Constants, Matrix, Product, Weights};
use crate::hls::layer::IoType;
use crate::hls::layers::dense::Dense;
use crate::hls::network::Network;
use crate::hls::plan::{Plan, Stage};
use crate::hls::schedule::timing::{last_output, outcome_of};
use crate::num::Format;

fn chain(widths: &[usize]) -> Network {
    let format = Format::fixed(16, 6).unwrap();
    let ones = |len| Constants::new(format, vec![1; len]);
    let mut network = empty(IoType::Parallel, format, widths[0]);
    for pair in widths.windows(2) {
        let weights = Weights { product: Product::Mult, values: ones(pair[0] * pair[1]), negative: Vec::new() };
        push(
            &mut network,
            Arc::new(Dense(Matrix { weights, bias: ones(pair[1]), accumulator: format, zeros: 0 })),
            format,
            pair[1],
        );
    }
    network
}

/// The work of a fused layer with so many multipliers, and hls4ml's bound `c` on its overhead.
fn work_and_overhead(form: Form, n_in: usize, n_out: usize, multipliers: usize) -> (u64, u64) {
    let (passes, width) = if form == Form::Dot { (n_out, n_in) } else { (n_in + 1, n_out) };
    let trips = width.div_ceil(multipliers);
    let overhead = match form {
        Form::Dot => 14,
        _ if trips == 1 => 9,
        Form::Axpy => 20,
        Form::Plain => 20 + (n_in as f64).log2().ceil() as u64,
    };
    ((passes * trips) as u64, overhead)
}

fn costs(plan: &Plan) -> Vec<(u64, u64)> {
    let of =
        |stage: &Stage| work_and_overhead(stage.build.form().unwrap(), stage.n_in, stage.output.len, stage.multipliers);
    plan.stages.iter().map(of).collect()
}

/// The steady interval, once it is confirmed by the gaps in a long run.
fn simulated_interval(plan: &Plan) -> u64 {
    let interval = Timing::of(plan).unwrap().interval;
    let output_of = |sample| last_output(plan, &outcome_of(plan, sample).unwrap());
    assert_eq!(output_of(5060) - output_of(5000), 60 * interval);
    interval
}

fn widths() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(prop_oneof![1..=8usize, 1..=64usize, prop::sample::select(vec![16, 32, 64])], 3..=9)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn the_interval_lies_between_the_slowest_work_plus_3_and_the_largest_estimate(
        widths in widths(),
        reuses in prop::collection::vec(prop_oneof![2..=16usize, 2..=600usize], 1..=8),
    ) {
        let mut reuses = reuses.into_iter().cycle();
        let plan = plan(&chain(&widths), |_| request(Build::Fused, reuses.next().unwrap())).unwrap();
        let least = costs(&plan).iter().map(|(work, _)| work + 3).max().unwrap();
        let most = costs(&plan).iter().map(|(work, overhead)| work + overhead).max().unwrap();
        let interval = simulated_interval(&plan);
        prop_assert!((least..=most).contains(&interval), "{} is outside {}..={}", interval, least, most);
    }

    #[test]
    fn a_requested_interval_is_never_exceeded(widths in widths(), spare in prop_oneof![0..8u64, 0..900u64]) {
        let count = widths.len() - 1;
        let fastest = widths.windows(2).enumerate().map(|(position, pair)| {
            let form = Form::at(position, count);
            let (work, overhead) = work_and_overhead(form, pair[0], pair[1], pair[usize::from(form != Form::Dot)]);
            work + overhead
        });
        let fastest = fastest.max().unwrap();
        let asking = |interval: u64| plan(&chain(&widths), |_| Request { as_interval: true, ..request(Build::Fused, interval as usize) });
        let refusal = asking(fastest - 1).unwrap_err().to_string();
        prop_assert!(refusal.ends_with(&format!("can reach is {fastest}")), "{}", refusal);

        let asked = fastest + spare;
        let plan = asking(fastest + spare).unwrap();
        let interval = simulated_interval(&plan);
        for (_, overhead) in costs(&plan) {
            prop_assert!((asked - (overhead - 3)..=asked).contains(&interval), "{} for {}", interval, asked);
        }
    }
}

#[test]
fn a_long_even_chain_is_faster_fused_than_under_resource_at_equal_multipliers() {
    let network = chain(&[32; 9]);
    let [fused, resource] =
        [Build::Fused, Build::Resource].map(|strategy| plan(&network, |_| request(strategy, 128)).unwrap());
    assert!(fused.stages.iter().chain(&resource.stages).all(|stage| stage.multipliers == 8));
    let [fused, resource] = [fused, resource].map(|plan| Timing::of(&plan).unwrap().latency);
    assert!(fused < resource * 2 / 3, "{fused} against {resource}");
}

#[test]
fn a_shrinking_chain_is_slower_fused_at_the_same_reuse_factor() {
    let network = chain(&[128, 32, 8, 2]);
    let latency = |strategy| Timing::of(&plan(&network, |_| request(strategy, 8)).unwrap()).unwrap().latency;
    assert!(latency(Build::Fused) > 2 * latency(Build::Resource));
}

/// Worked by hand. dot has 8 passes of 4 cycles and a depth of 10, so its first value is written
/// on cycle 14 and read on 15. axpy then has 9 passes of 4 cycles and a depth of 16.
#[test]
fn a_pair_overlaps_and_waits_add_latency() {
    let timing = |request| Timing::of(&plan(&chain(&[8, 8, 8]), |_| request).unwrap()).unwrap();
    let plain = timing(request(Build::Fused, 32));
    assert_eq!((plain.latency, plain.interval), (15 + 36 + 16, 36 + 16 + 1));
    let waiting = timing(Request { as_interval: true, ..request(Build::Fused, 60) });
    assert_eq!((waiting.latency, waiting.interval), (plain.latency + 4, plain.interval + 4));
}

#[test]
fn a_very_deep_fifo_does_not_hide_the_slowest_layer() {
    let mut network = chain(&[8, 8, 8]);
    network.io = IoType::Stream;
    let interval = |network: &Network| {
        let mut reuses = [4, 8].into_iter();
        Timing::of(&plan(network, |_| request(Build::Resource, reuses.next().unwrap())).unwrap()).unwrap().interval
    };
    let shallow = interval(&network);
    network.layers[0].output.depth = Some(1 << 20);
    assert_eq!(interval(&network), shallow);
}
