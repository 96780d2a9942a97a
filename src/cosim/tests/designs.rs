//! Random designs that the RTL supports.

use std::sync::Arc;

use crate::hls::build::settings::{Request, Strategy};
use crate::hls::emit::rtl;
use crate::hls::kernel::{Matrix, Product};
use crate::hls::layer::{IoType, Operation};
use crate::hls::layers::activation::Activation;
use crate::hls::layers::batch_norm::BatchNorm;
use crate::hls::layers::dense::Dense;
use crate::hls::layers::softmax::{Slices, Softmax};
use crate::hls::network::Network;
use crate::hls::plan::Plan;
use crate::hls::tests::networks::{Draw, empty, latest, plan_at, push, request};
use crate::hls::tests::streams::any_cnn;
use crate::io::Values;
use crate::num::{Overflow, Rounding};

pub const FOLDED: [&str; 12] = [
    "relu",
    "sigmoid",
    "tanh",
    "selu",
    "softplus",
    "softsign",
    "binary_tanh",
    "leaky_relu",
    "thresholded_relu",
    "elu",
    "hard_sigmoid",
    "hard_tanh",
];

fn dense(draw: &mut Draw, network: &mut Network) {
    let input = network.signal(latest(network)).clone();
    let n_out = draw.size(1..=9);
    let mut dense = Matrix { accumulator: draw.lively_format(5), ..draw.dense(input.format, input.len, n_out) };
    if draw.one_in(3) {
        dense.accumulator = dense.accumulator.with_modes(Rounding::Trn, Overflow::Wrap, 0).unwrap();
    }
    if dense.weights.product == Product::Mult {
        let values = &mut dense.weights.values;
        let is_pruned = draw.one_in(2);
        values.format = draw.lively_format(1);
        values
            .raw
            .iter_mut()
            .for_each(|raw| *raw = if is_pruned && draw.one_in(2) { 0 } else { draw.raw(values.format) });
        dense.zeros = values.raw.iter().filter(|&&raw| raw == 0).count();
    }
    push(network, Arc::new(Dense(dense)), draw.lively_format(4), n_out);
}

fn activation(draw: &mut Draw, network: &mut Network, is_wanted: impl Fn(&Activation) -> bool) {
    let len = network.signal(latest(network)).len;
    let activation = std::iter::repeat_with(|| draw.activation(len)).find(is_wanted).unwrap();
    push(network, Arc::new(activation), draw.lively_format(3), len);
}

fn chain(draw: &mut Draw, turn: usize) -> Option<Plan> {
    let mut network = empty(IoType::Parallel, draw.lively_format(3), draw.size(1..=9));
    for link in 0..2 + turn % 4 {
        dense(draw, &mut network);
        if link < 2 || draw.one_in(2) {
            activation(draw, &mut network, |activation| activation.kind() == FOLDED[(2 * turn + link) % FOLDED.len()]);
        }
    }
    let interval = turn.is_multiple_of(3).then(|| draw.size(30..=110));
    plan_at(&network, 5.0, |_| Request {
        as_interval: interval.is_some(),
        ..request(Strategy::Fused, interval.unwrap_or_else(|| draw.size(2..=30)))
    })
    .ok()
}

