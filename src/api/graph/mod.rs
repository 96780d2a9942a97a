//! The commands on a GGML graph.

pub(super) mod generated;
pub(super) mod run;
pub(super) mod subject;
