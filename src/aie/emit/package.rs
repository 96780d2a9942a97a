//! The designs of a graph in the folders of ggml-hsa, with their manifest.

use serde::Serialize;
use serde_json::json;

use super::container::Container;
use super::hsa::Rewritten;
use super::source::{Language, design_text};
use super::{design_name, kernel, library};
use crate::aie::array::Mode;
use crate::aie::device::{Device, Release, WORD};
use crate::aie::execute::{Options, Outcome};
use crate::aie::graph::{Graph, GraphFile, Node, NodeEntry};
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
    /// What aiecc writes when `build` runs.
    binaries: Vec<String>,
    /// What `build` packs those into, if ggml-hsa can load the design.
    hsaco: Option<String>,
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

/// The buffers of a design that ggml-hsa can load.
fn argument_buffers(entry: &NodeEntry, lowered: &Lowered) -> Vec<Buffer> {
    let names = (0..entry.src.len()).map(|source| format!("src{source}")).chain(["dst".into()]);
    let tensors = entry.src.iter().chain([&entry.name]);
    let arguments = names.zip(tensors).zip(&lowered.design.buffers);
    arguments
        .map(|((name, tensor), words)| Buffer { name, bytes: words.len() * WORD, tensors: vec![(tensor.clone(), 0)] })
        .collect()
}

struct Package<'a> {
    graph: &'a Graph<'a>,
    options: &'a Options,
    language: Language,
    release: Release,
    files: Files,
    entries: Vec<Entry>,
    /// Each node that no design fits, with the name that ggml-hsa looks for.
    misfits: Vec<(String, String)>,
}

