//! `bitbeat check` inside a test of your own.

use std::ffi::OsString;
use std::path::Path;

use crate::cli;
use crate::error::{Error, Result};
use crate::io::failed;
use crate::io::leftovers::Scratch;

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
    design: OsString,
    flags: Vec<OsString>,
    /// Tables of inputs and of expected outputs.
    vectors: Option<[String; 2]>,
}

/// The cycles of a design that passed. Both are 0 for an MLIR design with a kernel that has no cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passed {
    /// To the first output.
    pub latency: u64,
    /// Between outputs in the steady state.
    pub interval: u64,
}

fn table(rows: &[impl AsRef<[f64]>]) -> String {
    rows.iter().map(|row| row.as_ref().iter().map(|value| format!("{value:?} ")).collect::<String>() + "\n").collect()
}

impl Check {
    /// `design` is whatever the command line takes.
    pub fn new(design: impl AsRef<Path>) -> Self {
        Self { design: design.as_ref().into(), flags: Vec::new(), vectors: None }
    }

    /// Any other flag that has a value, by its name without the dashes.
    pub fn flag(mut self, name: &str, value: impl Into<OsString>) -> Self {
        let mut flag = OsString::from(format!("--{name}="));
        flag.push(value.into());
        self.flags.push(flag);
        self
    }

    /// The hls4ml configuration of a model.
    pub fn config(self, file: impl AsRef<Path>) -> Self {
        self.flag("config", file.as_ref())
    }

    /// One setting, such as `Model.Strategy=Fused`.
    pub fn set(self, setting: &str) -> Self {
        self.flag("set", setting)
    }

    /// A file of samples or tensors.
    pub fn input(self, file: impl AsRef<Path>) -> Self {
        self.flag("input", file.as_ref())
    }

    /// A file of expected outputs. With no tolerance, every bit of a network must be equal.
    pub fn expect(self, file: impl AsRef<Path>) -> Self {
        self.flag("expect", file.as_ref())
    }

    /// A network's inputs and expected outputs, a row for each sample, in place of files.
    pub fn vectors(self, inputs: &[impl AsRef<[f64]>], outputs: &[impl AsRef<[f64]>]) -> Self {
        Self { vectors: Some([table(inputs), table(outputs)]), ..self }
    }

    /// How far each value may be off.
    pub fn atol(self, limit: f64) -> Self {
        self.flag("atol", limit.to_string())
    }

    /// The least share of samples with the expected top class.
    pub fn min_agreement(self, share: f64) -> Self {
        self.flag("min-agreement", share.to_string())
    }

    /// The most cycles to the first output.
    pub fn max_latency(self, cycles: u64) -> Self {
        self.flag("max-latency", cycles.to_string())
    }

    /// The most cycles between outputs.
    pub fn max_interval(self, cycles: u64) -> Self {
        self.flag("max-interval", cycles.to_string())
    }

    /// Where the design fails, the error has the whole report.
    pub fn run(mut self) -> Result<Passed> {
        let scratch = Scratch::new()?;
        for (name, text) in ["input", "expect"].into_iter().zip(self.vectors.take().into_iter().flatten()) {
            let path = scratch.path().join(name);
            std::fs::write(&path, text).map_err(failed(&path))?;
            self = self.flag(name, path);
        }
        let words = ["check".into()].into_iter().chain(self.flags).chain(["--".into(), self.design]);
        let finished = cli::call(words)?;
        let report: serde_json::Value = serde_json::from_str(&finished.json).map_err(Error::new)?;
        let cycles = |field| report[field].as_u64().unwrap_or(0);
        match report["ok"] == true {
            true => Ok(Passed { latency: cycles("latency"), interval: cycles("interval") }),
            false => Err(Error::new(
                finished.warnings.iter().map(|line| format!("warning: {line}\n")).collect::<String>() + &finished.text,
            )),
        }
    }

    /// # Panics
    ///
    /// With all that `bitbeat check` would print, if the design fails or cannot be read.
    #[track_caller]
    pub fn assert(self) -> Passed {
        match self.run() {
            Ok(passed) => passed,
            Err(error) => panic!("bitbeat check failed\n{error}"),
        }
    }
}
