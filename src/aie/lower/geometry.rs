//! The loops of a pass, and where its operands lie along them.

use serde::{Deserialize, Serialize};

use crate::aie::view::View;

/// How an axis may be cut into tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Cut {
    Free,
    /// Every tile has all of it.
    Whole,
    /// Every tile has one index of it.
    Single,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Axis {
    pub size: usize,
    /// In bytes, for each input and last for the output. `None` where an operand does not vary
    /// along the axis: an input is then broadcast, and the output is a reduction.
    pub strides: Vec<Option<usize>>,
    pub cut: Cut,
}

impl Axis {
    pub fn new(size: usize, strides: impl Into<Vec<Option<usize>>>, cut: Cut) -> Self {
        Self { size, strides: strides.into(), cut }
    }

    pub fn is_reduced(&self) -> bool {
        self.strides.last() == Some(&None)
    }
}

/// An operand whose rows are picked by the last input, a tensor of indices. A tile has one index. Along the axes of
/// the indices, the operand has a stride of 0.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(crate) struct Pick {
    pub operand: usize,
    /// The bytes from one row to the next.
    pub stride: usize,
    pub rows: usize,
    /// Whether the index -1 is allowed. The first row is moved for it, and the tile's output is zeros.
    pub may_skip: bool,
}

#[derive(Clone)]
pub(crate) struct Geometry {
    /// A kernel sees the elements of a tile with the first axis fastest. If an operand is
    /// quantised, the first axes make up one block.
    pub axes: Vec<Axis>,
    /// The inputs, and last the output. Their own sizes and strides no longer matter.
    pub operands: Vec<View>,
    pub pick: Option<Pick>,
}

impl Geometry {
    /// The index of the output among the operands.
    pub fn output(&self) -> usize {
        self.operands.len() - 1
    }

    /// The operand that holds the indices of a `Pick`.
    pub fn indices(&self) -> usize {
        self.output() - 1
    }

    pub fn picked_stride(&self, operand: usize) -> Option<usize> {
        self.pick.filter(|pick| pick.operand == operand).map(|pick| pick.stride)
    }

    /// The address of an operand's element at `origin`. A picked operand is taken at its first row.
    pub fn address(&self, operand: usize, origin: &[usize]) -> usize {
        let offsets = self.axes.iter().zip(origin).filter_map(|(axis, index)| Some(axis.strides[operand]? * index));
        self.operands[operand].start + offsets.sum::<usize>()
    }

    /// Whether a tile is the last of its reduction, after which the output is due.
    pub fn ends_reduction(&self, origin: &[usize], extents: &[usize]) -> bool {
        self.axes
            .iter()
            .enumerate()
            .all(|(index, axis)| !axis.is_reduced() || origin[index] + extents[index] == axis.size)
    }

    /// The elements that a tile has of an operand.
    pub fn elements(&self, operand: usize, extents: &[usize]) -> usize {
        let varying = self.axes.iter().zip(extents).filter(|(axis, _)| axis.strides[operand].is_some());
        varying.map(|(_, extent)| extent).product()
    }
}

/// An index of a tensor as digits, least significant first, each with its size and stride.
#[derive(Clone, Debug)]
pub(crate) struct Factors {
    digits: Vec<(usize, usize)>,
    /// The values in a block, if the first digit counts within one, and else 1.
    block_len: usize,
}

impl Factors {
    /// The index along `dimensions`, taken as one.
    pub fn of(view: &View, dimensions: std::ops::Range<usize>) -> Self {
        let block_len = if dimensions.start == 0 { view.element.unit_len() } else { 1 };
        let mut digits: Vec<_> = dimensions
            .map(|dimension| (view.units(dimension), view.nb[dimension]))
            .filter(|&(size, _)| size > 1)
            .collect();
        digits.dedup_by(|outer, inner| {
            let merges = inner.0 * inner.1 == outer.1;
            inner.0 *= if merges { outer.0 } else { 1 };
            merges
        });
        if block_len > 1 {
            digits.insert(0, (block_len, 0));
        }
        Self { digits, block_len }
    }

    /// Each digit's place value, size and stride.
    fn places(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        self.digits
            .iter()
            .scan(1, |place, &(size, stride)| Some((std::mem::replace(place, *place * size), size, stride)))
    }
}

/// At least one axis, such that each operand's digits are made of whole axes. An operand with a
/// shorter index repeats. `None` if the digits do not nest.
pub(crate) fn refine(operands: &[Factors]) -> Option<Vec<Axis>> {
    let mut cuts: Vec<_> =
        operands.iter().flat_map(|factors| factors.places().map(|(place, size, _)| place * size)).collect();
    cuts.sort_unstable();
    cuts.dedup();
    if cuts.is_empty() {
        return Some(vec![Axis { size: 1, strides: vec![Some(0); operands.len()], cut: Cut::Free }]);
    }
    let longest_block = operands.iter().map(|factors| factors.block_len).max()?;
    let axis = |(low, &high): (usize, &usize)| {
        let stride = |factors: &Factors| {
            factors
                .places()
                .find(|&(place, size, _)| high <= place * size)
                .map(|(place, _, stride)| low / place * stride)
        };
        let cut = if high <= longest_block { Cut::Whole } else { Cut::Free };
        high.is_multiple_of(low).then(|| Axis { size: high / low, strides: operands.iter().map(stride).collect(), cut })
    };
    [1].into_iter().chain(cuts.iter().copied()).zip(&cuts).map(axis).collect()
}
