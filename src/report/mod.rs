//! Results as JSON, which is a report serialised, and as text.
//!
//! Programs depend on the field names. Add to them, and change none.

mod array;
pub(crate) mod documents;
mod graph;
mod mlir;
mod network;
mod sweep;
mod table;

use std::fmt;

pub(crate) use array::ArrayCosimReport;
pub(crate) use graph::GraphReport;
pub(crate) use mlir::MlirReport;
pub(crate) use network::NetworkReport;
use serde::Serialize;
pub(crate) use sweep::SweepReport;

use crate::finding::{Finding, Severity};
use crate::io::timeline::Timeline;

const SCHEMA: u32 = 1;

/// What every command prints. With exit status 2, the body is `()`.
#[derive(Debug, Serialize)]
pub(crate) struct Report<B> {
    schema: u32,
    pub ok: bool,
    /// Of `check`. False if it was given only claims on cycles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values_checked: Option<bool>,
    #[serde(flatten)]
    pub body: B,
    pub findings: Vec<Finding>,
    /// Lines for the text alone, such as the files that were written.
    #[serde(skip)]
    pub remarks: Vec<String>,
    /// For the page alone.
    #[serde(skip)]
    pub timeline: Option<Timeline>,
}

impl<B> Report<B> {
    pub fn new(body: B, findings: Vec<Finding>) -> Self {
        let mut report = Self {
            schema: SCHEMA,
            ok: true,
            values_checked: None,
            body,
            findings: Vec::new(),
            remarks: Vec::new(),
            timeline: None,
        };
        report.add_findings(findings);
        report
    }

    /// Puts causes before all else.
    pub fn lead_with(&mut self, causes: Vec<Finding>) {
        let others = std::mem::replace(&mut self.findings, causes);
        self.add_findings(others);
    }

    pub fn add_findings(&mut self, findings: impl IntoIterator<Item = Finding>) {
        self.findings.extend(findings);
        self.ok = self.findings.iter().all(|finding| finding.severity != Severity::Error);
    }
}

/// The text for people. Warnings are left to standard error.
impl<B: fmt::Display> fmt::Display for Report<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.body)?;
        self.remarks.iter().try_for_each(|remark| writeln!(f, "{remark}"))?;
        for (severity, label) in [(Severity::Note, "note"), (Severity::Error, "FAILED")] {
            for (index, line) in Finding::lines(&self.findings, severity).iter().enumerate() {
                writeln!(f, "{}{label}: {line}", if index == 0 { "\n" } else { "" })?;
            }
        }
        Ok(())
    }
}
