//! The part of a row that is worked on at once, in registers.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use super::lane::{BLOCK, Lane};
use crate::num::simd::{Isa, Register};

/// Four vectors, which hide each other's latency. Where two fill a row, the others only repeat the first.
#[derive(Clone, Copy)]
pub(super) struct Strip<T: Lane, I: Isa>([T::Register<I>; 4]);

/// Builds a strip from an expression in `$k`. A closure would lose the target's features
/// wherever the compiler chose not to inline it.
macro_rules! each {
    (|$k:ident| $vector:expr) => {{
        macro_rules! at {
            ($index:literal) => {{
                let $k = $index;
                $vector
            }};
        }
        let first = at!(0);
        Self(if Self::VECTORS == 4 { [first, at!(1), at!(2), at!(3)] } else { [first, at!(1), first, first] })
    }};
}

impl<T: Lane, I: Isa> Strip<T, I> {
    const VECTOR: usize = T::Register::<I>::LEN;
    const VECTORS: usize = if 4 * Self::VECTOR <= BLOCK { 4 } else { 2 };
    pub const LEN: usize = Self::VECTORS * Self::VECTOR;

    /// The number of strips in a row.
    pub const COUNT: usize = BLOCK / Self::LEN;

    #[inline(always)]
    pub fn splat(isa: I, lane: T) -> Self {
        Self([Register::splat(isa, lane); 4])
    }

    #[inline(always)]
    pub fn load(isa: I, lanes: &[T], strip: usize) -> Self {
        let lanes = &lanes[strip * Self::LEN..][..Self::LEN];
        each!(|k| Register::load(isa, &lanes[k * Self::VECTOR..]))
    }

    #[inline(always)]
    pub fn store(self, lanes: &mut [T], strip: usize) {
        let lanes = &mut lanes[strip * Self::LEN..][..Self::LEN];
        self.0[0].store(lanes);
        self.0[1].store(&mut lanes[Self::VECTOR..]);
        if Self::VECTORS == 4 {
            self.0[2].store(&mut lanes[2 * Self::VECTOR..]);
            self.0[3].store(&mut lanes[3 * Self::VECTOR..]);
        }
    }

    /// `lane` in every lane.
    #[inline(always)]
    pub fn filled(self, lane: T) -> Self {
        Self::splat(self.isa(), lane)
    }

    #[inline(always)]
    fn isa(self) -> I {
        self.0[0].isa()
    }

    /// As [`Register::mul_dropping`].
    #[inline(always)]
    pub fn mul_dropping(self, factor: T, bits: u32) -> Self {
        let factor = self.filled(factor);
        each!(|k| self.0[k].mul_dropping(factor.0[k], bits))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        each!(|k| self.0[k].min(other.0[k]))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        each!(|k| self.0[k].max(other.0[k]))
    }

    #[inline(always)]
    pub fn if_greater(self, other: Self, then: Self, otherwise: Self) -> Self {
        each!(|k| self.0[k].if_greater(other.0[k], then.0[k], otherwise.0[k]))
    }

    #[inline(always)]
    pub fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        each!(|k| self.0[k].if_equal(other.0[k], then.0[k], otherwise.0[k]))
    }

    #[inline(always)]
    pub fn any_above(self, limit: T) -> bool {
        let [a, b, c, d] = self.0;
        a.max(b).max(c.max(d)).any_greater(self.filled(limit).0[0])
    }

    #[inline(always)]
    pub fn any_below(self, limit: T) -> bool {
        let [a, b, c, d] = self.0;
        self.filled(limit).0[0].any_greater(a.min(b).min(c.min(d)))
    }
}

impl<I: Isa> Strip<i16, I> {
    /// As [`Isa::high_product`], with a factor that lies in both halves of `twice`.
    #[inline(always)]
    pub fn high_product<const ROUNDS: bool>(self, twice: i32) -> Self {
        let factor = self.isa().splat_pair(twice);
        each!(|k| self.isa().high_product::<ROUNDS>(self.0[k], factor))
    }

    /// The low 16 bits of the product with such a factor.
    #[inline(always)]
    pub fn low_product(self, twice: i32) -> Self {
        self * Self([self.isa().splat_pair(twice); 4])
    }

    #[inline(always)]
    pub fn saturating_add(self, other: Self) -> Self {
        each!(|k| self.isa().saturating_add(self.0[k], other.0[k]))
    }

    /// `((self * factor + increment) >> shift) + addend`, computed in 32 bits and saturated to 16.
    #[inline(always)]
    pub fn scaled_plus(self, factor: i16, increment: i32, shift: u32, addend: Self) -> Self {
        let isa = self.isa();
        let factor = I::I16::splat(isa, factor);
        let one = I::I16::splat(isa, 1);
        let increment = I::I32::splat(isa, increment);
        each!(|k| {
            let [a, b] = isa.widening_mul(self.0[k], factor);
            let [c, d] = isa.widening_mul(addend.0[k], one);
            isa.saturating_narrow([a.add(increment).shr(shift).add(c), b.add(increment).shr(shift).add(d)])
        })
    }
}

impl<I: Isa> Strip<i32, I> {
    /// As [`Isa::dot_pairs`].
    #[inline(always)]
    pub fn dot_pairs(self, factors: i32) -> Self {
        each!(|k| self.isa().dot_pairs(self.0[k], Register::splat(self.isa(), factors)))
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident),*) => {
        $(impl<T: Lane, I: Isa> $trait for Strip<T, I> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each!(|k| Register::$method(self.0[k], other.0[k]))
            }
        }

        impl<T: Lane, I: Isa> $trait<T> for Strip<T, I> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, lane: T) -> Self {
                <Self as $trait>::$method(self, self.filled(lane))
            }
        })*
    };
}

operators!(Add add, Sub sub, Mul mul, BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<T: Lane, I: Isa> Shl<u32> for Strip<T, I> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        each!(|k| self.0[k].shl(bits))
    }
}

impl<T: Lane, I: Isa> Shr<u32> for Strip<T, I> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        each!(|k| self.0[k].shr(bits))
    }
}

impl<T: Lane, I: Isa> Not for Strip<T, I> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ T::wrapping(-1)
    }
}
