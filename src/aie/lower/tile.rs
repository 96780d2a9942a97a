//! A kernel's access to the values of its tile.

use std::borrow::Cow;

use half::f16;

use super::geometry::{Cut, Geometry};
use super::objects::Objects;
use super::stretches::Stretches;
use super::window::spread;
use crate::aie::array::{Losses, Modes};
use crate::aie::view::HostMemory;
use crate::num::Element;
use crate::num::modes::CoreRounding;
use crate::num::simd::{SimdLevel, dispatch};

/// Where a kernel runs.
pub(super) enum Site<'a> {
    Core(Objects<'a>),
    /// The fast engine reads the tensors as they lie, and writes the output to them afterwards.
    Host {
        memory: &'a dyn HostMemory,
        state: &'a mut Vec<u8>,
        output: &'a mut Vec<u8>,
    },
}

/// Values come and go with the first axis fastest. An operand has only the axes that it varies along.
pub(crate) struct TileMemory<'a> {
    pub(super) geometry: &'a Geometry,
    /// Whether f16 operands pass through bf16.
    pub(super) converts_f16: bool,
    /// Whether the kernel computes new values, or else only moves them.
    pub(super) is_arithmetic: bool,
    pub origin: &'a [usize],
    pub extents: &'a [usize],
    pub(super) site: Site<'a>,
    pub modes: Modes,
    pub(super) losses: &'a mut Losses,
}

impl<'a> TileMemory<'a> {
    /// Runs a kernel on the tile, unless the tile's index skips it.
    pub(super) fn run(mut self, kernel: impl FnOnce(&mut Self)) {
        let may_skip = self.geometry.pick.is_some_and(|pick| pick.may_skip);
        if !may_skip || self.integers(self.geometry.indices())[0] >= 0 {
            kernel(&mut self);
        } else if self.is_last() {
            self.put_floats(&vec![0.0; self.geometry.elements(self.geometry.output(), self.extents)]);
        }
    }

    pub fn input_count(&self) -> usize {
        self.geometry.output()
    }

    pub fn element(&self, operand: usize) -> Element {
        self.geometry.operands[operand].element
    }

    fn reduced_axes(&self) -> impl Iterator<Item = usize> {
        (0..self.extents.len()).filter(|&axis| self.geometry.axes[axis].is_reduced())
    }

    /// Whether this is the last tile of a reduction, after which the output is due.
    pub fn is_last(&self) -> bool {
        self.geometry.ends_reduction(self.origin, self.extents)
    }

    /// Whether an input's part of a tile is one row along `axis`, however the pass is cut.
    pub fn is_always_a_row(&self, input: usize, axis: usize) -> bool {
        let mut others = self.geometry.axes.iter().enumerate().filter(|&(other, _)| other != axis);
        others.all(|(_, other)| other.size == 1 || other.cut == Cut::Single || other.strides[input].is_none())
    }

    pub fn is_first(&self) -> bool {
        self.reduced_axes().all(|axis| self.origin[axis] == 0)
    }

    /// The state that the tile before left, or `len` times `initial` at the start of a reduction.
    pub fn load_state<T: bytemuck::Pod>(&self, len: usize, initial: T) -> Vec<T> {
        let kept = match &self.site {
            _ if self.is_first() => return vec![initial; len],
            Site::Core(objects) => objects.state(),
            Site::Host { state, .. } => state,
        };
        bytemuck::pod_collect_to_vec(&kept[..len * size_of::<T>()])
    }

    pub fn store_state<T: bytemuck::Pod>(&mut self, state: &[T]) {
        let bytes: &[u8] = bytemuck::cast_slice(state);
        match &mut self.site {
            Site::Core(objects) => objects.state_mut()[..bytes.len()].copy_from_slice(bytes),
            Site::Host { state, .. } => bytes.clone_into(state),
        }
    }

