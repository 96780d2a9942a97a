//! From a network and its settings to the processes that are built.

mod fused;
pub(crate) mod pace;
mod planner;
mod resource;
pub(crate) mod settings;
pub(crate) mod target;
mod unchained;

pub(crate) use fused::{Form, Link};
use pace::{Pace, estimate};
pub(crate) use planner::decide;
pub(crate) use resource::{nearest_reuse_factor, valid_reuse_factors};
use settings::{Backend, Settings, Strategy, Style};
pub(crate) use unchained::check_resource;

use super::dialect::Quirk;
use super::kernel::{Accumulation, Kernel, Order};
use super::network::{IoType, Layer, Network, Operation, Signal, Source};

use super::wrapper::Wrapper;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::io::Ports;
use crate::sim::TimingSource;

/// The hardware of one layer. All but Dense layers and convolutions are `Latency`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Build {
    Latency {
        reuse: usize,
    },
    Resource {
        reuse: usize,
    },
    /// A convolution, which works through its positions in so many partitions, under Resource if `shared`.
    Partitioned {
        reuse: usize,
        shared: bool,
        partitions: usize,
    },
    /// With `folds`, it also computes the layer that reads it.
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
            Self::Latency { .. } | Self::Partitioned { shared: false, .. } => Strategy::Latency,
            Self::Resource { .. } | Self::Partitioned { .. } => Strategy::Resource,
            Self::Fused { .. } => Strategy::Fused,
        }
    }

    pub fn reuse(self) -> usize {
        let (Self::Latency { reuse }
        | Self::Resource { reuse }
        | Self::Partitioned { reuse, .. }
        | Self::Fused { reuse, .. }) = self;
        reuse
    }

    pub fn form(self) -> Option<Form> {
        if let Self::Fused { form, .. } = self { Some(form) } else { None }
    }

    pub fn wait(self) -> usize {
        if let Self::Fused { wait, .. } = self { wait } else { 0 }
    }

    pub fn partitions(self) -> usize {
        if let Self::Partitioned { partitions, .. } = self { partitions } else { 1 }
    }

    fn order(self, layer: &Layer) -> Order {
        let n_in = layer.operation.matrix().map_or(1, |dense| dense.size().0);
        match self {
            Self::Partitioned { shared: false, .. }
                if let Operation::Convolution(convolution) = &layer.operation
                    && layer.dialect.has(Quirk::ConvChannelMajor) =>
            {
                Order::Strided { reuse: convolution.window.channels }
            }
            Self::Latency { .. } | Self::Partitioned { shared: false, .. } => Order::Ascending,
            Self::Resource { reuse } | Self::Partitioned { reuse, .. } => match reuse {
                _ if reuse.is_multiple_of(n_in) => Order::Ascending,
                _ if reuse < n_in => Order::Strided { reuse },
                _ => Order::Rotated { reuse },
            },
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
    /// The layer of the network whose values it writes.
    pub last_layer: usize,
    pub sources: Vec<Source>,
    /// The values of all its sources.
    pub n_in: usize,
    pub output: Signal,
    pub build: Build,
    pub multipliers: usize,
    pub kernel: Kernel,
    pub pace: Pace,
    /// The cycles from another stage's writing of a value to its seeing it.
    pub hand_over: u32,
}

impl Stage {
    /// `sources` are those of the plan.
    fn new(network: &Network, index: usize, build: Build, sources: Vec<Source>) -> Result<Self> {
        let layer = &network.layers[index];

        let mut kernel = Kernel::of(network, index, build.order(layer))?;
        let folded = folded_into(network, index, build);
        if let Some(activation) = folded {
            kernel.datapaths.extend(Kernel::of(network, activation, Order::Ascending)?.datapaths);
        }
        let (last_layer, folded) = (folded.unwrap_or(index), folded.map(|activation| &network.layers[activation]));
        Ok(Self {
            name: layer.name.clone(),
            kind: layer.operation.kind(),
            folded: folded.map(|activation| activation.operation.kind()),
            last_layer,
            sources,
            n_in: network.inputs_of(index).iter().map(|input| input.len).sum(),
            output: folded.unwrap_or(layer).output.clone(),
            build,
            multipliers: multipliers(layer, build, &kernel),
            hand_over: 1,
            pace: Pace::AT_ONCE,
            kernel,
        })
    }

    /// See [`Pace::bounds`].
    pub fn bounds(&self) -> (usize, usize) {
        self.pace.bounds(self.n_in, self.output.len)
    }

    /// The `ParallelizationFactor` of a convolution.
    pub fn positions_at_once(&self) -> Option<usize> {
        let filters = self.kernel.sums.as_ref().filter(|_| !self.is_dense())?.biases.len();
        Some(self.output.len / filters / self.build.partitions())
    }

    pub fn is_dense(&self) -> bool {
        self.kernel.sums.is_some() && self.kernel.gather.is_none()
    }
}

fn folded_into(network: &Network, layer: usize, build: Build) -> Option<usize> {
    network.foldable_after(layer).filter(|_| matches!(build, Build::Fused { folds: true, .. }))
}

fn multipliers(layer: &Layer, build: Build, kernel: &Kernel) -> usize {
    let (reuse, len) = (build.reuse(), layer.output.len);
    match (layer.operation.matrix(), build) {
        (_, Build::Fused { multipliers, .. }) => multipliers,
        (Some(dense), _) => {
            let (n_in, n_out) = dense.size();
            // hls4ml also counts a binary weight of -1 as a zero.
            let zeros = dense.zeros.min(kernel.sums.as_ref().map_or(0, Accumulation::zeros));
            let zeros = if build.strategy() == Strategy::Latency { zeros / reuse } else { 0 };
            (n_in * n_out).div_ceil(reuse).saturating_sub(zeros) * (len / n_out / build.partitions())
        }
        _ if matches!(layer.operation, Operation::BatchNorm { .. } | Operation::Pooling(_)) => {
            kernel.multiplications(len).div_ceil(reuse)
        }
        _ => kernel.multiplications(len),
    }
}

/// A design as it is built. The engines and the reports read nothing else.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub name: String,
    pub io: IoType,
    pub wrapper: Wrapper,
    pub backend: Backend,
    pub clock_ns: f64,
    pub target: target::Target,
    pub style: Style,
    pub top_interval: Option<usize>,
    pub inputs: Vec<Signal>,
    /// Each comes after those that it reads.
    pub stages: Vec<Stage>,
    /// The stages whose values leave the design, in the order of its ports. There is at least one.
    pub outputs: Vec<usize>,
    pub findings: Vec<Finding>,
    /// Whether its paces come from a synthesis report.
    pub is_reported: bool,
    /// The axes of one sample of each input and of each output, once `Loaded::plan` has told them.
    pub axes: [Vec<Vec<usize>>; 2],
}

