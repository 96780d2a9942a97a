//! Counting the input values that their type cannot hold, and so turns into others.

use crate::finding::{Code, Finding};
use crate::io::{Port, Ports, Values};
use crate::num::simd::lie_within;
use crate::num::{Format, Overflow};
use crate::words::number;

/// For each input, its values so far and those of them that wrap.
pub(crate) struct Wrapping {
    ports: Ports,
    counts: Vec<(u64, u64)>,
}

fn limits(format: Format) -> [f64; 2] {
    [format.min_raw(), format.max_raw()].map(|raw| format.real(raw))
}

fn wrapping_values(reals: &[f64], format: Format) -> usize {
    let [low, high] = limits(format);
    if lie_within(reals, low, high) {
        return 0;
    }
    // Within a step of a limit, the rounding decides. A value that wraps ends far from where it was.
    let is_moved =
        |real: f64| format.quantize_f64(real).is_none_or(|raw| (format.real(raw) - real).abs() >= format.step());
    let is_far_out = |real: f64| real <= low - format.step() || real >= high + format.step();
    reals.iter().filter(|&&real| is_far_out(real) || (!(low..=high).contains(&real) && is_moved(real))).count()
}

impl Wrapping {
    pub fn new(ports: Ports) -> Self {
        Self { counts: vec![(0, 0); ports.each.len()], ports }
    }

    /// Raw values are within their type already.
    pub fn observe(&mut self, chunk: &[Values]) {
        for (input, values) in chunk.iter().enumerate() {
            if let Values::Reals(reals) = values {
                self.observe_input(input, reals);
            }
        }
    }

    pub fn observe_input(&mut self, input: usize, reals: &[f64]) {
        let format = self.ports.each[input].format;
        if let Overflow::Wrap | Overflow::WrapSm = format.overflow() {
            let (seen, wrapping) = &mut self.counts[input];
            *seen += reals.len() as u64;
            *wrapping += wrapping_values(reals, format) as u64;
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let warning = |(Port { name, format, .. }, (seen, wrapping)): (&Port, &(u64, u64))| {
            let [low, high] = limits(*format).map(number);
            let message = format!(
                "{wrapping} of {seen} input values wrap, since {format} holds only {low} to {high}; scale the data, or \
                 widen the type"
            );
            Finding::warning(Code::Overflow, name, message)
        };
        self.ports.each.iter().zip(&self.counts).filter(|(_, (_, wrapping))| *wrapping > 0).map(warning)
    }
}
