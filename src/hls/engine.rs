//! The two ways to run samples through a plan. They give the same bits and the same cycles.

use super::fast::{Machine, Program, SimdLevel};
use super::plan::Plan;
use super::process::{Bench, wire};
use super::timing::outcome_of;
use crate::error::Result;
use crate::io::{Encoding, Values};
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
    /// The output of every stage, and not only that of the last.
    pub every_stage: bool,
    pub encoding: Encoding,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub samples: u64,
    pub outcome: Outcome,
    /// For each stage, whether all of it ran in SIMD.
    pub tuned: Vec<bool>,
}

/// The samples to handle at once: whole blocks, and few enough to stay in the second-level cache.
fn chunk_samples(plan: &Plan, wanted: Wanted) -> usize {
    const VALUES: usize = 1 << 15;
    let outputs =
        if wanted.every_stage { plan.stages.iter().map(|stage| stage.output.len).sum() } else { plan.output().len };
    (VALUES / (plan.input.len + outputs)).max(1).next_multiple_of(Machine::BLOCK)
}

impl Engine {
    /// Asks `source` for up to so many samples at a time until it has none, and gives `sink` the
    /// wanted outputs for each such chunk, in order.
    pub fn run(
        self,
        plan: &Plan,
        wanted: Wanted,
        mut source: impl FnMut(usize) -> Result<Option<Values>>,
        mut sink: impl FnMut(Vec<Values>) -> Result<()>,
    ) -> Result<Run> {
        let (chunk, len) = (chunk_samples(plan, wanted), plan.input.len);
        let mut samples = 0;
        let mut next = || Ok(source(chunk)?.inspect(|input| samples += (input.len() / len) as u64));
        match self {
            Self::Fast { simd, threads } => {
                let program = Program::new(plan, wanted.every_stage);
                let worker = || {
                    let mut machine = Machine::new(&program, simd);
                    move |input: Values| machine.run(&input, wanted.encoding)
                };
                map_in_order(threads, next, worker, sink)?;
                Ok(Run { samples, outcome: outcome_of(plan, samples)?, tuned: program.tuned })
            }
            Self::Cycle => {
                let bench = Bench::new(plan);
                let first = if wanted.every_stage { 0 } else { plan.stages.len() - 1 };
                let kept = || plan.stages.iter().zip(1..).skip(first);
                kept().for_each(|(_, channel)| bench.tap(channel));
                let mut sim = wire(plan, &bench)?;
                while let Some(input) = next()? {
                    let raw = input.to_raw(0..input.len(), plan.input.format);
                    bench.inputs.borrow_mut().extend(raw.chunks(len).map(<[i128]>::to_vec));
                    if sim.run((raw.len() / len) as u64)?.deadlock.is_some() {
                        break;
                    }
                    let outputs = kept().map(|(stage, channel)| {
                        Values::from_raw(bench.drain(channel).concat(), stage.output.format, wanted.encoding)
                    });
                    sink(outputs.collect())?;
                }
                Ok(Run { samples, outcome: sim.outcome(), tuned: vec![false; plan.stages.len()] })
            }
        }
    }
}
