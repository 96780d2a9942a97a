//! Random streaming CNNs, and what must hold of their FIFO depths.

use std::sync::Arc;

use super::networks::{Draw, empty, latest, plan_at, push, request};
use crate::choice::Choice;
use crate::hls::Timing;
use crate::hls::build::settings::{Backend, Strategy};
use crate::hls::kernel::{Axis, Matrix, Product, Window};
use crate::hls::layer::{CloneStream, IoType, Operation, Repack, Signal};
use crate::hls::layers::activation::Activation;
use crate::hls::layers::batch_norm::BatchNorm;
use crate::hls::layers::broadcast::Broadcast;
use crate::hls::layers::concatenate::Concatenate;
use crate::hls::layers::convolution::{Convolution, Feed};
use crate::hls::layers::dense::Dense;
use crate::hls::layers::merge::Merge;
use crate::hls::layers::padding::Padding;
use crate::hls::layers::pooling::{Pool, Pooling};
use crate::hls::layers::transpose::Transpose;
use crate::hls::network::{Network, Source};
use crate::hls::plan::Plan;
use crate::hls::plan::pace::estimate;
use crate::num::Format;
use crate::verify::sizing::Sizing;

/// A network that grows layer by layer. Every signal is an image of two axes.
pub struct Cnn<'a> {
    draw: &'a mut Draw,
    pub network: Network,
}

fn as_image(signal: &mut Signal, shape: Vec<usize>) {
    signal.words = shape[0] * shape[1];
    signal.depth = Some(signal.words);
    signal.shape = shape;
}

impl<'a> Cnn<'a> {
    pub fn new(draw: &'a mut Draw, shape: Vec<usize>) -> Self {
        let mut network = empty(IoType::Stream, draw.lively_format(3), shape.iter().product());
        as_image(&mut network.inputs[0], shape);
        Self { draw, network }
    }

    fn input(&self) -> Signal {
        self.network.signal(latest(&self.network)).clone()
    }

    fn push(&mut self, operation: impl Operation, shape: Vec<usize>) -> Source {
        let is_clone = operation.kind() == CloneStream { converts: false }.kind();
        let format = if is_clone { self.input().format } else { self.draw.lively_format(4) };
        as_image(&mut push(&mut self.network, Arc::new(operation), format, shape.iter().product()).output, shape);
        latest(&self.network)
    }

    fn window(&self, axis: impl Fn(usize) -> Axis) -> Window {
        let shape = self.input().shape;
        Window { rows: Some(axis(shape[0])), columns: axis(shape[1]), channels: shape[2] }
    }

    fn matrix(&mut self, n_in: usize, n_out: usize) -> Matrix {
        let mut matrix =
            Matrix { accumulator: self.draw.lively_format(5), ..self.draw.dense(self.input().format, n_in, n_out) };
        if matrix.weights.product == Product::Mult {
            matrix.weights.values = self.draw.constants_of(Format::fixed(7, 1).unwrap(), n_in * n_out);
        }
        matrix
    }

    fn pad(&mut self, before: usize, after: usize) {
        let window = self.window(|len| Axis { before, after, ..Axis::pixel_by_pixel(len) });
        self.push(Padding(window), window.output_shape(window.channels));
    }

    /// With no `filters`, it is depthwise.
    fn convolve(&mut self, size: usize, stride: usize, filters: Option<usize>) {
        let window = self.window(|len| Axis { size: size.min(len), stride, ..Axis::whole(len) });
        let n_in = window.area() * filters.map_or(1, |_| window.channels);
        let outputs = filters.unwrap_or(window.channels);
        let matrix = self.matrix(n_in, outputs);
        let convolution =
            Convolution { window, depthwise: filters.is_none(), matrix, declared_inputs: n_in, feed: Feed::Stream };
        self.push(convolution, window.output_shape(outputs));
    }

    fn pool(&mut self, global: bool) {
        let window = self.window(|len| {
            if global { Axis::whole(len) } else { Axis { size: len.min(2), stride: len.min(2), ..Axis::whole(len) } }
        });
        let pool = self.draw.pick(&[Pool::Max, Pool::Average { counts_padding: false }]);
        let accumulator = self.draw.lively_format(7);
        self.push(Pooling { window, pool, global, accumulator }, window.output_shape(window.channels));
    }

    /// A convolution, or a gate from the whole image, with a skip connection around it.
    pub fn add_branch(&mut self) {
        let shape = self.input().shape;
        let skip = self.push(CloneStream { converts: false }, shape.clone());
        if self.draw.one_in(4) {
            self.pool(true);
            self.push(Broadcast::new(&self.input().shape, &shape).unwrap(), shape.clone());
        } else {
            self.pad(1, 1);
            let filters = (!self.draw.one_in(3)).then_some(shape[2]);
            self.convolve(3, 1, filters);
        }
        let mut joined = shape.clone();
        if self.draw.one_in(3) {
            let axis = self.draw.size(0..=2);
            joined[axis] *= 2;
            self.push(Concatenate([shape[axis..].iter().product(); 2]), joined);
        } else {
            let (_, merge) = self.draw.pick(Merge::ALL);
            self.push(merge, joined);
        }
        self.network.layers.last_mut().unwrap().sources.push(skip);
    }

