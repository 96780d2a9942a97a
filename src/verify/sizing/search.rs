//! The searches for depths. Their time grows with the layers, and not with their square.

use std::ops::Range;

use crate::error::Result;
use crate::hls::Timing;
use crate::hls::layer::IoType;
use crate::hls::network::Source;
use crate::hls::plan::Plan;
use crate::hls::schedule::process::{Bench, wire};
use crate::hls::schedule::streams::Stream;
use crate::verify::least_that_holds;

/// The least depths from `floors` up with which `plan` finishes a sample. Of the full FIFOs on a loop, the narrowest grows.
pub(super) fn deadlock_free(plan: &mut Plan, streams: &[Stream], floors: &[usize]) -> Result<Vec<usize>> {
    plan.set_depths(streams, floors);
    let stream_of = |edge: &usize| streams.binary_search_by_key(edge, |stream| stream.edge).ok().map(|at| &streams[at]);
    let narrowest =
        |full: &[usize]| Some(full.iter().filter_map(stream_of).min_by_key(|stream| (stream.bits, stream.edge))?.edge);
    let bench = Bench::default();
    let mut sim = wire(plan, &bench)?;
    let before = sim.outcome().channels;
    let after = sim.run_and_deepen(narrowest)?.channels;
    Ok(streams
        .iter()
        .zip(floors)
        .map(|(stream, floor)| floor + after[stream.edge].depth - before[stream.edge].depth)
        .collect())
}

fn keeps(plan: &Plan, interval: u64) -> Result<bool> {
    Ok(Timing::unless_deadlocked(plan)?.is_ok_and(|timing| timing.interval <= interval))
}

/// The same as `least_that_holds`, but quicker where the answer lies near `least`.
fn gallop(mut least: usize, most: usize, mut holds: impl FnMut(usize) -> Result<bool>) -> Result<usize> {
    let mut step = 1;
    while least + step <= most {
        let depth = least + step - 1;
        if holds(depth)? {
            return least_that_holds(least, depth, holds);
        }
        least = depth + 1;
        step *= 2;
    }
    least_that_holds(least, most, holds)
}

/// Ranges of stages, each of which reads nothing from before it but the last stage of the range before.
fn segments(plan: &Plan) -> Vec<Range<usize>> {
    const LEAST_STAGES: usize = 8;
    let count = plan.stages.len();
    let mut starts = vec![count];
    // The first stage whose values are still needed from some stage on. An input counts as -1.
    let mut oldest_needed = plan.outputs.iter().min().map_or(0, |&stage| stage as isize);
    for (index, stage) in plan.stages.iter().enumerate().rev() {
        let position = |source: &Source| if let Source::Layer(stage) = source { *stage as isize } else { -1 };
        oldest_needed = stage.sources.iter().map(position).fold(oldest_needed, isize::min);
        let follows_a_cut = index >= LEAST_STAGES && oldest_needed == index as isize - 1 && {
            let before = &plan.stages[index - 1];
            before.output.copies.is_empty()
                && (plan.io == IoType::Stream || plan.entries_of_a_sample(Source::Layer(index - 1)) == 1)
        };
        if follows_a_cut && index + LEAST_STAGES <= starts[starts.len() - 1] {
            starts.push(index);
        }
    }
    starts.push(0);
    starts.windows(2).rev().map(|pair| pair[1]..pair[0]).collect()
}

/// The plan of some consecutive segments alone.
fn excerpt(plan: &Plan, stages: Range<usize>) -> Plan {
    let mut part = plan.without_stages();
    part.stages = plan.stages[stages.clone()].to_vec();
    if stages.start > 0 {
        part.inputs = vec![plan.stages[stages.start - 1].output.clone()];
        for source in part.stages.iter_mut().flat_map(|stage| &mut stage.sources) {
            *source = match *source {
                Source::Layer(stage) if stage >= stages.start => Source::Layer(stage - stages.start),
                _ => Source::Input(0),
            };
        }
    }
    let outputs = if stages.end == plan.stages.len() { plan.outputs.clone() } else { vec![stages.end - 1] };
    part.outputs = outputs.into_iter().map(|stage| stage - stages.start).collect();
    part
}

/// Lowers each stream in turn from `most` towards its floor, for as long as the interval stays within `interval`.
///
/// A long network is judged by each segment with its two neighbours. If the whole then misses the interval, all
/// depths move back towards `most` together.
pub(super) fn least(
    plan: &mut Plan,
    streams: &[Stream],
    floors: &[usize],
    most: &[usize],
    interval: u64,
) -> Result<Vec<usize>> {
    const MOST_STAGES_AS_A_WHOLE: usize = 24;
    const STEPS_BACK: usize = 64;
    plan.set_depths(streams, most);
    let mut depths = most.to_vec();
    let is_long = plan.stages.len() > MOST_STAGES_AS_A_WHOLE;
    let segments = if is_long { segments(plan) } else { Vec::from_iter(Some(0..plan.stages.len())) };
    for (index, segment) in segments.iter().enumerate() {
        let context = segments[index.saturating_sub(1)].start..segments.get(index + 1).unwrap_or(segment).end;
        let mut part = excerpt(plan, context.clone());
        let first = streams.partition_point(|stream| stream.writer < segment.start);
        for (at, stream) in (first..).zip(&streams[first..]).take_while(|(_, stream)| stream.writer < segment.end) {
            let in_part = Stream { writer: stream.writer - context.start, ..stream.clone() };
            depths[at] = gallop(floors[at].min(most[at]), most[at], |depth| {
                part.set_depth(&in_part, depth);
                keeps(&part, interval)
            })?;
            part.set_depth(&in_part, depths[at]);
            plan.set_depth(stream, depths[at]);
        }
    }
    if segments.len() == 1 {
        return Ok(depths);
    }
    let moved_back = |steps: usize| -> Vec<_> {
        depths.iter().zip(most).map(|(depth, most)| depth + ((most - depth) * steps).div_ceil(STEPS_BACK)).collect()
    };
    let steps = gallop(0, STEPS_BACK, |steps| {
        plan.set_depths(streams, &moved_back(steps));
        keeps(plan, interval)
    })?;
    Ok(moved_back(steps))
}
