//! Random networks, drawn from a seed that proptest supplies.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use proptest::prelude::{Rng, RngExt};
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::choice::Choice;
use crate::error::{Place, Result};
use crate::hls::build::settings::{Backend, Request, Settings, Strategy};
use crate::hls::kernel::table::Table;
use crate::hls::kernel::{Axis, Constants, Dialect, Matrix, Quirk, Weights, Window};
use crate::hls::layer::{IoType, Operation, Signal};
use crate::hls::layers::activation::{Activation, Line};
use crate::hls::layers::batch_norm::BatchNorm;
use crate::hls::layers::concatenate::Concatenate;
use crate::hls::layers::convolution::{Convolution, Feed};
use crate::hls::layers::dense::Dense;
use crate::hls::layers::dot::Dot;
use crate::hls::layers::merge::Merge;
use crate::hls::layers::padding::Padding;
use crate::hls::layers::pooling::{Pool, Pooling};
use crate::hls::layers::softmax::{Implementation, Normaliser, Slices, Softmax};
use crate::hls::layers::threshold::Threshold;
use crate::hls::network::wrapper::Wrapper;
use crate::hls::network::{Layer, Network, Source};
use crate::hls::plan::{Plan, decide};
use crate::num::{Format, Overflow, Rounding};

pub struct Draw {
    rng: TestRng,
    /// The widths of the types that it draws.
    pub widths: RangeInclusive<u32>,
}

