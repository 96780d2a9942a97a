//! `sweep` on an hls4ml project or model.

use super::idle_flags;
use super::labels::LabelReader;
use super::saving::save;
use super::truth::{Truth, model_of, reals};
use crate::api::request::SweepRequest;
use crate::api::sweeping;
use crate::control::Searching;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::build::settings::Strategy;
use crate::hls::changes::Changes;
use crate::hls::load::{Loaded, Origin};
use crate::io::{Encoding, PortReader};
use crate::parallel::threads;
use crate::report::{Draft, SweepReport};
use crate::verify::measures::{Floors, Measures};
use crate::verify::numeric::{Given, Samples, Trial};
use crate::verify::sweep::builds;
use crate::verify::sweep::precision::{self, Precisions};
use crate::verify::{Tolerance, usual_tolerance};
use crate::words::{number, percent};

const USUAL_POINTS: usize = 1000;

/// The first samples of the files, as many as a search can afford.
fn samples(request: &SweepRequest, origin: &Origin, loaded: &Loaded, findings: &mut Vec<Finding>) -> Result<Samples> {
    let plan = loaded.plan()?;
    plan.need_unrolling("a search for types")?;
    let ports = plan.input_ports();
    let outputs = plan.output_ports();
    let most = 2 * Samples::worth_keeping(&loaded.network, plan.is_tuned());
    let mut reader =
        PortReader::open(&request.design.input, ports.clone(), Encoding::Reals, request.design.tables.of_input())?;
    let values = reader.next(most)?.unwrap_or_default();
    let count = ports.samples(&values);
    let inputs = reals(&values, &ports);
    let total = reader.file_of(0).total().or((count < most).then_some(count as u64));
    let outputs = outputs.with_total(total);
    let truth = match &request.expect[..] {
        [] => Truth::of(&loaded.network, model_of(origin, loaded, findings).as_deref())?.predict(&inputs)?,
        sources => {
            let mut expected =
                PortReader::open(sources, outputs.clone(), Encoding::Reals, request.design.tables.of_expected())?;
            if expected.file_of(0).holds_labels() {
                tolerance(request, loaded, None, &mut Vec::new())?.check_labels(sources[0].path())?;
            }
            let truth = expected.next(count)?.filter(|values| outputs.samples(values) == count);
            if count < most && expected.next(1)?.is_some() {
                return Err(Error::in_file(sources[0].path(), "has more samples than the input"));
            }
            findings.extend(expected.files.iter().flat_map(|file| file.findings().to_vec()));
            reals(
                &truth.ok_or_else(|| Error::in_file(sources[0].path(), "has fewer samples than the input"))?,
                &outputs,
            )
        }
    };
    findings.extend(reader.files.iter().flat_map(|file| file.findings().to_vec()));
    if count < 2 {
        return Err(Error::in_file(
            request.design.input[0].path(),
            "has one sample, and a sweep of types needs some to search on and others to confirm",
        ));
    }
    if reader.next(1)?.is_some() {
        findings.push(Finding::note(Code::Stimulus, &plan.name, format!("the sweep uses the first {count} samples")));
    }
    let mut labels = None;
    let all_outputs = Vec::from_iter(0..outputs.each.len());
    if let Some(mut reader) =
        LabelReader::open(&request.labels, &request.design, &loaded.network, (&all_outputs, &outputs))?
    {
        labels = Some((reader.output, reader.next(count)?));
        if count < most {
            reader.check_end()?;
        }
        findings.extend(reader.findings()?);
    }
    Ok(Samples { count, inputs, truth, labels })
}

/// `best` is what the design reaches on its labels in floating point.
fn tolerance(
    request: &SweepRequest,
    loaded: &Loaded,
    best: Option<Measures>,
    findings: &mut Vec<Finding>,
) -> Result<Tolerance> {
    /// Of each measure.
    const USUAL_SHARE: f64 = 0.99;
    let given = Tolerance { floors: request.labels.floors(), ..request.tolerance.limits() };
    given.check_classes(&loaded.plan()?.output_ports())?;
    if let Some((which, value, floor)) = best.and_then(|best| given.floors.missed_by(best).next()) {
        let name = Measures::NAMES[which];
        return Err(Error::new(format_args!(
            "even in floating point the {name} is {value:.4}, so no types keep {floor}"
        )));
    }
    if given != Tolerance::default() {
        return Ok(given);
    }
    let network = &loaded.network;
    let floor = |value: Option<f64>| value.map(|value| (value * USUAL_SHARE * 1e4).floor() / 1e4);
    let usual = match best {
        Some(best) => Tolerance { floors: Floors(best.each().map(floor)), ..given },
        None => usual_tolerance(network, &network.outputs),
    };
    let message = format!("with no tolerance, the types are to keep {}", usual.flags());
    findings.push(Finding::note(Code::Defaults, &network.name, message));
    Ok(usual)
}

/// The design that a sweep sets out from, with the changes that give it.
fn start(origin: &Origin, mut changes: Changes) -> Result<(Loaded, Changes)> {
    let mut loaded = origin.load(&changes);
    // Fused cannot build a reuse factor of 1, and the sweep is about to choose its own.
    if loaded.is_err() && changes.strategy == Some(Strategy::Fused) && changes.reuse.is_none() {
        changes.reuse = Some((2, false));
        loaded = origin.load(&changes).map(|mut loaded| {
            loaded.findings.retain(|finding| finding.code != Code::ReuseFactor);
            loaded
        });
    }
    Ok((loaded?, changes))
}

