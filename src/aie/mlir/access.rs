//! A DMA pattern as a design writes it: in elements, and slowest dimension first.

use super::cursor::Cursor;
use super::types::Memref;
use crate::aie::array::{Dimension, Fault, Line, Pattern};
use crate::aie::device::WORD;
use crate::error::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Access {
    pub line: Line,
    /// Who does it to what, as in "the host reads `a` into `in`".
    pub deed: String,
    pub of: Memref,
    pub offset: usize,
    pub dimensions: Vec<Dimension>,
    /// The padding before and after each dimension. It is empty if there is none.
    pub padding: Vec<(usize, usize)>,
}

impl Cursor<'_> {
    fn pairs(&mut self, first: &str, second: &str) -> Result<Vec<(usize, usize)>> {
        self.list("[]", |cursor| {
            let mut field = |start: String| cursor.expect(&start).and_then(|()| cursor.count());
            let pair = (field(format!("< {first} ="))?, field(format!(", {second} ="))?);
            cursor.expect(">").map(|()| pair)
        })
    }

    pub fn dimensions(&mut self) -> Result<Vec<Dimension>> {
        Ok(self.pairs("size", "stride")?.into_iter().map(|(size, stride)| Dimension { size, stride }).collect())
    }

    pub fn padding(&mut self) -> Result<Vec<(usize, usize)>> {
        self.expect("#aie < bd_pad_layout_array")?;
        self.pad_pairs()
    }

    pub fn pad_pairs(&mut self) -> Result<Vec<(usize, usize)>> {
        self.pairs("const_pad_before", "const_pad_after")
    }
}

impl Access {
    /// The pattern that the hardware runs, which counts words.
    pub(super) fn in_words(&self) -> Result<Pattern, Fault> {
        let size = self.of.element.bytes();
        let words = |what: &str, elements: usize| match elements.saturating_mul(size) {
            bytes if bytes.is_multiple_of(WORD) => Ok(bytes / WORD),
            bytes => Err(Fault::limit(
                self.line,
                format!("{}, but {what} is {bytes} bytes, and a DMA moves whole words of {WORD}", self.deed),
            )
            .cure(format!("pad the data so that it is a multiple of {} elements", WORD / size))),
        };
        let mut pattern = Pattern::new(words("the offset", self.offset)?, Vec::new());
        for (axis, &Dimension { size: len, stride }) in self.dimensions.iter().rev().enumerate() {
            if axis == 0 && size != WORD && stride != 1 && (len > 1 || size < WORD) {
                words("the innermost stride", stride)?;
                let message = format!("{}, but a DMA cannot step over single elements of {size} bytes", self.deed);
                return Err(Fault::limit(self.line, message)
                    .cure("give the innermost dimension a stride of 1, and let a core do the rest"));
            }
            pattern.dimensions.push(match axis {
                0 => Dimension { size: words("the innermost run", len)?, stride: if len == 1 { 1 } else { stride } },
                _ => Dimension { size: len, stride: words("a stride", stride)? },
            });
        }
        for (axis, &(before, after)) in self.padding.iter().rev().enumerate() {
            pattern.padding.push(if axis == 0 {
                (words("the padding", before)?, words("the padding", after)?)
            } else {
                (before, after)
            });
        }
        if !self.padding.is_empty() && self.padding.len() != self.dimensions.len() {
            return Err(Fault::limit(
                self.line,
                format!("{}, but its padding does not have a pair for each dimension", self.deed),
            ));
        }
        if pattern.padding.len() > 3 {
            pattern.trim_padding();
        }
        Ok(pattern)
    }

    /// The same for a shim, where three dimensions that run on without a gap become one.
    pub(super) fn on_a_shim(&self) -> Result<Pattern, Fault> {
        let mut pattern = self.in_words()?;
        let inner = pattern.dimensions.len().min(3);
        let run_on =
            |words: usize, it: &Dimension| (it.size == 1 || it.stride == words).then(|| words.saturating_mul(it.size));
        if let Some(words) = pattern.dimensions[..inner].iter().try_fold(1, run_on) {
            pattern.dimensions[..inner].fill(Dimension::UNUSED);
            pattern.dimensions[0].size = words;
        }
        Ok(pattern)
    }
}
