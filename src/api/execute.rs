//! From a request to the code for its command and its kind of design.

use std::time::Duration;

use super::design_files::DesignFiles;
use super::documents::Documents;
use super::guard::Guard;
use super::kind::Kind;
use super::network::predictor::Predictor;
use super::report::Report;
use super::request::{PlanRequest, Request};
use super::{graph, mlir, network};
use crate::control::{Control, check_cancelled};
use crate::error::Result;
use crate::hls::load::Origin;
use crate::io::tools::{Timeout, USUAL_SECONDS};
use crate::report::{Body, Draft};

impl Request {
    /// Does what it asks, on the calling thread and on as many more as it allows.
    pub fn execute(&self, control: &Control) -> Result<Report> {
        self.validate()?;
        control.govern(|| {
            let mut guard = Guard::new(self)?;
            let mut documents = Documents::create(self)?;
            let report = self.report(&mut guard, &mut documents);
            // Whatever else went wrong in a cancelled call follows from that.
            check_cancelled()?;
            if let Err(error) = &report {
                // The error that counts is the first.
                let _ = documents.refuse(error, &guard);
            }
            report
        })
    }

    fn report(&self, guard: &mut Guard, documents: &mut Documents) -> Result<Report> {
        let design = self.design();
        let kind = Kind::of(&design.path);
        kind.refuse_foreign_flags(self)?;
        // A project can run in floating point too, but only the user's samples tell whether that is near enough.
        let has_float_self = kind != Kind::Mlir && (design.path.is_file() || !design.input.is_empty());
        if let Self::Check(check) = self
            && !has_float_self
        {
            check.require_a_claim(if kind == Kind::Mlir { "--expect" } else { "--input" })?;
        }
        let seconds = if let Self::Cosim(cosim) = self { cosim.timeout } else { None };
        let _timeout = Timeout::set(Duration::from_secs(seconds.unwrap_or(USUAL_SECONDS).into()));

        let draft = match kind {
            Kind::Network => self.on_network(guard)?,
            Kind::Graph => self.on_graph(guard)?,
            Kind::Mlir => self.on_mlir(guard)?,
        };
        let mut report = Report::conclude(self, draft);
        let written = documents.write(&report)?;
        report.add_remarks(written);
        Ok(report)
    }

    fn on_network(&self, guard: &mut Guard) -> Result<Draft<Body>> {
        let origin = Origin::open(self.design().location())?;
        guard.protect(&origin.files())?;
        let draft = match self {
            Self::Plan(plan) => network::run::plan(&origin, plan)?,
            Self::Run(run) => network::run::run(&origin, run)?,
            Self::Check(check) => network::run::check(&origin, check)?,
            Self::Emit(emit) => network::generated::emit(&origin, emit, guard)?,
            Self::Cosim(cosim) => network::generated::cosim(&origin, cosim)?,
            Self::Sweep(sweep) => return Ok(network::sweep::sweep(&origin, sweep)?.map(Body::Sweep)),
        };
        Ok(draft.map(Body::Network))
    }

    fn on_graph(&self, guard: &Guard) -> Result<Draft<Body>> {
        let draft = match self {
            Self::Plan(plan) => graph::run::plan(&plan.design)?,
            Self::Run(run) => graph::run::run(run, None)?,
            Self::Check(check) => graph::run::run(&check.run, Some(check))?,
            Self::Emit(emit) => graph::generated::emit(emit, guard)?,
            Self::Cosim(cosim) => graph::generated::cosim(cosim)?,
            Self::Sweep(sweep) => return Ok(graph::run::sweep(sweep)?.map(Body::Sweep)),
        };
        Ok(draft.map(Body::Graph))
    }

    fn on_mlir(&self, guard: &Guard) -> Result<Draft<Body>> {
        let draft = match self {
            Self::Plan(plan) => mlir::plan(&plan.design)?,
            Self::Run(run) => mlir::run(run, None)?,
            Self::Check(check) => mlir::run(&check.run, Some(check))?,
            Self::Emit(emit) => mlir::emit(emit, guard)?,
            Self::Cosim(cosim) => mlir::cosim(cosim)?,
            Self::Sweep(sweep) => mlir::sweep(sweep)?,
        };
        Ok(draft.map(Body::Mlir))
    }
}

/// Reads a design as [`plan`](super::plan) would. A network comes back ready to compute, and a design for the AIE
/// array, which needs its tensors first, is only checked for errors.
pub fn load(request: &PlanRequest) -> Result<Option<Predictor>> {
    Ok(read(request)?.map(|(_, predictor)| predictor))
}

/// The same as [`load`], which also tells the files that the design is made of.
pub fn load_with_files(request: &PlanRequest, control: &Control) -> Result<(Option<Predictor>, DesignFiles)> {
    let (network, files) = control.list_reads(|| read(request));
    Ok(match network? {
        Some((origin, predictor)) => (Some(predictor), DesignFiles::of_network(&request.design, &origin, files)),
        None => (None, DesignFiles::new(&request.design, files)),
    })
}

fn read(request: &PlanRequest) -> Result<Option<(Origin, Predictor)>> {
    let design = &request.design;
    let kind = Kind::of(&design.path);
    let request = Request::Plan(request.clone());
    request.validate()?;
    kind.refuse_foreign_flags(&request)?;
    match kind {
        Kind::Network => {
            let origin = Origin::open(design.location())?;
            let predictor = Predictor::new(&origin.load(&design.changes())?)?;
            Ok(Some((origin, predictor)))
        }
        Kind::Graph => graph::subject::parse(design).map(|_| None),
        Kind::Mlir => mlir::subject::parse(design).map(|_| None),
    }
}
