//! A call of a Dense kernel: which one it is, and the activation that it may hold.

use std::sync::Arc;

use super::Dense;
use crate::choice::Choice;
use crate::error::Result;
use crate::finding::Code;
use crate::hls::build::{Build, Form};
use crate::hls::kernel::{Dialect, Matrix, Quirk};
use crate::hls::layer::{IoType, Signal};
use crate::hls::layers::activation::{Activation, read_folded, unfilled_tables};
use crate::hls::layers::adder_graph;
use crate::hls::read::project::{Config, FirmwareFunction, LayerCall, Name, Part, Signature};
use crate::hls::read::register;

const fn function(name: &'static str, read: fn(&LayerCall) -> Result<Vec<Part>>) -> FirmwareFunction {
    FirmwareFunction::new(name, Signature::Arrays(2), read).streaming_len(|config, _| config.count("n_out"))
}

register!(
    FirmwareFunction::new("dense", Signature::EitherArrays(0, 2), read_configured)
        .streaming_len(|config, _| config.count("n_out")),
    function("dense_latency", |call| read_unfused(call, Some(DenseKernel::Latency))),
    function("dense_resource", |call| read_unfused(call, Some(DenseKernel::Resource))),
    function("dense_resource_rf_leq_nin", |call| read_unfused(call, Some(DenseKernel::UpToInputs))),
    function("dense_resource_rf_gt_nin_rem0", |call| read_unfused(call, Some(DenseKernel::MultipleOfInputs))),
    function("dense_resource_rf_gt_nin", |call| read_unfused(call, Some(DenseKernel::AboveInputs))),
    function("dense_fused", |call| read_fused(call, Form::Plain)),
    function("dense_fused_dot", |call| read_fused(call, Form::Dot)).writing_single_values(),
    function("dense_fused_axpy", |call| read_fused(call, Form::Axpy)).reading_single_values(),
);

/// The kernels outside a chain. Three are those of Resource, by how the reuse factor compares with `n_in`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DenseKernel {
    Latency,
    /// It chooses one of the others by the reuse factor.
    Resource,
    UpToInputs,
    MultipleOfInputs,
    AboveInputs,
    /// A class that hls4ml generates for the layer.
    Unrolled,
}

impl Choice for DenseKernel {
    const KIND: &str = "Dense kernel";
    const ALL: &[(&str, Self)] = &[
        ("latency", Self::Latency),
        ("resource", Self::Resource),
        ("resource_rf_leq_nin", Self::UpToInputs),
        ("resource_rf_gt_nin_rem0", Self::MultipleOfInputs),
        ("resource_rf_gt_nin", Self::AboveInputs),
        ("resource_unrolled", Self::Unrolled),
    ];
}

impl DenseKernel {
    fn builds(self, n_in: usize, reuse: usize) -> bool {
        match self {
            Self::Latency => true,
            Self::Resource => n_in.is_multiple_of(reuse) || reuse > n_in,
            Self::UpToInputs => n_in.is_multiple_of(reuse),
            Self::MultipleOfInputs => reuse > n_in && reuse.is_multiple_of(n_in),
            Self::AboveInputs => reuse > n_in,
            Self::Unrolled => n_in.is_multiple_of(reuse) || reuse.is_multiple_of(n_in),
        }
    }

    /// What it builds with `config`, and the library's kernels that are then not reached.
    pub fn build(self, config: &Config, n_in: usize, alias: Option<&Name>) -> Result<(Build, Vec<&'static str>)> {
        let reuse = config.reuse()?;
        if !self.builds(n_in, reuse) {
            let name = self.name();
            return Err(config
                .error(format_args!("the kernel dense_{name} cannot build reuse factor {reuse} with {n_in} inputs")));
        }
        if self == Self::Latency {
            return Ok((Build::Latency { reuse }, vec!["dense_resource", "dense_resource_wrapper"]));
        }
        let mut untaken = vec!["dense_latency", "dense_latency_wrapper"];
        if self == Self::Unrolled && alias.is_some() {
            return Ok((Build::Unrolled { reuse, partitions: 1 }, untaken));
        }
        // Where `strategy` chooses, it takes Resource for all but Latency.
        if matches!(self, Self::Resource | Self::Unrolled) && alias.is_none() {
            untaken.extend(unchosen_kernels(n_in, reuse));
        }
        Ok((Build::Resource { reuse }, untaken))
    }
}

/// The kernels of Resource that `dense_resource` does not choose.
fn unchosen_kernels(n_in: usize, reuse: usize) -> Vec<&'static str> {
    let mut kernels = vec!["dense_resource_rf_leq_nin", "dense_resource_rf_gt_nin_rem0", "dense_resource_rf_gt_nin"];
    let chosen = if reuse <= n_in {
        0
    } else if reuse.is_multiple_of(n_in) {
        1
    } else {
        2
    };
    kernels.remove(chosen);
    kernels
}

