//! What can be wrong with the wiring.

/// A mistake in how a simulation was put together. A deadlock is not one; it is an [`Outcome`](super::Outcome).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum WiringError {
    #[error("channel `{channel}` has no slots")]
    ZeroDepth { channel: String },
    #[error("the process belongs to another simulation")]
    UnknownProcess,
    #[error("process `{process}` was never started")]
    NotStarted { process: String },
    #[error("process `{process}` was started twice")]
    StartedTwice { process: String },
    #[error("the wiring cannot change once the simulation has run")]
    Frozen,
    #[error("this end of channel `{channel}` belongs to `{owner}`, but another process used it")]
    WrongProcess { channel: String, owner: String },
    #[error("a slot of channel `{channel}` was released without being acquired")]
    NothingToRelease { channel: String },
    #[error("process `{process}` awaited something other than a channel")]
    ForeignAwait { process: String },
    /// Only a simulation within a call of [`api`](crate::api) can be cancelled.
    #[error("the call was cancelled")]
    Cancelled,
}

impl From<WiringError> for crate::error::Error {
    fn from(error: WiringError) -> Self {
        Self::new(error)
    }
}
