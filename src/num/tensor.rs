//! A GGML tensor in memory.

use super::Element;
use crate::choice::Choice;
use crate::error::{Error, Result};

/// For the tensors of a graph together.
pub(crate) const MOST_BYTES: usize = u32::MAX as usize;

/// An empty vector that can take so many bytes, or an error where allocating them would end the process.
pub(crate) fn room_for(len: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(len).map_err(|_| Error::new(format_args!("there is no memory for {len} bytes")))?;
    Ok(bytes)
}

/// The same for bytes that are all zero, which take no memory until they are written.
pub(crate) fn zeros(len: usize) -> Result<Vec<u8>> {
    bytemuck::allocation::try_zeroed_vec(len)
        .map_err(|()| Error::new(format_args!("there is no memory for {len} bytes")))
}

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
    if shape.len() > 4 {
        return Err(Error::new(format_args!("the shape {shape:?} is not supported; it can have up to four sizes")));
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
        let Self { name, shape, .. } = Self::without_values(name, element, shape)?;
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

    /// One that serves only to plan a graph.
    pub(crate) fn without_values(name: impl Into<String>, element: Element, shape: &[usize]) -> Result<Self> {
        let name = name.into();
        let shape = four_dimensions(shape).map_err(|error| Error::new(format_args!("tensor `{name}`: {error}")))?;
        Ok(Self { name, element, shape, bytes: Vec::new() })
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