impl Package<'_> {
    fn add(
        &mut self,
        node: &Node,
        lowered: &Lowered,
        [name, ggml_hsa_name]: [String; 2],
        misfit: Option<String>,
        buffers: Vec<Buffer>,
    ) -> Result<&mut Entry> {
        let device = self.graph.device;
        let architecture = if device == Device::Npu1 { "aie2" } else { "aie2p" };
        let container =
            if misfit.is_some() { Container::Xclbin } else { Container::for_ggml_hsa(device, self.release) };
        let is_python = self.language == Language::Iron;
        let path = |file: &str| format!("{architecture}/{name}-artifacts/{file}");
        let design = path(&format!("{name}.{}", if is_python { "py" } else { "mlir" }));
        let buffer_names: Vec<_> = buffers.iter().map(|buffer| buffer.name.clone()).collect();
        let text = design_text(lowered, &name, &buffer_names, self.language, self.release, container)?;
        // Nodes of one name share the design of the first.
        let is_its_own = *self.files.entry(design.clone()).or_insert_with(|| text.clone()) == text;
        if let Some(first) = self.entries.iter().find(|first| first.name == name && !is_its_own) {
            let caveats = vec![format!("it has the name of `{}`, and so gets that node's design", first.node)];
            let entry = Entry { node: node.name.clone(), caveats, buffers, ..first.clone() };
            return Ok(self.entries.push_mut(entry));
        }
        let context = json!({
            "version": self.release.name(),
            "has_subviews": self.release == Release::V1_3,
            "architecture": architecture,
            "is_python": is_python,
            "is_hsaco": container.is_hsaco(),
            "is_full_elf": container == Container::HsacoOfElf,
            "buffers": buffers.len(),
        });
        self.files.insert(path("build.sh"), library(&name)?.render("build.sh", &context)?);
        self.files.insert(path("kernel.cc"), kernel::source(&lowered.kernel)?);
        let picked_rows = picked_rows(lowered);
        let caveat = "its transfers follow the indices of this run; for others, the host must move them as `picked_rows` in manifest.json says";
        Ok(self.entries.push_mut(Entry {
            node: node.name.clone(),
            ggml_hsa_name,
            misfit,
            caveats: picked_rows.iter().map(|_| caveat.into()).collect(),
            cycles: Outcome::time(lowered, Mode::RUN)?.sound()?.run.cycles,
            design,
            build: path("build.sh"),
            binaries: container.binaries().iter().map(|file| path(file)).collect(),
            hsaco: container.is_hsaco().then(|| format!("{architecture}/{name}.hsaco")),
            name,
            buffers,
            picked_rows,
            fused_nodes: Vec::new(),
        }))
    }

    /// Adds the design that ggml-hsa looks for, or else says why there is none.
    fn add_for_ggml_hsa(&mut self, rewritten: &Rewritten) -> Result<Option<String>> {
        let &Rewritten { node, entry, .. } = rewritten;
        let name = rewritten.name();
        match rewritten.lower(self.graph, self.options)? {
            Ok(lowered) => {
                let caveat = rewritten.caveat(self.graph, self.options);
                let added = self.add(node, &lowered, [name.clone(), name], None, argument_buffers(entry, &lowered))?;
                added.caveats.extend(caveat.map(String::from));
                Ok(None)
            }
            Err(misfit) => {
                self.misfits.push((node.name.clone(), name));
                Ok(Some(misfit))
            }
        }
    }

    /// ggml-hsa goes by the name alone, so it would load a fitting node's design for a misfit of that name.
    fn warn_of_namesakes(&mut self) {
        for (node, name) in &self.misfits {
            let Some(owner) = self.entries.iter().find(|entry| entry.name == *name) else { continue };
            let caveat = format!(
                "the design of `{}` has the name `{name}`, so ggml-hsa would use it for this node too, and wrongly",
                owner.node
            );
            for entry in self.entries.iter_mut().filter(|entry| entry.node == *node) {
                entry.caveats.push(caveat.clone());
            }
        }
    }

    /// Adds the last of a node's designs, if it does the work of later nodes too.
    fn add_fused(&mut self, index: usize, designs: &[Lowered]) -> Result<()> {
        let Some(lowered) = designs.last().filter(|last| !last.kernel.pass.tails.is_empty()) else { return Ok(()) };
        let graph = self.graph;
        let node = &graph.nodes[index];
        let names = [format!("bitbeat-{}-fused", design_name(index, node, designs.len() - 1)), String::new()];
        let misfit = Some("it does the work of several nodes".into());
        let added = self.add(node, lowered, names, misfit, own_buffers(graph, node, lowered))?;
        let later = graph.nodes[index + 1..].iter().filter(|later| !later.passes.is_empty());
        added.fused_nodes = later.take(lowered.kernel.pass.tails.len()).map(|tail| tail.name.clone()).collect();
        Ok(())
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
    let mut package = Package { graph, options, language, release, files, entries: Vec::new(), misfits: Vec::new() };
    let mut unpadded = Vec::new();
    for (index, passes) in lowered.iter().enumerate().filter(|(_, passes)| !passes.is_empty()) {
        let node = &graph.nodes[index];
        let mut rewritten = Rewritten::plain(node, &file.nodes[index]);
        if let Some(padded) = rewritten.padded(graph.device) {
            unpadded.push(std::mem::replace(&mut rewritten, padded));
        }
        let Some(misfit) = package.add_for_ggml_hsa(&rewritten)? else { continue };
        for (pass, lowered) in passes.iter().enumerate() {
            let names = [format!("bitbeat-{}", design_name(index, node, pass)), rewritten.name()];
            package.add(node, lowered, names, Some(misfit.clone()), own_buffers(graph, node, lowered))?;
        }
    }

    // Not every branch of ggml-hsa pads, so a product gets a design under each of its names.
    let first_unpadded = package.entries.len();
    for product in &unpadded {
        package.add_for_ggml_hsa(product)?;
    }
    package.warn_of_namesakes();
    let first_fused = package.entries.len();
    for (index, designs) in fused.iter().enumerate() {
        package.add_fused(index, designs)?;
    }

    let Package { mut files, mut entries, .. } = package;
    let fused_designs = entries.split_off(first_fused);
    let unpadded_designs = entries.split_off(first_unpadded);
    let manifest = json!({
        "schema": 2,
        "mlir_aie": release.name(),
        "device": graph.device.name(),
        "designs": entries,
        "unpadded_designs": unpadded_designs,
        "fused_designs": fused_designs,
    });
    files.insert("manifest.json".into(), format!("{manifest:#}\n"));
    Ok((files, entries))
}
