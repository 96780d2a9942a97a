//! The loop over the time steps of a recurrent layer. Its cell is compiled once, however long the sequence is.

use super::compiler::{Compiler, Value};
use super::interval::Interval;
use super::{contraction, datapath};
use crate::hls::kernel::{Cell, Recurrence};

/// The next state, from a time step and the last state.
fn advance(compiler: &mut Compiler, cell: &Cell, x: &[Value], state: &[Value]) -> Option<Vec<Value>> {
    let of_input = contraction::compile(compiler, &cell.sums[0], x)?;
    let of_output = contraction::compile(compiler, &cell.sums[1], &state[..cell.units()])?;
    let updated = datapath::compile(compiler, &cell.update, &cell.by_unit([&of_input, &of_output], state))?;
    Some(cell.by_variable(&updated))
}

/// Runs one direction over `input`, and puts what it gives into `outputs`.
fn compile_direction(
    compiler: &mut Compiler,
    recurrence: &Recurrence,
    direction: usize,
    input: &[Value],
    outputs: &mut [Value],
) -> Option<()> {
    let sequence = &recurrence.sequence;
    let state_len = sequence.states[direction].len();
    let state_bounds = Interval::of(recurrence.result());
    let mut sources = input[..sequence.sequence_len()].to_vec();
    let input_bounds = sources.iter().map(|value| value.bounds).reduce(Interval::union)?;
    sources.extend(sequence.initial_state(direction, input, Value::constant(0)));

    // The state stays in the same rows, but for the outputs of a turn, which get rows of their own.
    let mut carried: Vec<_> = (0..state_len).map(|_| compiler.unwritten(state_bounds)).collect();
    let mut last_state = Vec::from_iter(sequence.sequence_len()..sources.len());
    let mut patches = Vec::new();
    let mut targets = Vec::new();
    for turn in 0..sequence.time_steps {
        patches.extend(sequence.inputs(direction, turn).chain(last_state));
        last_state = Vec::from_iter(sources.len()..sources.len() + state_len);
        for (target, output) in last_state.iter_mut().zip(sequence.outputs(direction, turn).into_iter().flatten()) {
            *target = sources.len() + carried.len();
            outputs[output] = carried.push_mut(compiler.unwritten(state_bounds)).clone();
        }
        targets.extend(&last_state);
    }

    let bounds_of = |element| if element < sequence.features { input_bounds } else { state_bounds };
    let patch_len = sequence.features + state_len;
    let patch: Vec<_> = (0..patch_len).map(|element| Value::of_patch(element, bounds_of(element))).collect();
    let (x, state) = patch.split_at(sequence.features);
    let body = |compiler: &mut Compiler| advance(compiler, &recurrence.cells[direction], x, state);
    compiler.carry(&mut sources, &mut carried, &Vec::from_iter(patches.chunks(patch_len)), &targets, body)
}

/// The outputs, unless a value is too wide for any lane.
pub(super) fn compile(compiler: &mut Compiler, recurrence: &Recurrence, inputs: &[Value]) -> Option<Vec<Value>> {
    let sequence = &recurrence.sequence;
    let mut outputs = vec![Value::constant(0); inputs.len() / sequence.input_len() * sequence.output_len()];
    for (input, outputs) in inputs.chunks(sequence.input_len()).zip(outputs.chunks_mut(sequence.output_len())) {
        for direction in 0..recurrence.cells.len() {
            compile_direction(compiler, recurrence, direction, input, outputs)?;
        }
    }
    Some(outputs)
}
