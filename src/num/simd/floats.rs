//! Vectors of eight floats, for the kernels of GGML's operators.

use fearless_simd::{Bytes, Select, Simd, SimdBase, f32x8, i32x8};

/// Compiles `$work` for AVX2 and for the target's baseline, and runs the best that `$level` or else the processor has.
macro_rules! dispatch_floats {
    ($simd:ident => $work:expr) => {
        $crate::num::simd::dispatch_floats!(fearless_simd::Level::new(), $simd => $work)
    };
    ($level:expr, $simd:ident => $work:expr) => {{
        let level = $level;
        #[cfg(target_arch = "x86_64")]
        match (level.as_avx2(), level.as_sse2()) {
            (Some(avx2), _) => $crate::num::simd::dispatch!(@with avx2, $simd => $work),
            (None, Some(sse2)) => $crate::num::simd::dispatch!(@with sse2, $simd => $work),
            (None, None) => unreachable!("every x86-64 processor has SSE2"),
        }
        #[cfg(not(target_arch = "x86_64"))]
        fearless_simd::dispatch!(level, $simd => $work)
    }};
}
pub(crate) use dispatch_floats;

/// The columns of a square whose rows are given.
#[inline(always)]
pub(crate) fn transposed<S: Simd>(simd: S, mut rows: [f32x8<S>; 8]) -> [f32x8<S>; 8] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        let mut vectors = [rows[0].into(); 8];
        for at in 0..8 {
            vectors[at] = rows[at].into();
        }
        let vectors = x86::transposed(avx2, vectors);
        for at in 0..8 {
            rows[at] = fearless_simd::SimdFrom::simd_from(simd, vectors[at]);
        }
        return rows;
    }
    for _ in 0..3 {
        let before = rows;
        for at in 0..4 {
            (rows[2 * at], rows[2 * at + 1]) = simd.interleave_f32x8(before[at], before[at + 4]);
        }
    }
    rows
}

/// The f16 in the low half of each lane, whose high half is zero. A NaN may stay signalling.
#[inline(always)]
pub(crate) fn from_halves<S: Simd>(halves: i32x8<S>) -> f32x8<S> {
    const REBIAS: i32 = (127 - 15) << 23;
    let rest = halves & 0x7fff;
    let normal = (rest << 13) + REBIAS;
    let subnormal = halves.simd.cvt_f32_i32x8(rest) * (1.0 / (1 << 24) as f32);
    let large = rest.simd_gt(0x7bff).select(normal + REBIAS, normal);
    let magnitude = rest.simd_gt(0x3ff).select(large, subnormal.bitcast());
    (magnitude | (halves ^ rest) << 16).bitcast()
}

/// Asks for the cache line of the first of `bytes`, and does not wait for it.
#[inline(always)]
pub(crate) fn prefetch<S: Simd>(simd: S, bytes: &[u8]) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        x86::prefetch(avx2, bytes);
    }
    let _ = (simd, bytes);
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{
        __m256, _MM_HINT_T1, _mm_prefetch, _mm256_permute2f128_ps, _mm256_unpackhi_ps, _mm256_unpacklo_ps,
    };

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn prefetch(avx2: Avx2, bytes: &[u8]) {
            _mm_prefetch::<_MM_HINT_T1>(bytes.as_ptr().cast());
        }
    );

    // AVX2 interleaves within halves, and so needs only one step across them.
    fearless_simd::kernel!(
        #[inline(always)]
        pub fn transposed(avx2: Avx2, rows: [__m256; 8]) -> [__m256; 8] {
            let mut turned = rows;
            for at in 0..4 {
                turned[at] = _mm256_permute2f128_ps::<0x20>(rows[at], rows[at + 4]);
                turned[at + 4] = _mm256_permute2f128_ps::<0x31>(rows[at], rows[at + 4]);
            }
            for _ in 0..2 {
                let before = turned;
                for at in 0..4 {
                    let first = at / 2 * 4 + at % 2;
                    turned[2 * at] = _mm256_unpacklo_ps(before[first], before[first + 2]);
                    turned[2 * at + 1] = _mm256_unpackhi_ps(before[first], before[first + 2]);
                }
            }
            turned
        }
    );
}

#[test]
fn a_square_is_turned_on_each_instruction_set() {
    use fearless_simd::Level;

    fn turn<S: Simd>(simd: S) -> [[f32; 8]; 8] {
        let rows = std::array::from_fn(|row| f32x8::from_fn(simd, |column| (8 * row + column) as f32));
        transposed(simd, rows).map(Into::into)
    }
    let expected: [[f32; 8]; 8] = std::array::from_fn(|column| std::array::from_fn(|row| (8 * row + column) as f32));
    for level in [Level::new(), Level::baseline()] {
        assert_eq!(fearless_simd::dispatch!(level, simd => turn(simd)), expected);
    }
}

#[test]
fn every_half_but_nan_has_the_bits_that_the_half_crate_gives() {
    for half in 0..=u16::MAX {
        let value = dispatch_floats!(simd => from_halves(simd.splat_i32x8(half.into()))[0]);
        let expected = half::f16::from_bits(half).to_f32();
        assert!(value.to_bits() == expected.to_bits() || (value.is_nan() && expected.is_nan()), "{half:#x}");
    }
}
