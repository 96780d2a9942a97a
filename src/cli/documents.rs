//! The files that hold a report: `--html` and `--junit`.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::arguments::Command;
use super::guard::Guard;
use super::outputs::commit_all;
use crate::error::Result;
use crate::finding::Finding;
use crate::io::{PendingFile, failed};
use crate::report::{Report, documents};

pub(super) struct Documents<'a> {
    command: &'a Command,
    html: Option<PendingFile>,
    junit: Option<PendingFile>,
}

pub(super) fn filled(mut file: PendingFile, contents: impl AsRef<[u8]>) -> Result<(PendingFile, String)> {
    file.write_all(contents.as_ref()).map_err(failed(file.path()))?;
    Ok((file, String::new()))
}

impl Command {
    fn junit(&self) -> Option<&Path> {
        if let Self::Check(check) = self { check.junit.as_deref() } else { None }
    }

    fn claims(&self) -> Vec<&'static str> {
        let Self::Check(check) = self else { return Vec::new() };
        let all = [
            ("values", check.checks_values()),
            ("latency", check.claims.max_latency.is_some()),
            ("interval", check.claims.max_interval.is_some()),
        ];
        all.into_iter().filter(|&(_, is_made)| is_made).map(|(claim, _)| claim).collect()
    }
}

impl<'a> Documents<'a> {
    /// Before the work, so that a path that cannot be written costs nothing.
    pub fn create(command: &'a Command) -> Result<Self> {
        let [html, junit] =
            [command.design().html.as_deref(), command.junit()].map(|path| path.map(PendingFile::create).transpose());
        Ok(Self { command, html: html?, junit: junit? })
    }

    fn title(&self) -> String {
        self.command.design().design.display().to_string()
    }

    /// `passed` is the verdict if nothing has failed, for a command that gives one.
    pub fn write(&mut self, report: &mut Report<impl Serialize>, passed: Option<&str>) -> Result<()> {
        let verdict = if report.ok { passed } else { Some("FAILED") };
        let mut files = Vec::new();
        if let Some(file) = self.html.take() {
            files.push(filled(file, documents::html(&self.title(), verdict, &*report, report.timeline.as_ref())?)?);
        }
        if let Some(file) = self.junit.take() {
            files.push(filled(
                file,
                &documents::junit(&self.title(), &self.command.claims(), &report.findings, false)?,
            )?);
        }
        commit_all(files).map(|lines| report.remarks.extend(lines))
    }

    /// A CI must not find the results of an earlier run.
    pub fn refuse(self, cause: &Finding, guard: &Guard) -> Result<()> {
        let text = documents::junit(&self.title(), &self.command.claims(), std::slice::from_ref(cause), true)?;
        match self.junit {
            Some(file) if guard.admits_after_an_error(file.path()) => commit_all(vec![filled(file, text)?]).map(drop),
            _ => Ok(()),
        }
    }
}