impl Plan {
    pub fn new(network: &Network, builds: &Builds, settings: &Settings, mut findings: Vec<Finding>) -> Result<Self> {
        if settings.backend.check_arithmetic().is_ok() {
            findings.extend(settings.target.check(settings.clock_ns, &network.name));
        }
        let mut stages = Vec::new();
        // Where the plan has the values of each layer.
        let mut found: Vec<Source> = Vec::new();
        for (index, (layer, &build)) in network.layers.iter().zip(&builds.layers).enumerate() {
            let in_plan = |&source: &Source| if let Source::Layer(layer) = source { found[layer] } else { source };
            let sources: Vec<_> = layer.sources.iter().map(in_plan).collect();
            let is_folded = matches!(layer.sources[..], [Source::Layer(before)]
                if folded_into(network, before, builds.layers[before]) == Some(index));
            if is_folded || matches!(layer.operation, Operation::Reshape) {
                found.push(sources[0]);
            } else {
                found.push(Source::Layer(stages.len()));
                stages.push(Stage::new(network, index, build, sources)?);
            }
        }
        let output = |&layer: &usize| match found[layer] {
            Source::Layer(stage) => Ok(stage),
            Source::Input(_) => {
                Err(network.layers[layer].error("an output that is only an input again is not supported"))
            }
        };
        if builds.style == Style::Pipeline && stages.iter().any(|stage| stage.build.strategy() == Strategy::Resource) {
            let message = "a pipelined top function unrolls the loops of Resource layers, which the timing model \
                           leaves out; the cycles are those under dataflow";
            findings.push(Finding::warning(Code::PipelineStyle, &network.name, message));
        }
        let mut plan = Self {
            name: network.name.clone(),
            io: network.io,
            wrapper: network.wrapper,
            backend: settings.backend,
            clock_ns: settings.clock_ns,
            target: settings.target.clone(),
            style: builds.style,
            top_interval: builds.top_interval,
            inputs: network.inputs.clone(),
            outputs: network.outputs.iter().map(output).collect::<Result<_>>()?,
            stages,
            findings,
            is_reported: false,
            axes: Default::default(),
        };
        estimate(&mut plan);
        match plan.stages.iter().find(|stage| u32::try_from(stage.bounds().1).is_err() && stage.build.form().is_none())
        {
            Some(stage) => Err(network.layers[stage.last_layer]
                .error(format_args!("a latency of over {} cycles is not supported", u32::MAX))),
            None => Ok(plan),
        }
    }

    pub fn signal(&self, source: Source) -> &Signal {
        match source {
            Source::Input(input) => &self.inputs[input],
            Source::Layer(stage) => &self.stages[stage].output,
        }
    }

    /// The values in one entry of its channels. A dot kernel streams them one by one.
    pub fn entry_len(&self, source: Source) -> usize {
        match source {
            Source::Layer(stage) if self.stages[stage].build.form() == Some(Form::Dot) => 1,
            _ => self.signal(source).len,
        }
    }

    /// That of the input, or of the stage that writes it.
    pub fn name_of(&self, source: Source) -> &str {
        if let Source::Layer(stage) = source { &self.stages[stage].name } else { &self.signal(source).name }
    }

    pub fn input_ports(&self) -> Ports {
        Ports::new("input", self.inputs.iter().map(|input| (input.name.clone(), input.len, input.format)))
            .with_axes(&self.axes[0])
    }

    /// Each has the name of its layer.
    pub fn output_ports(&self) -> Ports {
        let stages = self.outputs.iter().map(|&stage| &self.stages[stage]);
        Ports::new("output", stages.map(|stage| (stage.name.clone(), stage.output.len, stage.output.format)))
            .with_axes(&self.axes[1])
    }

    pub fn timing_source(&self) -> TimingSource {
        if self.is_reported { TimingSource::Report } else { TimingSource::Model }
    }

    /// Those of every layer.
    pub fn multipliers(&self) -> usize {
        self.stages.iter().map(|stage| stage.multipliers).sum()
    }
}
