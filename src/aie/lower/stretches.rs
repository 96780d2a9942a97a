//! Where a tile's operands lie in the host's memory.

use std::borrow::Cow;
use std::ops::Range;

use super::geometry::Geometry;
use super::window::spread;
use crate::aie::view::HostMemory;

/// An operand's part of a tile, as stretches of units that lie one after another.
pub(super) struct Stretches {
    addresses: Range<usize>,
    len: usize,
    /// In the kernel's order, from the first address on. It is empty if there is only one stretch.
    offsets: Vec<usize>,
}

impl Stretches {
    pub fn new(
        geometry: &Geometry,
        operand: usize,
        origin: &[usize],
        extents: &[usize],
        memory: &dyn HostMemory,
    ) -> Self {
        let element = geometry.operands[operand].element;
        let mut start = geometry.address(operand, origin);
        if let Some(stride) = geometry.picked_stride(operand) {
            start += stride * geometry.row_at(geometry.address(geometry.indices(), origin), memory);
        }
        let mut within_unit = element.unit_len();
        let mut len = element.unit_bytes();
        let mut offsets = Vec::new();
        for (axis, &extent) in geometry.axes.iter().zip(extents).filter(|(_, extent)| **extent > 1) {
            let Some(stride) = axis.strides[operand] else { continue };
            if within_unit > 1 {
                within_unit /= extent;
            } else if offsets.is_empty() && stride == len {
                len *= extent;
            } else {
                let so_far = if offsets.is_empty() { &[0] } else { &offsets[..] };
                offsets = spread(so_far, extent, |offset, index| offset + index * stride);
            }
        }
        Self { addresses: start..start + offsets.last().unwrap_or(&0) + len, len, offsets }
    }

    pub fn read<'a>(&self, memory: &'a dyn HostMemory) -> Cow<'a, [u8]> {
        let bytes = memory.bytes(self.addresses.clone());
        if self.offsets.is_empty() {
            return bytes.into();
        }
        let mut units = Vec::with_capacity(self.offsets.len() * self.len);
        self.offsets.iter().for_each(|&offset| units.extend_from_slice(&bytes[offset..][..self.len]));
        units.into()
    }

    pub fn write(&self, memory: &mut dyn HostMemory, units: &[u8]) {
        let bytes = memory.bytes_mut(self.addresses.clone());
        if self.offsets.is_empty() {
            return bytes.copy_from_slice(units);
        }
        for (&offset, stretch) in self.offsets.iter().zip(units.chunks_exact(self.len)) {
            bytes[offset..][..self.len].copy_from_slice(stretch);
        }
    }
}
