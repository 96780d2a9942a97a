//! `sweep` on an hls4ml project or model.

use super::saving::save;
use super::{idle_flags, narrowing};
use crate::api::request::SweepRequest;
use crate::api::sweeping::{self, Constraints};
use crate::choice::Choice;
use crate::control::Searching;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::build::area::Resource;
use crate::hls::build::settings::Strategy;
use crate::hls::changes::Changes;
use crate::hls::layer::IoType;
use crate::hls::load::{Loaded, Origin};
use crate::parallel::threads;
use crate::report::{Draft, SweepReport};
use crate::verify::Tolerance;
use crate::verify::fit::Fit;
use crate::verify::numeric::{Given, Samples, Trial};
use crate::verify::sweep::builds::{self, Goal};
use crate::verify::sweep::rates::Rates;
use crate::verify::sweep::{Point, are_within_error, pick, precision};
use crate::words::number;

const COSTS: [&str; 3] = ["lut_equivalents", "interval", "latency"];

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

fn goal(request: &SweepRequest, loaded: &Loaded) -> Result<Goal> {
    let plan = loaded.plan()?;
    plan.need_cycles("a sweep")?;
    let fit = Fit::of(loaded, &plan, &request.design.capacity)?;
    let area = request.area;
    Ok(Goal {
        strategy: request.design.replanning.strategy,
        rates: Rates::of(fit.capacity),
        most_area: if area.are_made() { fit.limits(area.limits(), area.fit)? } else { Default::default() },
        most_multipliers: request.max_multipliers,
        most_interval: request.claims.max_interval,
        most_latency: request.claims.max_latency,
    })
}

fn limits(goal: &Goal) -> Vec<(&'static str, u64)> {
    let of_area = Resource::EACH.map(Resource::name).into_iter().zip(goal.most_area);
    let others =
        [("interval", goal.most_interval), ("latency", goal.most_latency), ("multipliers", goal.most_multipliers)];
    sweeping::given(others.into_iter().chain(of_area))
}

/// Each point costs a pass over the weights, so a large network gets fewer.
fn usual_points(loaded: &Loaded) -> usize {
    const WEIGHTS_OF_ALL_POINTS: usize = 30_000_000;
    let sizes = loaded.network.layers.iter().filter_map(|layer| layer.operation.reuse_size());
    let weights: usize = sizes.map(|(n_in, n_out)| n_in * n_out).sum();
    (WEIGHTS_OF_ALL_POINTS / weights.max(1)).clamp(100, 1000)
}

/// The same model with the other kind of IO, and the assignment that gives it. A project has only its own.
fn with_other_io(origin: &Origin, changes: &Changes, loaded: &Loaded) -> Option<(Loaded, String)> {
    if !matches!(origin, Origin::Model(_)) || changes.sets("IOType") {
        return None;
    }
    let other = if loaded.network.io == IoType::Stream { IoType::Parallel } else { IoType::Stream };
    let assignment = format!("IOType={}", other.name());
    let mut changes = changes.clone();
    changes.assignments.push(assignment.clone());
    Some((origin.load(&changes).ok().filter(|other| other.plan().is_ok())?, assignment))
}

/// Notes on what the model's error leaves open about the `chosen` point, and on a Fused one that would beat it.
fn doubts(
    report: &SweepReport,
    chosen: &Point,
    Constraints { limits, goals, may_be_picked }: &Constraints,
) -> Vec<String> {
    let in_words = |point: &Point| {
        let [area, interval, latency] = COSTS.map(|cost| point.costs[cost]);
        format!("{}, with {area} LUT equivalents, an interval of {interval} and a latency of {latency}", point.name)
    };
    let mut doubts = Vec::new();
    // The interval of Resource is its reuse factor, and the multipliers are a count.
    for &(figure, most) in limits.iter().filter(|(figure, _)| !["interval", "multipliers"].contains(figure)) {
        if let amount @ 1.. = chosen.figure(figure)
            && are_within_error(figure, amount, most)
        {
            doubts.push(format!("its {figure} of {amount} is within the model's error of the limit of {most}"));
        }
    }
    let is_as_cheap = |point: &&Point| {
        may_be_picked(point)
            && point.meets(limits)
            && are_within_error(COSTS[0], point.costs[COSTS[0]], chosen.costs[COSTS[0]])
            && COSTS[1..].iter().all(|cost| point.costs[cost] <= chosen.costs[cost])
    };
    let fastest = pick(report.front.iter().filter(is_as_cheap), limits, ["latency", "interval", "lut_equivalents"]);
    if let Some(rival) = fastest.filter(|rival| rival.flags != chosen.flags) {
        doubts.push(format!("a faster point is within the model's error of its area: {}", in_words(rival)));
    }
    if let Some(fused) = pick(report.points.iter(), limits, *goals).filter(|best| !may_be_picked(best)) {
        doubts.push(format!(
            "no release of hls4ml builds Fused, so a better point is passed over: {}; --strategy fused picks it",
            in_words(fused)
        ));
    }
    doubts
}

