//! What `cosim` does alike for a graph and for an MLIR design.

use std::path::Path;

use super::files::commit_all;
use super::request::CosimRequest;
use crate::aie::execute::Witnessed;
use crate::control::announce_build;
use crate::cosim::array;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::io::PendingFile;
use crate::io::wave::Waveform;
use crate::report::ArrayCosimReport;

/// The co-simulation of one design after another.
pub(super) struct Session<'a> {
    rtl: Option<&'a Path>,
    pub report: ArrayCosimReport,
    waveform: Option<(PendingFile, Waveform)>,
    /// The simulated cycles so far.
    cycles: u64,
}

impl<'a> Session<'a> {
    pub fn new(CosimRequest { rtl, vcd, .. }: &'a CosimRequest) -> Result<Self> {
        let waveform =
            vcd.as_deref().map(PendingFile::create).transpose()?.map(|file| (file, Waveform::new("array", 1.0)));
        Ok(Self { rtl: rtl.as_deref(), report: ArrayCosimReport::default(), waveform, cycles: 0 })
    }

    /// `folder` is the design's place among the files of `emit`, and `subject` is what a finding names.
    pub fn add(&mut self, folder: &str, subject: &str, seen: &Witnessed) -> Result<Vec<Finding>> {
        let given = self.rtl.map(|rtl| rtl.join(folder));
        let outcome = array::compare(seen, given.as_deref(), || {
            announce_build(&format!("an array of the size of {subject} in Verilator, once"))
        })?;
        self.report.add(&outcome);
        if let Some((_, waveform)) = &mut self.waveform {
            waveform.enter(if folder.is_empty() { "design" } else { folder });
            outcome.draw(seen, waveform, self.cycles);
            waveform.leave();
        }
        self.cycles += seen.run.cycles;
        let differences = [(Code::CycleMismatch, outcome.other_cycle), (Code::Mismatch, outcome.other_byte)];
        Ok(differences
            .into_iter()
            .filter_map(|(code, message)| Some(Finding::error(code, subject, message?)))
            .collect())
    }

    /// Also returns a line on any waveform.
    pub fn finish(self) -> Result<(ArrayCosimReport, Vec<String>)> {
        let Some((mut file, waveform)) = self.waveform else { return Ok((self.report, Vec::new())) };
        waveform.write(&mut file, 0, self.cycles)?;
        Ok((self.report, commit_all([file])?))
    }
}
