//! A node of GGML with odd shapes and strides, made from a fuzzer's bytes and given to the backend.

use std::ops::Range;

use crate::aie::ops;
use crate::aie::view::View;
use crate::api::backend::{Backend, HostMemory, HostNode, HostTensor};
use crate::choice::Choice;
use crate::error::Result;
use crate::num::Element;

const MEMORY_BYTES: usize = 1 << 16;

/// The fuzzer's bytes, and zeros after them. A zero always makes the most ordinary choice.
struct Choices<'a>(&'a [u8]);

impl Choices<'_> {
    fn below(&mut self, count: usize) -> usize {
        usize::from(self.0.split_off_first().copied().unwrap_or(0)) % count
    }

    /// Mostly the first.
    fn seldom<T: Copy>(&mut self, choices: &[T]) -> T {
        if self.below(4) < 3 { choices[0] } else { choices[self.below(choices.len())] }
    }

    /// It mostly has the sizes `like`, and a place of its own.
    fn tensor(&mut self, id: usize, like: [usize; 4]) -> Result<HostTensor<'static>> {
        let (type_name, element) = self.seldom(&[&[("f32", Element::F32)], Element::ALL].concat());
        let mut ne = like.map(|size| self.seldom(&[size, 0, 1, 2, 3, 5, 17, 32, like[0], like[1]]));
        ne[0] = ne[0].next_multiple_of(element.unit_len());
        let mut nb = View::contiguous(element, ne)?.nb;
        for stride in &mut nb {
            *stride = self.seldom(&[*stride, *stride, 0, 2 * *stride, *stride + element.unit_bytes(), *stride + 1]);
        }
        let swapped = self.seldom(&[0, 1, 2, 3]);
        ne.swap(0, swapped);
        nb.swap(0, swapped);
        let place = self.seldom(&[id, 0, 1]);
        let address = 64 + place * MEMORY_BYTES / 8 + self.seldom(&[0, 0, 1, 2, 4, 64]);
        Ok(HostTensor { id, name: format!("t{id}").into(), type_name, ne, nb, address, is_weight: false, owner: None })
    }

    fn node(&mut self) -> Result<HostNode<'static>> {
        let operators = ops::registered();
        let operator = operators[self.below(operators.len())];
        let like = [1 + self.below(40), 1 + self.below(6), 1 + self.below(3), 1 + self.below(2)];
        let least = *operator.sources().start();
        let count = self.seldom(&[least, least, least + 1, least + 2, 0]);
        let sources = (0..count)
            .map(|id| self.tensor(id, like).map(|source| self.seldom(&[true, true, false]).then_some(source)));
        let sources: Vec<_> = sources.collect::<Result<_>>()?;
        let mut result = self.tensor(count, like)?;
        // GGML makes the result of these a view of the source that they write to.
        let written = match operator.name() {
            "CPY" => Some(1),
            "SET_ROWS" => Some(2),
            _ => self.seldom(&[None, Some(0)]),
        };
        if let Some(Some(source)) = written.and_then(|slot: usize| sources.get(slot)) {
            result = HostTensor { id: count, owner: Some(Box::new(source.clone())), ..source.clone() };
        }
        let mut op_params = [0; 16];
        for word in &mut op_params[..self.seldom(&[0, 1, 2, 3, 7, 11])] {
            let words = [0, 1, 2, 3, 4, 8, -1, i32::MAX, 1f32.to_bits() as i32, f32::NAN.to_bits() as i32];
            *word = words[self.below(words.len())];
        }
        Ok(HostNode { op: operator.name(), op_params, sources, result })
    }
}

/// The program's memory, of which a node may read only its own tensors, and write only its result.
struct Watched {
    bytes: Vec<u8>,
    tensors: Vec<Range<usize>>,
    result: Range<usize>,
}

fn lies_within(addresses: &Range<usize>, tensor: &Range<usize>) -> bool {
    addresses.is_empty() || (tensor.start <= addresses.start && addresses.end <= tensor.end)
}

impl HostMemory for Watched {
    fn bytes(&self, addresses: Range<usize>) -> &[u8] {
        assert!(self.tensors.iter().any(|tensor| lies_within(&addresses, tensor)), "it reads {addresses:?}");
        &self.bytes[addresses]
    }

    fn bytes_mut(&mut self, addresses: Range<usize>) -> &mut [u8] {
        assert!(lies_within(&addresses, &self.result), "it writes {addresses:?}");
        &mut self.bytes[addresses]
    }
}

/// Returns whether the node has run.
pub fn backend(choices: &[u8]) -> Result<bool> {
    let node = Choices(choices).node()?;
    let mut backend = Backend::from_environment()?;
    backend.set_threads(1);
    if !backend.supports(&node)? {
        return Ok(false);
    }
    let addresses = |tensor: &HostTensor| tensor.view().map(|view| view.addresses());
    let operands = node.sources.iter().flatten().chain([&node.result]);
    let tensors: Vec<_> = operands.map(addresses).collect::<Result<_>>()?;
    if tensors.iter().any(|tensor| tensor.end > MEMORY_BYTES) {
        return Ok(false);
    }
    // Each word is 0 or 1, and so mostly an index of a row.
    let bytes = (0..MEMORY_BYTES).map(|byte| u8::from(byte % 24 == 0)).collect();
    let mut memory = Watched { bytes, tensors, result: addresses(&node.result)? };
    backend.compute(&[node], &mut memory).map(|()| true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::num::SplitMix;

    #[test]
    fn the_backend_declines_an_odd_node_or_keeps_to_its_tensors() {
        let runs = |&seed: &u64| {
            let mut random = SplitMix(seed);
            // Each seed has its own share of ordinary choices.
            let choice = |_| if random.next() % 8 < seed % 8 { 0 } else { random.next() as u8 };
            let mut choices: Vec<_> = (0..200).map(choice).collect();
            choices[0] = (seed / 8) as u8;
            backend(&choices).unwrap_or(false)
        };
        let count = (0..4000).filter(runs).count();
        assert!(count > 400, "{count}");
    }
}
