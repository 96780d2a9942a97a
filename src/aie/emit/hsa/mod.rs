//! A node as ggml-hsa sees it: its name, and the buffers that its kernel gets. docs/aie-witnesses.md names the commits
//! of ggml-hsa that these rules follow.

mod padding;

use serde_json::{Map, json};

use crate::aie::device::{Device, WORD};
use crate::aie::execute::Options;
use crate::aie::graph::{Graph, GraphFile, Node, NodeEntry};
use crate::aie::lower::{Lowered, Search};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::Result;
use crate::num::Element;
use crate::num::modes::CoreRounding;
use crate::num::tensor::{Tensor, trimmed};

/// A contiguous tensor that ggml-hsa passes to a kernel.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Argument {
    element: Element,
    ne: [usize; 4],
}

impl Argument {
    fn name(&self) -> String {
        let sizes: Vec<_> = trimmed(&self.ne).iter().map(usize::to_string).collect();
        format!("{}{}", sizes.join("x"), self.element.name())
    }

    /// Whether ggml-hsa passes `view` where it lies, and not a copy of it.
    fn is_in_the_place_of(&self, view: &View) -> bool {
        view.is_contiguous() && view.element == self.element && view.len() == self.ne.iter().product::<usize>()
    }
}

/// The node after ggml-hsa's rewriting.
pub(super) struct Rewritten<'a> {
    pub node: &'a Node,
    pub entry: &'a NodeEntry,
    sources: Vec<Argument>,
    result: Argument,
    is_padded: bool,
}

impl<'a> Rewritten<'a> {
    /// With bf16 for f16, dense, and flat where the operator allows.
    pub fn plain(node: &'a Node, entry: &'a NodeEntry) -> Self {
        let is_flat = node.hsa.flattens && node.sources.iter().all(|source| source.ne == node.result.ne);
        let argument = |view: &View| Argument {
            element: if view.element == Element::F16 { Element::Bf16 } else { view.element },
            ne: if is_flat { [view.len(), 1, 1, 1] } else { view.ne },
        };
        let sources = node.sources.iter().map(argument).collect();
        Self { node, entry, sources, result: argument(&node.result), is_padded: false }
    }

    /// The same node with padded matrices, if it is a product that padding changes.
    pub fn padded(&self, device: Device) -> Option<Self> {
        let [a, b, result] = padding::of_product(self.node, device)?;
        let sources = vec![a, b];
        let is_changed = sources != self.sources || result != self.result;
        is_changed.then_some(Self { sources, result, is_padded: true, ..*self })
    }

    pub fn name(&self) -> String {
        let mut parts = vec![self.node.op.to_lowercase(), self.result.name()];
        parts.extend(self.sources.iter().map(Argument::name));
        let op_params = &self.node.hsa.op_params;
        if let Some(last) = op_params.iter().rposition(|&word| word != 0) {
            let words: Vec<_> = op_params[..=last].iter().map(|word| format!("{word:x}")).collect();
            parts.push(words.join("."));
        }
        parts.join("-")
    }

    /// Why ggml-hsa would never load a design for it, or would load it for other nodes too.
    fn objection(&self) -> Option<&'static str> {
        let sources = self.node.sources.iter().zip(&self.sources);
        let mut as_they_lie =
            sources.filter(|(view, argument)| argument.is_in_the_place_of(view)).map(|(view, _)| view);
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

