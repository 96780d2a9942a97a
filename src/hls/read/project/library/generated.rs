//! The classes that hls4ml generates for each convolution, held to what it would generate for that layer.

use super::definitions::{Defined, checksum};
use crate::hls::kernel::Window;

/// That of the pointwise kernel of hls4ml 1.0 and 1.1, without its name and its calls for the slices.
const POINTWISE_FRAME: u32 = 0xb2c1_ac06;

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
