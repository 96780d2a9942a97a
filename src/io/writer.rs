//! A file of samples, of the kind that its extension names.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::npy::NpyWriter;
use super::{ArchiveWriter, Layout, PendingFile, Values, failed, has_extension};
use crate::error::Result;

enum Target {
    Npy(NpyWriter<PendingFile>),
    Npz(ArchiveWriter),
    Text { file: PendingFile, separator: char },
}

pub(crate) struct SampleWriter {
    path: PathBuf,
    columns: usize,
    target: Target,
}

impl SampleWriter {
    pub fn create(path: &Path, Layout { role, columns, format, encoding, .. }: Layout) -> Result<Self> {
        let target = if has_extension(path, "npy") {
            Target::Npy(NpyWriter::new(PendingFile::create(path)?, columns, format, encoding).map_err(failed(path))?)
        } else if has_extension(path, "npz") {
            Target::Npz(ArchiveWriter::create(path, [(role.name(), columns, format)].into_iter(), encoding)?)
        } else {
            let separator =
                [("csv", ','), ("tsv", '\t')].into_iter().find(|(extension, _)| has_extension(path, extension));
            Target::Text {
                file: PendingFile::create(path)?,
                separator: separator.map_or(' ', |(_, separator)| separator),
            }
        };
        Ok(Self { path: path.to_owned(), columns, target })
    }

    pub fn write(&mut self, values: &Values) -> Result<()> {
        match &mut self.target {
            Target::Npy(npy) => npy.write(values).map_err(failed(&self.path)),
            Target::Npz(archive) => archive.write(std::slice::from_ref(values)),
            Target::Text { file, separator } => {
                let mut text = String::new();
                for index in 0..values.len() {
                    values.append(index, &mut text);
                    text.push(if (index + 1) % self.columns == 0 { '\n' } else { *separator });
                }
                file.write_all(text.as_bytes()).map_err(failed(&self.path))
            }
        }
    }

    pub fn finish(self) -> Result<PendingFile> {
        match self.target {
            Target::Npy(npy) => npy.finish().map_err(failed(&self.path)),
            Target::Npz(archive) => archive.finish(),
            Target::Text { file, .. } => Ok(file),
        }
    }
}
