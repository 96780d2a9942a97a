//! The arrays and text attributes of an HDF5 file.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use half::{bf16, f16};
use hdf5_reader::group::Group;
use hdf5_reader::{Dataset, Datatype, Hdf5File, OpenOptions};

use crate::error::{Error, Result};
use crate::num::Float;

pub(crate) struct Hdf5 {
    path: PathBuf,
    file: Hdf5File,
}

/// An array of floats.
pub(crate) struct Stored {
    pub shape: Vec<usize>,
    pub values: Vec<f64>,
    pub float: Float,
}

fn damaged(path: &Path, cause: impl Display) -> Error {
    Error::in_file(path, format_args!("not an HDF5 file, or a damaged one: {cause}"))
}

/// HDF5 has no such type, so Keras stores opaque pairs of bytes and names their type in an attribute.
fn is_bfloat16(dataset: &Dataset) -> bool {
    let named = dataset.attribute("dtype").and_then(|attribute| attribute.read_string());
    named.is_ok_and(|name| name == "bfloat16") && dataset.raw_element_size().is_ok_and(|size| size == 2)
}

impl Hdf5 {
    pub const MAGIC: &[u8] = b"\x89HDF";
    /// Bounds the memory that a wrong size can claim.
    const MOST_BYTES: usize = 1 << 29;

    /// Links to other files are not followed.
    pub fn open(path: &Path, bytes: Vec<u8>) -> Result<Self> {
        let options =
            OpenOptions::default().with_max_read_bytes(Self::MOST_BYTES).with_max_chunk_bytes(Self::MOST_BYTES);
        let file = Hdf5File::from_vec_with_options(bytes, options).map_err(|error| damaged(path, error))?;
        Ok(Self { path: path.to_owned(), file })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn checked<T>(&self, result: Result<T, impl Display>) -> Result<T> {
        result.map_err(|error| damaged(&self.path, error))
    }

    /// `None` if there is no such group.
    fn group(&self, path: &str) -> Result<Option<Group>> {
        let mut group = self.checked(self.file.root_group())?;
        for name in path.split('/').filter(|name| !name.is_empty()) {
            if !self.checked(group.member_names())?.0.iter().any(|member| member == name) {
                return Ok(None);
            }
            group = self.checked(group.group(name))?;
        }
        Ok(Some(group))
    }

    pub fn has_group(&self, path: &str) -> Result<bool> {
        Ok(self.group(path)?.is_some())
    }

    /// The names of the arrays directly in a group.
    pub fn array_names(&self, group: &str) -> Result<Vec<String>> {
        self.group(group)?.map_or(Ok(Vec::new()), |group| Ok(self.checked(group.member_names())?.1))
    }

    /// The strings of an attribute, if the group has it.
    pub fn strings(&self, group: &str, name: &str) -> Result<Option<Vec<String>>> {
        let Some(group) = self.group(group)? else { return Ok(None) };
        let read = |attribute: hdf5_reader::Attribute| match attribute.shape[..] {
            // h5py stores an empty list as floats.
            [0] => Ok(Vec::new()),
            [] => self.checked(attribute.read_string()).map(|text| vec![text]),
            _ => self.checked(attribute.read_strings()),
        };
        self.checked(group.attributes())?.into_iter().find(|attribute| attribute.name == name).map(read).transpose()
    }

    pub fn holds_floats(&self, path: &str) -> bool {
        self.file
            .dataset(path)
            .is_ok_and(|dataset| matches!(dataset.dtype(), Datatype::FloatingPoint { .. }) || is_bfloat16(&dataset))
    }

    pub fn array(&self, path: &str) -> Result<Stored> {
        let dataset: Dataset = self.checked(self.file.dataset(path))?;
        let halves = |decode: fn([u8; 2]) -> f64| {
            Ok::<Vec<_>, Error>(
                self.checked(dataset.read_native_bytes())?.as_chunks().0.iter().copied().map(decode).collect(),
            )
        };
        let (values, float) = match dataset.dtype() {
            Datatype::FloatingPoint { size: 4, .. } => {
                (self.checked(dataset.read_array::<f32>())?.iter().map(|&value| value.into()).collect(), Float::Single)
            }
            Datatype::FloatingPoint { size: 8, .. } => {
                (self.checked(dataset.read_array::<f64>())?.iter().copied().collect(), Float::Double)
            }
            Datatype::FloatingPoint { size: 2, .. } => (halves(|bytes| f16::from_ne_bytes(bytes).into())?, Float::Half),
            _ if is_bfloat16(&dataset) => (halves(|bytes| bf16::from_le_bytes(bytes).into())?, Float::Brain),
            _ => {
                return Err(Error::in_file(
                    &self.path,
                    format_args!(
                        "`{path}` is not float16, bfloat16, float32 or float64, and no other type is supported"
                    ),
                ));
            }
        };
        Ok(Stored { shape: dataset.shape().iter().map(|&len| len as usize).collect(), values, float })
    }
}
