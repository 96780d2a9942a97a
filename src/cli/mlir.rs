//! The commands on an MLIR-AIE design.

use std::cell::RefCell;

use super::arguments::{
    CheckArguments, Claims, CosimArguments, DesignArguments, EmitArguments, Language, RunArguments, SweepArguments,
};
use super::array_witness::Session;
use super::buffers;
use super::guard::Guard;
use super::outputs::{commit_all, write_generated};
use super::sweep::{Watcher, interruption};
use crate::aie::array::{Fault, Memory, Run, simulate};
use crate::aie::emit::rtl;
use crate::aie::execute::Witnessed;
use crate::aie::mlir::host::Output;
use crate::aie::mlir::{Design, Options};
use crate::aie::{timeline, waveform};
use crate::error::{Error, Result, counted};
use crate::finding::{Code, Finding};
use crate::io::{Limit, PendingFile, has_extension, read_text};
use crate::report::{MlirReport, Report};
use crate::verify::depths::Depths;
use crate::verify::sweep::Pacer;
use crate::verify::{OPERATOR_NMSE, compare_tensor, compared_outputs, lacks_output};

pub(super) fn parse(arguments: &DesignArguments) -> Result<Design> {
    let DesignArguments { design: path, device, mlir_aie, rounding, kernel_cycles, .. } = arguments;
    let options = Options {
        device: device.clone(),
        release: *mlir_aie,
        rounding: *rounding,
        kernel_cycles: kernel_cycles.clone(),
        settings: arguments.set.clone(),
        opaque: arguments.opaque.clone(),
        fifo_depths: arguments.fifo_depth.clone(),
    };
    Design::parse(&read_text(path, Limit::MLIR)?, path, &options)
}

struct Subject<'a> {
    arguments: &'a DesignArguments,
    name: String,
    design: Design,
    report: Report<MlirReport>,
}

impl<'a> Subject<'a> {
    /// A design with no sequence is often a part of one, so a plan of it fails only where the compiler would.
    fn read(arguments: &'a DesignArguments, is_plan: bool) -> Result<Self> {
        let (design, name) = (parse(arguments)?, arguments.design.display().to_string());
        let is_lenient = is_plan && design.array.sequence.is_empty();
        let finding = |fault: &Fault| {
            if is_lenient && fault.code != Code::DeviceLimit {
                fault.clone().warning().finding(&name)
            } else {
                fault.finding(&name)
            }
        };
        let mut findings: Vec<_> = design.checked.faults.iter().chain(&design.warnings).map(finding).collect();
        if !is_plan && design.array.sequence.is_empty() {
            findings.push(Finding::warning(
                Code::NoSequence,
                &name,
                "the host starts no transfer, so only the cores run",
            ));
        }
        let report = Report::new(MlirReport::new(&design, is_plan, arguments.clock_mhz), findings);
        Ok(Self { arguments, name, design, report })
    }

    /// Refuses a claim on cycles that cannot be known.
    fn require_costs(&self, claims: &Claims) -> Result<()> {
        match self.design.kernel_without_cost() {
            Some(kernel) if claims.are_made() => Err(Error::new(format_args!(
                "the cycles cannot be checked without the cost of `{kernel}`; give --kernel-cycles {kernel}=N"
            ))),
            _ => Ok(()),
        }
    }

    /// The expected bytes of each buffer that `check` compares.
    fn expected(&self, check: &CheckArguments, findings: &mut Vec<Finding>) -> Result<Vec<(usize, Vec<u8>)>> {
        let written = self.design.used(false);
        let names: Vec<_> = written.iter().map(|&buffer| self.design.arguments[buffer].name.clone()).collect();
        let compared = compared_outputs(&names, &check.compare)?;
        let buffers: Vec<_> = compared.iter().map(|&output| written[output]).collect();
        let expected = self.design.read_files(&check.expect, &buffers, findings)?;
        let is_lacking = |&&output: &&usize| expected.iter().all(|(buffer, _)| *buffer != written[output]);
        match check.expect.last().zip(compared.iter().find(is_lacking)) {
            Some((file, &output)) => Err(lacks_output(file, &names[output], None)),
            None => Ok(expected),
        }
    }

    /// The host's memory at the start.
    fn memory(&mut self, seed: Option<u64>, tells_of_stimulus: bool) -> Result<Memory> {
        let (paths, mut findings) = (&self.arguments.input, Vec::new());
        let memory = self.design.memory(paths, seed.unwrap_or(0), &mut findings)?;
        if paths.is_empty() && tells_of_stimulus && !self.design.used(true).is_empty() {
            findings.push(Finding::note(
                Code::Stimulus,
                &self.name,
                format!("with no --input, the host's buffers hold stimulus of seed {}", seed.unwrap_or(0)),
            ));
        }
        self.report.add_findings(findings);
        Ok(memory)
    }

