//! From what a user names to a network and its builds.

pub(super) mod design;
mod native_cycles;
mod origin;
mod replan;
mod reported;
mod wrapper;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use reported::follow;

use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::build::Builds;
use crate::hls::build::settings::Settings;
use crate::hls::build::target::{Target, Uncertainty};
use crate::hls::changes::{Changes, NativeCycles};
use crate::hls::convert::{Converted, convert};
use crate::hls::model::Model;
use crate::hls::network::Network;
use crate::hls::plan::Plan;
use crate::hls::read::files::Opened;
use crate::hls::read::project::Project;
use crate::hls::read::project::report::Synthesis;

pub(crate) use crate::hls::read::files::Location;
pub(crate) use origin::{Origin, test_bench_of};

pub(crate) struct Loaded {
    pub network: Network,
    pub builds: Builds,
    pub settings: Settings,
    pub findings: Vec<Finding>,
    /// What it was converted from, unless it is a project.
    pub model: Option<Arc<Model>>,
    /// Inputs that come with it.
    pub test_bench: Option<PathBuf>,
    /// The vendor's, if it is of these builds and settings.
    pub report: Option<Synthesis>,
    pub fifo_depths: Vec<(String, usize)>,
    pub native_cycles: Vec<NativeCycles>,
}

fn unused_report(path: &Path, error: &Error) -> Finding {
    Finding::warning(
        Code::Report,
        path.display(),
        format!("the report is not used, and the cycles are estimated: {}", error.cause()),
    )
}

impl Loaded {
    pub fn open(location: Location, changes: &Changes) -> Result<Self> {
        Origin::open(Location { assignments: &changes.assignments, ..location })?.load(changes)
    }

    fn of_model(Opened { model, configuration, test_bench, .. }: Opened, changes: &Changes) -> Result<Self> {
        let Converted { network, builds, settings, findings } = convert(&model, configuration, changes)?;
        let model = Some(model);
        let (fifo_depths, native_cycles) = Default::default();
        Ok(Self { network, builds, settings, findings, model, test_bench, report: None, fifo_depths, native_cycles })
    }

    fn of_project(mut project: Project, test_bench: Option<PathBuf>, changes: &Changes) -> Result<Self> {
        let is_retyped = changes.retype(&mut project.network)?;
        let (builds, settings, mut findings) = project.builds_after(changes)?;
        let is_as_built = !is_retyped
            && builds == project.builds
            && (settings.clock_ns, &settings.target) == (project.clock_ns, &project.target);
        let report = match project.report {
            _ if changes.ignores_report => None,
            Some((_, Ok(report))) if is_as_built => Some(report),
            Some((path, Ok(_))) => {
                findings.push(Finding::note(
                    Code::Report,
                    path.display(),
                    "it is of the project without these changes, so the cycles are estimated",
                ));
                None
            }
            Some((path, Err(error))) => {
                findings.push(unused_report(&path, &error));
                None
            }
            None => None,
        };
        Ok(Self {
            network: project.network,
            builds,
            settings,
            findings,
            model: None,
            test_bench,
            report,
            fifo_depths: Vec::new(),
            native_cycles: Vec::new(),
        })
    }

    pub fn plan(&self) -> Result<Plan> {
        let mut plan = Plan { axes: self.port_axes(), ..self.paced()? };
        self.native_cycles.iter().try_for_each(|cycles| native_cycles::give(&mut plan, cycles))?;
        plan.set_named_depths(&self.fifo_depths)?;
        Ok(plan)
    }

    /// The axes of the inputs and of the outputs. A model knows them even where its first layer flattens.
    fn port_axes(&self) -> [Vec<Vec<usize>>; 2] {
        if let Some(model) = &self.model {
            let shapes = |nodes: &[usize]| nodes.iter().map(|&node| model.nodes[node].shape.clone()).collect();
            return [shapes(&model.inputs), shapes(&model.outputs)];
        }
        let network = &self.network;
        let inputs = network.inputs.iter().map(|input| input.shape.clone()).collect();
        [inputs, network.outputs.iter().map(|&layer| network.layers[layer].output.shape.clone()).collect()]
    }

    /// Whether the two are the same hardware, with the same report on it.
    pub fn is_same_design(&self, other: &Self) -> bool {
        let [ours, others] = [&self.settings, &other.settings]
            .map(|settings| (settings.backend, settings.clock_ns, &settings.target, settings.fused_report));
        self.builds == other.builds && ours == others && self.network == other.network
    }

    fn paced(&self) -> Result<Plan> {
        let estimated = |settings| Plan::new(&self.network, &self.builds, settings, self.findings.clone());
        let Some(report) = &self.report else { return estimated(&self.settings) };
        let uncertainty = Uncertainty::Nanoseconds(report.uncertainty_ns);
        let target = Target { part: report.part.clone(), uncertainty, ..self.settings.target };
        follow(estimated(&Settings { target, ..self.settings.clone() })?, report).or_else(|error| {
            let mut plan = estimated(&self.settings)?;
            plan.findings.push(unused_report(&report.path, &error));
            Ok(plan)
        })
    }
}
