//! The findings of a co-simulation.

use super::judge_claim;
use crate::cosim::{Counted, Difference, EventKind, Tally};
use crate::finding::{Code, Finding};
use crate::hls::Timing;
use crate::sim::TimingSource;

/// `witness` is "RTL" or "C++".
fn describe(difference: &Difference, witness: &str) -> String {
    let Difference { cycle, sample, element, simulation: ours, witness: theirs, .. } = difference;
    let what = match difference.event {
        EventKind::Write => format!("writes element {element} of sample {sample}"),
        EventKind::Release => format!("releases its input for sample {sample}"),
        EventKind::Done => format!("raises ap_done for sample {sample}"),
        EventKind::Idle => "has ap_idle wrong".into(),
        EventKind::Output => format!("puts out element {element} of sample {sample}"),
    };
    let [ours, theirs] = [ours, theirs].map(|side| {
        let value = side.value.zip(side.raw.as_ref()).map(|(value, raw)| format!("as {value:?} (raw {raw})"));
        let parts: Vec<_> = value.into_iter().chain(side.cycle.map(|cycle| format!("on cycle {cycle}"))).collect();
        if parts.is_empty() { "at no time".into() } else { parts.join(" ") }
    });
    let when = cycle.map_or(String::new(), |cycle| format!(", on cycle {cycle}"));
    format!("first difference{when}: it {what} {theirs} in the {witness}, and {ours} in the simulation")
}

pub(crate) fn judge_tally(design: &str, tally: &Tally, witness: &str) -> Vec<Finding> {
    let first = tally.first.iter().map(|first| {
        let is_of_bits =
            first.simulation.raw.as_ref().zip(first.witness.raw.as_ref()).is_some_and(|(ours, theirs)| ours != theirs);
        let message =
            format!("{}; {} of {} output values differ", describe(first, witness), tally.mismatches, tally.values);
        Finding::error(if is_of_bits { Code::Mismatch } else { Code::CycleMismatch }, &first.layer, message)
    });
    let hang = tally.hang.map(|(sample, cycle)| {
        Finding::error(
            Code::Hang,
            design,
            format!(
                "the output of sample {sample} had not come by cycle {cycle}, the limit; --max-cycles sets another"
            ),
        )
    });
    first.chain(hang).collect()
}

/// For Verilog with wrong bits: what a second run tells, with an input every `interval` cycles and no stall.
pub(crate) fn judge_paced(design: &str, tally: &Tally, interval: u64) -> Option<Finding> {
    let message = format!(
        "every bit is equal with --input-interval {interval} and no gaps or back-pressure, so the arithmetic is right and the RTL spoils values when it stalls; deeper FIFOs can avoid that"
    );
    (!tally.bits_differ).then(|| Finding::warning(Code::Stall, design, message))
}

/// Counted cycles against the estimate, which only a vendor's may miss, and against the user's claims.
pub(crate) fn judge_count(
    design: &str,
    counted: Option<&Counted>,
    estimate: Option<(&Timing, TimingSource)>,
    claims: [Option<u64>; 2],
) -> Vec<Finding> {
    let Some(&Counted { latency, interval, .. }) = counted else {
        return vec![Finding::error(
            Code::Hang,
            design,
            "latency and interval cannot be counted, since the outputs stop",
        )];
    };
    let missed = estimate.filter(|(timing, _)| (timing.latency, timing.interval) != (latency, interval)).map(
        |(timing, source)| {
            let message = format!(
                "the RTL has latency {latency} and interval {interval}, and the {source} gives {} and {}",
                timing.latency, timing.interval
            );
            Finding::note(Code::Estimate, design, message)
        },
    );
    let claims = [(Code::Latency, latency), (Code::Interval, interval)].into_iter().zip(claims);
    missed
        .into_iter()
        .chain(claims.filter_map(|((figure, cycles), claim)| judge_claim(figure, design, cycles, claim)))
        .collect()
}
