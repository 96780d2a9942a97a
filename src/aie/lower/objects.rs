//! Where a tile's operands lie in the objects that its core holds.

use super::geometry::Geometry;
use super::schedule::Schedule;
use super::window::Window;
use crate::aie::device::WORD;

pub(super) struct Objects<'a> {
    pub geometry: &'a Geometry,
    pub schedule: &'a Schedule,
    /// The number in `geometry` of each operand of the kernel that runs.
    pub operands: &'a [usize],
    pub origin: &'a [usize],
    pub extents: &'a [usize],
    /// The object of each input bundle, that of the output, and last any state.
    pub arguments: &'a mut [Vec<u8>],
}

impl Objects<'_> {
    pub fn state(&self) -> &[u8] {
        &self.arguments[self.arguments.len() - 1]
    }

    pub fn state_mut(&mut self) -> &mut [u8] {
        &mut self.arguments[self.arguments.len() - 1]
    }

    fn window(&self, operand: usize) -> Window {
        let window = Window::new(self.geometry, operand, self.origin, self.extents);
        if self.geometry.picked_stride(operand).is_none() {
            return window;
        }
        let indices = self.geometry.indices();
        let index = self.geometry.operands[indices].element.integer(&self.read(indices));
        // Only the place within a word matters here.
        window.in_row(index.max(0) as usize % WORD)
    }

    /// The part of an input object that holds `operand`.
    fn arrived(&self, operand: usize) -> &[u8] {
        let bytes = self.schedule.tiling.words[operand] * WORD;
        self.schedule.arrival(operand).map_or(&[], |(argument, word)| &self.arguments[argument][word * WORD..][..bytes])
    }

    /// An input's units, one after another.
    pub fn read(&self, input: usize) -> Vec<u8> {
        let input = self.operands[input];
        let element = self.geometry.operands[input].element;
        let size = element.unit_bytes();
        // A fused kernel reads what the one before it wrote.
        let is_output = input == self.geometry.output();
        let bytes = if is_output { &self.arguments[self.schedule.inputs.len()] } else { self.arrived(input) };
        let mut units = Vec::with_capacity(bytes.len());
        for (_, offset) in self.window(input).places().into_iter().step_by(element.unit_len()) {
            units.extend_from_slice(&bytes[offset as usize..][..size]);
        }
        units
    }

    /// Writes the output's units into its object.
    pub fn write(&mut self, units: &[u8]) {
        let output = self.geometry.output();
        let window = self.window(output);
        let element = self.geometry.operands[output].element;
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
}
