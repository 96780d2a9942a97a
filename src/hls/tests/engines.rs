//! `fast` at every SIMD level against `cycle`, and the arithmetic of `cycle` against the definition.

use std::sync::Arc;

use proptest::prelude::*;

use super::networks::{Draw, empty, latest, plan, push, request};
use super::streams::any_cnn;
use crate::hls::Timing;
use crate::hls::build::settings::{Request, Strategy as Build};
use crate::hls::engine::fast::Program;
use crate::hls::engine::{Engine, Run, Wanted};
use crate::hls::kernel::{Constants, Matrix, Narrow, Product, Weights};
use crate::hls::layer::{IoType, Operation, Signal};
use crate::hls::layers::dense::Dense;
use crate::hls::network::Layer;
use crate::hls::plan::Plan;
use crate::io::{Encoding, Values};
use crate::num::{Format, Overflow, Rounding, SimdLevel};

fn run(engine: Engine, plan: &Plan, input: &[Values], wanted: Wanted) -> (Vec<Vec<Values>>, Run) {
    let mut input = Some(input.to_vec());
    let mut outputs = Vec::new();
    let sink = |chunk| {
        outputs.push(chunk);
        Ok(())
    };
    let run = engine.run(plan, wanted, |_| Ok(input.take()), sink).unwrap();
    (outputs, run)
}

fn samples(draw: &mut Draw, plan: &Plan) -> Vec<Values> {
    let count = draw.pick(&[1, 7, 64, 70]);
    let extreme = draw.one_in(4);
    let of_input = |&Signal { format, len, .. }: &Signal| {
        if draw.one_in(4) {
            Values::Raw((0..count * len).map(|_| draw.raw(format)).collect())
        } else {
            Values::Reals((0..count * len).map(|_| draw.real(format, extreme)).collect())
        }
    };
    plan.inputs.iter().map(of_input).collect()
}

/// Narrow types, and types about the edges of 32-bit lanes, 64-bit lanes and the `i128`.
fn draws() -> impl Strategy<Value = ([u8; 32], std::ops::RangeInclusive<u32>)> {
    (
        any::<[u8; 32]>(),
        prop::sample::select(vec![1..=8, 4..=18, 4..=18, 12..=20, 28..=35, 2..=66, 58..=66, 2..=120, 60..=120]),
    )
}

/// A plan of the network, unless it has something that is refused by name.
fn any_plan(draw: &mut Draw) -> Option<Plan> {
    if draw.one_in(6) {
        return any_cnn(draw);
    }
    let network = draw.network();
    let strategies = [Build::Latency, Build::Resource, Build::Fused, Build::Fused];
    let strategy = draw.pick(&strategies[..if network.io == IoType::Stream { 2 } else { 4 }]);
    let as_interval = draw.one_in(5);
    let interval = draw.size(20..=90);
    let each = |layer: &Layer| match as_interval {
        // Few reuse factors suit a convolution under Resource.
        _ if layer.operation.matrix().is_some() && !layer.is_dense() => {
            Request { pixels: draw.size(1..=4), ..request(draw.pick(&[Build::Latency, strategy]), draw.size(1..=3)) }
        }
        true => Request { as_interval, ..request(strategy, interval) },
        false => request(strategy, draw.size(2..=30)),
    };
    plan(&network, each).ok()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: ProptestConfig::default().cases * 16, ..ProptestConfig::default() })]

    #[test]
    fn fast_equals_cycle_in_bits_and_cycles_at_every_simd_level((seed, widths) in draws()) {
        let mut draw = Draw::new(seed, widths);
        let plan = (0..100).find_map(|_| any_plan(&mut draw)).expect("most networks are supported");
        let input = samples(&mut draw, &plan);
        let wanted = Wanted { every_stage: !draw.one_in(3), encoding: draw.pick(&[Encoding::Raw, Encoding::Raw, Encoding::Reals]) };
        let (expected, by_cycle) = run(Engine::Cycle, &plan, &input, wanted);
        prop_assert!(by_cycle.outcome.deadlock.is_none());
        for &simd in SimdLevel::available() {
            let (outputs, by_fast) = run(Engine::Fast { simd, threads: 1 }, &plan, &input, wanted);
            prop_assert_eq!(&outputs, &expected, "{} on {:?}", simd.name, plan);
            prop_assert_eq!(&by_fast.outcome, &by_cycle.outcome);
        }
    }
}

