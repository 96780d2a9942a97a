//! AVX-512 as Skylake has it. `fearless_simd` asks for Ice Lake's, which leaves out many servers.
//!
//! Every intrinsic here needs only the four features that [`Avx512::detect`] finds. A [`Zmm`] is made only from an
//! [`Avx512`] or from another `Zmm`, so either value proves that they are there. None takes a pointer.
#![allow(unsafe_code, reason = "a trait's methods cannot enable target features, so calling an intrinsic is unsafe")]

use std::arch::x86_64::*;
use std::marker::PhantomData;

use super::{Isa, Register};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(());

#[derive(Clone, Copy)]
pub(crate) struct Zmm<T>(__m512i, PhantomData<T>);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        has_all.then_some(Self(()))
    }
}

/// Only for where an `Avx512` or a `Zmm` is at hand.
macro_rules! zmm {
    ($intrinsics:expr) => {
        // SAFETY: see the top of the file.
        Zmm(unsafe { $intrinsics }, PhantomData)
    };
}

macro_rules! binary {
    ($($name:ident: $intrinsic:ident),*) => {
        $(#[inline(always)]
        fn $name(self, other: Self) -> Self {
            zmm!($intrinsic(self.0, other.0))
        })*
    };
}

macro_rules! register {
    ($lane:ty: $splat:ident $add:ident $sub:ident $mul:ident $min:ident $max:ident
        $shl:ident $shr:ident $greater:ident $equal:ident $blend:ident) => {
        impl Register for Zmm<$lane> {
            type Isa = Avx512;
            type Lane = $lane;
            const LEN: usize = 64 / size_of::<$lane>();

            #[inline(always)]
            fn splat(_: Avx512, lane: $lane) -> Self {
                zmm!($splat(lane))
            }

            #[inline(always)]
            fn load(_: Avx512, lanes: &[$lane]) -> Self {
                Zmm(bytemuck::cast(*lanes.first_chunk::<{ Self::LEN }>().expect("a whole vector")), PhantomData)
            }

            #[inline(always)]
            fn store(self, lanes: &mut [$lane]) {
                *lanes.first_chunk_mut::<{ Self::LEN }>().expect("a whole vector") = bytemuck::cast(self.0);
            }

            #[inline(always)]
            fn isa(self) -> Avx512 {
                Avx512(())
            }

            binary!(add: $add, sub: $sub, mul: $mul, min: $min, max: $max);
            binary!(bitand: _mm512_and_si512, bitor: _mm512_or_si512, bitxor: _mm512_xor_si512);

            #[inline(always)]
            fn shl(self, bits: u32) -> Self {
                zmm!($shl(self.0, $splat(bits as $lane)))
            }

            #[inline(always)]
            fn shr(self, bits: u32) -> Self {
                zmm!($shr(self.0, $splat(bits as $lane)))
            }

            #[inline(always)]
            fn if_greater(self, other: Self, then: Self, otherwise: Self) -> Self {
                zmm!($blend($greater(self.0, other.0), otherwise.0, then.0))
            }

            #[inline(always)]
            fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
                zmm!($blend($equal(self.0, other.0), otherwise.0, then.0))
            }

            #[inline(always)]
            fn any_greater(self, other: Self) -> bool {
                // SAFETY: see the top of the file.
                unsafe { $greater(self.0, other.0) != 0 }
            }
        }
    };
}

register!(i16: _mm512_set1_epi16 _mm512_add_epi16 _mm512_sub_epi16 _mm512_mullo_epi16 _mm512_min_epi16 _mm512_max_epi16
    _mm512_sllv_epi16 _mm512_srav_epi16 _mm512_cmpgt_epi16_mask _mm512_cmpeq_epi16_mask _mm512_mask_blend_epi16);
register!(i32: _mm512_set1_epi32 _mm512_add_epi32 _mm512_sub_epi32 _mm512_mullo_epi32 _mm512_min_epi32 _mm512_max_epi32
    _mm512_sllv_epi32 _mm512_srav_epi32 _mm512_cmpgt_epi32_mask _mm512_cmpeq_epi32_mask _mm512_mask_blend_epi32);
register!(i64: _mm512_set1_epi64 _mm512_add_epi64 _mm512_sub_epi64 _mm512_mullo_epi64 _mm512_min_epi64 _mm512_max_epi64
    _mm512_sllv_epi64 _mm512_srav_epi64 _mm512_cmpgt_epi64_mask _mm512_cmpeq_epi64_mask _mm512_mask_blend_epi64);

impl Isa for Avx512 {
    type I16 = Zmm<i16>;
    type I32 = Zmm<i32>;
    type I64 = Zmm<i64>;
    const SUMS: usize = 4;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl")]
        fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { with_avx512(work) }
    }

    #[inline(always)]
    fn splat_pair(self, both: i32) -> Zmm<i16> {
        zmm!(_mm512_set1_epi32(both))
    }

    #[inline(always)]
    fn saturating_add(self, a: Zmm<i16>, b: Zmm<i16>) -> Zmm<i16> {
        zmm!(_mm512_adds_epi16(a.0, b.0))
    }

    #[inline(always)]
    fn high_product<const ROUNDS: bool>(self, a: Zmm<i16>, b: Zmm<i16>) -> Zmm<i16> {
        zmm!(if ROUNDS { _mm512_mulhrs_epi16(a.0, b.0) } else { _mm512_mulhi_epi16(a.0, b.0) })
    }

    #[inline(always)]
    fn widening_mul(self, a: Zmm<i16>, b: Zmm<i16>) -> [Zmm<i32>; 2] {
        let low = a.mul(b).0;
        let high = self.high_product::<false>(a, b).0;
        [zmm!(_mm512_unpacklo_epi16(low, high)), zmm!(_mm512_unpackhi_epi16(low, high))]
    }

    #[inline(always)]
    fn saturating_narrow(self, [first, second]: [Zmm<i32>; 2]) -> Zmm<i16> {
        zmm!(_mm512_packs_epi32(first.0, second.0))
    }

    #[inline(always)]
    fn dot_pairs(self, a: Zmm<i32>, b: Zmm<i32>) -> Zmm<i32> {
        zmm!(_mm512_madd_epi16(a.0, b.0))
    }
}
