//! The two ways to run samples through a plan. They give the same bits and the same cycles.

mod domains;
pub(super) mod fast;
pub(crate) mod stimulus;

use domains::Domains;
use fast::{Machine, Program};

use crate::error::{Error, Result};
use crate::hls::kernel::NativeKernel;
use crate::hls::layer::Signal;
use crate::hls::network::Source;
use crate::hls::plan::Plan;
use crate::hls::schedule::process::{Bench, wire};
use crate::hls::schedule::timing::outcome_of;
use crate::io::{Encoding, Values};
use crate::num::SimdLevel;
use crate::num::simd::are_finite;
use crate::parallel::map_in_order;
use crate::sim::Outcome;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Engine {
    /// Values from SIMD code over blocks of samples, and cycles from the processes without payloads.
    Fast { simd: SimdLevel, threads: usize },
    /// Every value through the channels.
    Cycle,
}

/// What the caller wants back for each sample.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    /// The output of every stage, and not only those of the design.
    pub every_stage: bool,
    pub encoding: Encoding,
}

impl Wanted {
    pub fn stages(self, plan: &Plan) -> Vec<usize> {
        if self.every_stage { (0..plan.stages.len()).collect() } else { plan.outputs.clone() }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub samples: u64,
    pub outcome: Outcome,
    /// For each stage, whether all of it ran in SIMD.
    pub tuned: Vec<bool>,
}

/// The samples to handle at once: whole blocks, few enough to stay in the cache, and enough for the system to write
/// them cheaply.
fn chunk_samples(engine: Engine, plan: &Plan, kept: &[usize]) -> usize {
    // A value in the channels takes several times the memory.
    let values = if let Engine::Cycle = engine { 1 << 15 } else { 1 << 17 };
    if plan.is_too_large_to_unroll() {
        return 1;
    }
    let signals = plan.inputs.iter().chain(kept.iter().map(|&stage| &plan.stages[stage].output));
    (values / signals.map(|signal| signal.len).sum::<usize>()).max(1).next_multiple_of(Machine::BLOCK)
}

/// Each sample has `len` values. Messages count the samples from `first`.
pub(crate) fn check_finite(values: &[f64], len: usize, first: usize) -> Result<()> {
    if are_finite(values) {
        return Ok(());
    }
    let index = values.iter().position(|real| !real.is_finite()).unwrap_or(0);
    Err(Error::new(format_args!(
        "sample {}, element {}: {} is not a finite number",
        first + index / len,
        index % len,
        values[index]
    )))
}

impl Plan {
    /// Fails if the C++ of a layer has, since its values are then worthless.
    fn check_native_layers(&self) -> Result<()> {
        self.stages.iter().filter_map(|stage| stage.kernel.native()).try_for_each(NativeKernel::check)
    }

    /// Fills `outputs` with the values of the `wanted` stages. Messages number the samples from `first`.
    pub fn predict_into(
        &self,
        inputs: &[&[f64]],
        outputs: &mut [&mut [f64]],
        wanted: Wanted,
        first: usize,
        threads: usize,
    ) -> Result<()> {
        let count = inputs[0].len() / self.inputs[0].len;
        let mut taken = 0;
        let source = |most: usize| {
            let samples = taken..count.min(taken + most);
            taken = samples.end;
            let chunk = |(values, &Signal { len, .. }): (&&[f64], &Signal)| {
                let chunk = &values[samples.start * len..samples.end * len];
                check_finite(chunk, len, first + samples.start).map(|()| Values::Reals(chunk.to_vec()))
            };
            (!samples.is_empty()).then(|| inputs.iter().zip(&self.inputs).map(chunk).collect()).transpose()
        };
        let sink = |chunk: Vec<Values>| {
            for (rest, values) in outputs.iter_mut().zip(chunk) {
                if let (Some(room), Values::Reals(reals)) = (rest.split_off_mut(..values.len()), values) {
                    room.copy_from_slice(&reals);
                }
            }
            Ok(())
        };
        Engine::Fast { simd: SimdLevel::chosen()?, threads }.run(self, wanted, source, sink).map(drop)
    }

