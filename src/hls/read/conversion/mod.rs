//! The models that are left to the installed hls4ml. It writes a project into the cache, and bitbeat reads that.

use std::path::{Path, PathBuf};

use serde_json::{Map, json};

use super::files::Found;
use super::installed::python;
use crate::control::announce_build;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::build::settings::parse_flag;
use crate::hls::configuration::{Configuration, Entry, snake_case};
use crate::io::generated::digest;
use crate::io::leftovers::Scratch;
use crate::io::tools::{Cache, output_of};
use crate::io::{Limit, failed, read_bytes};

const SCRIPT: &str = include_str!("convert.py");

/// A setting that only hls4ml can convert a model with.
fn foreign_setting(configuration: &Configuration) -> Option<String> {
    let mut settings = configuration.sections.iter().flat_map(|section| &section.settings);
    settings.find_map(|(key, entry)| match key.as_str() {
        "Strategy" if snake_case(entry.value.trim()) == "distributed_arithmetic" => {
            Some("distributed arithmetic".into())
        }
        "BitExact" if parse_flag(key, &entry.value) == Ok(true) => Some(key.clone()),
        _ => None,
    })
}

/// Lists and nested sections are not kept in reading, so hls4ml would build without them.
fn check_passes_on(configuration: &Configuration) -> Result<()> {
    let of_sections = configuration.sections.iter().flat_map(|section| &section.settings);
    let nested = of_sections.filter(|(_, entry)| entry.is_nested());
    let of_wrapper = configuration.top.iter().filter(|(key, _)| key == "AcceleratorConfig");
    let refused = |(key, entry): &(String, Entry)| {
        Err(entry
            .place
            .error(format_args!("{key} cannot be passed on to hls4ml; convert the model, and give the project")))
    };
    configuration.beside_sections.iter().chain(nested).chain(of_wrapper).next().map_or(Ok(()), refused)
}

/// A project that hls4ml has written.
pub(crate) struct Conversion {
    pub folder: PathBuf,
    pub note: Finding,
}

/// What the script prints. `why` tells what it is needed for.
fn run_script(model: &Path, why: &str, request: Option<&serde_json::Value>) -> Result<String> {
    let scratch = Scratch::new()?;
    let mut command = python(&scratch);
    let request = request.map(|request| ("request.json", request.to_string()));
    for (name, text) in [("convert.py", SCRIPT.to_owned())].into_iter().chain(request) {
        std::fs::write(scratch.path().join(name), text).map_err(failed(scratch.path()))?;
        command.arg(name);
    }
    let refused =
        |cause: &str| Error::of_tool(format_args!("{}: only hls4ml converts {why}, but {cause}", model.display()));
    let output = output_of(&mut command).map_err(|error| refused(error.cause()))?;
    if !output.status.success() {
        let log = String::from_utf8_lossy(&output.stderr);
        return Err(refused(log.lines().next_back().unwrap_or(&output.status.to_string())));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// `None` if bitbeat converts the model itself. `configuration` is the model's own with the user's changes.
pub(crate) fn convert(found: &Found, configuration: &Configuration) -> Result<Option<Conversion>> {
    let Some(why) = found.contents.foreign_part().or_else(|| foreign_setting(configuration)) else { return Ok(None) };
    let model = &found.keys[0].1;
    if found.contents.has_class("Lambda") {
        return Err(Error::in_file(model, "a Lambda layer is not supported; loading it would run its code"));
    }
    check_passes_on(configuration)?;

    let versions = run_script(model, &why, None)?;
    let infers_types = found.contents.is_qonnx() && found.configuration.is_none();
    let settings = json!([SCRIPT, versions, infers_types, configuration.whole(Map::new())]).to_string();
    let contents = found.model_files.iter().map(|file| read_bytes(file, Limit::MODEL)).collect::<Result<Vec<_>>>()?;
    let key = digest(contents.into_iter().chain([settings.into_bytes()]));
    let folder = Cache::open()?.folder(&key, |folder| {
        announce_build("the project in hls4ml");
        let mut top = found.absolute_keys();
        top.insert("OutputDir".into(), folder.to_string_lossy().into());
        let request = json!({
            "configuration": configuration.whole(top),
            "architecture": found.contents.architecture(),
            "infers_types": infers_types,
        });
        run_script(model, &why, Some(&request)).map(drop)
    })?;
    let release = versions.lines().next().unwrap_or("hls4ml");
    let message = format!("{release} has converted it, because of {why}; its project is {}", folder.display());
    Ok(Some(Conversion { note: Finding::note(Code::Converted, model.display(), message), folder }))
}
