//! A file of samples, of whichever kind its first bytes show.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::Contents;
use super::npy::NpyReader;
use super::table::TableReader;
use super::{Array, Data, Encoding, Layout, PortRole, TableOptions, Values, failed, has_extension, npz};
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
    /// The samples that were read.
    done: usize,
    /// The number of classes, if the file gives only the label of each sample.
    classes: Option<usize>,
}

/// Splits `data.npz:name` into the file and the name of an array in it.
pub(crate) fn split_member(path: &Path) -> (&Path, Option<&str>) {
    let split = if path.exists() { None } else { path.to_str().and_then(|text| text.rsplit_once(':')) };
    match split.map(|(file, member)| (Path::new(file), member)) {
        Some((file, member)) if has_extension(file, "npz") => (file, Some(member)),
        _ => (path, None),
    }
}

/// What `Data` turns out to hold.
enum Opened {
    Npy(Contents),
    Text(BufReader<File>),
}

fn open(data: &Data) -> Result<Opened> {
    let path = match data {
        Data::File(path) => path,
        Data::Array(array) => return Ok(Opened::Npy(array.open())),
        Data::Tensors { .. } => return Err(Error::in_file(data.path(), "a network takes arrays, and no GGML tensors")),
    };
    let (path, member) = split_member(path);
    let mut file = BufReader::new(File::open(path).map_err(failed(path))?);
    let start = file.fill_buf().map_err(failed(path))?;
    Ok(if start.starts_with(b"PK\x03\x04") || has_extension(path, "npz") {
        Opened::Npy(Box::new(BufReader::new(npz::extract(path, file, member)?)))
    } else if start.starts_with(b"\x93") || has_extension(path, "npy") {
        Opened::Npy(Box::new(file))
    } else {
        Opened::Text(file)
    })
}

impl Data {
    /// Whether it is one array, by its kind or by its file's name.
    pub(crate) fn is_array(&self) -> bool {
        match self {
            Self::File(path) => ["npy", "npz"].iter().any(|ending| has_extension(split_member(path).0, ending)),
            Self::Array(_) => true,
            Self::Tensors { .. } => false,
        }
    }
}

impl Array {
    /// Its values, which are exact but for integers of more than 53 bits.
    pub fn values(&self) -> Result<Vec<f64>> {
        match read_array(&self.clone().into(), self.shape().iter().product(), Encoding::Reals)? {
            Ok((Values::Reals(values), _)) => Ok(values),
            _ => Err(Error::new(format_args!("{}: its type or its shape is damaged", self.name()))),
        }
    }
}

/// All of an array, with its shape. Gives its length if that is not `len`.
pub(crate) fn read_array(data: &Data, len: usize, encoding: Encoding) -> Result<Result<(Values, Vec<usize>), usize>> {
    let path = data.path();
    let Opened::Npy(reader) = open(data)? else { return Err(Error::in_file(path, "is neither npy nor npz")) };
    let layout = Layout {
        role: PortRole::Buffer,
        columns: len,
        format: Format::int(65)?,
        encoding,
        samples: None,
        table: TableOptions::default(),
        may_be_labels: false,
    };
    match NpyReader::open_as(path, reader, layout, None)? {
        Ok(mut npy) => npy.next(1).and_then(|values| npy.next(1).map(|_| Ok((values, npy.shape)))),
        Err(shape) => Ok(Err(shape.iter().product())),
    }
}

impl SampleReader {
    /// `axes` are those of one sample, as far as the design tells them.
    pub fn open(data: &Data, layout: Layout, axes: &[usize]) -> Result<Self> {
        let path = data.path();
        let source = match open(data)? {
            Opened::Npy(contents) => Source::Npy(NpyReader::open(path, contents, layout, axes)?.into()),
            Opened::Text(file) => Source::Text(TableReader::open(path, file, layout)?.into()),
        };
        let columns = match &source {
            Source::Npy(npy) => npy.layout.columns,
            Source::Text(text) => text.layout.columns,
        };
        let classes = (columns != layout.columns).then_some(layout.columns);
        Ok(Self { path: path.to_owned(), source, done: 0, classes })
    }

    /// Whether the file gives only each sample's class. It then reads as a row with a 1 in that place.
    pub fn holds_labels(&self) -> bool {
        self.classes.is_some()
    }

    fn one_hot(&self, labels: &[f64], classes: usize) -> Result<Values> {
        let mut rows = vec![0.0; labels.len() * classes];
        for (sample, &label) in labels.iter().enumerate() {
            if label.fract() != 0.0 || !(0.0..classes as f64).contains(&label) {
                return Err(Error::in_file(
                    &self.path,
                    format_args!(
                        "has one value a sample where the design's output has {classes}, so they are read as labels; but \
                     sample {} has {label}, and the classes are 0 to {}",
                        self.done + sample,
                        classes - 1
                    ),
                ));
            }
            rows[sample * classes + label as usize] = 1.0;
        }
        Ok(Values::Reals(rows))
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
        if values.len() == 0 && self.done == 0 {
            return Err(Error::in_file(&self.path, "holds no samples"));
        }
        let values = match (self.classes, values) {
            (Some(classes), Values::Reals(labels)) => self.one_hot(&labels, classes)?,
            (_, values) => values,
        };
        self.done = self.done.saturating_add(samples);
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
