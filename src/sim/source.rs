//! Where a figure of cycles comes from.

use std::fmt;

use serde::Serialize;

/// Where a figure of cycles comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TimingSource {
    /// bitbeat's own pipeline depths and kernel costs, which estimate a vendor's build or the silicon.
    Model,
    /// The figures of the vendor's synthesis report, or kernel cycles that the caller gave.
    Report,
    /// Counted in Verilator.
    Rtl,
}

impl fmt::Display for TimingSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Model => "model",
            Self::Report => "report",
            Self::Rtl => "rtl",
        })
    }
}
