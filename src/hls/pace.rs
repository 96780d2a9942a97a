//! The timing model: how long each process holds its input, and how deep its pipeline is.
//! docs/timing.md explains the figures. Latency and interval are not computed here; they are
//! observed from the simulation of these processes.

use super::kernel::{Datapath, Kernel, Op};
use super::network::{IoType, Network, Operation};
use super::plan::{Build, Form, Link};
use crate::num::{Rounding, ceil_log2};

const MULTIPLIER_NS: f64 = 3.0;
/// An adder, a comparison or a saturation.
const LOGIC_NS: f64 = 0.7;
/// The share of the clock period that the default clock uncertainty leaves to logic.
const USABLE: f64 = 0.875;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Takes a sample every `interval` cycles and puts it out `latency` cycles after taking it.
    /// It `holds` an array for that interval, whereas it copies from a stream at once.
    Pipelined { interval: usize, latency: usize, holds: bool },
    /// A fused kernel. Each pass takes `trips` cycles, and its result `depth` cycles more.
    Fused { form: Form, trips: usize, depth: usize, wait: usize },
}

impl Pace {
    pub fn of(network: &Network, layer: usize, build: Build, kernel: &Kernel, clock_ns: f64) -> Self {
        let (input, layer) = (network.inputs_of(layer)[0], &network.layers[layer]);
        // The terms of a sum, or the elements that arrive together.
        let n_in = kernel.sums.as_ref().map_or(input.len / input.words, |sums| sums.n_in);
        let registers = |delay_ns: f64| (delay_ns / (USABLE * clock_ns)) as usize;
        let sum_of = |terms: usize| registers(MULTIPLIER_NS + LOGIC_NS * f64::from(ceil_log2(terms)));
        let streams = network.io == IoType::Stream;
        let (interval, latency) = match (&layer.operation, build) {
            (_, Build::Fused { form, multipliers, wait, .. }) => {
                let link = Link { form, n_in, n_out: layer.output.len };
                return Self::Fused { form, trips: link.trips(multipliers), depth: link.depth(multipliers), wait };
            }
            (_, Build::Resource { reuse }) => {
                // One more term than the products of a cycle: the sum so far.
                let latency = reuse + sum_of(n_in.div_ceil(reuse) + 1);
                (reuse, if streams { latency + 2 } else { latency })
            }
            (_, Build::Partitioned { reuse, shared: false, partitions }) => {
                (partitions * reuse, partitions * reuse - usize::from(reuse == 1) + sum_of(n_in))
            }
            (_, Build::Partitioned { reuse, partitions, .. }) => {
                // The loop over partitions is not pipelined, so each waits for the one before.
                let cycles = partitions * (reuse + sum_of(n_in.div_ceil(reuse) + 1) + 1);
                (cycles, cycles - 1)
            }
            (Operation::Dense(_), Build::Latency { reuse: 1 }) => (1, sum_of(n_in)),
            (Operation::Dense(_), Build::Latency { reuse }) => (reuse, reuse + sum_of(n_in)),
            (operation, Build::Latency { reuse }) => {
                let interval = match operation {
                    Operation::BatchNorm { .. } | Operation::Pooling(_) if !streams => reuse,
                    Operation::BatchNorm { .. } | Operation::Softmax { .. } if streams => n_in / n_in.div_ceil(reuse),
                    _ => 1,
                };
                let stages = |datapath| {
                    let (lookups, delay_ns) = critical_path(datapath);
                    lookups + registers(delay_ns)
                };
                (interval, interval - 1 + kernel.datapaths.iter().map(stages).sum::<usize>())
            }
        };
        if streams && kernel.sums.is_some() {
            // It reads each word, computes and writes before it reads again.
            let latency = latency + input.words - 1 + layer.output.words - 1;
            return Self::Pipelined { interval: latency + 1, latency, holds: false };
        }
        let later_words = interval * (input.words - 1);
        Self::Pipelined { interval: interval + later_words, latency: latency + later_words, holds: !streams }
    }

    /// The fewest cycles between samples, and the most from taking one to putting it out, if nothing stalls.
    pub fn bounds(self, n_in: usize, n_out: usize) -> (usize, usize) {
        match self {
            Self::Pipelined { interval, latency, .. } => (interval, latency),
            Self::Fused { form, trips, depth, wait } => {
                let work = Link { form, n_in, n_out }.passes() * trips;
                (work, work + depth + wait)
            }
        }
    }
}

/// The most table lookups, which are clocked, and the longest delay of logic on any path.
fn critical_path(datapath: &Datapath) -> (usize, f64) {
    let longest = |a: (usize, f64), b: (usize, f64)| (a.0.max(b.0), a.1.max(b.1));
    let mut paths: Vec<(usize, f64)> = Vec::new();
    for (index, node) in datapath.nodes.iter().enumerate() {
        let (lookups, delay_ns) = node.op.operands().iter().map(|&operand| paths[operand]).fold((0, 0.0), longest);
        let own_ns = match node.op {
            Op::Input(_) | Op::Constant(_) | Op::Lookup(..) => 0.0,
            Op::Mul(..) if datapath.needs_multiplier(index) => MULTIPLIER_NS,
            Op::Mul(..) => 0.0,
            Op::Cast(from, cast) => {
                let (from, to) = (datapath.nodes[from].shape, cast.target);
                let rounds = to.rounding() != Rounding::Trn && to.fraction() < from.fraction;
                let saturates = !to.is_modular() && to.integer() < from.integer;
                LOGIC_NS * f64::from(u8::from(rounds) + u8::from(saturates))
            }
            Op::Add(..) | Op::Sub(..) | Op::Min(..) | Op::Max(..) | Op::Greater { .. } => LOGIC_NS,
        };
        paths.push((lookups + usize::from(matches!(node.op, Op::Lookup(..))), delay_ns + own_ns));
    }
    paths.into_iter().fold((0, 0.0), longest)
}
