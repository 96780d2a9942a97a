//! Outputs against expected ones, a chunk at a time.

use std::path::Path;

use serde::Serialize;

use super::measures::{Floors, top_class};
use crate::error::{Error, Result, counted};
use crate::io::{Encoding, Port, PortReader, Ports, Values};

/// What may differ. With no limit on the values, no bit may.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tolerance {
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
    pub nmse: Option<f64>,
    pub min_agreement: Option<f64>,
    /// What the outputs must reach on the labels.
    pub floors: Floors,
}

impl Tolerance {
    pub const USUAL_NMSE: f64 = 1e-3;
    const USUAL_AGREEMENT: f64 = 0.98;

    /// What a design must keep of its floating-point self if the user does not say.
    pub fn usual(has_classes: bool) -> Self {
        if has_classes {
            Self { min_agreement: Some(Self::USUAL_AGREEMENT), ..Self::default() }
        } else {
            Self { nmse: Some(Self::USUAL_NMSE), ..Self::default() }
        }
    }

    /// The flags that give this tolerance on the command line.
    pub fn flags(&self) -> String {
        let flags = [
            self.absolute.map(|limit| format!("--atol {limit}")),
            self.relative.map(|limit| format!("--rtol {limit}")),
            self.nmse.map(|limit| format!("--nmse {limit:e}")),
            self.min_agreement.map(|share| format!("--min-agreement {share}")),
        ];
        flags.into_iter().flatten().chain(self.floors.flags()).collect::<Vec<_>>().join(" ")
    }

    /// Refuses any other limit than that on the agreement, which is all that labels can tell.
    pub fn check_labels(&self, file: &Path) -> Result<()> {
        if self.min_agreement.is_none() || self.nmse.is_some() || self.limits_each_value() {
            let cause = "has one value a sample, and so is read as labels; those take --min-agreement, and no other tolerance. \
                 For an AUC or an efficiency, give it as --labels";
            return Err(Error::in_file(file, cause));
        }
        Ok(())
    }

    pub fn demands_equal_bits(&self) -> bool {
        *self == Self { floors: self.floors, ..Self::default() }
    }

    pub fn allows(&self, error: f64, expected: f64) -> bool {
        error == 0.0
            || (error.is_finite()
                && error <= self.absolute.unwrap_or(0.0) + self.relative.unwrap_or(0.0) * expected.abs())
    }

    pub fn check_classes(&self, outputs: &Ports) -> Result<()> {
        if outputs.columns() == outputs.each.len() && self.min_agreement.is_some() {
            return Err(Error::new(
                "--min-agreement compares top classes, but the design has a single output; use --atol or --nmse",
            ));
        }
        Ok(())
    }

    /// Whether it holds scores to more than their top class.
    pub fn guards_thresholds(&self) -> bool {
        self.limits_each_value() || self.nmse.is_some() || self.floors.guard_thresholds()
    }

    pub fn limits_each_value(&self) -> bool {
        self.absolute.is_some() || self.relative.is_some()
    }
}

/// A value that is not the expected one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mismatch {
    /// The number of its sample, from 0.
    pub sample: u64,
    /// Its place among all outputs of that sample.
    pub element: usize,
    /// What the design gave.
    pub actual: f64,
    /// What it should have given.
    pub expected: f64,
    /// How far apart they are, in least significant bits of the output type.
    pub lsb: f64,
    /// Both as integers, under `--raw`.
    #[serde(skip)]
    pub(crate) raw: Option<(i128, i128)>,
    /// The output of the design that it is in.
    #[serde(skip)]
    pub(crate) port: usize,
}

/// What a network's outputs are compared with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Against {
    /// Values that the caller gave.
    #[default]
    Expected,
    /// The class of each sample, which the caller gave.
    Labels,
    /// The model that the design was converted from, in floating point.
    Model,
    /// The project's own weights, in floating point.
    Project,
}

