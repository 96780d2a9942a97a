//! The top function as a network: its ports, and the calls that join its variables.

use std::sync::Arc;

use super::call::{LayerCall, Part, ProjectContext};
use super::config::Config;
use super::cpp::ast::{Call, Expression, Function, Item, Variable};
use super::cpp::lexer::Span;
use super::cpp::scope::Type;
use super::function::FirmwareFunction;
use super::generated::{Generated, Recognised};
use super::library::Caller;
use super::pragma::{Depth, Pragmas};
use super::signature::{Arguments, Signature, TRACER, is_layer, layer_name};
use super::weights::Arrays;
use super::wire::{Carrier, Wire, Wires, within_limit};
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::build::settings::Style;
use crate::hls::build::{Build, Builds};
use crate::hls::kernel::Dialect;
use crate::hls::layer::{CloneStream, IoType, MAX_LEN, Operation, Repack, Reshape, Signal, StreamCopy};
use crate::hls::network::wrapper::Wrapper;
use crate::hls::network::{Layer, Network, Source};

struct Reader<'a> {
    context: ProjectContext<'a>,
    wires: Wires,
    /// The streams that have a reader.
    drained: Vec<usize>,
    arrays: Arrays<'a>,
    pragmas: Pragmas,
    network: Network,
    builds: Vec<Build>,
}

/// What a call in the top function is of.
#[derive(Clone, Copy)]
enum Callee<'a> {
    Library(&'static FirmwareFunction),
    Generated(&'a Recognised),
    /// One stream to several.
    Clone,
    Repack,
}

impl<'a> Callee<'a> {
    fn of(call: &Call, generated: &'a Generated) -> Result<Self> {
        let found = match &call.function.parts[..] {
            [space, name] if space == "nnet" && name == "clone_stream" => Some(Self::Clone),
            [space, name] if space == "nnet" && name == "repack_stream" => Some(Self::Repack),
            [space, name] if space == "nnet" => {
                FirmwareFunction::named(name).map(Self::Library).or(generated.get(name).map(Self::Generated))
            }
            _ => None,
        };
        found.ok_or_else(|| {
            let layer = layer_name(call).map_or(String::new(), |name| format!("layer `{name}`: "));
            call.function.span.error(format_args!("{layer}`{}` is not supported", call.function.path()))
        })
    }

    fn function(self) -> Option<&'static FirmwareFunction> {
        if let Self::Library(function) = self { Some(function) } else { None }
    }

    fn signature(self) -> Signature {
        match self {
            Self::Library(function) => function.signature,
            Self::Repack => Signature::Length,
            Self::Generated(_) | Self::Clone => Signature::NoConfig,
        }
    }
}

/// Refuses the first call that is no supported layer.
pub(super) fn check_calls(body: &[Item], generated: &Generated) -> Result<()> {
    body.iter().try_for_each(|item| match item {
        Item::Call(call) if is_layer(call) => Callee::of(call, generated).map(drop),
        Item::Once(items) => check_calls(items, generated),
        _ => Ok(()),
    })
}

fn layer_calls<'a>(top: &'a Function, generated: &Generated) -> Vec<Arguments<'a>> {
    let arguments = |item: &'a Item| match item {
        Item::Call(call) => Arguments::of(call, Callee::of(call, generated).ok()?.signature()).ok(),
        _ => None,
    };
    top.body.iter().filter_map(arguments).collect()
}

