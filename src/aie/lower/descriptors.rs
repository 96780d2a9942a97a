//! Merging a sequence of runs of words into few legal patterns for a shim.
//!
//! Each level joins equal pieces at equal distances into a piece with one more dimension, for as
//! long as the result is legal. Whatever cannot grow goes on to the next level.

use crate::aie::array::{Dimension, Pattern, broken_rule};
use crate::aie::device::{Device, TileKind};

/// A pattern, with the host buffer that it is in and the call that first needs it.
#[derive(Clone, Debug)]
pub(super) struct Descriptor {
    pub step: usize,
    pub buffer: usize,
    pub pattern: Pattern,
    /// For a row that an index picks: the address of that index, and how far into a word the first row starts.
    pub picked: Option<(usize, usize)>,
}

#[derive(Clone, Copy)]
struct Piece {
    step: usize,
    buffer: usize,
    offset: usize,
    /// Fastest first, with the unused ones last.
    dimensions: [Dimension; 4],
}

impl Piece {
    fn run(step: usize, buffer: usize, offset: usize, words: usize) -> Self {
        let mut dimensions = [Dimension::UNUSED; 4];
        dimensions[0].size = words;
        Self { step, buffer, offset, dimensions }
    }

    fn rank(&self) -> usize {
        self.dimensions.iter().take_while(|dimension| dimension.size > 1).count()
    }

    /// Its length, if its words lie one after another.
    fn linear(&self) -> Option<usize> {
        (self.rank() <= 1 && self.dimensions[0].stride == 1).then_some(self.dimensions[0].size)
    }

    /// `outer.size` copies of it, if a descriptor can hold them.
    fn repeated(mut self, outer: Dimension) -> Option<Self> {
        let rank = self.rank();
        match self.dimensions[..rank].last_mut() {
            _ if outer.size == 1 => return Some(self),
            Some(last) if last.size * last.stride == outer.stride => last.size *= outer.size,
            _ => *self.dimensions.get_mut(rank)? = outer,
        }
        // `dma_memcpy_nd` can give a start only in steps of some stride, and a free dimension can have any.
        let can_start_anywhere = self.dimensions.iter().any(|dimension| dimension.size == 1 || dimension.stride == 1);
        (can_start_anywhere && self.placed().is_some()).then_some(self)
    }

    /// Its dimensions in slots where they are legal. The third slot has no limit on its size, and
    /// the fourth allows a stride of 0 and a long run before it.
    fn placed(&self) -> Option<[Dimension; 4]> {
        let last = self.rank().saturating_sub(1);
        let with_last_in = |slot: usize| {
            let mut dimensions = self.dimensions;
            dimensions.swap(last, slot);
            dimensions
        };
        [last, last.max(2), 3]
            .into_iter()
            .map(with_last_in)
            .find(|dimensions| broken_rule(dimensions, TileKind::Shim).is_none())
    }
}

/// About how many descriptors a run of `words` takes when it repeats along `outer`, fastest first.
pub(super) fn count(words: usize, outer: impl Iterator<Item = Dimension>) -> f64 {
    let mut piece = Some(Piece::run(0, 0, 0, words));
    let mut count = 1.0;
    for dimension in outer {
        let most = Dimension { size: dimension.size.min(Device::MAX_ITERATIONS), ..dimension };
        let whole = piece.and_then(|piece| piece.repeated(dimension));
        let part = piece.and_then(|piece| piece.repeated(most));
        count *= if whole.is_some() {
            1
        } else if part.is_some() {
            dimension.size.div_ceil(most.size)
        } else {
            dimension.size
        } as f64;
        piece = whole;
    }
    count
}

const LEVELS: usize = 6;

#[derive(Default)]
pub(super) struct Merger {
    /// At each level, the first piece and how it has repeated so far.
    pending: [Option<(Piece, Dimension)>; LEVELS],
    done: Vec<Descriptor>,
}

impl Merger {
    pub fn push(&mut self, step: usize, buffer: usize, offset: usize, words: usize) {
        self.offer(0, Piece::run(step, buffer, offset, words));
    }

