//! Text tables, with one sample a line.

mod cells;
mod lines;
mod start;

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use cells::{DecimalMark, Splitter};
use lines::{Line, Lines};
use start::Start;

use super::{Layout, Values, failed, has_extension, shortened};
use crate::error::{Error, Place, Result, counted};
use crate::finding::Finding;

pub(super) struct TableReader {
    path: PathBuf,
    lines: Lines,
    layout: Layout,
    /// Rows that were read to find the start.
    ahead: std::vec::IntoIter<Line>,
    splitter: Splitter,
    mark: DecimalMark,
    has_index: bool,
    has_a_sample: bool,
    /// The first row of empty cells since the last sample.
    gap: Option<usize>,
    pub findings: Vec<Finding>,
}

impl TableReader {
    pub fn open(path: &Path, mut file: BufReader<File>, layout: Layout) -> Result<Self> {
        if Lines::is_binary(&mut file).map_err(failed(path))? {
            return Err(Error::in_file(path, "is neither npy, npz nor a text table; UTF-16 needs its byte-order mark"));
        }
        let mut lines = Lines::new(file, layout.columns);
        lines.skip(layout.table.skip_rows.unwrap_or(0)).map_err(failed(path))?;
        let Start { splitter, above, rows, has_index } = Start::find(&mut lines, layout).map_err(failed(path))?;
        let index = if has_index { ", and the first column for row labels" } else { "" };
        let finding = |above: &start::Above| {
            let place = Place::line(path, above.line);
            match (above.has_a_value, above.is_header) {
                (true, _) => {
                    Finding::warning("table_header", place, "this row has a number, but is taken for no sample")
                }
                (_, true) => Finding::note("table_header", place, format!("this row is taken for column names{index}")),
                _ => Finding::note("table_header", place, "this row is taken for a title"),
            }
        };
        Ok(Self {
            path: path.to_owned(),
            lines,
            layout,
            ahead: rows.into_iter(),
            mark: DecimalMark::new(layout.table.decimal_comma || splitter.separator == b';'),
            splitter,
            has_index,
            has_a_sample: false,
            gap: None,
            findings: above.iter().map(finding).collect(),
        })
    }

    pub fn next(&mut self, samples: usize) -> Result<Values> {
        let mut values = Values::zeros(self.layout.encoding, 0);
        while values.len() < samples * self.layout.columns {
            let line = self.ahead.next().map_or_else(|| self.lines.next(), |line| Ok(Some(line)));
            let Some(line) = line.map_err(failed(&self.path))? else { break };
            self.read_row(&line, &mut values).map_err(|cause| Place::line(&self.path, line.number).error(cause))?;
        }
        Ok(values)
    }

    fn read_row(&mut self, line: &Line, values: &mut Values) -> Result<(), String> {
        let (columns, labels) = (self.layout.columns, usize::from(self.has_index));
        let cells = self.splitter.split(&line.text, labels + columns);
        if cells.iter().all(|cell| cell.is_empty()) {
            self.gap = self.gap.or(Some(line.number));
            return Ok(());
        }
        let cells = &cells[labels..];
        if cells.len() != columns {
            let beside = if self.has_index { " beside its label" } else { "" };
            let (found, role) = (counted(cells.len(), "value") + beside, self.layout.role);
            return Err(format!(
                "this row has {found}, but the design's {role} has {columns}{}",
                self.cure(line, cells.len())
            ));
        }
        self.mark.learn_from(cells);
        for (column, cell) in cells.iter().enumerate() {
            self.push(cell, values)
                .map_err(|cause| format!("element {column}: {cause}{}", self.cure(line, columns)))?;
        }
        let counts_up = || cells.iter().enumerate().all(|(index, cell)| *cell == index.to_string());
        if !self.has_a_sample
            && self.layout.table.skip_rows.is_none()
            && !has_extension(&self.path, "dat")
            && counts_up()
        {
            let cause =
                "this row is read as a sample, but may be the column numbers that pandas writes unless header=False";
            self.warn("table_header", line.number, format!("{cause}; {} skips it", self.flag_to_skip(line)));
        }
        if let Some(gap) = self.gap.take().filter(|_| self.has_a_sample) {
            let message =
                "rows of empty cells are skipped; pandas writes a sample whose values are all missing that way";
            self.warn("table_gap", gap, message.into());
        }
        if self.splitter.separator == b' ' && line.text.trim().contains("\t\t") {
            let message =
                "tabs next to each other count as one separator, though a spreadsheet writes an empty cell so";
            self.warn("table_gap", line.number, message.into());
        }
        self.has_a_sample = true;
        Ok(())
    }

    fn warn(&mut self, code: &'static str, line: usize, message: String) {
        if code == "table_header" || self.findings.iter().all(|finding| finding.code != code) {
            self.findings.push(Finding::warning(code, Place::line(&self.path, line), message));
        }
    }

    fn flag_to_skip(&self, line: &Line) -> String {
        format!("--skip-{}rows {}", if self.layout.role == "output" { "expected-" } else { "" }, line.number)
    }

    /// The options that could settle a first row of so many `cells`.
    fn cure(&self, line: &Line, cells: usize) -> String {
        let columns = self.layout.columns;
        let cures = [
            (cells == columns + 1 && !self.has_index, "if the first column is an index, pass --index-column".into()),
            (
                self.splitter.separator == b',' && columns == 1 && cells == 2,
                "if the comma is a decimal mark, pass --decimal-comma".into(),
            ),
            (true, format!("if the row is no sample, pass {}", self.flag_to_skip(line))),
        ];
        cures
            .iter()
            .filter(|(applies, _)| *applies && !self.has_a_sample)
            .map(|(_, cure)| format!("; {cure}"))
            .collect()
    }

    fn push(&mut self, cell: &str, values: &mut Values) -> Result<(), String> {
        let text = self.mark.read(cell)?;
        let real = || match text.parse::<f64>() {
            Ok(real) if real.is_finite() => Ok(real),
            Ok(_) => Err(format!("{} is not a finite number", shortened(cell))),
            Err(_) if cell.is_empty() => Err("the value is missing".into()),
            Err(_) => Err(format!("`{}` is not a number", shortened(cell))),
        };
        match values {
            Values::Reals(reals) => reals.push(real()?),
            Values::Raw(all) => {
                let raw = text.parse().or_else(|_| self.layout.whole(real()?))?;
                self.layout.refuses(raw).map_or(Ok(()), Err)?;
                all.push(raw);
            }
        }
        Ok(())
    }
}
