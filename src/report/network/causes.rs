//! The text on why a network is slow, and on what its conversions do.

use crate::report::table::{row, table};
use crate::report::units::grouped;
use crate::verify::flow::{Flow, StallKind};
use crate::verify::numeric::{Conversion, Diagnosis};
use crate::verify::sizing::{Memory, Sizing, StreamDepths};
use crate::words::{number, percent};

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
pub(super) fn stream_table(sizing: &Sizing) -> String {
    if sizing.streams.iter().all(|stream| stream.least == stream.depth && stream.fastest == stream.depth) {
        return String::new();
    }
    let rows = sizing.streams.iter().map(|stream| {
        let StreamDepths { bits, depth, peak, deadlock_free, least, fastest, suggested, .. } = *stream;
        row(&[&stream.name], [bits, depth, peak, deadlock_free, least, fastest, suggested])
    });
    let fastest = format!("for interval {}", grouped(sizing.best_interval));
    table(
        &["stream of", "bits", "depth", "peak", "no deadlock", "least for this interval", &fastest, "suggested"],
        1,
        rows,
    )
}

/// Empty if there is nothing to choose from.
pub(super) fn front_table(sizing: &Sizing) -> String {
    if sizing.fifo_front.len() < 2 {
        return String::new();
    }
    let rows = sizing.fifo_front.iter().map(|point| row(&[], [point.bits as u64, point.latency, point.interval]));
    table(&["FIFO bits", "latency", "interval"], 0, rows)
}

/// What the suggested depths save against hls4ml's, if anything.
pub(super) fn fifo_saving(sizing: &Sizing) -> Option<String> {
    let Memory { depth, default, suggested, .. } = sizing.fifo_memory;
    let saved = default.checked_sub(suggested).filter(|&saved| saved > 0 && suggested < depth)?;
    Some(format!(
        "{} bits; the suggested depths take {}, which saves {} of hls4ml's default",
        grouped(depth),
        grouped(suggested),
        percent(saved as f64 / default as f64)
    ))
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
    let rows = shown.into_iter().take(MOST).map(
        |Conversion { layer, role, r#type, count, harm, harm_is_estimated, .. }| {
            let range = format!("{} to {}", number(count.min), number(count.max));
            let mut cells =
                row(&[layer, role, r#type, &range], [count.wraps, count.saturations, count.rounded_to_zero]);
            cells.push(format!("{}{}", if *harm_is_estimated { "about " } else { "" }, number(*harm)));
            cells
        },
    );
    table(&["layer", "conversion", "type", "values", "wraps", "saturated", "to zero", "NMSE caused"], 4, rows)
}
