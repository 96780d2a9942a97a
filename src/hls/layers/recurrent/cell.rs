//! The equations of an LSTM and of a GRU, in fixed point and in float64.

use crate::choice::Choice;
use crate::error::Result;
use crate::hls::float;
use crate::hls::kernel::table::Table;
use crate::hls::kernel::{Builder, Datapath, Dialect, State, Value};
use crate::hls::layer::{IoType, Role};
use crate::hls::layers::activation::Activation;
use crate::num::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Its gates are the input, forget, candidate and output gates.
    Lstm,
    /// Its gates are the update, reset and candidate gates. PyTorch has the reset gate first.
    Gru { resets_first: bool },
}

impl Kind {
    pub fn gates(self) -> usize {
        if self == Self::Lstm { 4 } else { 3 }
    }

    pub fn state(self, units: usize) -> State {
        State { units, variables: if self == Self::Lstm { 2 } else { 1 } }
    }
}

/// The activations that hls4ml has for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Squash {
    Relu,
    Sigmoid,
    Tanh,
}

impl Choice for Squash {
    const KIND: &str = "activation of a recurrent layer";
    const ALL: &[(&str, Self)] = &[("relu", Self::Relu), ("sigmoid", Self::Sigmoid), ("tanh", Self::Tanh)];
}

impl Squash {
    fn with(self, table: Table) -> Activation {
        match self {
            Self::Relu => Activation::Relu,
            Self::Sigmoid => Activation::Sigmoid(table),
            Self::Tanh => Activation::Tanh(table),
        }
    }

    fn of(self, x: f64) -> f64 {
        match self {
            Self::Relu => x.max(0.0),
            Self::Sigmoid => 1.0 / (1.0 + (-x).exp()),
            Self::Tanh => x.tanh(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Equations {
    pub kind: Kind,
    /// `recurrent_activation` in Keras.
    pub of_gates: Squash,
    /// `activation`.
    pub of_candidate: Squash,
}

/// The types of a cell.
#[derive(Clone, Copy)]
pub(super) struct CellTypes {
    /// Those of the totals over the input and over the last output.
    pub totals: [Format; 2],
    pub accumulator: Format,
    pub state: Format,
    /// Those of the gates and of the candidate.
    pub tables: [Table; 2],
}

impl Equations {
    /// As `Cell::update`.
    pub(super) fn datapath(self, types: CellTypes) -> Result<Datapath> {
        let CellTypes { totals, accumulator, state, tables } = types;
        let gates = self.kind.gates();
        let b = Builder::default();
        let [of_input, of_output] = [0, 1].map(|sums| {
            Vec::from_iter((0..gates).map(|gate| b.input(sums * gates + gate, totals[sums]).to(accumulator)))
        });
        // The cell calls the activations of io_parallel, also in a stream.
        let squashed = |activation: Activation, x, from| {
            activation.of(x, [from, accumulator], IoType::Parallel, Dialect::default())
        };
        let total = |gate: usize| (of_input[gate] + of_output[gate]).to(accumulator);
        let gate = |gate: usize| squashed(self.of_gates.with(tables[0]), total(gate), accumulator);
        let candidate = |x, from| squashed(self.of_candidate.with(tables[1]), x, from);

        let last_output = b.input(2 * gates, state);
        let next: Vec<Value> = match self.kind {
            Kind::Lstm => {
                let memory = b.input(2 * gates + 1, state);
                let memory = (candidate(total(2), accumulator)? * gate(0)? + memory * gate(1)?).to(state);
                vec![(gate(3)? * candidate(memory, state)?).to(state), memory]
            }
            Kind::Gru { resets_first } => {
                let update = gate(usize::from(resets_first))?;
                let reset = gate(usize::from(!resets_first))?;
                let recalled = (reset * of_output[2]).to(accumulator);
                let new = candidate((of_input[2] + recalled).to(accumulator), accumulator)?;
                vec![(new * (b.int(1) - update) + last_output * update).to(state)]
            }
        };
        b.finish(&next, state)
    }
}

/// One direction in float64.
pub(super) struct FloatCell {
    pub equations: Equations,
    /// Output by output, for the input and for the last output.
    pub factors: [Vec<f64>; 2],
    pub biases: [Vec<f64>; 2],
}

impl FloatCell {
    fn totals(&self, sums: usize, x: &[f64]) -> Vec<f64> {
        self.factors[sums]
            .chunks(x.len())
            .zip(&self.biases[sums])
            .map(|(row, bias)| float::dot(row, x) + bias)
            .collect()
    }

    /// The next state. `note` sees the values that the types of each role have to hold.
    pub fn advance(&self, x: &[f64], state: &[f64], note: &mut dyn FnMut(Role, &[f64])) -> Vec<f64> {
        let Equations { kind, of_gates, of_candidate } = self.equations;
        let units = self.biases[0].len() / kind.gates();
        let of_input = self.totals(0, x);
        let of_output = self.totals(1, &state[..units]);
        let totals: Vec<_> = of_input.iter().zip(&of_output).map(|(a, b)| a + b).collect();
        for values in [&of_input, &of_output, &totals] {
            note(Role::Accumulator, values);
        }
        note(Role::Table, &totals);

        let mut next = state.to_vec();
        for unit in 0..units {
            let gate = |gate: usize| of_gates.of(totals[gate * units + unit]);
            let third = 2 * units + unit;
            match kind {
                Kind::Lstm => {
                    next[units + unit] = of_candidate.of(totals[third]) * gate(0) + state[units + unit] * gate(1);
                    next[unit] = gate(3) * of_candidate.of(next[units + unit]);
                }
                Kind::Gru { resets_first } => {
                    let update = gate(usize::from(resets_first));
                    let new = of_candidate.of(of_input[third] + gate(usize::from(!resets_first)) * of_output[third]);
                    next[unit] = new * (1.0 - update) + state[unit] * update;
                }
            }
        }
        note(Role::Result, &next);
        next
    }
}
