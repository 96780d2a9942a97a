//! From the text of a flag to its value.

use std::ops::Range;
use std::str::FromStr;

use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::choice::Choice;
use crate::hls::build::area::Resource;
use crate::hls::changes::NativeCycles;
use crate::io::Data;

pub(super) fn data_file() -> impl TypedValueParser<Value = Data> {
    PathBufValueParser::new().map(Data::File)
}

fn named_number<N: FromStr>(text: &str) -> Option<(String, N)> {
    let (name, number) = text.rsplit_once('=')?;
    Some((name.to_owned(), number.parse().ok()?))
}

pub(super) fn fifo_depth(text: &str) -> Result<(String, usize), &'static str> {
    named_number(text).ok_or("expected a name and a depth, such as fc1=4")
}

pub(super) fn kernel_cycles(text: &str) -> Result<(String, u64), &'static str> {
    named_number(text).ok_or("expected a name and a number of cycles, such as mul_mat_f32=90000")
}

pub(super) fn native_cycles(text: &str) -> Result<NativeCycles, &'static str> {
    let parse = || {
        let (layer, cycles) = text.rsplit_once('=')?;
        let (latency, interval) =
            cycles.split_once(',').map_or((cycles, None), |(first, second)| (first, Some(second)));
        let interval = interval.map(|cycles| cycles.trim().parse()).transpose().ok()?;
        Some(NativeCycles { layer: layer.into(), latency: latency.trim().parse().ok()?, interval })
    };
    parse().ok_or("expected a layer and its latency, and perhaps its interval, such as reverse=12 or reverse=12,1")
}

pub(super) fn capacity(text: &str) -> Result<(Resource, u64), &'static str> {
    let parsed = named_number(text).and_then(|(name, amount)| Some((Resource::parse(&name).ok()?, amount)));
    parsed.ok_or("expected dsp, lut, ff, bram or uram, and an amount, such as dsp=220")
}

pub(super) fn window(text: &str) -> Result<Range<u64>, &'static str> {
    let (start, end) = text.split_once("..").unwrap_or(("0", text));
    match (start.parse::<u64>(), end.parse::<u64>()) {
        (Ok(start), Ok(end)) if start < end => Ok(start..end.min(1 << 32)),
        _ => Err("expected a number of samples, or A..B with A below B"),
    }
}