    fn run(&mut self, memory: Memory, records: bool) -> Result<(Run, Memory)> {
        let memory = RefCell::new(memory);
        let run = simulate(
            &self.design.array,
            &self.design.checked.hardware,
            &memory,
            self.arguments.mode(true, records || self.arguments.html.is_some()),
        )?;
        self.report.timeline = self.arguments.html.as_ref().map(|_| timeline::of_design(&run));
        // What stopped the run may then be no fault of the design.
        let has_opaque = self.design.externals.iter().any(|it| !it.is_known);
        if let Some(fault) = run.faults.iter().find(|fault| fault.code == Code::Unknown && has_opaque) {
            return Err(Error::new(format_args!("{}:{}: cannot be simulated: {fault}", self.name, fault.line)));
        }
        self.report.add_findings(run.faults.iter().map(|fault| fault.finding(&self.name)));
        self.report.body.add_run(&self.design, &run);
        Ok((run, memory.into_inner()))
    }

    /// `goes_on` is asked before each simulation.
    fn find_depths(&mut self, run: &Run, memory: &Memory, goes_on: &mut dyn FnMut() -> bool) -> Result<()> {
        let design = &self.design.array;
        let lacks_a_cost = self.design.kernel_without_cost().is_some();
        if lacks_a_cost && run.faults.iter().all(|fault| fault.code != Code::Deadlock) {
            return Ok(());
        }
        if run.faults.iter().all(|fault| fault.is_warning() || [Code::Deadlock, Code::Rounding].contains(&fault.code))
            && !design.sequence.is_empty()
        {
            self.report.body.depths = Depths::of(design, run, memory, self.arguments.mode(false, false), goes_on)?;
        }
        self.report
            .add_findings(self.report.body.depths.as_ref().and_then(|depths| depths.finding(&self.name, design, run)));
        // The depths that end a deadlock hold whatever the kernels cost, but those for the best interval do not.
        self.report.body.depths.take_if(|_| lacks_a_cost);
        Ok(())
    }

    fn show(&mut self, outputs: &[Output]) {
        let opaque: Vec<_> =
            self.design.externals.iter().filter(|it| !it.is_known).map(|it| format!("`{}`", it.kernel.name)).collect();
        let cause = if opaque.is_empty() {
            String::new()
        } else {
            format!("from {}, which bitbeat does not know, or ", opaque.join(", "))
        };
        for Output { argument, unknown, values, .. } in outputs.iter().filter(|output| output.unknown > 0) {
            let message = format!(
                "{unknown} of its {} are unknown: they come {cause}from memory that nothing wrote, or an undefined operation",
                counted(values.len(), "value")
            );
            self.report.add_findings([Finding::warning(Code::Unknown, &argument.name, message)]);
        }
        self.report.body.add_outputs(outputs);
    }
}

