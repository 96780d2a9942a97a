//! How far predictions are from measurements. Each is given as its ratio to the measurement.

/// What a fit minimises. Some measurements have a delay of the host in them, and must not pull the others.
pub(super) fn misfit(ratio: f64) -> f64 {
    ratio.ln().hypot(0.03)
}

/// Relative errors, the least first.
pub(super) struct Errors(Vec<f64>);

impl Errors {
    pub fn of(ratios: impl Iterator<Item = f64>) -> Self {
        let mut errors: Vec<_> = ratios.map(|ratio| (ratio - 1.0).abs()).collect();
        errors.sort_by(f64::total_cmp);
        Self(errors)
    }

    pub fn within(&self, most: f64) -> usize {
        self.0.partition_point(|&error| error <= most)
    }

    pub fn median(&self) -> f64 {
        self.0[self.0.len() / 2]
    }

    pub fn worst(&self) -> f64 {
        self.0[self.0.len() - 1]
    }
}
