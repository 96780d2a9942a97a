//! Running the built Verilog. The stimulus and the events are files of 32-bit words, in the order of the
//! functions here; `driver.cpp` is the other side.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufReader, BufWriter, Read, Write};
use std::process::Command;
use std::time::Instant;

use serde::Serialize;

use super::bench::{Kind, PEAK, Probe};
use super::{Rig, Session};
use crate::error::{Error, Result};
use crate::hls::engine::stimulus::Stimulus;
use crate::hls::schedule::streams::Stream;
use crate::hls::schedule::timing::outcome_of;
use crate::io::leftovers::Scratch;
use crate::io::tools::{first_error, output_of, printed};
use crate::io::{Values, failed};
use crate::num::Packed;
use crate::num::SplitMix;

/// Seeded trouble at the ports.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traffic {
    /// The most cycles by which an input is late, and for which an output is kept waiting.
    pub gap: u32,
    pub stall: u32,
    pub seed: u64,
    /// The least cycles from one input's coming to the next's.
    pub input_interval: u32,
}

impl Traffic {
    /// The gap and the stall of each sample. Half are zero, so that there are bursts too.
    pub(super) fn delays(self) -> impl Iterator<Item = [u32; 2]> {
        let mut random = SplitMix(self.seed);
        let mut draw = move |most: u32| {
            (random.next() % (2 * u64::from(most)).max(1) + 1).saturating_sub(most.max(1).into()) as u32
        };
        std::iter::repeat_with(move || [draw(self.gap), draw(self.stall)])
    }
}

/// Cycles as counted in Verilator, with input always at hand and output always taken.
#[derive(Clone, Debug)]
pub(crate) struct Counted {
    pub latency: u64,
    pub interval: u64,
    /// The latency to `ap_done`.
    pub done: Option<u64>,
    pub fifos: Vec<FifoPeak>,
}

/// The most words in a vendor's FIFO, and in the simulation of it.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct FifoPeak {
    pub name: String,
    pub variable: String,
    pub depth: usize,
    /// Null if the simulation deadlocks.
    pub simulation: Option<usize>,
    pub witness: usize,
}

impl<'a> Rig<'a> {
    fn write_stimulus(
        &self,
        file: &mut impl Write,
        inputs: &[Vec<Values>],
        traffic: Traffic,
        limit: Option<u64>,
    ) -> std::io::Result<()> {
        /// A vendor's design can be far slower than the estimate.
        const PATIENCE: u64 = 100_000;
        let ports = self.plan.input_ports();
        let bench = &self.bench;
        let samples: usize = inputs.iter().map(|chunk| ports.samples(chunk)).sum();
        let turn = self.timing.latency + self.timing.interval;
        let patience = PATIENCE
            + 20 * turn
            + [traffic.gap, traffic.stall, traffic.input_interval].map(u64::from).iter().sum::<u64>();
        // After the last output it runs on for a turn, in case there are more.
        let counts = [
            samples as u64,
            limit.unwrap_or(u64::MAX),
            self.limit.unwrap_or(patience),
            turn,
            traffic.input_interval.into(),
        ];
        let mut words: Vec<_> = counts.iter().flat_map(|&count| [count as u32, (count >> 32) as u32]).collect();
        words.extend([bench.streams.into(), self.verilog.is_ours.into(), bench.inputs.len() as u32]);
        words.extend(
            bench
                .inputs
                .iter()
                .flat_map(|lane| [lane.data.width.div_ceil(32) as u32, self.plan.inputs[lane.port].words as u32]),
        );
        // Long streams move on their own. Any other inputs wait for each other after each sample.
        words.extend(bench.inputs.iter().map(|lane| if self.plan.has_long_streams() { lane.port as u32 } else { 0 }));
        words.push(bench.probes.len() as u32);
        let awaited = |probe: &Probe| if let Kind::Output(_) = probe.kind { probe.per_sample } else { 0 };
        words.extend(bench.probes.iter().flat_map(|probe| [probe.words as u32, awaited(probe) as u32]));

        let samples = inputs.iter().flat_map(|chunk| {
            (0..ports.samples(chunk)).map(|sample| ports.raw_sample(chunk, sample).collect::<Vec<_>>())
        });
        for (sample, delays) in samples.zip(traffic.delays()) {
            words.extend(delays);
            for lane in &bench.inputs {
                let signal = &self.plan.inputs[lane.port];
                for word in sample[lane.port].chunks(signal.len / signal.words) {
                    let mut packed = Packed::default();
                    word[lane.elements.clone()].iter().for_each(|&raw| packed.push(raw, lane.stride));
                    packed.words.resize(lane.data.width.div_ceil(32), 0);
                    words.extend(packed.words);
                }
            }
            file.write_all(bytemuck::cast_slice(&std::mem::take(&mut words)))?;
        }
        file.flush()
    }

