//! Something that a user should know about a design or a run.

mod code;

pub use code::Code;
use std::collections::HashMap;

use serde::Serialize;
use serde_json::Value;

use crate::error::Error;
use crate::printable::{printable, printable_lines};

/// How much a [`Finding`] weighs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It is good to know.
    Note,
    /// The result holds, but may not be what was meant.
    Warning,
    /// The design fails, or the input cannot be used.
    Error,
}

/// Something that a user should know about a design or a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// What it is about, for programs.
    pub code: Code,
    /// A layer, a node, a file or the design.
    #[serde(rename = "where")]
    pub subject: String,
    /// What it says to people.
    pub message: String,
    /// Any error fails the design.
    pub severity: Severity,
    /// The further fields of a cause, such as its `harm` and the `change` that was tried.
    #[serde(flatten)]
    pub details: Option<Value>,
}

/// A message may have several lines, as that of a deadlock does.
fn line(subject: &str, message: &str) -> String {
    format!("{}: {}", printable(subject), printable_lines(message))
}

impl Finding {
    /// Those of one severity, each as `where: message`.
    pub(crate) fn lines(findings: &[Self], severity: Severity) -> Vec<String> {
        let chosen = findings.iter().filter(|finding| finding.severity == severity);
        chosen.map(|finding| line(&finding.subject, &finding.message)).collect()
    }

    /// The lines of the notes. Many that say the same, as of each layer of a deep model, make one line.
    pub(crate) fn note_lines(findings: &[Self]) -> Vec<String> {
        const MOST_ALIKE: usize = 3;
        let notes = || findings.iter().filter(|finding| finding.severity == Severity::Note);
        let mut counts = HashMap::<_, usize>::new();
        notes().for_each(|note| *counts.entry(&note.message).or_default() += 1);
        let note_line = |Self { subject, message, .. }: &Self| match *counts.get(message)? {
            ..=MOST_ALIKE => Some(line(subject, message)),
            _ => counts.remove(message).map(|count| line(&format!("{subject} and {} more", count - 1), message)),
        };
        notes().filter_map(note_line).collect()
    }

    /// An error as a report shows it.
    pub(crate) fn of_error(error: &Error) -> Self {
        let subject = error.place().map_or("command".into(), ToString::to_string);
        Self::error(if error.is_of_tool() { Code::Tool } else { Code::BadInput }, subject, error.cause())
    }

    pub(crate) fn note(code: Code, subject: impl ToString, message: impl ToString) -> Self {
        Self {
            code,
            subject: subject.to_string(),
            message: message.to_string(),
            severity: Severity::Note,
            details: None,
        }
    }

    pub(crate) fn with(self, details: Value) -> Self {
        Self { details: Some(details), ..self }
    }

    pub(crate) fn warning(code: Code, subject: impl ToString, message: impl ToString) -> Self {
        Self { severity: Severity::Warning, ..Self::note(code, subject, message) }
    }

    pub(crate) fn error(code: Code, subject: impl ToString, message: impl ToString) -> Self {
        Self { severity: Severity::Error, ..Self::note(code, subject, message) }
    }
}
