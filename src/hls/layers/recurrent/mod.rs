//! LSTM, GRU and Bidirectional layers. hls4ml has no SimpleRNN for Vivado or Vitis.

mod cell;
mod firmware;
mod keras;
mod model;
mod tables;

use cell::{CellTypes, FloatCell};

use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::build::settings::parse_count;
use crate::hls::float::Formula;
use crate::hls::kernel::table::Table;
use crate::hls::kernel::{Cell, Contraction, Matrix, Product, Recurrence, Sequence, Step, check_size};
use crate::hls::layer::precision::parse_type;
use crate::hls::layer::{InnerType, LayerContext, Operation, Role, Schedule, Tables, WordLoop};
use crate::hls::read::project::Fingerprints;
use crate::hls::read::register;
use crate::num::Format;

pub(crate) use cell::{Equations, Kind};

register!(Fingerprints(include_str!("fingerprints.txt")));

/// For each matrix, what a configuration calls the types of its weights and of its biases.
type Keys = [[&'static str; 2]; 2];

const OF_ONE_DIRECTION: &[Keys] =
    &[[["Precision.weight", "Precision.bias"], ["Precision.recurrent_weight", "Precision.recurrent_bias"]]];
const OF_TWO_DIRECTIONS: &[Keys] = &[
    [
        ["Precision.forward_weight", "Precision.forward_bias"],
        ["Precision.forward_recurrent_weight", "Precision.forward_recurrent_bias"],
    ],
    [
        ["Precision.backward_weight", "Precision.backward_bias"],
        ["Precision.backward_recurrent_weight", "Precision.backward_recurrent_bias"],
    ],
];

fn keys(directions: usize) -> &'static [Keys] {
    if directions == 1 { OF_ONE_DIRECTION } else { OF_TWO_DIRECTIONS }
}

fn class(first: Kind, directions: usize) -> &'static str {
    match (directions, first) {
        (1, Kind::Lstm) => "LSTM",
        (1, Kind::Gru { .. }) => "GRU",
        _ => "Bidirectional",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Direction {
    pub equations: Equations,
    /// The weights of the input, and those of the last output.
    pub matrices: [Matrix; 2],
    pub accumulator: Format,
    /// Those of the gates and of the candidate.
    pub tables: [Table; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recurrent {
    pub sequence: Sequence,
    pub directions: Vec<Direction>,
    pub is_static: bool,
    /// The build that a project's firmware shows, with that of each matrix. It does not tell what was asked for.
    pub as_built: Option<(Build, Vec<[Build; 2]>)>,
}

/// The outputs, or with `noted` the values that a type of that role has to hold.
fn formula(sequence: Sequence, cells: Vec<FloatCell>, noted: Option<Role>) -> Formula {
    Box::new(move |inputs| {
        let mut seen = Vec::new();
        let mut note = |role, values: &[f64]| {
            if noted == Some(role) {
                seen.extend(values);
            }
        };
        let outputs =
            sequence.run(&inputs.concat(), |direction, x, state| cells[direction].advance(x, state, &mut note));
        if noted.is_some() { seen } else { outputs }
    })
}

impl Recurrent {
    fn cell(&self, direction: usize, context: &LayerContext, build: Build) -> Result<Cell> {
        let Direction { equations, ref matrices, accumulator, tables } = self.directions[direction];
        let builds = match &self.as_built {
            Some((as_built, of_matrices)) if *as_built == build => of_matrices[direction],
            _ => matrices.each_ref().map(|matrix| Build::nearest(build.strategy(), build.reuse(), matrix.size())),
        };
        let sums = |which: usize, input| {
            let (n_in, n_out) = matrices[which].size();
            Contraction::new(&matrices[which], input, n_out, builds[which].order(n_in), context.dialect)
        };
        let totals = matrices.each_ref().map(|matrix| matrix.accumulator);
        Ok(Cell {
            sums: [sums(0, context.input())?, sums(1, context.result())?],
            reuse: builds.map(Build::reuse),
            update: equations.datapath(CellTypes { totals, accumulator, state: context.result(), tables })?,
        })
    }

    fn float_cells(&self, context: &LayerContext) -> Result<Vec<FloatCell>> {
        let cell = |Direction { equations, matrices, .. }: &Direction| {
            let factors = |which: usize, input| {
                matrices[which]
                    .weights
                    .as_written(input, matrices[which].accumulator, context.dialect)
                    .map(|(factors, _)| factors)
            };
            Ok(FloatCell {
                equations: *equations,
                factors: [factors(0, context.input())?, factors(1, context.result())?],
                biases: matrices.each_ref().map(|matrix| matrix.bias.reals()),
            })
        };
        self.directions.iter().map(cell).collect()
    }
}

impl Operation for Recurrent {
    fn kind(&self) -> &'static str {
        match self.class() {
            "LSTM" => "lstm_stack",
            "GRU" => "gru_stack",
            _ => "bidirectional_stack",
        }
    }

    fn class(&self) -> &'static str {
        class(self.directions[0].equations.kind, self.directions.len())
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(output_shape(&self.sequence))
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        Some(vec![self.sequence.time_steps, self.sequence.features])
    }

    fn steps(&self, context: &LayerContext, build: Build) -> Result<Vec<Step>> {
        check_size(self.sequence.time_steps, self.sequence.units())?;
        if context.input().is_binary() || context.result().is_binary() {
            return Err(Error::new("a recurrent layer of binary values is not supported"));
        }
        if context.inputs[1..].iter().any(|state| state.format != context.result()) {
            return Err(Error::new(
                "its initial state must have the type of its result, or hls4ml's C++ does not compile",
            ));
        }
        let cells =
            (0..self.directions.len()).map(|direction| self.cell(direction, context, build)).collect::<Result<_>>()?;
        Ok(vec![Step::Recurrence(Recurrence { sequence: self.sequence.clone(), cells, is_static: self.is_static })])
    }

    fn float(&self, context: &LayerContext) -> Result<Formula> {
        Ok(formula(self.sequence.clone(), self.float_cells(context)?, None))
    }

    fn schedule(&self) -> Schedule {
        Schedule::Recurrent
    }

    fn word_loop(&self) -> WordLoop {
        WordLoop::TimeSteps
    }

    fn skips_zeros(&self) -> bool {
        self.directions.len() == 1
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        let mut types = Vec::new();
        for (direction, keys) in self.directions.iter().zip(keys(self.directions.len())) {
            for (matrix, &[of_weights, of_biases]) in direction.matrices.iter().zip(keys) {
                if matrix.weights.product == Product::Mult {
                    types.push(InnerType::of_constants(Role::Weight, of_weights, &matrix.weights.values));
                }
                types.push(InnerType::of_constants(Role::Bias, of_biases, &matrix.bias));
            }
        }
        let first = &self.directions[0];
        types.extend([InnerType::accumulator(first.accumulator), InnerType::table(first.tables[0].format)]);
        types
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        let mut is_known = false;
        let keys = keys(self.directions.len());
        for (direction, keys) in self.directions.iter_mut().zip(keys) {
            for ((matrix, table), &[of_weights, of_biases]) in
                direction.matrices.iter_mut().zip(&mut direction.tables).zip(keys)
            {
                match key {
                    _ if key == of_weights && matrix.weights.product == Product::Mult => {
                        matrix.weights.values.retype(parse_type(value)?)
                    }
                    _ if key == of_biases => matrix.bias.retype(parse_type(value)?),
                    "Precision.accum" => {
                        matrix.accumulator = parse_type(value)?;
                        direction.accumulator = matrix.accumulator;
                    }
                    "TableSize" => table.size = parse_count("table size", value)?,
                    "table_t" => table.format = parse_type(value)?,
                    _ => continue,
                }
                is_known = true;
            }
        }
        Ok(is_known)
    }

    fn tables(&self) -> Option<Box<dyn Tables + '_>> {
        Some(Box::new(tables::GateTables(self.directions[0].tables[0])))
    }

    fn inner_values(&self, role: Role, context: &LayerContext) -> Result<Option<Formula>> {
        Ok(Some(formula(self.sequence.clone(), self.float_cells(context)?, Some(role))))
    }
}

fn output_shape(sequence: &Sequence) -> Vec<usize> {
    if sequence.returns_sequences { vec![sequence.time_steps, sequence.units()] } else { vec![sequence.units()] }
}
