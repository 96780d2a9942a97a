//! What can go wrong in a lookup table, and the settings that mend it.

use super::census::Count;
use super::words::number;
use crate::hls::network::{Network, Operation, Softmax, Table};
use crate::hls::retype::Setting;
use crate::num::{Format, ceil_log2};

/// Beyond this distance from the maximum, an exponential hardly counts.
const USEFUL_DISTANCE: f64 = 8.0;

fn step(index: Format, table: Table) -> f64 {
    2f64.powi(index.integer()) / table.size as f64
}

fn largest(format: Format) -> f64 {
    format.real(format.max_raw())
}

/// The inputs that the first table of a layer covers, and how far apart its entries are.
pub(super) fn grid(network: &Network, layer: usize) -> Option<([f64; 2], f64)> {
    let input = network.inputs_of(layer)[0].format;
    match &network.layers[layer].operation {
        Operation::Activation(function) => {
            function.table().map(|(table, span)| (span, (span[1] - span[0]) / table.size as f64))
        }
        Operation::Softmax { function: Softmax::Legacy { exp, .. }, .. } => Some(([-8.0, 8.0], 16.0 / exp.size as f64)),
        Operation::Softmax { function, .. } => {
            let (normaliser, index) =
                (function.normaliser()?, if let &Softmax::Stable(_, distance) = function { distance } else { input });
            Some((
                [index.real(index.min_raw()), largest(index)],
                step(index, normaliser.exp) * f64::from(normaliser.exp_scale.abs()),
            ))
        }
        _ => None,
    }
}

/// `x` is the layer's input. A softmax saturates where its exponentials, their sum or its inverse do not fit.
pub(super) fn count(network: &Network, layer: usize, x: &[f64]) -> Count {
    let (span, step) = grid(network, layer).unwrap_or_default();
    let (mut indices, mut saturations) = (Vec::new(), 0);
    match &network.layers[layer].operation {
        &Operation::Softmax { ref function, len, stride } => {
            for first in (0..x.len()).filter(|first| first % (len * stride) < stride) {
                let slice = || x[first..].iter().step_by(stride).take(len);
                let max =
                    if let Softmax::Latency(_) = function { 0.0 } else { slice().fold(f64::MIN, |max, &x| max.max(x)) };
                indices.extend(slice().map(|x| if let Softmax::Stable(..) = function { max - x } else { x - max }));
                let Some(it) = function.normaliser() else { continue };
                let exps = || slice().map(|x| ((x - max) * f64::from(it.exp_scale)).exp());
                let sum: f64 = exps().sum();
                let fits = |value: f64, format: Format| value <= largest(format) + format.step();
                let all_fit = exps().all(|exp| fits(exp, it.exp.format))
                    && fits(sum, it.accumulator)
                    && fits(sum, it.invert_input)
                    && fits(1.0 / sum, it.invert.format)
                    && sum >= self::step(it.invert_input, it.invert);
                saturations += if all_fit { 0 } else { len };
            }
        }
        _ => indices.extend(x.iter().filter(|&&x| span[1] > 0.0 || x < 0.0)),
    }
    indices.extend(indices.is_empty().then_some(0.0));
    Count {
        saturations: saturations.max(indices.iter().filter(|&&index| index < span[0] || index > span[1]).count()),
        rounded_to_zero: indices.iter().filter(|&&index| index != 0.0 && index.abs() < step).count(),
        is_lossy: true,
        ..Count::within(&indices, span)
    }
}

/// What needs no data to see.
pub(super) fn too_coarse(network: &Network, layer: usize) -> Option<String> {
    let (span, step) = grid(network, layer).filter(|&(_, step)| step >= 0.5)?;
    let input = network.inputs_of(layer)[0].format;
    Some(match network.layers[layer].operation {
        Operation::Softmax { .. } => format!(
            "its exp table is too coarse: it spans {} to {} for an input of {input}, in steps of {}, where only differences up to about {USEFUL_DISTANCE} matter",
            number(span[0]),
            number(span[1]),
            number(step)
        ),
        _ => format!("its table is too coarse: it spans {} to {} in steps of {}", span[0], span[1], number(step)),
    })
}