    /// An input's units, one after another.
    pub fn bytes(&self, input: usize) -> Cow<'a, [u8]> {
        match self.site {
            Site::Core(ref objects) => objects.read(input).into(),
            Site::Host { memory, .. } => {
                Stretches::new(self.geometry, input, self.origin, self.extents, memory).read(memory)
            }
        }
    }

    pub fn integers(&self, input: usize) -> Vec<i64> {
        let element = self.element(input);
        self.bytes(input).chunks_exact(element.unit_bytes()).map(|unit| element.integer(unit)).collect()
    }

    pub fn exact_floats(&self, input: usize) -> Vec<f32> {
        let bytes = self.bytes(input);
        dispatch!(SimdLevel::widest(), _ => self.element(input).floats(&bytes))
    }

    /// An f16 may have passed through the conversion to bf16.
    pub fn floats(&mut self, input: usize) -> Vec<f32> {
        let mut values = self.exact_floats(input);
        if self.element(input) == Element::F16 && self.converts_f16 {
            // Other tiles may convert the same values again; those do not count.
            let mut along = self.geometry.axes.iter().zip(self.origin);
            let is_first_use = along.all(|(axis, &origin)| origin == 0 || axis.strides[input].is_some());
            let rounding = self.modes.rounding;
            let inexact = dispatch!(SimdLevel::widest(), _ => {
                let mut inexact = 0u32;
                for value in &values {
                    inexact += u32::from((value.to_bits() as u16 != 0) & !value.is_nan());
                }
                rounding.all_to_bf16(&mut values);
                inexact
            });
            self.losses.precision += if is_first_use { inexact.into() } else { 0 };
        }
        values
    }

    /// An input's values once for every element of the tile, as a kernel's loops would meet them.
    pub fn broadcast<T: Copy>(&self, input: usize, values: Vec<T>) -> Vec<T> {
        if values.len() == self.extents.iter().product::<usize>() {
            return values;
        }
        let mut indices = vec![0];
        let mut stride = 1;
        for (axis, &extent) in self.geometry.axes.iter().zip(self.extents) {
            let varies = axis.strides[input].is_some();
            indices = spread(&indices, extent, |index, along| if varies { index + along * stride } else { index });
            stride *= if varies { extent } else { 1 };
        }
        indices.into_iter().map(|index| values[index]).collect()
    }

    /// Gives the output's units, one after another.
    pub fn put_bytes(&mut self, units: &[u8]) {
        match &mut self.site {
            Site::Core(objects) => objects.write(units),
            Site::Host { output, .. } => units.clone_into(output),
        }
    }

    pub fn put_integers(&mut self, values: impl IntoIterator<Item = i128>) {
        let element = self.element(self.geometry.output());
        if !element.is_integer() {
            return self.put_floats(&values.into_iter().map(|value| value as f32).collect::<Vec<_>>());
        }
        let mut units = Vec::new();
        for value in values {
            let narrow = self.modes.saturation.narrow(value, 8 * element.unit_bytes() as u32);
            self.losses.overflow += u64::from(i128::from(narrow) != value);
            units.extend(&narrow.to_le_bytes()[..element.unit_bytes()]);
        }
        self.put_bytes(&units);
    }

    pub fn put_floats(&mut self, values: &[f32]) {
        let Self { is_arithmetic, modes: Modes { rounding, .. }, .. } = *self;
        let mut units = Vec::new();
        match self.element(self.geometry.output()) {
            Element::F32 => return self.put_bytes(bytemuck::cast_slice(values)),
            Element::Bf16 => units.extend(
                values.iter().flat_map(|&value| ((rounding.to_bf16(value).to_bits() >> 16) as u16).to_le_bytes()),
            ),
            Element::F16 => {
                for &value in values {
                    let value = if self.converts_f16 { rounding.to_bf16(value) } else { value };
                    let narrow = f16::from_f32(value);
                    self.losses.range +=
                        u64::from(value.is_finite() && !narrow.is_normal() && f32::from(narrow) != value);
                    units.extend(narrow.to_le_bytes());
                }
            }
            element if let Some(block_type) = element.block_type() => units = block_type.quantize_all(values),
            _ => {
                // GGML's casts truncate, as C's do.
                let rounding = if is_arithmetic { rounding } else { CoreRounding::TowardZero };
                return self.put_integers(values.iter().map(|&value| rounding.to_integer(value)));
            }
        }
        self.put_bytes(&units);
    }
}
