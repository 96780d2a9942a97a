//! The tables of a recurrent layer's activations.

use crate::hls::kernel::table::Table;
use crate::hls::layer::{Grid, Indexing, Rung, Tables, Usage};
use crate::hls::layers::activation::finer_tables;
use crate::num::Format;
use crate::words::number;

/// What the table of a sigmoid spans.
const SPAN: f64 = 16.0;

pub(super) struct GateTables(pub Table);

impl Tables for GateTables {
    /// A gate is all but open or shut at the ends of its table, so an argument beyond them does no harm.
    fn grid(&self, _: Format) -> Grid {
        Grid { span: [f64::MIN, f64::MAX], step: SPAN / self.0.size as f64 }
    }

    fn indexing(&self) -> Indexing {
        Indexing::Inner
    }

    fn indices(&self, totals: &[f64]) -> (Vec<f64>, usize) {
        (totals.to_vec(), 0)
    }

    fn too_coarse(&self, input: Format) -> String {
        let Table { format, size } = self.0;
        let step = number(self.grid(input).step);
        format!("the tables of its gates are too coarse: {size} entries of {format}, in steps of {step}")
    }

    fn describe(&self, input: Format, _: &Usage) -> String {
        self.too_coarse(input)
    }

    fn ladder(&self) -> Vec<Rung> {
        finer_tables(self.0)
    }
}
