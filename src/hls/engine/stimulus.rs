//! Seeded inputs for a run that has no data.

use crate::hls::layer::Signal;
use crate::hls::plan::Plan;
use crate::io::Values;
use crate::num::{Fixed, SplitMix};

/// Values spread evenly over the part of the input type's range that lies within ±`SPAN`, where
/// normalised features are. An input that is an index gets whole numbers over its table.
pub(crate) struct Stimulus {
    random: SplitMix,
    inputs: Vec<Range>,
    left: u64,
}

/// The raw values that an input of `len` elements is drawn from.
#[derive(Clone, Copy)]
struct Range {
    len: usize,
    low: i128,
    choices: u128,
    /// The low bits that stay zero.
    shift: u32,
}

impl Stimulus {
    const SPAN: i32 = 2;

    pub fn new(plan: &Plan, samples: u64, seed: u64) -> Self {
        let range = |(input, &Signal { format, len, .. }): (usize, &Signal)| {
            if let Some((_, [_, largest])) = plan.domain_of(input) {
                let whole_bits = format.fraction().clamp(0, 126) as u32;
                let highest = format.max_raw().min(Fixed::new(largest as i128, 0).floor_at(format.fraction()));
                return Range { len, low: 0, choices: (highest >> whole_bits) as u128 + 1, shift: whole_bits };
            }
            let reach = Fixed::from(Self::SPAN).min(format.value(1 << 120)).floor_at(format.fraction()).max(1);
            let low = format.min_raw().max(-reach);
            let high = format.max_raw().min(reach);
            Range { len, low, choices: (high - low + 1) as u128, shift: 0 }
        };
        Self { random: SplitMix(seed), inputs: plan.inputs.iter().enumerate().map(range).collect(), left: samples }
    }

    fn raw(&mut self, Range { low, choices, shift, .. }: Range) -> i128 {
        let choice = match u64::try_from(choices) {
            Ok(_) => (u128::from(self.random.next()) * choices) >> 64,
            Err(_) => (u128::from(self.random.next()) << 64 | u128::from(self.random.next())) % choices,
        };
        low + ((choice as i128) << shift)
    }

    /// Draws sample by sample, so that the values do not depend on `most`.
    pub fn next(&mut self, most: usize) -> Option<Vec<Values>> {
        let samples = self.left.min(most as u64) as usize;
        self.left -= samples as u64;
        let mut inputs: Vec<_> =
            self.inputs.iter().map(|&range| (range, Vec::with_capacity(samples * range.len))).collect();
        for _ in 0..samples {
            for (range, raw) in &mut inputs {
                raw.extend((0..range.len).map(|_| self.raw(*range)));
            }
        }
        (samples > 0).then(|| inputs.into_iter().map(|(_, raw)| Values::Raw(raw)).collect())
    }
}