    pub fn run(&'a self, inputs: &'a [Vec<Values>], traffic: Traffic) -> Result<Session<'a>> {
        self.run_until(inputs, traffic, self.limit)
    }

    fn run_until(&'a self, inputs: &'a [Vec<Values>], traffic: Traffic, limit: Option<u64>) -> Result<Session<'a>> {
        let scratch = Scratch::new()?;
        let [stimulus, events] = ["stimulus", "events"].map(|name| scratch.path().join(name));
        let write = |file| self.write_stimulus(&mut BufWriter::new(file), inputs, traffic, limit);
        File::create(&stimulus).and_then(write).map_err(failed(&stimulus))?;
        let start = Instant::now();
        let output =
            output_of(Command::new(&self.built.program).args([&stimulus, &events]).current_dir(&self.verilog.folder))?;
        let text = printed(&output);
        if let Some(line) = text.lines().find(|line| line.starts_with('%') && line.contains("$readmem")) {
            return Err(Error::in_file(
                &self.verilog.folder,
                format_args!("a ROM does not load: {}", line.split_once(": ").map_or(line, |(_, cause)| cause)),
            ));
        }
        if !output.status.success() {
            return Err(Error::of_tool(format_args!(
                "Verilator's model ended with {}: {}",
                output.status,
                first_error(&text)
            )));
        }
        let peaks = text.lines().filter_map(|line| line.strip_prefix(PEAK)?.parse().ok()).collect();
        Ok(Session {
            rig: self,
            inputs,
            traffic,
            events,
            _scratch: scratch,
            peaks,
            seconds: start.elapsed().as_secs_f64(),
        })
    }

    /// From a run of its own, so that the figures depend neither on the samples nor on the traffic.
    /// `None` if the design hangs.
    pub fn count(&self) -> Result<Option<Counted>> {
        let (samples, settling) = if self.plan.has_long_streams() { (10, 5) } else { (24, 11) };
        let inputs = Vec::from_iter(Stimulus::new(self.plan, samples as u64, 0).next(samples));
        let session = self.run_until(&inputs, Traffic::default(), None)?;
        let mut events = session.events()?;
        let mut ends = vec![0; samples];
        for (index, probe) in
            self.bench.probes.iter().enumerate().filter(|(_, probe)| matches!(probe.kind, Kind::Output(_)))
        {
            for word in 0..samples * probe.per_sample {
                let Some((cycle, _)) = events.next(index)? else { return Ok(None) };
                ends[word / probe.per_sample] = ends[word / probe.per_sample].max(cycle);
            }
        }
        let interval = (ends[samples - 1] - ends[settling]).div_ceil((samples - 1 - settling) as u64);
        let fifos = self.fifo_peaks(samples as u64, &session.peaks);
        Ok(Some(Counted { latency: ends[0], interval, done: events.first_done, fifos }))
    }

    fn fifo_peaks(&self, samples: u64, peaks: &[usize]) -> Vec<FifoPeak> {
        let outcome = if peaks.is_empty() { None } else { outcome_of(self.plan, samples).ok() };
        let compared = |(stream, &witness): (&Stream, &usize)| FifoPeak {
            name: stream.name.clone(),
            variable: stream.variable.clone(),
            depth: stream.depth,
            simulation: outcome.as_ref().map(|outcome| outcome.channels[stream.edge].peak_occupancy),
            witness,
        };
        self.bench.fifos.iter().zip(peaks).map(compared).collect()
    }
}

/// What each probe saw, read as far as it is asked for.
pub(super) struct Events<'a> {
    session: &'a Session<'a>,
    file: BufReader<File>,
    queues: Vec<VecDeque<(u64, Packed)>>,
    first_done: Option<u64>,
    /// The cycle on which the run ended, once all is read.
    pub end: Option<u64>,
}

impl Session<'_> {
    pub(super) fn events(&self) -> Result<Events<'_>> {
        let file = BufReader::new(File::open(&self.events).map_err(failed(&self.events))?);
        Ok(Events {
            session: self,
            file,
            queues: vec![VecDeque::new(); self.rig.bench.probes.len()],
            first_done: None,
            end: None,
        })
    }
}

impl Events<'_> {
    fn words(&mut self, count: usize) -> Result<Vec<u32>> {
        let mut words = vec![0; count];
        self.file.read_exact(bytemuck::cast_slice_mut(&mut words)).map_err(failed(&self.session.events)).map(|()| words)
    }

    pub fn next(&mut self, probe: usize) -> Result<Option<(u64, Packed)>> {
        while self.queues[probe].is_empty() && self.end.is_none() {
            let header = self.words(3)?;
            let probes = &self.session.rig.bench.probes;
            let index = header[0] as usize;
            let cycle = u64::from(header[1]) | u64::from(header[2]) << 32;
            match probes.get(index) {
                Some(probe) => self
                    .words(probe.words)
                    .map(|words| self.queues[index].push_back((cycle, Packed::from_words(words))))?,
                None if index == probes.len() => self.first_done = self.first_done.or(Some(cycle)),
                None => self.end = Some(cycle),
            }
        }
        Ok(self.queues[probe].pop_front())
    }
}

#[test]
fn delays_cover_their_range_and_half_are_zero() {
    let delays: Vec<_> = Traffic { gap: 3, seed: 1, ..Traffic::default() }.delays().take(600).collect();
    let count = |gap| delays.iter().filter(|&&delay| delay == [gap, 0]).count();
    assert!(
        (250..350).contains(&count(0))
            && (1..=3).all(|gap| count(gap) > 60)
            && (0..=3).map(count).sum::<usize>() == 600
    );
}
