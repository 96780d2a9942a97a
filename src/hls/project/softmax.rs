//! A call of softmax. Its configuration shows which of two generations it is: from hls4ml 1.2 on,
//! it has types and table sizes of its own for each step.

use super::layer::{LayerCall, Part, other_than};
use crate::error::{Result, suggestion};
use crate::hls::network::{IoType, Normaliser, Operation, Softmax, Table};

const KERNELS: [&str; 4] = ["softmax_stable", "softmax_latency", "softmax_legacy", "softmax_argmax"];

impl LayerCall<'_> {
    pub fn softmax(&self) -> Result<Part> {
        let (config, input) = (&self.config, self.input());
        let is_sliced = self.function == "softmax_multidim";
        let len = if is_sliced { config.count("n_slice")? } else { input.len / input.words };
        let stride = if is_sliced { config.count("n_inner")? } else { 1 };
        let outer = if is_sliced { config.count("n_outer")? } else { input.words };
        let slice = if self.io == IoType::Stream { len } else { config.unsigned("n_slice", 1, Some(len))? };
        if len.saturating_mul(stride).saturating_mul(outer) != input.len || slice != len {
            return Err(
                config.error(format_args!("its slices do not make up the {} values of `{}`", input.len, input.name))
            );
        }

        let (implementation, span) = config.word("implementation")?;
        let function = match implementation.as_str() {
            "stable" if config.has("inp_norm_t") => Softmax::Stable(self.normaliser()?, config.format("inp_norm_t")?),
            "stable" => Softmax::SignedStable(self.normaliser()?),
            "latency" => Softmax::Latency(self.normaliser()?),
            "legacy" if self.io == IoType::Parallel && config.has("exp_table_size") => {
                Softmax::Legacy { exp: config.table("exp_table_size")?, invert: config.table("inv_table_size")? }
            }
            "legacy" => Softmax::Legacy { exp: config.table("table_size")?, invert: config.table("table_size")? },
            "argmax" => Softmax::Argmax,
            other => {
                let advice = suggestion(other, ["stable", "latency", "legacy", "argmax"]);
                return Err(span.error(format_args!("the softmax implementation `{other}` is not supported{advice}")));
            }
        };
        let dialect = self.dialect(&[], &other_than(&format!("softmax_{implementation}"), &KERNELS))?;
        self.part(Operation::Softmax { function, len, stride }, dialect)
    }

    fn normaliser(&self) -> Result<Normaliser> {
        let config = &self.config;
        let or = |member: &'static str, older: &'static str| if config.has(member) { member } else { older };
        let table = |of_type, size| -> Result<Table> {
            Ok(Table { format: config.format(of_type)?, size: config.count(or(size, "table_size"))? })
        };
        let mut exp_scale = 1.0;
        if config.has("exp_scale") {
            let (scale, span) = config.constant("exp_scale")?;
            let scale = Some(scale.real(span)? as f32).filter(|scale| scale.is_finite() && *scale != 0.0);
            exp_scale = scale.ok_or_else(|| span.error("exp_scale is zero or too large for a float"))?;
        }
        Ok(Normaliser {
            exp: table("exp_table_t", "exp_table_size")?,
            exp_scale,
            accumulator: config.format(or("accum_t", "exp_table_t"))?,
            invert_input: config.format(or("inv_inp_t", "exp_table_t"))?,
            invert: table("inv_table_t", "inv_table_size")?,
        })
    }
}
