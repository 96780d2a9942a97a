//! A node as ggml-hsa sees it: its name, and the buffers that its kernel gets.

use serde_json::Map;

use crate::aie::device::WORD;
use crate::aie::execute::Options;
use crate::aie::graph::{Graph, GraphFile, Node, NodeEntry};
use crate::aie::lower::{Lowered, Search};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::Result;
use crate::num::Element;
use crate::num::modes::CoreRounding;
use crate::num::tensor::{Tensor, trimmed};

/// `std::hash` of the 64 bytes of `op_params` in 64-bit libstdc++, which is MurmurHash64A.
fn hash(op_params: &[u32]) -> u64 {
    const FACTOR: u64 = 0xc6a4_a793_5bd1_e995;
    let scramble = |word: u64| word.wrapping_mul(FACTOR) ^ word.wrapping_mul(FACTOR) >> 47;
    let half = |index: usize| u64::from(op_params.get(index).copied().unwrap_or(0));
    let words = (0..8).map(|word| half(2 * word) | half(2 * word + 1) << 32);
    let mixed = words.fold(0xc70f_6907 ^ FACTOR.wrapping_mul(64), |hash, word| {
        (hash ^ scramble(word).wrapping_mul(FACTOR)).wrapping_mul(FACTOR)
    });
    scramble(mixed ^ mixed >> 47)
}

/// The node after ggml-hsa's rewriting: bf16 for f16, dense, and flat where the operator allows.
pub(super) struct Rewritten<'a> {
    node: &'a Node,
    entry: &'a NodeEntry,
    /// The sources, and last the result.
    tensors: Vec<(Element, [usize; 4])>,
}

impl<'a> Rewritten<'a> {
    pub fn new(node: &'a Node, entry: &'a NodeEntry) -> Self {
        let is_flat = node.hsa.flattens && node.sources.iter().all(|source| source.ne == node.result.ne);
        let tensor = |view: &View| {
            (
                if view.element == Element::F16 { Element::Bf16 } else { view.element },
                if is_flat { [view.len(), 1, 1, 1] } else { view.ne },
            )
        };
        Self { node, entry, tensors: node.sources.iter().chain([&node.result]).map(tensor).collect() }
    }

    pub fn name(&self) -> String {
        let tensor = |(element, ne): &(Element, [usize; 4])| {
            format!("-{}{}", trimmed(ne).iter().map(usize::to_string).collect::<Vec<_>>().join("x"), element.name())
        };
        let op_params = &self.node.hsa.op_params;
        let (sources, result) = self.tensors.split_at(self.tensors.len() - 1);
        let hash = op_params.iter().any(|&word| word != 0).then(|| format!("-{:x}", hash(op_params)));
        [self.node.op.to_lowercase()].into_iter().chain(result.iter().chain(sources).map(tensor)).chain(hash).collect()
    }

    /// Why ggml-hsa would never load a design for it, or would load it for other nodes too.
    fn objection(&self) -> Option<&'static str> {
        // It passes a dense tensor as it lies, unless it has to convert it.
        let mut as_they_lie =
            self.node.sources.iter().filter(|view| view.is_contiguous() && view.element != Element::F16);
        let ends_early = |view: &View| !view.span().is_multiple_of(WORD) && view.start + view.span() < view.owner.end;
        let is_in_place = self.entry.parameters.get("inplace").is_some_and(|inplace| *inplace != false);
        if let Some(objection) = self.node.hsa.objection {
            Some(objection)
        } else if as_they_lie.clone().any(|view| view.start % WORD > 0) {
            Some("a source starts inside a word")
        } else if self.node.hsa.is_in_place {
            as_they_lie.any(ends_early).then_some("its view shares its last word with other values")
        } else {
            is_in_place.then_some("ggml-hsa refuses a result that is a view")
        }
    }

    /// Where ggml-hsa's conversion of f16 gives other values than `run` does.
    pub fn caveat(&self, options: &Options) -> Option<String> {
        let is_alike =
            options.modes.rounding == CoreRounding::TiesEven && self.node.passes.iter().all(|pass| pass.converts_f16());
        (!is_alike && self.node.sources.iter().any(|view| view.element == Element::F16)).then(|| {
            "ggml-hsa first rounds its f16 to the nearest bf16, which `run` does only under `--f16 bf16` with ties to even, so results may differ".into()
        })
    }

    /// A design that takes just the sources and the result, or else why there is none.
    pub fn lower(&self, graph: &Graph, options: &Options) -> Result<Result<Lowered, String>> {
        if let Some(objection) = self.objection() {
            return Ok(Err(objection.into()));
        }
        let (sources, result) = self.tensors.split_at(self.tensors.len() - 1);
        let src: Vec<_> = (0..sources.len()).map(|index| format!("src{index}")).collect();
        let blank =
            |(name, &(element, ne)): (&String, &(Element, [usize; 4]))| Tensor::without_values(name, element, &ne);
        let tensors = src.iter().zip(sources).map(blank).collect::<Result<Vec<_>>>()?;
        let mut parameters: Map<_, _> = self.entry.parameters.clone();
        parameters.remove("inplace");
        if self.node.hsa.is_in_place {
            parameters.insert("inplace".into(), false.into());
        }
        parameters.insert("type".into(), result[0].0.name().into());
        let outputs = vec!["dst".into()];
        let nodes = vec![NodeEntry { name: "dst".into(), src, parameters, op: self.node.op.clone() }];
        let mut alone = Graph::new(
            &GraphFile {
                device: graph.device.name().into(),
                nodes,
                outputs,
                formats: graph.formats,
                limits: options.limits,
            },
            &tensors,
            &[],
            &[],
        )?;
        alone.nodes[0].name = self.entry.name.clone();

        let node = &alone.nodes[0];
        if node.passes.len() > 1 {
            return Ok(Err(format!("it takes {} designs, with a buffer between them", node.passes.len())));
        }
        let words: Vec<_> = node.sources.iter().chain([&node.result]).map(|view| view.span().div_ceil(WORD)).collect();
        let fits = |lowered: &Lowered| {
            let mut transfers = lowered.design.tasks().flat_map(|(_, task)| &task.transfers);
            lowered.design.buffers.len() == words.len()
                && transfers.all(|transfer| {
                    transfer.host_buffer().is_some_and(|buffer| transfer.pattern.end() <= words[buffer])
                })
        };
        let searches = [false, true].map(|is_even| Search::new(alone.device, options.limits, is_even));
        let designs = searches.iter().filter_map(|search| options.lower(search, node).ok()).flatten();
        let Some(mut lowered) = { designs }.find(fits) else {
            return Ok(Err("its tiles need a scratch buffer, or words past a tensor's end".into()));
        };
        lowered.design.buffers.iter_mut().zip(words).for_each(|(buffer, words)| buffer.end = buffer.start + words);
        Ok(Ok(lowered))
    }
}
