//! From the points of a sweep to its report.

use crate::control::Searching;
use crate::finding::{Code, Finding};
use crate::report::{Draft, SweepReport};
use crate::sim::TimingSource;
use crate::verify::sweep::{Point, mark_close_points, mark_front, pick};

pub(super) fn interruption(design: &str) -> Finding {
    Finding::error(Code::Interrupted, design, "the sweep was interrupted, and this is what it had found")
}

fn unmet_constraints(design: &str, nearest: &Point, limits: &[(&str, u64)]) -> Finding {
    let missed = limits.iter().filter(|&&limit| !nearest.meets(&[limit]));
    let figures: Vec<_> =
        missed.map(|&(cost, most)| format!("{cost} {} for at most {most}", nearest.figure(cost))).collect();
    let message =
        format!("no point meets the constraints; the nearest is {}, with {}", nearest.name, figures.join(" and "));
    Finding::error(Code::Constraint, design, message)
}

/// How a point is picked.
pub(super) struct Constraints<'a> {
    /// By the names of the figures. With none, no point is picked.
    pub limits: Vec<(&'static str, u64)>,
    /// The costs that are to be small, the most important first.
    pub goals: [&'static str; 3],
    pub may_be_picked: &'a dyn Fn(&Point) -> bool,
}

/// The limits that are given.
pub(super) fn given(limits: impl IntoIterator<Item = (&'static str, Option<u64>)>) -> Vec<(&'static str, u64)> {
    limits.into_iter().filter_map(|(figure, most)| Some((figure, most?))).collect()
}

pub(super) fn report(
    design: &str,
    costs: [&'static str; 3],
    mut points: Vec<Point>,
    Constraints { limits, goals, may_be_picked }: &Constraints,
    search: &Searching,
) -> Draft<SweepReport> {
    let front = mark_front(&mut points, costs);
    // Only the model of a network has a measured error for each cost.
    if points.iter().all(|point| point.area.is_some()) {
        mark_close_points(&mut points, &front, costs);
    }
    let front = front.into_iter().map(|index| points[index].clone()).collect();

    let interrupted = search.is_stopped();
    let mut findings = Vec::new();
    if interrupted {
        findings.push(interruption(design));
    } else if points.is_empty() {
        findings.push(Finding::error(Code::Constraint, design, "no point can be built"));
    }
    let eligible = points.iter().filter(|point| may_be_picked(point));
    let chosen = if limits.is_empty() { None } else { pick(eligible, limits, *goals).cloned() };
    if let Some(nearest) = chosen.as_ref().filter(|chosen| !chosen.meets(limits)) {
        findings.push(unmet_constraints(design, nearest, limits));
    }
    let timing = TimingSource::Model;
    let body =
        SweepReport { design: design.into(), timing, costs, points, front, chosen, precision: None, interrupted };
    Draft::new(body, findings)
}
