//! The host's buffers: filling them from files or with stimulus, and reading the results.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;

use super::{Argument, Design, Load, Memref};
use crate::aie::array::{Memory, Scalar, Task, Transfer};
use crate::aie::device::WORD;
use crate::choice::Choice;
use crate::error::{Error, Result, counted};
use crate::finding::{Code, Finding};
use crate::io::gguf::TensorReader;
use crate::io::{Data, Encoding, Values, is_permuted, read_array};
use crate::num::tensor::{Tensor, trimmed};
use crate::num::{Element, SplitMix};

impl Memref {
    /// GGML has no unsigned types, so those keep their bits.
    pub fn ggml_element(&self) -> Element {
        match self.element {
            Scalar::Bf16 => Element::Bf16,
            Scalar::F16 => Element::F16,
            Scalar::F32 => Element::F32,
            Scalar::Int(..=8) => Element::I8,
            Scalar::Int(16) => Element::I16,
            Scalar::Int(32) => Element::I32,
            Scalar::Int(_) => Element::I64,
        }
    }

    fn encode(&self, values: impl Iterator<Item = i64>) -> Vec<u8> {
        values.flat_map(|value| value.to_le_bytes().into_iter().take(self.element.bytes())).collect()
    }
}

impl Argument {
    pub fn tensor(&self, bytes: Vec<u8>) -> Result<Tensor> {
        let (slow, fast) = self.of.shape.split_at(self.of.shape.len().saturating_sub(3));
        let shape: Vec<_> = fast.iter().rev().copied().chain([slow.iter().product()]).collect();
        Tensor::new(&self.name, self.of.ggml_element(), &shape, bytes)
    }

    fn misfit(&self, path: &Path, found: &str) -> Error {
        Error::in_file(path, format_args!("has {found}, but `{}` is {}", self.name, self.of))
    }

    /// `shape` has its slowest axis first, as the memref's does.
    fn check_axes(&self, path: &Path, shape: &[usize]) -> Result<()> {
        if is_permuted(shape, &self.of.shape) {
            return Err(self.misfit(path, &format!("the shape {shape:?}, whose axes are in another order")));
        }
        Ok(())
    }

    fn check_tensor(&self, path: &Path, tensor: &Tensor) -> Result<()> {
        if tensor.element() != self.of.ggml_element() || tensor.bytes().len() != self.of.bytes() {
            let len: usize = tensor.shape().iter().product();
            return Err(self.misfit(path, &format!("{len} values of {}", tensor.element().name())));
        }
        self.check_axes(path, &Vec::from_iter(trimmed(&tensor.shape()).iter().rev().copied()))
    }

    /// Also counts the values that had to be rounded. The array may be reshaped, but not transposed.
    fn read_npy(&self, data: &Data) -> Result<(Vec<u8>, usize)> {
        let path = data.path();
        let element = self.of.element;
        let values =
            read_array(data, self.of.len(), if element.is_integer() { Encoding::Raw } else { Encoding::Reals })?;
        let (values, shape) = values.map_err(|len| self.misfit(path, &counted(len, "value")))?;
        self.check_axes(path, &shape)?;
        match values {
            Values::Reals(reals) => {
                let nearest = reals.iter().map(|&real| element.nearest(real as f32));
                let rounded = nearest
                    .clone()
                    .zip(&reals)
                    .filter(|&(bits, &real)| element.real(bits) != real as f32 && !real.is_nan());
                Ok((self.of.encode(nearest), rounded.count()))
            }
            Values::Raw(raw) => {
                // MLIR's integers have no sign, so either reading of the bits will do.
                let range = if self.of.is_unsigned { 0 } else { -1 << (element.bits() - 1) }..1 << element.bits();
                match raw.iter().find(|&value| !range.contains(value)) {
                    Some(value) => Err(self.misfit(path, &format!("the value {value}"))),
                    None => Ok((self.of.encode(raw.iter().map(|&value| value as i64)), 0)),
                }
            }
        }
    }

    /// Small integers, or reals from -1 to 1.
    fn stimulus(&self, random: &mut SplitMix) -> Vec<u8> {
        self.of.encode((0..self.of.len()).map(|_| match self.of.element {
            Scalar::Int(_) => (random.next() % 200) as i64 - if self.of.is_unsigned { 0 } else { 100 },
            float => float.nearest((random.next() >> 40) as f32 / (1 << 23) as f32 - 1.0),
        }))
    }
}

/// What a run left in a buffer.
pub(crate) struct Output<'a> {
    pub argument: Argument,
    pub bytes: &'a [u8],
    /// NaN where it is unknown.
    pub values: Vec<f64>,
    pub unknown: usize,
}