fn mixed(draw: &mut Draw, turn: usize) -> Option<Plan> {
    let io = if turn % 3 == 2 { IoType::Stream } else { IoType::Parallel };
    let mut network = empty(io, draw.lively_format(3), draw.size(1..=12));
    for _ in 0..draw.size(2..=6) {
        let input = network.signal(latest(&network)).clone();
        match draw.size(0..=7) {
            0..=3 => dense(draw, &mut network),
            4 | 5 => activation(draw, &mut network, |_| true),
            6 => {
                let operation = Arc::new(BatchNorm {
                    scale: draw.weights(input.format, input.len),
                    bias: draw.constants(input.len),
                });
                push(&mut network, operation, draw.lively_format(5), input.len);
            }
            _ => drop(push(
                &mut network,
                Arc::new(Softmax { implementation: draw.softmax(), slices: Slices { len: input.len, stride: 1 } }),
                draw.lively_format(2),
                input.len,
            )),
        }
        network.layers.last_mut()?.output.depth = Some(draw.size(1..=3));
    }
    if draw.one_in(2) {
        // A second head.
        let first = network.outputs[0];
        let from = draw.size(0..=network.layers.len() - 1);
        let mut head = network.layers[from].clone();
        head.name = "head".into();
        head.output.name = "head_out".into();
        network.layers.push(head);
        network.outputs = vec![first, first + 1];
    }
    let strategies = if turn.is_multiple_of(3) {
        &[Strategy::Latency][..]
    } else {
        &[Strategy::Latency, Strategy::Resource, Strategy::Resource]
    };
    let clock_ns = draw.pick(&[2.0, 5.0, 5.0, 20.0]);
    let mut plan =
        plan_at(&network, clock_ns, |_| request(draw.pick(strategies), draw.pick(&[1, 1, 2, 3, 4, 7, 20]))).ok()?;
    plan.top_interval = draw.one_in(4).then(|| draw.size(2..=9));
    Some(plan)
}

pub struct Design {
    pub plan: Plan,
    pub samples: Vec<Vec<Values>>,
}

impl Design {
    /// Even numbers are fused chains. None has an output that hardly changes.
    pub fn draw(seed: u64, number: usize) -> Self {
        let mut draw = draw_for(seed, number);
        let design = |_| {
            let plan =
                if number.is_multiple_of(2) { chain(&mut draw, number / 2) } else { mixed(&mut draw, number / 2) }?;
            Some(Self::with_samples(&mut draw, plan))
                .filter(|design| rtl::files(&design.plan).is_ok() && design.is_lively())
        };
        (0..10_000).find_map(design).expect("some networks are supported and lively")
    }

    /// With windows or merges in `io_parallel`.
    pub fn draw_any(seed: u64, number: usize) -> Self {
        let mut draw = draw_for(!seed, number);
        let design = |_| {
            let network = draw.network();
            let strategy = draw.pick(&[Strategy::Latency, Strategy::Resource]);
            let plan =
                plan_at(&network, 5.0, |_| Request { pixels: draw.size(1..=4), ..request(strategy, draw.size(1..=3)) })
                    .ok()?;
            let is_other = plan.stages.iter().any(|stage| stage.kernel.window().is_some());
            Some(Self::with_samples(&mut draw, plan)).filter(|design| is_other && design.is_lively())
        };
        (0..10_000).find_map(design).expect("some networks are supported and lively")
    }

    /// A streaming CNN whose skip connection must hold several words.
    pub fn draw_streaming(seed: u64, number: usize) -> Self {
        let mut draw = draw_for(seed + 1, number);
        let design = |_| {
            let plan = any_cnn(&mut draw)
                .filter(|plan| plan.stages.iter().any(|stage| stage.kernel.contraction().is_some()))?;
            Some(Self::with_samples(&mut draw, plan)).filter(Self::is_lively)
        };
        (0..10_000).find_map(design).expect("some networks are supported and lively")
    }

    fn with_samples(draw: &mut Draw, plan: Plan) -> Self {
        let mut chunk = |samples: usize| {
            plan.inputs
                .iter()
                .map(|input| Values::Raw((0..samples * input.len).map(|_| draw.raw(input.format)).collect()))
                .collect()
        };
        Self { samples: vec![chunk(70), chunk(130)], plan }
    }

    fn is_lively(&self) -> bool {
        let data = crate::hls::emit::cpp::test_data(&self.plan, &self.samples).unwrap();
        data[crate::hls::emit::cpp::EXPECTED].lines().collect::<std::collections::HashSet<_>>().len() >= 20
    }
}

fn draw_for(seed: u64, number: usize) -> Draw {
    let widths = [8..=18, 8..=18, 6..=12, 8..=40, 8..=70][number % 5].clone();
    Draw::new(bytemuck::cast([seed, number as u64, 0, 0]), widths)
}
