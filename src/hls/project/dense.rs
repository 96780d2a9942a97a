//! A call of a Dense kernel: which one it is, and the activation that it may hold.

use super::config::Config;
use super::cpp::ast::Name;
use super::layer::{LayerCall, Part, other_than, product, product_class};
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::dialect::{Dialect, Quirk};
use crate::hls::network::{Activation, Dense, IoType, Operation, Product};
use crate::hls::plan::{Build, Form};
use crate::num::Format;

const RESOURCE_KERNELS: [&str; 3] =
    ["dense_resource_rf_leq_nin", "dense_resource_rf_gt_nin_rem0", "dense_resource_rf_gt_nin"];

/// A fused kernel fills one of these, by its activation.
const TABLES: [&str; 6] = [
    "init_sigmoid_table",
    "init_tanh_table",
    "init_softplus_table",
    "init_softsign_table",
    "init_selu_table",
    "init_elu_table",
];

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

        let dialect = self.dense_dialect(build)?;
        let format = folded.as_ref().map_or(self.output.format, |&(_, before)| before);
        let dense = Part { operation: Operation::Dense(dense), dialect, format, build };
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
            self.context.findings.borrow_mut().push(Finding::warning(Code::Pragma, span.place(), message));
        }
    }

    fn dense_dialect(&self, build: Build) -> Result<Dialect> {
        let mut named = vec![product_class(&self.config)];
        named.extend(self.kernel_alias()?.map(Name::last));
        let n_in = self.input().len;
        let untaken = match build {
            Build::Resource { reuse } => {
                let kernel = match reuse {
                    _ if reuse <= n_in => RESOURCE_KERNELS[0],
                    _ if reuse.is_multiple_of(n_in) => RESOURCE_KERNELS[1],
                    _ => RESOURCE_KERNELS[2],
                };
                // Where the firmware names a kernel, no choice by the reuse factor leads to another.
                let is_chosen_by_name = named.len() > 1 || RESOURCE_KERNELS.contains(&self.function);
                let others = if is_chosen_by_name { Vec::new() } else { other_than(kernel, &RESOURCE_KERNELS) };
                [others, vec!["dense_latency", "dense_latency_wrapper"]].concat()
            }
            Build::Fused { .. } => {
                let activation = self.config.word("activation")?.0.to_lowercase();
                other_than(&format!("init_{}_table", activation.trim_start_matches("fused_")), &TABLES)
            }
            Build::Latency { .. } | Build::Partitioned { .. } => vec!["dense_resource", "dense_resource_wrapper"],
        };
        self.dialect(&named, &untaken)
    }

    /// The configuration's `kernel`, if the called function heeds it.
    fn kernel_alias(&self) -> Result<Option<&Name>> {
        // The Vitis headers for io_stream go by `strategy`, as all did before the alias.
        let by_strategy = (self.context.backend.is_vitis() && self.io == IoType::Stream)
            || self.own_quirks()?.has(Quirk::KernelByStrategy);
        Ok(self.config.alias("kernel").filter(|_| self.function == "dense" && !by_strategy))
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
        let (kernel, span) = match (self.function.strip_prefix("dense_"), self.kernel_alias()?) {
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
