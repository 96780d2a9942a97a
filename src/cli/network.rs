//! `plan`, `run` and `check` on an hls4ml project or model.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;

use super::arguments::{CheckArguments, DesignArguments, EngineName, RunArguments};
use super::inputs::{Inputs, USUAL_SAMPLES};
use super::outputs::Outputs;
use super::progress::Progress;
use crate::error::Result;
use crate::finding::Finding;
use crate::hls::Timing;
use crate::hls::engine::{Engine, Wanted};
use crate::hls::fast::SimdLevel;
use crate::hls::load::Loaded;
use crate::hls::model::Reference;
use crate::hls::plan::Plan;
use crate::hls::waveform::Recorder;
use crate::io::{Encoding, Port, PortReader, SampleReader, Values};
use crate::report::{NetworkReport, Report};
use crate::verify::{Comparer, judge_timing, judge_values};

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
    let loaded = Loaded::open(design.location(), &design.changes())?;
    let plan = loaded.plan()?;
    let timing = Timing::of(&plan)?;
    let mut report = Report::new(NetworkReport::new(&plan, &timing), plan.findings.clone());
    let Some(arguments) = arguments else {
        loaded.resource_rivals()?.map_or(Ok(()), |rivals| report.body.add_rivals(&rivals))?;
        return Ok(report);
    };
    run(
        &loaded,
        &plan,
        arguments,
        check.filter(|check| !check.expect.is_empty() || loaded.model.is_some()),
        &mut report,
    )?;
    report.add_findings(
        check
            .into_iter()
            .flat_map(|check| judge_timing(&plan, &timing, check.claims.max_latency, check.claims.max_interval)),
    );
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
    loaded: &Loaded,
    plan: &Plan,
    arguments: &RunArguments,
    check: Option<&CheckArguments>,
    report: &mut Report<NetworkReport>,
) -> Result<()> {
    let encoding = arguments.samples.encoding();
    let (engine, input_ports, ports) = (engine(arguments)?, plan.input_ports(), plan.output_ports());
    let mut inputs =
        Inputs::open(plan, loaded.test_bench.as_deref(), &arguments.design.input, &arguments.samples, USUAL_SAMPLES)?;
    let expected = check.map(|check| &check.expect[..]).filter(|paths| !paths.is_empty());
    let reference =
        loaded.model.as_ref().filter(|_| check.is_some() && expected.is_none()).map(Reference::new).transpose()?;
    let reader = expected.map(|paths| PortReader::open(paths, ports.clone(), encoding)).transpose()?;
    let mut comparer = check.map(|check| Comparer::new(reader, ports.clone(), check.tolerance())).transpose()?;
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
    // The model's outputs for the chunks that are still in the engine.
    let pending = RefCell::new(VecDeque::new());
    let source = |samples| {
        let Some(chunk) = inputs.next(samples)? else { return Ok(None) };
        recorder.iter_mut().try_for_each(|recorder| recorder.observe(&chunk))?;
        if let Some(reference) = &reference {
            let reals = |(values, port): (&Values, &Port)| values.to_reals(port.format);
            let outputs = reference.predict(chunk.iter().zip(&input_ports.each).map(reals).collect())?;
            pending.borrow_mut().push_back(outputs.into_iter().map(Values::Reals).collect());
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
            Some(comparer) => comparer.compare(&values, pending.borrow_mut().pop_front())?,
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
        return Ok(());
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
    Ok(())
}
