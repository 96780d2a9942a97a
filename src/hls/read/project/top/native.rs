//! The calls that run from the project's own C++, under `--native`.

use std::sync::Arc;

use super::Reader;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::build::Build;
use crate::hls::kernel::{Dialect, NativeKernel};
use crate::hls::layer::{IoType, Native, Signal};
use crate::hls::read::project::call::Part;
use crate::hls::read::project::callee::Callee;
use crate::hls::read::project::cpp::ast::{Call, Expression, Function, Item};
use crate::hls::read::project::native::{Argument, NativeSources};
use crate::hls::read::project::signature::{ADVICE, layer_name};
use crate::hls::read::project::wire::{Carrier, within_limit};

/// The variable that an unknown function writes. hls4ml gives it after the inputs, and before the weights.
pub(super) fn written<'a>(top: &Function, call: &'a Call) -> Option<&'a Expression> {
    let locals = top.body.iter().filter_map(|item| if let Item::Variable(local) = item { Some(local) } else { None });
    let variables: Vec<_> = top.parameters.iter().chain(locals).map(|variable| variable.name.last()).collect();
    call.arguments.iter().rfind(|argument| variables.contains(&argument.span.text()))
}

impl Reader<'_> {
    /// Reads a call as ever, and compiles it if that fails.
    pub(super) fn layer_or_native(&mut self, call: &Call, sources: NativeSources) -> Result<()> {
        let before = (self.network.clone(), self.drained.clone());
        let read = match Callee::of(call, self.context.generated) {
            Ok(Callee::Clone) => return self.clone_stream(call),
            Ok(_) if sources.cast_doubt_on(call) => {
                Err(Error::new("a declaration that it may use is beyond bitbeat's reader"))
            }
            callee => callee.and_then(|callee| self.layer(call, callee)),
        };
        let Err(reason) = read else { return Ok(()) };
        (self.network, self.drained) = before;
        self.builds.truncate(self.network.layers.len());
        let name = self.native_layer(call, sources)?;
        let reason = reason.cause().replace(ADVICE, "").replace(&format!("layer `{name}`: "), "");
        let message = format!("it runs from the project's own C++, as in the C simulation: {reason}");
        self.context.findings.borrow_mut().push(Finding::warning(Code::Native, name, message));
        Ok(())
    }

    /// Returns the layer's name.
    fn native_layer(&mut self, call: &Call, native: NativeSources) -> Result<String> {
        let span = &call.function.span;
        let io = self.network.io;
        let named_variables = call.arguments.iter().filter_map(|argument| {
            let wire = self.wires.all[self.wires.find(&argument.span).ok()?].clone();
            Some((argument, Argument { name: &argument.span, wire }))
        });
        let (read, unwritten): (Vec<_>, Vec<_>) = named_variables.partition(|(_, it)| it.wire.holds.is_some());
        let most_inputs = if io == IoType::Stream { 2 } else { usize::MAX };
        let ([(_, output)], true) = (&unwritten[..], (1..=most_inputs).contains(&read.len())) else {
            return Err(span.error(format_args!(
                "`{}` reads {} variables and writes {}; --native runs a layer with one output, and in io_stream with up to two inputs",
                call.function.path(),
                read.len(),
                unwritten.len()
            )));
        };
        let name = layer_name(call).unwrap_or(output.name.text()).to_owned();
        self.check_name(&name, span)?;
        output.wire.check(self.context.scope, io, false, output.name, None)?;
        let sources =
            read.iter().map(|(argument, _)| self.source(argument, None, false)).collect::<Result<Vec<_>>>()?;
        let inputs: Vec<_> = read.into_iter().map(|(_, input)| input).collect();
        let launch = native.build(&name, call, &inputs, output)?;

        let variables = || inputs.iter().chain([output]).map(|variable| variable.wire.carrier);
        let lens: Vec<_> = match io {
            IoType::Parallel => variables().map(Carrier::len).collect(),
            IoType::Stream => launch.measure(inputs.len() + 1)?,
        };
        for ((&source, input), &len) in sources.iter().zip(&inputs).zip(&lens) {
            self.learn_len(source, len.max(1));
            let held = self.network.signal(source).len / self.time_step_count();
            if len != held {
                let cause =
                    format_args!("layer `{name}` reads {len} values of `{}`, which holds {held}", input.name.text());
                return Err(span.error(cause));
            }
        }
        let len = within_limit(lens[inputs.len()], io, span)?;
        if len == 0 {
            return Err(span.error(format_args!("layer `{name}` writes nothing to `{}`", output.name.text())));
        }
        let format = output.wire.format;
        let operation = Native {
            function: call.function.last().into(),
            inputs: inputs.iter().map(|input| input.wire.format).collect(),
            kernel: Arc::new(NativeKernel::new(launch, lens, format)),
        };
        let part = Part {
            operation: Arc::new(operation),
            dialect: Dialect::default(),
            output: Signal { words: len / output.wire.carrier.len(), ..Signal::new(output.name.text(), format, len) },
            build: Build::Latency { reuse: 1 },
        };
        let layer = self.push_parts(&name, vec![part], sources, span)?;
        self.wires.write(output.name, layer).map(|()| name)
    }
}
