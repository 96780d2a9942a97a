//! Columns of text, lined up.

use std::fmt::Display;

use super::units::grouped;
use crate::printable::printable;

/// The headings and the rows, or nothing if there is no row. The first `text_columns` are flush left, and the rest
/// flush right.
pub(super) fn table(headings: &[&str], text_columns: usize, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut rows: Vec<Vec<_>> = rows.into_iter().map(|row| row.iter().map(|cell| printable(cell)).collect()).collect();
    if rows.is_empty() {
        return String::new();
    }
    rows.insert(0, headings.iter().map(|&heading| heading.into()).collect());
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            let padding = " ".repeat(width - cell.chars().count());
            if column < text_columns { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        format!("{}\n", cells.collect::<Vec<_>>().join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

/// A row of some texts and then some numbers.
pub(super) fn row<N: Display>(texts: &[&str], numbers: impl IntoIterator<Item = N>) -> Vec<String> {
    texts.iter().map(|&text| text.into()).chain(numbers.into_iter().map(grouped)).collect()
}
