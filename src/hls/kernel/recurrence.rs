//! A recurrent layer: a cell that takes a sequence one time step after another, and carries a state along it.

use std::ops::Range;

use super::contraction::Contraction;
use super::datapath::Datapath;
use crate::num::Format;

/// The state of one direction. It lies variable by variable, and the first variable is the direction's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub units: usize,
    /// A GRU has one, and an LSTM two.
    pub variables: usize,
}

impl State {
    pub fn len(self) -> usize {
        self.units * self.variables
    }
}

/// Where a recurrent layer reads and writes, whatever it computes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sequence {
    pub time_steps: usize,
    /// The inputs of one time step.
    pub features: usize,
    /// One for each direction. A second direction starts at the end of the sequence.
    pub states: Vec<State>,
    /// Whether it puts out every time step, and not only the last.
    pub returns_sequences: bool,
    /// Whether the first state follows the sequence among its inputs. Otherwise that state is zero.
    pub has_initial_state: bool,
}

impl Sequence {
    /// The outputs of one time step.
    pub fn units(&self) -> usize {
        self.states.iter().map(|state| state.units).sum()
    }

    pub fn sequence_len(&self) -> usize {
        self.time_steps * self.features
    }

    pub fn input_len(&self) -> usize {
        self.sequence_len() + if self.has_initial_state { self.states[0].len() } else { 0 }
    }

    pub fn output_len(&self) -> usize {
        self.units() * if self.returns_sequences { self.time_steps } else { 1 }
    }

    fn time_step(&self, direction: usize, turn: usize) -> usize {
        if direction == 0 { turn } else { self.time_steps - 1 - turn }
    }

    /// The inputs that a direction takes on a turn of its loop.
    pub fn inputs(&self, direction: usize, turn: usize) -> Range<usize> {
        let first = self.time_step(direction, turn) * self.features;
        first..first + self.features
    }

    /// The outputs that it gives on that turn, if any.
    pub fn outputs(&self, direction: usize, turn: usize) -> Option<Range<usize>> {
        if !self.returns_sequences && turn + 1 < self.time_steps {
            return None;
        }
        let row = if self.returns_sequences { self.time_step(direction, turn) } else { 0 };
        let first = row * self.units() + direction * self.states[0].units;
        Some(first..first + self.states[direction].units)
    }

    pub fn initial_state<T: Clone>(&self, direction: usize, input: &[T], zero: T) -> Vec<T> {
        if self.has_initial_state {
            input[self.sequence_len()..].to_vec()
        } else {
            vec![zero; self.states[direction].len()]
        }
    }

    /// Runs each sequence in `input`. `advance` gives a direction's next state from a time step and its last state.
    pub fn run<T: Copy + Default>(&self, input: &[T], mut advance: impl FnMut(usize, &[T], &[T]) -> Vec<T>) -> Vec<T> {
        let mut output = vec![T::default(); input.len() / self.input_len() * self.output_len()];
        for (input, output) in input.chunks(self.input_len()).zip(output.chunks_mut(self.output_len())) {
            for direction in 0..self.states.len() {
                let mut state = self.initial_state(direction, input, T::default());
                for turn in 0..self.time_steps {
                    state = advance(direction, &input[self.inputs(direction, turn)], &state);
                    if let Some(outputs) = self.outputs(direction, turn) {
                        output[outputs.clone()].copy_from_slice(&state[..outputs.len()]);
                    }
                }
            }
        }
        output
    }
}

/// The arithmetic of one time step.
#[derive(Clone, Debug)]
pub(crate) struct Cell {
    /// The sums over a time step, and those over the last output. Both give the totals gate by gate.
    pub sums: [Contraction; 2],
    /// The reuse factor of each.
    pub reuse: [usize; 2],
    /// For one unit: from its totals in both sums, and its state, to its next state.
    pub update: Datapath,
}

impl Cell {
    pub fn units(&self) -> usize {
        self.sums[1].n_in
    }

    /// The inputs of `update` for all units.
    pub fn by_unit<T: Clone>(&self, [of_input, of_output]: [&[T]; 2], state: &[T]) -> Vec<T> {
        let units = self.units();
        let of_unit = |unit| [of_input, of_output, state].map(|values| values[unit..].iter().step_by(units));
        (0..units).flat_map(of_unit).flatten().cloned().collect()
    }

    /// The state, from the outputs of `update` for all units.
    pub fn by_variable<T: Clone>(&self, updated: &[T]) -> Vec<T> {
        let variables = self.update.outputs.len();
        (0..variables).flat_map(|variable| updated[variable..].iter().step_by(variables)).cloned().collect()
    }

    fn advance(&self, x: &[i128], state: &[i128]) -> Vec<i128> {
        let of_input = self.sums[0].totals(x);
        let of_output = self.sums[1].totals(&state[..self.units()]);
        self.by_variable(&self.update.apply(&self.by_unit([&of_input, &of_output], state)))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Recurrence {
    pub sequence: Sequence,
    /// One for each direction.
    pub cells: Vec<Cell>,
    /// Whether all time steps share one cell, even where synthesis unrolls their loop.
    pub is_static: bool,
}

impl Recurrence {
    /// The type of its states and of its outputs.
    pub fn result(&self) -> Format {
        self.cells[0].update.result
    }

    /// The raw state of a direction after one more time step.
    pub fn advance(&self, direction: usize, x: &[i128], state: &[i128]) -> Vec<i128> {
        self.cells[direction].advance(x, state)
    }
}
