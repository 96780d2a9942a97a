//! A recurrent layer: a module for each direction's cell, and one that takes the cells along the sequence.

use serde_json::{Value, json};

use super::stage::{Rendering, StageWriter};
use crate::error::{Error, Result};
use crate::hls::emit::circuit::Circuit;
use crate::hls::kernel::{Cell, Recurrence};
use crate::hls::plan::Stage;
use crate::hls::plan::pace::Pace;

impl StageWriter<'_> {
    pub(super) fn recurrence(&mut self, Recurrence { sequence, cells, .. }: &Recurrence) -> Result<Rendering> {
        let stage = self.stage;
        let (interval, latency) = stage.bounds();
        let (template, turn_cycles) = match stage.script {
            Some(_) => ("recurrent_word.v", latency + 1),
            None if stage.is_unrolled_in_time => ("recurrent_chain.v", (latency + 1) / sequence.time_steps),
            None => ("recurrent.v", interval.min(latency + 1) / sequence.time_steps),
        };
        let width = stage.output.format.width() as usize;
        let mut directions = Vec::new();
        for (direction, cell) in cells.iter().enumerate() {
            let name = ["forward", "backward"][direction];
            directions.push(json!({
                "name": name, "cell": self.cell(name, cell, turn_cycles - 1)?,
                "state_bits": sequence.states[direction].len() * width, "output_bits": cell.units() * width,
                "offset": direction * sequence.states[0].units * width,
            }));
        }
        let mut context = json!({
            "directions": directions, "time_steps": sequence.time_steps, "turn_cycles": turn_cycles,
            "item_bits": sequence.features * cells[0].sums[0].input.width() as usize, "row_bits": sequence.units() * width,
            "returns_sequences": sequence.returns_sequences, "has_initial_state": sequence.has_initial_state,
            "spare_cycles": (latency + 1).saturating_sub(sequence.time_steps * turn_cycles),
        });
        if stage.sources.len() > 1 {
            context["inputs"] = stage.sources.len().into();
        }
        Ok((template, context))
    }

    /// Writes a module that gives the next state `latency` cycles after it starts, and returns its name.
    fn cell(&mut self, direction: &str, cell: &Cell, latency: usize) -> Result<String> {
        let too_quick =
            || Error::new(format_args!("layer `{}`: a time step is shorter than its reuse factor", self.stage.name));
        let longest_reuse = cell.reuse[0].max(cell.reuse[1]);
        // The sums get a third of the cycles that their loops leave over.
        let sums_latency = longest_reuse + latency.checked_sub(longest_reuse).ok_or_else(too_quick)? / 3;
        let module = format!("{}_{direction}", self.module);
        let sums = [self.sums(&module, cell, 0, sums_latency)?, self.sums(&module, cell, 1, sums_latency)?];

        let gates = cell.sums[0].biases.len() / cell.units();
        let mut circuit = Circuit::default();
        for sums in &cell.sums {
            circuit.inputs(sums.accumulator, gates);
        }
        circuit.inputs(cell.update.result, cell.update.outputs.len());
        let next = circuit.inline(&cell.update, &circuit.inputs.clone(), None);
        let summary = "From one unit's totals and its state, low bits first, to its next state.";
        let update = self.datapath(&format!("{direction}_update"), summary, &circuit, &next, latency - sums_latency)?;
        let context = json!({
            "module": module, "sums": sums, "update": update, "gates": gates, "units": cell.units(),
            "variables": next.len(), "width": cell.update.result.width(),
            "state_delay": if self.stage.is_unrolled_in_time { sums_latency } else { 0 },
        });
        self.sources.module(&module, "recurrent_cell.v", &context).map(|()| module)
    }

    /// Writes one of a cell's two Dense kernels.
    fn sums(&mut self, of_cell: &str, cell: &Cell, which: usize, latency: usize) -> Result<Value> {
        let sums = &cell.sums[which];
        let name = ["of_input", "of_output"][which];
        let module = format!("{of_cell}_{name}");
        let pace = Pace::Pipelined { interval: cell.reuse[which], latency, holds: false };
        let stage = Stage { pace, ..self.stage.of_sums(cell, which) };
        let writer =
            StageWriter { sources: self.sources, stage: &stage, module: &module, inputs: vec![sums.input], parts: 1 };
        let input_bits = writer.input_bits();
        writer.write()?;
        Ok(json!({"name": name, "module": module, "input_bits": input_bits, "width": sums.accumulator.width()}))
    }
}
