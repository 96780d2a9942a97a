//! `emit` and `cosim` on an hls4ml project or model.

use super::idle_flags;
use super::inputs::{Inputs, USUAL_SAMPLES};
use super::run::shown_samples;
use crate::api::files::{Complete, commit_all, write_generated};
use crate::api::guard::Guard;
use crate::api::request::{CosimRequest, DesignOptions, EmitRequest, Language, SampleOptions};
use crate::control::{Counter, announce_build};
use crate::cosim::{Counted, Rig, Traffic, Verilog, csim};
use crate::error::{Error, Result, counted};
use crate::finding::{Code, Finding};
use crate::hls::Timing;
use crate::hls::changes::Changes;
use crate::hls::emit::{cpp, rtl};
use crate::hls::load::{Loaded, Origin};
use crate::hls::plan::Plan;
use crate::io::{PendingFile, Values};
use crate::report::{Draft, NetworkReport, Witness};
use crate::verify::sizing::timing_without_deadlock;
use crate::verify::{judge_count, judge_paced, judge_tally};

/// A design as its top function has it, with its timing and the start of a report.
struct Subject {
    loaded: Loaded,
    plan: Plan,
    timing: Timing,
    report: Draft<NetworkReport>,
}

/// Chunks of samples, with the values of each port.
type Samples = Vec<Vec<Values>>;

impl Subject {
    /// A vendor's report says nothing of code that we write.
    fn new(origin: &Origin, changes: &Changes, mut loaded: Loaded, is_vendors: bool) -> Result<Self> {
        if !is_vendors {
            loaded.report = None;
        }
        let plan = loaded.plan()?;
        // A design that deadlocks is still written and driven as it is.
        let (timing, deadlock) = timing_without_deadlock(&mut plan.clone())?;
        let mut report = Draft::new(NetworkReport::new(&plan, &timing), plan.findings.clone());
        report.add_findings(deadlock);
        report.add_findings(idle_flags::findings(origin, changes, &loaded));
        Ok(Self { loaded, plan, timing, report })
    }

    fn samples(&mut self, design: &DesignOptions, options: &SampleOptions, usual: u64) -> Result<Samples> {
        const CHUNK: usize = 256;
        let mut inputs = Inputs::open(&self.plan, self.loaded.test_bench.as_deref(), design, options, usual)?;
        check_test_bench_size(&self.plan, inputs.total().unwrap_or(0))?;
        let ports = self.plan.input_ports();
        let mut samples = Samples::new();
        let mut count = 0;
        while let Some(chunk) = inputs.next(CHUNK)? {
            // A table does not tell its length before its end.
            count += ports.samples(&chunk) as u64;
            check_test_bench_size(&self.plan, count)?;
            samples.push(chunk);
        }
        self.report.add_findings(inputs.findings(&self.plan));
        let wrapper = std::mem::take(&mut self.plan.wrapper);
        samples.iter_mut().for_each(|chunk| wrapper.take(chunk));
        Ok(samples)
    }
}

/// A test bench is held in memory, whereas `run` and `check` stream their samples.
fn check_test_bench_size(plan: &Plan, samples: u64) -> Result<()> {
    const MOST_VALUES: usize = 1 << 26;
    let outputs = plan.outputs.iter().map(|&stage| &plan.stages[stage].output);
    let values_of_a_sample: usize = plan.inputs.iter().chain(outputs).map(|port| port.len).sum();
    let most = MOST_VALUES / values_of_a_sample;
    if samples > most as u64 {
        return Err(Error::new(format_args!(
            "a test bench can hold {MOST_VALUES} values of inputs and outputs, which are {} of this design; give fewer",
            counted(most, "sample")
        )));
    }
    Ok(())
}

pub(crate) fn emit(origin: &Origin, request: &EmitRequest, guard: &Guard) -> Result<Draft<NetworkReport>> {
    /// Few enough for the vendor's co-simulation.
    const SAMPLES: u64 = 32;
    let EmitRequest { design, samples, out, .. } = request;
    let changes = design.changes();
    let mut subject = Subject::new(origin, &changes, origin.load(&changes)?, false)?;
    if subject.plan.wrapper.takes_floats || subject.plan.wrapper.gives_floats {
        subject.report.add_findings([Finding::note(
            Code::Wrapper,
            &subject.plan.name,
            "the wrapper's `float` ports are left out",
        )]);
    }
    let files = match request.to {
        Language::Rtl if !design.input.is_empty() || samples.raw || samples.ask_for_stimulus() => {
            return Err(Error::new("RTL has no test bench, so it takes no samples; `cosim` drives it"));
        }
        Language::Rtl => rtl::files(&subject.plan)?,
        Language::Hls => {
            let files = cpp::files(&subject.plan)?;
            let samples = subject.samples(design, samples, SAMPLES)?;
            files.into_iter().chain(cpp::test_data(&subject.plan, &samples)?).collect()
        }
        Language::Mlir | Language::Iron => {
            return Err(Error::new("`--to mlir` and `--to iron` are not supported for a network; use hls or rtl"));
        }
    };
    let language = if let Language::Rtl = request.to { "rtl" } else { "hls" };
    let set = format!("{}-{language}", rtl::Names::of(&subject.plan).top);
    subject.report.remarks.push(write_generated(out, &set, &files, guard)?);
    subject.report.body.files = files.into_keys().collect();
    Ok(subject.report)
}

