//! The commands on a GGML graph.

use std::path::PathBuf;

use super::arguments::{
    CheckArguments, CosimArguments, DesignArguments, EmitArguments, Language, RunArguments, SweepArguments,
};
use super::array_witness::Session;
use super::guard::Guard;
use super::outputs::{commit_all, write_generated};
use super::progress::Progress;
use super::sweep::{self, Watcher};
use crate::aie::array::{Hardware, Modes};
use crate::aie::execute::{Execution, Observer, Options, Witnessed, execute, lower_all, run_lowered};
use crate::aie::graph::{Graph, GraphFile};
use crate::aie::lower::Limits;
use crate::aie::{emit, timeline, waveform};
use crate::error::{Error, Result};
use crate::finding::{Code, Finding, Severity};
use crate::io::generated::Files;
use crate::io::gguf::{self, GgufFile};
use crate::io::{Limit, PendingFile, read_text};
use crate::num::tensor::Tensor;
use crate::parallel::threads;
use crate::report::{GraphReport, Report, SweepReport};
use crate::verify::growth::{Growth, Results, has_narrow_floats};
use crate::verify::sweep::graph::sweep as sweep_graph;
use crate::verify::{Tolerance, compare_tensor, compared_outputs, ggml_limits, read_expected, tolerance_against_f32};

/// A graph's file, the tensors that it names, and the names of all that the input files have.
struct Subject<'a> {
    design: &'a DesignArguments,
    file: GraphFile,
    tensors: Vec<Tensor>,
    offered: Vec<String>,
}

impl<'a> Subject<'a> {
    fn read(design: &'a DesignArguments) -> Result<Self> {
        let (file, mut tensors, mut offered) =
            (GraphFile::parse(&read_text(&design.design, Limit::GRAPH)?, &design.design)?, Vec::new(), Vec::new());
        let file = GraphFile { f16: design.f16.unwrap_or_default(), ..file };
        for path in &design.input {
            let mut input = GgufFile::open(path)?;
            offered.extend(input.names().into_iter().map(str::to_owned));
            for name in file.inputs() {
                tensors.extend(input.read(name)?);
            }
        }
        Ok(Self { design, file, tensors, offered })
    }

    fn graph(&self) -> Result<Graph<'_>> {
        Graph::new(&self.file, &self.tensors, &self.offered, &[])
            .map_err(|error| Error::in_file(&self.design.design, error))
    }

    fn options(&self, computes: bool, records: bool) -> Options {
        let DesignArguments { rounding, saturation, kernel_cycles, .. } = self.design;
        let modes = Modes { rounding: rounding.unwrap_or_default(), saturation: saturation.unwrap_or_default() };
        let [columns, tile_kib, depth] =
            [self.design.columns, self.design.tile_kib, self.design.depth].map(|it| it.map(usize::from));
        Options {
            modes,
            mode: self.design.mode(computes, records),
            kernel_cycles: kernel_cycles.clone(),
            limits: Limits { columns, tile_kib, depth },
        }
    }

    fn report(&self, graph: &Graph, options: &Options, execution: &Execution) -> Report<GraphReport> {
        Report::new(
            GraphReport::new(graph, options.modes, execution, self.design.clock_mhz),
            execution.findings.clone(),
        )
    }
}

fn progress(graph: &Graph) -> Progress {
    Progress::new(Some(graph.nodes.len() as u64), "nodes")
}

impl Observer for Progress {
    fn node_done(&mut self, _: &[u8]) {
        self.advance(1);
    }
}

