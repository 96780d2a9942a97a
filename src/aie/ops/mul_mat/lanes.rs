//! Rows of weights, turned so that each has a lane of its own.
//!
//! A core adds the terms of each sum in the order of k. To keep that order, the lanes of a vector hold different rows
//! of `a`. A stretch of those rows that has been turned and decoded is a *panel*.

use std::ops::Range;

use fearless_simd::{Bytes, Simd, SimdBase, f32x8, i32x8, u8x32};

use crate::num::Element;
use crate::num::quant::{BlockType, Q8_0, Size};
use crate::num::simd::{from_halves, prefetch, transposed};

pub(super) const VECTORS: usize = 4;
pub(super) const LANES: usize = 8 * VECTORS;
/// The values of k that are decoded at once: the longest block.
pub(super) const STRETCH: usize = 256;
/// An unpacked stretch has four levels in each word. The words of their scalings follow.
const LEVEL_WORDS: usize = STRETCH / 4;
const CACHE_LINE: usize = 64;

/// One word of each lane's row.
pub(super) type Lanes<S> = [f32x8<S>; VECTORS];

/// What takes the decoded values, in the order of k.
pub(super) trait Sink<S: Simd> {
    fn take(&mut self, at: usize, values: Lanes<S>);
}

/// A stretch of blocks.
pub(super) struct BlockPanel<S: Simd> {
    /// Four levels in each word.
    pub levels: [[Lanes<S>; 8]; LEVEL_WORDS / 8],
    /// The scale and then the offset of each group, which has at least 16 values.
    pub scalings: [[Lanes<S>; 8]; 2 * STRETCH / 16 / 8],
}

/// The work on one stretch of the rows.
pub(super) trait Product<S: Simd> {
    /// Adds to the sums of each column the terms for the values of k in `stretch`.
    fn add(&mut self, rows: &mut Rows<S>, stretch: Range<usize>, sums: &mut [Lanes<S>]);
}

#[repr(C, align(32))]
pub(super) struct Rows<'a, S> {
    /// A stretch of each row. The spare words keep the rows from sharing the same few sets of the cache.
    words: [[f32; STRETCH + 8]; LANES],
    simd: S,
    element: Element,
    /// Spare lanes repeat the last row.
    rows: [&'a [u8]; LANES],
    /// What is yet to be prefetched of the next rows. Memory then works while the vector unit does.
    ahead: &'a [u8],
}

impl<'a, S: Simd> Rows<'a, S> {
    #[inline(always)]
    fn new(simd: S, element: Element) -> Self {
        Self { words: [[0.0; _]; LANES], simd, element, rows: [&[]; LANES], ahead: &[] }
    }

    /// Takes the first rows of `bytes`.
    #[inline(always)]
    fn move_to(&mut self, bytes: &'a [u8], row_bytes: usize) {
        let (taken, later) = bytes.split_at(bytes.len().min(LANES * row_bytes));
        for lane in 0..LANES {
            self.rows[lane] = &taken[(lane * row_bytes).min(taken.len() - row_bytes)..][..row_bytes];
        }
        self.ahead = &later[..later.len().min(taken.len())];
    }

    #[inline(always)]
    pub fn prefetch<const LINES: usize>(&mut self) {
        if let Some((lines, rest)) = self.ahead.split_at_checked(LINES * CACHE_LINE) {
            for line in 0..LINES {
                prefetch(self.simd, &lines[line * CACHE_LINE..]);
            }
            self.ahead = rest;
        }
    }

    /// Turns eight words of each row of the stretch, from `first` on.
    #[inline(always)]
    fn turn(&mut self, first: usize, turned: &mut [Lanes<S>; 8]) {
        for vector in 0..VECTORS {
            self.prefetch::<3>();
            let mut square = [turned[0][0]; 8];
            for row in 0..8 {
                square[row] = f32x8::from_slice(self.simd, &self.words[8 * vector + row][first..][..8]);
            }
            let square = transposed(self.simd, square);
            for word in 0..8 {
                turned[word][vector] = square[word];
            }
        }
    }

    fn bytes_before(&self, stretch: &Range<usize>) -> usize {
        stretch.start / self.element.unit_len() * self.element.unit_bytes()
    }

