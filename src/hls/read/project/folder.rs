//! Where the files of a project are.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::hls::configuration::Entry;
use crate::io::{Limit, describe, failed, has_extension, read_text};

pub(super) struct Folder {
    pub root: PathBuf,
    pub firmware: PathBuf,
    /// The file with the top function.
    pub source: PathBuf,
    pub tcl: Option<PathBuf>,
    pub configuration: Option<PathBuf>,
}

impl Folder {
    /// The files and folders that the project is made of. Outputs may lie beside them.
    pub fn contents(&self) -> Vec<PathBuf> {
        let is_source = |path: &PathBuf| ["h", "hpp", "cpp", "tcl"].iter().any(|ending| has_extension(path, ending));
        let mut contents: Vec<_> = entries(&self.root).unwrap_or_default().into_iter().filter(is_source).collect();
        let folders = ["weights", "nnet_utils", "ap_types"].map(|name| self.firmware.join(name));
        // A file of weights may be a link to one elsewhere.
        contents.extend(entries(&folders[0]).unwrap_or_default());
        contents.extend(folders);
        if self.firmware != self.root {
            contents.push(self.firmware.clone());
        }
        contents.extend(self.configuration.clone());
        contents
    }
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(std::fs::read_dir(folder).map_err(failed(folder))?.flatten().map(|entry| entry.path()).collect())
}

/// `firmware/`. People also copy its files out, to the folder itself or to one in it by another name.
pub(super) fn firmware(folder: &Path) -> Result<PathBuf> {
    let usual = folder.join("firmware");
    if usual.is_dir() {
        return Ok(usual);
    }
    let metadata = std::fs::metadata(folder).map_err(|error| Error::in_file(folder, describe(&error)))?;
    let holds_firmware = |folder: &Path| folder.join("parameters.h").is_file();
    if holds_firmware(folder) {
        return Ok(folder.to_owned());
    }
    let inside = if metadata.is_dir() { entries(folder)? } else { Vec::new() };
    let found: Vec<_> = inside.into_iter().filter(|path| holds_firmware(path)).collect();
    match <[PathBuf; 1]>::try_from(found) {
        Ok([only]) => Ok(only),
        Err(_) if folder.join("graph.json").is_file() => {
            Err(Error::in_file(folder, "not an hls4ml project; for the graph in it, name its graph.json"))
        }
        Err(_) => Err(Error::in_file(folder, "not an hls4ml project, which is a folder that holds firmware/")),
    }
}

pub(super) fn top_source(firmware: &Path, name: Option<&Entry>) -> Result<PathBuf> {
    if let Some(name) = name {
        let path = firmware.join(format!("{}.cpp", name.value));
        let missing = || {
            name.place.error(format_args!("the project is called `{}`, but {} is missing", name.value, path.display()))
        };
        return if path.exists() { Ok(path) } else { Err(missing()) };
    }
    let mut sources = entries(firmware)?;
    sources.retain(|path| has_extension(path, "cpp"));
    let count = sources.len();
    if count > 1 {
        sources.retain(|path| read_text(path, Limit::SOURCE).is_ok_and(|text| text.contains("\"parameters.h\"")));
    }
    let [only] = <[PathBuf; 1]>::try_from(sources).map_err(|_| {
        Error::in_file(firmware, format_args!("holds {count} .cpp files, and no project.tcl names the top one"))
    })?;
    Ok(only)
}