    fn add_any(&mut self) {
        let input = self.input();
        let [rows, columns, channels] = input.shape[..] else { unreachable!() };
        match self.draw.size(0..=8) {
            0 | 1 => {
                let filters = (!self.draw.one_in(3)).then(|| self.draw.size(1..=3));
                let size = self.draw.size(1..=3);
                let stride = self.draw.size(1..=2);
                self.convolve(size, stride, filters);
            }
            2 => self.pool(false),
            3 => self.pad(0, 1),
            4 => drop(self.push(Activation::Relu, input.shape)),
            5 => {
                let len = self.draw.pick(&[channels, input.len]);
                let scale = self.matrix(len, 1).weights;
                let bias = self.draw.constants_of(Format::fixed(6, 1).unwrap(), len);
                self.push(BatchNorm { scale, bias }, input.shape);
            }
            6 => drop(self.push(Transpose::new(input.shape, vec![1, 0, 2]).unwrap(), vec![columns, rows, channels])),
            7 if columns.is_multiple_of(2) => drop(self.push(Repack, vec![rows, columns / 2, 2 * channels])),
            _ => drop(self.push(Repack, vec![rows, columns * channels, 1])),
        }
    }

    /// Gives each layer a build of its own.
    pub fn plan(mut self) -> Option<Plan> {
        self.network.name_copies();
        let draw = self.draw;
        let clock_ns = draw.pick(&[2.5, 5.0, 20.0]);
        let any_build =
            |_: &_| request(draw.pick(&[Strategy::Latency, Strategy::Resource]), draw.pick(&[1, 1, 2, 3, 9]));
        let mut plan = plan_at(&self.network, clock_ns, any_build).ok()?;
        plan.backend = draw.pick(&[Backend::Vitis, Backend::Vivado]);
        estimate(&mut plan);
        Some(plan)
    }
}

/// It has a skip connection, and up to four layers of every other kind.
pub fn any_cnn(draw: &mut Draw) -> Option<Plan> {
    let shape = vec![draw.size(3..=5), draw.size(3..=6), draw.size(1..=3)];
    let [before, after] = [0..=2, 0..=2].map(|layers| draw.size(layers));
    let head = draw.size(0..=2);
    let mut cnn = Cnn::new(draw, shape);
    (0..before).for_each(|_| cnn.add_any());
    cnn.add_branch();
    (0..after).for_each(|_| cnn.add_any());
    match head {
        0 => cnn.pool(true),
        1 if cnn.input().len < 60 => {
            let matrix = cnn.matrix(cnn.input().len, 3);
            cnn.push(Dense(matrix), vec![1, 1, 3]);
        }
        _ => {}
    }
    cnn.plan()
}

fn timing_with(plan: &Plan, depths: &[usize]) -> Option<Timing> {
    let mut plan = plan.clone();
    plan.set_depths(&plan.fifos(), depths);
    Timing::unless_deadlocked(&plan).unwrap().ok()
}

fn one_word_less(depths: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    let lowered = |stream: usize| (0..depths.len()).map(|other| depths[other] - usize::from(other == stream)).collect();
    (0..depths.len()).filter(|&stream| depths[stream] > 1).map(lowered)
}

#[test]
fn the_least_depths_hold_and_one_word_less_does_not() {
    let mut skips = 0;
    for plan in (0..40).filter_map(|seed| any_cnn(&mut Draw::new([seed; 32], 8..=14))) {
        let timing = Timing::of(&plan).unwrap();
        let streams = Sizing::of(&plan, &timing).unwrap().streams;
        let deadlock_free: Vec<_> = streams.iter().map(|stream| stream.deadlock_free).collect();
        assert!(timing_with(&plan, &deadlock_free).is_some());
        assert!(one_word_less(&deadlock_free).all(|depths| timing_with(&plan, &depths).is_none()), "{streams:#?}");
        skips += one_word_less(&deadlock_free).count();

        let keeps_interval =
            |depths: &[usize]| timing_with(&plan, depths).is_some_and(|with| with.interval <= timing.interval);
        let least: Vec<_> = streams.iter().map(|stream| stream.least).collect();
        assert!(keeps_interval(&least));
        assert!(!one_word_less(&least).any(|depths| keeps_interval(&depths)), "{streams:#?}");
        for (stage, &cycles) in plan.stages.iter().zip(&timing.stage_cycles) {
            assert_eq!(stage.bounds().0 as u64, cycles, "{}", stage.name);
        }
    }
    assert!(skips > 20, "{skips}");
}

#[test]
fn the_depths_of_a_long_network_keep_its_interval() {
    let long = |seed| {
        let mut draw = Draw::new([seed; 32], 8..=14);
        let mut cnn = Cnn::new(&mut draw, vec![3, 4, 1]);
        for _ in 0..9 {
            cnn.add_branch();
            cnn.pool(false);
        }
        cnn.plan()
    };
    let plan = (0..=255).find_map(long).unwrap();
    let timing = Timing::of(&plan).unwrap();
    let sizing = Sizing::of(&plan, &timing).unwrap();
    let least: Vec<_> = sizing.streams.iter().map(|stream| stream.least).collect();
    assert!(plan.stages.len() > 40 && sizing.fifo_memory.least < sizing.fifo_memory.default);
    assert!(timing_with(&plan, &least).unwrap().interval <= timing.interval);
}
