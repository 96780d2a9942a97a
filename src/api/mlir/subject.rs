//! An MLIR-AIE design with its report so far, and the steps that its commands are made of.

use std::cell::RefCell;

use crate::aie::array::{Fault, Memory, Run};
use crate::aie::compiled::{Sources, counted_cycles_note};
use crate::aie::device::Device;
use crate::aie::lower::CostSource;
use crate::aie::mlir::host::Output;
use crate::aie::mlir::{Design, Load, Options};
use crate::aie::timeline;
use crate::api::request::{Claims, DesignOptions};
use crate::error::{Error, Result, counted};
use crate::finding::{Code, Finding};
use crate::io::{Limit, read_text};
use crate::report::{Draft, MlirReport};
use crate::verify::depths::Depths;
use crate::verify::second_run;

pub(crate) fn parse(design: &DesignOptions) -> Result<Design> {
    let array = &design.array;
    let options = Options {
        device: array.device.clone(),
        release: array.mlir_aie,
        rounding: array.rounding,
        kernel_cycles: array.kernel_cycles.clone(),
        settings: design.replanning.set.clone(),
        opaque: array.opaque.clone(),
        sources: Sources { files: array.kernel.clone(), defines: array.define.clone() },
        fifo_depths: design.fifo_depth.clone(),
    };
    Design::parse(&read_text(&design.path, Limit::MLIR)?, &design.path, &options)
}

pub(super) struct Subject<'a> {
    options: &'a DesignOptions,
    pub name: String,
    pub design: Design,
    pub report: Draft<MlirReport>,
}

impl<'a> Subject<'a> {
    /// A design with no sequence is often a part of one, so a plan of it fails only where the compiler would.
    pub fn read(options: &'a DesignOptions, is_plan: bool) -> Result<Self> {
        let design = parse(options)?;
        let name = options.path.display().to_string();
        let lacks_sequence = !design.has_a_sequence();
        let finding = |fault: &Fault| {
            if is_plan && lacks_sequence && fault.code != Code::DeviceLimit {
                fault.clone().warning().finding(&name)
            } else {
                fault.finding(&name)
            }
        };
        let mut findings: Vec<_> = design.faults.iter().chain(&design.warnings).map(finding).collect();
        if !is_plan && lacks_sequence {
            let message = "the host starts no transfer, so only the cores run";
            findings.push(Finding::warning(Code::NoSequence, &name, message));
        }
        let counted =
            design.externals.iter().filter(|external| matches!(external.kernel.source, CostSource::Counted(_)));
        let counted: Vec<_> = counted.map(|external| format!("`{}`", external.kernel.name)).collect();
        if !counted.is_empty() {
            findings.push(Finding::note(Code::Estimate, &name, counted_cycles_note(&counted.join(", "))));
        }
        let report = Draft::new(MlirReport::new(&design, is_plan, options.array.clock_mhz), findings);
        Ok(Self { options, name, design, report })
    }

    /// Refuses a claim on cycles that cannot be known.
    pub fn require_costs(&self, claims: &Claims) -> Result<()> {
        match self.design.kernel_without_cost() {
            Some(kernel) if claims.are_made() => Err(Error::new(format_args!(
                "the cycles cannot be checked without the cost of `{kernel}`; give --kernel-cycles {kernel}=N"
            ))),
            _ => Ok(()),
        }
    }

    /// Holds the figures of the run to the claims, with `interval` in place of the run's if it is given.
    pub fn judge(&mut self, claims: &Claims, interval: Option<u64>) {
        let MlirReport { latency, interval: of_run, .. } = self.report.body;
        if let Some((latency, interval)) = latency.zip(interval.or(of_run)) {
            self.report.add_findings(claims.judge(&self.name, latency, interval));
        }
    }

    /// The host's memory at the start.
    pub fn memory(&mut self, seed: Option<u64>, tells_of_stimulus: bool) -> Result<Memory> {
        let seed = seed.unwrap_or(0);
        let mut findings = Vec::new();
        let memory = self.design.memory(&self.options.input, seed, &mut findings)?;
        if self.options.input.is_empty() && tells_of_stimulus && !self.design.used(true).is_empty() {
            let message = format!("with no --input, the host's buffers hold stimulus of seed {seed}");
            findings.push(Finding::note(Code::Stimulus, &self.name, message));
        }
        self.report.add_findings(findings);
        Ok(memory)
    }

