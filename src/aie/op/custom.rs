//! Kernels that a user of the library adds.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::builder::NodeBuilder;
use super::compiled::Functions;
use super::elementwise::{self, Effort, Function, OfFloats};
use super::operator::Op;
use crate::aie::cost;
use crate::aie::view::View;
use crate::error::{Error, Result};

/// An elementwise operator of your own, which a graph names in `op`.
///
/// It is lowered like ADD: its inputs may have any types and strides and may broadcast, and `type`
/// and `inplace` work as usual.
#[derive(Clone)]
pub struct Kernel(Rc<dyn Op>);

/// An operator that a closure computes.
struct Closure {
    name: String,
    inputs: usize,
    cycles_per_element: u32,
    function: OfFloats,
}

impl Kernel {
    /// `function` gets one value from each of the `inputs`, of which there can be 1 to 10.
    pub fn elementwise(
        name: impl Into<String>,
        inputs: usize,
        cycles_per_element: u32,
        function: impl Fn(&[f32]) -> f32 + 'static,
    ) -> Self {
        Self(Rc::new(Closure { name: name.into(), inputs, cycles_per_element, function: Rc::new(function) }))
    }

    /// The operator CUSTOM, whose nodes call these functions.
    pub(crate) fn compiled(functions: &Functions) -> Self {
        Self(Rc::new(functions.clone()))
    }

    pub(crate) fn as_op(&self) -> &dyn Op {
        &*self.0
    }
}

impl Op for Closure {
    fn name(&self) -> &str {
        &self.name
    }

    fn sources(&self) -> RangeInclusive<usize> {
        self.inputs..=self.inputs
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        if self.inputs == 0 {
            return Err(Error::new("a kernel needs at least one input"));
        }
        let effort = Effort::Given(cost::estimated(self.cycles_per_element, "the kernel's own figure"));
        elementwise::build(node, Function::without_cpp(&[effort], self.function.clone()))
    }
}
