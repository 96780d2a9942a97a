//! One shape of node on the array.

use std::cell::RefCell;
use std::ops::Range;

use super::node::{HostNode, HostTensor};
use crate::aie::array::Memory;
use crate::aie::device::WORD;
use crate::aie::execute::{Engine, Options, Outcome};
use crate::aie::graph::{Node, Placement};
use crate::aie::lower::{Lowered, Search, Workers};
use crate::aie::view::{Arena, HostMemory, View};
use crate::error::{Error, Result};
use crate::num::modes::Formats;
use crate::num::tensor::zeros;

/// The simulated device.
pub(crate) struct Npu {
    pub search: Search,
    pub formats: Formats,
    pub options: Options,
    pub workers: Workers,
}

/// A node at addresses of its own.
pub(super) struct Shape {
    pub node: Node,
    /// Those of each operand, in the order of `HostNode::operands`.
    addresses: Vec<Range<usize>>,
    /// They follow the operands.
    temporaries: Range<usize>,
}

/// A shape that is ready to run.
pub(crate) struct Prepared {
    shape: Shape,
    /// Those of each pass's tiles.
    extents: Vec<Vec<usize>>,
    /// Only the cycle engine needs the designs.
    lowered: Vec<Lowered>,
}

/// Gives each operand its place in `arena`. Those that overlap the result keep their distances from it.
fn place(node: &HostNode, arena: &mut Arena) -> Result<Vec<View>> {
    let views = node.operands().map(HostTensor::view).collect::<Result<Vec<_>>>()?;
    let result = node.result.view()?;
    let is_aliased = |view: &View| result.start != 0 && view.may_overlap(&result);
    let aliased = views.iter().filter(|view| is_aliased(view)).map(View::addresses);
    let shared = aliased.fold(result.addresses(), |all, one| all.start.min(one.start)..all.end.max(one.end));
    let mut reserve = |addresses: Range<usize>, has_neighbours: bool| {
        let first = addresses.start - addresses.start % WORD;
        // The bytes after a view belong to others, so no design may take them for unused ones.
        let owner = arena.reserve(addresses.end - first + if has_neighbours { WORD } else { 0 });
        owner.map(|owner| (first, owner)).ok_or_else(|| Error::new("operands of more than 4 GiB are not supported"))
    };
    let of_result = reserve(shared, node.result.owner.is_some())?;
    let last = views.len() - 1;
    let mut placed = Vec::new();
    for (index, view) in views.into_iter().enumerate() {
        let (first, owner) =
            if index == last || is_aliased(&view) { of_result.clone() } else { reserve(view.addresses(), false)? };
        placed.push(View { start: owner.start + view.start - first, owner, ..view });
    }
    Ok(placed)
}

/// The program's memory, seen at a shape's addresses.
struct Mapped<'a> {
    addresses: &'a [Range<usize>],
    first_temporary: usize,
    node: &'a HostNode<'a>,
    host: &'a mut dyn HostMemory,
    temporaries: Vec<u8>,
}

impl Mapped<'_> {
    /// The program's addresses for bytes of an operand, or else their place among the temporaries.
    fn locate(&self, addresses: Range<usize>) -> Result<Range<usize>, Range<usize>> {
        let moved = |from: usize, to: usize| addresses.start - from + to..addresses.end - from + to;
        let mut operands = self.addresses.iter().zip(self.node.operands());
        match operands.find(|(own, _)| own.start <= addresses.start && addresses.end <= own.end) {
            Some((own, tensor)) => Ok(moved(own.start, tensor.address)),
            None => Err(moved(self.first_temporary, 0)),
        }
    }
}

impl HostMemory for Mapped<'_> {
    fn bytes(&self, addresses: Range<usize>) -> &[u8] {
        match self.locate(addresses) {
            Ok(in_host) => self.host.bytes(in_host),
            Err(temporary) => &self.temporaries[temporary],
        }
    }

    fn bytes_mut(&mut self, addresses: Range<usize>) -> &mut [u8] {
        match self.locate(addresses) {
            Ok(in_host) => self.host.bytes_mut(in_host),
            Err(temporary) => &mut self.temporaries[temporary],
        }
    }
}

impl Npu {
    pub(super) fn build(&self, node: &HostNode) -> Result<Shape> {
        let (operator, entry) = node.translate()?;
        let mut arena = Arena::new();
        let mut sources = place(node, &mut arena)?;
        let addresses = sources.iter().map(View::addresses).collect();
        let first_temporary = arena.bytes;
        let placement = Placement { target: sources.pop(), sources, arena: &mut arena };
        let (node, _) = Node::new(operator, &entry, placement, self.formats, self.options.limits)?;
        Ok(Shape { node, addresses, temporaries: first_temporary..arena.bytes })
    }

    /// Says why the array cannot run a node, if it cannot.
    pub fn admit(&self, node: &HostNode) -> Result<()> {
        self.build(node)?.node.passes.iter().try_for_each(|pass| self.search.check_fit(pass))
    }

    pub fn prepare(&self, node: &HostNode) -> Result<Prepared> {
        let shape = self.build(node)?;
        let extents = shape.node.passes.iter().map(|pass| self.search.extents(pass)).collect::<Result<_>>()?;
        let lowered = match self.options.engine {
            Engine::Fast { .. } => Vec::new(),
            Engine::Cycle => self.options.lower(&self.search, &shape.node)?,
        };
        Ok(Prepared { shape, extents, lowered })
    }

    /// `node` has the signature of the one that was prepared.
    pub fn run(&self, prepared: &Prepared, node: &HostNode, host: &mut dyn HostMemory) -> Result<()> {
        let shape = &prepared.shape;
        if let Engine::Cycle = self.options.engine {
            return self.move_every_byte(prepared, node, host);
        }
        let mut memory = Mapped {
            addresses: &shape.addresses,
            first_temporary: shape.temporaries.start,
            node,
            host,
            temporaries: zeros(shape.temporaries.len())?,
        };
        for (pass, extents) in shape.node.passes.iter().zip(&prepared.extents) {
            pass.compute_in(&mut memory, extents, self.options.modes, &self.workers)?;
        }
        Ok(())
    }

    fn move_every_byte(
        &self,
        Prepared { shape, lowered, .. }: &Prepared,
        node: &HostNode,
        host: &mut dyn HostMemory,
    ) -> Result<()> {
        let in_host = |own: &Range<usize>, tensor: &HostTensor| tensor.address..tensor.address + own.len();
        let mut bytes = zeros(shape.temporaries.end)?;
        for (own, tensor) in shape.addresses.iter().zip(node.operands()).filter(|(own, _)| !own.is_empty()) {
            bytes[own.clone()].copy_from_slice(host.bytes(in_host(own, tensor)));
        }
        let mut memory = RefCell::new(Memory::known(bytes));
        for lowered in lowered {
            let design = lowered.following_indices(&memory.get_mut().bytes)?;
            Outcome::simulate(lowered, &design, &memory, self.options.mode)?.0.sound()?;
        }
        let result = shape.node.result.addresses();
        host.bytes_mut(in_host(&result, &node.result)).copy_from_slice(&memory.get_mut().bytes[result]);
        Ok(())
    }
}
