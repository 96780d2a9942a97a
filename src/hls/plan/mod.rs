//! From a network and its settings to the processes that are built.

mod multipliers;
pub(crate) mod pace;
mod planner;
pub(crate) mod pruning;
pub(crate) mod script;
mod unchained;

use std::collections::BTreeSet;
use std::sync::Arc;

use pace::{Pace, estimate};
use pruning::InUse;
use script::Script;

use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::build::settings::{Backend, Settings, Strategy, Style};
use crate::hls::build::target::Target;
use crate::hls::build::{Build, Builds, Form, Link};
use crate::hls::kernel::{Cell, Kernel, Step};
use crate::hls::layer::{IoType, MAX_LEN, Native, Operation, Schedule, Signal, WordLoop};
use crate::hls::network::readers::Readers;
use crate::hls::network::wrapper::Wrapper;
use crate::hls::network::{Network, Source};
use crate::io::{PortRole, Ports};
use crate::sim::TimingSource;

pub(crate) use planner::decide;
pub(crate) use unchained::build as build_alone;

/// One process: a layer, with the activation that is folded into it.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub name: String,
    pub operation: Arc<dyn Operation>,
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
    pub in_use: InUse,
    /// For a process that moves several words of a stream for a sample.
    pub script: Option<Arc<Script>>,
    pub pace: Pace,
    /// The cycles from another stage's writing of a value to its seeing it.
    pub hand_over: u32,
    /// Whether a recurrent layer has a cell for each time step, so that several samples overlap in it.
    pub is_unrolled_in_time: bool,
    /// False for a layer that runs as C++, until a report or the user gives them.
    pub has_cycles: bool,
}

impl Stage {
    /// Whether the emitters' shared kernels cannot take its sums. A depthwise layer adds in an order of its own, even
    /// if it has only one channel.
    pub fn is_emitted_in_parallel(&self) -> bool {
        self.kernel.contraction().is_some_and(|sums| sums.is_depthwise() || sums.order != self.build.order(sums.n_in))
    }

    /// `sources` are those of the plan.
    fn new(network: &Network, readers: &Readers, index: usize, build: Build, sources: Vec<Source>) -> Result<Self> {
        let layer = &network.layers[index];
        let folded = folded_into(network, readers, index, build);
        let mut kernel = Kernel { steps: network.steps(index, build)? };
        if let Some(activation) = folded {
            kernel.steps.extend(network.steps(activation, build)?);
        }
        let last_layer = folded.unwrap_or(index);
        let inputs = network.inputs_of(index);
        let n_in = inputs.iter().map(|input| input.len).sum();
        let word_loop = layer.operation.word_loop();
        let is_one_word = matches!(inputs[..], [Signal { words: 1, .. }])
            && layer.output.words == 1
            && kernel.window().is_none()
            && kernel.recurrence().is_none();
        let mut script = None;
        if network.io == IoType::Stream && !is_one_word {
            let new = Script::new(&kernel, word_loop, &inputs, &layer.output);
            script = Some(Arc::new(new.map_err(|error| layer.error(error))?));
        }
        // The hardware of a stream takes one word at a time.
        let words = match &script {
            Some(script) if word_loop == WordLoop::WholeSample => script.len(),
            Some(script) => script.firings,
            None => 1,
        };
        Ok(Self {
            name: layer.name.clone(),
            operation: layer.operation.clone(),
            folded: folded.map(|activation| network.layers[activation].operation.kind()),
            last_layer,
            sources,
            n_in,
            output: network.layers[last_layer].output.clone(),
            build,
            multipliers: multipliers::count(layer, build, &kernel, n_in, words),
            in_use: InUse::default(),
            script,
            hand_over: 1,
            is_unrolled_in_time: false,
            has_cycles: kernel.native().is_none(),
            pace: Pace::AT_ONCE,
            kernel,
        })
    }

    /// The fewest cycles between samples, and the most from taking one to putting it out, if nothing stalls.
    pub fn bounds(&self) -> (usize, usize) {
        match self.pace {
            Pace::Pipelined { interval, latency, .. } => (interval, latency),
            Pace::Streamed(pace) => {
                let cycles = self.script.as_ref().map_or(1, |script| pace.cycles(script));
                (cycles, cycles + pace.latency)
            }
            Pace::Fused { form, trips, depth, wait } => {
                let work = Link { form, n_in: self.n_in, n_out: self.output.len }.passes() * trips;
                (work, work + depth + wait)
            }
        }
    }

