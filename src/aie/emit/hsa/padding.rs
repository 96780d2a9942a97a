//! The matrices that ggml-hsa passes for a product of floats. It pads them with zeros to whole tiles of its own GEMM.

use super::Argument;
use crate::aie::device::Device;
use crate::aie::graph::Node;
use crate::aie::view::View;
use crate::num::Element;

/// The multiples to which k, m and n are padded.
fn multiples(device: Device) -> [usize; 3] {
    match device {
        Device::Npu1 => [8, 64, 64],
        Device::Npu2 => [8, 32, 128],
    }
}

/// GGML takes a tensor for permuted if its strides ever fall, even along a dimension of size 1.
fn is_plain_matrix(view: &View) -> bool {
    view.element.is_float() && view.is_contiguous() && view.nb.is_sorted() && view.ne[2..] == [1, 1]
}

fn matrix(element: Element, row_len: usize, rows: usize) -> Argument {
    Argument { element, ne: [row_len, rows, 1, 1] }
}

/// The two sources and the result, unless ggml-hsa treats the node as it does any other.
pub(super) fn of_product(node: &Node, device: Device) -> Option<[Argument; 3]> {
    let [a, b] = &node.sources[..] else { return None };
    if !node.hsa.pads || node.result.element != Element::F32 || !is_plain_matrix(a) || !is_plain_matrix(b) {
        return None;
    }
    let [k, m, ..] = a.ne;
    let n = b.ne[1];
    let [k_multiple, m_multiple, n_multiple] = multiples(device);
    let padded_k = k.next_multiple_of(k_multiple);
    let padded_m = m.next_multiple_of(m_multiple);
    let padded_n = n.next_multiple_of(n_multiple);

    // Its GEMM converts f32 on the cores, and moves its last tiles back into a matrix that has at least one whole tile.
    let keeps_b = b.element == Element::F32 && n >= n_multiple;
    let keeps_result = keeps_b && m >= m_multiple;
    let b_element = if b.element == Element::F32 { Element::F32 } else { Element::Bf16 };
    Some([
        matrix(Element::Bf16, padded_k, padded_m),
        if keeps_b { matrix(b_element, k, n) } else { matrix(b_element, padded_k, padded_n) },
        if keeps_result { matrix(Element::F32, m, n) } else { matrix(Element::F32, padded_m, padded_n) },
    ])
}
