//! Files of samples, and waveforms. Samples are streamed, so their number costs no memory.

mod axes;
mod data;
pub(crate) mod generated;
pub(crate) mod gguf;
mod gguf_header;
pub(crate) mod hdf5;
mod layout;
pub(crate) mod leftovers;
mod npy;
mod npz;
mod pending;
mod ports;
mod reader;
pub(crate) mod series;
mod table;
pub(crate) mod templates;
pub(crate) mod timeline;
pub(crate) mod tools;
mod values;
pub(crate) mod wave;
mod whole;
mod writer;

use std::io::{BufRead, Seek};
use std::path::Path;

pub(crate) use axes::is_permuted;
pub use data::{Array, Data};
pub(crate) use layout::{Layout, PortRole, TableOptions};
pub(crate) use npz::{ArchiveWriter, write_arrays};
pub(crate) use pending::PendingFile;
pub(crate) use ports::{Port, PortReader, Ports};
pub(crate) use reader::{SampleReader, read_array, split_member};
pub(crate) use values::{Encoding, Values};
pub(crate) use whole::{Limit, read_bytes, read_text};
pub(crate) use writer::SampleWriter;

use crate::error::Error;

/// An error of the operating system, without its number.
pub(crate) fn describe(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split_once(" (os error").map_or(text.clone(), |(words, _)| words.to_lowercase())
}

pub(crate) fn failed(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |error| Error::in_file(path, describe(&error))
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

/// A piece of a user's file, made fit to quote in a message.
pub(crate) fn shortened(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{}{}", start.escape_debug(), if start.len() < text.len() { "..." } else { "" })
}

/// The bytes of a file, on disk or in memory.
type Contents = Box<dyn ReadAndSeek>;

trait ReadAndSeek: BufRead + Seek + Send {}

impl<T: BufRead + Seek + Send> ReadAndSeek for T {}
