//! The hardware of a design as counts, and the area that the vendor's HLS report would give for them.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

use serde::{Deserialize, Serialize};

use crate::hls::build::area::Area;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inventory {
    pub dsps: f64,
    pub brams: f64,
    /// Those of the cores whose cost the vendor lists: multipliers, memories and FIFOs.
    pub luts_of_cores: f64,
    pub ffs_of_cores: f64,
    pub adder_bits: f64,
    /// Of comparisons, saturations and the selections after them.
    pub choice_bits: f64,
    /// At the inputs of units that are shared over cycles.
    pub multiplexed_bits: f64,
    /// In the registers between the cycles of a pipeline.
    pub pipeline_bits: f64,
    /// In registers that keep a value for many cycles.
    pub held_bits: f64,
    /// Each has a state machine and handshakes.
    pub processes: f64,
}

impl Inventory {
    fn combined(self, other: Self, of: impl Fn(f64, f64) -> f64) -> Self {
        Self {
            dsps: of(self.dsps, other.dsps),
            brams: of(self.brams, other.brams),
            luts_of_cores: of(self.luts_of_cores, other.luts_of_cores),
            ffs_of_cores: of(self.ffs_of_cores, other.ffs_of_cores),
            adder_bits: of(self.adder_bits, other.adder_bits),
            choice_bits: of(self.choice_bits, other.choice_bits),
            multiplexed_bits: of(self.multiplexed_bits, other.multiplexed_bits),
            pipeline_bits: of(self.pipeline_bits, other.pipeline_bits),
            held_bits: of(self.held_bits, other.held_bits),
            processes: of(self.processes, other.processes),
        }
    }

    pub fn adder(bits: f64) -> Self {
        Self { adder_bits: bits, ..Self::default() }
    }

    pub fn choice(bits: f64) -> Self {
        Self { choice_bits: bits, ..Self::default() }
    }

    pub fn multiplexed(bits: f64) -> Self {
        Self { multiplexed_bits: bits, ..Self::default() }
    }

    pub fn pipeline(bits: f64) -> Self {
        Self { pipeline_bits: bits, ..Self::default() }
    }

    pub fn held(bits: f64) -> Self {
        Self { held_bits: bits, ..Self::default() }
    }

    pub fn area(self, Prices { luts, ffs }: Prices) -> Area {
        let priced =
            |counts: &[f64], prices: &[f64]| counts.iter().zip(prices).map(|(count, price)| count * price).sum::<f64>();
        let lut = self.luts_of_cores
            + priced(&[self.adder_bits, self.choice_bits, self.multiplexed_bits, self.processes], &luts);
        let ff = self.ffs_of_cores + priced(&[self.pipeline_bits, self.held_bits, self.processes], &ffs);
        // hls4ml asks for no URAM.
        Area::new([self.dsps, lut, ff, self.brams, 0.0].map(|amount| amount.round() as u64))
    }
}

impl Add for Inventory {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combined(other, |a, b| a + b)
    }
}

impl AddAssign for Inventory {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<f64> for Inventory {
    type Output = Self;

    fn mul(self, copies: f64) -> Self {
        self.combined(self, |count, _| count * copies)
    }
}

impl Sum for Inventory {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

/// What one of each count costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prices {
    /// For a bit of an adder, of a choice and of a multiplexer's input, and for a process.
    pub luts: [f64; 4],
    /// For a bit of a pipeline, a bit that is held, and a process.
    pub ffs: [f64; 3],
}

impl Prices {
    /// Fitted to golden/vendor/area.jsonl. A test holds them to that fit.
    pub const FITTED: Self = Self { luts: [1.25, 0.578, 0.525, 1046.514], ffs: [1.143, 0.952, 55.125] };
}
