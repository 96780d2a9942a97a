//! From a row to its cells, and from a cell to its number.

use std::borrow::Cow;

use csv_core::ReaderBuilder;

use crate::io::shortened;

pub(super) type Cells<'a> = Vec<Cow<'a, str>>;

pub(super) struct Splitter {
    /// A space stands for any white space.
    pub separator: u8,
    quoted: Box<csv_core::Reader>,
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell).trim()
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        Self { separator, quoted: Box::new(ReaderBuilder::new().delimiter(separator).build()) }
    }

    /// Empty cells at the end are dropped, unless they are among the first `wanted`.
    pub fn split<'a>(&mut self, row: &'a str, wanted: usize) -> Cells<'a> {
        let mut cells: Cells = match self.separator {
            b' ' => row.split_whitespace().map(|cell| unquoted(cell).into()).collect(),
            _ if row.contains('"') => self.split_quoted(row),
            separator => row.split(char::from(separator)).map(|cell| cell.trim().into()).collect(),
        };
        while cells.len() > wanted && cells.pop_if(|last| last.is_empty()).is_some() {}
        cells
    }

    fn split_quoted(&mut self, row: &str) -> Cells<'static> {
        let mut text = vec![0; row.len() + 1];
        let mut ends = vec![0; row.len() + 1];
        self.quoted.reset();
        let (_, _, written, ended) = self.quoted.read_record(row.as_bytes(), &mut text, &mut ends);
        // The end of the input ends the last cell.
        let (_, _, _, last) = self.quoted.read_record(&[], &mut text[written..], &mut ends[ended..]);
        let ends = &ends[..ended + last];
        let starts = [0].iter().chain(ends);
        let cell = |(&start, &end): (&usize, &usize)| unquoted(&String::from_utf8_lossy(&text[start..end])).to_owned();
        starts.zip(ends).map(cell).map(Cow::Owned).collect()
    }
}

/// What a spreadsheet shows in place of a value.
pub(super) fn is_error_code(cell: &str) -> bool {
    cell.strip_prefix('#').is_some_and(|code| {
        ["N/A", "NV", "N/D"].contains(&code)
            || (code.ends_with(['!', '?']) && code.len() > 1 && !code.contains(char::is_lowercase))
    })
}

/// A number as Rust writes it, whichever decimal mark and minus sign it has.
fn respelled(cell: &str) -> String {
    cell.replace(',', ".").replace('\u{2212}', "-")
}

pub(super) fn is_number(cell: &str) -> bool {
    respelled(cell).parse::<f64>().is_ok()
}

/// A number, a damaged one, or a word for a missing one.
pub(super) fn stands_for_a_value(cell: &str) -> bool {
    is_number(cell)
        || is_error_code(cell)
        || ["na", "n/a", "<na>", "null", "none", "nil", "missing", "-", "?"].contains(&&*cell.to_lowercase())
        || cell.trim_start_matches(['+', '-', '.']).starts_with(|first: char| first.is_ascii_digit())
}

fn could_be_thousands(cell: &str) -> bool {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    cell.trim_start_matches(['+', '-', '\u{2212}']).split_once(',').is_some_and(|(before, after)| {
        (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3 && is_digits(after)
    })
}

/// What the table has shown of its decimal mark.
#[derive(Default)]
pub(super) struct DecimalMark {
    has_points: bool,
    has_commas: bool,
    /// Whether a comma can be nothing else.
    is_certain: bool,
}

impl DecimalMark {
    pub fn new(is_certain: bool) -> Self {
        Self { is_certain, ..Self::default() }
    }

    /// In a row of one cell, a comma could also part two values.
    pub fn learn_from(&mut self, cells: &[Cow<str>]) {
        let settles = |cell: &Cow<str>| cell.contains(',') && !could_be_thousands(cell);
        self.is_certain = self.is_certain || (cells.len() > 1 && cells.iter().any(settles));
    }

    /// The cell as Rust would write it.
    pub fn read<'a>(&mut self, cell: &'a str) -> Result<Cow<'a, str>, String> {
        let is_plain = cell.bytes().all(|byte| byte.is_ascii() && byte != b',');
        if !is_plain && !is_number(cell) {
            let has_groups = cell.contains(',') && is_number(&cell.replace([',', '.', ' ', '\u{a0}', '\u{202f}'], ""));
            let advice = if has_groups { "; save the table with no separator of thousands" } else { "" };
            return Err(format!("`{}` is not a number{advice}", shortened(cell)));
        }
        let has_comma = !is_plain && cell.contains(',');
        self.has_commas |= has_comma;
        self.has_points = self.has_points || cell.contains('.');
        if self.has_commas && self.has_points {
            return Err(format!(
                "with `{}`, the table has both points and commas in its numbers; one of them may separate thousands",
                shortened(cell)
            ));
        }
        if has_comma && !self.is_certain {
            return Err(format!(
                "the comma of `{}` could be a decimal mark or a separator; if it is a decimal mark, pass --decimal-comma",
                shortened(cell)
            ));
        }
        Ok(if is_plain { cell.into() } else { respelled(cell).into() })
    }
}
