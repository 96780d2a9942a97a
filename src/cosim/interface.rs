//! Which pins of a top module carry which values. The vendor's tools and releases name them in many
//! ways, but always declare them in the order of the function's arguments.

use super::verilog::{Pin, Verilog};
use crate::error::{Error, Result};
use crate::hls::layer::Signal;

const HANDSHAKES: [&str; 4] = ["_ap_vld", "_ap_ack", "_TVALID", "_TREADY"];

/// A data pin with its handshake. A word of a signal lies in one lane, or in one for each element.
#[derive(Clone, Debug)]
pub(super) struct Lane {
    pub data: Pin,
    pub valid: Option<String>,
    pub ready: Option<String>,
    /// The design's input or output.
    pub port: usize,
    /// Its elements of a word.
    pub elements: std::ops::Range<usize>,
    /// The bits from one element to the next.
    pub stride: usize,
}

fn is_data(pin: &Pin) -> bool {
    let is_control = pin.name.starts_with("ap_") && !pin.name.starts_with("ap_return");
    // A module inside a dataflow region tells its parent on which stream it is blocked.
    let is_status = !pin.is_input && pin.name.ends_with("_blk_n");
    !is_control
        && !is_status
        && !pin.name.starts_with("const_size_")
        && !HANDSHAKES.iter().any(|ending| pin.name.ends_with(ending))
}

/// `out_3`, `out_3_V` and `out_V_data_3_V_TDATA` are all element 3.
fn element(pin: &Pin) -> Option<(&str, usize)> {
    let (stem, number) = pin.name.trim_end_matches("_TDATA").trim_end_matches("_V").rsplit_once('_')?;
    Some((stem, number.parse().ok()?))
}

/// The bits from one element to the next on a pin with `count` of them.
fn stride(pin: &Pin, count: usize, width: usize) -> Option<usize> {
    let is_stream = pin.name.ends_with("_TDATA");
    let padded = [width.next_multiple_of(8), width.next_power_of_two().max(8)];
    let packed = pin.width == count * width || (is_stream && pin.width == (count * width).next_multiple_of(8));
    padded.into_iter().find(|stride| is_stream && pin.width == count * stride).or(packed.then_some(width))
}

pub(super) fn lanes(verilog: &Verilog, signals: &[&Signal], is_input: bool) -> Result<Vec<Lane>> {
    let role = if is_input { "input" } else { "output" };
    let misfit = |cause: String| {
        Error::in_file(&verilog.folder, format_args!("module `{}` does not fit the design: {cause}", verilog.top))
    };
    let pins: Vec<_> = verilog.pins.iter().filter(|pin| pin.is_input == is_input && is_data(pin)).collect();
    let mut rest = &pins[..];
    let mut lanes = Vec::new();
    for (port, signal) in signals.iter().enumerate() {
        let count = signal.len / signal.words;
        let width = signal.format.width() as usize;
        let first = rest.first().ok_or_else(|| misfit(format!("it has no port for the {role} `{}`", signal.name)))?;
        let mut split: Vec<_> = rest.iter().take(count).filter_map(|&pin| Some((element(pin)?, pin))).collect();
        split.sort_by_key(|&(element, _)| element);
        let is_split =
            split.len() == count && split.iter().zip(0..).all(|(&(part, _), index)| part == (split[0].0.0, index));
        let parts = if is_split {
            split.into_iter().map(|((_, index), pin)| (pin, index..index + 1)).collect()
        } else {
            vec![(*first, 0..count)]
        };
        rest = &rest[parts.len()..];
        for (pin, elements) in parts {
            let stride = stride(pin, elements.len(), width).ok_or_else(|| {
                misfit(format!(
                    "`{}` has {} bits, but the {role} `{}` is {count} of {}",
                    pin.name, pin.width, signal.name, signal.format
                ))
            })?;
            let named = |endings: [&str; 2]| {
                let names = endings.map(|ending| format!("{}{ending}", pin.name.trim_end_matches("_TDATA")));
                names.into_iter().find(|name| verilog.pins.iter().any(|pin| pin.name == *name))
            };
            let valid = named(["_ap_vld", "_TVALID"]);
            let ready = named(["_ap_ack", "_TREADY"]);
            lanes.push(Lane { data: pin.clone(), valid, ready, port, elements, stride });
        }
    }
    rest.first().map_or(Ok(lanes), |pin| {
        Err(misfit(format!("its {role} `{}` is none of the design's, and is not supported", pin.name)))
    })
}

#[test]
fn elements_are_packed_or_padded_as_the_width_tells() {
    let of =
        |name: &str, bits, count, width| stride(&Pin { name: name.into(), is_input: true, width: bits }, count, width);
    assert_eq!([of("x", 54, 3, 18), of("x", 56, 3, 18), of("x", 72, 3, 18)], [Some(18), None, None]);
    assert_eq!([56, 72, 96, 64].map(|bits| of("x_TDATA", bits, 3, 18)), [Some(18), Some(24), Some(32), None]);
}
