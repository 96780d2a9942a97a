//! What an operator asks of the array.

use std::rc::Rc;

use serde_json::json;

use super::TileMemory;
use super::geometry::{Axis, Cut, Geometry, Pick};
use super::user_calls::UserCalls;
use crate::aie::array::Fault;
use crate::aie::cost::Work;
use crate::aie::device::WORD;
use crate::aie::view::View;
use crate::choice::Choice;
use crate::num::Element;

/// A kernel, apart from how its operands travel. `extents` are a tile's sizes along each axis.
pub(crate) trait Compute {
    /// The name by which `--kernel-cycles` knows it.
    fn name(&self) -> String;

    /// Whether it only serves an operator's own kernel, as a copy before it or a sum after it does.
    fn is_helper(&self) -> bool {
        false
    }

    /// Whether it computes new values, or else only moves them.
    fn is_arithmetic(&self) -> bool {
        true
    }

    /// Whether its f16 operands pass through bf16, unless the pass keeps them exact.
    fn converts_f16(&self) -> bool {
        self.is_arithmetic()
    }

    /// Whether it is vector code, which needs the elements of a tile to lie side by side.
    fn is_vector(&self) -> bool;

    /// Whether each result is a function of one value of each input, so that it can be fused behind another kernel.
    fn is_elementwise(&self) -> bool {
        false
    }

    /// The memory that it works in, and keeps from one tile of a reduction to the next.
    fn state_bytes(&self, _extents: &[usize]) -> usize {
        0
    }

    /// What it does for each tile.
    fn work(&self, extents: &[usize]) -> Vec<Work>;

    /// What it does besides for the last tile of a reduction.
    fn last_work(&self, _extents: &[usize]) -> Vec<Work> {
        Vec::new()
    }

    /// Its results must not depend on where the axes that are not reduced are cut, since the fast engine joins tiles
    /// along those.
    fn run(&self, tile: &mut TileMemory);

    /// The tile that suits the fast engine, for a kernel whose results depend on no cut at all.
    fn host_extents(&self, _: &Geometry, _threads: usize) -> Option<Vec<usize>> {
        None
    }

    /// Itself, if its tiles take long enough to be shared among threads.
    fn for_threads(&self) -> Option<&(dyn Compute + Sync)> {
        None
    }

    /// The calls that a tile is cut into, if it is a user's C++.
    fn user_calls(&self) -> Option<&UserCalls> {
        None
    }

    /// What has gone wrong in such C++, or is worth a remark. It is asked once the pass has run or has been timed.
    fn take_faults(&self, _are_cycles_given: bool) -> Vec<Fault> {
        Vec::new()
    }

    /// What `Op::revive` makes it from. Emitted designs hold this, so its fields must stay.
    fn recipe(&self) -> serde_json::Value;

    /// `None` for a user's own function.
    fn cpp(&self) -> Option<Cpp>;
}

/// A kernel in C++.
pub(crate) struct Cpp {
    /// The includes and the functions that the statement needs.
    pub definitions: &'static str,
    /// It does to `tile` what `Compute::run` does.
    pub statement: String,
}

impl Cpp {
    pub fn new(definitions: &'static str, statement: impl Into<String>) -> Self {
        Self { definitions, statement: statement.into() }
    }
}

/// An elementwise kernel that is fused behind another.
#[derive(Clone)]
pub(crate) struct Tail {
    pub compute: Rc<dyn Compute>,
    /// For each input, its number among the operands, or `None` for what the kernel before it gave.
    pub inputs: Vec<Option<usize>>,
}

/// One run of the array.
#[derive(Clone)]
pub(crate) struct Pass {
    pub geometry: Geometry,
    pub compute: Rc<dyn Compute>,
    /// Whether f16 is widened to f32, in place of a conversion to bf16.
    pub keeps_f16: bool,
    /// The kernels that are fused behind `compute`. Their inputs follow its own among the operands.
    pub tails: Vec<Tail>,
}

impl Pass {
    /// The `fixed` axes stay as they are. The `free` ones are put in the order of the output's
    /// memory, and merged where every operand allows it.
    pub fn new(fixed: Vec<Axis>, mut free: Vec<Axis>, operands: Vec<View>, compute: impl Compute + 'static) -> Self {
        free.retain(|axis| axis.size > 1);
        free.sort_by_key(|axis| {
            // Whole axes come first, in their given order.
            (axis.cut != Cut::Whole).then(|| axis.strides.last().copied())
        });
        free.dedup_by(|outer, inner| {
            let continues = inner
                .strides
                .iter()
                .zip(&outer.strides)
                .all(|(stride, next)| stride.map(|stride| stride.saturating_mul(inner.size)) == *next);
            let merges = continues && inner.cut == Cut::Free && outer.cut == Cut::Free;
            inner.size *= if merges { outer.size } else { 1 };
            merges
        });
        if fixed.is_empty() && free.is_empty() {
            free.push(Axis::new(1, vec![Some(0); operands.len()], Cut::Free));
        }
        Self {
            geometry: Geometry { axes: [fixed, free].concat(), operands, pick: None },
            compute: Rc::new(compute),
            keeps_f16: false,
            tails: Vec::new(),
        }
    }

    pub fn picking(mut self, pick: Pick) -> Self {
        self.geometry.pick = Some(pick);
        self
    }

    /// All that its schedule depends on.
    pub(super) fn outline(&self) -> String {
        let Geometry { axes, operands, pick } = &self.geometry;
        let operands: Vec<_> =
            operands.iter().map(|view| (view.element.name(), view.start % WORD, view.is_whole())).collect();
        let tails: Vec<_> = self.tails.iter().map(|tail| (tail.compute.recipe(), &tail.inputs)).collect();
        json!([self.compute.recipe(), tails, self.keeps_f16, axes, pick, operands]).to_string()
    }

    pub fn converts_f16(&self) -> bool {
        self.compute.converts_f16() && !self.keeps_f16
    }

    pub fn has_f16(&self) -> bool {
        self.geometry.operands.iter().any(|operand| operand.element == Element::F16)
    }
}
