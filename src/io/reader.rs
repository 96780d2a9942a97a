//! A file of samples, of whichever kind its first bytes show.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::npy::NpyReader;
use super::table::TableReader;
use super::{Encoding, Layout, TableOptions, Values, failed, has_extension, npz};
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::num::Format;

enum Source {
    Npy(Box<NpyReader>),
    Text(Box<TableReader>),
}

pub(crate) struct SampleReader {
    path: PathBuf,
    source: Source,
    started: bool,
}

/// Splits `data.npz:name` into the file and the name of an array in it.
pub(crate) fn split_member(path: &Path) -> (&Path, Option<&str>) {
    let split = path.to_str().filter(|_| !path.exists()).and_then(|text| text.rsplit_once(':'));
    match split.map(|(file, member)| (Path::new(file), member)) {
        Some((file, member)) if has_extension(file, "npz") => (file, Some(member)),
        _ => (path, None),
    }
}

/// All of an npy file, or of an array in an npz, whatever its shape. Gives its length if that is not `len`.
pub(crate) fn read_array(path: &Path, len: usize, encoding: Encoding) -> Result<Result<Values, usize>> {
    let (file, member) = split_member(path);
    let mut reader = BufReader::new(File::open(file).map_err(failed(file))?);
    if has_extension(file, "npz") {
        reader = BufReader::new(npz::extract(file, reader, member)?);
    }
    let layout = Layout {
        role: "buffer",
        columns: len,
        format: Format::int(65)?,
        encoding,
        samples: None,
        table: TableOptions::default(),
    };
    match NpyReader::open_as(path, reader, layout, true)? {
        Ok(mut npy) => npy.next(1).and_then(|values| npy.next(1).map(|_| Ok(values))),
        Err(shape) => Ok(Err(shape.iter().product::<u64>() as usize)),
    }
}

impl SampleReader {
    pub fn open(path: &Path, layout: Layout) -> Result<Self> {
        let (file, member) = split_member(path);
        let mut reader = BufReader::new(File::open(file).map_err(failed(file))?);
        let start = reader.fill_buf().map_err(failed(file))?;
        let source = if start.starts_with(b"PK\x03\x04") || has_extension(file, "npz") {
            Source::Npy(NpyReader::open(path, BufReader::new(npz::extract(file, reader, member)?), layout)?.into())
        } else if start.starts_with(b"\x93") || has_extension(file, "npy") {
            Source::Npy(NpyReader::open(path, reader, layout)?.into())
        } else {
            Source::Text(Box::new(TableReader::open(path, reader, layout)?))
        };
        Ok(Self { path: path.to_owned(), source, started: false })
    }

    /// The number of samples, if the file tells it in advance.
    pub fn total(&self) -> Option<u64> {
        if let Source::Npy(npy) = &self.source { Some(npy.samples) } else { None }
    }

    /// Up to `samples` more, and fewer only at the end of the file.
    pub fn next(&mut self, samples: usize) -> Result<Option<Values>> {
        let values = match &mut self.source {
            Source::Npy(npy) => npy.next(samples)?,
            Source::Text(text) => text.next(samples)?,
        };
        if values.len() == 0 && !self.started {
            return Err(Error::in_file(&self.path, "holds no samples"));
        }
        self.started = true;
        Ok((values.len() > 0).then_some(values))
    }

    /// The bits that a real of the file keeps.
    pub fn precision(&self) -> u32 {
        if let Source::Npy(npy) = &self.source { npy.precision() } else { f64::MANTISSA_DIGITS }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What had to be assumed about the file so far.
    pub fn findings(&self) -> &[Finding] {
        if let Source::Text(text) = &self.source { &text.findings } else { &[] }
    }
}
