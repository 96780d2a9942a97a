//! What a user can set for a graph's run, and how that reaches the lowering.

use crate::aie::array::{Mode, Modes};
use crate::aie::device::Device;
use crate::aie::graph::{Graph, Node};
use crate::aie::lower::{CycleOverrides, Limits, Lowered, Pass, Search, lower};
use crate::error::{Error, Result, suggestion};

/// Both give the same bits and cycles.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Engine {
    /// It times each shape once, and computes the values in the host's memory.
    Fast { threads: usize },
    /// It moves every byte through the array.
    Cycle,
}

#[derive(Clone, Debug)]
pub(crate) struct Options {
    pub modes: Modes,
    pub mode: Mode,
    pub engine: Engine,
    /// The cycles of one call, by the name of a kernel, or of a node or an operator whose kernel it is.
    pub kernel_cycles: Vec<(String, u64)>,
    pub limits: Limits,
    /// Whether an elementwise node may be fused into the one before it.
    pub fuses: bool,
}

impl Default for Options {
    fn default() -> Self {
        let (modes, kernel_cycles, limits) = Default::default();
        Self { modes, mode: Mode::RUN, engine: Engine::Fast { threads: 1 }, kernel_cycles, limits, fuses: true }
    }
}

impl Options {
    pub(super) fn overrides(&self, node: &Node) -> CycleOverrides {
        // Before and after the operator's own kernel, a node may copy, cast and sum.
        let last_first = || node.passes.iter().rev().map(|pass| &pass.compute);
        let main_kernel = last_first().find(|kernel| !kernel.is_helper()).or(last_first().next());
        let main_kernel = main_kernel.map(|kernel| kernel.name()).unwrap_or_default();
        let target =
            |name: &String| if *name == node.name || *name == node.op { main_kernel.clone() } else { name.clone() };
        self.kernel_cycles.iter().map(|(name, cycles)| (target(name), *cycles)).collect()
    }

    /// For a run that only needs the values of every node.
    pub fn for_values(&self) -> Self {
        let engine = if let Engine::Cycle = self.engine { Self::default().engine } else { self.engine };
        Self { engine, mode: Mode::RUN, ..self.clone() }
    }

    pub fn search(&self, device: Device) -> Search {
        Search::new(device, self.limits, false)
    }

    pub(super) fn lower_pass(
        &self,
        search: &Search,
        node: &Node,
        pass: &Pass,
        overrides: &CycleOverrides,
    ) -> Result<Lowered> {
        lower(pass, search, self.modes, overrides.clone()).map_err(|error| node.error(error))
    }

    /// The designs of a node on its own.
    pub fn lower(&self, search: &Search, node: &Node) -> Result<Vec<Lowered>> {
        node.passes.iter().map(|pass| self.lower_pass(search, node, pass, &self.overrides(node))).collect()
    }

    /// Refuses cycles for a kernel that none of the graph's designs calls.
    pub(super) fn check_names<'a>(&self, graph: &Graph, designs: impl Iterator<Item = &'a Lowered>) -> Result<()> {
        let used: Vec<_> = designs.flat_map(Lowered::kernels).collect();
        let mut kernels: Vec<_> = used.iter().map(|kernel| kernel.name.as_str()).collect();
        kernels.sort_unstable();
        kernels.dedup();
        let names_a_node = |name: &str| {
            graph.nodes.iter().any(|node| !node.passes.is_empty() && (node.name == name || node.op == name))
        };
        match self.kernel_cycles.iter().find(|(name, _)| !kernels.contains(&name.as_str()) && !names_a_node(name)) {
            Some((name, _)) => Err(Error::new(format_args!(
                "--kernel-cycles: the graph calls no kernel `{name}`{}",
                suggestion(name, kernels)
            ))),
            None => Ok(()),
        }
    }
}
