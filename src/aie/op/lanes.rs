//! What one lane of the vector unit computes. `lanes.h` and `lane_functions.h` restate it.
//!
//! The unit adds f32, but multiplies only bf16, so a factor is split into *limbs* of bf16. Nothing here branches, so the
//! host's compiler makes vector code of a loop over it too.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, LN_2, LOG2_E};

/// Adding it rounds a float below 2^22 to a whole number, which then stands in the low bits.
pub(crate) const ROUNDER: f32 = 12_582_912.0;

/// The instructions that each function takes on a core.
pub(crate) mod instructions {
    const fn split(limbs: u32) -> u32 {
        2 * limbs - 1
    }

    /// The other factor is split already.
    const fn limb_product(limbs: u32) -> u32 {
        split(limbs) + limbs * (limbs + 1) / 2
    }

    const fn horner(limbs: u32) -> u32 {
        limb_product(limbs) + 1
    }

    const fn newton(limbs: u32) -> u32 {
        2 * horner(limbs) + split(limbs)
    }

    /// The unit compares floats by way of integers.
    pub const CHOOSE: u32 = 5;
    /// By a factor that stays the same, or by itself.
    pub const SCALE: u32 = limb_product(3) + 2 + CHOOSE;
    pub const TIMES: u32 = SCALE + split(3);
    /// The sum of the lanes, and the largest of them.
    pub const SUM_LANES: u32 = 4 * 2 + 1;
    pub const MAX_LANES: u32 = 4 * (1 + CHOOSE) + 1;
    pub const EXP: u32 = horner(2) + 5 + split(3) + horner(1) + 3 * horner(2) + 2 * horner(3) + 4 + 2 * CHOOSE;
    const RECIPROCAL: u32 = 1 + split(3) + newton(1) + newton(2) + newton(3);
    pub const LN: u32 = 9 + RECIPROCAL + 2 * TIMES + 2 * SCALE + horner(1) + horner(2) + horner(3) + 2 * CHOOSE;
    const SERIES: u32 = horner(1) + horner(2) + 2 * horner(3);
    pub const COS_AND_SIN: u32 = 2 * split(3) + 15 * 5 + 3 + 2 * SCALE + 2 * SERIES + TIMES + 11;
    pub const SIGMOID: u32 = 2 + EXP + RECIPROCAL + 2 * CHOOSE;
    pub const SILU: u32 = SIGMOID + TIMES;
    pub const GELU_QUICK: u32 = SILU + SCALE;
    pub const GELU: u32 = SILU + 2 * SCALE + TIMES + 1 + CHOOSE;
    pub const GELU_ERF: u32 = 3 + 2 * CHOOSE + 3 * SCALE + RECIPROCAL + split(3) + 5 * horner(3) + EXP + 2 * TIMES;
    pub const TANH: u32 = SCALE + split(3) + SERIES + SIGMOID + TIMES + 4 + CHOOSE;
}

type Limbs = [f32; 3];

/// The first 8 bits.
#[inline(always)]
fn truncated(x: f32) -> f32 {
    f32::from_bits(x.to_bits() & 0xffff_0000)
}

#[inline(always)]
fn limbs(x: f32) -> Limbs {
    let high = truncated(x);
    let middle = truncated(x - high);
    [high, middle, truncated(x - high - middle)]
}

/// The products of limbs that matter to `COUNT` limbs of the result, smallest first. Infinity gives NaN.
#[inline(always)]
fn limb_product<const COUNT: usize>(a: f32, b: Limbs) -> f32 {
    let a = limbs(a);
    let mut sum = 0.0;
    if COUNT > 2 {
        sum = sum + a[0] * b[2] + a[1] * b[1] + a[2] * b[0];
    }
    if COUNT > 1 {
        sum = sum + a[0] * b[1] + a[1] * b[0];
    }
    sum + a[0] * b[0]
}

/// The product to 21 bits or more. It is rounded as IEEE 754 rounds it if a factor is a bf16.
#[inline(always)]
pub(crate) fn times(a: f32, b: f32) -> f32 {
    let rough = truncated(a) * truncated(b);
    let fine = limb_product::<3>(a, limbs(b));
    if rough + rough == rough { rough } else { fine }
}

/// One step of Horner's rule. The earlier steps matter less, and so take fewer limbs.
#[inline(always)]
fn horner<const LIMBS: usize>(so_far: f32, x: Limbs, coefficient: f32) -> f32 {
    limb_product::<LIMBS>(so_far, x) + coefficient
}

/// 1 plus four terms, the highest first.
#[inline(always)]
fn series([a, b, c, d]: [f32; 4], x: Limbs) -> f32 {
    horner::<3>(horner::<3>(horner::<2>(horner::<1>(a, x, b), x, c), x, d), x, 1.0)
}