    /// Where ggml-hsa's rewriting gives other values than `run` does.
    pub fn caveat(&self, graph: &Graph, options: &Options) -> Option<&'static str> {
        let sources = &self.node.sources;
        let converts_f16_alike =
            options.modes.rounding == CoreRounding::TiesEven && self.node.passes.iter().all(|pass| pass.converts_f16());
        if self.is_padded && sources[0].element == Element::F32 {
            Some("ggml-hsa has this product computed in bf16, whereas `run` computes it in f32, so results differ")
        } else if self.is_padded && graph.formats.bfp16 && sources[0].ne[0] != self.sources[0].ne[0] {
            Some("ggml-hsa pads its rows, which moves the blocks of BFP16, so results may differ")
        } else if !converts_f16_alike && sources.iter().any(|view| view.element == Element::F16) {
            Some(
                "ggml-hsa first rounds its f16 to the nearest bf16, which `run` does only under `--f16 bf16` with ties to even, so results may differ",
            )
        } else {
            None
        }
    }

    /// The nodes that compute `dst` from `src`. They depend only on what is in the name, since ggml-hsa goes by that.
    fn nodes(&self, mut src: Vec<String>) -> Vec<NodeEntry> {
        let mut nodes = Vec::new();
        if self.is_padded {
            // Where `b` or the result has no padding, that of `a` is left unread.
            let a = self.sources[0];
            let ne = [self.sources[1].ne[0], self.result.ne[0]];
            let nb = [1, a.ne[0]].map(|elements| elements * a.element.unit_bytes());
            let parameters = Map::from_iter([("ne".into(), json!(ne)), ("nb".into(), json!(nb))]);
            let whole = std::mem::replace(&mut src[0], "read".into());
            nodes.push(NodeEntry { name: src[0].clone(), op: "VIEW".into(), src: vec![whole], parameters });
        }
        let mut parameters = self.entry.parameters.clone();
        parameters.remove("inplace");
        if self.node.hsa.is_in_place {
            parameters.insert("inplace".into(), false.into());
        }
        parameters.insert("type".into(), self.result.element.name().into());
        nodes.push(NodeEntry { name: "dst".into(), op: self.node.op.clone(), src, parameters });
        nodes
    }

    /// A design that takes just the sources and the result, or else why there is none.
    pub fn lower(&self, graph: &Graph, options: &Options) -> Result<Result<Lowered, String>> {
        if let Some(objection) = self.objection() {
            return Ok(Err(objection.into()));
        }
        let src: Vec<_> = (0..self.sources.len()).map(|index| format!("src{index}")).collect();
        let blank = |(name, source): (&String, &Argument)| Tensor::without_values(name, source.element, &source.ne);
        let tensors = src.iter().zip(&self.sources).map(blank).collect::<Result<Vec<_>>>()?;
        let file = GraphFile {
            device: graph.device.name().into(),
            nodes: self.nodes(src),
            outputs: vec!["dst".into()],
            formats: graph.formats,
            limits: options.limits,
        };
        let mut alone = Graph::new(&file, &tensors, &[], &[])?;
        let mut node = alone.nodes.remove(file.nodes.len() - 1);
        node.name = self.entry.name.clone();
        if let Some(pass) = node.hsa.single_pass.take() {
            node.passes = vec![pass];
        }
        if node.passes.len() > 1 {
            return Ok(Err(format!("it takes {} designs, with a buffer between them", node.passes.len())));
        }

        let arguments = alone.inputs.iter().map(|(_, view)| view).chain([&node.result]);
        let words: Vec<_> = arguments.map(|view| view.span().div_ceil(WORD)).collect();
        let fits = |lowered: &Lowered| {
            let mut transfers = lowered.design.tasks().flat_map(|(_, task)| &task.transfers);
            lowered.design.buffers.len() == words.len()
                && transfers.all(|transfer| {
                    transfer.host_buffer().is_some_and(|buffer| transfer.pattern.end() <= words[buffer])
                })
        };
        let searches = [false, true].map(|is_even| Search::new(alone.device, options.limits, is_even));
        let mut designs = searches.iter().filter_map(|search| options.lower(search, &node).ok()).flatten();
        let Some(mut lowered) = designs.find(fits) else {
            return Ok(Err("its tiles need a scratch buffer, or words past a tensor's end".into()));
        };
        lowered.design.buffers.iter_mut().zip(words).for_each(|(buffer, words)| buffer.end = buffer.start + words);
        Ok(Ok(lowered))
    }
}