impl Design {
    /// The buffers that the design reads, or else those that it writes.
    pub fn used(&self, are_read: bool) -> Vec<usize> {
        let mut used = BTreeSet::new();
        for Load { array, checked, .. } in &self.loads {
            let goes_this_way =
                |task: &&Task| checked.hardware.runner_of(task.carrier).is_some_and(|(_, dma)| dma.sends == are_read);
            used.extend(
                array
                    .all_tasks()
                    .filter(goes_this_way)
                    .flat_map(|task| &task.transfers)
                    .filter_map(Transfer::host_buffer),
            );
        }
        used.into_iter().collect()
    }

    fn bytes_of(&self, buffer: usize) -> Range<usize> {
        let start = self.array().buffers[buffer].start * WORD;
        start..start + self.arguments[buffer].of.bytes()
    }

    /// The contents that `sources` give to `buffers`. Tensors go by their names, and each array fills the next buffer.
    pub fn read_buffers(
        &self,
        sources: &[Data],
        buffers: &[usize],
        findings: &mut Vec<Finding>,
    ) -> Result<Vec<(usize, Vec<u8>)>> {
        let mut given = Vec::new();
        let mut left = buffers.to_vec();
        let names: Vec<_> = buffers.iter().map(|&buffer| format!("`{}`", self.arguments[buffer].name)).collect();
        let wanted =
            if names.is_empty() { "none is wanted".into() } else { format!("the buffers are {}", names.join(", ")) };
        let (arrays, named): (Vec<_>, Vec<_>) = sources.iter().partition(|data| data.is_array());
        for data in named {
            let mut tensors = TensorReader::open(data)?;
            let given_before = given.len();
            for &buffer in buffers {
                let argument = &self.arguments[buffer];
                let Some(tensor) = tensors.read(&argument.name)? else { continue };
                argument.check_tensor(data.path(), &tensor)?;
                let Some(position) = left.iter().position(|&other| other == buffer) else {
                    return Err(Error::in_file(data.path(), format_args!("another file has `{}` too", argument.name)));
                };
                left.remove(position);
                given.push((buffer, tensor.bytes().to_vec()));
            }
            if given.len() == given_before {
                let cause = format_args!("has no tensor with the name of a buffer; {wanted}");
                return Err(Error::in_file(data.path(), cause));
            }
        }
        for (position, data) in arrays.into_iter().enumerate() {
            let Some(&buffer) = left.get(position) else {
                return Err(Error::in_file(data.path(), format_args!("is one file too many; {wanted}")));
            };
            let argument = &self.arguments[buffer];
            let (bytes, rounded) = argument.read_npy(data)?;
            if rounded > 0 {
                let values = counted(rounded, "value");
                let message = format!("{values} of `{}` had to be rounded to {}", argument.name, argument.of.element);
                findings.push(Finding::note(Code::Rounded, data.path().display(), message));
            }
            given.push((buffer, bytes));
        }
        Ok(given)
    }

    /// With no `sources`, what the design reads is seeded stimulus. All else starts as zeros.
    pub fn memory(&self, sources: &[Data], seed: u64, findings: &mut Vec<Finding>) -> Result<Memory> {
        let inputs = self.used(true);
        let mut random = SplitMix(seed);
        let mut given = self.read_buffers(sources, &inputs, findings)?;
        let mut unknown = Vec::new();
        for &buffer in &inputs {
            let argument = &self.arguments[buffer];
            match sources.last() {
                None => given.push((buffer, argument.stimulus(&mut random))),
                Some(_) if given.iter().any(|(filled, _)| *filled == buffer) => {}
                // It may only pass results from one transfer to the next.
                Some(_) if self.used(false).contains(&buffer) => unknown.push(buffer),
                Some(last) => {
                    let cause = format_args!("the design also reads `{}`, which no --input gives", argument.name);
                    return Err(Error::in_file(last.path(), cause));
                }
            }
        }
        let mut bytes = vec![0; self.array().buffers.last().map_or(0, |buffer| buffer.end * WORD)];
        given.into_iter().for_each(|(buffer, given)| bytes[self.bytes_of(buffer)].copy_from_slice(&given));
        let mut memory = Memory::known(bytes);
        unknown.into_iter().for_each(|buffer| memory.set_known(self.bytes_of(buffer), false));
        Ok(memory)
    }

    pub fn outputs<'a>(&self, memory: &'a Memory) -> Vec<Output<'a>> {
        let output = |buffer: usize| {
            let argument = &self.arguments[buffer];
            let range = self.bytes_of(buffer);
            let of = &argument.of;
            let size = argument.of.element.bytes();
            let bytes = &memory.bytes[range.clone()];
            let mut values = of.ggml_element().decode_all(bytes);
            let mut unknown = 0;
            for (value, start) in values.iter_mut().zip(range.step_by(size)) {
                if of.is_unsigned && *value < 0.0 {
                    *value += 2f64.powi(of.element.bits() as i32);
                }
                if !memory.is_known(start..start + size) {
                    *value = f64::NAN;
                    unknown += 1;
                }
            }
            Output { argument: argument.clone(), bytes, values, unknown }
        };
        self.used(false).into_iter().map(output).collect()
    }
}
