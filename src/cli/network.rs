//! `plan`, `run` and `check` on an hls4ml project or model.

use std::path::PathBuf;

use super::arguments::{CheckArguments, DesignArguments, EngineName, RunArguments};
use super::inputs::{Inputs, USUAL_SAMPLES};
use super::outputs::Outputs;
use super::progress::Progress;
use super::truth::{Truth, reals};
use crate::error::Result;
use crate::finding::{Finding, Severity};
use crate::hls::engine::{Engine, Wanted};
use crate::hls::load::{Loaded, Origin};
use crate::hls::plan::Plan;
use crate::hls::waveform::Recorder;
use crate::hls::{Timing, timeline};
use crate::io::{Encoding, PortReader, SampleReader, Values};
use crate::num::SimdLevel;
use crate::parallel::threads;
use crate::report::{NetworkReport, Report};
use crate::verify::flow::Flow;
use crate::verify::numeric::words::number;
use crate::verify::numeric::{Diagnosis, Given, Keeper, Samples, Table, Trial, Verdict, diagnose, lint};
use crate::verify::{Comparer, judge_timing, judge_values};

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
    design: &DesignArguments,
    arguments: Option<&RunArguments>,
    check: Option<&CheckArguments>,
) -> Result<Report<NetworkReport>> {
    let (origin, changes) = (Origin::open(design.location())?, design.changes());
    let loaded = origin.load(&changes)?;
    let plan = loaded.plan()?;
    let timing = Timing::of(&plan)?;
    let mut report = Report::new(NetworkReport::new(&plan, &timing), plan.findings.clone());
    report.read = loaded.files.clone();
    report.timeline = design.html.as_ref().map(|_| timeline::of(&plan, 16)).transpose()?;
    if arguments.is_none() || check.is_some_and(|check| !check.no_diagnosis) || design.html.is_some() {
        let flow = Flow::of(&plan, &timing)?;
        report.add_findings(flow.finding(timing.interval));
        report.body.flow = Some(flow);
    }
    let compared = check.filter(|_| loaded.model.is_some() || !design.input.is_empty());
    let kept = arguments.map(|arguments| run(&loaded, &plan, arguments, compared, &mut report)).transpose()?;
    match (kept, compared) {
        (Some(Some(samples)), Some(check)) => {
            let given = Given { origin: &origin, changes: &changes };
            match explain(given, &loaded, samples, check, &report) {
                Ok(mut diagnosis) => {
                    if !report.ok
                        && diagnosis
                            .findings
                            .iter()
                            .all(|finding| finding.details.is_none() && finding.severity != Severity::Error)
                    {
                        let first = diagnosis.conversions.iter().find(|it| it.count.wraps > 0);
                        let message = format!(
                            "no single conversion explains it; in float64 the same design has an NMSE of {}{}",
                            number(diagnosis.unexplained),
                            first.map_or(String::new(), |it| format!(
                                ". The first to wrap is the {} of {}",
                                it.role, it.layer
                            ))
                        );
                        report.add_findings([Finding::note("no_cause", &plan.name, message)]);
                    }
                    let (causes, notes) = std::mem::take(&mut diagnosis.findings)
                        .into_iter()
                        .partition(|it| it.details.is_some() || it.severity == Severity::Error);
                    report.lead_with(causes);
                    report.add_findings(notes);
                    report.body.add_diagnosis(&plan, diagnosis);
                }
                Err(error) => report.add_findings([Finding::note("no_diagnosis", &plan.name, error)]),
            }
        }
        (Some(_), _) => report.lead_with(lint(&loaded.network)),
        (None, _) => {
            report.lead_with(lint(&loaded.network));
            loaded.resource_rivals()?.map_or(Ok(()), |rivals| report.body.add_rivals(&rivals))?;
        }
    }
    report.add_findings(
        check
            .into_iter()
            .flat_map(|check| judge_timing(&plan, &timing, check.claims.max_latency, check.claims.max_interval)),
    );
    Ok(report)
}

fn explain(
    given: Given,
    loaded: &Loaded,
    mut samples: Samples,
    check: &CheckArguments,
    report: &Report<NetworkReport>,
) -> Result<Diagnosis> {
    let (tolerance, is_equal) = (
        check.tolerance(),
        report.body.comparison.as_ref().is_some_and(|it| it.against == "expected" && it.max_error == 0.0),
    );
    let verdict = match () {
        () if !report.ok => Verdict::Failed,
        () if is_equal => Verdict::Equal,
        () if tolerance.demands_equal_bits() => Verdict::NothingDemanded,
        () => Verdict::Tolerated,
    };
    if is_equal {
        samples.truth = Truth::of(loaded)?.predict(samples.inputs.clone())?;
    }
    let has_model = loaded.model.is_some() || (!check.expect.is_empty() && !is_equal);
    diagnose(given, Trial::new(loaded, &samples, tolerance), verdict, has_model, threads(check.run.threads))
}

