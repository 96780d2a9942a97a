//! Finding a model and its configuration from either of them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Map, Value};

use super::contents::Contents;
use super::keras;
use super::onnx::OnnxFile;
use crate::choice::Choice;
use crate::control::is_within_reach;
use crate::error::{Error, Result};
use crate::hls::configuration::{Configuration, Entry};
use crate::hls::model::Model;
use crate::io::hdf5::Hdf5;
use crate::io::{Limit, has_extension, read_bytes, read_text};

/// A project folder, a model, or a configuration that names its model.
#[derive(Clone, Copy)]
pub(crate) struct Location<'a> {
    pub design: &'a Path,
    pub configuration: Option<&'a Path>,
    /// The weights of a Keras model whose architecture is JSON.
    pub weights: Option<&'a Path>,
    /// For a project whose two copies of the weights differ.
    pub weights_from: Option<WeightFiles>,
    /// Whether a project's own C++ may be run.
    pub is_native: bool,
    /// Those of `--set`, for a model that hls4ml has to convert.
    pub assignments: &'a [String],
}

impl<'a> Location<'a> {
    pub fn of(design: &'a Path) -> Self {
        Self { design, configuration: None, weights: None, weights_from: None, is_native: false, assignments: &[] }
    }
}

/// One of the two copies that a project has of its weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightFiles {
    /// `weights/*.txt`, which the C simulation loads.
    Text,
    /// `weights/*.h`, which synthesis reads.
    Headers,
}

impl Choice for WeightFiles {
    const KIND: &str = "kind of weight file";
    const ALL: &[(&str, Self)] = &[("txt", Self::Text), ("h", Self::Headers)];
}

/// A model's files, before its layers are read.
pub(crate) struct Found {
    pub(super) contents: Contents,
    /// The keys by which a configuration names it, with its files.
    pub keys: Vec<(&'static str, PathBuf)>,
    pub configuration: Option<Configuration>,
    /// What the model was read from.
    pub model_files: Vec<PathBuf>,
    /// Those and the configuration.
    pub files: Vec<PathBuf>,
    /// `InputData`.
    pub test_bench: Option<PathBuf>,
}

impl Found {
    /// The entries by which a configuration names it, from any folder.
    pub fn absolute_keys(&self) -> Map<String, Value> {
        absolute(&self.keys)
    }