#[test]
fn the_narrow_kernels_equal_the_definition_and_serve_most_layers() {
    let mut narrow = 0;
    let mut all = 0;
    for seed in 0..4000u64 {
        let widths = [1..=8, 4..=18, 4..=18, 12..=31, 2..=62][seed as usize % 5].clone();
        let mut draw = Draw::new(bytemuck::cast([seed, 0, 0, 0]), widths);
        let Some(plan) = any_plan(&mut draw) else { continue };
        for stage in &plan.stages {
            let mut kernel = Narrow::new(&stage.kernel.steps);
            narrow += usize::from(kernel.is_used());
            all += 1;
            for smaller in [0, 0, 0, 3, 6, 9] {
                let formats = stage
                    .sources
                    .iter()
                    .map(|&source| plan.signal(source))
                    .flat_map(|signal| vec![signal.format; signal.len]);
                let x: Vec<_> = formats.map(|format| draw.raw(format) >> smaller).collect();
                assert_eq!(kernel.apply(&x, 0), stage.kernel.apply(&x), "seed {seed}, {}", stage.name);
            }
        }
    }
    assert!(narrow * 10 > all * 7, "{narrow} of {all}");
}

proptest! {
    #[test]
    fn fused_equals_latency_when_the_accumulator_truncates_and_wraps((seed, widths) in draws()) {
        let mut draw = Draw::new(seed, widths);
        let mut network = empty(IoType::Parallel, draw.format(), draw.size(1..=12));
        for _ in 0..draw.size(2..=5) {
            let len = draw.size(1..=12);
            let input = network.signal(latest(&network));
            let mut dense = draw.dense(input.format, input.len, len);
            dense.accumulator = dense.accumulator.with_modes(Rounding::Trn, Overflow::Wrap, 0).unwrap();
            push(&mut network, Arc::new(Dense(dense)), draw.format(), len);
            let activation = draw.activation(len);
            if activation.folds() {
                push(&mut network, Arc::new(activation), draw.format(), len);
            }
        }
        let latency = plan(&network, |_| request(Build::Latency, 1));
        prop_assume!(latency.is_ok());
        let latency = latency.unwrap();
        let fused = plan(&network, |_| request(Build::Fused, draw.size(2..=60))).unwrap();
        prop_assert!(fused.stages.iter().all(|stage| stage.build.form().is_some()));
        let input = samples(&mut draw, &fused);
        let wanted = Wanted { every_stage: false, encoding: Encoding::Raw };
        prop_assert_eq!(run(Engine::Cycle, &fused, &input, wanted).0, run(Engine::Cycle, &latency, &input, wanted).0);
    }
}

proptest! {
    /// Values that bypass layers, or wait for a later output, must not slow a design down.
    #[test]
    fn branches_cost_no_interval(seed in any::<[u8; 32]>()) {
        let mut draw = Draw::new(seed, 8..=16);
        let network = draw.network();
        let strategy = draw.pick(&[Build::Latency, Build::Resource]);
        let Ok(plan) = plan(&network, |_| request(strategy, draw.size(1..=4))) else { return Ok(()) };
        if plan.io == IoType::Parallel {
            let timing = Timing::of(&plan).unwrap();
            prop_assert_eq!(timing.interval, timing.stage_cycles[timing.slowest_stage()], "{:?}", plan);
        }
    }
}

/// Without this, the comparison of the engines could be one of scalar code with itself.
#[test]
fn most_layers_run_in_lanes() {
    for (widths, least_share) in [(4..=18, 0.9), (65..=120, 0.6)] {
        let plans = (0..=255).filter_map(|seed| any_plan(&mut Draw::new([seed; 32], widths.clone())));
        let tuned: Vec<_> = plans.flat_map(|plan| Program::new(&plan, &plan.outputs).tuned).collect();
        let share = tuned.iter().filter(|&&tuned| tuned).count() as f64 / tuned.len() as f64;
        assert!(tuned.len() > 300 && share > least_share, "{share} of {} layers of {widths:?} bits", tuned.len());
    }
}

/// Random networks seldom have samples that are longer than a square of the quantizer.
#[test]
fn whole_blocks_of_reals_are_converted_as_single_ones_are() {
    for seed in 0..=255 {
        let mut draw = Draw::new([seed; 32], 1..=30);
        let format = draw.format();
        let len = draw.size(1..=20);
        let mut network = empty(IoType::Parallel, format, len);
        push(&mut network, Arc::new(draw.activation(len)), draw.format(), len);
        let Ok(plan) = plan(&network, |_| request(Build::Latency, 1)) else { continue };
        let input = [Values::Reals((0..130 * len).map(|index| draw.real(format, index == 1000)).collect())];
        let wanted = Wanted { every_stage: false, encoding: Encoding::Raw };
        let expected = run(Engine::Cycle, &plan, &input, wanted).0;
        for &simd in SimdLevel::available() {
            assert_eq!(run(Engine::Fast { simd, threads: 1 }, &plan, &input, wanted).0, expected, "{format}");
        }
    }
}

