//! A tensor as GGML has it: a type, four sizes and four strides in bytes, somewhere in memory.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;
use crate::num::tensor::{MOST_BYTES, room_for, trimmed};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct View {
    #[serde(with = "crate::choice::by_name")]
    pub element: Element,
    pub ne: [usize; 4],
    pub nb: [usize; 4],
    /// The address of its first element.
    pub start: usize,
    /// The bytes of the tensor that owns the memory.
    pub owner: Range<usize>,
}

/// The host's memory, in which every tensor has its place, as in one of GGML's backend buffers.
#[derive(Debug)]
pub(crate) struct Arena {
    pub bytes: usize,
}

impl Arena {
    /// Where a transfer reads or writes the words that only fill an object up.
    pub const SCRATCH: Range<usize> = 0..64 << 10;
    const ALIGNMENT: usize = 64;
    /// A DMA engine moves whole words, and so may go a little past a tensor's end.
    const SLACK: usize = 8;

    pub fn new() -> Self {
        Self { bytes: Self::SCRATCH.end }
    }

    /// `owner` with the unused bytes after it.
    pub fn reserved(owner: &Range<usize>) -> Range<usize> {
        owner.start..(owner.end + Self::SLACK).next_multiple_of(Self::ALIGNMENT)
    }

    pub fn allocate(&mut self, element: Element, ne: [usize; 4]) -> Result<View> {
        let mut view = View::contiguous(element, ne)?;
        if view.span() > MOST_BYTES.saturating_sub(self.bytes) {
            return Err(Error::new(format_args!(
                "with {view}, the graph's tensors exceed 4 GiB, which is not supported"
            )));
        }
        (view.start, view.owner) = (self.bytes, self.bytes..self.bytes + view.span());
        self.bytes = Self::reserved(&view.owner).end;
        Ok(view)
    }
}

impl View {
    /// At address 0.
    pub fn contiguous(element: Element, ne: [usize; 4]) -> Result<Self> {
        let mut view = Self { element, ne, nb: [element.unit_bytes(); 4], start: 0, owner: 0..0 };
        if !ne[0].is_multiple_of(element.unit_len()) {
            return Err(Error::new(format_args!("the rows of {view} are not whole blocks of {}", element.unit_len())));
        }
        if ne.iter().try_fold(1u32, |len, &size| len.checked_mul(size.try_into().ok()?)).is_none() {
            return Err(Error::new(format_args!("{view} has more than 2^32 elements, which is not supported")));
        }
        for dimension in 1..4 {
            view.nb[dimension] = view.nb[dimension - 1] * view.units(dimension - 1);
        }
        Ok(view)
    }

    pub fn len(&self) -> usize {
        self.ne.iter().product()
    }

    /// The steps of `nb` along a dimension.
    pub fn units(&self, dimension: usize) -> usize {
        if dimension == 0 { self.ne[0] / self.element.unit_len() } else { self.ne[dimension] }
    }

    /// The dimensions along which it has more than one unit, each as its units and its stride.
    fn steps(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..4).map(|dimension| (self.units(dimension), self.nb[dimension])).filter(|&(units, _)| units > 1)
    }

    /// The bytes from its first to its last, both counted.
    pub fn span(&self) -> usize {
        self.steps()
            .map(|(units, stride)| (units - 1).saturating_mul(stride))
            .fold(self.element.unit_bytes(), usize::saturating_add)
    }

    pub fn is_contiguous(&self) -> bool {
        self.steps()
            .try_fold(self.element.unit_bytes(), |bytes, (units, stride)| (stride == bytes).then_some(bytes * units))
            .is_some()
    }

    /// Whether each stride clears all that the smaller ones span, so that no two elements share a byte.
    pub fn is_nested(&self) -> bool {
        let mut steps: Vec<_> = self.steps().collect();
        steps.sort_by_key(|&(_, stride)| stride);
        let clears =
            |span: usize, (units, stride): (usize, usize)| (stride >= span).then_some(span + (units - 1) * stride);
        steps.into_iter().try_fold(self.element.unit_bytes(), clears).is_some()
    }

    pub fn may_overlap(&self, other: &Self) -> bool {
        self.start < other.start + other.span() && other.start < self.start + self.span()
    }

    pub fn has_the_layout_of(&self, other: &Self) -> bool {
        (self.element, self.ne, self.start) == (other.element, other.ne, other.start) && self.steps().eq(other.steps())
    }

    /// Its units, one after another.
    pub fn gather(&self, memory: &[u8]) -> Result<Vec<u8>> {
        let mut bytes = room_for(self.dense_bytes())?;
        if self.is_contiguous() {
            bytes.extend(&memory[self.start..][..self.span()]);
            return Ok(bytes);
        }
        let [first, rows, planes, blocks] = std::array::from_fn(|dimension| self.units(dimension));
        let size = self.element.unit_bytes();

        for row in 0..rows * planes * blocks {
            let start = self.start
                + row % rows * self.nb[1]
                + row / rows % planes * self.nb[2]
                + row / rows / planes * self.nb[3];
            (0..first).for_each(|unit| bytes.extend(&memory[start + unit * self.nb[0]..][..size]));
        }
        Ok(bytes)
    }

    /// The bytes that its elements take if they lie one after another.
    pub fn dense_bytes(&self) -> usize {
        self.len() / self.element.unit_len() * self.element.unit_bytes()
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.element.name(), trimmed(&self.ne))
    }
}