/// An error if the chosen build no longer keeps the tolerance that the types were found for.
fn lost_accuracy(loaded: &Loaded, (samples, tolerance): &(Samples, Tolerance)) -> Result<Option<Finding>> {
    let accuracy = Trial::new(loaded, samples, *tolerance).accuracy([])?;
    let message = format!(
        "the chosen point computes in another order, and misses the tolerance with an NMSE of {}; sweep again with \
         its flags",
        number(accuracy.nmse)
    );
    Ok((!accuracy.passes).then(|| Finding::error(Code::Constraint, &loaded.network.name, message)))
}

pub(crate) fn sweep(origin: &Origin, request: &SweepRequest) -> Result<Draft<SweepReport>> {
    let design = &request.design;
    let threads = threads(request.threads);
    if request.tolerance.is_given() && design.input.is_empty() {
        return Err(Error::new("a tolerance needs the samples of --input"));
    }
    let (mut loaded, mut changes) = start(origin, Changes { ignores_report: true, ..design.changes() })?;
    let goal = goal(request, &loaded)?;
    if request.save.is_some() && design.input.is_empty() && !goal.has_limits() {
        return Err(Error::new(
            "--save needs a point; pick one with a limit such as --fit, --max-latency or --max-interval, or give --input",
        ));
    }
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
        let samples = narrowing::samples(request, origin, &loaded, &mut findings)?;
        let tolerance = narrowing::tolerance(request, &loaded, samples.measure(&samples.truth), &mut findings)?;
        let found = precision::sweep(given, &loaded, &samples, tolerance, goal.rates, threads, &search)?;
        findings.extend(narrowing::unmet(&name, &found));
        changes = given.with(&found.settings);
        loaded = origin.load(&changes)?;
        accuracy_holds_on = found.is_met.then_some((samples, tolerance));
        precision = Some(found);
    }

    let count = request.points.unwrap_or_else(|| usual_points(&loaded));
    let mut points = builds::sweep(&loaded, &goal, count, threads, &search)?;
    // Types that were found for one kind of IO need not suit the other's kernels.
    if let Some((other, assignment)) = with_other_io(origin, &changes, &loaded).filter(|_| precision.is_none()) {
        let others = builds::sweep(&other, &goal, count / 2, threads, &search)?;
        points.extend(others.into_iter().map(|point| point.after(&assignment, other.network.io.name())));
    }
    let has_fused = loaded.settings.requests.iter().any(|request| request.strategy == Strategy::Fused);
    let constraints = Constraints {
        limits: limits(&goal),
        goals: if goal.limits_cycles() { COSTS } else { ["interval", "latency", "lut_equivalents"] },
        may_be_picked: &|point| has_fused || !point.is_fused,
    };
    let mut report = sweeping::report(&name, COSTS, points, &constraints, &search);
    drop(search);

    // The figures of the chosen point are those of the design as a user would build it.
    if let Some(mut chosen) = report.body.chosen.take() {
        changes.assignments.extend(chosen.assignments.iter().cloned());
        changes = Changes { strategy: None, reuse: None, ..changes };
        loaded = origin.load(&changes)?;
        chosen.measure(&loaded.plan()?, goal.rates)?;
        if report.ok && chosen.meets(&constraints.limits) {
            let notes = doubts(&report.body, &chosen, &constraints).into_iter();
            findings.extend(notes.map(|message| Finding::note(Code::Estimate, &name, message)));
        } else if report.ok {
            let message = "the design's own settings keep the chosen point from its figures";
            findings.push(Finding::error(Code::Constraint, &name, message));
        }
        if let Some(held_to) = &accuracy_holds_on {
            findings.extend(lost_accuracy(&loaded, held_to)?);
        }
        report.body.chosen = Some(chosen);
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
