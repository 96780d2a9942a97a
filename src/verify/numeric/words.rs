//! Figures and conversions in words.

use super::census::Count;
use super::samples::Accuracy;
use crate::hls::site::{Role, Site};

/// With three digits, or whole.
pub(crate) fn number(value: f64) -> String {
    match value.abs() {
        size if size == 0.0 || (1e-3..100.0).contains(&size) => {
            format!("{value:.2e}").parse().unwrap_or(value).to_string()
        }
        size if (100.0..1e7).contains(&size) => format!("{value:.0}"),
        _ => format!("{value:.2e}"),
    }
}

/// Rounded down, so that only all shows as 100%.
pub(crate) fn percent(share: f64) -> String {
    format!("{:.2}%", (share * 1e4 + 1e-9).floor() / 100.0)
}

pub(super) fn improvement(before: Accuracy, after: Accuracy) -> String {
    let nmse = format!("the NMSE from {} to {}", number(before.nmse), number(after.nmse));
    match before.agreement.zip(after.agreement) {
        Some((before, after)) => format!("agreement from {} to {}, and {nmse}", percent(before), percent(after)),
        None => nmse,
    }
}

fn subject(site: &Site) -> String {
    let (part, format) = (if site.role == Role::Input { "type" } else { site.role.name() }, site.format);
    if matches!(site.role, Role::Weight | Role::Bias) {
        format!("its {part} type {format}")
    } else {
        format!("its {part} {format}")
    }
}

pub(super) fn overflow(site: &Site, count: &Count) -> String {
    let verb = if count.wraps > 0 { "wrap" } else { "saturate" };
    let [min, max, low, high] = [count.min, count.max, count.low, count.high].map(number);
    match count.overflows() {
        0 => format!("{} holds {low} to {high}, and would overflow once the layers before are right", subject(site)),
        some => format!(
            "{} overflows: {some} of {} values {verb}. They run from {min} to {max}, and it holds {low} to {high}",
            subject(site),
            count.values
        ),
    }
}

pub(super) fn rounding(site: &Site, count: &Count) -> String {
    let [step, min, max] = [site.format.step(), count.min, count.max].map(number);
    format!(
        "{} has too few fraction bits: a step of {step} for values from {min} to {max}, and {} of {} round to zero",
        subject(site),
        count.rounded_to_zero,
        count.values
    )
}