pub(super) fn read<'a>(
    top: &Function,
    context: ProjectContext<'a>,
    mut arrays: Arrays<'a>,
) -> Result<(Network, Builds, Vec<Finding>)> {
    let scope = context.scope;
    let calls = layer_calls(top, context.generated);
    let mut wires = Wires::default();
    for port in top.parameters.iter().filter(|port| !port.name.last().starts_with("const_size_")) {
        match &port.sizes[..] {
            // Under `BramFactor`, weights are ports.
            [len] if calls.iter().flat_map(|call| &call.extras).any(|extra| extra.span.text() == port.name.last()) => {
                arrays.port(&port.name.span, scope.resolve(&port.of_type)?, scope.count(len)?);
            }
            _ => wires.add(Wire::declared(scope, port)?)?,
        }
    }
    let all = |test: fn(Carrier) -> bool| wires.all.iter().all(|port| test(port.carrier));
    let io = match wires.all.len() {
        0 | 1 => return Err(top.name.span.error("a design needs an input port and an output port")),
        _ if all(|carrier| matches!(carrier, Carrier::Array(_))) => IoType::Parallel,
        _ if all(|carrier| matches!(carrier, Carrier::Packs(_))) => IoType::Stream,
        _ => return Err(top.name.span.error("the ports must all be arrays, or all streams of nnet::array")),
    };
    if io == IoType::Stream {
        context.library.dialect(&["array"], &[], Caller { span: &top.name.span, io })?;
    }
    // The inputs come first, and the last port is an output even if nothing writes it.
    let ports = wires.all.len();
    let copies = top.body.iter().flat_map(|item| match item {
        Item::Call(call) if call.function.last() == "clone_stream" => call.arguments.get(1..).unwrap_or_default(),
        _ => &[],
    });
    let written: Vec<_> =
        calls.iter().map(|call| call.output.0).chain(copies).map(|variable| variable.span.text()).collect();
    let is_written = |port: &Wire| written.contains(&port.name.text());
    let input_count = (1..ports - 1).find(|&port| is_written(&wires.all[port])).unwrap_or(ports - 1);
    let mut inputs = Vec::new();
    for port in &mut wires.all[..input_count] {
        let (Carrier::Array(len) | Carrier::Packs(len)) = port.carrier else { continue };
        port.holds = Some(Source::Input(inputs.len()));
        inputs.push(Signal::new(port.name.text(), port.format, len));
    }

    let name = top.name.last().into();
    let wrapper = Wrapper::default();
    let network = Network { name, io, wrapper, inputs, layers: Vec::new(), outputs: Vec::new() };
    let (drained, pragmas, builds) = Default::default();
    let mut reader = Reader { context, wires, drained, arrays, pragmas, network, builds };
    top.body.iter().try_for_each(|item| reader.item(item))?;
    for port in &reader.wires.all[input_count..ports] {
        let Some(Source::Layer(layer)) = port.holds else {
            return Err(port.name.error(format_args!("no layer writes the output `{}`", port.name.text())));
        };
        // A port is always ready, so it can as well take the values before a clone that leaves them as they are.
        let layers = &reader.network.layers;
        reader.network.outputs.push(match layers[layer].sources[0] {
            Source::Layer(cloned) if layers[layer].operation.is_same_as(&CloneStream { converts: false }) => cloned,
            _ => layer,
        });
    }
    Ok(reader.finish(&top.name.span))
}

