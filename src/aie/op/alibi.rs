//! What attention has for each head: a mask, a sink, and under ALiBi a slope that weighs the mask. `alibi.h` restates
//! the slope.

use std::f32::consts::LN_2;

use serde::{Deserialize, Serialize};

use super::builder::NodeBuilder;
use super::functions::{exp, literal};
use crate::aie::view::View;
use crate::error::{Error, Result};
use crate::num::Element;

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(crate) struct Alibi {
    max_bias: f32,
    heads: usize,
}

impl Alibi {
    /// `None` where `max_bias` switches it off.
    pub fn new(max_bias: f32, heads: usize, has_mask: bool) -> Result<Option<Self>> {
        if max_bias > 0.0 && !has_mask {
            return Err(Error::new("`max_bias` needs a mask"));
        }
        Ok((max_bias > 0.0).then_some(Self { max_bias, heads }))
    }

    /// The slopes fall geometrically over the largest power of two of the heads. Any others take the steps between.
    pub fn slope(alibi: Option<Self>, head: usize) -> f32 {
        let Some(Self { max_bias, heads }) = alibi else { return 1.0 };
        let regular = 1 << heads.ilog2();
        let steps = if head < regular { (head + 1) as f32 } else { (head - regular) as f32 + 0.5 };
        exp(-max_bias / regular as f32 * steps * LN_2)
    }

    pub fn cpp(alibi: Option<Self>) -> String {
        alibi.map_or("Alibi{}".into(), |Self { max_bias, heads }| format!("Alibi{{{}, {heads}}}", literal(max_bias)))
    }
}

impl NodeBuilder<'_> {
    /// The last source, which holds a sink for each head.
    pub fn sinks(&self, heads: usize) -> Result<View> {
        let last = self.sources.len() - 1;
        self.require_of(last, "sinks that are floats", Element::is_float)?;
        if self.sources[last].ne != [heads, 1, 1, 1] {
            return Err(self.misfit("the sinks need one value for each head"));
        }
        Ok(self.sources[last].clone())
    }

    /// Which of the two follow the first `before` sources.
    pub fn has_mask_and_sinks(&mut self, before: usize) -> Result<(bool, bool)> {
        match (self.sources.len() - before, self.flag("sinks")?) {
            (0, true) | (2, false) => Err(Error::new("`sinks` must be true just where a last source holds the sinks")),
            (further, has_sinks) => Ok((further > usize::from(has_sinks), has_sinks)),
        }
    }

    /// The mask, repeated where it has some of the `planes` but not all. It then needs no axis of its own.
    pub fn mask_for(&mut self, planes: [usize; 2], mask: &View) -> Result<View> {
        let [heads, batches] = [0, 1].map(|at| if mask.ne[2 + at] == 1 { 1 } else { planes[at] });
        if mask.ne[2..] == [heads, batches] {
            return Ok(mask.clone());
        }
        let repeated = self.temporary(mask.element, [mask.ne[0], mask.ne[1], heads, batches])?;
        self.repeat(mask, &repeated)?;
        Ok(repeated)
    }
}
