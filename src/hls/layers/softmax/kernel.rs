//! The arithmetic of each implementation of softmax.

use super::{Implementation, Normaliser, Slices, Softmax};
use crate::error::{Error, Result};
use crate::hls::kernel::table::{Table, centred, clamped, fill, read_centred, scaled_index};
use crate::hls::kernel::{Builder, Datapath, Rom, Value, tree};
use crate::num::{Format, Overflow, Rounding};

/// The legacy implementation has a lookup for each pair of elements.
const MAX_LEGACY_LEN: usize = 256;

impl Softmax {
    pub(super) fn datapath(&self, input: Format, result: Format) -> Result<Datapath> {
        match self.implementation {
            Implementation::Latency(ref normaliser) => {
                let roms = Roms::new(normaliser, input, 1.0)?;
                self.of_slices(input, result, |xs| Ok(roms.shares(xs.iter().copied(), result)))
            }
            Implementation::Stable(ref normaliser, distance) => {
                let roms = Roms::new(normaliser, distance, -1.0)?;
                self.of_slices(input, result, |xs| {
                    let max = tree(xs, &Value::max);
                    Ok(roms.shares(xs.iter().map(|&x| (max - x).to(distance)), result))
                })
            }
            Implementation::SignedStable(ref normaliser) => {
                let roms = Roms::new(normaliser, input, 1.0)?;
                let saturating =
                    Format::fixed(input.width(), input.integer())?.with_modes(Rounding::Rnd, Overflow::Sat, 0)?;
                self.of_slices(input, result, |xs| {
                    let max = tree(xs, &Value::max);
                    Ok(roms.shares(xs.iter().map(|&x| (x - max).to(saturating).to(input)), result))
                })
            }
            Implementation::Legacy { exp, invert } => {
                let exps = centred(exp, 16, f32::exp)?;
                let inverses = legacy_inverses(invert)?;
                self.of_slices(input, result, |xs| legacy(xs, &exps, &inverses, result))
            }
            Implementation::Argmax => self.of_slices(input, result, |xs| Ok(argmax(xs, result))),
        }
    }

    /// A group holds `stride` slices, whose elements alternate.
    fn of_slices(
        &self,
        input: Format,
        result: Format,
        softmax: impl for<'a> Fn(&[Value<'a>]) -> Result<Vec<Value<'a>>>,
    ) -> Result<Datapath> {
        let Slices { len, stride } = self.slices;
        let b = Builder::default();
        let mut slices = Vec::new();
        for slice in self.slices.each(len * stride) {
            slices.push(softmax(&slice.map(|element| b.input(element, input)).collect::<Vec<_>>())?);
        }
        let outputs: Vec<_> = (0..len * stride).map(|element| slices[element % stride][element / stride]).collect();
        b.finish(&outputs, result)
    }
}

/// A table indexed by the top bits of a value.
struct TopBitsRom {
    rom: Rom,
    /// The type that holds those bits.
    index: Format,
}

impl TopBitsRom {
    fn new(name: &str, table: Table, of: Format, function: impl Fn(f32) -> f32) -> Result<Self> {
        let size = table.size;
        let bits = size.trailing_zeros();
        if size < 2 || !size.is_power_of_two() {
            return Err(Error::new(format_args!(
                "its {name} table has {size} entries; only a power of two is supported, since the C simulation reads \
             past the end of any other"
            )));
        }
        if bits > of.width() {
            return Err(Error::new(format_args!(
                "its {name} table of {size} entries takes a {bits}-bit index from {of}, which is not supported: the C \
             simulation reads bits that do not exist. Use a table of at most {} entries",
                1u64 << of.width()
            )));
        }
        let rom =
            fill(table, |index| function(of.real(of.wrap((index as i128) << (of.width() - bits))) as f32).into())?;
        Ok(Self { rom, index: Format::ufixed(bits, of.integer())? })
    }

    fn read<'a>(&self, x: Value<'a>) -> Value<'a> {
        x.to(self.index).look_up(&self.rom)
    }
}

/// The two tables of a normaliser, which all slices read.
struct Roms<'a> {
    normaliser: &'a Normaliser,
    exp: TopBitsRom,
    invert: TopBitsRom,
}

impl<'a> Roms<'a> {
    /// The exponents are values of the type `exponent`, times `sign`.
    fn new(normaliser: &'a Normaliser, exponent: Format, sign: f32) -> Result<Self> {
        Ok(Self {
            normaliser,
            exp: TopBitsRom::new("exp", normaliser.exp, exponent, |x| (sign * (x * normaliser.exp_scale)).exp())?,
            invert: TopBitsRom::new("invert", normaliser.invert, normaliser.invert_input, |x| 1.0 / x)?,
        })
    }

    fn shares<'b>(&self, exponents: impl Iterator<Item = Value<'b>>, result: Format) -> Vec<Value<'b>> {
        let Normaliser { accumulator, invert_input, .. } = *self.normaliser;
        let exps: Vec<_> = exponents.map(|x| self.exp.read(x).to(accumulator)).collect();
        let sum = tree(&exps, &|a, b| (a + b).to(accumulator));
        let inverse = self.invert.read(sum.to(invert_input));
        exps.into_iter().map(|exp| (exp * inverse).to(result)).collect()
    }
}

fn legacy_inverses(table: Table) -> Result<Rom> {
    fill(table, |index| match f64::from((64.0 * index as f64 / table.size as f64) as f32) {
        0.0 => 0.0,
        x => 1.0 / x,
    })
}

fn legacy<'a>(xs: &[Value<'a>], exps: &Rom, inverses: &Rom, result: Format) -> Result<Vec<Value<'a>>> {
    if xs.len() > MAX_LEGACY_LEN {
        return Err(Error::new(format_args!(
            "a legacy softmax over more than {MAX_LEGACY_LEN} values is not supported"
        )));
    }
    let share = |(i, &x): (usize, &Value<'a>)| {
        let b = x.builder();
        let mut sum = b.assigned(0.0, exps.format);
        for (j, &other) in xs.iter().enumerate() {
            let term = if i == j { b.int(1).to(exps.format) } else { read_centred(other - x, exps, 16)? };
            sum = (sum + term).to(exps.format);
        }
        Ok(clamped(scaled_index(sum, inverses, 64)?, inverses).to(result))
    };
    xs.iter().enumerate().map(share).collect()
}

/// One for the first of the largest values, zero for the others.
fn argmax<'a>(xs: &[Value<'a>], result: Format) -> Vec<Value<'a>> {
    let b = xs[0].builder();
    let [zero, one] = [0, 1].map(|level| b.int(level).to(result));
    let max = tree(xs, &Value::max);
    let positions: Vec<_> = (0..xs.len()).map(|position| b.int(position as i64)).collect();
    let nowhere = b.int(xs.len() as i64);
    let candidates: Vec<_> = xs.iter().zip(&positions).map(|(&x, &at)| x.if_at_least(max, at, nowhere)).collect();
    let first = tree(&candidates, &Value::min);
    positions.iter().map(|&at| at.if_above(first, zero, first.if_above(at, zero, one))).collect()
}
