//! From a plan to a program, with SIMD code wherever that gives the same bits.

use std::collections::BTreeMap;

use super::compiler::{Compiler, Value};
use super::instruction::{Instruction, Part};
use super::lane::Slot;
use super::quantizer::Quantizer;
use super::{datapath, layer};
use crate::hls::network::Source;
use crate::hls::plan::Plan;
use crate::num::Format;

pub(crate) struct Program<'a> {
    pub(super) plan: &'a Plan,
    /// The rows of each input.
    pub(super) inputs: Vec<(Vec<Slot>, Quantizer)>,
    pub(super) instructions: Vec<Instruction>,
    /// The rows and the type of each stage that is kept.
    pub(super) outputs: Vec<(Vec<Slot>, Format)>,
    /// The number of rows of each `Width`.
    pub(super) rows: [usize; 4],
    /// For each stage, whether all of it runs in SIMD.
    pub tuned: Vec<bool>,
}

/// The outputs of a stage, and whether all of it runs in SIMD.
fn compile(compiler: &mut Compiler, plan: &Plan, stage: usize, mut values: Vec<Value>) -> (Vec<Value>, bool) {
    let (kernel, len) = (&plan.stages[stage].kernel, plan.stages[stage].output.len);
    let gathered = |values: Vec<Value>| match &kernel.gather {
        Some(gather) => gather.apply(&values, &Value::constant(gather.padding)),
        None => values,
    };
    let mut tuned = true;
    let mut scalar = |compiler: &mut Compiler, part, inputs, format| {
        tuned = false;
        compiler.scalar((stage, part), inputs, len, format)
    };
    values = match &kernel.sums {
        Some(sums) => (compiler
            .attempt(|compiler| layer::compile(compiler, sums, kernel.gather.as_ref(), &values, len)))
        .unwrap_or_else(|| scalar(compiler, Part::Sums, gathered(values), sums.accumulator)),
        None => gathered(values),
    };
    for (index, datapath) in kernel.datapaths.iter().enumerate() {
        values = (compiler.attempt(|compiler| datapath::compile(compiler, datapath, &values)))
            .unwrap_or_else(|| scalar(compiler, Part::Datapath(index), values, datapath.result));
    }
    (values, tuned)
}

impl<'a> Program<'a> {
    /// The sums in 16-bit lanes, and the runs of pairs: first those that are alone, then those in bundles.
    #[cfg(test)]
    pub fn special_sums(&self) -> [[usize; 2]; 2] {
        let mut counts = [[0; 2]; 2];
        for instruction in &self.instructions {
            let (kind, sums) = match instruction {
                Instruction::ShortSums(sums) => (0, sums.bundle.targets.len()),
                Instruction::PairSums(sums) => (1, sums.bundle.targets.len()),
                _ => continue,
            };
            counts[kind][usize::from(sums > 1)] += sums;
        }
        counts
    }

    /// `kept` lists the stages whose outputs are wanted.
    pub fn new(plan: &'a Plan, kept: &[usize]) -> Self {
        let mut compiler = Compiler::default();
        let (mut live, mut inputs, mut tuned) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (index, input) in plan.inputs.iter().enumerate() {
            let mut values: Vec<_> = (0..input.len).map(|_| compiler.external(input.format)).collect();
            inputs.push((compiler.slots(&mut values), Quantizer::new(input.format)));
            live.insert(Source::Input(index), values);
        }
        let readers = plan
            .stages
            .iter()
            .enumerate()
            .flat_map(|(index, stage)| stage.sources.iter().map(move |&source| (source, index)));
        let last_reader: BTreeMap<_, _> =
            readers.chain(kept.iter().map(|&stage| (Source::Layer(stage), usize::MAX))).collect();
        for (index, stage) in plan.stages.iter().enumerate() {
            let values = stage.sources.iter().flat_map(|source| &live[source]).cloned().collect();
            stage
                .sources
                .iter()
                .filter(|source| last_reader[source] == index)
                .for_each(|source| drop(live.remove(source)));
            let (values, all_simd) = compile(&mut compiler, plan, index, values);
            live.insert(Source::Layer(index), values);
            tuned.push(all_simd);
        }
        let mut output = |&stage: &usize| {
            (compiler.slots(live.entry(Source::Layer(stage)).or_default()), plan.stages[stage].output.format)
        };
        let outputs = kept.iter().map(&mut output).collect();
        let (instructions, rows) = compiler.finish();
        Self { plan, inputs, instructions, outputs, rows, tuned }
    }
}
