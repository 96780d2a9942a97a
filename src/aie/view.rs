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

/// The memory in which tensors lie. It is asked only for bytes that lie within one tensor.
pub trait HostMemory: Sync {
    /// The bytes at these addresses.
    fn bytes(&self, addresses: Range<usize>) -> &[u8];

    /// The same, to write them.
    fn bytes_mut(&mut self, addresses: Range<usize>) -> &mut [u8];
}

impl HostMemory for Vec<u8> {
    fn bytes(&self, addresses: Range<usize>) -> &[u8] {
        &self[addresses]
    }

    fn bytes_mut(&mut self, addresses: Range<usize>) -> &mut [u8] {
        &mut self[addresses]
    }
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

    /// The addresses of a new tensor of `len` bytes, unless the arena would grow too large.
    pub fn reserve(&mut self, len: usize) -> Option<Range<usize>> {
        let owner = (len <= MOST_BYTES.saturating_sub(self.bytes)).then(|| self.bytes..self.bytes + len)?;
        self.bytes = Self::reserved(&owner).end;
        Some(owner)
    }

    pub fn allocate(&mut self, element: Element, ne: [usize; 4]) -> Result<View> {
        let mut view = View::contiguous(element, ne)?;
        view.owner = self.reserve(view.span()).ok_or_else(|| {
            Error::new(format_args!("with {view}, the graph's tensors exceed 4 GiB, which is not supported"))
        })?;
        view.start = view.owner.start;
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
        if ne.iter().try_fold(1u32, |len, &size| len.checked_mul(size.max(1).try_into().ok()?)).is_none() {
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

    pub fn is_empty(&self) -> bool {
        self.ne.contains(&0)
    }

    /// The elements whose index along `dimension` is in `range`.
    pub fn part(&self, dimension: usize, range: Range<usize>) -> Self {
        let mut part = self.clone();
        part.ne[dimension] = range.start;
        part.start += part.units(dimension) * self.nb[dimension];
        part.ne[dimension] = range.len();
        part
    }

    /// Whether it fills the tensor that owns it, so that only unused bytes follow it.
    pub fn is_whole(&self) -> bool {
        self.is_contiguous() && self.span() == self.owner.len()
    }

    pub fn addresses(&self) -> Range<usize> {
        self.start..self.start + self.span()
    }

    /// The steps of `nb` along a dimension.
    pub fn units(&self, dimension: usize) -> usize {
        if dimension == 0 { self.ne[0] / self.element.unit_len() } else { self.ne[dimension] }
    }

    /// The dimensions along which it has more than one unit, each as its units and its stride.
    fn steps(&self) -> impl Iterator<Item = (usize, usize)> {
        let dimensions = if self.is_empty() { 0..0 } else { 0..4 };
        dimensions.map(|dimension| (self.units(dimension), self.nb[dimension])).filter(|&(units, _)| units > 1)
    }

    /// The bytes from its first to its last, both counted.
    pub fn span(&self) -> usize {
        let first_unit = if self.is_empty() { 0 } else { self.element.unit_bytes() };
        self.steps().map(|(units, stride)| (units - 1).saturating_mul(stride)).fold(first_unit, usize::saturating_add)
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
        self.start.max(other.start) < self.addresses().end.min(other.addresses().end)
    }

    pub fn has_the_layout_of(&self, other: &Self) -> bool {
        (self.element, self.ne, self.start) == (other.element, other.ne, other.start) && self.steps().eq(other.steps())
    }

    /// Its units, one after another.
    pub fn gather(&self, memory: &dyn HostMemory) -> Result<Vec<u8>> {
        let mut bytes = room_for(self.dense_bytes())?;
        let memory = if self.is_empty() { &[] } else { memory.bytes(self.addresses()) };
        if self.is_contiguous() {
            bytes.extend(memory);
            return Ok(bytes);
        }
        let [first, rows, planes, blocks] = std::array::from_fn(|dimension| self.units(dimension));
        let size = self.element.unit_bytes();

        for row in 0..rows * planes * blocks {
            let start = row % rows * self.nb[1] + row / rows % planes * self.nb[2] + row / rows / planes * self.nb[3];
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
