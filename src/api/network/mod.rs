//! The commands on an hls4ml project or model.

mod comparing;
mod diagnosis;
pub(super) mod generated;
mod idle_flags;
mod inputs;
mod labels;
mod narrowing;
mod outputs;
pub(super) mod predictor;
pub(super) mod run;
mod saving;
pub(super) mod sweep;
mod truth;
