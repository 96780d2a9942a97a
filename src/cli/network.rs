//! `plan`, `run` and `check` on an hls4ml project or model.

use super::arguments::{CheckArguments, DesignArguments, EngineName, RunArguments};
use super::comparing::Comparing;
use super::diagnosis::Compared;
use super::idle_flags;
use super::inputs::{Inputs, USUAL_SAMPLES};
use super::outputs::Outputs;
use super::progress::Progress;
use super::truth::{model_of, reals};
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::engine::{Engine, Wanted};
use crate::hls::load::{Loaded, Origin};
use crate::hls::model::Model;
use crate::hls::plan::Plan;
use crate::hls::waveform::Recorder;
use crate::hls::{Timing, timeline};
use crate::io::{Encoding, Values};
use crate::num::SimdLevel;
use crate::parallel::threads;
use crate::report::{NetworkReport, Report};
use crate::verify::flow::Flow;
use crate::verify::judge_timing;
use crate::verify::numeric::{Given, lint};
use crate::verify::wrapping::Wrapping;

fn engine(arguments: &RunArguments) -> Result<Engine> {
    Ok(match arguments.engine {
        EngineName::Fast => Engine::Fast { simd: SimdLevel::chosen()?, threads: threads(arguments.threads) },
        EngineName::Cycle => Engine::Cycle,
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

pub(super) fn command(
    origin: &Origin,
    design: &DesignArguments,
    arguments: Option<&RunArguments>,
    check: Option<&CheckArguments>,
) -> Result<Report<NetworkReport>> {
    let changes = design.changes();
    let loaded = origin.load(&changes)?;
    let plan = loaded.plan()?;
    let timing = Timing::of(&plan)?;
    let mut report = Report::new(NetworkReport::new(&plan, &timing), plan.findings.clone());
    report.add_findings(idle_flags::findings(origin, &changes, &loaded));
    report.timeline = design.html.as_ref().map(|_| timeline::of(&plan, 16)).transpose()?;
    if arguments.is_none() || check.is_some_and(|check| !check.no_diagnosis) || design.html.is_some() {
        let flow = Flow::of(&plan, &timing)?;
        report.add_findings(flow.finding(timing.interval));
        report.body.flow = Some(flow);
    }
    // A project has a floating-point self to compare with only for the user's own samples.
    let comparing = check.filter(|_| loaded.model.is_some() || !design.input.is_empty());
    let mut findings = Vec::new();
    let needs_model = |check: &&CheckArguments| check.expect.is_empty() || !check.no_diagnosis;
    let model = comparing.filter(needs_model).and_then(|_| model_of(origin, &loaded, &mut findings));
    report.add_findings(findings);
    let subject = (&loaded, &plan, model.as_deref());
    let compared = arguments.map(|arguments| run(subject, arguments, comparing, &mut report)).transpose()?;
    match compared.flatten().zip(comparing.filter(|check| !check.no_diagnosis)) {
        Some((compared, check)) => {
            compared.explain(Given { origin, changes: &changes }, subject, threads(check.run.threads), &mut report);
        }
        None => report.lead_with(lint(&loaded.network)),
    }
    if arguments.is_none() {
        loaded.resource_rivals()?.map_or(Ok(()), |rivals| report.body.add_rivals(&rivals))?;
    }
    if let Some(CheckArguments { claims, .. }) = check {
        report.add_findings(judge_timing(&plan, &timing, claims.max_latency, claims.max_interval));
    }
    Ok(report)
}

/// The stages' raw values in the encoding of the files.
fn encode(plan: &Plan, stages: &[usize], values: Vec<Values>, encoding: Encoding) -> Vec<Values> {
    let encode = |(values, &stage): (_, &usize)| match values {
        Values::Raw(raw) => Values::from_raw(raw, plan.stages[stage].output.format, encoding),
        reals => reals,
    };
    values.into_iter().zip(stages).map(encode).collect()
}

/// One pass over the samples. With `check`, the outputs are compared.
fn run(
    (loaded, plan, model): (&Loaded, &Plan, Option<&Model>),
    arguments: &RunArguments,
    check: Option<&CheckArguments>,
    report: &mut Report<NetworkReport>,
) -> Result<Option<Compared>> {
    let encoding = arguments.samples.encoding();
    let (engine, input_ports, ports) = (engine(arguments)?, plan.input_ports(), plan.output_ports());
    let mut inputs =
        Inputs::open(plan, loaded.test_bench.as_deref(), &arguments.design, &arguments.samples, USUAL_SAMPLES)?;
    let mut comparing =
        check.map(|check| Comparing::new(check, (&loaded.network, plan, model), inputs.total())).transpose()?;
    let mut wrapping = Wrapping::new(input_ports.clone());
    let mut outputs = Outputs::create(plan, arguments, encoding, report)?;
    let mut recorder =
        arguments.vcd.as_ref().map(|_| Recorder::new(plan, arguments.window.clone().unwrap_or(0..16))).transpose()?;
    let mut progress = Progress::new(inputs.total(), "samples");

    // A comparison needs the exact outputs, whatever is written.
    let wanted = Wanted {
        every_stage: arguments.trace.is_some(),
        encoding: if comparing.is_some() { Encoding::Raw } else { encoding },
    };
    // The inputs of the chunks that are still in the engine.
    let (entered, pending) = crossbeam_channel::unbounded();
    let source = |samples| {
        let Some(chunk) = inputs.next(samples)? else { return Ok(None) };
        wrapping.observe(&chunk);
        recorder.iter_mut().try_for_each(|recorder| recorder.observe(&chunk))?;
        if check.is_some() {
            entered.send(reals(&chunk, &input_ports)).unwrap_or_default();
        }
        Ok(Some(chunk))
    };
    let sink = |mut values: Vec<Values>| {
        if wanted.every_stage {
            let stages = std::mem::take(&mut values);
            values = plan.outputs.iter().map(|&stage| stages[stage].clone()).collect();
            outputs.trace(&encode(plan, &wanted.stages(plan), stages, encoding))?;
        }
        progress.advance(ports.samples(&values) as u64);
        match &mut comparing {
            Some(comparing) => comparing.observe(pending.try_recv().unwrap_or_default(), &values)?,
            None if arguments.output.is_none() && !wanted.every_stage && report.remarks.is_empty() => {
                report.remarks = preview(&ports.join(values.clone()), ports.columns());
            }
            None => {}
        }
        if arguments.output.is_some() { outputs.write(encode(plan, &plan.outputs, values, encoding)) } else { Ok(()) }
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
    if let Some((finished, findings)) = comparing.map(Comparing::finish).transpose()? {
        report.add_findings(findings);
        report.body.comparison = Some(finished.comparison.clone());
        compared = Some(finished);
    }
    report.remarks.extend(outputs.commit(recorder)?);
    Ok(compared)
}
