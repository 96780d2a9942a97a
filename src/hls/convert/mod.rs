//! From a model and its configuration to the design that hls4ml 1.3.0 would write.
//!
//! The passes and their order are hls4ml's, faults included. Where it builds something other than the
//! model there is a warning, and where it would fail or leave bits undefined there is an error.

mod flow;
mod graph;
mod infer;
mod lower;
mod passes;
mod quantized;
mod scales;
mod sections;
mod start;
mod streams;
mod topology;
mod unit;

use graph::Graph;
use unit::Unit;

use crate::choice::Choice;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::build::Builds;
use crate::hls::build::settings::{
    Backend, DEFAULT_CLOCK_NS, Request, Settings, Strategy, Style, parse_clock, parse_count, parse_flag, parse_style,
};
use crate::hls::changes::Changes;
use crate::hls::configuration::{Configuration, Entry, Level};
use crate::hls::layer::IoType;
use crate::hls::layers::convolution::{Convolution, FloatConvolution};
use crate::hls::layers::dense::FloatDense;
use crate::hls::model::Model;
use crate::hls::network::Network;
use crate::hls::plan::decide;

pub(crate) struct Converted {
    pub network: Network,
    pub builds: Builds,
    pub settings: Settings,
    pub findings: Vec<Finding>,
}

pub(crate) fn convert(model: &Model, configuration: Option<Configuration>, changes: &Changes) -> Result<Converted> {
    if let Some((node, cause)) = model.nodes.iter().find_map(|node| Some((node, node.misconversion?))) {
        return Err(model.error(&node.name, cause));
    }
    let stem = model.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut findings = match &configuration {
        Some(configuration) => configuration.idle_keys(),
        None => {
            let message = "no --config, so hls4ml's model-wide defaults hold: fixed<16,6>, Latency, reuse factor 1, io_parallel, 5 ns";
            vec![Finding::note(Code::Defaults, &stem, message)]
        }
    };
    let mut configuration = configuration.unwrap_or_default();
    changes.configure(&mut configuration)?;
    refuse_other_flows(&configuration)?;
    let name = configuration.top("ProjectName").map_or(stem, |entry| entry.value.clone());
    let io = read(configuration.top("IOType"), IoType::parse)?.unwrap_or(IoType::Parallel);

    let backend = read(configuration.top("Backend"), Backend::parse)?.unwrap_or(Backend::Vitis);
    let mut graph = Graph::new(model, configuration, io, backend)?;
    passes::run(&mut graph)?;
    let mut network = graph.network(name)?;
    let settings = settings(&graph, changes)?;
    let (mut builds, remarks) = decide(&network, &settings)?;
    let interval =
        read(graph.configuration.of_model("PipelineInterval"), |value| parse_count("pipeline interval", value))?;
    if builds.style == Style::Pipeline {
        builds.top_interval = builds.top_interval.or(interval);
    }
    refuse_transposed_kernels(&graph, &settings)?;
    follow_pointwise_kernels(&graph, &mut network, &settings, &builds)?;
    network.wrapper.takes_floats = settings.backend == Backend::VivadoAccelerator;
    network.wrapper.gives_floats = network.wrapper.takes_floats;

    let flags = [("Strategy", changes.strategy.is_some()), ("ReuseFactor", changes.reuse.is_some())];
    let overridden: Vec<_> = flags.into_iter().filter(|&(_, is_given)| is_given).map(|(key, _)| key).collect();
    if model.is_reordered {
        let order: Vec<_> = network.outputs.iter().map(|&layer| network.layers[layer].name.as_str()).collect();
        let message =
            format!("hls4ml has the outputs in the order of their nodes, and not in the file's: {}", order.join(", "));
        findings.push(Finding::warning(Code::Conversion, &network.name, message));
    }
    findings.extend(graph.unmatched_sections()?);
    findings.extend(graph.unconfigured_casts());
    findings.extend(graph.hidden_settings(&network.name, &overridden));
    findings.extend(graph.findings.into_iter().chain(remarks));
    Ok(Converted { network, builds, settings, findings })
}

fn read<T>(entry: Option<&Entry>, parse: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
    entry.map(|entry| entry.parse(parse)).transpose()
}

fn refuse_other_flows(configuration: &Configuration) -> Result<()> {
    let flows = configuration.beside_sections.iter().chain(&configuration.top).find(|(key, _)| key == "Flows");
    if let Some((_, entry)) = flows {
        return Err(entry.place.error("Flows is not supported; the passes are those of hls4ml's usual flow"));
    }
    for (key, entry) in configuration.sections.iter().flat_map(|section| &section.settings) {
        if key == "Compression" && entry.parse(|value| parse_flag(key, value))? {
            return Err(entry.place.error(
                "Compression is not supported, since no hls4ml from 0.5 to 1.3 can build it; ResourceUnrolled leaves out zeros",
            ));
        }
        if key == "BitExact" && entry.parse(|value| parse_flag(key, value))? {
            return Err(entry.place.error("only hls4ml converts BitExact"));
        }
        if key.eq_ignore_ascii_case("activation") {
            return Err(entry
                .place
                .error("another activation from the configuration is not supported; change the model"));
        }
    }
    Ok(())
}

