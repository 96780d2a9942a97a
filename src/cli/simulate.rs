//! One pass over the samples, for `run` and `check`.

use std::path::Path;

use super::arguments::{EngineName, RunArguments};
use super::inputs::Inputs;
use super::outputs::Outputs;
use super::progress::Progress;
use crate::error::Result;
use crate::hls::engine::{Engine, Wanted};
use crate::hls::fast::SimdLevel;
use crate::hls::plan::Plan;
use crate::hls::waveform::Recorder;
use crate::io::{Encoding, Layout, SampleReader, Values};
use crate::report::Report;
use crate::verify::{Comparer, Tolerance, judge_values};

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

pub(super) fn run(
    plan: &Plan,
    arguments: &RunArguments,
    expected: Option<(&Path, Tolerance)>,
    mut report: Report,
) -> Result<Report> {
    let encoding = if arguments.raw { Encoding::Raw } else { Encoding::Reals };
    let layout = Layout { role: "output", columns: plan.output().len, format: plan.output().format, encoding };
    let engine = engine(arguments)?;
    let mut inputs = Inputs::open(plan, arguments, encoding)?;
    let comparer = expected.map(|(path, tolerance)| {
        Comparer::new(SampleReader::open(path, layout)?, layout.format, layout.columns, tolerance)
    });
    let mut comparer = comparer.transpose()?;
    let read: Vec<_> =
        inputs.reader().map(SampleReader::path).into_iter().chain(expected.map(|(path, _)| path)).collect();
    let mut outputs = Outputs::create(plan, arguments, layout, &read, &mut report)?;
    let mut recorder = arguments.vcd.as_ref().map(|_| Recorder::new(plan, arguments.window.clone()));
    let mut progress = Progress::new(inputs.total());

    // A comparison needs the exact outputs, whatever is written.
    let wanted = Wanted {
        every_stage: arguments.trace.is_some(),
        encoding: if comparer.is_some() { Encoding::Raw } else { encoding },
    };
    let writes_values = arguments.output.is_some() || arguments.trace.is_some();
    let source = |samples| {
        Ok(inputs.next(samples)?.inspect(|input| recorder.iter_mut().for_each(|recorder| recorder.observe(input))))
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
    report.add_run(engine, &run);
    if run.outcome.deadlock.is_some() {
        return Ok(report);
    }
    if let Some((mut comparer, (_, tolerance))) = comparer.zip(expected) {
        let comparison = comparer.finish()?;
        report.add_findings(comparer.expected.findings().to_vec());
        report.add_findings(judge_values(plan, &comparison, tolerance));
        report.comparison = Some(comparison);
    }
    outputs.commit(recorder, &mut report)?;
    Ok(report)
}
