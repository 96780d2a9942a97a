//! `sweep` on a network or a graph.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::arguments::SweepArguments;
use super::idle_flags;
use super::progress::Progress;
use super::saving::save;
use super::truth::{Truth, model_of, reals};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::changes::Changes;
use crate::hls::load::{Loaded, Origin};
use crate::hls::plan::settings::Strategy;
use crate::io::{Encoding, PortReader};
use crate::parallel::threads;
use crate::report::{Report, SweepReport};
use crate::verify::numeric::words::{number, percent};
use crate::verify::numeric::{Given, Samples, Trial};
use crate::verify::sweep::precision::{self, Precisions};
use crate::verify::sweep::{Pacer, Point, builds, mark_front, pick};
use crate::verify::{Tolerance, usual_tolerance};

/// Shows progress, and stops the sweep at the first Ctrl-C. A second ends the process.
pub(super) struct Watcher {
    progress: Progress,
    stopped: Arc<AtomicBool>,
}

impl Watcher {
    pub fn new() -> Self {
        Self { progress: Progress::new(None, ""), stopped: super::signals::stop_flag() }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        super::signals::end_stopping();
    }
}

impl Pacer for Watcher {
    fn begin(&mut self, steps: Option<u64>, unit: &'static str) {
        self.progress = Progress::new(steps, unit);
    }

    fn advance(&mut self) {
        self.progress.advance(1);
    }

    fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }
}

pub(super) fn interruption(design: &str) -> Finding {
    Finding::error(Code::Interrupted, design, "the sweep was interrupted, and this is what it had found")
}

