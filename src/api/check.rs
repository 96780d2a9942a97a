//! `bitbeat check` inside a test of your own.

use std::ffi::OsString;
use std::path::Path;

use clap::{Args, FromArgMatches};

use super::request::{CheckRequest, Request, mistake};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::io::{Array, Data};
use crate::printable::printable_lines;

/// Claims about a design of any kind. Each method stands for the flag of `bitbeat check` with its name.
///
/// ```
/// bitbeat::Check::new("models/digits_fused")
///     .input("golden/digits/input.npy")
///     .expect("golden/digits/digits_fused_csim.npy")
///     .max_latency(197)
///     .max_interval(83)
///     .assert();
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is checked before `assert` or `run`"]
pub struct Check {
    request: CheckRequest,
    /// The flags that have no method.
    other_flags: Vec<OsString>,
    /// Inputs and expected outputs.
    vectors: Option<[Result<Array>; 2]>,
}

/// The cycles of a design that passed. Both are 0 for a design with a kernel or a layer whose cycles are unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passed {
    /// To the first output.
    pub latency: u64,
    /// Between outputs in the steady state.
    pub interval: u64,
}

impl Check {
    /// `design` is whatever the command line takes.
    pub fn new(design: impl AsRef<Path>) -> Self {
        Self { request: CheckRequest::new(design.as_ref()), other_flags: Vec::new(), vectors: None }
    }

    /// Any other flag that has a value, by its name without the dashes.
    pub fn flag(mut self, name: &str, value: impl Into<OsString>) -> Self {
        let value = value.into();
        match name {
            // These add to the lists that their methods have begun.
            "input" => self.input(value),
            "expect" => self.expect(value),
            "set" => self.set(&value.to_string_lossy()),
            _ => {
                let mut flag = OsString::from(format!("--{name}="));
                flag.push(value);
                self.other_flags.push(flag);
                self
            }
        }
    }

    /// The hls4ml configuration of a model.
    pub fn config(mut self, file: impl AsRef<Path>) -> Self {
        self.request.run.design.config = Some(file.as_ref().into());
        self
    }

    /// One setting, such as `Model.Strategy=Fused`.
    pub fn set(mut self, setting: &str) -> Self {
        self.request.run.design.replanning.set.push(setting.into());
        self
    }

    /// A file of samples or tensors.
    pub fn input(mut self, file: impl AsRef<Path>) -> Self {
        self.request.run.design.input.push(Data::file(file.as_ref()));
        self
    }

    /// A file of expected outputs. With no tolerance, every bit of a network must be equal.
    pub fn expect(mut self, file: impl AsRef<Path>) -> Self {
        self.request.expect.push(Data::file(file.as_ref()));
        self
    }

    /// A network's inputs and expected outputs, a row for each sample, in place of files.
    pub fn vectors(self, inputs: &[impl AsRef<[f64]>], outputs: &[impl AsRef<[f64]>]) -> Self {
        Self { vectors: Some([Array::of_rows("input", inputs), Array::of_rows("expect", outputs)]), ..self }
    }

    /// How far each value may be off.
    pub fn atol(mut self, limit: f64) -> Self {
        self.request.tolerance.atol = Some(limit);
        self
    }

    /// The least share of samples with the expected top class.
    pub fn min_agreement(mut self, share: f64) -> Self {
        self.request.tolerance.min_agreement = Some(share);
        self
    }

    /// The most cycles to the first output.
    pub fn max_latency(mut self, cycles: u64) -> Self {
        self.request.claims.max_latency = Some(cycles);
        self
    }

    /// The most cycles between outputs.
    pub fn max_interval(mut self, cycles: u64) -> Self {
        self.request.claims.max_interval = Some(cycles);
        self
    }

    fn into_request(self) -> Result<CheckRequest> {
        let mut request = self.request;
        let command = CheckRequest::augment_args_for_update(clap::Command::new("check").no_binary_name(true));
        let matches = command.try_get_matches_from(self.other_flags);
        matches.and_then(|matches| request.update_from_arg_matches(&matches)).map_err(|error| mistake(&error))?;
        if let Some([inputs, outputs]) = self.vectors {
            request.run.design.input.push(inputs?.into());
            request.expect.push(outputs?.into());
        }
        Ok(request)
    }

    /// Where the design fails, the error has all that the command would print.
    pub fn run(self) -> Result<Passed> {
        let report = Request::Check(self.into_request()?).execute(&Control::new())?;
        if !report.verdict().is_ok() {
            let warnings: String = report.warnings().iter().map(|line| format!("warning: {line}\n")).collect();
            return Err(Error::new(format_args!("{warnings}{report}")));
        }
        Ok(Passed { latency: report.latency().unwrap_or(0), interval: report.interval().unwrap_or(0) })
    }

    /// # Panics
    ///
    /// With all that `bitbeat check` would print, if the design fails or cannot be read.
    #[track_caller]
    pub fn assert(self) -> Passed {
        match self.run() {
            Ok(passed) => passed,
            Err(error) => panic!("bitbeat check failed\n{}", printable_lines(&error.to_string())),
        }
    }
}
