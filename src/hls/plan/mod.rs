//! From a network and its settings to the processes that are built.

mod fused;
mod planner;
mod resource;
pub(crate) mod settings;

pub(crate) use fused::{Form, Link};
pub(crate) use planner::decide;
pub(crate) use resource::{nearest_reuse_factor, valid_reuse_factors};
use settings::{Strategy, Style};

use super::kernel::{Kernel, Order};
use super::network::{IoType, Network, Operation, Signal};
use super::pace::Pace;
use crate::error::Result;
use crate::finding::Finding;

/// The hardware of one layer. All but Dense layers are `Latency`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Build {
    Latency {
        reuse: usize,
    },
    Resource {
        reuse: usize,
    },
    /// With `folds`, it also computes the next layer.
    Fused {
        reuse: usize,
        form: Form,
        multipliers: usize,
        wait: usize,
        folds: bool,
    },
}

impl Build {
    pub fn strategy(self) -> Strategy {
        match self {
            Self::Latency { .. } => Strategy::Latency,
            Self::Resource { .. } => Strategy::Resource,
            Self::Fused { .. } => Strategy::Fused,
        }
    }

    pub fn reuse(self) -> usize {
        let (Self::Latency { reuse } | Self::Resource { reuse } | Self::Fused { reuse, .. }) = self;
        reuse
    }

    pub fn form(self) -> Option<Form> {
        if let Self::Fused { form, .. } = self { Some(form) } else { None }
    }

    pub fn wait(self) -> usize {
        if let Self::Fused { wait, .. } = self { wait } else { 0 }
    }

    fn order(self, n_in: usize) -> Order {
        match self {
            Self::Latency { .. } => Order::Ascending,
            Self::Resource { reuse } if reuse.is_multiple_of(n_in) => Order::Ascending,
            Self::Resource { reuse } if reuse < n_in => Order::Strided { reuse },
            Self::Resource { reuse } => Order::Rotated { reuse },
            Self::Fused { form: Form::Dot, multipliers, .. } => Order::Lanes { lanes: multipliers },
            Self::Fused { .. } => Order::BiasLast,
        }
    }
}

/// Every decision about a design: the planner's, or those that a project's firmware shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Builds {
    /// One for each layer of the network.
    pub layers: Vec<Build>,
    pub style: Style,
    /// The `II` in the top function's `PIPELINE` pragma.
    pub top_interval: Option<usize>,
}

/// One process: a layer, with the activation that is folded into it.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub name: String,
    /// The layer's function in hls4ml.
    pub kind: &'static str,
    /// The function of the folded activation.
    pub folded: Option<&'static str>,
    pub n_in: usize,
    pub output: Signal,
    pub build: Build,
    pub multipliers: usize,
    pub kernel: Kernel,
    pub pace: Pace,
}

impl Stage {
    pub fn is_dense(&self) -> bool {
        self.kernel.sums.is_some()
    }
}

/// A design as it is built. The engines and the reports read nothing else.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub name: String,
    pub io: IoType,
    pub clock_ns: f64,
    pub style: Style,
    pub top_interval: Option<usize>,
    pub input: Signal,
    /// There is at least one.
    pub stages: Vec<Stage>,
    pub findings: Vec<Finding>,
}

impl Plan {
    pub fn new(network: &Network, builds: &Builds, clock_ns: f64, mut findings: Vec<Finding>) -> Result<Self> {
        let mut stages = Vec::new();
        let mut layers = network.layers.iter().zip(&builds.layers).enumerate();
        while let Some((index, (layer, &build))) = layers.next() {
            let input = network.input_of(index);
            let mut kernel = Kernel::of(layer, input, network.io, build.order(input.len))?;
            let folded = network.foldable_after(index).filter(|_| matches!(build, Build::Fused { folds: true, .. }));
            if let Some(activation) = folded {
                kernel.datapaths.extend(Kernel::of(activation, &layer.output, network.io, Order::Ascending)?.datapaths);
                layers.next();
            }
            let weights = input.len * layer.output.len;
            let multipliers = match (&layer.operation, build) {
                (_, Build::Fused { multipliers, .. }) => multipliers,
                (_, Build::Resource { reuse }) => weights.div_ceil(reuse),
                (Operation::Dense(dense), Build::Latency { reuse }) => {
                    weights.div_ceil(reuse).saturating_sub(dense.zeros / reuse)
                }
                (Operation::BatchNorm { .. }, Build::Latency { reuse }) => {
                    kernel.multiplications(input.len).div_ceil(reuse)
                }
                (_, Build::Latency { .. }) => kernel.multiplications(input.len),
            };
            stages.push(Stage {
                name: layer.name.clone(),
                kind: layer.operation.kind(),
                folded: folded.map(|activation| activation.operation.kind()),
                n_in: input.len,
                output: folded.unwrap_or(layer).output.clone(),
                build,
                multipliers,
                pace: Pace::of(layer, input.len, build, &kernel, network.io, clock_ns),
                kernel,
            });
        }
        if builds.style == Style::Pipeline && stages.iter().any(|stage| stage.build.strategy() == Strategy::Resource) {
            let message = "a pipelined top function unrolls the loops of Resource layers, which the timing model \
                           leaves out; the cycles are those under dataflow";
            findings.push(Finding::warning("pipeline_style", &network.name, message));
        }
        Ok(Self {
            name: network.name.clone(),
            io: network.io,
            clock_ns,
            style: builds.style,
            top_interval: builds.top_interval,
            input: network.input.clone(),
            stages,
            findings,
        })
    }

    pub fn output(&self) -> &Signal {
        self.stages.last().map_or(&self.input, |stage| &stage.output)
    }

    pub fn dense_multipliers(&self) -> usize {
        self.stages.iter().filter(|stage| stage.is_dense()).map(|stage| stage.multipliers).sum()
    }
}
