//! Conversion to a type: round, then deal with overflow. This is the definition that every
//! faster path is held to.

use super::exact::Cut;
use super::{Fixed, Format, Overflow, Rounding};

impl Cut {
    /// That of a real which the processor can scale and floor exactly.
    #[inline]
    fn of_ordinary(real: f64, fraction: i32) -> Option<Self> {
        let scaled = real * (2i64 << u32::try_from(fraction).ok().filter(|&bits| bits < 60)?) as f64;
        let toward_zero = (scaled.abs() < (1i64 << 60) as f64).then_some(scaled as i64)?;
        let halves = toward_zero - i64::from(scaled < toward_zero as f64);
        Some(Self { floor: (halves >> 1).into(), half: halves & 1 == 1, sticky: scaled != toward_zero as f64 })
    }
}

impl Format {
    /// The raw value that `value` takes when it is assigned to this type.
    #[inline]
    pub fn quantize(&self, value: &Fixed) -> i128 {
        self.quantize_cut(value.cut(self.fraction()))
    }

    #[inline(always)]
    fn quantize_cut(&self, cut: Cut) -> i128 {
        let rounded = cut.floor + i128::from(self.rounds_up(&cut));
        if (self.min_raw()..=self.max_raw()).contains(&rounded) { rounded } else { self.overflowed(rounded, cut.floor) }
    }

    /// The raw value that a C++ `double` takes, or `None` for NaN and the infinities.
    ///
    /// As in the `ap_int` headers, a double strictly between -0.5 and 0 becomes +1 in an `ap_int`
    /// or `ap_uint`.
    #[inline(always)]
    pub fn quantize_f64(&self, real: f64) -> Option<i128> {
        let real = self.as_assigned(real);
        Some(self.quantize_cut(match Cut::of_ordinary(real, self.fraction()) {
            Some(cut) => cut,
            None => Fixed::from_f64(real)?.cut(self.fraction()),
        }))
    }

    /// The double that the headers convert in place of `real`.
    #[inline(always)]
    pub(crate) fn as_assigned(&self, real: f64) -> f64 {
        if self.is_ap_int() && real < 0.0 && real > -0.5 { 1.0 } else { real }
    }

    #[inline]
    fn rounds_up(&self, &Cut { floor, half, sticky }: &Cut) -> bool {
        let negative = floor < 0;
        match self.rounding() {
            Rounding::Trn => false,
            Rounding::TrnZero => negative && (half || sticky),
            Rounding::Rnd => half,
            Rounding::RndZero => half && (sticky || negative),
            Rounding::RndMinInf => half && sticky,
            Rounding::RndInf => half && (sticky || !negative),
            Rounding::RndConv => half && (sticky || floor & 1 == 1),
        }
    }

    /// The result for a `rounded` value that is out of range. `floor` is that value unrounded.
    pub(crate) fn overflowed(&self, rounded: i128, floor: i128) -> i128 {
        let negative = rounded < 0;
        let saturated = self.saturation_bits();
        let bit = |value: i128, index: u32| (value >> index) & 1 == 1;
        let invert_if = |invert: bool| if invert { !rounded } else { rounded };
        let top = self.width() - 1;
        let bits = match self.overflow() {
            Overflow::Sat | Overflow::SatSym => return rounded.clamp(self.min_raw(), self.max_raw()),
            Overflow::SatZero => return 0,
            Overflow::Wrap => rounded,
            Overflow::WrapSm => match saturated {
                0 => invert_if(bit(floor, top + 1) != bit(rounded, top)),
                1 => invert_if(negative != bit(rounded, top)),
                _ => invert_if(negative == bit(rounded, self.width() - saturated)),
            },
        };
        // The saturated bits come from the nearest limit; an unsigned type has ones either way.
        let limit = if negative && self.is_signed() { self.min_raw() } else { self.max_raw() };
        let kept = (1 << (self.width() - saturated)) - 1;
        self.wrap(bits & kept | limit & !kept)
    }

    /// The raw value whose low bits are those of `bits`.
    pub(crate) fn wrap(&self, bits: i128) -> i128 {
        let unused = 128 - self.width();
        if self.is_signed() { (bits << unused) >> unused } else { bits & self.max_raw() }
    }
}

#[cfg(test)]
mod tests {
    use crate::num::{Cast, Format};

    #[test]
    fn conversions_equal_the_ap_types_headers() {
        let golden = concat!(env!("CARGO_MANIFEST_DIR"), "/golden/conversions.txt");
        let golden = std::fs::read_to_string(golden).unwrap();
        let mut wrong = Vec::new();
        let cases: Vec<_> = golden.lines().filter(|line| !line.starts_with('#')).collect();
        for case in &cases {
            let [source, value, target, expected] = case.split('\t').collect::<Vec<_>>()[..] else {
                panic!("malformed case: {case}");
            };
            let target: Format = target.parse().unwrap();
            let raw = if source == "double" {
                target.quantize_f64(value.parse().unwrap()).unwrap()
            } else {
                let source: Format = source.parse().unwrap();
                Cast::new(source.into(), target).apply(&source.value(value.parse().unwrap()))
            };
            if raw.to_string() != expected {
                wrong.push(format!("{case}\tgot {raw}"));
            }
        }
        assert!(cases.len() > 1000);
        assert!(wrong.is_empty(), "{} differ:\n{}", wrong.len(), wrong.join("\n"));
    }
}
