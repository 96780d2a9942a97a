//! GGUF files of tensors.

use std::fs::File;
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};

use gguf_rs_lib::prelude::{GGUFBuilder, GGUFError, GGUFFileReader, GGUFTensorType};
use gguf_rs_lib::reader::file_reader::GGUFReaderConfig;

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
    reader: GGUFFileReader<BufReader<File>>,
}

impl GgufFile {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(failed(path))?;
        let length = file.metadata().map_err(failed(path))?.len();
        // The crate's own check would not say which tensor is cut off.
        let config = GGUFReaderConfig { validate_integrity: false, ..GGUFReaderConfig::default() };
        let reader = GGUFFileReader::with_config(BufReader::new(file), config).map_err(|error| match error {
            GGUFError::UnexpectedEof => Error::in_file(path, "the file is cut off within its GGUF header"),
            GGUFError::Io(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
                Error::in_file(path, "the file is cut off within its GGUF header")
            }
            other => Error::in_file(path, format_args!("not a GGUF file, or a damaged one: {other}")),
        })?;
        let mut tensors: Vec<_> = reader.tensor_infos().iter().collect();
        tensors.sort_by_key(|tensor| tensor.data_offset());
        let mut end = 0;
        for tensor in tensors {
            let start = reader.tensor_data_offset().saturating_add(tensor.data_offset());
            let overlaps = start < end;
            end = start.saturating_add(tensor.expected_data_size());
            if overlaps || end > length {
                let fault = if overlaps { "the file is damaged: other data overlap" } else { "the file is cut off at" };
                return Err(Error::in_file(path, format_args!("{fault} tensor `{}`", tensor.name())));
            }
        }
        Ok(Self { path: path.to_owned(), reader })
    }

    pub fn names(&self) -> Vec<&str> {
        self.reader.tensor_names()
    }

    /// `None` if the file has no tensor of that name.
    pub fn read(&mut self, name: &str) -> Result<Option<Tensor>> {
        let Some(info) = self.reader.get_tensor_info(name) else { return Ok(None) };
        let in_file =
            |cause: &dyn std::fmt::Display| Error::in_file(&self.path, format_args!("tensor `{name}`: {cause}"));
        let known = TYPES.iter().find(|(_, code)| *code == info.tensor_type());
        let element = known
            .map_or_else(|| Element::parse(info.tensor_type().name()), |&(element, _)| Ok(element))
            .map_err(|error| in_file(&error))?;
        let shape: Vec<_> = info.shape().dims().iter().map(|&size| size as usize).collect();
        let data = self.reader.load_tensor_data(name).map_err(|error| in_file(&error))?;
        let tensor = data.map(|data| Tensor::new(name, element, &shape, data.as_slice().to_vec()));
        tensor.transpose().map_err(|error| Error::in_file(&self.path, error))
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
