//! Something that a user should know about a design or a run.

use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Severity {
    Note,
    Warning,
    /// The design fails, or the input cannot be used.
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Finding {
    /// A word for programs to match on; docs/reports.md lists them.
    pub code: &'static str,
    /// A layer, a file or the design.
    #[serde(rename = "where")]
    pub subject: String,
    pub message: String,
    pub severity: Severity,
    /// More fields, of a diagnosis.
    #[serde(flatten)]
    pub details: Option<Value>,
}

impl Finding {
    /// Those of one severity, each as `where: message`.
    pub fn lines(findings: &[Self], severity: Severity) -> Vec<String> {
        let chosen = findings.iter().filter(|finding| finding.severity == severity);
        chosen.map(|finding| format!("{}: {}", finding.subject, finding.message)).collect()
    }

    pub fn note(code: &'static str, subject: impl ToString, message: impl ToString) -> Self {
        Self {
            code,
            subject: subject.to_string(),
            message: message.to_string(),
            severity: Severity::Note,
            details: None,
        }
    }

    pub fn with(self, details: Value) -> Self {
        Self { details: Some(details), ..self }
    }

    pub fn warning(code: &'static str, subject: impl ToString, message: impl ToString) -> Self {
        Self { severity: Severity::Warning, ..Self::note(code, subject, message) }
    }

    pub fn error(code: &'static str, subject: impl ToString, message: impl ToString) -> Self {
        Self { severity: Severity::Error, ..Self::note(code, subject, message) }
    }
}
