//! The loop of a TimeDistributed layer. Its variables hold one time step, and stand for signals that hold all.

use super::Reader;
use crate::error::Result;
use crate::hls::layer::{Parallelism, TimeLoop};
use crate::hls::read::project::config::Config;
use crate::hls::read::project::cpp::ast::{Call, Expression, Item, Loop};
use crate::hls::read::project::cpp::scope::Type;
use crate::hls::read::project::library::Caller;
use crate::hls::read::project::signature::{TIME_STEP_READER, TIME_STEP_WRITER};
use crate::hls::read::project::wire::Carrier;

/// The variable in which a loop puts its time steps together, if `item` does that.
pub(super) fn written(item: &Item) -> Option<&Expression> {
    let Item::Call(call) = item else { return None };
    if call.function.path().starts_with(TIME_STEP_WRITER) { call.arguments.last() } else { None }
}

/// What the pragma at the start of a loop asks for, and the items after it.
fn parallelism(body: &[Item]) -> (Parallelism, &[Item]) {
    let [Item::Pragma(_, words), rest @ ..] = body else { return (Parallelism::Off, body) };
    match &words.iter().map(|word| word.text().to_uppercase()).collect::<Vec<_>>().join(" ")[..] {
        "HLS UNROLL" => (Parallelism::Unroll, rest),
        "HLS PIPELINE" => (Parallelism::Pipeline, rest),
        _ => (Parallelism::Off, body),
    }
}

impl Reader<'_> {
    pub(super) fn time_steps(&mut self, of_time_steps: &Loop) -> Result<()> {
        let Loop { span, counter, count, body } = of_time_steps;
        let (parallelism, body) = parallelism(body);
        let unsupported = || span.error("`for` is not supported, but for one loop that hls4ml writes over time steps");
        let [Item::Call(reader), layers @ .., Item::Call(writer)] = body else { return Err(unsupported()) };
        let calls = |call: &Call, function| call.function.path().starts_with(function);
        if self.time_loop.is_some() || !calls(reader, TIME_STEP_READER) || !calls(writer, TIME_STEP_WRITER) {
            return Err(unsupported());
        }
        let time_steps = self.context.scope.count(count)?;
        self.move_time_step(reader, counter, time_steps)?;
        self.time_loop = Some(TimeLoop { name: span.place().to_string(), time_steps, parallelism });
        layers.iter().try_for_each(|item| self.item(item))?;
        self.move_time_step(writer, counter, time_steps)?;
        self.time_loop = None;
        Ok(())
    }

    /// A call that copies one time step out of a sequence, or into one.
    fn move_time_step(&mut self, call: &Call, counter: &str, time_steps: usize) -> Result<()> {
        let span = &call.function.span;
        let scope = self.context.scope;
        let misfit = || span.error(format_args!("`{}` has other arguments than hls4ml gives it", call.function.last()));
        let ([of_type, config], [index, from, to]) = (&call.function.arguments[..], &call.arguments[..]) else {
            return Err(misfit());
        };
        let Type::Struct(of) = scope.type_argument(config)? else { return Err(misfit()) };
        let members: &[&str] = match call.function.last().rsplit('_').next() {
            Some("2d") => &["n_chan"],
            Some("3d") => &["in_width", "n_chan"],
            Some("4d") => &["in_height", "in_width", "n_chan"],
            _ => return Err(misfit()),
        };
        let len = Config { scope, of }.size(members);
        self.context.library.dialect(&[call.function.last()], &[], Caller { span, io: self.network.io })?;

        let source = self.source(from, Some(of_type), false)?;
        let target = &self.wires.all[self.wires.find(&to.span)?];
        target.check(scope, self.network.io, false, &to.span, Some(of_type))?;
        let all = len.saturating_mul(time_steps);
        let moved = if self.time_loop.is_some() { all } else { len };
        if index.span.text() != counter
            || self.network.signal(source).len != all
            || target.carrier != Carrier::Array(moved)
        {
            return Err(misfit());
        }
        self.wires.write(&to.span, source)
    }
}
