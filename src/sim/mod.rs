//! Processes that exchange values over bounded channels.
//!
//! Each process keeps its own clock. A channel entry carries the cycle on which it becomes
//! visible, and a slot the cycle on which it becomes free, so idle cycles cost nothing and the
//! result does not depend on the order in which the host runs the processes.
//!
//! A process is an async closure that owns the ends of its channels and handles one *round*, such
//! as one sample.
//!
//! ```text
//! counter --numbers--> squarer --squares--> sink
//! ```
//!
//! ```
//! use bitbeat::sim::{Channel, Simulation};
//!
//! let (mut next, seen) = (0, &std::cell::RefCell::new(Vec::new()));
//! let mut sim = Simulation::new();
//! let [counter, squarer, sink] = ["counter", "squarer", "sink"].map(|name| sim.process(name));
//! let (to_squarer, numbers) = sim.connect("numbers", counter, squarer, Channel::new(2))?;
//! let (to_sink, squares) = sim.connect("squares", squarer, sink, Channel::new(2))?;
//!
//! sim.start(counter, async move |clock| {
//!     next += 1;
//!     to_squarer.write(next).await;
//!     clock.work(1);
//! })?;
//! sim.start(squarer, async move |clock| {
//!     let number = numbers.read().await;
//!     clock.work(3);
//!     to_sink.write(number * number).await;
//! })?;
//! sim.start(sink, async move |clock| {
//!     let square = squares.read().await;
//!     seen.borrow_mut().push((square, clock.now()));
//! })?;
//! let outcome = sim.run(5)?;
//!
//! // The squarer sets the pace, and back-pressure holds the counter to it.
//! assert_eq!(seen.take(), [(1, 5), (4, 8), (9, 11), (16, 14), (25, 17)]);
//! assert_eq!(outcome.processes[0].blocked, 4);
//! assert_eq!(outcome.channels[0].peak_occupancy, 2);
//! assert!(outcome.deadlock.is_none());
//! # Ok::<(), bitbeat::sim::WiringError>(())
//! ```

mod bell;
mod channel;
mod cycles;
mod deadlock;
mod endpoint;
mod error;
mod outcome;
mod period;
mod simulation;
mod source;
mod state;
#[cfg(test)]
mod tests;
pub(crate) mod trace;

pub(crate) use bell::Bell;
pub use channel::Channel;
pub use deadlock::{Deadlock, Stuck};
pub use endpoint::{Clock, Receiver, Sender};
pub use error::WiringError;
pub use outcome::{ChannelStats, Outcome, ProcessStats};
pub use simulation::{ProcessId, Simulation};
pub use source::TimingSource;
