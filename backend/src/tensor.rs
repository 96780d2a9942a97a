//! GGML's tensors, and the memory that they lie in.

use std::ffi::{CStr, c_int, c_void};
use std::ops::Range;

use bitbeat::api::backend::{HostMemory, HostNode, HostTensor};

use crate::functions::{Functions, Opaque, constant};

/// `GGML_TENSOR_FLAG_COMPUTE`. A graph may hold branches that are not to be computed.
const IS_COMPUTED: i32 = 16;
/// `GGML_BACKEND_BUFFER_USAGE_WEIGHTS`.
const HOLDS_WEIGHTS: c_int = 1;

/// `ggml_tensor`, as far as its name. It is the same in all layouts.
#[repr(C)]
pub struct Tensor {
    type_code: c_int,
    buffer: Opaque,
    ne: [i64; 4],
    nb: [usize; 4],
    op: c_int,
    op_params: [i32; 16],
    flags: i32,
    sources: [*const Tensor; 10],
    owner: *const Tensor,
    offset: usize,
    data: *mut c_void,
    name: [u8; 64],
}

// A reference to a tensor comes only from GGML, which keeps it and all that it points to alive during a callback.
impl Tensor {
    pub fn is_computed(&self) -> bool {
        self.flags & IS_COMPUTED != 0
    }

    fn sources(&self) -> impl DoubleEndedIterator<Item = Option<&Self>> + ExactSizeIterator {
        // SAFETY: each slot is null or points to a tensor of the same graph.
        self.sources.iter().map(|source| unsafe { source.as_ref() })
    }

    fn describe(&self, ggml: &Functions) -> HostTensor<'_> {
        // SAFETY: the type and the buffer are those of a live tensor, and its owner is null or another such tensor.
        let (type_name, is_weight, owner) = unsafe {
            let is_weight =
                !self.buffer.is_null() && (ggml.ggml_backend_buffer_get_usage)(self.buffer) == HOLDS_WEIGHTS;
            (constant((ggml.ggml_type_name)(self.type_code)), is_weight, self.owner.as_ref())
        };
        HostTensor {
            id: std::ptr::from_ref(self).addr(),
            name: CStr::from_bytes_until_nul(&self.name).unwrap_or_default().to_string_lossy(),
            type_name,
            ne: self.ne.map(|size| size as usize),
            nb: self.nb,
            address: self.data.expose_provenance(),
            is_weight,
            owner: owner.map(|owner| Box::new(owner.describe(ggml))),
        }
    }

    pub fn node(&self, ggml: &Functions) -> HostNode<'_> {
        let filled = self.sources().rposition(|source| source.is_some()).map_or(0, |last| last + 1);
        HostNode {
            // SAFETY: the tensor is live, and the name of its operator is a constant.
            op: unsafe { constant((ggml.ggml_op_desc)(self)) },
            op_params: self.op_params,
            sources: self.sources().take(filled).map(|source| source.map(|source| source.describe(ggml))).collect(),
            result: self.describe(ggml),
        }
    }
}

/// The memory of one graph's tensors. An access outside them is a panic, and so a failed graph.
pub struct GraphMemory {
    /// Sorted, and apart from each other.
    stretches: Vec<Range<usize>>,
}

impl GraphMemory {
    /// # Safety
    ///
    /// While it lives, the tensors of `nodes` must stay allocated, and nothing else may write to them or read a result.
    pub unsafe fn of(nodes: &[&Tensor], ggml: &Functions) -> Self {
        let operands = nodes.iter().flat_map(|&node| node.sources().flatten().chain([node]));
        // SAFETY: an owner is null or a live tensor.
        let owners = operands.map(|tensor| unsafe { tensor.owner.as_ref() }.unwrap_or(tensor));
        // SAFETY: the tensor is live.
        let addresses =
            |tensor: &Tensor| tensor.data.addr()..tensor.data.addr() + unsafe { (ggml.ggml_nbytes)(tensor) };
        let mut stretches: Vec<_> = owners.filter(|tensor| !tensor.data.is_null()).map(addresses).collect();
        stretches.sort_unstable_by_key(|stretch| stretch.start);
        stretches.dedup_by(|next, joined| {
            let overlaps = next.start < joined.end;
            joined.end = if overlaps { joined.end.max(next.end) } else { joined.end };
            overlaps
        });
        Self { stretches }
    }

    fn pointer(&self, addresses: &Range<usize>) -> *mut u8 {
        let before = self.stretches.partition_point(|stretch| stretch.start <= addresses.start);
        assert!(
            before > 0 && addresses.end <= self.stretches[before - 1].end,
            "an access lies outside the graph's tensors"
        );
        std::ptr::with_exposed_provenance_mut(addresses.start)
    }
}

impl HostMemory for GraphMemory {
    fn bytes(&self, addresses: Range<usize>) -> &[u8] {
        // SAFETY: the bytes lie within live tensors, and the shared borrow keeps them from being written.
        unsafe { std::slice::from_raw_parts(self.pointer(&addresses), addresses.len()) }
    }

    fn bytes_mut(&mut self, addresses: Range<usize>) -> &mut [u8] {
        // SAFETY: the bytes lie within a live result, and the exclusive borrow keeps all other slices away.
        unsafe { std::slice::from_raw_parts_mut(self.pointer(&addresses), addresses.len()) }
    }
}
