//! One node, as the passes that its operator makes of it.

use super::file::NodeEntry;
use crate::aie::lower::{Limits, Pass};
use crate::aie::op::{Hsa, Kind, NodeBuilder, Op};
use crate::aie::view::{Arena, View};
use crate::error::{Error, Result, counted};
use crate::finding::{Code, Finding};
use crate::num::modes::{F16Mode, Formats};

/// A stride of zero could otherwise make a few bytes stand for more than the memory holds.
const MAX_REPEATED: usize = 1 << 27;

pub(crate) struct Node {
    pub name: String,
    pub op: String,
    pub kind: Kind,
    pub hsa: Hsa,
    /// Whether GGML would write over the first source, and this node cannot.
    pub(super) spares_its_source: bool,
    pub sources: Vec<View>,
    pub result: View,
    /// None for a view.
    pub passes: Vec<Pass>,
}

/// Where a node's tensors lie.
pub(crate) struct Placement<'a> {
    pub sources: Vec<View>,
    /// Where the result must go, if a host has decided that.
    pub target: Option<View>,
    pub arena: &'a mut Arena,
}

fn check_source_count(operator: &dyn Op, count: usize) -> Result<()> {
    let wanted = match operator.sources().into_inner() {
        (least, most) if (least..=most).contains(&count) => return Ok(()),
        (least, most) if least == most => counted(most, "input"),
        (least, most) if least + 1 == most => format!("{least} or {most} inputs"),
        (least, most) => format!("{least} to {most} inputs"),
    };
    Err(Error::new(format_args!("{} takes {wanted}, not {count}", operator.name())))
}

fn findings(operator: &dyn Op, entry: &NodeEntry, sources: &[View], builder: &NodeBuilder) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (key, value) in &builder.rounded {
        let message = format!("`{key}` is an f32, as in GGML, and so becomes {value:.0}");
        findings.push(Finding::warning(Code::Rounding, &entry.name, message));
    }
    for name in builder.staged.iter().filter_map(|&source| entry.src.get(source)) {
        let message =
            format!("its result may overlap `{name}`, so that is copied first and read as it was before the node");
        findings.push(Finding::note(Code::Overlap, &entry.name, message));
    }
    let mut with_needs = operator.ggml_needs().iter().zip(sources).zip(&entry.src);
    if let Some((_, name)) = with_needs.find(|((needed, source), _)| !needed.are_those_of(source)) {
        let message =
            format!("GGML aborts on a {} with the strides of `{name}`; give it a CONT first", operator.name());
        findings.push(Finding::note(Code::NeedsCont, &entry.name, message));
    }
    findings
}

impl Node {
    pub fn new(
        operator: &dyn Op,
        entry: &NodeEntry,
        placement: Placement,
        Formats { f16, bfp16 }: Formats,
        limits: Limits,
    ) -> Result<(Self, Vec<Finding>)> {
        let Placement { sources, target, arena } = placement;
        check_source_count(operator, sources.len())?;
        let mut builder = NodeBuilder {
            op: operator.name(),
            sources: sources.clone(),
            target,
            passes: Vec::new(),
            staged: Vec::new(),
            rounded: Vec::new(),
            source_names: &entry.src,
            parameters: entry.parameters.clone(),
            arena,
            f16: if operator.kind() == Kind::Product { F16Mode::Bf16 } else { f16 },
            bfp16,
            limits,
            hsa: Hsa::default(),
            spares_its_source: false,
        };
        let result = operator.build(&mut builder)?;
        let result = builder.finish(result)?;
        if !result.is_nested() && result.len() > MAX_REPEATED {
            return Err(Error::new(format_args!(
                "a view that repeats its source to over {MAX_REPEATED} elements is not supported"
            )));
        }
        let findings = findings(operator, entry, &sources, &builder);
        let NodeBuilder { hsa, spares_its_source, passes, .. } = builder;
        let name = entry.name.clone();
        let op = operator.name().into();
        Ok((Self { name, op, kind: operator.kind(), hsa, spares_its_source, sources, result, passes }, findings))
    }

    pub fn error(&self, error: Error) -> Error {
        if error.is_cancelled() { error } else { Error::new(format_args!("node `{}`: {error}", self.name)) }
    }
}
