//! A call of a Dense kernel: which one it is, and the activation that it may hold.

use super::layer::LayerCall;
use crate::error::Result;
use crate::hls::network::{Activation, Dense, IoType};
use crate::hls::plan::settings::Backend;
use crate::hls::plan::{Build, Form};
use crate::num::Format;

/// An activation inside a fused kernel, and the type of the Dense result that it reads.
pub(super) type Folded = (Activation, Format);

impl LayerCall<'_> {
    pub fn dense(&self, backend: Backend) -> Result<(Dense, Build, Option<Folded>)> {
        let (config, n_in, n_out) = (&self.config, self.input.len, self.output.len);
        config.require("n_out", n_out, &self.output.name)?;
        let form = match self.function {
            "dense_fused" => Some(Form::Plain),
            "dense_fused_dot" => Some(Form::Dot),
            "dense_fused_axpy" => Some(Form::Axpy),
            _ => None,
        };
        let (build, folded) = match form {
            Some(form) => {
                let folded = self.folded()?;
                let (multipliers, wait) =
                    (config.count("multiplier_limit")?, config.unsigned("pad_cycles", 0, Some(0))?);
                (Build::Fused { reuse: config.reuse()?, form, multipliers, wait, folds: folded.is_some() }, folded)
            }
            None => (self.unfused(backend)?, None),
        };

        let mut weights = self.weights("weight_t", n_in.saturating_mul(n_out))?;
        if !matches!(build, Build::Resource { .. } | Build::Fused { form: Form::Dot, .. }) {
            weights.values.raw = by_output(&weights.values.raw, n_out);
            weights.negative = by_output(&weights.negative, n_out);
        }
        let counted_zeros = weights.values.raw.iter().filter(|&&raw| raw == 0).count();
        let dense = Dense {
            bias: self.arrays.constants(self.extras[1], config.format("bias_t")?, n_out)?,
            accumulator: config.format("accum_t")?,
            zeros: config.unsigned("n_zeros", 0, Some(if weights.negative.is_empty() { counted_zeros } else { 0 }))?,
            weights,
        };
        Ok((dense, build, folded))
    }

    fn folded(&self) -> Result<Option<Folded>> {
        let (word, span) = self.config.word("activation")?;
        let function = word.strip_prefix("FUSED_").unwrap_or_default().to_lowercase();
        let has_parameter = matches!(function.as_str(), "elu" | "leaky_relu" | "thresholded_relu");
        let parameter = has_parameter.then(|| self.config.parameter("activation_param")).transpose()?;
        let activation = self.activation(if function.is_empty() { &word } else { &function }, parameter, span)?;
        if !activation.folds() {
            return Err(span.error(format_args!("a fused kernel cannot compute {function}")));
        }
        let before = self.config.format("preact_t")?;
        let does_nothing = matches!(activation, Activation::Linear) && before == self.output.format;
        Ok((!does_nothing).then_some((activation, before)))
    }

    fn unfused(&self, backend: Backend) -> Result<Build> {
        let (config, n_in) = (&self.config, self.input.len);
        // The Vitis headers for io_stream go by `strategy`, and all others by the `kernel` alias.
        let alias = config.alias("kernel").filter(|_| !(backend.is_vitis() && self.io == IoType::Stream));
        let (kernel, span) = match (self.function.strip_prefix("dense_"), alias) {
            (Some(kernel), _) => (kernel.to_owned(), self.span),
            (None, Some(alias)) => {
                (alias.path().strip_prefix("nnet::Dense").map_or(alias.path(), str::to_lowercase), &alias.span)
            }
            (None, None) => config.word("strategy")?,
        };
        let reuse = config.reuse()?;
        let (divides, exceeds) = (n_in.is_multiple_of(reuse), reuse > n_in);
        let buildable = match kernel.as_str() {
            "latency" => return Ok(Build::Latency { reuse }),
            "resource" => divides || exceeds,
            "resource_rf_leq_nin" => divides,
            "resource_rf_gt_nin_rem0" => exceeds && reuse.is_multiple_of(n_in),
            "resource_rf_gt_nin" => exceeds,
            _ => {
                return Err(span.error(format_args!(
                    "the Dense kernel `{}` is not supported; the strategies are Latency, Resource and Fused",
                    span.text()
                )));
            }
        };
        if !buildable {
            return Err(config.error(format_args!(
                "the kernel dense_{kernel} cannot build reuse factor {reuse} with {n_in} inputs"
            )));
        }
        Ok(Build::Resource { reuse })
    }
}

/// Reorders weights that are stored input by input.
fn by_output<T: Copy>(by_input: &[T], n_out: usize) -> Vec<T> {
    (0..n_out).flat_map(|output| by_input.iter().skip(output).step_by(n_out).copied()).collect()
}
