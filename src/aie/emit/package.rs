//! The designs of a graph in the folders of ggml-hsa, with their manifest.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::json;

use super::hsa::Rewritten;
use super::source::{Language, design_text};
use super::{design_name, kernel, library};
use crate::aie::array::Mode;
use crate::aie::device::{Device, Release, WORD};
use crate::aie::execute::{Options, Outcome};
use crate::aie::graph::{Graph, GraphFile, Node};
use crate::aie::lower::Lowered;
use crate::aie::view::Arena;
use crate::choice::Choice;
use crate::error::Result;
use crate::io::generated::Files;

/// A buffer argument of a design.
#[derive(Clone, Debug, Serialize)]
struct Buffer {
    name: String,
    bytes: usize,
    /// Each tensor in it, with its byte offset. A node's temporaries have its name and their address.
    tensors: Vec<(String, usize)>,
}

/// A design in the manifest. Paths start at the manifest's folder.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Entry {
    pub node: String,
    pub name: String,
    /// What ggml-hsa would look for. It is `name` only if the design fits.
    pub ggml_hsa_name: String,
    /// Why it does not fit.
    pub misfit: Option<String>,
    /// Where it fits, but may not do what the simulation did.
    pub caveats: Vec<String>,
    pub cycles: u64,
    design: String,
    build: String,
    pdi: String,
    insts: String,
    buffers: Vec<Buffer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picked_rows: Option<PickedRows>,
    /// The nodes after `node` whose work it does too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fused_nodes: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
struct PickedRows {
    index_buffer: usize,
    index_bytes: usize,
    stride: usize,
    /// Each as its step of the sequence, the byte of its index, and its own first byte for the index 0.
    transfers: Vec<[usize; 3]>,
}

/// The buffers of a design that works on the graph's tensors as they lie.
fn own_buffers(graph: &Graph, node: &Node, lowered: &Lowered) -> Vec<Buffer> {
    let inputs = graph.inputs.iter().map(|(tensor, view)| (tensor.name(), view));
    let named: Vec<_> = inputs.chain(graph.nodes.iter().map(|node| (&*node.name, &node.result))).collect();
    let buffer = |(index, words): (usize, &std::ops::Range<usize>)| {
        let bytes = words.start * WORD..words.end * WORD;
        let owners = lowered.kernel.pass.geometry.operands.iter().map(|view| view.owner.start);
        let name = |start| {
            named
                .iter()
                .find(|(_, view)| view.owner.start == start)
                .map_or_else(|| format!("{}@{start}", node.name), |(name, _)| (*name).into())
        };
        let mut tensors: Vec<_> =
            owners.filter(|start| bytes.contains(start)).map(|start| (name(start), start - bytes.start)).collect();
        tensors.sort();
        tensors.dedup();
        Buffer {
            name: if bytes == Arena::SCRATCH { "scratch".into() } else { format!("buffer{index}") },
            bytes: bytes.len(),
            tensors,
        }
    };
    lowered.design.buffers.iter().enumerate().map(buffer).collect()
}

/// The transfers of a design whose rows an index picks.
fn picked_rows(lowered: &Lowered) -> Option<PickedRows> {
    let geometry = &lowered.kernel.pass.geometry;
    let stride = geometry.pick?.stride;
    let indices = &geometry.operands[geometry.indices()];
    let index_buffer = lowered.design.buffers.iter().rposition(|words| words.contains(&(indices.start / WORD)))?;
    let first_address = lowered.design.buffers[index_buffer].start * WORD;
    let transfers = lowered.picked.iter().map(|it| [it.step, it.index_at - first_address, it.first_byte]).collect();
    Some(PickedRows { index_buffer, index_bytes: indices.element.unit_bytes(), stride, transfers })
}

struct Package {
    language: Language,
    release: Release,
    architecture: &'static str,
    files: Files,
    entries: Vec<Entry>,
}

impl Package {
    fn add(
        &mut self,
        node: &Node,
        lowered: &Lowered,
        [name, ggml_hsa_name]: [String; 2],
        misfit: Option<String>,
        buffers: Vec<Buffer>,
    ) -> Result<()> {
        let is_python = self.language == Language::Iron;
        let start = format!("{}/{name}", self.architecture);
        let [design, build, source] =
            [&format!("{name}.{}", if is_python { "py" } else { "mlir" }), "build.sh", "kernel.cc"]
                .map(|file| format!("{start}-artifacts/{file}"));
        let context = json!({"version": self.release.name(), "has_subviews": self.release == Release::V1_3, "architecture": self.architecture, "is_python": is_python});
        let buffer_names: Vec<_> = buffers.iter().map(|buffer| buffer.name.clone()).collect();
        let text = design_text(lowered, &name, &buffer_names, self.language, self.release)?;
        // Nodes of one name share the design of the first.
        let is_its_own = *self.files.entry(design.clone()).or_insert_with(|| text.clone()) == text;
        if let Some(first) = self.entries.iter().find(|first| first.name == name && !is_its_own) {
            let caveats = vec![format!("it has the name of `{}`, and so gets that node's design", first.node)];
            self.entries.push(Entry { node: node.name.clone(), caveats, buffers, ..first.clone() });
            return Ok(());
        }
        self.files.extend([
            (build.clone(), library(&name)?.render("build.sh", &context)?),
            (source, kernel::source(&lowered.kernel)?),
        ]);
        let cycles = Outcome::time(lowered, Mode::RUN)?.sound()?.run.cycles;
        let picked_rows = picked_rows(lowered);
        let caveat = "its transfers follow the indices of this run; for others, the host must move them as `picked_rows` in manifest.json says";
        let pdi = format!("{start}.pdi");
        let insts = format!("{start}_insts.bin");
        self.entries.push(Entry {
            node: node.name.clone(),
            name,
            ggml_hsa_name,
            misfit,
            caveats: picked_rows.iter().map(|_| caveat.into()).collect(),
            cycles,
            design,
            build,
            pdi,
            insts,
            buffers,
            picked_rows,
            fused_nodes: Vec::new(),
        });
        Ok(())
    }
}

