//! What synthesis removes from a pipelined top function: products whose input is a constant, and sums that nothing
//! reads. Pruned networks have many, because a neuron can lose all its weights on either side.

use super::Plan;
use crate::hls::kernel::{Contraction, Datapath, Op, Step};
use crate::hls::network::Source;

/// For each input of a Dense layer whether it varies, and for each output whether it is read. Empty lists stand for all.
#[derive(Clone, Debug, Default)]
pub(crate) struct InUse {
    inputs: Vec<bool>,
    outputs: Vec<bool>,
}

/// A weight that adds something to its sum.
#[derive(Clone, Copy)]
pub(crate) struct Term {
    pub output: usize,
    pub input: usize,
    pub factor: i128,
}

/// Output by output.
fn terms(sums: &Contraction) -> impl Iterator<Item = Term> {
    let rows = sums.multiplier.factors.chunks(sums.n_in).enumerate();
    let all = rows
        .flat_map(|(output, row)| row.iter().enumerate().map(move |(input, &factor)| Term { output, input, factor }));
    all.filter(|term| !sums.multiplier.is_zero(term.output * sums.n_in + term.input))
}

impl InUse {
    /// The terms that are left in the hardware.
    pub fn terms(&self, sums: &Contraction) -> impl Iterator<Item = Term> {
        let is_in_use = |list: &[bool], at: usize| list.get(at).is_none_or(|&is_used| is_used);
        terms(sums).filter(move |term| is_in_use(&self.inputs, term.input) && is_in_use(&self.outputs, term.output))
    }
}

/// Whether it multiplies a whole sample of `len` values by its matrix, once.
fn is_dense(sums: &Contraction, len: usize) -> bool {
    len == sums.n_in && !sums.is_depthwise()
}

fn varying_in_group(datapath: &Datapath, inputs: &[bool]) -> Vec<bool> {
    let mut varies: Vec<bool> = Vec::new();
    for node in &datapath.nodes {
        varies.push(match node.op {
            Op::Input(element) => inputs[element],
            _ => node.op.operands().into_iter().any(|operand| varies[operand]),
        });
    }
    datapath.outputs.iter().map(|&node| varies[node]).collect()
}

fn read_in_group(datapath: &Datapath, outputs: &[bool]) -> Vec<bool> {
    let mut is_read = vec![false; datapath.nodes.len()];
    datapath.outputs.iter().zip(outputs).for_each(|(&node, &read)| is_read[node] |= read);
    let mut inputs = vec![false; datapath.inputs];
    for (index, node) in datapath.nodes.iter().enumerate().rev() {
        match node.op {
            _ if !is_read[index] => {}
            Op::Input(element) => inputs[element] = true,
            _ => node.op.operands().into_iter().for_each(|operand| is_read[operand] = true),
        }
    }
    inputs
}

/// Which outputs of `step` vary, if these `inputs` do.
fn varying(step: &Step, inputs: &[bool]) -> Vec<bool> {
    match step {
        Step::Contraction(sums) if is_dense(sums, inputs.len()) => {
            let mut outputs = vec![false; sums.biases.len()];
            terms(sums).for_each(|term| outputs[term.output] |= inputs[term.input]);
            outputs
        }
        Step::Datapath(datapath) if inputs.contains(&false) || datapath.inputs > 1 => {
            inputs.chunks(datapath.inputs).flat_map(|group| varying_in_group(datapath, group)).collect()
        }
        _ => vec![true; step.output_len(inputs.len())],
    }
}

/// Which of the `len` inputs of `step` are read, if these `outputs` are.
fn read(step: &Step, len: usize, outputs: &[bool]) -> Vec<bool> {
    match step {
        Step::Contraction(sums) if is_dense(sums, len) => {
            let mut inputs = vec![false; len];
            terms(sums).for_each(|term| inputs[term.input] |= outputs[term.output]);
            inputs
        }
        Step::Datapath(datapath) if outputs.contains(&false) || datapath.inputs > 1 => {
            outputs.chunks(datapath.outputs.len()).flat_map(|group| read_in_group(datapath, group)).collect()
        }
        _ => vec![true; len],
    }
}

/// Tells each Dense layer what is in use of it.
pub(super) fn prune(plan: &mut Plan) {
    let mut varies: Vec<Vec<bool>> = Vec::new();
    for stage in &mut plan.stages {
        let of_source = |&source: &Source| match source {
            Source::Input(input) => vec![true; plan.inputs[input].len],
            Source::Layer(writer) => varies[writer].clone(),
        };
        let inputs: Vec<_> = stage.sources.iter().flat_map(of_source).collect();
        varies.push(stage.kernel.steps.iter().fold(inputs.clone(), |values, step| varying(step, &values)));
        if stage.is_dense() {
            stage.in_use.inputs = inputs;
        }
    }

    let leaves = |stage: usize| vec![plan.outputs.contains(&stage); plan.stages[stage].output.len];
    let mut is_read: Vec<_> = (0..plan.stages.len()).map(leaves).collect();
    for index in (0..plan.stages.len()).rev() {
        let stage = &plan.stages[index];
        let steps = &stage.kernel.steps;
        let lens: Vec<_> =
            steps.iter().scan(stage.n_in, |len, step| Some(std::mem::replace(len, step.output_len(*len)))).collect();
        let backwards = steps.iter().zip(lens).rev();
        let mut inputs =
            backwards.fold(is_read[index].clone(), |values, (step, len)| read(step, len, &values)).into_iter();
        for &source in &stage.sources {
            let of_source: Vec<_> = inputs.by_ref().take(plan.signal(source).len).collect();
            if let Source::Layer(writer) = source {
                is_read[writer].iter_mut().zip(of_source).for_each(|(value, read)| *value |= read);
            }
        }
    }
    for (stage, outputs) in plan.stages.iter_mut().zip(is_read).filter(|(stage, _)| stage.is_dense()) {
        stage.in_use.outputs = outputs;
    }
}