/// How a network's outputs compare with the expected ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// Where the expected outputs come from.
    pub against: Against,
    /// The tolerance that held since the caller gave none, as flags.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default_tolerance: Option<String>,
    /// The number of values that were compared.
    pub values: u64,
    /// Whether all are equal. It is never true of floats that are too narrow for the output type.
    pub equal_bits: bool,
    /// The values past `--atol` and `--rtol`, or with no tolerance at all, those that differ.
    pub mismatches: u64,
    /// The first of those.
    pub first_mismatch: Option<Mismatch>,
    /// The largest difference of a value. It is NaN against labels.
    pub max_error: f64,
    /// The same in least significant bits of the output type.
    pub max_error_lsb: f64,
    /// The sum of the squared errors over that of the squared expected values. `None` if it is infinite.
    pub nmse: Option<f64>,
    /// The share of samples with the same top class in each output. `None` if those are single values.
    pub agreement: Option<f64>,
    #[serde(skip)]
    pub(crate) first_disagreement: Option<u64>,
    /// An output that is the same for every sample, although the expected values differ by more than its step.
    #[serde(skip)]
    pub(crate) constant_port: Option<usize>,
}

pub(crate) struct Comparer {
    /// `None` against the floating-point model, where only a given tolerance can be missed.
    pub expected: Option<PortReader>,
    ports: Ports,
    tolerance: Tolerance,
    result: Comparison,
    samples: u64,
    agreeing: u64,
    squared_error: f64,
    squared_expected: f64,
    /// An output of which the expected file may have rounded some value.
    hides_bits: Option<usize>,
    spreads: Vec<Spread>,
}

/// How far an output, and its expected values, have moved from those of the first sample.
#[derive(Clone, Default)]
struct Spread {
    /// The raw and the expected value of each element.
    first: Vec<(i128, f64)>,
    has_moved: bool,
    expected_move: f64,
}

impl Spread {
    fn observe(&mut self, element: usize, raw: i128, expected: f64) {
        match self.first.get(element) {
            Some(&(first_raw, first_expected)) => {
                self.has_moved |= raw != first_raw;
                self.expected_move = self.expected_move.max((expected - first_expected).abs());
            }
            None => self.first.push((raw, expected)),
        }
    }
}

impl Comparer {
    pub fn new(expected: Option<PortReader>, mut against: Against, ports: Ports, tolerance: Tolerance) -> Result<Self> {
        tolerance.check_classes(&ports)?;
        if let Some(file) = expected.as_ref().map(|reader| reader.file_of(0)).filter(|file| file.holds_labels()) {
            tolerance.check_labels(file.path())?;
            against = Against::Labels;
        }
        let spreads = vec![Spread::default(); ports.each.len()];
        let result = Comparison { against, ..Comparison::default() };
        Ok(Self {
            expected,
            ports,
            tolerance,
            result,
            samples: 0,
            agreeing: 0,
            squared_error: 0.0,
            squared_expected: 0.0,
            hides_bits: None,
            spreads,
        })
    }

    fn demands_equal_bits(&self) -> bool {
        self.expected.is_some() && self.tolerance.demands_equal_bits()
    }

    /// Compares the next raw outputs with the expected file, or with `of_model` if there is none. Returns what it compared them with.
    pub fn compare(&mut self, actual: &[&Values], of_model: Option<Vec<Values>>) -> Result<Vec<Values>> {
        let samples = actual[0].len() / self.ports.each[0].len;
        let expected = match &mut self.expected {
            Some(reader) => {
                let expected = reader.next(samples)?;
                let found = expected.as_ref().map_or(0, |values| self.ports.samples(values));
                if found < samples {
                    let found = self.samples + found as u64;
                    let needed = self.ports.layout(Encoding::Reals).needed_shape();
                    let shape = [found, self.ports.columns() as u64];
                    return Err(Error::in_file(
                        reader.file_of(0).path(),
                        format_args!(
                            "has {}, but the input has more: its shape is {shape:?}, and the outputs have {needed}",
                            counted(found, "sample")
                        ),
                    ));
                }
                expected
            }
            None => of_model,
        };
        for sample in 0..samples {
            let mut agrees = true;
            for (port, pair) in actual.iter().copied().zip(expected.iter().flatten()).enumerate() {
                if let (Values::Raw(actual), expected) = pair {
                    agrees &= self.compare_port(port, sample, actual, expected);
                }
            }
            if agrees {
                self.agreeing += 1;
            } else {
                self.result.first_disagreement.get_or_insert(self.samples);
            }
            self.samples += 1;
        }
        Ok(expected.unwrap_or_default())
    }