/// The configuration's `kernel`, if `nnet::dense` heeds it.
fn kernel_alias<'a>(call: &'a LayerCall) -> Result<Option<&'a Name>> {
    // The Vitis headers for io_stream go by `strategy`, as all did before the alias.
    let goes_by_strategy = (call.context.backend.is_vitis() && call.io == IoType::Stream)
        || call.entry_quirks()?.has(Quirk::KernelByStrategy);
    Ok(if goes_by_strategy { None } else { call.config.alias("kernel") })
}

/// The kernel that `alias` names, or else the `strategy` of `config`.
pub(crate) fn configured_kernel(config: &Config, alias: Option<&Name>) -> Result<DenseKernel> {
    let (name, span) = match alias {
        Some(alias) if alias.last().starts_with("dense_resource_unrolled_") => return Ok(DenseKernel::Unrolled),
        Some(alias) => (alias.path().strip_prefix("nnet::Dense").map_or(alias.path(), str::to_lowercase), &alias.span),
        None => config.word("strategy")?,
    };
    let known = DenseKernel::ALL.iter().find(|&&(known, _)| known == name);
    known.map(|&(_, kernel)| kernel).ok_or_else(|| {
        let name = span.text();
        span.error(format_args!(
            "the Dense kernel `{name}` is not supported; the strategies are Latency, Resource, ResourceUnrolled, Fused and distributed arithmetic"
        ))
    })
}

/// The class of the library that the kernel `alias` needs. One that hls4ml generated is held to what it should be.
pub(crate) fn kernel_class<'a>(call: &LayerCall, alias: &'a Name, matrix: &Matrix, build: Build) -> Result<&'a str> {
    let Build::Unrolled { reuse, .. } = build else { return Ok(alias.last()) };
    call.context.library.check_unrolled(alias.last(), matrix, reuse, call.caller())?;
    Ok("cast")
}

/// A call that leaves the choice of the kernel to its configuration.
pub(crate) fn read_configured(call: &LayerCall) -> Result<Vec<Part>> {
    if call.arguments.extras.is_empty() { adder_graph::read_streamed_dense(call) } else { read_unfused(call, None) }
}

/// `called` is the kernel that the call names, unless it leaves the choice to the configuration.
fn read_unfused(call: &LayerCall, called: Option<DenseKernel>) -> Result<Vec<Part>> {
    call.require_lens("n_in", "n_out")?;
    let config = &call.config;
    let n_in = call.input().len;
    let alias = if called.is_none() { kernel_alias(call)? } else { None };
    let kernel = called.map_or_else(|| configured_kernel(config, alias), Ok)?;
    let (build, untaken) = kernel.build(config, n_in, alias)?;
    let matrix = read_matrix(call, kernel != DenseKernel::Latency)?;
    if kernel == DenseKernel::Latency {
        warn_of_a_lower_limit(call, &matrix, build.reuse());
    }
    let mut named = vec![config.product_class()];
    named.extend(alias.map(|alias| kernel_class(call, alias, &matrix, build)).transpose()?);
    let dialect = call.dialect(&named, &untaken)?;
    Ok(vec![Part { build, ..call.part(Dense(matrix), dialect)? }])
}

fn read_fused(call: &LayerCall, form: Form) -> Result<Vec<Part>> {
    call.require_lens("n_in", "n_out")?;
    let config = &call.config;
    let activation = read_folded(call)?;
    let dense_result = config.format("preact_t")?;
    let folds = activation != Activation::Linear || dense_result != call.output.format;
    let build = Build::Fused {
        form,
        multipliers: config.count("multiplier_limit")?,
        wait: config.unsigned("pad_cycles", 0, Some(0))?,
        reuse: config.reuse()?,
        folds,
    };
    let matrix = read_matrix(call, form == Form::Dot)?;
    let dialect = call.dialect(&[config.product_class()], &unfilled_tables(&activation))?;

    let output = Signal { format: dense_result, ..call.output.clone() };
    let mut parts = vec![Part { operation: Arc::new(Dense(matrix)), dialect, output, build }];
    if folds {
        parts.push(call.part(activation, Dialect::default())?);
    }
    Ok(parts)
}

fn read_matrix(call: &LayerCall, is_transposed: bool) -> Result<Matrix> {
    let n_in = call.input().len;
    let n_out = call.output.len;
    call.matrix(call.config.product()?, &call.config, [n_in, n_out], is_transposed, n_in.saturating_mul(n_out))
}

/// Synthesis allocates no more multipliers than `multiplier_limit`, which hls4ml derives from the reuse factor.
fn warn_of_a_lower_limit(call: &LayerCall, matrix: &Matrix, reuse: usize) {
    let usual = matrix.weights.values.raw.len().div_ceil(reuse).saturating_sub(matrix.zeros / reuse);
    if let Ok((limit, span)) = call.config.constant("multiplier_limit")
        && limit.unsigned(0, span).is_ok_and(|limit| limit < usual)
    {
        let message = format!(
            "the timing model does not heed this limit, but takes the {usual} multipliers of reuse factor {reuse}"
        );
        call.warn(Code::Pragma, span, message);
    }
}
