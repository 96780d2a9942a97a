//! The top function as a network: its variables, and the calls that join them.

use std::collections::HashMap;
use std::path::Path;

use super::config::Config;
use super::cpp::ast::{Call, Expression, Function, Item, Variable};
use super::cpp::lexer::Span;
use super::cpp::scope::{Scope, Type};
use super::layer::{LayerCall, Signature, is_dense};
use super::pragma::Pragmas;
use super::weights::Arrays;
use crate::error::Result;
use crate::finding::Finding;
use crate::hls::network::{IoType, Layer, Network, Operation, Signal};
use crate::hls::plan::settings::{Backend, Style};
use crate::hls::plan::{Build, Builds};
use crate::num::Format;

const LOADERS: [&str; 2] = ["nnet::load_weights_from_txt", "nnet::load_exponent_weights_from_txt"];
const TRACER: &str = "nnet::save_layer_output";
/// Bounds the memory that a wrong size in a file can claim.
const MAX_LEN: usize = 1 << 20;

/// How a variable carries a sample.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Carrier {
    Array(usize),
    /// A stream of whole samples.
    Packs(usize),
    /// A stream of single values.
    Values,
}

#[derive(Clone)]
struct Wire {
    /// Its declaration, which its aliases share.
    name: Span,
    format: Format,
    carrier: Carrier,
}

struct Reader<'a> {
    scope: &'a Scope<'a>,
    backend: Backend,
    wires: HashMap<String, Wire>,
    arrays: Arrays<'a>,
    pragmas: Pragmas,
    network: Network,
    builds: Vec<Build>,
}

fn signature_of(call: &Call) -> Result<Signature> {
    let known = matches!(&call.function.parts[..], [space, _] if space == "nnet");
    Signature::of(call.function.last(), call.arguments.len()).filter(|_| known).ok_or_else(|| {
        let layer = layer_name(call).map_or(String::new(), |name| format!("layer `{name}`: "));
        call.function.span.error(format_args!("{layer}`{}` is not supported", call.function.path()))
    })
}

fn layer_name(call: &Call) -> Option<&str> {
    call.comment.as_deref().filter(|comment| !comment.is_empty())
}

fn is_layer(call: &Call) -> bool {
    let function = call.function.path();
    function != TRACER && !LOADERS.contains(&function.as_str())
}

/// Refuses the first call that is no supported layer.
pub(super) fn check_calls(body: &[Item]) -> Result<()> {
    body.iter().try_for_each(|item| match item {
        Item::Call(call) if is_layer(call) => signature_of(call).map(drop),
        Item::Once(items) => check_calls(items),
        _ => Ok(()),
    })
}

fn wire(scope: &Scope, variable: &Variable) -> Result<Wire> {
    let name = variable.name.span.clone();
    let (format, carrier) = match (scope.resolve(&variable.of_type)?, &variable.sizes[..]) {
        (Type::Number(format), [len]) => (format, Carrier::Array(scope.count(len)?)),
        (Type::Stream(element), []) if let Type::Pack(format, len) = *element => (format, Carrier::Packs(len)),
        (Type::Stream(element), []) if let Type::Number(format) = *element => (format, Carrier::Values),
        _ => return Err(name.error(format_args!("`{}` is neither an array nor a stream of numbers", name.text()))),
    };
    if matches!(carrier, Carrier::Array(len) | Carrier::Packs(len) if len > MAX_LEN) {
        return Err(name.error(format_args!("more than {MAX_LEN} values in a sample are not supported")));
    }
    Ok(Wire { name, format, carrier })
}

pub(super) fn read(
    top: &Function,
    scope: &Scope,
    firmware: &Path,
    backend: Backend,
) -> Result<(Network, Builds, Vec<Finding>)> {
    let mut arrays = Arrays::new(scope, firmware);
    let mut ports = Vec::new();
    for parameter in &top.parameters {
        match &parameter.sizes[..] {
            [len] if is_weight_port(top, parameter) => {
                arrays.port(&parameter.name.span, scope.resolve(&parameter.of_type)?, scope.count(len)?);
            }
            _ => ports.push(wire(scope, parameter)?),
        }
    }
    let [input, output] = &ports[..] else {
        let count = ports.len();
        return Err(top
            .name
            .span
            .error(format_args!("a design with {count} ports is not supported; it needs one input and one output")));
    };
    let (io, len) = match (input.carrier, output.carrier) {
        (Carrier::Array(len), Carrier::Array(_)) => (IoType::Parallel, len),
        (Carrier::Packs(len), Carrier::Packs(_)) => (IoType::Stream, len),
        _ => return Err(top.name.span.error("the ports must be two arrays, or two streams of nnet::array")),
    };
    let signal = Signal { name: input.name.text().into(), format: input.format, len, depth: None };
    let mut reader = Reader {
        scope,
        backend,
        wires: ports.iter().map(|port| (port.name.text().to_owned(), port.clone())).collect(),
        arrays,
        pragmas: Pragmas::default(),
        network: Network { name: top.name.last().into(), io, input: signal, layers: Vec::new() },
        builds: Vec::new(),
    };
    top.body.iter().try_for_each(|item| reader.item(item))?;
    if reader.network.layers.is_empty() || reader.current().name != output.name.text() {
        return Err(output
            .name
            .error(format_args!("the last layer does not write the output `{}`", output.name.text())));
    }
    Ok(reader.finish(&top.name.span))
}

