//! The commands on an MLIR-AIE design.

mod buffers;
pub(super) mod subject;

use subject::Subject;

use super::array_cosim::Session;
use super::files::{commit_all, write_generated};
use super::guard::Guard;
use super::request::{CheckRequest, CosimRequest, DesignOptions, EmitRequest, Language, RunRequest, SweepRequest};
use super::sweeping::interruption;
use crate::aie::emit::rtl;
use crate::aie::execute::Witnessed;
use crate::aie::mlir::host::Output;
use crate::aie::mlir::{Design, Load};
use crate::aie::waveform;
use crate::control::{Counter, Searching};
use crate::error::{Error, Result, counted};
use crate::finding::{Code, Finding};
use crate::io::{PendingFile, has_extension};
use crate::report::{Draft, MlirReport};
use crate::verify::{OPERATOR_NMSE, compare_tensor, compared_outputs, lacks_output};

/// A plan runs the design for its cycles, and shows no values.
pub(super) fn plan(options: &DesignOptions) -> Result<Draft<MlirReport>> {
    let mut subject = Subject::read(options, true)?;
    if subject.design.faults.is_empty() && subject.design.has_a_sequence() {
        let before = subject.memory(None, false)?;
        let (run, after) = subject.run(before.clone(), false)?;
        subject.find_depths_briefly(&run, &before)?;
        subject.run_again(&run, &before, &after)?;
    }
    Ok(subject.report)
}

/// The expected bytes of each buffer that `check` compares.
fn read_expected(design: &Design, check: &CheckRequest, findings: &mut Vec<Finding>) -> Result<Vec<(usize, Vec<u8>)>> {
    let written = design.used(false);
    let names: Vec<_> = written.iter().map(|&buffer| design.arguments[buffer].name.clone()).collect();
    let compared: Vec<_> =
        compared_outputs(&names, &check.compare)?.into_iter().map(|output| written[output]).collect();
    let expected = design.read_buffers(&check.expect, &compared, findings)?;
    let lacking = compared.iter().find(|&&buffer| expected.iter().all(|(given, _)| *given != buffer));
    match check.expect.last().zip(lacking) {
        Some((data, &buffer)) => Err(lacks_output(data.path(), &design.arguments[buffer].name, None)),
        None => Ok(expected),
    }
}

fn compare(output: &Output, expected: Vec<u8>, check: &CheckRequest, report: &mut Draft<MlirReport>) -> Result<()> {
    let argument = &output.argument;
    if output.unknown > 0 {
        report.add_findings([Finding::error(
            Code::Unknown,
            &argument.name,
            "unknown values cannot be shown to be right",
        )]);
        return Ok(());
    }
    let actual = argument.tensor(output.bytes.to_vec())?;
    let expected = argument.tensor(expected)?;
    let (comparison, findings) = compare_tensor(&actual, &expected, check.tolerance.limits(), OPERATOR_NMSE)?;
    report.body.comparisons.push(comparison);
    report.add_findings(findings);
    Ok(())
}

