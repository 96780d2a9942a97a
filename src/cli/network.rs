//! `plan`, `run` and `check` on an hls4ml project.

use std::path::Path;

use super::arguments::{CheckArguments, DesignArguments, EngineName, RunArguments};
use super::inputs::Inputs;
use super::outputs::Outputs;
use super::progress::Progress;
use crate::error::Result;
use crate::finding::Finding;
use crate::hls::engine::{Engine, Wanted};
use crate::hls::fast::SimdLevel;
use crate::hls::plan::Plan;
use crate::hls::waveform::Recorder;
use crate::hls::{Timing, project};
use crate::io::{Encoding, Layout, SampleReader, Values};
use crate::report::{NetworkReport, Report};
use crate::verify::{Comparer, Tolerance, judge_timing, judge_values};

fn engine(arguments: &RunArguments) -> Result<Engine> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    Ok(match arguments.engine {
        EngineName::Fast => {
            Engine::Fast { simd: SimdLevel::chosen()?, threads: arguments.threads.map_or_else(cores, usize::from) }
        }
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
    let (project, changes) = (project::read(&design.design)?, design.changes());
    let plan = project.plan(&changes)?;
    let timing = Timing::of(&plan)?;
    let mut report = Report::new(NetworkReport::new(&plan, &timing), plan.findings.clone());
    let Some(arguments) = arguments else {
        project.resource_rivals(&changes)?.map_or(Ok(()), |rivals| report.body.add_rivals(&rivals))?;
        return Ok(report);
    };
    run(&plan, arguments, check.and_then(|check| Some((check.expect.as_deref()?, check.tolerance()))), &mut report)?;
    report.add_findings(
        check.into_iter().flat_map(|check| judge_timing(&plan, &timing, check.max_latency, check.max_interval)),
    );
    Ok(report)
}

/// One pass over the samples.
fn run(
    plan: &Plan,
    arguments: &RunArguments,
    expected: Option<(&Path, Tolerance)>,
    report: &mut Report<NetworkReport>,
) -> Result<()> {
    let encoding = if arguments.raw { Encoding::Raw } else { Encoding::Reals };
    let layout = Layout { role: "output", columns: plan.output().len, format: plan.output().format, encoding };
    let engine = engine(arguments)?;
    let mut inputs = Inputs::open(plan, arguments, encoding)?;
    let comparer = expected.map(|(path, tolerance)| {
        Comparer::new(SampleReader::open(path, layout)?, layout.format, layout.columns, tolerance)
    });
    let mut comparer = comparer.transpose()?;
    let own = project::FILES.map(|name| arguments.design.design.join(name));
    let data = inputs.reader().map(SampleReader::path).into_iter().chain(expected.map(|(path, _)| path));
    let read: Vec<_> = data.chain(own.iter().map(|path| path.as_path())).collect();
    let mut outputs = Outputs::create(plan, arguments, layout, &read, report)?;
    let mut recorder =
        arguments.vcd.as_ref().map(|_| Recorder::new(plan, arguments.window.clone().unwrap_or(0..16))).transpose()?;
    let mut progress = Progress::new(inputs.total(), "samples");

    // A comparison needs the exact outputs, whatever is written.
    let wanted = Wanted {
        every_stage: arguments.trace.is_some(),
        encoding: if comparer.is_some() { Encoding::Raw } else { encoding },
    };
    let writes_values = arguments.output.is_some() || arguments.trace.is_some();
    let source = |samples| {
        let input = inputs.next(samples)?;
        recorder.iter_mut().zip(&input).try_for_each(|(recorder, input)| recorder.observe(input)).map(|()| input)
    };
    let sink = |mut stages: Vec<Values>| {
        let Some(last) = stages.last() else { return Ok(()) };
        progress.advance((last.len() / layout.columns) as u64);
        match (&mut comparer, last) {
            (Some(comparer), Values::Raw(raw)) => comparer.compare(raw)?,
            _ if !writes_values && report.remarks.is_empty() => report.remarks = preview(last, layout.columns),
            _ => {}
        }
        for (values, stage) in stages.iter_mut().rev().zip(plan.stages.iter().rev()).filter(|_| writes_values) {
            if let Values::Raw(raw) = values {
                *values = Values::from_raw(std::mem::take(raw), stage.output.format, encoding);
            }
        }
        outputs.write(&stages)
    };
    let run = engine.run(plan, wanted, source, sink)?;
    drop(progress);

    report.add_findings(inputs.findings(plan));
    report.body.add_run(engine, &run);
    if let Some(deadlock) = &run.outcome.deadlock {
        report.add_findings([Finding::error("deadlock", &plan.name, deadlock)]);
        return Ok(());
    }
    if let Some((mut comparer, (_, tolerance))) = comparer.zip(expected) {
        let comparison = comparer.finish()?;
        report.add_findings(comparer.expected.findings().to_vec());
        report.add_findings(judge_values(plan, &comparison, tolerance));
        report.body.comparison = Some(comparison);
    }
    report.remarks.extend(outputs.commit(recorder)?);
    Ok(())
}
