//! The operator CUSTOM, whose node calls a function of a user's C++.

mod call;
mod kernel;
mod node;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

use super::operator::MAX_SOURCES;
use crate::aie::compiled::{self, Declaration, Definition, Sources, is_identifier};
use crate::aie::device::Device;
use crate::error::Result;

/// GGML's name for an operator that its user supplies.
pub(crate) const CUSTOM: &str = "CUSTOM";
/// The parameter that names the function.
const KERNEL: &str = "kernel";

/// A way in which a node may call a function.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Signature {
    name: String,
    /// One for each source, and one for the result.
    pointers: usize,
    /// Whether the number of values follows those.
    has_len: bool,
}

/// What the files of `--kernel` define for a graph's nodes. With no files, it refuses every node.
#[derive(Clone, Default)]
pub(crate) struct Functions {
    definitions: BTreeMap<Signature, Definition>,
    /// Whether a call finds the graph's rounding mode set. Otherwise it is for the function to set one.
    is_rounding_set: bool,
}

impl Functions {
    /// Each of `nodes` has its parameters and the number of its sources. A malformed one is refused once it is built.
    pub fn compile<'a>(
        sources: &Sources,
        device: Device,
        nodes: impl Iterator<Item = (&'a Map<String, Value>, usize)>,
        is_rounding_set: bool,
    ) -> Result<Self> {
        let mut signatures = BTreeSet::new();
        for (parameters, source_count) in nodes.filter(|&(_, source_count)| source_count <= MAX_SOURCES) {
            if let Some(name) = parameters.get(KERNEL).and_then(Value::as_str).filter(|name| is_identifier(name)) {
                let signature = |has_len| Signature { name: name.into(), pointers: source_count + 1, has_len };
                signatures.extend([false, true].map(signature));
            }
        }
        if signatures.is_empty() {
            return Ok(Self::default());
        }
        let declarations: Vec<_> = signatures.iter().map(Signature::declaration).collect();
        let definitions = compiled::compile(sources, device, &Vec::from_iter(&declarations))?;
        let defined = signatures.iter().zip(definitions).filter_map(|(signature, of)| Some((signature.clone(), of?)));
        Ok(Self { definitions: defined.collect(), is_rounding_set })
    }
}

impl Signature {
    fn declaration(&self) -> Declaration<'_> {
        let mut memrefs = vec![true; self.pointers];
        memrefs.extend(self.has_len.then_some(false));
        Declaration { name: &self.name, memrefs, has_result: false }
    }
}
