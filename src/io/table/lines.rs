//! The lines of a table that say something.

use std::fs::File;
use std::io::{self, BufRead, BufReader};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::cells::{is_error_code, is_number};
use crate::error::counted;

pub(super) struct Line {
    /// From 1.
    pub number: usize,
    /// Without its comment.
    pub text: String,
}

pub(super) struct Lines {
    file: BufReader<DecodeReaderBytes<BufReader<File>, Vec<u8>>>,
    columns: usize,
    count: usize,
}

const SEPARATORS: [char; 6] = [',', ';', '|', ' ', '\t', '"'];

/// Whether only its first cell, such as `####` or the label `#2`, makes a row look like a comment.
fn is_a_marked_row(line: &str, columns: usize) -> bool {
    let mut cells = line.split(SEPARATORS).filter(|cell| !cell.is_empty());
    let first = cells.next().unwrap_or("").trim_start_matches(['#', '%', '/']);
    let rest: Vec<_> = cells.collect();
    let is_hashes = line.trim_start().starts_with("###");
    let is_in_a_cell = rest.len() + 1 == columns && !is_number(first);
    (!first.is_empty() || is_hashes)
        && (is_in_a_cell || rest.len() == columns)
        && rest.len() > 1
        && rest.iter().all(|cell| is_number(cell))
}

/// A spreadsheet's `#N/A` and MSVC's `1.#INF` are no comments but bad values.
fn without_comment(line: &str, columns: usize) -> &str {
    let is_comment = |&at: &usize| {
        let follows_a_point = line[..at].ends_with('.') && line[at + 1..].starts_with(char::is_uppercase);
        !follows_a_point && !is_error_code(line[at..].split(SEPARATORS).next().unwrap_or(""))
    };
    let row = &line[..line.find('#').filter(is_comment).unwrap_or(line.len())];
    // A spreadsheet puts a comment in quotes, and DOS ends a file with Ctrl-Z.
    match row.trim() {
        // These are empty cells.
        "" if row.len() == line.len() && row.contains('\t') => row,
        start if matches!(start, "" | "\"") || ["%", "//", "\x1a"].iter().any(|mark| start.starts_with(mark)) => {
            if is_a_marked_row(line, columns) {
                line
            } else {
                ""
            }
        }
        _ => row.trim_end(),
    }
}

impl Lines {
    pub fn new(file: BufReader<File>, columns: usize) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
        Self { file: BufReader::new(text), columns, count: 0 }
    }

    pub fn is_binary(file: &mut BufReader<File>) -> io::Result<bool> {
        let start = file.fill_buf()?;
        Ok(start.contains(&0) && encoding_rs::Encoding::for_bom(start).is_none())
    }

    pub fn skip(&mut self, lines: usize) -> io::Result<()> {
        while self.count < lines && self.read()?.is_some() {}
        Ok(())
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        while let Some(bytes) = self.read()? {
            let text = without_comment(&String::from_utf8_lossy(&bytes), self.columns).to_owned();
            if !text.is_empty() {
                return Ok(Some(Line { number: self.count, text }));
            }
        }
        Ok(None)
    }

    /// Up to `\n`, `\r\n` or `\r`.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        self.count += 1;
        loop {
            let buffer = self.file.fill_buf()?;
            let end = buffer.iter().position(|byte| b"\r\n".contains(byte));
            let length = end.unwrap_or(buffer.len());
            line.extend(&buffer[..length]);
            if line.len() > (1 << 20) + 400 * self.columns {
                let row = counted(self.columns, "value");
                return Err(io::Error::other(format!("line {} is far too long for a row of {row}", self.count)));
            }
            let ending = end.map(|end| buffer[end]);
            self.file.consume(length + usize::from(end.is_some()));
            if ending == Some(b'\r') && self.file.fill_buf()?.starts_with(b"\n") {
                self.file.consume(1);
            }
            if ending.is_some() || length == 0 {
                return Ok((ending.is_some() || !line.is_empty()).then_some(line));
            }
        }
    }
}