    /// Compares one output of one sample, and tells whether its top class is the expected one.
    fn compare_port(&mut self, port: usize, sample: usize, actual: &[i128], expected: &Values) -> bool {
        let Port { len, format, .. } = self.ports.each[port];
        let range = sample * len..(sample + 1) * len;
        let step = format.step();
        let first: usize = self.ports.each[..port].iter().map(|before| before.len).sum();
        let precision = self.expected.as_ref().map_or(f64::MANTISSA_DIGITS, |reader| reader.file_of(port).precision());
        for (element, index) in (first..).zip(range.clone()) {
            let raw = actual[index];
            let real = format.real(actual[index]);
            let (expected, error, raw) = match expected {
                Values::Reals(reals) => {
                    // hls4ml's `predict` returns float32 for float32 input.
                    let dropped = (u128::BITS - raw.unsigned_abs().leading_zeros()).saturating_sub(precision);
                    if dropped > 0 || !format.fits_f64() {
                        self.hides_bits = Some(port);
                    }
                    let error = (real - reals[index]).abs();
                    let is_rounding =
                        dropped > 0 && self.demands_equal_bits() && error <= step * 2f64.powi(dropped as i32 - 1);
                    (reals[index], if is_rounding { 0.0 } else { error }, None)
                }
                Values::Raw(all) => {
                    (all[index] as f64 * step, (raw - all[index]).abs() as f64 * step, Some((raw, all[index])))
                }
            };
            self.spreads[port].observe(element - first, actual[index], expected);
            self.count(
                Mismatch { sample: self.samples, element, actual: real, expected, lsb: error / step, raw, port },
                error,
            );
        }
        let expected_top = match expected {
            Values::Reals(reals) => top_class(&reals[range.clone()]),
            Values::Raw(raw) => top_class(&raw[range.clone()]),
        };
        top_class(&actual[range]) == expected_top
    }

    fn count(&mut self, pair: Mismatch, error: f64) {
        let is_limited = self.tolerance.limits_each_value() || self.demands_equal_bits();
        let result = &mut self.result;
        self.squared_error += error * error;
        self.squared_expected += pair.expected * pair.expected;
        result.max_error = result.max_error.max(error);
        result.max_error_lsb = result.max_error_lsb.max(pair.lsb);
        if is_limited && !self.tolerance.allows(error, pair.expected) {
            result.mismatches += 1;
            result.first_mismatch.get_or_insert(pair);
        }
    }

    pub fn finish(&mut self) -> Result<Comparison> {
        let equal = self.result.max_error == 0.0;
        let demands_equal_bits = self.demands_equal_bits();
        if let Some(reader) = &mut self.expected {
            let mut total = self.samples;
            while let Some(more) = reader.next(1024)? {
                total += self.ports.samples(&more) as u64;
            }
            if total > self.samples {
                let [found, needed] = [total, self.samples].map(|samples| [samples, self.ports.columns() as u64]);
                let cause = format_args!(
                    "has more than the input's {}: its shape is {found:?}, and that of the outputs {needed:?}",
                    counted(self.samples, "sample")
                );
                return Err(Error::in_file(reader.file_of(0).path(), cause));
            }
            if let Some(port) = self.hides_bits
                && equal
                && demands_equal_bits
            {
                let file = reader.file_of(port);
                let format = self.ports.each[port].format;
                let better = if format.fits_f64() { "predict from float64 inputs" } else { "compare with --raw" };
                let cause = format!(
                    "agrees as far as its {}-bit floats go, but {format} has more bits than that; {better}, or give a tolerance",
                    file.precision()
                );
                return Err(Error::in_file(file.path(), cause));
            }
        }
        let nmse = Some(self.squared_error / self.squared_expected).filter(|nmse| nmse.is_finite());
        // Within one step, a constant is wrong only if it is far from the expected values too.
        let is_far = nmse.is_none_or(|nmse| nmse > Tolerance::USUAL_NMSE);
        let is_stuck = |(spread, port): (&Spread, &Port)| {
            !spread.has_moved && spread.expected_move > if is_far { 0.0 } else { port.format.step() }
        };
        let comparison = Comparison {
            constant_port: self.spreads.iter().zip(&self.ports.each).position(is_stuck),
            values: self.samples * self.ports.columns() as u64,
            equal_bits: equal && self.hides_bits.is_none(),
            nmse: if equal { Some(0.0) } else { nmse },
            agreement: (self.ports.columns() > self.ports.each.len())
                .then(|| self.agreeing as f64 / self.samples as f64),
            ..self.result.clone()
        };
        // A label has no value to be near.
        Ok(match comparison.against {
            Against::Labels => {
                Comparison { equal_bits: false, max_error: f64::NAN, max_error_lsb: f64::NAN, nmse: None, ..comparison }
            }
            _ => comparison,
        })
    }
}
