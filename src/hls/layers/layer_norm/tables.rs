//! What can go wrong in the table of a layer normalisation, and the settings that mend it.

use super::{LayerNorm, formula};
use crate::hls::float::Formula;
use crate::hls::kernel::table::Table;
use crate::hls::layer::{Grid, Indexing, Rung, Tables, Usage};
use crate::num::Format;
use crate::words::number;

pub(super) struct InverseRoots<'a>(pub &'a LayerNorm);

impl InverseRoots<'_> {
    fn step(&self) -> f64 {
        self.0.table_end() / self.0.table.size as f64
    }
}

impl Tables for InverseRoots<'_> {
    fn grid(&self, _: Format) -> Grid {
        Grid { span: [0.0, self.0.table_end()], step: self.step() }
    }

    fn indexing(&self) -> Indexing {
        Indexing::Inner
    }

    fn confined(&self) -> Option<Formula> {
        Some(formula(self.0.scale.reals(), self.0.bias.reals(), self.0.epsilon(), self.0.table_end()))
    }

    fn indices(&self, variances: &[f64]) -> (Vec<f64>, usize) {
        (variances.to_vec(), 0)
    }

    fn too_coarse(&self, _: Format) -> String {
        format!("its table is too coarse: it takes variances in steps of {}", number(self.step()))
    }

    fn describe(&self, _: Format, usage: &Usage) -> String {
        let Table { format, size } = self.0.table;
        if !usage.is_confined {
            return format!("its table is too coarse: {size} entries of {format}, in steps of {}", number(self.step()));
        }
        let Usage { saturations, values, range: [_, largest], .. } = *usage;
        let [largest, end] = [largest, self.0.table_end()].map(number);
        format!("its table is saturated: {saturations} of {values} variances, up to {largest}, lie above its {end}")
    }

    fn ladder(&self) -> Vec<Rung> {
        // The first entry is the largest.
        let integer = self.0.epsilon().powf(-0.5).log2().ceil().clamp(1.0, 32.0) as i32 + 1;
        let rung = |size: usize, fraction: i32| {
            let mut settings = vec![("table_t", format!("ap_ufixed<{},{integer}>", integer + fraction))];
            if self.0.table.size < size {
                settings.push(("TableSize", size.to_string()));
            }
            settings
        };
        vec![rung(4096, 8), rung(1 << 14, 12), rung(1 << 17, 18)]
    }
}