    /// Gives `sink` the values of a stretch of floats, counted from 0.
    #[inline(always)]
    pub fn decode(&mut self, stretch: &Range<usize>, sink: &mut impl Sink<S>) {
        let skipped = self.bytes_before(stretch);
        let len = stretch.end - stretch.start;
        for lane in 0..LANES {
            self.element.decode(&self.rows[lane][skipped..], &mut self.words[lane][..STRETCH]);
        }
        let mut turned = [[self.simd.splat_f32x8(0.0); VECTORS]; 8];
        for eight in 0..len.div_ceil(8) {
            self.turn(8 * eight, &mut turned);
            for word in 0..8.min(len - 8 * eight) {
                sink.take(8 * eight + word, turned[word]);
            }
        }
    }

    #[inline(always)]
    pub fn unpack(&mut self, block_type: &dyn BlockType, stretch: &Range<usize>, panel: &mut BlockPanel<S>) {
        let skipped = self.bytes_before(stretch);
        let len = stretch.end - stretch.start;
        if self.element == Element::Q8_0 {
            return self.unpack_q8_0(skipped, len, panel);
        }
        for lane in 0..LANES {
            let (levels, scalings) = self.words[lane].split_at_mut(LEVEL_WORDS);
            block_type.unpack_all(
                &self.rows[lane][skipped..],
                bytemuck::cast_slice_mut(levels),
                bytemuck::cast_slice_mut(scalings),
            );
        }
        for eight in 0..len / 32 {
            self.turn(8 * eight, &mut panel.levels[eight]);
        }
        for eight in 0..(2 * len / block_type.size().group).div_ceil(8) {
            self.turn(LEVEL_WORDS + 8 * eight, &mut panel.scalings[eight]);
        }
    }

    /// Its levels are bytes already, so they are turned straight from the blocks.
    #[inline(always)]
    fn unpack_q8_0(&mut self, skipped: usize, len: usize, panel: &mut BlockPanel<S>) {
        let Size { values, bytes, .. } = Q8_0.size();
        let simd = self.simd;
        let mut halves = [[[0; 8]; VECTORS]; STRETCH / 32];
        for block_number in 0..len / values {
            let first = skipped + block_number * bytes;
            for vector in 0..VECTORS {
                let mut square = [simd.splat_f32x8(0.0); 8];
                for row in 0..8 {
                    let block = &self.rows[8 * vector + row][first..first + bytes];
                    halves[block_number][vector][row] = u16::from_le_bytes([block[0], block[1]]).into();
                    square[row] = u8x32::from_slice(simd, &block[2..]).bitcast();
                }
                let square = transposed(simd, square);
                for word in 0..8 {
                    panel.levels[block_number][word][vector] = square[word];
                }
                self.prefetch::<3>();
            }
        }
        let scalings = panel.scalings.as_flattened_mut();
        for block_number in 0..len / values {
            for vector in 0..VECTORS {
                scalings[2 * block_number][vector] =
                    from_halves(i32x8::from_slice(simd, &halves[block_number][vector]));
            }
        }
    }
}

/// `a` has rows of `k` values. `sums` has a sum for each of those and each column, the rows fastest.
#[inline(always)]
pub(super) fn accumulate<S: Simd>(
    simd: S,
    (element, a): (Element, &[u8]),
    k: usize,
    sums: &mut [f32],
    product: &mut impl Product<S>,
) {
    let row_bytes = k / element.unit_len() * element.unit_bytes();
    let m = a.len() / row_bytes;
    let n = sums.len() / m;
    let mut rows = Rows::new(simd, element);
    let mut by_column = vec![[simd.splat_f32x8(0.0); VECTORS]; n];
    for first in (0..m).step_by(LANES) {
        let count = LANES.min(m - first);
        rows.move_to(&a[first * row_bytes..], row_bytes);
        let mut lanes = [0.0; LANES];
        for column in 0..n {
            lanes[..count].copy_from_slice(&sums[column * m + first..][..count]);
            for vector in 0..VECTORS {
                by_column[column][vector] = f32x8::from_slice(simd, &lanes[8 * vector..][..8]);
            }
        }
        for start in (0..k).step_by(STRETCH) {
            product.add(&mut rows, start..k.min(start + STRETCH), &mut by_column);
        }
        for column in 0..n {
            for vector in 0..VECTORS {
                by_column[column][vector].store_slice(&mut lanes[8 * vector..][..8]);
            }
            sums[column * m + first..][..count].copy_from_slice(&lanes[..count]);
        }
    }
}
