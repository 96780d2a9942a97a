//! The geometry of convolutions, pooling and padding, over images whose channels come last.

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
    fn axes(&self) -> [Axis; 2] {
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

    /// The pixels under the window.
    pub fn area(&self) -> usize {
        self.product(|axis| axis.size)
    }

    pub fn output_shape(&self, channels: usize) -> Vec<usize> {
        self.rows.iter().chain([&self.columns]).map(|axis| axis.positions()).chain([channels]).collect()
    }

    /// One of two names, by its number of dimensions.
    pub fn named<T>(&self, in_one: T, in_two: T) -> T {
        if self.rows.is_some() { in_two } else { in_one }
    }

    /// The input's pixels under the window at `position`, row by row. `None` is padding.
    pub fn pixels(&self, position: usize) -> impl Iterator<Item = Option<usize>> + use<> {
        let [rows, columns] = self.axes();
        let (row, column) = (position / columns.positions(), position % columns.positions());
        (0..self.area()).map(move |offset| {
            let (down, across) = (offset / columns.size, offset % columns.size);
            Some(rows.covered(row, down)? * columns.len + columns.covered(column, across)?)
        })
    }

    /// For each position, the elements under the window: pixel by pixel, with all channels of each.
    pub fn patches(self) -> impl Iterator<Item = Option<usize>> {
        let pixels = (0..self.positions()).flat_map(move |position| self.pixels(position));
        pixels.flat_map(move |pixel| (0..self.channels).map(move |channel| Some(pixel? * self.channels + channel)))
    }

    /// For each position and each channel, that channel's elements under the window.
    pub fn patches_by_channel(self) -> impl Iterator<Item = Option<usize>> {
        (0..self.positions() * self.channels).flat_map(move |output| {
            let channel = output % self.channels;
            self.pixels(output / self.channels).map(move |pixel| Some(pixel? * self.channels + channel))
        })
    }
}
