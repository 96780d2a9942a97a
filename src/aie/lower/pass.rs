//! What an operator asks of the array.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::TileMemory;
use crate::aie::cost::Work;
use crate::aie::view::View;
use crate::num::Element;

/// A kernel, apart from how its operands travel. `extents` are a tile's sizes along each axis.
pub(crate) trait Compute {
    /// The name by which `--kernel-cycles` knows it.
    fn name(&self) -> String;

    /// Whether it only serves an operator's own kernel, as a copy before it or a sum after it does.
    fn is_helper(&self) -> bool {
        false
    }

    /// Whether it computes new values, or else only moves them.
    fn is_arithmetic(&self) -> bool {
        true
    }

    /// Whether its f16 operands pass through bf16, unless the pass keeps them exact.
    fn converts_f16(&self) -> bool {
        self.is_arithmetic()
    }

    /// Whether it is vector code, which needs the elements of a tile to lie side by side.
    fn is_vector(&self) -> bool;

    /// The memory that it keeps from one tile of a reduction to the next.
    fn state_bytes(&self, _extents: &[usize]) -> usize {
        0
    }

    fn work(&self, extents: &[usize]) -> Vec<Work>;

    fn run(&self, tile: &mut TileMemory);

    /// What `Op::revive` makes it from. Emitted designs hold this, so its fields must stay.
    fn recipe(&self) -> serde_json::Value;

    /// `None` for a user's own function.
    fn cpp(&self) -> Option<Cpp>;
}

/// A kernel in C++.
pub(crate) struct Cpp {
    /// The includes and the functions that the statement needs.
    pub definitions: &'static str,
    /// It does to `tile` what `Compute::run` does.
    pub statement: String,
}

impl Cpp {
    pub fn new(definitions: &'static str, statement: impl Into<String>) -> Self {
        Self { definitions, statement: statement.into() }
    }
}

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
    pub fn is_reduced(&self) -> bool {
        self.strides.last() == Some(&None)
    }
}

/// One run of the array.
#[derive(Clone)]
pub(crate) struct Pass {
    /// A kernel sees the elements of a tile with the first axis fastest. If an operand is
    /// quantised, the first axes make up one block.
    pub axes: Vec<Axis>,
    /// The inputs, and last the output. Their own sizes and strides no longer matter.
    pub operands: Vec<View>,
    pub compute: Rc<dyn Compute>,
    /// Whether scalar code widens f16 to f32, in place of a conversion to bf16.
    pub keeps_f16: bool,
}

impl Pass {
    /// The `fixed` axes stay as they are. The `free` ones are put in the order of the output's
    /// memory, and merged where every operand allows it.
    pub fn new(fixed: Vec<Axis>, mut free: Vec<Axis>, operands: Vec<View>, compute: impl Compute + 'static) -> Self {
        free.retain(|axis| axis.size > 1);
        free.sort_by_key(|axis| {
            (axis.cut != Cut::Whole, axis.strides.last().copied().filter(|_| axis.cut != Cut::Whole))
        });
        free.dedup_by(|outer, inner| {
            let continues =
                inner.strides.iter().zip(&outer.strides).all(|(own, next)| own.map(|own| own * inner.size) == *next);
            let merges = continues && inner.cut == Cut::Free && outer.cut == Cut::Free;
            inner.size *= if merges { outer.size } else { 1 };
            merges
        });
        Self { axes: [fixed, free].concat(), operands, compute: Rc::new(compute), keeps_f16: false }
    }

    pub fn converts_f16(&self) -> bool {
        self.compute.converts_f16() && !self.keeps_f16
    }

    pub fn has_f16(&self) -> bool {
        self.operands.iter().any(|operand| operand.element == Element::F16)
    }

    pub fn output(&self) -> usize {
        self.operands.len() - 1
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
