//! A lane of 128 bits, which no processor has. It is a vector of one.

use super::isa::{Isa, Register};

#[derive(Clone, Copy)]
pub(crate) struct Long<I>(i128, I);

/// The high and the low half of `a * b`.
#[inline(always)]
fn full_product(a: i128, b: i128) -> (i128, u128) {
    let (low, high) = (a as u128).carrying_mul(b as u128, 0);
    // Read without its sign, a negative factor was 2^128 too large.
    let excess = (a >> 127 & b).wrapping_add(b >> 127 & a);
    ((high as i128).wrapping_sub(excess), low)
}

/// The low bits of `a * b >> dropped`, whose last bit is set if any dropped bit is. With two bits left to round away,
/// that rounds as the product does. `dropped` runs from 1 to 127.
#[inline(always)]
fn sticky_product(a: i128, b: i128, dropped: u32) -> i128 {
    let (high, low) = full_product(a, b);
    let kept = high << (128 - dropped) | (low >> dropped) as i128;
    kept | i128::from(low & ((1 << dropped) - 1) != 0)
}

/// The same, but one that does not fit becomes the nearest `i128`.
pub(crate) fn saturating_sticky_product(a: i128, b: i128, dropped: u32) -> i128 {
    let (high, _) = full_product(a, b);
    match high >> (dropped - 1) {
        ..-1 => i128::MIN,
        -1 | 0 => sticky_product(a, b, dropped),
        1.. => i128::MAX,
    }
}

macro_rules! methods {
    ($($name:ident: $function:path;)*) => {
        $(#[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self($function(self.0, other.0), self.1)
        })*
    };
}

impl<I: Isa> Register for Long<I> {
    type Isa = I;
    type Lane = i128;
    const LEN: usize = 1;

    #[inline(always)]
    fn splat(isa: I, lane: i128) -> Self {
        Self(lane, isa)
    }

    #[inline(always)]
    fn load(isa: I, lanes: &[i128]) -> Self {
        Self(lanes[0], isa)
    }

    #[inline(always)]
    fn store(self, lanes: &mut [i128]) {
        lanes[0] = self.0;
    }

    #[inline(always)]
    fn isa(self) -> I {
        self.1
    }

    methods! {
        add: i128::wrapping_add;
        sub: i128::wrapping_sub;
        mul: i128::wrapping_mul;
        min: Ord::min;
        max: Ord::max;
        bitand: std::ops::BitAnd::bitand;
        bitor: std::ops::BitOr::bitor;
        bitxor: std::ops::BitXor::bitxor;
    }

    #[inline(always)]
    fn mul_dropping(self, other: Self, bits: u32) -> Self {
        if bits == 0 { self.mul(other) } else { Self(sticky_product(self.0, other.0, bits), self.1) }
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(self.0 << bits, self.1)
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0 >> bits, self.1)
    }

    #[inline(always)]
    fn if_greater(self, other: Self, then: Self, otherwise: Self) -> Self {
        if self.0 > other.0 { then } else { otherwise }
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        if self.0 == other.0 { then } else { otherwise }
    }

    #[inline(always)]
    fn any_greater(self, other: Self) -> bool {
        self.0 > other.0
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;
    use num_traits::ToPrimitive;

    use super::*;
    use crate::num::SplitMix;

    #[test]
    fn a_sticky_product_is_that_of_big_integers() {
        let mut random = SplitMix(1);
        for _ in 0..20_000 {
            let mut draw = || (i128::from(random.next()) << 64 | i128::from(random.next())) >> (random.next() % 128);
            let a = draw();
            let b = draw() << (a & 63);
            let dropped = 1 + (random.next() % 127) as u32;
            let product: BigInt = BigInt::from(a) * b;
            let is_exact = product.trailing_zeros().is_none_or(|zeros| zeros >= u64::from(dropped));
            let exact: BigInt = product >> dropped | BigInt::from(u8::from(!is_exact));
            let low_bits = (&exact & BigInt::from(u128::MAX)).to_u128().unwrap() as i128;
            assert_eq!(sticky_product(a, b, dropped), low_bits);
            let nearest = exact.clamp(i128::MIN.into(), i128::MAX.into());
            assert_eq!(BigInt::from(saturating_sticky_product(a, b, dropped)), nearest);
        }
    }
}
