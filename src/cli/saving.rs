//! `sweep --save`: a design as a configuration for hls4ml.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::documents::filled;
use super::outputs::{check_distinct, commit_all};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::hls::changes::Changes;
use crate::hls::load::{Loaded, Location, Origin};
use crate::io::leftovers::Scratch;
use crate::io::{PendingFile, failed, has_extension};
use crate::report::{Report, SweepReport};
use crate::verify::sweep::builds;

/// How the design that the configuration `text` gives differs from `meant`.
fn differences(text: &str, meant: &Loaded) -> Result<Vec<String>> {
    let scratch = Scratch::new()?;
    let design = scratch.path().join("saved.yml");
    std::fs::write(&design, text).map_err(failed(&design))?;
    let saved = Loaded::open(Location { design: &design, configuration: None, weights: None }, &Changes::default())?;
    let costs = builds::costs(&saved.plan()?)?.into_iter().zip(builds::costs(&meant.plan()?)?);
    let costs =
        costs.filter(|(own, meant)| own != meant).map(|((cost, own), (_, meant))| format!("{cost} {own} for {meant}"));
    let meant = meant.network.sites();
    let types = saved.network.sites().into_iter().filter(|site| !meant.contains(site));
    Ok(costs.chain(types.map(|it| format!("{} as the {} of {}", it.format, it.role.name(), it.name))).collect())
}

pub(super) fn save(
    path: &Path,
    origin: &Origin,
    changes: &Changes,
    loaded: &Loaded,
    report: &mut Report<SweepReport>,
) -> Result<()> {
    check_distinct(&loaded.files.iter().map(PathBuf::as_path).collect::<Vec<_>>(), &[path])?;
    let (network, settings) = (&loaded.network, &loaded.settings);
    let assignments = changes.assignments.iter().cloned().chain(builds::assignments(network, settings)).collect();
    let mut top = origin.model_keys();
    let own = [
        ("ProjectName", json!(network.name)),
        ("Backend", json!(settings.backend.name())),
        ("IOType", json!(network.io.name())),
        ("ClockPeriod", json!(settings.clock_ns)),
        ("Part", json!(settings.target.part)),
    ];
    top.extend(own.map(|(key, value)| (key.into(), value)));
    let whole = origin.configuration(&Changes { assignments, ..changes.clone() }, true)?.whole(top);
    let text = if has_extension(path, "json") {
        format!("{whole:#}\n")
    } else {
        serde_saphyr::to_string(&whole).map_err(Error::new)?
    };
    let differences = if loaded.model.is_some() { differences(&text, loaded)? } else { Vec::new() };
    if !differences.is_empty() {
        let message = format!("a configuration cannot say all of this; read back, it gives {}", differences.join(", "));
        report.add_findings([Finding::warning("configuration", path.display(), message)]);
    }
    report.remarks.extend(commit_all(vec![filled(PendingFile::create(path)?, &text)?])?);
    Ok(())
}
