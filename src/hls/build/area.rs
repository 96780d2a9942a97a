//! Amounts of an FPGA's resources.

use serde::{Deserialize, Serialize};

use crate::choice::Choice;

/// A kind of resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Resource {
    /// DSP slices.
    Dsp,
    /// Lookup tables.
    Lut,
    /// Flip-flops.
    Ff,
    /// Block RAMs of 18 Kib.
    Bram,
    /// UltraRAMs.
    Uram,
}

impl Choice for Resource {
    const KIND: &str = "resource";
    const ALL: &[(&str, Self)] =
        &[("dsp", Self::Dsp), ("lut", Self::Lut), ("ff", Self::Ff), ("bram", Self::Bram), ("uram", Self::Uram)];
}

impl Resource {
    pub(crate) const EACH: [Self; 5] = [Self::Dsp, Self::Lut, Self::Ff, Self::Bram, Self::Uram];

    /// What one of it is called in a sentence.
    pub(crate) fn noun(self) -> &'static str {
        ["DSP", "LUT", "flip-flop", "BRAM", "URAM"][self as usize]
    }
}

/// What a design or a layer takes of an FPGA, or what a part has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Area {
    /// DSP slices.
    pub dsp: u64,
    /// Lookup tables.
    pub lut: u64,
    /// Flip-flops.
    pub ff: u64,
    /// Block RAMs of 18 Kib.
    pub bram_18k: u64,
    /// UltraRAMs.
    pub uram: u64,
}

impl Area {
    /// In the order of `Resource::EACH`.
    pub(crate) const fn new([dsp, lut, ff, bram_18k, uram]: [u64; 5]) -> Self {
        Self { dsp, lut, ff, bram_18k, uram }
    }

    /// The amount of one resource.
    pub fn of(self, resource: Resource) -> u64 {
        [self.dsp, self.lut, self.ff, self.bram_18k, self.uram][resource as usize]
    }
}

impl std::iter::Sum for Area {
    fn sum<I: Iterator<Item = Self>>(areas: I) -> Self {
        let add =
            |a: Self, b: Self| Self::new(Resource::EACH.map(|resource| a.of(resource).saturating_add(b.of(resource))));
        areas.fold(Self::default(), add)
    }
}
