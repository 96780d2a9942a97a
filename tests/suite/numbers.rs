//! The scalar numbers against the `fixed` crate, wherever both apply.

use bitbeat::num::{Fixed, Format, Overflow, Rounding};
use fixed::traits::{Fixed as Typed, FromFixed};
use fixed::types::*;
use proptest::prelude::*;

fn with_modes<F: Typed>(rounding: Rounding, overflow: Overflow) -> Format {
    Format::of::<F>().unwrap().with_modes(rounding, overflow, 0).unwrap()
}

/// Holds conversions of `value` to the type `F` to those of the crate.
fn converts_like<F: Typed + Into<Fixed>>(value: I64F64) -> Result<(), TestCaseError> {
    // The crate rounds to whole numbers only, so scale the target's last bit to one and back.
    let scaled = value << F::FRAC_NBITS;
    let half = I64F64::from_num(0.5);
    let roundings = [
        (Rounding::Trn, scaled.floor()),
        (Rounding::TrnZero, scaled.round_to_zero()),
        (Rounding::RndInf, scaled.round()),
        (Rounding::RndConv, scaled.round_ties_even()),
        (Rounding::Rnd, (scaled + half).floor()),
        (Rounding::RndMinInf, (scaled - half).ceil()),
        (Rounding::RndZero, (scaled.abs() - half).ceil() * scaled.signum()),
    ];
    for (rounding, whole) in roundings {
        let rounded = whole >> F::FRAC_NBITS;
        let overflows = [
            (Overflow::Wrap, F::wrapping_from_fixed(rounded)),
            (Overflow::Sat, F::saturating_from_fixed(rounded)),
            (Overflow::SatZero, F::checked_from_fixed(rounded).unwrap_or(F::ZERO)),
            (Overflow::SatSym, F::saturating_from_fixed(rounded).max(F::MAX.saturating_neg())),
        ];
        for (overflow, expected) in overflows {
            let format = with_modes::<F>(rounding, overflow);
            prop_assert_eq!(format.value(format.quantize(&value.into())), expected.into(), "{} to {}", value, format);
        }
    }
    Ok(())
}

/// Values of every size, many of them with few fraction bits, so that ties are common.
fn values() -> impl Strategy<Value = I64F64> {
    (any::<i128>(), 34..70u32, 0..66u32)
        .prop_map(|(bits, small, coarse)| I64F64::from_bits(bits >> small >> coarse << coarse))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(4000))]

    #[test]
    fn conversions_equal_the_fixed_crate(value in values()) {
        converts_like::<I4F4>(value)?;
        converts_like::<U3F5>(value)?;
        converts_like::<I0F8>(value)?;
        converts_like::<I6F10>(value)?;
        converts_like::<U16F0>(value)?;
        converts_like::<I12F20>(value)?;
        converts_like::<I32F32>(value)?;
        converts_like::<U40F24>(value)?;
    }

    #[test]
    fn sums_and_products_of_64_bits_are_exact(a in any::<i64>(), b in any::<i64>(), c in any::<u64>()) {
        let a = I20F44::from_bits(a);
        let b = I50F14::from_bits(b);
        let c = U8F56::from_bits(c);
        let x = Fixed::from(a);
        let y = Fixed::from(b);
        let z = Fixed::from(c);
        let wide = |value| I64F64::from_fixed::<I20F44>(value);
        prop_assert_eq!(&x * &y, a.wide_mul(b).into());
        prop_assert_eq!(&z * &z, c.wide_mul(c).into());
        prop_assert_eq!(&x + &y, (wide(a) + I64F64::from_num(b)).into());
        prop_assert_eq!(&x - &z, (wide(a) - I64F64::from_num(c)).into());
        prop_assert_eq!(x.cmp(&y), a.partial_cmp(&b).unwrap());
        prop_assert_eq!((&z * &z).to_f64(), c.wide_mul(c).to_num::<f64>());
    }

    #[test]
    fn values_past_128_bits_keep_their_low_and_high_bits(a in any::<i128>(), b in any::<i128>()) {
        let a = I28F100::from_bits(a);
        let b = I100F28::from_bits(b);
        let product = &Fixed::from(a) * &Fixed::from(b);
        let format = Format::of::<I36F28>().unwrap();
        let expected = I36F28::wrapping_from_fixed(I100F28::ZERO.wrapping_add_prod(a, b));
        prop_assert_eq!(format.value(format.quantize(&product)), expected.into());
        let format = with_modes::<I36F28>(Rounding::Trn, Overflow::Sat);
        let expected = I36F28::saturating_from_fixed(I100F28::ZERO.saturating_add_prod(a, b));
        prop_assert_eq!(format.value(format.quantize(&product)), expected.into());
    }

    #[test]
    fn floats_convert_as_in_the_fixed_crate(real in prop_oneof![-40.0..40.0f64, prop::num::f64::NORMAL, prop::num::f64::SUBNORMAL]) {
        let convert = |overflow| with_modes::<I6F10>(Rounding::RndConv, overflow).quantize_f64(real);
        prop_assert_eq!(convert(Overflow::Sat), Some(I6F10::saturating_from_num(real).to_bits().into()));
        prop_assert_eq!(convert(Overflow::Wrap), Some(I6F10::wrapping_from_num(real).to_bits().into()));
        prop_assert_eq!(Fixed::from_f64(real).unwrap().to_f64(), real);
    }
}

#[test]
fn types_print_as_they_parse() {
    for text in [
        "ap_fixed<16,6>",
        "ap_ufixed<8,-3,AP_RND_CONV,AP_SAT>",
        "ap_fixed<4,9,AP_TRN,AP_WRAP_SM,2>",
        "ap_int<64>",
        "ap_uint<1>",
    ] {
        assert_eq!(text.parse::<Format>().unwrap().to_string(), text);
    }
    assert_eq!(" ap_fixed< 16, 6, AP_TRN, AP_WRAP, 0 >".parse(), Format::fixed(16, 6));
}

#[test]
fn impossible_types_and_values_are_refused() {
    let cases = [
        ("ap_fixed<0,0>", "0 bits"),
        ("ap_fixed<121,6>", "121 bits"),
        ("ap_fixed<16,9999>", "9999 integer bits"),
        ("ap_fixed<16>", "two to five"),
        ("ap_fixed<16,6,AP_ROUND>", "AP_RND_CONV"),
        ("ap_ufixed<8,4,AP_TRN,AP_WRAP_SM>", "signed"),
        ("ap_fixed<4,2,AP_TRN,AP_WRAP,5>", "5 saturation bits"),
        ("ac_fixed<16,6,true>", "`ac_fixed` is not supported"),
        ("float", "such as"),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Format>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert_eq!(Format::int(8).unwrap().quantize_f64(f64::NAN), None);
    assert_eq!(Fixed::from_f64(f64::INFINITY), None);
}
