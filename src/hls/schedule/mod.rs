//! The stages of a plan as processes of the simulation, and the cycles that it observes.

mod line_buffer;
mod ports;
pub(crate) mod process;
pub(crate) mod streams;
pub(crate) mod timeline;
pub(crate) mod timing;
pub(crate) mod waveform;
pub(crate) mod wiring;
