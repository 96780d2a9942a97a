//! The calls of Einsum and EinsumDense.

use super::dense::{EinsumDense, EinsumOfGraphs, Reorder, with_rows_first};
use super::product::Einsum;
use super::recipe::Recipe;
use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::kernel::{Dialect, Product, Quirk};
use crate::hls::layer::{Operation, Signal};
use crate::hls::layers::adder_graph::{Graph, function_name, read_graph};
use crate::hls::layers::transpose::Transpose;
use crate::hls::read::project::{FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;

register!(
    FirmwareFunction::new("einsum", Signature::TwoInputs, read_einsum),
    FirmwareFunction::new("einsum_dense", Signature::EitherArrays(1, 2), read_dense),
);

/// The members that count the rows and the columns, and the one that transposes the first input.
fn read_recipe(call: &LayerCall, [rows, columns, of_left]: [&str; 3]) -> Result<Recipe> {
    let config = &call.config;
    let recipe = Recipe {
        batches: config.count("n_inplace")?,
        rows: config.count(rows)?,
        columns: config.count(columns)?,
        terms: config.count("n_contract")?,
        of_left: Transpose::read(&config.nested(of_left)?)?,
        of_output: Transpose::read(&config.nested("tpose_out_conf")?)?,
    };
    if !recipe.fits() {
        return Err(config.error("its sizes and its transposes do not fit each other"));
    }
    call.require_sizes(recipe.of_left.len(), recipe.of_output.len())?;
    Ok(recipe)
}

fn read_einsum(call: &LayerCall) -> Result<Vec<Part>> {
    let config = &call.config;
    let recipe = read_recipe(call, ["n_free0", "n_free1", "tpose_inp0_config"])?;
    let of_right = Transpose::read(&config.nested("tpose_inp1_config")?)?;
    let right_len = (recipe.batches * recipe.columns).saturating_mul(recipe.terms);
    if [of_right.len(), call.inputs[1].len] != [right_len; 2] {
        return Err(config.error(format_args!("its sizes do not fit `{}`", call.inputs[1].name)));
    }
    if config.product()? != Product::Mult {
        return Err(config.error("an Einsum of binary, ternary or power-of-two values is not supported"));
    }
    let einsum = Einsum { recipe, of_right, accumulator: config.format("accum_t")? };
    Ok(vec![call.part(einsum, call.dialect(&["mult"], &[])?)?])
}

/// The layer, and what puts its results in order if they are not.
fn parts(
    call: &LayerCall,
    layer: impl Operation,
    recipe: &Recipe,
    build: Build,
    dialect: Dialect,
) -> Result<Vec<Part>> {
    let mut parts = vec![Part { build, ..call.part(layer, dialect)? }];
    if let Some(reorder) = Reorder::after(recipe) {
        parts[0].output = Signal { name: format!("{}_unordered", call.output.name), ..call.output.clone() };
        parts.push(Part { build: Build::Latency { reuse: 1 }, ..call.part(reorder, Dialect::default())? });
    }
    Ok(parts)
}

fn read_dense(call: &LayerCall) -> Result<Vec<Part>> {
    let recipe = read_recipe(call, ["n_free_data", "n_free_kernel", "tpose_inp_conf"])?;
    if call.arguments.extras.len() == 1 {
        return read_graphs(call, recipe);
    }
    let config = call.config.nested("dense_conf")?;
    config.require("n_in", recipe.terms, "a row")?;
    config.require("n_out", recipe.columns, "a row of the output")?;
    if config.alias("kernel").is_none_or(|kernel| kernel.last() != "DenseLatency") {
        return Err(config.error("an EinsumDense with another kernel than that of Latency is not supported"));
    }
    let dialect = call.dialect(&["DenseLatency", config.product_class()], &[])?;
    let len = (recipe.batches * recipe.columns).saturating_mul(recipe.terms);
    let weights = call.weights(config.product()?, &config, "weight_t", len, len)?;
    let bias = call.constants(1, config.format("bias_t")?, call.output.len)?;
    let layer = EinsumDense::new(recipe.clone(), &weights, &bias, config.format("accum_t")?)?;

    let rows = layer.schedule().positions().unwrap_or(1);
    let at_once = call.config.unsigned("parallelization_factor", 1, Some(rows))?;
    let partitions = (rows.div_ceil(at_once)..=rows).find(|&count| rows.is_multiple_of(count)).unwrap_or(rows);
    parts(call, layer, &recipe, Build::Latency { reuse: config.reuse()? }.partitioned(partitions), dialect)
}

/// The generated kernel calls a graph for each batch, on that batch's part of one row.
fn graphs_of_kernel(call: &LayerCall, recipe: &Recipe) -> Result<Vec<Graph>> {
    let Recipe { batches, rows, columns, terms, .. } = *recipe;
    let name = function_name(call, "da_kernel")?;
    let other =
        || call.config.error(format_args!("`{name}` is not supported: it is not what hls4ml generates for this layer"));
    let body = call.generated(name).ok_or_else(other)?.body().concat();
    let statements: Vec<_> = body.split_terminator(';').collect();
    if statements.len() != batches {
        return Err(other());
    }
    let of_batch = |(batch, statement): (usize, &str)| {
        let row = format!("({batch}*{rows}+l0)");
        let arguments = format!("(&inp_tpose[{row}*{terms}],&out_tpose[{row}*{columns}])");
        read_graph(call, statement.strip_suffix(&arguments).ok_or_else(other)?, [terms, columns])
    };
    statements.into_iter().enumerate().map(of_batch).collect()
}

fn read_graphs(call: &LayerCall, recipe: Recipe) -> Result<Vec<Part>> {
    let config = &call.config;
    let dialect = call.dialect(&[], &["dense"])?;
    let layer = EinsumOfGraphs {
        graphs: graphs_of_kernel(call, &recipe)?,
        bias: with_rows_first(&recipe, &call.constants(0, config.format("bias_t")?, call.output.len)?),
        accumulator: if dialect.has(Quirk::SumsInResultType) {
            call.output.format
        } else {
            config.format("accum_t")?
        },
        recipe: recipe.clone(),
    };
    parts(call, layer, &recipe, Build::Latency { reuse: 1 }, dialect)
}
