//! Files of samples, and waveforms. Samples are streamed, so their number costs no memory.

pub(crate) mod generated;
pub(crate) mod gguf;
mod gguf_header;
pub(crate) mod hdf5;
mod npy;
mod npz;
mod pending;
mod ports;
mod reader;
pub(crate) mod templates;
mod text;
pub(crate) mod timeline;
mod values;
pub(crate) mod wave;
mod writer;

use std::path::Path;

pub(crate) use npz::ArchiveWriter;
pub(crate) use pending::PendingFile;
pub(crate) use ports::{Port, PortReader, Ports};
pub(crate) use reader::{Layout, SampleReader, read_array, split_member};
pub(crate) use values::{Encoding, Values};
pub(crate) use writer::SampleWriter;

use crate::error::{Error, Result};

/// An error of the operating system, without its number.
pub(crate) fn describe(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}

pub(crate) fn failed(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |error| Error::in_file(path, describe(&error))
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// A piece of a user's file, made fit to quote in a message.
pub(crate) fn shortened(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{}{}", start.escape_debug(), if start.len() < text.len() { "..." } else { "" })
}

/// The start of a text file without its byte-order mark.
fn without_mark<'a>(path: &Path, bytes: &'a [u8]) -> Result<&'a [u8]> {
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Err(Error::in_file(path, "UTF-16 text is not supported; save the file as UTF-8"));
    }
    Ok(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes))
}

/// A whole text file. Bytes that are not UTF-8 are replaced, which is harmless in a comment and an
/// error anywhere else.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(without_mark(path, &read_bytes(path)?)?).into_owned())
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    if !std::fs::metadata(path).map_err(failed(path))?.is_file() {
        return Err(Error::in_file(path, "not a regular file"));
    }
    std::fs::read(path).map_err(failed(path))
}
