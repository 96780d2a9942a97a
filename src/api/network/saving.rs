//! Handing results back to hls4ml: `sweep --save` writes a configuration, and `plan --save-depths` a top file.

use std::path::Path;

use serde_json::{Value, json};

use crate::api::files::{Complete, commit_all};
use crate::choice::Choice;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::Timing;
use crate::hls::changes::Changes;
use crate::hls::load::{Loaded, Location, Origin};
use crate::hls::read::project::with_depths;
use crate::io::leftovers::Scratch;
use crate::io::{PendingFile, failed, has_extension};
use crate::report::{Draft, NetworkReport, SweepReport};
use crate::verify::sweep::builds;

const KERAS_MODEL: &str = "KerasModel";

/// hls4ml loads a Keras model from its path only if that has the tag `!keras_model`.
fn yaml(mut whole: Value) -> Result<String> {
    let model = whole.as_object_mut().and_then(|entries| entries.shift_remove(KERAS_MODEL));
    // A string of JSON is one of YAML too.
    let tagged = model.map_or(String::new(), |path| format!("{KERAS_MODEL}: !keras_model {path}\n"));
    Ok(tagged + &serde_saphyr::to_string(&whole).map_err(Error::new)?)
}

/// How the design that the configuration `text` gives differs from `meant`.
fn differences(text: &str, meant: &Loaded) -> Result<Vec<String>> {
    let scratch = Scratch::new()?;
    let design = scratch.path().join("saved.yml");
    std::fs::write(&design, text).map_err(failed(&design))?;
    let saved = Loaded::open(Location::of(&design), &Changes::default())?;
    let figures = |loaded: &Loaded| -> Result<_> {
        let plan = loaded.plan()?;
        let Timing { latency, interval, .. } = Timing::of(&plan)?;
        Ok([("multipliers", plan.multipliers() as u64), ("latency", latency), ("interval", interval)])
    };
    let costs = figures(&saved)?.into_iter().zip(figures(meant)?);
    let costs = costs
        .filter(|(saved, meant)| saved != meant)
        .map(|((cost, saved), (_, meant))| format!("{cost} {saved} for {meant}"));
    let meant = meant.network.sites();
    let types = saved.network.sites().into_iter().filter(|site| !meant.contains(site));
    Ok(costs.chain(types.map(|site| format!("{} as the {} of {}", site.format, site.role.name(), site.name))).collect())
}

pub(super) fn save(
    path: &Path,
    origin: &Origin,
    changes: &Changes,
    loaded: &Loaded,
    report: &mut Draft<SweepReport>,
) -> Result<()> {
    let Loaded { network, settings, .. } = loaded;
    let assignments =
        [changes.assignments.clone(), builds::assignments(network, &settings.requests, settings)].concat();
    let mut top = origin.model_keys();
    let of_design = [
        ("ProjectName", json!(network.name)),
        ("Backend", json!(settings.backend.name())),
        ("IOType", json!(network.io.name())),
        ("ClockPeriod", json!(settings.clock_ns)),
        ("Part", json!(settings.target.part)),
    ];
    top.extend(of_design.map(|(key, value)| (key.into(), value)));
    let mut whole = origin.configuration(&Changes { assignments, ..changes.clone() }, true)?.whole(top);
    let text_of =
        |whole: &Value| if has_extension(path, "json") { Ok(format!("{whole:#}\n")) } else { yaml(whole.clone()) };
    if has_extension(path, "json") && whole.get(KERAS_MODEL).is_some() {
        let message =
            "JSON cannot tell hls4ml to load a model, so put the loaded model under KerasModel, or save as YAML";
        report.add_findings([Finding::note(Code::Configuration, path.display(), message)]);
    }
    let differences = if loaded.model.is_some() { differences(&text_of(&whole)?, loaded)? } else { Vec::new() };
    if !differences.is_empty() {
        let message = format!("a configuration cannot say all of this; read back, it gives {}", differences.join(", "));
        report.add_findings([Finding::warning(Code::Configuration, path.display(), message)]);
    }
    // The files of a design's copy vanish with it, so the model is to be found beside the configuration.
    if Control::current().own_folder.is_some() {
        for (key, model) in origin.model_keys() {
            let name = model.as_str().and_then(|model| Path::new(model).file_name()).unwrap_or_default();
            whole[key] = name.to_string_lossy().into();
        }
    }
    report.remarks.extend(commit_all([Complete::filled(PendingFile::create(path)?, &text_of(&whole)?)?])?);
    Ok(())
}

pub(super) fn save_depths(path: &Path, origin: &Origin, report: &mut Draft<NetworkReport>) -> Result<()> {
    let Origin::Project(project, _) = origin else {
        return Err(Error::new(
            "--save-depths needs a project, since a model has no top file; in Python, `set_fifo_depths` takes an hls4ml model",
        ));
    };
    let streams = report.body.flow.iter().flat_map(|flow| &flow.sizing.streams);
    let depths: Vec<_> = streams.map(|stream| (stream.variable.as_str(), stream.suggested)).collect();
    let (text, without_pragma) = with_depths(&project.top_file, &depths)?;
    if without_pragma.len() == depths.len() {
        return Err(Error::in_file(
            &project.top_file,
            "has no STREAM pragma with a depth that --save-depths could change",
        ));
    }
    if !without_pragma.is_empty() {
        let message =
            format!("these streams have no depth in the top file, and keep theirs: {}", without_pragma.join(", "));
        report.add_findings([Finding::warning(Code::FifoDepth, path.display(), message)]);
    }
    report.remarks.extend(commit_all([Complete::filled(PendingFile::create(path)?, &text)?])?);
    Ok(())
}
