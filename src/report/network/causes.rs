//! The text on why a network is slow, and on what its conversions do.

use std::fmt;

use crate::report::table::Table;
use crate::verify::flow::Flow;
use crate::verify::numeric::words::number;
use crate::verify::numeric::{Conversion, Diagnosis};

pub(super) fn write_tables(f: &mut fmt::Formatter<'_>, flow: &Flow) -> fmt::Result {
    if !flow.stalls.is_empty() {
        let rows = flow.stalls.iter().map(|it| {
            vec![it.layer.clone(), it.kind.into(), it.channel.clone(), it.cause.clone(), it.cycles.to_string()]
        });
        write!(f, "\n{}", Table::new(&["layer", "is", "on", "because of", "cycles a sample"], 4, rows))?;
    }
    if flow.streams.iter().any(|it| it.least != it.depth || it.fastest != it.depth) {
        let rows = flow.streams.iter().map(|it| {
            [it.name.clone()].into_iter().chain([it.depth, it.least, it.fastest].map(|it| it.to_string())).collect()
        });
        let best = format!("least for interval {}", flow.best_interval);
        write!(f, "\n{}", Table::new(&["stream of", "depth", "least for this interval", &best], 1, rows))?;
    }
    Ok(())
}

pub(super) fn path(flow: &Flow) -> String {
    let legs = flow.latency_path.iter().filter(|leg| leg.cycles > 0).map(|leg| format!("{} {}", leg.layer, leg.cycles));
    legs.collect::<Vec<_>>().join(" + ")
}

/// Those that overflow or do the most harm.
pub(super) fn write_conversions(f: &mut fmt::Formatter<'_>, diagnosis: &Diagnosis) -> fmt::Result {
    const MOST: usize = 8;
    let mut shown: Vec<_> = diagnosis.conversions.iter().collect();
    shown.sort_by(|a, b| b.harm.total_cmp(&a.harm));
    let bar = shown.first().map_or(0.0, |worst| worst.harm / 100.0);
    shown.retain(|it| it.harm > bar || it.count.overflows() > 0);
    let row = |it: &&Conversion| {
        let Conversion { layer, role, r#type, count, harm, .. } = it;
        let range = format!("{} to {}", number(count.min), number(count.max));
        let counts = [count.wraps, count.saturations, count.rounded_to_zero].map(|count| count.to_string());
        [layer.clone(), (*role).into(), r#type.clone(), range]
            .into_iter()
            .chain(counts)
            .chain([number(*harm)])
            .collect()
    };
    let headings = ["layer", "conversion", "type", "values", "wraps", "saturated", "to zero", "NMSE caused"];
    if shown.is_empty() {
        Ok(())
    } else {
        write!(f, "\n{}", Table::new(&headings, 4, shown.iter().take(MOST).map(row)))
    }
}