impl Draw {
    pub fn new(seed: [u8; 32], widths: RangeInclusive<u32>) -> Self {
        Self { rng: TestRng::from_seed(RngAlgorithm::ChaCha, &seed), widths }
    }

    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        self.rng.random_range(range)
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.size(0..=choices.len() - 1)].clone()
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.size(1..=times) == 1
    }

    fn fixed(&mut self) -> Format {
        use {Overflow::*, Rounding::*};
        let signed = !self.one_in(5);
        let width = self.rng.random_range(self.widths.clone());
        let integer =
            if self.one_in(10) { self.rng.random_range(-4..=width as i32 + 4) } else { self.rng.random_range(1..=6) };
        let rounding = self.pick(&[Trn, Trn, Rnd, Rnd, RndZero, RndMinInf, RndInf, RndConv, TrnZero]);
        let overflow = self.pick(&[Wrap, Wrap, Sat, Sat, SatZero, SatSym, if signed { WrapSm } else { Wrap }]);
        let saturation_bits = self.pick(&[0, 0, 0, 1, 2, 3]).min(width);
        Format::new(signed, width, integer).unwrap().with_modes(rounding, overflow, saturation_bits).unwrap()
    }

    pub fn format(&mut self) -> Format {
        let width = self.rng.random_range(self.widths.clone());
        match self.size(0..=23) {
            0 => Format::int(width).unwrap(),
            1 => Format::uint(width).unwrap(),
            2 => Format::uint(1).unwrap(),
            _ => self.fixed(),
        }
    }

    /// Any type would do for the tools, but few of them let a value through several layers.
    pub fn lively_format(&mut self, integer: i32) -> Format {
        let any = self.format();
        let usual = Format::fixed(any.width().max(integer as u32 + 4), integer).unwrap();
        if self.one_in(8) {
            any
        } else {
            usual.with_modes(any.rounding(), any.overflow(), any.saturation_bits()).unwrap()
        }
    }

    /// Often a limit or a small value, where faults hide.
    pub fn raw(&mut self, format: Format) -> i128 {
        let min = format.min_raw();
        let max = format.max_raw();
        let any = self.rng.random_range(min..=max);
        let small = any >> self.rng.random_range(0..format.width());
        self.pick(&[any, any, any, small, small, small, min, max, 0])
    }

    /// Values of the type, ties and their neighbours, and with `extreme`, values far out of range.
    pub fn real(&mut self, format: Format, extreme: bool) -> f64 {
        let exact = format.real(self.raw(format));
        let tie = exact + format.step() / 2.0;
        let any = self.rng.random_range(-1.0..1.0);
        match self.size(0..=7) {
            0 | 1 => exact,
            2 => self.pick(&[tie, tie.next_up(), tie.next_down()]),
            3 => exact * 9.0 * any,
            4 if extreme => {
                Some(f64::from_bits(self.rng.next_u64())).filter(|real| real.is_finite()).unwrap_or(-5e-324)
            }
            _ => exact + any * format.step(),
        }
    }

    pub fn constants_of(&mut self, format: Format, len: usize) -> Constants {
        Constants::new(format, (0..len).map(|_| self.raw(format)).collect())
    }

    pub fn constants(&mut self, len: usize) -> Constants {
        let format = self.format();
        self.constants_of(format, len)
    }

    pub fn weights(&mut self, data: Format, len: usize) -> Weights {
        use crate::hls::kernel::Product::*;
        let product = if data.is_binary() {
            self.pick(&[BothBinary, DataBinary])
        } else {
            self.pick(&[Mult, Mult, Mult, Mult, Mult, WeightBinary, WeightTernary, WeightExponential])
        };
        let format = match product {
            BothBinary | WeightBinary => Format::uint(1).unwrap(),
            WeightTernary => Format::int(2).unwrap(),
            WeightExponential => Format::int(self.pick(&[2, 3, 4])).unwrap(),
            Mult | DataBinary => self.format(),
        };
        let signs = if product == WeightExponential { len } else { 0 };
        Weights {
            product,
            values: self.constants_of(format, len),
            negative: (0..signs).map(|_| self.one_in(2)).collect(),
        }
    }

    pub fn dense(&mut self, data: Format, n_in: usize, n_out: usize) -> Matrix {
        let weights = self.weights(data, n_in * n_out);
        Matrix { weights, bias: self.constants(n_out), accumulator: self.format(), zeros: 0 }
    }

    fn table(&mut self, sizes: &[usize]) -> Table {
        Table { format: self.fixed(), size: self.pick(sizes) }
    }

    pub fn activation(&mut self, len: usize) -> Activation {
        use crate::hls::layers::activation::Activation::*;
        let table = self.table(&[8, 100, 256]);
        let parameter = self.constants(1);
        let line = Line { slope: self.constants(1), shift: self.constants(1) };
        let all = [
            Linear,
            Relu,
            Relu,
            Sigmoid(table),
            Tanh(table),
            Softplus(table),
            Softsign(table),
            Selu(table),
            Elu(None, table),
            Elu(Some(parameter.clone()), table),
            LeakyRelu(parameter.clone()),
            ThresholdedRelu(parameter),
            Prelu(self.constants(len)),
            HardSigmoid(line.clone()),
            HardTanh(line),
            BinaryTanh,
            TernaryTanh,
        ];
        self.pick(&all)
    }

    pub fn softmax(&mut self) -> Implementation {
        let exp = self.table(&[2, 8, 32]);
        let invert = self.table(&[2, 8, 32]);
        let normaliser =
            Normaliser { exp, exp_scale: 1.0, accumulator: self.format(), invert_input: self.fixed(), invert };
        let stable = Implementation::Stable(normaliser.clone(), self.fixed());
        self.pick(&[
            stable,
            Implementation::SignedStable(normaliser.clone()),
            Implementation::Latency(normaliser),
            Implementation::Legacy { exp, invert },
            Implementation::Argmax,
        ])
    }

    fn divisor(&mut self, of: usize) -> usize {
        self.pick(&(1..=of).filter(|&divisor| of.is_multiple_of(divisor)).collect::<Vec<_>>())
    }

    fn axis(&mut self, len: usize) -> Axis {
        let size = self.size(1..=len.min(3));
        Axis { len, size, stride: self.size(1..=2), before: self.size(0..=size - 1), after: self.size(0..=size - 1) }
    }

    /// A layer over an image of `input.len` values, and its length.
    fn image_layer(&mut self, input: &Signal) -> (Arc<dyn Operation>, usize) {
        let channels = self.divisor(input.len);
        let rows = self.divisor(input.len / channels);
        let window = Window {
            rows: (rows > 1).then(|| self.axis(rows)),
            columns: self.axis(input.len / channels / rows),
            channels,
        };
        let (operation, filters): (Arc<dyn Operation>, _) = match self.size(0..=5) {
            0..=2 => {
                let depthwise = self.one_in(3);
                let (n_in, filters) =
                    if depthwise { (window.area(), channels) } else { (window.area() * channels, self.size(1..=3)) };
                let matrix = self.dense(input.format, n_in, filters);
                (Arc::new(Convolution { window, depthwise, matrix, declared_inputs: n_in, feed: Feed::Array }), filters)
            }
            3 | 4 => {
                let counts_padding = self.one_in(2);
                let pool = self.pick(&[Pool::Max, Pool::Average { counts_padding }]);
                (Arc::new(Pooling { window, pool, global: false, accumulator: self.format() }), channels)
            }
            _ => {
                let columns = Axis { before: 1, after: 2, ..Axis::pixel_by_pixel(input.len / channels) };
                return (Arc::new(Padding(Window { rows: None, columns, channels })), input.len + 3 * channels);
            }
        };
        (operation, window.positions() * filters)
    }

    /// A layer with two inputs, and its length.
    fn join(&mut self, first: usize, second: usize) -> (Arc<dyn Operation>, usize) {
        match self.size(0..=3) {
            0 => (Arc::new(Concatenate([first, second])), first + second),
            1 if first == second => (Arc::new(Dot { accumulator: self.format() }), 1),
            _ => (Arc::new(self.pick(Merge::ALL).1), first.max(second)),
        }
    }

    /// Up to six layers of every kind, now and then with branches, several ports and old quirks.
    pub fn network(&mut self) -> Network {
        let io = self.pick(&[IoType::Parallel, IoType::Parallel, IoType::Stream]);
        let mut network = empty(io, self.format(), self.size(1..=12));
        let branches = self.one_in(2);
        if branches && self.one_in(2) {
            network.inputs.insert(0, Signal::new("other", self.format(), self.size(1..=9)));
        }
        for _ in 0..self.size(1..=6) {
            let all: Vec<_> = (0..network.inputs.len())
                .map(Source::Input)
                .chain((0..network.layers.len()).map(Source::Layer))
                .collect();
            let mut sources = vec![if branches && self.one_in(4) { self.pick(&all) } else { latest(&network) }];
            let input = network.signal(sources[0]).clone();
            let len = input.len;
            let (operation, len): (Arc<dyn Operation>, _) = match self.size(0..=25) {
                20..=22 if io == IoType::Parallel && branches && len < 30 => {
                    sources.push(self.pick(&all));
                    self.join(len, network.signal(sources[1]).len)
                }
                23.. if io == IoType::Parallel && len < 30 => self.image_layer(&input),
                11..=15 => (Arc::new(self.activation(len)), len),
                16 => (Arc::new(BatchNorm { scale: self.weights(input.format, len), bias: self.constants(len) }), len),
                17 if self.one_in(2) => (Arc::new(Threshold::Binary(self.constants_of(input.format, len))), len),
                17 => {
                    let [high, low] = [(); 2].map(|()| self.constants_of(input.format, len));
                    (Arc::new(Threshold::Ternary { high, low }), len)
                }
                18 | 19 if len < 30 => {
                    let slice = if self.one_in(3) { self.divisor(len) } else { len };
                    let implementation = self.softmax();
                    let slices = Slices { len: slice, stride: self.divisor(len / slice) };
                    (Arc::new(Softmax { implementation, slices }), len)
                }
                _ => {
                    let n_out = self.size(1..=9);
                    (Arc::new(Dense(self.dense(input.format, len, n_out))), n_out)
                }
            };
            let is_old = self.one_in(6);
            let layer = push(&mut network, operation, self.format(), len);
            layer.sources = sources;
            layer.output.depth = Some(self.size(1..=3));
            layer.dialect = Quirk::ALL.iter().map(|&(_, quirk)| quirk).filter(|_| is_old && self.one_in(3)).collect();
        }
        let last = network.layers.len() - 1;
        network.outputs.extend((0..last).filter(|_| branches && self.one_in(4)));
        network
    }
}