/// Whether a port holds weights, as under `BramFactor`.
fn is_weight_port(top: &Function, port: &Variable) -> bool {
    top.body.iter().any(|item| match item {
        Item::Call(call) if let Ok(signature) = signature_of(call) => {
            let extras =
                call.arguments.iter().enumerate().filter(|(index, _)| ![0, output_position(signature)].contains(index));
            extras.into_iter().any(|(_, argument)| argument.span.text() == port.name.last())
        }
        _ => false,
    })
}

fn output_position(signature: Signature) -> usize {
    if signature == Signature::Parameter { 2 } else { 1 }
}

impl Reader<'_> {
    fn current(&self) -> &Signal {
        self.network.input_of(self.network.layers.len())
    }

    fn item(&mut self, item: &Item) -> Result<()> {
        match item {
            Item::Pragma(at, words) => self.pragmas.read(at, words),
            Item::Variable(variable) if variable.name.last() == "loaded_weights" => Ok(()),
            Item::Variable(variable) => {
                let wire = match &variable.value {
                    Some(target) if variable.is_reference => self.wire(target)?,
                    Some(value) => return Err(value.span.error("a variable with an initial value is not supported")),
                    None => wire(self.scope, variable)?,
                };
                let earlier = self.wires.insert(variable.name.path(), wire);
                earlier.map_or(Ok(()), |_| {
                    Err(variable.name.span.error(format_args!("`{}` is declared twice", variable.name.path())))
                })
            }
            Item::Call(call) if is_layer(call) => self.layer(call),
            Item::Call(call) if call.function.path() == TRACER => Ok(()),
            Item::Call(call) if self.network.layers.is_empty() => self.arrays.load(call),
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

    fn wire(&self, argument: &Expression) -> Result<Wire> {
        let name = argument.span.text();
        self.wires.get(name).cloned().ok_or_else(|| argument.span.error(format_args!("`{name}` is not declared")))
    }

    /// The variable that `argument` names, once it agrees with the template argument for it.
    fn connected(&self, argument: &Expression, of_type: Option<&Expression>, single_values: bool) -> Result<Wire> {
        let wire = self.wire(argument)?;
        let (element, wanted) = match (wire.carrier, self.network.io, single_values) {
            (Carrier::Array(_), IoType::Parallel, false) | (Carrier::Values, IoType::Parallel, true) => {
                (Some(Type::Number(wire.format)), "")
            }
            (Carrier::Packs(len), IoType::Stream, false) => (Some(Type::Pack(wire.format, len)), ""),
            (_, _, true) => (None, "a stream of single values in an io_parallel design"),
            (_, IoType::Parallel, _) => (None, "an array"),
            (_, IoType::Stream, _) => (None, "a stream of nnet::array"),
        };
        let name = argument.span.text();
        let element =
            element.ok_or_else(|| argument.span.error(format_args!("this layer needs `{name}` to be {wanted}")))?;
        match of_type {
            Some(of_type) if self.scope.type_argument(of_type)? != element => Err(of_type
                .span
                .error(format_args!("`{}` is not the type that `{name}` is declared with", of_type.span.text()))),
            _ => Ok(wire),
        }
    }

    fn layer(&mut self, call: &Call) -> Result<()> {
        let (function, span, signature) = (call.function.last(), &call.function.span, signature_of(call)?);
        let (input_type, parameter, output_type, config) =
            match (signature, &call.function.arguments[..], call.arguments.len()) {
                (Signature::Plain { arrays }, [input, output, config], count) if count == 2 + arrays => {
                    (input, None, Some(output), config)
                }
                (Signature::Threshold { arrays }, [input, config], count) if count == 2 + arrays => {
                    (input, None, None, config)
                }
                (Signature::Parameter, [input, parameter, output, config], 3) => {
                    (input, Some(parameter), Some(output), config)
                }
                _ => return Err(span.error(format_args!("`{function}` has other arguments than hls4ml 1.3 gives it"))),
            };
        let Type::Struct(of) = self.scope.type_argument(config)? else {
            return Err(config.span.error("expected a struct"));
        };
        let config = Config { scope: self.scope, of };
        let parameter = parameter.map(|parameter| match self.scope.type_argument(parameter)? {
            Type::Number(format) => Ok(format),
            _ => Err(parameter.span.error("expected a number type")),
        });

        let (read, written) = (&call.arguments[0], &call.arguments[output_position(signature)]);
        let source = self.connected(read, Some(input_type), function == "dense_fused_axpy")?;
        let target = self.connected(written, output_type, function == "dense_fused_dot")?;
        self.check_sequence(&source, read, &target, written)?;
        let input = self.current();
        if self.network.io == IoType::Stream && config.count("n_in")? > input.len {
            return Err(read.span.error(
                "io_stream with data of several dimensions is not supported; flatten the input, or use io_parallel",
            ));
        }
        config.require("n_in", input.len, &input.name)?;
        let len = match target.carrier {
            Carrier::Array(len) | Carrier::Packs(len) => len,
            Carrier::Values => config.count("n_out")?,
        };
        let output = Signal { name: target.name.text().into(), format: target.format, len, depth: None };
        let name = layer_name(call).unwrap_or(&output.name).to_owned();
        if self.network.layers.iter().any(|layer| layer.name == name) {
            return Err(
                span.error(format_args!("two layers have the name `{name}`; the comment after a call names its layer"))
            );
        }

        let extras =
            call.arguments.iter().enumerate().skip(1).filter(|&(index, _)| index != output_position(signature));
        let call = LayerCall {
            function,
            span,
            config,
            arrays: &self.arrays,
            io: self.network.io,
            input,
            output: &output,
            extras: extras.map(|(_, argument)| argument).collect(),
            parameter: parameter.transpose()?,
        };
        let layer = |name, operation, format| Layer {
            name,
            operation,
            output: Signal { format, ..output.clone() },
            place: span.place(),
        };
        let layers = if is_dense(function) {
            match call.dense(self.backend)? {
                (dense, build, None) => vec![(layer(name, Operation::Dense(dense), output.format), build)],
                (dense, build, Some((activation, before))) => {
                    // The activation's own name is not in the firmware. This is what hls4ml calls one inside a Keras layer.
                    let folded = layer(
                        format!("{name}_{}", activation.name()),
                        Operation::Activation(activation),
                        output.format,
                    );
                    vec![
                        (layer(name, Operation::Dense(dense), before), build),
                        (folded, Build::Latency { reuse: build.reuse() }),
                    ]
                }
            }
        } else {
            vec![(layer(name, call.operation()?, output.format), Build::Latency { reuse: call.config.reuse()? })]
        };
        for (layer, build) in layers {
            self.network.layers.push(layer);
            self.builds.push(build);
        }
        Ok(())
    }

    fn check_sequence(&self, source: &Wire, read: &Expression, target: &Wire, written: &Expression) -> Result<()> {
        let current = &self.current().name;
        if source.name.text() != current {
            return Err(read.span.error(format_args!(
                "this layer reads `{}`, but the latest values are in `{current}`; branches are not supported",
                read.span.text()
            )));
        }
        let mut earlier = (0..=self.network.layers.len()).map(|layer| &self.network.input_of(layer).name);
        if earlier.any(|name| name == target.name.text()) {
            return Err(written.span.error(format_args!(
                "`{}` already holds values; writing it again is not supported",
                written.span.text()
            )));
        }
        Ok(())
    }

    fn finish(mut self, top: &Span) -> (Network, Builds, Vec<Finding>) {
        let mut depths: Vec<_> = std::mem::take(&mut self.pragmas.depths).into_iter().collect();
        depths.sort_by_key(|(_, (_, span))| span.bytes.start);
        for (variable, (depth, span)) in depths {
            match self.wires.get(&variable).filter(|wire| !matches!(wire.carrier, Carrier::Array(_))) {
                Some(wire) => {
                    let carried = self.network.layers.iter_mut().filter(|layer| layer.output.name == wire.name.text());
                    carried.for_each(|layer| layer.output.depth = Some(depth));
                }
                None => self.pragmas.ignore(&span, "a STREAM pragma on what is not a stream"),
            }
        }
        if self.pragmas.style.is_none() {
            self.pragmas.ignore(top, "the lack of a DATAFLOW or PIPELINE pragma; the cycles are those under dataflow");
        }
        let Pragmas { style, top_interval, mut findings, .. } = self.pragmas;
        findings.extend(self.arrays.into_findings());
        (self.network, Builds { layers: self.builds, style: style.unwrap_or(Style::Dataflow), top_interval }, findings)
    }
}
