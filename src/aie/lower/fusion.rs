//! Elementwise kernels behind another, in one design. Each *tail* works in place on the output's object, so the values
//! between them never leave the core, and are rounded as if they had.

use std::borrow::Cow;

use super::geometry::{Axis, Cut, Geometry};
use super::pass::{Compute, Pass, Tail};
use crate::aie::device::WORD;
use crate::aie::view::View;
use crate::num::Element;

/// As many as a node of GGML can have.
const MOST_INPUTS: usize = 10;
/// Each takes some of a core's program memory.
const MOST_TAILS: usize = 8;

/// One kernel of a pass.
pub(crate) struct Stage<'a> {
    pub compute: &'a dyn Compute,
    /// As the kernel would have it alone. The axes of a reduction have one index for a tail.
    pub geometry: Cow<'a, Geometry>,
    /// The number of each of its operands among those of the pass.
    pub operands: Vec<usize>,
}

impl Stage<'_> {
    /// Its own part of a tile of the pass.
    pub fn extents(&self, extents: &[usize]) -> Vec<usize> {
        self.geometry.axes.iter().zip(extents).map(|(axis, &extent)| extent.min(axis.size)).collect()
    }
}

/// The stride of `input`, which may repeat to the sizes `ne`, along an axis with so many values from one index to the
/// next. The outer `None` means that no one stride fits.
fn stride_along(input: &View, ne: [usize; 4], step: usize, size: usize) -> Option<Option<usize>> {
    // Each dimension as its step, its size and its stride, joined with the next where that follows on.
    let mut digits: Vec<(usize, usize, Option<usize>)> = Vec::new();
    for dimension in (0..4).filter(|&dimension| ne[dimension] > 1) {
        let stride = match input.ne[dimension] {
            1 => None,
            own if own == ne[dimension] => Some(input.nb[dimension]),
            _ => return None,
        };
        match digits.last_mut() {
            Some((_, len, before)) if before.map(|before| before * *len) == stride => *len *= ne[dimension],
            _ => digits.push((ne[..dimension].iter().product(), ne[dimension], stride)),
        }
    }
    let holds =
        |&(unit, len, _): &(usize, usize, _)| step.is_multiple_of(unit) && (unit * len).is_multiple_of(step * size);
    digits.into_iter().find(holds).map(|(unit, _, stride)| stride.map(|stride| stride * (step / unit)))
}

impl Pass {
    /// Its own kernel, and then each tail.
    pub fn stages(&self) -> Vec<Stage<'_>> {
        let output = self.geometry.output();
        let own_inputs = output - self.tails.iter().flat_map(|tail| tail.inputs.iter().flatten()).count();
        let geometry = |operands: &[usize], is_tail: bool| {
            let axis = |axis: &Axis| Axis {
                size: if is_tail && axis.is_reduced() { 1 } else { axis.size },
                strides: operands.iter().map(|&operand| axis.strides[operand]).collect(),
                cut: axis.cut,
            };
            let operands = operands.iter().map(|&operand| self.geometry.operands[operand].clone()).collect();
            Cow::Owned(Geometry { axes: self.geometry.axes.iter().map(axis).collect(), operands, pick: None })
        };
        let operands: Vec<_> = (0..own_inputs).chain([output]).collect();
        let own = if self.tails.is_empty() { Cow::Borrowed(&self.geometry) } else { geometry(&operands, false) };
        let mut stages = vec![Stage { compute: &*self.compute, geometry: own, operands }];
        for tail in &self.tails {
            let operands: Vec<_> = tail.inputs.iter().map(|input| input.unwrap_or(output)).chain([output]).collect();
            stages.push(Stage { compute: &*tail.compute, geometry: geometry(&operands, true), operands });
        }
        stages
    }

    /// Whether `view` is all that the pass writes, in the order of its memory.
    pub fn gives(&self, view: &View) -> bool {
        let Geometry { axes, operands, .. } = &self.geometry;
        let output = &operands[self.geometry.output()];
        let len: usize = axes.iter().filter(|axis| !axis.is_reduced()).map(|axis| axis.size).product();
        output.is_contiguous()
            && view.is_contiguous()
            && (output.element, output.start, len) == (view.element, view.start, view.len())
    }

    /// Whether its values stay the same in other tiles, as fusion may choose them.
    fn ignores_its_cuts(&self) -> bool {
        let is_cut = |axis: &Axis| axis.is_reduced() && axis.cut != Cut::Whole && axis.size > 1;
        !self.geometry.axes.iter().any(is_cut) || self.compute.host_extents(&self.geometry, 1).is_some()
    }

    /// Whether it could write a part of an input that another tile has yet to read.
    fn overwrites_an_input(&self) -> bool {
        let Geometry { axes, operands, .. } = &self.geometry;
        let output = self.geometry.output();
        (0..output).filter(|&input| operands[input].may_overlap(&operands[output])).any(|input| {
            let is_alike = |axis: &Axis| axis.size == 1 || axis.strides[input] == axis.strides[output];
            let [own, written] = [input, output].map(|operand| (operands[operand].element, operands[operand].start));
            own != written || !axes.iter().all(is_alike)
        })
    }

    /// One pass that does the work of both, and does not write the result of the first.
    pub fn followed_by(&self, next: &Self) -> Option<Self> {
        let between = &self.geometry.operands[self.geometry.output()];
        let (result, inputs) = next.geometry.operands.split_last()?;
        // These conversions lose nothing that a report must put down to one node.
        let is_plain = |view: &View| matches!(view.element, Element::F32 | Element::Bf16);
        let is_chained = |input: &View| self.gives(input) && input.ne == result.ne;
        let can_lead = self.geometry.pick.is_none() && self.ignores_its_cuts() && self.compute.cpp().is_some();
        let can_follow = next.compute.is_elementwise()
            && next.geometry.pick.is_none()
            && next.geometry.operands.iter().all(is_plain);
        let fills_words =
            result.is_contiguous() && result.start.is_multiple_of(WORD) && result.span().is_multiple_of(WORD);
        if !(can_lead
            && can_follow
            && fills_words
            && result.element == between.element
            && inputs.iter().any(is_chained))
        {
            return None;
        }

        let mut fused = self.clone();
        let mut tail = Tail { compute: next.compute.clone(), inputs: Vec::new() };
        for input in inputs {
            if is_chained(input) {
                tail.inputs.push(None);
                continue;
            }
            if input.may_overlap(between) {
                return None;
            }
            let number = fused.geometry.output();
            for axis in &mut fused.geometry.axes {
                let stride = match axis.strides[number] {
                    Some(bytes) if axis.size > 1 => {
                        stride_along(input, result.ne, bytes / result.element.unit_bytes(), axis.size)?
                    }
                    _ => None,
                };
                axis.strides.insert(number, stride);
            }
            fused.geometry.operands.insert(number, input.clone());
            tail.inputs.push(Some(number));
        }
        *fused.geometry.operands.last_mut()? = result.clone();
        fused.tails.push(tail);
        let is_small = fused.geometry.output() <= MOST_INPUTS && fused.tails.len() <= MOST_TAILS;
        (is_small && !fused.overwrites_an_input()).then_some(fused)
    }
}
