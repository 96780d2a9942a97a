//! The geometry of convolutions, pooling and padding, over images whose channels come last.

use super::gather::Gather;

/// How a window moves along the rows or the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Axis {
    pub len: usize,
    pub size: usize,
    pub stride: usize,
    /// The padding at each end.
    pub before: usize,
    pub after: usize,
}

impl Axis {
    /// A window that covers the whole axis.
    pub const fn whole(len: usize) -> Self {
        Self { len, size: len, stride: 1, before: 0, after: 0 }
    }

    pub const fn pixel_by_pixel(len: usize) -> Self {
        Self { size: 1, ..Self::whole(len) }
    }

    /// Zero if the window does not fit.
    pub fn positions(self) -> usize {
        (self.before + self.len + self.after).checked_sub(self.size).map_or(0, |room| room / self.stride + 1)
    }

    fn covered(self, position: usize, offset: usize) -> Option<usize> {
        (position * self.stride + offset).checked_sub(self.before).filter(|&index| index < self.len)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    /// `None` in one dimension.
    pub rows: Option<Axis>,
    pub columns: Axis,
    pub channels: usize,
}

impl Window {
    /// The rows and the columns. An image of one axis has a single row.
    pub fn axes(&self) -> [Axis; 2] {
        [self.rows.unwrap_or(Axis::whole(1)), self.columns]
    }

    fn product(&self, of: fn(Axis) -> usize) -> usize {
        self.axes().map(of).into_iter().fold(1, usize::saturating_mul)
    }

    pub fn input_len(&self) -> usize {
        self.product(|axis| axis.len).saturating_mul(self.channels)
    }

    /// The pixels of the output.
    pub fn positions(&self) -> usize {
        self.product(Axis::positions)
    }

    pub fn is_padded(&self) -> bool {
        self.each_axis().any(|axis| axis.before + axis.after > 0)
    }

    /// The same with another rule for each axis.
    pub fn map_axes(self, change: impl Fn(Axis) -> Axis) -> Self {
        Self { rows: self.rows.map(&change), columns: change(self.columns), ..self }
    }

    /// The pixels under the window.
    pub fn area(&self) -> usize {
        self.product(|axis| axis.size)
    }

    pub fn output_shape(&self, channels: usize) -> Vec<usize> {
        self.each_axis().map(Axis::positions).chain([channels]).collect()
    }

    /// One of two names, by its number of dimensions.
    pub fn named<T>(&self, in_one: T, in_two: T) -> T {
        if self.rows.is_some() { in_two } else { in_one }
    }

    /// The axes that it has, the rows first.
    pub fn each_axis(&self) -> impl Iterator<Item = Axis> + use<> {
        self.rows.into_iter().chain([self.columns])
    }

    pub fn input_shape(&self) -> Vec<usize> {
        self.each_axis().map(|axis| axis.len).chain([self.channels]).collect()
    }

    /// The input's pixel at `offset` within the window at `position`, both counted row by row. `None` is padding.
    fn pixel(&self, position: usize, offset: usize) -> Option<usize> {
        let [rows, columns] = self.axes();
        let row = rows.covered(position / columns.positions(), offset / columns.size)?;
        let column = columns.covered(position % columns.positions(), offset % columns.size)?;
        Some(row * columns.len + column)
    }

    /// The input's pixels under the window at `position`, without the padding.
    pub fn pixels(&self, position: usize) -> impl Iterator<Item = usize> {
        (0..self.area()).filter_map(move |offset| self.pixel(position, offset))
    }

    fn patches_len(&self) -> usize {
        self.positions().saturating_mul(self.area()).saturating_mul(self.channels)
    }

    /// For each position, the elements under the window: pixel by pixel, with all channels of each.
    pub fn patches(self) -> Gather {
        Gather::new(self.patches_len(), move |element| {
            let pixel = element / self.channels;
            Some(self.pixel(pixel / self.area(), pixel % self.area())? * self.channels + element % self.channels)
        })
    }

    /// For each position and each channel, that channel's elements under the window.
    pub fn patches_by_channel(self) -> Gather {
        Gather::new(self.patches_len(), move |element| {
            let output = element / self.area();
            Some(self.pixel(output / self.channels, element % self.area())? * self.channels + output % self.channels)
        })
    }
}