/// What would be a denormal is 0.
#[inline(always)]
pub(crate) fn exp(x: f32) -> f32 {
    let shifted = limb_product::<2>(x, limbs(LOG2_E)) + ROUNDER;
    let twos = truncated(shifted - ROUNDER);
    let ln_2 = limbs(LN_2);
    let rest = limbs(x - twos * ln_2[0] - twos * ln_2[1] - twos * ln_2[2]);

    let mut series = horner::<1>(1.0 / 720.0, rest, 1.0 / 120.0);
    series = horner::<2>(series, rest, 1.0 / 24.0);
    series = horner::<2>(series, rest, 1.0 / 6.0);
    series = horner::<2>(series, rest, 0.5);
    series = horner::<3>(series, rest, 1.0);
    series = horner::<3>(series, rest, 1.0);
    let result = f32::from_bits(series.to_bits().wrapping_add(shifted.to_bits() << 23));
    let capped = if x < 88.72 { result } else { x + f32::INFINITY };
    if x < -87.3 { 0.0 } else { capped }
}

#[inline(always)]
fn newton<const LIMBS: usize>(guess: f32, x: Limbs) -> f32 {
    let error = 1.0 - limb_product::<LIMBS>(guess, x);
    guess + limb_product::<LIMBS>(guess, limbs(error))
}

/// Of values from 2^-101 to 2^101, past which limbs are denormals. Negating the exponent gives a first guess.
#[inline(always)]
fn reciprocal(x: f32) -> f32 {
    let guess = f32::from_bits(0x7ef3_11c7_u32.wrapping_sub(x.to_bits()));
    let x = limbs(x);
    newton::<3>(newton::<2>(newton::<1>(guess, x), x), x)
}

/// Of values from 1 up, as sums of exponentials are. 0 gives minus infinity.
pub(crate) fn ln(x: f32) -> f32 {
    let twos = x.to_bits().wrapping_sub(FRAC_1_SQRT_2.to_bits()) as i32 >> 23;
    let rest = f32::from_bits(x.to_bits().wrapping_sub((twos << 23) as u32));
    let ratio = times(rest - 1.0, reciprocal(rest + 1.0));
    let square = limbs(times(ratio, ratio));
    let series = horner::<3>(horner::<2>(horner::<1>(2.0 / 7.0, square, 0.4), square, 2.0 / 3.0), square, 2.0);
    let result = times(twos as f32, LN_2) + times(ratio, series);
    let capped = if x < f32::INFINITY { result } else { x };
    if x == 0.0 { f32::NEG_INFINITY } else { capped }
}

/// An angle in quarter turns, less whole turns. Each product of two limbs is exact, and so is its rest.
fn quarter_turns(angle: f32) -> f32 {
    const TWO_OVER_PI: [u8; 6] = [0xa2, 0xf9, 0x83, 0x6e, 0x4e, 0x44];
    let digit = |place: usize| f32::from(TWO_OVER_PI[place]) / (256u64 << (8 * place)) as f32;
    let limbs = limbs(angle);
    let mut sum = 0.0;
    for order in (0..TWO_OVER_PI.len()).rev() {
        for (index, limb) in limbs.iter().enumerate().take(order + 1) {
            let part = limb * digit(order - index);
            sum += part - ((part + 4.0 * ROUNDER) - 4.0 * ROUNDER);
        }
    }
    sum
}

pub(crate) fn cos_and_sin(angle: f32) -> [f32; 2] {
    let quarters = quarter_turns(angle);
    let shifted = quarters + ROUNDER;
    let rest = times(quarters - (shifted - ROUNDER), FRAC_PI_2);
    let square = limbs(times(rest, rest));
    let cos = series([1.0 / 40320.0, -1.0 / 720.0, 1.0 / 24.0, -0.5], square);
    let sin = times(series([1.0 / 362_880.0, -1.0 / 5040.0, 1.0 / 120.0, -1.0 / 6.0], square), rest);
    [[cos, sin], [-sin, cos], [-cos, -sin], [sin, -cos]][shifted.to_bits() as usize % 4]
}

#[inline(always)]
pub(crate) fn sigmoid(x: f32) -> f32 {
    let share = reciprocal(1.0 + exp(-x));
    let share = if x.is_nan() { x } else { share };
    if x < -70.0 { 0.0 } else { share }
}

#[inline(always)]
pub(crate) fn silu(x: f32) -> f32 {
    times(x, sigmoid(x))
}

#[inline(always)]
pub(crate) fn gelu_quick(x: f32) -> f32 {
    times(x, sigmoid(times(x, 1.702)))
}

