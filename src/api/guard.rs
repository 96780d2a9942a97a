//! The one guard that keeps every command from writing over what it reads, and from writing one file twice.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::request::Request;
use crate::error::{Error, Result};
use crate::io::{Data, PendingFile, has_extension, split_member};

pub(super) struct Guard {
    /// Files and folders, with links followed.
    read: Vec<PathBuf>,
    /// The outputs that the flags name.
    written: Vec<PathBuf>,
}

fn files_of(data: &[Data]) -> Vec<PathBuf> {
    data.iter().filter_map(|data| if let Data::File(path) = data { Some(path.clone()) } else { None }).collect()
}

/// The sources in a folder of Verilog, down to `depth`. Waveforms and pages may be kept beside them.
fn sources_in(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let is_output = |path: &Path| ["vcd", "fst", "html"].iter().any(|ending| has_extension(path, ending));
    let mut sources = Vec::new();
    for path in std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.is_dir() {
            sources.extend(depth.checked_sub(1).map_or(Vec::new(), |depth| sources_in(&path, depth)));
        } else if !is_output(&path) {
            sources.push(path);
        }
    }
    sources
}

/// Whether nothing is lost if `path` is replaced by a JUnit report.
fn is_free_for_junit(path: &Path) -> bool {
    if !path.is_file() {
        return true;
    }
    let mut start = Vec::new();
    let is_read = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start)).is_ok();
    let start = String::from_utf8_lossy(&start);
    // Of all that a design is made of, only a synthesis report is XML.
    let is_other_xml = has_extension(path, "xml") && !path.to_string_lossy().contains("csynth");
    is_read && (start.is_empty() || start.contains("<testsuite") || is_other_xml)
}

impl Guard {
    /// Holds the outputs that `request` names against the inputs that it names.
    pub fn new(request: &Request) -> Result<Self> {
        let design = request.design();
        let mut read = files_of(&design.input);
        read.extend([&design.config, &design.weights].into_iter().flatten().cloned());
        read.extend(design.array.kernel.iter().cloned());
        if !design.path.is_dir() {
            read.push(design.path.clone());
        }
        let mut written = vec![&design.html];
        match request {
            Request::Plan(plan) => written.push(&plan.save_depths),
            Request::Emit(_) => {}
            Request::Run(run) => written.extend([&run.output, &run.trace, &run.vcd]),
            Request::Check(check) => {
                read.extend([files_of(&check.expect), files_of(check.labels.file.as_slice())].concat());
                written.extend([&check.run.output, &check.run.trace, &check.run.vcd, &check.junit]);
            }
            Request::Cosim(cosim) => {
                // The Verilog may lie as deep as `PROJECT/solution1/syn/verilog`.
                read.extend(cosim.rtl.iter().flat_map(|folder| sources_in(folder, 4)));
                read.extend(cosim.ap_types.clone());
                written.push(&cosim.vcd);
            }
            Request::Sweep(sweep) => {
                read.extend([files_of(&sweep.expect), files_of(sweep.labels.file.as_slice())].concat());
                written.push(&sweep.save);
            }
        }
        Self::of(&read, written)
    }

    pub fn of<'a>(read: &[PathBuf], written: impl IntoIterator<Item = &'a Option<PathBuf>>) -> Result<Self> {
        let mut guard = Self { read: Vec::new(), written: Vec::new() };
        guard.protect(read)?;
        for path in written.into_iter().flatten() {
            guard.admit(path)?;
            guard.written.push(path.clone());
        }
        Ok(guard)
    }

    /// Adds the files and folders that the design has turned out to be made of.
    pub fn protect(&mut self, paths: &[PathBuf]) -> Result<()> {
        self.read.extend(paths.iter().map(|path| PendingFile::destination(split_member(path).0)));
        self.written.iter().try_for_each(|path| self.refuse_if_read(path))
    }

    /// Refuses a further output, such as a file of `emit`, that is read or that a flag names already.
    pub fn admit(&self, path: &Path) -> Result<()> {
        self.refuse_if_read(path)?;
        let destination = PendingFile::destination(path);
        if !is_device(path) && self.written.iter().any(|other| PendingFile::destination(other) == destination) {
            return Err(Error::in_file(path, "the run already writes this file; give the output another name"));
        }
        Ok(())
    }

    /// Whether the report on an error may go to `path`. The error may have come before all of the design was
    /// known, so the report replaces only what cannot be a part of it.
    pub fn admits_after_an_error(&self, path: &Path) -> bool {
        self.refuse_if_read(path).is_ok() && is_free_for_junit(&PendingFile::destination(path))
    }

    fn refuse_if_read(&self, path: &Path) -> Result<()> {
        let destination = PendingFile::destination(path);
        if !is_device(path) && self.read.iter().any(|read| destination.starts_with(read)) {
            return Err(Error::in_file(path, "the run already reads this file; give the output another name"));
        }
        Ok(())
    }
}

/// Writing to a device or a pipe replaces nothing.
fn is_device(path: &Path) -> bool {
    path.exists() && !path.is_file()
}
