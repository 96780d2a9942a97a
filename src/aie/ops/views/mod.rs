//! Operators that give another view of the same memory, and cost nothing.

use crate::aie::op::{Kind, NodeBuilder, Op, register};
use crate::aie::view::View;
use crate::error::{Error, Result};

register!(
    Viewing { name: "VIEW", kind: Kind::ViewInBytes, view },
    Viewing { name: "RESHAPE", kind: Kind::Plain, view: reshape },
    Viewing { name: "TRANSPOSE", kind: Kind::Plain, view: transpose },
    Viewing { name: "PERMUTE", kind: Kind::Plain, view: permute },
);

/// No tensor is so large, and sums of such strides cannot overflow.
const MAX_STRIDE: usize = 1 << 48;

struct Viewing {
    name: &'static str,
    kind: Kind,
    view: fn(&mut NodeBuilder) -> Result<View>,
}

impl Op for Viewing {
    fn name(&self) -> &str {
        self.name
    }

    fn kind(&self) -> Kind {
        self.kind
    }

    fn build(&self, node: &mut NodeBuilder) -> Result<View> {
        (self.view)(node)
    }
}

fn required_shape(node: &mut NodeBuilder) -> Result<[usize; 4]> {
    node.shape()?.ok_or_else(|| Error::new(format_args!("{} needs `ne`, a list of up to four sizes", node.op)))
}

fn view(node: &mut NodeBuilder) -> Result<View> {
    let ne = required_shape(node)?;
    let strides: Vec<usize> = node.optional("nb", "a list of up to four strides in bytes")?.unwrap_or_default();
    let offset: usize = node.optional("offset", "a number of bytes")?.unwrap_or(0);
    let source = &node.sources[0];
    let mut view = View {
        start: source.start.saturating_add(offset),
        owner: source.owner.clone(),
        ..View::contiguous(source.element, ne)?
    };
    if strides.len() > 4 || strides.iter().any(|&stride| stride > MAX_STRIDE) {
        return Err(Error::new(format_args!("the strides {strides:?} are too many, or lead outside any parent")));
    }
    view.nb[..strides.len()].copy_from_slice(&strides);
    for dimension in strides.len().max(1)..4 {
        view.nb[dimension] = view.nb[dimension - 1].saturating_mul(view.units(dimension - 1)).min(MAX_STRIDE);
    }
    let unit_bytes = source.element.unit_bytes();
    let mut steps = (0..4).filter(|&axis| view.units(axis) > 1).map(|axis| view.nb[axis]).chain([offset]);
    if source.element.is_quantised() && steps.any(|bytes| !bytes.is_multiple_of(unit_bytes)) {
        return Err(Error::new(format_args!("its offset or a stride cuts a block of {unit_bytes} bytes")));
    }
    // As in GGML, the bound is the tensor that owns the memory.
    let first = view.start - view.owner.start;
    let len = view.owner.len();
    if first.saturating_add(view.span()) > len {
        return Err(Error::new(format_args!(
            "the view lies outside its parent: it spans {} bytes from byte {first} of {len}",
            view.span()
        )));
    }
    Ok(view)
}

fn reshape(node: &mut NodeBuilder) -> Result<View> {
    let ne = required_shape(node)?;
    let source = &node.sources[0];
    let view = View { start: source.start, owner: source.owner.clone(), ..View::contiguous(source.element, ne)? };
    if view.len() != source.len() {
        return Err(node.misfit(&format!("{view} has another number of elements")));
    }
    if !source.is_contiguous() {
        return Err(Error::new("RESHAPE needs a contiguous source; put a CONT before it"));
    }
    Ok(view)
}

/// Dimension `i` of the source becomes dimension `axes[i]`.
fn permuted(source: &View, axes: [usize; 4]) -> Result<View> {
    if (0..4).any(|axis| !axes.contains(&axis)) {
        return Err(Error::new(format_args!("the axes {axes:?} are not an order of 0, 1, 2 and 3")));
    }
    if source.element.is_quantised() && axes[0] != 0 {
        return Err(Error::new(format_args!(
            "moving the first dimension of {source} is not supported, since its blocks lie along it"
        )));
    }
    let mut view = source.clone();
    for (from, to) in axes.into_iter().enumerate() {
        (view.ne[to], view.nb[to]) = (source.ne[from], source.nb[from]);
    }
    Ok(view)
}

fn transpose(node: &mut NodeBuilder) -> Result<View> {
    permuted(&node.sources[0], [1, 0, 2, 3])
}

fn permute(node: &mut NodeBuilder) -> Result<View> {
    let axes = node.required("axes", "a list of four axes")?;
    permuted(&node.sources[0], axes)
}
