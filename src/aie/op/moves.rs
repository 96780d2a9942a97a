//! Passes that only move values, from which many operators are built.

use super::builder::NodeBuilder;
use super::copy::Copy;
use super::elementwise::broadcast_axes;
use super::fill::Fill;
use crate::aie::lower::{Axis, Cut, Factors, Pass, Pick, refine};
use crate::aie::view::View;
use crate::error::{Error, Result};
use crate::num::Element;

/// Whose rows the indices of `copy_rows` pick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Picked {
    Source,
    /// The index -1 gives a row of zeros.
    SourceOrZeros,
    Target,
}

impl NodeBuilder<'_> {
    /// A copy along `axes`, which give the strides of `from` and `to`.
    pub fn copy_along(&mut self, axes: Vec<Axis>, from: &View, to: &View) {
        let kernel = Copy { from: from.element, to: to.element };
        self.passes.push(Pass::new(Vec::new(), axes, vec![from.clone(), to.clone()], kernel));
    }

    /// Copies element `n` of `from` to element `n` of `to`, each counted with its first dimension fastest.
    pub fn copy(&mut self, from: &View, to: &View) -> Result<()> {
        if from.len() != to.len() {
            return Err(self.misfit(&format!("the result {to} has another number of elements")));
        }
        if !to.ne[0].is_multiple_of(to.element.unit_len()) {
            return Err(self.misfit(&format!("a part of the result, {to}, is not whole blocks")));
        }
        if to.is_empty() {
            return Ok(());
        }
        let Some(axes) = refine(&[from, to].map(|view| Factors::of(view, 0..4))) else {
            // The two shapes have no tiles in common, but each has with a flat tensor.
            let element = if from.element.is_quantised() { to.element } else { from.element };
            let flat = self.temporary(element, [from.len(), 1, 1, 1])?;
            self.copy(from, &flat)?;
            return self.copy(&flat, to);
        };
        self.copy_along(axes, from, to);
        Ok(())
    }

    /// A new tensor with the values of `source`.
    pub fn copied(&mut self, source: &View, element: Element) -> Result<View> {
        let copy = self.temporary(element, source.ne)?;
        self.copy(source, &copy)?;
        Ok(copy)
    }

    /// Copies `from` as often along each dimension as it fits into `to`.
    pub fn repeat(&mut self, from: &View, to: &View) -> Result<()> {
        let fits = (0..4).all(|dimension| to.ne[dimension].is_multiple_of(from.ne[dimension]));
        if !fits || !from.ne[0].is_multiple_of(to.element.unit_len()) {
            return Err(self.misfit(&format!("whole repeats of that, in whole blocks, do not make {to}")));
        }
        let axes = broadcast_axes(&[from.clone(), to.clone()], 0..4);
        let mut axes = axes.ok_or_else(|| self.misfit("its repeats cut across the blocks of the result"))?;
        // A copy needs its source once for each element of the result.
        axes.iter_mut().for_each(|axis| axis.strides[0] = axis.strides[0].or(Some(0)));
        self.copy_along(axes, from, to);
        Ok(())
    }

    /// Copies `source` to the part of `to` that starts at the indices `before`, and returns that part.
    pub fn copy_into(&mut self, source: &View, to: &View, before: [usize; 4]) -> Result<View> {
        let along = |part: View, dimension: usize| {
            part.part(dimension, before[dimension]..before[dimension] + source.ne[dimension])
        };
        let part = (0..4).fold(to.clone(), along);
        self.copy(source, &part)?;
        Ok(part)
    }

    /// The same, with `filler` in all the rest.
    pub fn pad(&mut self, source: &View, to: &View, before: [usize; 4], filler: f32) -> Result<()> {
        self.refuse_blocks(to)?;
        if source.ne != to.ne {
            let mut axes = refine(&[Factors::of(to, 0..4)]).unwrap_or_default();
            axes.iter_mut().for_each(|axis| axis.strides.insert(0, None));
            self.passes.push(Pass::new(Vec::new(), axes, vec![source.clone(), to.clone()], Fill { value: filler }));
        }
        self.copy_into(source, to, before).map(drop)
    }

    /// An image with `margins` of `filler` on both sides of its first two dimensions.
    pub fn with_margins(&mut self, image: &View, margins: [usize; 2], filler: f32) -> Result<View> {
        if margins == [0, 0] {
            return Ok(image.clone());
        }
        let [width, height, channels, images] = image.ne;
        let padded =
            self.temporary(Element::F32, [width + 2 * margins[0], height + 2 * margins[1], channels, images])?;
        self.pad(image, &padded, [margins[0], margins[1], 0, 0], filler)?;
        Ok(padded)
    }

    /// Copies rows from `from` to `to`. In one of the two, `indices` pick them, and the other has a row for each index.
    /// The indices repeat over the planes.
    pub fn copy_rows(&mut self, [from, indices, to]: [&View; 3], picked: Picked) -> Result<()> {
        let picks_the_source = picked != Picked::Target;
        let (table, listed) = if picks_the_source { (from, to) } else { (to, from) };
        self.hsa.objection = Some("ggml-hsa cannot move a transfer to the row that an index picks");
        if listed.is_empty() {
            return Ok(());
        }
        let mut axes = refine(&[from, to].map(|view| Factors::of(view, 0..1)))
            .ok_or_else(|| Error::new("the rows are not whole blocks"))?;
        axes.iter_mut().for_each(|axis| axis.strides.insert(1, None));
        let mut add = |size: usize, [of_table, of_listed]: [usize; 2], of_indices: Option<usize>| {
            let [of_from, of_to] = if picks_the_source { [of_table, of_listed] } else { [of_listed, of_table] };
            let cut = if of_indices.is_some() { Cut::Single } else { Cut::Free };
            axes.push(Axis::new(size, [Some(of_from), of_indices, Some(of_to)], cut));
        };
        add(listed.ne[1], [0, listed.nb[1]], Some(indices.nb[0]));
        for plane in 2..4 {
            let strides = [table.nb[plane], listed.nb[plane]];
            let period = indices.ne[plane - 1];
            add(period, strides, Some(indices.nb[plane - 1]));
            add(listed.ne[plane] / period, strides.map(|stride| stride.saturating_mul(period)), None);
        }
        let row = vec![axes.remove(0)];
        let operands = vec![from.clone(), indices.clone(), to.clone()];
        let operand = if picks_the_source { 0 } else { 2 };
        let pick = Pick { operand, stride: table.nb[1], rows: table.ne[1], may_skip: picked == Picked::SourceOrZeros };
        self.passes.push(Pass::new(row, axes, operands, Copy { from: from.element, to: to.element }).picking(pick));
        Ok(())
    }
}
