//! What can go wrong in the tables of a softmax, and the settings that mend it.

use super::{Implementation, Normaliser, Slices};
use crate::hls::kernel::table::Table;
use crate::hls::layer::{Grid, Indexing, Rung, Tables, Usage};
use crate::num::{Format, ceil_log2};
use crate::words::number;

/// Beyond this distance from the maximum, an exponential hardly counts.
const USEFUL_DISTANCE: f64 = 8.0;

pub(super) struct SoftmaxTables<'a> {
    pub implementation: &'a Implementation,
    pub slices: Slices,
    pub exp: Table,
}

/// How far apart the entries of a table are that the top bits of `index` choose.
fn step(index: Format, table: Table) -> f64 {
    2f64.powi(index.integer()) / table.size as f64
}

fn largest(format: Format) -> f64 {
    format.real(format.max_raw())
}

impl Normaliser {
    /// Whether the exponentials of these exponents, their sum and its inverse all fit their types and tables.
    fn holds(&self, exponents: impl Iterator<Item = f64>) -> bool {
        let fits = |value: f64, format: Format| value <= largest(format) + format.step();
        let exps: Vec<_> = exponents.map(|x| (x * f64::from(self.exp_scale)).exp()).collect();
        let sum: f64 = exps.iter().sum();
        exps.iter().all(|&exp| fits(exp, self.exp.format))
            && fits(sum, self.accumulator)
            && fits(sum, self.invert_input)
            && fits(1.0 / sum, self.invert.format)
            && sum >= step(self.invert_input, self.invert)
    }
}

impl Tables for SoftmaxTables<'_> {
    fn grid(&self, input: Format) -> Grid {
        let index = match *self.implementation {
            Implementation::Legacy { .. } => return Grid { span: [-8.0, 8.0], step: 16.0 / self.exp.size as f64 },
            Implementation::Stable(_, distance) => distance,
            _ => input,
        };
        Grid {
            span: [index.real(index.min_raw()), largest(index)],
            step: step(index, self.exp) * self.implementation.exp_scale().abs(),
        }
    }

    fn indexing(&self) -> Indexing {
        if let Implementation::SignedStable(_) = self.implementation {
            Indexing::TopBitsOfInput
        } else {
            Indexing::TopBits
        }
    }

    fn indices(&self, x: &[f64]) -> (Vec<f64>, usize) {
        let sign = if let Implementation::Stable(..) = self.implementation { -1.0 } else { 1.0 };
        let mut indices = Vec::new();
        let mut overflows = 0;
        for slice in self.slices.each(x.len()) {
            let values = slice.map(|index| x[index]);
            let origin = match self.implementation {
                Implementation::Latency(_) => 0.0,
                _ => values.clone().fold(f64::MIN, f64::max),
            };
            indices.extend(values.clone().map(|x| sign * x - sign * origin));
            if self.implementation.normaliser().is_some_and(|normaliser| !normaliser.holds(values.map(|x| x - origin)))
            {
                overflows += self.slices.len;
            }
        }
        (indices, overflows)
    }

    fn too_coarse(&self, input: Format) -> String {
        let grid = self.grid(input);
        let [low, high] = grid.span.map(number);
        format!(
            "its exp table is too coarse: it spans {low} to {high} for an input of {input}, in steps of {}, where only \
             differences up to about {USEFUL_DISTANCE} matter",
            number(grid.step)
        )
    }

    fn describe(&self, input: Format, usage: &Usage) -> String {
        let Usage { saturations, values, .. } = *usage;
        let Some(Normaliser { exp, accumulator, invert_input, invert, .. }) = self.implementation.normaliser() else {
            return format!("its legacy tables are too coarse, and saturated for {saturations} of {values} values");
        };
        let grid = self.grid(input);
        if saturations == 0 {
            return format!(
                "its tables are too coarse: the exp table has steps of {} and entries of {}, and the inverse table steps \
                 of {} and entries of {}",
                number(grid.step),
                exp.format,
                number(step(*invert_input, *invert)),
                invert.format
            );
        }
        let [min, max] = usage.range.map(number);
        let [low, high] = grid.span.map(number);
        format!(
            "its tables are saturated for {saturations} of {values} values: indices run from {min} to {max} in a table from \
             {low} to {high}, with exponentials of {}, a sum of {accumulator} and an inverse of {}",
            exp.format, invert.format
        )
    }

    fn ladder(&self) -> Vec<Rung> {
        let unsigned = |width: u32, integer: u32| format!("ap_ufixed<{width},{integer},AP_RND,AP_SAT>");
        let distance_integer_bits = 4 - self.implementation.exp_scale().abs().log2().floor() as i32;
        let sum_bits = ceil_log2(self.slices.len + 1);
        let with_index = |bits: u32| {
            let mut settings = Vec::new();
            if !matches!(self.implementation, Implementation::Stable(..)) {
                settings.push(("Implementation", "stable".into()));
            }
            settings.push(("inp_norm_t", format!("ap_ufixed<{bits},{distance_integer_bits},AP_RND,AP_SAT>")));
            settings
        };
        let with_tables = |index_bits: u32, width: u32| {
            let mut settings = with_index(index_bits);
            settings.extend([
                ("exp_table_size", (1 << index_bits).to_string()),
                ("exp_table_t", unsigned(width, 1)),
                ("Precision.accum", unsigned(width + sum_bits, 1 + sum_bits)),
                ("inv_inp_t", unsigned(index_bits, sum_bits)),
                ("inv_table_size", (1 << index_bits).to_string()),
                ("inv_table_t", unsigned(width, 1)),
            ]);
            settings
        };
        let present_bits =
            self.implementation.normaliser().map_or(10, |normaliser| ceil_log2(normaliser.exp.size).max(10));
        vec![with_index(present_bits), with_tables(10, 16), with_tables(12, 18), with_tables(14, 22)]
    }
}