impl Reader<'_> {
    fn item(&mut self, item: &Item) -> Result<()> {
        match item {
            Item::Pragma(at, words) => self.pragmas.read(at, words),
            Item::Variable(variable) if variable.name.last() == "loaded_weights" => Ok(()),
            Item::Variable(variable) => match &variable.value {
                Some(target) if variable.is_reference => self.alias(variable, target),
                Some(value) => Err(value.span.error("a variable with an initial value is not supported")),
                None => self.wires.add(Wire::declared(self.context.scope, variable)?),
            },
            Item::Call(call) if is_layer(call) => match Callee::of(call, self.context.generated)? {
                Callee::Clone => self.clone_stream(call),
                callee => self.layer(call, callee),
            },
            Item::Call(call) if call.function.path() == TRACER => Ok(()),
            Item::Call(call) if self.builds.is_empty() => self.arrays.load(call),
            Item::Call(call) => Err(call.function.span.error("loading weights after the first layer is not supported")),
            Item::Once(items) => items.iter().try_for_each(|item| match item {
                Item::Call(call) if is_layer(call) => {
                    Err(call.function.span.error("a layer under an `if` is not supported"))
                }
                _ => self.item(item),
            }),
            Item::Alias { name, .. } | Item::Struct { name, .. } | Item::Function(Function { name, .. }) => {
                Err(name.span.error("a definition inside the top function is not supported"))
            }
            Item::Namespace(_) => Ok(()),
        }
    }

    /// hls4ml writes a Reshape or a Flatten as another name for an array.
    fn alias(&mut self, variable: &Variable, target: &Expression) -> Result<()> {
        let name = &variable.name.span;
        let index = self.wires.find(&target.span)?;
        let wire = self.wires.all[index].clone();
        let (Carrier::Array(_), Some(source @ Source::Layer(_))) = (wire.carrier, wire.holds) else {
            return self.wires.name(name, index);
        };
        let output = self.network.signal(source).clone();
        let operation = Arc::new(Reshape);
        let dialect = Dialect::default();
        let layer =
            Layer { name: name.text().into(), operation, dialect, sources: vec![source], output, place: name.place() };
        let holds = Some(self.push(layer, Build::Latency { reuse: 1 }));
        self.wires.add(Wire { name: name.clone(), holds, ..wire })
    }

    fn push(&mut self, layer: Layer, build: Build) -> Source {
        self.network.layers.push(layer);
        self.builds.push(build);
        Source::Layer(self.builds.len() - 1)
    }

    /// The values in the variable that a layer reads.
    fn source(&mut self, argument: &Expression, of_type: Option<&Expression>, single_values: bool) -> Result<Source> {
        let at = &argument.span;
        let index = self.wires.find(&argument.span)?;
        let wire = &self.wires.all[index];
        wire.check(self.context.scope, self.network.io, single_values, at, of_type)?;
        if !matches!(wire.carrier, Carrier::Array(_)) {
            if self.drained.contains(&index) {
                return Err(
                    at.error(format_args!("the stream `{}` is read twice, and is empty the second time", at.text()))
                );
            }
            self.drained.push(index);
        }
        if let Some(Source::Layer(layer)) = wire.holds
            && self.network.layers[layer].is_clone()
        {
            self.network.layers[layer].output.copies.push(StreamCopy { name: wire.name.text().into(), depth: None });
        }
        wire.holds.ok_or_else(|| at.error(format_args!("`{}` is read before any layer has written it", at.text())))
    }

    fn clone_stream(&mut self, call: &Call) -> Result<()> {
        let ([from, to, len], [input, copies @ ..]) = (&call.function.arguments[..], &call.arguments[..]) else {
            return Err(call.function.span.error("`clone_stream` has other arguments than hls4ml gives it"));
        };
        self.context.library.dialect(
            &["clone_stream"],
            &[],
            Caller { span: &call.function.span, io: IoType::Stream },
        )?;
        let source = self.source(input, Some(from), false)?;
        self.learn_len(source, within_limit(self.context.scope.count(len)?, &call.function.span)?);
        let name = layer_name(call).map_or_else(|| format!("clone_{}", self.network.name_of(source)), str::to_owned);
        let original = self.network.signal(source);
        let format = match self.context.scope.type_argument(to)? {
            Type::Pack(format, len) if len == original.word_len() => format,
            _ => return Err(to.span.error("a clone into words of another length is not supported: hls4ml garbles it")),
        };
        let output = Signal { copies: Vec::new(), format, ..original.clone() };
        let layer = Layer {
            name,
            operation: Arc::new(CloneStream { converts: format != original.format }),
            dialect: Dialect::default(),
            sources: vec![source],
            output: Signal { name: format!("{}_cpy", output.name), ..output },
            place: call.function.span.place(),
        };
        let clone = self.push(layer, Build::Latency { reuse: 1 });
        for copy in copies {
            let wire = &self.wires.all[self.wires.find(&copy.span)?];
            wire.check(self.context.scope, self.network.io, false, &copy.span, Some(to))?;
            self.wires.write(&copy.span, clone)?;
        }
        Ok(())
    }

    /// The type of an input stream gives only the size of a word. Its first reader tells the rest.
    fn learn_len(&mut self, source: Source, len: usize) {
        let is_new = self.network.io == IoType::Stream
            && !self.network.layers.iter().any(|layer| layer.sources.contains(&source));
        if let Source::Input(input) = source
            && let input = &mut self.network.inputs[input]
            && is_new
            && input.words == 1
            && len.is_multiple_of(input.len)
        {
            input.words = len / input.len;
            input.len = len;
        }
    }

    fn layer(&mut self, call: &Call, callee: Callee) -> Result<()> {
        let span = &call.function.span;
        let scope = self.context.scope;
        let io = self.network.io;
        let function = callee.function();
        let arguments = Arguments::of(call, callee.signature())?;
        let (written, output_type) = arguments.output;
        let target = self.wires.all[self.wires.find(&written.span)?].clone();
        let name = layer_name(call).unwrap_or(target.name.text()).to_owned();
        if io == IoType::Stream && function.is_some_and(|function| !function.streams) {
            return Err(
                span.error(format_args!("layer `{name}`: `{}` is not supported in io_stream", call.function.path()))
            );
        }
        let reads_single_values = function.is_some_and(|function| function.reads_single_values);
        let writes_single_values = function.is_some_and(|function| function.writes_single_values);
        let source = |&(variable, of_type)| self.source(variable, Some(of_type), reads_single_values);
        let mut sources = arguments.inputs.iter().map(source).collect::<Result<Vec<_>>>()?;
        target.check(scope, io, writes_single_values, &written.span, output_type)?;
        if self.network.layers.iter().any(|layer| layer.name == name) {
            return Err(
                span.error(format_args!("two layers have the name `{name}`; the comment after a call names its layer"))
            );
        }
        let config = arguments.config.map(|config| match scope.type_argument(config)? {
            Type::Struct(of) => Ok(Config { scope, of }),
            _ => Err(config.span.error("expected a struct")),
        });
        let config = config.transpose()?;
        let repacked_len = match callee {
            Callee::Repack => Some(scope.count(&call.function.arguments[2])?),
            _ => None,
        };
        for (position, &source) in sources.iter().enumerate() {
            let len =
                function.zip(config.as_ref()).and_then(|(function, config)| (function.input_len)(config, position));
            let len = len.or(repacked_len).unwrap_or(1);
            self.learn_len(source, within_limit(len, span)?);
        }

        let inputs: Vec<_> = sources.iter().map(|&source| self.network.signal(source)).collect();
        let len = match (target.carrier, function.zip(config.as_ref())) {
            (Carrier::Array(len), _) => len,
            (_, Some((function, config))) => (function.stream_len)(config, &inputs)?,
            (_, None) => inputs[0].len,
        };
        let words = match target.carrier {
            Carrier::Packs(word) if len.is_multiple_of(word) && len <= MAX_LEN => len / word,
            Carrier::Packs(word) => {
                return Err(written
                    .span
                    .error(format_args!("the layer's {len} outputs do not fill words of {word} values")));
            }
            _ => 1,
        };
        let output = Signal { words, ..Signal::new(target.name.text(), target.format, len) };
        let without_config = |operation: Arc<dyn Operation>| {
            vec![Part {
                operation,
                dialect: Dialect::default(),
                output: output.clone(),
                build: Build::Latency { reuse: 1 },
            }]
        };
        let parts = match (callee, config) {
            (Callee::Library(FirmwareFunction { read, .. }), Some(config)) => read(&LayerCall {
                function: call.function.last(),
                span,
                context: self.context,
                config,
                arrays: &self.arrays,
                io,
                inputs,
                output: &output,
                arguments: &arguments,
            })?,
            (Callee::Generated((operation, len)), _) if [inputs[0].len, output.len] == [*len; 2] => {
                without_config(operation.clone())
            }
            (Callee::Repack, _) if io == IoType::Stream && repacked_len == Some(output.len) => {
                self.context.library.dialect(&["repack_stream"], &[], Caller { span, io })?;
                without_config(Arc::new(Repack))
            }
            _ => {
                let cause = format_args!(
                    "`{}` or `{}` holds another number of values than it converts",
                    inputs[0].name, output.name
                );
                return Err(span.error(cause));
            }
        };

        for (position, part) in parts.into_iter().enumerate() {
            // The name of a folded activation is not in the firmware. This is what hls4ml calls one inside a Keras layer.
            let name = if position == 0 { name.clone() } else { format!("{name}_{}", part.operation.kind()) };
            let layer = Layer {
                name,
                operation: part.operation,
                dialect: part.dialect,
                sources,
                output: part.output,
                place: span.place(),
            };
            layer.operation.check_build(part.build, part.dialect).map_err(|error| layer.error(error))?;
            sources = vec![self.push(layer, part.build)];
        }
        self.wires.write(&written.span, sources[0])
    }

    fn finish(mut self, top: &Span) -> (Network, Builds, Vec<Finding>) {
        let mut depths: Vec<_> = std::mem::take(&mut self.pragmas.depths).into_values().collect();
        depths.sort_by_key(|depth| depth.variable.bytes.start);
        for Depth { words: depth, variable: span, .. } in depths {
            let wire = self.wires.find(&span).ok().map(|index| &self.wires.all[index]);
            match wire
                .filter(|wire| !matches!(wire.carrier, Carrier::Array(_)))
                .map(|wire| (wire.name.text(), wire.holds))
            {
                Some((name, Some(Source::Layer(layer)))) => {
                    let output = &mut self.network.layers[layer].output;
                    match output.copies.iter_mut().find(|copy| copy.name == name) {
                        Some(copy) => copy.depth = Some(depth),
                        None => output.depth = Some(depth),
                    }
                }
                Some(_) => {}
                None => self.pragmas.ignore(&span, "a STREAM pragma on what is not a stream"),
            }
        }
        for variable in &self.pragmas.stable {
            let wire = self.wires.find(variable).map(|index| &self.wires.all[index]);
            if wire.is_ok_and(|wire| !matches!(wire.carrier, Carrier::Array(_))) {
                let message = format!(
                    "STABLE on the stream `{}` lets synthesis drop its synchronisation, which breaks \
                     co-simulation although the C simulation is right; remove the pragma",
                    variable.text()
                );
                self.pragmas.findings.push(Finding::warning(Code::Pragma, variable.place(), message));
            }
        }
        if self.pragmas.style.is_none() {
            self.pragmas.ignore(top, "the lack of a DATAFLOW or PIPELINE pragma; the cycles are those under dataflow");
        }
        let Pragmas { style, top_interval, mut findings, .. } = self.pragmas;
        findings.extend(self.arrays.into_findings());
        findings.extend(self.context.findings.take());
        (self.network, Builds { layers: self.builds, style: style.unwrap_or(Style::Dataflow), top_interval }, findings)
    }
}
