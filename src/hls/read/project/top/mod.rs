//! The top function as a network: its ports, and the calls that join its variables.

mod native;
mod time_steps;

use std::sync::Arc;

use super::call::{LayerCall, Part, ProjectContext};
use super::callee::{Callee, arguments_of, layer_calls, statements};
use super::config::Config;
use super::cpp::ast::{Call, Expression, Function, Item, Variable};
use super::cpp::lexer::Span;
use super::cpp::scope::Type;
use super::function::FirmwareFunction;
use super::library::Caller;
use super::pragma::{Depth, Pragmas};
use super::signature::{ADVICE, Arguments, Signature, TRACER, is_layer, layer_name};
use super::weights::Arrays;
use super::wire::{Carrier, Wire, Wires, within_limit};
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::build::settings::Style;
use crate::hls::build::{Build, Builds};
use crate::hls::kernel::Dialect;
use crate::hls::layer::{CloneStream, IoType, Operation, Repack, Repeated, Reshape, Signal, StreamCopy, TimeLoop};
use crate::hls::network::wrapper::Wrapper;
use crate::hls::network::{Layer, Network, Source};

struct Reader<'a> {
    context: ProjectContext<'a>,
    wires: Wires,
    /// The streams that have a reader, and the arrays that one has changed.
    drained: Vec<usize>,
    arrays: Arrays<'a>,
    pragmas: Pragmas,
    network: Network,
    builds: Vec<Build>,
    /// The loop that the next call stands in.
    time_loop: Option<TimeLoop>,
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
    let of_loops = statements(&top.body).filter_map(time_steps::written);
    let of_unknown_functions = statements(&top.body).filter_map(|item| match item {
        Item::Call(call) if is_layer(call) && arguments_of(call, context.generated).is_none() => {
            native::written(top, call)
        }
        _ => None,
    });
    let written: Vec<_> = calls
        .iter()
        .map(|call| call.output.0)
        .chain(copies)
        .chain(of_loops)
        .chain(of_unknown_functions)
        .map(|variable| variable.span.text())
        .collect();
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
    let mut reader = Reader { context, wires, drained, arrays, pragmas, network, builds, time_loop: None };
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
            Item::Call(call)
                if is_layer(call)
                    && let Some(sources) = self.context.native =>
            {
                self.layer_or_native(call, sources)
            }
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
            Item::Loop(of_time_steps) => self.time_steps(of_time_steps),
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

    fn time_step_count(&self) -> usize {
        self.time_loop.as_ref().map_or(1, |time_loop| time_loop.time_steps)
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
        if let (Carrier::Array(len), Some(source)) = (wire.carrier, wire.holds) {
            if len * self.time_step_count() != self.network.signal(source).len {
                return Err(
                    at.error(format_args!("reading `{}` across the edge of a loop is not supported", at.text()))
                );
            }
            if self.drained.contains(&index) {
                return Err(
                    at.error(format_args!("`{}` is read again, after a recurrent layer has changed it", at.text()))
                );
            }
        } else {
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
        self.learn_len(source, within_limit(self.context.scope.count(len)?, IoType::Stream, &call.function.span)?);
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

    fn check_name(&self, name: &str, span: &Span) -> Result<()> {
        if self.network.layers.iter().any(|layer| layer.name == name) {
            return Err(
                span.error(format_args!("two layers have the name `{name}`; the comment after a call names its layer"))
            );
        }
        Ok(())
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
            return Err(span.error(format_args!(
                "layer `{name}`: `{}` is not supported in io_stream{ADVICE}",
                call.function.path()
            )));
        }
        let reads_single_values = function.is_some_and(|function| function.reads_single_values);
        let writes_single_values = function.is_some_and(|function| function.writes_single_values);
        let mut sources = Vec::new();
        for (position, &(variable, of_type)) in arguments.inputs.iter().enumerate() {
            sources.push(self.source(variable, Some(of_type), reads_single_values)?);
            // The kernel keeps its state in the arrays of the initial one.
            if position > 0 && callee.signature() == Signature::Recurrent {
                self.drained.push(self.wires.find(&variable.span)?);
            }
        }
        target.check(scope, io, writes_single_values, &written.span, output_type)?;
        self.check_name(&name, span)?;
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
            self.learn_len(source, within_limit(len, io, span)?);
        }

        let of_one_time_step = |&source: &Source| match &self.time_loop {
            Some(time_loop) => self.network.signal(source).of_one_time_step(time_loop.time_steps),
            None => self.network.signal(source).clone(),
        };
        let inputs: Vec<_> = sources.iter().map(of_one_time_step).collect();
        let inputs: Vec<_> = inputs.iter().collect();
        let len = match (target.carrier, function.zip(config.as_ref())) {
            (Carrier::Array(len), _) => len,
            (_, Some((function, config))) => (function.stream_len)(config, &inputs)?,
            (_, None) => inputs[0].len,
        };
        within_limit(len, io, span)?;
        let words = match target.carrier {
            Carrier::Packs(word) if len.is_multiple_of(word) => len / word,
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
        let input_name = inputs[0].name.clone();
        let miscounted = || {
            span.error(format_args!(
                "`{input_name}` or `{}` holds another number of values than it converts",
                output.name
            ))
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
            (Callee::Generated(definition), _) => {
                let recognised = definition.recognise().ok_or_else(|| Callee::unsupported(call))?;
                if [inputs[0].len, output.len] != recognised.lens {
                    return Err(miscounted());
                }
                self.context.library.dialect(recognised.uses, &[], Caller { span, io })?;
                without_config(recognised.operation)
            }
            (Callee::Repack, _) if io == IoType::Stream && repacked_len == Some(output.len) => {
                self.context.library.dialect(&["repack_stream"], &[], Caller { span, io })?;
                without_config(Arc::new(Repack))
            }
            _ => return Err(miscounted()),
        };

        self.push_parts(&name, parts, sources, span).and_then(|last| self.wires.write(&written.span, last))
    }

    /// Adds the layers of one call, of which each reads the one before. Returns the last.
    fn push_parts(&mut self, name: &str, parts: Vec<Part>, mut sources: Vec<Source>, span: &Span) -> Result<Source> {
        for (position, mut part) in parts.into_iter().enumerate() {
            if let Some(time_loop) = self.time_loop.clone() {
                within_limit(part.output.len.saturating_mul(time_loop.time_steps), IoType::Parallel, span)?;
                part.output = part.output.of_all_time_steps(time_loop.time_steps);
                part.operation = Arc::new(Repeated { layer: part.operation, time_loop });
            }
            // The name of a folded activation is not in the firmware. This is what hls4ml calls one inside a Keras layer.
            let name = if position == 0 { name.into() } else { format!("{name}_{}", part.operation.kind()) };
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
        Ok(sources[0])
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
