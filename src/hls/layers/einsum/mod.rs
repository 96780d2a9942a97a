//! Einsum and EinsumDense, of which hls4ml makes attention.

mod dense;
mod firmware;
mod keras;
mod product;
mod recipe;

use crate::hls::read::project::Fingerprints;
use crate::hls::read::register;

register!(Fingerprints(include_str!("fingerprints.txt")));
