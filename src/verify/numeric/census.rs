//! What each conversion does to the values of a run.
//!
//! The kernels have no counters. A layer is run again with a wider type, and the two are compared.

use serde::Serialize;

use super::samples::Table;
use super::tables;
use super::trial::Trial;
use crate::error::Result;
use crate::hls::ideal::Trace;
use crate::hls::network::{Operation, Pool, Signal, Source};
use crate::hls::site::{Role, Site};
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
fn widened(format: Format, integer: i32, fraction: i32) -> Result<Format> {
    let integer = integer.min(Format::MAX_WIDTH as i32 - format.width() as i32);
    let width = (format.width() as i32 + integer + fraction.max(0)).min(Format::MAX_WIDTH as i32);
    Ok(Format::fixed(width as u32, format.integer() + integer)?.with_modes(format.rounding(), Overflow::Wrap, 0)?)
}

impl Count {
    /// Of values that nothing has been done to.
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

    fn for_type(values: &[f64], format: Format, overflows: usize) -> Self {
        let (wraps, saturations) = if matches!(format.overflow(), Overflow::Wrap | Overflow::WrapSm) {
            (overflows, 0)
        } else {
            (0, overflows)
        };
        let limits = [format.min_raw(), format.max_raw()].map(|raw| format.real(raw));
        Self { wraps, saturations, is_lossy: overflows > 0, ..Self::within(values, limits) }
    }

    /// Of values that are converted to `format`.
    pub fn of(values: &[f64], format: Format) -> Result<Self> {
        let (Self { low, high, .. }, step) = (Self::for_type(&[], format, 0), format.step());
        let wide = widened(format, 2, 0)?;
        let rounded =
            |value: f64| wide.real(wide.quantize_f64(value.clamp(low - step, high + step)).unwrap_or_default());
        let overflows =
            values.iter().filter(|&&it| !(low..=high).contains(&it) && !(low..=high).contains(&rounded(it))).count();
        Ok(Self {
            rounded_to_zero: values.iter().filter(|&&it| it != 0.0 && it.abs() < step && rounded(it) == 0.0).count(),
            is_lossy: overflows > 0 || values.iter().any(|value| (value / step).fract() != 0.0),
            ..Self::for_type(values, format, overflows)
        })
    }

    pub fn overflows(&self) -> usize {
        self.wraps + self.saturations
    }
}

/// What the design gives at each layer, before any folding.
pub(super) fn trace(trial: &Trial) -> Result<Trace> {
    let convert = |(values, input): (&Vec<f64>, &Signal)| {
        values.iter().map(|&value| input.format.real(input.format.quantize_f64(value).unwrap_or_default())).collect()
    };
    let mut trace = Trace {
        inputs: trial.samples.inputs.iter().zip(&trial.network.inputs).map(convert).collect(),
        layers: Vec::new(),
    };
    for (index, layer) in trial.network.layers.iter().enumerate() {
        let mut inputs = inputs_of(trial, &trace, index);
        trace.layers.push(match layer.operation {
            Operation::Reshape => inputs.remove(0),
            _ => trial.layer(index, trial.builds.layers[index], &[], &inputs)?,
        });
    }
    Ok(trace)
}

pub(super) fn inputs_of(trial: &Trial, trace: &Trace, layer: usize) -> Table {
    trial.network.layers[layer].sources.iter().map(|&source| trace.of(source).to_vec()).collect()
}

/// An accumulator's values are those of its layer, times this.
pub(super) fn terms_in_accumulator(operation: Option<&Operation>) -> f64 {
    match operation {
        Some(Operation::Pooling(it)) if it.pool != Pool::Max => it.window.area() as f64,
        _ => 1.0,
    }
}

/// The fraction bits that are enough for what a layer computes before its result.
pub(super) fn exact_fraction(trial: &Trial, layer: usize) -> i32 {
    let inputs = trial.network.inputs_of(layer);
    let finest = inputs.iter().map(|input| input.format.fraction()).max().unwrap_or(0);
    match trial.network.layers[layer].operation.matrix() {
        Some(dense) if dense.weights.negative.is_empty() => {
            (finest + dense.weights.values.format.fraction()).max(dense.bias.format.fraction())
        }
        _ => finest + 16,
    }
}

pub(super) fn count(trial: &Trial, actual: &Trace, sites: &[Site], site: &Site) -> Result<Count> {
    const SPARE: i32 = 12;
    let (format, layer) = match (site.source, site.constants(trial.network)) {
        (_, Some(constants)) => return Count::of(&constants.reals(), site.format),
        (Source::Input(input), _) => return Count::of(&trial.samples.inputs[input], site.format),
        (Source::Layer(layer), _) => (site.format, layer),
    };
    let (inputs, own) =
        (inputs_of(trial, actual, layer), |role| sites.iter().find(|it| it.source == site.source && it.role == role));
    let run = |changes: &[_]| trial.layer(layer, trial.builds.layers[layer], changes, &inputs);
    let spare = SPARE + (SPARE - format.integer()).max(0);
    let finer = |fraction: i32| (fraction - format.fraction()).min(24);
    match (site.role, own(Role::Result)) {
        (Role::Table, _) => Ok(tables::count(trial.network, layer, &inputs[0])),
        (Role::Accumulator, Some(result)) => {
            let totals = |of: Format| run(&[site.given(of), result.given(widened(of, 2, 0)?)]);
            let (held, unlimited) = (totals(format)?, totals(widened(format, spare, 0)?)?);
            let more = finer(exact_fraction(trial, layer));
            let exact = if more > 0 { totals(widened(format, spare, more)?)? } else { unlimited.clone() };
            let sums: Vec<_> =
                unlimited.iter().map(|total| total * terms_in_accumulator(site.operation(trial.network))).collect();
            Ok(Count {
                rounded_to_zero: exact
                    .iter()
                    .zip(&unlimited)
                    .filter(|&(&exact, &total)| exact != 0.0 && total == 0.0)
                    .count(),
                is_lossy: held != exact,
                ..Count::for_type(
                    &sums,
                    format,
                    held.iter().zip(&unlimited).filter(|(held, total)| held != total).count(),
                )
            })
        }
        _ => {
            let accumulator =
                own(Role::Accumulator).filter(|_| site.role == Role::Result).map(|it| it.format.fraction());
            let fraction = accumulator.unwrap_or_else(|| exact_fraction(trial, layer).max(24));
            Count::of(&run(&[site.given(widened(format, spare, finer(fraction))?)])?, format)
        }
    }
}
