//! The delays that the vendor's scheduler reckons with. A test holds them to golden/vendor/delays.csv.

use crate::hls::build::target::{Family, Target};

/// Nanoseconds, for values of 16 bits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Delays {
    pub add: f64,
    /// An adder of three terms.
    pub ternary: f64,
    pub compare: f64,
    pub select: f64,
    /// In each of its two cycles.
    pub rom: f64,
    /// A product of up to 16 bits.
    pub narrow_multiply: f64,
    pub multiply: f64,
    /// A product of two signals that Vivado HLS gives to a DSP.
    pub dsp: f64,
}

/// For each family and speed grade that public schedules show, in the order of the fields. Where they lack one
/// operator, it stands to the others as in the row beside it.
const MEASURED: [(Family, u32, [f64; 8]); 9] = [
    (Family::Slow7, 1, [2.07, 3.90, 2.42, 0.75, 3.25, 3.78, 5.58, 6.38]),
    (Family::Slow7, 2, [1.53, 3.18, 2.13, 0.80, 2.77, 3.30, 4.80, 5.50]),
    (Family::Slow7, 3, [1.77, 2.97, 1.85, 0.86, 2.41, 2.67, 4.06, 4.70]),
    (Family::Fast7, 2, [1.30, 2.04, 1.18, 0.51, 2.26, 2.87, 3.72, 4.89]),
    (Family::Fast7, 3, [1.24, 1.91, 1.06, 0.46, 2.03, 2.58, 3.34, 4.39]),
    (Family::UltraScale, 2, [1.41, 0.99, 1.09, 0.33, 1.77, 2.44, 3.57, 3.57]),
    (Family::ZynqUltraScalePlus, 2, [0.85, 0.68, 1.10, 0.44, 1.23, 1.56, 2.38, 2.53]),
    (Family::UltraScalePlus, 1, [1.12, 0.83, 0.96, 0.29, 1.29, 1.66, 2.54, 3.31]),
    (Family::UltraScalePlus, 2, [0.78, 0.67, 0.67, 0.29, 1.15, 1.27, 1.94, 2.53]),
];

impl Delays {
    /// A speed grade that no schedule shows follows from the nearest that one does.
    pub fn of(target: &Target) -> Self {
        /// How much longer the next lower grade takes.
        const FACTOR_OF_A_GRADE: f64 = 1.15;
        let family = target.family();
        let grade = target.speed_grade().unwrap_or(if family == Family::Slow7 { 1 } else { 2 });
        let nearest = MEASURED.iter().min_by_key(|row| (row.0 != family, row.1.abs_diff(grade)));
        let &(_, measured_grade, delays) = nearest.unwrap_or(&MEASURED[0]);
        let factor = FACTOR_OF_A_GRADE.powi(measured_grade as i32 - grade as i32);
        let [add, ternary, compare, select, rom, narrow_multiply, multiply, dsp] = delays.map(|delay| delay * factor);
        Self { add, ternary, compare, select, rom, narrow_multiply, multiply, dsp }
    }

    pub fn adder(&self, bits: i32) -> f64 {
        self.add * growth(bits)
    }

    pub fn ternary_adder(&self, bits: i32) -> f64 {
        self.ternary * growth(bits).sqrt()
    }

    pub fn comparison(&self, bits: i32) -> f64 {
        // Where carry chains are slow, a few bits gain much by fitting into one LUT.
        let is_short_of_a_slow_chain = bits < 16 && self.compare > 1.5;
        self.compare * (f64::from(bits.max(1)) / 16.0).powf(if is_short_of_a_slow_chain { 0.35 } else { 0.2 })
    }
}

/// A carry chain adds little for each bit.
fn growth(bits: i32) -> f64 {
    0.8 + 0.2 * f64::from(bits) / 16.0
}
