//! From an operator to a design for the array.
//!
//! An operator says what it does as one or more [`Pass`]es: a kernel over a space of indices, and
//! each operand's strides in that space. All the rest is common to every operator:
//!
//! 1. `search` cuts the space into tiles that fit a core, and spreads them over the array, by `estimate`;
//! 2. `window` finds the whole words that cover an operand's part of a tile;
//! 3. `descriptors` merges those words into as few legal DMA patterns as it can;
//! 4. `design` writes the FIFOs, the cores' programs and the host's sequence;
//! 5. `objects` finds the operands in the objects that arrive, and `tile` gives the kernel their values.
//!
//! `fusion` puts elementwise kernels behind another. `direct` runs the same kernel on the host's memory, for the fast engine.

mod call;
mod description;
mod descriptors;
mod design;
mod direct;
mod estimate;
mod fusion;
mod geometry;
mod indices;
mod objects;
mod pass;
mod schedule;
mod search;
mod sequence;
mod staging;
mod stretches;
mod tile;
mod user_calls;
mod window;

pub(crate) use call::{CostSource, CycleOverrides, KernelUse, Program};
pub(crate) use design::{Lowered, lower, shape_of};
pub(crate) use direct::Workers;
pub(crate) use fusion::Stage;
pub(crate) use geometry::{Axis, Cut, Factors, Geometry, Pick, refine};
pub(crate) use pass::{Compute, Cpp, Pass};
pub(crate) use schedule::Limits;
pub(crate) use search::Search;
pub(crate) use tile::TileMemory;
pub(crate) use user_calls::UserCalls;
