//! What one conversion does to some values.

use serde::Serialize;

use crate::error::Result;
use crate::num::{Format, Overflow};

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Count {
    pub values: usize,
    pub wraps: usize,
    pub saturations: usize,
    pub rounded_to_zero: usize,
    /// Before the conversion.
    pub min: f64,
    pub max: f64,
    /// What it can hold.
    pub low: f64,
    pub high: f64,
    /// Whether it changed any value.
    #[serde(skip)]
    pub is_lossy: bool,
}

pub(super) fn range(values: &[f64]) -> [f64; 2] {
    values.iter().fold([f64::MAX, f64::MIN], |[min, max], &value| [min.min(value), max.max(value)])
}

/// The same rounding, with so many more bits at each end as a type can have.
pub(super) fn widened(format: Format, integer: i32, fraction: i32) -> Result<Format> {
    let integer = integer.min(Format::MAX_WIDTH as i32 - format.width() as i32);
    let width = (format.width() as i32 + integer + fraction.max(0)).min(Format::MAX_WIDTH as i32);
    Ok(Format::fixed(width as u32, format.integer() + integer)?.with_modes(format.rounding(), Overflow::Wrap, 0)?)
}

impl Count {
    /// Counts values against a range, without converting them.
    pub fn within(values: &[f64], [low, high]: [f64; 2]) -> Self {
        let [min, max] = range(values);
        Self {
            values: values.len(),
            wraps: 0,
            saturations: 0,
            rounded_to_zero: 0,
            min,
            max,
            low,
            high,
            is_lossy: false,
        }
    }

    pub(super) fn for_type(values: &[f64], format: Format, overflows: usize) -> Self {
        let (wraps, saturations) = if matches!(format.overflow(), Overflow::Wrap | Overflow::WrapSm) {
            (overflows, 0)
        } else {
            (0, overflows)
        };
        let limits = [format.min_raw(), format.max_raw()].map(|raw| format.real(raw));
        Self { wraps, saturations, is_lossy: overflows > 0, ..Self::within(values, limits) }
    }

    /// Counts what a conversion to `format` does to the values.
    pub fn of(values: &[f64], format: Format) -> Result<Self> {
        let Self { low, high, .. } = Self::for_type(&[], format, 0);
        let step = format.step();
        let wide = widened(format, 2, 0)?;
        let rounded =
            |value: f64| wide.real(wide.quantize_f64(value.clamp(low - step, high + step)).unwrap_or_default());
        let overflows = values
            .iter()
            .filter(|&&value| !(low..=high).contains(&value) && !(low..=high).contains(&rounded(value)))
            .count();
        Ok(Self {
            rounded_to_zero: values
                .iter()
                .filter(|&&value| value != 0.0 && value.abs() < step && rounded(value) == 0.0)
                .count(),
            is_lossy: overflows > 0 || values.iter().any(|value| (value / step).fract() != 0.0),
            ..Self::for_type(values, format, overflows)
        })
    }

    pub fn overflows(&self) -> usize {
        self.wraps + self.saturations
    }
}
