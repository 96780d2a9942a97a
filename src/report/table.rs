//! Columns of text, lined up.

use std::fmt;

/// The first row holds the headings. The first `text_columns` are flush left, the rest flush right.
pub(super) struct Table {
    text_columns: usize,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(headings: &[&str], text_columns: usize, rows: impl Iterator<Item = Vec<String>>) -> Self {
        Self {
            text_columns,
            rows: [headings.iter().map(|&heading| heading.into()).collect()].into_iter().chain(rows).collect(),
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width =
            |column: usize| self.rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
        let widths: Vec<_> = (0..).map_while(width).collect();
        for row in &self.rows {
            let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
                let padding = " ".repeat(width - cell.chars().count());
                if column < self.text_columns { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
            });
            writeln!(f, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}
