//! From a node's parameters to its pass.

use std::ops::RangeInclusive;

use super::call::{Form, Function, Operand};
use super::kernel::CompiledCalls;
use super::{CUSTOM, Functions, KERNEL, Signature};
use crate::aie::compiled::{CompiledKernel, Definition, Label, Parameter, is_identifier};
use crate::aie::device::Device;
use crate::aie::lower::{Axis, Cut, Pass};
use crate::aie::op::builder::NodeBuilder;
use crate::aie::op::elementwise::{BROADCAST_RULE, broadcast_axes, broadcast_shape};
use crate::aie::op::operator::{MAX_SOURCES, Op};
use crate::aie::view::View;
use crate::error::{Error, Result};

/// It is a multiple of every vector, and eleven operands of any type fit a core.
const USUAL_TILE: usize = 256;
/// GGML's name for the result of an operator.
const RESULT: &str = "dst";

/// The declaration that a function for these operands has.
fn prototype(name: &str, operands: &[View]) -> String {
    let pointer = |(index, view): (usize, &View)| {
        let qualifier = if index + 1 < operands.len() { "const " } else { "" };
        format!("{qualifier}{} *, ", Parameter::cpp_type(view.element).unwrap_or("void"))
    };
    let pointers: String = operands.iter().enumerate().map(pointer).collect();
    format!("extern \"C\" void {name}({pointers}int32_t n)")
}

impl Functions {
    /// The function `name`, and whether it takes the number of values.
    fn find(&self, name: &str, operands: &[View]) -> Result<(CompiledKernel, bool)> {
        let mut file = None;
        for has_len in [true, false] {
            let signature = Signature { name: name.into(), pointers: operands.len(), has_len };
            let Some(Definition { kernel, parameters }) = self.definitions.get(&signature) else { continue };
            file = Some(kernel.file.display());
            let Some((pointers, len)) = parameters.as_ref().and_then(|all| all.split_at_checked(operands.len())) else {
                continue;
            };
            let has_the_types = pointers.iter().zip(operands).all(|(pointer, view)| pointer.points_to(view.element));
            if has_the_types && len.iter().all(|len| len.holds_a_length()) {
                return Ok((kernel.clone(), has_len));
            }
        }
        let prototype = prototype(name, operands);
        Err(Error::new(match file {
            Some(file) => format!("`{name}` of {file} does not fit the node's types, which need `{prototype}`"),
            None => format!("no --kernel defines `{name}`; give a C++ file that has `{prototype}`"),
        }))
    }
}

/// The values of each source in one call.
fn call_len(node: &mut NodeBuilder, form: Form, row_len: usize) -> Result<usize> {
    match form {
        Form::Elementwise => node.positive("tile", Some(USUAL_TILE)),
        Form::Rows | Form::Reduction if node.parameters.contains_key("tile") => {
            Err(Error::new("`tile` is for an elementwise kernel only; this one gets a row in each call"))
        }
        Form::Rows | Form::Reduction => Ok(row_len),
    }
}

/// The axes that a call has all of, and the others.
fn axes(form: Form, operands: &[View]) -> Option<(Vec<Axis>, Vec<Axis>)> {
    if form == Form::Elementwise {
        return Some((Vec::new(), broadcast_axes(operands, 0..4)?));
    }
    let row = broadcast_axes(operands, 0..1)?.into_iter().map(|axis| Axis { cut: Cut::Whole, ..axis });
    Some((row.collect(), broadcast_axes(operands, 1..4)?))
}

fn buffers(node: &NodeBuilder, form: Form, views: &[View], len: usize) -> Result<Vec<Operand>> {
    let mut operands = Vec::new();
    for (index, view) in views.iter().enumerate() {
        let source = node.source_names.get(index);
        let values = if source.is_none() && form == Form::Reduction { 1 } else { len };
        let bytes = values.saturating_mul(view.element.unit_bytes());
        let label = Label { position: index + 1, name: source.map_or(RESULT, String::as_str).into(), bytes };
        operands.push(Operand { element: view.element, label });
    }
    let bytes = operands.iter().map(|operand| operand.label.bytes).fold(0, usize::saturating_add);
    let room = node.limits.core_bytes().saturating_sub(Device::LOWERED_STACK_BYTES);
    if bytes > room {
        return Err(Error::new(format_args!(
            "a call on {len} values needs {bytes} bytes, but a core has room for {room}"
        )));
    }
    Ok(operands)
}

impl Op for Functions {
    fn name(&self) -> &str {
        CUSTOM
    }

    fn sources(&self) -> RangeInclusive<usize> {
        1..=MAX_SOURCES
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        let name: String = node.required(KERNEL, "the name of a C function")?;
        if !is_identifier(&name) {
            return Err(Error::new(format_args!("`{KERNEL}` must be the name of a C function, not {name:?}")));
        }
        let form = node.choice("form")?;
        node.require("sources that are not quantised", |element| !element.is_quantised())?;
        let mut ne = broadcast_shape(node)?;
        let len = call_len(node, form, ne[0])?;
        if form == Form::Reduction {
            ne[0] = 1;
        }
        let result = node.result(node.sources[0].element, ne)?;
        node.refuse_blocks(&result)?;
        // A misspelt `type` must not pass for a function of other types.
        node.refuse_other_parameters()?;

        let views = [&node.sources[..], std::slice::from_ref(&result)].concat();
        let (whole, free) = axes(form, &views).ok_or_else(|| node.misfit(BROADCAST_RULE))?;
        // A row of no values gets no call.
        let len = len.max(1);
        let operands = buffers(node, form, &views, len)?;
        let (kernel, has_len) = self.find(&name, &views)?;
        let function = Function { name, kernel, form, operands, len, has_len };
        node.passes.push(Pass::new(whole, free, views, CompiledCalls::new(function, self.is_rounding_set)));
        Ok(result)
    }
}
