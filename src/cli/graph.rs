//! `plan`, `run` and `check` on a GGML graph.

use std::path::{Path, PathBuf};

use super::arguments::{CheckArguments, DesignArguments, RunArguments};
use super::outputs::{check_distinct, commit_all};
use super::progress::Progress;
use crate::aie::array::{Mode, Modes};
use crate::aie::execute::{Options, execute};
use crate::aie::graph::{Graph, GraphFile};
use crate::aie::waveform;
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::io::gguf::{self, GgufFile, Tensor};
use crate::io::{PendingFile, read_text};
use crate::report::{GraphReport, Report};
use crate::verify::{compare_tensor, judge_claim, read_expected};

/// The tensors that the graph names, and the names of all that the files have.
fn read_inputs(file: &GraphFile, paths: &[PathBuf]) -> Result<(Vec<Tensor>, Vec<String>)> {
    let (mut tensors, mut offered) = (Vec::new(), Vec::new());
    for path in paths {
        let mut input = GgufFile::open(path)?;
        offered.extend(input.names().into_iter().map(str::to_owned));
        for name in file.inputs() {
            tensors.extend(input.read(name)?);
        }
    }
    Ok((tensors, offered))
}

/// Without `run` it is a plan, in which kernels only take their cycles.
pub(super) fn command(
    design: &DesignArguments,
    run: Option<&RunArguments>,
    check: Option<&CheckArguments>,
) -> Result<Report<GraphReport>> {
    let path = &design.design;
    let file = GraphFile::parse(&read_text(path)?, path)?;
    let (tensors, offered) = read_inputs(&file, &design.input)?;
    let graph = Graph::new(&file, &tensors, &offered, &[]).map_err(|error| Error::in_file(path, error))?;
    let expect = check.and_then(|check| check.expect.first()).map(PathBuf::as_path);
    let expected = expect.map(|path| read_expected(&mut GgufFile::open(path)?, &file.outputs)).transpose()?;

    let (output, vcd) = run.map_or((None, None), |run| (run.output.as_deref(), run.vcd.as_deref()));
    let read: Vec<&Path> = design.input.iter().map(PathBuf::as_path).chain(expect).chain([path.as_path()]).collect();
    check_distinct(&read, &output.into_iter().chain(vcd).collect::<Vec<_>>())?;
    if let Some(path) =
        output.filter(|path| ["npy", "npz", "csv"].iter().any(|other| crate::io::has_extension(path, other)))
    {
        return Err(Error::in_file(path, "a graph's outputs are written as GGUF"));
    }
    let (mut output, mut vcd) =
        (output.map(PendingFile::create).transpose()?, vcd.map(PendingFile::create).transpose()?);

    let modes =
        Modes { rounding: design.rounding.unwrap_or_default(), saturation: design.saturation.unwrap_or_default() };
    let options = Options {
        modes,
        mode: Mode { computes: run.is_some(), records: vcd.is_some() },
        kernel_cycles: design.kernel_cycles.clone(),
    };
    let mut progress = Progress::new(Some(graph.nodes.len() as u64), "nodes");
    let execution = execute(&graph, &options, || progress.advance(1))?;
    drop(progress);

    let mut report = Report::new(GraphReport::new(&graph, modes, &execution), execution.findings.clone());
    if let Some(check) = check {
        for actual in execution.outputs.iter().filter(|_| expected.is_some()) {
            let Some(expected) = expected.iter().flatten().find(|expected| expected.name() == actual.name()) else {
                report.add_findings([Finding::warning(
                    "not_compared",
                    actual.name(),
                    "the expected file has no tensor of this name",
                )]);
                continue;
            };
            let (comparison, findings) = compare_tensor(actual, expected, check.tolerance())?;
            report.body.comparisons.push(comparison);
            report.add_findings(findings);
        }
        let claims = [("latency", check.claims.max_latency), ("interval", check.claims.max_interval)];
        report.add_findings(
            claims.into_iter().filter_map(|(code, claim)| judge_claim(code, "graph", execution.cycles, claim)),
        );
    }
    output.take_if(|_| execution.outputs.is_empty());
    output.iter_mut().try_for_each(|file| gguf::write(file, &execution.outputs))?;
    vcd.iter_mut().try_for_each(|file| waveform::write(file, &graph, &execution))?;
    report.remarks.extend(commit_all(output.into_iter().chain(vcd).map(|file| (file, String::new())).collect())?);
    Ok(report)
}
