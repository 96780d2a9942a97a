//! Reading the values of flags.

use std::ops::Range;

pub(super) fn fifo_depth(text: &str) -> Result<(String, usize), &'static str> {
    let parts = kernel_cycles(text).ok().filter(|(_, depth)| (1..=1 << 20).contains(depth));
    parts
        .map(|(name, depth)| (name, depth as usize))
        .ok_or("expected a name and a depth from 1 to 1048576, such as fc1=4")
}

pub(super) fn kernel_cycles(text: &str) -> Result<(String, u64), &'static str> {
    let parts =
        text.rsplit_once('=').and_then(|(name, cycles)| Some((name.to_owned(), cycles.parse::<u32>().ok()?.into())));
    parts.ok_or("expected a name and a number of cycles, such as mul_mat_f32=90000")
}

pub(super) fn clock(text: &str) -> Result<f64, &'static str> {
    limit(text).ok().filter(|mhz| *mhz >= 1.0).ok_or("expected megahertz, such as 1300")
}

pub(super) fn window(text: &str) -> Result<Range<u64>, &'static str> {
    let (start, end) = text.split_once("..").unwrap_or(("0", text));
    let range = start.parse().ok().zip(end.parse().ok()).map(|(start, end)| start..end);
    range
        .map(|range: Range<u64>| range.start..range.end.min(1 << 32))
        .filter(|range| !range.is_empty())
        .ok_or("expected a number of samples, or A..B with A below B")
}

pub(super) fn limit(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|limit: &f64| limit.is_finite() && *limit >= 0.0)
        .ok_or("expected a finite number from 0 up")
}

pub(super) fn share(text: &str) -> Result<f64, &'static str> {
    limit(text).ok().filter(|share| *share <= 1.0).ok_or("expected a share from 0 to 1, such as 0.98")
}
