//! A node of GGML, and its translation to the node of a graph file.

use std::borrow::Cow;

use serde_json::Map;

use crate::aie::device::WORD;
use crate::aie::graph::NodeEntry;
use crate::aie::op::{GgmlNode, Op};
use crate::aie::ops;
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::Element;
use crate::num::tensor::trimmed;

/// A `ggml_tensor`.
#[derive(Clone, Debug)]
pub struct HostTensor<'a> {
    /// No other tensor of its graph has this number.
    pub id: usize,
    /// Its name, which need not be unique.
    pub name: Cow<'a, str>,
    /// GGML's name for its type.
    pub type_name: &'static str,
    /// Its sizes.
    pub ne: [usize; 4],
    /// Its strides in bytes.
    pub nb: [usize; 4],
    /// That of its first element, or 0 if it has no memory yet.
    pub address: usize,
    /// Whether it lies in a buffer of weights.
    pub is_weight: bool,
    /// For a view, the tensor that owns the memory.
    pub owner: Option<Box<HostTensor<'a>>>,
}

/// A `ggml_tensor` that an operator computes.
#[derive(Clone, Debug)]
pub struct HostNode<'a> {
    /// What `ggml_op_desc` calls the operator.
    pub op: &'static str,
    /// The operator's parameters.
    pub op_params: [i32; 16],
    /// GGML's slots, up to the last that is filled.
    pub sources: Vec<Option<HostTensor<'a>>>,
    /// The tensor itself.
    pub result: HostTensor<'a>,
}

/// All that the designs of a node depend on.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Signature {
    op: &'static str,
    op_params: [i32; 16],
    operands: Vec<Option<Layout>>,
}

#[derive(PartialEq, Eq, Hash)]
struct Layout {
    type_name: &'static str,
    ne: [usize; 4],
    nb: [usize; 4],
    /// How far into a word it starts.
    skew: usize,
    /// How far from the result it starts, if the two overlap.
    from_result: Option<usize>,
    is_view: bool,
}

impl HostTensor<'_> {
    /// At the program's own addresses.
    pub(crate) fn view(&self) -> Result<View> {
        let element = Element::parse(self.type_name);
        let element = element.map_err(|_| Error::new(format_args!("the type {} is not supported", self.type_name)))?;
        let view = View { nb: self.nb, start: self.address, ..View::contiguous(element, self.ne)? };
        Ok(View { owner: view.addresses(), ..view })
    }

    fn describe(&self) -> String {
        format!("{} {:?}", self.type_name, trimmed(&self.ne))
    }
}

impl<'a> HostNode<'a> {
    /// Views cost nothing, and a result with no elements needs no work.
    pub(crate) fn is_idle(&self) -> bool {
        matches!(self.op, "NONE" | "VIEW" | "RESHAPE" | "PERMUTE" | "TRANSPOSE") || self.result.ne.contains(&0)
    }

    /// The sources, and last the result.
    pub(super) fn operands(&self) -> impl Iterator<Item = &HostTensor<'a>> {
        self.sources.iter().flatten().chain([&self.result])
    }

    /// The types and sizes of its sources and its result.
    pub(crate) fn describe(&self) -> String {
        let sources: Vec<_> = self.sources.iter().flatten().map(HostTensor::describe).collect();
        format!("{} to {}", sources.join(", "), self.result.describe())
    }

    /// For a product with weights: their name, and the tokens that they are applied to.
    pub(crate) fn weights_and_tokens(&self) -> Option<(&str, usize)> {
        let weights = self.sources.first()?.as_ref().filter(|first| first.is_weight && self.op == "MUL_MAT")?;
        Some((&weights.name, self.result.ne[1..].iter().product()))
    }

    pub(crate) fn signature(&self) -> Signature {
        let result = self.result.view().ok().filter(|result| result.start != 0);
        let layout = |tensor: &HostTensor| {
            let overlaps =
                result.as_ref().is_some_and(|result| tensor.view().is_ok_and(|view| view.may_overlap(result)));
            Layout {
                type_name: tensor.type_name,
                ne: tensor.ne,
                nb: tensor.nb,
                skew: tensor.address % WORD,
                from_result: overlaps.then(|| tensor.address.wrapping_sub(self.result.address)),
                is_view: tensor.owner.is_some(),
            }
        };
        let slots = self.sources.iter().map(Option::as_ref).chain([Some(&self.result)]);
        Signature { op: self.op, op_params: self.op_params, operands: slots.map(|slot| slot.map(layout)).collect() }
    }

    /// Its operator, and the node as a graph file would have it. The sources are called `src0` and so on.
    pub(super) fn translate(&self) -> Result<(&'static dyn Op, NodeEntry)> {
        let operator = ops::find(self.op, &[]).map_err(|_| Error::new("the operator is not supported"))?;
        if self.sources.len() > *operator.sources().end() {
            return Err(Error::new(format_args!("a source in the slot {} is not supported", self.sources.len() - 1)));
        }
        let has_source = std::array::from_fn(|slot| self.sources.get(slot).is_some_and(Option::is_some));
        let mut node = GgmlNode { words: self.op_params, has_source, ne: self.result.ne, parameters: Map::new() };
        node.set("type", self.result.type_name);
        if self.result.owner.is_some() {
            node.set("inplace", true);
        }
        operator.read_ggml(&mut node);
        if let Some(word) = node.words.iter().position(|&word| word != 0) {
            return Err(Error::new(format_args!("the option in the word {word} of its op_params is not supported")));
        }
        let src = (0..has_source.len()).filter(|&slot| has_source[slot]).map(|slot| format!("src{slot}")).collect();
        Ok((operator, NodeEntry { name: self.op.into(), op: self.op.into(), src, parameters: node.parameters }))
    }
}
