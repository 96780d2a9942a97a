//! Reading a project folder that hls4ml 0.5 to 1.3 wrote.

mod accelerator;
mod config;
mod cpp;
mod dense;
mod fingerprint;
mod folder;
mod image;
mod join;
mod layer;
mod library;
mod pragma;
mod quantizer;
pub(crate) mod report;
mod signature;
mod softmax;
mod tcl;
mod top;
mod weights;
mod wire;

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use cpp::ast::Item;
use cpp::lexer::{Source, Span};
use cpp::scope::Scope;
use folder::Folder;
use library::Library;
use tcl::Tcl;

use super::configuration::{Configuration, Entry, Level};
use super::network::{Layer, Network};
use super::plan::Builds;
use super::plan::settings::{Backend, DEFAULT_CLOCK_NS, parse_clock};
use super::plan::target::Target;
use crate::choice::Choice;
use crate::error::Result;
use crate::finding::Finding;

#[derive(Clone)]
pub(crate) struct Project {
    pub network: Network,
    /// What the firmware builds.
    pub builds: Builds,
    /// What was asked of hls4ml. Empty if the project has no `hls4ml_config.yml`.
    pub configuration: Configuration,
    pub backend: Backend,
    pub clock_ns: f64,
    pub target: Target,
    /// Its synthesis report, if it has one, or why that cannot be read.
    pub report: Option<(PathBuf, Result<report::Synthesis>)>,
    pub findings: Vec<Finding>,
    /// What was read.
    pub files: Vec<PathBuf>,
}

pub(crate) fn read(root: &Path) -> Result<Project> {
    let (firmware, tcl) = (folder::firmware(root)?, Tcl::read(root)?);
    let yaml = Some(root.join("hls4ml_config.yml")).filter(|path| path.exists());
    let configuration = yaml.as_deref().map(Configuration::read_whole).transpose()?.unwrap_or_default();

    let mut findings = Vec::new();
    let clock_ns = clock(root, tcl.clock_period.as_ref(), configuration.top("ClockPeriod"), &mut findings)?;
    let source = folder::top_source(&firmware, tcl.name.as_ref().or(configuration.top("ProjectName")))?;
    let folder = Folder { firmware, source, tcl: tcl.path, configuration: yaml };
    let library = Library::open(&folder);
    let parse_backend = |name: &str| match name.to_lowercase().as_str() {
        // Forks of hls4ml, which only wrap the top function in another way.
        "pynq" => Ok(Backend::VivadoAccelerator),
        "vitisaccelerator" => Ok(Backend::Vitis),
        _ => Backend::parse(name).and_then(|backend| backend.check_arithmetic().map(|()| backend)),
    };
    let backend = match configuration.top("Backend") {
        // Up to 1.0, the Tcl of a Vitis project says `vivado`.
        None if library.is_vitis() => None,
        configured => configured.or(tcl.backend.as_ref()),
    };
    let backend = backend.map(|entry| entry.parse(parse_backend)).transpose()?.unwrap_or(Backend::Vitis);
    let (mut network, mut builds) =
        read_firmware(&folder, &library, backend, &mut findings).map_err(|error| match error.place() {
            Some(place) if library.is_too_old() => {
                place.error(format_args!("{}; projects from before hls4ml 0.5 are not supported", error.cause()))
            }
            _ => error,
        })?;

    if let Some(io) = configuration.top("IOType").filter(|io| !io.value.eq_ignore_ascii_case(network.io.name())) {
        return Err(io.place.error(format_args!("IOType is {}, but the firmware is {}", io.value, network.io.name())));
    }
    findings.extend(accelerator::wrap(&folder, &mut network, &mut builds)?);
    findings.extend(library.into_finding());
    findings.extend(renamed_by_comments(&network, &configuration));
    let target = configuration.target(backend, [tcl.part.as_ref(), tcl.uncertainty.as_ref()])?;
    let report = report::find(root, &network.name).map(|path| (path.clone(), report::read(&path)));
    let Folder { firmware, source, tcl, configuration: yaml } = folder;
    // Outputs may go to the project's own folder, also where the firmware lies directly in it.
    let firmware = if firmware == root { source } else { firmware };
    let files = [firmware].into_iter().chain(tcl).chain(yaml).collect();
    Ok(Project { network, builds, configuration, backend, clock_ns, target, report, findings, files })
}

/// A layer takes its name from the comment after its call, so a remark there parts it from its settings.
fn renamed_by_comments(network: &Network, configuration: &Configuration) -> Vec<Finding> {
    let renamed = |layer: &Layer| {
        let (first, _) = layer.name.split_once([' ', '\t', ':', ','])?;
        let has_section = |name| configuration.sections.named(Level::LayerName, name).next().is_some();
        (has_section(first) && !has_section(&layer.name)).then_some(())?;
        let message =
            format!("the comment names this layer `{}`, so the settings of `{first}` do not reach it", layer.name);
        Some(Finding::warning("configuration", &layer.place, message))
    };
    network.layers.iter().filter_map(renamed).collect()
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

fn read_firmware(
    folder: &Folder,
    library: &Library,
    backend: Backend,
    findings: &mut Vec<Finding>,
) -> Result<(Network, Builds)> {
    let path = &folder.source;
    let source = Source::read(path)?;
    let preprocessed = cpp::preprocessor::preprocess(&source)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let (items, syntax_error) = cpp::parser::parse(&preprocessed.tokens, &name, Span::end_of(&source));

    // That file matters only if a function is called that it may hold.
    let (quantizers, unread) = match quantizer::read_all(&folder.firmware, preprocessed.macros) {
        Ok(quantizers) => (quantizers, None),
        Err(error) => (Default::default(), Some(error)),
    };
    let top = items.iter().find_map(|item| match item {
        Item::Function(function) if function.name.last() == name => Some(function),
        _ => None,
    });
    top.map_or(Ok(()), |top| signature::check_calls(&top.body, &quantizers))
        .map_err(|error| unread.unwrap_or(error))?;
    syntax_error.map_or(Ok(()), Err)?;
    let top = top.ok_or_else(|| {
        Span::end_of(&source).error(format_args!("the file ends without a function `{name}`; is it cut off?"))
    })?;

    let mut scope = Scope::default();
    items.iter().try_for_each(|item| scope.declare(item))?;
    let (network, builds, own) = top::read(
        top,
        layer::Context { scope: &scope, library, quantizers: &quantizers, backend, findings: &RefCell::default() },
        &folder.firmware,
    )?;
    findings.extend(own);
    let message = "only synthesis sees this, whereas the bits and the cycles follow what the C simulation sees";
    findings.extend(preprocessed.for_synthesis.map(|code| Finding::warning("pragma", code.place(), message)));
    if let [first, ..] = &preprocessed.missing_weights[..] {
        let names: Vec<_> = preprocessed.missing_weights.iter().filter_map(|path| path.file_name()?.to_str()).collect();
        let message =
            format!("{} missing, so synthesis would fail; the values come from the .txt files", names.join(", "));
        findings.push(Finding::warning("weights", first.parent().unwrap_or(first).display(), message));
    }
    Ok((network, builds))
}
