//! A first row of numbers that may be the names of the columns, as pandas and spreadsheets number them.

use std::borrow::Cow;

/// How likely it is that a row names the columns.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    None,
    /// It counts up, as a short sample of whole numbers may well do.
    Slight,
    /// Reading it either way would be a guess.
    Real,
}

/// So many whole numbers in a row count up by chance only in a test.
const LONG_ROW: usize = 5;

fn whole_numbers(cells: &[Cow<str>]) -> Option<Vec<i64>> {
    cells.iter().map(|cell| cell.parse().ok()).collect()
}

/// `next` is the row after `first`, if there is one.
pub(super) fn doubt(first: &[Cow<str>], next: Option<&[Cow<str>]>) -> Doubt {
    let numbers = whole_numbers(first).unwrap_or_default();
    let Some(start) = numbers.first() else { return Doubt::None };
    let step = numbers.get(1).map_or(1, |second| second.saturating_sub(*start));
    let is_even = step > 0 && numbers.windows(2).all(|pair| pair[1].saturating_sub(pair[0]) == step);
    let counts_up = is_even && step == 1 && (*start == 0 || (*start == 1 && numbers.len() > 1));
    let stands_out = next.is_some_and(|next| whole_numbers(next).is_none());
    match next {
        Some(_) if counts_up && (stands_out || numbers.len() >= LONG_ROW) => Doubt::Real,
        Some(_) if counts_up && *start == 0 && numbers.len() > 1 => Doubt::Real,
        Some(_) if is_even && stands_out && numbers.len() >= LONG_ROW => Doubt::Real,
        _ if counts_up => Doubt::Slight,
        _ => Doubt::None,
    }
}
