//! What a diagnosis needs to know of a layer's lookup tables.

use crate::hls::float::Formula;
use crate::num::Format;

/// The inputs that a layer's first table covers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Grid {
    pub span: [f64; 2],
    /// How far apart its entries are.
    pub step: f64,
}

/// How a layer's first table gets its index.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Indexing {
    /// From the input, held within this range, which no setting widens.
    Clamped([f64; 2]),
    /// From the top bits of a type that follows that of the input, unless it is set.
    TopBits,
    /// From the top bits of the input's type, so that only a narrower input gives a finer table.
    TopBitsOfInput,
    /// From values that the layer computes itself.
    Inner,
}

/// What the samples of a run did in the tables.
pub(crate) struct Usage {
    pub values: usize,
    pub saturations: usize,
    /// The least and the largest index, as real numbers.
    pub range: [f64; 2],
    /// Whether the harm comes of inputs outside the table.
    pub is_confined: bool,
}

/// Settings that make a layer's tables better, each as a key and a value.
pub(crate) type Rung = Vec<(&'static str, String)>;

/// `input` is always the type of the layer's input.
pub(crate) trait Tables {
    fn grid(&self, input: Format) -> Grid;

    fn indexing(&self) -> Indexing;

    /// The layer in float64, but with the tables' arguments held within their span, if that is not the layer's input.
    fn confined(&self) -> Option<Formula> {
        None
    }

    /// Where the arguments `x` fall on the grid, and how many of them overflow anything after the first table.
    fn indices(&self, x: &[f64]) -> (Vec<f64>, usize);

    /// The words for a grid that is far too coarse.
    fn too_coarse(&self, input: Format) -> String;

    /// The words for any other harm.
    fn describe(&self, input: Format, usage: &Usage) -> String;

    /// Ever better tables. The last is too large to offer, and stands for a table that loses nothing.
    fn ladder(&self) -> Vec<Rung>;
}