    /// The values of each output for those of each input, on the calling thread and with no cycles.
    pub fn predict(&self, inputs: &[Vec<f64>]) -> Result<Vec<Vec<f64>>> {
        self.backend.check_arithmetic()?;
        self.need_unrolling("trying other types")?;
        let program = Program::new(self, &self.outputs);
        let mut inputs = inputs.iter().cloned().map(Values::Reals).collect::<Vec<_>>();
        self.wrapper.take(&mut inputs);
        let mut outputs = Machine::new(&program, SimdLevel::chosen()?).run(&inputs, Encoding::Reals);
        self.check_native_layers()?;
        outputs.iter_mut().for_each(|output| self.wrapper.give(output));
        Ok(outputs
            .into_iter()
            .map(|output| if let Values::Reals(reals) = output { reals } else { Vec::new() })
            .collect())
    }

    /// Whether all of it runs in SIMD.
    pub fn is_tuned(&self) -> bool {
        !self.is_too_large_to_unroll() && !Program::new(self, &self.outputs).tuned.contains(&false)
    }
}

impl Engine {
    /// The one that runs `plan` if this one is asked for.
    pub fn for_plan(self, plan: &Plan) -> Self {
        if plan.is_too_large_to_unroll() { Self::Cycle } else { self }
    }

    /// Asks `source` for up to so many samples of each input at a time until it has none, and gives
    /// `sink` the outputs of the wanted stages for each such chunk, in order.
    pub fn run(
        self,
        plan: &Plan,
        wanted: Wanted,
        mut source: impl FnMut(usize) -> Result<Option<Vec<Values>>> + Send,
        mut sink: impl FnMut(Vec<Values>) -> Result<()> + Send,
    ) -> Result<Run> {
        plan.backend.check_arithmetic()?;
        let kept = wanted.stages(plan);
        let ports = plan.input_ports();
        let chunk = chunk_samples(self, plan, &kept);
        let domains = Domains::of(plan)?;
        let mut samples = 0;
        let mut next = || {
            let Some(mut inputs) = source(chunk)? else { return Ok(None) };
            domains.check(&inputs, samples)?;
            samples += ports.samples(&inputs) as u64;
            plan.wrapper.take(&mut inputs);
            Ok(Some(inputs))
        };
        let mut sink = |mut outputs: Vec<Values>| {
            plan.check_native_layers()?;
            let ports = outputs.iter_mut().zip(&kept).filter(|(_, stage)| plan.outputs.contains(stage));
            ports.for_each(|(values, _)| plan.wrapper.give(values));
            sink(outputs)
        };
        match self.for_plan(plan) {
            Self::Fast { simd, threads } => {
                let program = Program::new(plan, &kept);
                let worker = || {
                    let mut machine = Machine::new(&program, simd);
                    move |inputs: Vec<Values>| machine.run(&inputs, wanted.encoding)
                };
                // C++ may keep values from one sample to the next.
                let threads = if plan.native_stages().next().is_some() { 1 } else { threads };
                map_in_order(threads, next, worker, sink)?;
                Ok(Run { samples, outcome: outcome_of(plan, samples)?, tuned: program.tuned })
            }
            Self::Cycle => {
                let bench = Bench::default();
                kept.iter().for_each(|&stage| bench.tap(Source::Layer(stage)));
                let mut sim = wire(plan, &bench)?;
                while let Some(inputs) = next()? {
                    let count = ports.samples(&inputs);
                    (0..count).for_each(|sample| bench.offer(ports.raw_sample(&inputs, sample)));
                    if sim.run(count as u64)?.deadlock.is_some() {
                        break;
                    }
                    let outputs = kept.iter().map(|&stage| {
                        let raw = bench.drain(Source::Layer(stage)).concat();
                        Values::from_raw(raw, plan.stages[stage].output.format, wanted.encoding)
                    });
                    sink(outputs.collect())?;
                }
                Ok(Run { samples, outcome: sim.outcome(), tuned: vec![false; plan.stages.len()] })
            }
        }
    }
}
