//! The order in which a DMA engine visits memory.

use crate::aie::device::{Device, TileKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dimension {
    pub size: usize,
    pub stride: usize,
}

impl Dimension {
    pub const UNUSED: Self = Self { size: 1, stride: 1 };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub offset: usize,
    /// Fastest first; there is at least one. On a shim, a fourth is the iteration dimension.
    pub dimensions: Vec<Dimension>,
    /// The words that go before and after each of the first dimensions.
    pub padding: Vec<(usize, usize)>,
    /// The word that padding is made of.
    pub filler: u32,
}

/// Words that lie one after another, or padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub start: Option<usize>,
    pub words: usize,
}

impl Pattern {
    pub fn new(offset: usize, dimensions: Vec<Dimension>) -> Self {
        Self { offset, dimensions, padding: Vec::new(), filler: 0 }
    }

    pub fn linear(offset: usize, words: usize) -> Self {
        Self::new(offset, vec![Dimension { size: words, stride: 1 }])
    }

    /// Leaves out the padding of the outer dimensions that have none.
    pub fn trim_padding(&mut self) {
        while self.padding.pop_if(|padding| *padding == (0, 0)).is_some() {}
    }

    fn padded_size(&self, dimension: usize) -> usize {
        let (before, after) = self.padding.get(dimension).copied().unwrap_or_default();
        before + self.dimensions[dimension].size + after
    }

    /// The words that it puts on a stream or takes from one.
    pub fn words(&self) -> usize {
        (0..self.dimensions.len()).map(|dimension| self.padded_size(dimension)).fold(1, usize::saturating_mul)
    }

    /// How many words it visits at neighbouring addresses before it jumps.
    pub fn run_words(&self) -> usize {
        let used = self.dimensions.iter().filter(|dimension| dimension.size > 1);
        let mut words = 1;
        for dimension in used {
            if dimension.stride != words {
                break;
            }
            words = words.saturating_mul(dimension.size);
        }
        words
    }

    /// One past the last word that it visits.
    pub fn end(&self) -> usize {
        let spans =
            self.dimensions.iter().map(|dimension| dimension.size.saturating_sub(1).saturating_mul(dimension.stride));
        spans.fold(self.offset.saturating_add(1), usize::saturating_add)
    }

    /// The longest stretch, of at most `most` words, that starts `position` words into it.
    #[inline]
    pub fn stretch(&self, position: usize, most: usize) -> Stretch {
        let mut rest = position;
        let mut start = Some(self.offset);
        let mut words = most;
        for (axis, &Dimension { size, stride }) in self.dimensions.iter().enumerate() {
            let padded = self.padded_size(axis);
            let before = self.padding.get(axis).map_or(0, |padding| padding.0);
            let index;
            (rest, index) = if rest < padded { (0, rest) } else { (rest / padded, rest % padded) };
            let inside = index.checked_sub(before).filter(|&inside| inside < size);
            start = start.zip(inside).map(|(start, inside)| start + inside * stride);
            if axis == 0 {
                words = most.min(
                    if stride == 1
                        && let Some(inside) = inside
                    {
                        size - inside
                    } else {
                        1
                    },
                );
            }
        }
        Stretch { start, words }
    }

    /// The rule that it breaks on a tile of this kind, if any.
    pub fn violation(&self, kind: TileKind) -> Option<String> {
        let too_much = |(&(before, after), most): (&(usize, usize), usize)| before.max(after) > most;
        if self.padding.len() > self.dimensions.len().min(3)
            || self.padding.iter().zip(Device::MAX_PADDING).any(too_much)
        {
            return Some(format!("its padding exceeds {:?} on a side of dimensions 0, 1 and 2", Device::MAX_PADDING));
        }
        broken_rule(&self.dimensions, kind).map(|(what, found, limit)| {
            format!("{what} is {found}, and the {} is {limit}", if found < limit { "least" } else { "limit" })
        })
    }
}

/// What is out of bounds, its value, and its bound.
pub(crate) fn broken_rule(dimensions: &[Dimension], kind: TileKind) -> Option<(&'static str, usize, usize)> {
    let limits = kind.limits();
    let most = limits.dimensions + usize::from(kind == TileKind::Shim);
    if dimensions.len() > most {
        return Some(("its number of dimensions", dimensions.len(), most));
    }
    let (address, iteration) = dimensions.split_at(dimensions.len().min(limits.dimensions));
    let is_linear = address[0].stride == 1 && address[1..].iter().all(|dimension| dimension.size == 1);
    let length = address.iter().map(|dimension| dimension.size).fold(1, usize::saturating_mul);
    let above = |what, found, most| (found > most).then_some((what, found, most));
    let below = |what, found| (found == 0).then_some((what, found, 1));
    let each = |(axis, &Dimension { size, stride }): (usize, &Dimension)| {
        let wraps = !is_linear && axis + 1 < limits.dimensions;
        let of_size = above("a size", size, if wraps { limits.wrap } else { usize::MAX }).or(below("a size", size));
        // A dimension of one step never uses its stride.
        if of_size.is_some() || size == 1 {
            return of_size;
        }
        if axis < limits.dimensions && stride == 0 {
            return below("a stride outside the iteration dimension", stride);
        }
        above("a stride in words", stride, limits.stride_words)
    };
    (dimensions.iter().enumerate().find_map(each)).or(above("its length in words", length, limits.length_words)).or(
        iteration
            .first()
            .and_then(|iteration| above("its number of iterations", iteration.size, Device::MAX_ITERATIONS)),
    )
}