fn unmet(design: &str, precision: &Precisions) -> Option<Finding> {
    let measures = precision.after.measures.map_or(String::new(), |measures| format!("{measures}, "));
    let agreement =
        precision.after.agreement.map_or(String::new(), |share| format!("an agreement of {} and ", percent(share)));
    let message = format!(
        "no types keep the tolerance on the held-out samples; the nearest give {measures}{agreement}an NMSE of {}",
        number(precision.after.nmse)
    );
    (!precision.is_met).then(|| Finding::error(Code::Constraint, design, message))
}

/// The findings on the chosen point, once it is built as a user would build it. `accuracy_holds_on` has the samples
/// and the tolerance that the types were found to keep.
fn judge_chosen(
    request: &SweepRequest,
    changes: &Changes,
    loaded: &Loaded,
    accuracy_holds_on: Option<&(Samples, Tolerance)>,
) -> Result<Vec<Finding>> {
    let name = &loaded.network.name;
    let mut findings = Vec::new();
    let shares_multipliers = loaded.builds.layers.iter().any(|build| build.reuse() > 1);
    if changes.strategy == Some(Strategy::Latency) && shares_multipliers && request.design.replanning.strategy.is_none()
    {
        let message = "where Latency shares multipliers, the cycles are the least certain and its multiplexers are not \
                       counted; --strategy sweeps just one strategy";
        findings.push(Finding::warning(Code::Estimate, name, message));
    }
    if let Some((samples, tolerance)) = accuracy_holds_on {
        let accuracy = Trial::new(loaded, samples, *tolerance).accuracy([])?;
        if !accuracy.passes {
            let message = format!(
                "the chosen point adds in another order, and misses the tolerance with an NMSE of {}; sweep again with \
                 its flags",
                number(accuracy.nmse)
            );
            findings.push(Finding::error(Code::Constraint, name, message));
        }
    }
    Ok(findings)
}

pub(crate) fn sweep(origin: &Origin, request: &SweepRequest) -> Result<Draft<SweepReport>> {
    let SweepRequest { design, claims, .. } = request;
    let threads = threads(request.threads);
    let limits =
        [("interval", claims.max_interval), ("latency", claims.max_latency), ("multipliers", request.max_multipliers)];
    if request.tolerance.is_given() && design.input.is_empty() {
        return Err(Error::new("a tolerance needs the samples of --input"));
    }
    if request.save.is_some() && design.input.is_empty() && limits.iter().all(|(_, most)| most.is_none()) {
        return Err(Error::new(
            "--save needs a point; pick one with --max-interval, --max-latency or --max-multipliers, or give --input",
        ));
    }
    let (mut loaded, mut changes) = start(origin, Changes { ignores_report: true, ..design.changes() })?;
    loaded.plan()?.need_cycles("a sweep")?;
    let search = Searching::begin();
    let name = loaded.network.name.clone();
    // Even where the design has it already, `--strategy` keeps the sweep to that one.
    let mut findings = idle_flags::of_settings(origin, &changes, &loaded);
    if design.changes().reuse.is_some() {
        let message =
            "a sweep chooses the reuse factors itself, so --reuse and --interval change nothing in its points";
        findings.push(Finding::note(Code::NoEffect, &name, message));
    }

    let mut precision = None;
    let mut accuracy_holds_on = None;
    if !design.input.is_empty() {
        let given = Given { origin, changes: &changes };
        let samples = samples(request, origin, &loaded, &mut findings)?;
        let tolerance = tolerance(request, &loaded, samples.measure(&samples.truth), &mut findings)?;
        let found = precision::sweep(given, &loaded, &samples, tolerance, threads, &search)?;
        findings.extend(unmet(&name, &found));
        changes = given.with(&found.settings);
        loaded = origin.load(&changes)?;
        accuracy_holds_on = found.is_met.then_some((samples, tolerance));
        precision = Some(found);
    }
    let count = request.points.unwrap_or(USUAL_POINTS);
    let points = builds::sweep(&loaded, count, design.replanning.strategy, threads, &search)?;
    let mut report = sweeping::report(&name, ["multipliers", "interval", "latency"], points, &limits, &search);
    drop(search);

    // The figures of the chosen point are those of the design as a user would build it.
    if let Some(chosen) = &mut report.body.chosen {
        changes.assignments.extend(chosen.assignments.iter().cloned());
        changes.strategy = chosen.strategy;
        changes.reuse = changes.reuse.map(|(reuse, _)| (reuse, false));
        loaded = origin.load(&changes)?;
        chosen.costs = builds::costs(&loaded.plan()?)?.into();
        let misses = limits.iter().any(|&(cost, most)| most.is_some_and(|most| chosen.costs[cost] > most));
        if misses && report.ok {
            let message = "the design's own settings keep the chosen point from its figures";
            findings.push(Finding::error(Code::Constraint, &name, message));
        }
        findings.extend(judge_chosen(request, &changes, &loaded, accuracy_holds_on.as_ref())?);
    }
    report.body.precision = precision;
    report.add_findings(findings.into_iter().chain(loaded.findings.iter().cloned()));
    if let Some(path) = &request.save
        && report.ok
    {
        save(path, origin, &changes, &loaded, &mut report)?;
    }
    Ok(report)
}
