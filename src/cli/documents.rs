//! The files that hold a report: `--html` and `--junit`.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::arguments::Command;
use super::outputs::{check_distinct, commit_all};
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

    /// The files that its flags name: those to read, and those to write.
    fn paths(&self) -> [Vec<&Path>; 2] {
        let design = self.design();
        let (expect, run, saved) = match self {
            Self::Run(run) => (&[][..], Some(run), None),
            Self::Check(check) => (&check.expect[..], Some(&check.run), None),
            Self::Sweep(sweep) => (&sweep.expect[..], None, sweep.save.as_ref()),
            Self::Cosim(cosim) => (&[][..], None, cosim.vcd.as_ref()),
            Self::Plan(_) | Self::Emit(_) => (&[][..], None, None),
        };
        let named = Some(&design.design).filter(|path| !path.is_dir());
        let read = design.input.iter().chain(expect).chain(named).chain(&design.config).chain(&design.weights);
        let written = run
            .into_iter()
            .flat_map(|run| [&run.output, &run.trace, &run.vcd])
            .flatten()
            .chain(saved)
            .chain(&design.html);
        [read.map(PathBuf::as_path).collect(), written.map(PathBuf::as_path).chain(self.junit()).collect()]
    }

    fn claims(&self) -> Vec<&'static str> {
        let Self::Check(check) = self else { return Vec::new() };
        let compares = !check.expect.is_empty() || !check.tolerance().demands_equal_bits();
        let all = [
            ("values", compares),
            ("latency", check.claims.max_latency.is_some()),
            ("interval", check.claims.max_interval.is_some()),
        ];
        all.into_iter().filter(|&(_, is_made)| is_made).map(|(claim, _)| claim).collect()
    }
}

impl<'a> Documents<'a> {
    /// Before the work, so that a path that cannot be written costs nothing.
    pub fn create(command: &'a Command) -> Result<Self> {
        let [read, written] = command.paths();
        check_distinct(&read, &written)?;
        let [html, junit] =
            [command.design().html.as_deref(), command.junit()].map(|path| path.map(PendingFile::create).transpose());
        Ok(Self { command, html: html?, junit: junit? })
    }

    fn title(&self) -> String {
        self.command.design().design.display().to_string()
    }

    pub fn write(&mut self, report: &mut Report<impl Serialize>, gives_a_verdict: bool) -> Result<()> {
        let read: Vec<_> = report.read.iter().map(PathBuf::as_path).collect();
        check_distinct(&read, &self.html.iter().chain(&self.junit).map(PendingFile::path).collect::<Vec<_>>())?;
        let verdict = if report.ok { gives_a_verdict.then_some("PASSED") } else { Some("FAILED") };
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
    pub fn refuse(mut self, cause: &Finding) -> Result<()> {
        let text = documents::junit(&self.title(), &self.command.claims(), std::slice::from_ref(cause), true)?;
        commit_all(self.junit.take().map(|file| filled(file, &text)).into_iter().collect::<Result<_>>()?).map(drop)
    }
}
