//! The passes for QKeras' scales, and for binary and ternary activations.

use std::sync::Arc;

use super::graph::Graph;
use super::unit::Unit;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::configuration::Selector;
use crate::hls::layer::precision::Precision;
use crate::hls::layers::activation::Function;
use crate::hls::layers::pooling::{FloatPooling, Pool};
use crate::hls::layers::threshold::Threshold;
use crate::hls::model::{Alpha, Array, Quantizer, Typed, Types, Variable};
use crate::num::Format;

/// The quantiser in which hls4ml holds scales that are powers of two.
fn for_powers_of_two(scales: &Array) -> Result<Typed> {
    let widest = scales.values.iter().map(|scale| scale.log2().abs()).fold(0.0, f64::max);
    let bits = (widest.min(99.0) as i32 + 1).max(2);
    Typed::new(Quantizer::PowerOfTwo { bits, signed: true, most: None, quadratic: false, floors: false }, None, false)
}

/// A quantiser's scale, and the bias with it, becomes a layer `NAME_alpha` whose types are all `auto`.
pub(super) fn factorise_alpha(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    let Some((kernel, bias)) = unit.kernel() else { return Ok(false) };
    let is_scaled = |variable: &Variable| variable.quantizer.is_some_and(Typed::is_scaled);
    if unit.is_factorised || unit.is_depthwise() || !(is_scaled(kernel) || is_scaled(bias)) {
        return Ok(false);
    }
    let Some(typed) = kernel.quantizer.filter(|typed| !matches!(typed.precision, Precision::Exponent(_))) else {
        return Err(
            graph.error(index, "hls4ml fails on a scaled bias beside such a kernel; give the bias quantiser alpha=1")
        );
    };
    let outputs = bias.values.len();
    let (quantized, scales) = typed.quantizer.apply(&kernel.unquantized, typed.columns);
    let scales = Array { values: (0..outputs).map(|output| scales.at(output)).collect(), ..scales };
    let inverses = scales.map(f64::recip).to_singles();
    let unscaled = Typed { quantizer: typed.quantizer.unscaled(), ..typed };
    let levels =
        Variable { values: unscaled.apply(&inverses.times(&quantized)), quantizer: Some(unscaled), ..kernel.clone() };
    let no_bias = Variable { values: Array::full(0.0, outputs), ..bias.clone() };

    let alpha = typed.quantizer.alpha();
    let exponents = (alpha == Alpha::Auto { power_of_two: true }).then(|| for_powers_of_two(&scales)).transpose()?;
    let scale = Variable::new(scales, exponents, || Ok(Precision::Auto))?;
    let bias = Variable::new(bias.values.clone(), bias.quantizer, || Ok(Precision::Auto))?;
    let scaling =
        Unit::apply_alpha(format!("{}_alpha", unit.name), unit.shape.clone(), Precision::Auto, scale.clone(), bias);
    warn_of_inexact_scales(graph, &scaling.name, &scale, alpha)?;

    graph.units[index].types.variables = vec![levels, no_bias];
    graph.units[index].is_factorised = true;
    graph.insert_after(index, None, scaling)?;
    Ok(true)
}

fn warn_of_inexact_scales(graph: &mut Graph, name: &str, scale: &Variable, alpha: Alpha) -> Result<()> {
    if scale.values.over(&scale.unquantized).values.iter().any(|ratio| !(0.75..1.5).contains(ratio)) {
        graph.departs(name, "hls4ml gives these scales an exponent too narrow for them, so some are not the model's");
    }
    let (Alpha::Auto { power_of_two: false }, Some(format)) =
        (alpha, graph.configuration.default_precision()?.number())
    else {
        return Ok(());
    };
    // TensorFlow sums in an order of its own, which moves a fitted scale by a few steps of a float32.
    let moved = |scale: f64, steps: f64| format.quantize_f64(scale * (1.0 + steps * f64::from(f32::EPSILON)));
    if scale.values.values.iter().any(|&scale| moved(scale, -4.0) != moved(scale, 4.0)) {
        let message = format!(
            "{format} shows how TensorFlow rounds as it fits these scales, so their last bits may not be hls4ml's; \
             its project has the exact ones"
        );
        graph.findings.push(Finding::warning(Code::Precision, name, message));
    }
    Ok(())
}

