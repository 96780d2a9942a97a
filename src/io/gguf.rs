//! GGUF files of tensors.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::fs::File;
use std::io::{BufReader, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use gguf_rs_lib::prelude::{GGUFBuilder, GGUFTensorType};

use super::gguf_header::{self, Entry};
use super::{Data, PendingFile, failed};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;
use crate::num::tensor::{MOST_BYTES, Tensor, room_for, trimmed};

/// An open file. Only the tensors that are asked for are read, or need a supported type.
struct GgufFile {
    path: PathBuf,
    file: BufReader<File>,
    entries: Vec<Entry>,
    positions: HashMap<String, usize>,
    bytes_read: u64,
}

fn element_of(entry: &Entry) -> Result<Element> {
    let code = GGUFTensorType::from_u32(entry.code)
        .map_err(|_| Error::new(format_args!("the type {} is not supported", entry.code)))?;
    Element::parse(code.name())
}

/// 0 for a type that is not supported.
fn byte_length(entry: &Entry) -> u64 {
    let len = entry.shape.iter().copied().fold(1, u64::saturating_mul);
    element_of(entry).map_or(0, |element| (len / element.unit_len() as u64).saturating_mul(element.unit_bytes() as u64))
}

impl GgufFile {
    fn open(path: &Path) -> Result<Self> {
        let mut file = BufReader::new(File::open(path).map_err(failed(path))?);
        let length = file.get_ref().metadata().map_err(failed(path))?.len();
        let mut entries = gguf_header::read(&mut file, length).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => Error::in_file(path, "the file is cut off within its GGUF header"),
            ErrorKind::InvalidData => Error::in_file(path, format_args!("not a GGUF file, or a damaged one: {error}")),
            _ => failed(path)(error),
        })?;
        entries.sort_by_key(|entry| entry.offset);
        let mut end = 0;
        let mut positions = HashMap::new();
        for (position, entry) in entries.iter().enumerate() {
            let clashes = entry.offset < end || positions.insert(entry.name.clone(), position).is_some();
            end = entry.offset.saturating_add(byte_length(entry));
            if clashes || end > length {
                let fault = if clashes {
                    "the file is damaged: another has the name or the place of"
                } else {
                    "the file is cut off at"
                };
                return Err(Error::in_file(path, format_args!("{fault} tensor `{}`", entry.name)));
            }
        }
        Ok(Self { path: path.to_owned(), file, entries, positions, bytes_read: 0 })
    }

    fn names(&self) -> Vec<&str> {
        self.entries.iter().map(|entry| entry.name.as_str()).collect()
    }

    /// `None` if the file has no tensor of that name.
    fn read(&mut self, name: &str, with_values: bool) -> Result<Option<Tensor>> {
        let Some(entry) = self.positions.get(name).map(|&position| &self.entries[position]) else { return Ok(None) };
        let of_tensor = |error| Error::in_file(&self.path, format_args!("tensor `{name}`: {error}"));
        let element = element_of(entry).map_err(of_tensor)?;
        let shape: Vec<_> = entry.shape.iter().map(|&size| size as usize).collect();
        if !with_values {
            return Tensor::without_values(name, element, &shape)
                .map(Some)
                .map_err(|error| Error::in_file(&self.path, error));
        }
        let len = byte_length(entry);
        self.bytes_read += len;
        if self.bytes_read > MOST_BYTES as u64 {
            return Err(of_tensor(Error::new("with it, the graph's tensors exceed 4 GiB, which is not supported")));
        }
        let mut bytes = room_for(len as usize).map_err(of_tensor)?;
        bytes.resize(len as usize, 0);
        self.file
            .seek(SeekFrom::Start(entry.offset))
            .and_then(|_| self.file.read_exact(&mut bytes))
            .map_err(failed(&self.path))?;
        Tensor::new(name, element, &shape, bytes).map(Some).map_err(|error| Error::in_file(&self.path, error))
    }
}

/// The tensors of a GGUF file, or those that a caller holds in memory.
pub(crate) struct TensorReader<'a> {
    pub path: &'a Path,
    store: Store<'a>,
}

enum Store<'a> {
    File(GgufFile),
    Memory(BTreeMap<&'a str, &'a Tensor>),
}

impl<'a> TensorReader<'a> {
    pub fn open(data: &'a Data) -> Result<Self> {
        let path = data.path();
        let store = match data {
            Data::File(path) => Store::File(GgufFile::open(path)?),
            Data::Array(_) => return Err(Error::in_file(path, "a graph takes tensors with names, and no bare array")),
            Data::Tensors { tensors, .. } => {
                let mut by_name = BTreeMap::new();
                for tensor in tensors.iter() {
                    if by_name.insert(tensor.name(), tensor).is_some() {
                        return Err(Error::in_file(path, format_args!("has two tensors `{}`", tensor.name())));
                    }
                }
                Store::Memory(by_name)
            }
        };
        Ok(Self { path, store })
    }

    pub fn names(&self) -> Vec<&str> {
        match &self.store {
            Store::File(file) => file.names(),
            Store::Memory(tensors) => tensors.keys().copied().collect(),
        }
    }

    /// `None` if there is no tensor of that name.
    pub fn read(&mut self, name: &str) -> Result<Option<Tensor>> {
        match &mut self.store {
            Store::File(file) => file.read(name, true),
            Store::Memory(tensors) => Ok(tensors.get(name).copied().cloned()),
        }
    }

    /// The same, but a file's values are not read.
    pub fn read_shape(&mut self, name: &str) -> Result<Option<Tensor>> {
        match &mut self.store {
            Store::File(file) => file.read(name, false),
            Store::Memory(_) => self.read(name),
        }
    }
}

pub(crate) fn write(file: &mut PendingFile, tensors: &[Tensor]) -> Result<()> {
    let path = file.path().to_owned();
    let mut builder = GGUFBuilder::new();
    for tensor in tensors {
        let of_tensor =
            |error: &dyn Display| Error::in_file(&path, format_args!("tensor `{}`: {error}", tensor.name()));
        let mut codes = (0..u8::MAX).filter_map(|code| GGUFTensorType::from_u32(code.into()).ok());
        let code = codes.find(|code| code.name().eq_ignore_ascii_case(tensor.element().name()));
        let code = code.ok_or_else(|| of_tensor(&"GGUF has no such type"))?;
        let shape = trimmed(&tensor.shape()).iter().map(|&size| size as u64).collect();
        let mut bytes = room_for(tensor.bytes().len()).map_err(|error| of_tensor(&error))?;
        bytes.extend(tensor.bytes());
        builder = builder.add_tensor(tensor.name(), shape, code, bytes).map_err(|error| of_tensor(&error))?;
    }
    let mut file = BufWriter::new(file);
    builder.build_to_writer(&mut file).map_err(|error| Error::in_file(&path, error))?;
    // GGML reads the padding after the last tensor too.
    let len = file.stream_position().map_err(failed(&path))? as usize;
    let padding = vec![0; len.next_multiple_of(gguf_rs_lib::prelude::GGUF_DEFAULT_ALIGNMENT) - len];
    file.write_all(&padding).and_then(|()| file.flush()).map_err(failed(&path))
}
