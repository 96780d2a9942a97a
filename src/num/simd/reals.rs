//! Vector code on the float64 values of samples.

use fearless_simd::{Bytes, Simd, SimdBase, SimdFloat, f64x4, f64x8, i32x8, i64x8};

use super::floats::dispatch_floats;

/// Adding this to a real below 2^51 leaves the nearest whole number in the low bits.
pub(crate) const ROUNDING_MAGIC: f64 = (3i64 << 51) as f64;

/// The results of [`floors`] lie from the negative of this to just below it.
pub(crate) const FLOOR_LIMIT: i32 = 1 << 28;

/// The floors of eight `reals` times `scale`. One that is beyond the limit sets some bit of `excess`.
#[inline(always)]
pub(crate) fn floors<S: Simd>(simd: S, reals: &[f64], scale: f64, excess: &mut i32x8<S>) -> i32x8<S> {
    const BIAS: i32 = FLOOR_LIMIT;
    const HIGH_WORD: i32 = (ROUNDING_MAGIC.to_bits() >> 32) as i32;
    let first = (f64x4::from_slice(simd, &reals[..4]) * scale).floor();
    let second = (f64x4::from_slice(simd, &reals[4..8]) * scale).floor();
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        use std::arch::x86_64::{__m256d, __m256i, _mm256_cvttpd_epi32, _mm256_set_m128i};
        // A real that is too large becomes the least integer.
        fearless_simd::kernel!(
            #[inline(always)]
            fn to_integers(avx2: Avx2, first: __m256d, second: __m256d) -> __m256i {
                _mm256_set_m128i(_mm256_cvttpd_epi32(second), _mm256_cvttpd_epi32(first))
            }
        );
        let floors: i32x8<S> = fearless_simd::SimdFrom::simd_from(simd, to_integers(avx2, first.into(), second.into()));
        *excess |= (floors + BIAS) & -(2 * BIAS);
        return floors;
    }
    let magic = ROUNDING_MAGIC + BIAS as f64;
    let (low, high) = simd.deinterleave_i32x8((first + magic).bitcast(), (second + magic).bitcast());
    *excess = *excess | (high ^ HIGH_WORD) | (low & -(2 * BIAS));
    low - BIAS
}

/// Whether no value is infinite or NaN.
pub(crate) fn are_finite(reals: &[f64]) -> bool {
    let (vectors, rest) = reals.as_chunks::<8>();
    // Only a finite number times 0 is a zero.
    let bits: [i64; 8] = dispatch_floats!(simd => {
        let mut bits = i64x8::splat(simd, 0);
        for vector in vectors {
            bits |= (f64x8::from_slice(simd, vector) * 0.0).bitcast::<i64x8<_>>();
        }
        bits.into()
    });
    bits.iter().all(|bits| bits << 1 == 0) && rest.iter().all(|real| real.is_finite())
}

/// Whether finite `reals` all lie from `low` to `high`.
pub(crate) fn lie_within(reals: &[f64], low: f64, high: f64) -> bool {
    let (vectors, rest) = reals.as_chunks::<8>();
    let extremes: [[f64; 8]; 2] = dispatch_floats!(simd => {
        let mut least = f64x8::splat(simd, low);
        let mut most = f64x8::splat(simd, high);
        for vector in vectors {
            least = least.min(f64x8::from_slice(simd, vector));
            most = most.max(f64x8::from_slice(simd, vector));
        }
        [least.into(), most.into()]
    });
    extremes.as_flattened().iter().chain(rest).all(|real| (low..=high).contains(real))
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::*;

    #[test]
    fn a_floor_is_exact_or_flagged_on_each_instruction_set() {
        let edge = f64::from(1 << 27);
        let reals =
            [0.0, -0.0, 1e-300, -1e-300, 2.75, -2.75, -edge, edge - 0.25, edge, -edge - 0.25, 4e9, -3e15, 1e300];
        for (level, real) in [Level::new(), Level::baseline()].into_iter().flat_map(|level| reals.map(|it| (level, it)))
        {
            let [floors, excess]: [[i32; 8]; 2] = fearless_simd::dispatch!(level, simd => {
                let mut excess = i32x8::splat(simd, 0);
                [floors(simd, &[0.0, 1.0, 2.0, 3.0, 4.0, real, 6.0, 7.0], 2.0, &mut excess).into(), excess.into()]
            });
            let expected =
                (-edge..edge).contains(&real).then_some([0, 2, 4, 6, 8, (2.0 * real).floor() as i32, 12, 14]);
            assert_eq!((excess == [0; 8]).then_some(floors), expected, "{real}");
        }
    }

    #[test]
    fn one_odd_value_is_found_wherever_it_is() {
        for place in 0..19 {
            let with = |real| Vec::from_iter((0..19).map(|index| if index == place { real } else { -1.0 }));
            assert!(are_finite(&with(f64::MAX)) && !are_finite(&with(f64::NAN)) && !are_finite(&with(-f64::INFINITY)));
            let is_within = |real| lie_within(&with(real), -1.0, 2.0);
            assert_eq!([-1.5, 2.0, 2.5].map(is_within), [false, true, false]);
        }
    }
}
