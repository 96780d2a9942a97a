//! Neural networks as hls4ml builds them for FPGAs.

pub(crate) mod changes;
mod configuration;
mod design;
pub(crate) mod engine;
pub(crate) mod fast;
mod kernel;
pub(crate) mod network;
mod pace;
pub(crate) mod plan;
mod process;
pub(crate) mod project;
mod replan;
pub(crate) mod stimulus;
pub(crate) mod timing;
pub(crate) mod waveform;

pub use design::Design;
pub use timing::Timing;
#[cfg(test)]
mod tests;
