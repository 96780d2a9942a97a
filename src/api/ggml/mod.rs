//! `bitbeat ggml`: a GGML program, with the simulated NPU as its device.

pub mod backend;
mod journal;
mod launch;
mod tally;
#[cfg(test)]
mod tests;

pub use launch::GgmlReport;
pub(super) use launch::run;
