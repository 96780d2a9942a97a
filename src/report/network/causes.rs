//! The text on why a network is slow, and on what its conversions do.

use crate::report::table::{row, table};
use crate::report::units::grouped;
use crate::verify::flow::{Flow, StallKind};
use crate::verify::numeric::{Conversion, Diagnosis};
use crate::words::number;

pub(super) fn stall_table(flow: &Flow) -> String {
    let rows = flow.stalls.iter().map(|stall| {
        let awaited = match stall.kind {
            StallKind::Starved => "input",
            StallKind::Blocked => "room",
        };
        row(&[&stall.layer, awaited, &stall.channel, &stall.cause], [stall.cycles])
    });
    table(&["layer", "awaits", "on", "because of", "cycles a sample"], 4, rows)
}

/// Empty if every stream is as deep as it must be.
pub(super) fn stream_table(flow: &Flow) -> String {
    if flow.streams.iter().all(|stream| stream.least == stream.depth && stream.fastest == stream.depth) {
        return String::new();
    }
    let rows = flow.streams.iter().map(|stream| row(&[&stream.name], [stream.depth, stream.least, stream.fastest]));
    let fastest = format!("least for interval {}", grouped(flow.best_interval));
    table(&["stream of", "depth", "least for this interval", &fastest], 1, rows)
}

pub(super) fn path(flow: &Flow) -> String {
    let legs = flow.latency_path.iter().filter(|leg| leg.cycles > 0);
    legs.map(|leg| format!("{} {}", leg.layer, grouped(leg.cycles))).collect::<Vec<_>>().join(" + ")
}

/// The conversions that overflow or do the most harm.
pub(super) fn conversion_table(diagnosis: &Diagnosis) -> String {
    const MOST: usize = 8;
    let mut shown: Vec<_> = diagnosis.conversions.iter().collect();
    shown.sort_by(|a, b| b.harm.total_cmp(&a.harm));
    let least_harm = shown.first().map_or(0.0, |worst| worst.harm / 100.0);
    shown.retain(|conversion| conversion.harm > least_harm || conversion.count.overflows() > 0);
    let rows = shown.into_iter().take(MOST).map(|Conversion { layer, role, r#type, count, harm, .. }| {
        let range = format!("{} to {}", number(count.min), number(count.max));
        let mut cells = row(&[layer, role, r#type, &range], [count.wraps, count.saturations, count.rounded_to_zero]);
        cells.push(number(*harm));
        cells
    });
    table(&["layer", "conversion", "type", "values", "wraps", "saturated", "to zero", "NMSE caused"], 4, rows)
}
