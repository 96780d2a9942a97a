//! The encoded form of a streaming convolution. A table over a small image tells for each pixel which places of the
//! kernel it fills, and the indices of the real image are scaled down to it. With a right table, the bits are those of
//! a line buffer.

use crate::hls::kernel::{Axis, Window};

/// One axis of the table.
#[derive(Clone, Copy)]
pub(super) struct TableAxis {
    pub len: usize,
    pub is_scaled: bool,
}

/// The axis that the windows use, without the pixels that are left over.
fn used_len(axis: Axis) -> usize {
    (axis.positions() - 1) * axis.stride + axis.size
}

/// The shortest axis that has every kind of pixel.
fn scaled_len(axis: Axis) -> usize {
    let larger = axis.size.max(axis.stride);
    let smaller = axis.size.min(axis.stride);
    (larger.div_ceil(smaller) - 1) * axis.stride + axis.size
}

fn scaled_index(axis: Axis, index: usize) -> usize {
    let overlap = axis.size.abs_diff(axis.stride);
    match used_len(axis).saturating_sub(index) {
        _ if index < overlap => index,
        0 => scaled_len(axis),
        to_the_end if to_the_end <= overlap => scaled_len(axis) - to_the_end,
        _ => overlap + (index - overlap) % axis.stride,
    }
}

/// Whether some window has the pixel `index` at `offset`.
fn covers(axis: Axis, index: usize, offset: usize) -> bool {
    index.checked_sub(offset).is_some_and(|start| start % axis.stride == 0 && start / axis.stride < axis.positions())
}

/// A bit for each place of the kernel that the pixel fills.
fn mask([rows, columns]: [Axis; 2], row: usize, column: usize) -> i128 {
    let fills =
        |place: &usize| covers(rows, row, place / columns.size) && covers(columns, column, place % columns.size);
    (0..rows.size * columns.size).filter(fills).map(|place| 1 << place).sum()
}

/// Whether `table` sends every pixel to its places in the kernel.
pub(super) fn is_right(window: Window, table_axes: [TableAxis; 2], table: &[i128]) -> bool {
    let axes @ [rows, columns] = window.axes();
    let index = |axis: usize, index| if table_axes[axis].is_scaled { scaled_index(axes[axis], index) } else { index };
    let is_right_at = |pixel: usize| {
        let row = pixel / columns.len;
        let column = pixel % columns.len;
        table.get(index(0, row) * table_axes[1].len + index(1, column)) == Some(&mask(axes, row, column))
    };
    let is_square = window.rows.is_none() || rows.size == columns.size;
    is_square && window.area() < i128::BITS as usize && (0..rows.len * columns.len).all(is_right_at)
}

/// The same for the table that hls4ml generates.
pub(super) fn generated_table_is_right(window: Window) -> bool {
    let small = window.axes().map(|axis| Axis { len: scaled_len(axis).min(axis.len), ..axis });
    let table_axes = [0, 1].map(|index| {
        let axis = window.axes()[index];
        let len = small[index].len + usize::from(used_len(axis) < axis.len);
        TableAxis { len, is_scaled: len != axis.len }
    });
    let [rows, columns] = table_axes.map(|axis| axis.len);
    let has_one_stride = window.rows.is_none_or(|rows| rows.stride == window.columns.stride);
    has_one_stride && window.area() < i128::BITS as usize && {
        let table: Vec<_> = (0..rows * columns).map(|entry| mask(small, entry / columns, entry % columns)).collect();
        is_right(window, table_axes, &table)
    }
}

pub(super) const GARBLED: &str = "the encoded form of this convolution is not supported: its table of pixels does not fill the windows; use LineBuffer";
