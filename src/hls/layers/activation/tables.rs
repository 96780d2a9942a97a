//! What can go wrong in an activation's lookup table, and the settings that mend it.

use super::Activation;
use crate::hls::kernel::table::Table;
use crate::hls::layer::{Grid, Indexing, Rung, Tables, Usage};
use crate::num::Format;
use crate::words::number;

/// A table, with the inputs that it covers.
pub(super) struct SpannedTable {
    pub table: Table,
    span: [f64; 2],
}

impl Activation {
    pub(super) fn table(&self) -> Option<SpannedTable> {
        let (table, span) = match *self {
            Self::Sigmoid(table) | Self::Softplus(table) | Self::Softsign(table) => (table, [-8.0, 8.0]),
            Self::Tanh(table) => (table, [-4.0, 4.0]),
            Self::Selu(table) | Self::Elu(_, table) => (table, [-8.0, 0.0]),
            _ => return None,
        };
        Some(SpannedTable { table, span })
    }
}

impl SpannedTable {
    fn step(&self) -> f64 {
        (self.span[1] - self.span[0]) / self.table.size as f64
    }

    /// The positive inputs of ELU and SELU pass their table by.
    fn is_for_negative_inputs(&self) -> bool {
        self.span[1] == 0.0
    }
}

impl Tables for SpannedTable {
    fn grid(&self, _: Format) -> Grid {
        Grid { span: self.span, step: self.step() }
    }

    fn indexing(&self) -> Indexing {
        let [low, high] = self.span;
        Indexing::Clamped([low, if self.is_for_negative_inputs() { f64::INFINITY } else { high }])
    }

    fn indices(&self, x: &[f64]) -> (Vec<f64>, usize) {
        (x.iter().copied().filter(|&x| x < 0.0 || !self.is_for_negative_inputs()).collect(), 0)
    }

    fn too_coarse(&self, _: Format) -> String {
        let [low, high] = self.span;
        format!("its table is too coarse: it spans {low} to {high} in steps of {}", number(self.step()))
    }

    fn describe(&self, _: Format, usage: &Usage) -> String {
        if !usage.is_confined {
            let Table { format, size } = self.table;
            return format!(
                "its table is too coarse or saturated: {size} entries of {format}, in steps of {}",
                number(self.step())
            );
        }
        let Usage { saturations, values, .. } = usage;
        let [min, max] = usage.range.map(number);
        let [low, high] = self.span.map(number);
        format!(
            "its table is saturated: {saturations} of {values} inputs, from {min} to {max}, lie outside its {low} to {high}"
        )
    }

    fn ladder(&self) -> Vec<Rung> {
        finer_tables(self.table)
    }
}

/// Ever better tables in the place of `table`, for functions of about the size of 1.
pub(crate) fn finer_tables(table: Table) -> Vec<Rung> {
    let format = table.format;
    let rung = |size: usize, width: i32| {
        let mut settings = Vec::new();
        if table.size < size {
            settings.push(("TableSize", size.to_string()));
        }
        if format.fraction() < width - 8 || format.real(format.max_raw()) < 8.0 {
            settings.push(("table_t", format!("ap_fixed<{width},8>")));
        }
        settings
    };
    vec![rung(1024, 18), rung(4096, 22), rung(1 << 15, 28)]
}