/// Random types seldom suit 16-bit lanes, so these are drawn to: at and about their edges.
#[test]
fn sums_in_16_bit_lanes_equal_those_of_the_cycle_engine() {
    let mut alone = 0;
    let mut bundled = 0;
    let mut all = 0;
    for seed in 0..3000u64 {
        let mut draw = Draw::new(bytemuck::cast([seed, 0, 0, 0]), 8..=16);
        let format = |draw: &mut Draw| {
            let width = draw.pick(&[16, 16, 16, 15, 12, 8]);
            let signed = !draw.one_in(8);
            Format::new(signed, width, draw.size(0..=7) as i32).unwrap()
        };
        let mut network = empty(IoType::Parallel, format(&mut draw), draw.size(1..=12));
        for _ in 0..draw.size(1..=3) {
            let n_in = network.signal(latest(&network)).len;
            let len = draw.size(1..=8);
            let of_weights = format(&mut draw);
            let smaller = draw.pick(&[0, 4, 6, 8]);
            let raw =
                (0..n_in * len).map(|_| draw.raw(of_weights) >> draw.pick(&[0, smaller, smaller, 8, 8])).collect();
            let values = Constants::new(of_weights, raw);
            let weights = Weights { product: Product::Mult, values, negative: Vec::new() };
            let rounding = draw.pick(&[Rounding::Trn, Rounding::Rnd]);
            let overflow = draw.pick(&[Overflow::Wrap, Overflow::Sat, Overflow::Sat, Overflow::SatSym]);
            let accumulator = format(&mut draw).with_modes(rounding, overflow, 0).unwrap();
            let dense = Matrix { weights, bias: draw.constants(len), accumulator, zeros: 0 };
            push(&mut network, Arc::new(Dense(dense)), format(&mut draw), len);
            all += len;
        }
        let strategy = draw.pick(&[Build::Latency, Build::Resource, Build::Fused]);
        let plan = plan(&network, |_| request(strategy, draw.size(2..=20))).unwrap();
        let counts = Program::new(&plan, &plan.outputs).special_sums()[0];
        alone += counts[0];
        bundled += counts[1];
        assert_engines_agree(&plan, &mut draw, seed);
    }
    assert!(alone * 8 > all && bundled * 8 > all && (alone + bundled) * 3 > all, "{alone} and {bundled} of {all}");
}

/// With weights large enough to need several runs, and accumulators that are exact, wrap or saturate.
#[test]
fn sums_of_pairs_equal_those_of_the_cycle_engine() {
    let mut alone = 0;
    let mut bundled = 0;
    let mut all = 0;
    for seed in 0..600u64 {
        let mut draw = Draw::new(bytemuck::cast([seed, 1, 0, 0]), 8..=16);
        let format = |draw: &mut Draw| {
            Format::new(!draw.one_in(8), draw.pick(&[16, 16, 15, 9]), draw.size(0..=7) as i32).unwrap()
        };
        let mut network = empty(IoType::Parallel, format(&mut draw), draw.size(1..=13));
        for _ in 0..draw.size(1..=2) {
            let input = network.signal(latest(&network)).clone();
            let len = draw.size(1..=5);
            let of_weights = format(&mut draw);
            let values = Constants::new(of_weights, (0..input.len * len).map(|_| draw.raw(of_weights)).collect());
            let width = draw.pick(&[24, 31, 32, 33, 40, 40]);
            let fraction = input.format.fraction() + of_weights.fraction();
            let accumulator =
                Format::new(!draw.one_in(8), width, width as i32 - fraction - draw.pick(&[0, 0, 0, 1])).unwrap();
            let accumulator = accumulator
                .with_modes(Rounding::Trn, draw.pick(&[Overflow::Wrap, Overflow::Wrap, Overflow::Sat]), 0)
                .unwrap();
            let weights = Weights { product: Product::Mult, values, negative: Vec::new() };
            let dense = Matrix { weights, bias: draw.constants(len), accumulator, zeros: 0 };
            let result = format(&mut draw);
            push(&mut network, Arc::new(Dense(dense)), draw.pick(&[accumulator, result]), len);
            all += len;
        }
        let strategy = draw.pick(&[Build::Latency, Build::Resource, Build::Fused]);
        let plan = plan(&network, |_| request(strategy, draw.size(2..=20))).unwrap();
        let counts = Program::new(&plan, &plan.outputs).special_sums()[1];
        alone += counts[0];
        bundled += counts[1];
        assert_engines_agree(&plan, &mut draw, seed);
    }
    assert!(alone * 10 > all && bundled * 10 > all && (alone + bundled) * 4 > all, "{alone} and {bundled} of {all}");
}

fn assert_engines_agree(plan: &Plan, draw: &mut Draw, seed: u64) {
    let input = samples(draw, plan);
    let wanted = Wanted { every_stage: true, encoding: Encoding::Raw };
    let expected = run(Engine::Cycle, plan, &input, wanted).0;
    for &simd in SimdLevel::available() {
        assert_eq!(
            run(Engine::Fast { simd, threads: 1 }, plan, &input, wanted).0,
            expected,
            "seed {seed}, {}",
            simd.name
        );
    }
}