fn request(graph: &Graph, unit: &Unit, changes: &Changes) -> Result<Request> {
    let configuration = &graph.configuration;
    let layer = unit.selector();
    let mut request = configuration.request(layer, unit.layer.heeds())?;
    if unit.is::<FloatDense>() {
        request = changes.of_dense(request);
        // `--set` for a layer or its type beats the flags.
        for key in ["Strategy", "ReuseFactor", "ReuseFactorAsInterval"] {
            if let Some((Level::LayerType | Level::LayerName, entry)) =
                configuration.of_layer(layer, &[key]).filter(|(_, entry)| entry.is_assigned)
            {
                request = request.with(key, &entry.value)?;
            }
        }
    }
    match configuration.of_layer(layer, &["TargetCycles"]) {
        Some((_, entry)) if request.strategy != Strategy::Latency => {
            Err(entry.place.error("TargetCycles is not supported; give a ReuseFactor"))
        }
        _ => Ok(request),
    }
}

fn settings(graph: &Graph, changes: &Changes) -> Result<Settings> {
    let configuration = &graph.configuration;
    let layers = graph.units.iter().filter(|unit| unit.is_layer());
    let backend = graph.backend;
    let requests: Vec<_> = layers.map(|unit| request(graph, unit, changes)).collect::<Result<_>>()?;
    // For its pipeline style, hls4ml also heeds a Resource that reaches only layers with no use for it.
    let has_resource = |unit: &Unit| {
        configuration
            .of_layer(unit.selector(), &["Strategy"])
            .is_some_and(|(_, entry)| entry.value.eq_ignore_ascii_case("resource"))
    };
    let is_idle = changes.strategy.is_none() && requests.iter().all(|request| request.strategy == Strategy::Latency);
    let implied = (is_idle && graph.units.iter().any(has_resource)).then_some(Style::Dataflow);
    Ok(Settings {
        backend,
        clock_ns: read(configuration.top("ClockPeriod"), parse_clock)?.unwrap_or(DEFAULT_CLOCK_NS),
        target: configuration.target(backend, [None, None])?,
        style: read(configuration.of_model("PipelineStyle"), parse_style)?.flatten().or(implied),
        fused_report: read(configuration.of_model("FusedReport"), |value| parse_flag("FusedReport", value))?
            .unwrap_or(true),
        requests,
    })
}

fn refuse_transposed_kernels(graph: &Graph, settings: &Settings) -> Result<()> {
    let mut layers = graph.units.iter().filter(|unit| unit.is_layer()).zip(&settings.requests);
    let has_batch_norm = |unit: &Unit| unit.layer.get().is_some_and(FloatConvolution::has_batch_norm);
    match layers.find(|(unit, request)| has_batch_norm(unit) && request.strategy.is_resource()) {
        Some((unit, _)) if matches!(settings.backend, Backend::Vivado | Backend::VivadoAccelerator) => {
            Err(graph.model.error(
                &unit.name,
                "under Vivado, hls4ml garbles the weights of a QConv2DBatchnorm with Resource; use Latency or Vitis",
            ))
        }
        _ => Ok(()),
    }
}

/// hls4ml makes a convolution of one pixel anew once its build is chosen, with two side effects.
fn follow_pointwise_kernels(graph: &Graph, network: &mut Network, settings: &Settings, builds: &Builds) -> Result<()> {
    for ((layer, request), &build) in network.layers.iter_mut().zip(&settings.requests).zip(&builds.layers) {
        let Some(convolution) = layer.operation_mut().get_mut::<Convolution>() else { continue };
        let window = convolution.window;
        if window.area() > 1 || convolution.depthwise {
            continue;
        }
        if graph.io == IoType::Parallel
            && window.rows.is_none()
            && build.strategy() == Strategy::Latency
            && build.partitions() == 1
        {
            convolution.declared_inputs = window.input_len();
        }
        let reuse = build.reuse();
        let (n_in, filters) = convolution.matrix.size();
        // The kernel of a stream lowers such a reuse factor by itself.
        let is_lowered = filters > 1 && request.reuse > n_in * filters && request.reuse.is_multiple_of(n_in);
        if graph.io == IoType::Stream && is_lowered {
            continue;
        }
        if let Some((Level::LayerName, entry)) = graph.configuration.of_layer(layer.selector(), &["ReuseFactor"])
            && request.strategy.is_resource()
            && request.reuse != reuse
        {
            return Err(entry.place.error(format_args!(
                "layer `{}`: hls4ml keeps this reuse factor on a pointwise convolution although its kernel cannot build it; use {reuse}",
                layer.name
            )));
        }
    }
    Ok(())
}
