//! Results as JSON, which is this structure serialised, and as text.
//!
//! Programs depend on the field names. Add to them, and change none.

mod table;
mod text;

use serde::Serialize;

use crate::error::Result;
use crate::finding::{Finding, Severity};
use crate::hls::Timing;
use crate::hls::engine::{Engine, Run};
use crate::hls::plan::Plan;
use crate::hls::plan::settings::Choice;
use crate::hls::timing::{last_output, stage_stats};
use crate::verify::Comparison;

const SCHEMA: u32 = 1;

#[derive(Debug, Serialize)]
pub(crate) struct Report {
    schema: u32,
    pub ok: bool,
    design: String,
    io_type: &'static str,
    pipeline_style: &'static str,
    clock_ns: f64,
    samples: u64,
    cycles: u64,
    #[serde(flatten)]
    figures: Figures,
    /// Where the cycles come from.
    timing: &'static str,
    /// The layer that sets the pace.
    pace: String,
    layers: Vec<LayerReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resource: Option<Rivals>,
    #[serde(flatten)]
    run: Option<RunReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<Comparison>,
    pub findings: Vec<Finding>,
    /// Lines for the text alone, such as the files that were written.
    #[serde(skip)]
    pub remarks: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Figures {
    latency: u64,
    interval: u64,
    latency_ns: f64,
    interval_ns: f64,
    /// Of the Dense layers.
    multipliers: usize,
}

/// The same network with Resource in place of Fused.
#[derive(Debug, Serialize)]
struct Rivals {
    same_reuse: Figures,
    same_multipliers: Figures,
}

#[derive(Debug, Serialize)]
struct LayerReport {
    name: String,
    kind: &'static str,
    /// The folded activation.
    activation: Option<&'static str>,
    inputs: usize,
    outputs: usize,
    output_type: String,
    strategy: &'static str,
    form: Option<&'static str>,
    reuse_factor: usize,
    multipliers: usize,
    wait_cycles: usize,
    /// Its own cycles for a sample when nothing stalls it.
    interval: u64,
    #[serde(flatten)]
    activity: Option<ActivityReport>,
}

#[derive(Debug, Serialize)]
struct ActivityReport {
    busy: u64,
    starved: u64,
    blocked: u64,
    waiting: u64,
    /// Whether it ran in SIMD.
    tuned: bool,
}

#[derive(Debug, Serialize)]
struct RunReport {
    engine: &'static str,
    simd: Option<&'static str>,
    /// The input, and then the output of each layer.
    channels: Vec<ChannelReport>,
}

#[derive(Debug, Serialize)]
struct ChannelReport {
    name: String,
    depth: usize,
    peak_occupancy: usize,
}

/// What `--json` prints when the input or the call cannot be used.
#[derive(Serialize)]
pub(crate) struct Refusal {
    schema: u32,
    ok: bool,
    findings: [Finding; 1],
}

impl Refusal {
    pub fn new(subject: impl ToString, cause: &str) -> Self {
        Self { schema: SCHEMA, ok: false, findings: [Finding::error("bad_input", subject, cause)] }
    }
}

impl Figures {
    fn new(plan: &Plan, timing: &Timing) -> Self {
        let ns = |cycles: u64| (cycles as f64 * plan.clock_ns * 1e6).round() / 1e6;
        let Timing { latency, interval, .. } = *timing;
        Self {
            latency,
            interval,
            latency_ns: ns(latency),
            interval_ns: ns(interval),
            multipliers: plan.dense_multipliers(),
        }
    }
}

impl Report {
    pub fn new(plan: &Plan, timing: &Timing) -> Self {
        let layers = plan.stages.iter().zip(&timing.stage_cycles).map(|(stage, &interval)| LayerReport {
            name: stage.name.clone(),
            kind: stage.kind,
            activation: stage.folded,
            inputs: stage.n_in,
            outputs: stage.output.len,
            output_type: stage.output.format.to_string(),
            strategy: stage.build.strategy().name(),
            form: stage.build.form().map(|form| form.name()),
            reuse_factor: stage.build.reuse(),
            multipliers: stage.multipliers,
            wait_cycles: stage.build.wait(),
            interval,
            activity: None,
        });
        Self {
            schema: SCHEMA,
            ok: true,
            design: plan.name.clone(),
            io_type: plan.io.name(),
            pipeline_style: plan.style.name(),
            clock_ns: plan.clock_ns,
            samples: 0,
            cycles: 0,
            figures: Figures::new(plan, timing),
            timing: "model",
            pace: plan.stages[timing.slowest_stage()].name.clone(),
            layers: layers.collect(),
            resource: None,
            run: None,
            comparison: None,
            findings: plan.findings.clone(),
            remarks: Vec::new(),
        }
    }

    pub fn add_rivals(&mut self, [same_reuse, same_multipliers]: &[Plan; 2]) -> Result<()> {
        let figures = |plan| Timing::of(plan).map(|timing| Figures::new(plan, &timing));
        self.resource = Some(Rivals { same_reuse: figures(same_reuse)?, same_multipliers: figures(same_multipliers)? });
        Ok(())
    }

    pub fn add_run(&mut self, engine: Engine, run: &Run) {
        (self.samples, self.cycles) = (run.samples, last_output(&run.outcome));
        for ((layer, stats), &tuned) in self.layers.iter_mut().zip(stage_stats(&run.outcome)).zip(&run.tuned) {
            layer.activity = Some(ActivityReport {
                busy: stats.busy,
                starved: stats.starved,
                blocked: stats.blocked,
                waiting: stats.waiting,
                tuned,
            });
        }
        let channels = run.outcome.channels.iter();
        let channels = channels.map(|stats| ChannelReport {
            name: stats.name.clone(),
            depth: stats.depth,
            peak_occupancy: stats.peak_occupancy,
        });
        let (engine, simd) = match engine {
            Engine::Fast { simd, .. } => ("fast", Some(simd.name)),
            Engine::Cycle => ("cycle", None),
        };
        self.run = Some(RunReport { engine, simd, channels: channels.collect() });
        self.add_findings(
            run.outcome
                .deadlock
                .iter()
                .map(|deadlock| Finding::error("deadlock", &self.design, deadlock))
                .collect::<Vec<_>>(),
        );
    }

    pub fn add_findings(&mut self, findings: impl IntoIterator<Item = Finding>) {
        self.findings.extend(findings);
        self.ok = self.findings.iter().all(|finding| finding.severity != Severity::Error);
    }
}
