//! Random networks, drawn from a seed that proptest supplies.

use std::ops::RangeInclusive;
use std::path::Path;

use proptest::prelude::{Rng, RngExt};
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::error::{Place, Result};
use crate::hls::network::*;
use crate::hls::plan::settings::{Backend, Request, Settings, Strategy};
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
        let (signed, width) = (!self.one_in(5), self.rng.random_range(self.widths.clone()));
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

    /// Often a limit or a small value, where faults hide.
    pub fn raw(&mut self, format: Format) -> i128 {
        let (min, max) = (format.min_raw(), format.max_raw());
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

    fn constants_of(&mut self, format: Format, len: usize) -> Constants {
        Constants { format, raw: (0..len).map(|_| self.raw(format)).collect() }
    }

    fn constants(&mut self, len: usize) -> Constants {
        let format = self.format();
        self.constants_of(format, len)
    }

    fn weights(&mut self, data: Format, len: usize) -> Weights {
        use Product::*;
        let product = match data.is_binary() {
            true => self.pick(&[BothBinary, DataBinary]),
            false => self.pick(&[Mult, Mult, Mult, Mult, Mult, WeightBinary, WeightTernary, WeightExponential]),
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

    pub fn dense(&mut self, input: &Signal, n_out: usize) -> Dense {
        let weights = self.weights(input.format, input.len * n_out);
        Dense { weights, bias: self.constants(n_out), accumulator: self.format(), zeros: 0 }
    }

    fn table(&mut self, sizes: &[usize]) -> Table {
        Table { format: self.fixed(), size: self.pick(sizes) }
    }

    pub fn activation(&mut self, len: usize) -> Activation {
        use Activation::*;
        let (table, parameter) = (self.table(&[8, 100, 256]), self.constants(1));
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

    fn softmax(&mut self) -> Softmax {
        let (exp, invert) = (self.table(&[2, 8, 32]), self.table(&[2, 8, 32]));
        let normaliser =
            Normaliser { exp, exp_scale: 1.0, accumulator: self.format(), invert_input: self.fixed(), invert };
        let stable = Softmax::Stable(normaliser.clone(), self.fixed());
        self.pick(&[stable, Softmax::Latency(normaliser), Softmax::Legacy { exp, invert }, Softmax::Argmax])
    }

    /// Up to five layers of every kind.
    pub fn network(&mut self) -> Network {
        let io = self.pick(&[IoType::Parallel, IoType::Parallel, IoType::Stream]);
        let mut network = empty(io, self.format(), self.size(1..=9));
        for _ in 0..self.size(1..=5) {
            let input = network.input_of(network.layers.len()).clone();
            let mut len = input.len;
            let operation = match self.size(0..=19) {
                0..=10 => {
                    len = self.size(1..=9);
                    Operation::Dense(self.dense(&input, len))
                }
                11..=15 => Operation::Activation(self.activation(len)),
                16 => Operation::BatchNorm { scale: self.weights(input.format, len), bias: self.constants(len) },
                17 if self.one_in(2) => Operation::BinaryThreshold(self.constants_of(input.format, len)),
                17 => Operation::TernaryThreshold {
                    high: self.constants_of(input.format, len),
                    low: self.constants_of(input.format, len),
                },
                _ => Operation::Softmax(self.softmax()),
            };
            push(&mut network, operation, self.format(), len).depth = Some(self.size(1..=3));
        }
        network
    }
}

pub fn empty(io: IoType, format: Format, len: usize) -> Network {
    Network { name: "top".into(), io, input: Signal { name: "x".into(), format, len, depth: None }, layers: Vec::new() }
}

pub fn push(network: &mut Network, operation: Operation, format: Format, len: usize) -> &mut Signal {
    let name = format!("layer{}", network.layers.len());
    let output = Signal { name: format!("{name}_out"), format, len, depth: None };
    &mut network.layers.push_mut(Layer { name, operation, output, place: Place::file(Path::new("top.cpp")) }).output
}

pub fn request(strategy: Strategy, reuse: usize) -> Request {
    Request { strategy, reuse, as_interval: false }
}

pub fn plan(network: &Network, request: impl FnMut(&Layer) -> Request) -> Result<Plan> {
    let requests = network.layers.iter().map(request).collect();
    let settings = Settings { backend: Backend::Vitis, clock_ns: 5.0, style: None, fused_report: true, requests };
    let (builds, findings) = decide(network, &settings)?;
    Plan::new(network, &builds, settings.clock_ns, findings)
}