#[inline(always)]
pub(crate) fn gelu(x: f32) -> f32 {
    let inner = times(x, times(times(x, x), 0.071_354_814) + 1.595_769_2);
    let result = times(x, sigmoid(inner));
    if x < -10.0 { 0.0 } else { result }
}

/// By formula 7.1.26 of Abramowitz and Stegun.
#[inline(always)]
pub(crate) fn gelu_erf(x: f32) -> f32 {
    let size = if x.abs() < 16.0 { x.abs() } else { 16.0 };
    let t = limbs(reciprocal(times(size, 0.231_641_89) + 1.0));
    let mut series = horner::<3>(0.530_702_7, t, -0.726_576_03);
    series = horner::<3>(series, t, 0.710_706_9);
    series = horner::<3>(series, t, -0.142_248_36);
    series = horner::<3>(series, t, 0.127_414_8);
    let tail = times(horner::<3>(series, t, 0.0), exp(times(times(size, size), -0.5)));
    times(x, if x < 0.0 { tail } else { 1.0 - tail })
}

/// Near 0 the sigmoid's form would cancel, so a series takes over.
#[inline(always)]
pub(crate) fn tanh(x: f32) -> f32 {
    let near = times(x, series([62.0 / 2835.0, -17.0 / 315.0, 2.0 / 15.0, -1.0 / 3.0], limbs(times(x, x))));
    let half = sigmoid(x + x) - 0.5;
    if x.abs() < 0.3 { near } else { half + half }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The largest error over a range, relative to the true value or to `floor` if that is larger.
    fn worst(function: impl Fn(f32) -> f32, truth: fn(f64) -> f64, [from, to]: [f32; 2], floor: f64) -> f64 {
        let error = |step: u16| {
            let x = from + (to - from) * f32::from(step) / 65535.0;
            (f64::from(function(x)) - truth(x.into())).abs() / truth(x.into()).abs().max(floor)
        };
        (0..=u16::MAX).map(error).max_by(f64::total_cmp).unwrap()
    }

    #[test]
    fn each_function_is_within_three_millionths() {
        let true_gelu = |x: f64| 0.5 * x * (1.0 + (0.797_884_560_8 * x * (1.0 + 0.044715 * x * x)).tanh());
        let errors = [
            worst(exp, f64::exp, [-87.0, 88.7], 0.0),
            worst(ln, f64::ln, [1.0, 3.0], 1e-30),
            worst(ln, f64::ln, [1.0, 1e6], 1e-30),
            worst(sigmoid, |x| 1.0 / (1.0 + (-x).exp()), [-70.0, 100.0], 0.0),
            worst(tanh, f64::tanh, [-12.0, 12.0], 0.0),
            worst(gelu, true_gelu, [-12.0, 12.0], 0.1),
            worst(gelu_erf, |x| 0.5 * x * (1.0 + libm::erf(x / 2f64.sqrt())), [-20.0, 20.0], 0.5),
            worst(|x| cos_and_sin(x)[0], f64::cos, [-10.0, 10.0], 1.0),
            worst(|x| cos_and_sin(x)[1], f64::sin, [0.0, 1.6e7], 1.0),
        ];
        assert!(errors.iter().all(|&error| error < 3e-6), "{errors:?}");
    }

    #[test]
    fn the_ends_of_the_range_give_what_scalar_code_gives() {
        let infinity = f32::INFINITY;
        assert_eq!([-infinity, 0.0, 100.0, infinity].map(exp), [0.0, 1.0, infinity, infinity]);
        assert_eq!([-infinity, 200.0, infinity].map(sigmoid), [0.0, 1.0, 1.0]);
        assert_eq!([-infinity, 0.0, infinity].map(tanh), [-1.0, 0.0, 1.0]);
        assert_eq!([silu, gelu, gelu_erf, gelu_quick].map(|function| function(infinity)), [infinity; 4]);
        assert_eq!((ln(1.0), cos_and_sin(0.0), times(-infinity, 0.3)), (0.0, [1.0, 0.0], -infinity));
        assert!([exp, ln, sigmoid, tanh, gelu, gelu_erf].iter().all(|function| function(f32::NAN).is_nan()));
    }

    proptest! {
        #[test]
        fn a_product_has_21_bits_and_all_of_them_with_a_bf16(a in -1e9..1e9f32, b in -1e3..1e3f32) {
            prop_assert!((times(a, b) - a * b).abs() <= (a * b).abs() * 1.25 / (1 << 21) as f32);
            prop_assert_eq!(times(truncated(a), b), truncated(a) * b);
            prop_assert_eq!(times(a, truncated(b)), a * truncated(b));
        }
    }
}
