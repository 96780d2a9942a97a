//! A kernel's access to its operands, in the objects that its core holds.

use half::f16;

use super::geometry::Geometry;
use super::schedule::Schedule;
use super::window::{Window, spread};
use crate::aie::array::{Losses, Modes};
use crate::aie::device::WORD;
use crate::num::Element;
use crate::num::modes::CoreRounding;

/// Values come and go with the first axis fastest. An operand has only the axes that it varies along.
pub(crate) struct TileMemory<'a> {
    pub(super) geometry: &'a Geometry,
    /// Whether f16 operands pass through bf16.
    pub(super) converts_f16: bool,
    /// Whether the kernel computes new values, or else only moves them.
    pub(super) is_arithmetic: bool,
    pub(super) schedule: &'a Schedule,
    pub origin: &'a [usize],
    pub extents: &'a [usize],
    pub(super) arguments: &'a mut [Vec<u8>],
    pub modes: Modes,
    pub(super) losses: &'a mut Losses,
}

impl TileMemory<'_> {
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
        self.reduced_axes().all(|axis| self.origin[axis] + self.extents[axis] == self.geometry.axes[axis].size)
    }

    /// The state that the tile before left, or `len` times `initial` at the start of a reduction.
    pub fn load_state<T: bytemuck::Pod>(&self, len: usize, initial: T) -> Vec<T> {
        let mut state = vec![initial; len];
        if self.reduced_axes().any(|axis| self.origin[axis] > 0) {
            bytemuck::cast_slice_mut(&mut state)
                .copy_from_slice(&self.arguments[self.arguments.len() - 1][..len * size_of::<T>()]);
        }
        state
    }

    pub fn store_state<T: bytemuck::Pod>(&mut self, state: &[T]) {
        self.arguments[self.arguments.len() - 1][..size_of_val(state)].copy_from_slice(bytemuck::cast_slice(state));
    }

    fn window(&self, operand: usize) -> Window {
        Window::new(self.geometry, operand, self.origin, self.extents)
    }

    /// The part of an input object that holds `operand`.
    fn arrived(&self, operand: usize) -> &[u8] {
        let bytes = self.schedule.tiling.words[operand] * WORD;
        self.schedule.arrival(operand).map_or(&[], |(argument, word)| &self.arguments[argument][word * WORD..][..bytes])
    }

    /// The bytes from each unit of an input on.
    fn units(&self, input: usize) -> impl Iterator<Item = &[u8]> {
        let bytes = self.arrived(input);
        self.window(input)
            .places()
            .into_iter()
            .step_by(self.element(input).unit_len())
            .map(move |(_, offset)| &bytes[offset as usize..])
    }

    pub fn bytes(&self, input: usize) -> Vec<u8> {
        let size = self.element(input).unit_bytes();
        self.units(input).flat_map(|unit| &unit[..size]).copied().collect()
    }

    pub fn integers(&self, input: usize) -> Vec<i64> {
        let element = self.element(input);
        self.units(input).map(|unit| element.integer(unit)).collect()
    }

    /// An f16 may have passed through the conversion to bf16.
    pub fn floats(&mut self, input: usize) -> Vec<f32> {
        let element = self.element(input);
        let mut values = Vec::new();
        match element {
            // The commonest type gets a loop of its own.
            Element::F32 => values.extend(
                self.units(input).map(|unit| unit.first_chunk().map_or(0.0, |&bytes| f32::from_le_bytes(bytes))),
            ),
            _ => self.units(input).for_each(|unit| element.decode(unit, &mut values)),
        }
        if element == Element::F16 && self.converts_f16 {
            // Other tiles may convert the same values again; those do not count.
            let is_first_use = self
                .geometry
                .axes
                .iter()
                .zip(self.origin)
                .all(|(axis, &origin)| origin == 0 || axis.strides[input].is_some());
            for value in values.iter_mut().filter(|value| !value.is_nan()) {
                let exact = std::mem::replace(value, self.modes.rounding.to_bf16(*value));
                self.losses.precision += u64::from(is_first_use && exact != *value);
            }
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

    /// Writes the output's units into its object.
    pub fn put_bytes(&mut self, units: &[u8]) {
        let output = self.geometry.output();
        let window = self.window(output);
        let element = self.element(output);
        let merges = self.schedule.tiling.merges;
        let old = self.arrived(output).to_vec();
        let size = element.unit_bytes();
        let object = &mut self.arguments[self.schedule.inputs.len()];
        let places = window.places().into_iter().step_by(element.unit_len()).zip(units.chunks_exact(size));
        if !merges {
            return places.for_each(|((_, offset), unit)| object[offset as usize..][..size].copy_from_slice(unit));
        }
        // Runs are written in rising order. Where two share words, the later must carry the earlier's bytes.
        object.copy_from_slice(&old);
        let mut places: Vec<_> = places.collect();
        places.sort_by_key(|&((run, _), _)| run);
        let runs = window.runs();
        let pitch = window.pitch(WORD) * WORD;
        for (run, places) in places.chunk_by(|a, b| a.0.0 == b.0.0).enumerate() {
            if let Some(earlier) = run.checked_sub(1) {
                let apart = (runs[run] / WORD - runs[earlier] / WORD) * WORD;
                object.copy_within(earlier * pitch + apart.min(pitch)..run * pitch, run * pitch);
            }
            places.iter().for_each(|&((_, offset), unit)| object[offset as usize..][..size].copy_from_slice(unit));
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
            Element::F32 => units.extend(values.iter().flat_map(|value| value.to_le_bytes())),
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
            element if let Some(block_type) = element.block_type() => block_type.quantize_all(values, &mut units),
            _ => {
                // GGML's casts truncate, as C's do.
                let rounding = if is_arithmetic { rounding } else { CoreRounding::TowardZero };
                return self.put_integers(values.iter().map(|&value| rounding.to_integer(value)));
            }
        }
        self.put_bytes(&units);
    }
}
