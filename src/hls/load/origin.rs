//! A design as it was read, before any change.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use super::{Loaded, Location};
use crate::error::{Error, Result};
use crate::hls::changes::Changes;
use crate::hls::configuration::Configuration;
use crate::hls::read::conversion::{self, Conversion};
use crate::hls::read::files::{self, Found, Opened};
use crate::hls::read::project::{self, Project};

pub(crate) enum Origin {
    Project(Box<Project>, PathBuf),
    Model(Box<Opened>),
    /// A model, as the project that the installed hls4ml has made of it.
    Converted(Box<Converted>),
}

pub(crate) struct Converted {
    pub project: Project,
    pub folder: PathBuf,
    pub model: Found,
    /// Those of `--set` that hls4ml has had.
    assignments: Vec<String>,
}

pub(crate) fn test_bench_of(project: &Path) -> PathBuf {
    project.join("tb_data").join("tb_input_features.dat")
}

fn read_project(folder: &Path, location: Location) -> Result<Project> {
    let mut project = project::read(folder, location.weights_from, location.is_native)?;
    project.add_wrapper_layers();
    Ok(project)
}

impl Origin {
    pub fn open(location: Location) -> Result<Self> {
        if location.design.is_file() {
            return Self::of_model(location);
        }
        let project = read_project(location.design, location)?;
        match location.configuration.or(location.weights) {
            Some(path) => {
                Err(Error::in_file(path, "a project has its own configuration and weights; --set changes its settings"))
            }
            None => Ok(Self::Project(Box::new(project), location.design.into())),
        }
    }

    fn of_model(location: Location) -> Result<Self> {
        let model = files::find(location)?;
        let assignments = location.assignments.to_vec();
        let mut configuration = model.configuration.clone().unwrap_or_default();
        Changes { assignments: assignments.clone(), ..Changes::default() }.configure(&mut configuration)?;
        let Some(Conversion { folder, note }) = conversion::convert(&model, &configuration)? else {
            return model.read().map(Box::new).map(Self::Model);
        };
        let mut project = read_project(&folder, location)?;
        project.findings.push(note);
        Ok(Self::Converted(Box::new(Converted { project, folder, model, assignments })))
    }

    /// The files and folders that the design is made of.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::Model(opened) => opened.files.iter().chain(&opened.test_bench).cloned().collect(),
            Self::Project(project, folder) => {
                project.files.iter().cloned().chain([test_bench_of(folder)]).chain(self.model_in_project()).collect()
            }
            Self::Converted(converted) => {
                let Converted { project, model, .. } = &**converted;
                project.files.iter().chain(&model.files).chain(&model.test_bench).cloned().collect()
            }
        }
    }

    /// The Keras model that hls4ml saves into each project that it converts from one.
    pub fn model_in_project(&self) -> Option<PathBuf> {
        let Self::Project(_, folder) = self else { return None };
        ["keras_model.keras", "keras_model.h5"].into_iter().map(|name| folder.join(name)).find(|path| path.is_file())
    }

    pub fn load(&self, changes: &Changes) -> Result<Loaded> {
        let loaded = match self {
            Self::Model(opened) => Loaded::of_model(Opened::clone(opened), changes),
            Self::Project(project, folder) => {
                let test_bench =
                    Some(test_bench_of(folder)).filter(|path| path.metadata().is_ok_and(|file| file.len() > 0));
                Loaded::of_project(Project::clone(project), test_bench, changes)
            }
            Self::Converted(converted) => {
                let Converted { project, model, assignments, .. } = &**converted;
                let mut later = changes.clone();
                later.assignments.retain(|assignment| !assignments.contains(assignment));
                Loaded::of_project(project.clone(), model.test_bench.clone(), &later)
            }
        };
        let Changes { fifo_depths, native_cycles, .. } = changes.clone();
        Ok(Loaded { fifo_depths, native_cycles, ..loaded? })
    }

    fn own_configuration(&self) -> Configuration {
        match self {
            Self::Model(opened) => opened.configuration.clone().unwrap_or_default(),
            Self::Project(project, _) => project.configuration.clone(),
            Self::Converted(converted) => converted.project.configuration.clone(),
        }
    }

    /// The assignments as hls4ml reads them: alone, or `with_its_own` settings.
    pub fn configuration(&self, changes: &Changes, with_its_own: bool) -> Result<Configuration> {
        let as_given = self.own_configuration();
        let mut configuration = if with_its_own { as_given.clone() } else { Configuration::default() };
        changes.configure(&mut configuration)?;
        if let Self::Model(opened) = self {
            let derived = opened.model.nodes.iter().filter_map(|node| Some((node, node.derived?)));
            let descents = derived.flat_map(|(node, derived)| {
                node.other_name.iter().chain([&node.name]).map(move |name| derived.descent(name))
            });
            configuration.move_to_origins(&descents.collect::<Vec<_>>(), &as_given);
        }
        Ok(configuration)
    }

    /// The entries by which a configuration names its model, from any folder.
    pub fn model_keys(&self) -> Map<String, Value> {
        match self {
            Self::Model(opened) => files::absolute(&opened.keys),
            Self::Project(..) => files::absolute(self.model_in_project().map(|path| ("KerasModel", path)).as_slice()),
            Self::Converted(converted) => converted.model.absolute_keys(),
        }
    }
}
