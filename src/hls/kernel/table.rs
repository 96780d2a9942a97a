//! Lookup tables and the index arithmetic of hls4ml's activations.
//!
//! The mix of `f32` and `f64` in the functions that fill them is that of the C++, since an entry
//! can hang on the last bit.

use super::builder::{Rom, Value};
use crate::error::{Error, Result};
use crate::num::{Fixed, Format, Overflow, Rounding, Shape};

const MAX_SIZE: usize = 1 << 22;

/// The type of a table's entries, and their number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Table {
    pub format: Format,
    pub size: usize,
}

impl Table {
    /// What hls4ml gives a table whose size the configuration leaves open.
    pub const DEFAULT_SIZE: usize = 1024;
}

pub(crate) fn fill(Table { format, size }: Table, entry: impl Fn(usize) -> f64) -> Result<Rom> {
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(Error::new(format_args!(
            "a table of {size} entries is not supported; sizes run from 1 to {MAX_SIZE}"
        )));
    }
    if format.is_ap_int() {
        return Err(Error::new(format_args!("a table of type {format} is not supported; use ap_fixed or ap_ufixed")));
    }
    // The headers read the bits of an infinity as those of 2^1024.
    let exact = |real: f64| Fixed::from_f64(real).unwrap_or_else(|| Fixed::new(real.signum() as i128, -1024));
    Ok(Rom { format, entries: (0..size).map(|index| format.quantize(&exact(entry(index)))).collect() })
}

/// A table over `span` units centred on zero.
pub(crate) fn centred(table: Table, span: i64, function: impl Fn(f32) -> f32) -> Result<Rom> {
    let size = table.size as f64;
    fill(table, |index| function((span as f64 * (index as f64 - size / 2.0) / size) as f32).into())
}

/// `int(x * size / span)`, where `span` is a power of two, or the negative of one.
pub(crate) fn scaled_index<'a>(x: Value<'a>, rom: &Rom, span: i64) -> Result<Value<'a>> {
    let fraction = span.abs().ilog2() as i32;
    let factor = rom.entries.len() as i128 * i128::from(span.signum());
    let mut scaled = x * x.builder().raw(vec![factor], Shape { fraction, ..Shape::INT });
    // The division keeps only the fraction bits of x, which is coarser than 1 if x has none.
    if let coarse @ ..0 = x.shape.fraction {
        let bits = Format::fixed(32, 32 - coarse)?;
        scaled = scaled.to(bits.with_modes(Rounding::TrnZero, Overflow::Wrap, 0)?);
    }
    Ok(scaled.to(Format::int(32)?))
}

/// The entry at `index`, or at the nearest end.
pub(crate) fn clamped<'a>(index: Value<'a>, rom: &Rom) -> Value<'a> {
    let b = index.builder();
    index.max(b.int(0)).min(b.int(rom.entries.len() as i64 - 1)).look_up(rom)
}

/// Reads a table made by [`centred`].
pub(crate) fn read_centred<'a>(x: Value<'a>, rom: &Rom, span: i64) -> Result<Value<'a>> {
    let middle = x.builder().int(rom.entries.len() as i64 / 2);
    Ok(clamped((scaled_index(x, rom, span)? + middle).to(Format::int(32)?), rom))
}
