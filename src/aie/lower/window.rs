//! An operand's part of a tile, as whole words.
//!
//! The elements lie in *runs* of neighbouring bytes. A DMA engine moves the words that cover each
//! run, always the same number, and they lie one after another in the tile's memory. What the
//! engine cannot do is thereby left to the core: picking elements out of words, and transposing.

use super::geometry::Geometry;
use crate::aie::array::Dimension;
use crate::aie::device::WORD;

/// The largest of 1, 2 and 4 that divides `step` and all of `strides`.
pub(super) fn alignment(step: usize, strides: impl Iterator<Item = usize>) -> usize {
    1 << strides.fold(step, |all, stride| all | stride).trailing_zeros()
}

/// One axis along which the operand varies within a tile.
#[derive(Clone, Copy)]
struct Step {
    axis: usize,
    extent: usize,
    stride: usize,
}

pub(super) struct Window {
    /// The address of the first element.
    start: usize,
    /// By rising stride. The first `in_run` lie within a run.
    steps: Vec<Step>,
    in_run: usize,
    pub run_bytes: usize,
    /// Whether a run has bytes between its elements.
    pub has_holes: bool,
    /// If an index picks its row, the bytes from one row to the next, and else 0.
    picked_stride: usize,
}

impl Window {
    pub fn new(geometry: &Geometry, operand: usize, origin: &[usize], extents: &[usize]) -> Self {
        let view = &geometry.operands[operand];
        let varying =
            || {
                geometry.axes.iter().enumerate().filter_map(|(axis, along)| {
                    Some(Step { axis, extent: extents[axis], stride: along.strides[operand]? })
                })
            };
        let start = geometry.address(operand, origin);
        let mut steps: Vec<_> = varying().filter(|step| step.extent > 1).collect();
        steps.sort_by_key(|step| step.stride);
        let mut in_run = 0;
        let mut run_bytes = view.element.unit_bytes();
        let mut has_holes = false;
        while let Some(step) = steps.get(in_run).filter(|step| step.stride < run_bytes + WORD) {
            has_holes |= step.stride > run_bytes;
            run_bytes += (step.extent - 1) * step.stride;
            in_run += 1;
        }
        let picked_stride = geometry.picked_stride(operand).unwrap_or(0);
        Self { start, steps, in_run, run_bytes, has_holes, picked_stride }
    }

    /// A picked operand's window in the row with this index.
    pub fn in_row(self, index: usize) -> Self {
        Self { start: self.start + index * self.picked_stride, ..self }
    }

    /// Whether the words between its runs depend on the row that is picked.
    pub fn shifts_with_its_row(&self) -> bool {
        let is_unaligned = |stride: usize| !stride.is_multiple_of(WORD);
        is_unaligned(self.picked_stride) && self.between_runs().iter().any(|step| is_unaligned(step.stride))
    }

    fn between_runs(&self) -> &[Step] {
        &self.steps[self.in_run..]
    }

    /// How its runs repeat, in words.
    pub fn repeats(&self) -> Vec<Dimension> {
        self.between_runs().iter().map(|step| Dimension { size: step.extent, stride: step.stride / WORD }).collect()
    }

    pub fn run_count(&self) -> usize {
        self.between_runs().iter().map(|step| step.extent).product()
    }

    /// How far into a word a run can start, here or in a window a multiple of `step` bytes away.
    pub fn most_skew(&self, step: usize) -> usize {
        let step = alignment(step, self.between_runs().iter().map(|step| step.stride).chain([self.picked_stride]));
        self.start % step + WORD - step
    }

    /// The words that cover one run.
    pub fn pitch(&self, step: usize) -> usize {
        (self.most_skew(step) + self.run_bytes).div_ceil(WORD)
    }

    /// Whether vector loads reach its elements in the kernel's order.
    pub fn is_dense(&self, step: usize) -> bool {
        let fastest = self.steps.iter().map(|step| step.axis).min();
        let in_order = self.steps.is_empty() || (self.in_run > 0 && Some(self.steps[0].axis) == fastest);
        in_order && !self.has_holes && self.most_skew(step) == 0
    }

    /// The address of each run's first byte, in the order in which they travel.
    pub fn runs(&self) -> Vec<usize> {
        self.between_runs().iter().fold(vec![self.start], |starts, step| {
            spread(&starts, step.extent, |start, index| start + index * step.stride)
        })
    }

    /// For each element, first axis fastest: its run, and its byte offset from the window's start
    /// in the tile's memory.
    pub fn places(&self) -> Vec<(u32, u32)> {
        let mut runs_per_step = 1;
        let mut steps: Vec<_> = (self.steps.iter().enumerate())
            .map(|(position, step)| {
                if position < self.in_run {
                    (step, 0, step.stride)
                } else {
                    runs_per_step *= step.extent;
                    (step, runs_per_step / step.extent, 0)
                }
            })
            .collect();
        steps.sort_by_key(|(step, ..)| step.axis);
        let mut places = steps.into_iter().fold(vec![(0, 0)], |places, (step, runs, bytes)| {
            spread(&places, step.extent, |(run, offset), index| {
                (run + (index * runs) as u32, offset + (index * bytes) as u32)
            })
        });
        let runs = self.runs();
        let pitch = self.pitch(WORD) * WORD;
        for (run, offset) in &mut places {
            *offset += (*run as usize * pitch + runs[*run as usize] % WORD) as u32;
        }
        places
    }
}

/// `items` once for each index below `extent`.
pub(super) fn spread<T: Copy>(items: &[T], extent: usize, at: impl Fn(T, usize) -> T) -> Vec<T> {
    let mut all = Vec::with_capacity(items.len() * extent);
    for index in 0..extent {
        all.extend(items.iter().map(|&item| at(item, index)));
    }
    all
}
