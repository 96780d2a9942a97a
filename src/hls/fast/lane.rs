//! Rows, and the integer types of their lanes.

use fearless_simd::{Simd, SimdBase, SimdInt, SimdIntElement, i16x16};

use super::step::{Instruction, Step};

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
    /// For the scalar kernels only.
    I128,
}

/// Where a row is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub width: Width,
    pub row: usize,
}

pub(super) trait Lane: SimdIntElement + Copy + PartialEq {
    const WIDTH: Width;
    const SIZE: u32;
    type Vector<S: Simd>: SimdInt<S, Element = Self>;

    /// The low bits of `value`.
    fn wrapping(value: i128) -> Self;
    fn index(self) -> usize;
    fn instruction(row: usize, step: Step<Self>) -> Instruction;
}

macro_rules! lane {
    ($type:ty, $width:ident, $vector:ty) => {
        impl Lane for $type {
            const WIDTH: Width = Width::$width;
            const SIZE: u32 = <$type>::BITS;
            type Vector<S: Simd> = $vector;

            #[inline(always)]
            fn wrapping(value: i128) -> Self {
                value as Self
            }

            #[inline(always)]
            fn index(self) -> usize {
                self as usize
            }

            fn instruction(row: usize, step: Step<Self>) -> Instruction {
                Instruction::$width(row, step)
            }
        }
    };
}

// Four wider vectors of 16-bit lanes would exceed a block.
lane!(i16, I16, i16x16<S>);
lane!(i32, I32, S::i32s);
lane!(i64, I64, S::i64s);

/// The part of a row that is worked on at once, in registers.
pub(super) type Quad<T, S> = [<T as Lane>::Vector<S>; 4];

/// The first lane of each quad of a row.
#[inline(always)]
pub(super) fn quads<T: Lane, S: Simd>() -> impl Iterator<Item = usize> {
    let lanes = 4 * T::Vector::<S>::LEN;
    (0..BLOCK / lanes).map(move |quad| quad * lanes)
}

/// Builds a quad from an expression in `$k`. A closure would lose the target's features
/// wherever the compiler chose not to inline it.
macro_rules! quad {
    (|$k:ident| $vector:expr) => {
        [
            {
                let $k = 0;
                $vector
            },
            {
                let $k = 1;
                $vector
            },
            {
                let $k = 2;
                $vector
            },
            {
                let $k = 3;
                $vector
            },
        ]
    };
}
pub(super) use quad;

/// Gives `$work` a stack frame of its own where nothing is optimised. All in one would overflow a thread's stack.
macro_rules! apart {
    ($simd:expr, $work:expr) => {
        if cfg!(debug_assertions) {
            $simd.vectorize(
                #[inline(always)]
                || $work,
            )
        } else {
            $work
        }
    };
}
pub(super) use apart;

impl<T: Lane> Row<T> {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, first: usize) -> Quad<T, S> {
        let len = T::Vector::<S>::LEN;
        quad!(|k| T::Vector::<S>::from_slice(simd, &self.0[first + k * len..][..len]))
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, first: usize, quad: Quad<T, S>) {
        let len = T::Vector::<S>::LEN;
        for (k, vector) in quad.iter().enumerate() {
            vector.store_slice(&mut self.0[first + k * len..][..len]);
        }
    }
}