/// Without `run` it is a plan, in which kernels only take their cycles.
pub(super) fn command(
    design: &DesignArguments,
    run: Option<&RunArguments>,
    check: Option<&CheckArguments>,
) -> Result<Report<GraphReport>> {
    let subject = Subject::read(design)?;
    let (file, graph) = (&subject.file, subject.graph()?);
    let expect = check.and_then(|check| check.expect.first()).map(PathBuf::as_path);
    let compared = compared_outputs(&file.outputs, check.map_or(&[], |check| &check.compare))?;
    let names: Vec<_> = compared.iter().map(|&output| file.outputs[output].as_str()).collect();
    let expected = expect.map(|path| read_expected(&mut GgufFile::open(path)?, &names)).transpose()?;

    let (output, vcd) = run.map_or((None, None), |run| (run.output.as_deref(), run.vcd.as_deref()));
    if let Some(path) =
        output.filter(|path| ["npy", "npz", "csv"].iter().any(|other| crate::io::has_extension(path, other)))
    {
        return Err(Error::in_file(path, "a graph's outputs are written as GGUF"));
    }
    let (mut output, mut vcd) =
        (output.map(PendingFile::create).transpose()?, vcd.map(PendingFile::create).transpose()?);

    let options = subject.options(run.is_some(), vcd.is_some() || design.html.is_some());
    // With no file to compare with, the run in f32 stands in.
    let against_f32 = check.is_some_and(|check| check.checks_values() && expected.is_none());
    if against_f32 && !has_narrow_floats(&graph) {
        return Err(Error::new(
            "the graph is all f32 and integers, so there is nothing to check it against; give --expect",
        ));
    }
    let diagnoses = against_f32
        || check.is_some_and(|check| !check.no_diagnosis && expected.is_some() && has_narrow_floats(&graph));
    let mut observer = (progress(&graph), diagnoses.then(|| Results::new(&graph)));
    let execution = execute(&graph, &options, &mut observer)?;
    let (_, results) = observer;
    let mut report = subject.report(&graph, &options, &execution);
    report.timeline = design.html.as_ref().map(|_| timeline::of_graph(&graph, &execution));
    let growth = match results.filter(|_| report.ok).map(|results| Growth::of(file, &results, &options)).transpose() {
        Err(error) if !against_f32 => {
            report.add_findings([Finding::note(Code::NoDiagnosis, "graph", error)]);
            None
        }
        growth => growth?,
    };
    if let Some(check) = check {
        let of_f32 = |growth: &Growth| compared.iter().map(|&output| growth.outputs[output].clone()).collect();
        let expected: Vec<Tensor> = expected.or(growth.as_ref().map(of_f32)).unwrap_or_default();
        let takes_defaults = against_f32 && check.tolerance().demands_equal_bits();
        let limits = ggml_limits(&graph);
        // A run that has stopped has no outputs.
        for (&output, expected) in compared.iter().zip(&expected).filter(|_| !execution.outputs.is_empty()) {
            let tolerance = if takes_defaults { tolerance_against_f32(&graph, output) } else { check.tolerance() };
            let (comparison, findings) =
                compare_tensor(&execution.outputs[output], expected, tolerance, limits[output])?;
            report.body.comparisons.push(comparison);
            report.add_findings(findings);
        }
        if takes_defaults {
            let defaults = [true, false].map(|has_classes| Tolerance::usual(has_classes).flags());
            report.remarks.push(format!(
                "held to   the run in f32: top classes by {}, other values by {}",
                defaults[0], defaults[1]
            ));
        }
        if let Some(growth) = &growth {
            let causes = growth.findings(file, &graph, &options, check.tolerance().nmse.unwrap_or(0.0) / 4.0);
            let severity = if report.ok { Severity::Note } else { Severity::Error };
            report.body.add_errors(&growth.errors);
            if takes_defaults || !report.ok {
                report.lead_with(causes.into_iter().map(|cause| Finding { severity, ..cause }).collect());
            }
        }
        report.add_findings(check.claims.judge("graph", execution.cycles, execution.cycles));
    }
    output.take_if(|_| execution.outputs.is_empty());
    output.iter_mut().try_for_each(|file| gguf::write(file, &execution.outputs))?;
    vcd.iter_mut().try_for_each(|file| waveform::write(file, &graph, &execution))?;
    report.remarks.extend(commit_all(output.into_iter().chain(vcd).map(|file| (file, String::new())).collect())?);
    Ok(report)
}

