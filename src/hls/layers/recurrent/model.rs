//! A recurrent layer of a model. Its variables are the weights and the biases of each matrix of each direction.

use std::sync::Arc;

use super::cell::{Equations, FloatCell, Kind};
use super::{Direction, Recurrent, class, formula, keys};
use crate::error::Result;
use crate::hls::build::settings::parse_flag;
use crate::hls::configuration::Heeds;
use crate::hls::float::Formula;
use crate::hls::kernel::table::Table;
use crate::hls::kernel::{Matrix, Sequence, State, by_output};
use crate::hls::layer::Operation;
use crate::hls::model::{Array, Converting, ModelLayer, Types, Variable};
use crate::num::Format;

pub(super) struct FloatDirection {
    pub equations: Equations,
    /// Input by input, for the input and for the last output.
    pub kernels: [Array; 2],
    pub biases: [Array; 2],
}

impl FloatDirection {
    pub fn state(&self) -> State {
        let kind = self.equations.kind;
        kind.state(self.biases[0].len() / kind.gates())
    }
}

pub(super) struct FloatRecurrent {
    pub sequence: Sequence,
    pub directions: Vec<FloatDirection>,
}

fn matrix(kernel: &Variable, bias: &Variable, accumulator: Format, converting: &Converting) -> Result<Matrix> {
    // hls4ml chooses the product of both matrices by the type of the input.
    let mut weights = kernel.to_weights(converting.input())?;
    weights.order_by_output(bias.values.len());
    let zeros = kernel.values.values.iter().filter(|&&value| value == 0.0).count();
    Ok(Matrix { weights, bias: bias.to_biases()?, accumulator, zeros })
}

impl ModelLayer for FloatRecurrent {
    fn class(&self) -> &'static str {
        class(self.directions[0].equations.kind, self.directions.len())
    }

    fn float(&self) -> Result<Formula> {
        let cell = |FloatDirection { equations, kernels, biases }: &FloatDirection| FloatCell {
            equations: *equations,
            factors: kernels.each_ref().map(|kernel| by_output(&kernel.values, biases[0].len())),
            biases: biases.each_ref().map(|bias| bias.values.clone()),
        };
        Ok(formula(self.sequence.clone(), self.directions.iter().map(cell).collect(), None))
    }

    fn streams(&self, _: &Converting) -> bool {
        self.directions.len() == 1
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        for (direction, keys) in self.directions.iter().zip(keys(self.directions.len())) {
            for ((kernel, bias), keys) in direction.kernels.iter().zip(&direction.biases).zip(keys) {
                for (array, key) in [kernel, bias].into_iter().zip(keys) {
                    types.variables.push(converting.variable(key.trim_start_matches("Precision."), array.clone())?);
                }
            }
        }
        types.accumulator = Some(converting.accumulator()?);
        Ok(())
    }

    fn lower(&self, types: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        let accumulator = types.accumulator_format()?;
        let table = Table {
            format: converting.table_type("table_t")?.unwrap_or(Format::fixed(18, 8)?),
            size: converting.table_size("table_size")?.unwrap_or(Table::DEFAULT_SIZE),
        };
        let is_static = converting
            .attribute("static")
            .map_or(Ok(true), |entry| entry.parse(|value| parse_flag("Static", value)))?;
        let has_an_lstm = self.directions.iter().any(|direction| direction.equations.kind == Kind::Lstm);
        let needs_one_type = has_an_lstm && (self.directions.len() == 1 || !is_static);
        if needs_one_type && [converting.input().format()?, types.result.format()?] != [accumulator; 2] {
            converting
                .departs("hls4ml's C++ for this LSTM compiles only with one type for its input, accum and result");
        }
        let direction = |(direction, variables): (&FloatDirection, &[Variable])| {
            let matrix = |first: usize| matrix(&variables[first], &variables[first + 1], accumulator, converting);
            Ok(Direction {
                equations: direction.equations,
                matrices: [matrix(0)?, matrix(2)?],
                accumulator,
                tables: [table; 2],
            })
        };
        let directions = self.directions.iter().zip(types.variables.chunks(4)).map(direction).collect::<Result<_>>()?;
        Ok(Arc::new(Recurrent { sequence: self.sequence.clone(), directions, is_static, as_built: None }))
    }

    fn heeds(&self) -> Heeds {
        Heeds::Strategy
    }
}
