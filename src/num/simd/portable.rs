//! AVX2, SSE2, NEON and plain code, through `fearless_simd`.

use fearless_simd::{Bytes, Select, Simd, SimdBase, SimdMask, i16x16, i32x8, i64x4};

use super::{Isa, Register};

macro_rules! methods {
    ($($name:ident($($argument:ident: $type:ty),*) = |$lanes:ident| $result:expr;)*) => {
        $(#[inline(always)]
        fn $name(self, $($argument: $type),*) -> Self {
            let $lanes = self;
            $result
        })*
    };
}

macro_rules! register {
    ($vector:ident, $lane:ty) => {
        impl<S: Simd> Register for $vector<S> {
            type Isa = S;
            type Lane = $lane;
            const LEN: usize = 32 / size_of::<$lane>();

            #[inline(always)]
            fn splat(simd: S, lane: $lane) -> Self {
                SimdBase::splat(simd, lane)
            }

            #[inline(always)]
            fn load(simd: S, lanes: &[$lane]) -> Self {
                Self::from_slice(simd, &lanes[..<Self as Register>::LEN])
            }

            #[inline(always)]
            fn store(self, lanes: &mut [$lane]) {
                self.store_slice(&mut lanes[..<Self as Register>::LEN]);
            }

            #[inline(always)]
            fn isa(self) -> S {
                self.simd
            }

            methods! {
                add(b: Self) = |a| a + b;
                sub(b: Self) = |a| a - b;
                mul(b: Self) = |a| a * b;
                min(b: Self) = |a| SimdBase::min(a, b);
                max(b: Self) = |a| SimdBase::max(a, b);
                bitand(b: Self) = |a| a & b;
                bitor(b: Self) = |a| a | b;
                bitxor(b: Self) = |a| a ^ b;
                shl(bits: u32) = |a| a << bits;
                shr(bits: u32) = |a| a >> bits;
                if_greater(b: Self, then: Self, otherwise: Self) = |a| a.simd_gt(b).select(then, otherwise);
                if_equal(b: Self, then: Self, otherwise: Self) = |a| a.simd_eq(b).select(then, otherwise);
            }

            #[inline(always)]
            fn any_greater(self, other: Self) -> bool {
                self.simd_gt(other).any_true()
            }
        }
    };
}

register!(i16x16, i16);
register!(i32x8, i32);
register!(i64x4, i64);

impl<S: Simd> Isa for S {
    type I16 = i16x16<S>;
    type I32 = i32x8<S>;
    type I64 = i64x4<S>;
    const SUMS: usize = if size_of::<S::i32s>() < 32 { 1 } else { 2 };

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        self.vectorize(work)
    }

    #[inline(always)]
    fn splat_pair(self, both: i32) -> i16x16<S> {
        self.splat_i32x8(both).bitcast()
    }

    #[inline(always)]
    fn saturating_add(self, a: i16x16<S>, b: i16x16<S>) -> i16x16<S> {
        self.saturating_add_i16x16(a, b)
    }

    #[inline(always)]
    fn high_product<const ROUNDS: bool>(self, a: i16x16<S>, b: i16x16<S>) -> i16x16<S> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.level().as_avx2() {
            use std::arch::x86_64::{__m256i, _mm256_mulhi_epi16, _mm256_mulhrs_epi16};
            fearless_simd::kernel!(
                #[inline(always)]
                fn multiply<const ROUNDS: bool>(avx2: Avx2, a: __m256i, b: __m256i) -> __m256i {
                    if ROUNDS { _mm256_mulhrs_epi16(a, b) } else { _mm256_mulhi_epi16(a, b) }
                }
            );
            return fearless_simd::SimdFrom::simd_from(self, multiply::<ROUNDS>(avx2, a.into(), b.into()));
        }
        let (low, high) = self.widening_mul_i16x16(a, b);
        let (increment, shift) = if ROUNDS { (1 << 14, 15) } else { (0, 16) };
        self.saturating_narrow_i32x8((low + increment) >> shift, (high + increment) >> shift)
    }

    #[inline(always)]
    fn widening_mul(self, a: i16x16<S>, b: i16x16<S>) -> [i32x8<S>; 2] {
        self.widening_mul_i16x16(a, b).into()
    }

    #[inline(always)]
    fn saturating_narrow(self, [low, high]: [i32x8<S>; 2]) -> i16x16<S> {
        self.saturating_narrow_i32x8(low, high)
    }

    #[inline(always)]
    fn dot_pairs(self, a: i32x8<S>, b: i32x8<S>) -> i32x8<S> {
        self.pairwise_dot_product_i16x16(a.bitcast(), b.bitcast())
    }
}