pub(super) fn run(request: &RunRequest, check: Option<&CheckRequest>) -> Result<Draft<MlirReport>> {
    let mut subject = Subject::read(&request.design, false)?;
    if !subject.design.faults.is_empty() {
        return Ok(subject.report);
    }
    let mut notes = Vec::new();
    let mut expected = Vec::new();
    if let Some(check) = check {
        subject.require_costs(&check.claims)?;
        expected = read_expected(&subject.design, check, &mut notes)?;
    }
    let written = subject.design.used(false);
    if let Some(path) = &request.output {
        let holds_several = has_extension(path, "gguf") || has_extension(path, "npz");
        if written.is_empty() || (written.len() > 1 && !holds_several) {
            let cause =
                format_args!("the design writes {}; several go to .gguf or .npz", counted(written.len(), "buffer"));
            return Err(Error::in_file(path, cause));
        }
    }

    let before = subject.memory(request.samples.seed, true)?;
    let (run, after) = subject.run(before.clone(), request.vcd.is_some())?;
    if check.is_some_and(|check| !check.no_diagnosis) || !subject.report.ok {
        subject.find_depths_briefly(&run, &before)?;
        subject.run_again(&run, &before, &after)?;
    }
    let mut files = Vec::new();
    if let Some(path) = &request.vcd {
        let file = files.push_mut(PendingFile::create(path)?);
        waveform::write_design(file, subject.design.array().target.device, &run)?;
    }
    let is_whole = !run.has_stopped();
    let outputs = if is_whole { subject.design.outputs(&after) } else { Vec::new() };
    subject.show(&outputs);
    subject.report.add_findings(notes);
    if let Some(check) = check {
        for (buffer, output) in written.iter().zip(&outputs) {
            if let Some((_, bytes)) = expected.iter_mut().find(|(given, _)| given == buffer) {
                compare(output, std::mem::take(bytes), check, &mut subject.report)?;
            }
        }
        subject.judge(&check.claims, None);
    }

    let mut report = subject.report;
    if let Some(path) = &request.output
        && is_whole
    {
        let mut warnings = Vec::new();
        files.push(buffers::write(path, &outputs, &mut warnings)?);
        report.add_findings(warnings);
    }
    if request.keep_outputs {
        report.arrays = outputs.iter().map(buffers::array).collect();
    }
    report.remarks.extend(commit_all(files)?);
    Ok(report)
}

pub(super) fn emit(request: &EmitRequest, guard: &Guard) -> Result<Draft<MlirReport>> {
    if request.to != Language::Rtl || !request.design.input.is_empty() || request.samples.seed.is_some() {
        return Err(Error::new(
            "an MLIR design can be emitted only with `--to rtl`, which takes no data; `cosim` drives it",
        ));
    }
    let Subject { design, mut report, .. } = Subject::read(&request.design, false)?;
    if report.ok {
        let Load { array, checked, .. } = design.only_load("`emit`")?;
        let files = rtl::files(array, &checked.hardware)?;
        report.remarks.push(write_generated(&request.out, "array-rtl", &files, guard)?);
        report.body.files = files.into_keys().collect();
    }
    Ok(report)
}

pub(super) fn sweep(request: &SweepRequest) -> Result<Draft<MlirReport>> {
    let mut subject = Subject::read(&request.design, false)?;
    let search = Searching::begin();
    if !subject.report.ok {
        return Ok(subject.report);
    }
    subject.design.only_load("`sweep`")?;
    subject.require_costs(&request.claims)?;
    let before = subject.memory(None, false)?;
    let (run, _) = subject.run(before.clone(), false)?;
    let trials = Counter::new(None, "trials");
    subject.find_depths(&run, &before, &mut || {
        trials.advance(1);
        !search.is_stopped()
    })?;
    if search.is_stopped() {
        subject.report.add_findings([interruption(&subject.name)]);
    }
    let best_interval = subject.report.body.depths.as_ref().map(|depths| depths.best_interval);
    subject.judge(&request.claims, best_interval);
    Ok(subject.report)
}

pub(super) fn cosim(request: &CosimRequest) -> Result<Draft<MlirReport>> {
    let mut subject = Subject::read(&request.design, false)?;
    let mut session = Session::new(request)?;
    if !subject.report.ok {
        return Ok(subject.report);
    }
    subject.require_costs(&request.claims)?;
    let before = subject.memory(request.samples.seed, true)?;
    let (run, after) = subject.run(before.clone(), true)?;
    if !subject.report.ok {
        return Ok(subject.report);
    }
    subject.show(&subject.design.outputs(&after));
    let Load { array, checked, .. } = subject.design.only_load("`cosim`")?;
    let seen = Witnessed { design: array, hardware: &checked.hardware, run: &run, before: &before, after: &after };
    subject.report.add_findings(session.add("", &subject.name, &seen)?);
    subject.judge(&request.claims, None);

    let mut report = subject.report;
    let (cosim, remarks) = session.finish()?;
    report.body.totals.add_cosim(cosim);
    report.remarks.extend(remarks);
    Ok(report)
}
