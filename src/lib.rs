//! bitbeat tells a hardware designer which bits a design puts out, and on which cycle.
//!
//! This page goes through what a test of your own might do. The paths are those of bitbeat's examples.
//!
//! # Hold a design to its golden vectors and its cycles
//!
//! A [`Check`] is `bitbeat check`. It takes an hls4ml project or model, a GGML graph or an MLIR-AIE design.
//!
//! ```
//! use bitbeat::Check;
//!
//! let passed = Check::new("models/digits")
//!     .input("golden/digits/input.npy")
//!     .expect("golden/digits/digits_csim.npy")
//!     .max_latency(15)
//!     .assert();
//! assert_eq!(passed.interval, 1);
//! ```
//!
//! # Read why it fails
//!
//! `assert` panics with the whole report, and `run` returns that as an error. It names the cause, and a
//! change that was tried.
//!
//! ```
//! let report = bitbeat::Check::new("models/digits.yml")
//!     .set("LayerName.fc3.Precision.accum=ap_fixed<14,3>")
//!     .input("golden/digits/input.npy")
//!     .min_agreement(0.98)
//!     .run()
//!     .unwrap_err()
//!     .to_string();
//! assert!(report.contains("fc3: its accumulator ap_fixed<14,3> overflows"));
//! assert!(report.contains("--set 'LayerName.fc3.Precision.accum=ap_fixed<16,5>'"));
//! ```
//!
//! # Compute with it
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
//!
//! # Go further
//!
//! - [`api`] has every command as a call, with a typed request and a typed report;
//! - [`aie`] runs a GGML graph on a simulated NPU, with kernels of your own;
//! - [`sim`] simulates processes of your own that exchange values over bounded channels;
//! - [`num`] computes with `ap_fixed` types whose widths are known only at run time.

pub mod aie;
pub mod api;
mod choice;
#[doc(hidden)]
pub mod cli;
mod control;
mod cosim;
mod error;
mod finding;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
pub mod hls;
mod io;
pub mod num;
mod parallel;
mod printable;
mod report;
pub mod sim;
mod verify;
mod words;

pub use api::check::{Check, Passed};
pub use error::Error;
pub use finding::{Code, Finding, Severity};
