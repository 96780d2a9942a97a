//! Seeded inputs for a run that has no data.

use super::network::Signal;
use crate::io::Values;
use crate::num::Fixed;

/// Values spread evenly over the part of the input type's range that lies within ±`SPAN`, where
/// normalised features are.
pub(crate) struct Stimulus {
    state: u64,
    len: usize,
    low: i128,
    choices: u128,
    left: u64,
}

impl Stimulus {
    const SPAN: i32 = 2;

    pub fn new(input: &Signal, samples: u64, seed: u64) -> Self {
        let format = input.format;
        let reach = Fixed::from(Self::SPAN).min(format.value(1 << 120)).floor_at(format.fraction()).max(1);
        let (low, high) = (format.min_raw().max(-reach), format.max_raw().min(reach));
        Self { state: seed, len: input.len, low, choices: (high - low + 1) as u128, left: samples }
    }

    /// SplitMix64. It is spelt out so that a seed gives the same samples in every release.
    fn random(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    fn raw(&mut self) -> i128 {
        let choice = match u64::try_from(self.choices) {
            Ok(_) => (u128::from(self.random()) * self.choices) >> 64,
            Err(_) => (u128::from(self.random()) << 64 | u128::from(self.random())) % self.choices,
        };
        self.low + choice as i128
    }

    pub fn next(&mut self, most: usize) -> Option<Values> {
        let samples = self.left.min(most as u64) as usize;
        self.left -= samples as u64;
        (samples > 0).then(|| Values::Raw((0..samples * self.len).map(|_| self.raw()).collect()))
    }
}
