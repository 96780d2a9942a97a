//! The checks that the fields of a request share.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use crate::error::{Error, Result};

pub(super) const THREADS: RangeInclusive<usize> = 1..=1024;

pub(super) fn within<T: PartialOrd + Display>(flag: &str, value: Option<T>, range: RangeInclusive<T>) -> Result<()> {
    match value {
        Some(value) if !range.contains(&value) => {
            Err(Error::new(format_args!("{flag} is {value}, but must be from {} to {}", range.start(), range.end())))
        }
        _ => Ok(()),
    }
}

pub(super) fn positive(flag: &str, value: Option<u64>) -> Result<()> {
    if value == Some(0) { Err(Error::new(format_args!("{flag} is 0, but must be at least 1"))) } else { Ok(()) }
}

pub(super) fn finite_from(flag: &str, value: Option<f64>, least: f64) -> Result<()> {
    match value {
        Some(value) if !(value.is_finite() && value >= least) => {
            Err(Error::new(format_args!("{flag} is {value}, but must be a finite number from {least} up")))
        }
        _ => Ok(()),
    }
}

/// A flag's name, and whether it is given.
pub(super) type Flag<'a> = (&'a str, bool);

pub(super) fn requires((flag, is_given): Flag, (needed, has_it): Flag) -> Result<()> {
    if is_given && !has_it { Err(Error::new(format_args!("{flag} needs {needed}"))) } else { Ok(()) }
}

pub(super) fn excludes((flag, is_given): Flag, others: &[Flag]) -> Result<()> {
    match others.iter().find(|(_, is_given)| *is_given) {
        Some((other, _)) if is_given => Err(Error::new(format_args!("{flag} cannot be used with {other}"))),
        _ => Ok(()),
    }
}

pub(super) fn check_window(window: &Option<Range<u64>>, has_waveform: bool) -> Result<()> {
    requires(("--window", window.is_some()), ("--vcd", has_waveform))?;
    if window.as_ref().is_some_and(|window| window.is_empty() || window.end > 1 << 32) {
        return Err(Error::new("--window must hold at least one sample, and end by sample 4294967296"));
    }
    Ok(())
}
