//! Text tables: one sample a line, with commas, semicolons or white space between the values.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::{Layout, Values, failed, has_extension, shortened, without_mark};
use crate::error::{Error, Place, Result, counted};
use crate::finding::Finding;

pub(super) struct TextReader {
    path: PathBuf,
    file: BufReader<File>,
    layout: Layout,
    line: usize,
    /// Chosen by the first row. `Some(None)` is white space.
    separator: Option<Option<char>>,
    /// Whether each row starts with a label, as pandas writes it.
    has_index: bool,
    pub findings: Vec<Finding>,
}

/// `columns` tells a separator at the end of a row from one before an empty value.
fn fields(row: &str, separator: Option<char>, columns: usize) -> Vec<&str> {
    let mut fields: Vec<_> = match separator {
        Some(separator) => row.split(separator).collect(),
        None => row.split_whitespace().collect(),
    };
    if fields.len() != columns {
        fields.pop_if(|last| last.is_empty());
    }
    fields
        .into_iter()
        .map(str::trim)
        .map(|field| field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field).trim())
        .collect()
}

/// A line without its comment. A spreadsheet's `#N/A` or `#DIV/0!` is no comment but a bad value.
fn without_comment(line: &str) -> &str {
    let is_bad_cell = |rest: &str| {
        let cell = rest.split([',', ';', ' ', '\t']).next().unwrap_or_default();
        ["N/A", "NV", "N/D"].contains(&cell)
            || (cell.ends_with(['!', '?']) && cell.len() > 1 && !cell.contains(char::is_lowercase))
    };
    line.split_once('#').filter(|(_, rest)| !is_bad_cell(rest)).map_or(line, |(row, _)| row).trim()
}

impl TextReader {
    pub fn open(path: &Path, mut file: BufReader<File>, layout: Layout) -> Result<Self> {
        let start = file.fill_buf().map_err(failed(path))?;
        let text = without_mark(path, start)?;
        if text.contains(&0) {
            return Err(Error::in_file(path, "is neither npy, npz nor a text table"));
        }
        let mark = start.len() - text.len();
        file.consume(mark);
        Ok(Self {
            path: path.to_owned(),
            file,
            layout,
            line: 0,
            separator: None,
            has_index: false,
            findings: Vec::new(),
        })
    }

    /// Reads up to `\n`, `\r\n` or `\r`. False at the end of the file.
    fn read_line(&mut self, line: &mut Vec<u8>) -> io::Result<bool> {
        line.clear();
        self.line += 1;
        loop {
            let buffer = self.file.fill_buf()?;
            let end = buffer.iter().position(|byte| b"\r\n".contains(byte));
            let length = end.unwrap_or(buffer.len());
            line.extend(&buffer[..length]);
            if line.len() > (1 << 20) + 400 * self.layout.columns {
                return Err(io::Error::other(format!(
                    "line {} is far too long for a row of {}",
                    self.line,
                    counted(self.layout.columns, "value")
                )));
            }
            let ending = end.map(|end| buffer[end]);
            self.file.consume(length + usize::from(end.is_some()));
            if ending == Some(b'\r') && self.file.fill_buf()?.starts_with(b"\n") {
                self.file.consume(1);
            }
            if ending.is_some() || length == 0 {
                return Ok(ending.is_some() || !line.is_empty());
            }
        }
    }

    fn place(&self) -> Place {
        Place::line(&self.path, self.line)
    }

    /// Looks at the first row, and tells whether it is a header.
    fn is_header(&mut self, fields: &[&str]) -> bool {
        let is_name = |field: &&str| {
            field.parse::<f64>().is_err() && field.starts_with(|first: char| first.is_alphabetic() || first == '_')
        };
        self.has_index = fields.len() == self.layout.columns + 1 && fields[0].is_empty();
        if self.has_index || (fields.len() == self.layout.columns && fields.iter().all(is_name)) {
            let index = if self.has_index { ", and the first column for row labels" } else { "" };
            self.findings.push(Finding::note(
                "table_header",
                self.place(),
                format!("this row is taken for column names{index}"),
            ));
            return true;
        }
        let counts_up = fields.iter().enumerate().all(|(index, field)| *field == index.to_string());
        if counts_up && !has_extension(&self.path, "dat") {
            let message =
                "this row is read as a sample, but may be the column numbers that pandas writes unless header=False";
            self.findings.push(Finding::warning("table_header", self.place(), message));
        }
        false
    }

    pub fn next(&mut self, samples: usize) -> Result<Values> {
        let mut values = Values::zeros(self.layout.encoding, 0);
        let mut line = Vec::new();
        while values.len() < samples * self.layout.columns && self.read_line(&mut line).map_err(failed(&self.path))? {
            let line = String::from_utf8_lossy(&line);
            let row = without_comment(&line);
            if row.is_empty() {
                continue;
            }
            let is_first = self.separator.is_none();
            let separator = *self
                .separator
                .get_or_insert_with(|| [';', ','].into_iter().find(|&separator| row.contains(separator)));
            let fields = fields(row, separator, self.layout.columns + usize::from(self.has_index));
            if is_first && self.is_header(&fields) {
                continue;
            }
            let fields = &fields[usize::from(self.has_index).min(fields.len())..];
            if fields.len() != self.layout.columns {
                let (found, role, needed) = (counted(fields.len(), "value"), self.layout.role, self.layout.columns);
                return Err(self
                    .place()
                    .error(format_args!("this row has {found}, but the design's {role} has {needed}")));
            }
            for (column, field) in fields.iter().enumerate() {
                self.push(field, &mut values)
                    .map_err(|cause| self.place().error(format_args!("element {column}: {cause}")))?;
            }
        }
        Ok(values)
    }

    fn push(&self, field: &str, values: &mut Values) -> Result<(), String> {
        let real = || match field.parse::<f64>() {
            Ok(real) if real.is_finite() => Ok(real),
            Ok(_) => Err(format!("{} is not a finite number", shortened(field))),
            Err(_) if field.is_empty() => Err("the value is missing".into()),
            Err(_) => Err(format!("`{}` is not a number", shortened(field))),
        };
        match values {
            Values::Reals(reals) => reals.push(real()?),
            Values::Raw(all) => {
                let raw = field.parse().or_else(|_| self.layout.whole(real()?))?;
                self.layout.refuses(raw).map_or(Ok(()), Err)?;
                all.push(raw);
            }
        }
        Ok(())
    }
}
