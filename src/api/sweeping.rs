//! From the points of a sweep to its report.

use crate::control::Searching;
use crate::finding::{Code, Finding};
use crate::report::{Draft, SweepReport};
use crate::sim::TimingSource;
use crate::verify::sweep::{Point, mark_front, pick};

pub(super) fn interruption(design: &str) -> Finding {
    Finding::error(Code::Interrupted, design, "the sweep was interrupted, and this is what it had found")
}

fn unmet_constraints(design: &str, nearest: &Point, limits: &[(&str, u64)]) -> Finding {
    let figures: Vec<_> =
        limits.iter().map(|&(cost, most)| format!("{cost} {} for at most {most}", nearest.costs[cost])).collect();
    let message =
        format!("no point meets the constraints; the nearest is {}, with {}", nearest.name, figures.join(" and "));
    Finding::error(Code::Constraint, design, message)
}

/// `limits` go by the names of the `costs`. If any is given, the report picks a point.
pub(super) fn report(
    design: &str,
    costs: [&'static str; 3],
    mut points: Vec<Point>,
    limits: &[(&str, Option<u64>)],
    search: &Searching,
) -> Draft<SweepReport> {
    let limits: Vec<_> = limits.iter().filter_map(|&(cost, most)| Some((cost, most?))).collect();
    mark_front(&mut points);
    let mut front: Vec<_> = points.iter().filter(|point| point.on_front).cloned().collect();
    front.sort_by_key(|point| costs.map(|cost| point.costs[cost]));

    let interrupted = search.is_stopped();
    let mut findings = Vec::new();
    if interrupted {
        findings.push(interruption(design));
    } else if points.is_empty() {
        findings.push(Finding::error(Code::Constraint, design, "no point can be built"));
    }
    let picked = if limits.is_empty() { None } else { pick(&points, &limits, &costs) };
    if let Some((nearest, false)) = picked {
        findings.push(unmet_constraints(design, nearest, &limits));
    }
    let chosen = picked.map(|(point, _)| point.clone());
    let timing = TimingSource::Model;
    let body =
        SweepReport { design: design.into(), timing, costs, points, front, chosen, precision: None, interrupted };
    Draft::new(body, findings)
}
