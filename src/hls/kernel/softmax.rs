//! The four implementations of softmax.

use super::Datapath;
use super::builder::{Builder, Rom, Value, tree};
use super::table::{centred, clamped, fill, read_centred, scaled_index};
use crate::error::{Error, Result};
use crate::hls::network::{Normaliser, Softmax, Table};
use crate::num::{Format, Overflow, Rounding};

/// The legacy implementation has a lookup for each pair of elements.
const MAX_LEGACY_LEN: usize = 256;

/// A group holds `stride` softmaxes, whose elements alternate.
pub(super) fn lower(softmax: &Softmax, len: usize, stride: usize, input: Format, result: Format) -> Result<Datapath> {
    let b = Builder::default();
    // All slices read the same two tables.
    let tables = match softmax {
        Softmax::Latency(with) | Softmax::SignedStable(with) => indexed_tables(with, input, 1.0)?,
        Softmax::Stable(with, distance) => indexed_tables(with, *distance, -1.0)?,
        &Softmax::Legacy { exp, invert } => legacy_tables(exp, invert)?,
        Softmax::Argmax => Vec::new(),
    };
    let of_slice = |first| {
        let xs: Vec<_> = (0..len).map(|element| b.input(first + element * stride, input)).collect();
        match softmax {
            Softmax::Latency(normaliser) => shares(&xs, &tables, normaliser, result),
            Softmax::Stable(normaliser, distance) => {
                let max = tree(&xs, &Value::max);
                let distances: Vec<_> = xs.iter().map(|&x| (max - x).to(*distance)).collect();
                shares(&distances, &tables, normaliser, result)
            }
            Softmax::SignedStable(normaliser) => {
                let saturating =
                    Format::fixed(input.width(), input.integer())?.with_modes(Rounding::Rnd, Overflow::Sat, 0)?;
                let max = tree(&xs, &Value::max);
                let differences: Vec<_> = xs.iter().map(|&x| (x - max).to(saturating).to(input)).collect();
                shares(&differences, &tables, normaliser, result)
            }
            Softmax::Legacy { .. } => legacy(&xs, &tables[0].0, &tables[1].0, result),
            Softmax::Argmax => Ok(argmax(&xs, result)),
        }
    };
    let slices = (0..stride).map(of_slice).collect::<Result<Vec<_>>>()?;
    let ys: Vec<_> = (0..len * stride).map(|element| slices[element % stride][element / stride]).collect();
    b.finish(&ys, result)
}

/// A table indexed by the top bits of a value, and the type that holds those bits.
fn by_top_bits(name: &str, table: Table, of: Format, function: impl Fn(f32) -> f32) -> Result<(Rom, Format)> {
    let (size, bits) = (table.size, table.size.trailing_zeros());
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
    let rom = fill(table, |index| function(of.real(of.wrap((index as i128) << (of.width() - bits))) as f32).into())?;
    Ok((rom, Format::ufixed(bits, of.integer())?))
}

fn indexed_tables(with: &Normaliser, of: Format, sign: f32) -> Result<Vec<(Rom, Format)>> {
    Ok(vec![
        by_top_bits("exp", with.exp, of, |x| (sign * (x * with.exp_scale)).exp())?,
        by_top_bits("invert", with.invert, with.invert_input, |x| 1.0 / x)?,
    ])
}

fn shares<'a>(xs: &[Value<'a>], tables: &[(Rom, Format)], with: &Normaliser, result: Format) -> Result<Vec<Value<'a>>> {
    let (&(ref exp, exp_index), &(ref invert, invert_index)) = (&tables[0], &tables[1]);
    let exps: Vec<_> = xs.iter().map(|x| x.to(exp_index).look_up(exp).to(with.accumulator)).collect();
    let sum = tree(&exps, &|a, b| (a + b).to(with.accumulator));
    let inverse = sum.to(with.invert_input).to(invert_index).look_up(invert);
    Ok(exps.into_iter().map(|exp| (exp * inverse).to(result)).collect())
}

fn legacy_tables(exp: Table, invert: Table) -> Result<Vec<(Rom, Format)>> {
    let exps = centred(exp, 16, f32::exp)?;
    let inverses = fill(invert, |index| match f64::from((64.0 * index as f64 / invert.size as f64) as f32) {
        0.0 => 0.0,
        x => 1.0 / x,
    })?;
    Ok(vec![(exps, exp.format), (inverses, invert.format)])
}

fn legacy<'a>(xs: &[Value<'a>], exps: &Rom, inverses: &Rom, result: Format) -> Result<Vec<Value<'a>>> {
    if xs.len() > MAX_LEGACY_LEN {
        return Err(Error::new(format_args!(
            "a legacy softmax over more than {MAX_LEGACY_LEN} values is not supported"
        )));
    }
    let share = |(i, &own): (usize, &Value<'a>)| {
        let b = own.builder();
        let mut sum = b.assigned(0.0, exps.format);
        for (j, &other) in xs.iter().enumerate() {
            let term = if i == j { b.int(1).to(exps.format) } else { read_centred(other - own, exps, 16)? };
            sum = (sum + term).to(exps.format);
        }
        Ok(clamped(scaled_index(sum, inverses, 64)?, inverses).to(result))
    };
    xs.iter().enumerate().map(share).collect()
}

/// One for the first of the largest values, zero for the others.
fn argmax<'a>(xs: &[Value<'a>], result: Format) -> Vec<Value<'a>> {
    let b = xs[0].builder();
    let (zero, one) = (b.int(0).to(result), b.int(1).to(result));
    let max = tree(xs, &Value::max);
    let positions: Vec<_> = (0..xs.len()).map(|position| b.int(position as i64)).collect();
    let nowhere = b.int(xs.len() as i64);
    let candidates: Vec<_> = xs.iter().zip(&positions).map(|(&x, &at)| x.if_at_least(max, at, nowhere)).collect();
    let first = tree(&candidates, &Value::min);
    positions.iter().map(|&at| at.if_above(first, zero, first.if_above(at, zero, one))).collect()
}
