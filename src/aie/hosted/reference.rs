//! A node in f32. It gets the same sources as the array, so its error is the node's own, and none that came before.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::node::{HostNode, HostTensor, Signature};
use super::shape::{Npu, Prepared};
use crate::aie::device::WORD;
use crate::aie::execute::Options;
use crate::aie::lower::Workers;
use crate::aie::view::{HostMemory, View};
use crate::choice::Choice;
use crate::error::Result;
use crate::num::Element;

pub(crate) struct InF32 {
    npu: Npu,
    shapes: HashMap<Signature, Prepared>,
}

fn is_narrow(element: Element) -> bool {
    !element.is_integer() && element != Element::F32
}

/// Appends a dense copy of `tensor` to `memory`, with f32 for any other float.
fn widen<'a>(tensor: &HostTensor<'a>, host: &dyn HostMemory, memory: &mut Vec<u8>) -> Result<HostTensor<'a>> {
    let view = tensor.view()?;
    let bytes = view.gather(host)?;
    memory.resize(memory.len().next_multiple_of(WORD), 0);
    let address = memory.len();
    let element = if is_narrow(view.element) {
        memory.extend(bytemuck::cast_slice(&view.element.floats(&bytes)));
        Element::F32
    } else {
        memory.extend(bytes);
        view.element
    };
    Ok(HostTensor { type_name: element.name(), nb: View::contiguous(element, view.ne)?.nb, address, ..tensor.clone() })
}

impl InF32 {
    pub fn beside(npu: &Npu) -> Self {
        let options = Options::default();
        let npu =
            Npu { search: options.search(npu.search.device), formats: npu.formats, options, workers: Workers::new(1) };
        Self { npu, shapes: HashMap::new() }
    }

    /// The node's values, or `None` if it has no narrow float. Call it before the node has overwritten any source.
    pub fn values(&mut self, node: &HostNode, host: &dyn HostMemory) -> Result<Option<Vec<f64>>> {
        if !node.operands().any(|tensor| tensor.view().is_ok_and(|view| is_narrow(view.element))) {
            return Ok(None);
        }
        // The address 0 would mean that a tensor has no memory.
        let mut memory = vec![0; WORD];
        let result = widen(&node.result, host, &mut memory)?;
        let mut wide = HostNode { sources: Vec::new(), result, ..*node };
        for source in &node.sources {
            let is_the_result = |source: &HostTensor| source.view().ok() == node.result.view().ok();
            wide.sources.push(match source {
                Some(source) if is_the_result(source) => Some(wide.result.clone()),
                Some(source) => Some(widen(source, host, &mut memory)?),
                None => None,
            });
        }
        let prepared = match self.shapes.entry(wide.signature()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(self.npu.prepare(&wide)?),
        };
        self.npu.run(prepared, &wide, &mut memory)?;
        wide.result.values(&memory).map(Some)
    }
}

impl HostTensor<'_> {
    pub(crate) fn values(&self, host: &dyn HostMemory) -> Result<Vec<f64>> {
        let view = self.view()?;
        Ok(view.element.decode_all(&view.gather(host)?))
    }
}
