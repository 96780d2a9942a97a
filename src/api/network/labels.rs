//! The file of `--labels`.

use std::path::Path;

use crate::api::request::{DesignOptions, LabelOptions};
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::network::Network;
use crate::io::{Encoding, PortReader, Ports, Values};
use crate::verify::measures::{Labels, USUAL_FPR};
use crate::verify::score_layers;

pub(super) struct LabelReader {
    reader: PortReader,
    /// The index of the output whose classes they are.
    pub output: usize,
    /// All that are read so far.
    pub labels: Labels,
}

/// The class that a row names. It has one value for a single score, and else one for each class.
fn class_of(row: &[f64]) -> Option<usize> {
    let ones = row.iter().filter(|&&value| value == 1.0).count();
    let is_binary = ones + row.iter().filter(|&&value| value == 0.0).count() == row.len();
    match row {
        [_] => is_binary.then_some(ones),
        _ => row.iter().position(|&value| value == 1.0).filter(|_| is_binary && ones == 1),
    }
}

impl LabelReader {
    /// `None` without the flag. `outputs` are the indices of those that are compared, and `ports` their ports.
    pub fn open(
        options: &LabelOptions,
        design: &DesignOptions,
        network: &Network,
        (outputs, ports): (&[usize], &Ports),
    ) -> Result<Option<Self>> {
        let Some(file) = &options.file else { return Ok(None) };
        let &[output] = outputs else {
            return Err(Error::new(
                "--labels are the classes of one output, and the design has several; `check` picks one with --compare",
            ));
        };
        let width = ports.columns();
        let scoring = score_layers(network, network.outputs[output]).last().map(|layer| &network.layers[layer]);
        let turning_point = scoring.filter(|layer| layer.operation.kind().ends_with("sigmoid")).map(|_| 0.5);
        if width == 1 && turning_point.is_none() && options.min_accuracy.is_some() {
            return Err(Error::new(
                "a single score that is no sigmoid's names no class, so it has no accuracy; use --min-auc",
            ));
        }
        let reader =
            PortReader::open(std::slice::from_ref(file), ports.clone(), Encoding::Reals, design.tables.of_expected())?;
        let labels = Labels { classes: Vec::new(), width, turning_point, fpr: options.fpr.unwrap_or(USUAL_FPR) };
        Ok(Some(Self { reader, output, labels }))
    }

    fn path(&self) -> &Path {
        self.reader.file_of(0).path()
    }

    /// The cause may be a first label that was mistyped, and so taken for a header.
    fn too_few(&self) -> Error {
        let findings = self.reader.file_of(0).findings().iter();
        let left_out: String = findings.map(|finding| format!("; {}: {}", finding.subject, finding.message)).collect();
        Error::in_file(self.path(), format_args!("has fewer samples than the input{left_out}"))
    }

    /// Reads those of the next `samples`.
    pub fn next(&mut self, samples: usize) -> Result<Labels> {
        let first = self.labels.classes.len();
        let rows = match self.reader.next(samples)?.as_deref() {
            Some([Values::Reals(rows)]) if rows.len() == samples * self.labels.width => rows.clone(),
            _ => return Err(self.too_few()),
        };
        let wanted =
            if self.labels.width == 1 { "0 or 1" } else { "the number of a class, or a row of zeros with one 1" };
        for (sample, row) in (first..).zip(rows.chunks(self.labels.width)) {
            let refused =
                || Error::in_file(self.path(), format_args!("sample {sample} has no label; that is {wanted}"));
            let class = class_of(row).ok_or_else(refused)?;
            self.labels.classes.push(class);
        }
        Ok(Labels { classes: self.labels.classes[first..].to_vec(), ..self.labels })
    }

    /// Once the input has ended.
    pub fn check_end(&mut self) -> Result<()> {
        self.reader.next(1)?.map_or(Ok(()), |_| Err(Error::in_file(self.path(), "has more samples than the input")))
    }

    /// Refuses labels that can tell nothing, and warns of those that can tell little.
    pub fn findings(&self) -> Result<Vec<Finding>> {
        let Labels { classes, width, fpr, .. } = &self.labels;
        let mut counts = vec![0; (*width).max(2)];
        classes.iter().for_each(|&class| counts[class] += 1);
        if counts.contains(&classes.len()) {
            return Err(Error::in_file(
                self.path(),
                "all its samples are of one class, so there is nothing to tell apart",
            ));
        }
        let scored = &counts[usize::from(*width == 1)..];
        let background = classes.len() - scored.iter().max().unwrap_or(&0);
        let mut findings = self.reader.file_of(0).findings().to_vec();
        if background as f64 * fpr < 1.0 && *fpr > 0.0 {
            let message = format!(
                "{background} samples of other classes cannot show a false-positive rate of {fpr}, so the efficiency is that at none"
            );
            findings.push(Finding::warning(Code::Stimulus, self.path().display(), message));
        }
        Ok(findings)
    }
}
