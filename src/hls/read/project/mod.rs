//! Reading a project folder that hls4ml 0.5 to 1.3 wrote.

mod accelerator;
mod call;
mod callee;
mod config;
mod cpp;
mod folder;
mod function;
mod generated;
mod library;
mod native;
mod pragma;
pub(crate) mod report;
mod signature;
mod solutions;
mod tcl;
mod top;
mod weights;
mod wire;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use cpp::ast::Item;
use cpp::lexer::Source;
use cpp::preprocessor::Preprocessed;
use cpp::scope::Scope;
use folder::Folder;
use library::Library;
use native::NativeSources;
use tcl::Tcl;
use weights::Arrays;

use super::files::WeightFiles;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::build::Builds;
use crate::hls::build::settings::{Backend, DEFAULT_CLOCK_NS, parse_clock};
use crate::hls::build::target::Target;
use crate::hls::configuration::{Configuration, Entry, Level};
use crate::hls::network::{Layer, Network};

pub(crate) use accelerator::WrapperPorts;
pub(crate) use call::{LayerCall, Part, WindowSize, other_than};
pub(crate) use config::Config;
pub(crate) use cpp::ast::Name;
pub(crate) use cpp::lexer::Span;
pub(crate) use function::FirmwareFunction;
pub(crate) use generated::{Definition, GeneratedFunction, Recognised};
pub(crate) use library::{Caller, Fingerprints};
pub(crate) use pragma::with_depths;
pub(crate) use signature::Signature;

#[derive(Clone)]
pub(crate) struct Project {
    pub network: Network,
    /// What the firmware builds.
    pub builds: Builds,
    /// The fixed-point ports of its wrapper, which are yet to become layers.
    pub wrapper: Option<WrapperPorts>,
    /// What was asked of hls4ml. Empty if the project has no `hls4ml_config.yml`.
    pub configuration: Configuration,
    pub backend: Backend,
    pub clock_ns: f64,
    pub target: Target,
    /// Its synthesis report, if it has one, or why that cannot be used.
    pub report: Option<(PathBuf, Result<report::Synthesis>)>,
    pub findings: Vec<Finding>,
    /// The files and folders that it is made of.
    pub files: Vec<PathBuf>,
    pub top_file: PathBuf,
}

/// With `is_native`, the layers that are not recognised are compiled.
pub(crate) fn read(root: &Path, weights_from: Option<WeightFiles>, is_native: bool) -> Result<Project> {
    if is_native && weights_from == Some(WeightFiles::Headers) {
        return Err(Error::new("--native loads the weights as the C simulation does, so it excludes --weights-from h"));
    }
    let firmware = folder::firmware(root)?;
    let tcl = Tcl::read(root)?;
    let yaml = Some(root.join("hls4ml_config.yml")).filter(|path| path.exists());
    let configuration = yaml.as_deref().map(Configuration::read_whole).transpose()?.unwrap_or_default();

    let mut findings = Vec::new();
    let clock_ns = clock(tcl.clock_period.as_ref(), configuration.top("ClockPeriod"), &mut findings)?;
    let source = folder::top_source(&firmware, tcl.name.as_ref().or(configuration.top("ProjectName")))?;
    let folder = Folder { root: root.into(), firmware, source, tcl: tcl.path.clone(), configuration: yaml };
    let too_old = |error: Error| match error.place() {
        Some(place) if library::is_too_old(&folder.firmware) => {
            place.error(format_args!("{}; projects from before hls4ml 0.5 are not supported", error.cause()))
        }
        _ => error,
    };
    let source = Source::read(&folder.source)?;
    let preprocessed = cpp::preprocessor::preprocess(&source).map_err(too_old)?;
    let library = Library::open(&folder, preprocessed.library.clone())?;
    let sources = [std::slice::from_ref(&folder.source), &preprocessed.files, library.files()].concat();
    let backend = backend(&configuration, &tcl, &library)?;
    let firmware = Firmware { folder: &folder, library: &library, backend, weights_from, is_native };
    let (mut network, builds) = firmware.read(&source, preprocessed, &mut findings).map_err(too_old)?;

    if let Some(io) = configuration.top("IOType").filter(|io| !io.value.eq_ignore_ascii_case(network.io.name())) {
        return Err(io.place.error(format_args!("IOType is {}, but the firmware is {}", io.value, network.io.name())));
    }
    network.infer_shapes();
    let wrapper = accelerator::read(&folder, backend, &mut network, &mut findings)?;
    findings.extend(library.into_finding());
    findings.extend(renamed_by_comments(&network, &configuration));
    let target = configuration.target(backend, [tcl.part.as_ref(), tcl.uncertainty.as_ref()])?;
    let target = Target { multipliers: tcl::binding(root), ..target };

    let reports = solutions::reports(root, &network.name);
    let part = tcl.part.as_ref().or(configuration.part()).map(|entry| entry.value.as_str());
    let report = solutions::choose(&reports, solutions::Design { part, clock_ns, sources: &sources });
    let synthesis = report.as_ref().and_then(|(_, report)| report.as_ref().ok());
    let clock_ns = clock_ns.or(synthesis.map(|report| report.clock_ns));
    if clock_ns.is_none() {
        let message = format!("neither project.tcl nor hls4ml_config.yml gives a clock; taking {DEFAULT_CLOCK_NS} ns");
        findings.push(Finding::warning(Code::Clock, root.display(), message));
    }
    let clock_ns = clock_ns.unwrap_or(DEFAULT_CLOCK_NS);
    let report_folders = reports.iter().filter_map(|report| report.parent().map(Path::to_owned));
    let files = folder.contents().into_iter().chain(sources).chain(report_folders).collect();
    Ok(Project {
        network,
        builds,
        wrapper,
        configuration,
        backend,
        clock_ns,
        target,
        report,
        findings,
        files,
        top_file: folder.source,
    })
}

