//! From what a user names to a network and its builds.

use std::path::{Path, PathBuf};

use super::changes::Changes;
use super::model::{self, Model};
use super::network::Network;
use super::plan::settings::Settings;
use super::plan::{Build, Builds, Plan, nearest_reuse_factor, valid_reuse_factors};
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
        let (builds, settings, findings) = project.builds_after(changes)?;
        let test_bench = location.design.join("tb_data").join("tb_input_features.dat");
        let test_bench = Some(test_bench).filter(|path| path.metadata().is_ok_and(|file| file.len() > 0));
        Ok(Self { network: project.network, builds, settings, findings, model: None, files: project.files, test_bench })
    }

    pub fn plan(&self) -> Result<Plan> {
        Plan::new(&self.network, &self.builds, &self.settings, self.findings.clone())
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
