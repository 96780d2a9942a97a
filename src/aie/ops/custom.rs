//! Kernels that a user of the library adds.

use super::Operator;
use super::elementwise::{Effort, Function, OfFloats, build};
use crate::aie::cost;
use crate::error::Error;

/// An elementwise operator of your own, which a graph names in `op`.
///
/// It is lowered like ADD: its inputs may have any types and strides and may broadcast, and `type`
/// and `inplace` work as usual.
#[derive(Clone)]
pub struct Kernel {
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
        Self { name: name.into(), inputs, cycles_per_element, function: std::rc::Rc::new(function) }
    }

    pub(super) fn operator(&self) -> Operator<'_> {
        let effort = Effort::Given(cost::estimated(self.cycles_per_element));
        Operator::new(&self.name, self.inputs, move |node| {
            if self.inputs == 0 {
                return Err(Error::new("a kernel needs at least one input"));
            }
            build(
                node,
                Function {
                    effort: vec![effort],
                    of_floats: (self.function.clone(), None),
                    of_integers: None,
                    parameters: Vec::new(),
                },
            )
        })
    }
}