pub fn empty(io: IoType, format: Format, len: usize) -> Network {
    let inputs = vec![Signal::new("x", format, len)];
    let wrapper = Wrapper::default();
    Network { name: "top".into(), io, wrapper, inputs, layers: Vec::new(), outputs: Vec::new() }
}

pub fn latest(network: &Network) -> Source {
    network.layers.len().checked_sub(1).map_or(Source::Input(network.inputs.len() - 1), Source::Layer)
}

/// Adds a layer that reads the latest values and gives the only output.
pub fn push(network: &mut Network, operation: Arc<dyn Operation>, format: Format, len: usize) -> &mut Layer {
    let name = format!("layer{}", network.layers.len());
    let sources = vec![latest(network)];
    let output = Signal::new(format!("{name}_out"), format, len);
    let place = Place::file(Path::new("top.cpp"));
    network.outputs = vec![network.layers.len()];
    network.layers.push_mut(Layer { name, operation, dialect: Dialect::default(), sources, output, place })
}

pub fn request(strategy: Strategy, reuse: usize) -> Request {
    Request { strategy, reuse, as_interval: false, pixels: 1 }
}

pub fn plan(network: &Network, request: impl FnMut(&Layer) -> Request) -> Result<Plan> {
    plan_at(network, 5.0, request)
}

pub fn plan_at(network: &Network, clock_ns: f64, request: impl FnMut(&Layer) -> Request) -> Result<Plan> {
    let requests = network.layers.iter().map(request).collect();
    let settings = Settings {
        backend: Backend::Vitis,
        clock_ns,
        target: Backend::Vitis.default_target(),
        style: None,
        fused_report: true,
        requests,
    };
    let (builds, findings) = decide(network, &settings)?;
    Plan::new(network, &builds, &settings, findings)
}
