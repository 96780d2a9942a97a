//! NumPy's `.npz` archives. Arrays pass through temporary files, so they are streamed like any
//! npy file and their checksums are verified before the first sample is used.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::npy::NpyWriter;
use super::{Array, Encoding, PendingFile, Values, failed, has_extension};
use crate::error::{Error, Result, suggestion};
use crate::num::Format;

/// The npy file of the array `wanted`, or of the only array.
pub(super) fn extract(path: &Path, mut file: BufReader<File>, wanted: Option<&str>) -> Result<File> {
    file.rewind().map_err(|_| Error::in_file(path, "an npz archive cannot be read from a pipe"))?;
    let damaged = |cause: &dyn std::fmt::Display| {
        Error::in_file(path, format_args!("not an npz archive, or a damaged one: {cause}"))
    };
    let mut archive = ZipArchive::new(file).map_err(|error| damaged(&error))?;
    let mut arrays = Vec::new();
    for index in 0..archive.len() {
        let member = archive.by_index_raw(index).map_err(|error| damaged(&error))?;
        arrays.extend(
            String::from_utf8_lossy(member.name_raw()).strip_suffix(".npy").map(|name| (name.to_owned(), index)),
        );
    }
    let names = || arrays.iter().map(|(name, _)| name.as_str());
    let index = match (wanted, &arrays[..]) {
        (_, []) => return Err(Error::in_file(path, "holds no npy array")),
        (None, [(_, only)]) => *only,
        (None, [(first, _), ..]) => {
            let list = names().collect::<Vec<_>>().join(", ");
            let path_text = path.display();
            return Err(Error::in_file(
                path,
                format_args!("holds the arrays {list}; choose one, as in {path_text}:{first}"),
            ));
        }
        (Some(wanted), _) => {
            let missing =
                || Error::in_file(path, format_args!("has no array `{wanted}`{}", suggestion(wanted, names())));
            arrays.iter().find(|(name, _)| name == wanted).ok_or_else(missing)?.1
        }
    };
    let mut array = tempfile::tempfile().map_err(failed(&std::env::temp_dir()))?;
    let mut member = archive.by_index(index).map_err(|error| damaged(&error))?;
    io::copy(&mut member, &mut array).and_then(|_| array.rewind()).map_err(|error| match error.kind() {
        io::ErrorKind::StorageFull => failed(&std::env::temp_dir())(error),
        _ => damaged(&error),
    })?;
    Ok(array)
}

fn stored(bytes: u64) -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(CompressionMethod::Stored).large_file(bytes >= u64::from(u32::MAX))
}

/// Writes an npz archive of `arrays`, or under any other name an npy file of the first.
pub(crate) fn write_arrays(path: &Path, arrays: &[Array]) -> Result<PendingFile> {
    let mut file = PendingFile::create(path)?;
    let mut write = || {
        if !has_extension(path, "npz") {
            return file.write_all(arrays[0].as_npy());
        }
        let mut archive = ZipWriter::new(BufWriter::new(&mut file));
        for array in arrays {
            archive.start_file(format!("{}.npy", array.name()), stored(array.as_npy().len() as u64))?;
            archive.write_all(array.as_npy())?;
        }
        archive.finish()?.flush()
    };
    write().map_err(failed(path))?;
    Ok(file)
}

/// Writes several arrays side by side.
pub(crate) struct ArchiveWriter {
    file: PendingFile,
    arrays: Vec<(String, NpyWriter<File>)>,
}

impl ArchiveWriter {
    /// `arrays` gives the name, the number of columns and the type of each.
    pub fn create<'a>(
        path: &Path,
        arrays: impl Iterator<Item = (&'a str, usize, Format)>,
        encoding: Encoding,
    ) -> Result<Self> {
        let file = PendingFile::create(path)?;
        let start = |(name, columns, format)| {
            Ok((format!("{name}.npy"), NpyWriter::new(file.scratch()?, columns, format, encoding)?))
        };
        let arrays = arrays.map(start).collect::<io::Result<_>>().map_err(failed(path))?;
        Ok(Self { file, arrays })
    }

    /// More rows for each array.
    pub fn write(&mut self, each: &[Values]) -> Result<()> {
        self.arrays
            .iter_mut()
            .zip(each)
            .try_for_each(|((_, array), values)| array.write(values))
            .map_err(failed(self.file.path()))
    }

    pub fn finish(self) -> Result<PendingFile> {
        let Self { mut file, arrays } = self;
        let pack = || -> io::Result<()> {
            let mut archive = ZipWriter::new(BufWriter::new(&mut file));
            for (name, array) in arrays {
                let mut array = array.finish()?;
                archive.start_file(name, stored(array.metadata()?.len()))?;
                io::copy(&mut array, &mut archive)?;
            }
            archive.finish()?.flush()
        };
        pack().map_err(failed(file.path()))?;
        Ok(file)
    }
}