    /// Also returns the host's memory at the end.
    pub fn run(&mut self, memory: Memory, records: bool) -> Result<(Run, Memory)> {
        let memory = RefCell::new(memory);
        let mode = self.options.array.mode(true, records || self.options.wants_page());
        let run = self.design.simulate(&memory, mode)?;
        self.report.timeline = self.options.wants_page().then(|| timeline::of_design(&run));
        // What stopped the run may then be no fault of the design.
        let has_opaque = self.design.externals.iter().any(|external| !external.is_known);
        if let Some(fault) =
            run.faults.iter().find(|fault| fault.code == Code::Unknown && !fault.is_warning() && has_opaque)
        {
            return Err(Error::new(format_args!("{}:{}: cannot be simulated: {fault}", self.name, fault.line)));
        }
        self.report.add_findings(run.faults.iter().map(|fault| fault.finding(&self.name)));
        self.report.body.add_run(&self.design, &run);
        self.warn_of_timeout(&run);
        Ok((run, memory.into_inner()))
    }

    fn warn_of_timeout(&mut self, run: &Run) {
        let clock_mhz = self.report.body.totals.clock_mhz;
        let seconds = run.cycles as f64 / (clock_mhz * 1e6);
        if seconds > Device::TIMEOUT_SECONDS {
            let limit = Device::TIMEOUT_SECONDS;
            let message = format!(
                "the run takes {seconds:.2} s, and by default the driver stops one after {limit} s. \
                 Cure: split the work into several runs"
            );
            self.report.add_findings([Finding::warning(Code::Timeout, &self.name, message)]);
        }
    }

    /// How often the design can be simulated again in about a second.
    fn brief_runs(&self, run: &Run) -> u64 {
        const BUDGET: u64 = 20_000_000;
        let words: usize = self.design.array().all_tasks().map(|task| task.words()).sum();
        let steps: u64 = run.cores.iter().map(|core| core.busy).sum();
        BUDGET / (1 + words as u64 + steps + run.compiled_steps)
    }

    /// Warns of what would go wrong in a second run, if the first is sound and short.
    pub fn run_again(&mut self, run: &Run, before: &Memory, after: &Memory) -> Result<()> {
        let is_sound = run.faults.iter().all(Fault::is_warning) && self.design.has_a_sequence();
        if is_sound && !self.design.is_reloaded && self.brief_runs(run) >= 2 {
            let fault = second_run(&self.design, before, after, self.options.array.mode(true, false))?;
            self.report.add_findings(fault.map(|fault| fault.finding(&self.name)));
        }
        Ok(())
    }

    /// `goes_on` is asked before each simulation.
    pub fn find_depths(&mut self, run: &Run, memory: &Memory, goes_on: &mut dyn FnMut() -> bool) -> Result<()> {
        let [Load { array: design, .. }] = &self.design.loads[..] else { return Ok(()) };
        let lacks_a_cost = self.design.kernel_without_cost().is_some();
        let hangs = run.faults.iter().any(|fault| fault.code == Code::Deadlock);
        let has_other_fault = run
            .faults
            .iter()
            .any(|fault| !fault.is_warning() && ![Code::Deadlock, Code::Rounding].contains(&fault.code));
        if (lacks_a_cost && !hangs) || has_other_fault || design.sequence.is_empty() || design.fifos.is_empty() {
            return Ok(());
        }
        let Some(depths) = Depths::of(design, run, memory, self.options.array.mode(false, false), goes_on)? else {
            return Ok(());
        };
        self.report.add_findings(depths.finding(&self.name, design, run));
        // The depths that end a deadlock hold whatever the kernels cost, but those for the best interval do not.
        if !lacks_a_cost {
            self.report.body.depths = Some(depths);
        }
        Ok(())
    }

    /// The same within a budget, since only `sweep` takes as long as a large design needs.
    pub fn find_depths_briefly(&mut self, run: &Run, memory: &Memory) -> Result<()> {
        let mut runs = 0..self.brief_runs(run);
        self.find_depths(run, memory, &mut || runs.next().is_some())
    }

    /// Adds the outputs to the report, with a warning for each that has unknown values.
    pub fn show(&mut self, outputs: &[Output]) {
        let opaque = self.design.externals.iter().filter(|external| !external.is_known);
        let opaque: Vec<_> = opaque.map(|external| format!("`{}`", external.kernel.name)).collect();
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
