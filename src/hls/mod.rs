//! Neural networks as hls4ml builds them for FPGAs.

pub(crate) mod area;
pub(crate) mod build;
pub(crate) mod changes;
pub(crate) mod configuration;
mod convert;
pub(crate) mod emit;
pub(crate) mod engine;
mod float;
pub(crate) mod kernel;
pub(crate) mod layer;
pub(crate) mod layers;
pub(crate) mod load;
pub(crate) mod model;
pub(crate) mod network;
pub(crate) mod plan;
pub(crate) mod read;
pub(crate) mod schedule;
#[cfg(test)]
pub(crate) mod tests;

pub use load::design::Design;
pub use schedule::timing::Timing;
