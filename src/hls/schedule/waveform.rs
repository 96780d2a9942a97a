//! The waveform of a window of samples.
//!
//! It comes from a simulation of its own, which skips to the window and then carries values
//! through the channels. The samples just before and after are simulated too, since they are in
//! flight during it.

use std::ops::Range;

use super::process::{Bench, wire};
use super::timing::{last_output, outcome_of};
use super::wiring::edges;
use crate::error::{Error, Result, counted};
use crate::hls::layer::Signal;
use crate::hls::network::Source;
use crate::hls::plan::Plan;
use crate::io::wave::{Level, Waveform};
use crate::io::{PendingFile, Values};
use crate::sim::Channel;
use crate::sim::trace::{Activity, Span, Transfer};

/// `state` is 0 when idle, and else one more than the position here.
const ACTIVITIES: [(Activity, &str); 4] = [
    (Activity::Busy, "busy"),
    (Activity::Starved, "starved"),
    (Activity::Blocked, "blocked"),
    (Activity::Waiting, "waiting"),
];

/// Collects the samples that a waveform needs as they stream past.
pub(crate) struct Recorder<'a> {
    plan: &'a Plan,
    window: Range<u64>,
    wanted: Range<u64>,
    /// A token for each input of each sample.
    kept: Vec<Vec<i128>>,
    seen: u64,
}

impl<'a> Recorder<'a> {
    /// Each value takes about 30 bytes until the file is written.
    const MOST_VALUES: usize = 1 << 21;

    pub fn new(plan: &'a Plan, window: Range<u64>) -> Result<Self> {
        // A process holds at most one sample besides those in its channels.
        let capacity: u64 = edges(plan).iter().map(|edge| edge.channel.capacity() as u64 + 1).sum();
        // A deep FIFO seldom holds all that it could, so look for a margin that is enough.
        let entered = |samples| outcome_of(plan, samples).map(|outcome| outcome.processes[0].cycles());
        let left = |samples| outcome_of(plan, samples).map(|outcome| last_output(plan, &outcome));
        let from = entered(window.start)?;
        let to = left(window.end)?;
        let mut margin = if plan.has_long_streams() { 2 } else { 2 * plan.stages.len() as u64 + 2 };
        while margin < capacity
            && (entered(window.end + margin / 2)? <= to
                || (margin < window.start && left(window.start - margin / 2)? >= from))
        {
            margin *= 2;
        }
        let wanted = window.start.saturating_sub(margin)..window.end + margin;
        Ok(Self { plan, window, wanted, kept: Vec::new(), seen: 0 })
    }

    /// Takes note of the next samples.
    pub fn observe(&mut self, inputs: &[Values]) -> Result<()> {
        let ports = self.plan.input_ports();
        let first = self.seen;
        let end = self.seen + ports.samples(inputs) as u64;
        let kept = self.wanted.start.max(first)..self.wanted.end.min(end);
        if !kept.is_empty() {
            let mut inputs = inputs.to_vec();
            self.plan.wrapper.take(&mut inputs);
            self.kept.extend(kept.flat_map(|sample| ports.raw_sample(&inputs, (sample - first) as usize)));
        }
        self.seen = end;
        let values: usize = edges(self.plan).iter().map(|edge| self.plan.signal(edge.from).len).sum();
        // The usual window of a deep design needs room for the samples in flight on both sides.
        let usual = (4 * self.plan.stages.len() + 20).min(8 * Self::MOST_VALUES / values);
        let most = (Self::MOST_VALUES / values).max(usual).max(if self.plan.has_long_streams() { 8 } else { 64 });
        if self.kept.len() > most * inputs.len() {
            return Err(Error::new(format_args!(
                "a waveform of this design can hold about {most} samples, with those in flight beside the window; use a smaller --window"
            )));
        }
        Ok(())
    }

