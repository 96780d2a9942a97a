//! What a layer of a network must say. The layers themselves are in `layers`.

mod matrix;
mod native;
mod operation;
pub(crate) mod precision;
mod repeated;
mod reshape;
mod restream;
mod signal;
mod tables;
mod time_loop;
mod types;

pub(crate) use native::Native;
pub(crate) use operation::{LayerContext, Operation, Schedule, WordLoop};
pub(crate) use repeated::Repeated;
pub(crate) use reshape::Reshape;
pub(crate) use restream::{CloneStream, Repack};
pub(crate) use signal::{IoType, MAX_LEN, STREAMED_ALLOWANCE, Signal, StreamCopy};
pub(crate) use tables::{Grid, Indexing, Rung, Tables, Usage};
pub(crate) use time_loop::{Parallelism, TimeLoop};
pub(crate) use types::{InnerType, ResultType, Role, set_accumulator};