/// `limits` have the names of costs. With one, it picks a point.
pub(super) fn report(
    design: &str,
    costs: [&'static str; 3],
    mut points: Vec<Point>,
    limits: &[(&str, Option<u64>)],
    pacer: &dyn Pacer,
) -> Report<SweepReport> {
    let limits: Vec<_> = limits.iter().filter_map(|&(cost, most)| Some((cost, most?))).collect();
    mark_front(&mut points);
    let mut front: Vec<_> = points.iter().filter(|point| point.on_front).cloned().collect();
    front.sort_by_key(|point| costs.map(|cost| point.costs[cost]));
    let (picked, mut findings) = (pick(&points, &limits, &costs).filter(|_| !limits.is_empty()), Vec::new());
    findings.extend(pacer.is_stopped().then(|| interruption(design)));
    let figures = |point: &Point| {
        limits
            .iter()
            .map(|&(cost, most)| format!("{cost} {} for at most {most}", point.costs[cost]))
            .collect::<Vec<_>>()
            .join(" and ")
    };
    match picked {
        Some((nearest, false)) => findings.push(Finding::error(
            Code::Constraint,
            design,
            format!("no point meets the constraints; the nearest is {}, with {}", nearest.name, figures(nearest)),
        )),
        None if points.is_empty() && !pacer.is_stopped() => {
            findings.push(Finding::error(Code::Constraint, design, "no point can be built"))
        }
        _ => {}
    }
    let chosen = picked.map(|(point, _)| point.clone());
    Report::new(
        SweepReport {
            design: design.into(),
            timing: "model",
            costs,
            points,
            front,
            chosen,
            precision: None,
            interrupted: pacer.is_stopped(),
        },
        findings,
    )
}

/// The first samples of the files, as many as a search can afford.
fn samples(
    arguments: &SweepArguments,
    origin: &Origin,
    loaded: &Loaded,
    tolerance: Tolerance,
    findings: &mut Vec<Finding>,
) -> Result<Samples> {
    let plan = loaded.plan()?;
    let (ports, outputs) = (plan.input_ports(), plan.output_ports());
    let most = 2 * Samples::worth_keeping(&loaded.network, plan.is_tuned());
    let mut reader =
        PortReader::open(&arguments.design.input, ports.clone(), Encoding::Reals, arguments.design.tables.of_input())?;
    let values = reader.next(most)?.unwrap_or_default();
    let (count, inputs) = (ports.samples(&values), reals(&values, &ports));
    let truth = match &arguments.expect[..] {
        [] => Truth::of(&loaded.network, model_of(origin, loaded, findings).as_deref())?.predict(inputs.clone())?,
        paths => {
            let total = reader.file_of(0).total().or((count < most).then_some(count as u64));
            let mut expected = PortReader::open(
                paths,
                outputs.clone().with_total(total),
                Encoding::Reals,
                arguments.design.tables.of_expected(),
            )?;
            if expected.file_of(0).holds_labels() {
                tolerance.check_labels(&paths[0])?;
            }
            let truth = expected.next(count)?.filter(|values| outputs.samples(values) == count);
            if count < most && expected.next(1)?.is_some() {
                return Err(Error::in_file(&paths[0], "has more samples than the input"));
            }
            findings.extend(expected.files.iter().flat_map(|file| file.findings().to_vec()));
            reals(&truth.ok_or_else(|| Error::in_file(&paths[0], "has fewer samples than the input"))?, &outputs)
        }
    };
    findings.extend(reader.files.iter().flat_map(|file| file.findings().to_vec()));
    if count < 2 {
        return Err(Error::in_file(
            &arguments.design.input[0],
            "has one sample, and a sweep of types needs some to search on and others to confirm",
        ));
    }
    findings.extend(
        reader
            .next(1)?
            .map(|_| Finding::note(Code::Stimulus, &plan.name, format!("the sweep uses the first {count} samples"))),
    );
    Ok(Samples { count, inputs, truth })
}

fn tolerance(arguments: &SweepArguments, loaded: &Loaded, findings: &mut Vec<Finding>) -> Result<Tolerance> {
    let given = arguments.tolerance.get();
    given.check_classes(&loaded.plan()?.output_ports())?;
    if !given.demands_equal_bits() {
        return Ok(given);
    }
    let network = &loaded.network;
    let usual = usual_tolerance(network, &network.outputs);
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
    let agreement =
        precision.after.agreement.map_or(String::new(), |share| format!("an agreement of {} and ", percent(share)));
    let message = format!(
        "no types keep the tolerance on the held-out samples; the nearest give {agreement}an NMSE of {}",
        number(precision.after.nmse)
    );
    (!precision.is_met).then(|| Finding::error(Code::Constraint, design, message))
}

pub(super) fn network(origin: &Origin, arguments: &SweepArguments) -> Result<Report<SweepReport>> {
    let (design, claims, threads) = (&arguments.design, &arguments.claims, threads(arguments.threads));
    let limits = [
        ("interval", claims.max_interval),
        ("latency", claims.max_latency),
        ("multipliers", arguments.max_multipliers),
    ];
    if arguments.save.is_some() && design.input.is_empty() && limits.iter().all(|(_, most)| most.is_none()) {
        return Err(Error::new(
            "--save needs a point; pick one with --max-interval, --max-latency or --max-multipliers, or give --input",
        ));
    }
    let (mut loaded, mut changes) = start(origin, Changes { ignores_report: true, ..design.changes() })?;
    let mut watcher = Watcher::new();
    let (name, mut findings, mut data, mut precision) = (loaded.network.name.clone(), Vec::new(), None, None);
    // Even where the design has it already, `--strategy` keeps the sweep to that one.
    findings.extend(idle_flags::of_settings(origin, &changes, &loaded));
    if design.changes().reuse.is_some() {
        let message =
            "a sweep chooses the reuse factors itself, so --reuse and --interval change nothing in its points";
        findings.push(Finding::note(Code::NoEffect, &name, message));
    }
    if !design.input.is_empty() {
        let given = Given { origin, changes: &changes };
        let tolerance = tolerance(arguments, &loaded, &mut findings)?;
        let samples = samples(arguments, origin, &loaded, tolerance, &mut findings)?;
        let found = precision::sweep(given, &loaded, &samples, tolerance, threads, &mut watcher)?;
        findings.extend(unmet(&name, &found));
        changes = given.with(&found.settings);
        (loaded, data, precision) = (origin.load(&changes)?, Some((samples, tolerance)), Some(found));
    }
    let points = builds::sweep(&loaded, (arguments.points as usize, design.strategy), threads, &mut watcher)?;
    let mut report = report(&name, ["multipliers", "interval", "latency"], points, &limits, &watcher);
    drop(watcher);

    // The figures of the chosen point are those of the design as a user would build it.
    if let Some(chosen) = &mut report.body.chosen {
        changes.assignments.extend(chosen.assignments.iter().cloned());
        (changes.strategy, changes.reuse) = (
            Strategy::parse(chosen.details["strategy"].as_str().unwrap_or_default()).ok(),
            changes.reuse.map(|(reuse, _)| (reuse, false)),
        );
        loaded = origin.load(&changes)?;
        chosen.costs = builds::costs(&loaded.plan()?)?.into();
        if changes.strategy == Some(Strategy::Latency)
            && loaded.builds.layers.iter().any(|build| build.reuse() > 1)
            && design.strategy.is_none()
        {
            let message = "where Latency shares multipliers, the cycles are the least certain and its multiplexers are not counted; --strategy sweeps just one strategy";
            findings.push(Finding::warning(Code::Estimate, &name, message));
        }
        let misses = limits.iter().any(|&(cost, most)| most.is_some_and(|most| chosen.costs[cost] > most));
        findings.extend((misses && report.ok).then(|| {
            Finding::error(Code::Constraint, &name, "the design's own settings keep the chosen point from its figures")
        }));
        let accuracy =
            data.map(|(samples, tolerance)| Trial::new(&loaded, &samples, tolerance).accuracy([])).transpose()?;
        if let Some(accuracy) =
            accuracy.filter(|accuracy| !accuracy.passes && precision.as_ref().is_some_and(|it| it.is_met))
        {
            let message = format!(
                "the chosen point adds in another order, and misses the tolerance with an NMSE of {}; sweep again with its flags",
                number(accuracy.nmse)
            );
            findings.push(Finding::error(Code::Constraint, &name, message));
        }
    }
    report.body.precision = precision;
    report.add_findings(findings.into_iter().chain(loaded.findings.iter().cloned()));
    if let Some(path) = arguments.save.as_deref().filter(|_| report.ok) {
        save(path, origin, &changes, &loaded, &mut report)?;
    }
    Ok(report)
}
