//! `emit` and `cosim` on a GGML graph.

use std::borrow::Cow;

use super::subject::{Subject, count_nodes};
use crate::aie::array::Hardware;
use crate::aie::device::Release;
use crate::aie::emit::{self, Entry};
use crate::aie::execute::{Observer, Options, Witnessed, execute, lower_all};
use crate::aie::graph::Graph;
use crate::aie::lower::Lowered;
use crate::aie::view::HostMemory;
use crate::api::array_cosim::Session;
use crate::api::files::write_generated;
use crate::api::guard::Guard;
use crate::api::request::{CosimRequest, EmitRequest, Language};
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::io::generated::Files;
use crate::report::{Draft, GraphReport};

/// Where ggml-hsa would not find the designs, or would not compute as they do.
fn ggml_hsa_warnings(designs: &[Entry], release: Release) -> Vec<Finding> {
    let mut warnings = Vec::new();
    if release == Release::V1_3 {
        let message =
            "ggml-hsa loads only .hsaco files, which mlir-aie 1.3.1 cannot pack; leave out --mlir-aie to get them";
        warnings.push(Finding::warning(Code::GgmlHsa, "graph", message));
    }
    for entry in designs {
        if let Some(misfit) = &entry.misfit {
            let name = &entry.ggml_hsa_name;
            let message = format!(
                "ggml-hsa will not find a design under `{name}`, since {misfit}; manifest.json lists the buffers of ours"
            );
            warnings.push(Finding::warning(Code::GgmlHsa, &entry.node, message));
        }
    }
    warnings.dedup();
    for entry in designs {
        warnings.extend(entry.caveats.iter().map(|caveat| Finding::warning(Code::GgmlHsa, &entry.node, caveat)));
    }
    warnings
}

/// A folder of Verilog for each design of each node.
fn verilog(graph: &Graph, lowered: &[Vec<Lowered>]) -> Result<Files> {
    let mut files = Files::new();
    for (index, (node, designs)) in graph.nodes.iter().zip(lowered).enumerate() {
        for (pass, Lowered { design, .. }) in designs.iter().enumerate() {
            let folder = emit::design_name(index, node, pass);
            let sources = emit::rtl::files(design, &Hardware::of(design).map_err(Error::new)?)?;
            files.extend(sources.into_iter().map(|(name, text)| (format!("{folder}/{name}"), text)));
        }
    }
    Ok(files)
}

/// Moves the transfers of each node's designs to the rows that its indices pick.
struct Following<'a>(std::slice::IterMut<'a, Vec<Lowered>>);

impl Observer for Following<'_> {
    fn node_done(&mut self, memory: &dyn HostMemory) {
        for lowered in self.0.next().into_iter().flatten() {
            // The node has just run, so its indices are sound.
            if let Ok(Cow::Owned(design)) = lowered.following_indices(memory) {
                lowered.design = design;
            }
        }
    }
}

pub(crate) fn emit(request: &EmitRequest, guard: &Guard) -> Result<Draft<GraphReport>> {
    let release = request.design.array.mlir_aie;
    let (set, language) = match request.to {
        Language::Hls => return Err(Error::new("`--to hls` is not supported for a GGML graph; use mlir, iron or rtl")),
        Language::Rtl if release.is_some() => return Err(Error::new("--mlir-aie is for `--to mlir` and `--to iron`")),
        Language::Rtl => ("array-rtl", None),
        // Both have a manifest and the same folders, so the one replaces the other.
        Language::Mlir => ("ggml-hsa", Some(emit::Language::Mlir)),
        Language::Iron => ("ggml-hsa", Some(emit::Language::Iron)),
    };
    let subject = Subject::read(&request.design)?;
    subject.file.refuse_custom_nodes("`emit`", "")?;
    let graph = subject.graph()?;
    // An index may be the result of an earlier node.
    let has_indices = graph.nodes.iter().flat_map(|node| &node.passes).any(|pass| pass.geometry.pick.is_some());
    let mut options = subject.options(has_indices, false);
    // ggml-hsa loads a design for each node.
    let offers_fused = language.is_some() && std::mem::take(&mut options.fuses);
    let mut lowered = lower_all(&graph, &options)?;
    let following = has_indices.then(|| Following(lowered.iter_mut()));
    let execution = execute(&graph, &options, &mut (count_nodes(&graph), following))?;
    let mut report = subject.report(&graph, &options, &execution);
    if !report.ok {
        return Ok(report);
    }
    let files = match language {
        None => verilog(&graph, &lowered)?,
        Some(language) => {
            let fused =
                if offers_fused { lower_all(&graph, &Options { fuses: true, ..options.clone() })? } else { Vec::new() };
            let release = release.unwrap_or(Release::V1_4);
            let (files, designs) =
                emit::package((&subject.file, &graph), [&lowered, &fused], &options, language, release)?;
            report.add_findings(ggml_hsa_warnings(&designs, release));
            report.body.designs = designs;
            files
        }
    };
    report.remarks.push(write_generated(&request.out, set, &files, guard)?);
    report.body.files = files.into_keys().collect();
    Ok(report)
}

/// Runs each design in Verilator as soon as the simulation has run it.
struct InVerilator<'a> {
    graph: &'a Graph<'a>,
    session: Session<'a>,
}

impl Observer for InVerilator<'_> {
    fn wants_designs(&self) -> bool {
        true
    }

    fn design_done(&mut self, index: usize, pass: usize, seen: Witnessed) -> Result<Vec<Finding>> {
        let node = &self.graph.nodes[index];
        self.session.add(&emit::design_name(index, node, pass), &node.name, &seen)
    }
}

pub(crate) fn cosim(request: &CosimRequest) -> Result<Draft<GraphReport>> {
    let subject = Subject::read(&request.design)?;
    subject.file.refuse_custom_nodes("`cosim`", "")?;
    let graph = subject.graph()?;
    let options = subject.options(true, true);
    if graph.nodes.iter().all(|node| node.passes.is_empty()) {
        let cause = "the graph has only views, so there is nothing to co-simulate";
        return Err(Error::in_file(&request.design.path, cause));
    }
    let mut verilator = InVerilator { graph: &graph, session: Session::new(request)? };
    let execution = execute(&graph, &options, &mut verilator)?;
    let (cosim, remarks) = verilator.session.finish()?;
    let mut report = subject.report(&graph, &options, &execution);
    report.add_findings(request.claims.judge("graph", execution.cycles, execution.cycles));
    report.body.totals.add_cosim(cosim);
    report.remarks.extend(remarks);
    Ok(report)
}