pub(super) fn describe(network: &Network, layer: usize, count: &Count, is_confined: bool) -> String {
    let Count { saturations, values, min, max, low, high, .. } = *count;
    let [min, max, low, high, exp_step] = [min, max, low, high, grid(network, layer).unwrap_or_default().1].map(number);
    let coarse = too_coarse(network, layer).filter(|_| !is_confined);
    match (&network.layers[layer].operation, coarse) {
        (_, Some(coarse)) => coarse,
        (Operation::Activation(_), _) if is_confined => {
            format!(
                "its table is saturated: {saturations} of {values} inputs, from {min} to {max}, lie outside its {low} to {high}"
            )
        }
        (Operation::Activation(function), _) if let Some((table, _)) = function.table() => {
            format!(
                "its table is too coarse or saturated: {} entries of {}, in steps of {exp_step}",
                table.size, table.format
            )
        }
        (Operation::Softmax { function, .. }, _) if let Some(it) = function.normaliser() => match saturations {
            0 => format!(
                "its tables are too coarse: the exp table has steps of {exp_step} and entries of {}, and the inverse table steps of {} and entries of {}",
                it.exp.format,
                number(step(it.invert_input, it.invert)),
                it.invert.format
            ),
            _ => format!(
                "its tables are saturated for {saturations} of {values} values: indices run from {min} to {max} in a table from {low} to {high}, with exponentials of {}, a sum of {} and an inverse of {}",
                it.exp.format, it.accumulator, it.invert.format
            ),
        },
        _ => format!("its legacy tables are too coarse, and saturated for {saturations} of {values} values"),
    }
}

/// Ever better tables. The last is too large to offer, and stands for a table that loses nothing.
pub(super) fn ladder(network: &Network, layer: usize) -> Vec<Vec<Setting>> {
    let set = |key, value: String| Setting::new(&network.layers[layer].name, key, value);
    let unsigned = |width: u32, integer: u32| format!("ap_ufixed<{width},{integer},AP_RND,AP_SAT>");
    match &network.layers[layer].operation {
        Operation::Activation(function) if let Some((table, _)) = function.table() => {
            let rung = |(size, width): (usize, u32)| {
                let is_coarse = table.format.fraction() < width as i32 - 8 || largest(table.format) < 8.0;
                let changes = [
                    (table.size < size).then(|| set("TableSize", size.to_string())),
                    is_coarse.then(|| set("table_t", format!("ap_fixed<{width},8>"))),
                ];
                changes.into_iter().flatten().collect()
            };
            [(1024, 18), (4096, 22), (1 << 15, 28)].map(rung).into()
        }
        Operation::Softmax { function, len, .. } => {
            let stable = || (!matches!(function, Softmax::Stable(..))).then(|| set("Implementation", "stable".into()));
            let scale = function.normaliser().map_or(0, |it| -it.exp_scale.abs().log2().floor() as i32);
            let distance = |bits: u32| set("inp_norm_t", format!("ap_ufixed<{bits},{},AP_RND,AP_SAT>", 4 + scale));
            let (own_bits, sum) =
                (function.normaliser().map_or(10, |it| ceil_log2(it.exp.size).max(10)), ceil_log2(len + 1));
            let rung = |(bits, width): (u32, u32)| {
                let changes = [
                    distance(bits),
                    set("exp_table_size", (1 << bits).to_string()),
                    set("exp_table_t", unsigned(width, 1)),
                    set("Precision.accum", unsigned(width + sum, 1 + sum)),
                    set("inv_inp_t", unsigned(bits, sum)),
                    set("inv_table_size", (1 << bits).to_string()),
                    set("inv_table_t", unsigned(width, 1)),
                ];
                stable().into_iter().chain(changes).collect()
            };
            let index_alone = stable().into_iter().chain([distance(own_bits)]).collect();
            [index_alone].into_iter().chain([(10, 16), (12, 18), (14, 22)].map(rung)).collect()
        }
        _ => vec![Vec::new()],
    }
}
