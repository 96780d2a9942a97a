//! Samples and tensors as a caller gives them: in a file, or in memory.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Contents;
use super::npy::header;
use crate::error::{Error, Result};
use crate::num::tensor::Tensor;

/// The inputs of a design, or its expected outputs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Data {
    /// An npy, npz or GGUF file, or a text table. `FILE.npz:NAME` picks one array of an archive.
    File(PathBuf),
    /// Read as an npy file is.
    Array(Array),
    /// Read as a GGUF file is.
    Tensors {
        /// What messages call them.
        name: String,
        /// The tensors.
        tensors: Arc<[Tensor]>,
    },
}

impl Data {
    /// The file at `path`.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self::File(path.into())
    }

    /// The file's path, or the name that stands in its place in messages.
    pub(crate) fn path(&self) -> &Path {
        match self {
            Self::File(path) => path,
            Self::Array(Array { name, .. }) | Self::Tensors { name, .. } => Path::new(name),
        }
    }
}

impl From<Array> for Data {
    fn from(array: Array) -> Self {
        Self::Array(array)
    }
}

/// An array of numbers in memory, with its last axis fastest. Its clones share the values.
#[derive(Clone)]
pub struct Array {
    name: String,
    element: String,
    shape: Vec<usize>,
    /// The array as an npy file, so that one reader serves both.
    npy: Arc<[u8]>,
    header_len: usize,
}

impl std::fmt::Debug for Array {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {} {:?}", self.name, self.element, self.shape)
    }
}

impl Array {
    /// `element` is the type as NumPy's `dtype.str` spells it, such as `<i4`. The call that reads the array checks
    /// that the type, the shape and the bytes agree. Its messages use `name`.
    pub fn new(name: impl Into<String>, element: &str, shape: &[usize], bytes: &[u8]) -> Self {
        let header = header(element, &shape.iter().map(|&len| len as u64).collect::<Vec<_>>());
        Self {
            name: name.into(),
            element: element.into(),
            shape: shape.into(),
            npy: header.iter().chain(bytes).copied().collect(),
            header_len: header.len(),
        }
    }

    /// An array of float64.
    pub fn of_reals(name: impl Into<String>, shape: &[usize], values: &[f64]) -> Self {
        let element = if cfg!(target_endian = "big") { ">f8" } else { "<f8" };
        Self::new(name, element, shape, bytemuck::cast_slice(values))
    }

    /// An array of float64 with a row for each sample. The rows must be equally long.
    pub fn of_rows(name: impl Into<String>, rows: &[impl AsRef<[f64]>]) -> Result<Self> {
        let name = name.into();
        let columns = rows.first().map_or(0, |row| row.as_ref().len());
        if let Some(odd) = rows.iter().position(|row| row.as_ref().len() != columns) {
            let len = rows[odd].as_ref().len();
            return Err(Error::new(format_args!("{name}: row {odd} has {len} values, but row 0 has {columns}")));
        }
        let values: Vec<f64> = rows.iter().flat_map(AsRef::as_ref).copied().collect();
        Ok(Self::of_reals(name, &[rows.len(), columns], &values))
    }

    /// Its name. An output has that of its layer or buffer.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The type of its elements, as NumPy spells it.
    pub fn element(&self) -> &str {
        &self.element
    }

    /// Its axes, the slowest first.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The bytes of its elements.
    pub fn bytes(&self) -> &[u8] {
        &self.npy[self.header_len..]
    }

    pub(super) fn as_npy(&self) -> &[u8] {
        &self.npy
    }

    pub(super) fn open(&self) -> Contents {
        Box::new(Cursor::new(self.npy.clone()))
    }
}
