//! What a product with blocks takes on the vector unit. The instructions are those of `blocks.h`.

use crate::aie::cost::{self, FROM_HALVES, Work};
use crate::aie::op::lanes::instructions::SCALE;
use crate::aie::op::products::{ALIGNMENT, Product, STRETCH, STRIP};
use crate::num::Element;
use crate::num::quant::Size;

/// The bytes of one operand's `Scalings`, for a group of a block of sums.
const SCALINGS_BYTES: usize = 128;

/// The instructions that take 32 levels from their fields.
fn unpacking(element: Element) -> u32 {
    match element {
        Element::Q8_0 => 1,
        Element::Q4_0 | Element::Q2K | Element::Q4K => 4,
        Element::Q4_1 => 5,
        Element::Q5_0 => 6,
        Element::Q5K => 8,
        Element::Iq4Nl | Element::Mxfp4 => 3 + 2 * 16,
        _ => 7,
    }
}

/// The instructions that find the scalings of a group for a strip.
fn scaling(size: Size) -> u32 {
    // Each row's f16 is moved by itself. So is its factor in the K types, which first takes some shifts and masks.
    let gathering = STRIP as u32 + FROM_HALVES + 2;
    let gathering = if size.values > 32 { gathering + 5 * STRIP as u32 + 3 + SCALE } else { gathering };
    if size.has_offsets { 2 * (gathering + SCALE) } else { gathering }
}

/// `levels` is the product of the levels, as i8.
pub(super) fn of_blocks(element: Element, size: Size, levels: Product) -> Vec<Work> {
    let Product { k, n, .. } = levels;
    let rows = levels.padded_m();
    let groups = k / size.group;
    let offsets = u32::from(size.has_offsets);
    // Conversions 2, the largest magnitude 11, the step 8, the levels 5, and for offsets their sums.
    let quantising = cost::counted(26 + 16 * offsets, 32, "values that are quantised");
    // One for each 8 levels. The totals are then converted, scaled and added in five steps, each on two vectors.
    let multiplying = cost::counted(size.group as u32 / 8 + 10 + 2 * offsets, 32, "totals of groups");
    let mut work = vec![
        (quantising, k * n),
        (cost::counted(unpacking(element), 32, "weights that are unpacked"), k * rows),
        (cost::counted(scaling(size), STRIP as u32, "scales"), groups * rows),
        (multiplying, groups.saturating_mul(rows * levels.padded_n())),
        (
            cost::counted(8, 32, "sums that are loaded and stored"),
            k.div_ceil(STRETCH).saturating_mul(rows * levels.padded_n()),
        ),
    ];
    work.extend(levels.lay_out());
    work
}

pub(super) fn state_bytes(size: Size, levels: Product) -> usize {
    let panels = (STRIP + levels.padded_n()) * STRETCH;
    let scalings = (1 + levels.padded_n() / 4) * (STRETCH / size.group) * SCALINGS_BYTES;
    levels.sums_bytes().saturating_add(panels + scalings + 4 * ALIGNMENT)
}