    /// The `ParallelizationFactor` of a convolution.
    pub fn positions_at_once(&self) -> Option<usize> {
        Some(self.operation.schedule().positions()? / self.build.partitions())
    }

    /// One of the two sums of a recurrent layer's cell, as the Dense kernel that hls4ml calls for it.
    pub fn of_sums(&self, cell: &Cell, which: usize) -> Self {
        let sums = &cell.sums[which];
        let build = Build::of_matrix(self.build.strategy(), cell.reuse[which]);
        Self {
            kernel: Kernel { steps: vec![Step::Contraction(sums.clone())] },
            n_in: sums.n_in,
            output: Signal::new("", sums.accumulator, sums.biases.len()),
            build,
            multipliers: multipliers::of_sums(sums, build, usize::MAX),
            in_use: InUse::default(),
            script: None,
            name: self.name.clone(),
            operation: self.operation.clone(),
            sources: Vec::new(),
            ..*self
        }
    }

    pub fn is_dense(&self) -> bool {
        self.operation.schedule() == Schedule::Matrix
    }

    /// The layer's function in hls4ml.
    pub fn kind(&self) -> &'static str {
        self.operation.kind()
    }

    /// The function that the vendor's tool names its module after.
    pub fn function(&self) -> &str {
        self.operation.get::<Native>().map_or(self.kind(), |native| &native.function)
    }
}

fn folded_into(network: &Network, readers: &Readers, layer: usize, build: Build) -> Option<usize> {
    if let Build::Fused { folds: true, .. } = build { readers.foldable_after(network, layer) } else { None }
}

