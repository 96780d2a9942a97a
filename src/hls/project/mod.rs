//! Reading a project folder that hls4ml 1.3 wrote.

mod config;
mod cpp;
mod dense;
mod headers;
mod layer;
mod pragma;
mod tcl;
mod top;
mod weights;

use std::path::{Path, PathBuf};

use cpp::ast::Item;
use cpp::lexer::{Source, Span};
use cpp::scope::Scope;
use tcl::ProjectTcl;

use super::configuration::{Configuration, Entry};
use super::network::Network;
use super::plan::Builds;
use super::plan::settings::{Backend, parse_clock};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::finding::Finding;

const DEFAULT_CLOCK_NS: f64 = 5.0;
/// What is read of a project folder.
pub(crate) const FILES: [&str; 3] = ["firmware", "project.tcl", "hls4ml_config.yml"];

pub(crate) struct Project {
    pub network: Network,
    /// What the firmware builds.
    pub builds: Builds,
    /// What was asked of hls4ml. Empty if the project has no `hls4ml_config.yml`.
    pub configuration: Configuration,
    pub backend: Backend,
    pub clock_ns: f64,
    pub findings: Vec<Finding>,
}

pub(crate) fn read(folder: &Path) -> Result<Project> {
    let firmware = folder.join("firmware");
    if !firmware.is_dir() {
        let cause = match std::fs::metadata(folder) {
            Err(error) => crate::io::describe(&error),
            Ok(_) => "not an hls4ml project, which is a folder that holds firmware/".into(),
        };
        return Err(Error::in_file(folder, cause));
    }
    let existing = |name| Some(folder.join(name)).filter(|path| path.exists());
    let tcl = existing("project.tcl").map(|path| ProjectTcl::read(&path)).transpose()?;
    let configuration =
        existing("hls4ml_config.yml").map(|path| Configuration::read(&path)).transpose()?.unwrap_or_default();

    let mut findings = Vec::new();
    let backend = configuration.backend.as_ref().or(tcl.as_ref().map(|tcl| &tcl.backend));
    let backend = backend.map(|entry| entry.parse(Backend::parse)).transpose()?.unwrap_or(Backend::Vitis);
    let clock_ns =
        clock(folder, tcl.as_ref().map(|tcl| &tcl.clock_period), configuration.clock_period.as_ref(), &mut findings)?;
    let source = top_source(&firmware, tcl.as_ref().map(|tcl| &tcl.name).or(configuration.project_name.as_ref()))?;
    let (network, builds) = read_firmware(&firmware, &source, backend, &mut findings)?;

    if let Some(io) = configuration.io_type.as_ref().filter(|io| !io.value.eq_ignore_ascii_case(network.io.name())) {
        return Err(io.place.error(format_args!("IOType is {}, but the firmware is {}", io.value, network.io.name())));
    }
    findings.extend(headers::check(&firmware));
    Ok(Project { network, builds, configuration, backend, clock_ns, findings })
}

fn clock(folder: &Path, tcl: Option<&Entry>, configured: Option<&Entry>, findings: &mut Vec<Finding>) -> Result<f64> {
    let Some(entry) = tcl.or(configured) else {
        let message = format!("neither project.tcl nor hls4ml_config.yml gives a clock; taking {DEFAULT_CLOCK_NS} ns");
        findings.push(Finding::warning("clock", folder.display(), message));
        return Ok(DEFAULT_CLOCK_NS);
    };
    let period = entry.parse(parse_clock)?;
    if let Some(configured) = configured
        && configured.parse(parse_clock)? != period
    {
        let message = format!(
            "ClockPeriod is {}, but synthesis takes {period} ns from project.tcl, and so do the results",
            configured.value
        );
        findings.push(Finding::warning("clock", &configured.place, message));
    }
    Ok(period)
}

fn top_source(firmware: &Path, name: Option<&Entry>) -> Result<PathBuf> {
    if let Some(name) = name {
        let path = firmware.join(format!("{}.cpp", name.value));
        let missing = || {
            name.place.error(format_args!("the project is called `{}`, but {} is missing", name.value, path.display()))
        };
        return if path.exists() { Ok(path) } else { Err(missing()) };
    }
    let entries = std::fs::read_dir(firmware).map_err(crate::io::failed(firmware))?;
    let sources: Vec<_> =
        entries.flatten().map(|entry| entry.path()).filter(|path| path.extension() == Some("cpp".as_ref())).collect();
    match <[PathBuf; 1]>::try_from(sources) {
        Ok([only]) => Ok(only),
        Err(sources) => Err(Error::in_file(
            firmware,
            format_args!("holds {} .cpp files, and no project.tcl names the top one", sources.len()),
        )),
    }
}

fn read_firmware(
    firmware: &Path,
    path: &Path,
    backend: Backend,
    findings: &mut Vec<Finding>,
) -> Result<(Network, Builds)> {
    let source = Source::read(path)?;
    let preprocessed = cpp::preprocessor::preprocess(&source)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let (items, syntax_error) = cpp::parser::parse(&preprocessed.tokens, &name, Span::end_of(&source));

    let top = items.iter().find_map(|item| match item {
        Item::Function(function) if function.name.last() == name => Some(function),
        _ => None,
    });
    top.map_or(Ok(()), |top| top::check_calls(&top.body))?;
    syntax_error.map_or(Ok(()), Err)?;
    let top = top.ok_or_else(|| {
        Span::end_of(&source).error(format_args!("the file ends without a function `{name}`; is it cut off?"))
    })?;

    let mut scope = Scope::default();
    items.iter().try_for_each(|item| scope.declare(item))?;
    let (network, builds, own) = top::read(top, &scope, firmware, backend)?;
    findings.extend(own);
    if let [first, ..] = &preprocessed.missing_weights[..] {
        let names: Vec<_> = preprocessed.missing_weights.iter().filter_map(|path| path.file_name()?.to_str()).collect();
        let message =
            format!("{} missing, so synthesis would fail; the values come from the .txt files", names.join(", "));
        findings.push(Finding::warning("weights", first.parent().unwrap_or(first).display(), message));
    }
    Ok((network, builds))
}
