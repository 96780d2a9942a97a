//! The top of a table: where its samples start, and how they are written.
//!
//! The first row of numbers gives the separator. Each line above it is then a title or a header,
//! unless it could be a damaged sample.

use std::io;

use super::cells::{Splitter, is_number, stands_for_a_value};
use super::lines::{Line, Lines};
use crate::io::Layout;

/// No table has so many lines above its first sample.
const MOST_LINES: usize = 200;

pub(super) struct Start {
    pub splitter: Splitter,
    /// The titles and the header.
    pub above: Vec<Above>,
    /// Those that were read already.
    pub rows: Vec<Line>,
    /// Whether each row starts with a label.
    pub has_index: bool,
    /// The cells of the first row, beside its label.
    pub width: usize,
}

pub(super) struct Above {
    pub line: usize,
    pub is_header: bool,
    pub has_a_value: bool,
}

/// Over its index, pandas leaves a cell empty. Its columns may have numbers for names.
fn is_over_an_index(line: &Line, splitter: &mut Splitter, columns: usize) -> bool {
    let cells = splitter.split(&line.text, 0);
    let names = match cells.split_first() {
        Some((first, names)) if first.is_empty() => names,
        _ if splitter.separator == b' ' && line.text.starts_with('\t') => &cells,
        _ => return false,
    };
    let counts_up = |from| names.iter().zip(from..).all(|(name, number): (_, usize)| *name == number.to_string());
    let is_indented = splitter.separator == b' ' && columns == 1 && is_number(&names.concat());
    let are_names = counts_up(0) || (splitter.separator != b' ' && counts_up(1));
    names.len() == columns && !is_indented && (are_names || !names.iter().any(|name| is_number(name)))
}

fn is_row(line: &Line, splitter: &mut Splitter, columns: usize) -> bool {
    let cells = splitter.split(&line.text, 0);
    let label = usize::from(cells.len() == columns + 1 && (splitter.separator != b' ' || columns > 1));
    let label = label.min(usize::from(cells.first().is_some_and(|first| !first.contains([',', ';', '|']))));
    !cells.is_empty() && cells[label..].iter().all(|cell| is_number(cell)) && !is_over_an_index(line, splitter, columns)
}

fn could_be_a_sample(line: &Line, splitter: &mut Splitter, width: usize) -> bool {
    let cells = splitter.split(&line.text, 0);
    let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
    let values = cells.iter().filter(|cell| stands_for_a_value(cell)).count();
    let is_lone_text = filled == 1 && width > 1 && !is_number(&cells[0]);
    cells.first().is_some_and(|first| is_number(first))
        || (!is_lone_text && values > 0 && 2 * values + usize::from(filled == width) > filled)
}

impl Start {
    pub fn find(lines: &mut Lines, Layout { columns, table, .. }: Layout) -> io::Result<Self> {
        let order = if table.decimal_comma { b";| ," } else { b";|, " };
        let mut splitters = Vec::from(order.map(Splitter::new));
        let is_in = |line: &Line, separator: u8| separator == b' ' || line.text.as_bytes().contains(&separator);
        let mut rows = Vec::new();
        let mut found = None;
        while found.is_none()
            && rows.len() < MOST_LINES
            && let Some(line) = lines.next()?
        {
            found = splitters
                .iter_mut()
                .position(|splitter| is_in(&line, splitter.separator) && is_row(&line, splitter, columns));
            rows.push(line);
        }
        let guess =
            || splitters.iter().position(|splitter| rows.last().is_none_or(|last| is_in(last, splitter.separator)));
        let mut splitter = splitters.swap_remove(found.or_else(guess).unwrap_or(0));

        let width = rows.last().map_or(0, |last| splitter.split(&last.text, columns).len());
        // In a table of tabs, the spaces of a title part no cells.
        let has_tabs = splitter.separator == b' ' && rows.last().is_some_and(|last| last.text.trim().contains('\t'));
        let mut of_titles = Splitter::new(if has_tabs { b'\t' } else { splitter.separator });
        let mut above = Vec::new();
        let mut has_index = table.index_column && width == columns + 1;
        for line in &rows[..rows.len() - usize::from(found.is_some())] {
            let is_over_an_index = width > 1 && is_over_an_index(line, &mut of_titles, width - 1);
            // A row from another table has another separator.
            let is_foreign = |other: &mut Splitter| {
                let cells = other.split(&line.text, 0);
                cells.len() == width && 2 * cells.iter().filter(|cell| is_number(cell)).count() > width
            };
            if !is_over_an_index
                && (could_be_a_sample(line, &mut of_titles, width) || splitters.iter_mut().any(is_foreign))
            {
                break;
            }
            let cells = of_titles.split(&line.text, 0);
            let has_a_value = !is_over_an_index && cells.iter().any(|cell| is_number(cell));
            above.push(Above { line: line.number, is_header: cells.len() == width, has_a_value });
            has_index |= is_over_an_index;
        }
        rows.drain(..above.len());
        let width =
            rows.first().map_or(0, |first| splitter.split(&first.text, 0).len()).saturating_sub(has_index.into());
        Ok(Self { splitter, above, rows, has_index, width })
    }
}
