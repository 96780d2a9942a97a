//! From what a user names to a network and its builds.

use std::path::{Path, PathBuf};

use super::changes::Changes;
use super::model::{self, Model};
use super::network::Network;
use super::pace::follow;
use super::plan::settings::Settings;
use super::plan::target::{Target, Uncertainty};
use super::plan::{Build, Builds, Plan, nearest_reuse_factor, valid_reuse_factors};
use super::project::report::Synthesis;
use super::{convert, project};
use crate::error::{Error, Result};
use crate::finding::Finding;

/// A project folder, a model, or a configuration that names its model.
#[derive(Clone, Copy)]
pub(crate) struct Location<'a> {
    pub design: &'a Path,
    pub configuration: Option<&'a Path>,
    /// For a Keras model that is JSON.
    pub weights: Option<&'a Path>,
}

pub(crate) struct Loaded {
    pub network: Network,
    pub builds: Builds,
    pub settings: Settings,
    pub findings: Vec<Finding>,
    /// What it was converted from, unless it is a project.
    pub model: Option<Model>,
    /// The files and folders that were read.
    pub files: Vec<PathBuf>,
    /// Inputs that come with it.
    pub test_bench: Option<PathBuf>,
    /// The vendor's, if it is of these builds and settings.
    pub report: Option<Synthesis>,
}

fn unused_report(path: &Path, error: &Error) -> Finding {
    Finding::warning(
        "report",
        path.display(),
        format!("the report is not used, and the cycles are estimated: {}", error.cause()),
    )
}

impl Loaded {
    pub fn open(location: Location, changes: &Changes) -> Result<Self> {
        if location.design.is_file() {
            return convert::convert(model::open(location)?, changes);
        }
        let project = project::read(location.design)?;
        if let Some(path) = location.configuration.or(location.weights) {
            return Err(Error::in_file(
                path,
                "a project has its own configuration and weights; --set changes its settings",
            ));
        }
        let (builds, settings, mut findings) = project.builds_after(changes)?;
        let is_as_built =
            builds == project.builds && (settings.clock_ns, &settings.target) == (project.clock_ns, &project.target);
        let report = match project.report.filter(|_| !changes.ignores_report) {
            Some((_, Ok(report))) if is_as_built => Some(report),
            Some((path, Ok(_))) => {
                findings.push(Finding::note(
                    "report",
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
        let test_bench = location.design.join("tb_data").join("tb_input_features.dat");
        let test_bench = Some(test_bench).filter(|path| path.metadata().is_ok_and(|file| file.len() > 0));
        Ok(Self {
            network: project.network,
            builds,
            settings,
            findings,
            model: None,
            files: project.files,
            test_bench,
            report,
        })
    }

    pub fn plan(&self) -> Result<Plan> {
        let estimated = |settings| Plan::new(&self.network, &self.builds, settings, self.findings.clone());
        let Some(report) = &self.report else { return estimated(&self.settings) };
        let target = Target { part: report.part.clone(), uncertainty: Uncertainty::Nanoseconds(report.uncertainty_ns) };
        // The report gives its clock to two places.
        let other_clock = Some(report.clock_ns).filter(|clock_ns| (clock_ns - self.settings.clock_ns).abs() > 0.0051);
        let settings =
            Settings { clock_ns: other_clock.unwrap_or(self.settings.clock_ns), target, ..self.settings.clone() };
        let (mut plan, finding) = match follow(estimated(&settings)?, report) {
            Ok(plan) => {
                let message = |clock_ns| {
                    format!(
                        "it is for a clock of {clock_ns} ns, and so are the results; the project now has {} ns",
                        self.settings.clock_ns
                    )
                };
                (plan, other_clock.map(|clock_ns| Finding::warning("clock", report.path.display(), message(clock_ns))))
            }
            Err(error) => (estimated(&self.settings)?, Some(unused_report(&report.path, &error))),
        };
        plan.findings.extend(finding);
        Ok(plan)
    }

    /// For a design with a chain, the same network with Resource in the chain's place: at the same
    /// reuse factors, and with no more multipliers than each fused layer has.
    pub fn resource_rivals(&self) -> Result<Option<[Plan; 2]>> {
        if self.builds.layers.iter().all(|build| build.form().is_none()) {
            return Ok(None);
        }
        let rival = |reuse_for: fn(usize, usize, usize, usize) -> usize| {
            let mut builds = self.builds.clone();
            for (build, layer) in builds.layers.iter_mut().zip(&self.network.layers) {
                if let (Build::Fused { reuse, multipliers, .. }, Some(dense)) = (*build, layer.operation.matrix()) {
                    let (n_in, n_out) = dense.size();
                    *build = Build::Resource { reuse: reuse_for(n_in, n_out, reuse, multipliers) };
                }
            }
            Plan::new(&self.network, &builds, &self.settings, Vec::new())
        };
        Ok(Some([
            rival(|n_in, n_out, reuse, _| nearest_reuse_factor(n_in, n_out, reuse))?,
            rival(|n_in, n_out, _, multipliers| {
                valid_reuse_factors(n_in, n_out)
                    .find(|reuse| n_in * n_out / reuse <= multipliers)
                    .unwrap_or(n_in * n_out)
            })?,
        ]))
    }
}
