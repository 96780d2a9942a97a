//! Giving a project's softmax other types and tables.

use super::{Implementation, Normaliser, distance_type};
use crate::error::{Error, Result};
use crate::hls::build::settings::parse_count;
use crate::hls::kernel::table::Table;
use crate::hls::layer::precision::parse_type;
use crate::num::{Format, Overflow, Rounding};

/// The most entries that an index of this type can tell apart.
fn reach(index: Format) -> usize {
    1 << index.width().min(30)
}

/// A table that its old index had capped grows with the new one, up to the default.
fn grown(size: usize, old_index: Format, new_index: Format) -> usize {
    if size == reach(old_index) { size.max(reach(new_index).min(Table::DEFAULT_SIZE)) } else { size }
}

impl Normaliser {
    fn usual(input: Format) -> Result<Self> {
        let format = Format::fixed(18, 8)?.with_modes(Rounding::Rnd, Overflow::Sat, 0)?;
        let table = Table { format, size: 1 << input.width().saturating_sub(1).clamp(1, 10) };
        Ok(Self { exp: table, exp_scale: 1.0, accumulator: format, invert_input: format, invert: table })
    }

    fn set(&mut self, key: &str, value: &str) -> Result<bool> {
        let size = || parse_count("table size", value);
        match key {
            "TableSize" => [self.exp.size, self.invert.size] = [size()?; 2],
            "exp_table_size" => self.exp.size = size()?,
            "inv_table_size" => self.invert.size = size()?,
            "exp_table_t" => self.exp.format = parse_type(value)?,
            "inv_table_t" => self.invert.format = parse_type(value)?,
            "inv_inp_t" => self.invert_input = parse_type(value)?,
            "Precision.accum" => self.accumulator = parse_type(value)?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl Implementation {
    fn normaliser_mut(&mut self) -> Option<&mut Normaliser> {
        match self {
            Self::Stable(normaliser, _) | Self::SignedStable(normaliser) | Self::Latency(normaliser) => {
                Some(normaliser)
            }
            Self::Legacy { .. } | Self::Argmax => None,
        }
    }

    /// The implementation `name`, with as much of this one's types as it has a use for.
    fn changed_to(&self, name: &str, input: Format) -> Result<Self> {
        let normaliser = self.normaliser().cloned().unwrap_or(Normaliser::usual(input)?);
        match name {
            "stable" if let Self::Stable(..) = self => Ok(self.clone()),
            "stable" => Ok(Self::Stable(normaliser, distance_type(input)?)),
            "latency" => Ok(Self::Latency(normaliser)),
            "argmax" => Ok(Self::Argmax),
            _ => Err(Error::new("a project's softmax can become stable, latency or argmax")),
        }
    }

    pub(super) fn set(&mut self, key: &str, value: &str, input: Format) -> Result<bool> {
        match (key, &mut *self) {
            ("Implementation", _) => *self = self.changed_to(value, input)?,
            ("inp_norm_t", Self::Stable(_, distance)) => *distance = parse_type(value)?,
            ("TableSize", Self::Legacy { exp, invert }) => {
                [exp.size, invert.size] = [parse_count("table size", value)?; 2]
            }
            _ => return self.normaliser_mut().map_or(Ok(false), |normaliser| normaliser.set(key, value)),
        }
        Ok(true)
    }

    /// hls4ml derives the type of the distances from that of the input, and caps the tables by it.
    pub(super) fn follow_input(&mut self, old: Format, new: Format) -> Result<()> {
        match self {
            Self::Stable(Normaliser { exp, .. }, distance) if Ok(*distance) == distance_type(old) => {
                let old_distance = std::mem::replace(distance, distance_type(new)?);
                exp.size = grown(exp.size, old_distance, *distance).min(reach(*distance));
            }
            Self::Stable(Normaliser { exp, .. }, distance) => {
                exp.size = grown(exp.size, old, new).min(reach(*distance))
            }
            Self::SignedStable(Normaliser { exp, .. }) | Self::Latency(Normaliser { exp, .. }) => {
                exp.size = grown(exp.size, old, new).min(reach(new));
            }
            Self::Legacy { .. } | Self::Argmax => {}
        }
        if let Some(Normaliser { invert, invert_input, .. }) = self.normaliser_mut() {
            invert.size = grown(invert.size, old, new).min(reach(*invert_input));
        }
        Ok(())
    }
}
