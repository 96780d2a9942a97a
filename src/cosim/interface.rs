//! Which pins of a top module carry which values. The vendor's tools and releases name them in many
//! ways, but always declare them in the order of the function's arguments.

use std::collections::HashSet;

use super::verilog::{Pin, Verilog};
use crate::error::{Error, Result};
use crate::hls::layer::Signal;

/// The endings of the pins that carry a stream's words: on the top module, and on one inside a dataflow region.
const STREAM_DATA: [&str; 3] = ["_TDATA", "_dout", "_din"];
const VALID: [&str; 4] = ["_ap_vld", "_TVALID", "_empty_n", "_write"];
const READY: [&str; 4] = ["_ap_ack", "_TREADY", "_read", "_full_n"];
/// A module inside a dataflow region tells its parent on which stream it is blocked, and is told how full a FIFO is.
const STATUS: [&str; 3] = ["_blk_n", "_num_data_valid", "_fifo_cap"];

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

impl Lane {
    pub fn is_stream(&self) -> bool {
        stem(&self.data) != self.data.name
    }

    /// Such an output offers nothing while its reader is full.
    pub fn writes_a_fifo(&self) -> bool {
        self.data.name.ends_with("_din")
    }
}

fn stem(pin: &Pin) -> &str {
    STREAM_DATA.iter().find_map(|ending| pin.name.strip_suffix(ending)).unwrap_or(&pin.name)
}

/// `names` has those of all pins, with and without the ending of a stream.
fn is_data(pin: &Pin, names: &HashSet<&str>) -> bool {
    let is_control = (pin.name.starts_with("ap_") && !pin.name.starts_with("ap_return"))
        || ["start_full_n", "start_out", "start_write"].contains(&pin.name.as_str());
    let is_status = STATUS.iter().any(|ending| pin.name.ends_with(ending));
    let is_handshake = |ending: &&str| pin.name.strip_suffix(ending).is_some_and(|name| names.contains(name));
    !is_control && !is_status && !pin.name.starts_with("const_size_") && !VALID.iter().chain(&READY).any(is_handshake)
}

/// `out_3`, `out_3_V` and `out_V_data_3_V_TDATA` are all element 3.
fn element(pin: &Pin) -> Option<(&str, usize)> {
    let (stem, number) = stem(pin).trim_end_matches("_V").rsplit_once('_')?;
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
    let names = verilog.pins.iter().flat_map(|pin| [&pin.name, stem(pin)]).collect();
    let pins: Vec<_> = verilog.pins.iter().filter(|pin| pin.is_input == is_input && is_data(pin, &names)).collect();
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
            let named = |endings: [&str; 4]| {
                let names = endings.map(|ending| format!("{}{ending}", stem(pin)));
                names.into_iter().find(|name| verilog.pins.iter().any(|pin| pin.name == *name))
            };
            let valid = named(VALID);
            let ready = named(READY);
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