    pub fn read(self) -> Result<Opened> {
        let Self { contents, keys, configuration, files, test_bench, .. } = self;
        if let Some(part) = contents.foreign_part() {
            return Err(Error::in_file(&files[0], format_args!("only hls4ml reads {part}")));
        }
        Ok(Opened { model: Arc::new(contents.read()?), keys, configuration, files, test_bench })
    }
}

pub(crate) fn absolute(keys: &[(&'static str, PathBuf)]) -> Map<String, Value> {
    let absolute = |path: &PathBuf| std::path::absolute(path).unwrap_or(path.clone()).to_string_lossy().into();
    keys.iter().map(|(key, path)| ((*key).into(), absolute(path))).collect()
}

/// The same once they are.
#[derive(Clone)]
pub(crate) struct Opened {
    pub model: Arc<Model>,
    pub keys: Vec<(&'static str, PathBuf)>,
    pub configuration: Option<Configuration>,
    pub files: Vec<PathBuf>,
    pub test_bench: Option<PathBuf>,
}

/// A file that a configuration names. hls4ml looks for it from the working directory, which was
/// most often the configuration's folder or, for one in a project, somewhere else by now.
fn named(entry: &Entry, configuration: &Path) -> Result<PathBuf> {
    let folder = configuration.parent().unwrap_or(Path::new(""));
    let places = |path: &Path| [folder.join(path), path.to_owned(), folder.join(path.file_name().unwrap_or_default())];
    let from_windows = entry.value.replace('\\', "/");
    let is_there = |place: &PathBuf| place.is_file() && is_within_reach(place);
    let found = [&entry.value, &from_windows].into_iter().flat_map(|path| places(path.as_ref())).find(is_there);
    found.ok_or_else(|| {
        entry.place.error(format_args!("there is no file {}, beside this one or in the working directory", entry.value))
    })
}

fn is_configuration(path: &Path) -> Result<bool> {
    let is_json = has_extension(path, "json")
        && read_text(path, Limit::ARCHITECTURE)?.to_ascii_lowercase().contains("\"hlsconfig\"");
    Ok(is_json || has_extension(path, "yml") || has_extension(path, "yaml"))
}

pub(crate) fn open(location: Location) -> Result<Opened> {
    find(location)?.read()
}

pub(crate) fn find(Location { design, configuration, weights, weights_from, .. }: Location) -> Result<Found> {
    if weights_from.is_some() {
        return Err(Error::new("--weights-from is for hls4ml projects only"));
    }
    let (design, configuration_path) = match (is_configuration(design)?, configuration) {
        (true, Some(second)) => {
            return Err(Error::in_file(second, format_args!("{} is a configuration already", design.display())));
        }
        (true, None) => (None, Some(design)),
        (false, given) => (Some(design), given),
    };
    let configuration = configuration_path.map(Configuration::read).transpose()?;
    let file = |keys: &[&str]| {
        let entry = configuration.as_ref().and_then(|configuration| keys.iter().find_map(|key| configuration.top(key)));
        entry.zip(configuration_path).map(|(entry, path)| named(entry, path)).transpose()
    };
    let path = match design {
        Some(design) => design.to_owned(),
        None => file(&["OnnxModel", "KerasModel", "KerasJson", "KerasH5"])?.ok_or_else(|| {
            let cause = "names no model by KerasModel, KerasJson, KerasH5 or OnnxModel; give the model, and this file as --config";
            Error::in_file(configuration_path.unwrap_or(Path::new("")), cause)
        })?,
    };

    let bytes = read_bytes(&path, Limit::MODEL)?;
    let mut files = vec![path.clone()];
    let is_architecture = has_extension(&path, "json");
    if let Some(weights) = weights
        && !is_architecture
    {
        return Err(Error::in_file(
            weights,
            "--weights is for a Keras model that is JSON; other models hold their weights",
        ));
    }
    let of_keras = |path: &Path, architecture, weights| Contents::Keras { path: path.into(), architecture, weights };
    let contents = if is_architecture {
        let weights = match weights {
            Some(weights) => weights.to_owned(),
            None => file(&["KerasH5"])?.or_else(|| weights_beside(&path)).ok_or_else(|| {
                Error::in_file(
                    &path,
                    "holds no weights; name their file with --weights, or as KerasH5 in the configuration",
                )
            })?,
        };
        files.push(weights.clone());
        let architecture = read_text(&path, Limit::ARCHITECTURE)?;
        of_keras(&path, architecture, Hdf5::open(&weights, read_bytes(&weights, Limit::MODEL)?)?)
    } else if has_extension(&path, "onnx") {
        let file = OnnxFile::decode(&path, &bytes)?;
        files.extend(file.data_files());
        Contents::Onnx(file)
    } else if bytes.starts_with(Hdf5::MAGIC) || has_extension(&path, "h5") || has_extension(&path, "hdf5") {
        let weights = Hdf5::open(&path, bytes)?;
        match weights.strings("", "model_config")? {
            Some(architecture) => of_keras(&path, architecture.concat(), weights),
            None => {
                let lone = || {
                    Error::in_file(&path, "holds weights alone; give the model's JSON file, and this one as --weights")
                };
                let architecture = file(&["KerasJson"])?.ok_or_else(lone)?;
                files.push(architecture.clone());
                of_keras(&architecture, read_text(&architecture, Limit::ARCHITECTURE)?, weights)
            }
        }
    } else if has_extension(&path, "keras") {
        let (architecture, weights) = keras::unpack(&path, bytes)?;
        of_keras(&path, architecture, weights)
    } else if has_extension(&path, "pt") || has_extension(&path, "pth") {
        let cause =
            "loading a PyTorch file runs its code; give the module to `bitbeat.load` in Python, or export it to ONNX";
        return Err(Error::in_file(&path, cause));
    } else {
        let cause =
            "not an hls4ml project, which is a folder, nor a .keras, .h5, .json or .onnx model, nor a configuration";
        return Err(Error::in_file(&path, cause));
    };
    let key = |file: &PathBuf| {
        if has_extension(&path, "onnx") {
            (*file == path).then_some("OnnxModel")
        } else if has_extension(file, "json") {
            Some("KerasJson")
        } else if files.len() > 1 {
            Some("KerasH5")
        } else {
            Some("KerasModel")
        }
    };
    let keys = files.iter().filter_map(|file| Some((key(file)?, file.clone()))).collect();
    let model_files = files.clone();
    files.extend(configuration_path.map(Path::to_owned));
    let test_bench = file(&["InputData"]).ok().flatten();
    Ok(Found { contents, keys, configuration, model_files, files, test_bench })
}

/// The names under which hls4ml's examples and Keras keep the weights of `NAME.json`.
fn weights_beside(architecture: &Path) -> Option<PathBuf> {
    let stem = architecture.file_stem()?.to_str()?;
    ["_weights.h5", ".weights.h5"]
        .map(|ending| architecture.with_file_name(format!("{stem}{ending}")))
        .into_iter()
        .find(|path| path.is_file())
}
