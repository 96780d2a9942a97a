//! Where a network's outputs go. No file takes its name until all are complete.

use crate::api::files::{Complete, commit_all};
use crate::api::request::RunRequest;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::plan::{Plan, Stage};
use crate::hls::schedule::waveform::Recorder;
use crate::io::{ArchiveWriter, Array, Encoding, PendingFile, Ports, SampleWriter, Values, has_extension};

pub(super) struct Outputs<'a> {
    plan: &'a Plan,
    ports: Ports,
    encoding: Encoding,
    samples: Option<SampleWriter>,
    trace: Option<ArchiveWriter>,
    waveform: Option<PendingFile>,
    /// The values of each output, if they are to stay in memory.
    in_memory: Option<Vec<Vec<f64>>>,
}

/// The values of `stage` in the encoding of the files.
fn encoded(values: Values, stage: &Stage, encoding: Encoding) -> Values {
    match values {
        Values::Raw(raw) => Values::from_raw(raw, stage.output.format, encoding),
        reals => reals,
    }
}

impl<'a> Outputs<'a> {
    pub fn create(plan: &'a Plan, request: &RunRequest) -> Result<Self> {
        let RunRequest { output, trace, vcd, .. } = request;
        if let Some(path) = trace.as_ref().filter(|path| !has_extension(path, "npz")) {
            return Err(Error::in_file(path, "a trace holds an array for each layer, so its name must end in .npz"));
        }
        let encoding = request.samples.encoding();
        let layers = plan.stages.iter().map(|stage| (stage.name.as_str(), stage.output.len, stage.output.format));
        let ports = plan.output_ports();
        Ok(Self {
            samples: output.as_ref().map(|path| SampleWriter::create(path, ports.layout(encoding))).transpose()?,
            trace: trace.as_ref().map(|path| ArchiveWriter::create(path, layers, encoding)).transpose()?,
            waveform: vcd.as_deref().map(PendingFile::create).transpose()?,
            in_memory: request.keep_outputs.then(|| vec![Vec::new(); plan.outputs.len()]),
            plan,
            ports,
            encoding,
        })
    }

    pub fn are_kept(&self) -> bool {
        self.samples.is_some() || self.trace.is_some() || self.in_memory.is_some()
    }

    /// One for each stage whose values may not fit the floats that they are kept in.
    pub fn rounding_warnings(&self) -> Vec<Finding> {
        let mut warnings = Vec::new();
        for (index, stage) in self.plan.stages.iter().enumerate().rev() {
            let is_output = self.plan.outputs.contains(&index);
            let is_written = self.trace.is_some() || (is_output && self.samples.is_some());
            let is_float = (is_written && self.encoding == Encoding::Reals) || (is_output && self.in_memory.is_some());
            let format = stage.output.format;
            if is_float && !format.fits_f64() {
                let message = format!(
                    "{format} has more bits than a float64, so the written values may be rounded; --raw keeps them all"
                );
                warnings.push(Finding::warning(Code::Precision, &stage.name, message));
            }
        }
        warnings
    }

    /// The next values of each output.
    pub fn write(&mut self, outputs: Vec<Values>) -> Result<()> {
        let stages = self.plan.outputs.iter().map(|&stage| &self.plan.stages[stage]);
        if let Some(kept) = &mut self.in_memory {
            for ((kept, values), stage) in kept.iter_mut().zip(&outputs).zip(stages.clone()) {
                kept.extend(values.to_reals(stage.output.format));
            }
        }
        let Some(file) = &mut self.samples else { return Ok(()) };
        let outputs = outputs.into_iter().zip(stages).map(|(values, stage)| encoded(values, stage, self.encoding));
        file.write(&self.ports.join(outputs.collect()))
    }

    /// The next values of every stage.
    pub fn trace(&mut self, stages: Vec<Values>) -> Result<()> {
        let Some(file) = &mut self.trace else { return Ok(()) };
        let stages = stages.into_iter().zip(&self.plan.stages);
        file.write(&stages.map(|(values, stage)| encoded(values, stage, self.encoding)).collect::<Vec<_>>())
    }

    /// What has stayed in memory.
    pub fn arrays(&mut self) -> Vec<Array> {
        let kept = self.in_memory.take().unwrap_or_default();
        let outputs = kept.into_iter().zip(&self.ports.each);
        outputs
            .map(|(values, port)| Array::of_reals(&port.name, &[values.len() / port.len, port.len], &values))
            .collect()
    }

    /// Returns a line on each file.
    pub fn commit(self, recorder: Option<Recorder>) -> Result<Vec<String>> {
        let mut files: Vec<Complete> = Vec::new();
        if let Some(samples) = self.samples {
            files.push(samples.finish()?.into());
        }
        if let Some(trace) = self.trace {
            files.push(trace.finish()?.into());
        }
        if let Some((mut file, recorder)) = self.waveform.zip(recorder) {
            let shown = recorder.write(&mut file)?;
            files.push(Complete::waveform(file, shown));
        }
        commit_all(files)
    }
}
