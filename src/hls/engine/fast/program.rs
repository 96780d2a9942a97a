//! From a plan to a program, with SIMD code wherever that gives the same bits.

use std::collections::BTreeMap;

use super::compiler::{Compiler, Value};
use super::instruction::Instruction;
use super::interval::Interval;
use super::lane::Slot;
use super::quantizer::Quantizer;
use super::{contraction, datapath, positions, recurrence};
use crate::hls::kernel::Step;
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

/// The outputs of a step, unless it is too wide for any lane.
fn compile_step(compiler: &mut Compiler, step: &Step, inputs: &[Value]) -> Option<Vec<Value>> {
    compiler.attempt(|compiler| match step {
        Step::Window(window) => Some(window.apply(inputs, &Value::constant(window.padding))),
        Step::Contraction(sums) => contraction::compile(compiler, sums, inputs),
        Step::Scan(scan) => scan
            .try_run(inputs, Value::constant, |values| datapath::compile(compiler, &scan.body, values).ok_or(()))
            .ok(),
        Step::Datapath(datapath) => datapath::compile(compiler, datapath, inputs),
        Step::Recurrence(cells) => recurrence::compile(compiler, cells, inputs),
        Step::Native(_) => None,
    })
}

/// The outputs of a stage's steps from `first` on, and whether all of those run in SIMD.
fn compile_steps(
    compiler: &mut Compiler,
    plan: &Plan,
    (stage, first): (usize, usize),
    mut values: Vec<Value>,
) -> (Vec<Value>, bool) {
    let mut is_tuned = true;
    for (index, step) in plan.stages[stage].kernel.steps.iter().enumerate().skip(first) {
        if let Some(outputs) = compile_step(compiler, step, &values) {
            values = outputs;
        } else if let Some(format) = step.result() {
            let len = step.output_len(values.len());
            values = compiler.scalar(stage, index, values, len, format);
            is_tuned = false;
        }
    }
    (values, is_tuned)
}

/// Compiles a convolution, if it can with the activations after it, so that only their narrow results leave the
/// cache. Returns the results, and the stage and the step that come next.
fn compile_convolution(
    compiler: &mut Compiler,
    plan: &Plan,
    stage: usize,
    last_reader: &BTreeMap<Source, usize>,
    inputs: &[Value],
) -> Option<(Vec<Value>, (usize, usize))> {
    let [Step::Window(window), Step::Contraction(sums), rest @ ..] = &plan.stages[stage].kernel.steps[..] else {
        return None;
    };
    let mut compile =
        |tail: &[_]| compiler.attempt(|compiler| positions::compile(compiler, window, sums, tail, inputs));
    if let Some(mut tail) = positions::for_each_position(rest, sums) {
        let mut last = stage;
        while let Some(next) = plan.stages.get(last + 1)
            && next.sources == [Source::Layer(last)]
            && last_reader[&Source::Layer(last)] == last + 1
            && let Some(paths) = positions::for_each_position(&next.kernel.steps, sums)
        {
            tail.extend(paths);
            last += 1;
        }
        if let Some(results) = compile(&tail) {
            return Some((results, (last, plan.stages[last].kernel.steps.len())));
        }
    }
    Some((compile(&[])?, (stage, 2)))
}

impl<'a> Program<'a> {
    /// The sums in 16-bit lanes, and the runs of pairs: first those that are alone, then those in bundles.
    #[cfg(test)]
    pub fn special_sums(&self) -> [[usize; 2]; 2] {
        let mut counts = [[0; 2]; 2];
        for instruction in &self.instructions {
            let mut count = |kind: usize, sums: usize| counts[kind][usize::from(sums > 1)] += sums;
            match instruction {
                Instruction::ShortSums(all) => all.iter().for_each(|sums| count(0, sums.bundle.targets.len())),
                Instruction::PairSums(sums) => count(1, sums.bundle.targets.len()),
                _ => {}
            }
        }
        counts
    }

    /// `kept` lists the stages whose outputs are wanted.
    pub fn new(plan: &'a Plan, kept: &[usize]) -> Self {
        let mut compiler = Compiler::default();
        // The values of each source that a later stage or the caller still needs.
        let mut live = BTreeMap::new();
        let mut inputs = Vec::new();
        let mut tuned = Vec::new();
        for (index, input) in plan.inputs.iter().enumerate() {
            let mut values: Vec<_> = (0..input.len).map(|_| compiler.unwritten(Interval::of(input.format))).collect();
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
        while let Some(stage) = plan.stages.get(tuned.len()) {
            let index = tuned.len();
            let values: Vec<_> = stage.sources.iter().flat_map(|source| &live[source]).cloned().collect();
            stage
                .sources
                .iter()
                .filter(|source| last_reader[source] == index)
                .for_each(|source| drop(live.remove(source)));
            let convolved = compile_convolution(&mut compiler, plan, index, &last_reader, &values);
            let (values, next @ (last, _)) = convolved.unwrap_or((values, (index, 0)));
            let (values, all_simd) = compile_steps(&mut compiler, plan, next, values);
            live.insert(Source::Layer(last), values);
            tuned.resize(last + 1, all_simd);
        }
        let mut output = |&stage: &usize| {
            (compiler.slots(live.entry(Source::Layer(stage)).or_default()), plan.stages[stage].output.format)
        };
        let outputs = kept.iter().map(&mut output).collect();
        let (instructions, rows) = compiler.finish();
        Self { plan, inputs, instructions, outputs, rows, tuned }
    }
}
