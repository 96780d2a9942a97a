//! The files that a run writes. None takes its name until all are complete.

use std::path::Path;

use super::arguments::RunArguments;
use super::guard::Guard;
use crate::error::{Error, Result, counted};
use crate::finding::{Code, Finding};
use crate::hls::plan::Plan;
use crate::hls::waveform::Recorder;
use crate::io::generated::{Files, write_folder};
use crate::io::leftovers::undisturbed;
use crate::io::{ArchiveWriter, Encoding, PendingFile, Ports, SampleWriter, Values, has_extension};
use crate::report::{NetworkReport, Report};

pub(super) struct Outputs {
    ports: Ports,
    samples: Option<SampleWriter>,
    trace: Option<ArchiveWriter>,
    waveform: Option<PendingFile>,
}

/// Gives complete files their names, and returns a line on each, which its string adds to.
pub(super) fn commit_all(files: Vec<(PendingFile, String)>) -> Result<Vec<String>> {
    // A copy to a device can still fail, or wait for ever, so those go before any file is replaced.
    let (files, copies): (Vec<_>, Vec<_>) = files.into_iter().partition(|(file, _)| file.replaces_a_file());
    let commit = |(file, detail): (PendingFile, String)| {
        let line = format!("wrote     {}{detail}", file.path().display());
        file.commit().map(|()| line)
    };
    let copied = copies.into_iter().map(commit).collect::<Result<Vec<_>>>()?;
    undisturbed(|| copied.into_iter().map(Ok).chain(files.into_iter().map(commit)).collect())
}

/// Writes what `emit` has generated, and returns the line that says so.
pub(super) fn write_generated(out: &Path, set: &str, files: &Files, guard: &Guard) -> Result<String> {
    write_folder(out, set, files, |path| guard.admit(path))?;
    Ok(format!("wrote     {} in {}", counted(files.len(), "file"), out.display()))
}

impl Outputs {
    pub fn create(
        plan: &Plan,
        arguments: &RunArguments,
        encoding: Encoding,
        report: &mut Report<NetworkReport>,
    ) -> Result<Self> {
        let RunArguments { output, trace, vcd, .. } = arguments;
        if let Some(path) = trace.as_ref().filter(|path| !has_extension(path, "npz")) {
            return Err(Error::in_file(path, "a trace holds an array for each layer, so its name must end in .npz"));
        }
        let is_written = |stage| trace.is_some() || (output.is_some() && plan.outputs.contains(&stage));
        let written = (0..plan.stages.len()).rev().filter(|&stage| is_written(stage)).map(|stage| &plan.stages[stage]);
        let rounded = written.filter(|stage| !stage.output.format.fits_f64());
        report.add_findings(rounded.filter(|_| encoding == Encoding::Reals).map(|stage| {
            let message = format!(
                "{} has more bits than a float64, so the written values may be rounded; --raw keeps them all",
                stage.output.format
            );
            Finding::warning(Code::Precision, &stage.name, message)
        }));
        let layers = || plan.stages.iter().map(|stage| (stage.name.as_str(), stage.output.len, stage.output.format));
        let ports = plan.output_ports();
        let layout = ports.layout(encoding);
        Ok(Self {
            ports,
            samples: output.as_ref().map(|path| SampleWriter::create(path, layout)).transpose()?,
            trace: trace.as_ref().map(|path| ArchiveWriter::create(path, layers(), encoding)).transpose()?,
            waveform: vcd.as_deref().map(PendingFile::create).transpose()?,
        })
    }

    pub fn write(&mut self, outputs: Vec<Values>) -> Result<()> {
        self.samples.as_mut().map_or(Ok(()), |file| file.write(&self.ports.join(outputs)))
    }

    pub fn trace(&mut self, stages: &[Values]) -> Result<()> {
        self.trace.iter_mut().try_for_each(|trace| trace.write(stages))
    }

    pub fn commit(self, recorder: Option<Recorder>) -> Result<Vec<String>> {
        let mut files = Vec::new();
        files.extend(self.samples.map(SampleWriter::finish).transpose()?.map(|file| (file, String::new())));
        files.extend(self.trace.map(ArchiveWriter::finish).transpose()?.map(|file| (file, String::new())));
        if let Some((mut file, recorder)) = self.waveform.zip(recorder) {
            let shown = recorder.write(&mut file)?;
            files.push((file, format!(" (samples {} to {})", shown.start, shown.end - 1)));
        }
        commit_all(files)
    }
}
