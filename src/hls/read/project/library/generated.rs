//! The classes that hls4ml generates for a layer, held to what it would generate for that layer.

use super::definitions::{Defined, checksum};
use crate::hls::kernel::{Matrix, Product, Window};

/// That of the pointwise kernel of hls4ml 1.0 and 1.1, without its name and its calls for the slices.
const POINTWISE_FRAME: u32 = 0xb2c1_ac06;

/// That of a kernel of ResourceUnrolled, without its name and its products.
const UNROLLED_FRAME: u32 = 0xdc41_bbe9;

/// Whether a `fill_buffer` class copies the elements under `window`, for each of `partitions` runs of positions.
pub(super) fn fills_the_window(class: &Defined, window: Window, partitions: usize) -> bool {
    let Some((_, mut body)) = class.text.split_once("const unsigned partition ) { ") else { return false };
    let mut continues_with = |statement: String| body.strip_prefix(&statement).map(|rest| body = rest).is_some();
    let patches = window.patches();
    let mut elements = patches.picks();
    for partition in 0..partitions {
        if !continues_with(format!("if ( partition == {partition} ) {{ ")) {
            return false;
        }
        for pixel in 0..window.positions() / partitions {
            for (slot, element) in elements.by_ref().take(window.area() * window.channels).enumerate() {
                let value = element.map_or("0".into(), |element| format!("data [ {element} ]"));
                if !continues_with(format!("buffer [ {pixel} ] [ {slot} ] = {value} ; ")) {
                    return false;
                }
            }
        }
        if !continues_with("} ".into()) {
            return false;
        }
    }
    body == "} } "
}

/// Whether a `pointwise_conv` class cuts its input into `slices`, and hands each to the pointwise kernel.
pub(super) fn convolves_each_slice(class: &Defined, slices: usize) -> bool {
    let call = |slice| {
        let arguments = format!("data_tmp [ {slice} ] , res_tmp [ {slice} ] , weights , biases");
        format!("pointwise_conv_1d_latency_cl < data_T , res_T , CONFIG_T > ( {arguments} ) ; ")
    };
    let calls: String = (0..slices.min(class.text.len())).map(call).collect();
    let Some((before, after)) = class.text.split_once(&calls) else { return false };
    let frame = format!("{}... {after}", before.replacen(class.span.text(), "", 1));
    checksum(frame.as_bytes()) == POINTWISE_FRAME
}

/// Whether a class of ResourceUnrolled has a block for each cycle, with the products that Resource takes in it. Only
/// those of a weight that is zero may be missing.
pub(super) fn adds_each_product(class: &Defined, matrix: &Matrix, reuse: usize) -> bool {
    const PRODUCT: &str = "static_cast < typename CONFIG_T :: accum_t > ( CONFIG_T :: template product < data_T , \
                           typename CONFIG_T :: weight_t > :: product";
    let Some(start) = class.text.find("{ { ") else { return false };
    let (before, mut rest) = class.text.split_at(start + 2);
    let mut continues_with = |text: &str| rest.strip_prefix(text).map(|after| rest = after).is_some();
    let (n_in, _) = matrix.size();
    let weights = &matrix.weights;
    let zero_adds_nothing = matches!(weights.product, Product::Mult | Product::WeightTernary | Product::DataBinary);
    for cycle in 0..reuse {
        if !continues_with("{ ") {
            return false;
        }
        for (weight, &raw) in weights.values.raw.iter().enumerate().skip(cycle).step_by(reuse) {
            let [output, input] = [weight / n_in, weight % n_in];
            let statement = format!("acc [ {output} ] + = {PRODUCT} ( data [ {input} ] , weights [ {weight} ] ) ) ; ");
            if !(continues_with(&statement) || (raw == 0 && zero_adds_nothing)) {
                return false;
            }
        }
        if !continues_with("} ") {
            return false;
        }
    }
    let frame = format!("{}... {rest}", before.replacen(class.span.text(), "", 1));
    checksum(frame.as_bytes()) == UNROLLED_FRAME
}

/// Whether a class has one method, which hands its first two arguments to `function`.
pub(super) fn only_calls(class: &Defined, function: &str) -> bool {
    let ending = format!("= nullptr ) {{ {function} ( inp , out ) ; }} }} ");
    class.text.ends_with(&ending) && class.text.matches('{').count() == 2
}
