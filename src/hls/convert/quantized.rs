//! The passes for QKeras' scales, and for binary and ternary activations.

use super::graph::Graph;
use super::unit::{Kind, Typed, Unit, Variable};
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::model::{Alpha, Array, Function, Op, Quantizer};
use crate::hls::network::Pool;
use crate::hls::network::Selector;
use crate::hls::precision::Precision;
use crate::num::Float;
use crate::num::Format;

fn apply_alpha(name: String, shape: Vec<usize>, result: Precision, scale: Variable, bias: Variable) -> Unit {
    Unit {
        name,
        class: "ApplyAlpha",
        kind: Kind::Scale { scale, bias },
        sources: Vec::new(),
        shape,
        result,
        accumulator: None,
    }
}

/// The quantiser in which hls4ml holds scales that are powers of two.
fn for_powers_of_two(scales: &Array) -> Result<Typed> {
    let widest = scales.values.iter().map(|scale| scale.log2().abs()).fold(0.0, f64::max);
    let bits = (widest.min(99.0) as i32 + 1).max(2);
    Typed::new(Quantizer::PowerOfTwo { bits, signed: true, most: None, quadratic: false, floors: false }, None, false)
}

/// A quantiser's scale, and the bias with it, becomes a layer `NAME_alpha` whose types are all `auto`.
pub(super) fn factorise_alpha(graph: &mut Graph, index: usize) -> Result<bool> {
    let is_scaled = |variable: &Variable| variable.quantizer.is_some_and(Typed::is_scaled);
    let unit = &graph.units[index];
    let Some(product) = unit
        .product()
        .filter(|it| !it.is_factorised && !unit.is_depthwise() && (is_scaled(&it.weights) || is_scaled(&it.bias)))
    else {
        return Ok(false);
    };
    let Some(typed) = product.weights.quantizer.filter(|typed| !matches!(typed.precision, Precision::Exponent(_)))
    else {
        return Err(
            graph.error(index, "hls4ml fails on a scaled bias beside such a kernel; give the bias quantiser alpha=1")
        );
    };
    let (mut product, outputs) = (product.clone(), product.original.outputs);
    let (quantized, scales) = typed.quantizer.apply(&product.weights.unquantized, typed.columns);
    let scales = Array { values: (0..outputs).map(|output| scales.at(output)).collect(), ..scales };
    let unscaled = Typed { quantizer: typed.quantizer.unscaled(), ..typed };
    let inverses = Array { float: Float::Single, ..scales.map(f64::recip) }.map(|inverse| inverse);
    (product.weights.values, product.weights.quantizer) = (unscaled.apply(&inverses.times(&quantized)), Some(unscaled));

    let exponents = (typed.quantizer.alpha() == Alpha::Auto { power_of_two: true })
        .then(|| for_powers_of_two(&scales))
        .transpose()?;
    let scale = Variable::new(scales, exponents, || Ok(Precision::Auto))?;
    let bias = std::mem::replace(&mut product.bias.values, Array::full(0.0, outputs));
    let bias = Variable::new(bias, product.bias.quantizer, || Ok(Precision::Auto))?;
    let name = format!("{}_alpha", unit.name);
    let alpha = apply_alpha(name.clone(), unit.shape.clone(), Precision::Auto, scale.clone(), bias);
    if scale.values.over(&scale.unquantized).values.iter().any(|ratio| !(0.75..1.5).contains(ratio)) {
        graph.departs(&name, "hls4ml gives these scales an exponent too narrow for them, so some are not the model's");
    }
    if let (Alpha::Auto { power_of_two: false }, Some(format)) =
        (typed.quantizer.alpha(), graph.default_precision()?.number())
    {
        // TensorFlow sums in an order of its own, which moves a fitted scale by a few steps of a float32.
        let ends = |&scale: &f64| {
            [-4.0, 4.0].map(|steps| format.quantize_f64(scale * (1.0 + steps * f64::from(f32::EPSILON))))
        };
        if scale.values.values.iter().map(ends).any(|[low, high]| low != high) {
            let message = format!(
                "{format} shows how TensorFlow rounds as it fits these scales, so their last bits may not be hls4ml's; its project has the exact ones"
            );
            graph.findings.push(Finding::warning(Code::Precision, &name, message));
        }
    }
    product.is_factorised = true;
    graph.units[index].kind = Kind::Matrix(Box::new(product));
    graph.insert_after(index, None, alpha).map(|()| true)
}

