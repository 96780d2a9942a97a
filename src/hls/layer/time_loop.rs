//! The loop that hls4ml writes for a TimeDistributed layer.

use crate::choice::Choice;

/// `time_step_loop_parallelism`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parallelism {
    /// A time step passes all layers of the loop before the next one starts.
    Off,
    Pipeline,
    Unroll,
}

impl Choice for Parallelism {
    const KIND: &str = "parallelism of time steps";
    const ALL: &[(&str, Self)] = &[("Off", Self::Off), ("Pipeline", Self::Pipeline), ("Unroll", Self::Unroll)];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TimeLoop {
    /// It tells one loop from another.
    pub name: String,
    pub time_steps: usize,
    pub parallelism: Parallelism,
}
