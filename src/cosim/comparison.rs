//! Each event of the Verilog beside the same event of the simulation.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::Serialize;

use super::Session;
use super::bench::{Kind, Probe};
use crate::error::Result;
use crate::hls::schedule::process::{Bench, wire};
use crate::num::{Format, Packed};

pub(super) struct Event {
    pub cycle: u64,
    pub values: Vec<i128>,
}

pub(super) struct Pair {
    pub probe: usize,
    pub sample: u64,
    /// That of the first value, within the layer's output.
    pub element: usize,
    pub simulation: Option<Event>,
    pub witness: Option<Event>,
    /// Whether the run was ended before the event was due.
    pub is_cut_off: bool,
}

/// What one side has at a difference. Either can be null.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Side {
    pub cycle: Option<u64>,
    pub value: Option<f64>,
    /// The same as a fixed-point integer, in decimal.
    pub raw: Option<String>,
}

impl Side {
    pub(super) fn new(cycle: Option<u64>, raw: Option<i128>, format: Format) -> Self {
        Self { cycle, value: raw.map(|raw| format.real(raw)), raw: raw.map(|raw| raw.to_string()) }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum EventKind {
    Write,
    Release,
    Output,
    Done,
    Idle,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Difference {
    /// The earlier of the two sides'.
    pub cycle: Option<u64>,
    pub layer: String,
    pub event: EventKind,
    pub sample: u64,
    pub element: usize,
    pub simulation: Side,
    pub witness: Side,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub samples: u64,
    /// The number of output values that were compared. One that is missing or too many is a mismatch.
    pub values: u64,
    pub mismatches: u64,
    /// Whether any event has other bits or another cycle.
    pub bits_differ: bool,
    pub cycles_differ: bool,
    /// The cycle of the last output.
    pub cycles: u64,
    /// The sample whose output never came, and the cycle on which the run was ended.
    pub hang: Option<(u64, u64)>,
    /// A vendor's cycles are free to differ, and so are no difference.
    pub first: Option<Difference>,
}

impl Pair {
    pub fn differs(&self, in_cycles_too: bool) -> bool {
        let both = self.simulation.as_ref().zip(self.witness.as_ref());
        !self.is_cut_off
            && both.is_none_or(|(ours, theirs)| {
                ours.values != theirs.values || (in_cycles_too && ours.cycle != theirs.cycle)
            })
    }

    pub fn cycle(&self) -> u64 {
        self.simulation.iter().chain(&self.witness).map(|event| event.cycle).min().unwrap_or_default()
    }

    fn wrong_values(&self) -> Vec<usize> {
        let values = |side: &Option<Event>, at: usize| side.as_ref().map(|event| event.values[at]);
        let len = self.simulation.as_ref().or(self.witness.as_ref()).map_or(0, |event| event.values.len());
        (0..len).filter(|&at| values(&self.simulation, at) != values(&self.witness, at)).collect()
    }

    fn difference(&self, probe: &Probe, format: Format, has_cycles: bool) -> Difference {
        let at = self.wrong_values().first().copied().unwrap_or(0);
        let side = |side: &Option<Event>| {
            side.as_ref()
                .map_or(Side::default(), |event| Side::new(Some(event.cycle), event.values.get(at).copied(), format))
        };
        let event = match probe.kind {
            Kind::Write => EventKind::Write,
            Kind::Release => EventKind::Release,
            Kind::Done => EventKind::Done,
            Kind::Idle => EventKind::Idle,
            Kind::Output(_) => EventKind::Output,
        };
        let simulation = side(&self.simulation);
        let witness = side(&self.witness);
        let cycle = if has_cycles { Some(self.cycle()) } else { witness.cycle.or(Some(self.cycle())) };
        Difference {
            cycle,
            layer: probe.layer.clone(),
            event,
            sample: self.sample,
            element: self.element + at,
            simulation,
            witness,
        }
    }
}

impl Session<'_> {
    fn seen(&self, probe: &Probe, (cycle, bits): (u64, Packed)) -> Event {
        let format = self.rig.plan.signal(probe.from).format;
        let (count, stride) = match &probe.kind {
            Kind::Write => (self.rig.plan.entry_len(probe.from), format.width() as usize),
            Kind::Release | Kind::Done | Kind::Idle => (0, 0),
            Kind::Output(lane) => (lane.elements.len(), lane.stride),
        };
        Event { cycle, values: (0..count).map(|element| bits.get(element * stride, format)).collect() }
    }

    /// Simulates the samples, and shows `visit` each probe's events in order. Returns the cycle on which the Verilog stopped.
    pub(super) fn walk(
        &self,
        mut visit: impl FnMut(Pair) -> Result<()>,
        mut after_chunk: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<u64> {
        let plan = self.rig.plan;
        let probes = &self.rig.bench.probes;
        let bench = Bench::default();
        let ports = plan.input_ports();
        let mut events = self.events()?;
        let mut delays = self.traffic.delays();
        let mut first = 0;
        probes.iter().filter(|probe| probe.words > 0).for_each(|probe| bench.tap(probe.from));
        bench.input_interval.set(self.traffic.input_interval.into());
        let mut sim = wire(plan, &bench)?;
        for chunk in self.inputs {
            let count = ports.samples(chunk);
            for (sample, [gap, stall]) in (0..count).zip(&mut delays) {
                bench.offer(ports.raw_sample(chunk, sample));
                bench.delays.borrow_mut().push([gap.into(), stall.into()]);
            }
            sim.record();
            let deadlocks = sim.run(count as u64)?.deadlock.is_some();
            let trace = sim.take_trace();
            let mut tokens = BTreeMap::new();
            for (index, probe) in probes.iter().enumerate() {
                let values: &Vec<i128> = tokens.entry(probe.from).or_insert_with(|| bench.drain(probe.from).concat());
                let entries = &trace.channels[probe.edge];
                let len = plan.signal(probe.from).len / probe.per_sample.max(1);
                for turn in 0..count * probe.per_sample {
                    let sample = turn / probe.per_sample;
                    let start = turn * len;
                    let entry = entries.get(turn);
                    let (cycle, elements) = match &probe.kind {
                        Kind::Write => (entry.map(|entry| entry.written), 0..len),
                        Kind::Release | Kind::Done | Kind::Idle => (entry.map(|entry| entry.released), 0..0),
                        Kind::Output(lane) => (entry.map(|entry| entry.released), lane.elements.clone()),
                    };
                    // After a deadlock, the event never happens.
                    let cycle = cycle.filter(|&cycle| cycle < u64::MAX);
                    let witness = events.next(index)?.map(|event| self.seen(probe, event));
                    visit(Pair {
                        is_cut_off: witness.is_none() && cycle.is_none_or(|cycle| events.end <= Some(cycle)),
                        probe: index,
                        sample: first + sample as u64,
                        element: turn % probe.per_sample * len + elements.start,
                        simulation: cycle.map(|cycle| Event {
                            cycle,
                            values: elements.map(|element| values[start + element]).collect(),
                        }),
                        witness,
                    })?;
                }
            }
            first += count as u64;
            if after_chunk(first).is_break() {
                return Ok(0);
            }
            if deadlocks {
                break;
            }
        }
        // No event may follow those of the last sample, but for what the padding of one more sample causes.
        let ahead = plan.stages_ahead();
        for (index, probe) in probes.iter().enumerate() {
            for _ in 0..if ahead.contains(&probe.from) { probe.per_sample } else { 0 } {
                events.next(index)?;
            }
            if let Some(event) = events.next(index)? {
                visit(Pair {
                    probe: index,
                    sample: first,
                    element: 0,
                    simulation: None,
                    is_cut_off: false,
                    witness: Some(self.seen(probe, event)),
                })?;
            }
        }
        Ok(events.end.unwrap_or_default())
    }

    /// Tells `progress` how many more samples are compared.
    pub fn compare(&self, mut progress: impl FnMut(u64)) -> Result<Tally> {
        let rig = self.rig;
        let is_ours = self.rig.verilog.is_ours;
        let mut tally = Tally::default();
        let mut samples = 0;
        let mut missing = None::<u64>;
        let mut first = None::<Pair>;
        let visit = |pair: Pair| {
            let is_output = matches!(rig.bench.probes[pair.probe].kind, Kind::Output(_));
            if is_output && pair.witness.is_none() {
                missing = Some(missing.map_or(pair.sample, |sample| sample.min(pair.sample)));
            }
            if pair.is_cut_off {
                return Ok(());
            }
            if is_output {
                tally.values += pair.simulation.as_ref().map_or(0, |event| event.values.len() as u64);
                tally.mismatches += pair.wrong_values().len() as u64;
                tally.cycles = tally.cycles.max(pair.witness.as_ref().map_or(0, |event| event.cycle));
            }
            tally.bits_differ |= !pair.wrong_values().is_empty();
            tally.cycles_differ |=
                pair.simulation.as_ref().map(|event| event.cycle) != pair.witness.as_ref().map(|event| event.cycle);
            let order = |pair: &Pair| (if is_ours { pair.cycle() } else { pair.sample }, pair.probe);
            if pair.differs(is_ours) && first.as_ref().is_none_or(|first| order(&pair) < order(first)) {
                first = Some(pair);
            }
            Ok(())
        };
        let end = self.walk(visit, |done| {
            progress(done - std::mem::replace(&mut samples, done));
            ControlFlow::Continue(())
        })?;
        let first = first.map(|pair| {
            let probe = &rig.bench.probes[pair.probe];
            pair.difference(probe, rig.plan.signal(probe.from).format, is_ours)
        });
        Ok(Tally { samples, hang: missing.map(|sample| (sample, end)), first, ..tally })
    }
}