fn backend(configuration: &Configuration, tcl: &Tcl, library: &Library) -> Result<Backend> {
    let entry = match configuration.top("Backend") {
        // Up to 1.0, the Tcl of a Vitis project says `vivado`.
        None if library.is_vitis() => None,
        configured => configured.or(tcl.backend.as_ref()),
    };
    let parse = |name: &str| Backend::parse(name).and_then(|backend| backend.check_arithmetic().map(|()| backend));
    entry.map_or(Ok(Backend::Vitis), |entry| entry.parse(parse))
}

/// A layer takes its name from the comment after its call, so a remark there parts it from its settings.
fn renamed_by_comments(network: &Network, configuration: &Configuration) -> Vec<Finding> {
    let renamed = |layer: &Layer| {
        let (first, _) = layer.name.split_once([' ', '\t', ':', ','])?;
        let has_section = |name| configuration.sections.named(Level::LayerName, name).next().is_some();
        if !has_section(first) || has_section(&layer.name) {
            return None;
        }
        let message =
            format!("the comment names this layer `{}`, so the settings of `{first}` do not reach it", layer.name);
        Some(Finding::warning(Code::Configuration, &layer.place, message))
    };
    network.layers.iter().filter_map(renamed).collect()
}

fn clock(tcl: Option<&Entry>, configured: Option<&Entry>, findings: &mut Vec<Finding>) -> Result<Option<f64>> {
    let Some(entry) = tcl.or(configured) else { return Ok(None) };
    let period = entry.parse(parse_clock)?;
    if let Some(configured) = configured
        && configured.parse(parse_clock)? != period
    {
        let message = format!(
            "ClockPeriod is {}, but synthesis takes {period} ns from project.tcl, and so do the results",
            configured.value
        );
        findings.push(Finding::warning(Code::Clock, &configured.place, message));
    }
    Ok(Some(period))
}

/// What the C++ of a project is read with.
struct Firmware<'a> {
    folder: &'a Folder,
    library: &'a Library,
    backend: Backend,
    weights_from: Option<WeightFiles>,
    is_native: bool,
}

impl Firmware<'_> {
    fn read(
        &self,
        source: &Rc<Source>,
        preprocessed: Preprocessed,
        findings: &mut Vec<Finding>,
    ) -> Result<(Network, Builds)> {
        let Self { folder, library, backend, weights_from, is_native } = *self;
        let file_stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
        let name = cpp::parser::top_name(&preprocessed.tokens, &file_stem);
        let (items, syntax) = cpp::parser::parse(&preprocessed.tokens, name, Span::end_of(source));

        // That file matters only if a function is called that it may hold.
        let (generated, unread) = match generated::read_all(&folder.firmware, preprocessed.macros) {
            Ok(generated) => (generated, None),
            Err(error) => (Default::default(), Some(error)),
        };
        let top = items.iter().find_map(|item| match item {
            Item::Function(function) if function.name.last() == name => Some(function),
            _ => None,
        });
        if let Some(top) = top.filter(|_| !is_native) {
            callee::check_calls(&top.body, &generated).map_err(|error| unread.unwrap_or(error))?;
        }
        // The compiler reads what is beyond the parser, as long as the calls are known.
        let syntax_error = if is_native && top.is_some() { syntax.in_top } else { syntax.first_error };
        syntax_error.map_or(Ok(()), Err)?;
        let top = top.ok_or_else(|| {
            Span::end_of(source).error(format_args!("the file ends without a function `{name}`; is it cut off?"))
        })?;

        let mut scope = Scope::default();
        items.iter().try_for_each(|item| scope.declare(item))?;
        let of_layers = RefCell::default();
        let native = is_native.then_some(NativeSources { firmware: &folder.firmware, top, unread: &syntax.words });
        let context = call::ProjectContext {
            scope: &scope,
            library,
            generated: &generated,
            backend,
            findings: &of_layers,
            native,
        };
        let arrays = Arrays::new(&scope, library, &folder.firmware, weights_from);
        let (network, builds, of_top) = top::read(top, context, arrays)?;
        findings.extend(of_top);
        let message = "only synthesis sees this, and the timing model does not heed it";
        findings.extend(preprocessed.for_synthesis.map(|code| Finding::warning(Code::Pragma, code.place(), message)));
        if let [first, ..] = &preprocessed.missing_weights[..] {
            let missing = preprocessed.missing_weights.iter();
            let names: Vec<_> = missing.filter_map(|path| path.file_name()?.to_str()).collect();
            let message =
                format!("{} missing, so synthesis would fail; the values come from the .txt files", names.join(", "));
            findings.push(Finding::warning(Code::Weights, first.parent().unwrap_or(first).display(), message));
        }
        Ok((network, builds))
    }
}
