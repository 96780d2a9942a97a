//! An embedding: each input picks a row of a table.

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::float::Formula;
use crate::hls::kernel::{Builder, Constants, Rom, Step};
use crate::hls::layer::precision::parse_type;
use crate::hls::layer::{InnerType, LayerContext, Operation, Role, WordLoop};
use crate::hls::model::{Array, Converting, ModelLayer, Types};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::project::{Fingerprints, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;
use crate::num::Format;

register!(
    KerasClass::new("Embedding", read_keras),
    FirmwareFunction::new("embedding", Signature::Arrays(1), read_call)
        .streaming_len(|config, _| Ok(config.size(&["n_in", "n_out"]))),
    Fingerprints(include_str!("fingerprints.txt")),
);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Embedding {
    /// Row by row.
    pub table: Constants,
    pub row_len: usize,
}

struct FloatEmbedding {
    table: Array,
    row_len: usize,
}

fn read_keras(layer: &mut KerasLayer) -> Result<()> {
    let [len] = layer.shape()[..] else { return Err(Error::new("hls4ml embeds only a vector of indices")) };
    if layer.options.flag("mask_zero", false)? {
        return Err(layer.options.unsupported("mask_zero"));
    }
    let row_len = layer.options.size("output_dim")?;
    let table = layer.weights.take("embeddings", &[layer.options.size("input_dim")?, row_len])?.array;
    layer.push(FloatEmbedding { table, row_len }, vec![len, row_len]).map(drop)
}

fn read_call(call: &LayerCall) -> Result<Vec<Part>> {
    let config = &call.config;
    let len = config.count("n_in")?;
    let row_len = config.count("n_out")?;
    call.require_sizes(len, len.saturating_mul(row_len))?;
    call.require_words(&[len], row_len)?;
    let table = call.constants(0, config.format("embeddings_t")?, config.size(&["vocab_size", "n_out"]))?;
    call.only_part(Embedding { table, row_len })
}

/// An index outside the table takes the nearest row.
fn formula(table: Vec<f64>, row_len: usize) -> Formula {
    Box::new(move |inputs| {
        let first_of = |&index: &f64| (index as usize).min(table.len() / row_len - 1) * row_len;
        inputs[0].iter().map(first_of).flat_map(|first| &table[first..][..row_len]).copied().collect()
    })
}

impl Operation for Embedding {
    fn kind(&self) -> &'static str {
        "embedding"
    }

    fn class(&self) -> &'static str {
        "Embedding"
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        Some([inputs[0], &[self.row_len]].concat())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let rom = Rom { format: self.table.format, entries: self.table.raw[..].into() };
        let b = Builder::default();
        // hls4ml multiplies before it truncates, so an index with a fraction starts within a row.
        let scaled = b.input(0, context.input()) * b.int(self.row_len as i64);
        let last_row = b.int((self.table.raw.len() - self.row_len) as i64);
        let first = scaled.max(b.int(0)).min(last_row).to(Format::fixed(32, 32)?);
        let entry = |column| (first + b.int(column as i64)).look_up(&rom).to(context.result());
        let row: Vec<_> = (0..self.row_len).map(entry).collect();
        Ok(vec![Step::Datapath(b.finish(&row, context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        Ok(formula(self.table.reals(), self.row_len))
    }

    fn domain(&self) -> Option<[f64; 2]> {
        Some([0.0, (self.table.raw.len() / self.row_len - 1) as f64])
    }

    fn word_loop(&self) -> WordLoop {
        WordLoop::Moves { words_at_once: 1 }
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        vec![InnerType::of_constants(Role::Weight, "Precision.embeddings", &self.table)]
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        if key == "Precision.embeddings" {
            self.table.retype(parse_type(value)?);
        }
        Ok(key == "Precision.embeddings")
    }
}

impl ModelLayer for FloatEmbedding {
    fn class(&self) -> &'static str {
        "Embedding"
    }

    fn float(&self) -> Result<Formula> {
        Ok(formula(self.table.values.clone(), self.row_len))
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        types.variables = vec![converting.variable("embeddings", self.table.clone())?];
        Ok(())
    }

    fn lower(&self, types: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(Embedding { table: types.variables[0].to_biases()?, row_len: self.row_len }))
    }
}
