//! What is wrong with a design.

use std::fmt;

use super::Line;
use crate::finding::{Code, Finding, Severity};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub code: Code,
    pub line: Line,
    pub message: String,
    pub cure: Option<String>,
    pub severity: Severity,
}

impl Fault {
    pub fn new(code: Code, line: Line, message: impl ToString) -> Self {
        Self { code, line, message: message.to_string(), cure: None, severity: Severity::Error }
    }

    pub fn limit(line: Line, message: impl ToString) -> Self {
        Self::new(Code::DeviceLimit, line, message)
    }

    pub fn cure(self, cure: impl ToString) -> Self {
        Self { cure: Some(cure.to_string()), ..self }
    }

    pub fn warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub fn is_warning(&self) -> bool {
        self.severity == Severity::Warning
    }

    /// `design` is a file or a node.
    pub fn finding(&self, design: &str) -> Finding {
        let subject = if self.line > 0 { format!("{design}:{}", self.line) } else { design.into() };
        Finding { severity: self.severity, ..Finding::error(self.code, subject, self) }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.cure.iter().try_for_each(|cure| write!(f, ". Cure: {cure}"))
    }
}
