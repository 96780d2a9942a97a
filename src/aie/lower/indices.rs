//! Rows that a tensor of indices picks. A DMA engine cannot follow an index, so the host reads each one and puts the
//! row's address into the descriptor. The cycles do not depend on the indices.

use std::borrow::Cow;

use super::design::Lowered;
use super::geometry::Geometry;
use super::sequence::PickedTransfer;
use crate::aie::array::{ArrayDesign, HostStep};
use crate::aie::device::WORD;
use crate::aie::view::HostMemory;
use crate::error::{Error, Result};

impl Geometry {
    /// Refuses an index that names no row, and two that write one row, since the order of tiles would then matter.
    pub fn check_indices(&self, memory: &dyn HostMemory) -> Result<()> {
        let Some(pick) = self.pick else { return Ok(()) };
        let view = &self.operands[self.indices()];
        let bytes = view.gather(memory)?;
        let mut indices: Vec<_> =
            bytes.chunks(view.element.unit_bytes()).map(|unit| view.element.integer(unit)).collect();
        let allowed = -i64::from(pick.may_skip)..pick.rows as i64;
        if let Some(index) = indices.iter().find(|&index| !allowed.contains(index) || pick.rows == 0) {
            return Err(Error::new(format_args!("the index {index} names none of the {} rows", pick.rows)));
        }
        if pick.operand != self.output() {
            return Ok(());
        }
        for of_a_plane in indices.chunks_mut(view.ne[0]) {
            of_a_plane.sort_unstable();
            if let Some([index, _]) = of_a_plane.array_windows().find(|[one, next]| one == next) {
                return Err(Error::new(format_args!(
                    "two rows are written to the index {index}, which GGML leaves undefined"
                )));
            }
        }
        Ok(())
    }

    /// The row for the index at this address, which has passed the check.
    pub(super) fn row_at(&self, address: usize, memory: &dyn HostMemory) -> usize {
        let element = self.operands[self.indices()].element;
        element.integer(memory.bytes(address..address + element.unit_bytes())).max(0) as usize
    }
}

impl Lowered {
    /// The design for the indices that are now in `memory`.
    pub fn following_indices(&self, memory: &dyn HostMemory) -> Result<Cow<'_, ArrayDesign>> {
        let geometry = &self.kernel.pass.geometry;
        let Some(pick) = geometry.pick else { return Ok(Cow::Borrowed(&self.design)) };
        geometry.check_indices(memory)?;
        let mut design = self.design.clone();
        for &PickedTransfer { step, index_at, first_byte } in &self.picked {
            if let HostStep::Start(task) = &mut design.sequence[step] {
                task.transfers[0].pattern.offset =
                    (first_byte + geometry.row_at(index_at, memory) * pick.stride) / WORD;
            }
        }
        Ok(Cow::Owned(design))
    }
}
