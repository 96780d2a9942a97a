//! Values for which hls4ml's C++ reads outside a table, such as an index past the rows of an Embedding.

use super::fast::{Machine, Program};
use crate::error::{Error, Result};
use crate::hls::layer::Signal;
use crate::hls::network::Source;
use crate::hls::plan::{Plan, Stage};
use crate::io::{Encoding, Values};
use crate::num::SimdLevel;

pub(super) struct Domains<'a> {
    plan: &'a Plan,
    /// The layers that are defined only for some of the values of another layer, each with those.
    readers: Vec<(&'a Stage, [f64; 2])>,
    /// Computes what each of them reads.
    program: Option<Program<'a>>,
}

/// `reals` are whole samples of `signal`, and the first has the number `first`.
fn check_values(stage: &Stage, [low, high]: [f64; 2], signal: &Signal, reals: &[f64], first: u64) -> Result<()> {
    let held = |real: f64| signal.format.real(signal.format.quantize_f64(real).unwrap_or_default());
    let Some(index) = reals.iter().position(|&real| !(low..=high).contains(&held(real))) else { return Ok(()) };
    Err(Error::new(format_args!(
        "sample {}, element {}: `{}` has rows from {low} to {high}, and {} is {} in {}",
        first + (index / signal.len) as u64,
        index % signal.len,
        stage.name,
        reals[index],
        held(reals[index]),
        signal.format
    )))
}

impl<'a> Domains<'a> {
    pub fn of(plan: &'a Plan) -> Result<Self> {
        let mut readers = Vec::new();
        let mut writers = Vec::new();
        for stage in &plan.stages {
            if let (Source::Layer(writer), Some(domain)) = (stage.sources[0], stage.operation.domain()) {
                plan.need_unrolling("an Embedding after another layer")?;
                readers.push((stage, domain));
                writers.push(writer);
            }
        }
        Ok(Self { plan, readers, program: (!writers.is_empty()).then(|| Program::new(plan, &writers)) })
    }

    /// Refuses such a value. Messages number the samples from `first`.
    pub fn check(&self, inputs: &[Values], first: u64) -> Result<()> {
        for (input, (values, signal)) in inputs.iter().zip(&self.plan.inputs).enumerate() {
            if let Some((stage, domain)) = self.plan.domain_of(input) {
                check_values(stage, domain, signal, &values.to_reals(signal.format), first)?;
            }
        }
        let Some(program) = &self.program else { return Ok(()) };
        let mut inputs = inputs.to_vec();
        self.plan.wrapper.take(&mut inputs);
        let indices = Machine::new(program, SimdLevel::chosen()?).run(&inputs, Encoding::Reals);
        for (&(stage, domain), values) in self.readers.iter().zip(indices) {
            let signal = self.plan.signal(stage.sources[0]);
            check_values(stage, domain, signal, &values.to_reals(signal.format), first)?;
        }
        Ok(())
    }
}
