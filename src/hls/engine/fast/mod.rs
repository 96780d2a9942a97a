//! The values of the `fast` engine: SIMD over blocks of samples.
//!
//! A plan is compiled to a flat program over *rows*, each of which holds one value of every sample
//! in a block. The compiler tracks the range of each value, from the input's type through the
//! actual weights, and gives each step the narrowest lanes that this range proves enough, of 16, 32,
//! 64 or 128 bits, or else the scalar kernel. The ranges also remove overflow handling that can never act.

mod analysis;
mod bundle;
mod cast;
mod compiler;
mod contraction;
mod datapath;
mod instruction;
mod interval;
mod lane;
mod linear;
mod machine;
mod narrowing;
mod pair_sum;
mod positions;
mod program;
mod quantizer;
mod recurrence;
mod row_op;
mod short_sum;
mod strip;
mod sum;
mod transpose;

pub(crate) use machine::Machine;
pub(crate) use program::Program;
