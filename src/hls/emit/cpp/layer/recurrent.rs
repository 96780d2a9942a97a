//! The struct of a recurrent layer. Each of its matrices has the struct of a Dense layer.

use super::{Function, Layer, type_of};
use crate::hls::emit::circuit::Circuit;
use crate::hls::kernel::{Cell, Recurrence};
use crate::hls::plan::Stage;

pub(super) fn name_of_sums(layer: &str, direction: usize, which: usize) -> String {
    format!("{layer}_layer_{}_{}", ["forward", "backward"][direction], ["of_input", "of_output"][which])
}

impl Layer {
    pub(super) fn recurrence(&mut self, stage: &Stage, Recurrence { sequence, cells, .. }: &Recurrence) {
        self.sizes.extend([
            ("time_steps", sequence.time_steps),
            ("features", sequence.features),
            ("forward_units", sequence.states[0].units),
            ("backward_units", sequence.units() - sequence.states[0].units),
            ("returns_sequences", sequence.returns_sequences.into()),
        ]);
        for (direction, cell) in cells.iter().enumerate() {
            self.cell(stage, direction, cell);
        }
        if cells.len() == 1 {
            self.functions
                .push(Function { signature: "void backward(const input_t *, output_t *)".into(), lines: Vec::new() });
        }
    }

    /// A function that takes a state one time step further.
    fn cell(&mut self, stage: &Stage, direction: usize, cell: &Cell) {
        let units = cell.units();
        let kernel = if stage.build.strategy().is_resource() { "resource" } else { "latency" };
        let mut lines = Vec::new();
        let mut circuit = Circuit::default();
        let mut operands = Vec::new();
        for (which, (totals, input)) in [("of_input", "x"), ("of_output", "state")].into_iter().enumerate() {
            let sums = &cell.sums[which];
            lines.extend([
                format!("{} {totals}[{}];", type_of(sums.accumulator), sums.biases.len()),
                format!("#pragma HLS ARRAY_PARTITION variable = {totals} complete"),
                format!(
                    "kernels::{kernel}<{}_layer>({totals}, 0, {input});",
                    name_of_sums(&self.name, direction, which)
                ),
            ]);
            circuit.inputs(sums.accumulator, sums.biases.len() / units);
            operands.extend((0..sums.biases.len()).step_by(units).map(|first| format!("{totals}[{first} + unit]")));
        }
        let state: Vec<_> =
            (0..cell.update.outputs.len()).map(|variable| format!("state[{} + unit]", variable * units)).collect();
        circuit.inputs(cell.update.result, state.len());
        operands.extend(state.clone());

        let next = circuit.inline(&cell.update, &circuit.inputs.clone(), None);
        let mut of_unit = vec!["#pragma HLS UNROLL".into()];
        of_unit.extend(self.lines(&circuit, &operands, &next, "unit"));
        of_unit.extend(state.iter().zip(next).map(|(variable, wire)| format!("{variable} = {};", circuit.name(wire))));
        lines.push(format!("for (unsigned unit = 0; unit < {units}; unit++) {{"));
        lines.extend(of_unit.into_iter().map(|line| format!("    {line}")));
        lines.push("}".into());
        let signature = format!("void {}(const input_t *x, output_t *state)", ["forward", "backward"][direction]);
        self.functions.push(Function { signature, lines });
    }
}
