//! A call of a Dense kernel: which one it is, and the activation that it may hold.

use super::config::Config;
use super::layer::{LayerCall, Part, product};
use crate::error::Result;
use crate::finding::Finding;
use crate::hls::dialect::{Dialect, Quirk};
use crate::hls::network::{Activation, Dense, IoType, Operation, Product};
use crate::hls::plan::{Build, Form};
use crate::num::Format;

pub(super) const RESOURCE_KERNELS: [&str; 4] =
    ["dense_resource", "dense_resource_rf_leq_nin", "dense_resource_rf_gt_nin_rem0", "dense_resource_rf_gt_nin"];

impl LayerCall<'_> {
    pub fn dense(&self) -> Result<Vec<Part>> {
        let config = &self.config;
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
            None => (self.unfused()?, None),
        };
        let is_transposed = matches!(build, Build::Resource { .. } | Build::Fused { form: Form::Dot, .. });
        let dense = self.matrix(product(config)?, config, (self.input().len, self.output.len), is_transposed)?;

        if let Build::Latency { reuse } = build {
            self.warn_of_a_lower_limit(&dense, reuse);
        }

        let mut items = self.product_items(config);
        items.extend(match build {
            Build::Latency { .. } => &["dense_latency", "DenseLatency"][..],
            Build::Resource { .. } => &RESOURCE_KERNELS,
            _ => &[],
        });
        items.extend(
            ["dense_wrapper", "dense_latency_wrapper", "dense_resource_wrapper", "data_prepare", "res_write"]
                .iter()
                .filter(|_| self.io == IoType::Stream),
        );
        let format = folded.as_ref().map_or(self.output.format, |&(_, before)| before);
        let dense = Part { operation: Operation::Dense(dense), dialect: self.dialect(&items), format, build };
        let folded = folded.map(|(activation, _)| self.part(Operation::Activation(activation), Dialect::default()));
        [Ok(dense)].into_iter().chain(folded).collect()
    }

    /// Synthesis allocates no more multipliers than `multiplier_limit`, which hls4ml derives from the reuse factor.
    fn warn_of_a_lower_limit(&self, dense: &Dense, reuse: usize) {
        let usual = dense.weights.values.raw.len().div_ceil(reuse).saturating_sub(dense.zeros / reuse);
        if let Ok((limit, span)) = self.config.constant("multiplier_limit")
            && limit.unsigned(0, span).is_ok_and(|limit| limit < usual)
        {
            let message = format!(
                "the timing model does not heed this limit, but takes the {usual} multipliers of reuse factor {reuse}"
            );
            self.context.findings.borrow_mut().push(Finding::warning("pragma", span.place(), message));
        }
    }

    /// The items of the library that multiply. `ceillog2` stands for the `cast` of binary counts.
    pub fn product_items<'c>(&self, config: &'c Config) -> Vec<&'c str> {
        let product = config.alias("product").map(|alias| alias.last());
        product
            .into_iter()
            .chain(["cast", "ceillog2"].into_iter().filter(|_| self.input().format.is_binary()))
            .collect()
    }

    /// The weights and biases of the call. `is_transposed` if the weights are stored output by output.
    pub fn matrix(
        &self,
        product: Product,
        config: &Config,
        (n_in, n_out): (usize, usize),
        is_transposed: bool,
    ) -> Result<Dense> {
        let mut weights = self.weights(product, config, "weight_t", n_in.saturating_mul(n_out))?;
        if !is_transposed {
            weights.order_by_output(n_out);
        }
        let counted_zeros = weights.values.raw.iter().filter(|&&raw| raw == 0).count();
        Ok(Dense {
            bias: self.arrays.constants(self.arguments.extras[1], config.format("bias_t")?, n_out)?,
            accumulator: config.format("accum_t")?,
            zeros: config.unsigned("n_zeros", 0, Some(if weights.negative.is_empty() { counted_zeros } else { 0 }))?,
            weights,
        })
    }

    /// The activation inside a fused kernel, and the type of the Dense result that it reads.
    fn folded(&self) -> Result<Option<(Activation, Format)>> {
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

    fn unfused(&self) -> Result<Build> {
        let (config, n_in) = (&self.config, self.input().len);
        // The Vitis headers for io_stream go by `strategy`, as all did before the `kernel` alias.
        let by_strategy = (self.context.backend.is_vitis() && self.io == IoType::Stream)
            || self.dialect(&[]).has(Quirk::KernelByStrategy);
        let alias = config.alias("kernel").filter(|_| !by_strategy);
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