pub(super) fn emit(
    EmitArguments { design, to, out, .. }: &EmitArguments,
    guard: &Guard,
) -> Result<Report<GraphReport>> {
    let (set, language) = match to {
        Language::Hls => return Err(Error::new("`--to hls` is not supported for a GGML graph; use mlir, iron or rtl")),
        Language::Rtl if design.mlir_aie.is_some() => {
            return Err(Error::new("--mlir-aie is for `--to mlir` and `--to iron`"));
        }
        Language::Rtl => ("array-rtl", None),
        // Both have a manifest and the same folders, so the one replaces the other.
        Language::Mlir => ("ggml-hsa", Some(emit::Language::Mlir)),
        Language::Iron => ("ggml-hsa", Some(emit::Language::Iron)),
    };
    let subject = Subject::read(design)?;
    let (graph, options) = (subject.graph()?, subject.options(false, false));
    let lowered = lower_all(&graph, &options)?;
    let mut report =
        subject.report(&graph, &options, &run_lowered(&graph, &lowered, options.mode, &mut progress(&graph))?);
    if !report.ok {
        return Ok(report);
    }
    let mut files = Files::new();
    if let Some(language) = language {
        (files, report.body.designs) =
            emit::package((&subject.file, &graph), &lowered, &options, language, design.mlir_aie.unwrap_or_default())?;
        let misfit = |entry: &emit::Entry| {
            let message = format!(
                "ggml-hsa will not find a design under `{}`, since {}",
                entry.ggml_hsa_name,
                entry.misfit.as_ref()?
            );
            Some(Finding::warning(Code::GgmlHsa, &entry.node, message + "; manifest.json lists the buffers of ours"))
        };
        let mut misfits: Vec<_> = report.body.designs.iter().filter_map(misfit).collect();
        misfits.dedup();
        for entry in &report.body.designs {
            misfits.extend(entry.caveats.iter().map(|caveat| Finding::warning(Code::GgmlHsa, &entry.node, caveat)));
        }
        report.add_findings(misfits);
    }
    for (index, (node, designs)) in graph.nodes.iter().zip(&lowered).enumerate().filter(|_| language.is_none()) {
        for (pass, lowered) in designs.iter().enumerate() {
            let own = emit::rtl::files(&lowered.design, &Hardware::of(&lowered.design).map_err(Error::new)?)?;
            files.extend(
                own.into_iter().map(|(name, text)| (format!("{}/{name}", emit::design_name(index, node, pass)), text)),
            );
        }
    }
    report.remarks.push(write_generated(out, set, &files, guard)?);
    report.body.files = files.into_keys().collect();
    Ok(report)
}

pub(super) fn sweep(arguments: &SweepArguments) -> Result<Report<SweepReport>> {
    let (subject, mut watcher) = (Subject::read(&arguments.design)?, Watcher::new());
    let (graph, options) = (subject.graph()?, subject.options(false, false));
    // A fault of the flags shows here, and not as a lack of points.
    lower_all(&graph, &options)?;
    let points = sweep_graph(
        &subject.file,
        &subject.tensors,
        (graph.device, &options),
        threads(arguments.threads),
        &mut watcher,
    )?;
    let cycles = arguments.claims.max_latency.into_iter().chain(arguments.claims.max_interval).min();
    Ok(sweep::report(
        "graph",
        ["cycles", "cores", "core_bytes"],
        points,
        &[("cycles", cycles), ("cores", arguments.max_cores)],
        &watcher,
    ))
}

struct Witness<'a>(&'a Graph<'a>, Session<'a>);

impl Observer for Witness<'_> {
    fn wants_designs(&self) -> bool {
        true
    }

    fn design_done(&mut self, index: usize, pass: usize, seen: Witnessed) -> Result<Vec<Finding>> {
        let node = &self.0.nodes[index];
        self.1.add(&emit::design_name(index, node, pass), &node.name, &seen)
    }
}

pub(super) fn cosim(arguments: &CosimArguments) -> Result<Report<GraphReport>> {
    let subject = Subject::read(&arguments.design)?;
    let (graph, options) = (subject.graph()?, subject.options(true, true));
    if graph.nodes.iter().all(|node| node.passes.is_empty()) {
        return Err(Error::in_file(
            &arguments.design.design,
            "the graph has only views, so there is nothing to co-simulate",
        ));
    }
    let mut witness = Witness(&graph, Session::new(arguments)?);
    let execution = execute(&graph, &options, &mut witness)?;
    let (mut report, (cosim, remarks)) = (subject.report(&graph, &options, &execution), witness.1.finish()?);
    report.add_findings(arguments.claims.judge("graph", execution.cycles, execution.cycles));
    report.body.totals.add_cosim(cosim);
    report.remarks.extend(remarks);
    Ok(report)
}