    fn offer(&mut self, level: usize, piece: Piece) {
        let Some(pending) = self.pending.get_mut(level) else {
            let mut dimensions = piece.placed().unwrap_or(piece.dimensions).to_vec();
            dimensions.truncate(dimensions.iter().rposition(|dimension| dimension.size > 1).map_or(1, |last| last + 1));
            return self.done.push(Descriptor {
                step: piece.step,
                buffer: piece.buffer,
                pattern: Pattern::new(piece.offset, dimensions),
                picked: None,
            });
        };
        if let Some((first, outer)) =
            pending.as_mut().filter(|(first, _)| first.buffer == piece.buffer && first.offset <= piece.offset)
        {
            let distance = piece.offset - first.offset;
            if let Some((len, more)) =
                first.linear().zip(piece.linear()).filter(|&(len, _)| outer.size == 1 && len == distance)
            {
                first.dimensions[0].size = len + more;
                return;
            }
            let longer =
                Dimension { size: outer.size + 1, stride: if outer.size == 1 { distance } else { outer.stride } };
            if first.dimensions == piece.dimensions
                && distance == outer.size * longer.stride
                && first.repeated(longer).is_some()
            {
                *outer = longer;
                return;
            }
        }
        self.close(level);
        self.pending[level] = Some((piece, Dimension::UNUSED));
    }

    fn close(&mut self, level: usize) {
        if let Some(piece) = self.pending[level].take().and_then(|(first, outer)| first.repeated(outer)) {
            self.offer(level + 1, piece);
        }
    }

    /// The descriptors for the runs so far. Later runs start new ones.
    pub fn flush(&mut self) -> Vec<Descriptor> {
        (0..LEVELS).for_each(|level| self.close(level));
        std::mem::take(&mut self.done)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn words_of(pattern: &Pattern) -> impl Iterator<Item = usize> {
        (0..pattern.words()).map(|position| pattern.stretch(position, 1).start.unwrap())
    }

    fn merged(patterns: &[Pattern]) -> Vec<Pattern> {
        let mut merger = Merger::default();
        patterns.iter().flat_map(words_of).for_each(|word| merger.push(0, 0, word, 1));
        merger.flush().into_iter().map(|descriptor| descriptor.pattern).collect()
    }

    fn pattern(dimensions: &[(usize, usize)]) -> Pattern {
        Pattern::new(0, dimensions.iter().map(|&(size, stride)| Dimension { size, stride }).collect())
    }

    #[test]
    fn what_one_descriptor_can_hold_takes_one_and_the_rest_is_split() {
        let count = |dimensions: &[_]| merged(&[pattern(dimensions)]).len();
        assert_eq!(count(&[(5005, 1)]), 1);
        assert_eq!(count(&[(5005, 3)]), 1);
        assert_eq!(count(&[(500, 784), (784, 1)]), 1);
        assert_eq!(count(&[(8, 1), (4, 100), (5, 8), (64, 0)]), 1);
        assert_eq!(count(&[(8, 1), (4, 100), (5, 8), (65, 0)]), 2);
        assert_eq!(count(&[(2000, 1), (100, 3000)]), 2);
        assert_eq!(count(&[(4, 1), (3, (1 << 20) + 1)]), 3);
    }

    proptest! {
        #[test]
        fn descriptors_are_legal_and_visit_the_same_words(
            sources in prop::collection::vec((0..50usize, prop::collection::vec((1..5usize, prop_oneof![0..9usize, Just(1 << 21)]), 1..6), 1..1500usize), 1..4),
        ) {
            let patterns: Vec<_> = (sources.iter())
                .map(|(offset, dimensions, long)| {
                    let mut pattern = Pattern { offset: *offset, ..pattern(dimensions) };
                    pattern.dimensions[offset % dimensions.len()].size = if dimensions.len() < 4 { *long } else { 1 + long % 70 };
                    pattern
                })
                .collect();
            let descriptors = merged(&patterns);
            prop_assert!(descriptors.iter().all(|pattern| pattern.violation(TileKind::Shim).is_none()));
            prop_assert!(descriptors.iter().flat_map(words_of).eq(patterns.iter().flat_map(words_of)));
        }
    }
}
