//! The waveform of a window of samples.
//!
//! It comes from a simulation of its own, which skips to the window and then carries values
//! through the channels. The samples just before and after are simulated too, since they are in
//! flight during it.

use std::ops::Range;

use super::network::Signal;
use super::plan::{Form, Plan};
use super::process::{Bench, Token, channels, wire};
use super::timing::{last_output, outcome_of};
use crate::error::{Error, Result, counted};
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
    kept: Vec<Token>,
    seen: u64,
}

impl<'a> Recorder<'a> {
    /// Each value takes about 100 bytes until the file is written.
    const MOST_VALUES: usize = 1 << 21;

    pub fn new(plan: &'a Plan, window: Range<u64>) -> Result<Self> {
        // A process holds at most one sample besides those in its channels.
        let capacity: u64 = channels(plan).iter().map(|channel| channel.capacity() as u64 + 1).sum();
        // A deep FIFO seldom holds all that it could, so look for a margin that is enough.
        let entered = |samples| outcome_of(plan, samples).map(|outcome| outcome.processes[0].cycles());
        let left = |samples| outcome_of(plan, samples).map(|outcome| last_output(&outcome));
        let (from, to) = (entered(window.start)?, left(window.end)?);
        let mut margin = 2 * plan.stages.len() as u64 + 2;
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
    pub fn observe(&mut self, input: &Values) -> Result<()> {
        let Signal { len, format, .. } = self.plan.input;
        let (first, end) = (self.seen, self.seen + (input.len() / len) as u64);
        let kept =
            (self.wanted.start.max(first)..self.wanted.end.min(end)).map(|sample| (sample - first) as usize * len);
        self.kept.extend(kept.map(|start| input.to_raw(start..start + len, format)));
        self.seen = end;
        let most = (Self::MOST_VALUES
            / self.plan.stages.iter().map(|stage| stage.output.len).fold(len, usize::saturating_add))
        .max(64);
        if self.kept.len() > most {
            return Err(Error::new(format_args!(
                "a waveform of this design can hold about {most} samples; use a smaller --window"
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
        let (bench, rounds) = (Bench::new(plan), kept.len() as u64);
        let mut sim = wire(plan, &bench)?;
        sim.skip(wanted.start)?;
        (0..=plan.stages.len()).for_each(|channel| bench.tap(channel));
        bench.inputs.replace(kept.into());
        sim.record();
        sim.run(rounds)?;
        let trace = sim.take_trace();

        let mut waveform = Waveform::new(&plan.name, plan.clock_ns);
        waveform.show_clock();
        let specs = channels(plan);
        let input_scope =
            if plan.stages.iter().any(|stage| stage.name == "input") { &plan.input.name } else { "input" };
        show_channel(
            &mut waveform,
            input_scope,
            &plan.input,
            plan.input.len,
            specs[0],
            &trace.channels[0],
            &bench.drain(0),
        );
        for (stage, index) in plan.stages.iter().zip(1..) {
            waveform.enter(&stage.name);
            show_process(&mut waveform, &trace.processes[index]);
            let len = if stage.build.form() == Some(Form::Dot) { 1 } else { stage.output.len };
            show_channel(
                &mut waveform,
                "out",
                &stage.output,
                len,
                specs[index],
                &trace.channels[index],
                &bench.drain(index),
            );
            waveform.leave();
        }

        let shown = window.start..window.end.min(seen);
        let entry = |channel: usize, sample: u64| trace.channels[channel][(sample - wanted.start) as usize];
        waveform.write(file, entry(0, shown.start).written, entry(plan.stages.len(), shown.end - 1).taken)?;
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
    tokens: &[Token],
) {
    waveform.enter(scope);
    let (valid, ready) = (waveform.bits("valid", 1), waveform.bits("ready", 1));
    let occupancy = waveform.bits("occupancy", spec.depth().ilog2() + 1);
    let name = |kind: &str, element: usize| if len == 1 { kind.to_owned() } else { format!("{kind}_{element}") };
    let bits: Vec<_> = (0..len).map(|element| waveform.bits(&name("data", element), signal.format.width())).collect();
    let reals: Vec<_> = (0..len).map(|element| waveform.real(&name("real", element))).collect();
    waveform.leave();

    let mut at_head = 0;
    for (entry, token) in entries.iter().zip(tokens) {
        let (offered, gone) = (entry.visible.max(at_head), entry.taken.saturating_add(1));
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
