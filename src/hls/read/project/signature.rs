//! The order of the arguments in a call of the top function.

use super::cpp::ast::{Call, Expression};
use crate::error::Result;

pub(super) const LOADERS: [&str; 2] = ["nnet::load_weights_from_txt", "nnet::load_exponent_weights_from_txt"];
pub(super) const TIME_STEP_READER: &str = "nnet::read_time_step_";
pub(super) const TIME_STEP_WRITER: &str = "nnet::write_time_step_";
pub(super) const TRACER: &str = "nnet::save_layer_output";

/// Ends the message about a layer that `--native` can run.
pub(super) const ADVICE: &str = "; --native runs it from the project's own C++";

/// The forms of a layer's call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Signature {
    /// `<input_t, result_t, config>(x, y, ...)`, with so many arrays of weights at the end.
    Arrays(usize),
    /// The same with one of two numbers of arrays. Distributed arithmetic has the weights in its code.
    EitherArrays(usize, usize),
    /// `Arrays` without `result_t`.
    ArraysAndNoResultType(usize),
    /// `<input_t, param_t, result_t, config>(x, parameter, y)`. Old releases have no `param_t`.
    Parameter,
    /// That, or `Arrays(0)`.
    OptionalParameter,
    /// `<input1_t, input2_t, result_t, config>(x1, x2, y)`
    TwoInputs,
    /// `<input_t, result_t>(x, y)`, as a generated function has it.
    NoConfig,
    /// `<input_t, result_t, length>(x, y)`
    Length,
    /// `<input_t, inner_t, result_t, config>(x, y, ...)` with four arrays. Old releases have no `inner_t`.
    TwoLayers,
    /// `<config, input_t, result_t>(x, y)`
    ConfigFirst,
    /// `Arrays(4)`, with up to two initial states and their types after the input and its type.
    Recurrent,
}

/// A call's arguments by their roles. Each variable comes with its template argument, if it has one.
#[derive(Clone)]
pub(crate) struct Arguments<'a> {
    pub inputs: Vec<(&'a Expression, &'a Expression)>,
    pub output: (&'a Expression, Option<&'a Expression>),
    /// Weights, or an activation's parameter.
    pub extras: Vec<&'a Expression>,
    pub parameter_type: Option<&'a Expression>,
    pub config: Option<&'a Expression>,
}

impl<'a> Arguments<'a> {
    pub fn of(call: &'a Call, signature: Signature) -> Result<Self> {
        let plain = |input, output, config, extras: &'a [Expression]| Self {
            inputs: vec![input],
            output,
            extras: extras.iter().collect(),
            parameter_type: None,
            config,
        };
        Ok(match (signature, &call.function.arguments[..], &call.arguments[..]) {
            (Signature::Arrays(count), [from, to, config], [x, y, arrays @ ..]) if arrays.len() == count => {
                plain((x, from), (y, Some(to)), Some(config), arrays)
            }
            (Signature::EitherArrays(fewer, more), [from, to, config], [x, y, arrays @ ..])
                if [fewer, more].contains(&arrays.len()) =>
            {
                plain((x, from), (y, Some(to)), Some(config), arrays)
            }
            (Signature::Recurrent, [types @ .., to, config], [variables @ .., y, _, _, _, _])
                if types.len() == variables.len() && (1..=3).contains(&types.len()) =>
            {
                let arrays = &call.arguments[variables.len() + 1..];
                let arguments = plain((&variables[0], &types[0]), (y, Some(to)), Some(config), arrays);
                Self { inputs: variables.iter().zip(types).collect(), ..arguments }
            }
            (Signature::ArraysAndNoResultType(count), [from, config], [x, y, arrays @ ..]) if arrays.len() == count => {
                plain((x, from), (y, None), Some(config), arrays)
            }
            (Signature::OptionalParameter, [from, to, config], [x, y])
            | (Signature::ConfigFirst, [config, from, to], [x, y]) => {
                plain((x, from), (y, Some(to)), Some(config), &[])
            }
            (
                Signature::Parameter | Signature::OptionalParameter,
                [from, between @ .., to, config],
                [x, parameter, y],
            ) if between.len() <= 1 => {
                let arguments = plain((x, from), (y, Some(to)), Some(config), std::slice::from_ref(parameter));
                Self { parameter_type: between.first(), ..arguments }
            }
            (Signature::TwoInputs, [a_type, b_type, to, config], [a, b, y]) => {
                Self { inputs: vec![(a, a_type), (b, b_type)], ..plain((a, a_type), (y, Some(to)), Some(config), &[]) }
            }
            (Signature::NoConfig, [from, to], [x, y]) | (Signature::Length, [from, to, _], [x, y]) => {
                plain((x, from), (y, Some(to)), None, &[])
            }
            (Signature::TwoLayers, [from, between @ .., to, config], [x, y, arrays @ ..])
                if between.len() <= 1 && arrays.len() == 4 =>
            {
                Self { parameter_type: between.first(), ..plain((x, from), (y, Some(to)), Some(config), arrays) }
            }
            _ => {
                let function = call.function.last();
                return Err(call
                    .function
                    .span
                    .error(format_args!("`{function}` has other arguments than hls4ml gives it{ADVICE}")));
            }
        })
    }
}

pub(super) fn layer_name(call: &Call) -> Option<&str> {
    call.comment.as_deref().filter(|comment| !comment.is_empty())
}

pub(super) fn is_layer(call: &Call) -> bool {
    let function = call.function.path();
    let moves_a_time_step = [TIME_STEP_READER, TIME_STEP_WRITER].iter().any(|start| function.starts_with(start));
    function != TRACER && !LOADERS.contains(&function.as_str()) && !moves_a_time_step
}
