//! Conversions, and what a change gains, in words.

use super::count::Count;
use super::samples::Accuracy;
use crate::hls::layer::Role;
use crate::hls::network::site::Site;
use crate::words::{number, percent};

pub(super) fn improvement(before: Accuracy, after: Accuracy) -> String {
    let nmse = format!("the NMSE from {} to {}", number(before.nmse), number(after.nmse));
    match before.agreement.zip(after.agreement) {
        Some((before, after)) => format!("agreement from {} to {}, and {nmse}", percent(before), percent(after)),
        None => nmse,
    }
}

fn subject(site: &Site) -> String {
    let part = if site.role == Role::Input { "type" } else { site.role.name() };
    let format = site.format;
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