    /// Writes the file, and returns the samples that it shows.
    pub fn write(self, file: &mut PendingFile) -> Result<Range<u64>> {
        let Self { plan, window, wanted, kept, seen } = self;
        if window.start >= seen {
            let cause = format_args!(
                "the window starts at sample {}, but the run has {}",
                window.start,
                counted(seen, "sample")
            );
            return Err(Error::in_file(file.path(), cause));
        }
        let bench = Bench::default();
        let rounds = (kept.len() / plan.inputs.len()) as u64;
        let edges = edges(plan);
        let mut sim = wire(plan, &bench)?;
        sim.skip(wanted.start)?;
        edges.iter().for_each(|edge| bench.tap(edge.from));
        kept.chunks(plan.inputs.len()).for_each(|sample| bench.offer(sample.to_vec()));
        sim.record();
        sim.run(rounds)?;
        let trace = sim.take_trace();

        let mut waveform = Waveform::new(&plan.name, plan.clock_ns);
        waveform.show_clock();
        let show_signal = |waveform: &mut Waveform, scope: &str, from: Source| {
            let tokens = bench.drain(from);
            let leaving: Vec<_> = edges.iter().zip(&trace.channels).filter(|(edge, _)| edge.from == from).collect();
            for (edge, entries) in &leaving {
                let scope = if leaving.len() > 1 { format!("{scope}_to_{}", edge.reader(plan)) } else { scope.into() };
                show_channel(waveform, &scope, plan.signal(from), plan.entry_len(from), edge.channel, entries, &tokens);
            }
        };
        let is_named = plan.inputs.len() > 1 || plan.stages.iter().any(|stage| stage.name == "input");
        for (index, input) in plan.inputs.iter().enumerate() {
            show_signal(&mut waveform, if is_named { &input.name } else { "input" }, Source::Input(index));
        }
        for (index, stage) in plan.stages.iter().enumerate() {
            waveform.enter(&stage.name);
            show_process(&mut waveform, &trace.processes[index + 1]);

            show_signal(&mut waveform, "out", Source::Layer(index));
            waveform.leave();
        }

        let shown = window.start..window.end.min(seen);
        let entries_of = |channel: usize, sample: u64| {
            let count = plan.entries_of_a_sample(edges[channel].from);
            &trace.channels[channel][(sample - wanted.start) as usize * count..][..count]
        };
        let ports = (0..edges.len()).filter(|&channel| edges[channel].to.is_none());
        let end = ports.flat_map(|port| entries_of(port, shown.end - 1)).map(|entry| entry.taken).max().unwrap_or(0);
        waveform.write(file, entries_of(0, shown.start)[0].written, end)?;
        Ok(shown)
    }
}

fn show_process(waveform: &mut Waveform, spans: &[Span]) {
    let state = waveform.bits("state", 3);
    for ((activity, name), code) in ACTIVITIES.into_iter().zip(1..) {
        let flag = waveform.bits(name, 1);
        for span in spans.iter().filter(|span| span.activity == activity) {
            waveform.set(span.start, state, Level::Bits(code));
            waveform.set(span.start, flag, Level::Bits(1));
            waveform.set(span.end, flag, Level::Bits(0));
        }
    }
    if let Some(last) = spans.last() {
        waveform.set(last.end, state, Level::Bits(0));
    }
}

/// An entry moves on a cycle with both `valid` and `ready`, and counts in `occupancy` from its
/// writing to its release.
fn show_channel(
    waveform: &mut Waveform,
    scope: &str,
    signal: &Signal,
    len: usize,
    spec: Channel,
    entries: &[Transfer],
    tokens: &[Vec<i128>],
) {
    waveform.enter(scope);
    let valid = waveform.bits("valid", 1);
    let ready = waveform.bits("ready", 1);
    let occupancy = waveform.bits("occupancy", spec.depth().ilog2() + 1);
    let name = |kind: &str, element: usize| if len == 1 { kind.to_owned() } else { format!("{kind}_{element}") };
    let bits: Vec<_> = (0..len).map(|element| waveform.bits(&name("data", element), signal.format.width())).collect();
    let reals: Vec<_> = (0..len).map(|element| waveform.real(&name("real", element))).collect();
    waveform.leave();

    let mut at_head = 0;
    for (entry, token) in entries.iter().zip(tokens) {
        let offered = entry.visible.max(at_head);
        let gone = entry.taken.saturating_add(1);
        for (flag, from) in [(valid, offered), (ready, entry.asked)] {
            waveform.set(from.max(at_head), flag, Level::Bits(1));
            waveform.set(gone, flag, Level::Bits(0));
        }
        for ((&raw, &bits), &real) in token.iter().zip(&bits).zip(&reals) {
            waveform.set(offered, bits, Level::Bits(raw as u128));
            waveform.set(offered, real, Level::Real(signal.format.real(raw)));
        }
        at_head = gone;
    }
    for cycle in entries.iter().flat_map(|entry| [entry.written, entry.released.saturating_add(1)]) {
        let count = entries.partition_point(|entry| entry.written <= cycle)
            - entries.partition_point(|entry| entry.released < cycle);
        waveform.set(cycle, occupancy, Level::Bits(count as u128));
    }
}
