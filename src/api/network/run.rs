//! `plan`, `run` and `check` on an hls4ml project or model.

use super::comparing::Comparing;
use super::diagnosis::Compared;
use super::idle_flags;
use super::inputs::{Inputs, USUAL_SAMPLES};
use super::outputs::Outputs;
use super::saving::save_depths;
use super::truth::{model_of, reals};
use crate::api::request::{self, CheckRequest, DesignOptions, PlanRequest, RunRequest};
use crate::control::Counter;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::Timing;
use crate::hls::changes::Changes;
use crate::hls::engine::{Engine, Wanted};
use crate::hls::load::{Loaded, Origin};
use crate::hls::model::Model;
use crate::hls::plan::Plan;
use crate::hls::schedule::waveform::Recorder;
use crate::io::{Encoding, Values};
use crate::num::SimdLevel;
use crate::parallel::threads;
use crate::report::{Draft, NetworkReport};
use crate::verify::fit::{Fit, clock_warning, table_warnings};
use crate::verify::flow::Flow;
use crate::verify::judge_timing;
use crate::verify::numeric::{Given, lint};
use crate::verify::rivals::Rivals;
use crate::verify::sizing::timing_without_deadlock;
use crate::verify::wrapping::Wrapping;

/// The samples in a timeline, and in a waveform for which the caller names none.
pub(super) fn shown_samples(plan: &Plan) -> u64 {
    if plan.has_long_streams() { 2 } else { 16 }
}

/// A design after the caller's changes, with its cycles and the start of its report.
struct Subject {
    changes: Changes,
    loaded: Loaded,
    plan: Plan,
    timing: Timing,
    report: Draft<NetworkReport>,
    /// Whether the design deadlocks. `plan` then has the depths that end it.
    deadlocks: bool,
}

pub(crate) fn plan(origin: &Origin, request: &PlanRequest) -> Result<Draft<NetworkReport>> {
    let Subject { loaded, plan, mut report, .. } = Subject::new(origin, &request.design, true)?;
    report.lead_with(lint(&loaded.network));
    let fit = Fit::of(&loaded, &plan, &request.design.capacity)?;
    report.add_findings(fit.warning(&plan).into_iter().chain(clock_warning(&plan)).chain(table_warnings(&plan)));
    report.body.add_fit(fit);
    if let Some(figures) = &report.body.figures
        && let Some(rivals) = Rivals::of(&loaded, figures.interval)?
    {
        report.body.add_rivals(&plan, &rivals)?;
    }
    if let Some(path) = &request.save_depths {
        plan.need_cycles("--save-depths")?;
        save_depths(path, origin, &mut report)?;
    }
    Ok(report)
}

pub(crate) fn run(origin: &Origin, request: &RunRequest) -> Result<Draft<NetworkReport>> {
    let mut subject = Subject::new(origin, &request.design, false)?;
    subject.run(request, None, None)?;
    subject.report.lead_with(lint(&subject.loaded.network));
    Ok(subject.report)
}

pub(crate) fn check(origin: &Origin, request: &CheckRequest) -> Result<Draft<NetworkReport>> {
    let design = &request.run.design;
    let diagnoses = !request.no_diagnosis;
    let mut subject = Subject::new(origin, design, diagnoses)?;

    if request.claims.are_made() {
        subject.plan.need_cycles("a claim on cycles")?;
    }
    if request.area.are_made() {
        let fit = Fit::of(&subject.loaded, &subject.plan, &design.capacity)?;
        subject.report.add_findings(fit.judge(&subject.plan, request.area.limits(), request.area.fit)?);
        subject.report.body.add_fit(fit);
    }

    // A project has a floating-point self to compare with only for the user's own samples.
    let compares = !matches!(origin, Origin::Project(..)) || !design.input.is_empty();
    let mut model = None;
    if compares && (request.expect.is_empty() || request.labels.file.is_some() || diagnoses) {
        let mut findings = Vec::new();
        model = model_of(origin, &subject.loaded, &mut findings);
        subject.report.add_findings(findings);
    }
    let compared = subject.run(&request.run, compares.then_some(request), model.as_deref())?;

    let Subject { changes, loaded, plan, timing, mut report, .. } = subject;
    match compared {
        Some(compared) if diagnoses => {
            let given = Given { origin, changes: &changes };
            let threads = threads(request.run.threads);
            match plan
                .need_unrolling("a diagnosis")
                .and_then(|()| compared.diagnose(given, &loaded, model.as_deref(), threads))
            {
                Ok(mut diagnosis) => {
                    report.lead_with(std::mem::take(&mut diagnosis.findings));
                    report.body.add_diagnosis(&plan, diagnosis);
                }
                Err(error) => report.add_findings([Finding::note(Code::NoDiagnosis, &plan.name, error)]),
            }
        }
        _ => report.lead_with(lint(&loaded.network)),
    }
    report.add_findings(judge_timing(&plan, &timing, request.claims.max_latency, request.claims.max_interval));
    Ok(report)
}

fn engine(request: &RunRequest) -> Result<Engine> {
    Ok(match request.engine {
        request::Engine::Fast => Engine::Fast { simd: SimdLevel::chosen()?, threads: threads(request.threads) },
        request::Engine::Cycle => Engine::Cycle,
    })
}

