//! `plan`, `run`, `check` and `sweep` on a GGML graph.

use super::subject::{Subject, count_nodes};
use crate::aie::execute::{Engine, Execution, Options, execute, lower_all};
use crate::aie::graph::{Graph, GraphFile};
use crate::aie::{timeline, waveform};
use crate::api::files::commit_all;
use crate::api::request::{CheckRequest, DesignOptions, RunRequest, SweepRequest};
use crate::api::sweeping;
use crate::control::Searching;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding, Severity};
use crate::io::gguf::{self, TensorReader};
use crate::io::{PendingFile, has_extension};
use crate::num::tensor::Tensor;
use crate::parallel::threads;
use crate::report::{Draft, GraphReport, SweepReport};
use crate::verify::growth::{Growth, Results, has_narrow_floats};
use crate::verify::{Tolerance, compare_tensor, compared_outputs, ggml_limits, read_expected, tolerance_against_f32};

/// In a plan, kernels only take their cycles.
pub(crate) fn plan(design: &DesignOptions) -> Result<Draft<GraphReport>> {
    let subject = Subject::read_shapes(design)?;
    let graph = subject.graph()?;
    let options = subject.options(false, design.wants_page());
    let execution = execute(&graph, &options, &mut count_nodes(&graph))?;
    let mut report = subject.report(&graph, &options, &execution);
    report.timeline = design.wants_page().then(|| timeline::of_graph(&graph, &execution));
    Ok(report)
}

/// What a check holds a graph's outputs to.
struct Expectation<'a> {
    check: &'a CheckRequest,
    /// The indices of the outputs that are compared.
    compared: Vec<usize>,
    /// Their tensors, if the caller gave them.
    given: Option<Vec<Tensor>>,
}

impl<'a> Expectation<'a> {
    fn read(check: &'a CheckRequest, outputs: &[String], graph: &Graph) -> Result<Self> {
        let compared = compared_outputs(outputs, &check.compare)?;
        let names: Vec<_> = compared.iter().map(|&output| outputs[output].as_str()).collect();
        let given = check.expect.first().map(|data| read_expected(&mut TensorReader::open(data)?, &names));
        let expectation = Self { check, compared, given: given.transpose()? };
        if expectation.is_the_run_in_f32() && !has_narrow_floats(graph) {
            return Err(Error::new(
                "the graph is all f32 and integers, so there is nothing to check it against; give --expect",
            ));
        }
        Ok(expectation)
    }

    fn is_the_run_in_f32(&self) -> bool {
        self.check.checks_values() && self.given.is_none()
    }

    fn takes_default_tolerance(&self) -> bool {
        self.is_the_run_in_f32() && !self.check.tolerance.is_given()
    }

    /// The run in f32 is also what a diagnosis compares each node with.
    fn needs_run_in_f32(&self, graph: &Graph) -> bool {
        self.is_the_run_in_f32() || (!self.check.no_diagnosis && self.given.is_some() && has_narrow_floats(graph))
    }

    fn compare(
        &self,
        graph: &Graph,
        execution: &Execution,
        in_f32: Option<&Growth>,
        report: &mut Draft<GraphReport>,
    ) -> Result<()> {
        let limits = ggml_limits(graph);
        for (position, &output) in self.compared.iter().enumerate() {
            let given = self.given.as_ref().map(|given| &given[position]);
            let expected = given.or(in_f32.map(|growth| &growth.outputs[output]));
            // A run that has stopped has no outputs.
            let Some((actual, expected)) = execution.outputs.get(output).zip(expected) else { continue };
            let tolerance = if self.takes_default_tolerance() {
                tolerance_against_f32(graph, output)
            } else {
                self.check.tolerance.limits()
            };
            let (comparison, findings) = compare_tensor(actual, expected, tolerance, limits[output])?;
            report.body.comparisons.push(comparison);
            report.add_findings(findings);
        }
        if self.takes_default_tolerance() {
            let [classes, others] = [true, false].map(|has_classes| Tolerance::usual(has_classes).flags());
            report
                .remarks
                .push(format!("held to   the run in f32: top classes by {classes}, other values by {others}"));
        }
        Ok(())
    }
}

/// With `keeps_results`, it also returns the result of each node.
fn execute_keeping<'a>(
    graph: &'a Graph,
    options: &Options,
    keeps_results: bool,
) -> Result<(Execution, Option<Results<'a>>)> {
    let mut observers = (count_nodes(graph), keeps_results.then(|| Results::new(graph)));
    let execution = execute(graph, options, &mut observers)?;
    if keeps_results && matches!(options.engine, Engine::Cycle) {
        // What is fused never reaches the host's memory in that engine.
        execute(graph, &options.for_values(), observers.1.insert(Results::new(graph)))?;
    }
    Ok((execution, observers.1))
}