/// Without `run` it is a plan, which shows no values.
pub(super) fn command(
    arguments: &DesignArguments,
    run: Option<&RunArguments>,
    check: Option<&CheckArguments>,
) -> Result<Report<MlirReport>> {
    let mut subject = Subject::read(arguments, run.is_none())?;
    if !subject.design.checked.faults.is_empty() || (run.is_none() && subject.design.array.sequence.is_empty()) {
        return Ok(subject.report);
    }
    check.map_or(Ok(()), |check| subject.require_costs(&check.claims))?;
    let written = subject.design.used(false);
    let mut findings = Vec::new();
    let expected = check.map_or(Ok(Vec::new()), |check| subject.expected(check, &mut findings))?;
    let (output, vcd) = run.map_or((None, None), |run| (run.output.as_deref(), run.vcd.as_deref()));
    if let Some(path) = output.filter(|path| {
        written.is_empty() || (written.len() > 1 && !has_extension(path, "gguf") && !has_extension(path, "npz"))
    }) {
        return Err(Error::in_file(
            path,
            format_args!("the design writes {}; several go to .gguf or .npz", counted(written.len(), "buffer")),
        ));
    }

    let memory = subject.memory(run.and_then(|run| run.samples.seed), run.is_some())?;
    let (before, (result, memory)) = (memory.clone(), subject.run(memory, vcd.is_some())?);
    if run.is_none() || check.is_some_and(|check| !check.no_diagnosis) || !subject.report.ok {
        // Only `sweep` takes as long as a large design needs.
        let words: usize = subject.design.array.tasks().map(|(_, task)| task.words()).sum();
        let mut runs_left = 20_000_000 / (1 + words as u64 + result.cores.iter().map(|core| core.busy).sum::<u64>());
        subject
            .find_depths(&result, &before, &mut || runs_left.checked_sub(1).map(|left| runs_left = left).is_some())?;
    }
    let mut files = Vec::new();
    if let Some(path) = vcd {
        let file = files.push_mut(PendingFile::create(path)?);
        waveform::write_design(file, subject.design.array.target.device, &result)?;
    }
    // Wrong rounding leaves a whole result, and every other fault does not.
    let is_whole =
        run.is_some() && result.faults.iter().all(|fault| fault.is_warning() || fault.code == Code::Rounding);
    let outputs = if is_whole { subject.design.outputs(&memory) } else { Vec::new() };
    subject.show(&outputs);
    let report = &mut subject.report;
    for (buffer, output) in written.iter().zip(&outputs) {
        let (argument, name) = (&output.argument, &output.argument.name);
        match expected.iter().find(|(own, _)| own == buffer).zip(check) {
            None => {}
            Some(_) if output.unknown > 0 => {
                findings.push(Finding::error(Code::Unknown, name, "unknown values cannot be shown to be right"))
            }
            Some(((_, bytes), check)) => {
                let (comparison, own) = compare_tensor(
                    &argument.tensor(output.bytes.to_vec())?,
                    &argument.tensor(bytes.clone())?,
                    check.tolerance(),
                    OPERATOR_NMSE,
                )?;
                report.body.comparisons.push(comparison);
                findings.extend(own);
            }
        }
    }
    findings.extend(check.into_iter().flat_map(|check| {
        report.body.judge(|latency, interval| check.claims.judge(&subject.name, latency, interval).collect())
    }));
    files.extend(output.filter(|_| is_whole).map(|path| buffers::write(path, &outputs, &mut findings)).transpose()?);
    report.add_findings(findings);
    report.remarks.extend(commit_all(files.into_iter().map(|file| (file, String::new())).collect())?);
    Ok(subject.report)
}

pub(super) fn emit(
    EmitArguments { design, to, out, samples }: &EmitArguments,
    guard: &Guard,
) -> Result<Report<MlirReport>> {
    if !matches!(to, Language::Rtl) || !design.input.is_empty() || samples.seed.is_some() {
        return Err(Error::new(
            "an MLIR design can be emitted only with `--to rtl`, which takes no data; `cosim` drives it",
        ));
    }
    let Subject { design, mut report, .. } = Subject::read(design, false)?;
    if report.ok {
        let files = rtl::files(&design.array, &design.checked.hardware)?;
        report.remarks.push(write_generated(out, "array-rtl", &files, guard)?);
        report.body.files = files.into_keys().collect();
    }
    Ok(report)
}

pub(super) fn sweep(arguments: &SweepArguments) -> Result<Report<MlirReport>> {
    let (mut subject, mut watcher) = (Subject::read(&arguments.design, false)?, Watcher::new());
    if !subject.report.ok {
        return Ok(subject.report);
    }
    subject.require_costs(&arguments.claims)?;
    let before = subject.memory(None, false)?;
    let (run, _) = subject.run(before.clone(), false)?;
    watcher.begin(None, "trials");
    subject.find_depths(&run, &before, &mut || {
        watcher.advance();
        !watcher.is_stopped()
    })?;
    let Subject { name, mut report, .. } = subject;
    report.add_findings(watcher.is_stopped().then(|| interruption(&name)));
    let best = report.body.depths.as_ref().map(|depths| depths.best_interval);
    report.add_findings(
        report
            .body
            .judge(|latency, interval| arguments.claims.judge(&name, latency, best.unwrap_or(interval)).collect()),
    );
    Ok(report)
}

pub(super) fn cosim(arguments: &CosimArguments) -> Result<Report<MlirReport>> {
    let (mut subject, mut session) = (Subject::read(&arguments.design, false)?, Session::new(arguments)?);
    if !subject.report.ok {
        return Ok(subject.report);
    }
    subject.require_costs(&arguments.claims)?;
    let before = subject.memory(arguments.samples.seed, true)?;
    let (run, after) = subject.run(before.clone(), true)?;
    if !subject.report.ok {
        return Ok(subject.report);
    }
    subject.show(&subject.design.outputs(&after));
    let Subject { design, name, mut report, .. } = subject;
    report.add_findings(session.add(
        "",
        &name,
        &Witnessed {
            design: &design.array,
            hardware: &design.checked.hardware,
            run: &run,
            before: &before,
            after: &after,
        },
    )?);
    report.add_findings(
        report.body.judge(|latency, interval| arguments.claims.judge(&name, latency, interval).collect()),
    );
    let (cosim, remarks) = session.finish()?;
    report.body.totals.add_cosim(cosim);
    report.remarks.extend(remarks);
    Ok(report)
}
