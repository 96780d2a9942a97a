//! Figures as messages give them.

/// A number with three significant digits, or a whole one.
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
