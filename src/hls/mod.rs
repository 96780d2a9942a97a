//! Neural networks as hls4ml builds them for FPGAs.

mod assignment;
pub(crate) mod changes;
pub(crate) mod configuration;
mod convert;
mod design;
mod dialect;
pub(crate) mod emit;
pub(crate) mod engine;
pub(crate) mod fast;
mod float;
pub(crate) mod ideal;
mod kernel;
pub(crate) mod load;
pub(crate) mod model;
pub(crate) mod network;

pub(crate) mod plan;
mod precision;
pub(crate) mod process;
mod project;
mod replan;
mod reported;
pub(crate) mod retype;
mod shape;
pub(crate) mod site;
pub(crate) mod stimulus;
pub(crate) mod timeline;
pub(crate) mod timing;
pub(crate) mod waveform;
mod window;
pub(crate) mod wiring;
pub(crate) mod wrapper;

pub use design::Design;
pub use timing::Timing;
#[cfg(test)]
pub(crate) mod tests;
