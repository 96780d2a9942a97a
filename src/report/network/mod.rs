//! The report on an hls4ml network.

pub(super) mod area;
mod causes;
mod cosim;
mod text;

pub(crate) use cosim::Witness;
use serde::{Serialize, Serializer};

use crate::choice::Choice;
use crate::error::Result;
use crate::hls::Timing;
use crate::hls::area::estimate;
use crate::hls::build::area::Area;
use crate::hls::build::settings::Strategy;
use crate::hls::engine::{Engine, Run};
use crate::hls::network::Source;
use crate::hls::plan::Plan;
use crate::hls::schedule::timing::{last_output, stage_stats};
use crate::hls::schedule::wiring::edges;
use crate::io::{Port, Ports};
use crate::sim::TimingSource;
use crate::verify::Comparison;
use crate::verify::fit::{Fit, Sourced};
use crate::verify::flow::Flow;
use crate::verify::measures::Measured;
use crate::verify::numeric::Diagnosis;
use crate::verify::rivals::Rivals;

#[derive(Debug, Serialize)]
pub(crate) struct NetworkReport {
    design: String,
    io_type: &'static str,
    pipeline_style: &'static str,
    clock_ns: f64,
    samples: u64,
    /// `None`, as the figures are, if the cycles of a layer are unknown.
    pub cycles: Option<u64>,
    #[serde(flatten, serialize_with = "or_nulls")]
    pub figures: Option<Figures>,
    /// Those layers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    without_cycles: Vec<String>,
    pub timing: TimingSource,
    /// The layer that sets the pace.
    pace: Option<String>,
    /// In the order in which a row of a file holds them.
    inputs: Vec<PortReport>,
    outputs: Vec<PortReport>,
    pub layers: Vec<LayerReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resource: Option<UnderResource>,
    #[serde(skip_serializing_if = "Option::is_none")]
    same_interval: Option<SameInterval>,
    #[serde(flatten)]
    run: Option<RunReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<Comparison>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measures: Option<Measured>,
    #[serde(flatten)]
    pub fit: Option<Fit>,
    #[serde(flatten)]
    pub flow: Option<Flow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnosis: Option<Diagnosis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cosim: Option<cosim::CosimReport>,
    /// What `emit` wrote, within its folder.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<String>,
    /// The `II` of the top function.
    #[serde(skip)]
    top_interval: Option<usize>,
    /// Whether that comes from the synthesis report, and not from a pragma.
    #[serde(skip)]
    top_interval_is_reported: bool,
    #[serde(skip)]
    has_long_streams: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct Figures {
    pub latency: u64,
    pub interval: u64,
    latency_ns: f64,
    interval_ns: f64,
    /// The sum over all layers.
    multipliers: usize,
}

fn or_nulls<S: Serializer>(figures: &Option<Figures>, serializer: S) -> Result<S::Ok, S::Error> {
    match figures {
        Some(figures) => figures.serialize(serializer),
        None => serializer
            .collect_map(["latency", "interval", "latency_ns", "interval_ns", "multipliers"].map(|key| (key, ()))),
    }
}

/// The same network with Resource in place of Fused.
#[derive(Debug, Serialize)]
struct UnderResource {
    same_reuse: Rival,
    same_multipliers: Rival,
}

/// The same network under each strategy, at an interval no longer than under Fused.
#[derive(Debug, Serialize)]
struct SameInterval {
    fused: Rival,
    resource: Rival,
    latency: Rival,
}

#[derive(Debug, Serialize)]
struct Rival {
    #[serde(flatten)]
    figures: Figures,
    area: Option<Area>,
}

#[derive(Debug, Serialize)]
struct PortReport {
    name: String,
    values: usize,
    r#type: String,
}

/// One layer of a network, as it is built.
#[derive(Debug, Serialize)]
pub struct LayerReport {
    /// Its name in the project or the model.
    pub name: String,
    /// The layers or inputs that it reads.
    pub reads: Vec<String>,
    /// What it does, such as `dense` or `relu`.
    pub kind: &'static str,
    /// The activation that is folded into a fused layer.
    pub activation: Option<&'static str>,
    /// The values that it reads for a sample.
    pub inputs: usize,
    /// The values that it writes for a sample.
    pub outputs: usize,
    /// Their type, as C++ spells it.
    pub output_type: String,
    /// The strategy that it is built with.
    #[serde(with = "crate::choice::by_name")]
    pub strategy: Strategy,
    /// The form of a fused layer: `dot`, `axpy` or `plain`.
    pub form: Option<&'static str>,
    /// The reuse factor that it is built with. For a recurrent layer, it is that of the first matrix.
    pub reuse_factor: usize,
    /// Its multipliers.
    pub multipliers: usize,
    /// The cycles that a fused layer idles to keep a given interval.
    pub wait_cycles: usize,
    /// For a convolution, the positions that it works on at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parallelization_factor: Option<usize>,
    /// Its own cycles for a sample when nothing stalls it, or 0 if they are unknown.
    pub interval: u64,
    /// After a diagnosis, the error of its outputs against the same values in float64.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nmse: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    area: Option<Sourced>,
    /// Whether the strategy has any bearing on it.
    #[serde(skip)]
    has_strategy: bool,
    #[serde(flatten)]
    activity: Option<ActivityReport>,
    /// After a run, whether it ran in SIMD.
    #[serde(skip_serializing_if = "Option::is_none")]
    tuned: Option<bool>,
}

#[derive(Debug, Serialize)]
struct ActivityReport {
    busy: u64,
    starved: u64,
    blocked: u64,
    waiting: u64,
}

#[derive(Debug, Serialize)]
struct RunReport {
    engine: &'static str,
    simd: Option<&'static str>,
    /// The inputs, and then the output of each layer; one for each reader.
    channels: Vec<ChannelReport>,
}

#[derive(Debug, Serialize)]
struct ChannelReport {
    name: String,
    depth: usize,
    peak_occupancy: usize,
    #[serde(skip)]
    writer: Source,
}

impl Figures {
    fn new(plan: &Plan, timing: &Timing) -> Self {
        let ns = |cycles: u64| (cycles as f64 * plan.clock_ns * 1e6).round() / 1e6;
        let Timing { latency, interval, .. } = *timing;
        Self { latency, interval, latency_ns: ns(latency), interval_ns: ns(interval), multipliers: plan.multipliers() }
    }
}

impl NetworkReport {
    pub fn new(plan: &Plan, timing: &Timing) -> Self {
        let layers = plan.stages.iter().zip(&timing.stage_cycles).map(|(stage, &interval)| LayerReport {
            name: stage.name.clone(),
            reads: stage.sources.iter().map(|&source| plan.name_of(source).into()).collect(),
            parallelization_factor: stage.positions_at_once(),
            kind: stage.kind(),
            activation: stage.folded,
            inputs: stage.n_in,
            outputs: stage.output.len,
            output_type: stage.output.format.to_string(),
            strategy: stage.build.strategy(),
            has_strategy: stage.operation.matrix().is_some() || stage.kernel.recurrence().is_some(),
            form: stage.build.form().map(|form| form.name()),
            reuse_factor: stage
                .kernel
                .recurrence()
                .map_or(stage.build.reuse(), |recurrence| recurrence.cells[0].reuse[0]),
            multipliers: stage.multipliers,
            wait_cycles: stage.build.wait(),
            interval: if stage.has_cycles { interval } else { 0 },
            nmse: None,
            area: None,
            activity: None,
            tuned: None,
        });
        let ports = |ports: Ports| {
            let report = |Port { name, len, format, .. }| PortReport { name, values: len, r#type: format.to_string() };
            ports.each.into_iter().map(report).collect()
        };
        let without_cycles = plan.without_cycles();
        let has_cycles = without_cycles.is_empty();
        Self {
            design: plan.name.clone(),
            io_type: plan.io.name(),
            pipeline_style: plan.style.name(),
            clock_ns: plan.clock_ns,
            samples: 0,
            cycles: has_cycles.then_some(0),
            figures: has_cycles.then(|| Figures::new(plan, timing)),
            without_cycles,
            timing: plan.timing_source(),
            pace: has_cycles.then(|| plan.stages[timing.slowest_stage()].name.clone()),
            inputs: ports(plan.input_ports()),
            outputs: ports(plan.output_ports()),
            layers: layers.collect(),
            resource: None,
            same_interval: None,
            run: None,
            comparison: None,
            measures: None,
            fit: None,
            flow: None,
            diagnosis: None,
            cosim: None,
            files: Vec::new(),
            top_interval: plan.top_interval,
            top_interval_is_reported: plan.is_reported,
            has_long_streams: plan.has_long_streams(),
        }
    }

    pub fn add_rivals(&mut self, fused: &Plan, rivals: &Rivals) -> Result<()> {
        let rival = |plan: &Plan| -> Result<Rival> {
            Ok(Rival { figures: Figures::new(plan, &Timing::of(plan)?), area: estimate(plan).into_iter().sum() })
        };
        let Rivals { same_reuse, same_multipliers, resource, latency } = rivals;
        self.resource =
            Some(UnderResource { same_reuse: rival(same_reuse)?, same_multipliers: rival(same_multipliers)? });
        self.same_interval =
            Some(SameInterval { fused: rival(fused)?, resource: rival(resource)?, latency: rival(latency)? });
        Ok(())
    }

    pub fn add_fit(&mut self, fit: Fit) {
        self.layers.iter_mut().zip(&fit.layers).for_each(|(layer, &area)| layer.area = area);
        self.fit = Some(fit);
    }

    pub fn add_diagnosis(&mut self, plan: &Plan, diagnosis: Diagnosis) {
        self.layers
            .iter_mut()
            .zip(&plan.stages)
            .for_each(|(layer, stage)| layer.nmse = Some(diagnosis.layer_errors[stage.last_layer]));
        self.diagnosis = Some(diagnosis);
    }

    pub fn add_run(&mut self, plan: &Plan, engine: Engine, run: &Run) {
        self.samples = run.samples;
        self.cycles = self.cycles.map(|_| last_output(plan, &run.outcome));
        for ((layer, stats), &tuned) in self.layers.iter_mut().zip(stage_stats(plan, &run.outcome)).zip(&run.tuned) {
            layer.tuned = Some(tuned);
            layer.activity = self.cycles.map(|_| ActivityReport {
                busy: stats.busy,
                starved: stats.starved,
                blocked: stats.blocked,
                waiting: stats.waiting,
            });
        }
        let channels = run.outcome.channels.iter().zip(edges(plan)).filter(|_| self.cycles.is_some());
        let channels = channels.map(|(stats, edge)| ChannelReport {
            writer: edge.from,
            name: stats.name.clone(),
            depth: stats.depth,
            peak_occupancy: stats.peak_occupancy,
        });
        let (engine, simd) = match engine {
            Engine::Fast { simd, .. } => ("fast", Some(simd.name)),
            Engine::Cycle => ("cycle", None),
        };
        self.run = Some(RunReport { engine, simd, channels: channels.collect() });
    }
}