pub(crate) fn cosim(origin: &Origin, request: &CosimRequest) -> Result<Draft<NetworkReport>> {
    let design = &request.design;
    let changes = design.changes();
    let loaded = origin.load(&changes)?;
    let given = request.rtl.as_ref().map(|folder| Verilog::read(folder, &loaded.network.name)).transpose()?;
    let mut subject = Subject::new(origin, &changes, loaded, given.as_ref().is_some_and(|verilog| !verilog.is_ours))?;
    subject.plan.backend.check_arithmetic()?;
    subject.plan.need_cycles("cosim")?;
    let samples = subject.samples(design, &request.samples, USUAL_SAMPLES)?;
    if request.csim {
        return in_c(subject, &samples, request);
    }
    let verilog = given.map_or_else(|| Verilog::emit(&subject.plan), Ok)?;
    in_verilator(subject, &verilog, &samples, request)
}

fn in_c(subject: Subject, samples: &Samples, request: &CosimRequest) -> Result<Draft<NetworkReport>> {
    let data = cpp::test_data(&subject.plan, samples)?;
    let Subject { plan, mut report, .. } = subject;
    let headers = csim::headers(request.ap_types.as_deref(), &request.design.path)?;
    let built = csim::build(&plan, &headers, || announce_build("the C simulation"))?;
    let (tally, seconds) = csim::run(&plan, &built, &data)?;
    report.body.add_cosim(&plan, Witness::Csim, &tally, None, &built, seconds);
    report.add_findings(judge_tally(&plan.name, &tally, "C++"));

    Ok(report)
}

fn in_verilator(
    subject: Subject,
    verilog: &Verilog,
    samples: &Samples,
    request: &CosimRequest,
) -> Result<Draft<NetworkReport>> {
    let Subject { plan, timing, mut report, .. } = subject;
    let waveform = request.vcd.as_deref().map(PendingFile::create).transpose()?;
    let traffic = Traffic {
        gap: request.input_gaps,
        stall: request.back_pressure,
        seed: request.stall_seed,
        input_interval: request.input_interval,
    };
    let rig = Rig::build(&plan, &timing, verilog, traffic, request.max_cycles, || {
        announce_build(&format!("{} in Verilator", verilog.top))
    })?;
    let session = rig.run(samples, traffic)?;
    let counted = rig.count()?;
    let count = counted.as_ref();
    let progress =
        Counter::new(Some(samples.iter().map(|chunk| plan.input_ports().samples(chunk) as u64).sum()), "samples");
    let tally = session.compare(|count| progress.advance(count))?;
    drop(progress);

    report.body.add_cosim(
        &plan,
        if verilog.is_ours { Witness::Rtl } else { Witness::VendorRtl },
        &tally,
        count,
        &rig.built,
        session.seconds,
    );
    report.add_findings(judge_tally(&plan.name, &tally, "RTL"));
    if let Some(&Counted { interval, .. }) = count
        && tally.bits_differ
        && !verilog.is_ours
    {
        let paced = Traffic { input_interval: u32::try_from(interval).unwrap_or(u32::MAX), ..Traffic::default() };
        report.add_findings(judge_paced(&plan.name, &rig.run(samples, paced)?.compare(|_| {})?, interval));
    }
    if count.is_some() || tally.hang.is_none() {
        let estimate = (!verilog.is_ours).then_some((&timing, plan.timing_source()));
        let claims = &request.claims;
        report.add_findings(judge_count(&plan.name, count, estimate, [claims.max_latency, claims.max_interval]));
    }
    if let Some(mut file) = waveform {
        let start = tally.first.as_ref().map_or(0, |first| first.sample.saturating_sub(shown_samples(&plan) / 2));
        let shown =
            session.write_waveform(request.window.clone().unwrap_or(start..start + shown_samples(&plan)), &mut file)?;
        report.remarks.extend(commit_all([Complete::waveform(file, shown)])?);
    }
    Ok(report)
}
