//! Text tables, with one sample a line.

mod cells;
mod lines;
mod names;
mod start;

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use cells::{DecimalMark, Splitter, is_number};
use lines::{Line, Lines};
use names::Doubt;
use start::Start;

use super::layout::PortRole;
use super::{Layout, Values, failed, has_extension, shortened};
use crate::error::{Error, Place, Result, counted};
use crate::finding::{Code, Finding};

pub(super) struct TableReader {
    path: PathBuf,
    lines: Lines,
    pub layout: Layout,
    /// Rows that were read to find the start.
    ahead: std::vec::IntoIter<Line>,
    splitter: Splitter,
    mark: DecimalMark,
    has_index: bool,
    has_a_sample: bool,
    /// The tabs before the first value of the first sample.
    indent: Option<usize>,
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
        let Start { splitter, above, mut rows, has_index, width } =
            Start::find(&mut lines, layout).map_err(failed(path))?;
        let layout = if layout.may_be_labels && width == 1 { layout.of_labels() } else { layout };
        rows.extend(lines.next().map_err(failed(path))?);
        let index = if has_index { ", and the first column for row labels" } else { "" };
        let finding = |above: &start::Above| {
            let place = Place::line(path, above.line);
            match (above.has_a_value, above.is_header) {
                (true, _) => {
                    Finding::warning(Code::TableHeader, place, "this row has a number, but is taken for no sample")
                }
                (_, true) => {
                    Finding::note(Code::TableHeader, place, format!("this row is taken for column names{index}"))
                }
                _ => Finding::note(Code::TableHeader, place, "this row is taken for a title"),
            }
        };
        let mut reader = Self {
            path: path.to_owned(),
            lines,
            layout,
            ahead: rows.into_iter(),
            mark: DecimalMark::new(layout.table.decimal_comma || splitter.separator == b';'),
            splitter,
            has_index,
            has_a_sample: false,
            indent: None,
            gap: None,
            findings: above.iter().map(finding).collect(),
        };
        // hls4ml's test-bench data have no names.
        if layout.table.skip_rows.is_none() && !has_extension(path, "dat") && !above.iter().any(|line| line.is_header) {
            reader.check_first_row()?;
        }
        Ok(reader)
    }

    /// Refuses a first row that may as well be the names of the columns.
    fn check_first_row(&mut self) -> Result<()> {
        let rows = self.ahead.as_slice();
        let labels = usize::from(self.has_index);
        let cells: Vec<_> = rows.iter().take(2).map(|row| self.splitter.split(&row.text, 0)).collect();
        let mut values = cells.iter().map(|cells| cells.get(labels..).unwrap_or_default());
        let Some(first) = values.next().filter(|first| first.len() == self.layout.columns) else { return Ok(()) };
        let place = Place::line(&self.path, rows[0].number);
        let skips = self.flag_to_skip(rows[0].number);
        let next = values.next();
        // A damaged row is refused as such.
        if next.is_some_and(|next| next.len() != first.len() || !next.iter().all(|cell| is_number(cell))) {
            return Ok(());
        }
        match names::doubt(first, next) {
            Doubt::None => {}
            Doubt::Slight => {
                let message = format!("this row is read as a sample; if it numbers the columns, pass {skips}");
                self.findings.push(Finding::note(Code::TableHeader, place, message));
            }
            Doubt::Real => {
                return Err(place.error(format_args!(
                    "this row may be column names, as pandas writes them unless header=False; pass {skips} if it is, \
                     and {} if it is a sample",
                    self.flag_to_skip(rows[0].number - 1)
                )));
            }
        }
        Ok(())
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
        let columns = self.layout.columns;
        let labels = usize::from(self.has_index);
        let cells = self.splitter.split(&line.text, labels + columns);
        if cells.iter().all(|cell| cell.is_empty()) {
            self.gap = self.gap.or(Some(line.number));
            return Ok(());
        }
        if self.splitter.separator == b' ' {
            self.check_tabs(line)?;
        }
        let cells = &cells[labels..];
        if cells.len() != columns {
            let beside = if self.has_index { " beside its label" } else { "" };
            let found = counted(cells.len(), "value") + beside;
            let role = self.layout.role.name();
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
        let is_said = self.findings.iter().any(|finding| finding.code == Code::TableGap);
        if let Some(gap) = self.gap.take()
            && self.has_a_sample
            && !is_said
        {
            let message =
                "rows of empty cells are skipped; pandas writes a sample whose values are all missing that way";
            self.findings.push(Finding::warning(Code::TableGap, Place::line(&self.path, gap), message));
        }
        self.has_a_sample = true;
        Ok(())
    }

    /// White space parts cells however much there is of it, but a spreadsheet writes an empty cell as one more tab.
    fn check_tabs(&mut self, line: &Line) -> Result<(), String> {
        let row = line.text.trim();
        let indent = line.text[..line.text.len() - line.text.trim_start().len()].matches('\t').count();
        let has_gap = row.split('\t').any(|cell| cell.trim().is_empty());
        let is_shifted = *self.indent.get_or_insert(indent) != indent && row.contains('\t');
        if has_gap || is_shifted {
            return Err(
                "this row has tabs next to each other, or one before its first value, as a spreadsheet writes an empty cell; fill that, or put one tab between values".into(),
            );
        }
        Ok(())
    }

    fn flag_to_skip(&self, lines: usize) -> String {
        format!("--skip-{}rows {lines}", if self.layout.role == PortRole::Output { "expected-" } else { "" })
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
            (true, format!("if the row is no sample, pass {}", self.flag_to_skip(line.number))),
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
