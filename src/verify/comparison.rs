//! Outputs against expected ones, a chunk at a time.

use serde::Serialize;

use crate::error::{Error, Result, counted};
use crate::io::{SampleReader, Values};
use crate::num::Format;

/// What may differ. With no limit at all, no bit may.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tolerance {
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
    pub nmse: Option<f64>,
    pub min_agreement: Option<f64>,
}

impl Tolerance {
    pub fn demands_equal_bits(&self) -> bool {
        *self == Self::default()
    }

    pub fn allows(&self, error: f64, expected: f64) -> bool {
        error == 0.0
            || (error.is_finite()
                && error <= self.absolute.unwrap_or(0.0) + self.relative.unwrap_or(0.0) * expected.abs())
    }

    pub fn limits_each_value(&self) -> bool {
        self.absolute.is_some() || self.relative.is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Mismatch {
    pub sample: u64,
    pub element: usize,
    pub actual: f64,
    pub expected: f64,
    /// How far apart they are, in least significant bits of the output type.
    pub lsb: f64,
    /// Both as integers, under `--raw`.
    #[serde(skip)]
    pub raw: Option<(i128, i128)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Comparison {
    pub values: u64,
    /// Never true of floats that are too narrow for the output type.
    pub equal_bits: bool,
    /// The values past `--atol` and `--rtol`, or with no tolerance at all, those that differ.
    pub mismatches: u64,
    pub first_mismatch: Option<Mismatch>,
    pub max_error: f64,
    pub max_error_lsb: f64,
    /// The sum of the squared errors over that of the squared expected values. `None` if infinite.
    pub nmse: Option<f64>,
    /// The share of samples with the same top class. `None` for a single output.
    pub agreement: Option<f64>,
    #[serde(skip)]
    pub first_disagreement: Option<u64>,
}

pub(crate) struct Comparer {
    pub expected: SampleReader,
    format: Format,
    columns: usize,
    tolerance: Tolerance,
    result: Comparison,
    samples: u64,
    agreeing: u64,
    squared_error: f64,
    squared_expected: f64,
    /// Whether the expected file may have rounded some value.
    hides_bits: bool,
}

/// The first of the largest values, as NumPy's argmax gives it.
pub(super) fn top_class<T: PartialOrd>(values: &[T]) -> usize {
    (1..values.len()).fold(0, |top, index| if values[index] > values[top] { index } else { top })
}

impl Comparer {
    pub fn new(expected: SampleReader, format: Format, columns: usize, tolerance: Tolerance) -> Result<Self> {
        if columns == 1 && tolerance.min_agreement.is_some() {
            return Err(Error::new(
                "--min-agreement compares top classes, but the design has a single output; use --atol or --nmse",
            ));
        }
        let (samples, agreeing, squared_error, squared_expected, hides_bits) = Default::default();
        let result = Comparison::default();
        Ok(Self {
            expected,
            format,
            columns,
            tolerance,
            result,
            samples,
            agreeing,
            squared_error,
            squared_expected,
            hides_bits,
        })
    }

    /// Compares the next raw outputs.
    pub fn compare(&mut self, actual: &[i128]) -> Result<()> {
        let expected = self.expected.next(actual.len() / self.columns)?.unwrap_or(Values::Raw(Vec::new()));
        if expected.len() < actual.len() {
            let found = counted(self.samples + (expected.len() / self.columns) as u64, "sample");
            return Err(Error::in_file(self.expected.path(), format_args!("has {found}, but the input has more")));
        }
        let precision = self.expected.precision();
        let step = self.format.step();
        for (row, actual) in actual.chunks(self.columns).enumerate() {
            let range = row * self.columns..(row + 1) * self.columns;
            let expected_top = match &expected {
                Values::Reals(reals) => top_class(&reals[range.clone()]),
                Values::Raw(raw) => top_class(&raw[range.clone()]),
            };
            if top_class(actual) == expected_top {
                self.agreeing += 1;
            } else {
                self.result.first_disagreement.get_or_insert(self.samples);
            }
            for (element, (&raw, index)) in actual.iter().zip(range).enumerate() {
                let real = self.format.real(raw);
                let (expected, error, raw) = match &expected {
                    Values::Reals(reals) => {
                        // hls4ml's `predict` returns float32 for float32 input.
                        let dropped = (u128::BITS - raw.unsigned_abs().leading_zeros()).saturating_sub(precision);
                        self.hides_bits |= dropped > 0 || !self.format.fits_f64();
                        let error = (real - reals[index]).abs();
                        let is_rounding = dropped > 0
                            && self.tolerance.demands_equal_bits()
                            && error <= step * 2f64.powi(dropped as i32 - 1);
                        (reals[index], if is_rounding { 0.0 } else { error }, None)
                    }
                    Values::Raw(all) => {
                        (all[index] as f64 * step, (raw - all[index]).abs() as f64 * step, Some((raw, all[index])))
                    }
                };
                self.count(
                    Mismatch { sample: self.samples, element, actual: real, expected, lsb: error / step, raw },
                    error,
                );
            }
            self.samples += 1;
        }
        Ok(())
    }

    fn count(&mut self, pair: Mismatch, error: f64) {
        let (tolerance, result) = (self.tolerance, &mut self.result);
        self.squared_error += error * error;
        self.squared_expected += pair.expected * pair.expected;
        result.max_error = result.max_error.max(error);
        if !tolerance.allows(error, pair.expected) && (tolerance.limits_each_value() || tolerance.demands_equal_bits())
        {
            result.mismatches += 1;
            result.first_mismatch.get_or_insert(pair);
        }
    }

    pub fn finish(&mut self) -> Result<Comparison> {
        if self.expected.next(1)?.is_some() {
            let cause = format_args!("has more than the input's {}", counted(self.samples, "sample"));
            return Err(Error::in_file(self.expected.path(), cause));
        }
        let (hides_bits, precision) = (self.hides_bits, self.expected.precision());
        let equal = self.result.max_error == 0.0;
        if hides_bits && equal && self.tolerance.demands_equal_bits() {
            let better = if self.format.fits_f64() { "predict from float64 inputs" } else { "compare with --raw" };
            let cause = format!(
                "agrees as far as its {precision}-bit floats go, but {} has more bits than that; {better}, or give a tolerance",
                self.format
            );
            return Err(Error::in_file(self.expected.path(), cause));
        }
        Ok(Comparison {
            values: self.samples * self.columns as u64,
            equal_bits: equal && !hides_bits,
            max_error_lsb: self.result.max_error / self.format.step(),
            nmse: if equal {
                Some(0.0)
            } else {
                Some(self.squared_error / self.squared_expected).filter(|nmse| nmse.is_finite())
            },
            agreement: (self.columns > 1).then(|| self.agreeing as f64 / self.samples as f64),
            ..self.result.clone()
        })
    }
}