pub(crate) fn run(request: &RunRequest, check: Option<&CheckRequest>) -> Result<Draft<GraphReport>> {
    let design = &request.design;
    let subject = Subject::read(design)?;
    let graph = subject.graph()?;
    let expectation = check.map(|check| Expectation::read(check, &subject.file.outputs, &graph)).transpose()?;
    if let Some(path) = &request.output
        && ["npy", "npz", "csv"].iter().any(|other| has_extension(path, other))
    {
        return Err(Error::in_file(path, "a graph's outputs are written as GGUF"));
    }
    let output = request.output.as_deref().map(PendingFile::create).transpose()?;
    let vcd = request.vcd.as_deref().map(PendingFile::create).transpose()?;

    let engine = request.engine.for_graphs(threads(request.threads));
    let options = Options { engine, ..subject.options(true, vcd.is_some() || design.wants_page()) };
    let needs_f32 = expectation.as_ref().is_some_and(|expectation| expectation.needs_run_in_f32(&graph));
    let (execution, results) = execute_keeping(&graph, &options, needs_f32)?;
    let mut report = subject.report(&graph, &options, &execution);
    report.timeline = design.wants_page().then(|| timeline::of_graph(&graph, &execution));

    if let Some(expectation) = expectation {
        let mut growth = None;
        if let Some(results) = results
            && report.ok
        {
            match Growth::of(&subject.file, &results, &options) {
                Ok(found) => growth = Some(found),
                Err(error) if expectation.is_the_run_in_f32() => return Err(error),
                Err(error) => report.add_findings([Finding::note(Code::NoDiagnosis, "graph", error)]),
            }
        }
        expectation.compare(&graph, &execution, growth.as_ref(), &mut report)?;
        let CheckRequest { tolerance, claims, .. } = expectation.check;
        if let Some(growth) = growth {
            report.body.add_errors(&growth.errors);
            if expectation.takes_default_tolerance() || !report.ok {
                let causes = growth.findings(&subject.file, &graph, &options, tolerance.nmse.unwrap_or(0.0) / 4.0);
                let severity = if report.ok { Severity::Note } else { Severity::Error };
                report.lead_with(causes.into_iter().map(|cause| Finding { severity, ..cause }).collect());
            }
        }
        report.add_findings(claims.judge("graph", execution.cycles, execution.cycles));
    }

    let mut files = Vec::new();
    if let Some(file) = output
        && !execution.outputs.is_empty()
    {
        gguf::write(files.push_mut(file), &execution.outputs)?;
    }
    if let Some(file) = vcd {
        waveform::write(files.push_mut(file), &graph, &execution)?;
    }
    report.remarks.extend(commit_all(files)?);
    if request.keep_outputs {
        report.tensors = execution.outputs;
    }
    Ok(report)
}

/// The faults of a user's C++ and the remarks on its cycles, which hold for every point of a sweep.
fn findings_of_custom_nodes(file: &GraphFile, graph: &Graph, options: &Options) -> Result<Vec<Finding>> {
    if file.custom_nodes().next().is_none() {
        return Ok(Vec::new());
    }
    let mut findings = execute(graph, options, &mut ())?.findings;
    findings.retain(|finding| file.custom_nodes().any(|node| node.name == finding.subject));
    findings.retain(|finding| finding.severity != Severity::Note || finding.code == Code::Estimate);
    Ok(findings)
}

pub(crate) fn sweep(request: &SweepRequest) -> Result<Draft<SweepReport>> {
    let subject = Subject::read_shapes(&request.design)?;
    let search = Searching::begin();
    let graph = subject.graph()?;
    let options = subject.options(false, false);
    // A fault of the flags shows here, and not as a lack of points.
    lower_all(&graph, &options)?;
    let kernel_findings = findings_of_custom_nodes(&subject.file, &graph, &options)?;
    let has_fault = kernel_findings.iter().any(|finding| finding.severity == Severity::Error);
    let Subject { file, tensors, functions, .. } = &subject;
    let threads = threads(request.threads);
    let points = if has_fault {
        Vec::new()
    } else {
        crate::verify::sweep::graph::sweep(file, tensors, functions, graph.device, &options, threads, &search)?
    };
    let cycles = request.claims.max_latency.into_iter().chain(request.claims.max_interval).min();
    let limits = sweeping::given([("cycles", cycles), ("cores", request.max_cores)]);
    let costs = ["cycles", "cores", "core_bytes"];
    // What is limited need only be met; the rest is to be small.
    let mut goals = costs;
    goals.sort_by_key(|goal| limits.iter().any(|(cost, _)| cost == goal));
    let constraints = sweeping::Constraints { limits, goals, may_be_picked: &|_| true };
    let mut report = sweeping::report("graph", costs, points, &constraints, &search);
    report.lead_with(kernel_findings);
    Ok(report)
}