/// The stages' raw values in the encoding of the files.
fn encode(plan: &Plan, stages: &[usize], values: Vec<Values>, encoding: Encoding) -> Vec<Values> {
    let encode = |(values, &stage): (_, &usize)| match values {
        Values::Raw(raw) => Values::from_raw(raw, plan.stages[stage].output.format, encoding),
        reals => reals,
    };
    values.into_iter().zip(stages).map(encode).collect()
}

/// One pass over the samples. With `check`, the outputs are compared, and it keeps samples for a diagnosis.
fn run(
    loaded: &Loaded,
    plan: &Plan,
    arguments: &RunArguments,
    check: Option<&CheckArguments>,
    report: &mut Report<NetworkReport>,
) -> Result<Option<Samples>> {
    let encoding = arguments.samples.encoding();
    let (engine, input_ports, ports) = (engine(arguments)?, plan.input_ports(), plan.output_ports());
    let mut inputs =
        Inputs::open(plan, loaded.test_bench.as_deref(), &arguments.design, &arguments.samples, USUAL_SAMPLES)?;
    let expected = check.map(|check| &check.expect[..]).filter(|paths| !paths.is_empty());
    let truth = (check.is_some() && expected.is_none()).then(|| Truth::of(loaded)).transpose()?;
    let reader = expected
        .map(|paths| {
            PortReader::open(
                paths,
                ports.clone().with_total(inputs.total()),
                encoding,
                arguments.design.tables.of_expected(),
            )
        })
        .transpose()?;
    let against = truth.as_ref().map_or("expected", Truth::name);
    let mut comparer =
        check.map(|check| Comparer::new(reader, against, ports.clone(), check.tolerance())).transpose()?;
    let mut keeper = check
        .filter(|check| !check.no_diagnosis)
        .map(|_| Keeper::new(Samples::worth_keeping(&loaded.network, plan.is_tuned())));
    let named = expected.into_iter().flatten().chain(&loaded.files).map(PathBuf::as_path);
    let read: Vec<_> = inputs.files().iter().map(SampleReader::path).chain(named).collect();
    let mut outputs = Outputs::create(plan, arguments, encoding, &read, report)?;
    let mut recorder =
        arguments.vcd.as_ref().map(|_| Recorder::new(plan, arguments.window.clone().unwrap_or(0..16))).transpose()?;
    let mut progress = Progress::new(inputs.total(), "samples");

    // A comparison needs the exact outputs, whatever is written.
    let wanted = Wanted {
        every_stage: arguments.trace.is_some(),
        encoding: if comparer.is_some() { Encoding::Raw } else { encoding },
    };
    // The inputs of the chunks that are still in the engine.
    let (entered, pending) = crossbeam_channel::unbounded();
    let source = |samples| {
        let Some(chunk) = inputs.next(samples)? else { return Ok(None) };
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
        match &mut comparer {
            Some(comparer) => {
                let inputs: Table = pending.try_recv().unwrap_or_default();
                let ideal = truth.as_ref().map(|truth| truth.predict(inputs.clone())).transpose()?;
                let expected =
                    comparer.compare(&values, ideal.map(|ports| ports.into_iter().map(Values::Reals).collect()))?;
                if let Some(keeper) = &mut keeper {
                    keeper.observe(
                        &Samples { count: ports.samples(&values), inputs, truth: reals(&expected, &ports) },
                        &reals(&values, &ports),
                    );
                }
            }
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
    report.body.add_run(plan, engine, &run);
    if let Some(deadlock) = &run.outcome.deadlock {
        report.add_findings([Finding::error("deadlock", &plan.name, deadlock)]);
        return Ok(None);
    }
    if let Some((mut comparer, check)) = comparer.zip(check) {
        let comparison = comparer.finish()?;
        report.add_findings(
            comparer.expected.iter().flat_map(|reader| &reader.files).flat_map(|file| file.findings().to_vec()),
        );
        report.add_findings(judge_values(plan, &comparison, check.tolerance()));
        report.body.comparison = Some(comparison);
    }
    report.remarks.extend(outputs.commit(recorder)?);
    Ok(keeper.map(Keeper::finish))
}
