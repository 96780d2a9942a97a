//! GGUF files of tensors.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use gguf_rs_lib::prelude::{GGUFBuilder, GGUFTensorType};

use super::gguf_header::{self, Entry};
use super::{PendingFile, failed};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;

const TYPES: [(Element, GGUFTensorType); 9] = [
    (Element::F32, GGUFTensorType::F32),
    (Element::F16, GGUFTensorType::F16),
    (Element::Bf16, GGUFTensorType::BF16),
    (Element::I8, GGUFTensorType::I8),
    (Element::I16, GGUFTensorType::I16),
    (Element::I32, GGUFTensorType::I32),
    (Element::I64, GGUFTensorType::I64),
    (Element::Q8_0, GGUFTensorType::Q8_0),
    (Element::Q4_0, GGUFTensorType::Q4_0),
];

/// A named GGML tensor whose elements lie one after another, first dimension fastest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tensor {
    name: String,
    element: Element,
    shape: [usize; 4],
    bytes: Vec<u8>,
}

/// GGML's four dimensions, of which trailing ones may be left out.
pub(crate) fn four_dimensions(shape: &[usize]) -> Result<[usize; 4]> {
    if shape.len() > 4 || shape.contains(&0) {
        return Err(Error::new(format_args!(
            "the shape {shape:?} is not supported; it needs up to four sizes from 1 up"
        )));
    }
    Ok(std::array::from_fn(|dimension| shape.get(dimension).copied().unwrap_or(1)))
}

/// A shape without its trailing ones.
pub(crate) fn trimmed(shape: &[usize; 4]) -> &[usize] {
    &shape[..=shape.iter().rposition(|&size| size != 1).unwrap_or(0)]
}

impl Tensor {
    /// A tensor of up to four dimensions from its bytes, which are little-endian as in GGUF.
    pub fn new(name: impl Into<String>, element: Element, shape: &[usize], bytes: Vec<u8>) -> Result<Self> {
        let name = name.into();
        let shape = four_dimensions(shape).map_err(|error| Error::new(format_args!("tensor `{name}`: {error}")))?;
        let units = shape[1..].iter().try_fold(shape[0] / element.unit_len(), |units, &size| units.checked_mul(size));
        if !shape[0].is_multiple_of(element.unit_len())
            || units.and_then(|units| units.checked_mul(element.unit_bytes())) != Some(bytes.len())
        {
            return Err(Error::new(format_args!(
                "tensor `{name}`: {} bytes do not hold {} {:?}",
                bytes.len(),
                element.name(),
                trimmed(&shape)
            )));
        }
        Ok(Self { name, element, shape, bytes })
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The type of its elements.
    pub fn element(&self) -> Element {
        self.element
    }

    /// GGML's `ne`.
    pub fn shape(&self) -> [usize; 4] {
        self.shape
    }

    /// Its bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Its values, which are exact but for an `i64` of more than 53 bits.
    pub fn values(&self) -> Vec<f64> {
        self.element.decode_all(&self.bytes)
    }
}

/// An open file. Only the tensors that are asked for are read, or need a supported type.
pub(crate) struct GgufFile {
    pub path: PathBuf,
    file: BufReader<File>,
    entries: Vec<Entry>,
}

fn element_of(entry: &Entry) -> Result<Element> {
    let code = GGUFTensorType::from_u32(entry.code)
        .map_err(|_| Error::new(format_args!("the type {} is not supported", entry.code)))?;
    TYPES.iter().find(|(_, own)| *own == code).map_or_else(|| Element::parse(code.name()), |&(element, _)| Ok(element))
}

/// 0 for a type that is not supported.
fn byte_length(entry: &Entry) -> u64 {
    let len = entry.shape.iter().copied().fold(1, u64::saturating_mul);
    element_of(entry).map_or(0, |element| (len / element.unit_len() as u64).saturating_mul(element.unit_bytes() as u64))
}

impl GgufFile {
    pub fn open(path: &Path) -> Result<Self> {
        let mut file = BufReader::new(File::open(path).map_err(failed(path))?);
        let length = file.get_ref().metadata().map_err(failed(path))?.len();
        let mut entries = gguf_header::read(&mut file, length).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => Error::in_file(path, "the file is cut off within its GGUF header"),
            ErrorKind::InvalidData => Error::in_file(path, format_args!("not a GGUF file, or a damaged one: {error}")),
            _ => failed(path)(error),
        })?;
        entries.sort_by_key(|entry| entry.offset);
        let (mut end, mut names) = (0, HashSet::new());
        for entry in &entries {
            let clashes = entry.offset < end || !names.insert(&entry.name);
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
        Ok(Self { path: path.to_owned(), file, entries })
    }

    pub fn names(&self) -> Vec<&str> {
        self.entries.iter().map(|entry| entry.name.as_str()).collect()
    }

    /// `None` if the file has no tensor of that name.
    pub fn read(&mut self, name: &str) -> Result<Option<Tensor>> {
        let Some(entry) = self.entries.iter().find(|entry| entry.name == name) else { return Ok(None) };
        let element =
            element_of(entry).map_err(|error| Error::in_file(&self.path, format_args!("tensor `{name}`: {error}")))?;
        let mut bytes = vec![0; byte_length(entry) as usize];
        self.file
            .seek(SeekFrom::Start(entry.offset))
            .and_then(|_| self.file.read_exact(&mut bytes))
            .map_err(failed(&self.path))?;
        let shape: Vec<_> = entry.shape.iter().map(|&size| size as usize).collect();
        Tensor::new(name, element, &shape, bytes).map(Some).map_err(|error| Error::in_file(&self.path, error))
    }
}

pub(crate) fn write(file: &mut PendingFile, tensors: &[Tensor]) -> Result<()> {
    let path = file.path().to_owned();
    let mut builder = GGUFBuilder::new();
    for Tensor { name, element, shape, bytes } in tensors {
        let code = TYPES.iter().find(|(own, _)| own == element).map_or(GGUFTensorType::F32, |&(_, code)| code);
        let shape = trimmed(shape).iter().map(|&size| size as u64).collect();
        builder = builder
            .add_tensor(name, shape, code, bytes.clone())
            .map_err(|error| Error::in_file(&path, format_args!("tensor `{name}`: {error}")))?;
    }
    let (mut bytes, _) = builder.build_to_bytes().map_err(|error| Error::in_file(&path, error))?;
    // GGML reads the padding after the last tensor too.
    bytes.resize(bytes.len().next_multiple_of(gguf_rs_lib::prelude::GGUF_DEFAULT_ALIGNMENT), 0);
    file.write_all(&bytes).map_err(failed(&path))
}
