//! Rows, and the integer types of their lanes.

use bytemuck::Pod;

use crate::num::simd::{Isa, Long, Register};

/// The samples in a block: four AVX-512 vectors of 32-bit lanes, enough to hide their latency.
pub(super) const BLOCK: usize = 64;

/// One value of every sample in a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<T>(pub [T; BLOCK]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Width {
    I16,
    I32,
    I64,
    I128,
}

/// Where a row is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub width: Width,
    pub row: usize,
}

pub(super) trait Lane: Pod + PartialEq + Into<i128> {
    const WIDTH: Width;
    const SIZE: u32;
    type Register<I: Isa>: Register<Isa = I, Lane = Self>;

    /// The low bits of `value`.
    fn wrapping(value: i128) -> Self;
    fn index(self) -> usize;
}

macro_rules! lane {
    ($type:ty, $width:ident, $register:ty) => {
        impl Lane for $type {
            const WIDTH: Width = Width::$width;
            const SIZE: u32 = <$type>::BITS;
            type Register<I: Isa> = $register;

            #[inline(always)]
            fn wrapping(value: i128) -> Self {
                value as Self
            }

            #[inline(always)]
            fn index(self) -> usize {
                self as usize
            }
        }
    };
}

lane!(i16, I16, I::I16);
lane!(i32, I32, I::I32);
lane!(i64, I64, I::I64);
lane!(i128, I128, Long<I>);