/// hls4ml's ternary activation switches at ±0.5, so a layer `NAME_scale` brings the threshold there.
pub(super) fn extract_ternary_threshold(graph: &mut Graph, index: usize) -> Result<bool> {
    let unit = &mut graph.units[index];
    let Kind::Activation(Function::Quantized(Quantizer::Ternary { threshold, .. }), _) = &mut unit.kind else {
        return Ok(false);
    };
    let factor = 0.5 / std::mem::replace(threshold, 0.5);
    if factor == 1.0 {
        return Ok(false);
    }
    let (name, shape, len, source) = (format!("{}_scale", unit.name), unit.shape.clone(), unit.len(), unit.sources[0]);
    let layer = Selector { name: &name, class: "ApplyAlpha" };
    let scale = graph.variable(layer, "scale", Array::full(factor, len), None)?;
    let (bias, result) =
        (graph.variable(layer, "bias", Array::full(0.0, len), None)?, graph.precision(layer, "result")?);
    graph.insert_after(source, Some(index), apply_alpha(name, shape, result, scale, bias)).map(|()| true)
}

/// A scale and the binary or ternary activation after it become a comparison, `bnbt_NAME`.
pub(super) fn merge_thresholds(graph: &mut Graph, index: usize) -> Result<bool> {
    let (offsets, result) = match graph.units[index].kind {
        Kind::Activation(Function::Quantized(Quantizer::Binary { .. } | Quantizer::Sign), _) => {
            (&[0.0][..], Precision::Xnor)
        }
        Kind::Activation(Function::Quantized(Quantizer::Ternary { .. }), _) => {
            (&[0.5, -0.5][..], Precision::Number(Format::int(2)?))
        }
        _ => return Ok(false),
    };
    let Some((before, norm)) = graph.before(index) else { return Ok(false) };
    let Some((scale, bias)) = norm.scale().map(|(scale, bias)| (&scale.values, &bias.values)) else { return Ok(false) };
    if graph.is_shared(before) {
        return Err(graph
            .error(before, "hls4ml merges it with the activation after it, and so takes it from its other readers"));
    }
    let step = graph.units[norm.sources[0]].result.format()?.step();
    let crossing = bias.map(|bias| -bias).over(scale);
    let threshold = |&offset: &f64| {
        let exact = if offset == 0.0 { crossing.clone() } else { scale.number(offset).over(scale).plus(&crossing) };
        exact.map(|exact| (exact / step).floor() * step)
    };
    let (kind, is_reversed) =
        (Kind::Thresholds(offsets.iter().map(threshold).collect()), scale.values.iter().any(|&scale| scale < 0.0));
    let (name, class) = (format!("bnbt_{}", norm.name), "BatchNormalizationQuantizedTanh");
    if is_reversed {
        graph.departs(&name, "some of its scales are negative, and hls4ml does not turn those comparisons round");
    }
    graph.findings.push(Finding::note(
        Code::Merged,
        &graph.units[index].name,
        format!("hls4ml merges it and the layer before it into {name}"),
    ));
    graph.known.push((name.clone(), class));
    let unit = &mut graph.units[index];
    (unit.name, unit.class, unit.kind, unit.result) = (name, class, kind, result);
    graph.remove(before).map(|_| true)
}

/// The maximum of binary values stays binary.
pub(super) fn pool_bits(graph: &mut Graph, index: usize) -> Result<bool> {
    let is_max = matches!(graph.units[index].kind, Kind::Plain(Op::Pooling { pool: Pool::Max, .. }));
    let changes = is_max && graph.before(index).is_some_and(|(_, before)| before.result == Precision::Xnor);
    Ok(changes && std::mem::replace(&mut graph.units[index].result, Precision::Xnor) != Precision::Xnor)
}
