//! What the calls of the top function are of.

use super::cpp::ast::{Call, Function, Item};
use super::function::FirmwareFunction;
use super::generated::{Definition, Generated};
use super::signature::{ADVICE, Arguments, Signature, is_layer, layer_name};
use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub(super) enum Callee<'a> {
    Library(&'static FirmwareFunction),
    Generated(&'a Definition),
    /// One stream to several.
    Clone,
    Repack,
}

impl<'a> Callee<'a> {
    pub fn of(call: &Call, generated: &'a Generated) -> Result<Self> {
        let of_project = |name: &String| generated.get(name).map(Self::Generated);
        let found = match &call.function.parts[..] {
            [space, name] if space == "nnet" && name == "clone_stream" => Some(Self::Clone),
            [space, name] if space == "nnet" && name == "repack_stream" => Some(Self::Repack),
            [space, name] if space == "nnet" => FirmwareFunction::named(name).map(Self::Library).or(of_project(name)),
            // A project that has a namespace generates its functions in it.
            [_, name] => of_project(name),
            _ => None,
        };
        found.ok_or_else(|| Self::unsupported(call))
    }

    pub fn unsupported(call: &Call) -> Error {
        let layer = layer_name(call).map_or(String::new(), |name| format!("layer `{name}`: "));
        call.function.span.error(format_args!("{layer}`{}` is not supported{ADVICE}", call.function.path()))
    }

    pub fn function(self) -> Option<&'static FirmwareFunction> {
        if let Self::Library(function) = self { Some(function) } else { None }
    }

    pub fn signature(self) -> Signature {
        match self {
            Self::Library(function) => function.signature,
            Self::Repack => Signature::Length,
            Self::Generated(_) | Self::Clone => Signature::NoConfig,
        }
    }
}

/// The items of a function, with those of its loops in their places.
pub(super) fn statements(body: &[Item]) -> impl Iterator<Item = &Item> {
    body.iter().flat_map(|item| if let Item::Loop(inner) = item { &inner.body } else { std::slice::from_ref(item) })
}

/// Refuses the first call that is no supported layer.
pub(super) fn check_calls(body: &[Item], generated: &Generated) -> Result<()> {
    statements(body).try_for_each(|item| match item {
        Item::Call(call) if is_layer(call) => Callee::of(call, generated).map(drop),
        Item::Once(items) => check_calls(items, generated),
        _ => Ok(()),
    })
}

/// `None` unless it is a call as hls4ml writes it.
pub(super) fn arguments_of<'a>(call: &'a Call, generated: &Generated) -> Option<Arguments<'a>> {
    Arguments::of(call, Callee::of(call, generated).ok()?.signature()).ok()
}

pub(super) fn layer_calls<'a>(top: &'a Function, generated: &Generated) -> Vec<Arguments<'a>> {
    let arguments = |item: &'a Item| if let Item::Call(call) = item { arguments_of(call, generated) } else { None };
    statements(&top.body).filter_map(arguments).collect()
}