/// A design as it is built. The engines and the reports read nothing else.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub name: String,
    pub io: IoType,
    pub wrapper: Wrapper,
    pub backend: Backend,
    pub clock_ns: f64,
    pub target: Target,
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
        let readers = &Readers::new(network);
        let mut stages = Vec::new();
        // Where the plan has the values of each layer.
        let mut found: Vec<Source> = Vec::new();
        for (index, (layer, &build)) in network.layers.iter().zip(&builds.layers).enumerate() {
            let in_plan = |&source: &Source| if let Source::Layer(layer) = source { found[layer] } else { source };
            let sources: Vec<_> = layer.sources.iter().map(in_plan).collect();
            let is_folded = matches!(layer.sources[..], [Source::Layer(before)]
                if folded_into(network, readers, before, builds.layers[before]) == Some(index));
            if is_folded || layer.is_alias() {
                found.push(sources[0]);
            } else {
                found.push(Source::Layer(stages.len()));
                stages.push(Stage::new(network, readers, index, build, sources)?);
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
        if pace::shares_cycles(&plan) {
            pruning::prune(&mut plan);
        }
        estimate(&mut plan);
        match plan.stages.iter().find(|stage| u32::try_from(stage.bounds().1).is_err() && stage.build.form().is_none())
        {
            Some(stage) => Err(network.layers[stage.last_layer]
                .error(format_args!("a latency of over {} cycles is not supported", u32::MAX))),
            None => Ok(plan),
        }
    }

    /// The same settings and inputs, for a caller that adds stages and outputs.
    pub fn without_stages(&self) -> Self {
        Self {
            name: self.name.clone(),
            target: self.target.clone(),
            inputs: self.inputs.clone(),
            stages: Vec::new(),
            outputs: Vec::new(),
            findings: Vec::new(),
            axes: Default::default(),
            ..*self
        }
    }

    pub fn signal(&self, source: Source) -> &Signal {
        match source {
            Source::Input(input) => &self.inputs[input],
            Source::Layer(stage) => &self.stages[stage].output,
        }
    }

    /// The values in one entry of its channels: a whole array, a word, or one value of a dot kernel.
    pub fn entry_len(&self, source: Source) -> usize {
        match source {
            Source::Layer(stage) if self.stages[stage].build.form() == Some(Form::Dot) => 1,
            _ => self.signal(source).word_len(),
        }
    }

    /// The entries of its channels that a sample takes.
    pub fn entries_of_a_sample(&self, source: Source) -> usize {
        self.signal(source).len / self.entry_len(source)
    }

    /// Whether some sample takes several words of a stream. The ports then move word by word, each on its own.
    pub fn has_long_streams(&self) -> bool {
        self.inputs.iter().chain(self.stages.iter().map(|stage| &stage.output)).any(|signal| signal.words > 1)
    }

    /// The stages that may start on a sample that has not come: those that write padding before they read, and those
    /// that follow them.
    pub fn stages_ahead(&self) -> BTreeSet<Source> {
        let mut ahead = BTreeSet::new();
        for (index, stage) in self.stages.iter().enumerate() {
            let pads_first = stage.script.as_ref().is_some_and(|script| script.beat(0, 0).reads == [false; 2]);
            if pads_first || stage.sources.iter().any(|source| ahead.contains(source)) {
                ahead.insert(Source::Layer(index));
            }
        }
        ahead
    }

    /// That of the input, or of the stage that writes it.
    pub fn name_of(&self, source: Source) -> &str {
        if let Source::Layer(stage) = source { &self.stages[stage].name } else { &self.signal(source).name }
    }

    /// Where the values of `source` come from, before any layers that hand them on in the same type.
    fn origin(&self, mut source: Source) -> Source {
        while let Source::Layer(index) = source
            && let stage = &self.stages[index]
            && stage.operation.is_identity()
            && stage.output.format == self.signal(stage.sources[0]).format
        {
            source = stage.sources[0];
        }
        source
    }

    /// A layer that reads an input and is defined only for some of its values, with the least and the largest of those.
    pub fn domain_of(&self, input: usize) -> Option<(&Stage, [f64; 2])> {
        let readers = self.stages.iter().filter(|stage| self.origin(stage.sources[0]) == Source::Input(input));
        readers
            .filter_map(|stage| Some((stage, stage.operation.domain()?)))
            .min_by(|(_, a), (_, b)| a[1].total_cmp(&b[1]))
    }

    pub fn input_ports(&self) -> Ports {
        Ports::new(PortRole::Input, self.inputs.iter().map(|input| (input.name.clone(), input.len, input.format)))
            .with_axes(&self.axes[0])
    }

    /// Each has the name of its layer.
    pub fn output_ports(&self) -> Ports {
        let stages = self.outputs.iter().map(|&stage| &self.stages[stage]);
        Ports::new(PortRole::Output, stages.map(|stage| (stage.name.clone(), stage.output.len, stage.output.format)))
            .with_axes(&self.axes[1])
    }

    /// Whether it streams samples that are too large to unroll, as the `fast` engine and the emitters do.
    pub fn is_too_large_to_unroll(&self) -> bool {
        let is_too_large = |stage: &Stage| {
            let most_patches = if stage.kernel.contraction().is_some() { 16 * MAX_LEN } else { 2 * MAX_LEN };
            stage.n_in / stage.sources.len() > MAX_LEN
                || stage.output.len > MAX_LEN
                || stage.kernel.window().is_some_and(|window| window.len() > most_patches)
        };
        self.io == IoType::Stream && self.stages.iter().any(is_too_large)
    }

    /// Refuses `what` for such a design.
    pub fn need_unrolling(&self, what: &str) -> Result<()> {
        if self.is_too_large_to_unroll() {
            return Err(Error::new(format_args!("{what} is not supported for images of this size")));
        }
        Ok(())
    }

    pub fn native_stages(&self) -> impl Iterator<Item = &Stage> {
        self.stages.iter().filter(|stage| stage.kernel.native().is_some())
    }

    /// The names of the layers whose cycles nobody has given. With any, those of the design are unknown too.
    pub fn without_cycles(&self) -> Vec<String> {
        self.stages.iter().filter(|stage| !stage.has_cycles).map(|stage| stage.name.clone()).collect()
    }

    /// Refuses `what` if the design's cycles are unknown.
    pub fn need_cycles(&self, what: &str) -> Result<()> {
        self.without_cycles().first().map_or(Ok(()), |layer| {
            Err(Error::new(format_args!(
                "{what} needs the cycles of `{layer}`; give them with --native-cycles {layer}=N"
            )))
        })
    }

    pub fn timing_source(&self) -> TimingSource {
        if self.is_reported { TimingSource::Report } else { TimingSource::Model }
    }

    /// Those of every layer.
    pub fn multipliers(&self) -> usize {
        self.stages.iter().map(|stage| stage.multipliers).sum()
    }
}
