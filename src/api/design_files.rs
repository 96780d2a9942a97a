//! The files that a design is made of, for a caller that copies it to another machine.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::request::DesignOptions;
use crate::hls::load::{Origin, test_bench_of};
use crate::io::{Data, has_extension, split_member};

/// All that a design needs, and the paths by which a copy is loaded without looking for its parts again.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DesignFiles {
    /// The design. For a configuration that names its model, this is the model.
    pub design: PathBuf,
    /// The value for `--config`.
    pub config: Option<PathBuf>,
    /// The value for `--weights`.
    pub weights: Option<PathBuf>,
    /// The `InputData` of the configuration. A copy finds it beside the configuration.
    pub test_bench: Option<PathBuf>,
    /// Whether `design` is the project that hls4ml has made of a model. Each `--set` is then applied already.
    pub is_converted: bool,
    /// Every file but `test_bench`. A project's folder may hold others, which are no part of the design.
    pub files: BTreeSet<PathBuf>,
}

/// The files with that extension in `folder` and, down to `depth`, in its folders.
fn files_in(folder: &Path, extension: &str, depth: usize) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.is_dir() && depth > 0 {
            files.extend(files_in(&path, extension, depth - 1));
        } else if path.is_file() && has_extension(&path, extension) {
            files.push(path);
        }
    }
    files
}

impl DesignFiles {
    /// `read` has the files that were read in loading the design.
    pub(super) fn new(options: &DesignOptions, mut read: BTreeSet<PathBuf>) -> Self {
        for data in &options.input {
            if let Data::File(path) = data {
                read.insert(split_member(path).0.into());
            }
        }
        let design = options.path.clone();
        Self { design, config: None, weights: None, test_bench: None, is_converted: false, files: read }
    }

    pub(super) fn of_network(options: &DesignOptions, origin: &Origin, read: BTreeSet<PathBuf>) -> Self {
        let mut files = Self::new(options, read);
        match origin {
            Origin::Model(opened) => {
                for (key, path) in &opened.keys {
                    if *key == "KerasH5" {
                        files.weights = Some(path.clone());
                    } else {
                        files.design = path.clone();
                    }
                }
                if opened.configuration.is_some() {
                    files.config = Some(options.config.as_ref().unwrap_or(&options.path).clone());
                }
                files.files.extend(opened.files.iter().cloned());
                files.test_bench = opened.test_bench.clone();
            }
            Origin::Project(project, folder) => {
                files.add_unread_parts(folder, &project.top_file, options.native);
                files.files.extend(origin.model_in_project());
            }
            // Another machine may lack hls4ml, or have a release that converts otherwise.
            Origin::Converted(converted) => {
                files.design = converted.folder.clone();
                files.is_converted = true;
                files.test_bench = converted.model.test_bench.clone();
                files.files.retain(|path| path.starts_with(&converted.folder));
                files.add_unread_parts(&converted.folder, &converted.project.top_file, options.native);
            }
        }
        files
    }

    /// What only a later command reads of a project, or only its compiled layers.
    fn add_unread_parts(&mut self, project: &Path, top_file: &Path, is_native: bool) {
        self.files.extend(Some(test_bench_of(project)).filter(|path| path.is_file()));
        self.files.extend(files_in(&top_file.with_file_name("ap_types"), "h", 1));
        if is_native {
            self.files.extend(files_in(&top_file.with_file_name("weights"), "txt", 0));
        }
    }
}