/// The first outputs, for a run that keeps none.
fn preview(values: &Values, columns: usize) -> Vec<String> {
    const ROWS: usize = 3;
    const COLUMNS: usize = 10;
    let row = |sample: usize| {
        let mut line = format!("output {sample} ");
        for element in 0..columns.min(COLUMNS) {
            line.push(' ');
            values.append(sample * columns + element, &mut line);
        }
        line + if columns > COLUMNS { " ..." } else { "" }
    };
    (0..ROWS.min(values.len() / columns)).map(row).chain(["          --output FILE keeps them all".into()]).collect()
}

impl Subject {
    /// The flow, which tells where the cycles go, costs some more simulations.
    fn new(origin: &Origin, design: &DesignOptions, wants_flow: bool) -> Result<Self> {
        let changes = design.changes();
        let loaded = origin.load(&changes)?;
        let mut plan = loaded.plan()?;
        let (timing, deadlock) = timing_without_deadlock(&mut plan)?;
        let mut report = Draft::new(NetworkReport::new(&plan, &timing), plan.findings.clone());
        let deadlocks = deadlock.is_some();
        report.add_findings(deadlock);
        report.add_findings(idle_flags::findings(origin, &changes, &loaded));
        let has_cycles = plan.without_cycles().is_empty();
        if has_cycles && design.wants_page() {
            report.timeline = Some(crate::hls::schedule::timeline::of(&plan, shown_samples(&plan))?);
        }
        if has_cycles && (wants_flow || design.wants_page()) {
            let flow = Flow::of(&plan, &timing)?;
            report.add_findings(flow.sizing.finding(timing.interval));
            report.body.flow = Some(flow);
        }
        Ok(Self { changes, loaded, plan, timing, report, deadlocks })
    }

    /// One pass over the samples. With `check`, the outputs are compared as they leave the engine.
    fn run(
        &mut self,
        request: &RunRequest,
        check: Option<&CheckRequest>,
        model: Option<&Model>,
    ) -> Result<Option<Compared>> {
        if self.deadlocks {
            return Ok(None);
        }
        let Self { loaded, plan, report, .. } = self;
        let engine = engine(request)?.for_plan(plan);
        if request.vcd.is_some() {
            plan.need_cycles("--vcd")?;
        }
        let input_ports = plan.input_ports();
        let output_ports = plan.output_ports();
        let test_bench = loaded.test_bench.as_deref();
        let mut inputs = Inputs::open(plan, test_bench, &request.design, &request.samples, USUAL_SAMPLES)?;
        let mut comparing =
            check.map(|check| Comparing::new(check, &loaded.network, plan, model, inputs.total())).transpose()?;
        let mut wrapping = Wrapping::new(input_ports.clone());
        let mut outputs = Outputs::create(plan, request)?;
        report.add_findings(outputs.rounding_warnings());
        let window = request.window.clone().unwrap_or(0..shown_samples(plan));
        let mut recorder = request.vcd.is_some().then(|| Recorder::new(plan, window)).transpose()?;
        let progress = Counter::new(inputs.total(), "samples");

        // A comparison needs the exact outputs, whatever is written.
        let wanted = Wanted {
            every_stage: request.trace.is_some(),
            encoding: if check.is_some() { Encoding::Raw } else { request.samples.encoding() },
        };
        // The inputs of the chunks that are still in the engine.
        let (entered, pending) = crossbeam_channel::unbounded();
        let source = |samples| {
            let Some(chunk) = inputs.next(samples)? else { return Ok(None) };
            wrapping.observe(&chunk);
            if let Some(recorder) = &mut recorder {
                recorder.observe(&chunk)?;
            }
            if check.is_some() {
                entered.send(reals(&chunk, &input_ports)).unwrap_or_default();
            }
            Ok(Some(chunk))
        };
        let sink = |mut values: Vec<Values>| {
            if wanted.every_stage {
                let stages = std::mem::take(&mut values);
                values = plan.outputs.iter().map(|&stage| stages[stage].clone()).collect();
                outputs.trace(stages)?;
            }
            progress.advance(output_ports.samples(&values) as u64);
            if let Some(comparing) = &mut comparing {
                comparing.observe(pending.try_recv().unwrap_or_default(), &values)?;
            } else if !outputs.are_kept() && report.remarks.is_empty() {
                report.remarks = preview(&output_ports.join(values.clone()), output_ports.columns());
            }
            outputs.write(values)
        };
        let run = engine.run(plan, wanted, source, sink)?;
        drop(progress);

        report.add_findings(inputs.findings(plan));
        // A diagnosis counts them itself, and tells what they cost.
        if check.is_none_or(|check| check.no_diagnosis) {
            report.add_findings(wrapping.findings());
        }
        report.body.add_run(plan, engine, &run);
        if let Some(deadlock) = &run.outcome.deadlock {
            report.add_findings([Finding::error(Code::Deadlock, &plan.name, deadlock)]);
            return Ok(None);
        }
        let mut compared = None;
        if let Some((mut finished, findings)) = comparing.map(Comparing::finish).transpose()? {
            report.add_findings(findings);
            report.body.comparison = Some(finished.comparison.clone());
            report.body.measures = finished.measured.take();
            compared = Some(finished);
        }
        report.arrays = outputs.arrays();
        report.remarks.extend(outputs.commit(recorder)?);
        Ok(compared)
    }
}
