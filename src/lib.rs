//! bitbeat tells a hardware designer which bits a design puts out, and on which cycle.
//!
//! Most people use the `bitbeat` command. The library has four parts:
//!
//! - [`hls`] runs a project that hls4ml wrote, or a model as hls4ml would convert it;
//! - [`aie`] runs a GGML graph on a simulated NPU;
//! - [`sim`] simulates processes of your own that exchange values over bounded channels;
//! - [`num`] computes with `ap_fixed` types whose widths are known only at run time.
//!
//! # From a project folder to bits and cycles
//!
//! ```
//! use bitbeat::hls::Design;
//!
//! let design = Design::load("models/digits", &[])?;
//! let blank_image = vec![0.0; design.input_len()];
//! let scores = design.predict(&blank_image)?;
//! assert_eq!(scores.len(), 10);
//! assert_eq!(design.timing()?.interval, 1);
//!
//! // Fusing the same network shares its multipliers over many cycles. With this accumulator,
//! // which truncates and wraps, no bit changes.
//! let fused = Design::load("models/digits", &["Model.Strategy=Fused", "Model.ReuseFactor=64"])?;
//! assert!(fused.timing()?.interval > 64);
//! assert_eq!(fused.predict(&blank_image)?, scores);
//! # Ok::<(), bitbeat::Error>(())
//! ```

pub mod aie;
mod choice;
#[doc(hidden)]
pub mod cli;
mod cosim;
mod error;
mod finding;
pub mod hls;
mod io;
pub mod num;
mod parallel;
mod report;
pub mod sim;
mod verify;

pub use error::Error;
