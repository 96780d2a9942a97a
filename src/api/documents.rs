//! The files that hold a report: `--html` and `--junit`.

use super::files::{Complete, commit_all};
use super::guard::Guard;
use super::report::Report;
use super::request::Request;
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::io::PendingFile;
use crate::report::documents::{Claim, junit};

pub(super) struct Documents {
    title: String,
    claims: Vec<Claim>,
    html: Option<PendingFile>,
    junit: Option<PendingFile>,
}

impl Documents {
    /// They are created before the work, so that a path that cannot be written costs nothing.
    pub fn create(request: &Request) -> Result<Self> {
        let design = request.design();
        let mut documents = Self {
            title: design.path.display().to_string(),
            claims: Vec::new(),
            html: design.html.as_deref().map(PendingFile::create).transpose()?,
            junit: None,
        };
        if let Request::Check(check) = request {
            documents.junit = check.junit.as_deref().map(PendingFile::create).transpose()?;
            if check.checks_values() {
                documents.claims.push(Claim::Values);
            }
            documents.claims.extend(check.claims.max_latency.and(Some(Claim::Latency)));
            documents.claims.extend(check.claims.max_interval.and(Some(Claim::Interval)));
            documents.claims.extend(check.area.are_made().then_some(Claim::Area));
        }
        Ok(documents)
    }

    /// Returns a line on each file.
    pub fn write(&mut self, report: &Report) -> Result<Vec<String>> {
        let mut files = Vec::new();
        if let Some(file) = self.html.take() {
            files.push(Complete::filled(file, report.to_html()?)?);
        }
        if let Some(file) = self.junit.take() {
            files.push(Complete::filled(file, junit(&self.title, &self.claims, report.findings(), false)?)?);
        }
        commit_all(files)
    }

    /// Puts an error into the JUnit file, since a CI must not find the results of an earlier run there.
    pub fn refuse(self, error: &Error, guard: &Guard) -> Result<()> {
        match self.junit {
            Some(file) if guard.admits_after_an_error(file.path()) => {
                let text = junit(&self.title, &self.claims, &[Finding::of_error(error)], true)?;
                commit_all([Complete::filled(file, text)?]).map(drop)
            }
            _ => Ok(()),
        }
    }
}
