//! A conversion to a fixed-point type as the parts of a Verilog function.

use num_bigint::BigInt;
use serde_json::{Value, json};

use crate::num::{Cast, Format, Overflow, Packed, Rounding, Shape};

/// A signed constant. `width` must hold its magnitude too, since the sign is an operator.
pub(super) fn literal(raw: BigInt, width: i32) -> String {
    format!("{}{width}'sd{}", if raw < BigInt::ZERO { "-" } else { "" }, raw.magnitude())
}

/// The bits of `name`, with so many more above and below them.
pub(super) fn extended(name: &str, shape: Shape, above: i32, below: i32) -> String {
    let top = format!("{name}[{}]", shape.width() - 1);
    let fill = match above {
        0 => None,
        _ if !shape.signed => Some(format!("{above}'d0")),
        1 => Some(top),
        _ => Some(format!("{{{above}{{{top}}}}}")),
    };
    let parts: Vec<_> =
        fill.into_iter().chain([name.into()]).chain((below > 0).then(|| format!("{below}'d0"))).collect();
    if parts.len() == 1 { name.into() } else { format!("{{{}}}", parts.join(", ")) }
}

/// What to add to `exact`, of `width` bits, so that dropping its low bits rounds it.
fn increment(rounding: Rounding, dropped: i32, width: i32) -> Option<String> {
    let half = BigInt::from(1) << (dropped - 1).max(0);
    let negative = format!("exact[{}]", width - 1);
    let [up, down, all] = [half.clone(), &half - 1, half * 2 - 1].map(|value: BigInt| format!("{width}'d{value}"));
    Some(match rounding {
        Rounding::Trn => return None,
        Rounding::TrnZero => format!("({negative} ? {all} : {width}'d0)"),
        Rounding::Rnd => up,
        Rounding::RndMinInf => down,
        Rounding::RndZero => format!("({negative} ? {up} : {down})"),
        Rounding::RndInf => format!("({negative} ? {down} : {up})"),
        Rounding::RndConv => format!("(exact[{dropped}] ? {up} : {down})"),
    })
}

/// The result for a `rounded`, of `whole` bits, that is out of range. `None` if it only wraps.
fn overflowed(to: Format, dropped: i32, whole: i32) -> Option<String> {
    let width = to.width();
    let saturated = to.saturation_bits();
    let bits = |raw: i128| format!("{width}'h{}", Packed::hex_of(raw, width));
    let negative = format!("rounded[{}]", whole - 1);
    let top = width - 1;
    let low = format!("rounded[{}:0]", width - 1);
    let invert_if = |condition: String| format!("({condition} ? ~{low} : {low})");
    let wrapped = match (to.overflow(), saturated) {
        (Overflow::Sat | Overflow::SatSym, _) => {
            return Some(format!("{negative} ? {} : {}", bits(to.min_raw()), bits(to.max_raw())));
        }
        (Overflow::SatZero, _) => return Some(bits(0)),
        (Overflow::Wrap, 0) => return None,
        (Overflow::Wrap, _) => low,
        (Overflow::WrapSm, 0) => {
            return Some(invert_if(format!("exact[{}] != rounded[{top}]", dropped + width as i32)));
        }
        (Overflow::WrapSm, 1) => invert_if(format!("{negative} != rounded[{top}]")),
        (Overflow::WrapSm, _) => invert_if(format!("{negative} == rounded[{}]", width - saturated)),
    };
    let kept = (1 << (width - saturated)) - 1;
    let least = if to.is_signed() { to.min_raw() } else { to.max_raw() };
    Some(format!(
        "{wrapped} & {} | ({negative} ? {} : {})",
        bits(kept),
        bits(least & !kept),
        bits(to.max_raw() & !kept)
    ))
}

/// The values that the template `cast.v` needs.
pub(super) fn function(name: &str, from: Shape, Cast { target: to, negative_is_minus_one }: Cast) -> Value {
    let dropped = (from.fraction - to.fraction()).max(0);
    let gained = (to.fraction() - from.fraction).max(0);
    // There is room for a sign, and for the carry of rounding.
    let whole = (from.width() + gained - dropped).max(to.width() as i32) + 2;
    json!({
        "name": name,
        "type": to.to_string(),
        "from": from.width(),
        "to": to.width(),
        "whole": whole,
        "dropped": dropped,
        "exact": extended("value", from, whole + dropped - from.width() - gained, gained),
        "increment": increment(to.rounding(), dropped, whole + dropped),
        "least": literal(to.min_raw().into(), whole),
        "most": literal(to.max_raw().into(), whole),
        "overflowed": overflowed(to, dropped, whole),
        "negative_is_minus_one": negative_is_minus_one && from.signed,
    })
}