/// hls4ml's ternary activation switches at ±0.5, so a layer `NAME_scale` brings the threshold there.
pub(super) fn extract_ternary_threshold(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &mut graph.units[index];
    let Some(Quantizer::Ternary { threshold, rounds, alpha }) = unit.quantizer() else { return Ok(false) };
    if threshold == 0.5 {
        return Ok(false);
    }
    unit.layer = Arc::new(Function::Quantized(Quantizer::Ternary { threshold: 0.5, rounds, alpha }));

    let name = format!("{}_scale", unit.name);
    let layer = Selector { name: &name, class: "ApplyAlpha" };
    let scale = graph.configuration.variable(layer, "scale", Array::full(0.5 / threshold, unit.len()), None)?;
    let bias = graph.configuration.variable(layer, "bias", Array::full(0.0, unit.len()), None)?;
    let result = graph.configuration.precision(layer, "result")?;
    let scaling = Unit::apply_alpha(name, unit.shape.clone(), result, scale, bias);
    let source = unit.sources[0];
    graph.insert_after(source, Some(index), scaling)?;
    Ok(true)
}

/// A scale and the binary or ternary activation after it become a comparison, `bnbt_NAME`.
pub(super) fn merge_thresholds(graph: &mut Graph, index: usize) -> Result<bool> {
    let is_ternary = match graph.units[index].quantizer() {
        Some(Quantizer::Binary { .. } | Quantizer::Sign) => false,
        Some(Quantizer::Ternary { .. }) => true,
        _ => return Ok(false),
    };
    let Some((before, norm)) = graph.before(index) else { return Ok(false) };
    let Some((Variable { values: scale, .. }, Variable { values: bias, .. })) = norm.scale() else { return Ok(false) };
    if graph.is_shared(before) {
        return Err(graph
            .error(before, "hls4ml merges it with the activation after it, and so takes it from its other readers"));
    }

    let step = graph.units[norm.sources[0]].types.result.format()?.step();
    let floored = |exact: &Array| exact.map(|exact| (exact / step).floor() * step);
    let zero_crossing = bias.map(|bias| -bias).over(scale);
    let crossing = |level: f64| scale.number(level).over(scale).plus(&zero_crossing);
    let (thresholds, result) = if is_ternary {
        (
            Threshold::Ternary { high: floored(&crossing(0.5)), low: floored(&crossing(-0.5)) },
            Precision::Number(Format::int(2)?),
        )
    } else {
        (Threshold::Binary(floored(&zero_crossing)), Precision::Xnor)
    };

    let name = format!("bnbt_{}", norm.name);
    if scale.values.iter().any(|&scale| scale < 0.0) {
        graph.departs(&name, "some of its scales are negative, and hls4ml does not turn those comparisons round");
    }
    let activation = graph.units[index].clone();
    let message = format!("hls4ml merges it and the layer before it into {name}");
    graph.findings.push(Finding::note(Code::Merged, &activation.name, message));
    let merged = Unit { name, layer: Arc::new(thresholds), types: Types::of_result(result), ..activation };
    graph.remember(&merged);
    graph.units[index] = merged;
    graph.remove(before)?;
    Ok(true)
}

/// The maximum of binary values stays binary.
pub(super) fn pool_bits(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &graph.units[index];
    let is_max = unit.layer.get::<FloatPooling>().is_some_and(|pooling| pooling.pool == Pool::Max);
    let reads_bits = graph.before(index).is_some_and(|(_, before)| before.types.result == Precision::Xnor);
    let changes = is_max && reads_bits && unit.types.result != Precision::Xnor;
    if changes {
        graph.units[index].types.result = Precision::Xnor;
    }
    Ok(changes)
}