impl Package {
    /// ggml-hsa goes by the name alone, so it would load a fitting node's design for a misfit of that name.
    fn warn_of_namesakes(&mut self) {
        let fitting = self.entries.iter().filter(|entry| entry.misfit.is_none());
        let owners: HashMap<_, _> = fitting.map(|entry| (entry.name.clone(), entry.node.clone())).collect();
        for entry in self.entries.iter_mut().filter(|entry| entry.misfit.is_some()) {
            entry.caveats.extend(owners.get(&entry.ggml_hsa_name).map(|owner| {
                format!("the design of `{owner}` has the name `{}`, so ggml-hsa would use it for this node too, and wrongly", entry.ggml_hsa_name)
            }));
        }
    }
}

/// `lowered` has the designs of each node on its own, which stand in where none fits ggml-hsa. `fused` has those that `run`
/// simulates, of which any that do the work of several nodes are written too.
pub(crate) fn package(
    (file, graph): (&GraphFile, &Graph),
    [lowered, fused]: [&[Vec<Lowered>]; 2],
    options: &Options,
    language: Language,
    release: Release,
) -> Result<(Files, Vec<Entry>)> {
    let files = kernel::headers()?.into_iter().map(|(name, text)| (format!("include/{name}"), text)).collect();
    let architecture = if graph.device == Device::Npu1 { "aie2" } else { "aie2p" };
    let mut package = Package { language, release, architecture, files, entries: Vec::new() };
    for (index, ((node, entry), passes)) in
        graph.nodes.iter().zip(&file.nodes).zip(lowered).enumerate().filter(|(_, (_, passes))| !passes.is_empty())
    {
        let rewritten = Rewritten::new(node, entry);
        match rewritten.lower(graph, options)? {
            Ok(fitting) => {
                let names = (0..entry.src.len()).map(|source| format!("src{source}")).chain(["dst".into()]);
                let tensors = names.zip(entry.src.iter().chain([&entry.name])).zip(&fitting.design.buffers);
                let buffers = tensors.map(|((name, tensor), words)| Buffer {
                    name,
                    bytes: words.len() * WORD,
                    tensors: vec![(tensor.clone(), 0)],
                });
                package.add(node, &fitting, [rewritten.name(), rewritten.name()], None, buffers.collect())?;
                package
                    .entries
                    .last_mut()
                    .into_iter()
                    .for_each(|added| added.caveats.extend(rewritten.caveat(options)));
            }
            Err(misfit) => {
                for (pass, lowered) in passes.iter().enumerate() {
                    let names = [format!("bitbeat-{}", design_name(index, node, pass)), rewritten.name()];
                    package.add(node, lowered, names, Some(misfit.clone()), own_buffers(graph, node, lowered))?;
                }
            }
        }
    }
    package.warn_of_namesakes();
    let entries = std::mem::take(&mut package.entries);
    for (index, designs) in fused.iter().enumerate() {
        let Some(lowered) = designs.last().filter(|last| !last.kernel.pass.tails.is_empty()) else { continue };
        let node = &graph.nodes[index];
        let names = [format!("bitbeat-{}-fused", design_name(index, node, designs.len() - 1)), String::new()];
        let misfit = Some("it does the work of several nodes".into());
        package.add(node, lowered, names, misfit, own_buffers(graph, node, lowered))?;
        let tails = graph.nodes[index + 1..]
            .iter()
            .filter(|later| !later.passes.is_empty())
            .take(lowered.kernel.pass.tails.len());
        let added = package.entries.len() - 1;
        package.entries[added].fused_nodes = tails.map(|tail| tail.name.clone()).collect();
    }
    let manifest = json!({
        "schema": 1,
        "mlir_aie": release.name(),
        "device": graph.device.name(),
        "designs": entries,
        "fused_designs": package.entries,
    });
    package.files.insert("manifest.json".into(), format!("{manifest:#}\n"));
    Ok((package.files, entries))
}
